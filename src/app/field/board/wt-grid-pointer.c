/* What a click or a drag on the field means: painting, placing a unit, or ordering one. */
#include "wt-grid-page-private.h"

void
wt_grid_drag_clear (WtGridDrag *drag)
{
  wt_record_unref (drag->before);
  wt_record_unref (drag->draft);
  wt_list_unref (drag->orders);
  *drag = (WtGridDrag){ 0 };
}

static gboolean
holds (WtGridPage *self, GdkModifierType modifier)
{
  return (wt_grid_board_get_modifiers (self->board) & modifier) != 0;
}

/* Placing */

static gboolean
can_stand (const WtGridBattle *view, const WtList *moved, WtSquare square)
{
  const WtGridUnit *other = wt_grid_unit_at (view, square);

  return wt_grid_cover (view->ground, square) != WT_GRID_IMPASSABLE &&
         (!other || wt_grid_units_index (moved, other->number) >= 0);
}

/* With Shift the unit faces @square. With Ctrl, before the battle, its battaile goes with it.
 * Returns: (transfer full) (nullable): the units as they would then be; NULL if there is no room.
 */
static WtList *
placing (WtGridPage *self, const WtGridUnit *unit, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  gboolean together = holds (self, GDK_CONTROL_MASK) && view->phase < WT_GRID_FIGHTING && unit->at;
  gboolean facing = holds (self, GDK_SHIFT_MASK) && unit->at;
  g_autoptr (WtList) moved = NULL;

  if (square == WT_NO_SQUARE || square == unit->at)
    return NULL;
  WT_FOREACH (WtGridUnit, other, view->units) {
    if (other->number != unit->number &&
        !(together && other->commander == unit->commander && wt_grid_on_field (other)))
      continue;
    WtGridUnit *copy = wt_record_copy (other);
    if (facing)
      copy->facing = wt_grid_bearing (unit->at, square);
    else
      copy->at =
          wt_square (wt_square_x (square) + wt_square_x (other->at) - wt_square_x (unit->at),
                     wt_square_y (square) + wt_square_y (other->at) - wt_square_y (unit->at));
    wt_list_append (&moved, copy);
  }
  WT_FOREACH (WtGridUnit, other, moved)
    if (!facing && !can_stand (view, moved, other->at))
      return NULL;
  return g_steal_pointer (&moved);
}

static void
sketch_placing (WtGridPage *self, const WtGridUnit *unit, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autoptr (WtList) moved = placing (self, unit, square);
  const WtGridUnit *after = moved ? moved->items[wt_grid_units_index (moved, unit->number)] : NULL;
  g_autofree char *caption = square ? wt_grid_square_caption (view, square) : NULL;

  wt_grid_board_sketch (
      self->board, after
                       ? (WtGridSketch){ .at = after->at, .counter = wt_grid_counter (view, after) }
                       : (WtGridSketch){ 0 });
  wt_grid_page_say (self, caption);
}

static gboolean
place (WtGridPage *self, const WtGridUnit *unit, WtSquare square)
{
  g_autoptr (WtList) moved = placing (self, unit, square);
  return moved && wt_grid_page_act (self, WT_GRID_EDIT, NULL, moved);
}

/* So that a battaile is deployed by a row of clicks. */
static void
select_next_unplaced (WtGridPage *self, WtId commander)
{
  WT_FOREACH (WtGridUnit, unit, wt_grid_page_view (self)->units)
    if (unit->commander == commander && unit->at == WT_NO_SQUARE) {
      wt_grid_page_select (self, unit->number);
      return;
    }
}

/* Ordering */

/* Returns: (transfer full) (nullable): @orders, and those that send or turn the unit to @square. */
static WtList *
ordering (WtGridPage *self, const WtList *orders, int number, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autoptr (WtGridUnit) after = wt_grid_unit_after (view, orders, number);
  g_autoptr (WtList) more = NULL;

  if (square == WT_NO_SQUARE || square == after->at)
    return NULL;
  if (!holds (self, GDK_SHIFT_MASK))
    more = wt_grid_orders_for (view, orders, number, square);
  else if (wt_grid_bearing (after->at, square) != after->facing)
    wt_grid_order_add (&more, WT_GRID_ORDER_TURN, number)->heading =
        (WtGridHeading) wt_grid_bearing (after->at, square);
  if (!more)
    return NULL;
  WtList *all = wt_list_ref (orders);
  WT_FOREACH (WtGridOrder, order, more)
    wt_grid_orders_append (&all, wt_record_ref (order));
  return all;
}

/* Returns: (transfer full): the rules' reason for refusing the plainest order that goes there. */
static char *
why_not (const WtGridBattle *view, const WtList *orders, const WtGridUnit *unit, WtSquare square)
{
  const WtGridUnit *other = wt_grid_unit_at (view, square);
  g_autoptr (WtList) tried = wt_list_ref (orders);
  WtGridOrder *order = wt_grid_order_add (
      &tried, unit->engaged ? WT_GRID_ORDER_DISENGAGE : WT_GRID_ORDER_MOVE, unit->number);

  order->to = square;
  if (other && wt_grid_side_of (view, other) != wt_grid_side_of (view, unit)) {
    order->kind = wt_grid_kit (view->rules, wt_grid_unit_type (view, unit->type)).weapon
                      ? WT_GRID_ORDER_SHOOT
                      : WT_GRID_ORDER_ATTACK;
    order->target = other->number;
    order->to = WT_NO_SQUARE;
  }
  g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (view, tried);
  const WtGridEvent *refusal = rehearsal->steps[rehearsal->n_steps - 1].refusal;
  return refusal ? wt_grid_refusal_text (view, refusal)
                 : g_strdup (_ ("It cannot get there this turn."));
}

static char *
describe_orders (const WtGridBattle *view, const WtGridRehearsal *rehearsal, int number)
{
  GString *text = g_string_new (NULL);

  for (const WtGridStep *step = rehearsal->steps; step < rehearsal->steps + rehearsal->n_steps;
       step++) {
    if (step->order->unit != number)
      continue;
    g_autofree char *deed = wt_grid_deed_text (view, step->order);
    g_autofree char *chances = wt_grid_step_text (view, step);
    g_string_append_printf (text, "%s%s%s%s", text->len ? "\n" : "", deed, *chances ? " · " : "",
                            chances);
  }
  return g_string_free (text, FALSE);
}

/* Returns: whether there is such an order. */
static gboolean
sketch_ordering (WtGridPage *self, const WtList *before, int number, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autoptr (WtList) orders = ordering (self, before, number, square);
  g_autoptr (WtGridRehearsal) rehearsal = orders ? wt_grid_rehearse (view, orders) : NULL;
  g_autoptr (WtGridUnit) unit = wt_grid_unit_after (view, before, number);
  WtGridSketch sketch = { .arrow = { WT_GRID_ARROW_MOVE, unit->at, square,
                                     wt_grid_counter (view, unit).colour, !orders } };
  g_autofree char *caption = NULL;

  if (rehearsal) {
    const WtGridUnit *after = wt_grid_unit (rehearsal->after, number);
    WtGridOrderKind kind = rehearsal->steps[rehearsal->n_steps - 1].order->kind;

    if (kind == WT_GRID_ORDER_SHOOT || kind == WT_GRID_ORDER_ATTACK)
      sketch.arrow.kind = kind == WT_GRID_ORDER_SHOOT ? WT_GRID_ARROW_SHOT : WT_GRID_ARROW_ATTACK;
    if (kind == WT_GRID_ORDER_TURN)
      sketch.arrow.to = WT_NO_SQUARE;
    sketch.at = sketch.arrow.kind == WT_GRID_ARROW_MOVE ? after->at : WT_NO_SQUARE;
    sketch.counter = wt_grid_counter (view, after);
    caption = describe_orders (view, rehearsal, number);
  } else if (self->drag.unit && square && square != unit->at && !holds (self, GDK_SHIFT_MASK)) {
    caption = why_not (view, before, unit, square);
  } else {
    sketch = (WtGridSketch){ 0 };
  }
  wt_grid_board_sketch (self->board, sketch);
  wt_grid_page_say (self, caption);
  return orders != NULL;
}

static gboolean
give_orders (WtGridPage *self, const WtList *before, int number, WtSquare square)
{
  g_autoptr (WtList) orders = ordering (self, before, number, square);

  if (orders)
    wt_grid_page_set_orders (self, orders);
  return orders != NULL;
}

/* Returns: the unit that its orders will leave on @square, or 0. */
static int
ghost_at (const WtGridBattle *view, WtSquare square)
{
  g_autoptr (WtGridRehearsal) rehearsal =
      view->orders ? wt_grid_rehearse (view, view->orders) : NULL;
  const WtGridUnit *unit = rehearsal ? wt_grid_unit_at (rehearsal->after, square) : NULL;

  return unit && unit->commander == view->turn ? unit->number : 0;
}

/* Painting */

static void
paint_to (WtGridPage *self, WtSquare square)
{
  WtGridDrag *drag = &self->drag;

  if (square == WT_NO_SQUARE)
    return;
  WtGridBattle *draft = wt_record_edit (&drag->draft);
  wt_brush_paint (self->brush, self->brush_width, wt_record_edit (&draft->ground),
                  drag->before->ground, drag->last, square);
  /* No cliff is painted under a unit's feet. */
  WT_FOREACH (WtGridUnit, unit, draft->units)
    if (wt_grid_on_field (unit) && wt_grid_cover (draft->ground, unit->at) == WT_GRID_IMPASSABLE)
      wt_grid_ground_set_cover (draft->ground, unit->at,
                                wt_grid_cover (drag->before->ground, unit->at));
  drag->last = square;
  wt_grid_page_show_field (self);
}

/* The gestures */

static gboolean
on_grab (WtGridPage *self, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *standing = wt_grid_unit_at (view, square);
  const WtGridUnit *unit = standing ? standing : wt_grid_unit (view, ghost_at (view, square));
  gboolean by_hand = view->phase < WT_GRID_FIGHTING || (standing && holds (self, GDK_CONTROL_MASK));
  WtGridDrag *drag = &self->drag;

  if (!wt_grid_page_is_editable (self) ||
      !(self->brush || (unit && (by_hand || wt_grid_page_commands (self, unit)))))
    return FALSE;
  *drag = (WtGridDrag){ .before = wt_record_ref (view), .last = square, .placing = by_hand };
  if (self->brush || !unit) {
    drag->draft = wt_record_ref (view);
    paint_to (self, square);
    return TRUE;
  }
  g_autoptr (WtGridUnit) after = wt_grid_unit_after (view, view->orders, unit->number);
  drag->unit = unit->number;
  /* From where its orders leave it, they go on; from where it stands now, they begin again. */
  drag->orders =
      after->at == square && ghost_at (view, square) &&
              (!standing || after->facing != unit->facing || after->formation != unit->formation)
          ? wt_list_ref (view->orders)
          : wt_grid_orders_without (view->orders, unit->number);
  wt_grid_page_select (self, unit->number);
  return TRUE;
}

static void
on_pointed (WtGridPage *self, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *unit = wt_grid_page_unit (self);
  WtGridDrag *drag = &self->drag;

  if (!view || (drag->before && drag->before != view))
    return;
  if (drag->draft) {
    paint_to (self, square);
  } else if (unit &&
             (drag->placing || (unit->at == WT_NO_SQUARE && wt_grid_page_is_editable (self)))) {
    sketch_placing (self, unit, square);
  } else if (!unit || !wt_grid_page_commands (self, unit) ||
             !sketch_ordering (self, drag->unit ? drag->orders : view->orders, unit->number,
                               square)) {
    g_autofree char *caption = square ? wt_grid_square_caption (view, square) : NULL;
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->board),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption ? caption : "",
                                    -1);
  }
}

static void
on_dropped (WtGridPage *self, WtSquare square, gboolean taken)
{
  WtGridDrag drag = self->drag;

  self->drag = (WtGridDrag){ 0 };
  if (taken && drag.before && drag.before == wt_grid_page_view (self)) {
    if (drag.draft)
      wt_grid_page_edit (self, drag.draft->ground);
    else if (drag.placing)
      place (self, wt_grid_unit (drag.before, drag.unit), square);
    else
      give_orders (self, drag.orders, drag.unit, square);
  }
  wt_grid_drag_clear (&drag);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
on_picked (WtGridPage *self, WtSquare square)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *selected = wt_grid_page_unit (self);
  const WtGridUnit *there = wt_grid_unit_at (view, square);
  gboolean editable = wt_grid_page_is_editable (self);

  if (self->brush) {
    if (square && on_grab (self, square))
      on_dropped (self, square, TRUE);
    return;
  }
  if (wt_grid_page_commands (self, selected) && !wt_grid_page_commands (self, there) &&
      give_orders (self, view->orders, selected->number, square))
    return;
  if (selected && editable && (view->phase < WT_GRID_FIGHTING || selected->at == WT_NO_SQUARE) &&
      (!there || holds (self, GDK_SHIFT_MASK))) {
    WtId commander = selected->commander;
    gboolean fresh = selected->at == WT_NO_SQUARE;
    if (place (self, selected, square)) {
      if (!holds (self, GDK_SHIFT_MASK))
        wt_grid_page_select (self, 0);
      if (fresh)
        select_next_unplaced (self, commander);
      return;
    }
  }
  wt_grid_page_select (self, there ? there->number : ghost_at (view, square));
  wt_grid_board_sketch (self->board, (WtGridSketch){ 0 });
  wt_grid_page_say (self, NULL);
}

static void
on_activated (WtGridPage *self, WtSquare square)
{
  const WtGridUnit *unit = wt_grid_unit_at (wt_grid_page_view (self), square);

  if (unit && unit->number == self->selected)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.field-edit", NULL);
}

/* A unit's number, from the list of armies. */
static gboolean
on_drop (WtGridPage *self, const GValue *value, double x, double y)
{
  const WtGridUnit *unit = wt_grid_unit (wt_grid_page_view (self), g_value_get_int (value));

  return unit && wt_grid_page_is_editable (self) &&
         place (self, unit, wt_grid_board_pick (self->board, (WtPoint){ x, y }));
}

void
wt_grid_pointer_init (WtGridPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_swapped (self->board, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->board, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->board, "context-menu", G_CALLBACK (wt_grid_menu_present), self);
  g_signal_connect_swapped (self->board, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (self->board, "grab", G_CALLBACK (on_grab), self);
  g_signal_connect_swapped (self->board, "dropped", G_CALLBACK (on_dropped), self);
}
