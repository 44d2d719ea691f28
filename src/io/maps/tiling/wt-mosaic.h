/* Outlines put together from arcs. An arc is the line between two regions, from one junction to
 * the next. Both regions get the very same points, so however an arc is smoothed they still meet.
 */
#pragma once

#include "wt-draft.h"

#define WT_NO_REGION G_MAXUINT

typedef struct WtMosaic WtMosaic;

/* @draft must have all its regions, and outlive the mosaic. */
WtMosaic *wt_mosaic_new (WtDraft *draft);
void wt_mosaic_free (WtMosaic *mosaic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtMosaic, wt_mosaic_free)

/* @points: (element-type WtPoint): at least two; a loop ends where it begins.
 * @right, @left: the regions on either hand, as seen with y downward, or WT_NO_REGION. */
void wt_mosaic_add (WtMosaic *mosaic, const GArray *points, guint right, guint left);
/* Gives each region its outline. */
void wt_mosaic_assemble (WtMosaic *mosaic);
