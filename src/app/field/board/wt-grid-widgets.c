/* What the parts of the Field page build alike. */
#include "wt-grid-page-private.h"

typedef struct {
  WtGridPage *page;
  gconstpointer record;
  void (*run) (WtGridPage *self, gconstpointer record);
} Deed;

static void
on_button (Deed *deed)
{
  deed->run (deed->page, deed->record);
}

static void
deed_free (gpointer deed)
{
  wt_record_unref (((Deed *) deed)->record);
  g_free (deed);
}

GtkWidget *
wt_grid_button_new (WtGridPage *self, GtkWidget *child, gconstpointer record,
                    void (*run) (WtGridPage *self, gconstpointer record))
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, NULL);
  Deed *deed = g_memdup2 (&(Deed){ self, wt_record_ref (record), run }, sizeof (Deed));

  g_object_set_data_full (G_OBJECT (button), "deed", deed, deed_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_button), deed);
  return button;
}

static gboolean
scroll_into_sight (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW));
  GtkAllocation place;

  gtk_widget_get_allocation (widget, &place);
  if (place.width == 0 && gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;
  /* With some of what follows it. */
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (scroller), place.x,
                             place.x + 2 * place.width);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (scroller), place.y,
                             place.y + 4 * place.height);
  return G_SOURCE_REMOVE;
}

void
wt_grid_scroll_to (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, scroll_into_sight, NULL, NULL);
}
