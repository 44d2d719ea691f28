/* An edit of shapes in progress: the ground that it may touch, cut into plots.
 *
 * Every province that is drawn again is put together from the same plots, so neighbours meet
 * exactly. */
#pragma once

#include "wt-geos.h"
#include "wt-reshape.h"

typedef struct {
  const GEOSGeometry *ground;
  WtPoint inside;
  double area;
  WtIds *holders; /* none for empty ground, and several where shapes overlap */
} WtPlot;

typedef struct {
  const WtCampaign *campaign;
  WtList *before;      /* the provinces, each with a shape */
  WtList *after;       /* to be edited */
  GHashTable *parents; /* from a new province to the one that it was split from */
  GEOSContextHandle_t geos;
  GPtrArray *geometries;
  GArray *plots; /* WtPlot */
  WtIds *redrawn;
  int decimals;
  guint last_number; /* in the name of a new province */
} WtSurvey;

WtSurvey *wt_survey_new (const WtCampaign *campaign);
void wt_survey_free (WtSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtSurvey, wt_survey_free)

/* Each returns (transfer none) (nullable) a geometry that lasts as long as the survey. */
/* @geometry: (transfer full) (nullable) */
const GEOSGeometry *wt_survey_keep (WtSurvey *survey, GEOSGeometry *geometry);
/* Mended, where it crosses itself. */
const GEOSGeometry *wt_survey_ground (WtSurvey *survey, const WtShape *shape);
const GEOSGeometry *wt_survey_line (WtSurvey *survey, WtPath path, gboolean closed);
/* @parts: (element-type GEOSGeometry): are copied. */
const GEOSGeometry *wt_survey_collect (WtSurvey *survey, const GPtrArray *parts);

/* Makes plots of the provinces that reach into @box, cut along @lines (nullable). */
gboolean wt_survey_divide (WtSurvey *survey, WtBox box, const GEOSGeometry *lines, GError **error);
/* Passes @plot to @province alone. */
void wt_survey_give (WtSurvey *survey, WtPlot *plot, WtId province);
/* Has @province drawn again from its plots, though it has gained and lost none. */
void wt_survey_redraw (WtSurvey *survey, WtId province);
/* Returns: (transfer none): a new province with no ground yet, until the next is added. */
WtProvince *wt_survey_add_province (WtSurvey *survey);
/* Gives the provinces of `after` the shapes of their plots. */
gboolean wt_survey_assemble (WtSurvey *survey, GError **error);
gboolean wt_survey_set_shape (WtSurvey *survey, WtId id, const WtOutline *outline, GError **error);
/* Returns: (transfer full): an edit that puts the provinces of `after` that have changed. */
WtMapEdit *wt_survey_edit (const WtSurvey *survey, WtId subject);

/* wt-borders.c: brings the borders of `after` into line with its shapes. */
void wt_survey_mend_borders (WtSurvey *survey);

/* Assembles, mends the borders and makes the edit. */
WtMapEdit *wt_survey_finish (WtSurvey *survey, WtId subject, GError **error);
/* Returns: NULL, having set @error. */
gpointer wt_map_refuse (GError **error, const char *message);

static inline gboolean
wt_boxes_touch (WtBox a, WtBox b)
{
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_PLOT(plot, survey)                                                              \
  for (WtPlot *plot = (WtPlot *) (survey)->plots->data;                                            \
       plot < (WtPlot *) (survey)->plots->data + (survey)->plots->len; plot++)
/* NOLINTEND(bugprone-macro-parentheses) */
