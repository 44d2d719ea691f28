/* The turn itself: Upkeep, a kingdom's level, and the end of one month and the start of the next.
 */
#include "wt-deed-private.h"

#include "wt-encounter.h"
#include "wt-error.h"
#include "wt-past.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>

static const char *
kingdom_name (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  return wt_name (wt_campaign_faction (campaign, kingdom->id));
}

static gboolean
check_ruins (const WtProspect *prospect, GError **error)
{
  WT_FOREACH_ID (word, prospect->deed->things) {
    g_autofree char *quoted = wt_excerpt (word);
    if (wt_words_find (&wt_ruin_words, word) < 0)
      return wt_refuse (error, "K7",
                        _ ("'%s' is no Ruin; choose corruption, crime, decay or strife"), quoted);
  }
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies) {
    if (!prospect->unpaid || army->faction != prospect->kingdom->id)
      continue;
    if (!wt_army_is_out_of_battle (prospect->campaign->realms, army, "K20", error))
      return FALSE;
    if (wt_army_would_desert (army) && !prospect->deed->things)
      return wt_refuse (error, "K20", _ ("%s will disband; choose the Ruin that this raises"),
                        wt_name (army));
  }
  return TRUE;
}

gboolean
wt_weigh_upkeep (WtProspect *prospect, GError **error)
{
  const WtKingdom *kingdom = prospect->kingdom;
  WtUpkeep upkeep = wt_kingdom_upkeep (prospect->campaign, kingdom);

  prospect->upkeep = upkeep;
  prospect->unpaid = upkeep.rp > (prospect->deed->withhold ? 0 : kingdom->rp);
  if (kingdom->step != WT_TURN_UPKEEP)
    return wt_refuse (error, "K19", _ ("%s has had this turn’s Upkeep"),
                      kingdom_name (prospect->campaign, kingdom));
  return check_ruins (prospect, error);
}

/* The last Ruin that was named serves for any further armies. */
static void
desert (WtDoing *doing, guint number)
{
  const WtIds *choices = doing->deed->things;
  int ruin = wt_words_find (&wt_ruin_words, choices->ids[MIN (number, choices->len - 1)]);

  wt_doing_remove (doing, WT_REALM_LOG_DESERTED);
  wt_doing_roll_unrest (doing);

  int *figure = &wt_doing_kingdom (doing)->ruins[ruin];
  WtLogEntry *entry = wt_doing_log (doing, WT_REALM_LOG_RUIN);
  wt_kingdom_figure_add (figure, 1);
  entry->thing = wt_id (wt_ruin_words.words[ruin]);
  entry->amount = *figure;
}

gboolean
wt_enact_upkeep (WtDoing *doing, GError **error)
{
  const WtProspect *prospect = doing->prospect;
  WtKingdom *kingdom = wt_doing_kingdom (doing);
  WtLogEntry *entry = wt_doing_log (doing, prospect->unpaid ? WT_REALM_LOG_UPKEEP_UNPAID
                                                            : WT_REALM_LOG_UPKEEP_PAID);
  guint deserters = 0;

  kingdom->step = WT_TURN_LEADERSHIP;
  kingdom->food -= prospect->upkeep.food;
  entry->amount = prospect->upkeep.food;
  entry->limit = prospect->unpaid ? prospect->upkeep.total : prospect->upkeep.rp;
  if (!prospect->unpaid) {
    kingdom->rp -= prospect->upkeep.rp;
    return TRUE;
  }
  wt_doing_roll_unrest (doing);
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies) {
    if (army->faction != doing->faction)
      continue;
    doing->army = wt_play_army (doing->play, army->id, NULL);
    wt_doing_add_condition (doing, WT_AFFLICTION_SHAKEN, 1);
    wt_doing_add_condition (doing, WT_AFFLICTION_WEARY, 1);
    if (wt_army_would_desert (army))
      desert (doing, deserters++);
  }
  return TRUE;
}

static int
level_wanted (const WtProspect *prospect)
{
  return prospect->deed->level > 0 ? prospect->deed->level : prospect->kingdom->level + 1;
}

gboolean
wt_weigh_level (WtProspect *prospect, GError **error)
{
  if (level_wanted (prospect) > WT_MAX_LEVEL)
    return wt_refuse (error, "K7", _ ("no kingdom passes level %d"), WT_MAX_LEVEL);
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies)
    if (army->faction == prospect->kingdom->id &&
        !wt_army_is_out_of_battle (prospect->campaign->realms, army, "K18", error))
      return FALSE;
  return TRUE;
}

/* An army that the GM has set above its kingdom keeps its level until the kingdom catches up. */
gboolean
wt_enact_level (WtDoing *doing, GError **error)
{
  const WtProspect *prospect = doing->prospect;
  int before = prospect->kingdom->level;
  int level = level_wanted (prospect);

  wt_doing_kingdom (doing)->level = level;
  wt_doing_log (doing, WT_REALM_LOG_LEVELLED)->amount = level;
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies)
    if (army->faction == doing->faction &&
        (army->level == before || (level > before && army->level < level)))
      wt_play_army (doing->play, army->id, NULL)->level = level;
  return TRUE;
}

/* The GM's own kingdoms need take no turn at all. */
const WtKingdom *
wt_realms_upkeep_due (const WtRealms *realms)
{
  WT_FOREACH (WtKingdom, kingdom, realms->kingdoms)
    if (kingdom->players && kingdom->step == WT_TURN_UPKEEP)
      return kingdom;
  return NULL;
}

gboolean
wt_weigh_end_turn (WtProspect *prospect, GError **error)
{
  const WtRealms *realms = prospect->campaign->realms;
  const WtKingdom *kingdom = wt_realms_upkeep_due (realms);

  if (kingdom)
    return wt_refuse (error, "K19", _ ("%s has yet to see to its Upkeep"),
                      kingdom_name (prospect->campaign, kingdom));
  if (wt_realms_pending_encounter (realms))
    return wt_refuse (error, "K19", _ ("a battle has yet to be fought; finish it, or call it off"));
  if (realms->turn < WT_MAX_CHAPTER)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a campaign ends at turn %d"), WT_MAX_CHAPTER);
  return FALSE;
}

static void
close_army_turn (WtDoing *doing, const WtRealms *ending)
{
  WtArmy *army = doing->army;

  if (army->activities == 0 && !wt_realms_has_fought (ending, army->id)) {
    wt_doing_add_condition (doing, WT_AFFLICTION_SHAKEN, -1);
    wt_doing_add_condition (doing, WT_AFFLICTION_WEARY, -1);
  }
  army->activities = 0;
  army->efficient = FALSE;
  if (army->garrison == WT_GARRISON_BRIEF)
    army->garrison = WT_GARRISON_NONE;
  for (guint i = wt_list_len (army->bans); i-- > 0;)
    if (((const WtGarrisonBan *) wt_list_get (army->bans, i))->until <= ending->turn)
      wt_list_remove (&army->bans, i);
}

static void
open_kingdom_turn (WtDoing *doing)
{
  WtKingdom *kingdom = wt_doing_kingdom (doing);
  int triumphs = kingdom->triumphs;

  kingdom->step = WT_TURN_UPKEEP;
  kingdom->recruiting_barred = FALSE;
  kingdom->triumphs = 0;
  if (triumphs == 0)
    return;
  WtLogEntry *entry = wt_doing_log (doing, WT_REALM_LOG_FAME);
  wt_kingdom_figure_add (&kingdom->fame, triumphs);
  entry->thing = wt_id (kingdom->infamous ? "infamy" : "fame");
  entry->amount = kingdom->fame;
  wt_doing_add_unrest (doing, -triumphs);
}

gboolean
wt_enact_end_turn (WtDoing *doing, GError **error)
{
  const WtRealms *ending = doing->prospect->campaign->realms;

  WT_FOREACH (WtArmy, army, ending->armies) {
    WtDoing rest = { .play = doing->play,
                     .army = wt_play_army (doing->play, army->id, NULL),
                     .faction = army->faction,
                     .rule = "K21" };
    close_army_turn (&rest, ending);
  }
  wt_past_keep (doing->play->campaign);
  wt_play_realms (doing->play)->turn++;

  WtLogEntry *entry = wt_doing_log (doing, WT_REALM_LOG_TURN_BEGAN);
  entry->amount = ending->turn + 1;
  entry->told = WT_TOLD_ALL;
  WT_FOREACH (WtKingdom, kingdom, ending->kingdoms)
    open_kingdom_turn (&(WtDoing){ .play = doing->play, .faction = kingdom->id, .rule = "K102" });
  return TRUE;
}
