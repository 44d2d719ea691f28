/* Every small drawing on the map. */
#pragma once

#include "wt-glyph.h"
#include "wt-terms.h"

typedef enum {
  WT_ICON_CITY,
  WT_ICON_VILLAGE,
  WT_ICON_BURNT_VILLAGE,
  WT_ICON_RESOURCE,
  WT_ICON_WALLS,
  WT_ICON_WORKS,
  WT_ICON_POST,
  WT_ICON_DEPOT,
  WT_ICON_CHARNEL,
  WT_ICON_TOWN,
  WT_ICON_LUMBER_CAMP,
  WT_ICON_QUARRY,
  WT_ICON_REFUGE,
  WT_ICON_TRENCH,
  WT_ICON_TOWER,
  WT_ICON_KEEP,
  WT_ICON_CASTLE,
  WT_ICON_PARTY,
  WT_ICON_BATTLE,
  WT_ICON_AGE,
  WT_N_ICONS,
} WtIcon;

#define WT_N_TERRAIN_VARIANTS 3

const WtGlyph *wt_icon_glyph (WtIcon icon);
/* WT_EMBLEM_AUTO gives the mark of a rogue. */
const WtGlyph *wt_emblem_glyph (WtEmblem emblem);
const WtGlyph *wt_arm_glyph (WtArm arm);
/* @status: one bit. */
const WtGlyph *wt_status_glyph (WtStatus status);
const WtGlyph *wt_terrain_glyph (WtTerrain terrain, guint variant);
