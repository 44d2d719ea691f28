/* Times import against parsing the same JSON, and layout at two sizes. */
#include "wt-bench.h"
#include "wt-import.h"
#include "wt-lay-out.h"
#include "wt-test-world.h"

#include <glib/gstdio.h>
#include <jansson.h>

static json_t *
feature_from (const WtProvince *province)
{
  json_t *ring = json_array ();
  for (guint i = 0; i <= province->shape->n_points; i++) {
    WtPoint point = province->shape->points[i % province->shape->n_points];
    json_array_append_new (ring, json_pack ("[ff]", point.x, point.y));
  }
  return json_pack ("{ss s{ss} s{ss s[o]}}", "type", "Feature", "properties", "name",
                    province->name, "geometry", "type", "Polygon", "coordinates", ring);
}

static void
write_geojson (const WtCampaign *campaign, const char *path)
{
  json_t *features = json_array ();
  json_t *root = json_pack ("{ss so}", "type", "FeatureCollection", "features", features);

  WT_FOREACH (WtProvince, province, campaign->provinces)
    json_array_append_new (features, feature_from (province));
  g_assert_cmpint (json_dump_file (root, path, JSON_REAL_PRECISION (9)), ==, 0);
  json_decref (root);
}

static void
parse (gconstpointer path)
{
  g_autofree char *text = NULL;
  gsize length;
  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  json_decref (json_loadb (text, length, 0, NULL));
}

static void
import (gconstpointer path)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (WtCampaign) campaign = wt_import (path, notes, NULL);
  g_assert_nonnull (campaign);
}

static void
lay_out (gconstpointer provinces)
{
  wt_list_unref (wt_lay_out (provinces));
}

static void
measure (guint count, const char *path)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (count, 0, 1);

  write_geojson (campaign, path);
  for (guint i = 0; i < count; i++)
    g_clear_pointer (&((WtProvince *) wt_list_edit (&campaign->provinces, i))->shape,
                     wt_shape_unref);

  double parsing = wt_bench_ms (parse, path);
  double importing = wt_bench_ms (import, path);
  g_print ("%5u provinces: parse %.0f ms, import %.0f ms (%.2fx), lay out %.0f ms\n", count,
           parsing, importing, importing / parsing, wt_bench_ms (lay_out, campaign->provinces));
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "world.geojson", NULL);

  measure (1000, path);
  measure (10000, path);
  return g_remove (path) != 0 || g_rmdir (folder) != 0;
}
