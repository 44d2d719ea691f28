/* What the deeds share. */
#pragma once

#include "wt-deed.h"
#include "wt-kingdom-private.h"
#include "wt-realm-log.h"

/* A deed that is being played. */
typedef struct {
  WtPlay *play;
  const WtProspect *prospect;
  const WtDeed *deed;
  WtArmy *army; /* (nullable): unshared; NULL once it is gone */
  WtId faction;
  const char *rule; /* that its consequences cite */
  WtDegree degree;  /* once it is rolled */
} WtDoing;

typedef gboolean WtWeighFunc (WtProspect *prospect, GError **error);
/* It can fail only where a battle cannot be set up. */
typedef gboolean WtEnactFunc (WtDoing *doing, GError **error);

/* wt-deed-turn.c */
WtWeighFunc wt_weigh_upkeep, wt_weigh_level, wt_weigh_end_turn;
WtEnactFunc wt_enact_upkeep, wt_enact_level, wt_enact_end_turn;
/* wt-deed-recruit.c */
WtWeighFunc wt_weigh_recruit;
WtEnactFunc wt_enact_recruit;
/* wt-deed-field.c */
WtWeighFunc wt_weigh_deploy, wt_weigh_garrison, wt_weigh_gambit;
WtEnactFunc wt_enact_deploy, wt_enact_garrison, wt_enact_gambit;
/* wt-deed-care.c */
WtWeighFunc wt_weigh_recover, wt_weigh_ease, wt_weigh_train;
WtEnactFunc wt_enact_recover, wt_enact_ease, wt_enact_train, wt_enact_disband;
/* wt-deed-gear.c */
WtWeighFunc wt_weigh_outfit, wt_weigh_pass_gear;
WtEnactFunc wt_enact_outfit, wt_enact_pass_gear;
/* wt-deed-party.c */
WtWeighFunc wt_weigh_join, wt_weigh_leave, wt_weigh_travel, wt_weigh_confront, wt_weigh_place;
WtEnactFunc wt_enact_join, wt_enact_leave, wt_enact_travel, wt_enact_confront, wt_enact_place;

/* wt-deed-checks.c: the parts of weighing. */
typedef struct {
  WtSkill skill;
  WtRank rank;
} WtMeans;

/* As wt_kingdom_find(), for a type that a WtArmyRules holds. */
gconstpointer wt_prospect_find_rule (const WtProspect *prospect, const WtRecordType *type, WtId id,
                                     GError **error);
/* Likewise, for a hex that an army can stand in. */
const WtProvince *wt_prospect_find_land (const WtProspect *prospect, WtId id, GError **error);
/* Takes the deed's skill if it is among @means, or with none named the best of them. */
gboolean wt_prospect_choose_skill (WtProspect *prospect, const WtMeans *means, guint len,
                                   GError **error);
/* Adds the Control DC, and what a border or foreign ground adds to it. */
void wt_prospect_add_control_dc (WtProspect *prospect, WtCrossing crossing);
gboolean wt_army_is_out_of_battle (const WtRealms *realms, const WtArmy *army, const char *rule,
                                   GError **error);
gboolean wt_army_is_on_map (const WtArmy *army, const char *rule, GError **error);

/* wt-deed-effects.c: what follows from a deed, each with its entry in the log. */
WtLogEntry *wt_doing_log (WtDoing *doing, WtRealmLogKind kind);
/* Logs the attempt, and rolls its check. */
WtLogEntry *wt_doing_roll (WtDoing *doing, WtRealmLogKind kind);
WtKingdom *wt_doing_kingdom (WtDoing *doing);
void wt_doing_add_unrest (WtDoing *doing, int change);
void wt_doing_roll_unrest (WtDoing *doing);
void wt_doing_add_condition (WtDoing *doing, WtAffliction condition, int change);
void wt_doing_add_hp (WtDoing *doing, int change);
/* A flat check against losing 1 HP, with all that being damaged brings. The army may be gone. */
void wt_doing_risk_hp (WtDoing *doing, int dc);
/* On a critical success, unless this is a second activity (K86). */
void wt_doing_grant_efficient (WtDoing *doing);
void wt_doing_remove (WtDoing *doing, WtRealmLogKind why);
/* Ends its garrison, and has it leave or join a battle that has yet to start. */
void wt_doing_move (WtDoing *doing, WtId hex);
