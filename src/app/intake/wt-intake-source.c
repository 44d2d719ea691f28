#include "wt-intake-source.h"

#include "wt-choose-file.h"
#include "wt-file.h"
#include "wt-order-reader.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _WtIntakeSource {
  AdwBin parent;
  const char *name; /* (nullable): interned */
};

G_DEFINE_FINAL_TYPE (WtIntakeSource, wt_intake_source, ADW_TYPE_BIN)

const char *
wt_intake_source_get_name (WtIntakeSource *self)
{
  return self->name;
}

void
wt_intake_source_fail (WtIntakeSource *self, const char *message)
{
  g_autofree char *escaped = g_markup_escape_text (message, -1);

  g_object_set (adw_bin_get_child (ADW_BIN (self)), "icon-name", "dialog-warning-symbolic", "title",
                _ ("Could Not Read the Orders"), "description", escaped, NULL);
}

static void
take_bytes (WtIntakeSource *self, GBytes *bytes, const char *name)
{
  self->name = wt_id (name);
  g_signal_emit_by_name (self, "sheet", bytes);
}

static void
take_text (WtIntakeSource *self, const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  take_bytes (self, bytes, name);
}

static void
take_file (WtIntakeSource *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_SHEET_MIB, &error);

  if (bytes)
    take_bytes (self, bytes, name);
  else
    wt_intake_source_fail (self, error->message);
}

void
wt_intake_source_take_dropped (WtIntakeSource *self, const GValue *dropped)
{
  if (G_VALUE_HOLDS_STRING (dropped))
    take_text (self, g_value_get_string (dropped), _ ("Dropped text"));
  else if (g_file_peek_path (g_value_get_object (dropped)))
    take_file (self, g_file_peek_path (g_value_get_object (dropped)));
  else
    wt_intake_source_fail (self, _ ("Choose a file on this computer, or in a mounted folder."));
}

GtkEventController *
wt_intake_drop_target_new (GCallback on_drop, gpointer data)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", on_drop, data);
  return GTK_EVENT_CONTROLLER (target);
}

static gboolean
on_drop (WtIntakeSource *self, const GValue *dropped)
{
  wt_intake_source_take_dropped (self, dropped);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer source)
{
  g_autoptr (WtIntakeSource) self = source;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_root (GTK_WIDGET (self)))
    return;
  if (text)
    take_text (self, text, _ ("Pasted text"));
  else
    wt_intake_source_fail (
        self, _ ("The clipboard holds no text. Copy the messages or the cells first."));
}

void
wt_intake_source_paste (WtIntakeSource *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
on_file_chosen (GtkWindow *dialog, const char *path)
{
  GtkWidget *self = wt_widget_find (GTK_WIDGET (dialog), "intake-source");

  if (self)
    take_file (WT_INTAKE_SOURCE (self), path);
}

void
wt_intake_source_choose (WtIntakeSource *self)
{
  wt_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                  &(WtFileQuestion){ .title = _ ("Read Orders"),
                                     .kind = _ ("Tables and text"),
                                     .patterns = "*.csv *.tsv *.txt *.CSV *.TSV *.TXT" },
                  on_file_chosen);
}

static void
wt_intake_source_class_init (WtIntakeSourceClass *class)
{
  g_signal_new ("sheet", WT_TYPE_INTAKE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BYTES);
}

static void
wt_intake_source_init (WtIntakeSource *self)
{
  GtkWidget *buttons =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12,
                  wt_action_button_new (_ ("_Paste"), "intake.paste", "pill suggested-action"),
                  wt_action_button_new (_ ("Choose a _File…"), "intake.choose", "pill"), NULL);

  gtk_widget_set_halign (buttons, GTK_ALIGN_CENTER);
  adw_bin_set_child (
      ADW_BIN (self),
      g_object_new (
          ADW_TYPE_STATUS_PAGE, "icon-name", "edit-paste-symbolic", "title",
          _ ("Paste or Drop the Orders"), "description",
          _ ("A form’s export, a table with a row for each order, or chat messages under their "
             "senders’ names. You check every line before anything changes."),
          "child", buttons, NULL));
  gtk_widget_set_name (GTK_WIDGET (self), "intake-source");
  gtk_widget_add_controller (GTK_WIDGET (self),
                             wt_intake_drop_target_new (G_CALLBACK (on_drop), self));
}
