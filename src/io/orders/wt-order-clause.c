#include "wt-order-clause.h"

#include "wt-order-trial.h"

#include <glib/gi18n-lib.h>

#define MAX_COMBINATIONS 2000
#define MAX_MEANINGS 12
/* T33: no Morale is higher, so more would change nothing. */
#define ENOUGH_VIGILANCE 5

/* A word that fits several names, or else an unknown one after "my" where no force is named. */
static WtNickname *
lesson (const WtTrial *trial, WtId actor)
{
  for (guint i = 0; i < trial->len; i++) {
    const WtSense *sense = trial->senses[i];
    gboolean names_actor = sense->role == WT_ROLE_UNKNOWN && i == 1 &&
                           trial->senses[0]->role == WT_ROLE_ARTICLE && i + 1 < trial->len &&
                           trial->senses[i + 1]->role != WT_ROLE_UNKNOWN &&
                           trial->senses[i + 1]->role != WT_ROLE_FORCE &&
                           wt_lexicon_may_be_nickname (trial->terms[i].text);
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
add_meaning (const WtTrial *trial, GArray *meanings, WtList *records, WtId actor)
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

static WtOrder *
order_new (const WtTrial *trial, WtOrderKind kind, const WtForce *actor, const WtForce *target)
{
  WtOrder *order = wt_order_new (kind);

  order->force = kind == WT_ORDER_HOLD ? NULL : actor->id;
  order->target = target && wt_verb_takes_force (kind) ? target->id : NULL;
  order->province = wt_verb_takes_place (kind) ? wt_trial_place (trial) : NULL;
  if (wt_verb_marches (kind))
    order->via = wt_ids_new (trial->parts.via, trial->parts.n_via);
  if (!trial->parts.forced || !wt_verb_may_be_forced (kind))
    return order;
  WtOrder *march = wt_order_new (WT_ORDER_FORCED_MARCH);
  march->inner = order;
  return march;
}

/* @record: (transfer full) */
static void
add_one (const WtTrial *trial, GArray *meanings, gpointer record)
{
  WtList *records = NULL;

  wt_list_append (&records, record);
  add_meaning (trial, meanings, records, NULL);
}

static void
suggest (WtTrial *trial, WtOrderKind kind, const WtForce *actor, const WtForce *target)
{
  gboolean stays = !wt_verb_takes_force (kind) && !wt_verb_takes_place (kind);

  if (stays && kind != WT_ORDER_REORGANIZE)
    add_one (trial, trial->suggestions, order_new (trial, kind, actor, NULL));
  if (target)
    add_one (
        trial, trial->suggestions,
        order_new (trial,
                   wt_trial_friends (trial, actor, target) ? WT_ORDER_SUPPORT : WT_ORDER_ATTACK,
                   actor, target));
  if (!wt_trial_place (trial))
    return;
  add_one (trial, trial->suggestions, order_new (trial, WT_ORDER_DEPLOY, actor, NULL));
  if (kind != WT_ORDER_ATTACK)
    return;
  add_one (trial, trial->suggestions, order_new (trial, WT_ORDER_RAID, actor, NULL));
  WT_FOREACH (WtForce, force, trial->scope->campaign->forces)
    if (force->province == wt_trial_place (trial) && !wt_trial_friends (trial, actor, force) &&
        wt_scope_sees (trial->scope, trial->commander, force))
      add_one (trial, trial->suggestions, order_new (trial, kind, actor, force));
}

static void
try_actors (WtTrial *trial, const WtForce *const *actors, guint n_actors, const WtMention *aim)
{
  WtOrderKind kind = trial->parts.verb == WT_NO_VERB ? WT_ORDER_DEPLOY : trial->parts.verb;
  const WtForce *target = aim ? wt_trial_force (trial, aim) : NULL;
  g_autoptr (WtList) orders = NULL;

  for (guint i = 0; i < n_actors; i++) {
    if (actors[i] == target)
      return;
    const char *fault = wt_trial_find_fault (trial, kind, actors[i], target);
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
  wt_trial_note_doubts (trial, actors[0], aim);
  add_meaning (trial, trial->fits, g_steal_pointer (&orders), actors[0]->id);
}

/* Where no force is named to act: all of the sender's, or the last clause's, or any one. */
static void
try_unnamed (WtTrial *trial, const WtMention *aim)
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
try_target (WtTrial *trial, const WtMention *aim)
{
  const WtParts *parts = &trial->parts;
  const WtForce *actors[WT_MAX_TERMS];
  guint n = 0;

  for (const WtMention *at = parts->forces; at < parts->forces + parts->n_forces; at++) {
    if (at == aim)
      continue;
    actors[n] = wt_trial_force (trial, at);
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
try_merger (WtTrial *trial, const WtMention *kept, const WtMention *absorbed)
{
  const WtForce *forces[] = { wt_trial_force (trial, kept), wt_trial_force (trial, absorbed) };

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
  wt_trial_note_doubts (trial, forces[0], NULL);
  add_one (trial, trial->fits, order);
}

static void
add_downtime (WtTrial *trial, WtDowntimeKind kind, WtLabor action, int vigilance)
{
  WtDowntime *downtime = wt_record_new (&wt_downtime_types[kind]);

  downtime->commander = kind == WT_DOWNTIME_CEREMONY ? NULL : trial->commander;
  downtime->province = wt_trial_place (trial);
  downtime->action = action;
  downtime->vigilance = vigilance;
  trial->downtime |= trial->fits->len == 0;
  add_one (trial, trial->fits, downtime);
}

static void
try_downtime (WtTrial *trial)
{
  const WtParts *parts = &trial->parts;
  WtDowntimeKind kind = (WtDowntimeKind) parts->downtime->value;

  if (parts->verb != WT_NO_VERB)
    return;
  if (!wt_trial_place (trial)) {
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
try_combination (WtTrial *trial)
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
try_senses (WtTrial *trial, guint from)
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
describe_problem (const WtTrial *trial, const WtOrderTerm *unknown)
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
  WtTrial trial = { .scope = scope,
                    .commander = commander,
                    .subject = subject,
                    .terms = terms,
                    .len = len,
                    .fits = fits,
                    .suggestions = suggestions,
                    .lone = TRUE };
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
  clause->lone = trial.bare && trial.lone;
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
