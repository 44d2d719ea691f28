/* A war encounter (K58-K106), at any moment from its setting up to its end.
 *
 * It holds only what belongs to the battle. HP, lasting conditions, potions and being fortified
 * stay on each WtArmy, and change there as the battle goes. */
#pragma once

#include "wt-realms.h"
#include "wt-war-terms.h"

typedef struct {
  WtRecord record;
  WtId army;
  int initiative;
  WtWarState state;
  WtIds *engaged; /* named by either army, a link holds for both */
  int shots_spent;
  int wounds;   /* the HP that it has lost here, whatever has healed since */
  int modifier; /* K4: on each of its checks */
  int rolls;    /* how many dice it has thrown, which keys the next */
} WtCombatant;
WT_DECLARE_RECORD (WtCombatant, wt_combatant_type)

/* What the finished board needs of an army that was destroyed: no more than both sides saw. */
typedef struct {
  WtRecord record;
  WtId army;        /* which is gone */
  const char *name; /* (nullable) */
  WtId faction;
  WtArmyClass army_class;
  int place; /* in the roster */
  int initiative, wounds;
} WtFallen;
WT_DECLARE_RECORD (WtFallen, wt_fallen_type)

typedef struct {
  WtRecord record;
  WtId faction; /* whose kingdom, if it has one, rolls for the aftermath */
  gboolean computer;
  gboolean typed_dice; /* play waits at each of its rolls */
  int gambit;          /* K25: a circumstance bonus to initiative */
  int magic;           /* K106: a circumstance bonus to every check */
  gboolean duel;       /* K105: its player characters fight a foe afterwards */
  gboolean wiped_out;  /* K103: every one of its armies was defeated */
  int spoils;          /* K26: the highest level among the enemies that it defeated */
  int rolls;
  WtList *combatants; /* WtCombatant, in roster order */
  WtList *fallen;     /* WtFallen, likewise, once the encounter is over */
} WtWarSide;
WT_DECLARE_RECORD (WtWarSide, wt_war_side_type)

typedef struct {
  WtRecord record;
  WtWarEffectKind kind;
  WtId army;
  int value;
  WtId cause;   /* (nullable) */
  WtId against; /* (nullable): the only army for which it holds */
  WtWarEnding ends;
  WtId turn_of; /* (nullable) */
} WtWarEffect;
WT_DECLARE_RECORD (WtWarEffect, wt_war_effect_type)

/* A roll or a choice that is still to come: see WT_WAR_STEPS. */
typedef struct {
  WtRecord record;
  WtWarStepKind kind;
  WtWarCamp camp;
  WtId army, target, ally; /* (nullable) */
  gboolean at_fort;        /* its target is the fortification */
  WtWarVerb verb;
  WtIds *among;
  int amount;
  WtWarRuling ruling;
} WtWarStep;
WT_DECLARE_RECORD (WtWarStep, wt_war_step_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* (nullable) */
  WtId hex;         /* (nullable) */
  int turn;         /* the kingdom's, in which it is fought */
  WtWarGround ground;
  WtId fort; /* (nullable): a WtFortType. Inside it are the holder's fortified armies (K101). */
  int fort_damage;
  WtWarCamp holder;

  WtWarPhase phase;
  WtWarResult result;
  int round;
  int quiet;          /* rounds begun since anything lost HP */
  WtId acting;        /* (nullable) */
  int actions;        /* that it has left */
  int attacks;        /* that it has made this turn (K6) */
  WtId focus;         /* K50: the army that the first of them was on; NULL for a fortification */
  gboolean scattered; /* K50: they have had more than one target */

  WtWarSide *sides[WT_N_WAR_CAMPS];
  WtList *effects; /* WtWarEffect */
  WtList *steps;   /* WtWarStep, the next first */
} WtEncounter;
WT_DECLARE_RECORD (WtEncounter, wt_encounter_type)

/* Returns: (transfer none) (nullable). @camp: (out) (optional) */
const WtCombatant *wt_encounter_find (const WtEncounter *encounter, WtId army, WtWarCamp *camp);
/* Whether @a and @b are linked. */
gboolean wt_encounter_engaged (const WtEncounter *encounter, WtId a, WtId b);
/* Returns: (nullable): the winner's faction. */
WtId wt_encounter_winner (const WtEncounter *encounter);

/* Returns: (transfer none) (nullable): the encounter under way, or else the first that is yet to
 * start. */
const WtEncounter *wt_realms_pending_encounter (const WtRealms *realms);
/* Returns: (transfer none) (nullable): the encounter that the last line of the log is part of. */
const WtEncounter *wt_realms_latest_encounter (const WtRealms *realms);
/* Leaves only the encounters that ended in @turn, and in them only armies that @realms has. */
void wt_realms_keep_battles_of (WtRealms *realms, int turn);
/* K21: whether @army has been in an encounter that started this turn. */
gboolean wt_realms_has_fought (const WtRealms *realms, WtId army);
/* K31: whether it is in one that has started and not ended. */
gboolean wt_realms_is_fighting (const WtRealms *realms, WtId army);

/* One of the checks of wt_realms_check(). */
gboolean wt_encounters_check (const WtCampaign *campaign, gconstpointer *culprit, GError **error);

/* The rows of a field table for a WtWarRuling called `ruling`. */
/* clang-format off */
#define WT_WAR_RULING_FIELDS                                                                       \
  { F_INT ("die", ruling.die, 0, 20) },                                                            \
  { F_INT ("bonus", ruling.bonus, -WT_MAX_MODIFIER, WT_MAX_MODIFIER) },                            \
  { F_ENUM ("bonus-type", ruling.bonus_type, wt_bonus_type_words) },                               \
  { F_BOOL ("area-or-mental", ruling.area) },                                                      \
  { F_ENUM ("degree", ruling.verdict, wt_war_verdict_words) }
/* clang-format on */
