#include "wt-map-view-private.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* A province nearer than this to the widget's edge is not yet in sight. */
#define REVEAL_MARGIN 70

G_DEFINE_FINAL_TYPE (WtMapView, wt_map_view, GTK_TYPE_WIDGET)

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
  wt_tiles_set_scene (self->tiles, self->scene);
  if (self->scene && (!earlier || earlier->atlas != self->scene->atlas))
    wt_painter_prepare (self->scene->atlas);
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
  if (plan == self->plan)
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

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtMapView *self = WT_MAP_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->last_tick ? (double) (now - self->last_tick) / G_USEC_PER_SEC : 1 / 60.0;

  self->last_tick = now;
  gtk_widget_queue_draw (widget);
  if (wt_camera_glide (&self->camera, seconds))
    return G_SOURCE_CONTINUE;
  self->gliding = 0;
  return G_SOURCE_REMOVE;
}

void
wt_map_view_move (WtMapView *self, gboolean glide)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->hovered = (WtPick){ 0 };
  if (!glide || !gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget)) {
    wt_camera_arrive (&self->camera);
  } else if (!self->gliding) {
    self->last_tick = 0;
    self->gliding = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  }
  gtk_widget_queue_draw (widget);
}

void
wt_map_view_reveal (WtMapView *self, WtId province)
{
  int index = self->scene ? wt_atlas_index (self->scene->atlas, province) : WT_NOWHERE;
  if (index < 0 || self->camera.fitted)
    return;

  WtPoint heart = wt_region_heart (&self->scene->atlas->regions[index])->at;
  WtViewport goal = wt_camera_viewport (&self->camera, self->camera.goal);
  if (wt_box_holds (wt_box_grow (wt_viewport_box (&goal), -REVEAL_MARGIN),
                    wt_point_scale (heart, goal.scale)))
    return;
  wt_camera_look_at (&self->camera, heart);
  wt_map_view_move (self, TRUE);
}

void
wt_map_view_zoom_by (WtMapView *self, double factor)
{
  g_return_if_fail (factor > 0);
  wt_camera_zoom (&self->camera, (int) round (log2 (factor) * WT_LEVELS_PER_DOUBLING),
                  (WtPoint){ self->camera.width / 2, self->camera.height / 2 });
  wt_map_view_move (self, TRUE);
}

void
wt_map_view_zoom_to_fit (WtMapView *self)
{
  wt_camera_fit (&self->camera);
  wt_map_view_move (self, TRUE);
}

gboolean
wt_map_view_is_settled (WtMapView *self)
{
  return !self->gliding && !self->n_decoding && wt_tiles_complete (self->tiles);
}

static void
wt_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtMapView *self = WT_MAP_VIEW (widget);
  if (!self->scene)
    return;
  wt_tiles_snapshot (self->tiles, snapshot, &self->camera);
  wt_map_overlay_snapshot (self, snapshot);
  wt_map_handles_snapshot (self, snapshot);
  wt_map_captions_snapshot (self, snapshot);
  wt_map_sketch_snapshot (self, snapshot);
}

static void
wt_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  wt_camera_resize (&WT_MAP_VIEW (widget)->camera, width, height);
  /* The window may hang popovers on the map. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
wt_map_view_finalize (GObject *object)
{
  WtMapView *self = WT_MAP_VIEW (object);

  wt_tiles_free (self->tiles);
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

  wt_painter_prepare (NULL);
  G_OBJECT_CLASS (klass)->finalize = wt_map_view_finalize;
  widget_class->snapshot = wt_map_view_snapshot;
  widget_class->size_allocate = wt_map_view_size_allocate;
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
  GtkWidget *widget = GTK_WIDGET (self);

  self->tiles = wt_tiles_new (widget);
  self->camera = (WtCamera){ .bounds = { 0, 0, 1, 1 }, .closest = 1 };
  wt_camera_fit (&self->camera);
  wt_camera_arrive (&self->camera);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  wt_map_aiming_init (self);
  wt_map_panning_init (self);
  wt_map_picking_init (self);
  wt_map_stepping_init (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (wt_map_view_show_again), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
