#include "wt-cli-match.h"
#include "wt-theater.h"

gboolean
wt_cli_battle (WtCli *cli, GError **error)
{
  g_auto (WtCliMatch) given = { 0 };
  g_autofree char *dice = NULL;
  WtMatch match;

  if (!wt_cli_parse_match (cli, (GOptionEntry) WT_CLI_DICE_OPTION (&dice), &given, error))
    return FALSE;
  g_autoptr (GArray) totals = wt_cli_parse_dice (dice, error);
  g_autoptr (WtCampaign) campaign = totals ? wt_cli_load_match (cli, &given, &match, error) : NULL;
  if (!campaign)
    return FALSE;

  WtDiceScript script = wt_cli_script (totals);
  g_autoptr (WtBattle) battle =
      wt_theater_battle (campaign, match.forces[WT_SIDE_ATTACKER], match.forces[WT_SIDE_DEFENDER],
                         match.ambush, &script);
  if (cli->json)
    return wt_cli_print_json (wt_battle_to_json (battle), error);
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_battle_to_text (names, battle, 0, text);
  return wt_cli_print (text, error);
}
