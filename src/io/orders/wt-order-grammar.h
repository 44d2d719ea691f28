/* The parts of an order, as one choice of senses gives them. */
#pragma once

#include "wt-order-terms.h"

#define WT_MAX_TERMS 40
#define WT_NO_VERB WT_N_ORDER_KINDS

typedef struct {
  const WtSense *sense;
  WtRole after; /* its preposition, or WT_ROLE_UNKNOWN */
  gboolean may_act, may_be_target;
  gboolean joined; /* by "and" to the force before it */
} WtMention;

typedef struct {
  WtOrderKind verb;
  gboolean forced, merges, post, echoes;
  const WtSense *downtime, *vigilance, *all;
  const WtOrderTerm *verb_term; /* (nullable) */
  int times;
  WtMention place;
  WtId from;
  WtId via[WT_MAX_TERMS];
  WtMention forces[WT_MAX_TERMS];
  guint n_via, n_forces;
} WtParts;

/* @senses: one for each term. Returns: whether they can be the parts of one order. */
gboolean wt_parts_gather (WtParts *parts, const WtOrderTerm *terms, const WtSense *const *senses,
                          guint len);
