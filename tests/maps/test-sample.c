/* The sample war's first chapter shows what it is meant to, however the dice fall. */
#include "wt-campaign-file.h"
#include "wt-test-campaign.h"
#include "wt-theater.h"

static char *
sample_path (void)
{
  return g_test_build_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL);
}

static WtCampaign *
load_sample (void)
{
  g_autofree char *path = sample_path ();
  return wt_test_load (path);
}

static void
check_first_chapter (const WtCampaign *campaign)
{
  g_autoptr (WtChapter) chapter = wt_theater_resolve (campaign, NULL);
  int supported = 0;
  int ambushes = 0;
  int sieges = 0;
  int cuts = 0;

  WT_FOREACH (WtEvent, event, chapter->events) {
    const WtBattle *battle = event->battle;
    g_assert_cmpint (event->kind, !=, WT_EVENT_ORDER_REFUSED);
    cuts += event->kind == WT_EVENT_LINE_CUT;
    if (battle) {
      supported += battle->supporters && !battle->ambush && battle->walls_before == 0;
      ambushes += battle->ambush;
      sieges += battle->walls_before > 0;
    }
  }
  g_assert_cmpint (supported, ==, 1);
  g_assert_cmpint (ambushes, ==, 1);
  g_assert_cmpint (sieges, ==, 1);
  g_assert_cmpint (cuts, ==, 1);
}

static void
test_first_chapter (void)
{
  g_autoptr (WtCampaign) campaign = load_sample ();
  check_first_chapter (campaign);
  for (campaign->seed = 0; campaign->seed < 200; campaign->seed++)
    check_first_chapter (campaign);
}

static void
test_every_culture (void)
{
  g_autoptr (WtCampaign) campaign = load_sample ();
  guint cultures = 1U << WT_CULTURE_NONE;
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    cultures |= 1U << commander->culture;
  g_assert_cmphex (cultures, ==, (1U << WT_N_CULTURES) - 1);
}

static void
test_saved_form (void)
{
  g_autoptr (WtCampaign) campaign = load_sample ();
  g_autoptr (GBytes) saved = wt_campaign_to_bytes (campaign);
  g_autofree char *path = sample_path ();
  g_autofree char *text = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  g_assert_cmpmem (text, length, g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sample/first-chapter", test_first_chapter);
  g_test_add_func ("/sample/every-culture", test_every_culture);
  g_test_add_func ("/sample/saved-form", test_saved_form);
  return g_test_run ();
}
