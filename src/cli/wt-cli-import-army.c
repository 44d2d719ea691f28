#include "wt-cli-import-army.h"

#include "wt-cli-save.h"
#include "wt-command.h"
#include "wt-file.h"
#include "wt-foundry.h"
#include "wt-kingdom-output.h"

/* Returns: (transfer full): a kingdom campaign of one hex. */
static WtCampaign *
campaign_new (const char *faction_id, const char *hex_id)
{
  WtCampaign *campaign = wt_campaign_new (wt_built_in_rules ());
  WtFaction *faction = wt_list_add_new (&campaign->factions, &wt_faction_type);
  WtProvince *hex = wt_list_add_new (&campaign->provinces, &wt_province_type);

  campaign->system = WT_SYSTEM_KINGDOM;
  wt_campaign_add_realms (campaign);
  faction->id = wt_id (faction_id ? faction_id : "kingdom");
  faction->name = faction_id ? NULL : wt_id ("The Kingdom");
  hex->id = wt_id (hex_id ? hex_id : "camp");
  hex->name = hex_id ? NULL : wt_id ("The Camp");
  return campaign;
}

static gboolean
print (const WtCli *cli, const WtCampaign *campaign, const WtFoundryArmy *found, const char *output,
       GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (json_t) notes = json_array ();

  wt_cli_add_saved (text, output);
  wt_army_to_text (campaign, found->army, FALSE, text);
  for (guint i = 0; i < found->notes->len; i++) {
    wt_text_add_line (text, 0, "%s", (const char *) found->notes->pdata[i]);
    json_array_append_new (notes, json_string (found->notes->pdata[i]));
  }
  if (!cli->json)
    return wt_cli_print (text, error);
  return wt_cli_print_json (json_pack ("{s{so} sO}", "armies", found->army->id,
                                       wt_army_to_json (campaign, found->army, FALSE), "notes",
                                       notes),
                            error);
}

gboolean
wt_cli_import_army (const WtCli *cli, const WtArmyDestination *to, GError **error)
{
  g_autoptr (WtCampaign) campaign = to->campaign
                                        ? wt_cli_load (to->campaign, WT_SYSTEM_KINGDOM, error)
                                        : campaign_new (to->faction, to->hex);
  g_auto (WtFoundryArmy) found = { 0 };

  if (!campaign ||
      (wt_list_len (campaign->factions) != 1 &&
       !wt_cli_require (to->faction, "--faction", error)) ||
      !wt_foundry_read (campaign, cli->path, &found, error))
    return FALSE;
  if (!to->campaign)
    campaign->name = found.army->name;
  found.army->id = wt_realms_new_army_id (campaign->realms, found.army->name);
  found.army->faction =
      to->faction ? wt_id (to->faction) : wt_record_id (wt_list_get (campaign->factions, 0));
  found.army->hex =
      to->campaign ? wt_id (to->hex) : wt_record_id (wt_list_get (campaign->provinces, 0));

  WtCommand command = { .kind = WT_COMMAND_PUT, .record = found.army, .more = found.rules };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, error);
  if (!next) {
    wt_file_prefix_error (error, to->campaign ? to->campaign : cli->path, 0);
    return FALSE;
  }
  return (to->campaign ? wt_campaign_save (next, to->output, error)
                       : wt_cli_save_new (next, to->output, error)) &&
         print (cli, next, &found, to->output, error);
}
