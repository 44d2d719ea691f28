/* The theater system (docs/rules/theater.md). Every call is a pure function of a settled campaign,
 * and is safe on any thread. */
#pragma once

#include "wt-dice.h"
#include "wt-view.h"

/* Resolves the pending chapter. @dice: (nullable). Returns: (transfer full) */
WtChapter *wt_theater_resolve (const WtCampaign *campaign, WtDiceScript *dice);

/* Rehearses the pending orders. Takes about as long as resolving them.
 * Returns: (transfer full): a WtPlanned for each order, by commander and then as given. */
WtList *wt_theater_plan (const WtCampaign *campaign);

/* Fights one battle where @defender stands, with no supporters or blunder, and changes nothing.
 * It heeds only rulings for WT_STAGE_OPENING, in which no real battle falls.
 * Returns: (transfer full) */
WtBattle *wt_theater_battle (const WtCampaign *campaign, const WtForce *attacker,
                             const WtForce *defender, gboolean ambush, WtDiceScript *dice);

/* T32. @viewer: a commander, else a faction, or NULL for the GM.
 * Returns: (transfer full) (nullable): NULL, with @error set, if there is no such viewer. */
WtView *wt_theater_view (const WtCampaign *campaign, const char *viewer, GError **error);

/* Likewise, for the report of the chapter with this number, with the stories that it has now. For
 * the last chapter that is the present; for the one before the first, the campaign as it began.
 * The GM's view has the stories of every chapter. */
WtView *wt_theater_view_of_chapter (const WtCampaign *campaign, int chapter, const char *viewer,
                                    GError **error);

/* Compares two outcomes of one chapter, each from wt_campaign_after() or WT_COMMAND_RESOLVE. It
 * builds every commander's view twice. Returns: (transfer full): those whose reports differ. */
WtIds *wt_theater_changed_reports (const WtCampaign *was, const WtCampaign *now);

/* T29: pays for a force, which was just added to @campaign. The campaign is the caller's own, and
 * is not to be used after a failure. */
gboolean wt_theater_levy (WtCampaign *campaign, WtId force_id, GError **error);
/* Returns: how many units of @type, or with NULL of no price but people, the city of @province and
 * the stock of @faction (nullable) can pay for; or -1, with @error set, if T29 forbids any. */
int wt_theater_levy_room (const WtCampaign *campaign, const WtProvince *province,
                          const WtFaction *faction, const WtUnitType *type, GError **error);

/* T20. Returns: (transfer full): @unit as @placed asks for it in @commander's order. A Warlord's
 * unit keeps its type, and takes the weapons and armor that the type asked for would need. */
WtUnit *wt_theater_refit (const WtCampaign *campaign, const WtCommander *commander,
                          const WtUnit *unit, const WtUnit *placed);
/* T20: whether @commander may ask for a unit to become one of this @type. */
gboolean wt_theater_may_refit (const WtCommander *commander, const WtUnitType *type);
/* T20: gives @force, the caller's own, what it inherits by being reorganized with @from. */
void wt_theater_pool (WtForce *force, const WtForce *from);

/* T7: how many paid orders @commander may give. */
int wt_theater_slots (const WtCommander *commander);
/* T4: @force's Movement in this season, with its statuses as they are. */
int wt_theater_movement (const WtCampaign *campaign, const WtForce *force);
/* T5, with a Dunnick force's habitual wait (T31). Only for a force that is wholly known. */
gboolean wt_theater_is_unseen (const WtCampaign *campaign, const WtForce *force);
