#include "wt-test-wait.h"

#define PATIENCE_S 30
#define POLL_MS 10

gint64
wt_test_deadline (void)
{
  return g_get_monotonic_time () + PATIENCE_S * G_TIME_SPAN_SECOND;
}

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
wt_test_turn (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("never came true: %s", what);
  guint alarm = g_timeout_add (POLL_MS, wake, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}
