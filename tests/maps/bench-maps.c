/* Times import against parsing the same JSON, a large bitmap, and layout at two sizes.
 * Given the path of a map in JSON, it times that instead. */
#include "wt-bench.h"
#include "wt-import.h"
#include "wt-lay-out.h"
#include "wt-test-maps.h"
#include "wt-test-world.h"

#include <glib/gstdio.h>
#include <jansson.h>
#include <sys/resource.h>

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
  g_autoptr (WtImport) run = wt_import_new ();
  g_autoptr (GError) error = NULL;
  wt_record_unref (wt_import_run (run, path, &error));
  g_assert_no_error (error);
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

static void
measure_json (const char *title, const char *path)
{
  double parsing = wt_bench_ms (parse, path);
  double importing = wt_bench_ms (import, path);
  g_print ("%s: parse %.0f ms, import %.0f ms (%.2fx)\n", title, parsing, importing,
           importing / parsing);
}

/* In a process of its own, so that the peak of memory is the import's. */
static void
measure_bitmap (const char *program, const char *path)
{
  const char *const argv[] = { program, "--once", path, NULL };
  struct rusage usage;

  wt_test_write_patchwork (path, 8000, 4000, 50);
  double importing = wt_bench_ms (wt_bench_spawn, argv);
  getrusage (RUSAGE_CHILDREN, &usage);
  g_print ("32 megapixels, 12,800 provinces: import %.0f ms, %ld MiB\n", importing,
           usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  if (argc > 2)
    import (argv[2]);
  else if (argc > 1)
    measure_json (argv[1], argv[1]);
  if (argc > 1)
    return 0;

  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "world", NULL);

  measure_bitmap (argv[0], path);
  wt_test_write_azgaar (path, 100, 75);
  measure_json ("Azgaar, 7,500 cells", path);
  measure (1000, path);
  measure (10000, path);
  return g_remove (path) != 0 || g_rmdir (folder) != 0;
}
