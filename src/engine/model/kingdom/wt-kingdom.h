/* A kingdom's sheet (K7, K8). A faction that has none takes no turn and rolls for no aftermath. */
#pragma once

#include "wt-campaign.h"

#define WT_MAX_KINGDOM_LEVEL 20
#define WT_MAX_KINGDOM_FIGURE 999999

/* The skills that warfare calls on. */
typedef enum {
  WT_SKILL_ARTS,
  WT_SKILL_BOATING,
  WT_SKILL_DEFENSE,
  WT_SKILL_ENGINEERING,
  WT_SKILL_EXPLORATION,
  WT_SKILL_FOLKLORE,
  WT_SKILL_INTRIGUE,
  WT_SKILL_MAGIC,
  WT_SKILL_POLITICS,
  WT_SKILL_SCHOLARSHIP,
  WT_SKILL_STATECRAFT,
  WT_SKILL_TRADE,
  WT_SKILL_WARFARE,
  WT_SKILL_WILDERNESS,
  WT_N_SKILLS,
} WtSkill;

typedef enum {
  WT_RANK_UNTRAINED,
  WT_RANK_TRAINED,
  WT_RANK_EXPERT,
  WT_RANK_MASTER,
  WT_RANK_LEGENDARY,
  WT_N_RANKS,
} WtRank;

typedef enum {
  WT_RUIN_CORRUPTION,
  WT_RUIN_CRIME,
  WT_RUIN_DECAY,
  WT_RUIN_STRIFE,
  WT_N_RUINS,
} WtRuin;

/* K19. The battles that were ordered come last, and are no step of any one kingdom's. */
typedef enum {
  WT_TURN_UPKEEP,
  WT_TURN_LEADERSHIP,
  WT_TURN_ARMIES,
  WT_N_TURN_STEPS,
} WtTurnStep;

extern const WtWords wt_turn_step_words, wt_skill_words, wt_rank_words, wt_ruin_words;

typedef struct {
  WtRecord record;
  WtId id;          /* its faction's */
  gboolean players; /* the players rule it; every other side is the GM's (K59) */
  int level;
  int size; /* in hexes; 0 counts those that the faction owns on the map */
  gboolean no_ruler;
  int rp, food;
  int consumption; /* of its settlements, before its armies' */
  int unrest;
  int ruins[WT_N_RUINS];
  int fame;
  gboolean infamous; /* @fame is Infamy */
  int xp;
  int modifiers[WT_N_SKILLS];
  WtRank ranks[WT_N_SKILLS];
  WtIds *relations; /* K16: army types, with whose groups it has diplomatic relations */
  WtId party;       /* (nullable): the hex that the player characters are in (K22) */
  int triumphs;     /* each is +1 Fame and -1 Unrest as the next turn starts (K102) */
  WtTurnStep step;
  gboolean recruiting_barred; /* for the rest of this turn (K28) */
} WtKingdom;
WT_DECLARE_RECORD (WtKingdom, wt_kingdom_type)

/* Returns: (transfer none) (nullable): the sheet of @faction (nullable). */
const WtKingdom *wt_campaign_kingdom (const WtCampaign *campaign, const char *faction);
/* Whether @faction (nullable) has a kingdom that the players rule. */
gboolean wt_campaign_is_players (const WtCampaign *campaign, const char *faction);
/* K7. Returns: its hexes, as the sheet gives them or else as the map does. */
int wt_kingdom_size (const WtCampaign *campaign, const WtKingdom *kingdom);
/* K7. Returns: from 0 to -4, a status penalty to the kingdom's checks. */
int wt_kingdom_unrest_penalty (const WtKingdom *kingdom);

/* Adds @change to one of a kingdom's figures, which stays between 0 and its limit. */
static inline void
wt_kingdom_figure_add (int *figure, int change)
{
  *figure = CLAMP (*figure + change, 0, WT_MAX_KINGDOM_FIGURE);
}
