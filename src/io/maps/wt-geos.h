/* Outlines as GEOS geometries, and back. */
#pragma once

#include "wt-outline.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* Returns: (transfer full) */
GEOSGeometry *wt_geos_from_outline (GEOSContextHandle_t geos, const WtOutline *outline);

/* Makes @outline the polygons of @geometry, which is (transfer full). A NULL, which is how GEOS
 * fails, leaves @outline as it was. */
void wt_geos_take_outline (GEOSContextHandle_t geos, GEOSGeometry *geometry, WtOutline *outline);

/* Finds which of many boxes meet another. Add them all before the first search. */
typedef struct WtBoxIndex WtBoxIndex;

WtBoxIndex *wt_box_index_new (void);
void wt_box_index_free (WtBoxIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtBoxIndex, wt_box_index_free)

void wt_box_index_add (WtBoxIndex *index, WtBox box, gconstpointer item);
/* Returns: (transfer none): the items whose boxes meet @box, until the next search. */
const GPtrArray *wt_box_index_search (WtBoxIndex *index, WtBox box);
