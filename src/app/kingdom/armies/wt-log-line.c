#include "wt-log-line.h"

#include "wt-army-labels.h"
#include "wt-log-text.h"
#include "wt-roll-text.h"
#include "wt-rulebook.h"
#include "wt-sum-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
dice_new (const WtRoll *roll)
{
  g_autofree char *figures = wt_roll_figures_text (roll);
  g_autofree char *spoken = wt_roll_text (roll);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  if (figures)
    gtk_box_append (GTK_BOX (face), wt_line_new (figures, "figures numeric"));
  if (roll->kind == WT_ROLL_CHECK || roll->kind == WT_ROLL_FLAT) {
    GtkWidget *degree = gtk_label_new (wt_degree_label (roll->degree));
    wt_widget_add_style (degree, "degree");
    wt_widget_add_style (degree, wt_degree_style (roll->degree));
    gtk_box_append (GTK_BOX (face), degree);
  }
  GtkWidget *button = wt_roll_button_new (roll, face);
  g_object_set (button, "name", "dice", "valign", GTK_ALIGN_START, NULL);
  wt_widget_set_label (button, spoken);
  return button;
}

GtkWidget *
wt_log_line_new (const WtCampaign *campaign, const WtLogEntry *entry)
{
  g_autofree char *text = wt_log_text (campaign, entry);
  GtkWidget *rule = wt_rule_link_new (entry->rule ? entry->rule : "GM");
  GtkWidget *sentence = wt_paragraph_new (text, NULL);
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, rule, sentence, NULL);

  gtk_widget_set_valign (rule, GTK_ALIGN_START);
  gtk_widget_set_hexpand (sentence, TRUE);
  gtk_widget_add_css_class (line, "log-line");
  if (entry->told == WT_TOLD_GM) {
    GtkWidget *lock = gtk_image_new_from_icon_name ("changes-prevent-symbolic");
    gtk_widget_set_tooltip_text (lock, _ ("Only you see it"));
    wt_widget_set_label (lock, _ ("Only you see it"));
    gtk_box_append (GTK_BOX (line), lock);
  }
  if (entry->roll)
    gtk_box_append (GTK_BOX (line), dice_new (entry->roll));
  return line;
}
