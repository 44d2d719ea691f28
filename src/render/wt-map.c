#include "wt-canvas.h"
#include "wt-ways.h"

void
wt_map_draw (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  wt_map_draw_ground (cr, sheet, viewport);
  wt_map_draw_terrain (cr, sheet, viewport);
  wt_map_draw_ways (cr, sheet, viewport);
  wt_map_draw_veil (cr, sheet, viewport);
  wt_map_draw_paper (cr, sheet, viewport);
  wt_map_draw_strokes (cr, sheet, viewport);
  wt_map_draw_marks (cr, sheet, viewport);
}

static guint64
hash_all (guint64 hash, const guint64 *values, gsize len)
{
  for (gsize i = 0; i < len; i++)
    hash = wt_hash (hash, values[i]);
  return hash;
}

#define HASH(hash, ...)                                                                            \
  hash_all (hash, (const guint64[]){ __VA_ARGS__ },                                                \
            sizeof ((const guint64[]){ __VA_ARGS__ }) / sizeof (guint64))

static guint64
fixed (double pixels)
{
  return (guint64) llround (pixels * 256);
}

static guint64
hash_livery (guint64 hash, WtLivery livery)
{
  return HASH (hash, livery.colour, livery.emblem, livery.hatch);
}

static guint64
hash_mark (guint64 hash, const WtMark *mark)
{
  const WtToken *arms = &mark->token.arms;

  hash = HASH (hash, mark->kind, fixed (mark->box.x0), fixed (mark->box.y0), fixed (mark->box.x1),
               fixed (mark->box.y1), fixed (mark->size), mark->colour);
  switch (mark->kind) {
  case WT_MARK_TOKEN:
    return HASH (hash_livery (hash, arms->livery), arms->size, arms->arm, arms->status,
                 arms->stacked, arms->veiled, arms->age, mark->token.more);
  case WT_MARK_TEXT:
    return HASH (hash, GPOINTER_TO_SIZE (mark->text.text), mark->text.split, mark->text.face,
                 mark->text.halo);
  case WT_MARK_ICON:
    return HASH (hash, mark->icon.which, mark->icon.count);
  case WT_MARK_ORDER:
    return HASH (hash, GPOINTER_TO_SIZE (mark->order.sign), mark->order.phase, mark->order.doomed);
  default:
    return hash;
  }
}

static guint64
hash_stroke (guint64 hash, const WtSheet *sheet, const WtStroke *stroke)
{
  const WtPoint *points = &g_array_index (sheet->points, WtPoint, stroke->first);

  hash = HASH (hash, stroke->kind, stroke->colour, stroke->forced, stroke->doomed,
               fixed (sheet->token_size));
  for (guint i = 0; i < stroke->len; i++)
    hash = HASH (hash, fixed (points[i].x), fixed (points[i].y));
  return hash;
}

static guint64
hash_ground (guint64 hash, const WtScene *scene, int index)
{
  WtGround ground = scene->grounds[index];
  hash =
      HASH (hash, ground.terrain, ground.owner, ground.veiled, scene->atlas->regions[index].digest);
  return ground.owner == WT_NOBODY ? hash : hash_livery (hash, scene->liveries[ground.owner]);
}

static guint64
hash_box (guint64 hash, WtBox box)
{
  return HASH (hash, fixed (box.x0), fixed (box.y0), fixed (box.x1), fixed (box.y1));
}

/* What an edit of any shape, or of the picture, may change all over the map. */
static guint64
hash_setting (const WtSheet *sheet)
{
  const WtScene *scene = sheet->scene;
  const WtPicture *picture = scene->view->campaign->picture;
  /* A quarter of a pixel in the grain moves no ink that can be seen. */
  guint64 hash = HASH (0, llround (sheet->grain * 4), scene->atlas->framed, scene->ways != NULL);

  if (scene->atlas->framed)
    hash = hash_box (hash, wt_box_scale (scene->atlas->bounds, sheet->scale));
  if (picture)
    hash = HASH (hash_box (hash, wt_picture_box (picture)), picture->hide_terrain,
                 scene->painting ? wt_painting_serial (scene->painting) : 0);
  return hash;
}

guint64
wt_map_digest (const WtSheet *sheet, const WtViewport *viewport)
{
  g_auto (WtCanvas) canvas = wt_canvas_begin (NULL, sheet, viewport);
  WtBox box = wt_viewport_box (viewport);
  WtBox around = wt_box_grow (box, WT_MARK_REACH);
  guint64 hash = wt_ways_digest (hash_setting (sheet), sheet, viewport);

  for (guint i = 0; i < canvas.nearby->len; i++)
    hash = hash_ground (hash, sheet->scene, g_array_index (canvas.nearby, int, i));
  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    if (wt_box_meets (mark->box, around))
      hash = hash_mark (hash, mark);
  }
  for (guint i = 0; i < sheet->strokes->len; i++) {
    const WtStroke *stroke = &g_array_index (sheet->strokes, WtStroke, i);
    if (wt_box_meets (stroke->box, box))
      hash = hash_stroke (hash, sheet, stroke);
  }
  return hash;
}
