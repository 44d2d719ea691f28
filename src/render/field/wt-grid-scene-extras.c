/* Orders, events and the selection, as arrows, ghosts and washes. */
#include "wt-grid-layers.h"
#include "wt-grid-plan.h"
#include "wt-grid-sight.h"

static void
wash (WtGridScene *scene, WtSquare square, WtGridWash kind)
{
  const WtGridLand *land = &scene->land;

  if (!wt_grid_ground_has (scene->view->ground, square))
    return;
  if (!scene->washes)
    scene->washes = g_malloc0 ((gsize) land->columns * land->rows);
  scene->washes[wt_square_y (square) * land->columns + wt_square_x (square)] |= kind;
  if (kind != WT_GRID_WASH_ACTIVE)
    scene->selection =
        wt_box_join (scene->selection, wt_box_around (wt_square_centre (square), 1, 1));
}

static void
add_arrow (WtGridScene *scene, WtGridArrowKind kind, int number, WtSquare from, WtSquare to,
           gboolean doomed)
{
  const WtGridBattle *view = scene->view;
  const WtGridUnit *unit = wt_grid_unit (view, number);

  if (!unit || from == to || !wt_grid_ground_has (view->ground, from) ||
      !wt_grid_ground_has (view->ground, to))
    return;
  WtGridArrow arrow = { kind, from, to, wt_grid_livery (view, wt_grid_side_of (view, unit)).colour,
                        doomed };
  g_array_append_val (scene->arrows, arrow);
}

static WtSquare
square_of (const WtGridScene *scene, int number)
{
  const WtGridUnit *unit = wt_grid_unit (scene->view, number);
  return unit ? unit->at : WT_NO_SQUARE;
}

static void
add_step (WtGridScene *scene, const WtGridStep *step)
{
  const WtGridOrder *order = step->order;
  gboolean doomed = step->refusal != NULL;

  if (order->kind == WT_GRID_ORDER_ATTACK || order->kind == WT_GRID_ORDER_SHOOT)
    add_arrow (scene,
               order->kind == WT_GRID_ORDER_SHOOT ? WT_GRID_ARROW_SHOT : WT_GRID_ARROW_ATTACK,
               order->unit, step->from, square_of (scene, order->target), doomed);
  else if (order->kind != WT_GRID_ORDER_TURN)
    add_arrow (scene, WT_GRID_ARROW_MOVE, order->unit, step->from, doomed ? order->to : step->to,
               doomed);
}

static void
add_orders (WtGridScene *scene)
{
  const WtGridBattle *view = scene->view;
  g_autoptr (WtGridRehearsal) rehearsal =
      view->orders ? wt_grid_rehearse (view, view->orders) : NULL;

  if (!rehearsal)
    return;
  for (guint i = 0; i < rehearsal->n_steps; i++)
    add_step (scene, &rehearsal->steps[i]);
  WT_FOREACH (WtGridUnit, after, rehearsal->after->units) {
    const WtGridUnit *now = wt_grid_unit (view, after->number);
    if (after->commander == view->turn && wt_grid_on_field (after) &&
        (after->at != now->at || after->facing != now->facing ||
         after->formation != now->formation || after->stakes != now->stakes))
      g_array_append_vals (scene->pieces,
                           &(WtGridPiece){ after->at, wt_grid_counter (view, after), TRUE, 0 }, 1);
  }
}

static void
add_toll (WtGridScene *scene, int number, int men)
{
  WtGridToll toll = { square_of (scene, number), men, FALSE };

  if (men <= 0 || toll.at == WT_NO_SQUARE)
    return;
  toll.crowded = wt_grid_unit_at (scene->view, wt_grid_step (toll.at, WT_GRID_NORTH, 1)) != NULL;
  for (guint i = 0; i < scene->tolls->len; i++)
    if (g_array_index (scene->tolls, WtGridToll, i).at == toll.at) {
      g_array_index (scene->tolls, WtGridToll, i).men += men;
      return;
    }
  g_array_append_val (scene->tolls, toll);
}

static void
add_event (WtGridScene *scene, const WtGridEvent *event)
{
  add_toll (scene, event->unit, event->loss);
  add_toll (scene, event->other, event->other_loss);
  if (event->kind == WT_GRID_EVENT_MOVED)
    add_arrow (scene, WT_GRID_ARROW_TRACK, event->unit, event->from, event->to, FALSE);
  else if (event->kind == WT_GRID_EVENT_FLED || event->kind == WT_GRID_EVENT_LEFT_FIELD)
    add_arrow (scene, WT_GRID_ARROW_FLIGHT, event->unit, event->from, event->to, FALSE);
  else if (event->kind == WT_GRID_EVENT_SHOT)
    add_arrow (scene, WT_GRID_ARROW_VOLLEY, event->unit, square_of (scene, event->unit),
               square_of (scene, event->other), FALSE);
}

static void
add_field_of_fire (WtGridScene *scene, const WtGridUnit *unit, WtSquare from,
                   WtGridDirection facing)
{
  const WtGridBattle *view = scene->view;
  const WtGridTrait *weapon =
      wt_grid_kit (view->rules, wt_grid_unit_type (view, unit->type)).weapon;
  int most = weapon ? weapon->range : 0;

  for (int dy = -most; dy <= most; dy++)
    for (int dx = -most; dx <= most; dx++) {
      WtSquare to = wt_square (wt_square_x (from) + dx, wt_square_y (from) + dy);
      if (!wt_grid_ground_has (view->ground, to) || to == from ||
          !wt_grid_in_arc (from, facing, to))
        continue;
      WtGridRange range = wt_grid_range (view, unit->type, dx, dy);
      int distance = wt_square_distance (from, to);
      if (distance <= range.most && wt_grid_sees_square (view, from, to))
        wash (scene, to, WT_GRID_WASH_FAR | (distance <= range.close ? WT_GRID_WASH_CLOSE : 0));
    }
}

static void
add_selection (WtGridScene *scene, const WtGridUnit *unit)
{
  g_autoptr (WtGridOptions) options =
      wt_grid_options (scene->view, scene->view->orders, unit->number);

  wash (scene, unit->at, WT_GRID_WASH_SELECTED);
  if (unit->state == WT_GRID_STEADY)
    add_field_of_fire (scene, unit, options ? options->at : unit->at,
                       options ? options->facing : unit->facing);
  for (guint i = 0; options && scene->view->phase == WT_GRID_FIGHTING && i < options->reach->len;
       i++) {
    const WtGridReach *reach = &g_array_index (options->reach, WtGridReach, i);
    if (reach->kind != WT_GRID_REACH_MOVE)
      wash (scene, reach->square, WT_GRID_WASH_TARGET);
    else
      wash (scene, reach->square, reach->chance == 100 ? WT_GRID_WASH_STEP : WT_GRID_WASH_RISK);
  }
}

void
wt_grid_scene_add_extras (WtGridScene *scene, WtGridExtras extras)
{
  const WtGridUnit *selected = wt_grid_unit (scene->view, extras.selected);

  WT_FOREACH (WtGridEvent, event, extras.events)
    add_event (scene, event);
  if (extras.orders)
    add_orders (scene);
  if (selected && wt_grid_on_field (selected))
    add_selection (scene, selected);
  WT_FOREACH (WtGridUnit, unit, scene->view->units)
    if (extras.commander && unit->commander == extras.commander && wt_grid_on_field (unit))
      wash (scene, unit->at, WT_GRID_WASH_ACTIVE);
}
