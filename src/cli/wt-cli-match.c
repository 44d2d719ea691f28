#include "wt-cli-match.h"

#include "wt-file.h"

void
wt_cli_match_clear (WtCliMatch *given)
{
  g_free (given->ids[WT_SIDE_ATTACKER]);
  g_free (given->ids[WT_SIDE_DEFENDER]);
}

gboolean
wt_cli_parse_match (WtCli *cli, GOptionEntry one_more, WtCliMatch *given, GError **error)
{
  const GOptionEntry options[] = {
    { "attacker", 0, 0, G_OPTION_ARG_STRING, &given->ids[WT_SIDE_ATTACKER],
      N_ ("The attacking force"), "ID" },
    { "defender", 0, 0, G_OPTION_ARG_STRING, &given->ids[WT_SIDE_DEFENDER],
      N_ ("The defending force"), "ID" },
    { "ambush", 0, 0, G_OPTION_ARG_NONE, &given->ambush, N_ ("The attacker ambushes the defender"),
      NULL },
    one_more,
    G_OPTION_ENTRY_NULL,
  };
  return wt_cli_parse (cli, "FILE", options, error) &&
         wt_cli_require (given->ids[WT_SIDE_ATTACKER], "--attacker", error) &&
         wt_cli_require (given->ids[WT_SIDE_DEFENDER], "--defender", error);
}

WtCampaign *
wt_cli_load_match (const WtCli *cli, const WtCliMatch *given, WtMatch *match, GError **error)
{
  if (g_str_equal (given->ids[WT_SIDE_ATTACKER], given->ids[WT_SIDE_DEFENDER])) {
    wt_cli_misuse (error, _ ("a force cannot fight itself"));
    return NULL;
  }
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  *match = (WtMatch){ .campaign = campaign, .ambush = given->ambush };
  for (WtSide side = WT_SIDE_ATTACKER; campaign && side <= WT_SIDE_DEFENDER; side++) {
    match->forces[side] = wt_cli_find (campaign->forces, given->ids[side], _ ("no force '%s'"),
                                       _ ("“wartable-cli show” lists the ids"), error);
    if (!match->forces[side]) {
      wt_file_prefix_error (error, cli->path, 0);
      return NULL;
    }
  }
  return g_steal_pointer (&campaign);
}
