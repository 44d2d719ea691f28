#include "wt-camera.h"
#include "wt-test-world.h"

static WtCamera
camera_over_world (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (60, 0, 1);
  g_autoptr (WtAtlas) atlas = wt_atlas_new (campaign->provinces, wt_picture_box (NULL));
  WtCamera camera = { .width = 900, .height = 600 };

  wt_camera_set_map (&camera, atlas);
  return camera;
}

static void
test_fit (void)
{
  WtCamera camera = camera_over_world ();

  for (int width = 300; width < 2000; width += 331) {
    wt_camera_resize (&camera, width, 700);
    WtViewport viewport = wt_camera_viewport (&camera, camera.now);
    WtBox map = wt_box_scale (camera.bounds, viewport.scale);
    g_assert_true (wt_box_holds (wt_viewport_box (&viewport), (WtPoint){ map.x0, map.y0 }));
    g_assert_true (wt_box_holds (wt_viewport_box (&viewport), (WtPoint){ map.x1, map.y1 }));
    g_assert_cmpfloat (MAX ((map.x1 - map.x0) / width, (map.y1 - map.y0) / 700), >, 0.85);
  }
}

static void
test_zoom_keeps_anchor (void)
{
  WtCamera camera = camera_over_world ();
  WtPoint anchor = { 620, 190 };
  WtViewport viewport = wt_camera_viewport (&camera, camera.now);
  WtPoint under = wt_viewport_to_map (&viewport, anchor);
  double scale = viewport.scale;

  wt_camera_zoom (&camera, WT_LEVELS_PER_DOUBLING, anchor);
  for (gboolean gliding = TRUE; gliding;) {
    gliding = wt_camera_glide (&camera, 0.016);
    viewport = wt_camera_viewport (&camera, camera.now);
    g_assert_cmpfloat (wt_point_distance (wt_viewport_from_map (&viewport, under), anchor), <, 2.5);
  }
  g_assert_cmpfloat_with_epsilon (viewport.scale / scale, 2, 1e-9);
}

static void
test_limits (void)
{
  WtCamera camera = camera_over_world ();
  double fit = camera.goal.scale;

  wt_camera_zoom (&camera, -10000, (WtPoint){ 0, 0 });
  g_assert_cmpfloat (camera.goal.scale, >, fit / 2);
  wt_camera_zoom (&camera, 10000, (WtPoint){ 0, 0 });
  g_assert_cmpfloat (camera.goal.scale, <=, camera.closest);
  wt_camera_pan (&camera, 1e9, -1e9);
  g_assert_true (wt_box_holds (camera.bounds, camera.goal.centre));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/camera/fit", test_fit);
  g_test_add_func ("/camera/zoom-keeps-anchor", test_zoom_keeps_anchor);
  g_test_add_func ("/camera/limits", test_limits);
  return g_test_run ();
}
