#include "wt-terms.h"

#include "wt-fields.h"

#define TERRAINS "plains", "hills", "forest", "swamp", "mountains", "water"
#define SEASONS "spring", "summer", "autumn", "winter"

const WtWords wt_system_words = WORDS ("theater", "kingdom", "field");
const WtWords wt_terrain_words = WORDS (TERRAINS);
const WtWords wt_season_words = WORDS (SEASONS);
const WtWords wt_setting_words = WORDS (TERRAINS, SEASONS);
const WtWords wt_culture_words = WORDS ("none", "gothic", "rogalian", "dunnick", "hestralian",
                                        "njordic", "capacian", "shariqyn");
const WtWords wt_trait_words =
    WORDS ("light", "heavy", "cavalry", "skirmisher", "ranged", "flanking", "opportunist",
           "black-powder", "naval", "seabound");
const WtWords wt_status_words =
    WORDS ("defensive", "despair", "disarray", "fast", "fatigued", "garrisoned", "inspired",
           "last-stand", "lying-in-wait", "out-of-supply", "supporting", "unseen");
const WtWords wt_settlement_words = WORDS ("city", "village", "resource");
const WtWords wt_arm_words =
    WORDS ("auto", "foot", "heavy", "skirmisher", "bow", "gun", "horse", "ship", "dead");
const WtWords wt_emblem_words = WORDS ("auto", "crown", "tower", "sun", "moon", "star", "cross",
                                       "oak", "anchor", "key", "flame", "axe", "lily");
const WtWords wt_side_words = WORDS ("attacker", "defender", "none");
const WtWords wt_fighting_side_words = WORDS ("attacker", "defender");
const WtWords wt_stage_words =
    WORDS ("opening", "0", "1", "2", "3", "4", "5", "supply", "downtime");
