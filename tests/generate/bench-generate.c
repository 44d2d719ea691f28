/* Times the generator, beside the time to write what it made. */
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-test-world.h"

typedef struct {
  guint provinces, forces;
  int target_ms;
} Size;

static void
generate (gconstpointer data)
{
  const Size *size = data;
  wt_record_unref (wt_test_world_new (size->provinces, size->forces, 1));
}

static void
write_xml (gconstpointer campaign)
{
  g_bytes_unref (wt_campaign_to_bytes (campaign));
}

int
main (void)
{
  static const Size sizes[] = { { 300, 40, 100 }, { 10000, 2000, 1500 } };

  for (const Size *size = sizes; size < sizes + G_N_ELEMENTS (sizes); size++) {
    g_autoptr (WtCampaign) campaign = wt_test_world_new (size->provinces, size->forces, 1);
    guint points = 0;
    WT_FOREACH (WtProvince, province, campaign->provinces)
      points += province->shape->n_points;
    g_print ("%5u provinces of %u points, %4u forces: %.0f ms (target %d), writing %.0f ms\n",
             size->provinces, points / size->provinces, size->forces, wt_bench_ms (generate, size),
             size->target_ms, wt_bench_ms (write_xml, campaign));
  }
  return 0;
}
