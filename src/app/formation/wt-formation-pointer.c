/* Dragging. It is one gesture on the stage and not GTK's drag and drop, which Escape does not
 * cancel, and which needs a compositor to show a card under the pointer. */
#include "wt-formation-private.h"

#define EDGE 24         /* how near the board's edge the pointer scrolls it */
#define SCROLL_RATE 0.5 /* pixels in a frame, for each pixel past that */
#define MAX_SCROLL 40

/* @x, @y: (out): the pointer in @widget. Returns: whether it is between @widget's sides. */
static gboolean
is_abreast (WtFormationEditor *self, GtkWidget *widget, double *x, double *y)
{
  return gtk_widget_translate_coordinates (self->stage, widget, self->carry.x, self->carry.y, x,
                                           y) &&
         *x >= 0 && *x < gtk_widget_get_width (widget);
}

static gboolean
is_over (WtFormationEditor *self, GtkWidget *widget)
{
  double x = 0;
  double y = 0;

  return is_abreast (self, widget, &x, &y) && gtk_widget_contains (widget, x, y);
}

static WtTarget
target_on_board (WtFormationEditor *self)
{
  WtSnap snap = wt_regroup_snap (self->regroup, self->carry.cargo);
  double scrolled = gtk_adjustment_get_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->down)));

  for (guint i = 0; i < self->columns->len; i++) {
    WtLineView *line = wt_formation_column (self, i)->line;
    double x = 0;
    double y = 0;
    if (!is_abreast (self, GTK_WIDGET (line), &x, &y))
      continue;
    /* On the heading, it must not mean a card that has scrolled out of sight. */
    WtSpot spot = wt_line_view_spot_at (line, x, MAX (y, scrolled), snap);
    spot.force = i;
    return (WtTarget){ WT_TARGET_SPOT, spot };
  }
  return (WtTarget){ 0 };
}

static void
aim (WtFormationEditor *self)
{
  WtTarget target = { 0 };

  if (is_over (self, self->across))
    target = target_on_board (self);
  else if (is_over (self, self->new_force))
    target.kind = WT_TARGET_NEW_FORCE;
  else if (is_over (self, self->roster))
    target.kind = WT_TARGET_ROSTER;
  wt_formation_carry_aim (self, target);
}

static void
scroll_near_edge (GtkAdjustment *adjustment, double at)
{
  double past =
      at < EDGE ? at - EDGE : MAX (at - gtk_adjustment_get_page_size (adjustment) + EDGE, 0);

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) +
                                round (CLAMP (past * SCROLL_RATE, -MAX_SCROLL, MAX_SCROLL)));
}

void
wt_formation_pointer_follow (WtFormationEditor *self)
{
  double x = 0;
  double y = 0;

  if (is_abreast (self, self->across, &x, &y)) {
    scroll_near_edge (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (self->across)), x);
    is_abreast (self, self->down, &x, &y);
    scroll_near_edge (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->down)), y);
  }
  aim (self);
}

static GtkWidget *
source_at (WtFormationEditor *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->stage, x, y, GTK_PICK_DEFAULT);
  return picked && wt_formation_cargo_of (self, picked).kind != WT_CARGO_NONE ? picked : NULL;
}

static void
on_begin (WtFormationEditor *self, double x, double y, GtkGesture *gesture)
{
  wt_formation_carry_cancel (self);
  GtkWidget *source = source_at (self, x, y);
  if (source)
    gtk_widget_grab_focus (source);
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
  self->carry.source = source;
}

static void
on_update (WtFormationEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
  WtCarry *carry = &self->carry;

  if (!carry->source || carry->by_keys)
    return;
  gtk_gesture_drag_get_start_point (gesture, &carry->x, &carry->y);
  carry->x += dx;
  carry->y += dy;
  if (carry->cargo.kind == WT_CARGO_NONE) {
    if (!gtk_drag_check_threshold (self->stage, 0, 0, (int) dx, (int) dy))
      return;
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    wt_formation_carry_begin (self, carry->source, FALSE);
  }
  aim (self);
}

static void
on_end (WtFormationEditor *self)
{
  if (!self->carry.by_keys)
    wt_formation_carry_drop (self);
}

/* Double-clicking a type in the roster adds one at the bottom of the line. */
static void
on_click (WtFormationEditor *self, int n_presses, double x, double y)
{
  GtkWidget *source = source_at (self, x, y);
  WtCargo cargo = source ? wt_formation_cargo_of (self, source) : (WtCargo){ 0 };
  guint force = MIN (self->current.force, self->columns->len - 1);

  if (n_presses % 2 == 0 && cargo.kind == WT_CARGO_TYPE)
    wt_formation_editor_drop (
        self, cargo, (WtTarget){ WT_TARGET_SPOT, wt_lineup_end (self->regroup->lineup, force) });
}

void
wt_formation_pointer_init (WtFormationEditor *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (wt_formation_carry_cancel), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click), self);
  gtk_widget_add_controller (self->stage, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->stage, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_cursor_from_name (self->hand, "grabbing");
}
