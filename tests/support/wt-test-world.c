#include "wt-test-world.h"

#include "wt-campaign-file.h"
#include "wt-test-world-private.h"
#include "wt-validate.h"

WtId
wt_test_world_id (char letter, guint number)
{
  char id[16];
  g_snprintf (id, sizeof id, "%c%06u", letter, number);
  return wt_id (id);
}

const char *
wt_test_world_name (WtTestWorld *world)
{
  static const char *const heads[] = { "Al",  "Bran", "Cor", "Dun", "Esk", "Fal", "Gor", "Har",
                                       "Ing", "Kel",  "Lor", "Mar", "Nor", "Os",  "Pen", "Ran",
                                       "Sel", "Tor",  "Ul",  "Var", "Wen", "Yar", "Æb",  "Øst" };
  static const char *const middles[] = { "", "", "", "a", "en", "er", "ing", "is", "o", "ley" };
  static const char *const tails[] = { "bury", "by",   "combe", "dale",  "field", "ford",
                                       "gate", "holm", "mark",  "mere",  "moor",  "stead",
                                       "ton",  "vale", "wick",  " Cross" };
  const char *head = heads[wt_test_world_pick (world, G_N_ELEMENTS (heads))];
  const char *middle = middles[wt_test_world_pick (world, G_N_ELEMENTS (middles))];
  const char *tail = tails[wt_test_world_pick (world, G_N_ELEMENTS (tails))];
  g_autofree char *name = g_strconcat (head, middle, tail, NULL);
  return wt_id (name);
}

WtCampaign *
wt_test_world_new (guint n_provinces, guint n_forces, guint64 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) (seed ^ (seed >> 32)));
  g_autoptr (GError) error = NULL;
  WtTestWorld world = { wt_campaign_new (wt_built_in_rules ()), rand };

  g_assert_cmpuint (n_provinces, >, 0);
  world.campaign->name = wt_id ("Test World");
  world.campaign->seed = seed;
  world.campaign->season = WT_SEASON_SUMMER;
  wt_test_world_add_map (&world, n_provinces);
  wt_test_world_add_war (&world, n_forces);
  wt_campaign_settle (world.campaign, NULL, &error);
  g_assert_no_error (error);
  return world.campaign;
}
