/* Which tactics and gear an army may have (K13-K16, K31, K36), and giving them to it. Each refusal
 * is a WT_ERROR_REFUSED that cites its rule. What it costs, and the check, are the caller's. */
#pragma once

#include "wt-profile.h"

/* @replaced: (nullable): the learned tactic that it gives up; needed once its slots are full. */
gboolean wt_army_may_learn (const WtProfile *profile, const WtTactic *tactic, WtId replaced,
                            GError **error);
/* Unchecked; either id may be NULL. Giving up a tactic never defeats an army. */
void wt_army_learn (const WtCampaign *campaign, WtArmy *army, WtId tactic, WtId replaced);

/* Returns: (transfer none) (nullable): the piece that @gear would replace. */
const WtGear *wt_army_gear_in_slot (const WtProfile *profile, const WtGear *gear);
/* K31. Returns: the RP that @gear costs this army; never below 0. */
int wt_army_gear_price (const WtProfile *profile, const WtGear *gear);
gboolean wt_army_may_equip (const WtProfile *profile, const WtGear *gear, GError **error);
/* Unchecked. A potion is counted; anything else replaces what has its slot. */
void wt_army_equip (const WtRealms *realms, WtArmy *army, const WtGear *gear);
void wt_army_unequip (WtArmy *army, const WtGear *gear);

/* The GM may give an army anything. Returns: (transfer full): a sentence for each way in which this
 * one breaks the rules; empty if it keeps them. */
GPtrArray *wt_army_irregularities (const WtCampaign *campaign, const WtArmy *army);
