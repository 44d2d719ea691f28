/* Pan and zoom by pointer, touch and key. */
#include "wt-tiled-view.h"

#define LEVELS_PER_STEP 8
#define PIXELS_PER_SCROLL_STEP 40
#define PIXELS_PER_KEY 120
#define EDGE_WIDTH 36.0
#define EDGE_PIXELS_PER_SECOND 800

WtPoint
wt_key_direction (guint key)
{
  return (WtPoint){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
}

/* Returns: from -1 to 1: how hard a pointer at @at presses on the ends of @length. */
static double
edge_pressure (double at, double length)
{
  return CLAMP ((at - CLAMP (at, EDGE_WIDTH, length - EDGE_WIDTH)) / EDGE_WIDTH, -1, 1);
}

static WtPoint
edge_push (WtTiledView *self)
{
  if (self->drag != WT_DRAG_CARRYING || self->camera.fitted)
    return (WtPoint){ 0, 0 };
  return (WtPoint){ edge_pressure (self->pointer.x, self->camera.width),
                    edge_pressure (self->pointer.y, self->camera.height) };
}

static gboolean
on_edge_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtTiledView *self = WT_TILED_VIEW (widget);
  WtPoint push = edge_push (self);
  WtPoint was = self->camera.goal.centre;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = MIN ((double) (now - self->last_edge_tick) / G_USEC_PER_SEC, 0.05);

  push = wt_point_scale (push, EDGE_PIXELS_PER_SECOND * seconds);
  self->last_edge_tick = now;
  if (push.x != 0 || push.y != 0)
    wt_camera_pan (&self->camera, push.x, push.y);
  /* At the map's own edge there is nothing more to draw. */
  if (wt_point_distance (was, self->camera.goal.centre) == 0) {
    self->edge_scrolling = 0;
    return G_SOURCE_REMOVE;
  }
  wt_tiled_view_move (self, FALSE);
  if (WT_TILED_VIEW_GET_CLASS (self)->carry (self, self->pointer, self->modifiers))
    return G_SOURCE_CONTINUE;
  self->edge_scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void
on_drag_begin (WtTiledView *self)
{
  self->dragged = (WtPoint){ 0, 0 };
  self->drag = WT_DRAG_NONE;
}

static void
take_hold (WtTiledView *self, WtPoint start, GtkGesture *gesture)
{
  self->drag = WT_DRAG_PANNING;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY &&
      WT_TILED_VIEW_GET_CLASS (self)->grab (self, start))
    self->drag = WT_DRAG_CARRYING;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

static void
on_drag_update (WtTiledView *self, double x, double y, GtkGesture *gesture)
{
  WtPoint start = { 0 };

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &start.x, &start.y);
  if (!self->drag && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
    take_hold (self, start, gesture);
  if (self->drag == WT_DRAG_CARRYING) {
    self->pointer = (WtPoint){ start.x + x, start.y + y };
    self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
    if (WT_TILED_VIEW_GET_CLASS (self)->carry (self, self->pointer, self->modifiers) &&
        !self->edge_scrolling)
      self->edge_scrolling =
          gtk_widget_add_tick_callback (GTK_WIDGET (self), on_edge_tick, NULL, NULL);
  } else if (self->drag == WT_DRAG_PANNING) {
    wt_camera_pan (&self->camera, self->dragged.x - x, self->dragged.y - y);
    self->dragged = (WtPoint){ x, y };
    wt_tiled_view_move (self, FALSE);
  }
}

static void
on_drag_cancel (WtTiledView *self)
{
  if (self->drag == WT_DRAG_CARRYING)
    WT_TILED_VIEW_GET_CLASS (self)->drop (self, FALSE);
}

static void
on_drag_end (WtTiledView *self)
{
  if (self->drag == WT_DRAG_CARRYING)
    WT_TILED_VIEW_GET_CLASS (self)->drop (self, TRUE);
  self->drag = WT_DRAG_NONE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->cursor);
}

static gboolean
on_scroll (WtTiledView *self, double dx, double dy, GtkEventController *scroll)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (scroll);
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (
                           GTK_EVENT_CONTROLLER_SCROLL (scroll)) == GDK_SCROLL_UNIT_SURFACE;
  gboolean touchpad =
      in_pixels || (device && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  gboolean control =
      (gtk_event_controller_get_current_event_state (scroll) & GDK_CONTROL_MASK) != 0;
  double pixels = in_pixels ? 1 : PIXELS_PER_SCROLL_STEP;

  if ((touchpad && !control) || dy == 0) {
    wt_camera_pan (&self->camera, dx * pixels, dy * pixels);
    wt_tiled_view_move (self, !touchpad);
    return GDK_EVENT_STOP;
  }
  self->zoom_owed -= dy * pixels / PIXELS_PER_SCROLL_STEP * LEVELS_PER_STEP;
  int levels = (int) self->zoom_owed;
  self->zoom_owed -= levels;
  wt_camera_zoom (&self->camera, levels, self->pointer);
  wt_tiled_view_move (self, TRUE);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (WtTiledView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinched_from = self->camera.level;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (WtTiledView *self, double scale, GtkGesture *gesture)
{
  WtPoint anchor = self->pointer;
  int level = self->pinched_from + (int) round (log2 (MAX (scale, 1e-3)) * WT_LEVELS_PER_DOUBLING);

  gtk_gesture_get_bounding_box_center (gesture, &anchor.x, &anchor.y);
  wt_camera_zoom (&self->camera, level - self->camera.level, anchor);
  wt_tiled_view_move (self, TRUE);
}

static gboolean
on_key (WtTiledView *self, guint key, guint code, GdkModifierType state)
{
  WtPoint middle = { self->camera.width / 2, self->camera.height / 2 };
  WtPoint way = wt_key_direction (key);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if ((way.x != 0 || way.y != 0) && !(state & GDK_SHIFT_MASK))
    wt_camera_pan (&self->camera, way.x * PIXELS_PER_KEY, way.y * PIXELS_PER_KEY);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    wt_camera_zoom (&self->camera, LEVELS_PER_STEP, middle);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    wt_camera_zoom (&self->camera, -LEVELS_PER_STEP, middle);
  else if (key == GDK_KEY_0 || key == GDK_KEY_Home)
    wt_camera_fit (&self->camera);
  else
    return GDK_EVENT_PROPAGATE;
  wt_tiled_view_move (self, TRUE);
  return GDK_EVENT_STOP;
}

void
wt_panning_init (WtTiledView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
