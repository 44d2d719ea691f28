/* All that a picture of the map is made from. Immutable, shared, and safe on any thread. */
#pragma once

#include "wt-atlas.h"
#include "wt-heraldry.h"
#include "wt-painting.h"
#include "wt-view.h"

/* How a province is painted. */
typedef struct {
  WtTerrain terrain;
  int owner;       /* an index into the liveries, or WT_NOBODY */
  gboolean veiled; /* the viewer does not see it now */
} WtGround;
#define WT_NOBODY (-1)

typedef struct {
  WtView *view;
  WtList *plan; /* WtPlanned */
  const WtPalette *palette;
  WtAtlas *atlas;
  WtPainting *painting; /* (nullable): the campaign's picture */
  WtLivery *liveries;   /* by faction */
  WtGround *grounds;    /* by province */
  GArray *ways; /* (nullable) (element-type WtBend): on a kingdom's map of hexes, and there alone */
} WtScene;

/* @plan: (nullable). @earlier: (nullable): an atlas to use, if the shapes are the same.
 * Returns: (transfer full) */
WtScene *wt_scene_new (const WtView *view, const WtList *plan, const WtPalette *palette,
                       const WtAtlas *earlier);
WtScene *wt_scene_ref (const WtScene *scene);
void wt_scene_unref (WtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtScene, wt_scene_unref)

/* @faction: (nullable): NULL for a rogue. */
WtLivery wt_scene_livery (const WtScene *scene, WtId faction);
WtLivery wt_scene_force_livery (const WtScene *scene, const WtForce *force);

/* Returns: (transfer none): the WtNamed records that have tokens, by id: forces, or else armies. */
const WtList *wt_scene_pieces (const WtScene *scene);
/* Returns: (nullable): the province in which one of those stands. @piece: (nullable) */
WtId wt_scene_place_of (const WtScene *scene, WtId piece);
/* @piece must be one of them. */
WtToken wt_scene_token (const WtScene *scene, WtId piece);

/* @index: a province, WT_NOWHERE or WT_PAST_FRAME. */
static inline gboolean
wt_scene_is_sea (const WtScene *scene, int index)
{
  return index < 0 ? index == WT_NOWHERE : scene->grounds[index].terrain == WT_TERRAIN_WATER;
}
