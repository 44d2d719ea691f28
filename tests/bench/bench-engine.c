/* Opening and resolving, in the engine and through wartable-cli. Usage: bench-engine CLI [SEED] */
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-outlook.h"
#include "wt-test-crowd.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#include <glib/gstdio.h>

static void
resolve (gconstpointer campaign)
{
  wt_record_unref (wt_theater_resolve (campaign, NULL));
}

static void
plan (gconstpointer campaign)
{
  wt_list_unref (wt_theater_plan (campaign));
}

static void
look_ahead (gconstpointer data)
{
  const WtCampaign *campaign = data;
  wt_outlook_free (wt_outlook_new (campaign, wt_record_id (wt_list_get (campaign->commanders, 0)),
                                   WT_NEXT_ORDER));
}

static void
edit (gconstpointer data)
{
  const WtCampaign *campaign = data;
  g_autoptr (WtForce) force = wt_record_copy (wt_list_get (campaign->forces, 0));
  force->experience++;
  g_autoptr (WtCampaign) next =
      wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = force }, NULL);
  wt_record_unref (wt_theater_view (next, NULL, NULL));
}

/* The router's worst case: every force is sent to a province anywhere on the map. */
static WtCampaign *
send_everyone_far (const WtCampaign *campaign)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  WtCampaign *far = wt_record_copy (campaign);

  wt_list_take (&far->orders, NULL);
  WT_FOREACH (WtForce, force, campaign->forces) {
    if (!force->commander)
      continue;
    if (!wt_list_has_id (force->commander, far->orders)) {
      WtOrders *orders = wt_record_new (&wt_orders_type);
      orders->commander = force->commander;
      wt_list_put (&far->orders, orders);
    }
    WtOrder *order = wt_order_new (WT_ORDER_DEPLOY);
    order->force = force->id;
    order->province = wt_record_id (wt_list_get (
        campaign->provinces, g_rand_int_range (rand, 0, (gint32) campaign->provinces->len)));
    wt_list_append (&((WtOrders *) wt_list_edit_id (&far->orders, force->commander))->list, order);
  }
  return far;
}

static void
time_command_line (const WtCampaign *campaign, const char *cli, const char *folder)
{
  g_autofree char *in = g_build_filename (folder, "in.wartable", NULL);
  g_autofree char *out = g_build_filename (folder, "out.wartable", NULL);

  g_assert_true (wt_campaign_save (campaign, in, NULL));
  double xmllint = wt_bench_ms (wt_bench_spawn, (const char *[]){ "xmllint", "--noout", in, NULL });
  double check = wt_bench_ms (wt_bench_spawn, (const char *[]){ cli, "check", in, NULL });
  double saved =
      wt_bench_ms (wt_bench_spawn, (const char *[]){ cli, "resolve", in, "-o", out, NULL });
  g_print ("  open: xmllint %.1f ms, check %.1f ms (%.2fx; target 4x)\n", xmllint, check,
           check / xmllint);
  g_print ("  resolve -o: %.1f ms (%.2fx check; target 3x)\n", saved, saved / check);
  g_assert_no_errno (g_remove (in));
  g_assert_no_errno (g_remove (out));
}

static void
time_world (guint provinces, guint forces, guint64 seed, int target_ms, const char *cli,
            const char *folder)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (provinces, forces, seed);
  g_autoptr (WtCampaign) far = send_everyone_far (campaign);

  g_print ("%u provinces, %u forces\n", provinces, forces);
  g_print ("  resolve: %.2f ms (target %d); with every force sent far, %.2f ms\n",
           wt_bench_ms (resolve, campaign), target_ms, wt_bench_ms (resolve, far));
  g_print ("  an edit and its view %.2f ms, the plan %.2f ms, an outlook %.2f ms\n",
           wt_bench_ms (edit, campaign), wt_bench_ms (plan, campaign),
           wt_bench_ms (look_ahead, campaign));
  time_command_line (campaign, cli, folder);
}

/* Each chapter begins with the first one's forces and orders, so that the war never dies down. */
static void
time_history (int chapters, guint64 seed, const char *cli, const char *folder)
{
  g_autoptr (WtCampaign) first = wt_test_world_new (300, 40, seed);
  g_autoptr (WtCampaign) campaign = wt_record_ref (first);

  for (int i = 0; i < chapters; i++) {
    g_autoptr (WtCampaign) resolved = wt_test_resolve (campaign);
    wt_record_take (&campaign, wt_record_copy (first));
    campaign->chapter = resolved->chapter;
    campaign->history = wt_list_ref (resolved->history);
  }
  g_print ("300 provinces, 40 forces, %d past chapters\n", chapters);
  time_command_line (campaign, cli, folder);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("wartable-XXXXXX", NULL);
  guint64 seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1;

  g_assert_cmpint (argc, >, 1);
  time_world (300, 40, seed, 1, argv[1], folder);
  time_world (1000, 200, seed, 10, argv[1], folder);
  time_world (10000, 2000, seed, 100, argv[1], folder);
  time_history (20, seed, argv[1], folder);
  time_history (200, seed, argv[1], folder);
  return g_rmdir (folder);
}
