/* Where the map is looked at from, and where the look is gliding to. */
#pragma once

#include "wt-atlas.h"

/* The camera comes to rest only at whole levels of zoom, so that tiles are drawn pixel for pixel
 * and can be used again. */
#define WT_LEVELS_PER_DOUBLING 24

typedef struct {
  WtPoint centre; /* in the map's coordinates */
  double scale;
} WtPose;

typedef struct {
  WtPose now, goal;
  int level;       /* the goal's */
  gboolean fitted; /* it shows the whole map, and goes on doing so when resized */
  double width, height;
  WtBox bounds;
  double margin;  /* round the bounds when fitted, in pixels, if more than the usual */
  double closest; /* the greatest scale */
} WtCamera;

double wt_level_scale (int level);

void wt_camera_set_map (WtCamera *camera, const WtAtlas *atlas);
/* Fits the whole picture, if @bounds are new. */
void wt_camera_set_bounds (WtCamera *camera, WtBox bounds, double closest);
void wt_camera_resize (WtCamera *camera, double width, double height);
int wt_camera_fit_level (const WtCamera *camera);

/* These move the goal. */
void wt_camera_fit (WtCamera *camera);
void wt_camera_look_at (WtCamera *camera, WtPoint centre);
void wt_camera_pan (WtCamera *camera, double dx, double dy);
/* Keeps what is at @anchor, in the widget, where it is. */
void wt_camera_zoom (WtCamera *camera, int levels, WtPoint anchor);

void wt_camera_arrive (WtCamera *camera);
/* Returns: whether there is still some way to go. */
gboolean wt_camera_glide (WtCamera *camera, double seconds);

WtViewport wt_camera_viewport (const WtCamera *camera, WtPose pose);
