#include "wt-cli-field.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-grid-output.h"
#include "wt-grid-text.h"

static const WtCliCommand subcommands[] = {
  { "play", wt_cli_field_play, N_ ("Play the pending turn, or with --auto the whole battle") },
  { "orders", wt_cli_field_orders,
    N_ ("Read and check a turn’s typed orders; with -o, play them") },
  { "view", wt_cli_field_view, N_ ("Give the next commander’s picture and message, or a replay") },
  { "take", wt_cli_field_take, N_ ("Take a battle of a theater chapter to the field") },
  { "return", wt_cli_field_return,
    N_ ("Give that battle’s winner and losses back to the chapter") },
  { "melee", wt_cli_field_melee, N_ ("Work out one melee on open ground") },
  { "volley", wt_cli_field_volley, N_ ("Work out one shot on open ground") },
  { "weather", wt_cli_field_weather, N_ ("Roll the weather") },
  { 0 },
};

gboolean
wt_cli_field (WtCli *cli, GError **error)
{
  return wt_cli_dispatch_within (cli, subcommands, error);
}

WtCampaign *
wt_cli_load_field (const char *path, GError **error)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_load (path, error);

  if (!campaign || campaign->field)
    return g_steal_pointer (&campaign);
  g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
               _ ("this is a %s campaign with no battle on the field; “wartable-cli field --help” "
                  "lists the commands"),
               wt_system_words.words[campaign->system]);
  wt_file_prefix_error (error, path, campaign->record.line);
  return NULL;
}

gboolean
wt_cli_show_field (const WtCli *cli, const WtGridBattle *battle, gboolean log, GError **error)
{
  if (cli->json) {
    json_t *json = wt_grid_to_json (battle);
    if (log)
      json_object_set_new (json, "log", wt_grid_log_to_json (battle, 0));
    return wt_cli_print_json (json, error);
  }
  g_autoptr (GString) text = g_string_new (NULL);
  if (log)
    wt_grid_log_to_text (battle, 0, TRUE, text);
  else
    wt_grid_to_text (battle, text);
  return wt_cli_print (text, error);
}

static void
warn (json_t *warnings, gconstpointer record, WtId commander, const char *text)
{
  json_array_append_new (warnings,
                         json_pack ("{si ss ss}", "line", ((const WtRecord *) record)->line,
                                    "commander", commander, "text", text));
}

/* Returns: (transfer full): the faults of a deployment, or else the orders that will be skipped. */
static json_t *
list_warnings (const WtGridBattle *battle)
{
  g_autoptr (GArray) faults = battle->phase == WT_GRID_DEPLOYMENT ? wt_grid_faults (battle) : NULL;
  g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (battle, battle->orders);
  json_t *warnings = json_array ();

  for (guint i = 0; faults && i < faults->len; i++) {
    const WtGridFault *fault = &g_array_index (faults, WtGridFault, i);
    g_autofree char *text = wt_grid_fault_text (battle, fault);
    warn (warnings, wt_grid_commander (battle, fault->commander), fault->commander, text);
  }
  for (guint i = 0; rehearsal && i < rehearsal->n_steps; i++) {
    const WtGridStep *step = &rehearsal->steps[i];
    if (!step->refusal)
      continue;
    g_autofree char *order = wt_grid_order_text (battle, step->order);
    g_autofree char *reason = wt_grid_refusal_text (battle, step->refusal);
    g_autofree char *text = g_strdup_printf (_ ("the order “%s” will be skipped. %s (%s)"), order,
                                             reason, wt_grid_event_rule (step->refusal));
    warn (warnings, step->order, battle->turn, text);
  }
  return warnings;
}

gboolean
wt_cli_check_field (const WtCli *cli, const WtGridBattle *battle, GError **error)
{
  g_autoptr (json_t) warnings = list_warnings (battle);
  g_autofree char *name = g_filename_display_name (cli->path);
  guint units = wt_list_len (battle->units);
  g_autofree char *summary =
      g_strdup_printf (_ ("%s is valid. Round: %d. Units: %u. Warnings: %u."), name, battle->round,
                       units, (guint) json_array_size (warnings));

  return wt_cli_print_check (
      cli, json_pack ("{sb si si}", "valid", TRUE, "round", battle->round, "units", units),
      warnings, summary, error);
}
