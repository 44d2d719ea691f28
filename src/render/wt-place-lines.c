/* Supply lines, and links between provinces whose shapes do not touch. */
#include "wt-curve.h"
#include "wt-placer.h"

#define LEAST_GRAIN_FOR_SUPPLY 45
#define LEAST_GRAIN_FOR_LINKS 45
/* Shapes nearer than this share of the grain are taken to touch. */
#define TOUCHING 0.04

typedef struct {
  WtPlacer *placer;
  GArray *stops;    /* WtPoint */
  GArray *bend;     /* WtPoint */
  GHashTable *laid; /* the hashes of the stretches so far */
  GHashTable *ways; /* from a province to the WtPoint at which lines pass through it */
} Supplier;

static guint64
hash_point (guint64 hash, WtPoint point)
{
  return wt_hash (wt_hash (hash, llround (point.x)), llround (point.y));
}

/* Lines from one depot share most of their way, and each stretch of it is drawn once. */
static void
lay_stretch (Supplier *supplier, WtStroke stroke, WtPoint from, WtPoint control, WtPoint to)
{
  guint64 hash = wt_hash (stroke.colour, stroke.kind);
  hash = hash_point (hash_point (hash_point (hash, from), control), to);
  if (!g_hash_table_add (supplier->laid, GSIZE_TO_POINTER (hash)))
    return;
  g_array_set_size (supplier->bend, 0);
  wt_curve_add_bend (supplier->bend, from, control, to);
  wt_placer_add_stroke (supplier->placer, stroke, WT_CURVE (supplier->bend));
}

static void
put_cut (WtPlacer *placer, WtPoint point, WtId province)
{
  double size = round (placer->sheet->token_size * 0.46);
  WtMark mark = {
    .kind = WT_MARK_CUT,
    .box = wt_box_around (point, size, size),
    .province = province,
    .size = size,
  };
  wt_placer_put_near (placer, &mark, size * 2.5);
}

/* Under the name, by the settlements. */
static WtPoint
usual_stop (const WtSheet *sheet, int index)
{
  WtPoint stop = wt_sheet_heart (sheet, index);
  stop.y +=
      MIN (26, wt_region_heart (&sheet->scene->atlas->regions[index])->room * sheet->scale / 2);
  return stop;
}

WtPoint
wt_sheet_supply_stop (const WtSheet *sheet, int index)
{
  const WtPoint *chosen =
      sheet->ways ? g_hash_table_lookup (sheet->ways, &sheet->scene->atlas->regions[index]) : NULL;
  return chosen ? *chosen : usual_stop (sheet, index);
}

/* The first line through a province finds the way round its name, and later ones follow.
 * @next: the province after it, or WT_NOWHERE. */
static WtPoint
choose_stop (Supplier *supplier, int index, int next)
{
  static const WtPoint shifts[] = { { 0, 0 },      { 0.5, 0 },     { -0.5, 0 },   { 0, 0.4 },
                                    { 0.9, -0.2 }, { -0.9, -0.2 }, { 0.7, 0.4 },  { -0.7, 0.4 },
                                    { 0, -0.9 },   { 1.3, -0.2 },  { -1.3, -0.2 } };
  const WtSheet *sheet = supplier->placer->sheet;
  const WtRegion *region = &sheet->scene->atlas->regions[index];
  const WtPoint *chosen = g_hash_table_lookup (supplier->ways, region);
  const GArray *stops = supplier->stops;

  if (chosen)
    return *chosen;
  WtPoint usual = usual_stop (sheet, index);
  WtPoint before = stops->len ? g_array_index (stops, WtPoint, stops->len - 1) : usual;
  WtPoint after = next < 0 ? usual : usual_stop (sheet, next);
  double room = MIN (wt_region_heart (region)->room * sheet->scale, 80);
  WtPoint best = usual;
  guint least = G_MAXUINT;

  for (guint i = 0; i < (stops->len ? G_N_ELEMENTS (shifts) : 1) && least > 0; i++) {
    WtPoint stop = { usual.x + shifts[i].x * room, usual.y + shifts[i].y * room };
    g_array_set_size (supplier->bend, 0);
    wt_curve_add_bend (supplier->bend, wt_point_between (before, stop, 0.5), stop,
                       wt_point_between (stop, after, 0.5));
    guint crossings =
        wt_placer_count_crossings (supplier->placer, WT_CURVE (supplier->bend), 4, least);
    if (crossings < least &&
        (i == 0 || wt_region_holds (region, wt_point_scale (stop, 1 / sheet->scale)))) {
      least = crossings;
      best = stop;
    }
  }
  g_hash_table_insert (supplier->ways, (gpointer) region, g_memdup2 (&best, sizeof best));
  return best;
}

/* Returns: the place on the route at which the line is cut, or -1. */
static int
find_stops (Supplier *supplier, const WtSupplyLine *line)
{
  const WtSheet *sheet = supplier->placer->sheet;
  const WtMark *token = wt_sheet_token (sheet, line->force);
  WtId at_sea = NULL; /* the last stop, if it was on water */
  int cut = -1;

  g_array_set_size (supplier->stops, 0);
  WT_FOREACH_ID (id, line->route) {
    int index = wt_atlas_index (sheet->scene->atlas, id);
    if (index < 0)
      continue;
    WtPoint stop =
        token && token->province == id && !id_at[1]
            ? wt_token_centre (token)
            : choose_stop (supplier, index, wt_atlas_index (sheet->scene->atlas, id_at[1]));
    if (at_sea && wt_scene_is_sea (sheet->scene, index))
      wt_sheet_add_detour (sheet, supplier->stops, at_sea, id, stop);
    at_sea = wt_scene_is_sea (sheet->scene, index) ? id : NULL;
    if (id == line->cut_at)
      cut = (int) supplier->stops->len;
    g_array_append_val (supplier->stops, stop);
  }
  return cut;
}

static void
lay_line (Supplier *supplier, const WtSupplyLine *line, gboolean hungry)
{
  const WtScene *scene = supplier->placer->scene;
  WtColour colour = wt_palette_line (scene->palette, wt_scene_livery (scene, line->faction).colour);
  int cut = find_stops (supplier, line);
  int last = (int) supplier->stops->len - 1;
  const WtPoint *stops = (const WtPoint *) supplier->stops->data;
  int fails_from = hungry ? 0 : last + 1;

  for (int i = 0; i <= last && last > 0; i++) {
    WtPoint from = wt_point_between (stops[MAX (i - 1, 0)], stops[i], 0.5);
    WtPoint to = wt_point_between (stops[MIN (i + 1, last)], stops[i], 0.5);
    gboolean failing = i >= (cut < 0 ? fails_from : cut);
    WtStroke stroke = { .kind = failing ? WT_STROKE_FAILING : WT_STROKE_SUPPLY,
                        .colour = failing ? scene->palette->alarm : colour };
    lay_stretch (supplier, stroke, from, stops[i], to);
    /* Keeps the force's name off the end of its line. */
    for (int k = 1; i == last && k < 4; k++)
      wt_placer_reserve (supplier->placer,
                         wt_box_around (wt_point_between (to, from, k / 4.0), 4, 4));
    if (i == cut && g_hash_table_add (supplier->laid, (gpointer) line->cut_at))
      put_cut (supplier->placer, wt_point_between (from, stops[i], 0.4), line->cut_at);
  }

  int left_behind = cut < 0 ? wt_atlas_index (scene->atlas, line->cut_at) : WT_NOWHERE;
  if (left_behind >= 0 && g_hash_table_add (supplier->laid, (gpointer) line->cut_at))
    put_cut (supplier->placer, wt_sheet_heart (supplier->placer->sheet, left_behind), line->cut_at);
}

void
wt_place_supply (WtPlacer *placer)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  g_autoptr (GArray) bend = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  g_autoptr (GHashTable) laid = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) ways = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Supplier supplier = { placer, stops, bend, laid, ways };
  const WtList *lines = placer->scene->view->lines;

  if (placer->sheet->grain < LEAST_GRAIN_FOR_SUPPLY && wt_list_len (lines) > 50)
    return;
  placer->sheet->ways = g_hash_table_ref (ways);
  WT_FOREACH (WtSupplyLine, line, lines) {
    const WtForce *force = wt_campaign_force (placer->campaign, line->force);
    lay_line (&supplier, line, force && force->hunger > 0);
  }
}

static WtPoint
nearest_corner (const WtShape *shape, WtPoint to)
{
  WtPoint nearest = shape->points[0];
  double least = INFINITY;
  for (const WtPoint *p = shape->points; p < shape->points + shape->n_points; p++) {
    double distance = (p->x - to.x) * (p->x - to.x) + (p->y - to.y) * (p->y - to.y);
    if (distance < least) {
      least = distance;
      nearest = *p;
    }
  }
  return nearest;
}

static void
lay_link (WtPlacer *placer, const WtRegion *a, const WtRegion *b)
{
  WtPoint ends[] = { wt_region_heart (a)->at, wt_region_heart (b)->at };
  for (int i = 0; i < 3; i++) {
    ends[0] = nearest_corner (a->shape, ends[1]);
    ends[1] = nearest_corner (b->shape, ends[0]);
  }
  if (wt_point_distance (ends[0], ends[1]) < TOUCHING * placer->scene->atlas->grain)
    return;

  /* A little way inland, so that it is plain whose end each is. */
  ends[0] = wt_point_between (ends[0], wt_region_heart (a)->at, 0.25);
  ends[1] = wt_point_between (ends[1], wt_region_heart (b)->at, 0.25);
  for (int i = 0; i < 2; i++)
    ends[i] = wt_point_scale (ends[i], placer->sheet->scale);
  g_autoptr (GArray) curve = wt_curve_through (ends, 2, 0);
  wt_placer_add_stroke (placer, (WtStroke){ .kind = WT_STROKE_LINK }, WT_CURVE (curve));
}

void
wt_place_links (WtPlacer *placer)
{
  const WtAtlas *atlas = placer->scene->atlas;
  int index = 0;

  if (placer->sheet->grain < LEAST_GRAIN_FOR_LINKS && atlas->len > WT_MANY_PROVINCES)
    return;
  WT_FOREACH (WtProvince, province, placer->campaign->provinces) {
    gboolean on_sheet =
        wt_box_meets (wt_box_scale (atlas->regions[index].bounds, placer->sheet->scale),
                      wt_box_grow (placer->sheet->limits, 3 * placer->sheet->grain));
    WT_FOREACH_ID (id, on_sheet ? province->borders : NULL) {
      int other = wt_atlas_index (atlas, id);
      if (other > index && !wt_atlas_faces (atlas, index, other) &&
          !wt_atlas_faces (atlas, other, index))
        lay_link (placer, &atlas->regions[index], &atlas->regions[other]);
    }
    index++;
  }
}
