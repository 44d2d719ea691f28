/* The vocabulary of a war encounter (K58-K106). Each WtWords has the saved word of each value. */
#pragma once

#include "wt-kingdom-terms.h"

#define WT_WAR_MAX_SIDE 16 /* armies */
#define WT_WAR_MAX_ARMIES (2 * WT_WAR_MAX_SIDE)
#define WT_WAR_MAX_EFFECTS 400
#define WT_WAR_MAX_STEPS 64
#define WT_WAR_MAX_ROUND 9999
#define WT_WAR_MAX_LINKS 4     /* K58 */
#define WT_WAR_ACTIONS 3       /* K60 */
#define WT_WAR_QUIET_ROUNDS 12 /* K62: so many rounds without a wound make a stalemate */

typedef enum {
  WT_WAR_ATTACKERS,
  WT_WAR_DEFENDERS,
} WtWarCamp;
#define WT_N_WAR_CAMPS 2
extern const WtWords wt_war_camp_words;

static inline WtWarCamp
wt_war_other_camp (WtWarCamp camp)
{
  return camp == WT_WAR_ATTACKERS ? WT_WAR_DEFENDERS : WT_WAR_ATTACKERS;
}

typedef enum {
  WT_WAR_MUSTERING, /* it has yet to start */
  WT_WAR_OPENING,   /* K59 */
  WT_WAR_TURNS,     /* K60 */
  WT_WAR_ROUTS,     /* K61 */
  WT_WAR_AFTERMATH, /* K102 */
  WT_WAR_OVER,
} WtWarPhase;
extern const WtWords wt_war_phase_words;

/* K62 */
typedef enum {
  WT_WAR_UNDECIDED,
  WT_WAR_ATTACKERS_WON,
  WT_WAR_DEFENDERS_WON,
  WT_WAR_DRAWN,
  WT_WAR_STALEMATED,
} WtWarResult;
#define WT_N_WAR_RESULTS 5
extern const WtWords wt_war_result_words;

static inline WtWarResult
wt_war_victory_of (WtWarCamp camp)
{
  return camp == WT_WAR_ATTACKERS ? WT_WAR_ATTACKERS_WON : WT_WAR_DEFENDERS_WON;
}

/* K96-K99 */
typedef enum { WT_WAR_DAYLIGHT, WT_WAR_DIM_LIGHT, WT_WAR_DARKNESS } WtWarLight;
typedef enum { WT_WAR_CLEAR, WT_WAR_RAIN, WT_WAR_LIGHT_FOG, WT_WAR_HEAVY_FOG } WtWarWeather;
typedef enum { WT_WAR_CALM, WT_WAR_STRONG_WIND, WT_WAR_WINDSTORM } WtWarWind;
extern const WtWords wt_war_light_words, wt_war_weather_words, wt_war_wind_words;

typedef struct {
  WtWarLight light;
  WtWarWeather weather;
  WtWarWind wind;
  gboolean difficult;
} WtWarGround;

/* What is true of an army in this encounter alone. */
typedef enum {
  WT_WAR_IS_DISTANT = 1 << 0,   /* K85 */
  WT_WAR_IS_ROUTED = 1 << 1,    /* K93 */
  WT_WAR_IS_FLED = 1 << 2,      /* K69 */
  WT_WAR_IS_DESTROYED = 1 << 3, /* K84; it leaves the campaign as the encounter ends */
  WT_WAR_IS_CONCEALED = 1 << 4, /* K82, by the GM's word */
  WT_WAR_IS_RECKLESS = 1 << 5,  /* K55 */
  WT_WAR_IS_RESOLUTE = 1 << 6,  /* K61: it makes no more rout checks */
  WT_WAR_IS_SMITTEN = 1 << 7,   /* K106 */
  WT_WAR_HAS_ACTED = 1 << 8,    /* its turn has come this round */
  WT_WAR_HAS_REACTED = 1 << 9,  /* K60 */
  WT_WAR_HAS_RALLIED = 1 << 10, /* K93: while routed */
  WT_WAR_WAS_TREATED = 1 << 11, /* K71 */
} WtWarState;
extern const WtWords wt_war_state_words;

/* What is on an army for a time. */
typedef enum {
  WT_WAR_EFFECT_MIRED, /* these three have a value (K81) */
  WT_WAR_EFFECT_SHAKEN,
  WT_WAR_EFFECT_WEARY,
  WT_WAR_EFFECT_OUTFLANKED, /* K91 */
  WT_WAR_EFFECT_FEINTED,    /* K77: outflanked for one melee Strike */
  WT_WAR_EFFECT_GUARDED,    /* K67 */
  WT_WAR_EFFECT_SUPPRESSED, /* K73: it cannot react to Maneuver actions */
  WT_WAR_EFFECT_DISORDERED, /* K76: it cannot react at all */
  WT_WAR_EFFECT_AMBUSHING,  /* K37 */
  WT_WAR_EFFECT_ASSAULTING, /* K70: against any army but its cause */
} WtWarEffectKind;
#define WT_N_WAR_CONDITIONS 3
#define WT_N_WAR_EFFECTS 10
extern const WtWords wt_war_effect_words;

/* When an effect ends, by the turns of some army. */
typedef enum {
  WT_WAR_ENDS_NEVER, /* only with the encounter */
  WT_WAR_ENDS_AT_START,
  WT_WAR_ENDS_AT_END,
  WT_WAR_ENDS_AT_NEXT_END,
} WtWarEnding;
extern const WtWords wt_war_ending_words;

/* All that can be done or answered: X (NAME, word, rule). */
#define WT_WAR_VERBS(X)                                                                            \
  /* War actions */                                                                                \
  X (MELEE, "melee", "K65")                                                                        \
  X (SHOOT, "shoot", "K65")                                                                        \
  X (ADVANCE, "advance", "K64")                                                                    \
  X (DISENGAGE, "disengage", "K66")                                                                \
  X (GUARD, "guard", "K67")                                                                        \
  X (RALLY, "rally", "K68")                                                                        \
  X (RETREAT, "retreat", "K69")                                                                    \
  X (ASSAULT, "all-out-assault", "K70")                                                            \
  X (MEDICINE, "battlefield-medicine", "K71")                                                      \
  X (COVERING_FIRE, "covering-fire", "K73")                                                        \
  X (STANCE, "defensive-stance", "K74")                                                            \
  X (DIRTY_MELEE, "dirty-fighting", "K75")                                                         \
  X (DIRTY_SHOT, "dirty-shot", "K75")                                                              \
  X (FEINT, "feint", "K77")                                                                        \
  X (OUTFLANK, "outflank", "K78")                                                                  \
  X (BOMBARD, "overwhelming-bombardment", "K79")                                                   \
  X (TAUNT, "taunt", "K80")                                                                        \
  X (END_TURN, "end-turn", "K60")                                                                  \
  /* Reactions */                                                                                  \
  X (COUNTERATTACK, "counterattack", "K72")                                                        \
  X (FALSE_RETREAT, "false-retreat", "K76")                                                        \
  /* Other choices */                                                                              \
  X (AMBUSH, "ambush", "K37")                                                                      \
  X (SALVO, "opening-salvo", "K54")                                                                \
  X (DRINK, "drink-potion", "K33")                                                                 \
  X (RECKLESS, "reckless", "K55")                                                                  \
  X (ENGAGE, "engage", "K78")                                                                      \
  X (SPLASH, "splash", "K42")                                                                      \
  X (DUEL_WON, "duel-won", "K105")                                                                 \
  X (DUEL_LOST, "duel-lost", "K105")                                                               \
  X (HEAL, "heal", "K102")                                                                         \
  X (TAKE_SHAKEN, "shaken", "K102")                                                                \
  X (TAKE_WEARY, "weary", "K102")                                                                  \
  X (DECLINE, "decline", NULL)                                                                     \
  X (ROLL, "roll", "K1")                                                                           \
  X (START, "start", "K59")                                                                        \
  /* The GM's, at any time */                                                                      \
  X (CONTINUE, "continue", NULL)                                                                   \
  X (AUTO_TURN, "auto-turn", NULL)                                                                 \
  X (AUTO, "auto", NULL)                                                                           \
  X (STALEMATE, "stalemate", "K62")                                                                \
  X (SMITE, "great-magic", "K106")

#define WT_WAR_VERB_ENUMERATOR(name, word, rule) WT_WAR_##name,
typedef enum { WT_WAR_VERBS (WT_WAR_VERB_ENUMERATOR) WT_N_WAR_VERBS } WtWarVerb;
extern const WtWords wt_war_verb_words;

/* Returns: (nullable): not interned. */
const char *wt_war_verb_rule (WtWarVerb verb);

/* What the encounter waits for: X (NAME, word, rule), each with the fields that it fills. */
#define WT_WAR_STEPS(X)                                                                            \
  /* Rolls, each by `army` */                                                                      \
  X (INITIATIVE, "initiative", "K59")                                                              \
  X (CHECK, "check", "K63") /* verb, target, ally; a Disengage has `among` yet to roll against */  \
  X (FLAME, "flame", "K44") /* target (who shot), amount (the hit's damage) */                     \
  X (NERVE, "nerve", "K94")                                                                        \
  X (SURVIVAL, "survival", "K83")                                                                  \
  X (ROUT, "rout", "K61")                                                                          \
  /* Rolls by a side's kingdom */                                                                  \
  X (AFTERMATH, "aftermath", "K102") /* amount (steps that a duel moves it) */                     \
  X (UNREST, "unrest", "K102")                                                                     \
  /* Choices, each by `army` */                                                                    \
  X (ACTION, "action", "K60")                                                                      \
  X (OPENING, "opening", "K59")                                                                    \
  X (COUNTER, "counterattack", "K72") /* target, verb (what the target is starting) */             \
  X (FEIGN, "false-retreat", "K76")                                                                \
  X (POTION, "potion", "K33")                                                                      \
  X (RECKLESS, "reckless", "K55")                                                                  \
  X (ENGAGE, "engage", "K78")       /* target */                                                   \
  X (DISENGAGE, "disengage", "K66") /* among */                                                    \
  X (SPLASH, "splash", "K42")       /* among */                                                    \
  X (BREACH, "breach", "K79")       /* among; the fortification may be chosen instead */           \
  X (RUBBLE, "rubble", "K79")       /* among, amount (how many may yet be chosen) */               \
  X (TOLL, "toll", "K102")          /* amount */                                                   \
  /* Choices by a side */                                                                          \
  X (DUEL, "duel", "K105")                                                                         \
  X (HEAL, "heal", "K102")

#define WT_WAR_STEP_ENUMERATOR(name, word, rule) WT_WAR_STEP_##name,
typedef enum { WT_WAR_STEPS (WT_WAR_STEP_ENUMERATOR) } WtWarStepKind;
extern const WtWords wt_war_step_words;

const char *wt_war_step_rule (WtWarStepKind kind);

static inline gboolean
wt_war_step_is_roll (WtWarStepKind kind)
{
  return kind < WT_WAR_STEP_ACTION;
}

/* The GM's word on one roll. */
typedef struct {
  int die;   /* what a real die showed, or 0 */
  int bonus; /* K4 */
  WtBonusType bonus_type;
  gboolean area; /* K14: it is against an area or mental attack */
  int verdict;   /* 0 to leave it to the die; else 1 + the WtDegree that it is to have */
} WtWarRuling;
extern const WtWords wt_war_verdict_words;

/* What the GM can set outright. */
typedef enum {
  WT_WAR_SET_MIRED, /* these three are in the order of WtWarEffectKind */
  WT_WAR_SET_SHAKEN,
  WT_WAR_SET_WEARY,
  WT_WAR_SET_HP,
  WT_WAR_SET_SHOTS,
  WT_WAR_SET_POTIONS,
  WT_WAR_SET_INITIATIVE,
  WT_WAR_SET_MODIFIER,
  WT_WAR_SET_ACTIONS,
  WT_WAR_SET_FORT_HP,
  WT_WAR_SET_REACTION, /* this and the rest are 0 or 1 */
  WT_WAR_SET_DISTANT,
  WT_WAR_SET_FORTIFIED,
  WT_WAR_SET_CONCEALED,
  WT_WAR_SET_OUTFLANKED,
  WT_WAR_SET_ROUTED,
  WT_WAR_SET_FLED,
  WT_WAR_SET_DESTROYED,
  WT_WAR_SET_ENGAGED,
  WT_WAR_SET_EFFECTS, /* only to 0 */
} WtWarSetting;
#define WT_N_WAR_SETTINGS 20
extern const WtWords wt_war_setting_words;
