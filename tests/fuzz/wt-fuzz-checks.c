#include "wt-fuzz-checks.h"

#include "wt-campaign-file.h"
#include "wt-fuzz-play.h"
#include "wt-grid-output.h"
#include "wt-json.h"
#include "wt-kingdom-output.h"
#include "wt-plain-text.h"
#include "wt-report-text.h"
#include "wt-views.h"

#define VIEWERS_OF_A_KIND 2

void
wt_fuzz_check_text (const char *text)
{
  g_assert_true (!text || g_utf8_validate (text, -1, NULL));
}

/* The GM's and one player's, which are made from what the campaign keeps of its past. */
static void
add_oldest_reports (const WtCampaign *campaign, WtList **views)
{
  g_autoptr (WtList) players = wt_campaign_players (campaign);
  int oldest = wt_campaign_first_report (campaign);

  for (guint i = 0;
       oldest < wt_campaign_last_report (campaign) && i <= MIN (wt_list_len (players), 1); i++) {
    g_autoptr (GError) error = NULL;
    WtView *view = wt_campaign_report_view (campaign, oldest,
                                            i ? wt_record_id (players->items[0]) : NULL, &error);
    if (wt_fuzz_accepted (view != NULL, error))
      wt_list_append (views, view);
  }
}

WtList *
wt_fuzz_views (const WtCampaign *campaign)
{
  const WtList *kinds[] = { campaign->commanders, campaign->factions,
                            campaign->field ? campaign->field->commanders : NULL,
                            campaign->field ? campaign->field->sides : NULL };
  WtList *views = NULL;

  wt_list_append (&views, wt_campaign_view (campaign, NULL, NULL));
  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    for (guint i = 0; i < MIN (wt_list_len (kinds[kind]), VIEWERS_OF_A_KIND); i++) {
      g_autoptr (GError) error = NULL;
      WtView *view = wt_campaign_view (campaign, wt_record_id (kinds[kind]->items[i]), &error);
      if (wt_fuzz_accepted (view != NULL, error))
        wt_list_append (&views, view);
    }
  }
  add_oldest_reports (campaign, &views);
  return views;
}

static void
check_json (json_t *json)
{
  g_assert_nonnull (json);
  json_decref (json);
}

static void
show_theater (const WtView *view, GString *text)
{
  wt_view_to_text (view, text);
  check_json (wt_view_to_json (view));
  if (view->report) {
    wt_chapter_to_text (view->report, TRUE, text);
    check_json (wt_chapter_to_json (view->report));
  }
}

static void
show_kingdom (const WtView *view, GString *text)
{
  wt_realms_to_text (view, text);
  wt_log_to_text (view->campaign, 0, TRUE, text);
  check_json (wt_realms_to_json (view));
  check_json (wt_log_to_json (view->campaign, 0));
}

static void
show_field (const WtGridBattle *battle, GString *text)
{
  wt_grid_to_text (battle, text);
  wt_grid_log_to_text (battle, 0, TRUE, text);
  check_json (wt_grid_to_json (battle));
  check_json (wt_grid_log_to_json (battle, 0));
}

void
wt_fuzz_check_views (const WtCampaign *campaign)
{
  g_autoptr (WtList) views = wt_fuzz_views (campaign);
  g_autoptr (GString) text = g_string_new (NULL);

  WT_FOREACH (WtView, view, views) {
    if (view->campaign->system == WT_SYSTEM_THEATER)
      show_theater (view, text);
    if (view->campaign->system == WT_SYSTEM_KINGDOM)
      show_kingdom (view, text);
    if (view->campaign->field)
      show_field (view->campaign->field, text);
    if (view->campaign->system != WT_SYSTEM_FIELD) {
      g_autofree char *report = wt_report_text (view, WT_MARKUP_MARKDOWN);
      g_string_append (text, report);
    }
  }
  wt_fuzz_check_text (text->str);
}

void
wt_fuzz_check_play (const WtCampaign *campaign)
{
  g_autoptr (WtCampaign) next = wt_fuzz_play (campaign);
  g_autoptr (WtCampaign) earlier = wt_fuzz_go_back (campaign);
  const WtCampaign *all[] = { campaign, next, earlier };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++) {
    if (all[i]) {
      wt_test_round_trip (all[i]);
      wt_fuzz_check_views (all[i]);
    }
  }
}

const WtCampaign *
wt_fuzz_setting (const char *name)
{
  static GData *settings;

  if (!g_datalist_get_data (&settings, name)) {
    g_autoptr (GError) error = NULL;
    g_autofree char *path =
        g_build_filename (g_getenv ("G_TEST_SRCDIR"), "tests", "fuzz", "corpus", name, NULL);
    g_datalist_set_data (&settings, name, wt_campaign_load (path, &error));
    g_assert_no_error (error);
  }
  return g_datalist_get_data (&settings, name);
}
