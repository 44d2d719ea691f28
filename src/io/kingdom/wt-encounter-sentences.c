#include "wt-encounter-log.h"
#include "wt-log-text.h"

#include <glib/gi18n-lib.h>

char *
wt_encounter_sentence (const WtLogEntry *entry, const WtLogNames *names)
{
  switch ((WtEncounterLogKind) wt_log_kind (entry)) {
  case WT_ENCOUNTER_LOG_BEGAN:
    return g_strdup_printf (_ ("A war encounter begins at %s."), names->hex);
  case WT_ENCOUNTER_LOG_BEFORE_FIRST:
    break;
  }
  g_assert_not_reached ();
}
