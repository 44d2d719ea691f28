/* A counter is drawn in a square of 100 units, about the origin. */
#include "wt-counter.h"

#include "wt-icons.h"
#include "wt-lettering.h"

#define HALF 39
#define CORNER 9
#define GOLD 0xe3b23c
/* The least squares, in pixels, in which each part can be read. */
#define LEAST_FOR_FIGURE 12
#define LEAST_FOR_PLATE 19
#define LEAST_FOR_MEN 38

static const WtBox body = { -HALF, -HALF, HALF, HALF };

void
wt_draw_figure (cairo_t *cr, WtFigure figure, WtColour ink, WtPoint centre, double size)
{
  static const WtGlyph own[WT_N_FIGURES] = {
    [WT_FIGURE_FORK] = { .lines = "M50 98 50 6 M24 8 24 30 Q24 50 50 50 Q76 50 76 30 L76 8",
                         .pen = 11 },
    [WT_FIGURE_SPEAR] = { .solid = "M100 0 88 36 64 12 Z O36 64 28",
                          .lines = "M80 20 4 96",
                          .pen = 10 },
    [WT_FIGURE_PIKES] = { .solid = "M18 0 31 32 5 32 Z M50 0 63 32 37 32 Z M82 0 95 32 69 32 Z",
                          .lines = "M18 30 18 96 M50 30 50 96 M82 30 82 96",
                          .pen = 10 },
    [WT_FIGURE_BILL] = { .solid = "M42 0 54 20 Q84 8 94 40 Q74 28 66 42 L62 62 36 62 36 44 10 36 "
                                  "36 28 Z",
                         .lines = "M44 50 44 96",
                         .pen = 12 },
    [WT_FIGURE_HANDGUN] = { .solid = "M90 12 100 28 48 60 20 92 0 72 38 44 Z O84 68 7 O66 84 7" },
    [WT_FIGURE_LANCE] = { .solid = "M14 0 54 10 14 24 Z", .lines = "M10 2 10 98", .pen = 8 },
  };
  static const WtArm borrowed[WT_N_FIGURES] = {
    [WT_FIGURE_HELM] = WT_ARM_HEAVY, [WT_FIGURE_BOW] = WT_ARM_BOW,
    [WT_FIGURE_CANNON] = WT_ARM_GUN, [WT_FIGURE_HORSE] = WT_ARM_HORSE,
    [WT_FIGURE_SHIP] = WT_ARM_SHIP,  [WT_FIGURE_SKULL] = WT_ARM_DEAD,
  };
  WtInks inks = { .ink = ink };

  wt_glyph_draw (cr, borrowed[figure] ? wt_arm_glyph (borrowed[figure]) : &own[figure], inks,
                 centre.x, centre.y, size);
  if (figure == WT_FIGURE_LANCE)
    wt_draw_arm (cr, WT_ARM_HORSE, ink, centre.x + size * 0.15, centre.y + size * 0.1, size * 0.84);
}

void
wt_draw_battaile_mark (cairo_t *cr, int battaile, WtColour ink, WtPoint centre, double size)
{
  static const WtGlyph marks[] = {
    { .solid = "O50 50 44" },
    { .solid = "M50 2 102 92 -2 92 Z" },
    { .lines = "M50 10 50 90 M10 50 90 50", .pen = 26 },
    { .solid = "M50 -6 94 50 50 106 6 50 Z" },
    { .lines = "O50 50 38", .pen = 20 },
    { .solid = "M2 8 98 8 98 40 2 40 Z M2 60 98 60 98 92 2 92 Z" },
    { .solid = "M-2 8 102 8 50 98 Z" },
    { .lines = "M14 14 86 86 M86 14 14 86", .pen = 24 },
    { .solid = "M8 8 92 8 92 92 8 92 Z" },
    { .lines = "M10 76 50 24 90 76", .pen = 26 },
  };
  wt_glyph_draw (cr, &marks[battaile % G_N_ELEMENTS (marks)], (WtInks){ .ink = ink }, centre.x,
                 centre.y, size);
}

/* With a light rim, so that it shows on dark ground and against a neighbour. */
static void
draw_rimmed (cairo_t *cr, const WtGlyph *glyph, WtInks inks)
{
  WtGlyph rim = { .lines = glyph->body ? glyph->body : glyph->accent, .pen = glyph->pen + 5 };

  rim.lines = rim.lines ? rim.lines : glyph->lines;
  wt_glyph_draw (cr, &rim, (WtInks){ .ink = WT_COLOUR_IVORY }, 0, 0, 100);
  wt_glyph_draw (cr, glyph, inks, 0, 0, 100);
}

/* What stands before the counter, drawn for one that faces north: square on, or corner first. */
static void
draw_front (cairo_t *cr, const WtCounter *counter, WtInks inks)
{
  static const WtGlyph noses[2] = {
    { .accent = "M25 14 50 -12 75 14 Z", .pen = 4 },
    { .accent = "M22 22 50 -24 78 22 Z", .pen = 4 },
  };
  static const WtGlyph wedges[2] = {
    { .body = "M4 16 50 -24 96 16 Z", .accent = "M28 14 50 -6 72 14 Z", .pen = 4 },
    { .body = "M-2 42 50 -28 102 42 Z", .accent = "M30 20 50 -12 70 20 Z", .pen = 4 },
  };
  static const WtGlyph walls[2] = {
    { .body = "M2 -3 98 -3 98 12 2 12 Z",
      .lines = "M14 -3 14 12 M26 -3 26 12 M74 -3 74 12 M86 -3 86 12",
      .pen = 4 },
    { .body = "M-12 36 50 -26 112 36 98 50 2 50 Z",
      .lines = "M-2 26 12 40 M8 16 22 30 M18 6 32 20 M102 26 88 40 M92 16 78 30 M82 6 68 20",
      .pen = 4 },
  };
  static const WtGlyph stakes[2] = {
    { .lines = "M8 -6 22 8 M22 -6 8 8 M78 -6 92 8 M92 -6 78 8", .pen = 5 },
    { .lines = "M2 14 22 14 M12 4 12 24 M78 14 98 14 M88 4 88 24", .pen = 5 },
  };
  int aslant = counter->facing % 2;

  cairo_save (cr);
  cairo_rotate (cr, counter->facing * G_PI_4);
  if (counter->opposed) {
    double edge = aslant ? HALF * G_SQRT2 : HALF;
    cairo_translate (cr, 0, -edge);
    cairo_scale (cr, 1, aslant ? 0.6 : counter->array == WT_ARRAY_WEDGE ? 0.3 : 0.42);
    cairo_translate (cr, 0, edge);
  }
  if (counter->array == WT_ARRAY_WALL)
    draw_rimmed (cr, &walls[aslant], inks);
  if (counter->stakes)
    draw_rimmed (cr, &stakes[aslant], inks);
  draw_rimmed (cr, counter->array == WT_ARRAY_WEDGE ? &wedges[aslant] : &noses[aslant], inks);
  cairo_restore (cr);
}

static void
draw_ring (cairo_t *cr, WtInks inks)
{
  const int points = 16;

  for (int i = 0; i < 2 * points; i++)
    cairo_line_to (cr, (i % 2 ? 45 : 60) * sin (i * G_PI / points),
                   (i % 2 ? 45 : 60) * cos (i * G_PI / points));
  cairo_close_path (cr);
  wt_set_colour (cr, inks.body, 1);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, inks.ink, 1);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke (cr);
}

/* Figures are drawn in pixels, since their weight follows their size. */
static void
draw_number (cairo_t *cr, int number, WtFace face, WtBox room, WtColour ink, double size)
{
  char figures[16];
  WtPoint at = wt_point_scale (wt_box_centre (room), size / 100);
  WtText text = { figures, -1, face, (room.y1 - room.y0) * size / 100 };

  g_snprintf (figures, sizeof figures, "%d", number);
  text.size *= MIN (1, (room.x1 - room.x0) * size / 100 / wt_text_width (text));
  cairo_save (cr);
  cairo_scale (cr, 100 / size, 100 / size);
  wt_text_draw (cr, text, at.x, at.y, ink, NULL);
  cairo_restore (cr);
}

/* The lower part: a bar for the men who are left, and then the battaile's mark and the number. */
static void
draw_plate (cairo_t *cr, const WtCounter *counter, double top, double size)
{
  double middle = (top + 4 + HALF) / 2;
  double height = (HALF - top) * (top > 0 ? 1.02 : 1.1);
  double left = counter->full ? CLAMP ((double) counter->men / counter->full, 0, 1) : 1;

  cairo_save (cr);
  wt_trace_plate (cr, body, CORNER);
  cairo_clip (cr);
  wt_fill_box (cr, (WtBox){ -HALF, top, HALF, HALF }, WT_COLOUR_IVORY, 1);
  cairo_restore (cr);
  wt_fill_box (cr, (WtBox){ -HALF, top - 2, HALF, top + 4 },
               wt_is_monochrome (cr) ? 0xc0c0c0 : 0xf0563f, 1);
  wt_fill_box (cr, (WtBox){ -HALF, top - 2, HALF * (2 * left - 1), top + 4 }, WT_COLOUR_SABLE, 1);
  if (counter->battaile >= 0)
    wt_draw_battaile_mark (cr, counter->battaile,
                           wt_is_monochrome (cr) ? 0 : wt_colour_mix (counter->colour, 0, 0.2),
                           (WtPoint){ -23, middle - 1 }, 19);
  draw_number (cr, counter->number, WT_FACE_FIGURES,
               (WtBox){ counter->battaile >= 0 ? -12 : -36, middle - height / 2 - 1, 36,
                        middle + height / 2 - 1 },
               WT_COLOUR_SABLE, size);
}

static void
draw_badge (cairo_t *cr, const WtGlyph *sign, WtColour colour, WtPoint at)
{
  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, 16, 0, 2 * G_PI);
  wt_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, WT_COLOUR_SABLE, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
  wt_glyph_draw (cr, sign, (WtInks){ .ink = wt_colour_on (colour) }, at.x, at.y, 21);
}

/* Each is on a corner, and slides down the side where the counter faces that way. */
static void
draw_badges (cairo_t *cr, const WtCounter *counter)
{
  static const WtGlyph saltire = { .lines = "M16 16 84 84 M84 16 16 84", .pen = 24 };

  if (counter->rank)
    draw_badge (
        cr,
        wt_emblem_glyph (counter->rank == WT_COUNTER_RANK_CHIEF ? WT_EMBLEM_CROWN : WT_EMBLEM_STAR),
        wt_is_monochrome (cr) ? WT_COLOUR_IVORY : GOLD,
        counter->facing == 7 ? (WtPoint){ -46, -2 } : (WtPoint){ -38, -38 });
  if (counter->shattered || counter->routed)
    draw_badge (cr, counter->routed ? &saltire : wt_status_glyph (WT_STATUS_DISARRAY),
                WT_COLOUR_BLOOD, counter->facing == 1 ? (WtPoint){ 46, 2 } : (WtPoint){ 40, -40 });
}

static WtColour
field_colour (cairo_t *cr, const WtCounter *counter)
{
  WtColour colour = counter->colour;

  if (wt_is_monochrome (cr))
    colour = counter->pale ? WT_COLOUR_IVORY : 0x202020;
  if (colour != WT_COLOUR_IVORY && (counter->shattered || counter->routed))
    colour = wt_colour_mix (colour, WT_COLOUR_IVORY, counter->routed ? 0.75 : 0.58);
  return colour;
}

static void
draw_face (cairo_t *cr, const WtCounter *counter, WtColour ink, double size)
{
  gboolean men = size >= LEAST_FOR_MEN && counter->men > 0;
  double top = men ? 4 : 0;

  if (size < LEAST_FOR_PLATE || !counter->number) {
    wt_draw_figure (cr, counter->figure, ink, (WtPoint){ 0, 0 }, 58);
    return;
  }
  wt_draw_figure (cr, counter->figure, ink, (WtPoint){ men ? -19 : 0, (top - HALF) / 2 },
                  men ? 30 : 33);
  if (men)
    draw_number (cr, counter->men, WT_FACE_FIGURES, (WtBox){ -2, -30, 36, -4 }, ink, size);
  draw_plate (cr, counter, top, size);
}

static void
enter_square (cairo_t *cr, WtPoint centre, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / 100, size / 100);
}

void
wt_counter_draw_point (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size)
{
  gboolean detailed = size >= LEAST_FOR_FIGURE;
  WtInks inks = { WT_COLOUR_SABLE, WT_COLOUR_IVORY,
                  wt_is_monochrome (cr) ? 0 : field_colour (cr, counter) };

  enter_square (cr, centre, size);
  if (detailed && !wt_is_monochrome (cr)) {
    wt_trace_plate (cr, wt_box_move (wt_box_grow (body, 2), (WtPoint){ 4, 5 }), CORNER);
    wt_set_colour (cr, 0, 0.3);
    cairo_fill (cr);
  }
  if (counter->array == WT_ARRAY_RING && detailed)
    draw_ring (cr, inks);
  if (counter->facing != WT_NO_FACING)
    draw_front (cr, counter, inks);
  cairo_restore (cr);
}

void
wt_counter_draw_body (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size)
{
  WtColour field = field_colour (cr, counter);
  gboolean detailed = size >= LEAST_FOR_FIGURE;

  enter_square (cr, centre, size);
  wt_trace_plate (cr, body, CORNER);
  wt_set_colour (cr, field, 1);
  cairo_fill (cr);
  if (detailed && counter->figure < WT_N_FIGURES)
    draw_face (cr, counter, wt_colour_on (field), size);
  wt_trace_plate (cr, body, CORNER);
  if (detailed && (counter->shattered || counter->routed))
    cairo_set_dash (cr, (const double[]){ 11, 8 }, 2, 0);
  wt_set_colour (cr, WT_COLOUR_SABLE, 1);
  cairo_set_line_width (cr, MAX (3.2, 80 / size));
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  if (detailed)
    draw_badges (cr, counter);
  cairo_restore (cr);
}

void
wt_counter_draw (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size)
{
  wt_counter_draw_point (cr, counter, centre, size);
  wt_counter_draw_body (cr, counter, centre, size);
}

guint64
wt_counter_hash (guint64 hash, const WtCounter *counter)
{
  const int facts[] = { (int) counter->colour, counter->pale,   counter->battaile, counter->number,
                        counter->figure,       counter->facing, counter->array,    counter->stakes,
                        counter->shattered,    counter->routed, counter->rank,     counter->men,
                        counter->full,         counter->opposed };

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    hash = wt_hash (hash, facts[i]);
  return hash;
}
