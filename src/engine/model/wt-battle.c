#include "wt-battle.h"

#include "wt-fields.h"

const WtWords wt_result_words = WORDS ("attacker", "defender", "draw", "stalemate");
const WtWords wt_fate_words = WORDS ("fighting", "fled", "destroyed");
const WtWords wt_edge_words =
    WORDS ("ambush", "mountain-ambush", "fatigued-defender", "caught-waiting", "defensive",
           "blunder", "post", "njordic", "capacian");
const WtWords wt_term_words = WORDS ("terrain", "season", "inspired", "despair", "hunger",
                                     "garrison", "equipment", "floor", "fatigue", "loses-all");
const WtWords wt_round_words = WORDS ("open", "free", "pursuit");

/* Wide enough for any battle, and narrow enough that sums of them cannot overflow. */
#define F_SMALL(word, member) F_INT (word, member, -99999999, 99999999)

#define RECORD WtEdge
static const WtField edge_fields[] = {
  { F_ENUM ("side", side, wt_side_words), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("cause", cause, wt_edge_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("count", count, 1, 99), .fallback = 1 },
};
const WtRecordType wt_edge_type = { DESCRIBE ("edge", edge_fields) };
#undef RECORD

#define RECORD WtTerm
static const WtField term_fields[] = {
  { F_ENUM ("cause", cause, wt_term_words), .flags = WT_FIELD_REQUIRED },
  { F_SMALL ("strength", strength) },
  { F_SMALL ("fortitude", fortitude) },
};
const WtRecordType wt_term_type = { DESCRIBE ("term", term_fields) };
#undef RECORD

#define RECORD WtFighter

static const WtField fighter_fields[] = {
  { F_KEY ("id", id) },
  { F_KEY ("type", type) },
  { F_KEY ("force", force) },
  { F_ENUM ("side", side, wt_fighting_side_words) },
  { F_SMALL ("lane", lane) },
  { F_BOOL ("back", back) },
  { F_SMALL ("strength", strength) },
  { F_SMALL ("fortitude", fortitude) },
  { F_SMALL ("bonus", bonus) },
  { F_SMALL ("morale", morale) },
  { F_FIGURE ("damage", damage) },
  { F_ENUM ("fate", fate, wt_fate_words) },
  { F_LIST ("term", terms, 16, &wt_term_type) },
};
const WtRecordType wt_fighter_type = { DESCRIBE ("fighter", fighter_fields) };
#undef RECORD

#define RECORD WtStrike
static const WtField strike_fields[] = {
  { F_SMALL ("volley", volley), .fallback = 1 },
  { F_KEY ("by", by) },
  { F_ID ("at", at) },
  { F_SMALL ("lane", lane) },
  { F_SMALL ("base", base) },
  { F_SMALL ("damage", damage) },
  { F_FIGURE ("total", total) },
};
const WtRecordType wt_strike_type = { DESCRIBE ("strike", strike_fields) };
#undef RECORD

#define RECORD WtRound
static const WtField round_fields[] = {
  { F_ENUM ("kind", kind, wt_round_words) },
  { F_SMALL ("number", number) },
  { F_INT ("attacker-roll", roll[WT_SIDE_ATTACKER], 0, 12) },
  { F_SMALL ("attacker-chaos", chaos[WT_SIDE_ATTACKER]) },
  { F_INT ("defender-roll", roll[WT_SIDE_DEFENDER], 0, 12) },
  { F_SMALL ("defender-chaos", chaos[WT_SIDE_DEFENDER]) },
  { F_BOOL ("attacker-ruled", ruled[WT_SIDE_ATTACKER]) },
  { F_BOOL ("defender-ruled", ruled[WT_SIDE_DEFENDER]) },
  { F_LIST ("strike", strikes, G_MAXINT, &wt_strike_type) },
};
const WtRecordType wt_round_type = { DESCRIBE ("round", round_fields) };
#undef RECORD

#define RECORD WtBattle
static const WtField battle_fields[] = {
  { F_KEY ("province", province) },
  { F_KEY ("attacker", leader[WT_SIDE_ATTACKER]) },
  { F_KEY ("defender", leader[WT_SIDE_DEFENDER]) },
  { F_IDS ("supporters", supporters, NOTHING, G_MAXINT) },
  { F_BOOL ("ambush", ambush) },
  { F_ENUM ("advantage", advantage, wt_side_words), .fallback = WT_SIDE_NONE },
  { F_BOOL ("last-stand", last_stand) },
  { F_SMALL ("attacker-wages-war", wage_war[WT_SIDE_ATTACKER]) },
  { F_SMALL ("defender-wages-war", wage_war[WT_SIDE_DEFENDER]) },
  { F_INT ("walls-before", walls_before, 0, 9999) },
  { F_INT ("walls-after", walls_after, 0, 9999) },
  { F_SMALL ("wall-fortitude", wall_fortitude), .fallback = 10 },
  { F_ENUM ("result", result, wt_result_words), .flags = WT_FIELD_REQUIRED },
  { F_BOOL ("overruled", overruled) },
  { F_BOOL ("on-field", on_field) },
  { F_SMALL ("rounds", n_rounds) },
  { F_LIST ("edge", edges, 16, &wt_edge_type) },
  { F_LIST ("fighter", fighters, G_MAXINT, &wt_fighter_type) },
  { F_LIST ("round", rounds, G_MAXINT, &wt_round_type) },
};
const WtRecordType wt_battle_type = { DESCRIBE ("battle", battle_fields) };
#undef RECORD

int
wt_battle_edges (const WtBattle *battle, WtSide side)
{
  int count = 0;
  WT_FOREACH (WtEdge, edge, battle->edges)
    if (edge->side == side)
      count += edge->count;
  return count;
}

const WtFighter *
wt_battle_fighter (const WtBattle *battle, WtId unit)
{
  WT_FOREACH (WtFighter, fighter, battle->fighters)
    if (fighter->id == unit)
      return fighter;
  return NULL;
}
