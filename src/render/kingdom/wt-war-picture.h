/* A war encounter's board. Each army has a row of its own, along which it slides between distant,
 * near and engaged. It is drawn from the records alone, so it can show a player's view. */
#pragma once

#include "wt-heraldry.h"
#include "wt-viewport.h"
#include "wt-war-tokens.h"

/* In the picture's own units, which a widget scales to its width. */
#define WT_WAR_PICTURE_WIDTH 900

typedef struct WtWarPicture WtWarPicture;

/* Holds both. @news: the place in the log from which damage is marked as fresh.
 * Returns: (transfer full) */
WtWarPicture *wt_war_picture_new (const WtCampaign *campaign, const WtEncounter *encounter,
                                  guint news);
void wt_war_picture_free (WtWarPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtWarPicture, wt_war_picture_free)

/* Whether any token lies elsewhere in @other. */
gboolean wt_war_picture_differs (const WtWarPicture *picture, const WtWarPicture *other);
/* Below this its rows would overlap. */
double wt_war_picture_least_height (const WtWarPicture *picture);

typedef enum {
  WT_WAR_ZONE_DISTANT,
  WT_WAR_ZONE_NEAR,
  WT_WAR_ZONE_ENGAGED,
} WtWarZone;

/* What lies at a point. */
typedef struct {
  WtId army; /* (nullable) */
  gboolean fort;
  WtWarCamp camp;
  WtWarZone zone;
} WtWarSpot;

typedef struct {
  double width, height;
  gboolean night;
  WtId selected; /* (nullable) */
  gboolean fort_selected;
  /* (nullable): tokens are drawn `moved` of the way from where this had them. */
  const WtWarPicture *earlier;
  double moved;
  WtId carried; /* (nullable): the army that is being dragged, at `hand` */
  WtPoint hand;
  const char *hint; /* (nullable): what dropping it there would do; plain text */
} WtWarLook;

void wt_war_picture_draw (const WtWarPicture *picture, cairo_t *cr, const WtWarLook *look);
WtWarSpot wt_war_picture_hit (const WtWarPicture *picture, const WtWarLook *look, WtPoint point);
/* Returns: the token of @spot's army or fortification, or else its zone. */
WtBox wt_war_picture_locate (const WtWarPicture *picture, const WtWarLook *look, WtWarSpot spot);
