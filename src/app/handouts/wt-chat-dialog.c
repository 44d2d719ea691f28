/* Copying reports for a chat. The clipboard only ever holds one message, for one reader. */
#include "wt-press.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
on_copy (GtkButton *button)
{
  GtkWidget *next = g_object_get_data (G_OBJECT (button), "next");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (button)),
                          g_object_get_data (G_OBJECT (button), "piece"));
  gtk_button_set_label (button, _ ("Copied"));
  gtk_widget_add_css_class (GTK_WIDGET (button), "success");
  /* So that Enter copies the next, but never runs on into another reader's. */
  if (next)
    gtk_widget_grab_focus (next);
}

static void
add_dispatch (GtkWidget *column, const WtDispatch *dispatch)
{
  GtkWidget *list = wt_group_append (column, dispatch->reader);
  guint count = g_strv_length (dispatch->pieces);
  GtkWidget *last = NULL;

  for (guint i = 0; i < count; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Message %u of %u"), i + 1, count);
    g_autofree char *name = g_strdup_printf ("copy-%u", i + 1);
    GtkWidget *button = gtk_button_new_with_label (_ ("Copy"));
    g_object_set_data_full (G_OBJECT (button), "piece", g_strdup (dispatch->pieces[i]), g_free);
    g_signal_connect (button, "clicked", G_CALLBACK (on_copy), NULL);
    wt_control_append (list, title, name, button);
    if (last)
      g_object_set_data (G_OBJECT (last), "next", button);
    last = button;
  }
}

void
wt_chat_dialog_present (GtkWindow *parent, const GArray *dispatches)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *scroller = wt_scroller_new (column);

  for (guint i = 0; i < dispatches->len; i++)
    add_dispatch (column, &g_array_index (dispatches, WtDispatch, i));
  gtk_widget_set_vexpand (scroller, TRUE);
  wt_dialog_present (
      parent, _ ("Copy for Chat"),
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, adw_header_bar_new (), scroller, NULL), 420, 560);
  gtk_widget_grab_focus (wt_widget_find (column, "copy-1"));
}
