/* Timing, for benchmarks. */
#pragma once

#include <glib.h>

typedef void (*WtBenchJob) (gconstpointer data);

/* Returns: the time that @percent of the @times do not exceed. Sorts them. */
double wt_bench_percentile (double *times, guint len, guint percent);

/* Returns: the median of several runs, in milliseconds. */
double wt_bench_ms (WtBenchJob job, gconstpointer data);

/* A WtBenchJob that runs a command to its end, and drops its output. @argv: NULL-terminated. */
void wt_bench_spawn (gconstpointer argv);
