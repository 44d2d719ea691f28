/* Times the Orders page and the start of a drag on the large campaign, beside resolving it. */
#include "wt-aim.h"
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-driver.h"
#include "wt-order-grid.h"
#include "wt-test-folder.h"
#include "wt-test-world.h"
#include "wt-theater.h"

static WtDocument *document;

static void
resolve (gconstpointer campaign)
{
  wt_record_unref (wt_theater_resolve (campaign, NULL));
}

static void
take_up_a_token (gconstpointer campaign)
{
  const WtOrders *orders = wt_list_get (((const WtCampaign *) campaign)->orders, 0);
  WtId force = wt_order_core (wt_list_get (orders->list, 0))->force;
  WtAim *aim = wt_order_aim_new (campaign, (WtOrderPlace){ orders->commander, WT_NEXT_ORDER },
                                 force, WT_ANY_ORDER);

  aim->free (aim);
}

static void
refill (gconstpointer grid)
{
  wt_order_grid_set_table ((WtOrderGrid *) grid, wt_order_table_new (document, "", FALSE));
}

static void
draw (gconstpointer grid)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (grid)->snapshot ((GtkWidget *) grid, snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

static void
bench (void)
{
  g_autoptr (WtCampaign) large = wt_test_world_new (10000, 2000, 1);
  const char *path = wt_test_file ("large.wartable");

  document = wt_driver_start ();
  g_assert_true (wt_campaign_save (large, path, NULL));
  wt_document_load (document, WT_SOURCE_FILE, path);
  WT_WAIT_UNTIL (wt_document_is_planned (document));
  wt_driver_press ("alt+2");
  GtkWidget *grid = wt_driver_await ("order-grid");
  g_print ("%u commanders\n", large->commanders->len);
  g_print ("resolve          %5.1f ms\n", wt_bench_ms (resolve, large));
  g_print ("take up a token  %5.1f ms\n", wt_bench_ms (take_up_a_token, large));
  g_print ("refill the grid  %5.1f ms\n", wt_bench_ms (refill, grid));
  g_print ("draw the grid    %5.1f ms\n", wt_bench_ms (draw, grid));
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/orders/large", bench);
  return g_test_run ();
}
