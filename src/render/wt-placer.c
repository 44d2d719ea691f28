#include "wt-placer.h"

#include "wt-curve.h"

#define SQUARE 64.0
#define STROKE_REACH 20

typedef struct {
  WtBox box;
  guint next;
  gboolean name;
} Entry;

typedef struct {
  gint64 x0, y0, x1, y1;
} Squares;

static Squares
squares_of (WtBox box)
{
  return (Squares){ (gint64) floor (box.x0 / SQUARE), (gint64) floor (box.y0 / SQUARE),
                    (gint64) floor (box.x1 / SQUARE), (gint64) floor (box.y1 / SQUARE) };
}

static guint *
bucket_of (const WtPlacer *placer, gint64 x, gint64 y)
{
  return &placer->buckets[((guint64) x + (guint64) y * 1021) & (placer->n_buckets - 1)];
}

/* Returns: (nullable): something in the way of @box. */
static const Entry *
obstacle (const WtPlacer *placer, WtBox box)
{
  Squares squares = squares_of (box);
  for (gint64 y = squares.y0; y <= squares.y1; y++)
    for (gint64 x = squares.x0; x <= squares.x1; x++)
      for (guint at = *bucket_of (placer, x, y); at;) {
        const Entry *entry = &g_array_index (placer->entries, Entry, at - 1);
        if (wt_box_meets (box, entry->box))
          return entry;
        at = entry->next;
      }
  return NULL;
}

gboolean
wt_placer_is_free (const WtPlacer *placer, WtBox box)
{
  return wt_box_encloses (placer->limits, box) && !obstacle (placer, box);
}

guint
wt_placer_count_crossings (const WtPlacer *placer, const WtPoint *points, guint len, double width,
                           guint most)
{
  guint count = 0;
  for (guint i = 0; i < len && count < most; i++) {
    const Entry *entry = obstacle (placer, wt_box_around (points[i], width, width));
    count += entry && entry->name;
  }
  return count;
}

static void
enter (WtPlacer *placer, WtBox box, gboolean name)
{
  Squares squares = squares_of (box);
  for (gint64 y = squares.y0; y <= squares.y1; y++)
    for (gint64 x = squares.x0; x <= squares.x1; x++) {
      guint *bucket = bucket_of (placer, x, y);
      Entry entry = { box, *bucket, name };
      g_array_append_val (placer->entries, entry);
      *bucket = placer->entries->len;
    }
}

void
wt_placer_reserve (WtPlacer *placer, WtBox box)
{
  enter (placer, box, FALSE);
}

gboolean
wt_placer_put (WtPlacer *placer, const WtMark *mark)
{
  if (!wt_placer_is_free (placer, mark->box))
    return FALSE;
  enter (placer, mark->box, mark->kind == WT_MARK_TEXT);
  g_array_append_vals (placer->sheet->marks, mark, 1);
  return TRUE;
}

gboolean
wt_placer_put_near (WtPlacer *placer, WtMark *mark, double reach)
{
  static const WtPoint ways[] = {
    { 1, 0 },      { -1, 0 },      { 0, -1 },      { 0, 1 },        { 0.87, -0.5 }, { -0.87, -0.5 },
    { 0.87, 0.5 }, { -0.87, 0.5 }, { 0.5, -0.87 }, { -0.5, -0.87 }, { 0.5, 0.87 },  { -0.5, 0.87 },
  };
  WtBox wish = mark->box;
  double step = MAX (4, (wish.y1 - wish.y0) / 4);

  if (wt_placer_put (placer, mark))
    return TRUE;
  for (int ring = 1; ring * step <= reach; ring++)
    for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
      WtPoint by = { round (ways[i].x * ring * step), round (ways[i].y * ring * step) };
      mark->box = wt_box_move (wish, by);
      if (wt_placer_put (placer, mark))
        return TRUE;
    }
  return FALSE;
}

gboolean
wt_placer_put_far (WtPlacer *placer, WtMark *mark, double reach)
{
  WtBox wish = mark->box;
  double step = MAX (4, (wish.y1 - wish.y0) / 3);

  for (int ring = 0; ring * step <= reach; ring++)
    for (int i = 0, ways = MAX (1, 6 * ring); i < ways; i++) {
      double angle = 2 * G_PI * i / ways;
      mark->box = wt_box_move (
          wish, (WtPoint){ round (sin (angle) * ring * step), round (cos (angle) * ring * step) });
      if (wt_placer_put (placer, mark))
        return TRUE;
    }
  return FALSE;
}

void
wt_placer_tether (WtPlacer *placer, const WtMark *mark, WtPoint from, int index)
{
  const WtSheet *sheet = placer->sheet;
  WtPoint ends[] = { from, wt_sheet_heart (sheet, index) };

  if (!wt_box_holds (mark->box, ends[1]) &&
      !wt_region_holds (&placer->scene->atlas->regions[index],
                        wt_point_scale (from, 1 / sheet->scale)))
    wt_placer_add_stroke (placer, (WtStroke){ .kind = WT_STROKE_TETHER }, ends, 2);
}

void
wt_placer_add_stroke (WtPlacer *placer, WtStroke stroke, const WtPoint *points, guint len)
{
  stroke.first = placer->sheet->points->len;
  stroke.len = len;
  stroke.box = wt_box_grow (wt_curve_bounds (points, len), STROKE_REACH);
  g_array_append_vals (placer->sheet->points, points, len);
  g_array_append_val (placer->sheet->strokes, stroke);
}

static WtBox
within_frame (const WtSheet *sheet)
{
  WtBox frame = wt_box_grow (wt_box_scale (sheet->scene->atlas->bounds, sheet->scale), -1);
  WtBox limits = sheet->limits;

  if (!sheet->scene->atlas->framed)
    return limits;
  return (WtBox){ MAX (frame.x0, limits.x0), MAX (frame.y0, limits.y0), MIN (frame.x1, limits.x1),
                  MIN (frame.y1, limits.y1) };
}

static void
lay_out (WtSheet *sheet)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint n_buckets = 1U << g_bit_storage (1024 + 4 * sheet->scene->atlas->len);
  g_autofree guint *buckets = g_new0 (guint, n_buckets);
  WtPlacer placer = {
    sheet, sheet->scene, sheet->scene->view->campaign, sheet->limits, buckets, n_buckets, entries,
  };

  if (sheet->scene->ways) {
    wt_place_hexes (&placer);
    return;
  }
  wt_place_tokens (&placer);
  if (sheet->crowded)
    return;
  /* A token or an order must be shown somewhere, but a name or an icon keeps inside the frame. */
  placer.limits = within_frame (sheet);
  wt_place_provinces (&placer);
  placer.limits = sheet->limits;
  wt_place_orders (&placer);
  wt_place_supply (&placer);
  wt_place_battles (&placer);
  placer.limits = within_frame (sheet);
  wt_place_force_names (&placer);
  placer.limits = sheet->limits;
  wt_place_links (&placer);
}

/* Tokens grow more slowly than the map does, and only so far. */
static double
token_size (const WtScene *scene, double grain)
{
  guint forces = wt_list_len (wt_scene_pieces (scene));
  /* A few forces on a fine map can afford to be large. */
  double room = grain * sqrt (CLAMP (scene->atlas->len / (4.0 * MAX (forces, 1)), 1, 9));
  /* On paper, large enough for a force's size and statuses. */
  double least = scene->palette->printed ? 34 : forces < 100 ? 26 : 8;
  /* A token that outgrew its hex would seem to stand in the next. */
  if (scene->ways)
    return round (CLAMP (MIN (grain * 0.66, 14 + grain * 0.26), forces < 100 ? 24 : 8, 54));
  return round (CLAMP (MIN (room * 0.5, 22 + room * 0.16), least, 54));
}

WtSheet *
wt_sheet_new (const WtScene *scene, double scale)
{
  return wt_sheet_new_within (scene, scale, (WtBox){ -INFINITY, -INFINITY, INFINITY, INFINITY });
}

WtSheet *
wt_sheet_new_within (const WtScene *scene, double scale, WtBox limits)
{
  WtSheet *sheet = wt_sheet_new_bare (scene, scale);

  sheet->limits = limits;
  lay_out (sheet);
  return sheet;
}

WtSheet *
wt_sheet_new_bare (const WtScene *scene, double scale)
{
  WtSheet *sheet = g_new (WtSheet, 1);
  double grain = scene->atlas->grain * scale;

  *sheet = (WtSheet){
    .scene = wt_scene_ref (scene),
    .scale = scale,
    .grain = grain,
    .token_size = token_size (scene, grain),
    .marks = g_array_new (FALSE, FALSE, sizeof (WtMark)),
    .strokes = g_array_new (FALSE, FALSE, sizeof (WtStroke)),
    .points = g_array_new (FALSE, FALSE, sizeof (WtPoint)),
    .tokens = g_hash_table_new (NULL, NULL),
  };
  return sheet;
}
