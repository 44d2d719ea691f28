/* Making up a country and a war in it (docs/generator.md). */
#pragma once

#include "wt-campaign.h"

/* How long the stock of a new faction feeds its forces. */
#define WT_CHAPTERS_OF_RATIONS 8

typedef enum {
  WT_DIAL_PROVINCES,
  WT_DIAL_FORCES,
  WT_DIAL_FACTIONS, /* 0 suits them to the map; never more than there are land provinces */
  WT_DIAL_SEA,      /* this and the rest are percentages */
  WT_DIAL_MOUNTAINS,
  WT_DIAL_WOODS,
  WT_N_DIALS,
} WtDial;

typedef struct {
  const char *key;
  const char *label, *help; /* untranslated */
  int least, usual, most;
} WtDialInfo;

extern const WtDialInfo wt_dials[WT_N_DIALS];
/* Returns: a dial as a theater campaign has it, or as a kingdom campaign does. */
WtDialInfo wt_dial_info (WtDial dial, gboolean kingdom);

typedef struct {
  guint64 seed;
  int dials[WT_N_DIALS];
  /* In a kingdom campaign, the provinces are hexes and the forces are armies. */
  gboolean kingdom;
  int level; /* of its kingdoms */
} WtRecipe;

/* Returns: a recipe with every dial at its usual value. */
WtRecipe wt_recipe_usual (guint64 seed);
WtRecipe wt_recipe_usual_kingdom (guint64 seed);

/* The same recipe gives the same campaign, with exactly the provinces and forces asked for, or
 * with as many hexes as fill a rectangle. Safe on any thread. Returns: (transfer full): a settled
 * campaign, or NULL if a dial is out of range. */
WtCampaign *wt_generate (const WtRecipe *recipe, GError **error);

/* Adds commanders, forces and orders to a settled @campaign that has no forces; and factions and
 * settlements, if it has none. It stays as it is if it has no land on which to fight. */
gboolean wt_generate_war (WtCampaign *campaign, GError **error);

/* Returns: (transfer full): a line that counts what is in a new @campaign. */
char *wt_generate_summary (const WtCampaign *campaign);
