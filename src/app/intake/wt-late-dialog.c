#include "wt-line-dialogs.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtReview *review;
  guint index;
  GtkWidget *note;
} Late;

static void
late_free (gpointer late)
{
  g_object_unref (((Late *) late)->review);
  g_free (late);
}

static void
on_response (const Late *late, const char *response)
{
  if (g_str_equal (response, "cancel"))
    return;
  wt_reading_judge (wt_review_get_reading (late->review), late->index,
                    g_str_equal (response, "accept"), wt_entry_get_name (late->note));
  wt_review_refresh (late->review);
}

void
wt_late_dialog_present (GtkWindow *parent, WtReview *review, guint index)
{
  const WtOrderLine *line = wt_reading_line (wt_review_get_reading (review), index);
  g_autofree char *heading =
      g_strdup_printf (_ ("A Late Sheet from %s"),
                       wt_names_commander (wt_review_get_names (review), line->commander));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      parent, heading,
      _ ("If you refuse it, their earlier orders stand. Either way your note is kept with their "
         "orders, where only you see it.")));
  Late *late = g_new (Late, 1);

  *late = (Late){ g_object_ref (review), index,
                  g_object_new (GTK_TYPE_ENTRY, "name", "note", "placeholder-text", _ ("Note"),
                                "text", line->note ? line->note : "", NULL) };
  wt_widget_set_label (late->note, _ ("Note"));
  adw_message_dialog_set_extra_child (dialog, late->note);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "refuse", _ ("_Refuse"),
                                    "accept", _ ("_Accept"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "refuse", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "late", late, late_free);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), late);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (late->note);
}
