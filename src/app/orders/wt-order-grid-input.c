/* The grid's pointer and keys. */
#include "wt-order-grid-private.h"

static void
act (WtOrderGrid *self, const char *signal, const WtCard *card)
{
  if (card && self->table->editable)
    g_signal_emit_by_name (self, signal, card);
}

static void
move (WtOrderGrid *self, const WtCard *card, const WtCard *onto)
{
  if (!self->table->editable || !onto || onto == card)
    return;
  self->wanted.number = onto->index;
  g_signal_emit_by_name (self, "moved", card, onto->index);
}

static void
on_motion (WtOrderGrid *self, double x, double y)
{
  const WtCard *card = wt_order_grid_card_at (self, (float) x, (float) y);

  if (card != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = card;
}

static void
on_leave (WtOrderGrid *self)
{
  on_motion (self, -1, -1);
}

static gboolean
on_query_tooltip (WtOrderGrid *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const WtCard *card =
      by_keyboard ? self->cursor : wt_order_grid_card_at (self, (float) x, (float) y);

  if (!card || self->dragging)
    return FALSE;
  g_autofree char *text = wt_card_text (self->table, card);
  graphene_rect_t box = wt_order_grid_locate (self, card);
  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip,
                            &(GdkRectangle){ (int) box.origin.x, (int) box.origin.y,
                                             (int) box.size.width, (int) box.size.height });
  return TRUE;
}

/* Returns: the order or slot of @card's commander that is nearest to @point. */
static const WtCard *
nearest_in_row (WtOrderGrid *self, const WtCard *card, graphene_point_t point)
{
  const WtTableRow *row = wt_order_table_row (self->table, card->row);
  const WtCard *nearest = card;
  float least = G_MAXFLOAT;

  for (guint i = 0; i < row->n_cards; i++) {
    const WtCard *other = wt_order_table_card (self->table, row->first + i);
    graphene_rect_t box = wt_order_grid_locate (self, other);
    graphene_point_t centre;
    graphene_rect_get_center (&box, &centre);
    float distance = graphene_point_distance (&centre, &point, NULL, NULL);
    if (other->column != WT_COLUMN_DOWNTIME && distance < least) {
      least = distance;
      nearest = other;
    }
  }
  return nearest;
}

static void
on_drag_begin (WtOrderGrid *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pressed = wt_order_grid_card_at (self, (float) x, (float) y);
  self->target = NULL;
  self->dragging = FALSE;
  if (self->pressed)
    wt_order_grid_set_cursor (self, self->pressed);
}

static graphene_point_t
pointer_of (GtkGestureDrag *gesture, double dx, double dy)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  return GRAPHENE_POINT_INIT ((float) (x + dx), (float) (y + dy));
}

static void
on_drag_update (WtOrderGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
  self->dragging |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (!self->dragging || !self->pressed || !self->pressed->order || !self->table->editable)
    return;
  self->dragged = GRAPHENE_POINT_INIT ((float) dx, (float) dy);
  self->target = nearest_in_row (self, self->pressed, pointer_of (gesture, dx, dy));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
let_go (WtOrderGrid *self)
{
  self->pressed = self->target = NULL;
  self->dragging = FALSE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (WtOrderGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const WtCard *card = self->pressed;
  const WtCard *target = self->target;
  gboolean dragged = self->dragging;
  graphene_point_t pointer = pointer_of (gesture, dx, dy);

  let_go (self);
  if (!card)
    return;
  graphene_rect_t cross = wt_order_grid_locate_cross (self, card);
  if (dragged)
    move (self, card, target);
  else
    act (self,
         cross.size.width > 0 && graphene_rect_contains_point (&cross, &pointer) ? "removed"
                                                                                 : "activated",
         card);
}

static gboolean
on_scroll (WtOrderGrid *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;

  self->hovered = NULL;
  gtk_adjustment_set_value (
      self->scroll, gtk_adjustment_get_value (self->scroll) +
                        dy * (in_pixels ? 1 : gtk_adjustment_get_step_increment (self->scroll)));
  return GDK_EVENT_STOP;
}

/* Returns: (nullable): the card that comes @step places after @card in its row. */
static const WtCard *
beside (WtOrderGrid *self, const WtCard *card, int step)
{
  const WtTableRow *row = wt_order_table_row (self->table, card->row);
  gssize at = card - wt_order_table_card (self->table, row->first) + step;

  return at >= 0 && at < (gssize) row->n_cards ? card + step : NULL;
}

/* Returns: (nullable): the next card of the cell, or else the nearest in a row further on. */
static const WtCard *
above_or_below (WtOrderGrid *self, const WtCard *card, int step)
{
  const WtCard *found = beside (self, card, step);

  if (found && found->column == card->column)
    return found;
  found = NULL;
  for (guint index = card->row + (guint) step; !found && index < self->table->rows->len;
       index += (guint) step) {
    const WtTableRow *row = wt_order_table_row (self->table, index);
    for (guint i = 0; i < row->n_cards; i++) {
      const WtCard *other =
          wt_order_table_card (self->table, row->first + (step > 0 ? i : row->n_cards - 1 - i));
      if (!found || ABS (other->column - card->column) < ABS (found->column - card->column))
        found = other;
    }
  }
  return found;
}

static const WtCard *
a_page_on (WtOrderGrid *self, const WtCard *card, int step)
{
  float from = wt_order_grid_row_top (self, card->row);

  for (const WtCard *next; (next = above_or_below (self, card, step)) &&
                           fabsf (wt_order_grid_row_top (self, next->row) - from) <
                               gtk_adjustment_get_page_increment (self->scroll);)
    card = next;
  return card;
}

/* Returns: whether @key is one that moves the cursor. */
static gboolean
step_cursor (WtOrderGrid *self, guint key)
{
  const WtCard *first = wt_order_table_card (self->table, 0);
  const WtCard *card = self->cursor ? self->cursor : first;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    card = beside (self, card, key == GDK_KEY_Left ? -1 : 1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    card = above_or_below (self, card, key == GDK_KEY_Up ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    card = a_page_on (self, card, key == GDK_KEY_Page_Up ? -1 : 1);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    card = key == GDK_KEY_Home ? first : first + self->table->cards->len - 1;
  else
    return FALSE;
  card = self->cursor ? card : first;
  if (card) {
    wt_order_grid_set_cursor (self, card);
    wt_order_grid_reveal (self, card);
  }
  return TRUE;
}

static void
nudge (WtOrderGrid *self, const WtCard *card, int step)
{
  const WtTableRow *row = wt_order_table_row (self->table, card->row);

  for (guint i = 0; i < row->n_cards; i++) {
    const WtCard *other = wt_order_table_card (self->table, row->first + i);
    if (other->column != WT_COLUMN_DOWNTIME && other->index == card->index + (guint) step) {
      move (self, card, other);
      return;
    }
  }
}

static gboolean
on_key (WtOrderGrid *self, guint key, guint code, GdkModifierType state)
{
  if (!self->table || self->table->cards->len == 0 || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (state & GDK_CONTROL_MASK) {
    if (!self->cursor || !self->cursor->order || (key != GDK_KEY_Left && key != GDK_KEY_Right))
      return GDK_EVENT_PROPAGATE;
    nudge (self, self->cursor, key == GDK_KEY_Left ? -1 : 1);
  } else if (key == GDK_KEY_Escape && self->pressed) {
    let_go (self);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
    act (self, "activated", self->cursor);
  } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
    act (self, "removed", self->cursor);
  } else {
    return step_cursor (self, key);
  }
  return GDK_EVENT_STOP;
}

void
wt_order_grid_input_init (WtOrderGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (let_go), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
}
