/* Plain GeoJSON, with a province for each feature that has polygons. */
#pragma once

#include "wt-draft.h"

#include <jansson.h>

/* @root: (nullable) */
gboolean wt_geojson_recognise (const json_t *root);
gboolean wt_geojson_read (const json_t *root, WtDraft *draft, GError **error);
