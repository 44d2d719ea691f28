#include "wt-forecast-list.h"

#include "wt-forecast-rows.h"
#include "wt-reckoner.h"
#include "wt-row-list.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_MS 100

struct _WtForecastList {
  WtPanel parent;
  WtMapView *map; /* held */
  WtReckoner *reckoner;
  gboolean active;
  GArray *rows; /* WtForecastRow: of the latest answer, which stays while the next is worked out */
  WtRowList *list;
  GtkWidget *status, *progress;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (WtForecastList, wt_forecast_list, WT_TYPE_PANEL)

static void
fill_row (GtkWidget *widget, guint position, gpointer owner)
{
  const GArray *rows = WT_FORECAST_LIST (owner)->rows;

  /* A list that shrinks may bind a row before it has heard so. */
  if (position < rows->len)
    wt_forecast_row_fill (widget, &g_array_index (rows, WtForecastRow, position));
}

static void
on_activated (WtForecastList *self, guint position)
{
  WtId place = g_array_index (self->rows, WtForecastRow, position).place;

  if (place)
    wt_document_reveal (wt_panel_get_document (self), place);
}

/* With no answer, it empties the list and the map. */
static void
show_answer (WtForecastList *self)
{
  const WtForecast *forecast = wt_reckoner_get_forecast (self->reckoner);
  g_autoptr (WtNames) names =
      forecast ? wt_names_new (wt_reckoner_get_match (self->reckoner)->campaign, NULL) : NULL;
  g_autoptr (GArray) pins = forecast ? wt_forecast_pins (names, forecast) : NULL;

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_array_unref (self->rows);
  self->rows = wt_forecast_rows (names, forecast);
  wt_row_list_refill (self->list, self->rows->len);
  wt_map_view_set_pins (self->map, pins);
  gtk_widget_set_visible (self->progress, FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->list), "stale");
  gtk_label_set_label (GTK_LABEL (self->status),
                       self->rows->len ? _ ("The chapter, run many times on other dice.")
                                       : _ ("No battle, conquest or hunger is in sight."));
}

static gboolean
show_progress (gpointer data)
{
  WtForecastList *self = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 wt_reckoner_get_progress (self->reckoner));
  return G_SOURCE_CONTINUE;
}

static void
clear (WtForecastList *self)
{
  if (!wt_reckoner_get_match (self->reckoner))
    return;
  wt_reckoner_stop (self->reckoner);
  show_answer (self);
}

/* Not the panel's update, which waits while another page of the sidebar is in front. */
static void
follow (WtForecastList *self)
{
  gboolean shown = self->active && wt_document_is_editable (wt_panel_get_document (self));

  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  if (!shown) {
    clear (self);
    return;
  }
  wt_reckoner_ask_forecast (self->reckoner, wt_panel_get_shown (self));
  if (wt_reckoner_get_forecast (self->reckoner) || self->ticker)
    return;
  self->ticker = g_timeout_add (PROGRESS_MS, show_progress, self);
  show_progress (self);
  gtk_widget_set_visible (self->progress, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "stale");
  gtk_label_set_label (GTK_LABEL (self->status), _ ("Running the chapter…"));
}

gboolean
wt_forecast_list_is_active (WtForecastList *self)
{
  return self->active;
}

void
wt_forecast_list_set_active (WtForecastList *self, gboolean active)
{
  self->active = active;
  follow (self);
}

static void
wt_forecast_list_update (WtPanel *panel, WtChanges changes)
{
  follow (WT_FORECAST_LIST (panel));
}

static void
wt_forecast_list_dispose (GObject *object)
{
  WtForecastList *self = WT_FORECAST_LIST (object);

  self->active = FALSE;
  wt_reckoner_stop (self->reckoner);
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_object (&self->map);
  G_OBJECT_CLASS (wt_forecast_list_parent_class)->dispose (object);
}

static void
wt_forecast_list_finalize (GObject *object)
{
  g_object_unref (WT_FORECAST_LIST (object)->reckoner);
  g_array_unref (WT_FORECAST_LIST (object)->rows);
  G_OBJECT_CLASS (wt_forecast_list_parent_class)->finalize (object);
}

static void
wt_forecast_list_class_init (WtForecastListClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_forecast_list_dispose;
  G_OBJECT_CLASS (class)->finalize = wt_forecast_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_forecast_list_update;
}

static void
wt_forecast_list_init (WtForecastList *self)
{
  self->reckoner = wt_reckoner_new (G_CALLBACK (show_answer), self);
  self->rows = wt_forecast_rows (NULL, NULL);
  self->list =
      wt_row_list_new (WT_ROWS_CLICKED, _ ("Forecast"), wt_forecast_row_new, fill_row, self);
  self->status = wt_paragraph_new (NULL, "lead caption dim-label");
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  g_object_set (self, "name", "forecast", "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "forecast");
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->list, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->progress);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->status, overlay, NULL));
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
}

GtkWidget *
wt_forecast_list_new (WtDocument *document, WtMapView *map)
{
  WtForecastList *self = WT_FORECAST_LIST (wt_panel_new (WT_TYPE_FORECAST_LIST, document));

  self->map = g_object_ref (map);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
