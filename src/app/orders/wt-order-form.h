/* Composes one order of any kind, for one commander. It changes nothing itself.
 *
 * Signals:
 *   "changed" (): wt_order_form_build() may now give something else. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ORDER_FORM (wt_order_form_get_type ())
G_DECLARE_FINAL_TYPE (WtOrderForm, wt_order_form, WT, ORDER_FORM, WtPanel)

/* Starts a new order. @force: (nullable): the commander's first, if it is not theirs. */
void wt_order_form_start (WtOrderForm *self, WtId commander, WtId force);
/* Clears the target, destination and waypoints, for the force's next order. */
void wt_order_form_clear (WtOrderForm *self);
/* Returns: (transfer full) (nullable): NULL, with a sentence in @missing, until it is complete.
 * A Reorganize has its force alone, and is for the formation editor to lay out. */
WtOrder *wt_order_form_build (WtOrderForm *self, const char **missing);
