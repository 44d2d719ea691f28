#include "wt-tiles.h"

#include "wt-gdk.h"

/* How long a frame may wait for its tiles, in microseconds. */
#define PATIENCE_FOR_NEW_MAP 500000
#define PATIENCE_FOR_EDIT 60000

#define SCREENS_KEPT 3
/* How far a tile may be shrunk to stand in for another. Past the first, there would be too many;
 * past the second, cairo changes to a filter that is five times slower. */
#define LEAST_ZOOM 0.33
#define LEAST_ZOOM_FOR_CAIRO 0.76

typedef struct {
  WtTileKey key;
  GdkTexture *texture; /* (nullable) */
  guint64 digest;
  guint generation; /* of the scene for which it is known to be right */
  guint ordered;    /* that for which it is with the painter, or 0 */
  guint64 wanted;   /* the last frame that had a use for it */
} Tile;

typedef struct {
  int level;
  gboolean bare;
} Layer;

typedef struct {
  Layer layer;
  WtEasel *easel; /* (nullable) */
} Studio;

typedef struct {
  int x0, y0, x1, y1; /* inclusive */
} Range;

struct WtTiles {
  GtkWidget *widget;
  WtPainter *painter;
  GHashTable *cache; /* a set of Tile */
  const WtTileSource *source;
  gpointer scene;
  Studio detail, overview;
  int settled; /* the last level that filled a frame */
  int device_scale;
  guint generation;
  guint64 frame;
  gint64 patience;
  gboolean complete;
};

static guint
hash_key (gconstpointer data)
{
  const WtTileKey *key = data;
  return (guint) wt_hash (wt_hash (2 * key->level + key->bare, key->column),
                          (guint64) key->row << 20);
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (WtTileKey)) == 0;
}

static void
free_tile (gpointer data)
{
  Tile *tile = data;
  g_clear_object (&tile->texture);
  g_free (tile);
}

WtTiles *
wt_tiles_new (GtkWidget *widget, const WtTileSource *source)
{
  WtTiles *tiles = g_new0 (WtTiles, 1);
  tiles->widget = widget;
  tiles->source = source;
  tiles->painter = wt_painter_new (widget);
  tiles->cache = g_hash_table_new_full (hash_key, keys_equal, free_tile, NULL);
  return tiles;
}

void
wt_tiles_free (WtTiles *tiles)
{
  wt_painter_free (tiles->painter);
  wt_tiles_set_scene (tiles, NULL);
  g_hash_table_unref (tiles->cache);
  g_free (tiles);
}

static void
forget_all (WtTiles *tiles)
{
  g_hash_table_remove_all (tiles->cache);
  tiles->generation++;
  tiles->patience = PATIENCE_FOR_NEW_MAP;
}

void
wt_tiles_set_scene (WtTiles *tiles, gconstpointer scene)
{
  if (!tiles->scene || !scene || !tiles->source->may_stand_in (tiles->scene, scene))
    forget_all (tiles);
  g_clear_pointer (&tiles->scene, tiles->source->release);
  g_clear_pointer (&tiles->detail.easel, wt_easel_unref);
  g_clear_pointer (&tiles->overview.easel, wt_easel_unref);
  tiles->scene = scene ? tiles->source->hold (scene) : NULL;
  tiles->generation++;
  tiles->patience = MAX (tiles->patience, PATIENCE_FOR_EDIT);
  tiles->complete = FALSE;
}

static void
set_up (WtTiles *tiles, Studio *studio, Layer layer)
{
  if (studio->easel && studio->layer.level == layer.level)
    return;
  g_clear_pointer (&studio->easel, wt_easel_unref);
  *studio = (Studio){ layer, wt_easel_new (tiles->source, tiles->scene,
                                           wt_level_scale (layer.level), layer.bare) };
}

gconstpointer
wt_tiles_sheet (WtTiles *tiles, int level, gboolean wait)
{
  set_up (tiles, &tiles->detail, (Layer){ level, FALSE });
  return wt_easel_sheet (tiles->detail.easel, wait);
}

gboolean
wt_tiles_complete (const WtTiles *tiles)
{
  return tiles->complete;
}

static Range
range_of (WtBox sheet)
{
  return (Range){ (int) floor (sheet.x0 / WT_TILE_SIZE), (int) floor (sheet.y0 / WT_TILE_SIZE),
                  (int) ceil (sheet.x1 / WT_TILE_SIZE) - 1,
                  (int) ceil (sheet.y1 / WT_TILE_SIZE) - 1 };
}

static Tile *
find_tile (WtTiles *tiles, Layer layer, int column, int row)
{
  return g_hash_table_lookup (tiles->cache, &(WtTileKey){ layer.level, column, row, layer.bare });
}

/* Takes back what the painter has not begun, since the frame may want other tiles first. */
static void
withdraw_jobs (WtTiles *tiles)
{
  for (WtTileJob *job; (job = wt_painter_withdraw (tiles->painter)); wt_tile_job_free (job)) {
    Tile *tile = g_hash_table_lookup (tiles->cache, &job->key);
    if (tile && job->generation == tile->ordered)
      tile->ordered = 0;
  }
}

static void
collect_jobs (WtTiles *tiles)
{
  for (WtTileJob *job; (job = wt_painter_collect (tiles->painter)); wt_tile_job_free (job)) {
    Tile *tile = g_hash_table_lookup (tiles->cache, &job->key);
    if (!tile || job->generation != tile->ordered)
      continue;
    tile->ordered = 0;
    /* The picture that the job found right may have left the cache since. */
    if (!job->texture && job->digest != tile->digest)
      continue;
    if (job->texture)
      g_set_object (&tile->texture, job->texture);
    tile->digest = job->digest;
    tile->generation = job->generation;
  }
}

/* Returns: how many of the tiles over @sheet are not yet right. */
static guint
order_tiles (WtTiles *tiles, const Studio *studio, WtBox sheet, gboolean urgent)
{
  Range range = range_of (sheet);
  guint lacking = 0;

  for (int row = range.y0; row <= range.y1; row++)
    for (int column = range.x0; column <= range.x1; column++) {
      Tile *tile = find_tile (tiles, studio->layer, column, row);
      if (!tile) {
        tile = g_new0 (Tile, 1);
        tile->key = (WtTileKey){ studio->layer.level, column, row, studio->layer.bare };
        g_hash_table_add (tiles->cache, tile);
      }
      tile->wanted = tiles->frame;
      lacking += tile->generation != tiles->generation;
      if (tile->generation == tiles->generation || tile->ordered == tiles->generation)
        continue;
      tile->ordered = tiles->generation;
      wt_painter_add (tiles->painter,
                      &(WtTileJob){ tile->key, tiles->generation, tiles->device_scale, urgent,
                                    tile->digest, NULL, studio->easel });
    }
  return lacking;
}

static int
compare_by_want (gconstpointer a, gconstpointer b)
{
  const Tile *x = a;
  const Tile *y = b;
  return (x->wanted > y->wanted) - (x->wanted < y->wanted);
}

static void
trim_cache (WtTiles *tiles, const WtCamera *camera)
{
  guint most = (guint) (SCREENS_KEPT * (camera->width / WT_TILE_SIZE + 1) *
                        (camera->height / WT_TILE_SIZE + 1));
  if (g_hash_table_size (tiles->cache) <= most)
    return;

  g_autoptr (GList) all = g_list_sort (g_hash_table_get_keys (tiles->cache), compare_by_want);
  for (GList *at = all; at && g_hash_table_size (tiles->cache) > most; at = at->next)
    if (((Tile *) at->data)->wanted != tiles->frame)
      g_hash_table_remove (tiles->cache, at->data);
}

static void
order_for_frame (WtTiles *tiles, const WtCamera *camera)
{
  WtViewport goal = wt_camera_viewport (camera, camera->goal);
  WtBox wanted = wt_viewport_box (&goal);
  /* By whole doublings, so that resizing the window seldom changes it. */
  int coarse = wt_camera_fit_level (camera) - WT_LEVELS_PER_DOUBLING / 2;
  coarse = (int) floor ((double) coarse / WT_LEVELS_PER_DOUBLING) * WT_LEVELS_PER_DOUBLING;

  withdraw_jobs (tiles);
  collect_jobs (tiles);
  set_up (tiles, &tiles->detail, (Layer){ camera->level, FALSE });
  set_up (tiles, &tiles->overview, (Layer){ coarse, TRUE });

  /* With nothing to stand in, as while a window is resized, a gap would show. */
  if (camera->fitted && camera->now.scale == camera->goal.scale && camera->level != tiles->settled)
    tiles->patience = MAX (tiles->patience, PATIENCE_FOR_EDIT);
  tiles->complete = order_tiles (tiles, &tiles->detail, wanted, TRUE) == 0;
  if (!tiles->complete && tiles->patience) {
    wt_painter_hurry (tiles->painter, g_get_monotonic_time () + tiles->patience);
    collect_jobs (tiles);
    tiles->complete = order_tiles (tiles, &tiles->detail, wanted, TRUE) == 0;
  }
  tiles->patience = 0;

  order_tiles (tiles, &tiles->overview, wt_box_scale (camera->bounds, wt_level_scale (coarse)),
               FALSE);
  if (!camera->fitted && camera->now.scale == camera->goal.scale)
    order_tiles (tiles, &tiles->detail, wt_box_grow (wanted, WT_TILE_SIZE * 0.75), FALSE);
}

/* GTK 4.8's cairo renderer converts every pixel of every texture for each frame, even for the blink
 * of a cursor elsewhere in the window. A cairo node is only copied, and only where it is needed. */
static void
append_tile (GtkSnapshot *snapshot, GdkTexture *texture, WtBox place, const WtBox *clip,
             gboolean by_cairo)
{
  graphene_rect_t rect = wt_box_to_rect (place);
  if (clip) {
    graphene_rect_t part = wt_box_to_rect (*clip);
    gtk_snapshot_push_clip (snapshot, &part);
  }
  if (by_cairo && rect.size.width == WT_TILE_SIZE && rect.size.height == WT_TILE_SIZE) {
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &rect.origin);
    gtk_snapshot_append_node (snapshot, wt_tile_as_cairo_node (texture));
    gtk_snapshot_restore (snapshot);
  } else {
    gtk_snapshot_append_texture (snapshot, texture, &rect);
  }
  if (clip)
    gtk_snapshot_pop (snapshot);
}

static gboolean
may_shrink (double zoom, gboolean by_cairo)
{
  return zoom >= (by_cairo ? LEAST_ZOOM_FOR_CAIRO : LEAST_ZOOM);
}

/* Covers each of @gaps (WtBox, in the widget) as far as @layer can.
 * Returns: (transfer full): the gaps that are left. */
static GArray *
fill_gaps (WtTiles *tiles, GtkSnapshot *snapshot, const WtViewport *now, Layer layer, GArray *gaps)
{
  double zoom = now->scale / wt_level_scale (layer.level);
  double side = WT_TILE_SIZE * zoom;
  gboolean current = layer.bare || layer.level == tiles->detail.layer.level;
  gboolean by_cairo =
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (tiles->widget)));

  if (!may_shrink (zoom, by_cairo))
    return g_array_ref (gaps);

  GArray *left = g_array_new (FALSE, FALSE, sizeof (WtBox));
  for (guint i = 0; i < gaps->len; i++) {
    WtBox gap = g_array_index (gaps, WtBox, i);
    gboolean whole_frame = gap.x1 - gap.x0 == now->width && gap.y1 - gap.y0 == now->height;
    Range range = range_of (wt_box_scale (
        (WtBox){ gap.x0 + now->x, gap.y0 + now->y, gap.x1 + now->x, gap.y1 + now->y }, 1 / zoom));

    for (int row = range.y0; row <= range.y1; row++)
      for (int column = range.x0; column <= range.x1; column++) {
        /* Whole pixels, or the joins would show. */
        WtBox place = { round (column * side - now->x), round (row * side - now->y),
                        round ((column + 1) * side - now->x), round ((row + 1) * side - now->y) };
        WtBox part = { MAX (place.x0, gap.x0), MAX (place.y0, gap.y0), MIN (place.x1, gap.x1),
                       MIN (place.y1, gap.y1) };
        Tile *tile = find_tile (tiles, layer, column, row);

        if (!wt_box_meets (place, gap))
          continue;
        if (tile && tile->texture && (current || tile->generation == tiles->generation)) {
          tile->wanted = tiles->frame;
          append_tile (snapshot, tile->texture, place, whole_frame ? NULL : &part, by_cairo);
        } else {
          g_array_append_val (left, part);
        }
      }
  }
  return left;
}

static void
append_backdrop (WtTiles *tiles, GtkSnapshot *snapshot, const GArray *gaps)
{
  WtColour colour = tiles->source->backdrop (tiles->scene);
  GdkRGBA rgba = { (float) (colour >> 16) / 255, (float) (colour >> 8 & 0xff) / 255,
                   (float) (colour & 0xff) / 255, 1 };

  for (guint i = 0; i < gaps->len; i++) {
    graphene_rect_t rect = wt_box_to_rect (g_array_index (gaps, WtBox, i));
    gtk_snapshot_append_color (snapshot, &rgba, &rect);
  }
}

void
wt_tiles_snapshot (WtTiles *tiles, GtkSnapshot *snapshot, const WtCamera *camera)
{
  WtViewport now = wt_camera_viewport (camera, camera->now);
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (WtBox));
  gboolean zooming = camera->now.scale != camera->goal.scale;

  if (tiles->device_scale != gtk_widget_get_scale_factor (tiles->widget)) {
    tiles->device_scale = gtk_widget_get_scale_factor (tiles->widget);
    forget_all (tiles);
  }
  tiles->frame++;
  order_for_frame (tiles, camera);
  if (tiles->complete)
    tiles->settled = camera->level;

  /* While zooming, one level fills the frame, so that names do not change size piecemeal. */
  const Layer layers[] = {
    { zooming ? tiles->settled : camera->level, FALSE },
    { zooming ? camera->level : tiles->settled, FALSE },
    tiles->overview.layer,
  };
  g_array_append_vals (gaps, &(WtBox){ 0, 0, now.width, now.height }, 1);
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++) {
    g_autoptr (GArray) earlier = gaps;
    gaps = fill_gaps (tiles, snapshot, &now, layers[i], earlier);
  }
  append_backdrop (tiles, snapshot, gaps);
  trim_cache (tiles, camera);
}
