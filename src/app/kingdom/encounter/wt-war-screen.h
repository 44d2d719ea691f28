/* An encounter for the players to watch: its board, and the last lines of its log. */
#pragma once

#include <adwaita.h>

#include "wt-view.h"

#define WT_TYPE_WAR_SCREEN (wt_war_screen_get_type ())
G_DECLARE_FINAL_TYPE (WtWarScreen, wt_war_screen, WT, WAR_SCREEN, GtkBox)

/* Shows the encounter that @view (nullable) is in, or has only just seen end. With none it hides.
 * Returns: whether there is one. */
gboolean wt_war_screen_show (WtWarScreen *self, const WtView *view);
