#include "wt-subject-row.h"

#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#define SIGIL_SIZE 32

GtkWidget *
wt_subject_row_new (void)
{
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, "name"),
                                 wt_line_new (NULL, "caption dim-label"), NULL);
  GtkWidget *row =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, wt_sigil_new (SIGIL_SIZE), texts, NULL);

  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (texts, TRUE);
  gtk_widget_add_css_class (row, "subject");
  return row;
}

void
wt_subject_row_fill (GtkWidget *row, const WtCampaign *campaign, WtSubject subject,
                     const char *name)
{
  GtkWidget *sigil = gtk_widget_get_first_child (row);
  GtkWidget *texts = gtk_widget_get_last_child (row);
  g_autofree char *detail = wt_subject_detail (subject, campaign);

  wt_sigil_show_subject (WT_SIGIL (sigil), campaign, subject);
  gtk_widget_set_visible (sigil, subject.kind != WT_SUBJECT_NONE);
  wt_label_show (gtk_widget_get_first_child (texts),
                 name ? name : wt_subject_name (subject, campaign));
  wt_label_show (gtk_widget_get_last_child (texts), detail);
}
