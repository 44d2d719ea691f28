#include "wt-march.h"

/* How far a search looks, so that a refusal can say how long the way is. */
#define FURTHEST 45

typedef struct {
  const WtCampaign *campaign;
  WtId faction;
  WtSkill skill;
  const WtProvince *from, *to; /* @to is NULL to look everywhere */
  WtCrossing worst;            /* that the way may have */
  gboolean by_road;
  int limit;
} Search;

typedef struct Stop Stop;
struct Stop {
  const WtProvince *hex;
  const Stop *before;
  const WtProvince *ashore; /* the last hex so far that counts for borders */
  int cost;
  WtCrossing crossing;
};

WtCrossing
wt_hex_standing (const WtCampaign *campaign, WtId faction, const WtProvince *hex)
{
  if (hex->owner == faction)
    return WT_CROSSING_NONE;
  return !hex->owner || wt_factions_friendly (wt_campaign_faction (campaign, faction),
                                              wt_campaign_faction (campaign, hex->owner))
             ? WT_CROSSING_OWN
             : WT_CROSSING_ENEMY;
}

static WtCrossing
crossing_between (const Search *search, const WtProvince *a, const WtProvince *b)
{
  if (a->owner == b->owner)
    return WT_CROSSING_NONE;
  WtCrossing left = wt_hex_standing (search->campaign, search->faction, a);
  WtCrossing entered = wt_hex_standing (search->campaign, search->faction, b);
  if (MAX (left, entered) == WT_CROSSING_ENEMY)
    return WT_CROSSING_ENEMY;
  return left == entered ? WT_CROSSING_NONE : WT_CROSSING_OWN;
}

static gboolean
is_water (const WtProvince *hex)
{
  return hex->terrain == WT_TERRAIN_WATER;
}

static gboolean
joined (const Search *search, WtWay way, WtId a, WtId b)
{
  return wt_hexes_joined (search->campaign->realms->hexes, way, a, b);
}

static gboolean
has_way (const Search *search, WtWay way, const WtProvince *hex)
{
  WT_FOREACH_ID (other, hex->borders)
    if (joined (search, way, hex->id, other))
      return TRUE;
  return FALSE;
}

static gboolean
has_shore (const Search *search, const WtProvince *hex)
{
  WT_FOREACH_ID (other, hex->borders)
    if (!is_water (wt_campaign_province (search->campaign, other)))
      return TRUE;
  return FALSE;
}

/* Each of these returns what a step costs, or 0 if it cannot be taken. */
static int
march_cost (const Search *search, const WtProvince *a, const WtProvince *b)
{
  gboolean wet = is_water (b) || joined (search, WT_WAY_RIVER, a->id, b->id);
  gboolean rough = b->terrain == WT_TERRAIN_SWAMP || b->terrain == WT_TERRAIN_MOUNTAINS;

  if ((search->by_road && !joined (search, WT_WAY_ROAD, a->id, b->id)) ||
      (is_water (b) && !has_shore (search, b)))
    return 0;
  return (wet && !joined (search, WT_WAY_BRIDGE, a->id, b->id)) ||
                 (rough && !has_way (search, WT_WAY_ROAD, b))
             ? 2
             : 1;
}

/* Boats leave the open water only at an end of the voyage, or up a river. */
static int
boat_cost (const Search *search, const WtProvince *a, const WtProvince *b)
{
  const WtProvince *land = is_water (a) ? b : a;

  if (is_water (a) || is_water (b))
    return is_water (land) || land == search->from || land == search->to ||
           has_way (search, WT_WAY_RIVER, land);
  WT_FOREACH_ID (third, a->borders)
    if (joined (search, WT_WAY_RIVER, a->id, third) &&
        (third == b->id || joined (search, WT_WAY_RIVER, b->id, third)))
      return 1;
  return 0;
}

/* Returns: (transfer full) (nullable) */
static Stop *
step (const Search *search, const Stop *from, const WtProvince *hex)
{
  int cost = 1;
  Stop stop = { hex, from, from->ashore, 0, from->crossing };

  if (search->skill != WT_SKILL_MAGIC)
    cost = (search->skill == WT_SKILL_BOATING ? boat_cost : march_cost) (search, from->hex, hex);
  /* Water that nobody owns has no border, and magic passes none on its way. */
  if (search->skill == WT_SKILL_MAGIC ? hex == search->to : hex->owner || !is_water (hex)) {
    WtCrossing crossing = crossing_between (search, from->ashore, hex);
    stop.crossing = MAX (stop.crossing, crossing);
    stop.ashore = hex;
  }
  stop.cost = from->cost + cost;
  if (cost == 0 || stop.cost > search->limit || stop.crossing > search->worst)
    return NULL;
  return g_memdup2 (&stop, sizeof stop);
}

/* Returns: (transfer full): from each hex that was reached to its Stop. */
static GHashTable *
explore (const Search *search)
{
  GHashTable *reached = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  /* No step costs more than 2, so three queues take their turns. */
  GQueue queues[3] = { G_QUEUE_INIT, G_QUEUE_INIT, G_QUEUE_INIT };
  Stop start = { search->from, NULL, search->from, 0, WT_CROSSING_NONE };
  gboolean arrived = FALSE;

  g_queue_push_tail (&queues[0], g_memdup2 (&start, sizeof start));
  for (int cost = 0; cost <= search->limit; cost++)
    for (Stop *stop; (stop = g_queue_pop_head (&queues[cost % 3]));) {
      if (arrived || g_hash_table_contains (reached, stop->hex->id)) {
        g_free (stop);
        continue;
      }
      g_hash_table_insert (reached, (gpointer) stop->hex->id, stop);
      arrived = search->to && stop->hex == search->to;
      WT_FOREACH_ID (id, stop->hex->borders) {
        Stop *next = g_hash_table_contains (reached, id)
                         ? NULL
                         : step (search, stop, wt_campaign_province (search->campaign, id));
        if (next)
          g_queue_push_tail (&queues[next->cost % 3], next);
      }
    }
  return reached;
}

static gboolean
try_way (const Search *search, WtMarch *march)
{
  g_autoptr (GHashTable) reached = explore (search);
  const Stop *end = g_hash_table_lookup (reached, search->to->id);
  WtId route[FURTHEST + 1];
  guint first = G_N_ELEMENTS (route);

  if (!end)
    return FALSE;
  for (const Stop *stop = end; stop; stop = stop->before)
    route[--first] = stop->hex->id;
  march->route = wt_ids_new (route + first, G_N_ELEMENTS (route) - first);
  march->cost = end->cost;
  march->crossing = end->crossing;
  march->by_road = search->by_road;
  return TRUE;
}

WtMarch
wt_march_find (const WtCampaign *campaign, WtId faction, WtSkill skill, WtId from, WtId to)
{
  WtMarch march = { .range = skill == WT_SKILL_MAGIC ? WT_MAGIC_RANGE : WT_MARCH_RANGE };
  Search search = {
    .campaign = campaign,
    .faction = faction,
    .skill = skill,
    .from = wt_campaign_province (campaign, from),
    .to = wt_campaign_province (campaign, to),
    .limit = march.range,
  };

  /* A degree is worth 10 on the die, so no border makes a road the worse way. */
  for (int by_road = skill == WT_SKILL_EXPLORATION; by_road >= 0; by_road--)
    for (WtCrossing worst = WT_CROSSING_NONE; worst <= WT_CROSSING_ENEMY; worst++) {
      search.by_road = by_road;
      search.worst = worst;
      if (try_way (&search, &march))
        return march;
    }
  search.limit = FURTHEST;
  try_way (&search, &march);
  return march;
}

WtIds *
wt_march_easy_reach (const WtCampaign *campaign, WtId faction, WtId from)
{
  const Search search = {
    .campaign = campaign,
    .faction = faction,
    .skill = WT_SKILL_EXPLORATION,
    .from = wt_campaign_province (campaign, from),
    .limit = WT_MARCH_RANGE,
  };
  g_autoptr (GHashTable) reached = explore (&search);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (WtId));
  GHashTableIter iter;
  gpointer stop = NULL;

  g_hash_table_iter_init (&iter, reached);
  while (g_hash_table_iter_next (&iter, NULL, &stop))
    if (((Stop *) stop)->before && !is_water (((Stop *) stop)->hex))
      g_array_append_vals (ids, &((Stop *) stop)->hex->id, 1);
  return wt_ids_new_set ((const WtId *) ids->data, ids->len);
}
