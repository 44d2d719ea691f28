/* One clause on trial: wt-order-clause.c proposes its meanings, and wt-order-trial.c objects. */
#pragma once

#include "wt-order-grammar.h"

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
  gboolean lone;              /* of all of the fits */
  gboolean bare, downtime;    /* of one of the fits; see WtClause */
} WtTrial;

static inline const WtForce *
wt_trial_force (const WtTrial *trial, const WtMention *mention)
{
  return wt_campaign_force (trial->scope->campaign, mention->sense->id);
}

static inline WtId
wt_trial_place (const WtTrial *trial)
{
  return trial->parts.place.sense ? trial->parts.place.sense->id : NULL;
}

static inline gboolean
wt_trial_friends (const WtTrial *trial, const WtForce *a, const WtForce *b)
{
  const WtCampaign *campaign = trial->scope->campaign;
  return wt_factions_friendly (wt_campaign_faction_of (campaign, a),
                               wt_campaign_faction_of (campaign, b));
}

static inline gboolean
wt_verb_takes_force (WtOrderKind kind)
{
  return kind == WT_ORDER_ATTACK || kind == WT_ORDER_SUPPORT;
}

static inline gboolean
wt_verb_takes_place (WtOrderKind kind)
{
  return kind == WT_ORDER_DEPLOY || kind == WT_ORDER_RAID;
}

static inline gboolean
wt_verb_marches (WtOrderKind kind)
{
  return wt_verb_takes_place (kind) || kind == WT_ORDER_ATTACK;
}

static inline gboolean
wt_verb_may_be_forced (WtOrderKind kind)
{
  return wt_verb_takes_force (kind) || kind == WT_ORDER_DEPLOY;
}

/* Returns: (nullable): why the parts are not an order of this @kind. @target: (nullable) */
const char *wt_trial_find_fault (const WtTrial *trial, WtOrderKind kind, const WtForce *actor,
                                 const WtForce *target);
/* For parts that do make an order: notes whatever is still to be asked. @target: (nullable) */
void wt_trial_note_doubts (WtTrial *trial, const WtForce *actor, const WtMention *target);
