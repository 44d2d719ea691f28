/* Offers the work that a window left behind when it was killed. */
#include "wt-window-private.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
on_response (AdwMessageDialog *dialog, const char *response, WtWindow *self)
{
  g_autoptr (WtRecovery) recovery = g_object_steal_data (G_OBJECT (dialog), "recovery");
  GtkWidget *times = adw_message_dialog_get_extra_child (dialog);

  if (!recovery)
    return;
  if (g_str_equal (response, "recover"))
    wt_autosave_recover (self->autosave, g_steal_pointer (&recovery),
                         gtk_drop_down_get_selected (GTK_DROP_DOWN (times)));
  else if (g_str_equal (response, "discard"))
    wt_recovery_delete (recovery);
}

static GtkWidget *
times_new (const WtRecovery *recovery)
{
  GtkStringList *times = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (char **copy = recovery->copies; *copy; copy++) {
    g_autoptr (GDateTime) time =
        g_date_time_new_from_unix_local (wt_recovery_time (*copy) / G_TIME_SPAN_SECOND);
    /* Translators: the date and time of a recovery copy, for g_date_time_format(). */
    gtk_string_list_take (times, time ? g_date_time_format (time, _ ("As on %x at %X"))
                                      : g_path_get_basename (*copy));
  }
  drop_down = gtk_drop_down_new (G_LIST_MODEL (times), NULL);
  wt_widget_set_label (drop_down, _ ("Copy to Recover"));
  return drop_down;
}

void
wt_window_offer_recovery (WtWindow *self)
{
  WtRecovery *recovery = wt_recovery_find ();
  if (!recovery)
    return;
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Recover Unsaved Changes?"), NULL));

  adw_message_dialog_format_body (
      dialog, _ ("Wartable did not close properly, and “%s” had changes that were not saved."),
      recovery->name ? recovery->name : recovery->folder);
  adw_message_dialog_set_extra_child (dialog, times_new (recovery));
  adw_message_dialog_add_responses (dialog, "later", _ ("_Not Now"), "discard", _ ("_Discard"),
                                    "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  adw_message_dialog_set_close_response (dialog, "later");
  g_object_set_data_full (G_OBJECT (dialog), "recovery", recovery,
                          (GDestroyNotify) wt_recovery_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  /* Enter would otherwise open the list of copies. */
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}
