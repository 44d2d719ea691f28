#include "wt-fuzz-checks.h"

#include "wt-grid-plate.h"
#include "wt-handout.h"

#define PAGE_PIXELS 64
#define PAGE_POINTS 800.0

static void
draw (const WtView *view, cairo_t *cr)
{
  if (view->campaign->field) {
    g_autoptr (WtGridPlate) plate =
        wt_grid_plate_new (view->campaign->field, NULL, (WtGridPlateStyle){ 0 });
    wt_grid_plate_paint (cr, plate, (WtBox){ 0, 0, PAGE_POINTS, PAGE_POINTS });
  }
  if (view->campaign->system == WT_SYSTEM_FIELD)
    return;

  g_autoptr (WtHandout) handout = wt_handout_new (view, &(WtHandoutOptions){ 0 });
  for (guint page = 0; page < wt_handout_n_pages (handout); page++)
    wt_handout_draw_page (handout, cr, page);
}

void
wt_fuzz_check_pages (const WtCampaign *campaign)
{
  g_autoptr (WtList) views = wt_fuzz_views (campaign);
  cairo_surface_t *paper =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PAGE_PIXELS, PAGE_PIXELS);
  cairo_t *cr = cairo_create (paper);

  cairo_scale (cr, PAGE_PIXELS / PAGE_POINTS, PAGE_PIXELS / PAGE_POINTS);
  for (guint i = 0; i < MIN (wt_list_len (views), 2); i++)
    draw (views->items[i], cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (paper);
}
