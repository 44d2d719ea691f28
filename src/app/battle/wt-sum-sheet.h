/* One part of a battle opened into its sums, each line with its rule. */
#pragma once

#include <gtk/gtk.h>

#include "wt-battle-case.h"

typedef void (*WtPartOpen) (gpointer data, const WtBattlePart *part);

/* @open is called for a number that is a sum in its turn. Returns: (transfer floating): a column
 * that must not outlive @battle's contents. */
GtkWidget *wt_sum_sheet_new (const WtBattleCase *battle, WtBattlePart part, WtPartOpen open,
                             gpointer data);
