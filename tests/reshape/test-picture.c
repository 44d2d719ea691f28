/* A picture under the map: its file, its drawing, and provinces from clicks on it. */
#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-map.h"
#include "wt-picture-file.h"
#include "wt-test-folder.h"
#include "wt-test-map.h"
#include "wt-test-picture.h"
#include "wt-test-world.h"
#include "wt-theater.h"
#include "wt-watershed.h"

static WtMapEdit *
grow (const WtCampaign *campaign, const WtSeed *clicks, guint len)
{
  g_autoptr (GdkPixbuf) pixels = wt_picture_decode (campaign->picture, NULL);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (WtSeed));

  return wt_map_grow (campaign, pixels, g_array_append_vals (seeds, clicks, len), NULL);
}

/* The picture is 2000 by 1500 on the map, and no border is half way between two clicks. */
static void
test_follows_the_picture (void)
{
  const WtSeed land[] = { { .at = { 400, 300 } },
                          { .at = { 1700, 300 } },
                          { .at = { 1000, 1100 }, .blank = TRUE } };
  const WtSeed sea[] = { { .at = { 1000, 1400 }, .terrain = WT_TERRAIN_WATER } };
  g_autoptr (WtCampaign) campaign = wt_campaign_begin (wt_test_picture (), NULL);

  wt_test_apply (&campaign, grow (campaign, land, G_N_ELEMENTS (land)));
  g_assert_cmpuint (wt_list_len (campaign->provinces), ==, 2);
  g_assert_cmpfloat_with_epsilon (wt_test_area (campaign->provinces->items[0]), 500 * 1000, 15000);
  g_assert_cmpfloat_with_epsilon (wt_test_area (campaign->provinces->items[1]), 1500 * 1000, 25000);

  WtId water = wt_test_apply (&campaign, grow (campaign, sea, 1));
  g_assert_cmpuint (wt_ids_len (wt_campaign_province (campaign, water)->borders), ==, 2);
  g_assert_cmpfloat_with_epsilon (wt_test_check_map (campaign), 2000 * 1500, 100);
  g_assert_null (grow (campaign, sea, 1));
  wt_test_round_trip (campaign);
}

/* On a blank picture, four marks that are not quite square leave two of them a sliver in common. */
static void
test_corner_is_no_border (void)
{
  g_autoptr (GdkPixbuf) blank = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 800, 600);
  g_autoptr (WtCampaign) bare = wt_campaign_begin (wt_test_picture (), NULL);

  gdk_pixbuf_fill (blank, 0xffffffff);
  for (int shift = -12; shift <= 12; shift += 4) {
    const WtSeed marks[] = { { .at = { 600 + shift, 350 + shift } },
                             { .at = { 1400, 350 } },
                             { .at = { 600, 1150 } },
                             { .at = { 1400, 1150 } } };
    g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (WtSeed));
    g_autoptr (WtCampaign) campaign = wt_record_ref (bare);

    g_array_append_vals (seeds, marks, G_N_ELEMENTS (marks));
    wt_test_apply (&campaign, wt_map_grow (campaign, blank, seeds, NULL));
    g_assert_cmpuint (wt_list_len (campaign->provinces), ==, 4);
    WT_FOREACH (WtProvince, province, campaign->provinces)
      g_assert_cmpuint (wt_ids_len (province->borders), ==, 2);
    g_assert_cmpfloat_with_epsilon (wt_test_check_map (campaign), 2000 * 1500, 100);
  }
}

static void
apply (WtCampaign **campaign, WtCommand command)
{
  g_autoptr (GError) error = NULL;
  wt_record_take (campaign, wt_campaign_apply (*campaign, &command, &error));
  g_assert_no_error (error);
}

static void
test_saved_once (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (20, 6, 1);
  g_autoptr (WtPicture) picture = wt_picture_load (wt_test_picture (), NULL, NULL);

  apply (&campaign, (WtCommand){ .kind = WT_COMMAND_RESOLVE });
  apply (&campaign, (WtCommand){ .kind = WT_COMMAND_PUT, .record = picture });
  apply (&campaign, (WtCommand){ .kind = WT_COMMAND_RESOLVE });
  apply (&campaign, (WtCommand){ .kind = WT_COMMAND_RESOLVE });

  g_autoptr (GBytes) saved = wt_campaign_to_bytes (campaign);
  g_autofree char *xml = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
  g_assert_true (strstr (xml, "<picture") == g_strrstr (xml, "<picture"));
  g_autoptr (WtCampaign) loaded = wt_campaign_parse (xml, strlen (xml), "saved", NULL);
  g_autoptr (GBytes) again = wt_campaign_to_bytes (loaded);
  g_assert_true (g_bytes_equal (saved, again));
  g_assert_true (wt_list_equal (campaign->provinces, loaded->provinces));
  apply (&loaded, (WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = 1 });
  g_assert_true (wt_record_equal (loaded->picture, picture));

  g_autoptr (WtView) view =
      wt_theater_view (campaign, wt_record_id (campaign->commanders->items[0]), NULL);
  g_assert_true (view->campaign->picture == picture);
}

static void
assert_refused (const char *bytes, gsize len, WtErrorCode code, const char *words)
{
  const char *path = wt_test_file ("bad");
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, bytes, (gssize) len, NULL);
  g_assert_null (wt_picture_load (path, NULL, &error));
  g_assert_error (error, WT_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, path) && strstr (error->message, words));
}

static void
test_refusals (void)
{
  /* A bitmap's header, for 10,000 pixels each way, and then almost none of them. */
  static const char vast[200] =
      "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\x27\0\0\x10\x27\0\0\1\0\x18";
  /* One of 10 pixels each way, which should be 374 bytes long. */
  static const char cut[200] =
      "BM\x76\1\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x0a\0\0\0\x0a\0\0\0\1\0\x18";
  g_autofree char *png = NULL;
  gsize len = 0;

  g_file_get_contents (wt_test_picture (), &png, &len, NULL);
  assert_refused (png, len / 2, WT_ERROR_INVALID, "damaged");
  assert_refused (cut, sizeof cut, WT_ERROR_INVALID, "ends too soon");
  assert_refused ("a shopping list", 15, WT_ERROR_INVALID, "not a PNG");
  assert_refused (vast, sizeof vast, WT_ERROR_LIMIT, "10000 by 10000");
}

static void
test_drawn (void)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_begin (wt_test_picture (), NULL);
  g_autoptr (WtView) view = wt_theater_view (campaign, NULL, NULL);
  g_autoptr (WtScene) scene = wt_scene_new (view, NULL, wt_palette_get (FALSE), NULL);
  g_autoptr (WtSheet) sheet = wt_sheet_new (scene, 0.05);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 40, 40);
  cairo_t *cr = cairo_create (surface);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  /* The shore is at row 50 of the sheet, which is row 20 of this viewport. */
  wt_map_draw (cr, sheet, &(WtViewport){ sheet->scale, 50, 30, 40, 40 });
  cairo_surface_flush (surface);
  g_assert_cmpfloat_with_epsilon (pixels[18 * 40 + 20] >> 16 & 0xff, 230, 8);
  g_assert_cmpfloat_with_epsilon (pixels[22 * 40 + 20] >> 16 & 0xff, 110, 8);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/follows-the-picture", test_follows_the_picture);
  g_test_add_func ("/picture/corner-is-no-border", test_corner_is_no_border);
  g_test_add_func ("/picture/saved-once", test_saved_once);
  g_test_add_func ("/picture/refusals", test_refusals);
  g_test_add_func ("/picture/drawn", test_drawn);
  return g_test_run ();
}
