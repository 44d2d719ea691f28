#pragma once

#include "wt-lettering.h"
#include "wt-war-picture.h"

#define WT_WAR_BANNER_HEIGHT 56.0
#define WT_WAR_RIBBON_HEIGHT 32.0
#define WT_WAR_FIELD_TOP (WT_WAR_BANNER_HEIGHT + WT_WAR_RIBBON_HEIGHT)
#define WT_WAR_HEADING_HEIGHT 26.0
#define WT_WAR_GAP 52.0 /* between the engaged lines */
#define WT_WAR_CARD_WIDTH 130.0
#define WT_WAR_CARD_HEIGHT 50.0
#define WT_WAR_GOLD 0xe3a21a

typedef struct {
  const WtWarToken *token;
  WtLivery livery;
  WtWarZone zone;
  int row;
  int fresh_damage;
} WtWarPiece;

struct WtWarPicture {
  WtCampaign *campaign;
  WtEncounter *encounter;
  GArray *tokens;
  int n_pieces;
  WtWarPiece pieces[WT_WAR_MAX_ARMIES];
  int n_rows[WT_N_WAR_CAMPS];
  const WtFortType *fort; /* (nullable): it has the first row of its holder */
  int n_inside;           /* in the rows after that */
};

/* One drawing of a picture. */
typedef struct {
  const WtWarPicture *picture;
  const WtWarLook *look;
  cairo_t *cr;
  const WtPalette *palette;
} WtWarCanvas;

WtBox wt_war_zone_box (const WtWarLook *look, WtWarCamp camp, WtWarZone zone);
/* Where a card rests. */
WtPoint wt_war_seat (const WtWarPicture *picture, const WtWarLook *look, WtWarCamp camp,
                     WtWarZone zone, int row);
/* Where it is drawn just now. */
WtPoint wt_war_piece_at (const WtWarPicture *picture, const WtWarLook *look,
                         const WtWarPiece *piece);

static inline WtBox
wt_war_card_box (WtPoint centre)
{
  return wt_box_around (centre, WT_WAR_CARD_WIDTH, WT_WAR_CARD_HEIGHT);
}

void wt_war_fill_plate (cairo_t *cr, WtBox box, double radius, WtColour colour, double alpha);
void wt_war_draw_ground (const WtWarCanvas *canvas);
void wt_war_draw_banner (const WtWarCanvas *canvas);
void wt_war_draw_pieces (const WtWarCanvas *canvas);
