#include "wt-army-labels.h"
#include "wt-army-log.h"
#include "wt-log-text.h"

#include <glib/gi18n-lib.h>

static char *
checked (const WtLogEntry *entry, const WtLogNames *names)
{
  int stat = entry->thing ? wt_words_find (&wt_stat_words, entry->thing) : -1;
  /* Translators: an army, then a statistic such as Maneuver. */
  return g_strdup_printf (_ ("%s makes a %s check."), names->army,
                          stat >= 0 ? wt_stat_label (stat) : names->thing);
}

char *
wt_army_sentence (const WtLogEntry *entry, const WtLogNames *names)
{
  switch ((WtArmyLogKind) wt_log_kind (entry)) {
  case WT_ARMY_LOG_NOTE:
    return g_strdup (entry->note ? entry->note : "");
  case WT_ARMY_LOG_CHECKED:
    return checked (entry, names);
  }
  g_assert_not_reached ();
}
