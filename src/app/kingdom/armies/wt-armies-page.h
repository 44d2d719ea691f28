/* The Armies page: every army, the chosen one's card, and for the GM its controls. From elsewhere,
 * "win.show-army" with an army's id opens it there. */
#pragma once

#include "wt-army.h"
#include "wt-panel.h"

#define WT_TYPE_ARMIES_PAGE (wt_armies_page_get_type ())
G_DECLARE_FINAL_TYPE (WtArmiesPage, wt_armies_page, WT, ARMIES_PAGE, WtPanel)

void wt_armies_page_choose (WtArmiesPage *self, WtId army);
/* Returns: (transfer none) (nullable) */
const WtArmy *wt_armies_page_get_chosen (WtArmiesPage *self);
