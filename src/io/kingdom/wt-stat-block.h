/* An army's stat block (K9) in words: what its card, its printed block and its text all show.
 * Every text is plain, never markup. */
#pragma once

#include "wt-profile.h"

/* A total. One that the army lacks has no label. */
typedef struct {
  const char *label;
  char *text;          /* "+13", "25", "3/4" */
  char *aside;         /* (nullable): "DC 23", "RT 2", "5 shots" */
  const char *arms;    /* (nullable): the name of a Strike */
  int swing;           /* how far its conditions have moved it */
  WtList *summands;    /* WtSummand. A Scouting, Maneuver or Morale modifier is that of a check. */
  WtList *dc_summands; /* WtSummand: of those three's DCs */
  WtList *sometimes;   /* WtSummand: what does not apply now, each named with its occasion */
} WtStatFigure;

/* A condition, tactic, piece of gear or special ability. */
typedef struct {
  char *name;
  const char *text, *rule; /* (nullable) */
  gboolean harmful;        /* of a condition */
} WtStatItem;

typedef enum {
  WT_ITEMS_CONDITIONS,
  WT_ITEMS_TACTICS,
  WT_ITEMS_GEAR,
  WT_ITEMS_ABILITIES,
  WT_N_ITEM_LISTS,
} WtItemList;

typedef struct {
  const char *name;
  char *rank;              /* "Army 5"; NULL if it is veiled */
  char *whereabouts;       /* its faction and hex */
  GPtrArray *traits;       /* const char *: rarity, alignment, class and type */
  const char *description; /* (nullable) */
  WtArmyClass army_class;
  gboolean veiled; /* it has no figures */
  int hp, max_hp, rout_threshold;
  WtStatFigure figures[WT_N_STATS];
  GArray *items[WT_N_ITEM_LISTS]; /* WtStatItem */
} WtStatBlock;

/* @stance: (nullable): how the army stands in a battle; else it is as it stands on the map.
 * Returns: (transfer full) */
WtStatBlock *wt_stat_block_new (const WtCampaign *campaign, const WtArmy *army,
                                const WtStance *stance);
void wt_stat_block_free (WtStatBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtStatBlock, wt_stat_block_free)

const char *wt_item_list_label (WtItemList list);

/* Each returns (transfer full). */
/* The names in one list, joined by commas; "" for none. */
char *wt_stat_block_list (const WtStatBlock *block, WtItemList list);
/* "Lances +13", or "3/4 (RT 2)": all of a figure but its label. */
char *wt_stat_figure_text (const WtStatFigure *figure);
/* "Level 5 Infantry"; for a veiled army, "Infantry". */
char *wt_army_kind_text (const WtRealms *realms, const WtArmy *army);
/* "+1 Status to Melee, Ranged", and what it depends on. */
char *wt_standing_modifier_text (const WtRealms *realms, const WtModifier *modifier);

/* The totals of a printed block, by line. Each line, and the list, ends with WT_N_STATS. */
extern const WtStat wt_stat_block_lines[][4];
