/* Audits what is on screen: see wt-audit.h. With WT_PICTURES set to a folder, each call leaves
 * there pictures named for @where, and lists the labels that are cut short. */
#pragma once

#include <gtk/gtk.h>

/* The topmost window, and the popover of each kind of menu button that has yet to be seen. */
void wt_look (const char *where);
/* The other pages of every stack that has a switcher under @widget. */
void wt_look_at_tabs (GtkWidget *widget, const char *where);
/* Closes it afterwards. Only after a wt_look(). */
void wt_look_at_popover (GtkWidget *popover, const char *where);
