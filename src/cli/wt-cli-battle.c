#include "wt-cli.h"
#include "wt-file.h"
#include "wt-suggest.h"
#include "wt-theater.h"

#include <string.h>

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

gboolean
wt_cli_battle (WtCli *cli, GError **error)
{
  g_autofree char *attacker_id = NULL;
  g_autofree char *defender_id = NULL;
  g_autofree char *dice = NULL;
  gboolean ambush = FALSE;
  const GOptionEntry options[] = {
    { "attacker", 0, 0, G_OPTION_ARG_FILENAME, &attacker_id, N_ ("The attacking force"), "ID" },
    { "defender", 0, 0, G_OPTION_ARG_FILENAME, &defender_id, N_ ("The defending force"), "ID" },
    { "ambush", 0, 0, G_OPTION_ARG_NONE, &ambush, N_ ("The attacker ambushes the defender"), NULL },
    WT_CLI_DICE_OPTION (&dice),
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) ||
      !wt_cli_require (attacker_id, "--attacker", error) ||
      !wt_cli_require (defender_id, "--defender", error))
    return FALSE;
  if (strcmp (attacker_id, defender_id) == 0) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("a force cannot fight itself"));
    return FALSE;
  }
  g_autoptr (GArray) totals = wt_cli_parse_dice (dice, error);
  g_autoptr (WtCampaign) campaign = totals ? wt_campaign_load (cli->path, error) : NULL;
  const WtForce *attacker = campaign ? find_force (cli, campaign, attacker_id, error) : NULL;
  const WtForce *defender = attacker ? find_force (cli, campaign, defender_id, error) : NULL;
  if (!defender)
    return FALSE;

  WtDiceScript script = { (const int *) totals->data, totals->len, 0 };
  g_autoptr (WtBattle) battle = wt_theater_battle (campaign, attacker, defender, ambush, &script);
  if (cli->json)
    return wt_cli_print_json (wt_battle_to_json (battle), error);
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_battle_to_text (names, battle, 0, text);
  return wt_cli_print (text, error);
}
