#include "wt-test-naive.h"

#include "wt-grid-plan.h"

static const WtGridUnit *
nearest_enemy (const WtGridBattle *view, const WtGridUnit *unit)
{
  const WtGridUnit *nearest = NULL;

  WT_FOREACH (WtGridUnit, enemy, view->units)
    if (!enemy->commander && wt_grid_on_field (enemy) && enemy->state == WT_GRID_STEADY &&
        (!nearest ||
         wt_square_distance (unit->at, enemy->at) < wt_square_distance (unit->at, nearest->at)))
      nearest = enemy;
  return nearest;
}

WtList *
wt_test_naive_orders (const WtGridBattle *battle)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (battle, battle->turn);
  WtList *orders = NULL;

  /* A unit has one basic action, so the first of these that is legal is the one that it takes. */
  WT_FOREACH (WtGridUnit, unit, view->units) {
    if (unit->commander != view->turn || !wt_grid_on_field (unit))
      continue;
    const WtGridUnit *enemy = nearest_enemy (view, unit);
    if (unit->state == WT_GRID_SHATTERED)
      wt_grid_order_add (&orders, WT_GRID_ORDER_SAVE, unit->number);
    if (enemy) {
      if (!wt_grid_in_arc (unit->at, unit->facing, enemy->at))
        wt_grid_order_add (&orders, WT_GRID_ORDER_TURN, unit->number)->target = enemy->number;
      wt_grid_order_add (&orders, WT_GRID_ORDER_SHOOT, unit->number)->target = enemy->number;
      wt_grid_order_add (&orders, WT_GRID_ORDER_ATTACK, unit->number)->target = enemy->number;
    }
    wt_grid_order_add (&orders, WT_GRID_ORDER_MOVE, unit->number)->heading = WT_GRID_FORWARD;
  }
  return orders;
}

static gconstpointer
pick (const WtList *list, GRand *rand)
{
  return wt_list_get (list, g_rand_int_range (rand, 0, (int) wt_list_len (list)));
}

WtList *
wt_test_wild_orders (const WtGridBattle *battle, GRand *rand)
{
  g_autoptr (WtList) own = wt_grid_battaile (battle, battle->turn);
  WtList *orders = NULL;

  for (int count = g_rand_int_range (rand, 0, 30); count > 0; count--) {
    const WtGridUnit *unit = pick (count % 5 ? own : battle->units, rand);
    WtGridOrder *order = wt_grid_order_add (
        &orders, g_rand_int_range (rand, 0, WT_GRID_ORDER_CONCEDE), unit->number);
    order->target = ((const WtGridUnit *) pick (battle->units, rand))->number;
    order->heading = g_rand_int_range (rand, 0, wt_grid_heading_words.len);
    order->distance = g_rand_int_range (rand, 0, 4);
    if (g_rand_boolean (rand))
      order->to = wt_grid_step (unit->at, g_rand_int_range (rand, 0, 8), order->distance);
    order->formation = wt_record_id (pick (battle->rules->formations, rand));
    order->recipient = wt_record_id (pick (battle->commanders, rand));
    order->text = wt_id ("<b>&\"Æ");
    order->unformed = g_rand_boolean (rand);
    order->else_hold = count % 7 == 0;
  }
  return orders;
}

WtGridBattle *
wt_test_match (const WtGridBattle *battle, const char *side, guint64 seed)
{
  WtGridBattle *now = wt_record_ref (battle);

  while (now->turn) {
    gboolean naive = g_str_equal (wt_grid_army_of (now, now->turn)->side, side);
    g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
    action->records = naive ? wt_test_naive_orders (now) : wt_grid_advise (now);
    wt_record_take (&now, wt_grid_apply (now, action, seed, NULL, NULL));
  }
  return now;
}
