/* What each kind of order asks of the GM, and whether it is open to a force. */
#pragma once

#include "wt-names.h"
#include "wt-outlook.h"

typedef enum {
  WT_ASKS_TARGET = 1 << 0,
  WT_ASKS_PROVINCE = 1 << 1,
  WT_ASKS_WAYPOINTS = 1 << 2,
  WT_MAY_BE_FORCED = 1 << 3,
  WT_ASKS_THE_MAP = WT_ASKS_TARGET | WT_ASKS_PROVINCE,
} WtAsks;

/* Every kind, in the order in which menus have them. */
extern const WtOrderKind wt_order_kinds[WT_N_ORDER_KINDS];

WtAsks wt_order_kind_asks (WtOrderKind kind);
/* Returns: (transfer none): a sentence on what it does. */
const char *wt_order_kind_hint (WtOrderKind kind);

/* Leaves out whichever of @force, @target, @province and @forced the @kind has no use for.
 * @kind: any but Forced March. Returns: (transfer full) */
WtOrder *wt_order_compose (WtOrderKind kind, WtId force, WtId target, WtId province,
                           gboolean forced);

/* Returns: Support where @target is friendly to @force in @campaign, and else Attack. */
WtOrderKind wt_order_kind_toward (const WtCampaign *campaign, const WtForce *force,
                                  const WtForce *target);

/* Returns: (transfer full) (nullable): why every order of this @kind would be refused. */
char *wt_order_kind_obstacle (WtOutlook *outlook, WtNames *names, WtOrderKind kind, WtId force);

/* Each returns (transfer full) a line about an order that was tried or planned. */
/* "Phase 3 · Route costs 2 of Movement 4" */
char *wt_planned_figures (const WtPlanned *planned);
/* (nullable): "Will be refused (T10). …" */
char *wt_planned_warning (WtNames *names, const WtPlanned *planned);

/* Returns: (transfer full) (nullable): a line for what the player wrote, and one for the note. */
char *wt_order_papers (const WtOrder *order);
