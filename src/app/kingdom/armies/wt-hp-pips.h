/* An army's HP as a row of pips, with a gap above the Rout Threshold; in words where they are many.
 */
#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer floating) */
GtkWidget *wt_hp_pips_new (void);
void wt_hp_pips_show (GtkWidget *pips, int hp, int max_hp, int rout_threshold);
