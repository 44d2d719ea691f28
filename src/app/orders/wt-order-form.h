/* Composes one order of any kind, for one commander. It changes nothing itself.
 *
 * Signals:
 *   "changed" (): wt_order_form_build() may now give something else. */
#pragma once

#include "wt-order-edits.h"
#include "wt-panel.h"

#define WT_TYPE_ORDER_FORM (wt_order_form_get_type ())
G_DECLARE_FINAL_TYPE (WtOrderForm, wt_order_form, WT, ORDER_FORM, WtPanel)

/* Starts on the order at @place, which is no Reorganize, or else on a new one.
 * @force: (nullable): the commander's first, if it is not theirs. */
void wt_order_form_start (WtOrderForm *self, WtOrderPlace place, WtId force);
/* Each holds even while the order is not complete. */
WtId wt_order_form_get_force (WtOrderForm *self);
WtOrderKind wt_order_form_get_kind (WtOrderForm *self);
/* Returns: (transfer full) (nullable): NULL, with a sentence in @missing, until it is complete.
 * A Reorganize has its force alone, and is for the formation editor to lay out. */
WtOrder *wt_order_form_build (WtOrderForm *self, const char **missing);
