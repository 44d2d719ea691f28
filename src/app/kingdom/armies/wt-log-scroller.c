#include "wt-log-scroller.h"

#include "wt-widgets.h"

static void
set_following (GtkWidget *scroller, gboolean following)
{
  g_object_set_data (G_OBJECT (scroller), "following", following ? scroller : NULL);
}

static gboolean
scroll_to_end (GtkWidget *scroller, GdkFrameClock *clock, gpointer unused)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  set_following (scroller, TRUE);
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

/* In the next frame, since a viewport takes no notice of a scroll while it is being laid out. */
void
wt_log_scroller_follow (GtkWidget *scroller)
{
  set_following (scroller, TRUE);
  gtk_widget_add_tick_callback (scroller, scroll_to_end, NULL, NULL);
}

static void
on_resized (GtkWidget *scroller)
{
  if (g_object_get_data (G_OBJECT (scroller), "following"))
    wt_log_scroller_follow (scroller);
}

static void
on_scrolled (GtkWidget *scroller, GtkAdjustment *scroll)
{
  set_following (scroller,
                 gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                     gtk_adjustment_get_upper (scroll) - 1);
}

GtkWidget *
wt_log_scroller_new (GtkWidget *lines, const char *label)
{
  GtkWidget *scroller = wt_scroller_new (lines);

  wt_widget_set_label (scroller, label);
  g_object_connect (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                    "swapped-object-signal::changed", on_resized, scroller,
                    "swapped-object-signal::value-changed", on_scrolled, scroller, NULL);
  return scroller;
}
