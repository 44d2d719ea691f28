#include "wt-driver.h"

#ifndef __SANITIZE_ADDRESS__

void
wt_driver_choose_file (const char *path)
{
  WT_WAIT_UNTIL (GTK_IS_FILE_CHOOSER (wt_driver_top ()));
  GtkWindow *chooser = wt_driver_top ();

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    wt_driver_press ("ctrl+l");
  WT_WAIT_UNTIL (wt_driver_is_typing_in (GTK_TYPE_ENTRY));
  /* Set at once: typed key by key, it would race with the chooser's own completion. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);
  WT_WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser)));
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (!GTK_IS_FILE_CHOOSER (wt_driver_top ()));
}

#else

/* GTK 4.8's file chooser leaks once it is shown, from places that no narrow suppression can name.
 * So that every other leak still counts, these two calls stand in for GTK's under ASan. */
static GtkNativeDialog *shown;
static const char *answer;

void
gtk_native_dialog_show (GtkNativeDialog *self)
{
  shown = self;
}

GFile *
gtk_file_chooser_get_file (GtkFileChooser *chooser)
{
  return g_file_new_for_path (answer);
}

void
wt_driver_choose_file (const char *path)
{
  WT_WAIT_UNTIL (shown);
  answer = path;
  g_signal_emit_by_name (g_steal_pointer (&shown), "response", GTK_RESPONSE_ACCEPT);
}

#endif
