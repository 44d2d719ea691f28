#include "wt-spin.h"

typedef struct {
  GSourceOnceFunc changed;
  gpointer data;
  guint idle;
} Follower;

int
wt_spin_get_typed (GtkWidget *spin)
{
  gint64 typed = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL, 10);
  double least = 0;
  double most = 0;

  gtk_spin_button_get_range (GTK_SPIN_BUTTON (spin), &least, &most);
  return (int) CLAMP (typed, (gint64) least, (gint64) most);
}

static void
tell (gpointer data)
{
  Follower *follower = data;

  follower->idle = 0;
  follower->changed (follower->data);
}

static void
on_changed (GtkWidget *spin, Follower *follower)
{
  if (follower->idle || !gtk_widget_get_mapped (spin))
    return;
  /* Ahead of input, so that the next key or click finds the change made. */
  follower->idle = g_idle_add_once (tell, follower);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, follower->idle), G_PRIORITY_HIGH);
}

static void
on_unmap (Follower *follower)
{
  g_clear_handle_id (&follower->idle, g_source_remove);
}

void
wt_spin_follow (GtkWidget *spin, GSourceOnceFunc changed, gpointer data)
{
  Follower *follower = g_memdup2 (&(Follower){ changed, data, 0 }, sizeof (Follower));

  g_object_set_data_full (G_OBJECT (spin), "follower", follower, g_free);
  g_signal_connect (spin, "changed", G_CALLBACK (on_changed), follower);
  g_signal_connect_swapped (spin, "unmap", G_CALLBACK (on_unmap), follower);
}

void
wt_spin_activates_default (GtkWidget *spin)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}
