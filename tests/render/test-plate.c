/* The map on paper. */
#include "wt-campaign-file.h"
#include "wt-pages.h"
#include "wt-painting.h"
#include "wt-picture-file.h"
#include "wt-plate-private.h"
#include "wt-test-crowd.h"
#include "wt-test-folder.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#include <string.h>

#define WIDTH 523
#define HEIGHT 770

static WtCampaign *
sample_after (int chapters)
{
  WtCampaign *campaign = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL), NULL);

  for (int i = 0; i < chapters; i++) {
    g_autoptr (WtCampaign) before = campaign;
    campaign = wt_test_resolve (before);
  }
  return campaign;
}

static const WtMark *
mark_at (const WtSheet *sheet, guint index)
{
  return &g_array_index (sheet->marks, WtMark, index);
}

static void
check_room (const WtView *view, double width, double height)
{
  g_autoptr (WtPlate) plate = wt_plate_new (view, (WtPlateStyle){ 0 }, width, height);
  const WtSheet *sheet = plate->sheet;
  WtBox page = { -1, -1, width / plate->unit + 1, height / plate->unit + 1 };
  guint ghosts = 0;

  g_assert_true (wt_box_encloses (page, wt_box_grow (plate->map, WT_FRAME_WIDTH)));
  g_assert_true (wt_box_encloses (page, plate->legend));
  g_assert_false (wt_box_meets (plate->map, plate->legend));
  g_assert_false (wt_box_meets (plate->map, plate->heading));
  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = mark_at (sheet, i);
    g_assert_true (wt_box_encloses (wt_viewport_box (&plate->viewport), mark->box));
    g_assert_false (wt_box_meets (mark->box, plate->compass));
    for (guint k = 0; k < i; k++)
      g_assert_false (wt_box_meets (mark->box, mark_at (sheet, k)->box));
    ghosts += mark->kind == WT_MARK_TOKEN && mark->token.arms.age > 0;
  }
  WT_FOREACH (WtForce, force, view->campaign->forces)
    g_assert_nonnull (wt_sheet_token (sheet, force->id));
  g_assert_cmpuint (ghosts, ==, wt_list_len (view->sightings));
}

static void
check_viewer (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  check_room (view, WIDTH, HEIGHT);
  check_room (view, HEIGHT, WIDTH);
  check_room (view, 200, 200);
}

static void
test_room (void)
{
  g_autoptr (WtCampaign) sample = sample_after (1);
  g_autoptr (WtCampaign) empty = wt_campaign_new (wt_built_in_rules ());

  check_viewer (empty, NULL);
  check_viewer (sample, NULL);
  WT_FOREACH (WtCommander, commander, sample->commanders)
    check_viewer (sample, commander->id);
}

static void
test_crowd (void)
{
  g_autoptr (WtCampaign) world = wt_test_world_new (150, 400, 4);

  check_viewer (world, NULL);
  check_viewer (world, ((const WtFaction *) wt_list_get (world->factions, 0))->id);
  for (guint i = 0; i < 200; i++)
    ((WtForce *) wt_list_edit (&world->forces, i))->province =
        ((const WtProvince *) wt_list_get (world->provinces, 0))->id;
  check_viewer (world, NULL);
}

typedef struct {
  const WtView *view;
  WtPlateStyle style;
} Subject;

static void
draw_subject (cairo_t *cr, guint page, gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (WtPlate) plate = wt_plate_new (subject->view, subject->style, WIDTH, HEIGHT);

  wt_plate_draw (cr, plate);
}

static GBytes *
file_of (Subject subject, gboolean svg)
{
  WtPages pages = { .width = WIDTH, .height = HEIGHT, .len = 1, draw_subject, &subject };
  return svg ? wt_page_to_svg (&pages, 0, NULL) : wt_pages_to_pdf (&pages, NULL, NULL);
}

static gboolean
holds (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i + strlen (text) <= size; i++)
    if (data[i] == *text && memcmp (data + i, text, strlen (text)) == 0)
      return TRUE;
  return FALSE;
}

static void
test_bytes (void)
{
  g_autoptr (WtCampaign) sample = sample_after (1);
  g_autoptr (WtView) view = wt_theater_view (sample, "maud", NULL);

  for (int way = 0; way < 4; way++) {
    gboolean svg = way & 1;
    Subject subject = { view, { .grey = way >> 1 } };
    g_autoptr (GBytes) first = file_of (subject, svg);
    g_autoptr (GBytes) second = file_of (subject, svg);
    subject.style.draft = TRUE;
    g_autoptr (GBytes) draft = file_of (subject, svg);
    g_assert_true (g_bytes_equal (first, second));
    g_assert_false (g_bytes_equal (first, draft));
    g_assert_false (holds (first, svg ? "<image" : "/Subtype /Image"));
  }
}

static guint
count_coloured (Subject subject)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  guint count = 0;

  draw_subject (cr, 0, &subject);
  g_assert_false (wt_is_monochrome (cr));
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += (pixels[i] & 0xffffff) != (pixels[i] & 0xff) * 0x010101;
  cairo_surface_destroy (surface);
  return count;
}

static void
test_grey (void)
{
  g_autoptr (WtCampaign) sample = sample_after (1);
  g_autoptr (WtView) view = wt_theater_view (sample, NULL, NULL);

  g_assert_cmpuint (count_coloured ((Subject){ view, { .grey = TRUE } }), ==, 0);
  g_assert_cmpuint (count_coloured ((Subject){ view, { .grey = FALSE } }), >, WIDTH * HEIGHT / 4);
}

static guint64
digest_of (const WtView *view)
{
  g_autoptr (WtScene) scene = wt_scene_new (view, NULL, wt_palette_get (FALSE), NULL);
  WtViewport viewport = wt_viewport_fit (scene->atlas->bounds, 1200, 900, 0);
  g_autoptr (WtSheet) sheet = wt_sheet_new (scene, viewport.scale);
  return wt_map_digest (sheet, &viewport);
}

static gboolean
lists (const WtPlate *plate, const char *label)
{
  for (guint i = 0; i < plate->keys->len; i++)
    if (g_str_equal (g_array_index (plate->keys, WtKey, i).label, label))
      return TRUE;
  return FALSE;
}

static gboolean
shows_age (const WtSheet *sheet, const WtProvince *province)
{
  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = mark_at (sheet, i);
    if (mark->province == province->id && mark->kind == WT_MARK_ICON &&
        mark->icon.which == WT_ICON_AGE)
      return mark->icon.count == province->age;
  }
  return FALSE;
}

static void
test_memory (void)
{
  g_autoptr (WtCampaign) sample = sample_after (1);
  g_autoptr (WtView) view = wt_theater_view (sample, "maud", NULL);
  g_autoptr (WtView) truth = wt_theater_view (sample, NULL, NULL);
  g_autoptr (WtPlate) plate = wt_plate_new (view, (WtPlateStyle){ 0 }, WIDTH, HEIGHT);
  g_autoptr (WtPlate) whole = wt_plate_new (truth, (WtPlateStyle){ 0 }, WIDTH, HEIGHT);

  WT_FOREACH (WtProvince, province, view->campaign->provinces)
    g_assert_cmpint (shows_age (plate->sheet, province), ==, province->owner && province->age > 0);
  g_assert_true (lists (plate, "Out of sight: as last known"));
  g_assert_false (lists (whole, "Out of sight: as last known"));
  g_assert_true (lists (plate, "Last seen here, chapters ago"));
  g_assert_false (lists (whole, "Last seen here, chapters ago"));

  g_autoptr (WtView) older = wt_record_copy (view);
  ((WtSighting *) wt_list_edit (&older->sightings, 0))->age++;
  g_assert_cmpuint (digest_of (view), !=, digest_of (older));

  g_autoptr (WtView) dimmer = wt_record_copy (view);
  g_autoptr (WtCampaign) shared = dimmer->campaign;
  dimmer->campaign = wt_record_copy (shared);
  ((WtProvince *) wt_list_edit_id (&dimmer->campaign->provinces, "kingsmead"))->unwatched = TRUE;
  g_assert_cmpuint (digest_of (view), !=, digest_of (dimmer));
}

static void
draw_sheet (cairo_t *cr, guint page, gconstpointer poster)
{
  wt_poster_draw_page (cr, poster, page);
}

static void
test_sheets (void)
{
  g_autoptr (WtCampaign) world = wt_test_world_new (60, 49, 2);
  g_autoptr (WtView) view = wt_theater_view (world, NULL, NULL);
  g_autoptr (WtPoster) poster = wt_poster_new (view, (WtPlateStyle){ 0 }, 842, 595, 3);
  WtPages pages = { .width = 842, .height = 595, .len = 9, draw_sheet, poster };
  gsize all = 0;
  gsize largest = 0;

  /* A4 holds six by eight counters. */
  g_assert_cmpuint (wt_counters_n_pages (view, 595, 842), ==, 2);
  g_assert_cmpuint (wt_poster_n_pages (poster), ==, 9);
  for (guint page = 0; page < pages.len; page++) {
    g_autoptr (GBytes) svg = wt_page_to_svg (&pages, page, NULL);
    g_assert_false (holds (svg, "<image"));
    all += g_bytes_get_size (svg);
    largest = MAX (largest, g_bytes_get_size (svg));
  }
  /* Sheets that each held the whole map would all be of a size. */
  g_assert_cmpuint (all, <, largest * 8);
}

static guint
count_sheets (const WtView *view, double width, double height, guint across)
{
  g_autoptr (WtPoster) poster = wt_poster_new (view, (WtPlateStyle){ 0 }, width, height, across);
  return wt_poster_n_pages (poster);
}

/* The sample's map is wide, and would leave the lowest row of upright sheets all but blank. */
static void
test_no_blank_row (void)
{
  g_autoptr (WtCampaign) sample = sample_after (0);
  g_autoptr (WtView) view = wt_theater_view (sample, NULL, NULL);

  g_assert_cmpuint (count_sheets (view, 595, 842, 1), ==, 1);
  g_assert_cmpuint (count_sheets (view, 595, 842, 2), ==, 2);
  g_assert_cmpuint (count_sheets (view, 595, 842, 4), ==, 8);
  g_assert_cmpuint (count_sheets (view, 842, 595, 2), ==, 4);
}

static void
test_grey_picture (void)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 64);
  const char *path = wt_test_file ("red.png");

  gdk_pixbuf_fill (pixels, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save (pixels, path, "png", NULL, NULL));
  g_autoptr (WtPicture) picture = wt_picture_load (path, NULL, NULL);
  g_autoptr (WtPainting) painting = wt_painting_get (picture);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8);
  const guint32 *corner = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);

  wt_set_monochrome (cr, TRUE);
  wt_painting_draw (painting, cr, (WtBox){ 0, 0, 8, 8 }, &(WtViewport){ 1, 0, 0, 8, 8 });
  cairo_surface_flush (surface);
  g_assert_cmphex (*corner & 0xffffff, ==, (guint64) (*corner & 0xff) * 0x010101);
  g_assert_cmpuint (*corner & 0xff, >, 100);
  g_assert_cmpuint (*corner & 0xff, <, 160);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plate/room", test_room);
  g_test_add_func ("/plate/crowd", test_crowd);
  g_test_add_func ("/plate/bytes", test_bytes);
  g_test_add_func ("/plate/grey", test_grey);
  g_test_add_func ("/plate/memory", test_memory);
  g_test_add_func ("/plate/sheets", test_sheets);
  g_test_add_func ("/plate/no-blank-row", test_no_blank_row);
  g_test_add_func ("/plate/grey-picture", test_grey_picture);
  return g_test_run ();
}
