/* What the steps share: lots, noise and ids. */
#include "wt-world.h"

#include "wt-noise.h"

/* How much of its height each octave hands on. Above a half, coasts are ragged. */
#define ROUGHNESS 0.62

WtWorld
wt_world_begin (const WtRecipe *recipe, WtCampaign *campaign)
{
  return (WtWorld){
    .dials = recipe->dials,
    .namer = { wt_dice_key_text (wt_dice_key (recipe->seed), "world"), 0,
               g_hash_table_new (NULL, NULL) },
    .campaign = campaign,
    .cells = g_array_new (FALSE, FALSE, sizeof (guint)),
    .masses = g_array_new (FALSE, FALSE, sizeof (WtMass)),
    .land = g_ptr_array_new (),
  };
}

void
wt_world_clear (WtWorld *world)
{
  for (guint i = 0; i < world->n_sites; i++) {
    g_ptr_array_unref (world->sites[i].neighbours);
    wt_record_unref (world->sites[i].hex);
  }
  for (guint i = 0; i < world->n_realms; i++) {
    g_ptr_array_unref (world->realms[i].fronts);
    g_clear_pointer (&world->realms[i].holdings, g_ptr_array_unref);
  }
  g_clear_pointer (&world->hexes, g_array_unref);
  g_hash_table_unref (world->namer.taken);
  g_array_unref (world->cells);
  g_array_unref (world->masses);
  g_ptr_array_unref (world->land);
  g_free (world->comb);
  g_free (world->patches);
  g_free (world->sites);
  g_free (world->realms);
  g_free (world->camps);
}

guint
wt_world_pick (WtWorld *world, guint count)
{
  return wt_namer_pick (&world->namer, count);
}

gpointer
wt_world_pick_item (WtWorld *world, const GPtrArray *items)
{
  return items->pdata[wt_world_pick (world, items->len)];
}

double
wt_world_wobble (WtWorld *world)
{
  return wt_world_pick (world, 2001) / 1000.0 - 1;
}

double
wt_world_noise (const WtWorld *world, char purpose, WtPoint at, double length, int octaves)
{
  guint64 seed = world->namer.key + (guint64) purpose * 64;
  double height = 0.7;
  double sum = 0;

  at = (WtPoint){ at.x / length, at.y / length };
  for (int octave = 0; octave < octaves; octave++) {
    /* Each octave is turned, or the noise's lattice would show as level and upright coasts. */
    at = (WtPoint){ 0.8 * at.x - 0.6 * at.y + 0.37, 0.6 * at.x + 0.8 * at.y + 0.61 };
    sum += height * wt_noise (seed++, at.x, at.y);
    at = (WtPoint){ 2 * at.x, 2 * at.y };
    height *= ROUGHNESS;
  }
  return sum;
}

guint
wt_site_count_beside (const WtSite *site, WtTerrain terrain)
{
  guint count = 0;
  WT_FOREACH_SITE (other, site->neighbours)
  count += wt_site_is (other, terrain);
  return count;
}

static gboolean
is_taken (WtId id, gconstpointer world)
{
  return g_hash_table_contains (((const WtWorld *) world)->namer.taken, id);
}

WtId
wt_world_new_id (WtWorld *world, const char *name)
{
  WtId id = wt_id_from_name (name, "place", is_taken, world);
  g_hash_table_add (world->namer.taken, (gpointer) id);
  return id;
}
