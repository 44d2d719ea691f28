/* The Ground tab: brushes, and the weather. */
#include "wt-grid-page-private.h"

#include "wt-picker.h"

#define BRUSHES_ACROSS 4

void
wt_grid_page_set_brush (WtGridPage *self, WtBrush brush)
{
  if (brush == self->brush)
    return;
  self->brush = brush;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->brushes[brush]), TRUE);
  if (brush)
    wt_grid_page_select (self, 0);
  wt_tiled_view_set_cursor (WT_TILED_VIEW (self->board), brush ? "crosshair" : NULL);
  wt_grid_board_sketch (self->board, (WtGridSketch){ .brush = brush ? self->brush_width : 0 });
}

static void
on_brush (GtkToggleButton *button, WtGridPage *self)
{
  for (WtBrush brush = 0; brush < WT_N_BRUSHES; brush++)
    if (self->brushes[brush] == GTK_WIDGET (button) && gtk_toggle_button_get_active (button))
      wt_grid_page_set_brush (self, brush);
}

static GtkWidget *
brush_new (WtGridPage *self, WtBrush brush)
{
  static const char *const names[] = { "brush-none",    "brush-open",  "brush-forest",
                                       "brush-wetland", "brush-river", "brush-impassable",
                                       "brush-raise",   "brush-lower" };
  const char *labels[WT_N_BRUSHES] = { [WT_BRUSH_NONE] = C_ ("brush", "Select"),
                                       [WT_BRUSH_RAISE] = C_ ("brush", "Raise"),
                                       [WT_BRUSH_LOWER] = C_ ("brush", "Lower") };
  const char *label = labels[brush] ? labels[brush] : wt_grid_cover_label (wt_brush_cover (brush));
  GtkWidget *picture =
      brush == WT_BRUSH_NONE
          ? g_object_new (GTK_TYPE_IMAGE, "icon-name", "input-mouse-symbolic", "pixel-size", 20,
                          "height-request", 36, NULL)
          : wt_grid_icon_show_ground (wt_grid_icon_new (36), wt_brush_cover (brush),
                                      (brush == WT_BRUSH_RAISE) * 3 + (brush == WT_BRUSH_LOWER));
  GtkWidget *text = wt_line_new (label, "caption");
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", names[brush], "has-frame", FALSE, "active",
                    brush == WT_BRUSH_NONE, "group", self->brushes[0], "tooltip-text", label,
                    "child", wt_box_new (GTK_ORIENTATION_VERTICAL, 3, picture, text, NULL), NULL);

  gtk_label_set_xalign (GTK_LABEL (text), 0.5F);
  wt_widget_set_label (button, label);
  g_signal_connect (button, "toggled", G_CALLBACK (on_brush), self);
  return self->brushes[brush] = button;
}

static void
on_width (GtkSpinButton *spin, WtGridPage *self)
{
  self->brush_width = gtk_spin_button_get_value_as_int (spin) | 1;
  wt_grid_board_sketch (self->board,
                        (WtGridSketch){ .brush = self->brush ? self->brush_width : 0 });
}

static void
choose_sky (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  for (int sky = 0; sky < wt_grid_sky_words.len; sky++)
    wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (wt_grid_sky_words.words[sky]),
                    wt_grid_sky_label (sky));
}

static void
choose_wind (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  for (int wind = 0; wind < wt_grid_wind_words.len; wind++)
    wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (wt_grid_wind_words.words[wind]),
                    wt_grid_wind_label (wind));
}

static void
choose_way (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  for (int way = 0; way < WT_GRID_N_DIRECTIONS; way += 2)
    wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (wt_grid_facing_words.words[way]),
                    wt_grid_direction_label (way));
}

static void
on_weather (GtkWidget *picker, WtGridPage *self)
{
  const WtGridWeather *was = wt_grid_page_view (self)->weather;
  g_autoptr (WtGridWeather) weather =
      was ? wt_record_copy (was) : wt_record_new (&wt_grid_weather_type);

  if (picker == self->skies)
    weather->sky = wt_words_find (&wt_grid_sky_words, wt_picker_get (picker));
  else if (picker == self->winds)
    weather->wind = wt_words_find (&wt_grid_wind_words, wt_picker_get (picker));
  else
    weather->toward = wt_words_find (&wt_grid_facing_words, wt_picker_get (picker));
  if (weather->wind == WT_GRID_CALM)
    weather->toward = WT_GRID_NOWHERE;
  else if (weather->toward == WT_GRID_NOWHERE)
    weather->toward = WT_GRID_NORTH;
  wt_grid_page_edit (self, weather);
}

static GtkWidget *
append_picker (WtGridPage *self, GtkWidget *list, const char *title, const char *name,
               WtPickerFill fill)
{
  GtkWidget *picker = wt_picker_new (wt_panel_get_document (self), fill, NULL);

  g_signal_connect (picker, "picked", G_CALLBACK (on_weather), self);
  return wt_control_append (list, title, name, picker);
}

void
wt_grid_ground_tab_update (WtGridPage *self)
{
  const WtGridWeather *weather = wt_grid_page_view (self)->weather;

  wt_picker_set (self->skies, NULL, weather ? wt_grid_sky_label (weather->sky) : _ ("Not Rolled"));
  wt_picker_set (self->winds, NULL,
                 weather ? wt_grid_wind_label (weather->wind) : _ ("Not Rolled"));
  wt_control_set_visible (self->ways, weather && weather->wind);
  if (weather && weather->wind)
    wt_picker_set (self->ways, NULL, wt_grid_direction_label (weather->toward));
}

GtkWidget *
wt_grid_ground_tab_new (WtGridPage *self)
{
  GtkWidget *column = wt_column_new ();
  GtkGrid *brushes = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  GtkWidget *width = gtk_spin_button_new_with_range (1, 15, 2);

  for (int brush = 0; brush < WT_N_BRUSHES; brush++)
    gtk_grid_attach (brushes, brush_new (self, brush), brush % BRUSHES_ACROSS,
                     brush / BRUSHES_ACROSS, 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (brushes), "brushes");
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (brushes));
  gtk_spin_button_set_snap_to_ticks (GTK_SPIN_BUTTON (width), TRUE);
  g_signal_connect (width, "value-changed", G_CALLBACK (on_width), self);
  wt_control_append (wt_group_append (column, NULL), _ ("Brush Width"), "brush-width", width);
  gtk_box_append (GTK_BOX (column),
                  wt_action_button_new (_ ("_Generate or Resize…"), "win.field-generate", NULL));

  GtkWidget *list = wt_group_append (column, _ ("Weather"));
  self->skies = append_picker (self, list, _ ("Sky"), "sky", choose_sky);
  self->winds = append_picker (self, list, _ ("Wind"), "wind", choose_wind);
  self->ways = append_picker (self, list, _ ("Blowing Toward"), "toward", choose_way);
  gtk_box_append (GTK_BOX (column),
                  wt_action_button_new (_ ("Roll the _Weather"), "win.field-weather", NULL));
  return self->ground = wt_scroller_new (column);
}
