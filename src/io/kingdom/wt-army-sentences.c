#include "wt-army-log.h"
#include "wt-log-text.h"

#include <glib/gi18n-lib.h>

static char *
checked (const WtLogEntry *entry, const WtLogNames *names)
{
  switch (entry->thing ? wt_words_find (&wt_stat_words, entry->thing) : -1) {
  case WT_STAT_SCOUTING:
    return g_strdup_printf (_ ("%s makes a Scouting check."), names->army);
  case WT_STAT_MANEUVER:
    return g_strdup_printf (_ ("%s makes a Maneuver check."), names->army);
  case WT_STAT_MORALE:
    return g_strdup_printf (_ ("%s makes a Morale check."), names->army);
  case WT_STAT_MELEE:
    return g_strdup_printf (_ ("%s makes a melee Strike."), names->army);
  case WT_STAT_RANGED:
    return g_strdup_printf (_ ("%s makes a ranged Strike."), names->army);
  default:
    return g_strdup_printf (_ ("%s makes a check."), names->army);
  }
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
