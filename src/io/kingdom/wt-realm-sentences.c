#include "wt-log-text.h"
#include "wt-realm-log.h"

#include <glib/gi18n-lib.h>

char *
wt_realm_sentence (const WtLogEntry *entry, const WtLogNames *names)
{
  switch ((WtRealmLogKind) wt_log_kind (entry)) {
  case WT_REALM_LOG_TURN_BEGAN:
    return g_strdup_printf (_ ("Turn %d begins."), entry->amount);
  case WT_REALM_LOG_BEFORE_FIRST:
    break;
  }
  g_assert_not_reached ();
}
