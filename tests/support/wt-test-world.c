#include "wt-test-world.h"

#include "wt-generate.h"

WtCampaign *
wt_test_world_new (guint n_provinces, guint n_forces, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  WtRecipe recipe = wt_recipe_usual (seed);

  recipe.dials[WT_DIAL_PROVINCES] = (int) n_provinces;
  recipe.dials[WT_DIAL_FORCES] = (int) n_forces;
  WtCampaign *campaign = wt_generate (&recipe, &error);
  g_assert_no_error (error);
  return campaign;
}
