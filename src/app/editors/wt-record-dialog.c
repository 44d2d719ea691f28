#include "wt-record-dialog.h"

#include "wt-controls.h"
#include "wt-deletion.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtRecordDialog dialog;
  WtForm *form;
  GtkWidget *content, *problem;
} Editor;

static void
editor_free (gpointer data)
{
  Editor *editor = data;

  wt_record_unref (editor->dialog.record);
  g_object_unref (editor->form);
  g_free (editor);
}

static void
show_rows (GtkWidget *content)
{
  const Editor *editor = g_object_get_data (G_OBJECT (content), "editor");
  gconstpointer record = wt_form_get (editor->form);

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    GtkWidget *control = g_object_get_data (G_OBJECT (content), field->name);
    if (control)
      wt_control_set_visible (control, editor->dialog.applies (record, field));
  }
}

static void
hide_what_does_not_apply (Editor *editor)
{
  WT_FOREACH_FIELD (field, wt_record_type (editor->dialog.record))
    g_object_set_data (G_OBJECT (editor->content), field->name,
                       wt_widget_find (editor->content, field->name));
  wt_form_watch (editor->form, NULL, editor->content, show_rows);
}

/* Returns: (transfer full) */
static gpointer
finished_record (const Editor *editor)
{
  wt_form_finish (editor->form);
  gpointer record = wt_record_copy (wt_form_get (editor->form));
  gconstpointer was = editor->dialog.record;
  gpointer blank = wt_record_new (wt_record_type (record));

  WT_FOREACH_FIELD (field, wt_record_type (record))
    if (editor->dialog.applies && !editor->dialog.applies (record, field))
      wt_field_copy (field, record, editor->dialog.applies (was, field) ? blank : was);
  wt_record_unref (blank);
  return record;
}

static gboolean
accept_record (Editor *editor, gpointer record)
{
  g_autoptr (GError) error = NULL;
  gboolean done =
      editor->dialog.accept (&editor->dialog, wt_form_get_document (editor->form), record, &error);

  wt_label_show (editor->problem, error ? error->message : NULL);
  return done;
}

static void
on_accept (Editor *editor)
{
  gpointer record = finished_record (editor);
  gboolean done = accept_record (editor, record);

  wt_record_unref (record);
  if (done)
    wt_dialog_close (editor->content);
}

static void
on_delete (Editor *editor)
{
  if (!accept_record (editor, NULL))
    return;
  wt_announce_deletion (wt_dialog_get_parent (editor->content), editor->dialog.title);
  wt_dialog_close (editor->content);
}

static GtkWidget *
body_new (Editor *editor)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *scroller = wt_scroller_new (column);

  wt_form_add_group (editor->form, column, NULL, editor->dialog.fields);
  if (editor->dialog.note && *editor->dialog.note) {
    GtkWidget *note = wt_paragraph_new (editor->dialog.note, "caption");
    gtk_label_set_max_width_chars (GTK_LABEL (note), 40);
    gtk_box_append (GTK_BOX (column), note);
  }
  if (!editor->dialog.is_new && !editor->dialog.fixed)
    gtk_box_append (GTK_BOX (column), wt_button_new (_ ("_Delete"), "delete", "flat error",
                                                     G_CALLBACK (on_delete), editor));
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", 560, NULL);
  return scroller;
}

void
wt_record_dialog_present (GtkWidget *near, WtDocument *document, const WtRecordDialog *dialog)
{
  Editor *editor = g_new0 (Editor, 1);
  GtkWidget *done = wt_button_new (dialog->is_new ? _ ("_Add") : _ ("_Apply"), "accept",
                                   "suggested-action", G_CALLBACK (on_accept), editor);

  editor->dialog = *dialog;
  editor->dialog.record = wt_record_ref (dialog->record);
  editor->form = wt_form_new_draft (document, dialog->record);
  editor->problem = wt_paragraph_new (NULL, "foot error");
  editor->content = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_cancel_header_new (done),
                                body_new (editor), editor->problem, NULL);
  wt_label_show (editor->problem, NULL);
  g_object_set_data_full (G_OBJECT (editor->content), "editor", editor, editor_free);
  if (dialog->applies)
    hide_what_does_not_apply (editor);

  GtkWindow *window = wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (near)), dialog->title,
                                         editor->content, 420, -1);
  GtkWidget *first = wt_widget_find (editor->content, dialog->focus ? dialog->focus : "name");
  gtk_window_set_resizable (window, FALSE);
  gtk_window_set_default_widget (window, done);
  gtk_widget_grab_focus (first ? first : done);
}
