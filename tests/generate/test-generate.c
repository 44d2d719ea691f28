/* What holds of every generated campaign. */
#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-generate.h"
#include "wt-test-campaign.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <string.h>

typedef struct {
  WtPoint from, to;
} Side;

static guint
hash_side (gconstpointer data)
{
  const Side *side = data;
  return (guint) (side->from.x * 10) * 40503U + (guint) (side->to.y * 10);
}

static gboolean
sides_equal (gconstpointer first, gconstpointer second)
{
  const Side *a = first;
  const Side *b = second;
  return a->from.x == b->from.x && a->from.y == b->from.y && a->to.x == b->to.x &&
         a->to.y == b->to.y;
}

/* Returns: (transfer full): from each Side of each shape to its province. */
static GHashTable *
list_sides (const WtCampaign *campaign)
{
  GHashTable *sides = g_hash_table_new_full (hash_side, sides_equal, g_free, NULL);

  WT_FOREACH (WtProvince, province, campaign->provinces)
    for (guint r = 0; r < province->shape->n_rings; r++) {
      WtRing ring = province->shape->rings[r];
      const WtPoint *points = province->shape->points + ring.first;
      for (guint i = 0; i < ring.len; i++) {
        Side side = { points[i], points[(i + 1) % ring.len] };
        g_assert_true (
            g_hash_table_insert (sides, g_memdup2 (&side, sizeof side), (gpointer) province));
      }
    }
  return sides;
}

/* Every side is a neighbour's too, or else on the map's edge; and those are all of the borders. */
static void
assert_true_borders (const WtCampaign *campaign)
{
  g_autoptr (GHashTable) sides = list_sides (campaign);
  g_autoptr (GHashTable) pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  WtPoint far = { 0, 0 };
  guint n_borders = 0;
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    far = (WtPoint){ MAX (far.x, province->shape->bounds.x1),
                     MAX (far.y, province->shape->bounds.y1) };
    n_borders += wt_ids_len (province->borders);
  }
  for (g_hash_table_iter_init (&iter, sides); g_hash_table_iter_next (&iter, &key, &value);) {
    const Side *side = key;
    const WtProvince *own = value;
    const WtProvince *other = g_hash_table_lookup (sides, &(Side){ side->to, side->from });
    if (other) {
      g_assert_true (wt_ids_contain (own->borders, other->id));
      g_hash_table_add (pairs, g_strconcat (own->id, " ", other->id, NULL));
    } else {
      WtPoint at = side->from;
      g_assert_cmpfloat (MIN (MIN (at.x, far.x - at.x), MIN (at.y, far.y - at.y)), <, 15);
    }
  }
  g_assert_cmpuint (g_hash_table_size (pairs), ==, n_borders);
}

static void
assert_valid_shapes (const WtCampaign *campaign)
{
  GEOSContextHandle_t geos = GEOS_init_r ();

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    GEOSGeometry *shape = GEOSGeomFromWKT_r (geos, province->shape->wkt);
    if (GEOSisValid_r (geos, shape) != 1)
      g_error ("%s is not valid: %s", province->id, province->shape->wkt);
    GEOSGeom_destroy_r (geos, shape);
  }
  GEOS_finish_r (geos);
}

static void
assert_connected_and_named (const WtCampaign *campaign)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  g_ptr_array_add (reached, (gpointer) wt_list_get (campaign->provinces, 0));
  g_hash_table_add (names, (gpointer) ((const WtProvince *) reached->pdata[0])->name);
  for (guint i = 0; i < reached->len; i++)
    WT_FOREACH_ID (id, ((const WtProvince *) reached->pdata[i])->borders) {
      const WtProvince *next = wt_campaign_province (campaign, id);
      if (g_hash_table_add (names, (gpointer) next->name))
        g_ptr_array_add (reached, (gpointer) next);
    }
  g_assert_cmpuint (reached->len, ==, campaign->provinces->len);
  WT_FOREACH (WtForce, force, campaign->forces)
    g_assert_true (g_hash_table_add (names, (gpointer) force->name));
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    g_assert_true (g_hash_table_add (names, (gpointer) commander->name));
}

static void
assert_sound (WtRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, &error);
  const int *dials = recipe.dials;

  g_test_message ("seed %u: %d %d %d %d %d %d", (guint) recipe.seed, dials[0], dials[1], dials[2],
                  dials[3], dials[4], dials[5]);
  g_assert_no_error (error);
  g_assert_cmpuint (wt_list_len (campaign->provinces), ==, dials[WT_DIAL_PROVINCES]);
  g_assert_cmpuint (wt_list_len (campaign->forces), ==, dials[WT_DIAL_FORCES]);
  WT_FOREACH (WtFaction, faction, campaign->factions)
    g_assert_true (wt_campaign_province (campaign, faction->depot)->owner == faction->id);
  assert_valid_shapes (campaign);
  assert_true_borders (campaign);
  assert_connected_and_named (campaign);
  wt_test_round_trip (campaign);

  g_autoptr (WtChapter) chapter = wt_theater_resolve (campaign, NULL);
  g_assert_cmpint (chapter->after->chapter, ==, 2);
}

static void
test_any_recipe (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 1500 : 40); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    WtRecipe recipe = { .seed = seed };
    for (WtDial dial = 0; dial < WT_N_DIALS; dial++) {
      int most = MIN (wt_dials[dial].most, dial <= WT_DIAL_FACTIONS && seed % 2 ? 12 : 300);
      recipe.dials[dial] = g_rand_int_range (rand, wt_dials[dial].least, most + 1);
    }
    assert_sound (recipe);
  }
}

static void
test_extremes (void)
{
  assert_sound ((WtRecipe){ .seed = 0, .dials = { 1, 0, 0, 0, 0, 0 } });
  assert_sound ((WtRecipe){ .seed = G_MAXUINT64, .dials = { 1, 50, 200, 80, 100, 100 } });
  assert_sound ((WtRecipe){ .seed = 2, .dials = { 2, 400, 2, 42, 40, 40 } });
  assert_sound ((WtRecipe){ .seed = 3, .dials = { 50, 10, 1, 0, 100, 100 } });
  assert_sound (
      (WtRecipe){ .seed = 4, .dials = { g_test_slow () ? 30000 : 2000, 400, 0, 42, 40, 40 } });
}

static void
test_limits (void)
{
  for (int i = 0; i < 2 * WT_N_DIALS; i++) {
    g_autoptr (GError) error = NULL;
    const WtDialInfo *info = &wt_dials[i / 2];
    WtRecipe recipe = wt_recipe_usual (1);
    recipe.dials[i / 2] = i % 2 ? info->most + 1 : info->least - 1;
    g_assert_null (wt_generate (&recipe, &error));
    g_assert_error (error, WT_ERROR, WT_ERROR_LIMIT);
    g_assert_nonnull (strstr (error->message, info->key));
  }
}

static void
test_same_every_time (void)
{
  g_autoptr (WtCampaign) first = wt_test_world_new (300, 40, 7);
  g_autoptr (WtCampaign) again = wt_test_world_new (300, 40, 7);
  g_autoptr (WtCampaign) other = wt_test_world_new (300, 40, 8);

  g_assert_true (wt_record_equal (first, again));
  g_assert_false (wt_list_equal (first->provinces, other->provinces));
}

static void
test_orders_lead_to_battles (void)
{
  for (guint64 seed = 1; seed <= 10; seed++) {
    g_autoptr (WtCampaign) campaign = wt_test_world_new (200, 42, seed);
    g_autoptr (WtList) plan = wt_theater_plan (campaign);
    g_autoptr (WtChapter) chapter = wt_theater_resolve (campaign, NULL);
    guint battles = 0;
    guint cultures = 0;

    WT_FOREACH (WtPlanned, planned, plan)
      g_assert_null (planned->refusal);
    WT_FOREACH (WtEvent, event, chapter->events)
      battles += event->battle != NULL;
    WT_FOREACH (WtCommander, commander, campaign->commanders)
      cultures |= 1U << commander->culture;
    g_assert_cmpuint (battles, >=, 5);
    g_assert_cmphex (cultures, ==, (1U << WT_N_CULTURES) - 2);
  }
}

static guint
count_terrain (WtDial dial, int value, WtTerrain terrain)
{
  WtRecipe recipe = wt_recipe_usual (5);
  guint count = 0;

  recipe.dials[dial] = value;
  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, NULL);
  WT_FOREACH (WtProvince, province, campaign->provinces)
    count += province->terrain == terrain;
  return count;
}

static void
test_sliders (void)
{
  static const WtTerrain terrains[] = { WT_TERRAIN_WATER, WT_TERRAIN_MOUNTAINS, WT_TERRAIN_FOREST };

  for (WtDial dial = WT_DIAL_SEA; dial < WT_N_DIALS; dial++) {
    WtTerrain terrain = terrains[dial - WT_DIAL_SEA];
    g_assert_cmpuint (count_terrain (dial, 0, terrain), ==, 0);
    g_assert_cmpuint (count_terrain (dial, 80, terrain), >, count_terrain (dial, 40, terrain));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/extremes", test_extremes);
  g_test_add_func ("/generate/limits", test_limits);
  g_test_add_func ("/generate/same-every-time", test_same_every_time);
  g_test_add_func ("/generate/sliders", test_sliders);
  g_test_add_func ("/generate/orders-lead-to-battles", test_orders_lead_to_battles);
  g_test_add_func ("/generate/any-recipe", test_any_recipe);
  return g_test_run ();
}
