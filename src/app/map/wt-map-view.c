#include "wt-map-view-private.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (WtMapView, wt_map_view, WT_TYPE_TILED_VIEW)

static guint signals[WT_MAP_N_SIGNALS];

static void
show (WtMapView *self, const WtView *view)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (WtScene) earlier = self->scene;

  self->scene =
      view ? wt_scene_new (view, self->plan, wt_palette_get (dark), earlier ? earlier->atlas : NULL)
           : NULL;
  self->hovered = (WtPick){ 0 };
  if (self->scene)
    wt_map_view_await_picture (self);
  wt_tiles_set_scene (self->base.tiles, self->scene);
  if (self->scene && (!earlier || earlier->atlas != self->scene->atlas))
    wt_map_prepare (self->scene->atlas);
  if (self->scene)
    wt_map_view_survey (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_map_view_show_again (WtMapView *self)
{
  if (self->scene)
    show (self, self->scene->view);
}

void
wt_map_view_set_view (WtMapView *self, const WtView *view)
{
  if (view != (self->scene ? self->scene->view : NULL))
    show (self, view);
}

void
wt_map_view_set_plan (WtMapView *self, const WtList *plan)
{
  if (wt_list_equal (plan, self->plan))
    return;
  wt_list_take (&self->plan, wt_list_ref (plan));
  wt_map_view_show_again (self);
}

void
wt_map_view_select (WtMapView *self, WtId force, WtId province)
{
  self->selected = (WtPick){ force, province };
  g_autofree char *text = self->scene ? wt_map_describe (self->scene, self->selected) : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text ? text : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_map_view_emit (WtMapView *self, WtMapSignal signal, WtPick pick, WtPoint at)
{
  if (self->aiming) {
    wt_map_aiming_step (self, signal, pick);
    return;
  }
  if (signal == WT_MAP_PICKED)
    wt_map_view_select (self, pick.force, pick.province);
  g_signal_emit (self, signals[signal], 0, pick.force, pick.province, at.x, at.y);
}

void
wt_map_view_reveal (WtMapView *self, WtId province)
{
  int index = self->scene ? wt_atlas_index (self->scene->atlas, province) : WT_NOWHERE;
  if (index >= 0 && !self->base.camera.fitted)
    wt_tiled_view_reveal (&self->base, wt_region_heart (&self->scene->atlas->regions[index])->at);
}

void
wt_map_view_zoom_by (WtMapView *self, double factor)
{
  wt_tiled_view_zoom_by (&self->base, factor);
}

void
wt_map_view_zoom_to_fit (WtMapView *self)
{
  wt_tiled_view_zoom_to_fit (&self->base);
}

gboolean
wt_map_view_is_settled (WtMapView *self)
{
  return !self->n_decoding && wt_tiled_view_is_settled (&self->base);
}

static void
wt_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtMapView *self = WT_MAP_VIEW (widget);
  if (!self->scene)
    return;
  wt_tiles_snapshot (self->base.tiles, snapshot, &self->base.camera);
  wt_map_overlay_snapshot (self, snapshot);
  wt_map_handles_snapshot (self, snapshot);
  wt_map_captions_snapshot (self, snapshot);
  wt_map_sketch_snapshot (self, snapshot);
}

static gboolean
wt_map_view_grab (WtTiledView *view, WtPoint start)
{
  WtMapView *self = WT_MAP_VIEW (view);

  if (self->aiming)
    return FALSE;
  g_signal_emit_by_name (self, "grab", start.x, start.y);
  return self->aiming;
}

static gboolean
wt_map_view_carry (WtTiledView *view, WtPoint pointer, GdkModifierType modifiers)
{
  WtMapView *self = WT_MAP_VIEW (view);

  if (self->aiming)
    wt_map_aiming_follow (self, pointer, modifiers);
  return self->aiming;
}

static void
wt_map_view_drop (WtTiledView *view, gboolean taken)
{
  if (WT_MAP_VIEW (view)->aiming)
    wt_map_aiming_end (WT_MAP_VIEW (view), taken);
}

static void
wt_map_view_moved (WtTiledView *view)
{
  WT_MAP_VIEW (view)->hovered = (WtPick){ 0 };
}

static void
wt_map_view_finalize (GObject *object)
{
  WtMapView *self = WT_MAP_VIEW (object);

  g_clear_pointer (&self->scene, wt_scene_unref);
  wt_list_unref (self->plan);
  wt_map_overlay_clear (&self->overlay);
  g_clear_pointer (&self->pins, g_array_unref);
  g_clear_pointer (&self->handles, g_array_unref);
  G_OBJECT_CLASS (wt_map_view_parent_class)->finalize (object);
}

static void
wt_map_view_class_init (WtMapViewClass *klass)
{
  static const char *const names[] = { "picked", "activated", "context-menu" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  /* Not copied on the way, so that the ids stay interned. */
  GType id = G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE;

  wt_map_prepare (NULL);
  G_OBJECT_CLASS (klass)->finalize = wt_map_view_finalize;
  widget_class->snapshot = wt_map_view_snapshot;
  klass->parent_class.source = &wt_map_tile_source;
  klass->parent_class.grab = wt_map_view_grab;
  klass->parent_class.carry = wt_map_view_carry;
  klass->parent_class.drop = wt_map_view_drop;
  klass->parent_class.moved = wt_map_view_moved;
  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  for (int i = 0; i < WT_MAP_N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], WT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i == WT_MAP_CONTEXT_MENU ? 4 : 2, id, id, G_TYPE_DOUBLE,
                               G_TYPE_DOUBLE);
  g_signal_new ("grab", WT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  g_signal_new ("picture-failed", WT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("aimed", WT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("aim-ended", WT_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
}

static void
wt_map_view_init (WtMapView *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  wt_map_aiming_init (self);
  wt_map_picking_init (self);
  wt_map_stepping_init (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (wt_map_view_show_again), self, G_CONNECT_SWAPPED);
}
