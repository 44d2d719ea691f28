#include "wt-kingdom-terms.h"

#include "wt-fields.h"

const WtWords wt_degree_words =
    WORDS ("critical-failure", "failure", "success", "critical-success");
const WtWords wt_bonus_type_words = WORDS ("untyped", "circumstance", "status", "item");
const WtWords wt_stat_words =
    WORDS ("scouting", "ac", "maneuver", "morale", "melee", "ranged", "hp", "rout-threshold",
           "shots", "consumption", "recruitment-dc", "tactic-slots", "activity");
const WtWords wt_situation_words =
    WORDS ("check", "dc", "initiative", "rout", "disengage", "guard", "rally", "deploy",
           "area-or-mental", "ambush", "bloodied", "reckless", "foraging", "heroes", "guarded",
           "concealed", "fortified", "outflanked", "routed");
const WtWords wt_army_class_words = WORDS ("infantry", "cavalry", "skirmisher", "siege");
const WtWords wt_rarity_words = WORDS ("common", "uncommon", "rare", "unique");
const WtWords wt_knack_words =
    WORDS ("melee", "ranged", "no-gear", "siege-engine", "ambush", "darkvision", "low-light",
           "explosive-shot", "flaming-shot", "pressure", "opening-salvo", "reckless", "steadfast",
           "fearless");
const WtWords wt_grant_words = WORDS (
    "all-out-assault", "battlefield-medicine", "counterattack", "covering-fire", "defensive-stance",
    "dirty-fighting", "false-retreat", "feint", "outflank", "overwhelming-bombardment", "taunt");

#define WORD(name, word, rule) word,
static const char *const cause_words[] = { WT_CAUSES (WORD) };
const WtWords wt_cause_words = { cause_words, G_N_ELEMENTS (cause_words) };

const char *
wt_cause_rule (WtCause cause)
{
#define RULE(name, word, rule) rule,
  static const char *const rules[] = { WT_CAUSES (RULE) };
  return rules[cause];
}
