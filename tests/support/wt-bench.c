#include "wt-bench.h"

#include <stdlib.h>

#define RUNS 7

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

double
wt_bench_ms (WtBenchJob job, gconstpointer data)
{
  gint64 times[RUNS];
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    job (data);
    times[run] = g_get_monotonic_time () - start;
  }
  qsort (times, RUNS, sizeof *times, compare_times);
  gint64 median = times[RUNS / 2];
  return (double) median / 1000;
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
