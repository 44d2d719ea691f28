#include "wt-text-view.h"

struct _WtTextView {
  GtkTextView parent;
};

G_DEFINE_FINAL_TYPE (WtTextView, wt_text_view, GTK_TYPE_TEXT_VIEW)

static void
thaw (gpointer adjustment)
{
  g_object_thaw_notify (adjustment);
  g_object_unref (adjustment);
}

static void
freeze_for_frame (GtkAdjustment *adjustment)
{
  g_object_freeze_notify (G_OBJECT (adjustment));
  guint idle = g_idle_add_once (thaw, g_object_ref (adjustment));
  g_source_set_priority (g_main_context_find_source_by_id (NULL, idle), G_PRIORITY_HIGH);
}

static void
wt_text_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  freeze_for_frame (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget)));
  freeze_for_frame (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget)));
  GTK_WIDGET_CLASS (wt_text_view_parent_class)->snapshot (widget, snapshot);
}

static void
wt_text_view_class_init (WtTextViewClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = wt_text_view_snapshot;
}

static void
wt_text_view_init (WtTextView *self)
{
}

void
wt_text_view_show (GtkWidget *view, const char *text)
{
  /* Left to GTK, it would jump there as it is drawn, too late for the scrollbar. */
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), 0);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
}
