#include "wt-scene.h"

#include "wt-hex-marks.h"
#include "wt-ways.h"

static WtGround *
survey_grounds (const WtCampaign *campaign)
{
  WtGround *grounds = g_new (WtGround, wt_list_len (campaign->provinces));
  WtGround *ground = grounds;
  WtId owner = NULL;
  int index = WT_NOBODY;

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    if (province->owner != owner) {
      owner = province->owner;
      index = wt_list_index (campaign->factions, owner);
    }
    *ground++ = (WtGround){ province->terrain, index, province->age > 0 || province->unwatched };
  }
  return grounds;
}

WtScene *
wt_scene_new (const WtView *view, const WtList *plan, const WtPalette *palette,
              const WtAtlas *earlier)
{
  const WtList *provinces = view->campaign->provinces;
  WtBox picture = wt_picture_box (view->campaign->picture);
  gboolean same_shapes =
      earlier && wt_box_equal (earlier->picture, picture) && wt_atlas_serves (earlier, provinces);
  WtScene *scene = g_atomic_rc_box_new (WtScene);

  *scene = (WtScene){
    .view = wt_record_ref (view),
    .plan = wt_list_ref (plan),
    .palette = palette,
    .atlas = same_shapes ? wt_atlas_ref (earlier) : wt_atlas_new (provinces, picture),
    .painting = wt_painting_get (view->campaign->picture),
    .liveries = wt_liveries_new (view->campaign),
    .grounds = survey_grounds (view->campaign),
  };
  if (view->campaign->realms)
    scene->ways = wt_ways_trace (view->campaign->realms->hexes, scene);
  return scene;
}

WtScene *
wt_scene_ref (const WtScene *scene)
{
  return g_atomic_rc_box_acquire ((WtScene *) scene);
}

static void
clear_scene (gpointer data)
{
  WtScene *scene = data;
  wt_record_unref (scene->view);
  wt_list_unref (scene->plan);
  wt_atlas_unref (scene->atlas);
  g_clear_pointer (&scene->painting, wt_painting_unref);
  g_clear_pointer (&scene->ways, g_array_unref);
  g_free (scene->liveries);
  g_free (scene->grounds);
}

void
wt_scene_unref (WtScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

WtLivery
wt_scene_livery (const WtScene *scene, WtId faction)
{
  const WtList *factions = scene->view->campaign->factions;
  int index = wt_list_index (factions, faction);
  return scene->liveries[index < 0 ? wt_list_len (factions) : (guint) index];
}

WtLivery
wt_scene_force_livery (const WtScene *scene, const WtForce *force)
{
  const WtFaction *faction = wt_campaign_faction_of (scene->view->campaign, force);
  return wt_scene_livery (scene, faction ? faction->id : NULL);
}

const WtList *
wt_scene_pieces (const WtScene *scene)
{
  const WtCampaign *campaign = scene->view->campaign;
  return campaign->realms ? campaign->realms->armies : campaign->forces;
}

WtId
wt_scene_place_of (const WtScene *scene, WtId piece)
{
  gconstpointer found = wt_list_find (wt_scene_pieces (scene), piece);

  if (!found)
    return NULL;
  return scene->ways ? ((const WtArmy *) found)->hex : ((const WtForce *) found)->province;
}

WtToken
wt_scene_token (const WtScene *scene, WtId piece)
{
  const WtCampaign *campaign = scene->view->campaign;
  gconstpointer found = wt_list_find (wt_scene_pieces (scene), piece);

  if (scene->ways)
    return wt_army_token (campaign, found,
                          wt_scene_livery (scene, ((const WtArmy *) found)->faction));
  return wt_token_new (campaign, found, wt_scene_force_livery (scene, found));
}
