/* Most neighbours share the very same segments, which a hash table pairs off. Only what is left,
 * coasts and loosely drawn borders, is measured. So a sliver of a province, whose sides are paired
 * off, is never bridged as if it were a gap. */
#include "wt-adjacency.h"

#include "wt-geos.h"

/* The widest gap that is bridged, as a share of the smaller region's width. */
#define GAP_SHARE 0.01
/* The gap that rounding alone can open. */
#define ROUNDING_GAP (1.5 * WT_DRAFT_STEP)
/* Outlines must run together for this many times the gap, which a corner does not. */
#define LENGTH_PER_GAP 5
#define STRETCH_SEGMENTS 16

typedef struct {
  const WtPoint *from, *to;
  guint region;
  gboolean shared;
} Segment;

/* Consecutive segments of one region, none of them shared. */
typedef struct {
  const Segment *first;
  guint len;
  WtBox reach;
} Stretch;

typedef struct {
  guint64 key;
  WtPair pair;
  double close_length; /* within ROUNDING_GAP */
  double loose_length; /* within the pair's widest gap */
  gboolean crossed;
  gboolean adjacent;
} Contact;

typedef struct {
  const GPtrArray *regions;
  double *gaps;
  GArray *segments;
  GHashTable *contacts;
} Finder;

static const WtOutline *
outline_of (const Finder *finder, guint region)
{
  return ((const WtRegion *) finder->regions->pdata[region])->outline;
}

static guint
hash_key (gconstpointer key)
{
  return (guint) ((*(const guint64 *) key * 0x9e3779b97f4a7c15U) >> 32);
}

static Contact *
contact_between (Finder *finder, guint a, guint b)
{
  WtPair pair = { MIN (a, b), MAX (a, b) };
  guint64 key = (guint64) pair.a << 32 | pair.b;
  Contact *contact = g_hash_table_lookup (finder->contacts, &key);

  if (!contact) {
    contact = g_new (Contact, 1);
    *contact = (Contact){ .key = key, .pair = pair };
    g_hash_table_add (finder->contacts, contact);
  }
  return contact;
}

static void
add_segments (Finder *finder, guint region)
{
  const WtOutline *outline = outline_of (finder, region);
  for (guint r = 0; r < outline->rings->len; r++) {
    const WtRing *ring = &g_array_index (outline->rings, WtRing, r);
    const WtPoint *points = wt_outline_ring_points (outline, ring);
    for (guint i = 0; i < ring->len; i++) {
      Segment segment = { &points[i], &points[i + 1 < ring->len ? i + 1 : 0], region, FALSE };
      g_array_append_val (finder->segments, segment);
    }
  }
}

/* The same whichever way the segment runs. */
static guint
hash_segment (gconstpointer data)
{
  const Segment *segment = data;
  guint64 key = (guint64) (gint64) ((segment->from->x + segment->to->x) / WT_DRAFT_STEP) << 32 ^
                (guint64) (gint64) ((segment->from->y + segment->to->y) / WT_DRAFT_STEP);
  return hash_key (&key);
}

static gboolean
segments_equal (gconstpointer one, gconstpointer other)
{
  const Segment *a = one;
  const Segment *b = other;
  return (wt_points_equal (*a->from, *b->to) && wt_points_equal (*a->to, *b->from)) ||
         (wt_points_equal (*a->from, *b->from) && wt_points_equal (*a->to, *b->to));
}

static void
pair_off_segments (Finder *finder)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_segment, segments_equal);

  for (guint i = 0; i < finder->segments->len; i++) {
    Segment *segment = &g_array_index (finder->segments, Segment, i);
    Segment *twin = g_hash_table_lookup (seen, segment);
    if (!twin) {
      g_hash_table_add (seen, segment);
    } else if (twin->region != segment->region) {
      twin->shared = segment->shared = TRUE;
      contact_between (finder, twin->region, segment->region)->adjacent = TRUE;
    }
  }
}

static GArray *
gather_stretches (const Finder *finder)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  const Segment *segments = (const Segment *) finder->segments->data;

  for (guint i = 0; i < finder->segments->len;) {
    Stretch stretch = { &segments[i], 0, WT_BOX_EMPTY };
    double gap = finder->gaps[segments[i].region];
    for (const Segment *next = stretch.first;
         i + stretch.len < finder->segments->len && stretch.len < STRETCH_SEGMENTS &&
         !next->shared && (stretch.len == 0 || next->from == next[-1].to);
         next++, stretch.len++) {
      wt_extent_widen (&stretch.reach, next->from, 1);
      wt_extent_widen (&stretch.reach, next->to, 1);
    }
    stretch.reach = (WtBox){ stretch.reach.x0 - gap, stretch.reach.y0 - gap, stretch.reach.x1 + gap,
                             stretch.reach.y1 + gap };
    if (stretch.len > 0)
      g_array_append_val (stretches, stretch);
    i += MAX (stretch.len, 1);
  }
  return stretches;
}

/* Returns: how much of @a has @b running beside it, no more than @gap away. */
static double
length_together (const Segment *a, const Segment *b, double gap)
{
  double length = wt_point_distance (*a->from, *a->to);
  WtPoint along = { (a->to->x - a->from->x) / length, (a->to->y - a->from->y) / length };
  double start = (b->from->x - a->from->x) * along.x + (b->from->y - a->from->y) * along.y;
  double run = (b->to->x - b->from->x) * along.x + (b->to->y - b->from->y) * along.y;
  double offset = wt_turn (*a->from, *a->to, *b->from) / length;
  double drift = wt_turn (*a->from, *a->to, *b->to) / length - offset;
  double enters = 0; /* this and the next are shares of @b */
  double leaves = 1;

  if (fabs (drift) > fabs (run) || (drift == 0 && fabs (offset) > gap))
    return 0;
  if (drift != 0) {
    enters = MAX (0, (-copysign (gap, drift) - offset) / drift);
    leaves = MIN (1, (copysign (gap, drift) - offset) / drift);
  }
  if (leaves <= enters)
    return 0;
  return fabs (CLAMP (start + run * leaves, 0, length) - CLAMP (start + run * enters, 0, length));
}

static double
widest_gap (const Finder *finder, WtPair pair)
{
  return MIN (finder->gaps[pair.a], finder->gaps[pair.b]);
}

static void
measure_stretches (Finder *finder, const Stretch *one, const Stretch *other)
{
  Contact *contact = contact_between (finder, one->first->region, other->first->region);
  double gap = widest_gap (finder, contact->pair);

  for (const Segment *a = one->first; a < one->first + one->len && !contact->adjacent; a++) {
    for (const Segment *b = other->first; b < other->first + other->len; b++) {
      double loose = length_together (a, b, gap);
      contact->loose_length += loose;
      contact->close_length += loose > 0 ? length_together (a, b, ROUNDING_GAP) : 0;
      contact->crossed |= wt_segments_cross (*a->from, *a->to, *b->from, *b->to);
    }
    contact->adjacent = contact->loose_length > LENGTH_PER_GAP * gap ||
                        contact->close_length > 2 * LENGTH_PER_GAP * ROUNDING_GAP;
  }
}

static void
measure_the_rest (Finder *finder)
{
  g_autoptr (GArray) stretches = gather_stretches (finder);
  g_autoptr (WtBoxIndex) index = wt_box_index_new ();

  for (guint i = 0; i < stretches->len; i++) {
    const Stretch *stretch = &g_array_index (stretches, Stretch, i);
    wt_box_index_add (index, stretch->reach, stretch);
  }
  for (guint i = 0; i < stretches->len; i++) {
    const Stretch *stretch = &g_array_index (stretches, Stretch, i);
    const GPtrArray *nearby = wt_box_index_search (index, stretch->reach);
    for (guint n = 0; n < nearby->len; n++) {
      const Stretch *other = nearby->pdata[n];
      if (stretch->first->region < other->first->region)
        measure_stretches (finder, stretch, other);
    }
  }
}

/* For outlines drawn by hand, which can overlap by more than any gap that is bridged. */
static gboolean
overlap_is_long (const Finder *finder, GEOSContextHandle_t geos, WtPair pair)
{
  GEOSGeometry *a = wt_geos_from_outline (geos, outline_of (finder, pair.a));
  GEOSGeometry *b = wt_geos_from_outline (geos, outline_of (finder, pair.b));
  GEOSGeometry *overlap = GEOSIntersection_r (geos, a, b);
  double perimeter = 0;

  if (overlap) {
    GEOSLength_r (geos, overlap, &perimeter);
    GEOSGeom_destroy_r (geos, overlap);
  }
  GEOSGeom_destroy_r (geos, a);
  GEOSGeom_destroy_r (geos, b);
  return perimeter > 6 * LENGTH_PER_GAP * widest_gap (finder, pair);
}

static GArray *
list_adjacent (const Finder *finder)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (WtPair));
  GEOSContextHandle_t geos = GEOS_init_r ();
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, finder->contacts);
  while (g_hash_table_iter_next (&iter, &key, NULL)) {
    const Contact *contact = key;
    if (contact->adjacent || (contact->crossed && overlap_is_long (finder, geos, contact->pair)))
      g_array_append_val (pairs, contact->pair);
  }
  GEOS_finish_r (geos);
  return pairs;
}

GArray *
wt_find_adjacent (const GPtrArray *regions)
{
  g_autofree double *gaps = g_new (double, regions->len);
  g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  g_autoptr (GHashTable) contacts = g_hash_table_new_full (hash_key, g_int64_equal, g_free, NULL);
  Finder finder = { regions, gaps, segments, contacts };

  for (guint i = 0; i < regions->len; i++) {
    gaps[i] = ROUNDING_GAP + GAP_SHARE * sqrt (wt_outline_area (outline_of (&finder, i)));
    add_segments (&finder, i);
  }
  pair_off_segments (&finder);
  measure_the_rest (&finder);
  return list_adjacent (&finder);
}

/* The regions of the western edge are measured a second time, as copies beyond the eastern. */
GArray *
wt_find_adjacent_around (const GPtrArray *regions, double girth)
{
  g_autoptr (WtDraft) copies = wt_draft_new (NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  double reach = wt_regions_bounds (regions).x1 - girth + WT_USUAL_WIDTH * GAP_SHARE;

  g_ptr_array_extend (all, (GPtrArray *) regions, NULL, NULL);
  for (guint i = 0; i < regions->len && girth > 0; i++) {
    const WtOutline *outline = ((const WtRegion *) regions->pdata[i])->outline;
    if (wt_outline_bounds (outline).x0 > reach)
      continue;
    WtRegion *copy = wt_draft_add (copies, i);
    g_array_append_vals (copy->outline->rings, outline->rings->data, outline->rings->len);
    for (guint p = 0; p < outline->points->len; p++) {
      WtPoint point = g_array_index (outline->points, WtPoint, p);
      wt_outline_add (copy->outline, (WtPoint){ point.x + girth, point.y });
    }
    g_ptr_array_add (all, copy);
  }

  GArray *pairs = wt_find_adjacent (all);
  for (guint i = pairs->len; i-- > 0;) {
    WtPair *pair = &g_array_index (pairs, WtPair, i);
    if (pair->b >= regions->len)
      pair->b = ((const WtRegion *) all->pdata[pair->b])->number;
    if (pair->a >= regions->len || pair->a == pair->b)
      g_array_remove_index_fast (pairs, i);
  }
  return pairs;
}
