/* Gives or changes one piece of downtime (T30, T33, B5). */
#pragma once

#include "wt-names.h"
#include "wt-panel.h"

/* What downtime is spent on. */
typedef enum {
  WT_PURSUIT_SCOUT,
  WT_PURSUIT_WAR,
  WT_PURSUIT_LOOT,
  WT_PURSUIT_BURY,
  WT_PURSUIT_CEREMONY,
  WT_N_PURSUITS,
} WtPursuit;

WtPursuit wt_pursuit_of (const WtDowntime *downtime);
const char *wt_pursuit_label (WtPursuit pursuit);
/* Returns: (transfer full): "Scout: Mirefen" */
char *wt_downtime_title (WtNames *names, const WtDowntime *downtime);

#define WT_TYPE_DOWNTIME_DIALOG (wt_downtime_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtDowntimeDialog, wt_downtime_dialog, WT, DOWNTIME_DIALOG, WtPanel)

/* @commander: (nullable): NULL for Ceremonies alone. @given: (nullable): the one to replace. */
void wt_downtime_dialog_present (GtkWindow *parent, WtDocument *document, WtId commander,
                                 const WtDowntime *given);
