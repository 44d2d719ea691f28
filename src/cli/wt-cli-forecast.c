#include "wt-chance-text.h"
#include "wt-cli.h"

static json_t *
forecast_to_json (const WtForecast *forecast)
{
  double runs = forecast->runs;
  json_t *battles = json_array ();
  json_t *provinces = json_object ();
  json_t *forces = json_object ();

  for (guint i = 0; i < forecast->battles->len; i++) {
    const WtLikelyBattle *battle = &g_array_index (forecast->battles, WtLikelyBattle, i);
    json_t *results = json_object ();
    for (WtResult result = WT_RESULT_ATTACKER; result <= WT_RESULT_STALEMATE; result++)
      json_object_set_new (results, wt_result_words.words[result],
                           json_real ((double) battle->results[result] / battle->runs));
    json_array_append_new (battles,
                           json_pack ("{ss ss ss sf so}", "province", battle->province, "attacker",
                                      battle->attacker, "defender", battle->defender, "chance",
                                      battle->runs / runs, "results", results));
  }
  for (guint i = 0; i < forecast->owners->len; i++) {
    const WtLikelyOwner *owner = &g_array_index (forecast->owners, WtLikelyOwner, i);
    if (!json_object_get (provinces, owner->province))
      json_object_set_new (provinces, owner->province, json_array ());
    json_array_append_new (
        json_object_get (provinces, owner->province),
        json_pack ("{ss? sf}", "owner", owner->faction, "chance", owner->runs / runs));
  }
  for (guint i = 0; i < forecast->hardships->len; i++) {
    const WtLikelyHardship *hardship = &g_array_index (forecast->hardships, WtLikelyHardship, i);
    json_object_set_new (
        forces, hardship->force,
        json_pack ("{sf sf}", "hungry", hardship->hungry / runs, "gone", hardship->gone / runs));
  }
  return json_pack ("{si so so so}", "runs", forecast->runs, "battles", battles, "provinces",
                    provinces, "forces", forces);
}

static gboolean
print_forecast (const WtCampaign *campaign, const WtForecast *forecast, GError **error)
{
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  wt_text_add_line (text, 0, _ ("The forecast of chapter %d. Runs: %d."), campaign->chapter,
                    forecast->runs);
  for (WtForecastPart part = 0; part < WT_N_FORECAST_PARTS; part++) {
    g_string_append_c (text, '\n');
    wt_text_add_line (text, 0, "%s", wt_forecast_part_label (part));
    for (guint i = 0; i < wt_forecast_part (forecast, part)->len; i++) {
      g_autofree char *sentence = wt_forecast_text (names, forecast, part, i);
      wt_text_add_line (text, 1, "%s", sentence);
    }
    if (wt_forecast_part (forecast, part)->len == 0)
      wt_text_add_line (text, 1, _ ("None in any run."));
  }
  return wt_cli_print (text, error);
}

gboolean
wt_cli_forecast (WtCli *cli, GError **error)
{
  int runs = WT_FORECAST_RUNS;
  const GOptionEntry options[] = {
    { "runs", 0, 0, G_OPTION_ARG_INT, &runs,
      N_ ("How many times to resolve the chapter; 1000 unless given"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) ||
      !wt_cli_check_range ("--runs", runs, 1, WT_MAX_FORECAST_RUNS, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtForecast) forecast = wt_theater_forecast (campaign, runs, NULL, NULL);
  return cli->json ? wt_cli_print_json (forecast_to_json (forecast), error)
                   : print_forecast (campaign, forecast, error);
}
