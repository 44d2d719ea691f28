/* The exports of Azgaar's Fantasy Map Generator: Full and PackCells JSON, and cells GeoJSON. */
#pragma once

#include "wt-draft.h"

#include <jansson.h>

gboolean wt_azgaar_recognise (const json_t *root);
/* The error names no file. */
gboolean wt_azgaar_read (const json_t *root, WtDraft *draft, GError **error);
