/* A total opened into its sum, each line with a link to its rule. All are floating. */
#pragma once

#include <gtk/gtk.h>

#include "wt-roller.h"

/* @summands: WtSummand. @total: (nullable): what the last line is called; NULL for no such line.
 * @signs: whether the total is a modifier, and so has a sign. */
GtkWidget *wt_sum_view_new (const WtList *summands, const char *total, gboolean signs);
/* A roll, or a wt_roll_preview(): its die and modifiers, its DC's, and its degree. It leaves out
 * whatever a player's view has veiled. */
GtkWidget *wt_roll_view_new (const WtRoll *roll);
/* A button with @child, which opens wt_roll_view_new(). Holds @roll. */
GtkWidget *wt_roll_button_new (const WtRoll *roll, GtkWidget *child);
/* A line for each degree: its chance, and what it brings. */
GtkWidget *wt_outcomes_view_new (WtDegreeOdds odds, const char *const outcomes[WT_N_DEGREES]);

/* Returns: the CSS class of a label that tells of @degree; it goes with "degree". */
const char *wt_degree_style (WtDegree degree);
