/* Whether a field battle holds together. */
#pragma once

#include "wt-grid-battle.h"

/* Checks what @battle's records say of each other, once each has passed alone (wt-check.h) and its
 * lists are sorted. Fills in what a file may leave out: the rules in force, blank ground and units'
 * men. Ends any engagement that an edit has broken.
 * @battle: one of your own, with its `built_in`.
 * @settled: (nullable): an earlier version, whose turns need no second look.
 * @line: (out): where a file had the record at fault, or 0. */
gboolean wt_grid_battle_settle (WtGridBattle *battle, const WtGridBattle *settled, guint *line,
                                GError **error);
