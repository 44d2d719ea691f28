#include "wt-geojson.h"

#include "wt-error.h"
#include "wt-geojson-properties.h"
#include "wt-projection.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LARGEST_COORDINATE 1e12

typedef enum {
  KIND_FEATURE_COLLECTION,
  KIND_FEATURE,
  KIND_GEOMETRY_COLLECTION,
  KIND_POLYGON,
  KIND_MULTI_POLYGON,
  /* The rest enclose no ground. */
  KIND_UNKNOWN = -1,
} Kind;

static const char *const kind_names[] = {
  "FeatureCollection", "Feature",    "GeometryCollection", "Polygon", "MultiPolygon", "Point",
  "MultiPoint",        "LineString", "MultiLineString",
};

typedef struct {
  WtOutline *outline;
  gboolean has_polygon;
  const char *problem; /* set on failure */
} Reader;

static Kind
kind_of (const json_t *object)
{
  static const WtWords words = { kind_names, G_N_ELEMENTS (kind_names) };
  const char *type = json_string_value (json_object_get (object, "type"));
  return type ? wt_words_find (&words, type) : KIND_UNKNOWN;
}

gboolean
wt_geojson_recognise (const json_t *root)
{
  return kind_of (root) != KIND_UNKNOWN;
}

static gboolean
fail (Reader *reader, const char *problem)
{
  reader->problem = problem;
  return FALSE;
}

static gboolean
fail_nesting (Reader *reader)
{
  return fail (reader,
               _ ("its \"coordinates\" are missing or wrongly nested; a Polygon's look like "
                  "[[[0,0],[1,0],[1,1],[0,0]]], and a MultiPolygon's have one more level"));
}

static gboolean
read_position (Reader *reader, const json_t *position)
{
  const json_t *x = json_array_get (position, 0);
  const json_t *y = json_array_get (position, 1);
  WtPoint point = { json_number_value (x), json_number_value (y) };

  if (json_is_number (position) || json_is_array (x))
    return fail_nesting (reader);
  if (!json_is_number (x) || !json_is_number (y))
    return fail (reader, _ ("a corner is not a pair of numbers; write each like [12.5, 48], "
                            "with no quotation marks"));
  if (MAX (fabs (point.x), fabs (point.y)) > LARGEST_COORDINATE)
    return fail (reader, _ ("a coordinate is larger than 1,000,000,000,000; correct that corner"));
  if (reader->outline->points->len >= WT_SHAPE_MAX_POINTS)
    return fail (reader, _ ("it has more than 400,000 corners; simplify the map, with mapshaper or "
                            "QGIS for example"));
  wt_outline_add (reader->outline, point);
  return TRUE;
}

static gboolean
read_polygon (Reader *reader, const json_t *rings)
{
  if (!json_is_array (rings))
    return fail_nesting (reader);
  reader->has_polygon = TRUE;
  for (gsize r = 0; r < json_array_size (rings); r++) {
    const json_t *ring = json_array_get (rings, r);
    if (!json_is_array (ring))
      return fail_nesting (reader);
    for (gsize i = 0; i < json_array_size (ring); i++)
      if (!read_position (reader, json_array_get (ring, i)))
        return FALSE;
    if (!wt_outline_close (reader->outline, r > 0) && r == 0)
      break; /* holes in nothing */
  }
  return TRUE;
}

static gboolean
read_each (Reader *reader, const json_t *array, gboolean (*read) (Reader *, const json_t *))
{
  if (!json_is_array (array))
    return fail_nesting (reader);
  for (gsize i = 0; i < json_array_size (array); i++)
    if (!read (reader, json_array_get (array, i)))
      return FALSE;
  return TRUE;
}

static gboolean
read_geometry (Reader *reader, const json_t *geometry)
{
  if (!geometry || json_is_null (geometry))
    return TRUE;
  switch (kind_of (geometry)) {
  case KIND_POLYGON:
    return read_polygon (reader, json_object_get (geometry, "coordinates"));
  case KIND_MULTI_POLYGON:
    return read_each (reader, json_object_get (geometry, "coordinates"), read_polygon);
  case KIND_GEOMETRY_COLLECTION:
    return read_each (reader, json_object_get (geometry, "geometries"), read_geometry);
  case KIND_FEATURE_COLLECTION:
  case KIND_FEATURE:
  case KIND_UNKNOWN:
    return fail (reader, _ ("its geometry's \"type\" is missing or unknown; a province is a "
                            "Polygon or a MultiPolygon"));
  default:
    return TRUE;
  }
}

/* A bare geometry stands for a feature with no properties. */
static const json_t *
geometry_of (const json_t *feature)
{
  const json_t *geometry = json_object_get (feature, "geometry");
  return geometry || kind_of (feature) == KIND_FEATURE ? geometry : feature;
}

static void
set_feature_error (const json_t *feature, guint number, const char *problem, GError **error)
{
  const char *name = wt_geojson_property (json_object_get (feature, "properties"), "name");
  if (name)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("feature %u (%s): %s"), number, name,
                 problem);
  else
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("feature %u: %s"), number, problem);
}

/* Adds a region, and its "properties" to @properties, unless @feature has no polygon. */
static gboolean
read_feature (const json_t *feature, guint number, WtDraft *draft, GPtrArray *properties,
              GError **error)
{
  Reader reader = { .outline = wt_draft_add (draft, number)->outline };

  if (!read_geometry (&reader, geometry_of (feature))) {
    set_feature_error (feature, number, reader.problem, error);
    return FALSE;
  }
  if (reader.has_polygon)
    g_ptr_array_add (properties, json_object_get (feature, "properties"));
  else
    g_ptr_array_remove_index (draft->regions, draft->regions->len - 1);
  return draft->regions->len <= WT_MAX_PROVINCES || wt_source_fail_crowded (error);
}

/* The 2008 form of GeoJSON could name a projection. */
static gboolean
names_a_projection (const json_t *root)
{
  const char *name = json_string_value (
      json_object_get (json_object_get (json_object_get (root, "crs"), "properties"), "name"));
  /* EPSG's codes from 4000 to 4999 are the ones in degrees. */
  return name && strstr (name, "EPSG") && !g_pattern_match_simple ("*:4???", name) &&
         !g_pattern_match_simple ("*/4???", name);
}

gboolean
wt_geojson_read (const json_t *root, WtDraft *draft, GError **error)
{
  Kind kind = kind_of (root);
  gboolean many = kind == KIND_FEATURE_COLLECTION || kind == KIND_GEOMETRY_COLLECTION;
  const json_t *features =
      json_object_get (root, kind == KIND_FEATURE_COLLECTION ? "features" : "geometries");
  guint count = many ? (guint) json_array_size (features) : 1;
  g_autoptr (GPtrArray) properties = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    if (!read_feature (many ? json_array_get (features, i) : root, i + 1, draft, properties, error))
      return FALSE;
  if (draft->regions->len == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the file has no polygons; export the layer that holds the provinces as areas, "
                    "not as points or lines"));
    return FALSE;
  }

  guint left_out = count - draft->regions->len;
  if (!wt_geojson_read_properties (properties, draft, error))
    return FALSE;
  if (left_out > 0)
    wt_draft_note (
        draft,
        g_dngettext (
            GETTEXT_PACKAGE, "%u feature is a point, a line or has no shape, and was left out.",
            "%u features are points, lines or have no shape, and were left out.", left_out),
        left_out);
  return wt_project_regions (draft, names_a_projection (root), error);
}
