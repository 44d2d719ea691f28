#include "wt-painter.h"

#define MOST_THREADS 6

struct WtEasel {
  const WtTileSource *source;
  gpointer scene;
  double scale;
  gpointer (*lay_out) (gconstpointer scene, double scale);
  gpointer sheet;
};

struct WtPainter {
  GtkWidget *widget;
  GThreadPool *pool;
  GMutex lock; /* for all that follows */
  GCond finished;
  GQueue waiting, done;
  guint n_urgent;  /* waiting or in hand */
  guint n_workers; /* asked of the pool and not yet finished */
  guint redraw;    /* an idle source */
};

WtEasel *
wt_easel_new (const WtTileSource *source, gconstpointer scene, double scale, gboolean bare)
{
  WtEasel *easel = g_atomic_rc_box_new (WtEasel);
  *easel = (WtEasel){ source, source->hold (scene), scale,
                      bare && source->lay_out_bare ? source->lay_out_bare : source->lay_out, NULL };
  return easel;
}

static void
clear_easel (gpointer data)
{
  WtEasel *easel = data;
  g_clear_pointer (&easel->sheet, easel->source->free_sheet);
  easel->source->release (easel->scene);
}

void
wt_easel_unref (WtEasel *easel)
{
  g_atomic_rc_box_release_full (easel, clear_easel);
}

gconstpointer
wt_easel_sheet (WtEasel *easel, gboolean wait)
{
  if (wait && g_once_init_enter (&easel->sheet))
    g_once_init_leave (&easel->sheet, easel->lay_out (easel->scene, easel->scale));
  return g_atomic_pointer_get (&easel->sheet);
}

void
wt_tile_job_free (WtTileJob *job)
{
  g_clear_object (&job->texture);
  wt_easel_unref (job->easel);
  g_free (job);
}

GdkTexture *
wt_texture_from_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  GdkTexture *texture = gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                                GDK_MEMORY_DEFAULT, bytes, stride);
  g_object_set_data (G_OBJECT (texture), "surface", surface);
  return texture;
}

GskRenderNode *
wt_tile_as_cairo_node (GdkTexture *tile)
{
  GskRenderNode *node = g_object_get_data (G_OBJECT (tile), "node");

  if (node)
    return node;
  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, WT_TILE_SIZE, WT_TILE_SIZE));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, g_object_get_data (G_OBJECT (tile), "surface"), 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  g_object_set_data_full (G_OBJECT (tile), "node", node, (GDestroyNotify) gsk_render_node_unref);
  return node;
}

static GdkTexture *
paint_texture (const WtTileJob *job, gconstpointer sheet, const WtViewport *viewport)
{
  int pixels = WT_TILE_SIZE * job->device_scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);

  cairo_surface_set_device_scale (surface, job->device_scale, job->device_scale);
  cairo_t *cr = cairo_create (surface);
  job->easel->source->draw (cr, sheet, viewport, job->key.bare);
  cairo_destroy (cr);
  return wt_texture_from_surface (surface);
}

static void
paint (WtTileJob *job)
{
  gconstpointer sheet = wt_easel_sheet (job->easel, TRUE);
  WtViewport viewport = { job->easel->scale, (double) job->key.column * WT_TILE_SIZE,
                          (double) job->key.row * WT_TILE_SIZE, WT_TILE_SIZE, WT_TILE_SIZE };
  /* Never 0, which is the digest of a tile that has no picture yet. */
  guint64 digest = job->easel->source->digest (sheet, &viewport) | 1;

  if (digest != job->digest)
    job->texture = paint_texture (job, sheet, &viewport);
  job->digest = digest;
}

static gboolean
redraw (gpointer data)
{
  WtPainter *painter = data;
  g_mutex_lock (&painter->lock);
  painter->redraw = 0;
  g_mutex_unlock (&painter->lock);
  gtk_widget_queue_draw (painter->widget);
  return G_SOURCE_REMOVE;
}

/* Called with the lock held, which it lets go of while it paints. */
static void
do_next_job (WtPainter *painter)
{
  WtTileJob *job = g_queue_pop_head (&painter->waiting);

  g_mutex_unlock (&painter->lock);
  paint (job);
  g_mutex_lock (&painter->lock);

  g_queue_push_tail (&painter->done, job);
  if (job->urgent) {
    painter->n_urgent--;
    g_cond_broadcast (&painter->finished);
  }
  if ((job->urgent || g_queue_is_empty (&painter->waiting)) && !painter->redraw)
    painter->redraw = g_idle_add (redraw, painter);
}

static void
work (gpointer data, gpointer unused)
{
  WtPainter *painter = data;
  g_mutex_lock (&painter->lock);
  while (!g_queue_is_empty (&painter->waiting))
    do_next_job (painter);
  painter->n_workers--;
  g_mutex_unlock (&painter->lock);
}

WtPainter *
wt_painter_new (GtkWidget *widget)
{
  WtPainter *painter = g_new0 (WtPainter, 1);
  /* One core is left to the main thread. */
  int threads = CLAMP ((int) g_get_num_processors () - 1, 1, MOST_THREADS);

  painter->widget = widget;
  painter->pool = g_thread_pool_new (work, NULL, threads, FALSE, NULL);
  g_mutex_init (&painter->lock);
  g_cond_init (&painter->finished);
  return painter;
}

void
wt_painter_free (WtPainter *painter)
{
  for (WtTileJob *job; (job = wt_painter_withdraw (painter));)
    wt_tile_job_free (job);
  g_thread_pool_free (painter->pool, TRUE, TRUE);
  g_queue_clear_full (&painter->done, (GDestroyNotify) wt_tile_job_free);
  g_clear_handle_id (&painter->redraw, g_source_remove);
  g_mutex_clear (&painter->lock);
  g_cond_clear (&painter->finished);
  g_free (painter);
}

void
wt_painter_add (WtPainter *painter, const WtTileJob *job)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&painter->lock);

  g_atomic_rc_box_acquire (job->easel);
  g_queue_push_tail (&painter->waiting, g_memdup2 (job, sizeof *job));
  painter->n_urgent += job->urgent;
  if ((int) painter->n_workers < g_thread_pool_get_max_threads (painter->pool)) {
    painter->n_workers++;
    g_thread_pool_push (painter->pool, painter, NULL);
  }
}

WtTileJob *
wt_painter_withdraw (WtPainter *painter)
{
  g_mutex_lock (&painter->lock);
  WtTileJob *job = g_queue_pop_tail (&painter->waiting);
  painter->n_urgent -= job && job->urgent;
  g_mutex_unlock (&painter->lock);
  return job;
}

WtTileJob *
wt_painter_collect (WtPainter *painter)
{
  g_mutex_lock (&painter->lock);
  WtTileJob *job = g_queue_pop_head (&painter->done);
  g_mutex_unlock (&painter->lock);
  return job;
}

void
wt_painter_hurry (WtPainter *painter, gint64 deadline)
{
  g_mutex_lock (&painter->lock);
  while (painter->n_urgent > 0 && g_get_monotonic_time () < deadline) {
    const WtTileJob *next = g_queue_peek_head (&painter->waiting);
    if (next && next->urgent)
      do_next_job (painter);
    else
      g_cond_wait_until (&painter->finished, &painter->lock, deadline);
  }
  g_mutex_unlock (&painter->lock);
}
