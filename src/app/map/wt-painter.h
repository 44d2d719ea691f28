/* Paints tiles on other threads. Call it from the main thread only. */
#pragma once

#include <gtk/gtk.h>

#include "wt-palette.h"
#include "wt-viewport.h"

#define WT_TILE_SIZE 256

/* A kind of picture. Its scenes, and its sheets, which are scenes laid out at one scale, are
 * immutable and safe on any thread. */
typedef struct {
  gpointer (*hold) (gconstpointer scene);
  GDestroyNotify release;
  /* Whether tiles of @earlier may be shown while those of @later are drawn. Never for another
   * viewer, who must not glimpse what the last one knew. */
  gboolean (*may_stand_in) (gconstpointer earlier, gconstpointer later);
  WtColour (*backdrop) (gconstpointer scene);
  gpointer (*lay_out) (gconstpointer scene, double scale);
  /* (nullable): a quicker one, for a sheet that will only be drawn bare. */
  gpointer (*lay_out_bare) (gconstpointer scene, double scale);
  GDestroyNotify free_sheet;
  /* Returns: a hash of all that `draw` would draw. */
  guint64 (*digest) (gconstpointer sheet, const WtViewport *viewport);
  void (*draw) (cairo_t *cr, gconstpointer sheet, const WtViewport *viewport, gboolean bare);
} WtTileSource;

/* A scene at one scale, laid out by whichever thread needs it first. */
typedef struct WtEasel WtEasel;

WtEasel *wt_easel_new (const WtTileSource *source, gconstpointer scene, double scale,
                       gboolean bare);
void wt_easel_unref (WtEasel *easel);
/* Returns: (transfer none): its sheet. Without @wait, NULL until a thread has made it. */
gconstpointer wt_easel_sheet (WtEasel *easel, gboolean wait);

typedef struct {
  int level;
  int column, row;
  gboolean bare; /* only the ground, to stand in for tiles of any level */
} WtTileKey;

typedef struct {
  WtTileKey key;
  guint generation; /* the caller's own, handed back */
  int device_scale;
  gboolean urgent;
  guint64 digest;      /* going in, that of the picture already held; coming out, the new one */
  GdkTexture *texture; /* coming out; NULL if the picture already held is right */
  WtEasel *easel;
} WtTileJob;

void wt_tile_job_free (WtTileJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtTileJob, wt_tile_job_free)

/* Takes @surface, an ARGB32 image. Returns: (transfer full) */
GdkTexture *wt_texture_from_surface (cairo_surface_t *surface);
/* Returns: (transfer none): a node that paints a job's @tile, at the origin. */
GskRenderNode *wt_tile_as_cairo_node (GdkTexture *tile);

typedef struct WtPainter WtPainter;

/* @widget is redrawn when urgent tiles are finished, and must outlive the painter. */
WtPainter *wt_painter_new (GtkWidget *widget);
void wt_painter_free (WtPainter *painter);

/* Jobs are begun in the order given. The painter holds @job's easel. */
void wt_painter_add (WtPainter *painter, const WtTileJob *job);
/* Each returns (transfer full) (nullable): a job that has not been begun, or one that is done. */
WtTileJob *wt_painter_withdraw (WtPainter *painter);
WtTileJob *wt_painter_collect (WtPainter *painter);
/* Lends a hand until the urgent jobs are done, or until the monotonic time @deadline. */
void wt_painter_hurry (WtPainter *painter, gint64 deadline);
