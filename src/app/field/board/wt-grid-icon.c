#include "wt-grid-icon.h"

#include <adwaita.h>

typedef enum { BLANK, COUNTER, MARK, SHIELD, GROUND, WEATHER } Picture;

struct _WtGridIcon {
  GtkWidget parent;
  Picture picture;
  WtCounter counter;
  WtLivery livery;
  WtGridCover cover;
  int height;
  WtGridWeather *weather; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtGridIcon, wt_grid_icon, GTK_TYPE_WIDGET)

static void
wt_grid_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtGridIcon *self = WT_GRID_ICON (widget);
  const WtPalette *palette =
      wt_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  WtPoint centre = { gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
  double size = 2 * MIN (centre.x, centre.y);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-6, -6, 2 * centre.x + 12, 2 * centre.y + 12));

  if (self->picture == COUNTER) {
    wt_counter_draw (cr, &self->counter, centre, size * 0.85);
  } else if (self->picture == MARK) {
    wt_draw_roundel (cr, self->livery.colour, centre.x, centre.y, MIN (size, 24));
    wt_draw_battaile_mark (cr, self->counter.battaile, wt_colour_on (self->livery.colour), centre,
                           MIN (size, 24) * 0.45);
  } else if (self->picture == SHIELD) {
    wt_draw_shield (cr, self->livery, centre.x, centre.y, size - 2);
  } else if (self->picture == GROUND) {
    wt_grid_draw_swatch (cr, self->cover, self->height, palette, centre, size);
  } else if (self->picture == WEATHER) {
    wt_grid_draw_weather (cr, self->weather, palette, centre, size);
  }
  cairo_destroy (cr);
}

static GtkWidget *
show (GtkWidget *icon, Picture picture)
{
  WT_GRID_ICON (icon)->picture = picture;
  gtk_widget_queue_draw (icon);
  return icon;
}

GtkWidget *
wt_grid_icon_show (GtkWidget *icon, const WtGridBattle *view, gconstpointer record)
{
  WtGridIcon *self = WT_GRID_ICON (icon);
  const WtRecordType *type = wt_record_type (record);
  const WtGridArmy *army = type == &wt_grid_army_type ? record : NULL;

  if (type == &wt_grid_unit_record_type) {
    self->counter = wt_grid_counter (view, record);
    return show (icon, COUNTER);
  }
  if (type == &wt_grid_commander_type) {
    army = wt_grid_army_of (view, wt_record_id (record));
    self->counter.battaile = wt_grid_battaile_mark (view, wt_record_id (record));
  }
  self->livery = wt_grid_livery (view, army ? wt_grid_side (view, army->side) : record);
  return show (icon, type == &wt_grid_commander_type ? MARK : SHIELD);
}

GtkWidget *
wt_grid_icon_show_ground (GtkWidget *icon, WtGridCover cover, int height)
{
  WT_GRID_ICON (icon)->cover = cover;
  WT_GRID_ICON (icon)->height = height;
  return show (icon, GROUND);
}

GtkWidget *
wt_grid_icon_show_weather (GtkWidget *icon, const WtGridWeather *weather)
{
  wt_record_take (&WT_GRID_ICON (icon)->weather, wt_record_ref (weather));
  return show (icon, WEATHER);
}

static void
wt_grid_icon_finalize (GObject *object)
{
  wt_record_unref (WT_GRID_ICON (object)->weather);
  G_OBJECT_CLASS (wt_grid_icon_parent_class)->finalize (object);
}

static void
wt_grid_icon_class_init (WtGridIconClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_grid_icon_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = wt_grid_icon_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wt_grid_icon_init (WtGridIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
wt_grid_icon_new (int size)
{
  return g_object_new (WT_TYPE_GRID_ICON, "width-request", size, "height-request", size, NULL);
}
