/* The part of the map that is in sight. */
#pragma once

#include "wt-geometry.h"

/* A window on the map. The map's own coordinates times @scale give those of the sheet, in pixels,
 * and the viewport shows the part of the sheet that begins at @x, @y. */
typedef struct {
  double scale;
  double x, y;
  double width, height;
} WtViewport;

/* Returns: the part of the sheet that @viewport shows. */
static inline WtBox
wt_viewport_box (const WtViewport *viewport)
{
  return (WtBox){ viewport->x, viewport->y, viewport->x + viewport->width,
                  viewport->y + viewport->height };
}

static inline WtPoint
wt_viewport_from_map (const WtViewport *viewport, WtPoint point)
{
  return (WtPoint){ point.x * viewport->scale - viewport->x,
                    point.y * viewport->scale - viewport->y };
}

static inline WtPoint
wt_viewport_to_map (const WtViewport *viewport, WtPoint point)
{
  return (WtPoint){ (point.x + viewport->x) / viewport->scale,
                    (point.y + viewport->y) / viewport->scale };
}

/* Returns: a viewport with @bounds, in the map's coordinates, in its middle. */
static inline WtViewport
wt_viewport_fit (WtBox bounds, double width, double height, double margin)
{
  double scale = MIN (MAX (width - 2 * margin, 1) / (bounds.x1 - bounds.x0),
                      MAX (height - 2 * margin, 1) / (bounds.y1 - bounds.y0));
  WtPoint centre = wt_point_scale (wt_box_centre (bounds), scale);
  return (WtViewport){ scale, round (centre.x - width / 2), round (centre.y - height / 2), width,
                       height };
}
