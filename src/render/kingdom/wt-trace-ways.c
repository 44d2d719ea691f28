/* From the sides that have a river or a road to smooth lines. */
#include "wt-curve.h"
#include "wt-ways.h"

#define MOST_LINKS 6
/* In hexes: how far a line strays from the lattice, which would otherwise show. */
#define RIVER_WANDER 0.13
#define ROAD_WANDER 0.26
#define BRIDGE_LENGTH 0.26
/* A river that so many sides feed is as wide as any. */
#define FULL_FLOW 24.0

typedef struct Knot Knot;

/* A corner that a river passes, or the middle of a hex that a road does. */
struct Knot {
  gint64 key;
  WtPoint at;
  gboolean fixed; /* a river's mouth; a settlement on a road */
  guint len;
  Knot *links[MOST_LINKS];
  guint undrained; /* of its links */
  int flow;        /* how many sides lie upstream; 0 until that is known */
};

typedef struct {
  const WtAtlas *atlas;
  GHashTable *by_key;
  GPtrArray *knots; /* in the order found, so that a drawing is the same every time */
} Net;

static Net
net_new (const WtAtlas *atlas)
{
  return (Net){ atlas, g_hash_table_new (g_int64_hash, g_int64_equal),
                g_ptr_array_new_with_free_func (g_free) };
}

static void
net_clear (Net *net)
{
  g_hash_table_unref (net->by_key);
  g_ptr_array_unref (net->knots);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Net, net_clear)

/* @wander: in hexes. */
static Knot *
knot_at (Net *net, WtPoint at, gboolean fixed, double wander)
{
  guint64 lot = wt_hash (wt_hash (wt_hash (0, llround (at.x * 8)), llround (at.y * 8)), 0);
  gint64 key = (gint64) lot;
  Knot *knot = g_hash_table_lookup (net->by_key, &key);

  if (knot)
    return knot;
  wander *= fixed ? 0 : net->atlas->grain;
  knot = g_new0 (Knot, 1);
  knot->key = key;
  knot->fixed = fixed;
  knot->at = (WtPoint){ at.x + wander * ((double) (lot >> 16 & 0xff) / 255 - 0.5),
                        at.y + wander * ((double) (lot >> 32 & 0xff) / 255 - 0.5) };
  g_hash_table_insert (net->by_key, &knot->key, knot);
  g_ptr_array_add (net->knots, knot);
  return knot;
}

static void
tie (Knot *a, Knot *b)
{
  for (guint i = 0; i < a->len; i++)
    if (a->links[i] == b)
      return;
  if (a == b || MAX (a->len, b->len) == MOST_LINKS)
    return;
  a->links[a->len++] = b;
  b->links[b->len++] = a;
  a->undrained++;
  b->undrained++;
}

static void
add_bend (GArray *bends, WtWay way, WtPoint from, WtPoint control, WtPoint to, double weight)
{
  WtBend bend = { way, from,   control,
                  to,  weight, wt_curve_bounds ((const WtPoint[]){ from, control, to }, 3) };
  g_array_append_val (bends, bend);
}

static WtPoint
halfway (const Knot *a, const Knot *b)
{
  return wt_point_between (a->at, b->at, 0.5);
}

gboolean
wt_hexes_side (const WtAtlas *atlas, int a, int b, WtPoint ends[2])
{
  const WtShape *one = atlas->regions[a].shape;
  const WtShape *other = atlas->regions[b].shape;
  guint found = 0;

  /* Shapes with many corners are no hexes, and comparing them all would be slow. */
  if (a == b || MAX (one->n_points, other->n_points) > 4 * MOST_LINKS)
    return FALSE;
  for (guint i = 0; i < one->n_points; i++)
    for (guint j = 0; j < other->n_points && found < 2; j++)
      if (wt_point_distance (one->points[i], other->points[j]) < atlas->grain / 100) {
        ends[found++] = (a < b ? one->points[i] : other->points[j]);
        break;
      }
  return found == 2;
}

/* Whether a river that comes to @corner from @from meets the sea there, or leaves the map. */
static gboolean
is_mouth (const WtScene *scene, WtPoint from, WtPoint corner)
{
  return wt_scene_is_sea (
      scene, wt_atlas_find (scene->atlas, wt_point_between (from, corner, 1.3), WT_NOWHERE));
}

/* Adds up the flow from the springs down. */
static void
drain (const Net *net)
{
  for (guint i = 0; i < net->knots->len; i++)
    for (Knot *knot = net->knots->pdata[i], *next; knot->undrained == 1 && !knot->fixed;
         knot = next) {
      next = knot;
      knot->undrained = 0;
      knot->flow++;
      for (guint link = 0; link < knot->len; link++)
        next = knot->links[link]->undrained > 0 ? knot->links[link] : next;
      next->flow += knot->flow;
      next->undrained -= next != knot;
    }
}

static double
weight_of (const Knot *a, const Knot *b)
{
  /* A loop, or a channel from sea to sea, has no spring. */
  if (a->undrained > 0 && b->undrained > 0)
    return 0.7;
  return sqrt (MIN (MIN (a->flow, b->flow) + (a->flow == 0 || b->flow == 0), FULL_FLOW) /
               FULL_FLOW);
}

/* Each tributary curves into the main stream. */
static void
bend_river (const Knot *knot, GArray *bends)
{
  const Knot *main = knot->links[0];

  for (guint i = 1; i < knot->len; i++)
    main = weight_of (knot, knot->links[i]) > weight_of (knot, main) ? knot->links[i] : main;
  for (guint i = 0; i < knot->len; i++) {
    const Knot *link = knot->links[i];
    if (knot->len == 1)
      add_bend (bends, WT_WAY_RIVER, halfway (knot, link), knot->at, knot->at,
                weight_of (knot, link) * (knot->fixed ? 1.15 : 0.4));
    else if (link != main)
      add_bend (bends, WT_WAY_RIVER, halfway (knot, link), knot->at, halfway (knot, main),
                weight_of (knot, link));
  }
}

static void
trace_rivers (const WtList *hexes, const WtScene *scene, GArray *bends)
{
  g_auto (Net) net = net_new (scene->atlas);
  WtPoint ends[2];

  WT_FOREACH (WtHex, hex, hexes)
    WT_FOREACH_ID (other, hex->ways[WT_WAY_RIVER]) {
      int a = wt_atlas_index (scene->atlas, hex->id);
      int b = wt_atlas_index (scene->atlas, other);
      if (a < 0 || b < 0 || !wt_hexes_side (scene->atlas, a, b, ends))
        continue;
      Knot *first = knot_at (&net, ends[0], is_mouth (scene, ends[1], ends[0]), RIVER_WANDER);
      tie (first, knot_at (&net, ends[1], is_mouth (scene, ends[0], ends[1]), RIVER_WANDER));
    }
  drain (&net);
  for (guint i = 0; i < net.knots->len; i++)
    bend_river (net.knots->pdata[i], bends);
}

/* A road keeps to the middle of a hex with a settlement, and meets a bridge squarely. */
static Knot *
road_knot (Net *net, const WtList *hexes, const WtProvince *province, int index)
{
  gboolean bridged = FALSE;

  WT_FOREACH_ID (other, province->borders)
    bridged |= wt_hexes_joined (hexes, WT_WAY_BRIDGE, province->id, other);
  return knot_at (net, wt_hex_centre (net->atlas, index),
                  wt_hexes_get (hexes, province->id)->settlement != WT_TOWN_NONE,
                  bridged ? 0 : ROAD_WANDER);
}

static void
bend_road (const Knot *knot, GArray *bends)
{
  gboolean through = knot->len >= 2 && !knot->fixed;

  for (guint i = through ? 1 : 0; i < knot->len; i++)
    add_bend (bends, WT_WAY_ROAD, halfway (knot, knot->links[i]), knot->at,
              through ? halfway (knot, knot->links[0]) : knot->at, 1);
}

static void
trace_roads (const WtList *hexes, const WtScene *scene, GArray *bends)
{
  const WtList *provinces = scene->view->campaign->provinces;
  g_auto (Net) net = net_new (scene->atlas);

  WT_FOREACH (WtHex, hex, hexes)
    WT_FOREACH_ID (other, hex->ways[WT_WAY_ROAD]) {
      int a = wt_atlas_index (scene->atlas, hex->id);
      int b = wt_atlas_index (scene->atlas, other);
      if (a < 0 || b < 0)
        continue;
      Knot *first = road_knot (&net, hexes, wt_list_get (provinces, a), a);
      tie (first, road_knot (&net, hexes, wt_list_get (provinces, b), b));
    }
  for (guint i = 0; i < net.knots->len; i++)
    bend_road (net.knots->pdata[i], bends);
}

static void
trace_bridges (const WtList *hexes, const WtAtlas *atlas, GArray *bends)
{
  WT_FOREACH (WtHex, hex, hexes)
    WT_FOREACH_ID (other, hex->ways[WT_WAY_BRIDGE]) {
      int a = wt_atlas_index (atlas, hex->id);
      int b = wt_atlas_index (atlas, other);
      if (a < 0 || b < 0 || a == b)
        continue;
      WtPoint from = wt_hex_centre (atlas, a);
      WtPoint to = wt_hex_centre (atlas, b);
      add_bend (bends, WT_WAY_BRIDGE, wt_point_between (from, to, 0.5 - BRIDGE_LENGTH / 2),
                wt_point_between (from, to, 0.5),
                wt_point_between (from, to, 0.5 + BRIDGE_LENGTH / 2), 1);
    }
}

GArray *
wt_ways_trace (const WtList *hexes, const WtScene *scene)
{
  GArray *bends = g_array_new (FALSE, FALSE, sizeof (WtBend));

  trace_rivers (hexes, scene, bends);
  trace_roads (hexes, scene, bends);
  trace_bridges (hexes, scene->atlas, bends);
  return bends;
}
