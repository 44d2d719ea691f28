/* A scene laid out at one scale: where each token, name, icon and line goes.
 *
 * The whole map is laid out at once, so any part of it can be drawn alone and will join the rest.
 * No two marks overlap. Places are in the sheet's pixels (see WtViewport). A sheet is immutable,
 * shared, and safe on any thread. */
#pragma once

#include "wt-icons.h"
#include "wt-lettering.h"
#include "wt-scene.h"

typedef enum {
  WT_MARK_TOKEN,
  WT_MARK_TEXT,
  WT_MARK_ICON,
  WT_MARK_ORDER,
  WT_MARK_CUT, /* where a supply line is broken */
} WtMarkKind;

typedef struct {
  WtMarkKind kind;
  WtColour colour;
  WtBox box;
  WtId province, force; /* (nullable): what a click on it picks */
  double size;
  union {
    struct {
      WtToken arms;
      int more; /* forces in its province that found no room */
    } token;
    struct {
      const char *text; /* interned */
      int split;        /* the byte of the space at which it breaks, or 0 */
      WtFace face;
      WtColour halo;
    } text;
    struct {
      WtIcon which;
      int count;
    } icon;
    struct {
      const WtGlyph *sign; /* (nullable) */
      int phase;
      gboolean doomed;
    } order;
  };
} WtMark;

/* In the order in which they are drawn. */
typedef enum {
  WT_STROKE_LINK,   /* a border between shapes that do not touch */
  WT_STROKE_TETHER, /* from a province to a token that it has no room for */
  WT_STROKE_SUPPLY,
  WT_STROKE_FAILING, /* a supply line that is cut, or whose force is hungry */
  WT_STROKE_ONWARD,  /* the part of a march that is beyond the force's Movement */
  WT_STROKE_SUPPORT,
  WT_STROKE_DEPLOY,
  WT_STROKE_RAID,
  WT_STROKE_ATTACK,
  WT_N_STROKES,
} WtStrokeKind;

typedef struct {
  WtStrokeKind kind;
  WtColour colour;
  gboolean forced, doomed;
  guint first, len; /* among the sheet's points */
  WtBox box;        /* with all of its ink */
} WtStroke;

typedef struct {
  WtScene *scene;
  double scale;
  double grain;       /* the width of a middling province, which sets the level of detail */
  double token_size;  /* a token's height */
  WtBox limits;       /* which no mark crosses */
  gboolean crowded;   /* on paper: some force found no room, and the rest is not laid out */
  GArray *marks;      /* WtMark */
  GArray *strokes;    /* WtStroke */
  GArray *points;     /* WtPoint */
  GHashTable *tokens; /* from a force to 1 + the index of its mark */
  GHashTable *ways;   /* (nullable): from a WtRegion to the WtPoint where supply lines pass */
} WtSheet;

/* Returns: (transfer full) */
WtSheet *wt_sheet_new (const WtScene *scene, double scale);
/* Lays out only what is in @limits, which are in the sheet's pixels. Returns: (transfer full) */
WtSheet *wt_sheet_new_within (const WtScene *scene, double scale, WtBox limits);
/* Has nothing on the ground. Returns: (transfer full) */
WtSheet *wt_sheet_new_bare (const WtScene *scene, double scale);
void wt_sheet_free (WtSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtSheet, wt_sheet_free)

/* Returns: (nullable): NULL if the force has no token at this scale. */
const WtMark *wt_sheet_token (const WtSheet *sheet, WtId force);
/* Returns: the middle of the shield and plate, which stand to the left of any badges. */
WtPoint wt_token_centre (const WtMark *token);
/* Returns: the roomiest point of the province at @index. */
WtPoint wt_sheet_heart (const WtSheet *sheet, int index);
/* Returns: where supply lines pass through the province at @index. */
WtPoint wt_sheet_supply_stop (const WtSheet *sheet, int index);

typedef struct {
  WtId force, province; /* both for a token; neither for nothing */
} WtPick;

WtPick wt_sheet_pick (const WtSheet *sheet, WtPoint point);

#define WT_LEAST_TOKEN_FOR_AGE 18
/* Status badges stand in columns beside a token. */
#define WT_BADGE_SHARE (1 / 3.0)
#define WT_BADGES_IN_COLUMN 3
/* Returns: the statuses that a token of this size has badges for. */
WtStatus wt_token_badges (const WtToken *token, double size);
