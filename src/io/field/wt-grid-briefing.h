/* F3: the field in words, as scouts would tell of it. */
#pragma once

#include "wt-grid-battle.h"

/* Each returns (transfer full) paragraphs for the GM to edit, with no square named in them. */
/* The lie of the land from @side's edge, the weather, its own strength, and any enemy in sight. */
char *wt_grid_briefing_draft (const WtGridBattle *battle, WtId side);
/* A rough count of the whole of @side's enemy, seen or not, for a side that has scouted. */
char *wt_grid_briefing_scouting (const WtGridBattle *battle, WtId side);
