/* A rule system's rulebook, in a window of its own. */
#pragma once

#include <gtk/gtk.h>

#include "wt-terms.h"

/* Each shows a rulebook over @parent, in the window that is already there if it has that one. */
void wt_rulebook_open (GtkWindow *parent, WtSystem system);
/* @rule: an id such as "T23" or "K61", whose letter tells the system. */
void wt_rulebook_present (GtkWindow *parent, const char *rule);

/* Returns: (transfer floating): a small button that opens the rulebook at @rule. For "GM", which
 * marks the GM's own rulings, it is a label that links nowhere. */
GtkWidget *wt_rule_link_new (const char *rule);
