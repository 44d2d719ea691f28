#include "wt-grid-battle.h"

#include "wt-fields.h"

#define RECORD WtGridBattle
static const WtField battle_fields[] = {
  { F_INT ("round", round, 0, WT_MAX_CHAPTER) },
};
const WtRecordType wt_grid_battle_type = { DESCRIBE ("field-battle", battle_fields) };
#undef RECORD
