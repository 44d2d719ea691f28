#pragma once

#include "wt-map-editing.h"
#include "wt-map-view.h"
#include "wt-map.h"

struct _WtMapView {
  WtTiledView base;

  WtList *plan;
  WtScene *scene;         /* (nullable) */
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
};

typedef enum {
  WT_MAP_PICKED,
  WT_MAP_ACTIVATED,
  WT_MAP_CONTEXT_MENU,
  WT_MAP_N_SIGNALS,
} WtMapSignal;

/* Selects @pick, and says so. @at, in the widget, is for a context menu. */
void wt_map_view_emit (WtMapView *self, WtMapSignal signal, WtPick pick, WtPoint at);
void wt_map_view_show_again (WtMapView *self);

static inline WtViewport
wt_map_view_viewport (WtMapView *self)
{
  return wt_tiled_view_viewport (&self->base);
}

/* wt-map-tiles.c */
extern const WtTileSource wt_map_tile_source;
/* Begins, on another thread, what the first tiles of a new map will need. @atlas: (nullable) */
void wt_map_prepare (const WtAtlas *atlas);

/* wt-map-picking.c and wt-map-stepping.c */
void wt_map_picking_init (WtMapView *self);
void wt_map_stepping_init (WtMapView *self);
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

/* wt-map-overlay.c, wt-map-handles.c, wt-map-pins.c and wt-map-captions.c */
void wt_map_overlay_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_handles_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_pins_snapshot (WtMapView *self, GtkSnapshot *snapshot);
void wt_map_captions_snapshot (WtMapView *self, GtkSnapshot *snapshot);
