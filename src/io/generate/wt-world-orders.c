/* The first chapter's orders. No force has one after it may have fought, so few are refused. */
#include "wt-theater.h"
#include "wt-world.h"

static WtOrder *
new_order (WtOrderKind kind, const WtForce *force)
{
  WtOrder *order = wt_order_new (kind);
  order->force = force->id;
  return order;
}

static WtOrder *
new_march (WtOrderKind kind, const WtForce *force, const WtSite *to)
{
  WtOrder *order = new_order (kind, force);
  order->province = to->province->id;
  return order;
}

static gboolean
is_in_reach (const WtWorld *world, const WtForce *force, const WtSite *site)
{
  const WtCampaign *campaign = world->campaign;
  int cost = campaign->rules->cost[site->province->terrain];

  WT_FOREACH_UNIT (unit, force->files)
    if (wt_campaign_unit_type (campaign, unit->type)->movement < cost)
      return FALSE;
  return TRUE;
}

static gboolean
lies_in_wait (const WtCamp *camp)
{
  return camp->commander->culture == WT_CULTURE_DUNNICK ||
         (wt_site_is (camp->sites[0], WT_TERRAIN_FOREST) && !camp->sites[0]->province->post);
}

static WtOrder *
stand_fast (WtWorld *world, const WtForce *force, const WtSite *site)
{
  if (site->province->post)
    return new_order (WT_ORDER_GARRISON, force);
  if (wt_site_is (site, WT_TERRAIN_FOREST))
    return new_order (WT_ORDER_LAY_AMBUSH, force);
  if (!wt_site_is (site, WT_TERRAIN_WATER) && wt_world_pick (world, 4) == 0)
    return new_order (WT_ORDER_FORTIFY, force);
  return new_order (WT_ORDER_DEFEND, force);
}

/* A force that is Unseen cannot be attacked (T10), but it can be walked into. */
static WtOrder *
strike (const WtCamp *camp)
{
  if (lies_in_wait (camp->quarry))
    return new_march (WT_ORDER_DEPLOY, camp->forces[0], camp->quarry->sites[0]);

  WtOrder *order = new_order (WT_ORDER_ATTACK, camp->forces[0]);
  order->target = camp->quarry->forces[0]->id;
  return order;
}

/* Returns: (nullable): an empty province next door for the force at @index to march or sail to. */
static WtSite *
find_opening (const WtWorld *world, const WtCamp *camp, guint index, gboolean abroad)
{
  const WtSite *from = camp->sites[index];

  WT_FOREACH_SITE (site, from->neighbours)
  if (site->n_forces == 0 && (site->realm != from->realm) == abroad &&
      wt_site_is (site, WT_TERRAIN_WATER) == wt_site_is (from, WT_TERRAIN_WATER) &&
      is_in_reach (world, camp->forces[index], site))
    return site;
  return NULL;
}

static WtOrder *
use_reserve (WtWorld *world, const WtCamp *camp, guint index)
{
  const WtForce *force = camp->forces[index];
  WtSite *to = find_opening (world, camp, index, TRUE);
  gboolean raid = to && to->province->settlements;

  if (!to && wt_world_pick (world, 3) > 0)
    to = find_opening (world, camp, index, FALSE);
  if (!to)
    return stand_fast (world, force, camp->sites[index]);
  to->n_forces++;
  return new_march (raid ? WT_ORDER_RAID : WT_ORDER_DEPLOY, force, to);
}

static WtOrder *
use_wing (WtWorld *world, const WtCamp *camp)
{
  if (wt_world_pick (world, 3) == 0)
    return use_reserve (world, camp, 1);

  WtOrder *order = new_order (WT_ORDER_SUPPORT, camp->forces[1]);
  order->target = camp->forces[0]->id;
  return order;
}

static void
order_camp (WtWorld *world, const WtCamp *camp)
{
  WtOrders *orders = wt_list_add_new (&world->campaign->orders, &wt_orders_type);
  gboolean spare_slot = wt_theater_slots (camp->commander) > (int) camp->len;

  orders->commander = camp->commander->id;
  if (!camp->quarry)
    wt_list_append (&orders->list, stand_fast (world, camp->forces[0], camp->sites[0]));
  else if (spare_slot && wt_world_pick (world, 2) == 0)
    wt_list_append (&orders->list, new_order (WT_ORDER_RALLY, camp->forces[0]));
  if (camp->len > 1)
    wt_list_append (&orders->list, use_wing (world, camp));
  if (camp->len > 2)
    wt_list_append (&orders->list, use_reserve (world, camp, 2));
  if (!camp->quarry)
    return;
  /* The slowest commander's first order comes in phase 3, and must not come after the blow. */
  while (wt_theater_slots (camp->commander) - (int) wt_list_len (orders->list) > 3)
    wt_list_append (&orders->list, wt_order_new (WT_ORDER_HOLD));
  wt_list_append (&orders->list, strike (camp));
}

static void
send_scout (WtWorld *world, const WtCamp *camp)
{
  if (camp->sites[0]->neighbours->len == 0)
    return;
  const WtSite *site = wt_world_pick_item (world, camp->sites[0]->neighbours);
  WtDowntime *scout =
      wt_list_add_new (&world->campaign->downtime, &wt_downtime_types[WT_DOWNTIME_SCOUT]);

  scout->commander = camp->commander->id;
  scout->province = site->province->id;
  scout->vigilance = 2 + (int) wt_world_pick (world, 4);
}

void
wt_world_give_orders (WtWorld *world)
{
  for (guint i = 0; i < world->n_camps; i++) {
    order_camp (world, &world->camps[i]);
    send_scout (world, &world->camps[i]);
  }
}
