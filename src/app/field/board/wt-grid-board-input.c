/* Choosing squares by pointer and by key. */
#include "wt-grid-board-private.h"
#include "wt-grid-caption.h"

static void
point_at (WtGridBoard *self, WtSquare square, gboolean keyed)
{
  gboolean drawn = keyed || self->keyed || self->sketch.brush;

  if (square == self->cursor && keyed == self->keyed)
    return;
  self->cursor = square;
  self->keyed = keyed;
  if (drawn)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "pointed", square);
}

gboolean
wt_grid_board_grab (WtTiledView *view, WtPoint start)
{
  WtGridBoard *self = WT_GRID_BOARD (view);

  self->cursor = wt_grid_board_pick (self, start);
  if (self->cursor != WT_NO_SQUARE)
    g_signal_emit_by_name (self, "grab", self->cursor, &self->carrying);
  return self->carrying;
}

gboolean
wt_grid_board_carry (WtTiledView *view, WtPoint pointer, GdkModifierType modifiers)
{
  WtGridBoard *self = WT_GRID_BOARD (view);

  if (self->carrying)
    point_at (self, wt_grid_board_pick (self, pointer), FALSE);
  return self->carrying;
}

void
wt_grid_board_drop (WtTiledView *view, gboolean taken)
{
  WtGridBoard *self = WT_GRID_BOARD (view);

  if (!self->carrying)
    return;
  self->carrying = FALSE;
  g_signal_emit_by_name (self, "dropped", taken ? self->cursor : WT_NO_SQUARE, taken);
}

static void
on_unmap (WtTiledView *view)
{
  wt_grid_board_drop (view, FALSE);
}

static void
on_motion (WtGridBoard *self, double x, double y, GtkEventController *motion)
{
  /* GTK repeats the last motion after each new layout, which must not undo what the keys did. */
  if (self->base.drag || (self->base.pointer.x == x && self->base.pointer.y == y))
    return;
  self->base.pointer = (WtPoint){ x, y };
  self->base.modifiers = gtk_event_controller_get_current_event_state (motion);
  point_at (self, wt_grid_board_pick (self, self->base.pointer), FALSE);
}

static void
on_leave (WtGridBoard *self)
{
  if (!self->keyed && !self->base.drag)
    point_at (self, WT_NO_SQUARE, FALSE);
}

static void
on_pressed (WtGridBoard *self, int presses, double x, double y, GtkEventController *click)
{
  self->base.modifiers = gtk_event_controller_get_current_event_state (click);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ask_for_menu (WtGridBoard *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "context-menu", wt_grid_board_pick (self, (WtPoint){ x, y }));
}

/* On release, since a press may yet become a drag. */
static void
on_released (WtGridBoard *self, int presses, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (button == GDK_BUTTON_SECONDARY)
    ask_for_menu (self, x, y, gesture);
  else if (button == GDK_BUTTON_PRIMARY)
    g_signal_emit_by_name (self, presses == 2 && !self->sketch.brush ? "activated" : "picked",
                           wt_grid_board_pick (self, (WtPoint){ x, y }));
}

static void
step (WtGridBoard *self, WtPoint way)
{
  const WtGridGround *ground = wt_grid_scene_view (self->scene)->ground;
  WtPoint at = self->cursor ? wt_square_centre (self->cursor) : self->base.camera.goal.centre;
  WtSquare to = wt_square (CLAMP ((int) (at.x + way.x), 0, ground->columns - 1),
                           CLAMP ((int) (at.y + way.y), 0, ground->rows - 1));

  point_at (self, to, TRUE);
  wt_grid_board_go_to (self, to);
}

/* The arrows move the cursor, which the view follows; they have no need to pan. */
static gboolean
on_key (WtGridBoard *self, guint key, guint code, GdkModifierType state)
{
  WtPoint way = wt_key_direction (key);

  if (!self->scene || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  self->base.modifiers = way.x != 0 || way.y != 0 ? 0 : state;
  if (key == GDK_KEY_Escape && self->carrying)
    wt_grid_board_drop (&self->base, FALSE);
  else if (self->carrying)
    return GDK_EVENT_STOP;
  else if (way.x != 0 || way.y != 0)
    step (self, wt_point_scale (way, state & GDK_SHIFT_MASK ? 5 : 1));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    g_signal_emit_by_name (self, "picked", self->cursor);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && state & GDK_SHIFT_MASK))
    g_signal_emit_by_name (self, "context-menu", self->cursor);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_query_tooltip (WtGridBoard *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  WtSquare square = keyboard ? self->cursor : wt_grid_board_pick (self, (WtPoint){ x, y });

  if (square == WT_NO_SQUARE || self->base.drag)
    return FALSE;
  g_autofree char *text = wt_grid_square_caption (wt_grid_scene_view (self->scene), square);
  WtBox box = wt_grid_board_locate (self, square);
  int size = (int) (box.x1 - box.x0);

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ (int) box.x0, (int) box.y0, size, size });
  return TRUE;
}

void
wt_grid_board_input_init (WtGridBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (ask_for_menu), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}
