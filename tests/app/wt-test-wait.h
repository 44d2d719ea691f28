/* Waiting on a condition, never for a fixed time. */
#pragma once

#include <glib.h>

gint64 wt_test_deadline (void);
/* Runs the main loop a little. Aborts, naming @what, once @deadline has passed. */
void wt_test_turn (gint64 deadline, const char *what);

#define WT_WAIT_UNTIL(condition)                                                                   \
  do {                                                                                             \
    gint64 wait_deadline = wt_test_deadline ();                                                    \
    while (!(condition))                                                                           \
      wt_test_turn (wait_deadline, G_STRLOC ": " #condition);                                      \
  } while (0)
