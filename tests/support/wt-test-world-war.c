/* A test world's commanders, forces and orders. */
#include "wt-test-world-private.h"

#define FORCES_PER_COMMANDER 3

typedef struct {
  WtTestWorld *world;
  WtCampaign *campaign;
  GHashTable *occupants; /* a province's id → the last WtForce placed there */
  guint n_units;
} War;

static guint
pick (War *war, guint count)
{
  return wt_test_world_pick (war->world, count);
}

static const WtProvince *
any_neighbour (War *war, const WtProvince *province)
{
  if (!province->borders)
    return province;
  return wt_campaign_province (war->campaign,
                               province->borders->ids[pick (war, province->borders->len)]);
}

/* Returns: a province up to @steps away, of @start's owner if @at_home, and land only if it is. */
static const WtProvince *
wander (War *war, const WtProvince *start, guint steps, gboolean at_home)
{
  const WtProvince *here = start;
  for (guint tries = 4 * steps; steps > 0 && tries > 0; tries--) {
    const WtProvince *next = any_neighbour (war, here);
    if ((next->terrain == WT_TERRAIN_WATER) == (start->terrain == WT_TERRAIN_WATER) &&
        next->terrain != WT_TERRAIN_MOUNTAINS && (!at_home || next->owner == start->owner)) {
      here = next;
      steps--;
    }
  }
  return here;
}

/* Returns: an owned province, most often on a frontier. */
static const WtProvince *
choose_camp (War *war)
{
  const WtList *provinces = war->campaign->provinces;
  for (int tries = 0;; tries++) {
    const WtProvince *camp = wt_list_get (provinces, pick (war, provinces->len));
    WtId other = any_neighbour (war, camp)->owner;
    if (camp->owner && (tries > 20 || (other && other != camp->owner)))
      return camp;
  }
}

/* Returns: a province across the frontier from the latest force, so that armies face each other. */
static const WtProvince *
choose_opposite_camp (War *war)
{
  const WtList *forces = war->campaign->forces;
  const WtForce *foe = wt_list_get (forces, wt_list_len (forces) - FORCES_PER_COMMANDER);
  const WtProvince *there = wt_campaign_province (war->campaign, foe->province);
  WT_FOREACH_ID (id, there->borders) {
    const WtProvince *camp = wt_campaign_province (war->campaign, id);
    if (camp->owner && camp->owner != there->owner)
      return camp;
  }
  return choose_camp (war);
}

static WtUnit *
new_unit (War *war, const char *type)
{
  WtUnit *unit = wt_record_new (&wt_unit_type);
  unit->id = wt_test_world_id ('u', war->n_units++);
  unit->type = wt_id (type);
  return unit;
}

static void
add_units (War *war, WtForce *force, WtCulture culture, gboolean fleet)
{
  static const char *const cultural[WT_N_CULTURES] = {
    "militia", "flamberges", "longbowmen",  "tacksmen",
    "marines", "vaeringjar", "cuirassiers", "fedayeen",
  };
  static const char *const rear[] = { "archers",     "crossbowmen",  "pikemen",
                                      "skirmishers", "arquebusiers", "cannon" };
  const char *const front[] = { "spearmen", "spearmen",    "pikemen",  "men-at-arms",    "militia",
                                "knights",  "light-horse", "dragoons", cultural[culture] };

  for (guint left = 3 + pick (war, 10); left > 0; left--) {
    WtUnit *first = new_unit (war, fleet ? "galleys" : front[pick (war, G_N_ELEMENTS (front))]);
    WtUnit *second = NULL;
    if (left > 1 && pick (war, 2) == 0) {
      second = new_unit (war, fleet ? "carracks" : rear[pick (war, G_N_ELEMENTS (rear))]);
      left--;
    }
    wt_files_append (&force->files, first, second);
  }
}

static void
add_force (War *war, const WtCommander *commander, const WtProvince *province)
{
  guint number = wt_list_len (war->campaign->forces);
  WtForce *force = wt_list_add_new (&war->campaign->forces, &wt_force_type);
  gboolean fleet = province->terrain == WT_TERRAIN_WATER;
  g_autofree char *name =
      g_strconcat (wt_test_world_name (war->world), fleet ? " Fleet" : " Company", NULL);
  WtFaction *faction = wt_list_edit_id (&war->campaign->factions, commander->faction);

  force->id = wt_test_world_id ('f', number);
  force->name = wt_id (name);
  force->commander = commander->id;
  force->province = province->id;
  force->home = faction->depot;
  add_units (war, force, commander->culture, fleet);
  wt_faction_add_stock (faction, wt_id ("rations"), 12 * wt_force_size (force));
  g_hash_table_insert (war->occupants, (gpointer) province->id, force);
}

static void
add_commander (War *war, guint n_forces)
{
  guint number = wt_list_len (war->campaign->commanders);
  const WtProvince *camp = number % 2 == 0 ? choose_camp (war) : choose_opposite_camp (war);
  WtCommander *commander = wt_list_add_new (&war->campaign->commanders, &wt_commander_type);

  commander->id = wt_test_world_id ('c', number);
  commander->name = wt_test_world_name (war->world);
  commander->faction = camp->owner;
  commander->morale = (int) ((number + 3) % (WT_MAX_MORALE + 1));
  commander->culture = (number + 1) % WT_N_CULTURES;
  commander->warlord = number % 11 == 10;
  commander->wages_war = number % 5 == 4;
  for (guint i = 0; i < n_forces; i++) {
    const WtProvince *sea = any_neighbour (war, camp);
    gboolean fleet = i > 0 && sea->terrain == WT_TERRAIN_WATER &&
                     !g_hash_table_contains (war->occupants, sea->id);
    add_force (war, commander, fleet ? sea : wander (war, camp, i, TRUE));
  }
}

static const WtForce *
foe_beside (War *war, const WtForce *force, const WtProvince *province)
{
  const WtFaction *own = wt_campaign_faction_of (war->campaign, force);
  WT_FOREACH_ID (id, province->borders) {
    const WtForce *other = g_hash_table_lookup (war->occupants, id);
    if (other && !wt_factions_friendly (own, wt_campaign_faction_of (war->campaign, other)))
      return other;
  }
  return NULL;
}

/* Lays the force out again with its files in reverse. */
static WtList *
reversed_layout (const WtForce *force)
{
  WtList *layouts = NULL;
  WtLayout *layout = wt_list_add_new (&layouts, &wt_layout_type);
  layout->id = force->id;
  for (guint i = wt_list_len (force->files); i-- > 0;) {
    WtFile *file = wt_list_add_new (&layout->files, &wt_placed_file_type);
    WT_FOREACH (WtUnit, unit, ((const WtFile *) wt_list_get (force->files, i))->units)
      ((WtUnit *) wt_list_add_new (&file->units, &wt_placed_unit_type))->id = unit->id;
  }
  return layouts;
}

static WtOrderKind
choose_kind (War *war, const WtProvince *province, gboolean has_foe, gboolean has_friend)
{
  WtOrderKind kind = pick (war, WT_N_ORDER_KINDS + 4);
  if (has_foe && pick (war, 2) == 0)
    return WT_ORDER_ATTACK;
  if (province->post && pick (war, 3) == 0)
    return WT_ORDER_GARRISON;
  if (kind >= WT_N_ORDER_KINDS || kind == WT_ORDER_ATTACK || kind == WT_ORDER_GARRISON ||
      (kind == WT_ORDER_SUPPORT && !has_friend) || (kind == WT_ORDER_DISMISS && pick (war, 4) > 0))
    return WT_ORDER_DEPLOY;
  if (kind == WT_ORDER_LAY_AMBUSH &&
      !(war->campaign->rules->ambush_terrain >> province->terrain & 1))
    return WT_ORDER_DEFEND;
  return kind;
}

static WtOrder *
new_order (War *war, const WtForce *force, const WtForce *friend)
{
  const WtProvince *province = wt_campaign_province (war->campaign, force->province);
  const WtForce *foe = foe_beside (war, force, province);
  WtOrderKind kind = choose_kind (war, province, foe != NULL, friend != force);
  WtOrder *order = wt_order_new (kind);
  WtOrder *core = order;

  if (kind == WT_ORDER_FORCED_MARCH) {
    kind = foe ? WT_ORDER_ATTACK : WT_ORDER_DEPLOY;
    core = order->inner = wt_order_new (kind);
  }
  if (kind != WT_ORDER_HOLD)
    core->force = force->id;
  if (kind == WT_ORDER_ATTACK && foe)
    core->target = foe->id;
  else if (kind == WT_ORDER_SUPPORT)
    core->target = friend->id;
  else if (kind == WT_ORDER_DEPLOY || kind == WT_ORDER_RAID)
    core->province = wander (war, province, kind == WT_ORDER_RAID ? 1 : 3, FALSE)->id;
  else if (kind == WT_ORDER_REORGANIZE)
    core->layouts = reversed_layout (force);
  return order;
}

static void
add_orders (War *war, const WtCommander *commander, guint first_force, guint n_forces)
{
  const WtList *forces = war->campaign->forces;
  const WtForce *leader = wt_list_get (forces, first_force);
  WtOrders *orders = wt_list_add_new (&war->campaign->orders, &wt_orders_type);
  WtDowntime *scout =
      wt_list_add_new (&war->campaign->downtime, &wt_downtime_types[WT_DOWNTIME_SCOUT]);

  orders->commander = commander->id;
  for (guint slot = (guint) commander->morale; slot-- > 0;)
    wt_list_append (&orders->list,
                    new_order (war, wt_list_get (forces, first_force + slot % n_forces), leader));
  scout->commander = commander->id;
  scout->province = any_neighbour (war, wt_campaign_province (war->campaign, leader->province))->id;
  scout->vigilance = (int) pick (war, 6);
}

void
wt_test_world_add_war (WtTestWorld *world, guint n_forces)
{
  g_autoptr (GHashTable) occupants = g_hash_table_new (NULL, NULL);
  War war = { world, world->campaign, occupants, 0 };

  for (guint first = 0; first < n_forces; first += FORCES_PER_COMMANDER)
    add_commander (&war, MIN (FORCES_PER_COMMANDER, n_forces - first));
  for (guint first = 0; first < n_forces; first += FORCES_PER_COMMANDER)
    add_orders (&war, wt_list_get (war.campaign->commanders, first / FORCES_PER_COMMANDER), first,
                MIN (FORCES_PER_COMMANDER, n_forces - first));
}
