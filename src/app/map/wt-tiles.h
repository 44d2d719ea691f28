/* A cache of tiles, and how a frame is put together from it. */
#pragma once

#include "wt-camera.h"
#include "wt-painter.h"

typedef struct WtTiles WtTiles;

/* @widget must outlive the cache. */
WtTiles *wt_tiles_new (GtkWidget *widget, const WtTileSource *source);
void wt_tiles_free (WtTiles *tiles);

/* Holds @scene (nullable). Tiles whose picture it does not change are kept. */
void wt_tiles_set_scene (WtTiles *tiles, gconstpointer scene);
/* Returns: (transfer none): the scene's sheet at @level. Without @wait, NULL until it is ready. */
gconstpointer wt_tiles_sheet (WtTiles *tiles, int level, gboolean wait);

/* Orders the tiles that @camera will need, and appends the best that there are now. */
void wt_tiles_snapshot (WtTiles *tiles, GtkSnapshot *snapshot, const WtCamera *camera);
/* Whether the last frame had every tile that it wanted. */
gboolean wt_tiles_complete (const WtTiles *tiles);
