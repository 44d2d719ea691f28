/* Controls for the lists that armies, and their types, tactics and gear, have. Each appends a group
 * to @box, for the @field of a live form. */
#pragma once

#include "wt-controls.h"

/* Tactics or gear. */
void wt_features_control_append (WtForm *form, GtkWidget *box, const char *field);
/* Modifiers or special abilities, each of which opens a dialog. */
void wt_parts_control_append (WtForm *form, GtkWidget *box, const char *field);

/* What those two share. As wt_adder_append(), and the row stays below any that are added. */
void wt_list_end_with_adder (GtkWidget *list, const char *name, const char *label,
                             GtkWidget *adder);
/* Empties such a @list, unless it shows @records already. Returns: whether it is to be refilled. */
gboolean wt_list_box_renew (GtkWidget *list, const WtList *records);
