#include "wt-grid-key.h"

#include "wt-grid-labels.h"
#include "wt-plate-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define COLUMN 190.0
#define ROW 34.0
#define SAMPLE 26.0

static void
add_once (GArray *keys, WtGridKey key)
{
  for (guint i = 0; i < keys->len; i++) {
    const WtGridKey *had = &g_array_index (keys, WtGridKey, i);
    if (had->kind == key.kind && had->label == key.label)
      return;
  }
  g_array_append_val (keys, key);
}

static WtCounter
blank_counter (const WtGridBattle *view, const WtGridSide *side)
{
  return (WtCounter){ .colour = wt_grid_livery (view, side).colour,
                      .pale = side != wt_list_get (view->sides, 0),
                      .battaile = -1,
                      .figure = WT_N_FIGURES };
}

static void
add_armies (GArray *keys, const WtGridBattle *view)
{
  WT_FOREACH (WtGridSide, side, view->sides) {
    add_once (keys, (WtGridKey){ WT_GRID_KEY_COUNTER, wt_name (side),
                                 .counter = blank_counter (view, side) });
    WT_FOREACH (WtGridUnit, unit, view->units) {
      const WtGridCommander *commander = wt_grid_commander (view, unit->commander);
      if (commander && wt_grid_on_field (unit) && wt_grid_side_of (view, unit) == side)
        add_once (keys, (WtGridKey){ WT_GRID_KEY_BATTAILE, wt_name (commander),
                                     .counter = wt_grid_counter (view, unit) });
    }
  }
}

static void
add_signs (GArray *keys, const WtGridBattle *view, const WtGridUnit *unit)
{
  const WtGridFormation *formation = wt_grid_formation (view, unit->formation);
  WtCounter own = wt_grid_counter (view, unit);
  WtCounter blank = blank_counter (view, wt_grid_side_of (view, unit));
  WtGridKey key = { WT_GRID_KEY_COUNTER, NULL, .counter = blank };

  if (formation) {
    key.label = wt_name (formation);
    key.counter.array = own.array;
    add_once (keys, key);
  }
  if (own.stakes) {
    key = (WtGridKey){ WT_GRID_KEY_COUNTER, _ ("Behind Stakes"), .counter = blank };
    key.counter.stakes = TRUE;
    add_once (keys, key);
  }
  if (own.shattered || own.routed) {
    key = (WtGridKey){ WT_GRID_KEY_COUNTER, wt_grid_state_label (unit->state), .counter = blank };
    key.counter.shattered = own.shattered;
    key.counter.routed = own.routed;
    add_once (keys, key);
  }
  if (own.rank) {
    key =
        (WtGridKey){ WT_GRID_KEY_COUNTER,
                     own.rank == WT_COUNTER_RANK_CHIEF ? _ ("Commander-in-Chief") : _ ("Commander"),
                     .counter = blank };
    key.counter.rank = own.rank;
    add_once (keys, key);
  }
}

static void
add_ground (GArray *keys, const WtGridLand *land)
{
  static const WtGridCover covers[] = { WT_GRID_FOREST, WT_GRID_WETLAND, WT_GRID_RIVER,
                                        WT_GRID_IMPASSABLE };
  gsize len = (gsize) land->columns * land->rows;

  for (gsize i = 0; i < G_N_ELEMENTS (covers); i++)
    if (memchr (land->cover, covers[i], len))
      add_once (keys, (WtGridKey){ WT_GRID_KEY_GROUND, wt_grid_cover_label (covers[i]),
                                   .cover = covers[i] });
  for (int height = 1; height <= WT_GRID_MAX_HEIGHT; height++)
    if (memchr (land->heights, height, len))
      add_once (keys, (WtGridKey){ WT_GRID_KEY_GROUND, _ ("Higher Ground"), .cover = WT_GRID_OPEN,
                                   .height = 1 });
  if (land->watched)
    add_once (keys,
              (WtGridKey){ WT_GRID_KEY_REMEMBERED, _ ("Seen Earlier"), .cover = WT_GRID_FOREST });
  if (land->seen)
    add_once (keys, (WtGridKey){ WT_GRID_KEY_GROUND, wt_grid_cover_label (WT_GRID_UNSEEN),
                                 .cover = WT_GRID_UNSEEN });
}

GArray *
wt_grid_keys (const WtGridScene *scene)
{
  const WtGridBattle *view = scene->view;
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (WtGridKey));

  add_armies (keys, view);
  WT_FOREACH (WtGridUnit, unit, view->units) {
    const WtGridUnitType *type = wt_grid_unit_type (view, unit->type);
    if (wt_grid_on_field (unit))
      add_once (keys, (WtGridKey){ WT_GRID_KEY_FIGURE, wt_name (type),
                                   .counter = { .figure = wt_grid_figure (view, type) } });
  }
  WT_FOREACH (WtGridUnit, unit, view->units)
    if (wt_grid_on_field (unit))
      add_signs (keys, view, unit);
  add_ground (keys, &scene->land);
  return keys;
}

static guint
count_rows (const GArray *keys, double width)
{
  guint columns = (guint) (width / COLUMN);
  return (keys->len + columns - 1) / columns;
}

double
wt_grid_key_height (const GArray *keys, double width)
{
  return (count_rows (keys, width) + 1) * ROW;
}

static void
draw_swatch (cairo_t *cr, const WtGridKey *key, const WtPalette *palette, WtPoint centre,
             double size)
{
  WtGridCover cover = key->cover;
  int height = key->height;
  guint8 covers[9];
  guint8 heights[9] = { [4] = height };
  guint8 seen[9] = { 0 };
  WtGridLand land = { 3,
                      3,
                      covers,
                      heights,
                      cover == WT_GRID_UNSEEN ? seen : NULL,
                      key->kind == WT_GRID_KEY_REMEMBERED ? seen : NULL };
  double square = height ? size * 0.7 : size;
  WtViewport viewport = { square, round (1.5 * square - size / 2), round (1.5 * square - size / 2),
                          size, size };
  WtGridCanvas canvas = { cr, NULL, &land, palette, &viewport };

  memset (covers, cover, sizeof covers);
  if (height)
    heights[3] = heights[6] = heights[7] = height;
  cairo_save (cr);
  cairo_translate (cr, round (centre.x - size / 2), round (centre.y - size / 2));
  cairo_new_path (cr);
  wt_trace_plate (cr, (WtBox){ 0, 0, size, size }, size * 0.12);
  cairo_clip (cr);
  wt_grid_draw_land (&canvas);
  wt_grid_draw_cover (&canvas);
  wt_grid_draw_mist (&canvas);
  wt_trace_plate (cr, (WtBox){ 0, 0, size, size }, size * 0.12);
  wt_set_colour (cr, palette->faint_ink, 1);
  cairo_set_line_width (cr, 1.4);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
wt_grid_draw_swatch (cairo_t *cr, WtGridCover cover, int height, const WtPalette *palette,
                     WtPoint centre, double size)
{
  draw_swatch (cr, &(WtGridKey){ WT_GRID_KEY_GROUND, .cover = cover, .height = height }, palette,
               centre, size);
}

static void
draw_sample (cairo_t *cr, const WtPalette *palette, const WtGridKey *key, WtPoint at)
{
  switch (key->kind) {
  case WT_GRID_KEY_COUNTER:
    wt_counter_draw (cr, &key->counter, (WtPoint){ at.x, at.y + 2 }, SAMPLE);
    break;
  case WT_GRID_KEY_BATTAILE:
    wt_draw_battaile_mark (cr, key->counter.battaile,
                           palette->grey ? palette->ink : key->counter.colour, at, SAMPLE * 0.5);
    break;
  case WT_GRID_KEY_FIGURE:
    wt_draw_figure (cr, key->counter.figure, palette->ink, at, SAMPLE * 0.75);
    break;
  case WT_GRID_KEY_GROUND:
  case WT_GRID_KEY_REMEMBERED:
    draw_swatch (cr, key, palette, at, SAMPLE);
    break;
  }
}

void
wt_grid_key_draw (cairo_t *cr, const WtGridScene *scene, const GArray *keys, WtBox box)
{
  guint rows = count_rows (keys, box.x1 - box.x0);
  double width = (box.x1 - box.x0) / floor ((box.x1 - box.x0) / COLUMN);
  const char *note = _ ("A counter points the way that its unit faces. Its men are beside its "
                        "arms, and its number is below.");

  for (guint i = 0; i < keys->len; i++) {
    const WtGridKey *key = &g_array_index (keys, WtGridKey, i);
    guint column = i / rows;
    WtPoint at = { box.x0 + column * width, box.y0 + (i % rows) * ROW };

    draw_sample (cr, scene->palette, key, (WtPoint){ at.x + 17, at.y + ROW / 2 });
    wt_draw_line_in (cr, (WtText){ key->label, -1, WT_FACE_ROMAN, 16 },
                     (WtBox){ at.x + 39, at.y, at.x + width - 4, at.y + ROW }, WT_FLUSH_LEFT,
                     scene->palette->ink);
  }
  wt_draw_line_in (cr, (WtText){ note, -1, WT_FACE_ITALIC, 16 },
                   (WtBox){ box.x0, box.y1 - ROW, box.x1, box.y1 }, WT_CENTRED,
                   scene->palette->faint_ink);
}
