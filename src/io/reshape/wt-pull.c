/* Reshaping. One smooth function moves every corner, so those that were together stay together. */
#include "wt-survey.h"

/* The cloth folds where the reach is under 1.54 times the pull. */
#define REACH_PER_LENGTH 1.9
#define EDGES_PER_REACH 10

double
wt_pull_reach (const WtPull *pull)
{
  return MAX (pull->radius, REACH_PER_LENGTH * wt_point_distance (pull->from, pull->to));
}

/* Returns: 0 at either side of the frame, and 1 well inside it. */
static double
freedom (double at, double first, double last, double length)
{
  return CLAMP (MIN (at - first, last - at) / MAX (3 * fabs (length), 1e-12), 0, 1);
}

static WtPoint
move (const WtPull *pull, WtPoint point)
{
  double far = wt_point_distance (point, pull->from) / wt_pull_reach (pull);
  double share = far < 1 ? (1 - far * far) * (1 - far * far) : 0;
  WtPoint by = { pull->to.x - pull->from.x, pull->to.y - pull->from.y };
  const WtBox *frame = pull->frame;

  if (frame)
    by = (WtPoint){ by.x * freedom (point.x, frame->x0, frame->x1, by.x),
                    by.y * freedom (point.y, frame->y0, frame->y1, by.y) };
  return (WtPoint){ point.x + by.x * share, point.y + by.y * share };
}

void
wt_pull_edge (const WtPull *pull, WtPoint a, WtPoint b, GArray *points)
{
  double reach = wt_pull_reach (pull);
  double length = wt_point_distance (a, b);
  /* The same to the last bit whichever way the edge runs, as the neighbour's runs the other way. */
  WtPoint middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };

  if (length > reach / EDGES_PER_REACH &&
      wt_point_distance (middle, pull->from) < reach + length / 2) {
    wt_pull_edge (pull, a, middle, points);
    wt_pull_edge (pull, middle, b, points);
  } else {
    a = move (pull, a);
    g_array_append_val (points, a);
  }
}

/* Returns: whether the pull does anything to @shape. */
static gboolean
pull_shape (const WtPull *pull, const WtShape *shape, WtOutline *outline)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  gboolean changed = FALSE;

  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++) {
    const WtPoint *corners = shape->points + ring->first;
    g_array_set_size (points, 0);
    for (guint i = 0; i < ring->len; i++)
      wt_pull_edge (pull, corners[i], corners[(i + 1) % ring->len], points);
    changed |= points->len != ring->len ||
               memcmp (points->data, corners, ring->len * sizeof *corners) != 0;
    for (guint i = 0; i < points->len; i++)
      wt_outline_add (outline, g_array_index (points, WtPoint, i));
    wt_outline_close (outline, ring->hole);
  }
  return changed;
}

WtMapEdit *
wt_map_pull (const WtCampaign *campaign, const WtPull *pull, GError **error)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  double reach = wt_pull_reach (pull) * (1 + 1.0 / EDGES_PER_REACH);
  WtBox box = wt_box_around (pull->from, 2 * reach, 2 * reach);
  g_autoptr (WtOutline) outline = wt_outline_new ();

  /* A corner that lies on a neighbour's edge becomes a corner of both before it moves. */
  if (!wt_survey_divide (survey, box, NULL, error))
    return NULL;
  WT_FOREACH_PLOT (plot, survey)
  WT_FOREACH_ID (holder, plot->holders)
    wt_survey_redraw (survey, holder);
  if (!wt_survey_assemble (survey, error))
    return NULL;

  WT_FOREACH_ID (id, survey->redrawn) {
    wt_outline_clear (outline);
    if (pull_shape (pull, ((const WtProvince *) wt_list_find (survey->after, id))->shape,
                    outline) &&
        !wt_survey_set_shape (survey, id, outline, error))
      return NULL;
  }
  wt_survey_mend_borders (survey);
  return wt_survey_edit (survey, NULL);
}
