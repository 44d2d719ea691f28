#include "wt-order-trial.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static WtId
whereabouts (const WtTrial *trial, const WtForce *force)
{
  gpointer moved;
  return g_hash_table_lookup_extended (trial->scope->moved, force->id, NULL, &moved)
             ? moved
             : force->province;
}

/* With nothing to guard, "guard" is as likely the River Guard. */
static gboolean
verb_may_be_name (const WtParts *parts, WtOrderKind kind)
{
  return parts->verb_term && wt_term_as (parts->verb_term, WT_ROLE_FORCE) &&
         !g_str_equal (parts->verb_term->text, wt_order_types[kind].name);
}

const char *
wt_trial_find_fault (const WtTrial *trial, WtOrderKind kind, const WtForce *actor,
                     const WtForce *target)
{
  const WtParts *parts = &trial->parts;
  WtId place = wt_trial_place (trial);

  if (kind == WT_ORDER_REORGANIZE)
    return _ ("A Reorganize needs its formation: lay it out in the formation editor.");
  if (wt_verb_takes_force (kind) && !target)
    return _ ("This order needs a force as its target.");
  if (wt_verb_takes_place (kind) && !place)
    return _ ("This order needs a province.");
  if ((target && !wt_verb_takes_force (kind)) || (parts->forced && !wt_verb_may_be_forced (kind)) ||
      (parts->n_via && !wt_verb_marches (kind)) || (parts->post && kind != WT_ORDER_GARRISON) ||
      (place && kind == WT_ORDER_HOLD) ||
      (parts->place.after == WT_ROLE_TO && !wt_verb_takes_place (kind)))
    return _ ("These words do not make one order.");
  if (!place && !target && verb_may_be_name (parts, kind))
    return _ ("A word here may be an order, or the name of a force.");
  if (target && wt_trial_friends (trial, actor, target) != (kind == WT_ORDER_SUPPORT))
    return _ ("The target is on the wrong side for this order.");
  if ((place && !wt_verb_takes_place (kind) &&
       place != whereabouts (trial, target ? target : actor)) ||
      (parts->from && parts->from != whereabouts (trial, actor)))
    return _ ("The force is not in the province that is named.");
  return NULL;
}

/* As in "hello Oakley". "Go" and "send" are also verbs, and are tried as such. */
static gboolean
has_small_talk (const WtTrial *trial)
{
  for (guint i = 0; i < trial->len; i++)
    if (trial->senses[i]->role == WT_ROLE_FILLER && !wt_term_as (&trial->terms[i], WT_ROLE_VERB))
      return TRUE;
  return FALSE;
}

/* What follows "move" or "go" with no "to" is more often a direction, or anything else, than a
 * piece of a province's name. */
static gboolean
marches_loosely (const WtParts *parts)
{
  return parts->verb == WT_ORDER_DEPLOY && parts->place.after != WT_ROLE_TO &&
         parts->place.sense->fit != WT_FIT_FULL && parts->verb_term->cell == WT_CELL_FREE &&
         !strchr (parts->verb_term->text, ' ') &&
         !g_str_equal (parts->verb_term->text, wt_order_types[WT_ORDER_DEPLOY].name);
}

void
wt_trial_note_doubts (WtTrial *trial, const WtForce *actor, const WtMention *target)
{
  const WtParts *parts = &trial->parts;
  gboolean bare = parts->verb == WT_NO_VERB && parts->place.after != WT_ROLE_TO;

  trial->bare |= bare;
  trial->lone &= bare && parts->n_forces == 0 && !parts->all && !parts->forced;
  if (marches_loosely (parts))
    trial->doubt = _ ("A word here may be part of a name, or may mean something else.");
  for (guint i = 0; i < trial->len; i++) {
    const WtSense *sense = trial->senses[i];
    if (sense->id && trial->terms[i].is_guess)
      trial->doubt = _ ("A word here may be part of a name, or may mean something else.");
    else if (sense->fit == WT_FIT_UNSURE)
      trial->doubt = _ ("A name is misspelt, and may be meant for something else.");
    else if (trial->terms[i].is_vague)
      trial->doubt = _ ("A name is close to more than one.");
    /* Two letters may be initials, but are more often a word such as "as". */
    if (bare && sense == parts->place.sense &&
        (parts->place.after == WT_ROLE_AT || parts->from || parts->n_via ||
         has_small_talk (trial) || sense->fit >= WT_FIT_LOOSE ||
         strlen (trial->terms[i].text) <= 2))
      trial->doubt = _ ("A province is named, but no order.");
  }
  if ((bare || parts->verb == WT_ORDER_DEPLOY) && parts->place.after != WT_ROLE_TO &&
      wt_trial_place (trial) == whereabouts (trial, actor))
    trial->doubt = _ ("The force is in that province already.");
  if (parts->echoes)
    trial->doubt = _ ("This may be one order or two.");
  /* Else the order would hand its sender the name of a force that they only guessed at. */
  if (target && target->sense->fit != WT_FIT_FULL && parts->verb == WT_ORDER_ATTACK &&
      !wt_scope_sees (trial->scope, trial->commander, wt_trial_force (trial, target)))
    trial->doubt = _ ("The target is not named in full, and this commander cannot see it.");
}
