/* The base of the map and the field: a picture in cached tiles, which pointer, touch and keys pan
 * and zoom. A subclass gives the tiles their scene and the camera its bounds. */
#pragma once

#include "wt-tiles.h"

/* What a press has become. */
typedef enum {
  WT_DRAG_NONE,
  WT_DRAG_PANNING,
  WT_DRAG_CARRYING, /* until the button is let go, even if the subclass has given up */
} WtDrag;

typedef struct {
  GtkWidget parent_instance;

  WtTiles *tiles;
  WtCamera camera;
  guint gliding, edge_scrolling; /* tick callbacks */
  gint64 last_tick, last_edge_tick;
  const char *cursor; /* (nullable): the name of the one to show between drags */

  WtPoint pointer; /* the subclass keeps it while no button is down */
  WtPoint dragged; /* how far the drag had gone when it last panned */
  GdkModifierType modifiers;
  WtDrag drag;
  double zoom_owed; /* in levels: what small scrolls have not yet added up to */
  int pinched_from; /* a level */
} WtTiledView;

typedef struct {
  GtkWidgetClass parent_class;
  const WtTileSource *source;
  /* The first button has begun a drag at @start. Returns: whether it carries something, and so
   * does not pan. */
  gboolean (*grab) (WtTiledView *self, WtPoint start);
  /* Returns: whether something is still being carried. */
  gboolean (*carry) (WtTiledView *self, WtPoint pointer, GdkModifierType modifiers);
  void (*drop) (WtTiledView *self, gboolean taken);
  void (*moved) (WtTiledView *self); /* (nullable) */
} WtTiledViewClass;

GType wt_tiled_view_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtTiledView, g_object_unref)
#define WT_TYPE_TILED_VIEW (wt_tiled_view_get_type ())
#define WT_TILED_VIEW(object) G_TYPE_CHECK_INSTANCE_CAST (object, WT_TYPE_TILED_VIEW, WtTiledView)
#define WT_TILED_VIEW_GET_CLASS(object)                                                            \
  G_TYPE_INSTANCE_GET_CLASS (object, WT_TYPE_TILED_VIEW, WtTiledViewClass)

/* Follows the camera's goal: by gliding, or at once. */
void wt_tiled_view_move (WtTiledView *self, gboolean glide);
/* Glides to @point, in the picture's coordinates, unless it is well within sight. */
void wt_tiled_view_reveal (WtTiledView *self, WtPoint point);
void wt_tiled_view_zoom_by (WtTiledView *self, double factor);
void wt_tiled_view_zoom_to_fit (WtTiledView *self);
/* Whether it is at rest, with every tile drawn. */
gboolean wt_tiled_view_is_settled (WtTiledView *self);
/* @name: (nullable): static. */
void wt_tiled_view_set_cursor (WtTiledView *self, const char *name);

static inline WtViewport
wt_tiled_view_viewport (const WtTiledView *self)
{
  return wt_camera_viewport (&self->camera, self->camera.now);
}

/* Returns: one step the way that an arrow key points; no step for any other key. */
WtPoint wt_key_direction (guint key);

/* wt-panning.c */
void wt_panning_init (WtTiledView *self);
