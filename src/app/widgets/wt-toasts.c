#include "wt-toasts.h"

#include <glib/gi18n-lib.h>

/* libadwaita 1.2 crashes if a toast has left before it has finished sliding in. */
#define ARRIVAL_MS 700
#define NEWS_SECONDS 2
#define UNDO_SECONDS 5

typedef struct {
  AdwToast *toast; /* (weak) (nullable) */
  gboolean undo;
  gint64 shown_at;
  guint leaving; /* a timeout */
} Shown;

static void
forget (Shown *shown)
{
  g_clear_handle_id (&shown->leaving, g_source_remove);
  if (shown->toast)
    g_signal_handlers_disconnect_by_data (shown->toast, shown);
  g_clear_weak_pointer (&shown->toast);
}

static Shown *
shown_on (AdwToastOverlay *toasts)
{
  Shown *shown = g_object_get_data (G_OBJECT (toasts), "shown-toast");

  if (!shown) {
    shown = g_new0 (Shown, 1);
    g_object_set_data_full (G_OBJECT (toasts), "shown-toast", shown, g_free);
    g_signal_connect_swapped (toasts, "destroy", G_CALLBACK (forget), shown);
  }
  return shown;
}

static void
dismiss (Shown *shown)
{
  AdwToast *toast = shown->toast;

  forget (shown);
  if (toast)
    adw_toast_dismiss (toast);
}

static void
on_arrived (gpointer shown)
{
  ((Shown *) shown)->leaving = 0;
  dismiss (shown);
}

/* Returns: for how many more milliseconds the toast must stay. */
static guint
time_to_arrive (AdwToastOverlay *toasts, const Shown *shown)
{
  gint64 wait = ARRIVAL_MS - (g_get_monotonic_time () - shown->shown_at) / 1000;

  return shown->toast && wait > 0 && adw_get_enable_animations (GTK_WIDGET (toasts)) ? (guint) wait
                                                                                     : 0;
}

static void
word (AdwToast *toast, const char *text, gboolean undo)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_set_title (toast, markup);
  adw_toast_set_button_label (toast, undo ? _ ("Undo") : NULL);
  adw_toast_set_timeout (toast, undo ? UNDO_SECONDS : NEWS_SECONDS);
}

void
wt_toasts_show (AdwToastOverlay *toasts, const char *text, gboolean undo)
{
  Shown *shown = shown_on (toasts);

  shown->undo = undo;
  if (time_to_arrive (toasts, shown) > 0) {
    g_clear_handle_id (&shown->leaving, g_source_remove);
    word (shown->toast, text, undo);
    return;
  }
  dismiss (shown);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "action-name", "win.undo", NULL);
  word (toast, text, undo);
  g_set_weak_pointer (&shown->toast, toast);
  g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (forget), shown);
  shown->shown_at = g_get_monotonic_time ();
  adw_toast_overlay_add_toast (toasts, toast);
}

/* A new one only loses its button now, and leaves once it has arrived. */
void
wt_toasts_withdraw_undo (AdwToastOverlay *toasts, gboolean secret)
{
  Shown *shown = shown_on (toasts);
  guint wait = time_to_arrive (toasts, shown);

  if (!shown->undo && !secret)
    return;
  if (wait == 0) {
    dismiss (shown);
    return;
  }
  adw_toast_set_button_label (shown->toast, NULL);
  if (secret)
    adw_toast_set_title (shown->toast, "");
  g_clear_handle_id (&shown->leaving, g_source_remove);
  shown->leaving = g_timeout_add_once (wait, on_arrived, shown);
}
