/* What the Field page says of squares and units. Each returns (transfer full) plain text. */
#pragma once

#include "wt-grid-text.h"

/* "K12 · Forest · Height 2", and on further lines whoever stands there. */
char *wt_grid_square_caption (const WtGridBattle *view, WtSquare square);
/* "Melee +4 · Armour 4 · Morale +3 · Move 6" */
char *wt_grid_type_caption (const WtGridUnitType *type, int move);
/* Its ranges straight ahead in today's weather, and its volleys. NULL where it has no weapon. */
char *wt_grid_weapon_caption (const WtGridBattle *view, const WtGridUnit *unit);
