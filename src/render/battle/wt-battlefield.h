/* What the layers of a battle's picture share: where everything is at one moment. */
#pragma once

#include "wt-battle-picture.h"
#include "wt-heraldry.h"
#include "wt-lettering.h"
#include "wt-replay.h"

#define WT_BANNER_HEIGHT 92.0
#define WT_FIELD_MARGIN 8.0
#define WT_LEAST_LANE 24.0
#define WT_NATURAL_LANE 54.0
/* A file has two units, so this many to a lane leaves room for all to flee. */
#define WT_FLED_ABREAST 2
#define WT_COLOUR_RULED 0xf6c445

typedef struct {
  const WtFighter *fighter;
  char *name;
  WtLivery livery;
  WtArm arm;
  int refuge_lane, refuge_place; /* its spot in the fleeing row */
} WtPiece;

typedef struct {
  char *name, *standing;
  WtLivery livery;
  gboolean unknown; /* its faction, to this viewer */
} WtBanner;

struct WtBattlePicture {
  WtBattle *battle;
  GArray *beats;
  WtPiece *pieces; /* one for each fighter */
  guint n_pieces;
  GHashTable *by_id; /* to a WtPiece */
  WtBanner banners[2];
  WtTerrain terrain;
  int top_lane, n_lanes;
  int n_rows; /* 2 if anybody stands behind */
};

typedef struct {
  cairo_t *cr; /* (nullable) */
  const WtBattlePicture *picture;
  const WtBattleLook *look;
  WtPalette palette;
  double lane_height, lanes_top;
  double inner, card_width; /* from the middle to a front rank, and across one unit */
  guint step;               /* whose blows and rolls are shown */
  const WtBeat *volley;     /* (nullable): that step's beat */
  const WtBeat *before, *after;
  /* Each from 0 to 1: how far the blows have flown, their damage has told, the units have moved
   * from before to after, and the fates have been shown. */
  double flown, told, moved, ended;
} WtBattlefield;

WtBattlefield wt_battlefield_at (const WtBattlePicture *picture, const WtBattleLook *look);

/* Returns: the x that is @distance from the middle, on @side. */
double wt_battlefield_x (const WtBattlefield *field, WtSide side, double distance);
double wt_battlefield_y (const WtBattlefield *field, int lane);
/* Returns: the distance from the middle to the middle of a row; n_rows is the fleeing row. */
double wt_battlefield_row (const WtBattlefield *field, int row);
/* Returns: @piece's place before anybody moves. */
const WtPlace *wt_battlefield_place (const WtBattlefield *field, const WtPiece *piece);
WtBox wt_battlefield_piece (const WtBattlefield *field, const WtPiece *piece);
WtBox wt_battlefield_wall (const WtBattlefield *field, int lane);
/* Returns: the box of the number on @striker's blow. */
WtBox wt_battlefield_blow (const WtBattlefield *field, const WtPiece *striker);
WtBox wt_battlefield_banner (const WtBattlefield *field, WtSide side);
/* Returns: WT_BOX_EMPTY where @side has no roll. */
WtBox wt_battlefield_roll (const WtBattlefield *field, WtSide side);
gboolean wt_battlefield_shows (const WtBattlefield *field, WtBox box);
WtLivery wt_battlefield_livery (const WtBattlefield *field, WtLivery livery, WtSide side);

/* Each draws one line at @at, cut short or made smaller where it is wider than @room.
 * @align: 0 to begin there, 0.5 to be centred, 1 to end there. Returns: its width. */
double wt_battlefield_write (const WtBattlefield *field, WtText text, WtPoint at, double align,
                             double room, WtColour ink);
double wt_battlefield_number (const WtBattlefield *field, int number, double size, WtPoint at,
                              double align, double room, WtColour ink);
/* Fills and outlines a rounded box. */
void wt_battlefield_plate (const WtBattlefield *field, WtBox box, double radius, WtColour fill,
                           WtColour line);

void wt_draw_fighters (const WtBattlefield *field);
void wt_draw_walls (const WtBattlefield *field);
void wt_draw_blows (const WtBattlefield *field);
void wt_draw_banners (const WtBattlefield *field);
