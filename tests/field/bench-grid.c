/* Times a turn of a large field battle: 300 units on 200 by 200 squares, as the lines meet. */
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-grid-plan.h"
#include "wt-test-scene.h"

static void
play (gconstpointer campaign)
{
  wt_record_unref (wt_scene_act (campaign, WT_GRID_PLAY, NULL, NULL));
}

static void
play_and_look (gconstpointer campaign)
{
  g_autoptr (WtCampaign) next = wt_scene_act (campaign, WT_GRID_PLAY, NULL, NULL);

  WT_FOREACH (WtGridCommander, commander, next->field->commanders)
    wt_record_unref (wt_grid_view (next->field, commander->id));
}

static void
remember (gconstpointer campaign)
{
  const WtGridBattle *battle = ((const WtCampaign *) campaign)->field;
  wt_record_unref (wt_grid_view_remembering (battle, battle->turn));
}

static void
advise (gconstpointer campaign)
{
  wt_list_unref (wt_grid_advise (((const WtCampaign *) campaign)->field));
}

static void
select_unit (gconstpointer campaign)
{
  const WtGridBattle *battle = ((const WtCampaign *) campaign)->field;
  wt_grid_options_free (wt_grid_options (
      battle, NULL, ((const WtGridOrder *) wt_list_get (battle->orders, 0))->unit));
}

static void
save (gconstpointer campaign)
{
  g_bytes_unref (wt_campaign_to_bytes (campaign));
}

int
main (void)
{
  g_print ("%-10s %8s %16s %8s %10s %8s %8s\n", "ms", "a turn", "with all sight", "memory",
           "computer", "reach", "saving");
  for (WtTerrain terrain = WT_TERRAIN_PLAINS; terrain < WT_TERRAIN_WATER; terrain++) {
    g_autoptr (WtCampaign) campaign = wt_scene_generated (200, 200, terrain, 10, 15, 1);
    g_autoptr (WtGridWeather) clear = wt_record_new (&wt_grid_weather_type);
    wt_scene_do (&campaign, WT_GRID_EDIT, clear, NULL);
    while (campaign->field->round < 5)
      wt_scene_do (&campaign, WT_GRID_COMPUTER, NULL, NULL);
    wt_scene_do (&campaign, WT_GRID_ADVISE, NULL, NULL);
    g_print ("%-10s %8.2f %16.2f %8.2f %10.2f %8.2f %8.2f\n", wt_terrain_words.words[terrain],
             wt_bench_ms (play, campaign), wt_bench_ms (play_and_look, campaign),
             wt_bench_ms (remember, campaign), wt_bench_ms (advise, campaign),
             wt_bench_ms (select_unit, campaign), wt_bench_ms (save, campaign));
  }
  return 0;
}
