/* What the kingdom rules add to a province. Its name, terrain, owner and six neighbours are the
 * province's own, and a hex with nothing more to it needs no record. */
#pragma once

#include "wt-list.h"

typedef enum {
  WT_TOWN_NONE,
  WT_TOWN_VILLAGE,
  WT_TOWN_TOWN,
  WT_TOWN_CITY,
  WT_TOWN_METROPOLIS,
  WT_N_TOWNS,
} WtTown;

typedef enum {
  WT_WORK_SITE_NONE,
  WT_WORK_SITE_LUMBER_CAMP,
  WT_WORK_SITE_MINE,
  WT_WORK_SITE_QUARRY,
  WT_N_WORK_SITES,
} WtWorkSite;

/* What may lie on the side between two hexes. Named by either, it holds for both. */
typedef enum {
  WT_WAY_ROAD,   /* crosses the side, from middle to middle */
  WT_WAY_RIVER,  /* runs along the side */
  WT_WAY_BRIDGE, /* over that river, or over a hex of water */
  WT_N_WAYS,
} WtWay;

extern const WtWords wt_town_words, wt_work_site_words;

typedef struct {
  WtRecord record;
  WtId id;                /* its province's */
  WtIds *ways[WT_N_WAYS]; /* the neighbours across those sides */
  WtTown settlement;      /* which goes by the province's name */
  WtWorkSite work_site;
  gboolean refuge;
  WtId fort;       /* (nullable): a WtFortType, such as "keep" (K101) */
  int fort_damage; /* the HP that it has lost */
} WtHex;
WT_DECLARE_RECORD (WtHex, wt_hex_type)

gboolean wt_hex_is_bare (const WtHex *hex);

/* In each, @hexes is the realms' list. */
/* Returns: (transfer none): never NULL, but a bare hex with no id where there is no record. */
const WtHex *wt_hexes_get (const WtList *hexes, WtId province);
/* Returns: (transfer none): the record, now unshared, and made if there was none. */
WtHex *wt_hexes_edit (WtList **hexes, WtId province);
/* Drops the record of @province if it says nothing. */
void wt_hexes_tidy (WtList **hexes, WtId province);
gboolean wt_hexes_joined (const WtList *hexes, WtWay way, WtId a, WtId b);
void wt_hexes_join (WtList **hexes, WtWay way, WtId a, WtId b, gboolean joined);
