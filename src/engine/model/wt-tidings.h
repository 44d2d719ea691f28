/* The story and rumours that a viewer is told, in any rule system. */
#pragma once

#include "wt-view.h"

/* Gives @view, a player's, those of @stories that are for it and of this @chapter. */
void wt_view_add_stories (WtView *view, const WtList *stories, int chapter);
