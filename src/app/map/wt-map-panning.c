/* Pan and zoom by pointer, touch and key. */
#include "wt-map-view-private.h"

#define LEVELS_PER_STEP 8
#define PIXELS_PER_SCROLL_STEP 40
#define PIXELS_PER_KEY 120

static void
on_drag_begin (WtMapView *self)
{
  self->dragged = (WtPoint){ 0, 0 };
  self->drag = WT_DRAG_NONE;
}

static void
take_hold (WtMapView *self, WtPoint start, GtkGesture *gesture)
{
  self->drag = WT_DRAG_PANNING;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (!self->aiming &&
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY) {
    g_signal_emit_by_name (self, "grab", start.x, start.y);
    self->drag = self->aiming ? WT_DRAG_CARRYING : WT_DRAG_PANNING;
  }
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

static void
on_drag_update (WtMapView *self, double x, double y, GtkGesture *gesture)
{
  WtPoint start = { 0 };

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &start.x, &start.y);
  if (!self->drag && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
    take_hold (self, start, gesture);
  if (self->drag == WT_DRAG_CARRYING && self->aiming) {
    wt_map_aiming_follow (
        self, (WtPoint){ start.x + x, start.y + y },
        gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)));
  } else if (self->drag == WT_DRAG_PANNING) {
    wt_camera_pan (&self->camera, self->dragged.x - x, self->dragged.y - y);
    self->dragged = (WtPoint){ x, y };
    wt_map_view_move (self, FALSE);
  }
}

static void
on_drag_cancel (WtMapView *self)
{
  if (self->drag == WT_DRAG_CARRYING)
    wt_map_view_cancel_aim (self);
}

static void
on_drag_end (WtMapView *self)
{
  if (self->drag == WT_DRAG_CARRYING && self->aiming)
    wt_map_aiming_end (self, TRUE);
  self->drag = WT_DRAG_NONE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->aiming ? "crosshair" : NULL);
}

static gboolean
on_scroll (WtMapView *self, double dx, double dy, GtkEventController *scroll)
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
    wt_map_view_move (self, !touchpad);
    return GDK_EVENT_STOP;
  }
  self->zoom_owed -= dy * pixels / PIXELS_PER_SCROLL_STEP * LEVELS_PER_STEP;
  int levels = (int) self->zoom_owed;
  self->zoom_owed -= levels;
  wt_camera_zoom (&self->camera, levels, self->pointer);
  wt_map_view_move (self, TRUE);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (WtMapView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinched_from = self->camera.level;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (WtMapView *self, double scale, GtkGesture *gesture)
{
  WtPoint anchor = self->pointer;
  int level = self->pinched_from + (int) round (log2 (MAX (scale, 1e-3)) * WT_LEVELS_PER_DOUBLING);

  gtk_gesture_get_bounding_box_center (gesture, &anchor.x, &anchor.y);
  wt_camera_zoom (&self->camera, level - self->camera.level, anchor);
  wt_map_view_move (self, TRUE);
}

static gboolean
on_key (WtMapView *self, guint key, guint code, GdkModifierType state)
{
  WtPoint middle = { self->camera.width / 2, self->camera.height / 2 };
  WtPoint way = wt_map_key_direction (key);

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
  wt_map_view_move (self, TRUE);
  return GDK_EVENT_STOP;
}

void
wt_map_panning_init (WtMapView *self)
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
