#include "wt-account.h"
#include "wt-labels.h"

#include <glib/gi18n-lib.h>

char *
wt_battle_text (WtNames *names, const WtBattle *battle)
{
  const char *province = wt_names_province (names, battle->province);
  WtSide winner = battle->result == WT_RESULT_DEFENDER ? WT_SIDE_DEFENDER : WT_SIDE_ATTACKER;
  const char *first = wt_names_force (names, battle->leader[winner]);
  const char *second = wt_names_force (names, battle->leader[!winner]);
  int rounds = battle->n_rounds;

  if (battle->on_field && battle->result >= WT_RESULT_DRAW)
    return g_strdup_printf (battle->result == WT_RESULT_DRAW
                                ? _ ("Battle of %s: %s and %s fought on the field to a draw.")
                                : _ ("Battle of %s: %s and %s met on the field, in a stalemate."),
                            province, first, second);
  if (battle->on_field)
    return g_strdup_printf (_ ("Battle of %s: %s defeated %s on the field."), province, first,
                            second);
  if (battle->overruled && battle->result >= WT_RESULT_DRAW)
    return g_strdup_printf (
        battle->result == WT_RESULT_DRAW
            ? _ ("Battle of %s: %s and %s drew, by the GM’s ruling.")
            : _ ("Battle of %s: %s and %s came to a stalemate, by the GM’s ruling."),
        province, first, second);
  if (battle->overruled)
    return g_strdup_printf (_ ("Battle of %s: %s defeated %s, by the GM’s ruling."), province,
                            first, second);
  if (battle->result == WT_RESULT_STALEMATE)
    return g_strdup_printf (_ ("Battle of %s: %s and %s could do each other no harm, a stalemate."),
                            province, first, second);
  if (battle->result == WT_RESULT_DRAW)
    return g_strdup_printf (
        WT_PLURAL ("Battle of %s: %s and %s broke together in a draw, after %d round.",
                   "Battle of %s: %s and %s broke together in a draw, after %d rounds.", rounds),
        province, first, second, rounds);
  if (rounds == 0)
    return g_strdup_printf (_ ("Battle of %s: %s defeated %s in the free round of the ambush."),
                            province, first, second);
  return g_strdup_printf (WT_PLURAL ("Battle of %s: %s defeated %s in %d round.",
                                     "Battle of %s: %s defeated %s in %d rounds.", rounds),
                          province, first, second, rounds);
}

const char *
wt_edge_label (WtEdgeCause cause)
{
  static const char *const labels[] = {
    [WT_EDGE_AMBUSH] = N_ ("an ambush"),
    [WT_EDGE_MOUNTAIN_AMBUSH] = N_ ("an ambush in mountains"),
    [WT_EDGE_FATIGUED_DEFENDER] = N_ ("the defender is Fatigued"),
    [WT_EDGE_CAUGHT_WAITING] = N_ ("the defender was caught Lying in Wait"),
    [WT_EDGE_DEFENSIVE] = N_ ("it is Defensive"),
    [WT_EDGE_BLUNDER] = N_ ("the attacker blundered into it"),
    [WT_EDGE_POST] = N_ ("its command post"),
    [WT_EDGE_NJORDIC] = N_ ("a Njordic commander in winter"),
    [WT_EDGE_CAPACIAN] = N_ ("a Capacian commander with more cavalry"),
  };
  return _ (labels[cause]);
}

const char *
wt_term_label (WtNames *names, const WtBattle *battle, WtTermCause cause)
{
  const WtCampaign *campaign = wt_names_campaign (names);
  const WtProvince *province = wt_campaign_province (campaign, battle->province);

  switch (cause) {
  case WT_TERM_TERRAIN:
    return province ? wt_terrain_label (province->terrain) : _ ("Terrain");
  case WT_TERM_SEASON:
    return wt_season_label (campaign->season);
  case WT_TERM_INSPIRED:
    return wt_status_label (WT_STATUS_INSPIRED);
  case WT_TERM_DESPAIR:
    return wt_status_label (WT_STATUS_DESPAIR);
  case WT_TERM_HUNGER:
    return _ ("Hunger");
  case WT_TERM_GARRISON:
    return wt_status_label (WT_STATUS_GARRISONED);
  case WT_TERM_EQUIPMENT:
    return _ ("Equipment");
  case WT_TERM_FATIGUE:
    return wt_status_label (WT_STATUS_FATIGUED);
  case WT_TERM_FLOOR:
    return _ ("Minimum");
  default:
    return _ ("Loses All");
  }
}

typedef struct {
  WtNames *names;
  const WtBattle *battle;
  GHashTable *fighters; /* by id */
  GArray *lines;
  guint step; /* of the lines being added, like the next */
  WtBattlePart part;
} Working;

static void G_GNUC_PRINTF (4, 5)
    add_line (const Working *working, int depth, const char *rule, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  WtWorkingLine line = { depth, rule, g_strdup_vprintf (format, arguments), working->step,
                         working->part };
  va_end (arguments);
  g_array_append_val (working->lines, line);
}

static const char *
leader (const Working *working, WtSide side)
{
  return wt_names_force (working->names, working->battle->leader[side == WT_SIDE_DEFENDER]);
}

static const char *
unit_name (const Working *working, const WtFighter *fighter)
{
  return wt_names_fighter (working->names, working->battle, fighter);
}

/* Returns: (transfer full): "5 (4 + 2 Plains − 1 Spring)", or "4" where nothing changed it.
 * @addends: (transfer full) */
char *
wt_sum_text (GArray *addends)
{
  g_autoptr (GArray) sum = addends;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d", wt_sum_total (sum));
  for (guint i = 0; sum->len > 1 && i < sum->len; i++) {
    const WtAddend *addend = &g_array_index (sum, WtAddend, i);
    if (i == 0)
      g_string_append_printf (text, " (%d", addend->value);
    else
      g_string_append_printf (text, " %s %d %s", addend->value < 0 ? "−" : "+", ABS (addend->value),
                              addend->label);
  }
  return g_string_free (g_string_append (text, sum->len > 1 ? ")" : ""), FALSE);
}

char *
wt_advantage_text (WtNames *names, const WtBattle *battle)
{
  if (battle->advantage == WT_SIDE_NONE)
    return g_strdup (_ ("Neither side has Advantage."));
  return g_strdup_printf (battle->last_stand ? _ ("Advantage to %s, by Last Stand.")
                                             : _ ("Advantage to %s, with more Edges."),
                          wt_names_force (names, battle->leader[battle->advantage]));
}

static void
add_edges (Working *working)
{
  const WtBattle *battle = working->battle;
  g_autofree char *advantage = wt_advantage_text (working->names, battle);

  working->part = (WtBattlePart){ .kind = WT_PART_EDGES };
  add_line (working, 0, "B2", _ ("Edges: %d for the attacker, %d for the defender"),
            wt_battle_edges (battle, WT_SIDE_ATTACKER), wt_battle_edges (battle, WT_SIDE_DEFENDER));
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    g_autoptr (GArray) sum = wt_edges_sum (battle, side);
    for (guint i = 0; i < sum->len; i++) {
      const WtAddend *edge = &g_array_index (sum, WtAddend, i);
      add_line (working, 1, edge->rule,
                WT_PLURAL ("%d Edge to %s: %s.", "%d Edges to %s: %s.", edge->value), edge->value,
                leader (working, side), edge->label);
    }
  }
  add_line (working, 1, "B3", "%s", advantage);
}

static void
tell_of (Working *working, const WtFighter *fighter)
{
  working->part =
      (WtBattlePart){ .kind = fighter ? WT_PART_FIGHTER : WT_PART_NONE, .fighter = fighter };
}

static void
add_lines (Working *working)
{
  const WtBattle *battle = working->battle;
  WtId force = NULL;

  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    tell_of (working, NULL);
    if (fighter->force != force)
      add_line (working, 0, "B1",
                fighter->side == WT_SIDE_ATTACKER ? _ ("Attacking: %s") : _ ("Defending: %s"),
                wt_names_force (working->names, fighter->force));
    force = fighter->force;
    tell_of (working, fighter);
    g_autofree char *strength =
        wt_sum_text (wt_figure_sum (working->names, battle, fighter, WT_FIGURE_STRENGTH));
    g_autofree char *fortitude =
        wt_sum_text (wt_figure_sum (working->names, battle, fighter, WT_FIGURE_FORTITUDE));
    g_autofree char *lane = wt_lane_text (fighter->lane);
    add_line (working, 1, "B4",
              fighter->back ? _ ("Lane %s, behind: %s, Strength %s, Fortitude %s.")
                            : _ ("Lane %s: %s, Strength %s, Fortitude %s."),
              lane, unit_name (working, fighter), strength, fortitude);
  }
  tell_of (working, NULL);
  if (battle->walls_before > 0)
    add_line (working, 1, "B1",
              WT_PLURAL ("%d wall or field work of Fortitude %d stands before the defender.",
                         "%d walls or field works of Fortitude %d stand before the defender.",
                         battle->walls_before),
              battle->walls_before, battle->wall_fortitude);
}

static void
add_strike (Working *working, const WtRound *round, const WtStrike *strike)
{
  const WtFighter *striker = g_hash_table_lookup (working->fighters, strike->by);
  const WtFighter *target = g_hash_table_lookup (working->fighters, strike->at);
  if (!striker)
    return;
  const char *rule = round->kind == WT_ROUND_PURSUIT ? "B10" : "B6";
  const char *name = unit_name (working, striker);
  g_autofree char *blow = wt_fighter_is_harmless (striker)
                              ? g_strdup (_ ("0 (it has lost all Strength)"))
                              : wt_sum_text (wt_blow_sum (working->names, round, strike, striker));
  g_autofree char *lane = wt_lane_text (strike->lane);
  int fortitude = target ? target->fortitude : working->battle->wall_fortitude;
  gboolean breaks = strike->total >= fortitude && strike->total - fortitude < strike->damage;

  working->part = (WtBattlePart){ .kind = WT_PART_BLOW, .round = round, .strike = strike };
  if (!target)
    add_line (working, 1, breaks ? "B7" : rule,
              breaks ? _ ("%s struck the wall in lane %s for %s: damage %d of %d, and it fell.")
                     : _ ("%s struck the wall in lane %s for %s: damage %d of %d."),
              name, lane, blow, strike->total, fortitude);
  else
    add_line (working, 1, breaks ? "B7" : rule,
              breaks ? _ ("%s struck %s for %s: damage %d of %d, and it fled.")
                     : _ ("%s struck %s for %s: damage %d of %d."),
              name, unit_name (working, target), blow, strike->total, fortitude);
}

static void
add_roll (Working *working, const WtRound *round, WtSide side)
{
  int roll = round->roll[side];
  int bonus = working->battle->wage_war[side];
  g_autofree char *chaos = wt_signed_text (round->chaos[side]);

  working->part = (WtBattlePart){ .kind = WT_PART_ROLL, .round = round, .side = side };
  if (round->ruled[side])
    add_line (working, 1, "GM", _ ("The GM gave the roll for %s."), leader (working, side));
  if (roll > 0 && bonus > 0)
    add_line (working, 1, "B5", _ ("%s rolled %d, +%d for Wage War: Chaos %s."),
              leader (working, side), roll, bonus, chaos);
  else if (roll > 0)
    add_line (working, 1, "B5", _ ("%s rolled %d: Chaos %s."), leader (working, side), roll, chaos);
}

static void
add_round (Working *working, const WtRound *round)
{
  int volley = 1;

  working->step++;
  tell_of (working, NULL);
  if (round->kind == WT_ROUND_FREE)
    add_line (working, 0, "B9", _ ("The ambush’s free round"));
  else if (round->kind == WT_ROUND_PURSUIT)
    add_line (working, 0, "B10", _ ("Pursuit"));
  else
    add_line (working, 0, "B7", _ ("Round %d"), round->number);
  add_roll (working, round, WT_SIDE_ATTACKER);
  add_roll (working, round, WT_SIDE_DEFENDER);
  WT_FOREACH (WtStrike, strike, round->strikes) {
    if (strike->volley != volley) {
      working->step++;
      tell_of (working, NULL);
      add_line (working, 1, "B8", _ ("The lines slid, and those who had not yet struck did so."));
    }
    volley = strike->volley;
    add_strike (working, round, strike);
  }
}

char *
wt_fate_text (WtNames *names, const WtBattle *battle, const WtFighter *fighter)
{
  const char *name = wt_names_fighter (names, battle, fighter);

  if (battle->on_field && fighter->fate == WT_FATE_FIGHTING)
    return g_strdup_printf (_ ("Stood: %s, which was steady at the end."), name);
  if (battle->on_field)
    return g_strdup_printf (fighter->fate == WT_FATE_DESTROYED
                                ? _ ("Destroyed: %s, which surrendered or lost 70%% of its men.")
                                : _ ("Escaped: %s, which broke and ran."),
                            name);
  if (fighter->fate == WT_FATE_FIGHTING)
    return g_strdup_printf (_ ("Stood: %s, whose damage of %d is short of Fortitude %d."), name,
                            fighter->damage, fighter->fortitude);
  return g_strdup_printf (
      fighter->fate == WT_FATE_DESTROYED
          ? _ ("Destroyed: %s, whose damage of %d exceeds Fortitude %d + Morale %d.")
          : _ ("Escaped: %s, whose damage of %d is within Fortitude %d + Morale %d."),
      name, fighter->damage, fighter->fortitude, fighter->morale);
}

static void
add_fates (Working *working)
{
  g_autofree char *result = wt_battle_text (working->names, working->battle);
  const char *rule = working->battle->on_field ? "F40" : "B10";

  working->step++;
  tell_of (working, NULL);
  add_line (working, 0, rule, _ ("The end"));
  add_line (working, 1, working->battle->overruled ? "GM" : rule, "%s", result);
  WT_FOREACH (WtFighter, fighter, working->battle->fighters) {
    if (fighter->fate == WT_FATE_FIGHTING)
      continue;
    g_autofree char *fate = wt_fate_text (working->names, working->battle, fighter);
    tell_of (working, fighter);
    add_line (working, 1, rule, "%s", fate);
  }
}

static void
clear_line (gpointer line)
{
  g_free (((WtWorkingLine *) line)->text);
}

GArray *
wt_battle_working (WtNames *names, const WtBattle *battle)
{
  g_autoptr (GHashTable) fighters = g_hash_table_new (NULL, NULL);
  Working working = { .names = names,
                      .battle = battle,
                      .fighters = fighters,
                      .lines = g_array_new (FALSE, FALSE, sizeof (WtWorkingLine)) };

  g_array_set_clear_func (working.lines, clear_line);
  WT_FOREACH (WtFighter, fighter, battle->fighters)
    g_hash_table_insert (fighters, (gpointer) fighter->id, (gpointer) fighter);
  add_edges (&working);
  if (!battle->on_field)
    add_lines (&working);
  WT_FOREACH (WtRound, round, battle->rounds)
    add_round (&working, round);
  add_fates (&working);
  return working.lines;
}
