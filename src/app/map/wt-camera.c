#include "wt-camera.h"

#define FIT_MARGIN 16
#define LEVELS_BEYOND_FIT (WT_LEVELS_PER_DOUBLING / 2)
/* Zooming in stops when a middling and a small province are at least this many pixels wide. */
#define CLOSEST_GRAIN 800
#define CLOSEST_FINEST 250
#define GLIDE_SECONDS 0.05

double
wt_level_scale (int level)
{
  return exp2 ((double) level / WT_LEVELS_PER_DOUBLING);
}

static int
level_below (double scale)
{
  return (int) floor (log2 (scale) * WT_LEVELS_PER_DOUBLING);
}

int
wt_camera_fit_level (const WtCamera *camera)
{
  return level_below (wt_viewport_fit (camera->bounds, camera->width, camera->height,
                                       MAX (camera->margin, FIT_MARGIN))
                          .scale);
}

void
wt_camera_set_map (WtCamera *camera, const WtAtlas *atlas)
{
  wt_camera_set_bounds (camera, atlas->bounds,
                        MAX (CLOSEST_GRAIN / atlas->grain, CLOSEST_FINEST / atlas->finest));
}

void
wt_camera_set_bounds (WtCamera *camera, WtBox bounds, double closest)
{
  gboolean same = wt_box_equal (camera->bounds, bounds);

  camera->bounds = bounds;
  camera->closest = closest;
  if (!same) {
    wt_camera_fit (camera);
    wt_camera_arrive (camera);
  }
}

void
wt_camera_resize (WtCamera *camera, double width, double height)
{
  if (width == camera->width && height == camera->height)
    return;
  camera->width = width;
  camera->height = height;
  if (camera->fitted) {
    wt_camera_fit (camera);
    wt_camera_arrive (camera);
  }
}

void
wt_camera_fit (WtCamera *camera)
{
  camera->level = wt_camera_fit_level (camera);
  camera->goal = (WtPose){ wt_box_centre (camera->bounds), wt_level_scale (camera->level) };
  camera->fitted = TRUE;
}

void
wt_camera_look_at (WtCamera *camera, WtPoint centre)
{
  camera->goal.centre = (WtPoint){ CLAMP (centre.x, camera->bounds.x0, camera->bounds.x1),
                                   CLAMP (centre.y, camera->bounds.y0, camera->bounds.y1) };
  camera->fitted = FALSE;
}

void
wt_camera_pan (WtCamera *camera, double dx, double dy)
{
  WtPose goal = camera->goal;
  wt_camera_look_at (camera,
                     (WtPoint){ goal.centre.x + dx / goal.scale, goal.centre.y + dy / goal.scale });
}

void
wt_camera_zoom (WtCamera *camera, int levels, WtPoint anchor)
{
  int fit = wt_camera_fit_level (camera);
  int highest = MAX (level_below (camera->closest), fit + WT_LEVELS_PER_DOUBLING);
  double was = camera->goal.scale;

  camera->level = CLAMP (camera->level + levels, fit - LEVELS_BEYOND_FIT, highest);
  camera->goal.scale = wt_level_scale (camera->level);
  double share = camera->goal.scale / was - 1;
  wt_camera_pan (camera, (anchor.x - camera->width / 2) * share,
                 (anchor.y - camera->height / 2) * share);
}

void
wt_camera_arrive (WtCamera *camera)
{
  camera->now = camera->goal;
}

gboolean
wt_camera_glide (WtCamera *camera, double seconds)
{
  WtPose *now = &camera->now;
  double share = 1 - exp (-seconds / GLIDE_SECONDS);

  /* Easing the width of the view, not the scale, keeps the anchor of a zoom still. */
  now->centre = wt_point_between (now->centre, camera->goal.centre, share);
  now->scale = 1 / (1 / now->scale + (1 / camera->goal.scale - 1 / now->scale) * share);
  if (wt_point_distance (now->centre, camera->goal.centre) * now->scale > 2 ||
      fabs (now->scale / camera->goal.scale - 1) > 0.004)
    return TRUE;
  wt_camera_arrive (camera);
  return FALSE;
}

WtViewport
wt_camera_viewport (const WtCamera *camera, WtPose pose)
{
  return (WtViewport){ pose.scale, round (pose.centre.x * pose.scale - camera->width / 2),
                       round (pose.centre.y * pose.scale - camera->height / 2), camera->width,
                       camera->height };
}
