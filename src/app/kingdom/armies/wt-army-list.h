/* The armies that the viewer knows of, by faction, with a search.
 *
 * Signals:
 *   "chosen" (): the user chose another army. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ARMY_LIST (wt_army_list_get_type ())
G_DECLARE_FINAL_TYPE (WtArmyList, wt_army_list, WT, ARMY_LIST, WtPanel)

/* Returns: (nullable): the chosen army; the first, if that one is not in the campaign shown. */
WtId wt_army_list_get_chosen (WtArmyList *self);
/* Clears the search and scrolls to @army. Emits "chosen". */
void wt_army_list_choose (WtArmyList *self, WtId army);
/* Likewise, but emits nothing, and from then on the list may have no chosen army.
 * @army: (nullable) */
void wt_army_list_mark (WtArmyList *self, WtId army);
