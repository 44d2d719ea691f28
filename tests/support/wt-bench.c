#include "wt-bench.h"

#include "wt-plane.h"

#define RUNS 7

double
wt_bench_percentile (double *times, guint len, guint percent)
{
  wt_median (times, len);
  return times[(len - 1) * percent / 100];
}

double
wt_bench_ms (WtBenchJob job, gconstpointer data)
{
  double times[RUNS];
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    job (data);
    times[run] = (double) (g_get_monotonic_time () - start) / 1000;
  }
  return wt_median (times, RUNS);
}

void
wt_bench_spawn (gconstpointer argv)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (g_spawn_sync (NULL, (char **) argv, NULL,
                    G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                    NULL, NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}
