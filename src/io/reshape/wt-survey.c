#include "wt-survey.h"

#include "wt-error.h"
#include "wt-lay-out.h"

#include <glib/gi18n-lib.h>

#define MOST_DECIMALS 9
/* Corners are rounded to about this many digits of the surveyed ground's width. */
#define DIGITS 6

static void
clear_plot (gpointer plot)
{
  wt_ids_unref (((WtPlot *) plot)->holders);
}

WtSurvey *
wt_survey_new (const WtCampaign *campaign)
{
  WtSurvey *survey = g_new (WtSurvey, 1);

  *survey = (WtSurvey){
    .campaign = campaign,
    .before = wt_lay_out (campaign->provinces),
    .parents = g_hash_table_new (NULL, NULL),
    .geos = GEOS_init_r (),
    .geometries = g_ptr_array_new (),
    .plots = g_array_sized_new (FALSE, FALSE, sizeof (WtPlot), 64),
    .last_number = wt_list_len (campaign->provinces),
  };
  survey->after = wt_list_ref (survey->before);
  g_array_set_clear_func (survey->plots, clear_plot);
  return survey;
}

void
wt_survey_free (WtSurvey *survey)
{
  for (guint i = 0; i < survey->geometries->len; i++)
    GEOSGeom_destroy_r (survey->geos, survey->geometries->pdata[i]);
  GEOS_finish_r (survey->geos);
  g_ptr_array_unref (survey->geometries);
  g_array_unref (survey->plots);
  g_hash_table_unref (survey->parents);
  wt_list_unref (survey->before);
  wt_list_unref (survey->after);
  wt_ids_unref (survey->redrawn);
  g_free (survey);
}

gpointer
wt_map_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED, message);
  return NULL;
}

static gboolean
give_up (GError **error)
{
  wt_map_refuse (error,
                 _ ("The outlines here are too tangled for that. Try a slightly different line."));
  return FALSE;
}

const GEOSGeometry *
wt_survey_keep (WtSurvey *survey, GEOSGeometry *geometry)
{
  if (geometry)
    g_ptr_array_add (survey->geometries, geometry);
  return geometry;
}

static const GEOSGeometry *
as_drawn (WtSurvey *survey, const WtShape *shape)
{
  g_autoptr (WtOutline) outline = wt_outline_new ();
  wt_outline_set (outline, shape);
  return wt_survey_keep (survey, wt_geos_from_outline (survey->geos, outline));
}

const GEOSGeometry *
wt_survey_ground (WtSurvey *survey, const WtShape *shape)
{
  const GEOSGeometry *ground = as_drawn (survey, shape);
  if (GEOSisValid_r (survey->geos, ground) == 1)
    return ground;

  g_autoptr (WtOutline) mended = wt_outline_new ();
  wt_geos_take_outline (survey->geos, GEOSMakeValid_r (survey->geos, ground), mended);
  return wt_survey_keep (survey, wt_geos_from_outline (survey->geos, mended));
}

const GEOSGeometry *
wt_survey_line (WtSurvey *survey, WtPath path, gboolean closed)
{
  guint len = path.len + (closed ? 1 : 0);
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (survey->geos, len, 2);

  for (guint i = 0; i < len; i++) {
    WtPoint point = path.points[i < path.len ? i : 0];
    GEOSCoordSeq_setXY_r (survey->geos, sequence, i, point.x, point.y);
  }
  return wt_survey_keep (survey, GEOSGeom_createLineString_r (survey->geos, sequence));
}

const GEOSGeometry *
wt_survey_collect (WtSurvey *survey, const GPtrArray *parts)
{
  g_autofree GEOSGeometry **copies = g_new (GEOSGeometry *, parts->len + 1);

  for (guint i = 0; i < parts->len; i++)
    copies[i] = GEOSGeom_clone_r (survey->geos, parts->pdata[i]);
  return wt_survey_keep (survey, GEOSGeom_createCollection_r (survey->geos, GEOS_GEOMETRYCOLLECTION,
                                                              copies, parts->len));
}

/* Rounding to fewer would move a corner away from its twin in a province that is left alone. */
static int
decimals_of (const WtShape *shape)
{
  int most = 0;
  for (const char *dot = strchr (shape->wkt, '.'); dot; dot = strchr (dot + 1, '.'))
    most = MAX (most, (int) strspn (dot + 1, "0123456789"));
  return most;
}

static void
add_plots (WtSurvey *survey, const GEOSGeometry *faces)
{
  for (int i = 0; i < GEOSGetNumGeometries_r (survey->geos, faces); i++) {
    WtPlot plot = { .ground = GEOSGetGeometryN_r (survey->geos, faces, i) };
    const GEOSGeometry *inside =
        wt_survey_keep (survey, GEOSPointOnSurface_r (survey->geos, plot.ground));

    GEOSArea_r (survey->geos, plot.ground, &plot.area);
    if (inside && GEOSGeomGetX_r (survey->geos, inside, &plot.inside.x) &&
        GEOSGeomGetY_r (survey->geos, inside, &plot.inside.y))
      g_array_append_val (survey->plots, plot);
  }
}

static void
claim_plots (WtSurvey *survey, const WtProvince *province, const GEOSGeometry *ground)
{
  const GEOSPreparedGeometry *prepared = GEOSPrepare_r (survey->geos, ground);

  WT_FOREACH_PLOT (plot, survey)
  {
    WtPoint at = plot->inside;
    if (!wt_box_holds (province->shape->bounds, at))
      continue;
    GEOSGeometry *point = GEOSGeom_createPointFromXY_r (survey->geos, at.x, at.y);
    if (GEOSPreparedIntersects_r (survey->geos, prepared, point) == 1)
      wt_ids_add (&plot->holders, province->id);
    GEOSGeom_destroy_r (survey->geos, point);
  }
  GEOSPreparedGeom_destroy_r (survey->geos, prepared);
}

/* A neighbour that @lines cross or end on gains the same corners as the province across from it. */
static void
redraw_if_crossed (WtSurvey *survey, WtId province, const GEOSGeometry *edge,
                   const GEOSPreparedGeometry *lines)
{
  if (lines &&
      GEOSPreparedDistanceWithin_r (survey->geos, lines, edge, pow (10, -survey->decimals)) == 1)
    wt_survey_redraw (survey, province);
}

gboolean
wt_survey_divide (WtSurvey *survey, WtBox box, const GEOSGeometry *lines, GError **error)
{
  GEOSContextHandle_t geos = survey->geos;
  g_autoptr (WtList) near = NULL;
  g_autoptr (GPtrArray) grounds = g_ptr_array_new ();
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();
  WtBox extent = box;

  WT_FOREACH (WtProvince, province, survey->before) {
    if (!wt_boxes_touch (province->shape->bounds, box))
      continue;
    const GEOSGeometry *ground = wt_survey_ground (survey, province->shape);
    wt_list_append (&near, wt_record_ref (province));
    g_ptr_array_add (grounds, (gpointer) ground);
    g_ptr_array_add (edges, (gpointer) wt_survey_keep (survey, GEOSBoundary_r (geos, ground)));
    extent = wt_box_join (extent, province->shape->bounds);
    survey->decimals = MAX (survey->decimals, decimals_of (province->shape));
  }
  double width = MAX (MAX (extent.x1 - extent.x0, extent.y1 - extent.y0), 1e-9);
  survey->decimals = MIN (MAX (survey->decimals, DIGITS - (int) log10 (width)), MOST_DECIMALS);
  if (lines)
    g_ptr_array_add (edges, (gpointer) lines);

  const GEOSGeometry *net =
      wt_survey_keep (survey, GEOSUnaryUnionPrec_r (geos, wt_survey_collect (survey, edges),
                                                    pow (10, -survey->decimals)));
  const GEOSGeometry *faces =
      net ? wt_survey_keep (survey, GEOSPolygonize_r (geos, &net, 1)) : NULL;
  if (!faces)
    return give_up (error);
  add_plots (survey, faces);

  const GEOSPreparedGeometry *prepared = lines ? GEOSPrepare_r (geos, lines) : NULL;
  for (guint i = 0; i < wt_list_len (near); i++) {
    claim_plots (survey, near->items[i], grounds->pdata[i]);
    redraw_if_crossed (survey, wt_record_id (near->items[i]), edges->pdata[i], prepared);
  }
  if (prepared)
    GEOSPreparedGeom_destroy_r (geos, prepared);
  return TRUE;
}

void
wt_survey_redraw (WtSurvey *survey, WtId province)
{
  if (!wt_ids_contain (survey->redrawn, province))
    wt_ids_add (&survey->redrawn, province);
}

void
wt_survey_give (WtSurvey *survey, WtPlot *plot, WtId province)
{
  WT_FOREACH_ID (holder, plot->holders)
    wt_survey_redraw (survey, holder);
  wt_survey_redraw (survey, province);
  wt_ids_take (&plot->holders, wt_ids_new (&province, 1));
}

/* An id from the past is not used again, or players would remember the new province as the old. */
static gboolean
was_ever_taken (const WtSurvey *survey, const char *id)
{
  WT_FOREACH (WtChapter, chapter, survey->campaign->history)
    if (wt_campaign_province (chapter->before, id))
      return TRUE;
  return wt_list_find (survey->after, id) != NULL;
}

WtProvince *
wt_survey_add_province (WtSurvey *survey)
{
  WtProvince *province = wt_record_new (&wt_province_type);

  while (!province->id) {
    g_autofree char *id = g_strdup_printf ("province-%u", ++survey->last_number);
    province->id = was_ever_taken (survey, id) ? NULL : wt_id (id);
  }
  g_autofree char *name = g_strdup_printf ("Province %u", survey->last_number);
  province->name = wt_id (name);
  wt_list_put (&survey->after, province);
  return province;
}

gboolean
wt_survey_set_shape (WtSurvey *survey, WtId id, const WtOutline *outline, GError **error)
{
  g_autoptr (WtShape) shape = wt_outline_to_shape (outline, survey->decimals, error);
  if (!shape)
    return FALSE;
  if (GEOSisValid_r (survey->geos, as_drawn (survey, shape)) != 1)
    return give_up (error);

  WtProvince *province = wt_list_edit_id (&survey->after, id);
  if (province->label)
    wt_record_take (
        &province->label,
        wt_label_new (wt_label_point (province->label, province->shape->bounds), shape->bounds));
  wt_shape_unref (province->shape);
  province->shape = g_steal_pointer (&shape);
  return TRUE;
}

static gboolean
assemble_one (WtSurvey *survey, const WtProvince *province, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  g_autoptr (WtOutline) outline = wt_outline_new ();

  WT_FOREACH_PLOT (plot, survey)
  if (wt_ids_contain (plot->holders, province->id))
    g_ptr_array_add (parts, (gpointer) plot->ground);
  if (parts->len == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
                 _ ("That would leave nothing of “%s”. Merge or delete it first."),
                 wt_name (province));
    return FALSE;
  }
  wt_geos_take_outline (
      survey->geos, GEOSUnaryUnion_r (survey->geos, wt_survey_collect (survey, parts)), outline);
  return outline->rings->len > 0 ? wt_survey_set_shape (survey, province->id, outline, error)
                                 : give_up (error);
}

gboolean
wt_survey_assemble (WtSurvey *survey, GError **error)
{
  WT_FOREACH_ID (id, survey->redrawn) {
    const WtProvince *province = wt_list_find (survey->after, id);
    if (province && !assemble_one (survey, province, error))
      return FALSE;
  }
  return TRUE;
}

WtMapEdit *
wt_survey_edit (const WtSurvey *survey, WtId subject)
{
  WtMapEdit *edit = g_new0 (WtMapEdit, 1);

  edit->subject = subject;
  WT_FOREACH (WtProvince, province, survey->after)
    if (province != wt_campaign_province (survey->campaign, province->id))
      wt_list_append (&edit->put, wt_record_ref (province));
  return edit;
}

WtMapEdit *
wt_survey_finish (WtSurvey *survey, WtId subject, GError **error)
{
  if (!wt_survey_assemble (survey, error))
    return NULL;
  wt_survey_mend_borders (survey);
  return wt_survey_edit (survey, subject);
}
