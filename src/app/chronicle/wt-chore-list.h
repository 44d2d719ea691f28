/* The GM's to-do list: Risk, Mortal Vanity, starving forces and charnel fields about to rise. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_CHORE_LIST (wt_chore_list_get_type ())
G_DECLARE_FINAL_TYPE (WtChoreList, wt_chore_list, WT, CHORE_LIST, WtPanel)

/* Returns: how many are not ticked off; 0 in a player's view. */
guint wt_chores_left (WtDocument *document);
