/* An army's stat block, in which every total opens into its sum. It only shows; it never edits. */
#pragma once

#include <adwaita.h>

#include "wt-profile.h"

typedef enum {
  WT_ARMY_CARD_FULL,    /* with what each tactic and piece of gear does; from 380 pixels wide */
  WT_ARMY_CARD_COMPACT, /* for a sidebar, from 270 pixels wide */
} WtArmyCardStyle;

#define WT_TYPE_ARMY_CARD (wt_army_card_get_type ())
G_DECLARE_FINAL_TYPE (WtArmyCard, wt_army_card, WT, ARMY_CARD, AdwBin)

/* Returns: (transfer floating): a blank one. */
GtkWidget *wt_army_card_new (WtArmyCardStyle style);

/* Costs little where nothing has changed, so call it from every update.
 * @army: (nullable): need not be in @campaign, so a battle can pass a copy with its own `damage`.
 * A veiled one shows no figures. @stance: (nullable): its conditions in a battle. */
void wt_army_card_show (WtArmyCard *self, const WtCampaign *campaign, const WtArmy *army,
                        const WtStance *stance);
