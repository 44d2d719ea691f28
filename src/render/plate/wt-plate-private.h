/* The parts of a plate. Lengths are in pixels, as on a screen. */
#pragma once

#include "wt-map.h"
#include "wt-plate.h"
#include "wt-ways.h"

#define WT_HEADING_HEIGHT 74
#define WT_FRAME_WIDTH 7
#define WT_COMPASS_SIZE 74

/* Returns: a viewport of at most @width by @height on what the viewer knows. It is smaller where
 * the map's own frame is of another shape. */
WtViewport wt_frame_knowledge (const WtScene *scene, double width, double height);
/* Returns: a box of the sheet for the compass that covers no mark, or else an empty one. */
WtBox wt_frame_find_corner (const WtSheet *sheet);

typedef enum {
  WT_KEY_FACTION,
  WT_KEY_MARK,
  WT_KEY_ARM,
  WT_KEY_STATUS,
  WT_KEY_STROKE,
  WT_KEY_WAY,
  WT_KEY_TERRAIN,
  WT_KEY_VEIL,
} WtKeyKind;

/* A line of the legend. */
typedef struct {
  WtKeyKind kind;
  const char *label; /* lasts as long as the view */
  union {
    struct {
      WtLivery livery;
      gboolean holds_land;
    } faction;
    WtMark mark;
    WtArm arm;
    WtStatus status;
    WtStroke stroke;
    WtWay way;
    WtTerrain terrain;
  };
} WtKey;

/* Returns: (transfer full): a WtKey for each kind of thing that is within the sheet's limits. */
GArray *wt_legend_keys (const WtSheet *sheet);
/* Returns: the height that @n_keys take at full size in a box of this @width. */
double wt_legend_height (guint n_keys, double width);
#define WT_LEGEND_COLUMN 200
/* Shrinks it if it would not fit. */
void wt_legend_draw (cairo_t *cr, const WtSheet *sheet, const GArray *keys, WtBox box);

void wt_draw_warning (cairo_t *cr, const WtPalette *palette, const char *warning, WtBox box);
void wt_draw_heading (cairo_t *cr, const WtScene *scene, gboolean draft, WtBox box);
/* Draws round the outside of @map. */
void wt_draw_frame (cairo_t *cr, const WtScene *scene, WtBox map);
void wt_draw_compass (cairo_t *cr, const WtPalette *palette, WtBox box);
/* Says in a margin whose sheet it is. In points. */
void wt_draw_running_head (cairo_t *cr, const WtView *view, gboolean draft, WtBox box);

typedef enum {
  WT_FLUSH_LEFT,
  WT_CENTRED,
  WT_FLUSH_RIGHT,
} WtFlush;

/* Draws a line within @box, smaller or else cut short if it has to be. */
void wt_draw_line_in (cairo_t *cr, WtText text, WtBox box, WtFlush flush, WtColour ink);

struct WtPlate {
  WtSheet *sheet;
  WtViewport viewport;
  GArray *keys;
  gboolean draft;
  double unit; /* points to a pixel of the heading and legend */
  double zoom; /* such pixels to one of the map, which is finer where forces crowd it */
  WtBox heading, map, legend;
  WtBox compass; /* in the sheet's pixels */
};
