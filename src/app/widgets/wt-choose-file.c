#include "wt-choose-file.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
on_response (GtkFileChooser *chooser, int response, GtkWindow *parent)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  void (*use) (GtkWindow *, const char *) = g_object_get_data (G_OBJECT (chooser), "use");

  g_object_set_data (G_OBJECT (parent), "file-chooser", NULL);
  if (file && g_file_peek_path (file))
    use (parent, g_file_peek_path (file));
  else if (file)
    wt_alert (parent, _ ("Could Not Use the File"),
              _ ("Choose a file on this computer, or in a mounted folder."));
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) each = g_strsplit (patterns, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (int i = 0; each[i]; i++)
    gtk_file_filter_add_pattern (filter, each[i]);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
wt_choose_file (GtkWindow *parent, const WtFileQuestion *question,
                void (*use) (GtkWindow *parent, const char *path))
{
  GtkFileChooserAction action =
      question->save_as ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      question->title, parent, question->folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : action,
      question->folder ? _ ("_Select") : NULL, NULL));

  if (!question->folder) {
    add_filter (chooser, question->kind, question->patterns);
    add_filter (chooser, _ ("All Files"), "*");
  }
  if (question->save_as && g_path_is_absolute (question->save_as)) {
    g_autoptr (GFile) file = g_file_new_for_path (question->save_as);
    gtk_file_chooser_set_file (chooser, file, NULL);
  } else if (question->save_as) {
    gtk_file_chooser_set_current_name (chooser, question->save_as);
  }
  g_object_set_data_full (G_OBJECT (parent), "file-chooser", chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), "use", use);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), parent);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
