#include "wt-order-clause.h"

#include "wt-order-grammar.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_COMBINATIONS 2000
#define MAX_MEANINGS 12
/* T33: no Morale is higher, so more would change nothing. */
#define ENOUGH_VIGILANCE 5

typedef struct {
  WtScope *scope;
  WtId commander, subject;
  const WtOrderTerm *terms;
  guint len;
  const WtSense *senses[WT_MAX_TERMS]; /* the combination being tried */
  WtParts parts;
  GArray *fits, *suggestions; /* WtMeaning */
  const char *doubt;          /* about one of the fits */
  const char *fault;          /* why nothing fits */
  gboolean bare, downtime;    /* of one of the fits; see WtClause */
} Trial;

static const WtForce *
force_of (const Trial *trial, const WtMention *mention)
{
  return wt_campaign_force (trial->scope->campaign, mention->sense->id);
}

static WtId
place_of (const Trial *trial)
{
  return trial->parts.place.sense ? trial->parts.place.sense->id : NULL;
}

static WtId
whereabouts (const Trial *trial, const WtForce *force)
{
  gpointer moved;
  return g_hash_table_lookup_extended (trial->scope->moved, force->id, NULL, &moved)
             ? moved
             : force->province;
}

static gboolean
are_friends (const Trial *trial, const WtForce *a, const WtForce *b)
{
  const WtCampaign *campaign = trial->scope->campaign;
  return wt_factions_friendly (wt_campaign_faction_of (campaign, a),
                               wt_campaign_faction_of (campaign, b));
}

/* A word that fits several names, or else an unknown one after "my" where no force is named. */
static WtNickname *
lesson (const Trial *trial, WtId actor)
{
  for (guint i = 0; i < trial->len; i++) {
    const WtSense *sense = trial->senses[i];
    gboolean names_actor = sense->role == WT_ROLE_UNKNOWN && i == 1 &&
                           trial->senses[0]->role == WT_ROLE_ARTICLE && i + 1 < trial->len &&
                           trial->senses[i + 1]->role != WT_ROLE_UNKNOWN &&
                           trial->senses[i + 1]->role != WT_ROLE_FORCE;
    if (!(trial->terms[i].is_choice && sense->id) && !(names_actor && actor))
      continue;
    WtNickname *nickname = wt_record_new (&wt_nickname_type);
    nickname->word = wt_id (trial->terms[i].text);
    if (sense->role == WT_ROLE_PROVINCE)
      nickname->province = sense->id;
    else
      nickname->force = names_actor ? actor : sense->id;
    return nickname;
  }
  return NULL;
}

/* @records: (transfer full) */
static void
add_meaning (const Trial *trial, GArray *meanings, WtList *records, WtId actor)
{
  gboolean wanted = meanings->len < MAX_MEANINGS;

  for (guint i = 0; wanted && i < meanings->len; i++)
    wanted = !wt_list_equal (g_array_index (meanings, WtMeaning, i).records, records);
  if (wanted) {
    WtMeaning meaning = { records, lesson (trial, actor) };
    g_array_append_val (meanings, meaning);
  } else {
    wt_list_unref (records);
  }
}

static gboolean
takes_force (WtOrderKind kind)
{
  return kind == WT_ORDER_ATTACK || kind == WT_ORDER_SUPPORT;
}

static gboolean
takes_place (WtOrderKind kind)
{
  return kind == WT_ORDER_DEPLOY || kind == WT_ORDER_RAID;
}

static gboolean
marches (WtOrderKind kind)
{
  return takes_place (kind) || kind == WT_ORDER_ATTACK;
}

static gboolean
may_be_forced (WtOrderKind kind)
{
  return takes_force (kind) || kind == WT_ORDER_DEPLOY;
}

static WtOrder *
order_new (const Trial *trial, WtOrderKind kind, const WtForce *actor, const WtForce *target)
{
  WtOrder *order = wt_order_new (kind);

  order->force = kind == WT_ORDER_HOLD ? NULL : actor->id;
  order->target = target && takes_force (kind) ? target->id : NULL;
  order->province = takes_place (kind) ? place_of (trial) : NULL;
  if (marches (kind))
    order->via = wt_ids_new (trial->parts.via, trial->parts.n_via);
  if (!trial->parts.forced || !may_be_forced (kind))
    return order;
  WtOrder *march = wt_order_new (WT_ORDER_FORCED_MARCH);
  march->inner = order;
  return march;
}

/* @record: (transfer full) */
static void
add_one (const Trial *trial, GArray *meanings, gpointer record)
{
  WtList *records = NULL;

  wt_list_append (&records, record);
  add_meaning (trial, meanings, records, NULL);
}

static void
suggest (Trial *trial, WtOrderKind kind, const WtForce *actor, const WtForce *target)
{
  gboolean stays = !takes_force (kind) && !takes_place (kind);

  if (stays && kind != WT_ORDER_REORGANIZE)
    add_one (trial, trial->suggestions, order_new (trial, kind, actor, NULL));
  if (target)
    add_one (trial, trial->suggestions,
             order_new (trial,
                        are_friends (trial, actor, target) ? WT_ORDER_SUPPORT : WT_ORDER_ATTACK,
                        actor, target));
  if (!place_of (trial))
    return;
  add_one (trial, trial->suggestions, order_new (trial, WT_ORDER_DEPLOY, actor, NULL));
  if (kind != WT_ORDER_ATTACK)
    return;
  add_one (trial, trial->suggestions, order_new (trial, WT_ORDER_RAID, actor, NULL));
  WT_FOREACH (WtForce, force, trial->scope->campaign->forces)
    if (force->province == place_of (trial) && !are_friends (trial, actor, force) &&
        wt_scope_sees (trial->scope, trial->commander, force))
      add_one (trial, trial->suggestions, order_new (trial, kind, actor, force));
}

/* With nothing to guard, "guard" is as likely the River Guard. */
static gboolean
verb_may_be_name (const WtParts *parts, WtOrderKind kind)
{
  return parts->verb_term && wt_term_as (parts->verb_term, WT_ROLE_FORCE) &&
         !g_str_equal (parts->verb_term->text, wt_order_types[kind].name);
}

/* Returns: (nullable): why the parts are not an order of this @kind. */
static const char *
find_fault (const Trial *trial, WtOrderKind kind, const WtForce *actor, const WtForce *target)
{
  const WtParts *parts = &trial->parts;
  WtId place = place_of (trial);

  if (kind == WT_ORDER_REORGANIZE)
    return _ ("A Reorganize needs its formation: lay it out in the formation editor.");
  if (takes_force (kind) && !target)
    return _ ("This order needs a force as its target.");
  if (takes_place (kind) && !place)
    return _ ("This order needs a province.");
  if ((target && !takes_force (kind)) || (parts->forced && !may_be_forced (kind)) ||
      (parts->n_via && !marches (kind)) || (parts->post && kind != WT_ORDER_GARRISON) ||
      (place && kind == WT_ORDER_HOLD) || (parts->place.after == WT_ROLE_TO && !takes_place (kind)))
    return _ ("These words do not make one order.");
  if (!place && !target && verb_may_be_name (parts, kind))
    return _ ("A word here may be an order, or the name of a force.");
  if (target && are_friends (trial, actor, target) != (kind == WT_ORDER_SUPPORT))
    return _ ("The target is on the wrong side for this order.");
  if ((place && !takes_place (kind) && place != whereabouts (trial, target ? target : actor)) ||
      (parts->from && parts->from != whereabouts (trial, actor)))
    return _ ("The force is not in the province that is named.");
  return NULL;
}

static void
note_doubts (Trial *trial, const WtForce *actor, const WtMention *target)
{
  const WtParts *parts = &trial->parts;
  gboolean bare = parts->verb == WT_NO_VERB && parts->place.after != WT_ROLE_TO;

  trial->bare |= bare;
  for (guint i = 0; i < trial->len; i++) {
    const WtSense *sense = trial->senses[i];
    if (sense->fit == WT_FIT_UNSURE || trial->terms[i].is_vague)
      trial->doubt = _ ("A name is close to more than one.");
    /* Two letters may be initials, but are more often a word such as "as". */
    if (bare && sense == parts->place.sense &&
        (parts->place.after == WT_ROLE_AT || parts->from || parts->n_via ||
         sense->fit >= WT_FIT_LOOSE || strlen (trial->terms[i].text) <= 2))
      trial->doubt = _ ("A province is named, but no order.");
  }
  if ((bare || parts->verb == WT_ORDER_DEPLOY) && parts->place.after != WT_ROLE_TO &&
      place_of (trial) == whereabouts (trial, actor))
    trial->doubt = _ ("The force is in that province already.");
  if (parts->echoes)
    trial->doubt = _ ("This may be one order or two.");
  /* Else the order would hand its sender the name of a force that they only guessed at. */
  if (target && target->sense->fit != WT_FIT_FULL && parts->verb == WT_ORDER_ATTACK &&
      !wt_scope_sees (trial->scope, trial->commander, force_of (trial, target)))
    trial->doubt = _ ("The target is not named in full, and this commander cannot see it.");
}

static void
try_actors (Trial *trial, const WtForce *const *actors, guint n_actors, const WtMention *aim)
{
  WtOrderKind kind = trial->parts.verb == WT_NO_VERB ? WT_ORDER_DEPLOY : trial->parts.verb;
  const WtForce *target = aim ? force_of (trial, aim) : NULL;
  g_autoptr (WtList) orders = NULL;

  for (guint i = 0; i < n_actors; i++) {
    if (actors[i] == target)
      return;
    const char *fault = find_fault (trial, kind, actors[i], target);
    if (fault) {
      trial->fault = fault;
      suggest (trial, kind, actors[i], target);
      return;
    }
    for (int n = 0; n < trial->parts.times; n++)
      wt_list_append (&orders, order_new (trial, kind, actors[i], target));
  }
  if (!orders)
    return;
  note_doubts (trial, actors[0], aim);
  add_meaning (trial, trial->fits, g_steal_pointer (&orders), actors[0]->id);
}

/* Where no force is named to act: all of the sender's, or the last clause's, or any one. */
static void
try_unnamed (Trial *trial, const WtMention *aim)
{
  const GPtrArray *own = wt_scope_forces (trial->scope, trial->commander);
  const WtForce *const *forces = (const WtForce *const *) own->pdata;
  const WtSense *all = trial->parts.all;

  if (all && (!all->value || (int) own->len == all->value))
    try_actors (trial, forces, own->len, aim);
  for (guint i = 0; !all && i < own->len; i++)
    if (!trial->subject || forces[i]->id == trial->subject)
      try_actors (trial, forces + i, 1, aim);
}

/* @aim: (nullable): the force that is the target. All the others act. */
static void
try_target (Trial *trial, const WtMention *aim)
{
  const WtParts *parts = &trial->parts;
  const WtForce *actors[WT_MAX_TERMS];
  guint n = 0;

  for (const WtMention *at = parts->forces; at < parts->forces + parts->n_forces; at++) {
    if (at == aim)
      continue;
    actors[n] = force_of (trial, at);
    if (actors[n]->commander != trial->commander && !at->may_be_target)
      trial->fault = _ ("That force is not this commander’s.");
    if (actors[n]->commander != trial->commander || !at->may_act ||
        (n > 0 && (!at->joined || at - 1 == aim || actors[n] == actors[n - 1])) ||
        (aim && at - 1 == aim && at->joined && parts->verb == WT_ORDER_SUPPORT))
      return;
    n++;
  }
  if (n == 0)
    try_unnamed (trial, aim);
  else if (!parts->all || parts->all->value == (int) n)
    try_actors (trial, actors, n, aim);
}

/* The force that is kept takes the other's files below its own. */
static void
try_merger (Trial *trial, const WtMention *kept, const WtMention *absorbed)
{
  const WtForce *forces[] = { force_of (trial, kept), force_of (trial, absorbed) };

  if (absorbed->after == WT_ROLE_TO || forces[0] == forces[1] ||
      forces[0]->commander != trial->commander || forces[1]->commander != trial->commander)
    return;
  WtOrder *order = order_new (trial, WT_ORDER_REORGANIZE, forces[0], NULL);
  WtLayout *layout = wt_list_add_new (&order->layouts, &wt_layout_type);
  layout->id = forces[0]->id;
  wt_ids_append (&order->with, forces[1]->id);
  for (gsize i = 0; i < G_N_ELEMENTS (forces); i++) {
    WT_FOREACH (WtFile, file, forces[i]->files) {
      WtFile *placed = wt_list_add_new (&layout->files, &wt_placed_file_type);
      WT_FOREACH (WtUnit, unit, file->units)
        ((WtUnit *) wt_list_add_new (&placed->units, &wt_placed_unit_type))->id = unit->id;
    }
  }
  note_doubts (trial, forces[0], NULL);
  add_one (trial, trial->fits, order);
}

static void
add_downtime (Trial *trial, WtDowntimeKind kind, WtLabor action, int vigilance)
{
  WtDowntime *downtime = wt_record_new (&wt_downtime_types[kind]);

  downtime->commander = kind == WT_DOWNTIME_CEREMONY ? NULL : trial->commander;
  downtime->province = place_of (trial);
  downtime->action = action;
  downtime->vigilance = vigilance;
  trial->downtime |= trial->fits->len == 0;
  add_one (trial, trial->fits, downtime);
}

static void
try_downtime (Trial *trial)
{
  const WtParts *parts = &trial->parts;
  WtDowntimeKind kind = (WtDowntimeKind) parts->downtime->value;

  if (parts->verb != WT_NO_VERB)
    return;
  if (!place_of (trial)) {
    trial->fault = _ ("This is a downtime, and needs a province.");
  } else if (kind == WT_DOWNTIME_LABOR) {
    add_downtime (trial, kind, WT_LABOR_LOOT, 0);
    add_downtime (trial, kind, WT_LABOR_BURY, 0);
  } else if (kind == WT_DOWNTIME_CEREMONY || parts->vigilance) {
    add_downtime (trial, kind, 0, parts->vigilance ? parts->vigilance->value : 0);
  } else {
    for (int vigilance = 1; vigilance <= ENOUGH_VIGILANCE; vigilance++)
      add_downtime (trial, kind, 0, vigilance);
  }
}

static void
try_combination (Trial *trial)
{
  const WtParts *parts = &trial->parts;

  if (!wt_parts_gather (&trial->parts, trial->terms, trial->senses, trial->len))
    return;
  if (parts->downtime) {
    try_downtime (trial);
  } else if (parts->merges && parts->n_forces == 2 && !parts->place.sense && !parts->forced) {
    try_merger (trial, &parts->forces[0], &parts->forces[1]);
    try_merger (trial, &parts->forces[1], &parts->forces[0]);
  } else if (parts->verb != WT_NO_VERB || parts->place.sense || parts->n_forces > 1) {
    try_target (trial, NULL);
    for (guint i = 0; i < parts->n_forces; i++)
      if (parts->forces[i].may_be_target)
        try_target (trial, &parts->forces[i]);
  }
}

static void
try_senses (Trial *trial, guint from)
{
  if (from == trial->len) {
    try_combination (trial);
    return;
  }
  for (guint i = 0; i < trial->terms[from].senses->len; i++) {
    trial->senses[from] = &g_array_index (trial->terms[from].senses, WtSense, i);
    try_senses (trial, from + 1);
  }
}

static void
clear_meaning (gpointer meaning)
{
  wt_list_unref (((WtMeaning *) meaning)->records);
  wt_record_unref (((WtMeaning *) meaning)->nickname);
}

static GArray *
meanings_new (void)
{
  GArray *meanings = g_array_new (FALSE, FALSE, sizeof (WtMeaning));
  g_array_set_clear_func (meanings, clear_meaning);
  return meanings;
}

static gboolean
is_idle (const WtOrderTerm *term)
{
  WtRole role = g_array_index (term->senses, WtSense, 0).role;
  return role == WT_ROLE_FILLER || role == WT_ROLE_ARTICLE || role == WT_ROLE_AND ||
         role == WT_ROLE_NONE;
}

static char *
describe_problem (const Trial *trial, const WtOrderTerm *unknown)
{
  if (unknown)
    return g_strdup_printf (_ ("“%s” is not understood, and may change the meaning."),
                            unknown->text);
  if (trial->downtime)
    return g_strdup (_ ("This reads as a downtime, which is yours to confirm."));
  if (trial->fits->len == 0)
    return g_strdup (trial->fault ? trial->fault : _ ("These words do not make one order."));
  return g_strdup (trial->fits->len > 1 ? _ ("This can be read in more than one way.")
                                        : trial->doubt);
}

WtClause *
wt_clause_read (WtScope *scope, WtId commander, WtId subject, const WtOrderTerm *terms, guint len)
{
  g_autoptr (GArray) fits = meanings_new ();
  g_autoptr (GArray) suggestions = meanings_new ();
  Trial trial = { .scope = scope,
                  .commander = commander,
                  .subject = subject,
                  .terms = terms,
                  .len = len,
                  .fits = fits,
                  .suggestions = suggestions };
  WtClause *clause = g_new0 (WtClause, 1);
  const WtOrderTerm *unknown = NULL;
  gboolean idle = TRUE;
  double combinations = 1;

  for (guint i = len; i-- > 0;) {
    unknown = wt_term_as (&terms[i], WT_ROLE_UNKNOWN) ? &terms[i] : unknown;
    idle = idle && is_idle (&terms[i]);
    combinations *= terms[i].senses->len;
  }
  if (len > WT_MAX_TERMS || combinations > MAX_COMBINATIONS)
    trial.fault = _ ("This is too long, or its names fit too many things.");
  else if (!idle)
    try_senses (&trial, 0);
  clause->first = len ? terms->first : 0;
  clause->understood = idle || fits->len > 0;
  clause->odd = unknown != NULL;
  clause->bare = trial.bare;
  clause->downtime = trial.downtime && !unknown;
  clause->meanings = g_array_ref (clause->understood ? fits : suggestions);
  clause->problem = idle ? NULL : describe_problem (&trial, unknown);
  return clause;
}

gboolean
wt_clause_is_plain (const WtClause *clause)
{
  return !clause->problem || (clause->downtime && clause->meanings->len == 1);
}

void
wt_clause_free (WtClause *clause)
{
  g_array_unref (clause->meanings);
  g_free (clause->problem);
  g_free (clause);
}
