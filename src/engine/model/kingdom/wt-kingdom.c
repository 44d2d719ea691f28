#include "wt-kingdom.h"

#include "wt-fields.h"
#include "wt-realms.h"

const WtWords wt_skill_words =
    WORDS ("arts", "boating", "defense", "engineering", "exploration", "folklore", "intrigue",
           "magic", "politics", "scholarship", "statecraft", "trade", "warfare", "wilderness");
const WtWords wt_turn_step_words = WORDS ("upkeep", "leadership", "armies");
const WtWords wt_rank_words = WORDS ("untrained", "trained", "expert", "master", "legendary");
const WtWords wt_ruin_words = WORDS ("corruption", "crime", "decay", "strife");

#define F_AMOUNT(word, member) F_INT (word, member, 0, WT_MAX_KINGDOM_FIGURE)
#define SKILL(word, skill)                                                                         \
  { F_INT (word, modifiers[WT_SKILL_##skill], -99, 99) },                                          \
  {                                                                                                \
    F_ENUM (word "-rank", ranks[WT_SKILL_##skill], wt_rank_words)                                  \
  }

#define RECORD WtKingdom
static const WtField kingdom_fields[] = {
  { F_NEEDS ("faction", id, FACTION) },
  { F_BOOL ("players", players) },
  { F_INT ("level", level, 1, WT_MAX_KINGDOM_LEVEL), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_AMOUNT ("size", size) },
  { F_BOOL ("no-ruler", no_ruler) },
  { F_AMOUNT ("rp", rp) },
  { F_AMOUNT ("food", food) },
  { F_AMOUNT ("consumption", consumption) },
  { F_AMOUNT ("unrest", unrest) },
  { F_AMOUNT ("corruption", ruins[WT_RUIN_CORRUPTION]) },
  { F_AMOUNT ("crime", ruins[WT_RUIN_CRIME]) },
  { F_AMOUNT ("decay", ruins[WT_RUIN_DECAY]) },
  { F_AMOUNT ("strife", ruins[WT_RUIN_STRIFE]) },
  { F_AMOUNT ("fame", fame) },
  { F_BOOL ("infamous", infamous) },
  { F_AMOUNT ("xp", xp) },
  SKILL ("arts", ARTS),
  SKILL ("boating", BOATING),
  SKILL ("defense", DEFENSE),
  SKILL ("engineering", ENGINEERING),
  SKILL ("exploration", EXPLORATION),
  SKILL ("folklore", FOLKLORE),
  SKILL ("intrigue", INTRIGUE),
  SKILL ("magic", MAGIC),
  SKILL ("politics", POLITICS),
  SKILL ("scholarship", SCHOLARSHIP),
  SKILL ("statecraft", STATECRAFT),
  SKILL ("trade", TRADE),
  SKILL ("warfare", WARFARE),
  SKILL ("wilderness", WILDERNESS),
  { F_IDS ("relations", relations, ARMY_TYPE, 1000), .flags = WT_FIELD_SORTED },
  { F_REF ("party", party, PROVINCE) },
  { F_AMOUNT ("triumphs", triumphs) },
  { F_ENUM ("step", step, wt_turn_step_words) },
  { F_BOOL ("recruiting-barred", recruiting_barred) },
};
const WtRecordType wt_kingdom_type = { DESCRIBE ("kingdom", kingdom_fields), .keyed = TRUE };
#undef RECORD

const WtKingdom *
wt_campaign_kingdom (const WtCampaign *campaign, const char *faction)
{
  return campaign->realms ? wt_list_find (campaign->realms->kingdoms, faction) : NULL;
}

int
wt_kingdom_size (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  int size = kingdom->size;

  WT_FOREACH (WtProvince, province, kingdom->size == 0 ? campaign->provinces : NULL)
    size += province->owner == kingdom->id;
  return size;
}

int
wt_kingdom_unrest_penalty (const WtKingdom *kingdom)
{
  return kingdom->unrest == 0 ? 0 : -MIN (1 + kingdom->unrest / 5, 4);
}

gboolean
wt_campaign_is_players (const WtCampaign *campaign, const char *faction)
{
  const WtKingdom *kingdom = wt_campaign_kingdom (campaign, faction);
  return kingdom && kingdom->players;
}
