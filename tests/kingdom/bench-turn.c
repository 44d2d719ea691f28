/* Times a kingdom's map and turn: making the country, aiming a Deploy, playing it, and the redraw.
 */
#include "wt-bench.h"
#include "wt-command.h"
#include "wt-deed.h"
#include "wt-generate.h"
#include "wt-sheet.h"
#include "wt-views.h"

typedef struct {
  WtRecipe recipe;
  WtCampaign *campaign;
  WtDeed *near, *far;
  WtScene *scene;
} Bench;

static void
generate (gconstpointer bench)
{
  wt_record_unref (wt_generate (&((const Bench *) bench)->recipe, NULL));
}

static void
aim (gconstpointer data)
{
  const Bench *bench = data;
  g_auto (WtProspect) prospect = { 0 };
  wt_deed_weigh (bench->campaign, bench->far, &prospect, NULL);
}

static void
deploy (gconstpointer data)
{
  const Bench *bench = data;
  WtCampaign *next = wt_campaign_apply (
      bench->campaign, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = bench->near }, NULL);
  g_assert (next);
  wt_record_unref (next);
}

static WtScene *
scene_new (const Bench *bench)
{
  g_autoptr (WtView) view = wt_campaign_view (bench->campaign, NULL, NULL);
  return wt_scene_new (view, NULL, wt_palette_get (FALSE),
                       bench->scene ? bench->scene->atlas : NULL);
}

static void
survey (gconstpointer bench)
{
  wt_scene_unref (scene_new (bench));
}

static void
lay_out (gconstpointer bench)
{
  wt_sheet_free (wt_sheet_new (((const Bench *) bench)->scene, 0.6));
}

/* The far deed is to the last dry hex, which on a large map is out of all reach: the worst case. */
static void
prepare (Bench *bench)
{
  WtCampaign *campaign = bench->campaign = wt_generate (&bench->recipe, NULL);
  WtRealms *realms = wt_record_edit (&campaign->realms);
  const WtArmy *army = wt_list_get (realms->armies, 0);

  ((WtKingdom *) wt_list_edit_id (&realms->kingdoms, army->faction))->step = WT_TURN_ARMIES;
  bench->near = wt_deed_new (WT_DEED_DEPLOY, army->id);
  bench->far = wt_deed_new (WT_DEED_DEPLOY, army->id);
  WT_FOREACH (WtProvince, hex, campaign->provinces) {
    if (hex->terrain == WT_TERRAIN_WATER)
      continue;
    bench->far->hex = hex->id;
    if (wt_ids_contain (hex->borders, army->hex))
      bench->near->hex = hex->id;
  }
  bench->scene = scene_new (bench);
}

int
main (void)
{
  static const int sizes[][2] = { { 240, 9 }, { 1000, 200 }, { 10000, 2000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    Bench bench = { .recipe = wt_recipe_usual_kingdom (1) };
    bench.recipe.dials[WT_DIAL_PROVINCES] = sizes[i][0];
    bench.recipe.dials[WT_DIAL_FORCES] = sizes[i][1];
    prepare (&bench);
    g_print ("%5d hexes, %4d armies: generate %.1f ms, aim far %.2f, deploy %.2f, scene %.2f, "
             "layout %.2f\n",
             sizes[i][0], sizes[i][1], wt_bench_ms (generate, &bench), wt_bench_ms (aim, &bench),
             wt_bench_ms (deploy, &bench), wt_bench_ms (survey, &bench),
             wt_bench_ms (lay_out, &bench));
    wt_scene_unref (bench.scene);
    wt_record_unref (bench.near);
    wt_record_unref (bench.far);
    wt_record_unref (bench.campaign);
  }
  return 0;
}
