#include "wt-forecast-rows.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define NO_BAR (-1)

typedef struct {
  GArray *rows;
  WtNames *names;
  const WtForecast *forecast;
  WtId place; /* of the rows being added */
} Listing;

/* @figure: (transfer full) (nullable) */
static void
add_title (const Listing *listing, const char *style, const char *text, char *figure)
{
  g_array_append_vals (
      listing->rows, &(WtForecastRow){ g_strdup (text), figure, style, NO_BAR, listing->place }, 1);
}

static void
add_chance (const Listing *listing, const char *style, const char *text, int count, int of)
{
  double chance = (double) count / of;

  g_array_append_vals (
      listing->rows,
      &(WtForecastRow){ g_strdup (text), wt_chance_text (chance), style, chance, listing->place },
      1);
}

static void
add_battle (Listing *listing, guint index)
{
  static const struct {
    WtResult result;
    const char *style;
  } results[] = { { WT_RESULT_ATTACKER, "attacking" },
                  { WT_RESULT_DEFENDER, "defending" },
                  { WT_RESULT_DRAW, "neither" },
                  { WT_RESULT_STALEMATE, "neither" } };
  const WtLikelyBattle *battle = &g_array_index (listing->forecast->battles, WtLikelyBattle, index);
  g_autofree char *fought = wt_chance_text ((double) battle->runs / listing->forecast->runs);

  listing->place = battle->province;
  add_title (listing, "topic", wt_names_province (listing->names, battle->province),
             g_strdup_printf (_ ("fought in %s of runs"), fought));
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    WtResult result = results[i].result;
    g_autofree char *text = wt_likely_result_text (listing->names, battle, result);
    if (battle->results[result] > 0 || result < WT_RESULT_DRAW)
      add_chance (listing, results[i].style, text, battle->results[result], battle->runs);
  }
}

static void
add_owner (Listing *listing, guint index)
{
  const WtLikelyOwner *owner = &g_array_index (listing->forecast->owners, WtLikelyOwner, index);
  const WtProvince *province =
      wt_campaign_province (wt_names_campaign (listing->names), owner->province);
  const char *faction = wt_names_faction (listing->names, owner->faction);
  g_autofree char *text = owner->faction == province->owner
                              ? g_strdup (_ ("No change"))
                              : (owner->faction ? g_strdup_printf (_ ("Falls to %s"), faction)
                                                : g_strdup (_ ("Held by nobody")));

  if (listing->place != owner->province) {
    listing->place = owner->province;
    add_title (listing, "topic", wt_name (province), NULL);
  }
  add_chance (listing, owner->faction == province->owner ? "neither" : "attacking", text,
              owner->runs, listing->forecast->runs);
}

static void
add_hardship (Listing *listing, guint index)
{
  const WtLikelyHardship *hardship =
      &g_array_index (listing->forecast->hardships, WtLikelyHardship, index);
  const WtForce *force = wt_campaign_force (wt_names_campaign (listing->names), hardship->force);

  listing->place = force ? force->province : NULL;
  add_title (listing, "topic", wt_names_force (listing->names, hardship->force), NULL);
  if (hardship->hungry > 0)
    add_chance (listing, "hungry", C_ ("force", "Hungry"), hardship->hungry,
                listing->forecast->runs);
  if (hardship->gone > 0)
    add_chance (listing, "attacking", C_ ("force", "Gone"), hardship->gone,
                listing->forecast->runs);
}

static void
clear_row (gpointer row)
{
  g_free (((WtForecastRow *) row)->text);
  g_free (((WtForecastRow *) row)->figure);
}

GArray *
wt_forecast_rows (WtNames *names, const WtForecast *forecast)
{
  static void (*const add[WT_N_FORECAST_PARTS]) (Listing *, guint) = { add_battle, add_owner,
                                                                       add_hardship };
  Listing listing = { g_array_new (FALSE, FALSE, sizeof (WtForecastRow)), names, forecast, NULL };

  g_array_set_clear_func (listing.rows, clear_row);
  for (WtForecastPart part = 0; forecast && part < WT_N_FORECAST_PARTS; part++) {
    guint count = wt_forecast_part (forecast, part)->len;
    listing.place = NULL;
    if (count > 0)
      add_title (&listing, "part", wt_forecast_part_label (part), NULL);
    for (guint i = 0; i < count; i++)
      add[part](&listing, i);
  }
  return listing.rows;
}

GtkWidget *
wt_forecast_row_new (void)
{
  GtkWidget *text = wt_paragraph_new (NULL, "text");
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_END, NULL);

  gtk_widget_set_hexpand (text, TRUE);
  wt_widget_add_style (figure, "figure numeric");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 2,
                     wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, text, figure, NULL),
                     g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                     NULL);
}

void
wt_forecast_row_fill (GtkWidget *widget, const WtForecastRow *row)
{
  GtkWidget *line = gtk_widget_get_first_child (widget);
  GtkWidget *bar = gtk_widget_get_last_child (widget);

  gtk_widget_set_css_classes (widget, (const char *[]){ "vertical", row->style, NULL });
  wt_label_show (gtk_widget_get_first_child (line), row->text);
  wt_label_show (gtk_widget_get_last_child (line), row->figure);
  gtk_widget_set_visible (bar, row->chance >= 0);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), MAX (row->chance, 0));
}
