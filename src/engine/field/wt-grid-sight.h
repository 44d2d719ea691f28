/* Sight (F33). */
#pragma once

#include "wt-grid-battle.h"

/* Returns: the square @i of the way along the line of sight, where @to is the distance away. */
WtSquare wt_grid_line_square (WtSquare from, WtSquare to, int i);

/* Whether @to is in range of @from, with no forest or higher ground between. */
gboolean wt_grid_sees_square (const WtGridBattle *battle, WtSquare from, WtSquare to);
/* Whether forest hides a unit on the field from all but those close by. */
gboolean wt_grid_is_hidden (const WtGridBattle *battle, const WtGridUnit *unit);
/* Whether a unit on the field is seen from @from. */
gboolean wt_grid_sees_unit (const WtGridBattle *battle, WtSquare from, const WtGridUnit *unit);

/* Sets to 1 the byte of each square that is seen from @from, and leaves the others.
 * @seen: `columns * rows` bytes, in reading order. */
void wt_grid_look (const WtGridBattle *battle, WtSquare from, guint8 *seen);
/* Returns: (transfer full): @ground, with WT_GRID_UNSEEN wherever @seen has 0. */
WtGridGround *wt_grid_ground_seen (const WtGridGround *ground, const guint8 *seen);
