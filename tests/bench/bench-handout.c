/* Twelve commanders' PDFs, from a resolved campaign to their bytes. */
#include "wt-bench.h"
#include "wt-handout.h"
#include "wt-test-crowd.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#include <time.h>

#define N_HANDOUTS 12

static void
make_pdfs (gconstpointer data)
{
  const WtCampaign *campaign = data;
  g_autoptr (WtList) views = NULL;

  for (guint i = 0; i < N_HANDOUTS; i++) {
    WtId commander =
        wt_record_id (wt_list_get (campaign->commanders, i % campaign->commanders->len));
    wt_list_append (&views, wt_theater_view (campaign, commander, NULL));
  }
  g_autoptr (GPtrArray) files =
      wt_handouts_make (views, &(WtHandoutExport){ .path = "out", .folder = TRUE }, NULL);
  g_assert_cmpuint (files->len, ==, N_HANDOUTS);
}

static void
measure (const char *name, const WtCampaign *before)
{
  g_autoptr (WtCampaign) after = wt_test_resolve (before);
  double elapsed = wt_bench_ms (make_pdfs, after);
  clock_t start = clock ();

  make_pdfs (after);
  g_print ("%d PDFs, %s: %.0f ms on %u cores (target 1000), %.0f ms of processor time\n",
           N_HANDOUTS, name, elapsed, g_get_num_processors (),
           1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  g_autofree char *xml = NULL;

  if (argc != 2 || !g_file_get_contents (argv[1], &xml, NULL, NULL)) {
    g_printerr ("Usage: bench-handout SAMPLE\n");
    return 2;
  }
  g_autoptr (WtCampaign) sample = wt_test_parse (xml);
  g_autoptr (WtCampaign) world = wt_test_world_new (300, 60, 1);
  measure ("the sample", sample);
  measure ("300 provinces and 60 forces", world);
  return 0;
}
