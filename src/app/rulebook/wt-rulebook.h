/* The rulebook, in a window of its own. */
#pragma once

#include <gtk/gtk.h>

/* Shows it over @parent, in the window that is already there if it has one.
 * @rule: (nullable): an id such as "T23" to open it at. */
void wt_rulebook_present (GtkWindow *parent, const char *rule);

/* Returns: (transfer floating): a small button that opens the rulebook at @rule. For "GM", which
 * marks the GM's own rulings, it is a label that links nowhere. */
GtkWidget *wt_rule_link_new (const char *rule);
