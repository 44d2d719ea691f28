/* Edits of a map of 10,000 provinces, each beside a change of one name. */
#include "wt-bench.h"
#include "wt-test-map.h"
#include "wt-test-world.h"

static const WtProvince *
subject (const WtCampaign *campaign)
{
  return wt_list_get (campaign->provinces, campaign->provinces->len / 3);
}

static void
carry_out (const WtCampaign *campaign, WtMapEdit *edit)
{
  g_autoptr (WtCampaign) next = wt_record_ref (campaign);
  wt_test_apply (&next, edit);
}

static void
rename_one (gconstpointer campaign)
{
  WtMapEdit *edit = g_new0 (WtMapEdit, 1);

  wt_list_append (&edit->put, wt_record_ref (subject (campaign)));
  ((WtProvince *) wt_list_edit (&edit->put, 0))->name = wt_id ("Elsewhere");
  carry_out (campaign, edit);
}

static void
split (gconstpointer campaign)
{
  WtBox box = subject (campaign)->shape->bounds;
  const WtPoint line[] = { { box.x0, box.y0 }, { box.x1, box.y1 } };
  carry_out (campaign, wt_map_split (campaign, (WtPath){ line, 2 }, NULL));
}

static void
merge (gconstpointer campaign)
{
  const WtProvince *kept = subject (campaign);
  carry_out (campaign, wt_map_merge (campaign, kept->id, kept->borders->ids[0], NULL));
}

static void
pull (gconstpointer campaign)
{
  const WtShape *shape = subject (campaign)->shape;
  double width = shape->bounds.x1 - shape->bounds.x0;
  WtPoint from = shape->points[0];
  carry_out (
      campaign,
      wt_map_pull (campaign, &(WtPull){ from, { from.x + width / 5, from.y }, width, NULL }, NULL));
}

int
main (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (10000, 2000, 1);

  g_print ("rename  %6.1f ms\n", wt_bench_ms (rename_one, campaign));
  g_print ("split   %6.1f ms\n", wt_bench_ms (split, campaign));
  g_print ("merge   %6.1f ms\n", wt_bench_ms (merge, campaign));
  g_print ("reshape %6.1f ms\n", wt_bench_ms (pull, campaign));
  return 0;
}
