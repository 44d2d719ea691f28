/* Laying out a sheet. Marks are placed in order of importance, each where there is still room. */
#pragma once

#include "wt-sheet.h"

/* On a map of more than this, detail thins out sooner. */
#define WT_MANY_PROVINCES 600

typedef struct {
  WtSheet *sheet;
  const WtScene *scene;
  const WtCampaign *campaign;
  WtBox limits; /* which the marks now being placed keep within */

  /*< private >*/
  guint *buckets; /* of squares of the sheet: 1 + the index of the first entry */
  guint n_buckets;
  GArray *entries;
} WtPlacer;

gboolean wt_placer_is_free (const WtPlacer *placer, WtBox box);
/* Keeps later marks off @box. */
void wt_placer_reserve (WtPlacer *placer, WtBox box);
/* Adds @mark if its box is free. */
gboolean wt_placer_put (WtPlacer *placer, const WtMark *mark);
/* Adds @mark, moved by the least that frees its box, but no further than @reach. */
gboolean wt_placer_put_near (WtPlacer *placer, WtMark *mark, double reach);
/* Likewise, but slower, and missing no gap however far it has to look. */
gboolean wt_placer_put_far (WtPlacer *placer, WtMark *mark, double reach);
/* Ties @mark, whose middle is @from, to the province at @index if it has strayed out of it. */
void wt_placer_tether (WtPlacer *placer, const WtMark *mark, WtPoint from, int index);
/* Returns: how many of the points of a line @width wide lie on names, up to @most. */
guint wt_placer_count_crossings (const WtPlacer *placer, const WtPoint *points, guint len,
                                 double width, guint most);
/* Fills in the rest of @stroke from the points. */
void wt_placer_add_stroke (WtPlacer *placer, WtStroke stroke, const WtPoint *points, guint len);

/* Returns: where a lone token stands in the province at @index. */
WtPoint wt_sheet_stand (const WtSheet *sheet, int index);

/* Keeps ships to the water and armies to the land: where the straight way from the last of @stops
 * (WtPoint) to @end would not, adds a stop that leads through the two provinces' border. */
void wt_sheet_add_detour (const WtSheet *sheet, GArray *stops, WtId from_id, WtId to_id,
                          WtPoint end);

/* Returns: a token's mark, with its corner at the origin. */
WtMark wt_token_mark (const WtSheet *sheet, WtToken arms, WtId piece, WtId province);

/* All that a kingdom's map has, in place of the rest. */
void wt_place_hexes (WtPlacer *placer);
void wt_place_tokens (WtPlacer *placer);
void wt_place_force_names (WtPlacer *placer);
void wt_place_provinces (WtPlacer *placer);
void wt_place_battles (WtPlacer *placer);
void wt_place_links (WtPlacer *placer);
void wt_place_supply (WtPlacer *placer);
void wt_place_orders (WtPlacer *placer);
