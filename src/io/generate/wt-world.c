/* What the steps share: lots and noise. */
#include "wt-world.h"

#include "wt-noise.h"

/* How much of its height each octave hands on. Above a half, coasts are ragged. */
#define ROUGHNESS 0.62

guint
wt_world_pick (WtWorld *world, guint count)
{
  return wt_dice_pick (wt_dice_key_number (world->key, world->n_lots++), count);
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
  guint64 seed = world->key + (guint64) purpose * 64;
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
