/* Edits that draw a line: a new province, an extension and a split. */
#include "wt-survey.h"

#include <glib/gi18n-lib.h>

#define EMPTY_SHARE (1 / 3.0)
/* A side with less than this share of the province is a slip of the hand. */
#define LEAST_SIDE 0.002

static WtBox
path_bounds (WtPath path)
{
  WtBox box = WT_BOX_EMPTY;
  wt_extent_widen (&box, path.points, path.len);
  return box;
}

/* By winding, so that a loop which overshoots its start still holds all that it goes round. */
static gboolean
encloses (WtPath outline, WtPoint point)
{
  int winding = 0;

  for (guint i = 0; i < outline.len; i++) {
    WtPoint a = outline.points[i];
    WtPoint b = outline.points[(i + 1) % outline.len];
    if ((a.y <= point.y) != (b.y <= point.y) && (wt_turn (a, b, point) > 0) == (a.y < b.y))
      winding += a.y < b.y ? 1 : -1;
  }
  return winding != 0;
}

/* Divides the ground along @outline. @empty: (out): how much inside it no province holds.
 * Returns: the area inside it, or 0 with @error set. */
static double
enclose (WtSurvey *survey, WtPath outline, double *empty, GError **error)
{
  double total = 0;

  *empty = 0;
  if (outline.len >= 3 && !wt_survey_divide (survey, path_bounds (outline),
                                             wt_survey_line (survey, outline, TRUE), error))
    return 0;
  WT_FOREACH_PLOT (plot, survey)
  if (encloses (outline, plot->inside)) {
    total += plot->area;
    *empty += plot->holders ? 0 : plot->area;
  }
  if (total == 0)
    wt_map_refuse (error, _ ("The outline has to go round some ground."));
  return total;
}

WtMapEdit *
wt_map_draw_province (const WtCampaign *campaign, WtPath outline, WtTerrain terrain, GError **error)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  double empty = 0;
  double total = enclose (survey, outline, &empty, error);
  if (total == 0)
    return NULL;

  WtProvince *province = wt_survey_add_province (survey);
  province->terrain = terrain;
  WT_FOREACH_PLOT (plot, survey)
  if ((!plot->holders || empty < total * EMPTY_SHARE) && encloses (outline, plot->inside))
    wt_survey_give (survey, plot, province->id);
  return wt_survey_finish (survey, province->id, error);
}

WtMapEdit *
wt_map_extend (const WtCampaign *campaign, WtId province, WtPath outline, GError **error)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  const WtProvince *growing = wt_list_find (survey->before, province);
  double empty = 0;

  if (!growing || !wt_boxes_touch (growing->shape->bounds, path_bounds (outline)))
    return wt_map_refuse (error, _ ("Begin inside the province that is to grow."));
  if (enclose (survey, outline, &empty, error) == 0)
    return NULL;
  WT_FOREACH_PLOT (plot, survey)
  if (encloses (outline, plot->inside))
    wt_survey_give (survey, plot, province);
  return wt_survey_finish (survey, province, error);
}

/* Returns: (nullable): the province that holds the most of @line. */
static const WtProvince *
find_crossed (WtSurvey *survey, WtPath line)
{
  const GEOSGeometry *cut = wt_survey_line (survey, line, FALSE);
  const WtProvince *best = NULL;
  WtBox box = path_bounds (line);
  double longest = 0;

  WT_FOREACH (WtProvince, province, survey->before) {
    if (!wt_boxes_touch (province->shape->bounds, box))
      continue;
    const GEOSGeometry *inside = wt_survey_keep (
        survey, GEOSIntersection_r (survey->geos, cut, wt_survey_ground (survey, province->shape)));
    double length = 0;
    if (inside && GEOSLength_r (survey->geos, inside, &length) && length > longest) {
      longest = length;
      best = province;
    }
  }
  return best;
}

/* Returns: @end, carried straight on from @toward until it is out of @shape, if it is inside. */
static WtPoint
run_on (WtSurvey *survey, const WtShape *shape, WtPoint end, WtPoint toward)
{
  WtBox box = shape->bounds;
  const GEOSGeometry *tip =
      wt_survey_keep (survey, GEOSGeom_createPointFromXY_r (survey->geos, end.x, end.y));
  double length = wt_point_distance (end, toward);

  if (length == 0 || GEOSIntersects_r (survey->geos, wt_survey_ground (survey, shape), tip) != 1)
    return end;
  return wt_point_between (end, toward, -hypot (box.x1 - box.x0, box.y1 - box.y0) / length);
}

/* Whether @point is to the left of the nearest stretch of @line. */
static gboolean
is_left_of (WtPath line, WtPoint point)
{
  double least = INFINITY;
  double side = 0;

  for (const WtPoint *a = line.points; a + 1 < line.points + line.len; a++) {
    double length = wt_point_distance (a[0], a[1]);
    if (length == 0)
      continue;
    double along =
        ((point.x - a->x) * (a[1].x - a->x) + (point.y - a->y) * (a[1].y - a->y)) / length;
    double distance =
        wt_point_distance (point, wt_point_between (a[0], a[1], CLAMP (along / length, 0, 1)));
    double offset = wt_turn (a[0], a[1], point) / length;
    /* Of two stretches that meet at the nearest point, the one seen more squarely is right. */
    if (distance < least * (1 - 1e-9) ||
        (distance < least * (1 + 1e-9) && fabs (offset) > fabs (side))) {
      least = distance;
      side = offset;
    }
  }
  return side < 0;
}

static WtId
add_offshoot (WtSurvey *survey, const WtProvince *parent)
{
  WtProvince *province = wt_survey_add_province (survey);

  province->terrain = parent->terrain;
  province->owner = parent->owner;
  g_hash_table_insert (survey->parents, (gpointer) province->id, (gpointer) parent->id);
  wt_record_take (&((WtProvince *) wt_list_edit_id (&survey->after, parent->id))->label, NULL);
  return province->id;
}

/* Of the neighbours that the cut runs through, only those of @parent need its new corners. */
static gboolean
divide_along (WtSurvey *survey, const WtProvince *parent, WtPath cut, GError **error)
{
  WtBox box = parent->shape->bounds;
  double margin = 0.001 * (box.x1 - box.x0 + box.y1 - box.y0);
  const GEOSGeometry *near = wt_survey_keep (
      survey, GEOSClipByRect_r (survey->geos, wt_survey_line (survey, cut, FALSE), box.x0 - margin,
                                box.y0 - margin, box.x1 + margin, box.y1 + margin));

  return wt_survey_divide (survey, wt_box_grow (box, 2 * margin), near, error);
}

WtMapEdit *
wt_map_split (const WtCampaign *campaign, WtPath line, GError **error)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  const WtProvince *parent = line.len >= 2 ? find_crossed (survey, line) : NULL;
  if (!parent)
    return wt_map_refuse (error, _ ("Draw the line across a province."));

  g_autofree WtPoint *points = g_new (WtPoint, line.len + 2);
  guint back = MIN (line.len - 1, 1 + line.len / 8); /* a hand shakes as it stops */
  WtPath cut = { points, line.len + 2 };
  double sides[2] = { 0, 0 };

  memcpy (points + 1, line.points, line.len * sizeof *points);
  points[0] = run_on (survey, parent->shape, line.points[0], line.points[back]);
  points[cut.len - 1] = run_on (survey, parent->shape, points[line.len], points[line.len - back]);
  if (!divide_along (survey, parent, cut, error))
    return NULL;
  WT_FOREACH_PLOT (plot, survey)
  if (wt_ids_contain (plot->holders, parent->id))
    sides[is_left_of (cut, plot->inside)] += plot->area;
  if (MIN (sides[0], sides[1]) <= LEAST_SIDE * (sides[0] + sides[1]))
    return wt_map_refuse (error, _ ("The line has to cut the province in two."));

  WtId offshoot = add_offshoot (survey, parent);
  WT_FOREACH_PLOT (plot, survey)
  if (wt_ids_contain (plot->holders, parent->id) &&
      is_left_of (cut, plot->inside) == (sides[1] < sides[0]))
    wt_survey_give (survey, plot, offshoot);
  return wt_survey_finish (survey, offshoot, error);
}
