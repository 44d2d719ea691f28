#include "wt-companion.h"

#include "wt-widgets.h"

#define VIEWER "wt-viewer"

GtkWindow *
wt_companion_present (GtkWindow *parent, const char *title, GtkWidget *content, int width,
                      int height)
{
  GtkWindow *window = wt_dialog_present (parent, title, content, width, height);

  gtk_window_set_modal (window, gtk_window_get_modal (parent));
  return window;
}

GtkWidget *
wt_companion_find (GtkWindow *parent, GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *at = windows; at; at = at->next)
    if (ADW_IS_WINDOW (at->data) && gtk_window_get_transient_for (at->data) == parent &&
        G_TYPE_CHECK_INSTANCE_TYPE (adw_window_get_content (at->data), type))
      return adw_window_get_content (at->data);
  return NULL;
}

static void
on_changed (GtkWindow *window, WtChanges changes, WtDocument *document)
{
  if (wt_document_get_viewer (document) != g_object_get_data (G_OBJECT (window), VIEWER))
    gtk_window_destroy (window);
}

void
wt_companion_guard (GtkWindow *window, WtDocument *document)
{
  g_object_set_data (G_OBJECT (window), VIEWER, (gpointer) wt_document_get_viewer (document));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (gtk_window_destroy), window,
                           G_CONNECT_SWAPPED);
}
