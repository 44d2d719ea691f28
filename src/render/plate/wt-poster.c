/* One plate over many sheets, which overlap so that they can be trimmed and pasted together. */
#include "wt-plate-private.h"

#include <glib/gi18n-lib.h>

#define MARGIN 34
#define OVERLAP 28
#define CUT_MARK 16
/* Type on a wall is read from further off. */
#define GROWTH_PER_SHEET 0.22
/* The map shrinks to spare a row of sheets of which it would fill less than this. */
#define LEAST_LAST_ROW 0.35

struct WtPoster {
  WtPlate *plate;
  double width, height; /* of a sheet */
  double growth;
  guint across, down;
};

/* Returns: how far each sheet's part of the plate is from the last one's. */
static double
stride (double side)
{
  return side - 2 * MARGIN - OVERLAP;
}

/* Returns: the length of the plate that @sheets of this @side hold. */
static double
span (const WtPoster *poster, double side, guint sheets)
{
  return (stride (side) * sheets + OVERLAP) / poster->growth;
}

static void
lay_out (WtPoster *poster, const WtView *view, WtPlateStyle style, guint down)
{
  g_clear_pointer (&poster->plate, wt_plate_free);
  poster->down = down;
  poster->plate = wt_plate_new (view, style, span (poster, poster->width, poster->across),
                                span (poster, poster->height, down));
}

WtPoster *
wt_poster_new (const WtView *view, WtPlateStyle style, double width, double height, guint across)
{
  WtPoster *poster = g_new (WtPoster, 1);
  across = CLAMP (across, 1, WT_POSTER_MOST_ACROSS);

  *poster = (WtPoster){ .width = width,
                        .height = height,
                        .growth = 1 + GROWTH_PER_SHEET * (across - 1),
                        .across = across };
  lay_out (poster, view, style, across);
  double rows = (wt_plate_height (poster->plate) * poster->growth - OVERLAP) / stride (height);
  guint down = (guint) MAX (1, ceil (rows - LEAST_LAST_ROW));
  if (down < across)
    lay_out (poster, view, style, down);
  return poster;
}

void
wt_poster_free (WtPoster *poster)
{
  wt_plate_free (poster->plate);
  g_free (poster);
}

guint
wt_poster_n_pages (const WtPoster *poster)
{
  return poster->across * poster->down;
}

/* Each of these marks a line right across the sheet, in the margins at its two ends. */
static void
mark_upright (cairo_t *cr, const WtPoster *poster, double x)
{
  cairo_move_to (cr, x, MARGIN - 3);
  cairo_rel_line_to (cr, 0, -CUT_MARK);
  cairo_move_to (cr, x, poster->height - MARGIN + 3);
  cairo_rel_line_to (cr, 0, CUT_MARK);
}

static void
mark_level (cairo_t *cr, const WtPoster *poster, double y)
{
  cairo_move_to (cr, MARGIN - 3, y);
  cairo_rel_line_to (cr, -CUT_MARK, 0);
  cairo_move_to (cr, poster->width - MARGIN + 3, y);
  cairo_rel_line_to (cr, CUT_MARK, 0);
}

/* The cut runs down the middle of the overlap, so a crooked one still meets the picture. */
static void
draw_cut_marks (cairo_t *cr, const WtPoster *poster, guint column, guint row)
{
  double inset = MARGIN + OVERLAP / 2.0;

  wt_set_colour (cr, 0, 1);
  cairo_set_line_width (cr, 0.5);
  if (column > 0)
    mark_upright (cr, poster, inset);
  if (row > 0)
    mark_level (cr, poster, inset);
  cairo_stroke (cr);
  cairo_set_dash (cr, (const double[]){ 2, 2 }, 2, 0);
  if (column + 1 < poster->across)
    mark_upright (cr, poster, poster->width - inset);
  if (row + 1 < poster->down)
    mark_level (cr, poster, poster->height - inset);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
wt_poster_draw_page (cairo_t *cr, const WtPoster *poster, guint page)
{
  guint column = page % poster->across;
  guint row = page / poster->across;
  g_autofree char *number =
      g_strdup_printf (_ ("Sheet %u of %u: row %u, column %u. Cut at the solid marks, and paste "
                          "at the dashed ones."),
                       page + 1, wt_poster_n_pages (poster), row + 1, column + 1);
  const WtScene *scene = poster->plate->sheet->scene;
  gboolean was_monochrome = wt_set_monochrome (cr, scene->palette->grey);

  cairo_save (cr);
  cairo_new_path (cr);
  draw_cut_marks (cr, poster, column, row);
  wt_draw_running_head (cr, scene->view, poster->plate->draft,
                        (WtBox){ 2 * MARGIN, MARGIN - 16, poster->width - 2 * MARGIN, MARGIN - 4 });
  wt_text_draw (cr, (WtText){ number, -1, WT_FACE_ROMAN, 8.5 }, poster->width / 2,
                poster->height - MARGIN + 10, 0, NULL);
  cairo_rectangle (cr, MARGIN, MARGIN, poster->width - 2 * MARGIN, poster->height - 2 * MARGIN);
  cairo_clip (cr);
  cairo_translate (cr, MARGIN - column * stride (poster->width),
                   MARGIN - row * stride (poster->height));
  cairo_scale (cr, poster->growth, poster->growth);
  cairo_translate (
      cr, 0, (span (poster, poster->height, poster->down) - wt_plate_height (poster->plate)) / 2);
  wt_plate_draw (cr, poster->plate);
  cairo_restore (cr);
  wt_set_monochrome (cr, was_monochrome);
}
