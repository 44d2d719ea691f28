/* A turn's orders as the player typed them: the text, which can be edited, each line beside its
 * reading and its chances, and the arrows that they make. Nothing is rolled until the GM says. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_TYPED_ORDERS (wt_typed_orders_get_type ())
G_DECLARE_FINAL_TYPE (WtTypedOrders, wt_typed_orders, WT, TYPED_ORDERS, WtPanel)

/* @parent: the main window. Returns: (transfer none) (nullable): NULL, once it has said why, unless
 * it is somebody's turn. */
WtTypedOrders *wt_typed_orders_present (GtkWindow *parent, WtDocument *document);
void wt_typed_orders_paste (WtTypedOrders *self);
/* @dropped: a GFile or a string, from the target of wt_intake_drop_target_new(). */
void wt_typed_orders_read_dropped (WtTypedOrders *self, const GValue *dropped);
