/* The bar under the map, which scrubs and plays it through chapters and phases. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_TIMELINE (wt_timeline_get_type ())
G_DECLARE_FINAL_TYPE (WtTimeline, wt_timeline, WT, TIMELINE, WtPanel)

/* Goes to the next moment that there is, earlier (-1) or later (1). */
void wt_timeline_step (WtTimeline *self, int direction);
/* Plays the chapter at @index from its orders to its result. */
void wt_timeline_play (WtTimeline *self, guint index);
void wt_timeline_toggle_playing (WtTimeline *self);
