/* A picture of a field battle that fills its widget, and is painted on another thread. The last
 * one stays until the next is ready, but only if it is for the same viewer. */
#pragma once

#include <gtk/gtk.h>

#include "wt-grid-dispatch.h"

#define WT_TYPE_STILL (wt_still_get_type ())
G_DECLARE_FINAL_TYPE (WtStill, wt_still, WT, STILL, GtkWidget)

/* @label: its spoken name. Returns: (transfer floating) */
WtStill *wt_still_new (const char *label);

/* The picture as it is handed out, with its heading and key. */
void wt_still_show_plate (WtStill *self, const WtGridDispatch *dispatch, gboolean grey);
/* The field, with the marks of @events. Where that would be too small to read, the part where the
 * units are, or else where those happened. */
void wt_still_show_events (WtStill *self, const WtGridBattle *view, const WtList *events);
/* The viewer's battaile, with @orders as arrows. */
void wt_still_show_orders (WtStill *self, const WtGridBattle *view, const WtList *orders);
void wt_still_clear (WtStill *self);

/* Whether the last frame showed what was last asked for. */
gboolean wt_still_is_settled (WtStill *self);
