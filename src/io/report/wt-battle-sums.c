#include "wt-battle-sums.h"

#include "wt-account.h"

#include <glib/gi18n-lib.h>

static GArray *
sum_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (WtAddend));
}

static void
add (GArray *sum, WtAddend addend)
{
  g_array_append_val (sum, addend);
}

static void
add_change (GArray *sum, const char *label, int value, const char *rule)
{
  if (value != 0)
    add (sum, (WtAddend){ .label = label, .value = value, .rule = rule });
}

int
wt_sum_total (const GArray *sum)
{
  int total = 0;
  for (guint i = 0; i < sum->len; i++)
    total += g_array_index (sum, WtAddend, i).value;
  return total;
}

GArray *
wt_edges_sum (const WtBattle *battle, WtSide side)
{
  GArray *sum = sum_new ();

  WT_FOREACH (WtEdge, edge, battle->edges)
    if (edge->side == side)
      add_change (sum, wt_edge_label (edge->cause), edge->count,
                  edge->cause >= WT_EDGE_NJORDIC ? "T31" : "B2");
  return sum;
}

static const char *
term_rule (WtTermCause cause)
{
  static const char *const rules[] = {
    [WT_TERM_TERRAIN] = "T3",    [WT_TERM_SEASON] = "T3", [WT_TERM_INSPIRED] = "T9",
    [WT_TERM_DESPAIR] = "T9",    [WT_TERM_HUNGER] = "T9", [WT_TERM_GARRISON] = "T13",
    [WT_TERM_EQUIPMENT] = "T20", [WT_TERM_FLOOR] = "B4",  [WT_TERM_FATIGUE] = "B4",
    [WT_TERM_LOSES_ALL] = "T3",
  };
  return rules[cause];
}

GArray *
wt_figure_sum (WtNames *names, const WtBattle *battle, const WtFighter *fighter,
               WtFighterFigure figure)
{
  GArray *sum = sum_new ();
  gboolean strength = figure == WT_FIGURE_STRENGTH;

  WT_FOREACH (WtTerm, term, fighter->terms)
    add_change (sum, wt_term_label (names, battle, term->cause),
                strength ? term->strength : term->fortitude, term_rule (term->cause));
  const WtAddend base = {
    .label = wt_names_unit_type (names, fighter->type),
    .value = (strength ? fighter->strength : fighter->fortitude) - wt_sum_total (sum),
    .rule = "T2",
  };
  g_array_prepend_val (sum, base);
  return sum;
}

GArray *
wt_roll_sum (const WtBattle *battle, const WtRound *round, WtSide side)
{
  GArray *sum = sum_new ();
  gboolean ruled = round->ruled[side];

  add_change (sum, ruled ? _ ("The GM’s dice") : _ ("Two dice"), round->roll[side],
              ruled ? "GM" : "B5");
  add_change (sum, _ ("Morale, for Wage War"), battle->wage_war[side], "B5");
  return sum;
}

gboolean
wt_fighter_is_harmless (const WtFighter *fighter)
{
  WT_FOREACH (WtTerm, term, fighter->terms)
    if (term->cause == WT_TERM_LOSES_ALL)
      return TRUE;
  return FALSE;
}

GArray *
wt_blow_sum (WtNames *names, const WtRound *round, const WtStrike *strike, const WtFighter *striker)
{
  GArray *sum = sum_new ();
  const WtUnitType *type = wt_campaign_unit_type (wt_names_campaign (names), striker->type);
  int ability = type && striker->bonus != 0 ? type->advantage_strength : 0;

  add (sum, (WtAddend){ _ ("Strength"),
                        striker->strength,
                        "B4",
                        { .kind = WT_PART_FIGHTER, .fighter = striker } });
  add_change (sum, _ ("Ambush"), strike->base - striker->strength, "B9");
  if (striker->bonus != ability)
    add (sum,
         (WtAddend){ _ ("Advantage"), striker->bonus - ability, "B3", { .kind = WT_PART_EDGES } });
  add_change (sum, _ ("Ability"), ability, "B6");
  if (round->chaos[striker->side] != 0)
    add (sum, (WtAddend){ _ ("Chaos"),
                          round->chaos[striker->side],
                          "B5",
                          { .kind = WT_PART_ROLL, .round = round, .side = striker->side } });
  gboolean harmless = wt_fighter_is_harmless (striker);
  add_change (sum, harmless ? _ ("Loses All") : _ ("Minimum"), strike->damage - wt_sum_total (sum),
              harmless ? "B4" : "B5");
  return sum;
}

GArray *
wt_damage_sum (WtNames *names, const WtBattle *battle, WtBattlePart target)
{
  GArray *sum = sum_new ();

  WT_FOREACH (WtRound, round, battle->rounds) {
    WT_FOREACH (WtStrike, strike, round->strikes) {
      if (target.fighter ? strike->at != target.fighter->id
                         : strike->at || strike->lane != target.lane)
        continue;
      const WtFighter *striker = wt_battle_fighter (battle, strike->by);
      add (sum, (WtAddend){ striker ? wt_names_fighter (names, battle, striker) : "",
                            strike->damage,
                            round->kind == WT_ROUND_PURSUIT ? "B10" : "B7",
                            { .kind = WT_PART_BLOW, .round = round, .strike = strike } });
    }
  }
  return sum;
}

GArray *
wt_endurance_sum (const WtFighter *fighter)
{
  GArray *sum = sum_new ();

  add_change (sum, _ ("Fortitude"), fighter->fortitude, "B4");
  add (sum,
       (WtAddend){ .label = _ ("Its commander’s Morale"), .value = fighter->morale, .rule = "T1" });
  return sum;
}

char *
wt_signed_text (int value)
{
  return value ? g_strdup_printf ("%s%d", value < 0 ? "−" : "+", ABS (value)) : g_strdup ("0");
}

char *
wt_lane_text (int lane)
{
  return g_strdup_printf ("%s%d", lane < 0 ? "−" : "", ABS (lane));
}

char *
wt_round_title (WtRoundKind kind, int number)
{
  if (kind == WT_ROUND_OPEN)
    return g_strdup_printf (_ ("Round %d"), number);
  return g_strdup (kind == WT_ROUND_FREE ? _ ("Free round") : _ ("Pursuit"));
}
