/* Paints tiles of the map on other threads. Call it from the main thread only. */
#pragma once

#include <gtk/gtk.h>

#include "wt-map.h"

#define WT_TILE_SIZE 256

/* A scene at one scale, laid out by whichever thread needs it first. */
typedef struct WtEasel WtEasel;

WtEasel *wt_easel_new (const WtScene *scene, double scale);
void wt_easel_unref (WtEasel *easel);
/* Returns: (transfer none): its sheet. Without @wait, NULL until a thread has made it. */
const WtSheet *wt_easel_sheet (WtEasel *easel, gboolean wait);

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

/* Begins, on another thread, what the first tiles of a new map will need. @atlas: (nullable) */
void wt_painter_prepare (const WtAtlas *atlas);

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
