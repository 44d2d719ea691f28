#include "wt-canvas.h"

/* A highlight's outline must not show where a run has been cut short. */
#define OUTLINE_REACH 8
#define SLACK_PER_STEP 0.33

WtCanvas
wt_canvas_begin (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  const WtScene *scene = sheet->scene;
  WtBox around = wt_viewport_surroundings (viewport, WT_GROUND_REACH);
  GArray *nearby = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) scene->atlas->len; i++)
    if (wt_box_meets (scene->atlas->regions[i].bounds, around))
      g_array_append_val (nearby, i);
  if (cr)
    cairo_save (cr);
  return (WtCanvas){ cr, sheet, scene, scene->atlas, scene->palette, viewport, nearby };
}

void
wt_canvas_clear (WtCanvas *canvas)
{
  if (canvas->cr)
    cairo_restore (canvas->cr);
  g_array_unref (canvas->nearby);
}

static void
go_to (cairo_t *cr, const WtViewport *viewport, WtPoint point, gboolean drawing)
{
  point = wt_viewport_from_map (viewport, point);
  (drawing ? cairo_line_to : cairo_move_to) (cr, point.x, point.y);
}

static double
distance_from_chord (WtPoint point, WtPoint from, WtPoint to)
{
  WtPoint way = { to.x - from.x, to.y - from.y };
  double along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) /
                 MAX (way.x * way.x + way.y * way.y, G_MINDOUBLE);
  return wt_point_distance (point, wt_point_between (from, to, CLAMP (along, 0, 1)));
}

/* In a file every corner costs bytes, so only those that stray @slack from the chord are kept. */
static void
trace_sparingly (cairo_t *cr, const WtViewport *viewport, const WtShape *shape, const WtRun *run,
                 double slack)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  WtPoint from = shape->points[run->first];
  guint at = 0;

  g_array_append_val (ends, run->len);
  while (ends->len > 0) {
    guint end = g_array_index (ends, guint, ends->len - 1);
    WtPoint to = wt_run_edge_end (shape, run, end - 1);
    double furthest = slack;
    guint corner = 0;
    for (guint i = at + 1; i < end; i++) {
      double distance = distance_from_chord (shape->points[run->first + i], from, to);
      if (distance > furthest) {
        furthest = distance;
        corner = i;
      }
    }
    if (corner) {
      g_array_append_val (ends, corner);
      continue;
    }
    go_to (cr, viewport, to, TRUE);
    from = to;
    at = end;
    g_array_set_size (ends, ends->len - 1);
  }
}

static void
trace_run (cairo_t *cr, const WtViewport *viewport, const WtShape *shape, const WtRun *run,
           double step)
{
  WtPoint last = shape->points[run->first];
  step /= viewport->scale;
  if (wt_is_paged (cr)) {
    trace_sparingly (cr, viewport, shape, run, step * SLACK_PER_STEP);
    return;
  }
  for (guint i = 1; i < run->len; i++) {
    WtPoint point = shape->points[run->first + i];
    if (fabs (point.x - last.x) + fabs (point.y - last.y) >= step) {
      go_to (cr, viewport, point, TRUE);
      last = point;
    }
  }
  go_to (cr, viewport, shape->points[run->last], TRUE);
}

void
wt_canvas_trace_runs (const WtCanvas *canvas, int index, WtRunTest test, double reach, double step)
{
  const WtShape *shape = canvas->atlas->regions[index].shape;
  const WtPerimeter *perimeter = wt_atlas_perimeter (canvas->atlas, index);
  WtBox around = wt_viewport_surroundings (canvas->viewport, reach);
  gboolean joined = FALSE;

  for (const WtRun *run = perimeter->runs; run < perimeter->runs + perimeter->len; run++) {
    gboolean wanted =
        wt_box_meets (run->bounds, around) && test (canvas->scene, index, run->across);
    if (wanted && (!joined || run->starts_ring))
      go_to (canvas->cr, canvas->viewport, shape->points[run->first], FALSE);
    if (wanted)
      trace_run (canvas->cr, canvas->viewport, shape, run, step);
    joined = wanted;
  }
}

void
wt_map_trace_province (cairo_t *cr, const WtAtlas *atlas, int index, const WtViewport *viewport)
{
  const WtShape *shape = atlas->regions[index].shape;
  const WtPerimeter *perimeter = wt_atlas_perimeter (atlas, index);
  WtBox around = wt_viewport_surroundings (viewport, OUTLINE_REACH);

  if (!wt_box_meets (shape->bounds, around))
    return;
  for (const WtRun *run = perimeter->runs; run < perimeter->runs + perimeter->len; run++) {
    if (run->starts_ring)
      go_to (cr, viewport, shape->points[run->first], FALSE);
    /* A run that is out of sight has the same inside, here, as its chord. */
    if (wt_box_meets (run->bounds, around))
      trace_run (cr, viewport, shape, run, wt_outline_step (atlas, viewport->scale));
    else
      go_to (cr, viewport, shape->points[run->last], TRUE);
  }
}

void
wt_map_spare_names (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  cairo_fill_rule_t rule = cairo_get_fill_rule (cr);

  if (!sheet->scene->palette->printed)
    return;
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    WtBox box = wt_box_grow (mark->box, -1);
    if (mark->kind == WT_MARK_TEXT && wt_box_meets (box, wt_viewport_box (viewport)))
      cairo_rectangle (cr, box.x0 - viewport->x, box.y0 - viewport->y, box.x1 - box.x0,
                       box.y1 - box.y0);
  }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  cairo_set_fill_rule (cr, rule);
}
