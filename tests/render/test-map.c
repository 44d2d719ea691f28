#include "wt-campaign-file.h"
#include "wt-map.h"
#include "wt-test-campaign.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#include <stdlib.h>

#define TILE 256

static const double grains[] = { 9, 24, 50, 90, 150, 330 };

static WtScene *
scene_of (const WtCampaign *campaign, const WtScene *earlier)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, NULL, NULL);
  g_autoptr (WtList) plan = wt_theater_plan (campaign);
  return wt_scene_new (view, plan, wt_palette_get (FALSE), earlier ? earlier->atlas : NULL);
}

static WtSheet *
sheet_at_grain (const WtScene *scene, double grain)
{
  return wt_sheet_new (scene, grain / scene->atlas->grain);
}

static WtCampaign *
parse (const char *body)
{
  g_autofree char *xml =
      g_strdup_printf ("<campaign format='1' system='theater' seed='1'>%s</campaign>", body);

  return wt_test_parse (xml);
}

static cairo_surface_t *
draw (const WtSheet *sheet, WtViewport viewport)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport.width, (int) viewport.height);
  cairo_t *cr = cairo_create (surface);
  wt_map_draw (cr, sheet, &viewport);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* Returns: how many bytes of @tile differ by more than @slack from @whole at @x, @y. */
static int
count_differences (cairo_surface_t *tile, cairo_surface_t *whole, gsize x, gsize y, int slack)
{
  int count = 0;
  for (gsize row = 0; row < TILE; row++) {
    const guchar *a =
        cairo_image_surface_get_data (tile) + row * cairo_image_surface_get_stride (tile);
    const guchar *b = cairo_image_surface_get_data (whole) +
                      (y + row) * cairo_image_surface_get_stride (whole) + 4 * x;
    for (int i = 0; i < 4 * TILE; i++)
      count += abs (a[i] - b[i]) > slack;
  }
  return count;
}

static void
test_no_overlap (void)
{
  for (guint64 seed = 1; seed <= 3; seed++) {
    g_autoptr (WtCampaign) campaign = wt_test_world_new (120 / seed, 40 * seed, seed);
    g_autoptr (WtScene) scene = scene_of (campaign, NULL);

    for (guint g = 0; g < G_N_ELEMENTS (grains); g++) {
      g_autoptr (WtSheet) sheet = sheet_at_grain (scene, grains[g]);
      const WtMark *marks = (const WtMark *) sheet->marks->data;
      g_assert_cmpuint (sheet->marks->len, >, 5);
      for (guint i = 0; i < sheet->marks->len; i++)
        for (guint j = 0; j < i; j++)
          g_assert_false (wt_box_meets (marks[i].box, marks[j].box));
    }
  }
}

static void
test_names_keep_in_frame (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (120, 20, 1);
  g_autoptr (WtScene) scene = scene_of (campaign, NULL);

  g_assert_true (scene->atlas->framed);
  for (guint g = 0; g < G_N_ELEMENTS (grains); g++) {
    g_autoptr (WtSheet) sheet = sheet_at_grain (scene, grains[g]);
    WtBox frame = wt_box_scale (scene->atlas->bounds, sheet->scale);
    for (guint i = 0; i < sheet->marks->len; i++) {
      const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
      g_assert_true (mark->kind != WT_MARK_TEXT || wt_box_encloses (frame, mark->box));
    }
  }
}

static void
test_numbers_on_a_picture (void)
{
  static const char xml[] =
      "<campaign format='1'><map><province id='province-7' name='Province 7' borders='province-8'/>"
      "<province id='province-8' name='Ford'/></map>"
      "<picture format='png' width='9' height='9'><piece base64='AAAA'/></picture></campaign>";
  g_autoptr (WtCampaign) campaign = wt_campaign_parse (xml, sizeof xml - 1, "picture", NULL);
  g_autoptr (WtScene) scene = scene_of (campaign, NULL);
  g_autoptr (WtSheet) sheet = sheet_at_grain (scene, 200);

  g_assert_cmpstr (g_array_index (sheet->marks, WtMark, 0).text.text, ==, "7");
  g_assert_cmpstr (g_array_index (sheet->marks, WtMark, 1).text.text, ==, "Ford");
}

static void
test_picking (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (150, 60, 4);
  g_autoptr (WtScene) scene = scene_of (campaign, NULL);
  g_autoptr (WtSheet) sheet = sheet_at_grain (scene, 300);
  WtViewport viewport = { sheet->scale, 713, -129, 800, 600 };

  WT_FOREACH (WtForce, force, campaign->forces) {
    const WtMark *token = wt_sheet_token (sheet, force->id);
    g_assert_nonnull (token);
    WtPick pick = wt_sheet_pick (sheet, wt_token_centre (token));
    g_assert_true (pick.force == force->id && pick.province == force->province);
  }
  for (guint i = 0; i < scene->atlas->len; i++) {
    WtPoint shown =
        wt_viewport_from_map (&viewport, wt_region_heart (&scene->atlas->regions[i])->at);
    WtPoint back = wt_point_scale (wt_viewport_to_map (&viewport, shown), sheet->scale);
    g_assert_cmpstr (wt_sheet_pick (sheet, back).province, ==, scene->atlas->regions[i].id);
  }
  g_assert_null (wt_sheet_pick (sheet, (WtPoint){ -1e6, 0 }).province);
}

static WtViewport
middle_of (const WtSheet *sheet, double side)
{
  WtPoint centre = wt_point_scale (wt_box_centre (sheet->scene->atlas->bounds), sheet->scale);
  return (WtViewport){ sheet->scale, round (centre.x - side / 2), round (centre.y - side / 2), side,
                       side };
}

static WtViewport
tile_of (WtViewport whole, int column, int row)
{
  return (WtViewport){ whole.scale, whole.x + column * TILE, whole.y + row * TILE, TILE, TILE };
}

/* Cairo smooths an edge a little differently where it has clipped it, so the test is of what an eye
 * would see: a stray pixel passes, and a missing or shifted letter, tree or line does not. */
static void
test_seams (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (200, 70, 5);
  g_autoptr (WtScene) scene = scene_of (campaign, NULL);

  for (guint g = 1; g < G_N_ELEMENTS (grains); g += 2) {
    g_autoptr (WtSheet) sheet = sheet_at_grain (scene, grains[g]);
    WtViewport viewport = middle_of (sheet, 2 * TILE);
    cairo_surface_t *whole = draw (sheet, viewport);

    for (int i = 0; i < 4; i++) {
      cairo_surface_t *tile = draw (sheet, tile_of (viewport, i % 2, i / 2));
      g_assert_cmpint (
          count_differences (tile, whole, (gsize) (i % 2) * TILE, (gsize) (i / 2) * TILE, 40), <=,
          24);
      cairo_surface_destroy (tile);
    }
    cairo_surface_destroy (whole);
  }
}

static void
test_digest (void)
{
  g_autoptr (WtCampaign) before = wt_test_world_new (200, 70, 6);
  g_autoptr (WtCampaign) after = wt_record_copy (before);
  g_autoptr (WtScene) was = scene_of (before, NULL);
  int middle = wt_atlas_find (was->atlas, wt_box_centre (was->atlas->bounds), WT_NOWHERE);
  WtProvince *province = wt_list_edit (&after->provinces, middle);
  int changed = 0;

  province->name = wt_id ("Elsewhere");
  province->walls++;
  g_autoptr (WtScene) is = scene_of (after, was);
  g_autoptr (WtSheet) a = sheet_at_grain (was, 100);
  g_autoptr (WtSheet) b = sheet_at_grain (is, 100);
  g_assert_true (is->atlas == was->atlas);

  for (int i = 0; i < 16; i++) {
    WtViewport viewport = tile_of (middle_of (a, 4 * TILE), i % 4, i / 4);
    if (wt_map_digest (a, &viewport) != wt_map_digest (b, &viewport)) {
      changed++;
      continue;
    }
    cairo_surface_t *x = draw (a, viewport);
    cairo_surface_t *y = draw (b, viewport);
    g_assert_cmpint (count_differences (x, y, 0, 0, 0), ==, 0);
    cairo_surface_destroy (x);
    cairo_surface_destroy (y);
  }
  g_assert_cmpint (changed, >=, 1);
  g_assert_cmpint (changed, <=, 4);
}

static double
inked_width (const char *name)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  double extents[4];

  wt_text_draw (cr, (WtText){ name, -1, WT_FACE_ROMAN, 20 }, 500, 50, 0, NULL);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (surface, extents, extents + 1, extents + 2, extents + 3);
  cairo_surface_destroy (surface);
  return extents[2];
}

static void
test_markup_stays_text (void)
{
  const char *name = "<b>&amp;\"Æ%s</b>";
  g_assert_cmpfloat (inked_width (name), >, 2 * inked_width ("&\"Æ%s"));
  g_assert_cmpfloat (inked_width (name), <=,
                     wt_text_width ((WtText){ name, -1, WT_FACE_ROMAN, 20 }) + 2);
}

static guint
count_strokes (const WtSheet *sheet, WtStrokeKind kind)
{
  guint count = 0;
  for (guint i = 0; i < sheet->strokes->len; i++)
    count += g_array_index (sheet->strokes, WtStroke, i).kind == kind;
  return count;
}

/* a and b all but touch; c is an island that a ferry joins to b. */
static void
test_links (void)
{
  g_autoptr (WtCampaign) campaign =
      parse ("<map><province id='a' borders='b' shape='POLYGON((0 0,10 0,10 10,0 10))'/>"
             "<province id='b' borders='c' shape='POLYGON((10.1 1,10.1 9,20 9,20 1))'/>"
             "<province id='c' shape='POLYGON((30 0,40 0,40 10,30 10))'/></map>");
  g_autoptr (WtScene) scene = scene_of (campaign, NULL);
  g_autoptr (WtSheet) sheet = sheet_at_grain (scene, 100);

  g_assert_true (wt_atlas_faces (scene->atlas, 0, 1) && wt_atlas_faces (scene->atlas, 1, 0));
  g_assert_false (wt_atlas_faces (scene->atlas, 1, 2));
  g_assert_cmpuint (count_strokes (sheet, WT_STROKE_LINK), ==, 1);
}

static void
test_odd_maps (void)
{
  static const char *const maps[] = {
    "",
    "<map><province id='a' borders='b'/><province id='b' name=' '/></map>",
    "<map><province id='a' shape='POLYGON((0 0,1 1,2 2))'/></map>",
    "<map><province id='a' shape='POLYGON((5 5,5 5,5 5,5 5))'/></map>",
  };
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++) {
    g_autoptr (WtCampaign) campaign = parse (maps[i]);
    g_autoptr (WtScene) scene = scene_of (campaign, NULL);
    WtViewport viewport = wt_viewport_fit (scene->atlas->bounds, 400, 300, 10);
    g_autoptr (WtSheet) sheet = wt_sheet_new (scene, viewport.scale);
    g_assert_true (isfinite (viewport.scale));
    cairo_surface_destroy (draw (sheet, viewport));
  }
}

static void
test_liveries (void)
{
  g_autoptr (WtCampaign) campaign =
      parse ("<faction id='a'/><faction id='b' colour='#b0302c' emblem='crown'/><faction id='c'/>");
  g_autofree WtLivery *liveries = wt_liveries_new (campaign);

  g_assert_cmphex (liveries[1].colour, ==, 0xb0302c);
  g_assert_cmpint (liveries[1].emblem, ==, WT_EMBLEM_CROWN);
  for (int i = 0; i < 3; i++) {
    g_assert_cmphex (liveries[i].colour, !=, liveries[(i + 1) % 3].colour);
    g_assert_cmpint (liveries[i].emblem, !=, liveries[(i + 1) % 3].emblem);
    g_assert_cmpint (liveries[i].hatch, !=, liveries[(i + 1) % 3].hatch);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/no-overlap", test_no_overlap);
  g_test_add_func ("/map/names-keep-in-frame", test_names_keep_in_frame);
  g_test_add_func ("/map/numbers-on-a-picture", test_numbers_on_a_picture);
  g_test_add_func ("/map/picking", test_picking);
  g_test_add_func ("/map/digest", test_digest);
  g_test_add_func ("/map/small/markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/map/small/links", test_links);
  g_test_add_func ("/map/small/odd-maps", test_odd_maps);
  g_test_add_func ("/map/small/liveries", test_liveries);
  g_test_add_func ("/map/seams", test_seams);
  return g_test_run ();
}
