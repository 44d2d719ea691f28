/* Taking a theater battle to the field, and bringing its result back. */
#include "wt-cli-field.h"
#include "wt-command.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-grid-join.h"
#include "wt-grid-output.h"
#include "wt-theater.h"

static gboolean
is_wanted (const WtEvent *event, const char *attacker, const char *defender, int phase)
{
  return event->battle && (!attacker || g_str_equal (attacker, event->force)) &&
         (!defender || g_str_equal (defender, event->other)) &&
         (phase == WT_NO_PHASE || phase == wt_stage_phase (event->stage));
}

/* Returns: (nullable): the one battle that fits. */
static const WtEvent *
find_battle (const WtChapter *chapter, const char *attacker, const char *defender, int phase,
             GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  const WtEvent *found = NULL;
  int count = 0;

  WT_FOREACH (WtEvent, event, chapter->events) {
    if (event->battle)
      g_string_append_printf (choices, "%s--attacker %s --defender %s --phase %d",
                              choices->len ? "; " : "", event->force, event->other,
                              wt_stage_phase (event->stage));
    if (is_wanted (event, attacker, defender, phase)) {
      found = event;
      count++;
    }
  }
  if (count == 1)
    return found;
  if (choices->len == 0)
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED, _ ("this chapter has no battle"));
  else
    g_set_error (error, WT_ERROR, WT_ERROR_REFUSED, _ ("name one of the chapter’s battles: %s"),
                 choices->str);
  return NULL;
}

/* Returns: (transfer full) (nullable): @campaign as a draft that waits for that battle. */
static WtCampaign *
take (const WtCampaign *campaign, const char *attacker, const char *defender, int phase,
      GError **error)
{
  g_autoptr (WtChapter) chapter = wt_theater_resolve (campaign, NULL);
  const WtEvent *event = find_battle (chapter, attacker, defender, phase, error);
  g_autoptr (WtGridBattle) battle =
      event ? wt_grid_battle_for (campaign, chapter, event, wt_built_in_grid_rules (), error)
            : NULL;
  g_autoptr (WtList) more = NULL;
  WtCampaign *settings = wt_record_copy (campaign);

  settings->draft = TRUE;
  wt_list_append (&more, settings);
  return battle ? wt_campaign_apply (
                      campaign,
                      &(WtCommand){ .kind = WT_COMMAND_PUT, .record = battle, .more = more }, error)
                : NULL;
}

#define OUTPUT_OPTION(text)                                                                        \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, (text),                                               \
        N_ ("Save the campaign afterwards to this file"), "OUT"                                    \
  }

gboolean
wt_cli_field_take (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *attacker = NULL;
  g_autofree char *defender = NULL;
  int phase = WT_NO_PHASE;
  const GOptionEntry options[] = {
    { "attacker", 0, 0, G_OPTION_ARG_STRING, &attacker, N_ ("The attacking force"), "ID" },
    { "defender", 0, 0, G_OPTION_ARG_STRING, &defender, N_ ("The defending force"), "ID" },
    { "phase", 0, 0, G_OPTION_ARG_INT, &phase, N_ ("The phase in which they meet"), "N" },
    OUTPUT_OPTION (&output),
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_require (output, "-o OUT", error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtCampaign) next = take (campaign, attacker, defender, phase, error);
  if (!next) {
    wt_file_prefix_error (error, cli->path, campaign->record.line);
    return FALSE;
  }
  return wt_campaign_save (next, output, error) &&
         wt_cli_show_field (cli, next->field, FALSE, error);
}

gboolean
wt_cli_field_return (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = { OUTPUT_OPTION (&output), G_OPTION_ENTRY_NULL };
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_require (output, "-o OUT", error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load_field (cli->path, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_RETURN, NULL);
  g_autoptr (WtCampaign) next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action }, error);
  if (!next) {
    wt_file_prefix_error (error, cli->path, campaign->field->record.line);
    return FALSE;
  }
  if (!wt_campaign_save (next, output, error))
    return FALSE;

  g_autoptr (WtRuling) ruling = wt_grid_result (next->field);
  if (cli->json)
    return wt_cli_print_json (
        json_pack ("{ss so so}", "result", wt_result_words.words[ruling->result], "destroyed",
                   wt_ids_to_json (ruling->destroyed), "fled", wt_ids_to_json (ruling->fled)),
        error);
  g_autoptr (WtNames) names = wt_names_new (next, NULL);
  g_autofree char *sentence = wt_ruling_text (names, ruling);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_text_add_line (text, 0, "%s", sentence);
  return wt_cli_print (text, error);
}
