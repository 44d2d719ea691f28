/* Nothing on a report's pages overlaps, is lost or leaves the margins. */
#include "wt-compositor.h"
#include "wt-test-handout.h"

#define SLACK 0.6 /* points; letter spacing hangs over a line's end */

static void
check_inks (const WtGalley *galley, const WtStrip *strip, double width)
{
  for (guint i = strip->first; i < strip->first + strip->len; i++) {
    const WtInk *ink = &g_array_index (galley->inks, WtInk, i);
    if (ink->kind != WT_INK_LETTERS)
      continue;
    g_assert_cmpfloat (ink->box.x0, >=, -SLACK);
    g_assert_cmpfloat (ink->box.x1, <=, width + SLACK);
    g_assert_cmpfloat (ink->box.y1, <=, strip->height);
    for (guint j = strip->first; j < i; j++) {
      const WtInk *other = &g_array_index (galley->inks, WtInk, j);
      if (other->kind == WT_INK_LETTERS && fabs (other->box.y0 - ink->box.y0) < 4)
        g_assert_cmpfloat (MIN (other->box.x1, ink->box.x1), <=,
                           MAX (other->box.x0, ink->box.x0) + SLACK);
    }
  }
}

static WtBox
box_of (const WtGalley *galley, const WtMeasure *measure, const WtPlacement *placement)
{
  const WtStrip *strip = wt_galley_strip (galley, placement->strip);
  double width =
      strip->flags & WT_STRIP_WIDE ? wt_measure_width (measure) : wt_measure_column (measure);
  WtPoint at = placement->at;
  return (WtBox){ at.x, at.y, at.x + width, at.y + strip->height };
}

static void
check_placements (const WtGalley *galley, const WtMeasure *measure)
{
  g_autoptr (GArray) array = wt_galley_page (galley, measure);
  const WtPlacement *placements = (const WtPlacement *) array->data;
  guint next = 0;

  for (guint i = 0; i < array->len; i++) {
    const WtStrip *strip = wt_galley_strip (galley, placements[i].strip);
    WtBox box = box_of (galley, measure, &placements[i]);
    next += placements[i].strip == next;
    check_inks (galley, strip, box.x1 - box.x0);
    box = wt_box_grow (box, -0.01);
    g_assert_true (wt_box_holds (measure->box, (WtPoint){ box.x0, box.y0 }));
    g_assert_true (wt_box_holds (measure->box, (WtPoint){ box.x1, box.y1 }));
    for (guint j = i; j-- > 0 && placements[j].page == placements[i].page;)
      g_assert_false (wt_box_meets (box, box_of (galley, measure, &placements[j])));
  }
  g_assert_cmpuint (next, ==, galley->strips->len);
}

static void
check_layout (const WtCampaign *campaign, const char *viewer)
{
  static const WtMeasure measures[] = { { { 38, 52, 557, 806 }, 2, 18, 0 },
                                        { { 38, 52, 804, 559 }, 3, 18, 350 } };
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  g_autoptr (WtReport) report = wt_report_new (view);

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++) {
    WtGalley *galley = wt_galley_new ();
    const WtCompositor compositor = wt_compositor_new (galley, report, &measures[i], FALSE);
    wt_compose_report (&compositor, measures[i].taken == 0);
    check_placements (galley, &measures[i]);
    wt_galley_free (galley);
  }
}

static void
test_layout (void)
{
  g_autoptr (WtCampaign) sample = wt_test_sample_after ();

  check_layout (sample, "crown");
  check_layout (sample, NULL);
  for (guint seed = 1; seed <= 4; seed++) {
    g_autoptr (WtCampaign) crowd = wt_test_crowd_after (seed, 2);
    check_layout (crowd, "side0");
  }
}

static void
test_names (void)
{
  g_autofree char *endless = g_strnfill (600, 'W');
  g_autoptr (WtCampaign) awkward = wt_test_all_named (WT_TEST_AWKWARD_NAME);
  g_autoptr (WtCampaign) wordy = wt_test_all_named (endless);

  check_layout (awkward, "a");
  check_layout (wordy, "a");
}

static void
test_closing_up (void)
{
  /* Ten strips need 190 points with their gaps, and 154 closed up. */
  static const struct {
    double height, last_y;
    guint last_page;
  } cases[] = { { 200, 180, 0 }, { 170, 144, 0 }, { 140, 40, 1 } };
  WtGalley *galley = wt_galley_new ();

  for (int i = 0; i < 10; i++)
    wt_galley_begin (galley, 10, 10, WT_STRIP_WIDE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) placed =
        wt_galley_page (galley, &(WtMeasure){ { 0, 0, 100, cases[i].height }, 1, 0, 0 });
    const WtPlacement *last = &g_array_index (placed, WtPlacement, placed->len - 1);
    g_assert_cmpuint (last->page, ==, cases[i].last_page);
    g_assert_cmpfloat_with_epsilon (last->at.y, cases[i].last_y, 0.01);
  }
  wt_galley_free (galley);
}

/* Wherever the page ends, a heading goes with what it heads. */
static void
test_headings (void)
{
  const WtMeasure measure = { { 0, 0, 210, 100 }, 2, 10, 0 };

  for (guint n_lines = 1; n_lines < 25; n_lines++) {
    WtGalley *galley = wt_galley_new ();
    for (guint i = 0; i < n_lines; i++)
      wt_galley_begin (galley, 0, 10, 0);
    wt_galley_begin (galley, 5, 10, WT_STRIP_WIDE | WT_STRIP_KEEP);
    wt_galley_begin (galley, 5, 10, WT_STRIP_KEEP);
    wt_galley_begin (galley, 0, 10, 0);
    g_autoptr (GArray) placements = wt_galley_page (galley, &measure);
    const WtPlacement *last = &g_array_index (placements, WtPlacement, n_lines);
    g_assert_cmpuint (last[0].page, ==, last[2].page);
    g_assert_cmpfloat (last[1].at.x, ==, last[2].at.x);
    wt_galley_free (galley);
  }
}

/* Wherever the page ends, a battle's picture and working can be sent as one sheet. */
static void
test_whole_battles (void)
{
  g_autoptr (WtCampaign) sample = wt_test_sample_after ();
  g_autoptr (WtView) view = wt_theater_view (sample, "maud", NULL);
  g_autoptr (WtReport) report = wt_report_new (view);
  WtMeasure measure = { { 38, 52, 557, 806 }, 2, 18, 0 };
  WtGalley *galley = wt_galley_new ();
  const WtCompositor compositor = wt_compositor_new (galley, report, &measure, FALSE);
  guint rows = 0;

  wt_compose_report (&compositor, TRUE);
  for (int taken = 0; taken < 750; taken += 25) {
    measure.taken = taken;
    g_autoptr (GArray) placements = wt_galley_page (galley, &measure);
    guint picture_page = G_MAXUINT;
    for (guint i = 0; i < placements->len; i++) {
      const WtPlacement *placement = &g_array_index (placements, WtPlacement, i);
      const WtStrip *strip = wt_galley_strip (galley, placement->strip);
      if (strip->len > 0 && g_array_index (galley->inks, WtInk, strip->first).kind == WT_INK_BATTLE)
        picture_page = placement->page;
      if (strip->reprise) {
        g_assert_cmpuint (placement->page, ==, picture_page);
        rows++;
      }
    }
  }
  g_assert_cmpuint (rows, >, 0);
  wt_galley_free (galley);
}

/* Returns: (transfer full): @page at a pixel to the point. */
static cairo_surface_t *
photograph (const WtHandout *handout, guint page)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 595, 842);
  cairo_t *cr = cairo_create (image);

  wt_set_colour (cr, 0xffffff, 1);
  cairo_paint (cr);
  wt_handout_draw_page (handout, cr, page);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
test_grey_duplex_and_gm (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_all_named ("Ash");

  for (int gm = 0; gm < 2; gm++) {
    g_autoptr (WtView) view = wt_theater_view (campaign, gm ? NULL : "a", NULL);
    g_autoptr (WtHandout) handout =
        wt_handout_new (view, &(WtHandoutOptions){ .grey = TRUE, .duplex = TRUE });
    g_assert_cmpuint (wt_handout_n_pages (handout) % 2, ==, 0);
    for (guint page = 0; page < wt_handout_n_pages (handout); page++) {
      cairo_surface_t *image = photograph (handout, page);
      const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);
      guint coloured = 0;
      for (int i = 0; i < 595 * 842; i++)
        coloured += (pixels[i] & 0xffff) != ((pixels[i] >> 8) & 0xffff);
      g_assert_cmpuint (coloured, ==, 0);
      g_assert_cmpint ((pixels[400 * 595 + 19] & 0xff) != 0xff, ==, gm);
      cairo_surface_destroy (image);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pages/layout", test_layout);
  g_test_add_func ("/pages/names", test_names);
  g_test_add_func ("/pages/closing-up", test_closing_up);
  g_test_add_func ("/pages/headings", test_headings);
  g_test_add_func ("/pages/whole-battles", test_whole_battles);
  g_test_add_func ("/pages/grey-duplex-and-gm", test_grey_duplex_and_gm);
  return g_test_run ();
}
