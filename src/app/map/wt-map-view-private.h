#pragma once

#include "wt-map-editing.h"
#include "wt-map-view.h"
#include "wt-tiles.h"

/* What a press has become. */
typedef enum {
  WT_DRAG_NONE,
  WT_DRAG_PANNING,
  WT_DRAG_CARRYING, /* and it stays so once the aim is given up, so that it does not pan */
} WtDrag;

struct _WtMapView {
  GtkWidget parent_instance;

  WtList *plan;
  WtScene *scene; /* (nullable) */
  WtTiles *tiles;
  WtCamera camera;
  guint gliding; /* a tick callback */
  gint64 last_tick;
  guint n_decoding;       /* threads at work on a picture */
  WtMapSketcher sketcher; /* (nullable) */
  gpointer sketcher_data;

  WtPick selected, hovered;
  WtMapOverlay overlay; /* owns its parts */
  GArray *handles;      /* (nullable) (element-type WtMapHandle) */
  GArray *pins;         /* (nullable) (element-type WtMapPin) */

  gboolean aiming;
  WtMapAim aim;
  WtPoint aimed_at;
  WtPick selected_before; /* the keys that step the selection step the aim instead */
  guint edge_scrolling;   /* a tick callback */
  gint64 last_edge_tick;

  WtPoint pointer;
  WtPoint dragged; /* how far the drag had gone when it last panned */
  WtDrag drag;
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
void wt_map_view_show_again (WtMapView *self);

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

/* wt-map-aiming.c */
void wt_map_aiming_init (WtMapView *self);
/* Each is for a view that is aiming. */
void wt_map_aiming_follow (WtMapView *self, WtPoint pointer, GdkModifierType modifiers);
void wt_map_aiming_step (WtMapView *self, WtMapSignal signal, WtPick pick);
void wt_map_aiming_end (WtMapView *self, gboolean taken);

/* wt-map-editing.c */
/* Points the camera at the scene's map. */
void wt_map_view_survey (WtMapView *self);
/* Leaves the picture out of a scene that nobody else holds yet, until a thread has decoded it. */
void wt_map_view_await_picture (WtMapView *self);
void wt_map_sketch_snapshot (WtMapView *self, GtkSnapshot *snapshot);

/* wt-map-overlay.c, wt-map-handles.c and wt-map-captions.c */
void wt_map_overlay_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_handles_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_captions_snapshot (WtMapView *self, GtkSnapshot *snapshot);
