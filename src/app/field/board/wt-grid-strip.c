/* The bar under the field: the order of initiative or of arrival, the weather, and the zoom. */
#include "wt-grid-page-private.h"

static void
choose_commander (WtGridPage *self, gconstpointer record)
{
  if (wt_record_type (record) == &wt_grid_commander_type)
    wt_grid_page_choose_commander (
        self, self->commander == wt_record_id (record) ? NULL : wt_record_id (record));
  else
    wt_grid_page_show_tab (self, "deployment");
}

static GtkWidget *
chip_new (WtGridPage *self, const WtNamed *record, const char *figure, gboolean now)
{
  GtkWidget *icon = wt_grid_icon_show (wt_grid_icon_new (20), wt_grid_page_view (self), record);
  GtkWidget *name = wt_line_new (wt_name (record), NULL);
  GtkWidget *chip = wt_grid_button_new (self,
                                        wt_box_new (GTK_ORIENTATION_HORIZONTAL, 5, icon, name,
                                                    figure ? gtk_label_new (figure) : NULL, NULL),
                                        record, choose_commander);
  g_autofree char *id = g_strconcat ("chip-", record->id, NULL);

  g_object_set (name, "max-width-chars", 22, "width-chars",
                (int) MIN (g_utf8_strlen (wt_name (record), -1), now ? 12 : 6), NULL);
  g_object_set (chip, "name", id, "tooltip-text", wt_name (record), "focus-on-click", FALSE, NULL);
  wt_widget_add_style (chip, now ? "chip now" : "chip");
  return chip;
}

static gboolean
has_units (const WtGridBattle *view, WtId commander)
{
  WT_FOREACH (WtGridUnit, unit, view->units)
    if (unit->commander == commander && wt_grid_on_field (unit))
      return TRUE;
  return FALSE;
}

/* Returns: (transfer none) (nullable): the chip of whoever's turn it is. */
static GtkWidget *
append_initiative (WtGridPage *self, GtkBox *chips)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autoptr (WtList) order = wt_grid_turn_order (view);
  GtkWidget *now = NULL;

  WT_FOREACH (WtGridCommander, commander, order) {
    g_autofree char *total = g_strdup_printf ("%d", commander->initiative + commander->battle);
    g_autofree char *tip =
        g_strdup_printf (_ ("%s\nInitiative: d20 %d, Battle %+d"), wt_name (commander),
                         commander->initiative, commander->battle);
    GtkWidget *chip =
        chip_new (self, (const WtNamed *) commander, total, commander->id == view->turn);

    gtk_widget_set_tooltip_text (chip, tip);
    now = commander->id == view->turn ? chip : now;
    wt_widget_set_style (chip, "dim-label",
                         (view->turn && !now) || !has_units (view, commander->id));
    gtk_box_append (chips, chip);
  }
  return now;
}

void
wt_grid_strip_update (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autofree char *round = g_strdup_printf (_ ("Round %d"), view->round);
  g_autofree char *weather = wt_grid_weather_text (view->weather);
  g_autoptr (WtList) arrivals = view->phase < WT_GRID_FIGHTING ? wt_grid_arrivals (view) : NULL;
  GtkBox *chips = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

  WT_FOREACH (WtGridArmy, army, arrivals)
    gtk_box_append (chips,
                    chip_new (self, (const WtNamed *) army, NULL, army->id == view->deploying));
  GtkWidget *now = arrivals || view->viewer ? NULL : append_initiative (self, chips);
  wt_bin_replace (self->strip, GTK_WIDGET (chips));
  if (now)
    wt_grid_scroll_to (now);
  gtk_label_set_label (GTK_LABEL (self->round_label),
                       view->round ? round : wt_grid_phase_label (view->phase));
  gtk_label_set_label (GTK_LABEL (self->weather_label), weather);
  wt_grid_icon_show_weather (self->weather_icon, view->weather);
}

static GtkWidget *
zoom_button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button = wt_icon_button_new (icon, label);

  g_object_set (button, "action-name", action, "focus-on-click", FALSE, NULL);
  return button;
}

GtkWidget *
wt_grid_strip_new (WtGridPage *self)
{
  self->strip = ADW_BIN (adw_bin_new ());
  self->round_label = gtk_label_new (NULL);
  self->weather_icon = wt_grid_icon_new (40);
  self->weather_label = wt_paragraph_new (NULL, "caption");
  g_object_set (self->weather_label, "width-chars", 18, "max-width-chars", 20, NULL);
  wt_widget_add_style (self->round_label, "heading round");

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "hexpand",
                    TRUE, "child", self->strip, NULL);
  GtkWidget *strip = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 2, self->round_label, scroller, self->weather_icon,
      self->weather_label, zoom_button_new ("zoom-out-symbolic", _ ("Zoom Out"), "win.zoom-out"),
      zoom_button_new ("zoom-in-symbolic", _ ("Zoom In"), "win.zoom-in"),
      zoom_button_new ("zoom-fit-best-symbolic", _ ("Whole Field"), "win.zoom-to-fit"), NULL);
  gtk_widget_add_css_class (strip, "strip");
  return strip;
}
