#include "wt-line-dialogs.h"

#include "wt-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtReview *review;
  guint index;
  gboolean remember;
  GtkWidget *wording, *sender; /* one or the other */
  GtkWidget *verdict, *use;
} Correction;

static void
correction_free (gpointer data)
{
  Correction *self = data;

  g_object_unref (self->review);
  g_free (self);
}

static const WtOrderLine *
line_of (const Correction *self)
{
  return wt_reading_line (wt_review_get_reading (self->review), self->index);
}

static void
on_reworded (Correction *self)
{
  g_autofree char *verdict = NULL;
  gboolean read = wt_reading_try (wt_review_get_reading (self->review), self->index,
                                  gtk_editable_get_text (GTK_EDITABLE (self->wording)), &verdict);

  wt_label_show (self->verdict, verdict);
  wt_widget_set_style (self->verdict, "success", read);
  wt_widget_set_style (self->verdict, "warning", !read);
  gtk_widget_set_sensitive (self->use, read);
}

static void
on_picked (Correction *self)
{
  gtk_widget_set_sensitive (self->use, TRUE);
}

static void
on_use (Correction *self)
{
  WtReading *reading = wt_review_get_reading (self->review);

  if (!gtk_widget_get_sensitive (self->use))
    return;
  if (self->sender)
    wt_reading_set_sender (reading, self->index, wt_picker_get (self->sender), self->remember);
  else
    wt_reading_reword (reading, self->index, wt_entry_get_name (self->wording));
  wt_review_refresh (self->review);
  wt_dialog_close (self->use);
}

static void
ask_for_sender (Correction *self, GtkWidget *list, WtDocument *document)
{
  self->sender = wt_control_append (list, _ ("Sent by"), "sender",
                                    wt_picker_new (document, wt_choose_commander, NULL));
  wt_picker_set (self->sender, NULL, NULL);
  g_signal_connect_swapped (self->sender, "picked", G_CALLBACK (on_picked), self);
}

static void
ask_for_wording (Correction *self, GtkWidget *sheet)
{
  self->wording = g_object_new (GTK_TYPE_ENTRY, "name", "wording", "text", line_of (self)->words,
                                "margin-top", 12, NULL);
  self->verdict = wt_paragraph_new (NULL, NULL);
  wt_widget_set_label (self->wording, _ ("Wording"));
  gtk_box_append (GTK_BOX (sheet), self->wording);
  gtk_box_append (GTK_BOX (sheet), self->verdict);
  g_signal_connect_swapped (self->wording, "changed", G_CALLBACK (on_reworded), self);
  g_signal_connect_swapped (self->wording, "activate", G_CALLBACK (on_use), self);
  on_reworded (self);
}

void
wt_correct_dialog_present (GtkWindow *parent, WtDocument *document, WtReview *review, guint index,
                           gboolean remember)
{
  Correction *self = g_new (Correction, 1);
  GtkWidget *sheet = wt_column_new ();
  GtkWidget *list = wt_group_append (sheet, NULL);

  *self = (Correction){ .review = g_object_ref (review), .index = index, .remember = remember };
  self->use = wt_button_new (_ ("_Use"), "use", "suggested-action", G_CALLBACK (on_use), self);
  gtk_widget_set_sensitive (self->use, FALSE);
  wt_row_append (list, line_of (self)->raw, _ ("As it was sent, and as it stays with the order"),
                 NULL);
  if (line_of (self)->commander)
    ask_for_wording (self, sheet);
  else
    ask_for_sender (self, list, document);

  GtkWidget *content = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_cancel_header_new (self->use),
                                   wt_scroller_new (sheet), NULL);
  g_object_set_data_full (G_OBJECT (content), "correction", self, correction_free);
  wt_dialog_present (parent, _ ("Correct the Line"), content, 560, 260);
  if (self->wording)
    gtk_widget_grab_focus (self->wording);
}
