/* Each way is a band in a darker casing, and all casings go first so that junctions are open. */
#include "wt-canvas.h"
#include "wt-ways.h"

#define SAMPLE_GRAIN 70

typedef struct {
  WtColour casing, fill;
  double width, edge;
} Pen;

static Pen
pen_for (const WtBend *bend, const WtPalette *palette, double grain)
{
  double road = CLAMP (grain * 0.036, 0.7, 3.6);
  double river = CLAMP (grain * 0.115, 1.6, 13) * bend->weight;
  double edge = CLAMP (grain * 0.016, 0.3, 1);

  /* With no colour, a shaded river is all that tells it from a road. */
  if (bend->way == WT_WAY_RIVER && palette->grey)
    return (Pen){ palette->ink, wt_colour_mix (palette->paper, palette->ink, 0.4), river, edge };
  if (bend->way == WT_WAY_RIVER)
    return (Pen){ wt_colour_mix (palette->ripple, palette->sea_ink, palette->night ? 0.2 : 0.45),
                  wt_colour_mix (palette->shallows, palette->night ? palette->ripple : palette->sea,
                                 palette->night ? 0.35 : 0.7),
                  river, edge };
  if (bend->way == WT_WAY_BRIDGE)
    return (Pen){ palette->ink, palette->night ? palette->faint_ink : WT_COLOUR_IVORY, road * 1.7,
                  edge * 1.5 };
  return (Pen){ palette->night ? palette->rock
                               : wt_colour_mix (palette->faint_ink, palette->roof, 0.4),
                palette->night ? wt_colour_mix (palette->faint_ink, palette->roof, 0.3)
                               : wt_colour_mix (palette->paper, palette->roof, 0.22),
                road, edge };
}

static void
stroke_bend (cairo_t *cr, const WtBend *bend, const WtViewport *viewport, Pen pen, gboolean casing)
{
  WtPoint from = wt_viewport_from_map (viewport, bend->from);
  WtPoint control = wt_viewport_from_map (viewport, bend->control);
  WtPoint to = wt_viewport_from_map (viewport, bend->to);
  WtPoint first = wt_point_between (from, control, 2 / 3.0);
  WtPoint second = wt_point_between (to, control, 2 / 3.0);

  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
  cairo_set_line_cap (cr, casing || bend->way == WT_WAY_BRIDGE ? CAIRO_LINE_CAP_BUTT
                                                               : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, pen.width + (casing ? 2 * pen.edge : 0));
  wt_set_colour (cr, casing ? pen.casing : pen.fill, 1);
  cairo_stroke (cr);
}

/* Returns: (transfer full) (element-type WtBend): those whose ink or clearing is in sight. */
static GPtrArray *
find_near (const WtSheet *sheet, const WtViewport *viewport)
{
  const GArray *bends = sheet->scene->ways;
  WtBox around = wt_viewport_surroundings (viewport, WT_MARK_REACH);
  GPtrArray *near = g_ptr_array_new ();

  for (guint i = 0; bends && i < bends->len; i++)
    if (wt_box_meets (g_array_index (bends, WtBend, i).box, around))
      g_ptr_array_add (near, &g_array_index (bends, WtBend, i));
  return near;
}

void
wt_map_draw_ways (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  g_autoptr (GPtrArray) near = find_near (sheet, viewport);

  if (near->len == 0)
    return;
  cairo_save (cr);
  wt_map_spare_names (cr, sheet, viewport);
  for (int pass = 0; pass < 6; pass++) {
    WtWay way = (const WtWay[]){ WT_WAY_RIVER, WT_WAY_ROAD, WT_WAY_BRIDGE }[pass / 2];
    for (guint i = 0; i < near->len; i++) {
      const WtBend *bend = near->pdata[i];
      if (bend->way == way)
        stroke_bend (cr, bend, viewport, pen_for (bend, sheet->scene->palette, sheet->grain),
                     pass % 2 == 0);
    }
  }
  cairo_restore (cr);
}

void
wt_draw_way_sample (cairo_t *cr, const WtPalette *palette, WtWay way)
{
  const WtViewport viewport = { .scale = 1 };
  WtBend bend = { way, { -17, 2 }, { 0, -6 }, { 17, 2 }, 0.6, WT_BOX_EMPTY };

  if (way == WT_WAY_BRIDGE) {
    wt_draw_way_sample (cr, palette, WT_WAY_RIVER);
    bend = (WtBend){ way, { 0, -9 }, { 0, 0 }, { 0, 6 }, 1, WT_BOX_EMPTY };
  }
  stroke_bend (cr, &bend, &viewport, pen_for (&bend, palette, SAMPLE_GRAIN), TRUE);
  stroke_bend (cr, &bend, &viewport, pen_for (&bend, palette, SAMPLE_GRAIN), FALSE);
}

void
wt_ways_add_footprints (const WtSheet *sheet, const WtViewport *viewport, GArray *boxes)
{
  g_autoptr (GPtrArray) near = find_near (sheet, viewport);
  int steps = (int) CLAMP (sheet->grain / 14, 3, 40);

  for (guint i = 0; i < near->len; i++)
    for (int step = 0; step <= steps; step++) {
      const WtBend *bend = near->pdata[i];
      double share = (double) step / steps;
      WtPoint at = wt_point_between (wt_point_between (bend->from, bend->control, share),
                                     wt_point_between (bend->control, bend->to, share), share);
      WtBox box = wt_box_around (wt_point_scale (at, sheet->scale), 1, 1);
      g_array_append_val (boxes, box);
    }
}

guint64
wt_ways_digest (guint64 hash, const WtSheet *sheet, const WtViewport *viewport)
{
  g_autoptr (GPtrArray) near = find_near (sheet, viewport);

  for (guint i = 0; i < near->len; i++) {
    const WtBend *bend = near->pdata[i];
    const double figures[] = { bend->way,       bend->weight,    bend->from.x, bend->from.y,
                               bend->control.x, bend->control.y, bend->to.x,   bend->to.y };
    for (guint j = 0; j < G_N_ELEMENTS (figures); j++)
      hash = wt_hash (hash, (guint64) llround (figures[j] * 256));
  }
  return hash;
}
