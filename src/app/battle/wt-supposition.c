#include "wt-supposition.h"

#include "wt-theater.h"

/* Returns: (transfer full) (nullable): @campaign as it is supposed to be; NULL unless it has the
 * province and two different forces. */
static WtCampaign *
suppose (const WtSupposition *supposed, const WtCampaign *campaign)
{
  g_autoptr (WtCampaign) scratch = wt_record_copy (campaign);
  WtProvince *province = wt_list_edit_id (&scratch->provinces, supposed->province);

  if (!province ||
      supposed->sides[WT_SIDE_ATTACKER].force == supposed->sides[WT_SIDE_DEFENDER].force)
    return NULL;
  province->walls = supposed->walls;
  province->works = 0;
  for (const WtContender *side = supposed->sides; side < supposed->sides + 2; side++) {
    WtForce *force = wt_list_edit_id (&scratch->forces, side->force);
    if (!force || !force->files)
      return NULL;
    force->province = province->id;
    force->status = side->status & ~(WT_STATUS_SUPPORTING | WT_STATUS_OUT_OF_SUPPLY);
    force->supports = NULL;
    force->hunger = side->hunger;
  }
  scratch->season = supposed->season;
  scratch->seed += supposed->rerolls;
  wt_list_take (&scratch->rulings, wt_list_ref (supposed->rolls));
  wt_list_take (&scratch->history, NULL);
  return g_steal_pointer (&scratch);
}

WtChapter *
wt_supposition_fight (const WtSupposition *supposed, const WtCampaign *campaign)
{
  WtCampaign *scratch = suppose (supposed, campaign);
  if (!scratch)
    return NULL;
  WtChapter *chapter = wt_record_new (&wt_chapter_type);
  WtEvent *event = wt_list_add_new (&chapter->events, &wt_event_type);

  chapter->before = scratch;
  chapter->after = wt_record_ref (scratch);
  event->kind = WT_EVENT_BATTLE;
  event->stage = WT_STAGE_OPENING; /* where wt_theater_battle() looks for rulings */
  event->rule = wt_id (wt_event_rule (WT_EVENT_BATTLE, WT_REASON_NONE));
  event->force = supposed->sides[WT_SIDE_ATTACKER].force;
  event->other = supposed->sides[WT_SIDE_DEFENDER].force;
  event->province = supposed->province;
  event->battle =
      wt_theater_battle (scratch, wt_campaign_force (scratch, event->force),
                         wt_campaign_force (scratch, event->other), supposed->ambush, NULL);
  return chapter;
}
