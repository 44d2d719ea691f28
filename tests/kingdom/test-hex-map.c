/* Maps of hexes: generated, laid over a picture, and drawn. */
#include "wt-campaign-file.h"
#include "wt-generate.h"
#include "wt-map.h"
#include "wt-picture-hexes.h"
#include "wt-realms.h"
#include "wt-training.h"
#include "wt-views.h"
#include "wt-ways.h"

#include <string.h>

static WtScene *
scene_of (const WtCampaign *campaign)
{
  g_autoptr (WtView) view = wt_campaign_view (campaign, NULL, NULL);
  return wt_scene_new (view, NULL, wt_palette_get (FALSE), NULL);
}

static WtCampaign *
generate (guint64 seed, int hexes, int sea)
{
  WtRecipe recipe = wt_recipe_usual_kingdom (seed);
  g_autoptr (GError) error = NULL;

  recipe.dials[WT_DIAL_PROVINCES] = hexes;
  recipe.dials[WT_DIAL_SEA] = sea;
  recipe.level = 1 + (int) (seed % WT_MAX_LEVEL);
  WtCampaign *campaign = wt_generate (&recipe, &error);
  g_assert_no_error (error);
  return campaign;
}

/* Two hexes border each other just where they share a side. */
static void
check_tiling (const WtCampaign *campaign)
{
  g_autoptr (WtScene) scene = scene_of (campaign);
  WtPoint ends[2];

  g_assert_true (scene->atlas->framed);
  for (int a = 0; a < (int) scene->atlas->len; a++) {
    const WtProvince *hex = wt_list_get (campaign->provinces, a);
    for (int b = 0; b < (int) scene->atlas->len; b++)
      g_assert_cmpint (wt_hexes_side (scene->atlas, a, b, ends), ==,
                       wt_ids_contain (hex->borders, scene->atlas->regions[b].id));
  }
}

static void
check_hex (const WtCampaign *campaign, const WtHex *hex)
{
  const WtList *hexes = campaign->realms->hexes;
  const WtProvince *province = wt_campaign_province (campaign, hex->id);

  g_assert_cmpint (province->terrain, !=, WT_TERRAIN_WATER);
  g_assert_true (!hex->settlement || (province->name && province->owner));
  for (WtWay way = 0; way < WT_N_WAYS; way++)
    WT_FOREACH_ID (other, hex->ways[way]) {
      g_assert_true (wt_ids_contain (province->borders, other));
      g_assert_cmpint (wt_campaign_province (campaign, other)->terrain, !=, WT_TERRAIN_WATER);
      g_assert_cmpint (wt_hexes_joined (hexes, WT_WAY_BRIDGE, hex->id, other), ==,
                       wt_hexes_joined (hexes, WT_WAY_ROAD, hex->id, other) &&
                           wt_hexes_joined (hexes, WT_WAY_RIVER, hex->id, other));
    }
}

static void
test_generated (void)
{
  guint ways[WT_N_WAYS] = { 0 };

  for (guint64 seed = 0; seed < 30; seed++) {
    int hexes = seed % 3 ? 240 : 20 + (int) seed;
    g_autoptr (WtCampaign) campaign = generate (seed, hexes, (int) (seed % 5) * 20);
    g_autoptr (WtCampaign) again = generate (seed, hexes, (int) (seed % 5) * 20);
    g_assert_true (wt_record_equal (campaign, again));
    g_assert_cmpfloat_with_epsilon (campaign->provinces->len, hexes, hexes * 0.25);
    g_assert_cmpuint (wt_list_len (campaign->realms->armies), ==, 9);
    check_tiling (campaign);
    WT_FOREACH (WtHex, hex, campaign->realms->hexes) {
      check_hex (campaign, hex);
      for (WtWay way = 0; way < WT_N_WAYS; way++)
        ways[way] += wt_ids_len (hex->ways[way]);
    }
    WT_FOREACH (WtArmy, army, campaign->realms->armies) {
      g_autoptr (GPtrArray) faults = wt_army_irregularities (campaign, army);
      g_assert_cmpuint (faults->len, ==, 0);
      g_assert_true (wt_campaign_province (campaign, army->hex)->owner == army->faction);
    }
  }
  for (WtWay way = 0; way < WT_N_WAYS; way++)
    g_assert_cmpuint (ways[way], >, 10);
}

static void
test_on_picture (void)
{
  g_autoptr (WtPicture) picture = wt_record_new (&wt_picture_type);
  g_autoptr (GError) error = NULL;

  picture->width = 2000;
  picture->height = 1200;
  ((WtPicturePiece *) wt_list_add_new (&picture->pieces, &wt_picture_piece_type))->base64 =
      wt_id ("AAAA");
  for (int i = 0; i < 8; i++) {
    int shift = i / 2;
    WtHexFit fit = { 10, { shift * 13.0, shift * 5.0 }, i % 2 };
    g_autoptr (WtCampaign) campaign = wt_campaign_on_hexes (picture, fit, 3, 1, &error);
    g_assert_no_error (error);
    check_tiling (campaign);

    /* Columns are a tenth of the picture apart, whichever way the hexes point. */
    WtBox first = wt_campaign_province (campaign, "C3")->shape->bounds;
    WtBox later = wt_campaign_province (campaign, "G3")->shape->bounds;
    g_assert_cmpfloat_with_epsilon (later.x0 - first.x0, 800, 0.2);
    g_assert_cmpint (first.x1 - first.x0 > first.y1 - first.y0, ==, fit.flat);
    if (!fit.flat)
      g_assert_cmpfloat_with_epsilon (first.x0, 400 + 2 * fit.offset.x, 0.2);
  }
  g_assert_null (wt_campaign_on_hexes (picture, (WtHexFit){ .across = NAN }, 3, 1, NULL));
  g_assert_null (wt_campaign_on_hexes (picture, (WtHexFit){ .across = 1e6 }, 3, 1, NULL));
  g_assert_null (wt_campaign_on_hexes (picture, (WtHexFit){ .across = 10 }, 99, 1, NULL));
}

/* Each army has a token in its own hex, or is counted by one; and no marks overlap. */
static void
test_layout (void)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL), NULL);
  g_autoptr (WtScene) scene = scene_of (campaign);

  for (int step = 0; step < 8; step++) {
    g_autoptr (WtSheet) sheet = wt_sheet_new (scene, 0.42 * pow (1.4, step));
    const WtMark *marks = (const WtMark *) sheet->marks->data;
    int armies = 0;
    for (guint i = 0; i < sheet->marks->len; i++) {
      for (guint j = 0; j < i; j++)
        g_assert_false (wt_box_meets (marks[i].box, marks[j].box));
      if (marks[i].kind != WT_MARK_TOKEN)
        continue;
      int under = wt_atlas_find (
          scene->atlas, wt_point_scale (wt_token_centre (&marks[i]), 1 / sheet->scale), WT_NOWHERE);
      g_assert_true (scene->atlas->regions[under].id == marks[i].province);
      armies += marks[i].token.arms.stacked ? marks[i].token.arms.size : 1;
    }
    g_assert_cmpint (armies, ==, campaign->realms->armies->len);
  }
}

static GBytes *
draw (const WtCampaign *campaign, const WtViewport *viewport, guint64 *digest)
{
  g_autoptr (WtScene) scene = scene_of (campaign);
  g_autoptr (WtSheet) sheet = wt_sheet_new (scene, viewport->scale);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 128, 128);
  cairo_t *cr = cairo_create (surface);

  wt_map_draw (cr, sheet, viewport);
  cairo_destroy (cr);
  *digest = wt_map_digest (sheet, viewport);
  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (surface), (gsize) 128 * 128 * 4);
  cairo_surface_destroy (surface);
  return pixels;
}

/* The window keeps a tile whose digest is unchanged, so an edit that shows must change it. */
static void
test_digest (void)
{
  g_autoptr (WtCampaign) campaign = generate (4, 40, 20);
  g_autoptr (GRand) lots = g_rand_new_with_seed (1);
  int changed = 0;

  for (int edit = 0; edit < 9; edit++) {
    g_autoptr (WtCampaign) next = wt_record_copy (campaign);
    WtRealms *realms = wt_record_edit (&next->realms);
    const WtProvince *hex =
        wt_list_get (next->provinces, g_rand_int_range (lots, 0, (int) next->provinces->len));
    wt_hexes_join (&realms->hexes, edit % WT_N_WAYS, hex->id, hex->borders->ids[0], TRUE);
    for (int tile = 0; tile < 9; tile++) {
      WtViewport viewport = { 0.6, tile % 3 * 128, floor (tile / 3.0) * 128, 128, 128 };
      guint64 digests[2];
      g_autoptr (GBytes) before = draw (campaign, &viewport, &digests[0]);
      g_autoptr (GBytes) after = draw (next, &viewport, &digests[1]);
      g_assert_true (g_bytes_equal (before, after) || digests[0] != digests[1]);
      changed += !g_bytes_equal (before, after);
    }
  }
  g_assert_cmpint (changed, >=, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hex-map/generated", test_generated);
  g_test_add_func ("/hex-map/on-picture", test_on_picture);
  g_test_add_func ("/hex-map/layout", test_layout);
  g_test_add_func ("/hex-map/digest", test_digest);
  return g_test_run ();
}
