#pragma once

#include "wt-map-view.h"
#include "wt-tiles.h"

struct _WtMapView {
  GtkWidget parent_instance;

  WtList *plan;
  WtScene *scene; /* (nullable) */
  WtTiles *tiles;
  WtCamera camera;
  guint gliding; /* a tick callback */
  gint64 last_tick;

  WtPick selected, hovered;
  WtMapOverlay overlay; /* owns its parts */

  WtPoint pointer;
  WtPoint dragged;  /* how far the drag had gone when it last panned */
  gboolean panning; /* the press has become a drag */
  double zoom_owed; /* in levels: what small scrolls have not yet added up to */
  int pinched_from; /* a level */
};

typedef enum {
  WT_MAP_PICKED,
  WT_MAP_ACTIVATED,
  WT_MAP_CONTEXT_MENU,
  WT_MAP_N_SIGNALS,
} WtMapSignal;

/* Selects @pick, and says so. @at, in the widget, is for a context menu. */
void wt_map_view_emit (WtMapView *self, WtMapSignal signal, WtPick pick, WtPoint at);
/* Follows the camera's goal: by gliding, or at once. */
void wt_map_view_move (WtMapView *self, gboolean glide);

static inline WtViewport
wt_map_view_viewport (WtMapView *self)
{
  return wt_camera_viewport (&self->camera, self->camera.now);
}

/* wt-map-panning.c, wt-map-picking.c and wt-map-stepping.c */
void wt_map_panning_init (WtMapView *self);
void wt_map_picking_init (WtMapView *self);
void wt_map_stepping_init (WtMapView *self);
/* Returns: one step the way that an arrow key points; no step for any other key. */
WtPoint wt_map_key_direction (guint key);
/* Returns: (transfer full) (nullable): a few lines of plain text about @pick. */
char *wt_map_describe (const WtScene *scene, WtPick pick);

/* wt-map-overlay.c */
void wt_map_overlay_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_overlay_clear (WtMapOverlay *overlay);
