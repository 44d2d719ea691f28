/* Sheets of counters to cut out: one for each force, on a grid that straight cuts divide. */
#include "wt-plate.h"

#include <glib/gi18n-lib.h>

#define MARGIN 40
#define SIDE 85.04 /* 30 mm */
#define CUT_MARK 10

static guint
fit (double side)
{
  return (guint) MAX (1, floor ((side - 2 * MARGIN) / SIDE));
}

guint
wt_counters_n_pages (const WtView *view, double width, double height)
{
  guint on_page = fit (width) * fit (height);
  return MAX (1, (wt_list_len (view->campaign->forces) + on_page - 1) / on_page);
}

void
wt_counters_draw_page (cairo_t *cr, const WtView *view, WtPlateStyle style, double width,
                       double height, guint page)
{
  guint on_page = fit (width) * fit (height);
  for (guint i = 0; i < on_page; i++) {
    const WtForce *force = wt_list_get (view->campaign->forces, page * on_page + i);
    if (!force)
      break;
    WtToken token = wt_token_of (view->campaign, force);
    guint row = i / fit (width);
    wt_draw_token (cr, &token, MARGIN + SIDE * (i % fit (width) + 0.5), MARGIN + SIDE * (row + 0.5),
                   52);
  }
}
