#include "wt-tiled-view.h"

#include <adwaita.h>

/* A place nearer than this to the widget's edge is not yet in sight. */
#define REVEAL_MARGIN 70

G_DEFINE_ABSTRACT_TYPE (WtTiledView, wt_tiled_view, GTK_TYPE_WIDGET)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtTiledView *self = WT_TILED_VIEW (widget);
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
wt_tiled_view_move (WtTiledView *self, gboolean glide)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (WT_TILED_VIEW_GET_CLASS (self)->moved)
    WT_TILED_VIEW_GET_CLASS (self)->moved (self);
  if (!glide || !gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget)) {
    wt_camera_arrive (&self->camera);
  } else if (!self->gliding) {
    self->last_tick = 0;
    self->gliding = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  }
  gtk_widget_queue_draw (widget);
}

void
wt_tiled_view_reveal (WtTiledView *self, WtPoint point)
{
  WtViewport goal = wt_camera_viewport (&self->camera, self->camera.goal);

  if (self->camera.fitted || wt_box_holds (wt_box_grow (wt_viewport_box (&goal), -REVEAL_MARGIN),
                                           wt_point_scale (point, goal.scale)))
    return;
  wt_camera_look_at (&self->camera, point);
  wt_tiled_view_move (self, TRUE);
}

void
wt_tiled_view_zoom_by (WtTiledView *self, double factor)
{
  g_return_if_fail (factor > 0);
  wt_camera_zoom (&self->camera, (int) round (log2 (factor) * WT_LEVELS_PER_DOUBLING),
                  (WtPoint){ self->camera.width / 2, self->camera.height / 2 });
  wt_tiled_view_move (self, TRUE);
}

void
wt_tiled_view_zoom_to_fit (WtTiledView *self)
{
  wt_camera_fit (&self->camera);
  wt_tiled_view_move (self, TRUE);
}

gboolean
wt_tiled_view_is_settled (WtTiledView *self)
{
  return !self->gliding && wt_tiles_complete (self->tiles);
}

void
wt_tiled_view_set_cursor (WtTiledView *self, const char *name)
{
  self->cursor = name;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
wt_tiled_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  wt_camera_resize (&WT_TILED_VIEW (widget)->camera, width, height);
  /* The window may hang popovers on it. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

/* Not in `init`, where the class is not yet the subclass's. */
static void
wt_tiled_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (wt_tiled_view_parent_class)->constructed (object);
  WT_TILED_VIEW (object)->tiles =
      wt_tiles_new (GTK_WIDGET (object), WT_TILED_VIEW_GET_CLASS (object)->source);
}

static void
wt_tiled_view_finalize (GObject *object)
{
  wt_tiles_free (WT_TILED_VIEW (object)->tiles);
  G_OBJECT_CLASS (wt_tiled_view_parent_class)->finalize (object);
}

static void
wt_tiled_view_class_init (WtTiledViewClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = wt_tiled_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = wt_tiled_view_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = wt_tiled_view_size_allocate;
}

static void
wt_tiled_view_init (WtTiledView *self)
{
  self->camera = (WtCamera){ .bounds = { 0, 0, 1, 1 }, .closest = 1 };
  wt_camera_fit (&self->camera);
  wt_camera_arrive (&self->camera);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  wt_panning_init (self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
