#include <adwaita.h>

#include "wt-map-view.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#define WIDTH 700
#define HEIGHT 500

static WtMapView *
open_map (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  WtMapView *map = g_object_new (WT_TYPE_MAP_VIEW, "can-target", FALSE, "can-focus", FALSE, NULL);

  wt_map_view_set_view (map, view);
  gtk_window_set_child (window, GTK_WIDGET (map));
  gtk_window_set_decorated (window, FALSE);
  gtk_window_set_default_size (window, WIDTH, HEIGHT);
  gtk_window_present (window);
  while (gtk_widget_get_width (GTK_WIDGET (map)) == 0)
    g_main_context_iteration (NULL, TRUE);
  return map;
}

static void
close_map (WtMapView *map)
{
  g_object_add_weak_pointer (G_OBJECT (map), (gpointer *) &map);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (map))));
  g_assert_null (map);
}

static void
show (WtMapView *map, const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  wt_map_view_set_view (map, view);
}

/* Returns: (transfer full): a checksum of the map's pixels, once it is at rest. */
static char *
picture (WtMapView *map)
{
  while (!wt_map_view_is_settled (map))
    g_main_context_iteration (NULL, TRUE);

  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GTK_WIDGET_GET_CLASS (map)->snapshot (GTK_WIDGET (map), snapshot);
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                   (gsize) cairo_image_surface_get_stride (surface) * HEIGHT);
  cairo_surface_destroy (surface);
  return sum;
}

static void
assert_like_new (WtMapView *map, const WtCampaign *campaign, const char *viewer)
{
  g_autofree char *shown = picture (map);
  WtMapView *fresh = open_map (campaign, viewer);
  g_autofree char *right = picture (fresh);

  g_assert_cmpstr (shown, ==, right);
  close_map (fresh);
}

static void
test_no_stale_tiles (void)
{
  g_autoptr (WtCampaign) before = wt_test_world_new (50, 14, 2);
  g_autoptr (WtCampaign) after = wt_record_copy (before);
  WtMapView *map = open_map (before, NULL);
  g_autofree char *first = picture (map);
  WtId viewer = wt_record_id (wt_list_get (before->commanders, 0));

  ((WtProvince *) wt_list_edit (&after->provinces, 24))->terrain = WT_TERRAIN_WATER;
  ((WtFaction *) wt_list_edit (&after->factions, 0))->colour = 0x00ffff;
  ((WtForce *) wt_list_edit (&after->forces, 3))->hunger = 2;
  show (map, after, NULL);
  g_autofree char *second = picture (map);
  g_assert_cmpstr (first, !=, second);
  assert_like_new (map, after, NULL);

  show (map, after, viewer);
  assert_like_new (map, after, viewer);
  close_map (map);
}

static void
test_pick_inverts_locate (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (50, 14, 3);
  WtMapView *map = open_map (campaign, NULL);
  double x;
  double y;

  for (int i = 0; i < 3; i++) {
    wt_map_view_zoom_by (map, 1.7);
    g_free (picture (map));
    WT_FOREACH (WtForce, force, campaign->forces) {
      g_assert_true (wt_map_view_locate (map, force->id, NULL, &x, &y));
      g_assert_cmpstr (wt_map_view_pick (map, x, y).force, ==, force->id);
    }
  }
  g_assert_false (wt_map_view_locate (map, NULL, wt_id ("nowhere"), &x, &y));
  close_map (map);
}

static void
test_overlay_comes_and_goes (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (50, 14, 3);
  const WtProvince *province = wt_list_get (campaign->provinces, 24);
  WtMapView *map = open_map (campaign, NULL);
  g_autofree char *plain = picture (map);
  const WtMapOverlay overlays[] = {
    { .tinted = province->borders, .colour = 0xff0000 },
    { .route = province->borders, .arrow = WT_STROKE_ATTACK, .colour = 0xff0000 },
    { .caption = "<b>&\"Æ" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++) {
    wt_map_view_set_overlay (map, &overlays[i]);
    g_autofree char *overlaid = picture (map);
    g_assert_cmpstr (overlaid, !=, plain);
  }
  wt_map_view_set_overlay (map, NULL);
  g_autofree char *cleared = picture (map);
  g_assert_cmpstr (cleared, ==, plain);
  close_map (map);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/map-view/no-stale-tiles", test_no_stale_tiles);
  g_test_add_func ("/map-view/pick-inverts-locate", test_pick_inverts_locate);
  g_test_add_func ("/map-view/overlay-comes-and-goes", test_overlay_comes_and_goes);
  return g_test_run ();
}
