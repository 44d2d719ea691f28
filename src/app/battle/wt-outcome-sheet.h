/* What came of a battle and what the GM ruled on it, with buttons to rule where it is the draft. */
#pragma once

#include <gtk/gtk.h>

#include "wt-battle-case.h"

/* Returns: (transfer floating): a column that must not outlive @battle's contents. */
GtkWidget *wt_outcome_sheet_new (const WtBattleCase *battle);
