/* Reading an army that Foundry VTT exported (docs/kingdom-armies.md). */
#pragma once

#include "wt-realms.h"

#define WT_MAX_FOUNDRY_MIB 8

typedef struct {
  WtArmy *army;     /* with a name that no other army has, but no id, faction or hex */
  WtList *rules;    /* the WtArmyType and WtTactics that it needs and the campaign lacks */
  GPtrArray *notes; /* a sentence for each thing that was guessed or left out */
} WtFoundryArmy;

void wt_foundry_army_clear (WtFoundryArmy *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtFoundryArmy, wt_foundry_army_clear)

/* Whether @path is JSON that describes a Foundry actor, be it an army or not. */
gboolean wt_foundry_recognise (const char *path);

/* @campaign: the kingdom campaign that it is for. @found: (out caller-allocates): zeroed.
 * An error names the file. */
gboolean wt_foundry_read (const WtCampaign *campaign, const char *path, WtFoundryArmy *found,
                          GError **error);
