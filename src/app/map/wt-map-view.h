/* The map as a widget: pans, zooms and selects.
 *
 * Signals:
 *   "picked" (const char *force, const char *province): a click or a key chose a token (both are
 *     set), a province (force is NULL) or nothing (both are NULL). The ids are WtIds.
 *   "activated" (const char *force, const char *province): likewise, by double click or Enter.
 *   "context-menu" (const char *force, const char *province, double x, double y)
 *   "grab" (double x, double y): a drag has begun there. It pans, unless a handler begins to aim.
 *   "aimed" (): wt_map_view_get_aim() has changed.
 *   "aim-ended" (gboolean taken): by a drop, a click or Enter; or else it was given up. */
#pragma once

#include <gtk/gtk.h>

#include "wt-sheet.h"
#include "wt-tiled-view.h"

#define WT_TYPE_MAP_VIEW (wt_map_view_get_type ())
G_DECLARE_FINAL_TYPE (WtMapView, wt_map_view, WT, MAP_VIEW, WtTiledView)

/* Holds @view (nullable). Redraws only what differs from the last one, and keeps the pan and zoom
 * unless it is another map. */
void wt_map_view_set_view (WtMapView *self, const WtView *view);
/* Holds @plan (nullable): the WtPlanned orders to draw as arrows. */
void wt_map_view_set_plan (WtMapView *self, const WtList *plan);
/* Highlights a force, else a province, else nothing. Emits no signal. */
void wt_map_view_select (WtMapView *self, WtId force, WtId province);
/* Glides until @province is in sight. */
void wt_map_view_reveal (WtMapView *self, WtId province);
void wt_map_view_zoom_by (WtMapView *self, double factor);
void wt_map_view_zoom_to_fit (WtMapView *self);
/* Gives where a force's token, or else a province's middle, is in the widget.
 * Returns: FALSE if it is not on the map. */
gboolean wt_map_view_locate (WtMapView *self, WtId force, WtId province, double *x, double *y);
/* Whether a force has a token of its own at this zoom. */
gboolean wt_map_view_has_token (WtMapView *self, WtId force);
/* Returns: what is at a point of the widget. */
WtPick wt_map_view_pick (WtMapView *self, double x, double y);
/* Whether the map is at rest, and the last frame showed all of it at full detail. */
gboolean wt_map_view_is_settled (WtMapView *self);

/* Aiming is choosing something on the map without selecting it. It lasts until the drag that began
 * it is dropped, or else until a click or Enter. Escape and the second button give it up. */
typedef struct {
  WtPick pick;
  GdkModifierType modifiers; /* Shift and Control */
} WtMapAim;

void wt_map_view_begin_aim (WtMapView *self);
/* Does nothing unless it is aiming. */
void wt_map_view_cancel_aim (WtMapView *self);
WtMapAim wt_map_view_get_aim (WtMapView *self);

/* A place on a supply line by which it can be dragged. */
typedef struct {
  WtId province;
  guint waypoint;  /* its place among the line's waypoints, or the place that it would take */
  gboolean pinned; /* it is one already */
} WtMapHandle;

/* Holds @handles (nullable) (element-type WtMapHandle). A click on one keeps the selection. */
void wt_map_view_set_handles (WtMapView *self, GArray *handles);
/* Returns: (transfer none) (nullable) */
const WtMapHandle *wt_map_view_handle_at (WtMapView *self, double x, double y);
/* Returns: where in the widget a handle in @province stands. It must be on the map. */
WtPoint wt_map_view_locate_handle (WtMapView *self, WtId province);

/* A few words on a plate in a province, which may also be washed with a colour. */
typedef struct {
  WtId province;
  char *text; /* plain */
  WtColour plate, wash;
  double depth; /* of the wash, from 0 to 1 */
} WtMapPin;

/* Holds @pins (nullable) (element-type WtMapPin). Where plates are crowded, the first are shown. */
void wt_map_view_set_pins (WtMapView *self, GArray *pins);
/* Returns: (transfer none) (nullable) */
const GArray *wt_map_view_get_pins (WtMapView *self);

/* Something drawn over the map for a while, such as an order that is being given. Every part is
 * (nullable), and every text is plain. */
typedef struct {
  WtIds *tinted, *further; /* provinces, in a first and a second tint */
  WtIds *route;            /* the provinces that an arrow goes through */
  WtStrokeKind arrow;      /* WT_STROKE_ATTACK, _DEPLOY, _RAID or _SUPPORT */
  WtColour colour;
  gboolean forced, doomed;
  WtId carried;        /* a force whose token follows the pointer */
  const char *caption; /* the heading of a card beside what is aimed at, or else at the top */
  const char *notes;   /* any number of lines under it */
  const char *warning; /* the card's last line */
  gboolean outright;   /* the card is of the GM's own hand, and not of an order */
  const char *hint;    /* along the map's top edge */
} WtMapOverlay;

/* Copies @overlay (nullable). */
void wt_map_view_set_overlay (WtMapView *self, const WtMapOverlay *overlay);
/* Returns: (transfer none) */
const WtMapOverlay *wt_map_view_get_overlay (WtMapView *self);
/* For an overlay that owns its parts. */
void wt_map_overlay_clear (WtMapOverlay *overlay);
