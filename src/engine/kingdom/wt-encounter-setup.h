/* Setting up a war encounter. Put the result in the campaign with WT_COMMAND_PUT; it then waits
 * until somebody starts it. */
#pragma once

#include "wt-encounter.h"
#include "wt-play.h"

/* Returns: (transfer full): an encounter of two factions that has no armies yet, with a free id,
 * and the terrain and fortification of @hex (nullable). The computer has the side that the players
 * do not rule. */
WtEncounter *wt_encounter_new (const WtCampaign *campaign, WtId hex, WtId attackers,
                               WtId defenders);
/* Moves it to @hex (nullable), whose terrain and fortification it takes. */
void wt_encounter_set_hex (WtEncounter *encounter, const WtCampaign *campaign, WtId hex);
/* Puts @army last on a side, taking it from the other. Returns: FALSE if the side is full. */
gboolean wt_encounter_enlist (WtEncounter *encounter, WtWarCamp camp, WtId army);
void wt_encounter_withdraw (WtEncounter *encounter, WtId army);

/* K22, K25. Returns: (transfer full): an encounter between the armies in @hex of @faction and its
 * allies, and those of their enemies; or NULL with @error set, where either has none that can
 * fight. */
WtEncounter *wt_encounter_new_in_hex (const WtCampaign *campaign, WtId hex, WtId faction,
                                      GError **error);

/* The same, within an action: adds it to the campaign, or takes the one that already waits there.
 * @own, @enemy: K25's bonuses to initiative, such as 2 and 0, or 0 and 4; the best of each is kept.
 * Returns: (transfer none) (nullable): an unshared record. */
WtEncounter *wt_play_order_encounter (WtPlay *play, WtId hex, WtId faction, int own, int enemy,
                                      GError **error);
