/* What is secret is worked out here from the campaign. If it were read from the view, a view that
 * showed too much would excuse itself. */
#include "wt-test-secrets.h"

#include "wt-report-files.h"

static gboolean
is_near_viewer (const WtCampaign *campaign, const WtCommander *viewer, WtId province)
{
  WT_FOREACH (WtForce, force, campaign->forces)
    if (force->commander == viewer->id &&
        (force->province == province ||
         wt_ids_contain (wt_campaign_province (campaign, force->province)->borders, province)))
      return TRUE;
  return FALSE;
}

static void
change_enemy (const WtCampaign *campaign, const WtCommander *viewer, WtForce *force, WtId elsewhere)
{
  gboolean in_sight =
      is_near_viewer (campaign, viewer, force->province) && !(force->status & WT_STATUS_UNSEEN);
  gboolean located = FALSE;
  gboolean marked = FALSE;

  WT_FOREACH (WtLocated, mark, viewer->located) {
    located |= mark->force == force->id && mark->province == force->province;
    marked |= mark->force == force->id || mark->supply == force->id;
  }
  force->experience += 3;
  force->hunger++;
  force->status ^= WT_STATUS_DESPAIR | WT_STATUS_DEFENSIVE;
  if (!located) {
    WtFile *file = wt_list_edit (&force->files, 0);
    ((WtUnit *) wt_list_edit (&file->units, 0))->type = wt_id ("wights");
  }
  if (!in_sight && !marked) {
    force->status |= WT_STATUS_UNSEEN;
    force->province = elsewhere;
  }
}

static void
change_forces (WtCampaign *campaign, const WtCommander *viewer)
{
  for (guint i = 0; i < wt_list_len (campaign->forces); i++) {
    WtForce *force = wt_list_edit (&campaign->forces, i);
    force->notes.secret = wt_id ("Doomed");
    if (force->commander != viewer->id)
      change_enemy (campaign, viewer, force,
                    wt_record_id (wt_list_get (campaign->provinces, i % campaign->provinces->len)));
  }
}

/* Only where the viewer has no eyes now, and never for their own side, which they would learn. */
static void
conquer_afar (WtCampaign *campaign, const WtCommander *viewer)
{
  for (guint i = 0; i < wt_list_len (campaign->provinces); i++) {
    WtProvince *province = wt_list_edit (&campaign->provinces, i);
    WtId owner = province->owner;
    if (owner == viewer->faction || is_near_viewer (campaign, viewer, province->id))
      continue;
    province->walls++;
    WT_FOREACH (WtFaction, faction, campaign->factions)
      if (faction->id != viewer->faction && faction->id != owner)
        province->owner = faction->id;
  }
}

/* A supply line that has been traced leads to its depot. */
static void
move_depots (WtCampaign *campaign, const WtCommander *viewer)
{
  WT_FOREACH (WtLocated, mark, viewer->located)
    if (mark->supply)
      return;
  for (guint i = 0; i < wt_list_len (campaign->factions); i++) {
    WtFaction *faction = wt_list_edit (&campaign->factions, i);
    if (faction->id != viewer->faction)
      faction->depot = faction->depot ? NULL : wt_record_id (wt_list_get (campaign->provinces, 0));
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
  const WtCommander *viewer = wt_campaign_commander (campaign, view->commander);

  campaign->seed++;
  campaign->notes.secret = wt_id ("A trap");
  change_forces (campaign, viewer);
  conquer_afar (campaign, viewer);
  move_depots (campaign, viewer);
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

char *
wt_test_digest (const GPtrArray *files)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < files->len; i++) {
    const WtReportFile *file = files->pdata[i];
    g_checksum_update (sum, (const guchar *) file->path, -1);
    g_checksum_update (sum, g_bytes_get_data (file->bytes, NULL),
                       (gssize) g_bytes_get_size (file->bytes));
  }
  return g_strdup (g_checksum_get_string (sum));
}
