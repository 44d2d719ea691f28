#include "wt-cli-field.h"
#include "wt-file.h"
#include "wt-theater.h"
#include "wt-training.h"
#include "wt-validate.h"

/* Returns: (transfer full): { line, commander, order, rule, text } for each doomed order. */
static json_t *
list_warnings (const WtCampaign *campaign)
{
  g_autoptr (WtList) plan = campaign->orders ? wt_theater_plan (campaign) : NULL;
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  json_t *warnings = json_array ();

  WT_FOREACH (WtPlanned, planned, plan) {
    if (!planned->refusal)
      continue;
    g_autofree char *order = wt_order_text (names, planned->order);
    g_autofree char *reason = wt_refusal_text (names, planned->refusal);
    g_autofree char *text =
        g_strdup_printf (_ ("the order “%s” of %s will be refused. %s"), order,
                         wt_names_commander (names, planned->commander), reason);
    json_array_append_new (warnings,
                           json_pack ("{si ss si ss ss}", "line", planned->order->record.line,
                                      "commander", planned->commander, "order", planned->index + 1,
                                      "rule", planned->refusal->rule, "text", text));
  }
  return warnings;
}

/* An army that breaks the rules is the GM's right, but may be a slip. */
static gboolean
check_kingdom (const WtCli *cli, const WtCampaign *campaign, GError **error)
{
  const WtRealms *realms = campaign->realms;
  guint hexes = wt_list_len (campaign->provinces);
  guint armies = wt_list_len (realms->armies);
  g_autofree char *name = g_filename_display_name (cli->path);
  g_autoptr (json_t) warnings = json_array ();

  WT_FOREACH (WtArmy, army, realms->armies) {
    g_autoptr (GPtrArray) faults = wt_army_irregularities (campaign, army);
    for (guint i = 0; i < faults->len; i++)
      json_array_append_new (warnings,
                             json_pack ("{si ss ss}", "line", army->record.line, "army", army->id,
                                        "text", (const char *) faults->pdata[i]));
  }
  g_autofree char *summary =
      g_strdup_printf (_ ("%s is valid. Turn: %d. Hexes: %u. Armies: %u. Warnings: %u."), name,
                       realms->turn, hexes, armies, (guint) json_array_size (warnings));
  return wt_cli_print_check (cli,
                             json_pack ("{sb si si si}", "valid", TRUE, "turn", realms->turn,
                                        "provinces", hexes, "armies", armies),
                             warnings, summary, error);
}

static gboolean
check_theater (const WtCli *cli, const WtCampaign *campaign, GError **error)
{
  guint provinces = wt_list_len (campaign->provinces);
  guint forces = wt_list_len (campaign->forces);
  g_autofree char *name = g_filename_display_name (cli->path);
  g_autoptr (json_t) warnings = list_warnings (campaign);
  g_autofree char *summary = g_strdup_printf (
      _ ("%s is valid. Chapter: %d. Provinces: %u. Forces: %u. Orders to be refused: %u."), name,
      campaign->chapter, provinces, forces, (guint) json_array_size (warnings));

  return wt_cli_print_check (cli,
                             json_pack ("{sb si si si}", "valid", TRUE, "chapter",
                                        campaign->chapter, "provinces", provinces, "forces",
                                        forces),
                             warnings, summary, error);
}

gboolean
wt_cli_check (WtCli *cli, GError **error)
{
  if (!wt_cli_parse (cli, "FILE", NULL, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_campaign_load (cli->path, error);
  guint line = 0;
  if (!campaign)
    return FALSE;
  if (!wt_campaign_check_history (campaign, &line, error)) {
    wt_file_prefix_error (error, cli->path, line);
    return FALSE;
  }
  if (campaign->system == WT_SYSTEM_KINGDOM)
    return check_kingdom (cli, campaign, error);
  if (campaign->system == WT_SYSTEM_FIELD)
    return wt_cli_check_field (cli, campaign->field, error);
  return check_theater (cli, campaign, error);
}
