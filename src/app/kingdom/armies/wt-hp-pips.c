#include "wt-hp-pips.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_PIPS 12

/* Its first child is the words, and the rest are pips. */
GtkWidget *
wt_hp_pips_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_widget_add_css_class (box, "hp-pips");
  gtk_box_append (GTK_BOX (box), wt_line_new (NULL, "caption"));
  return box;
}

/* Pips are kept for use again, since a list shows another army in the same row at each keystroke.
 */
void
wt_hp_pips_show (GtkWidget *pips, int hp, int max_hp, int rout_threshold)
{
  g_autofree char *spoken = g_strdup_printf (_ ("%d of %d HP"), hp, max_hp);
  GtkWidget *pip = gtk_widget_get_first_child (pips);
  int count = max_hp <= MOST_PIPS ? max_hp : 0;

  wt_widget_set_style (pips, "bloodied", hp <= rout_threshold);
  wt_widget_set_label (pips, spoken);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (pips), spoken) != 0)
    gtk_widget_set_tooltip_text (pips, spoken);
  wt_label_show (pip, count == 0 ? spoken : NULL);
  for (int i = 1; i <= count || gtk_widget_get_next_sibling (pip); i++) {
    if (!gtk_widget_get_next_sibling (pip))
      gtk_box_append (GTK_BOX (pips), g_object_new (ADW_TYPE_BIN, "css-name", "pip", NULL));
    pip = gtk_widget_get_next_sibling (pip);
    gtk_widget_set_visible (pip, i <= count);
    wt_widget_set_style (pip, "full", i <= hp);
    wt_widget_set_style (pip, "threshold", i == rout_threshold && i < max_hp);
  }
}
