#include "wt-rulebook.h"

#include "wt-manual.h"
#include "wt-rule-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

void
wt_rulebook_open (GtkWindow *parent, WtSystem system)
{
  wt_manual_present (parent, (WtManualPlace){ wt_rule_text_page (system), 0 });
}

void
wt_rulebook_present (GtkWindow *parent, const char *rule)
{
  wt_manual_present (parent, (WtManualPlace){ wt_rule_text_page (wt_rule_text_system (rule)),
                                              MAX (wt_rule_text_find (rule), 0) });
}

static void
on_link_clicked (GtkWidget *link)
{
  GtkWidget *popover = gtk_widget_get_ancestor (link, GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
  wt_rulebook_present (GTK_WINDOW (gtk_widget_get_root (link)),
                       gtk_button_get_label (GTK_BUTTON (link)));
}

GtkWidget *
wt_rule_link_new (const char *rule)
{
  int index = wt_rule_text_find (rule);
  const WtPassage *passage =
      index < 0 ? NULL : wt_rule_text_get (wt_rule_text_system (rule))->pdata[index];
  GtkWidget *link = g_object_new (passage ? GTK_TYPE_BUTTON : GTK_TYPE_LABEL, "label", rule,
                                  "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                  passage ? passage->title : _ ("The GM’s own ruling"), NULL);

  wt_widget_add_style (link, passage ? "rule-id" : "rule-id ruled");
  if (passage)
    g_signal_connect (link, "clicked", G_CALLBACK (on_link_clicked), NULL);
  return link;
}
