/* Sharing a galley's strips out among columns and pages. */
#pragma once

#include "wt-galley.h"

typedef struct {
  WtBox box; /* of the text on each page */
  int columns;
  double gutter;
  double taken; /* from the top of the box on the first page */
} WtMeasure;

static inline double
wt_measure_width (const WtMeasure *measure)
{
  return measure->box.x1 - measure->box.x0;
}

static inline double
wt_measure_column (const WtMeasure *measure)
{
  return (wt_measure_width (measure) + measure->gutter) / measure->columns - measure->gutter;
}

typedef struct {
  guint strip;
  guint page; /* from 0 */
  WtPoint at;
} WtPlacement;

/* Columns are balanced wherever a wide strip, or the end, follows them. Gaps are closed up where
 * that saves a page.
 * Returns: (transfer full) (element-type WtPlacement): in the order of their pages. */
GArray *wt_galley_page (const WtGalley *galley, const WtMeasure *measure);
