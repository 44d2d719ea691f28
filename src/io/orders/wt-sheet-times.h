/* The times at which sheets were sent, as a form or a chat writes them. */
#pragma once

#include <glib.h>

/* Compares two interned times (nullable), whether they put the day or the month first.
 * Returns: FALSE where that cannot be told. */
gboolean wt_sheet_compare_times (const char *a, const char *b, int *order);
