#include "wt-test-secrets.h"

static void
change_hidden_forces (WtCampaign *campaign, const WtView *view)
{
  for (guint i = 0; i < wt_list_len (campaign->forces); i++) {
    WtForce *force = wt_list_edit (&campaign->forces, i);
    const WtForce *seen = wt_campaign_force (view->campaign, force->id);
    force->notes.secret = wt_id ("Doomed");
    if (seen && seen->known == WT_KNOWN_WHOLLY)
      continue;
    force->experience += 3;
    force->hunger++;
    force->status ^= WT_STATUS_DESPAIR | WT_STATUS_DEFENSIVE;
    if (!seen || seen->known == WT_KNOWN_SIZE) {
      WtFile *file = wt_list_edit (&force->files, 0);
      ((WtUnit *) wt_list_edit (&file->units, 0))->type = wt_id ("wights");
    }
    gboolean traced = FALSE;
    WT_FOREACH (WtLocated, mark, wt_campaign_commander (campaign, view->commander)->located)
      traced |= mark->supply == force->id;
    if (!seen && !traced) {
      force->status |= WT_STATUS_UNSEEN;
      force->province =
          wt_record_id (wt_list_get (campaign->provinces, i % campaign->provinces->len));
    }
  }
}

/* Only where the viewer has no eyes now, and never for their own side, which they would learn. */
static void
conquer_afar (WtCampaign *campaign, const WtView *view)
{
  WT_FOREACH (WtProvince, known, view->campaign->provinces) {
    if (!known->unwatched && known->age == 0)
      continue;
    WtProvince *province = wt_list_edit_id (&campaign->provinces, known->id);
    WtId owner = province->owner;
    province->walls++;
    WT_FOREACH (WtFaction, faction, campaign->factions)
      if (faction->id != view->faction && faction->id != owner)
        province->owner = faction->id;
  }
}

static void
tell_others (WtCampaign *campaign, const WtView *view)
{
  WtStory *story = wt_record_new (&wt_story_type);

  story->id = wt_id ("a-plot");
  story->chapter = campaign->chapter - 1;
  story->text = wt_id ("They suspect nothing.");
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    if (commander->id != view->commander)
      wt_ids_add (&story->commanders, commander->id);
  wt_list_put (&campaign->stories, story);
}

void
wt_test_change_secrets (WtCampaign *campaign, const WtView *view)
{
  campaign->seed++;
  campaign->notes.secret = wt_id ("A trap");
  change_hidden_forces (campaign, view);
  conquer_afar (campaign, view);
  tell_others (campaign, view);
  for (guint i = wt_list_len (campaign->orders); i-- > 0;)
    if (wt_record_id (wt_list_get (campaign->orders, i)) != view->commander)
      wt_list_remove (&campaign->orders, i);
  for (guint i = 0; i < wt_list_len (campaign->factions); i++)
    wt_faction_add_stock (wt_list_edit (&campaign->factions, i), wt_id ("coin"), 7);
  for (guint i = 0; i < wt_list_len (campaign->commanders); i++) {
    WtCommander *commander = wt_list_edit (&campaign->commanders, i);
    commander->vanity += commander->id != view->commander;
    commander->notes.secret = wt_id ("A traitor");
  }
  for (guint i = 0; i < wt_list_len (campaign->provinces); i++) {
    WtProvince *province = wt_list_edit (&campaign->provinces, i);
    ((WtInterest *) wt_list_add_new (&province->interests, &wt_interest_type))->name =
        wt_id ("A new secret");
    province->notes.secret = wt_id ("Cursed");
    wt_record_take (&province->charnel, wt_record_new (&wt_charnel_type));
  }
}
