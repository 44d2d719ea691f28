#include "wt-toasts.h"

#include "wt-widgets.h"

#define ARRIVAL_MS 700

typedef struct {
  AdwToast *toast; /* (weak) (nullable) */
  gint64 shown_at;
  guint leaving; /* a timeout */
} Offer;

static void
forget (Offer *offer)
{
  g_clear_handle_id (&offer->leaving, g_source_remove);
  g_clear_weak_pointer (&offer->toast);
}

static Offer *
offer_of (AdwToastOverlay *toasts)
{
  Offer *offer = g_object_get_data (G_OBJECT (toasts), "undo-offer");

  if (!offer) {
    offer = g_new0 (Offer, 1);
    g_object_set_data_full (G_OBJECT (toasts), "undo-offer", offer, g_free);
    g_signal_connect_swapped (toasts, "destroy", G_CALLBACK (forget), offer);
  }
  return offer;
}

void
wt_toasts_show (AdwToastOverlay *toasts, const char *text, gboolean undo)
{
  Offer *offer = offer_of (toasts);
  AdwToast *toast = wt_toast_new (text, undo);

  /* One that is waiting to leave says this instead. */
  if (offer->leaving && offer->toast) {
    g_clear_handle_id (&offer->leaving, g_source_remove);
    adw_toast_set_title (offer->toast, adw_toast_get_title (toast));
    adw_toast_set_button_label (offer->toast, adw_toast_get_button_label (toast));
    g_object_unref (toast);
    return;
  }
  if (undo) {
    forget (offer);
    g_set_weak_pointer (&offer->toast, toast);
    offer->shown_at = g_get_monotonic_time ();
  }
  adw_toast_overlay_add_toast (toasts, toast);
}

static void
dismiss (gpointer data)
{
  Offer *offer = data;

  offer->leaving = 0;
  if (offer->toast)
    adw_toast_dismiss (offer->toast);
  forget (offer);
}

/* libadwaita 1.2 crashes if a toast has left before it has finished sliding in. So a new one only
 * loses its button now, and leaves once it has arrived. */
void
wt_toasts_withdraw_undo (AdwToastOverlay *toasts, gboolean secret)
{
  Offer *offer = offer_of (toasts);
  gint64 wait = ARRIVAL_MS - (g_get_monotonic_time () - offer->shown_at) / 1000;

  g_clear_handle_id (&offer->leaving, g_source_remove);
  if (!offer->toast || wait <= 0 || !adw_get_enable_animations (GTK_WIDGET (toasts))) {
    dismiss (offer);
    return;
  }
  adw_toast_set_button_label (offer->toast, NULL);
  if (secret)
    adw_toast_set_title (offer->toast, "");
  offer->leaving = g_timeout_add_once ((guint) wait, dismiss, offer);
}
