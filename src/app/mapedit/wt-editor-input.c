/* From pointer and keys to gestures. */
#include "wt-map-editor-private.h"

/* In pixels. */
#define DRAG_THRESHOLD 5
#define FREEHAND_STEP 3
#define CLOSING_DISTANCE 8
#define BRUSH_STEP 4

double
wt_map_editor_span (WtMapEditor *self, double pixels)
{
  return pixels / wt_map_view_get_viewport (self->map).scale;
}

double
wt_map_editor_radius (WtMapEditor *self)
{
  double size = gtk_range_get_value (GTK_RANGE (self->size));
  return wt_map_editor_span (self, self->tool == WT_TOOL_RESHAPE ? 16 + 2 * size : size);
}

static WtPoint
on_map (WtMapEditor *self, double x, double y)
{
  WtViewport viewport = wt_map_view_get_viewport (self->map);
  return wt_viewport_to_map (&viewport, (WtPoint){ x, y });
}

static gboolean
is_working (WtMapEditor *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) && wt_map_view_get_scene (self->map) &&
         wt_document_is_editable (wt_panel_get_document (self));
}

static gboolean
draws_a_line (WtMapEditor *self)
{
  WtGestureKind kind = wt_tools[self->tool].gesture;
  return kind == WT_GESTURE_LOOP || kind == WT_GESTURE_LINE || kind == WT_GESTURE_TRAIL;
}

gboolean
wt_map_editor_cancel (WtMapEditor *self)
{
  WtGesture *gesture = &self->gesture;
  gboolean begun = gesture->pressed || gesture->first || gesture->points->len > 0;

  gesture->pressed = gesture->dragged = FALSE;
  gesture->first = NULL;
  g_array_set_size (gesture->points, 0);
  g_hash_table_remove_all (gesture->brushed);
  if (self->map)
    gtk_widget_queue_draw (GTK_WIDGET (self->map));
  return begun;
}

static void
finish (WtMapEditor *self)
{
  wt_tools[self->tool].finish (self);
  wt_map_editor_cancel (self);
}

/* A stroke keeps to land or water, as it began, so that a coast can be brushed freely. */
static gboolean
takes_paint (WtMapEditor *self, WtId id)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  const WtProvince *province = wt_campaign_province (campaign, id);
  const WtProvince *first = wt_campaign_province (campaign, self->gesture.first);

  if (self->tool == WT_TOOL_TERRAIN && self->terrain == WT_TERRAIN_WATER)
    return TRUE;
  return province &&
         (province->terrain == WT_TERRAIN_WATER) == (first && first->terrain == WT_TERRAIN_WATER);
}

static void
dab (WtMapEditor *self, WtPoint centre)
{
  const WtAtlas *atlas = wt_map_view_get_scene (self->map)->atlas;
  double step = wt_map_editor_span (self, BRUSH_STEP);
  int reach = (int) (wt_map_editor_radius (self) / step);

  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++) {
      WtPoint at = { centre.x + x * step, centre.y + y * step };
      int index =
          x * x + y * y <= reach * reach ? wt_atlas_find (atlas, at, WT_NOWHERE) : WT_NOWHERE;
      if (index >= 0 && takes_paint (self, atlas->regions[index].id))
        g_hash_table_add (self->gesture.brushed, (gpointer) atlas->regions[index].id);
    }
}

/* A quick hand moves many provinces between two events. */
static void
brush (WtMapEditor *self, WtPoint from, WtPoint to)
{
  double step = MAX (wt_map_editor_span (self, BRUSH_STEP), wt_map_editor_radius (self) / 2);
  int dabs = 1 + (int) (wt_point_distance (from, to) / step);

  for (int i = 1; i <= dabs; i++)
    dab (self, wt_point_between (from, to, (double) i / dabs));
}

static gboolean
is_near_corner (WtMapEditor *self, guint index, WtPoint point, double pixels)
{
  const GArray *points = self->gesture.points;
  return index < points->len && wt_point_distance (g_array_index (points, WtPoint, index), point) <
                                    wt_map_editor_span (self, pixels);
}

static void
add_corner (WtMapEditor *self, WtPoint point)
{
  if (!is_near_corner (self, self->gesture.points->len - 1, point, FREEHAND_STEP))
    g_array_append_val (self->gesture.points, point);
}

static void
on_press (WtMapEditor *self, double x, double y, GtkGesture *drag)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (drag);
  WtGesture *gesture = &self->gesture;

  if (!is_working (self) || self->tool == WT_TOOL_SELECT ||
      gtk_widget_pick (gtk_event_controller_get_widget (controller), x, y, GTK_PICK_DEFAULT) !=
          GTK_WIDGET (self->map)) {
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  gesture->pressed = TRUE;
  gesture->dragged = FALSE;
  gesture->shifted =
      (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
  gesture->from = gesture->to = on_map (self, x, y);

  const WtProvince *province = wt_map_editor_province_at (self, gesture->from);
  if (province && !gesture->first && gesture->points->len == 0)
    gesture->first = province->id;
  if (wt_tools[self->tool].gesture == WT_GESTURE_BRUSH)
    dab (self, gesture->from);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

/* GTK passes on one motion a frame, and keeps the others as its history. @now: in the widget. */
static void
add_skipped_corners (WtMapEditor *self, GtkGestureDrag *drag, WtPoint now)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  WtPoint on_surface = { 0, 0 };
  guint len = 0;

  if (!event || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY)
    return;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &len);
  gdk_event_get_position (event, &on_surface.x, &on_surface.y);
  for (guint i = 0; i < len; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      add_corner (self, on_map (self, history[i].axes[GDK_AXIS_X] + now.x - on_surface.x,
                                history[i].axes[GDK_AXIS_Y] + now.y - on_surface.y));
}

static void
on_drag (WtMapEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
  WtGesture *gesture = &self->gesture;
  double x = 0;
  double y = 0;

  if (!gesture->pressed)
    return;
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  WtPoint to = on_map (self, x + dx, y + dy);
  if (wt_tools[self->tool].gesture == WT_GESTURE_BRUSH)
    brush (self, gesture->to, to);
  if (!gesture->dragged && hypot (dx, dy) >= DRAG_THRESHOLD) {
    gesture->dragged = TRUE;
    if (draws_a_line (self))
      add_corner (self, gesture->from);
  }
  if (gesture->dragged && draws_a_line (self)) {
    add_skipped_corners (self, drag, (WtPoint){ x + dx, y + dy });
    add_corner (self, to);
  }
  gesture->to = to;
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

/* A line that is all one drag ends with it. One of clicks ends on its first or last corner. */
static gboolean
ends_the_line (WtMapEditor *self)
{
  const WtGesture *gesture = &self->gesture;
  guint len = gesture->points->len;
  gboolean closed = len > 2 && is_near_corner (self, 0, gesture->to, CLOSING_DISTANCE);

  if (gesture->dragged)
    return closed || is_near_corner (self, 0, gesture->from, 0.5);
  return closed || (len > 1 && is_near_corner (self, len - 1, gesture->to, DRAG_THRESHOLD));
}

static void
on_release (WtMapEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
  WtGesture *gesture = &self->gesture;
  gboolean ended = TRUE;

  on_drag (self, dx, dy, drag);
  if (!gesture->pressed)
    return;
  if (draws_a_line (self) && wt_tools[self->tool].gesture != WT_GESTURE_TRAIL) {
    ended = ends_the_line (self);
    if (!ended)
      add_corner (self, gesture->to);
  } else if (wt_tools[self->tool].gesture == WT_GESTURE_PAIR) {
    const WtProvince *second = wt_map_editor_province_at (self, gesture->to);
    ended = gesture->first && second && second->id != gesture->first;
  }
  if (ended)
    finish (self);
  gesture->pressed = FALSE;
}

/* GTK also cancels a press that was denied, or that a second button interrupts. */
static void
on_broken_off (WtMapEditor *self)
{
  if (self->gesture.pressed)
    wt_map_editor_cancel (self);
}

static void
on_motion (WtMapEditor *self, double x, double y)
{
  if (!is_working (self) || self->tool == WT_TOOL_SELECT)
    return;
  self->hovering = TRUE;
  if (!self->gesture.pressed)
    self->gesture.to = on_map (self, x, y);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
on_leave (WtMapEditor *self)
{
  self->hovering = FALSE;
}

/* Returns: whether there was a corner or a mark to take back. */
static gboolean
take_back (WtMapEditor *self)
{
  GArray *points = self->gesture.points;

  if (points->len > 1) {
    g_array_set_size (points, points->len - 1);
    gtk_widget_queue_draw (GTK_WIDGET (self->map));
    return TRUE;
  }
  if (self->tool == WT_TOOL_MARK && self->seeds->len > 0) {
    wt_map_editor_keep_marks (self, self->seeds->len - 1);
    return TRUE;
  }
  return wt_map_editor_cancel (self);
}

static gboolean
confirm (WtMapEditor *self)
{
  if (self->tool == WT_TOOL_MARK)
    wt_map_editor_grow (self);
  else if (self->gesture.points->len > 0)
    finish (self);
  return self->tool != WT_TOOL_SELECT;
}

/* Marks are many clicks' work, so they are set aside with their tool, and not dropped. */
static gboolean
escape (WtMapEditor *self)
{
  if (wt_map_editor_cancel (self))
    return TRUE;
  gboolean had_tool = self->tool != WT_TOOL_SELECT;
  wt_map_editor_choose (self, WT_TOOL_SELECT);
  return had_tool;
}

static gboolean
on_key (WtMapEditor *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();

  if (!is_working (self))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    return escape (self);
  if ((key == GDK_KEY_z && held == GDK_CONTROL_MASK) || (key == GDK_KEY_BackSpace && !held))
    return take_back (self);
  if (held)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return confirm (self);
  for (WtToolKind tool = 0; tool < WT_N_TOOLS; tool++)
    if (wt_tools[tool].key == gdk_keyval_to_lower (key) &&
        gtk_widget_get_visible (self->buttons[tool])) {
      wt_map_editor_choose (self, tool);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
follow (gpointer controller, const char *signal, GCallback handler, WtMapEditor *self)
{
  g_signal_connect_object (controller, signal, handler, self, G_CONNECT_SWAPPED);
}

/* On the map's parent, so as to come before the map's own. */
void
wt_map_editor_listen (WtMapEditor *self)
{
  GtkWidget *frame = gtk_widget_get_parent (GTK_WIDGET (self->map));
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *const all[] = { drag, motion, keys };

  follow (drag, "drag-begin", G_CALLBACK (on_press), self);
  follow (drag, "drag-update", G_CALLBACK (on_drag), self);
  follow (drag, "drag-end", G_CALLBACK (on_release), self);
  follow (drag, "cancel", G_CALLBACK (on_broken_off), self);
  follow (motion, "motion", G_CALLBACK (on_motion), self);
  follow (motion, "leave", G_CALLBACK (on_leave), self);
  follow (keys, "key-pressed", G_CALLBACK (on_key), self);
  for (guint i = 0; i < G_N_ELEMENTS (all); i++) {
    gtk_event_controller_set_propagation_phase (all[i], GTK_PHASE_CAPTURE);
    gtk_widget_add_controller (frame, all[i]);
  }
}
