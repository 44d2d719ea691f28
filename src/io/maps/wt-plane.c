#include "wt-plane.h"

#include <stdlib.h>

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
wt_median (double *values, guint len)
{
  qsort (values, len, sizeof *values, compare_doubles);
  return values[len / 2];
}
