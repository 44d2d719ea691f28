/* An encounter's board, on which tokens are selected and dragged. It is to go in a scrolled window.
 *
 * Signals:
 *   "opened" (): the user asks to see the selected army. */
#pragma once

#include "wt-war-display.h"
#include "wt-war-table.h"

#define WT_TYPE_WAR_BOARD (wt_war_board_get_type ())
G_DECLARE_FINAL_TYPE (WtWarBoard, wt_war_board, WT, WAR_BOARD, WtWarDisplay)

/* @document must outlive it. Returns: (transfer floating) */
GtkWidget *wt_war_board_new (WtDocument *document);
/* Shows what the document's table now holds. */
void wt_war_board_refresh (WtWarBoard *self);
/* Returns: the middle of @spot, in the widget's coordinates. */
WtPoint wt_war_board_locate (WtWarBoard *self, WtWarSpot spot);
