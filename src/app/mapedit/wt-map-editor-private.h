/* What the files of WtMapEditor share. */
#pragma once

#include "wt-map-editing.h"
#include "wt-map-editor.h"
#include "wt-watershed.h"
#include "wt-widgets.h"

typedef enum {
  WT_TOOL_SELECT,
  WT_TOOL_DRAW,
  WT_TOOL_EXTEND,
  WT_TOOL_RESHAPE,
  WT_TOOL_SPLIT,
  WT_TOOL_MERGE,
  WT_TOOL_CONNECT,
  WT_TOOL_ERASE,
  WT_TOOL_TERRAIN,
  WT_TOOL_OWNER,
  WT_TOOL_BUILD,
  WT_TOOL_ROAD, /* this and the next two are in the order of WtWay */
  WT_TOOL_RIVER,
  WT_TOOL_BRIDGE,
  WT_TOOL_SETTLE,
  WT_TOOL_FORTIFY,
  WT_TOOL_NAME,
  WT_TOOL_MARK, /* this and the next need a picture */
  WT_TOOL_ALIGN,
  WT_N_TOOLS,
} WtToolKind;

typedef enum {
  WT_GESTURE_NONE,  /* the map's own */
  WT_GESTURE_LOOP,  /* a drag, or a click at each corner */
  WT_GESTURE_LINE,  /* likewise, left open */
  WT_GESTURE_TRAIL, /* a drag across or along the sides of hexes, or a click by one */
  WT_GESTURE_PAIR,  /* from one province to another, by a drag or two clicks */
  WT_GESTURE_BRUSH, /* over provinces */
  WT_GESTURE_PRESS, /* a click or a drag */
} WtGestureKind;

/* The controls that a tool shows. */
typedef enum {
  WT_OPTION_TERRAIN,
  WT_OPTION_OWNER,
  WT_OPTION_SIZE,
  WT_OPTION_BUILDING,
  WT_OPTION_SITE,
  WT_OPTION_FORT,
  WT_OPTION_NAME,
  WT_OPTION_GROW,
  WT_N_OPTIONS,
} WtOption;

/* What the Build tool places: a WtSettlementKind, or this. */
#define WT_BUILD_WALL (WT_SETTLEMENT_RESOURCE + 1)
/* What a kingdom's Build tool places: each WtTown, then each WtWorkSite, and then a Refuge. */
#define WT_SITE_FIRST_WORK 4
#define WT_SITE_REFUGE 7

typedef struct {
  const char *name, *label, *hint; /* the last two are yet to be translated */
  guint key;
  const char *icon; /* a path, as in wt-glyph.h */
  WtGestureKind gesture;
  guint options; /* a bit for each WtOption */
  void (*finish) (WtMapEditor *self);
} WtTool;

extern const WtTool wt_tools[WT_N_TOOLS];

/* The gesture in progress. Points are in the map's coordinates. */
typedef struct {
  gboolean pressed, dragged, shifted;
  WtPoint from, to;    /* where the last press was, and where the pointer is */
  GArray *points;      /* WtPoint: a line so far */
  WtId first;          /* (nullable): the province in which it began */
  GHashTable *brushed; /* a set of provinces */
} WtGesture;

struct _WtMapEditor {
  WtPanel parent;
  WtMapView *map;       /* (weak) */
  GCancellable *closed; /* with its window */
  WtList *provinces;    /* those that the gesture began on */
  guint n_opened;       /* campaigns, so that what a thread does for one never lands in the next */

  WtSystem system;
  WtToolKind tool;
  int terrain, building, site;
  WtGesture gesture;
  gboolean hovering;

  GArray *seeds;            /* WtSeed: the marks on the picture */
  cairo_surface_t *preview; /* (nullable): the provinces that they would give */
  gboolean flooding, preview_stale, growing;

  GArray *stranded; /* WtStranded */
  guint next_stranded;
  WtId naming; /* (nullable) */

  GtkWidget *buttons[WT_N_TOOLS], *options[WT_N_OPTIONS];
  GtkWidget *hint, *owner, *size, *warning, *warning_text, *warning_button;
  GtkWidget *add_picture, *picture_box, *picture_error, *show_names, *show_terrain;
};

static inline const WtCampaign *
wt_map_editor_campaign (WtMapEditor *self)
{
  return wt_document_get_campaign (wt_panel_get_document (self));
}

void wt_map_editor_choose (WtMapEditor *self, WtToolKind tool);
gboolean wt_map_editor_offers (WtMapEditor *self, WtToolKind tool);
void wt_map_editor_say (WtMapEditor *self, const char *text, gboolean undo);

/* wt-editor-tools.c */
/* Carries out @edit (transfer full) as one step of undo, or where it is NULL, shows *@error. */
gboolean wt_map_editor_apply (WtMapEditor *self, WtMapEdit *edit, GError **error);
/* Returns: (nullable) */
const WtProvince *wt_map_editor_province_at (WtMapEditor *self, WtPoint point);
/* What the gesture would do if it ended now. */
WtPull wt_map_editor_pull (WtMapEditor *self);
WtBox wt_map_editor_aligned (WtMapEditor *self);

/* wt-editor-hexes.c */
typedef struct {
  int a, b; /* places in the atlas */
  WtPoint ends[2];
} WtHexSide;

/* Returns: (transfer full) (element-type WtHexSide): those that the gesture has taken so far. */
GArray *wt_map_editor_trail (WtMapEditor *self);
void wt_map_editor_lay_way (WtMapEditor *self);
void wt_map_editor_build_in_hex (WtMapEditor *self);

/* wt-editor-input.c */
void wt_map_editor_listen (WtMapEditor *self);
/* Returns: whether there was a gesture to cancel. */
gboolean wt_map_editor_cancel (WtMapEditor *self);
/* Returns: the brush's radius, or @pixels, in the map's coordinates. */
double wt_map_editor_radius (WtMapEditor *self);
double wt_map_editor_span (WtMapEditor *self, double pixels);

/* wt-editor-options.c */
void wt_map_editor_add_options (WtMapEditor *self, GtkBox *box);
void wt_map_editor_begin_naming (WtMapEditor *self, const WtProvince *province);

/* wt-editor-picture.c */
GtkWidget *wt_map_editor_picture_controls (WtMapEditor *self);
void wt_map_editor_show_picture (WtMapEditor *self);
void wt_map_editor_mark (WtMapEditor *self);
/* Keeps the first @len marks. */
void wt_map_editor_keep_marks (WtMapEditor *self, guint len);
void wt_map_editor_grow (WtMapEditor *self);

/* wt-editor-sketch.c: a WtMapSketcher */
void wt_map_editor_sketch (cairo_t *cr, gpointer editor);
