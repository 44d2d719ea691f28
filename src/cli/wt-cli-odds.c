#include "wt-chance-text.h"
#include "wt-cli-match.h"

static json_t *
odds_to_json (const WtOdds *odds)
{
  json_t *json = json_object ();
  json_t *units = json_object ();
  json_t *losses = json_object ();

  for (WtResult result = 0; result < WT_N_RESULTS; result++)
    json_object_set_new (json, wt_result_words.words[result], json_real (odds->results[result]));
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    json_t *chances = json_array ();
    for (int lost = 0; lost <= odds->n_units[side]; lost++)
      json_array_append_new (chances, json_real (odds->losses[side][lost]));
    json_object_set_new (losses, wt_side_words.words[side], chances);
    for (const WtUnitOdds *unit = odds->units[side]; unit < odds->units[side] + odds->n_units[side];
         unit++)
      json_object_set_new (
          units, unit->id,
          json_pack ("{sf sf}", "breaks", unit->breaks, "destroyed", unit->destroyed));
  }
  json_object_update_new (json, json_pack ("{sb sf so so sf}", "exact", odds->exact, "error",
                                           odds->error, "units", units, "losses", losses,
                                           "losses_error", odds->losses_error));
  return json;
}

static void
add_side (GString *text, WtNames *names, const WtForce *force, const WtOdds *odds, WtSide side)
{
  g_autofree char *error = wt_error_text (odds->losses_error);

  g_string_append_c (text, '\n');
  wt_text_add_line (text, 0, "%s", wt_name (force));
  for (const WtUnitOdds *unit = odds->units[side]; unit < odds->units[side] + odds->n_units[side];
       unit++) {
    g_autofree char *breaks = wt_chance_text (unit->breaks);
    g_autofree char *destroyed = wt_chance_text (unit->destroyed);
    wt_text_add_line (text, 1, _ ("%s: flees %s, Destroyed %s"), wt_names_unit (names, unit->id),
                      breaks, destroyed);
  }
  wt_text_add_line (text, 1, _ ("Units Destroyed (%s)"), error);
  for (int lost = 0; lost <= odds->n_units[side]; lost++) {
    g_autofree char *chance = wt_chance_text (odds->losses[side][lost]);
    g_autofree char *bar = g_strnfill ((gsize) (40 * odds->losses[side][lost]), '#');
    if (odds->losses[side][lost] > 0)
      wt_text_add_line (text, 2, "%3d %4s %s", lost, chance, bar);
  }
}

static gboolean
print_odds (const WtMatch *match, const WtOdds *odds, GError **error)
{
  const char *const outcomes[WT_N_RESULTS] = { _ ("the attacker wins"), _ ("the defender wins"),
                                               _ ("a draw"), _ ("a stalemate") };
  g_autoptr (WtNames) names = wt_names_new (match->campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *margin = wt_error_text (odds->error);

  wt_text_add_line (text, 0, _ ("%s against %s in %s (%s)"),
                    wt_name (match->forces[WT_SIDE_ATTACKER]),
                    wt_name (match->forces[WT_SIDE_DEFENDER]),
                    wt_names_province (names, match->forces[WT_SIDE_DEFENDER]->province), margin);
  for (WtResult result = 0; result < WT_N_RESULTS; result++) {
    g_autofree char *chance = wt_chance_text (odds->results[result]);
    wt_text_add_line (text, 1, "%4s %s", chance, outcomes[result]);
  }
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    add_side (text, names, match->forces[side], odds, side);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_odds (WtCli *cli, GError **error)
{
  g_auto (WtCliMatch) given = { 0 };
  WtMatch match;

  g_autoptr (WtCampaign) campaign =
      wt_cli_parse_match (cli, (GOptionEntry) G_OPTION_ENTRY_NULL, &given, error)
          ? wt_cli_load_match (cli, &given, &match, error)
          : NULL;

  if (!campaign)
    return FALSE;
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);
  return cli->json ? wt_cli_print_json (odds_to_json (odds), error)
                   : print_odds (&match, odds, error);
}
