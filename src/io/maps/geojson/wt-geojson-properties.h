/* Guessing which of a GeoJSON file's properties are the name, the owner and the terrain. */
#pragma once

#include "wt-draft.h"

#include <jansson.h>

/* Returns: (nullable): the text or number under @key, in any letter case, by wt_draft_text(). */
const char *wt_geojson_property (const json_t *properties, const char *key);

/* @properties: (element-type json_t): one for each of @draft's regions, which may be NULL. */
gboolean wt_geojson_read_properties (const GPtrArray *properties, WtDraft *draft, GError **error);
