/* The built-in roster's balance, by the tournament that docs/roster.md describes. */
#include "wt-campaign-file.h"
#include "wt-theater.h"

#define BUDGET 12
#define CORE 2

static void
enlist (WtForce *force, const WtUnitType *type, int count)
{
  for (int i = 0; i < count; i++) {
    g_autofree char *id = g_strdup_printf ("%s%d", force->id, wt_force_size (force));
    WtUnit *unit = wt_record_new (&wt_unit_type);
    guint file = 0;
    unit->id = wt_id (id);
    unit->type = type->id;
    while (file < wt_list_len (force->files) &&
           ((const WtFile *) wt_list_get (force->files, file))->units->len == 2)
      file++;
    if (file < wt_list_len (force->files) &&
        (type->traits & (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST)))
      wt_list_append (&((WtFile *) wt_list_edit (&force->files, file))->units, unit);
    else
      wt_files_append (&force->files, unit, NULL);
  }
}

static const WtForce *
muster (WtCampaign *campaign, const char *id, const WtUnitType *type)
{
  WtForce *force = wt_record_new (&wt_force_type);
  int count = BUDGET / type->requisition;
  int wing = type->traits & (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST) ? 0 : count / 2;

  force->id = wt_id (id);
  force->province = wt_id ("field");
  enlist (force, type, wing);
  enlist (force, wt_campaign_unit_type (campaign, "spearmen"), CORE);
  enlist (force, type, count - wing);
  wt_list_put (&campaign->forces, force);
  return force;
}

/* Returns: the share of battles that @a wins against @b, with half for a draw. */
static double
duel (const WtUnitType *a, const WtUnitType *b)
{
  static const WtTerrain grounds[] = { WT_TERRAIN_PLAINS, WT_TERRAIN_PLAINS, WT_TERRAIN_PLAINS,
                                       WT_TERRAIN_HILLS,  WT_TERRAIN_HILLS,  WT_TERRAIN_FOREST,
                                       WT_TERRAIN_FOREST, WT_TERRAIN_SWAMP,  WT_TERRAIN_MOUNTAINS };
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  WtProvince *field = wt_list_add_new (&campaign->provinces, &wt_province_type);
  const WtForce *first = muster (campaign, "a", a);
  const WtForce *second = muster (campaign, "b", b);
  const int battles = 2 * WT_N_SEASONS * (int) G_N_ELEMENTS (grounds);
  double score = 0;

  field->id = first->province;
  for (int i = 0; i < battles; i++) {
    campaign->seed = i;
    campaign->season = i % WT_N_SEASONS;
    field->terrain = grounds[i % G_N_ELEMENTS (grounds)];
    g_autoptr (WtBattle) battle = wt_theater_battle (campaign, first, second, FALSE, NULL);
    score +=
        battle->result == WT_RESULT_ATTACKER ? 1 : 0.5 * (battle->result != WT_RESULT_DEFENDER);
  }
  return score / battles;
}

static gboolean
is_common (const WtUnitType *type)
{
  return type->levy && type->culture == WT_CULTURE_NONE && !(type->traits & WT_TRAIT_SEABOUND);
}

static void
test_balance (void)
{
  const WtList *roster = wt_built_in_rules ()->unit_types;

  WT_FOREACH (WtUnitType, type, roster) {
    if (!type->levy || (type->traits & WT_TRAIT_SEABOUND))
      continue;
    double score = 0;
    int rivals = 0;
    WT_FOREACH (WtUnitType, rival, roster) {
      if (rival != type && is_common (rival)) {
        score += duel (type, rival) + 1 - duel (rival, type);
        rivals += 2;
      }
    }
    score /= rivals;
    g_test_message ("%-14s %.0f%%", type->id, 100 * score);
    if (score < (is_common (type) ? 0.35 : 0.5) || score > (is_common (type) ? 0.65 : 0.75))
      g_test_fail_printf ("%s wins %.0f%% of its battles", type->id, 100 * score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/balance", test_balance);
  return g_test_run ();
}
