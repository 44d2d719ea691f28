#include "wt-chance-text.h"
#include "wt-cli-match.h"
#include "wt-command.h"

static gboolean
save_formation (const WtCampaign *campaign, const WtForce *force, const WtList *files,
                const char *path, GError **error)
{
  g_autoptr (WtForce) formed = wt_record_copy (force);
  wt_list_take (&formed->files, wt_list_ref (files));
  g_autoptr (WtCampaign) next =
      wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = formed }, error);
  return next && wt_campaign_save (next, path, error);
}

static gboolean
print_advice (const WtCampaign *campaign, const WtForce *force, const WtAdvice *advice,
              GError **error)
{
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *before = wt_chance_text (advice->before);
  g_autofree char *after = wt_chance_text (advice->after);
  g_autofree char *margin = wt_error_text (advice->error);

  wt_text_add_line (text, 0,
                    _ ("The chance to win for %s: %s as it stands, and %s as advised (%s)."),
                    wt_name (force), before, after, margin);
  wt_text_add_line (text, 0, "%s",
                    advice->proven ? _ ("The best formation, from the top:")
                                   : _ ("The best formation found, from the top:"));
  WT_FOREACH (WtFile, file, advice->files) {
    const WtUnit *back = wt_list_get (file->units, 1);
    const char *front = wt_names_unit (names, wt_record_id (wt_list_get (file->units, 0)));
    if (back)
      wt_text_add_line (text, 1, _ ("%s before %s"), front, wt_names_unit (names, back->id));
    else
      wt_text_add_line (text, 1, "%s", front);
  }
  return wt_cli_print (text, error);
}

gboolean
wt_cli_advise (WtCli *cli, GError **error)
{
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;
  g_autofree char *output = NULL;
  gboolean defending = FALSE;
  const GOptionEntry options[] = {
    { "force", 0, 0, G_OPTION_ARG_STRING, &ours, N_ ("The force to advise"), "ID" },
    { "against", 0, 0, G_OPTION_ARG_STRING, &theirs, N_ ("Its enemy"), "ID" },
    { "defending", 0, 0, G_OPTION_ARG_NONE, &defending,
      N_ ("The force is attacked where it stands"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign, with the force so formed, to this file"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_require (ours, "--force", error) ||
      !wt_cli_require (theirs, "--against", error))
    return FALSE;

  WtSide side = defending ? WT_SIDE_DEFENDER : WT_SIDE_ATTACKER;
  const WtCliMatch given = { { defending ? theirs : ours, defending ? ours : theirs }, FALSE };
  WtMatch match;
  g_autoptr (WtCampaign) campaign = wt_cli_load_match (cli, &given, &match, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtAdvice) advice = wt_theater_advise (&match, side, NULL);
  if (output && !save_formation (campaign, match.forces[side], advice->files, output, error))
    return FALSE;
  if (!cli->json)
    return print_advice (campaign, match.forces[side], advice, error);
  return wt_cli_print_json (json_pack ("{sf sf so sf sb}", "before", advice->before, "after",
                                       advice->after, "files", wt_files_to_json (advice->files),
                                       "error", advice->error, "proven", advice->proven),
                            error);
}
