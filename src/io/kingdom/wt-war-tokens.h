/* How each army of an encounter stands, for the board and for lists. It is read from the records
 * alone, so it serves a player's view as well as the GM's. Every text is plain. */
#pragma once

#include "wt-encounter.h"
#include "wt-profile.h"

typedef struct {
  char *text;
  gboolean harmful;
} WtWarBadge;

typedef struct {
  const WtArmy *army; /* for one of the fallen, a veiled stand-in */
  const WtCombatant *combatant;
  WtWarCamp camp;
  WtArmyClass army_class;
  guint32 engaged; /* WT_BIT (the place of each token that it is engaged with) */
  gboolean acting, defeated;
  gboolean can_react; /* it knows a reaction, and has not spent it */
  gboolean inside;    /* the fortification */
  /* Each is 0 for an army that is veiled. */
  int hp, max_hp, rout_threshold, shots, max_shots;
  WtStance stance;
  GArray *badges; /* WtWarBadge: its conditions, the gravest first */
} WtWarToken;

/* Returns: (transfer full) (element-type WtWarToken): in roster order, the attackers first. */
GArray *wt_war_tokens_new (const WtCampaign *campaign, const WtEncounter *encounter);

/* Returns: (transfer full): "Oak Guard · HP 3/4 · Shaken 1 · Engaged with Ash Riders" */
char *wt_war_token_text (const GArray *tokens, const WtWarToken *token);
