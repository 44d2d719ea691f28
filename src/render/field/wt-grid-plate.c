/* Lengths are in pixels, as on a screen. */
#include "wt-grid-plate.h"

#include "wt-grid-key.h"
#include "wt-grid-text.h"
#include "wt-plate-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MARGIN 22
#define SQUARE 44.0
#define LEAST_SQUARE 19.0
#define LONGEST_SIDE 3600.0 /* beyond which squares shrink, as far as they can be read */
#define MOST_REMEMBERED 64  /* squares a side */
#define LEAST_WIDTH 760
#define HEADING 84
#define POINTS_PER_PIXEL 0.75

struct WtGridPlate {
  WtGridScene *scene;
  const char *title;
  WtGridSpan framed;
  double square;
  GArray *keys;
  double width, height;
  WtBox field, key;
};

/* Returns: all that is @marked or stood on, and a square of the mist round it. @marked: (nullable)
 */
static WtGridSpan
span_of (const WtGridScene *scene, const guint8 *marked)
{
  const WtGridLand *land = &scene->land;
  WtBox known = WT_BOX_EMPTY;

  for (int y = 0; marked && y < land->rows; y++)
    for (int x = 0; x < land->columns; x++)
      if (marked[y * land->columns + x])
        known = wt_box_include (known, (WtPoint){ x, y });
  if (known.x0 > known.x1)
    return (WtGridSpan){ 0, 0, land->columns - 1, land->rows - 1 };
  for (guint i = 0; i < scene->pieces->len; i++) {
    WtSquare at = g_array_index (scene->pieces, WtGridPiece, i).at;
    known = wt_box_include (known, (WtPoint){ wt_square_x (at), wt_square_y (at) });
  }
  return (WtGridSpan){ MAX ((int) known.x0 - 1, 0), MAX ((int) known.y0 - 1, 0),
                       MIN ((int) known.x1 + 1, land->columns - 1),
                       MIN ((int) known.y1 + 1, land->rows - 1) };
}

/* Remembered ground is not worth making the counters of a large field too small to read. */
static WtGridSpan
known_span (const WtGridScene *scene)
{
  const WtGridLand *land = &scene->land;
  WtGridSpan known = span_of (scene, land->seen);

  return land->watched &&
                 MAX (known.right - known.left, known.bottom - known.top) >= MOST_REMEMBERED &&
                 memchr (land->watched, TRUE, (gsize) land->columns * land->rows)
             ? span_of (scene, land->watched)
             : known;
}

WtGridPlate *
wt_grid_plate_new (const WtGridBattle *view, const char *title, WtGridPlateStyle style)
{
  WtGridPlate *plate = g_new0 (WtGridPlate, 1);

  plate->scene = wt_grid_scene_new (view, style.extras, wt_palette_for_print (style.grey));
  plate->title = view->name ? view->name : wt_id (title ? title : _ ("The Field of Battle"));
  plate->framed = known_span (plate->scene);
  plate->keys = wt_grid_keys (plate->scene);

  int columns = plate->framed.right - plate->framed.left + 1;
  int rows = plate->framed.bottom - plate->framed.top + 1;
  plate->square = CLAMP (floor (LONGEST_SIDE / MAX (columns, rows)), LEAST_SQUARE, SQUARE);
  double width = columns * plate->square + 2 * WT_GRID_FRAME;
  double inner = MAX (width, LEAST_WIDTH);
  double left = MARGIN + round ((inner - width) / 2);

  plate->field = (WtBox){ left, MARGIN + HEADING, left + width,
                          MARGIN + HEADING + rows * plate->square + 2 * WT_GRID_FRAME };
  plate->key = (WtBox){ MARGIN, plate->field.y1 + 14, MARGIN + inner, 0 };
  plate->key.y1 = plate->key.y0 + wt_grid_key_height (plate->keys, inner);
  plate->width = inner + 2 * MARGIN;
  plate->height = plate->key.y1 + MARGIN;
  return plate;
}

void
wt_grid_plate_free (WtGridPlate *plate)
{
  wt_grid_scene_unref (plate->scene);
  g_array_unref (plate->keys);
  g_free (plate);
}

static void
draw_viewer (cairo_t *cr, const WtGridScene *scene, WtBox box)
{
  const WtGridCommander *commander = wt_grid_commander (scene->view, scene->view->viewer);
  const WtGridSide *side = wt_grid_side (scene->view, scene->view->viewer);

  if (!scene->view->viewer) {
    box.x1 = MIN (box.x1, box.x0 + 460);
    wt_draw_warning (cr, scene->palette, _ ("GAME MASTER’S COPY: NOT FOR PLAYERS"), box);
    return;
  }
  g_autofree char *text =
      g_strdup_printf (_ ("As known to %s"), commander ? wt_name (commander) : wt_name (side));
  wt_draw_line_in (cr, (WtText){ text, -1, WT_FACE_ITALIC, 20 }, box, WT_FLUSH_LEFT,
                   scene->palette->ink);
}

static void
draw_heading (cairo_t *cr, const WtGridPlate *plate)
{
  const WtGridBattle *view = plate->scene->view;
  const WtPalette *palette = plate->scene->palette;
  const WtGridArmy *army = wt_grid_army_of (view, view->viewer);
  const WtGridSide *side = wt_grid_side (view, army ? army->side : view->viewer);
  g_autofree char *round = g_strdup_printf (_ ("Round %d"), view->round);
  g_autofree char *weather = wt_grid_weather_text (view->weather);
  double left = MARGIN + (side ? 66 : 0);
  double right = plate->width - MARGIN - 76;
  double divide = right - 290;

  if (side)
    wt_draw_shield (cr, wt_grid_livery (view, side), MARGIN + 28, MARGIN + 34, 62);
  wt_draw_line_in (cr, (WtText){ plate->title, -1, WT_FACE_ROMAN, 34 },
                   (WtBox){ left, MARGIN, divide - 10, MARGIN + 40 }, WT_FLUSH_LEFT, palette->ink);
  draw_viewer (cr, plate->scene, (WtBox){ left, MARGIN + 43, divide - 10, MARGIN + 69 });
  wt_draw_line_in (cr,
                   (WtText){ view->round ? round : _ ("Before the Battle"), -1, WT_FACE_ROMAN, 24 },
                   (WtBox){ divide, MARGIN + 8, right, MARGIN + 40 }, WT_FLUSH_RIGHT, palette->ink);
  wt_draw_line_in (cr, (WtText){ weather, -1, WT_FACE_ITALIC, 17 },
                   (WtBox){ divide, MARGIN + 43, right, MARGIN + 69 }, WT_FLUSH_RIGHT,
                   palette->ink);
  wt_grid_draw_weather (cr, view->weather, palette, (WtPoint){ right + 44, MARGIN + 34 }, 76);
}

static void
draw_plate (cairo_t *cr, const WtGridPlate *plate)
{
  WtViewport viewport = { plate->square, plate->framed.left * plate->square - WT_GRID_FRAME,
                          plate->framed.top * plate->square - WT_GRID_FRAME,
                          plate->field.x1 - plate->field.x0, plate->field.y1 - plate->field.y0 };
  gboolean was_monochrome = wt_set_monochrome (cr, plate->scene->palette->grey);

  draw_heading (cr, plate);
  wt_grid_key_draw (cr, plate->scene, plate->keys, plate->key);
  cairo_translate (cr, plate->field.x0, plate->field.y0);
  wt_grid_draw_part (cr, plate->scene, &viewport, plate->framed);
  wt_set_monochrome (cr, was_monochrome);
}

double
wt_grid_plate_paint (cairo_t *cr, const WtGridPlate *plate, WtBox box)
{
  double scale = MIN ((box.x1 - box.x0) / plate->width, (box.y1 - box.y0) / plate->height);

  cairo_save (cr);
  cairo_translate (cr, (box.x0 + box.x1 - plate->width * scale) / 2, box.y0);
  cairo_scale (cr, scale, scale);
  draw_plate (cr, plate);
  cairo_restore (cr);
  return plate->height * scale;
}

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const WtGridPlate *plate = data;
  wt_grid_plate_paint (
      cr, plate, wt_box_scale ((WtBox){ 0, 0, plate->width, plate->height }, POINTS_PER_PIXEL));
}

WtPages
wt_grid_plate_pages (const WtGridPlate *plate)
{
  return (WtPages){ plate->width * POINTS_PER_PIXEL,
                    plate->height * POINTS_PER_PIXEL,
                    1,
                    draw_page,
                    plate,
                    plate->title };
}
