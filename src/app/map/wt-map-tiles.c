/* The map, as the tile cache sees it. */
#include "wt-map-view-private.h"

static gpointer
prepare (gpointer data)
{
  g_autoptr (WtAtlas) atlas = data;

  for (WtFace face = 0; face < WT_N_FACES; face++)
    wt_text_width ((WtText){ "a", -1, face, 1 });
  for (int i = 0; atlas && i < (int) atlas->len; i++)
    wt_atlas_perimeter (atlas, i);
  return NULL;
}

void
wt_map_prepare (const WtAtlas *atlas)
{
  g_thread_unref (g_thread_new ("map-prepare", prepare, atlas ? wt_atlas_ref (atlas) : NULL));
}

static gboolean
is_same_war (const WtCampaign *a, const WtCampaign *b)
{
  return a->seed == b->seed && a->name == b->name && a->factions == b->factions;
}

static gboolean
may_stand_in (gconstpointer earlier, gconstpointer later)
{
  const WtScene *a = earlier;
  const WtScene *b = later;
  return (a->atlas == b->atlas || is_same_war (a->view->campaign, b->view->campaign)) &&
         a->palette == b->palette && a->view->commander == b->view->commander &&
         a->view->faction == b->view->faction;
}

static gpointer
hold (gconstpointer scene)
{
  return wt_scene_ref (scene);
}

static WtColour
backdrop (gconstpointer scene)
{
  return wt_map_backdrop (scene);
}

static gpointer
lay_out (gconstpointer scene, double scale)
{
  return wt_sheet_new (scene, scale);
}

static gpointer
lay_out_bare (gconstpointer scene, double scale)
{
  return wt_sheet_new_bare (scene, scale);
}

static guint64
digest (gconstpointer sheet, const WtViewport *viewport)
{
  return wt_map_digest (sheet, viewport);
}

static void
draw (cairo_t *cr, gconstpointer sheet, const WtViewport *viewport, gboolean bare)
{
  if (bare) {
    wt_map_draw_ground (cr, sheet, viewport);
    wt_map_draw_paper (cr, sheet, viewport);
  } else {
    wt_map_draw (cr, sheet, viewport);
  }
}

const WtTileSource wt_map_tile_source = {
  .hold = hold,
  .release = (GDestroyNotify) wt_scene_unref,
  .may_stand_in = may_stand_in,
  .backdrop = backdrop,
  .lay_out = lay_out,
  .lay_out_bare = lay_out_bare,
  .free_sheet = (GDestroyNotify) wt_sheet_free,
  .digest = digest,
  .draw = draw,
};
