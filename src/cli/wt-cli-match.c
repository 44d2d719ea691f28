#include "wt-cli-match.h"

#include "wt-file.h"
#include "wt-suggest.h"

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
    { "attacker", 0, 0, G_OPTION_ARG_FILENAME, &given->ids[WT_SIDE_ATTACKER],
      N_ ("The attacking force"), "ID" },
    { "defender", 0, 0, G_OPTION_ARG_FILENAME, &given->ids[WT_SIDE_DEFENDER],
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

static const WtForce *
find_force (const WtCli *cli, const WtCampaign *campaign, const char *id, GError **error)
{
  const WtForce *force = wt_campaign_force (campaign, id);
  if (force)
    return force;

  WtSuggestion suggestion = { .typed = id };
  g_autofree char *quoted = wt_excerpt (id);
  g_autofree char *problem = g_strdup_printf (_ ("no force '%s'"), quoted);
  wt_suggestion_offer_records (&suggestion, campaign->forces);
  wt_suggestion_set_error (&suggestion, problem, _ ("“wartable-cli show” lists the ids"), error);
  wt_file_prefix_error (error, cli->path, 0);
  return NULL;
}

WtCampaign *
wt_cli_load_match (const WtCli *cli, const WtCliMatch *given, WtMatch *match, GError **error)
{
  if (g_str_equal (given->ids[WT_SIDE_ATTACKER], given->ids[WT_SIDE_DEFENDER])) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("a force cannot fight itself"));
    return NULL;
  }
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  *match = (WtMatch){ .campaign = campaign, .ambush = given->ambush };
  for (WtSide side = WT_SIDE_ATTACKER; campaign && side <= WT_SIDE_DEFENDER; side++) {
    match->forces[side] = find_force (cli, campaign, given->ids[side], error);
    if (!match->forces[side])
      return NULL;
  }
  return g_steal_pointer (&campaign);
}
