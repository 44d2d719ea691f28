#include "wt-cli.h"
#include "wt-language.h"

#include <stdio.h>

static const WtCliCommand commands[] = {
  { "check", wt_cli_check, N_ ("Validate a campaign, and warn of orders that will be refused") },
  { "show", wt_cli_show, N_ ("Show a campaign, or what one commander or faction knows of it") },
  { "resolve", wt_cli_resolve, N_ ("Resolve the chapter; without -o, a dry run") },
  { "battle", wt_cli_battle,
    N_ ("Fight one line battle where the defender stands, changing nothing") },
  { "handout", wt_cli_handout, N_ ("Save a player’s map, report and order slip") },
  { "import", wt_cli_import,
    N_ ("Make a campaign from another tool's map, or bring in a Foundry VTT army") },
  { "generate", wt_cli_generate, N_ ("Make up a country and a war in it, with orders") },
  { "odds", wt_cli_odds, N_ ("Give the chances of that battle") },
  { "advise", wt_cli_advise, N_ ("Find a force’s best formation against an enemy") },
  { "forecast", wt_cli_forecast,
    N_ ("Give the chapter’s likely outcomes, without using its dice") },
  { "orders", wt_cli_orders, N_ ("Read players’ orders from a table, a form’s export or chat") },
  { "rewind", wt_cli_rewind, N_ ("Go back to just before a chapter resolved, orders included") },
  { "export", wt_cli_export,
    N_ ("Write a blank order sheet, the forces, the roster or the commanders as CSV") },
  { "update", wt_cli_update,
    N_ ("Read the roster or the commanders from a spreadsheet; without -o, a dry run") },
  { "turn", wt_cli_turn, N_ ("Kingdom: show the turn, or play an Upkeep, an activity or its end") },
  { "army", wt_cli_army, N_ ("Kingdom: give the statistics of an army") },
  { "encounter", wt_cli_encounter,
    N_ ("Kingdom: begin, play or give the odds of a war encounter") },
  { "field", wt_cli_field, N_ ("Field: play a battle on the grid, or work out one of its rolls") },
  { "schema", wt_cli_schema, N_ ("Print the XML Schema of a campaign file") },
  { 0 },
};

static gboolean
run (WtCli *cli, GError **error)
{
  if (g_strcmp0 (cli->arguments[0], "--version") != 0)
    return wt_cli_dispatch (cli, commands, error);
  g_autoptr (GString) version = g_string_new ("wartable-cli " WT_VERSION "\n");
  return wt_cli_print (version, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) message = g_string_new (NULL);
  WtCli cli = { .arguments = g_strdupv (argv + (argc > 0)) };

  wt_language_init (argv[0]);
  g_set_prgname ("wartable-cli");

  gboolean done = run (&cli, &error);
  g_strfreev (cli.arguments);
  g_free (cli.path);
  g_free (cli.sheet);
  if (done)
    return WT_EXIT_OK;

  gboolean usage = error->domain == G_OPTION_ERROR;
  if (usage)
    wt_text_add_line (message, 0, _ ("%s: %s (see “%s --help”)"), g_get_prgname (), error->message,
                      g_get_prgname ());
  else
    wt_text_add_line (message, 0, "%s", error->message);
  (void) fputs (message->str, stderr);
  return usage ? WT_EXIT_BAD_USAGE : WT_EXIT_BAD_INPUT;
}
