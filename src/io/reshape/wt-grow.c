/* From a watershed's pixels to provinces with smooth, shared borders. */
#include "wt-survey.h"
#include "wt-watershed.h"

#include <glib/gi18n-lib.h>

#define SMOOTHINGS 6
#define TOLERANCE 0.3 /* in pixels */
/* A divide shorter than both of these is a corner: in pixels, and in provinces' widths. */
#define CORNER_PIXELS 12
#define CORNER_SHARE 0.05

typedef struct {
  WtSurvey *survey;
  const GArray *seeds;
  const guint16 *owners;
  int width, height;
  WtBox place;
} Growth;

/* Returns: the index + 1 of the seed whose province holds the pixel, or 0. */
static guint
owner_at (const Growth *growth, int x, int y)
{
  if (x < 0 || y < 0 || x >= growth->width || y >= growth->height)
    return 0;
  guint owner = growth->owners[y * growth->width + x];
  return owner && !g_array_index (growth->seeds, WtSeed, owner - 1).blank ? owner : 0;
}

/* Returns: (nullable): the lines between owners, in pixels, each from junction to junction. */
static const GEOSGeometry *
trace_divides (const Growth *growth)
{
  WtSurvey *survey = growth->survey;
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();

  for (int y = 0; y <= growth->height; y++)
    for (int x = 0; x <= growth->width; x++) {
      const WtPoint corners[] = { { x + 1, y }, { x, y }, { x, y + 1 } };
      guint owner = owner_at (growth, x, y);
      if (owner != owner_at (growth, x, y - 1))
        g_ptr_array_add (steps, (gpointer) wt_survey_line (survey, (WtPath){ corners, 2 }, FALSE));
      if (owner != owner_at (growth, x - 1, y))
        g_ptr_array_add (steps,
                         (gpointer) wt_survey_line (survey, (WtPath){ corners + 1, 2 }, FALSE));
    }
  return wt_survey_keep (survey, GEOSLineMerge_r (survey->geos, wt_survey_collect (survey, steps)));
}

static gboolean
is_inside (const Growth *growth, WtPoint point)
{
  return point.x > 0 && point.y > 0 && point.x < growth->width && point.y < growth->height;
}

/* Returns: (transfer full): the WtPoint of @line. */
static GArray *
points_of (const Growth *growth, const GEOSGeometry *line)
{
  GEOSContextHandle_t geos = growth->survey->geos;
  GArray *points = g_array_new (FALSE, TRUE, sizeof (WtPoint));

  g_array_set_size (points, (guint) GEOSGeomGetNumPoints_r (geos, line));
  GEOSCoordSeq_copyToBuffer_r (geos, GEOSGeom_getCoordSeq_r (geos, line), (double *) points->data,
                               0, 0);
  return points;
}

static WtPoint *
end_of (const GArray *points, gboolean last)
{
  return &g_array_index (points, WtPoint, last ? points->len - 1 : 0);
}

static gpointer
junction_key (const Growth *growth, WtPoint point)
{
  return GUINT_TO_POINTER ((guint) (point.y * (growth->width + 1) + point.x));
}

/* Where four provinces meet, two of them share a few pixels by chance, and would be neighbours.
 * Such a divide is dropped, and the lines at its far end are brought to its near one.
 * @divides: (element-type GArray) */
static void
close_corners (const Growth *growth, GPtrArray *divides)
{
  double width = sqrt ((double) growth->width * growth->height / growth->seeds->len);
  double shortest = MIN (CORNER_PIXELS, CORNER_SHARE * width);
  g_autoptr (GHashTable) meetings = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = divides->len; i-- > 0;) {
    const GArray *points = divides->pdata[i];
    WtPoint ends[] = { *end_of (points, FALSE), *end_of (points, TRUE) };
    gpointer keys[] = { junction_key (growth, ends[0]), junction_key (growth, ends[1]) };
    if (points->len - 1 > shortest || keys[0] == keys[1] || !is_inside (growth, ends[0]) ||
        !is_inside (growth, ends[1]) || g_hash_table_contains (meetings, keys[0]) ||
        g_hash_table_contains (meetings, keys[1]))
      continue;
    for (int end = 0; end < 2; end++)
      g_hash_table_insert (meetings, keys[end], g_memdup2 (ends, sizeof *ends));
    g_ptr_array_remove_index (divides, i);
  }
  for (guint i = 0; i < 2 * divides->len; i++) {
    WtPoint *end = end_of (divides->pdata[i / 2], i % 2 == 1);
    const WtPoint *meeting = g_hash_table_lookup (meetings, junction_key (growth, *end));
    if (meeting)
      *end = *meeting;
  }
}

/* The ends stay, and so does what lies on the picture's edge. */
static void
smooth (const Growth *growth, WtPoint *points, guint len)
{
  for (int pass = 0; pass < SMOOTHINGS; pass++) {
    WtPoint last = points[0];
    for (guint i = 1; i + 1 < len; i++) {
      WtPoint here = points[i];
      if (is_inside (growth, here))
        points[i] = wt_point_between (here, wt_point_between (last, points[i + 1], 0.5), 0.5);
      last = here;
    }
  }
}

/* @steps: (element-type WtPoint): in pixels; it is spoilt. */
static const GEOSGeometry *
fair_copy (const Growth *growth, GArray *steps)
{
  WtBox box = growth->place;
  WtPoint pixel = { (box.x1 - box.x0) / growth->width, (box.y1 - box.y0) / growth->height };
  WtPoint *points = (WtPoint *) steps->data;

  smooth (growth, points, steps->len);
  for (guint i = 0; i < steps->len; i++)
    points[i] = (WtPoint){ box.x0 + points[i].x * pixel.x, box.y0 + points[i].y * pixel.y };
  const GEOSGeometry *line = wt_survey_line (growth->survey, (WtPath){ points, steps->len }, FALSE);
  const GEOSGeometry *simple = wt_survey_keep (
      growth->survey, GEOSSimplify_r (growth->survey->geos, line, TOLERANCE * pixel.x));
  return simple ? simple : line;
}

static gboolean
divide (const Growth *growth, GError **error)
{
  WtSurvey *survey = growth->survey;
  const GEOSGeometry *traced = trace_divides (growth);
  g_autoptr (GPtrArray) divides = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  for (int i = 0; traced && i < GEOSGetNumGeometries_r (survey->geos, traced); i++)
    g_ptr_array_add (divides, points_of (growth, GEOSGetGeometryN_r (survey->geos, traced, i)));
  close_corners (growth, divides);
  for (guint i = 0; i < divides->len; i++)
    g_ptr_array_add (lines, (gpointer) fair_copy (growth, divides->pdata[i]));
  return lines->len == 0 ||
         wt_survey_divide (survey, growth->place, wt_survey_collect (survey, lines), error);
}

static guint
owner_of (const Growth *growth, const WtPlot *plot)
{
  WtBox box = growth->place;
  double x = floor ((plot->inside.x - box.x0) / (box.x1 - box.x0) * growth->width);
  double y = floor ((plot->inside.y - box.y0) / (box.y1 - box.y0) * growth->height);

  return plot->holders ? 0
                       : owner_at (growth, (int) CLAMP (x, -1, growth->width),
                                   (int) CLAMP (y, -1, growth->height));
}

WtMapEdit *
wt_map_grow (const WtCampaign *campaign, const GdkPixbuf *pixels, const GArray *seeds,
             GError **error)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  g_autofree guint16 *owners = wt_watershed (campaign, pixels, seeds);
  const Growth growth = { survey,
                          seeds,
                          owners,
                          gdk_pixbuf_get_width (pixels),
                          gdk_pixbuf_get_height (pixels),
                          wt_picture_box (campaign->picture) };
  WtId first = NULL;

  if (!divide (&growth, error))
    return NULL;
  for (guint i = 0; i < seeds->len; i++) {
    WtProvince *province = NULL;
    WT_FOREACH_PLOT (plot, survey)
    {
      if (owner_of (&growth, plot) != i + 1)
        continue;
      province = province ? province : wt_survey_add_province (survey);
      province->terrain = g_array_index (seeds, WtSeed, i).terrain;
      first = first ? first : province->id;
      wt_survey_give (survey, plot, province->id);
    }
  }
  if (!first)
    return wt_map_refuse (error, _ ("Click a part of the picture that no province holds yet."));
  return wt_survey_finish (survey, first, error);
}
