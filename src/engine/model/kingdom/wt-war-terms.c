#include "wt-war-terms.h"

#include "wt-fields.h"

const WtWords wt_war_camp_words = WORDS ("attackers", "defenders");
const WtWords wt_war_phase_words =
    WORDS ("mustering", "opening", "turns", "routs", "aftermath", "over");
const WtWords wt_war_result_words =
    WORDS ("undecided", "attackers", "defenders", "draw", "stalemate");
const WtWords wt_war_light_words = WORDS ("daylight", "dim", "darkness");
const WtWords wt_war_weather_words = WORDS ("clear", "rain", "light-fog", "heavy-fog");
const WtWords wt_war_wind_words = WORDS ("calm", "strong", "windstorm");
const WtWords wt_war_state_words =
    WORDS ("distant", "routed", "fled", "destroyed", "concealed", "reckless", "resolute", "smitten",
           "acted", "reacted", "rallied", "treated");
const WtWords wt_war_effect_words =
    WORDS ("mired", "shaken", "weary", "outflanked", "feinted", "guarded", "suppressed",
           "disordered", "ambushing", "assaulting");
const WtWords wt_war_ending_words = WORDS ("never", "start", "end", "next-end");
const WtWords wt_war_verdict_words =
    WORDS ("rolled", "critical-failure", "failure", "success", "critical-success");
const WtWords wt_war_setting_words =
    WORDS ("mired", "shaken", "weary", "hp", "shots", "potions", "initiative", "modifier",
           "actions", "fortification-hp", "reaction", "distant", "fortified", "concealed",
           "outflanked", "routed", "fled", "destroyed", "engaged", "effects");

#define WORD(name, word, rule) word,
static const char *const verb_words[] = { WT_WAR_VERBS (WORD) };
static const char *const step_words[] = { WT_WAR_STEPS (WORD) };
const WtWords wt_war_verb_words = { verb_words, G_N_ELEMENTS (verb_words) };
const WtWords wt_war_step_words = { step_words, G_N_ELEMENTS (step_words) };

#define RULE(name, word, rule) rule,

const char *
wt_war_verb_rule (WtWarVerb verb)
{
  static const char *const rules[] = { WT_WAR_VERBS (RULE) };
  return rules[verb];
}

const char *
wt_war_step_rule (WtWarStepKind kind)
{
  static const char *const rules[] = { WT_WAR_STEPS (RULE) };
  return rules[kind];
}
