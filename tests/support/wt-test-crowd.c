#include "wt-test-crowd.h"

#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-validate.h"

#include <string.h>

static int
below (GRand *rand, guint count)
{
  return g_rand_int_range (rand, 0, (gint32) count);
}

static gboolean
one_in (GRand *rand, guint count)
{
  return below (rand, count) == 0;
}

static gconstpointer
any (GRand *rand, const WtList *list)
{
  return wt_list_get (list, below (rand, wt_list_len (list)));
}

static WtId
any_id (GRand *rand, const WtList *list)
{
  return wt_record_id (any (rand, list));
}

static WtId
numbered (const char *stem, guint number)
{
  g_autofree char *id = g_strdup_printf ("%s%u", stem, number);
  return wt_id (id);
}

static void
add_features (WtProvince *province, GRand *rand)
{
  for (int n = below (rand, 3); n > 0; n--) {
    WtSettlement *settlement = wt_list_add_new (&province->settlements, &wt_settlement_type);
    settlement->kind = below (rand, 3);
    settlement->population = settlement->kind == WT_SETTLEMENT_CITY ? below (rand, 20) : 0;
    settlement->treasury = settlement->kind == WT_SETTLEMENT_CITY ? below (rand, 40) : 0;
    settlement->produces = settlement->kind == WT_SETTLEMENT_VILLAGE ? wt_id ("rations") : NULL;
    settlement->quality = settlement->kind == WT_SETTLEMENT_RESOURCE ? below (rand, 4) : 0;
  }
  province->walls = one_in (rand, 4) ? below (rand, 4) : 0;
  province->works = one_in (rand, 4) ? below (rand, 4) : 0;
  if (one_in (rand, 4)) {
    province->post = wt_record_new (&wt_post_type);
    province->post->edges = below (rand, 3);
    province->post->feeds = one_in (rand, 2);
  }
  if (one_in (rand, 5))
    ((WtInterest *) wt_list_add_new (&province->interests, &wt_interest_type))->name =
        wt_id ("<b>&\"Æ\n");
}

static void
add_province (WtCampaign *campaign, GRand *rand, guint number)
{
  WtProvince *province = wt_record_new (&wt_province_type);
  g_autofree char *wkt =
      g_strdup_printf ("POLYGON((%u 0,%u.5 0,%u 1e1,%u 0))", number, number, number, number);

  province->id = numbered ("p", number);
  province->terrain = one_in (rand, 2) ? WT_TERRAIN_PLAINS : below (rand, WT_N_TERRAINS);
  province->owner = one_in (rand, 5) ? NULL : any_id (rand, campaign->factions);
  province->shape = wt_shape_parse (wkt, NULL);
  for (int n = campaign->provinces ? 1 + below (rand, 3) : 0; n > 0; n--)
    wt_ids_add (&province->borders, any_id (rand, campaign->provinces));
  add_features (province, rand);
  wt_list_put (&campaign->provinces, province);
}

static void
supply_faction (WtCampaign *campaign, GRand *rand, WtFaction *faction)
{
  static const char *const goods[] = { "rations", "weapons", "armor", "horses", "powder" };
  faction->depot = one_in (rand, 5) ? NULL : any_id (rand, campaign->provinces);
  if (one_in (rand, 6))
    wt_ids_add (&faction->allies, any_id (rand, campaign->factions));
  for (gsize i = 0; i < G_N_ELEMENTS (goods); i++)
    wt_faction_add_stock (faction, wt_id (goods[i]), below (rand, i == 0 ? 60 : 6));
}

static void
add_force (WtCampaign *campaign, GRand *rand, guint number)
{
  g_autoptr (WtList) roster = wt_campaign_roster (campaign);
  WtForce *force = wt_record_new (&wt_force_type);

  force->id = numbered ("f", number);
  force->name = numbered ("The Host & ", number);
  force->commander = one_in (rand, 12) ? NULL : any_id (rand, campaign->commanders);
  force->province = any_id (rand, campaign->provinces);
  force->home = any_id (rand, campaign->provinces);
  force->status = one_in (rand, 3) ? 1U << below (rand, WT_N_STATUSES) : 0;
  force->hunger = one_in (rand, 6) ? below (rand, 4) : 0;
  force->levied = !one_in (rand, 5);
  force->arrived = below (rand, 2);
  if (one_in (rand, 8))
    wt_ids_append (&force->supply_via, any_id (rand, campaign->provinces));
  for (int n = 1 + below (rand, 7); n > 0; n--) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    const WtUnitType *type = any (rand, roster);
    unit->id = numbered ("u", 10 * number + n);
    unit->type = type->traits & WT_TRAIT_SEABOUND ? wt_id ("militia") : type->id;
    WtFile *last = force->files ? wt_list_edit (&force->files, force->files->len - 1) : NULL;
    if (last && last->units->len == 1 && one_in (rand, 3))
      wt_list_append (&last->units, unit);
    else
      wt_files_append (&force->files, unit, NULL);
  }
  wt_list_put (&campaign->forces, force);
}

WtCampaign *
wt_test_crowd_new (GRand *rand)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  g_autoptr (GError) error = NULL;

  campaign->seed = g_rand_int (rand);
  campaign->season = below (rand, WT_N_SEASONS);
  campaign->rules->minimum_move = one_in (rand, 4);
  campaign->rules->neutral_refuge = one_in (rand, 2);
  for (guint i = 0; i < 3; i++)
    ((WtFaction *) wt_list_add_new (&campaign->factions, &wt_faction_type))->id =
        numbered ("side", i);
  for (guint i = 0; i < 14; i++)
    add_province (campaign, rand, i);
  for (guint i = 0; i < 3; i++)
    supply_faction (campaign, rand, wt_list_edit (&campaign->factions, i));
  for (guint i = 0; i < 7; i++) {
    WtCommander *commander = wt_list_add_new (&campaign->commanders, &wt_commander_type);
    commander->id = numbered ("c", i);
    commander->faction = any_id (rand, campaign->factions);
    commander->morale = below (rand, WT_MAX_MORALE + 1);
    commander->culture = below (rand, WT_N_CULTURES);
    commander->warlord = one_in (rand, 5);
    commander->wages_war = one_in (rand, 4);
  }
  for (guint i = 0; i < 16; i++)
    add_force (campaign, rand, i);
  wt_campaign_settle (campaign, NULL, &error);
  g_assert_no_error (error);
  return wt_test_crowd_give_orders (campaign, rand);
}

static void
place_units (WtOrder *order, const WtCampaign *campaign, GRand *rand, const WtForce *source,
             WtId offshoot)
{
  WT_FOREACH_UNIT (unit, source->files) {
    WtId id = one_in (rand, 3) ? offshoot : order->force;
    if (!wt_list_has_id (id, order->layouts)) {
      WtLayout *layout = wt_record_new (&wt_layout_type);
      layout->id = id;
      layout->commander = one_in (rand, 6) ? any_id (rand, campaign->commanders) : NULL;
      wt_list_put (&order->layouts, layout);
    }
    WtFile *file = wt_list_add_new (&((WtLayout *) wt_list_edit_id (&order->layouts, id))->files,
                                    &wt_placed_file_type);
    WtUnit *placed = wt_list_add_new (&file->units, &wt_placed_unit_type);
    placed->id = unit->id;
    placed->type = one_in (rand, 8) ? wt_id ("men-at-arms") : NULL;
  }
}

static void
fill_reorganize (WtOrder *order, const WtCampaign *campaign, GRand *rand, const WtForce *force)
{
  WtId offshoot = numbered ("g", below (rand, 1000));
  place_units (order, campaign, rand, force, offshoot);
  WT_FOREACH (WtForce, other, campaign->forces) {
    if (other != force && other->commander == force->commander &&
        other->province == force->province) {
      wt_ids_append (&order->with, other->id);
      place_units (order, campaign, rand, other, offshoot);
    }
  }
}

static WtOrder *
new_order (const WtCampaign *campaign, GRand *rand, WtOrderKind kind, const WtForce *force)
{
  static const WtOrderKind forced[] = { WT_ORDER_ATTACK, WT_ORDER_DEPLOY, WT_ORDER_SUPPORT };
  WtOrder *order = wt_order_new (kind);

  if (kind == WT_ORDER_FORCED_MARCH)
    order->inner = new_order (campaign, rand, forced[below (rand, 3)], force);
  else if (kind != WT_ORDER_HOLD)
    order->force = force->id;
  if (kind == WT_ORDER_ATTACK || kind == WT_ORDER_SUPPORT)
    order->target = any_id (rand, campaign->forces);
  if (kind == WT_ORDER_DEPLOY || kind == WT_ORDER_RAID)
    order->province = any_id (rand, campaign->provinces);
  if (kind <= WT_ORDER_RAID && one_in (rand, 6))
    wt_ids_append (&order->via, any_id (rand, campaign->provinces));
  if (kind == WT_ORDER_REORGANIZE)
    fill_reorganize (order, campaign, rand, force);
  return order;
}

static WtOrders *
new_orders (const WtCampaign *campaign, GRand *rand, const WtCommander *commander)
{
  WtOrders *orders = wt_record_new (&wt_orders_type);
  orders->commander = commander->id;
  for (int n = campaign->forces ? commander->morale + below (rand, 2) : 0; n > 0; n--) {
    const WtForce *force = any (rand, campaign->forces);
    for (int tries = 0; tries < 20 && force->commander != commander->id; tries++)
      force = any (rand, campaign->forces);
    WtOrderKind kind = below (rand, one_in (rand, 2) ? WT_ORDER_RALLY + 1 : WT_N_ORDER_KINDS);
    wt_list_append (&orders->list, new_order (campaign, rand, kind, force));
  }
  return orders;
}

WtCampaign *
wt_test_crowd_give_orders (const WtCampaign *campaign, GRand *rand)
{
  g_autoptr (WtList) records = NULL;
  g_autoptr (GError) error = NULL;

  WT_FOREACH (WtCommander, commander, campaign->commanders) {
    WtDowntimeKind kind = one_in (rand, 2) ? WT_DOWNTIME_SCOUT : below (rand, WT_N_DOWNTIME_KINDS);
    WtDowntime *downtime = wt_list_add_new (&records, &wt_downtime_types[kind]);
    downtime->commander = kind == WT_DOWNTIME_CEREMONY ? NULL : commander->id;
    downtime->province = any_id (rand, campaign->provinces);
    downtime->vigilance = kind == WT_DOWNTIME_SCOUT ? below (rand, 6) : 0;
    downtime->action = kind == WT_DOWNTIME_LABOR ? below (rand, 2) : 0;
    wt_list_append (&records, new_orders (campaign, rand, commander));
  }
  WtCampaign *ordered =
      wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_PUT, .more = records }, &error);
  g_assert_no_error (error);
  return ordered;
}

WtCampaign *
wt_test_crowd_after (guint seed, int n_chapters)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  WtCampaign *campaign = wt_test_crowd_new (rand);

  for (int i = 0; i < n_chapters; i++) {
    g_autoptr (WtCampaign) after = wt_test_resolve (campaign);
    wt_record_take (&campaign, wt_test_crowd_give_orders (after, rand));
  }
  return campaign;
}
