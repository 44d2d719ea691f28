/* A campaign in the making, and the steps that make it.
 *
 * So that every machine makes the same one, the steps use no function of the maths library but
 * sqrt() and floor(), and never draw two lots in one expression, where C leaves the order open. */
#pragma once

#include "wt-generate.h"
#include "wt-hex-grid.h"
#include "wt-honeycomb.h"
#include "wt-namer.h"
#include "wt-realms.h"

/* A cell of the honeycomb. */
typedef struct {
  float height; /* above the sea's level; negative under water */
  guint8 toil;  /* how hard it is for a province to spread across it */
  guint8 crowd; /* how thickly provinces lie here */
} WtPatch;

/* A landmass, sea or lake: a run of the world's cells. */
typedef struct {
  guint first, len;
} WtMass;

typedef struct WtSite WtSite;

typedef struct {
  WtFaction *faction;
  WtCulture culture;
  WtSite *capital;
  GPtrArray *fronts; /* WtSite: its provinces that face an enemy's */
  guint n_commanders;
  GPtrArray *holdings; /* WtSite: the hexes that it has claimed, the capital first */
} WtRealm;

/* A province, and what the steps know of it. */
struct WtSite {
  WtProvince *province;
  GPtrArray *neighbours; /* WtSite */
  WtPoint centre;        /* in provinces' widths */
  double height;
  gboolean lake;    /* of water: small, and with land all round */
  WtRealm *realm;   /* at sea too, where it has a say in names but owns nothing */
  const char *root; /* the word that its name is made from */
  guint n_forces;
  WtHex *hex; /* in a kingdom campaign */
};

#define WT_FORCES_IN_CAMP 3

/* A commander's forces: the main one, a wing beside it, and a reserve or a fleet. */
typedef struct WtCamp WtCamp;
struct WtCamp {
  const WtCommander *commander;
  guint len;
  const WtForce *forces[WT_FORCES_IN_CAMP];
  WtSite *sites[WT_FORCES_IN_CAMP];
  const WtCamp *quarry; /* (nullable): the camp next door that it is to attack */
};

typedef struct {
  const int *dials;
  WtNamer namer; /* it draws every lot, and holds every id and word that has been given out */
  WtCampaign *campaign;

  WtHoneycomb *comb;
  double grain;     /* a land province's width, in cells */
  WtPatch *patches; /* by cell */
  GArray *cells;    /* guint: those inside the rim, mass by mass */
  GArray *masses;   /* WtMass */

  guint n_sites, n_realms, n_camps, n_units;
  WtSite *sites;
  GPtrArray *land; /* WtSite */
  WtRealm *realms;
  WtCamp *camps;
  GArray *hexes; /* (nullable): a WtLaidHex for each site, in a kingdom campaign */
} WtWorld;

/* Holds on to both arguments. */
WtWorld wt_world_begin (const WtRecipe *recipe, WtCampaign *campaign);
void wt_world_clear (WtWorld *world);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtWorld, wt_world_clear)

/* The steps, in order. */
void wt_world_raise_land (WtWorld *world);
void wt_world_divide (WtWorld *world);
void wt_world_cover (WtWorld *world);
void wt_world_found_realms (WtWorld *world);
void wt_world_name_places (WtWorld *world);
void wt_world_settle (WtWorld *world);
void wt_world_muster (WtWorld *world);
void wt_world_give_orders (WtWorld *world);

/* Parts of those. The first gives every site the realm of the nearest capital; the second names
 * the factions, and gives them their depots and land. */
void wt_world_spread_realms (WtWorld *world);
void wt_world_crown_realms (WtWorld *world);

/* A kingdom campaign's own steps. */
void wt_world_divide_into_hexes (WtWorld *world, int count);
void wt_world_claim_hexes (WtWorld *world);
void wt_world_run_rivers (WtWorld *world);
void wt_world_build_towns (WtWorld *world);
/* Leaves names only to settlements and a few landmarks. */
void wt_world_thin_names (WtWorld *world);
void wt_world_found_kingdoms (WtWorld *world, int level);

typedef gboolean (*WtSiteTest) (const WtSite *site, const WtSite *start);
/* Lays a road to the nearest site that @is_end, unless that is across water or very far. */
void wt_world_build_road (WtWorld *world, WtSite *start, WtSiteTest is_end);
gboolean wt_sites_joined (WtWay way, const WtSite *a, const WtSite *b);

/* Returns: a lot from 0 to @count - 1. */
guint wt_world_pick (WtWorld *world, guint count);
#define WT_WORLD_PICK_FROM(world, array) ((array)[wt_world_pick (world, G_N_ELEMENTS (array))])
/* Returns: (transfer none): an item of @items, which is not empty. */
gpointer wt_world_pick_item (WtWorld *world, const GPtrArray *items);
/* Returns: from -1 to 1. */
double wt_world_wobble (WtWorld *world);
/* Noise of @octaves, from about -1 to 1. Each @purpose has its own. */
double wt_world_noise (const WtWorld *world, char purpose, WtPoint at, double length, int octaves);

WtId wt_world_new_id (WtWorld *world, const char *name);

static inline gboolean
wt_site_is (const WtSite *site, WtTerrain terrain)
{
  return site->province->terrain == terrain;
}

/* Returns: how many of its neighbours are of this @terrain. */
guint wt_site_count_beside (const WtSite *site, WtTerrain terrain);

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_SITE(site, array)                                                               \
  for (WtSite **site##_at = (WtSite **) (array)->pdata, *site;                                     \
       (array)->len > 0 && site##_at < (WtSite **) (array)->pdata + (array)->len &&                \
       (site = *site##_at, TRUE);                                                                  \
       site##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
