/* The field system's vocabulary in the GM's language. Each call returns (transfer none) plain
 * text, with the capital that a menu would give it unless it says otherwise. */
#pragma once

#include "wt-grid-battle.h"

const char *wt_grid_direction_label (WtGridDirection direction);
/* "north-east" or "half left", for the middle of a sentence. @heading may be a direction. */
const char *wt_grid_heading_word (int heading);
const char *wt_grid_cover_label (WtGridCover cover);
const char *wt_grid_sky_label (WtGridSky sky);
const char *wt_grid_wind_label (WtGridWind wind);
const char *wt_grid_state_label (WtGridState state);
const char *wt_grid_phase_label (WtGridPhase phase);
const char *wt_grid_order_label (WtGridOrderKind kind);
const char *wt_grid_die_label (WtGridDieUse use);
const char *wt_grid_cause_label (WtGridCause cause);

/* Each takes NULL, or an id that @battle lacks: in a view, an enemy's. */
const char *wt_grid_commander_name (const WtGridBattle *battle, WtId id);
const char *wt_grid_side_name (const WtGridBattle *battle, WtId id);
const char *wt_grid_formation_name (const WtGridBattle *battle, WtId id);
const char *wt_grid_type_name (const WtGridBattle *battle, WtId id);
/* "Knights #3", or with a name "The Oaken Guard #3". 0 is a unit that was not seen. */
const char *wt_grid_unit_name (const WtGridBattle *battle, int number);
/* The unit, or else the viewer, that @nickname stands for. */
const char *wt_grid_nickname_meaning (const WtGridBattle *view, const WtGridNickname *nickname);
