#include "wt-handout.h"

#include "wt-compositor.h"
#include "wt-grid-dispatch.h"
#include "wt-grid-plate.h"
#include "wt-plate.h"

#include <glib/gi18n-lib.h>

#define MARGIN 33.0
#define LEAST_UNDER_PLATE 130.0 /* the room in which the report may begin on the map's page */
#define TOP_MARGIN 52.0
#define FOOT_MARGIN 36.0
#define HEAD_Y 31.0
#define GUTTER 18.0
#define MOST_OF_A_SCENE                                                                            \
  0.62 /* of a page, so that a turn's account can share it with its picture                        \
        */
#define BEST_COLUMN 260.0
/* The GM's copy has a barred border, between these distances from the paper's edge. */
#define BORDER_OUTSIDE 14.0
#define BORDER_INSIDE 25.0

struct WtHandout {
  WtHandoutOptions options;
  double width, height;
  WtPlate *plate;          /* (nullable) */
  WtGridPlate *grid_plate; /* (nullable): a dispatch's, in place of that */
  WtBox plate_box;
  WtGalley *galley;
  GArray *placements; /* WtPlacement */
  guint n_pages;      /* without any blank one */
  guint first_head;   /* the strip that heads the second page; the others' follow */
  guint warning;      /* 1 + the strip that every page bears, or 0 */
  gboolean barred;
};

void
wt_handout_page_size (const WtHandoutOptions *options, double *width, double *height)
{
  static const double sizes[WT_N_PAPERS][2] = {
    [WT_PAPER_A4] = { 595.276, 841.89 },
    [WT_PAPER_LETTER] = { 612, 792 },
    [WT_PAPER_A3] = { 841.89, 1190.551 },
  };
  *width = sizes[options->paper][!!options->landscape];
  *height = sizes[options->paper][!options->landscape];
}

/* Each says whose page it is, so that a stray one finds its way back. */
static void
add_running_heads (WtHandout *handout, const WtCompositor *compositor, gboolean under_plate)
{
  const WtReport *report = compositor->report;
  const WtType type = { WT_CUT_ITALIC, 8.6, compositor->inks->faint };
  const WtType caps = { WT_CUT_SMALL_CAPS, 8.6, compositor->inks->faint };
  double third = compositor->width / 3;

  handout->first_head = handout->galley->strips->len;
  for (guint page = 1; page < handout->n_pages; page++) {
    g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page + 1, handout->n_pages);
    wt_galley_begin (handout->galley, 0, 0, 0);
    wt_galley_write (handout->galley, (WtCopy){ type, number, 2 * third, third, .align = 1 }, 0, 1);
    if (page == 1 && !under_plate)
      continue;
    wt_galley_write (handout->galley, (WtCopy){ caps, report->reader, .width = third }, 0, 1);
    wt_galley_write (handout->galley, (WtCopy){ type, report->date, third, third, .align = 0.5 }, 0,
                     1);
    wt_galley_fill (handout->galley, (WtBox){ 0, 12, compositor->width, 12.3 },
                    compositor->inks->rule);
  }
}

static WtColour
alarm_colour (const WtHandout *handout)
{
  return handout->options.grey ? 0x000000 : WT_COLOUR_BLOOD;
}

static void
add_warning (WtHandout *handout, const WtReport *report)
{
  const char *draft = handout->options.draft ? _ ("DRAFT: not for issue") : NULL;
  g_autofree char *text = draft && report->warning ? g_strjoin (" · ", report->warning, draft, NULL)
                                                   : g_strdup (draft ? draft : report->warning);
  if (!text)
    return;
  WtCopy copy = { { WT_CUT_SMALL_CAPS, 10, 0xffffff }, text, .width = handout->width, 0.5 };
  double height = BORDER_INSIDE - BORDER_OUTSIDE;
  WtPoint middle = { handout->width / 2, height / 2 };

  handout->barred = report->warning != NULL;
  handout->warning = 1 + wt_galley_begin (handout->galley, 0, height, 0);
  wt_galley_fill (handout->galley,
                  wt_box_around (middle, wt_type_measure (copy.type, text) + 36, height + 2),
                  alarm_colour (handout));
  wt_galley_write (handout->galley, copy, -0.4, 1);
}

/* Returns: where the plate ends, down the page; 0 where there is none. */
static double
add_plate (WtHandout *handout, const WtView *view)
{
  const WtHandoutOptions *options = &handout->options;
  const WtGridDispatch *dispatch = wt_view_as_dispatch (view);
  WtBox *box = &handout->plate_box;

  *box = (WtBox){ MARGIN, MARGIN, handout->width - MARGIN, handout->height - MARGIN };
  if (!dispatch) {
    handout->plate =
        wt_plate_new (view, (WtPlateStyle){ .grey = options->grey, .draft = options->draft },
                      box->x1 - box->x0, box->y1 - box->y0);
    return MARGIN + wt_plate_height (handout->plate);
  }
  if (!wt_grid_dispatch_has_picture (dispatch))
    return 0;
  handout->grid_plate =
      wt_grid_plate_new (view->campaign->field, view->campaign->name,
                         (WtGridPlateStyle){ options->grey, { .events = dispatch->events } });
  WtPages own = wt_grid_plate_pages (handout->grid_plate);
  if (options->picture) {
    *box = (WtBox){ 0, 0, handout->width = own.width, handout->height = own.height };
    return box->y1;
  }
  if (dispatch->scene && !options->landscape)
    box->y1 *= MOST_OF_A_SCENE;
  return MIN (box->y1, MARGIN + own.height * (box->x1 - box->x0) / own.width);
}

WtHandout *
wt_handout_new (const WtView *view, const WtHandoutOptions *options)
{
  WtHandout *handout = g_atomic_rc_box_new0 (WtHandout);

  handout->options = *options;
  wt_handout_page_size (options, &handout->width, &handout->height);
  handout->galley = wt_galley_new ();

  double plate_end = add_plate (handout, view);
  if (options->picture && handout->grid_plate) {
    handout->placements = g_array_new (FALSE, FALSE, sizeof (WtPlacement));
    handout->n_pages = 1;
    return handout;
  }
  g_autoptr (WtReport) report = wt_report_new (view);
  gboolean under_plate = handout->height - FOOT_MARGIN - plate_end >= LEAST_UNDER_PLATE;
  const WtMeasure measure = {
    { MARGIN, TOP_MARGIN, handout->width - MARGIN, handout->height - FOOT_MARGIN },
    (int) round ((handout->width - 2 * MARGIN) / BEST_COLUMN),
    GUTTER,
    MAX ((under_plate ? plate_end : handout->height) - TOP_MARGIN, 0),
  };
  const WtCompositor compositor =
      wt_compositor_new (handout->galley, report, &measure, options->grey);
  wt_compose_report (&compositor, !under_plate || plate_end == 0);
  handout->placements = wt_galley_page (handout->galley, &measure);
  guint n_placed = handout->placements->len;
  handout->n_pages =
      1 + (n_placed ? g_array_index (handout->placements, WtPlacement, n_placed - 1).page : 0);
  add_running_heads (handout, &compositor, under_plate);
  add_warning (handout, report);
  return handout;
}

static void
clear (gpointer data)
{
  WtHandout *handout = data;
  g_clear_pointer (&handout->plate, wt_plate_free);
  g_clear_pointer (&handout->grid_plate, wt_grid_plate_free);
  wt_galley_free (handout->galley);
  g_array_unref (handout->placements);
}

void
wt_handout_unref (WtHandout *handout)
{
  if (handout)
    g_atomic_rc_box_release_full (handout, clear);
}

void
wt_handout_size (const WtHandout *handout, double *width, double *height)
{
  *width = handout->width;
  *height = handout->height;
}

guint
wt_handout_n_pages (const WtHandout *handout)
{
  guint count = handout->n_pages;
  return count + (handout->options.duplex ? count % 2 : 0);
}

static void
draw_warning (const WtHandout *handout, cairo_t *cr)
{
  double middle = (BORDER_OUTSIDE + BORDER_INSIDE) / 2;

  if (handout->barred) {
    cairo_save (cr);
    wt_set_colour (cr, alarm_colour (handout), 1);
    cairo_rectangle (cr, middle, middle, handout->width - 2 * middle, handout->height - 2 * middle);
    cairo_set_line_width (cr, 0.6);
    cairo_stroke_preserve (cr);
    cairo_set_line_width (cr, 6);
    cairo_set_dash (cr, (const double[]){ 9, 9 }, 2, 0);
    cairo_stroke (cr);
    cairo_restore (cr);
  }
  wt_galley_draw (handout->galley, cr, handout->warning - 1, (WtPoint){ 0, BORDER_OUTSIDE });
  wt_galley_draw (handout->galley, cr, handout->warning - 1,
                  (WtPoint){ 0, handout->height - BORDER_INSIDE });
}

void
wt_handout_draw_page (const WtHandout *handout, cairo_t *cr, guint page)
{
  gboolean was_monochrome = wt_set_monochrome (cr, handout->options.grey);

  cairo_save (cr);
  if (handout->warning)
    draw_warning (handout, cr);
  if (page == 0 && handout->grid_plate) {
    wt_grid_plate_paint (cr, handout->grid_plate, handout->plate_box);
  } else if (page == 0 && handout->plate) {
    cairo_save (cr);
    cairo_translate (cr, MARGIN, MARGIN);
    wt_plate_draw (cr, handout->plate);
    cairo_restore (cr);
  } else if (page > 0 && page < handout->n_pages) {
    wt_galley_draw (handout->galley, cr, handout->first_head + page - 1,
                    (WtPoint){ MARGIN, HEAD_Y });
  }
  for (guint i = 0; i < handout->placements->len; i++) {
    const WtPlacement *placement = &g_array_index (handout->placements, WtPlacement, i);
    if (placement->page == page)
      wt_galley_draw (handout->galley, cr, placement->strip, placement->at);
  }
  cairo_restore (cr);
  wt_set_monochrome (cr, was_monochrome);
}
