/* The ways into a rule system's rulebook, which is a page of the manual. */
#pragma once

#include <gtk/gtk.h>

#include "wt-terms.h"

/* Each shows the manual over @parent. */
void wt_rulebook_open (GtkWindow *parent, WtSystem system);
/* @rule: an id such as "T23" or "K61", whose letter tells the system. */
void wt_rulebook_present (GtkWindow *parent, const char *rule);

/* Returns: (transfer floating): a small button that opens the rulebook at @rule. For "GM", which
 * marks the GM's own rulings, it is a label that links nowhere. */
GtkWidget *wt_rule_link_new (const char *rule);
