#include "wt-fuzz-play.h"

#include "wt-chores.h"
#include "wt-command.h"
#include "wt-deed.h"
#include "wt-encounter-actions.h"
#include "wt-fuzz-checks.h"
#include "wt-grid-plan.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"
#include "wt-theater.h"

static WtCampaign *
try_command (const WtCampaign *campaign, WtCommand command)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (campaign, &command, &error);

  wt_fuzz_accepted (next != NULL, error);
  return next;
}

static WtCampaign *
play_theater (const WtCampaign *campaign)
{
  wt_list_unref (wt_theater_plan (campaign));
  wt_list_unref (wt_theater_chores (campaign));
  return try_command (campaign, (WtCommand){ .kind = WT_COMMAND_RESOLVE });
}

static WtCampaign *
try_verb (const WtCampaign *campaign, WtWarVerb verb)
{
  g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);

  order->verb = verb;
  return try_command (campaign, (WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = order });
}

static WtCampaign *
try_deed (const WtCampaign *campaign, WtDeedKind kind)
{
  const WtArmy *army = wt_list_get (campaign->realms->armies, 0);
  const WtProvince *hex = wt_list_get (campaign->provinces, wt_list_len (campaign->provinces) - 1);
  g_autoptr (WtDeed) deed = wt_deed_new (kind, army ? army->id : NULL);

  deed->hex = hex ? hex->id : NULL;
  return try_command (campaign, (WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = deed });
}

/* The seed, which the fuzzer changes like anything else, says what is done. */
static WtCampaign *
play_kingdom (const WtCampaign *campaign)
{
  if (campaign->seed % 3 == 0)
    return try_verb (campaign, WT_WAR_AUTO);
  if (campaign->seed % 3 == 1)
    return try_deed (campaign, (WtDeedKind) (campaign->seed / 3 % WT_N_DEEDS));

  WtCampaign *begun = try_verb (campaign, WT_WAR_START);
  return begun ? begun : try_verb (campaign, WT_WAR_AUTO_TURN);
}

static WtCampaign *
try_field (const WtCampaign *campaign, WtGridActionKind kind)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, NULL);

  action->index = (int) MAX (wt_list_len (campaign->field->turns), 1) - 1;
  return try_command (campaign, (WtCommand){ .kind = WT_COMMAND_FIELD, .record = action });
}

static WtCampaign *
play_field (const WtCampaign *campaign)
{
  const WtGridBattle *battle = campaign->field;

  g_array_unref (wt_grid_faults (battle));
  if (battle->phase != WT_GRID_FIGHTING) {
    g_autoptr (WtCampaign) deployed = try_field (campaign, WT_GRID_AUTO_DEPLOY);
    return deployed ? try_field (deployed, WT_GRID_ADVANCE) : NULL;
  }
  wt_grid_rehearsal_free (wt_grid_rehearse (battle, battle->orders));
  return try_field (campaign, battle->orders ? WT_GRID_PLAY : WT_GRID_ADVISE);
}

WtCampaign *
wt_fuzz_play (const WtCampaign *campaign)
{
  if (campaign->field)
    return play_field (campaign);
  if (campaign->system == WT_SYSTEM_KINGDOM)
    return play_kingdom (campaign);
  return campaign->system == WT_SYSTEM_THEATER ? play_theater (campaign) : NULL;
}

WtCampaign *
wt_fuzz_go_back (const WtCampaign *campaign)
{
  const WtChapter *first = wt_list_get (campaign->history, 0);

  if (first)
    return try_command (
        campaign, (WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = first->before->chapter });
  return campaign->field ? try_field (campaign, WT_GRID_REWIND) : NULL;
}
