/* Finding the command that is asked for, and opening its campaign. */
#include "wt-cli.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-suggest.h"

#include <string.h>

static gboolean
print_help (const WtCliCommand *commands, GError **error)
{
  g_autoptr (GString) help = g_string_new (NULL);

  wt_text_add_line (help, 0, _ ("Usage: %s COMMAND FILE [OPTION…]"), g_get_prgname ());
  g_string_append_c (help, '\n');
  for (const WtCliCommand *command = commands; command->name; command++)
    wt_text_add_line (help, 1, "%-10s%s", command->name, _ (command->summary));
  g_string_append_c (help, '\n');
  wt_text_add_line (help, 0, _ ("“%s COMMAND --help” lists a command’s options."),
                    g_get_prgname ());
  return wt_cli_print (help, error);
}

gboolean
wt_cli_dispatch (WtCli *cli, const WtCliCommand *commands, GError **error)
{
  const char *name = cli->arguments[0];
  WtSuggestion suggestion = { .typed = name };

  if (!wt_cli_require (name, "COMMAND", error))
    return FALSE;
  if (strcmp (name, "--help") == 0 || strcmp (name, "-h") == 0 || strcmp (name, "help") == 0)
    return print_help (commands, error);
  for (const WtCliCommand *command = commands; command->name; command++) {
    if (strcmp (name, command->name) == 0) {
      g_autofree char *program = g_strconcat (g_get_prgname (), " ", name, NULL);
      g_set_prgname (program);
      cli->summary = _ (command->summary);
      return command->run (cli, error);
    }
    wt_suggestion_offer (&suggestion, command->name);
  }

  g_autofree char *quoted = wt_excerpt (name);
  g_autofree char *problem = g_strdup_printf (_ ("no command '%s'"), quoted);
  wt_suggestion_set_error (&suggestion, problem, NULL, error);
  (*error)->domain = G_OPTION_ERROR;
  return FALSE;
}

gboolean
wt_cli_dispatch_within (WtCli *cli, const WtCliCommand *commands, GError **error)
{
  char **rest = g_strdupv (cli->arguments + 1);

  g_strfreev (cli->arguments);
  cli->arguments = rest;
  return wt_cli_dispatch (cli, commands, error);
}

gboolean
wt_cli_is_for (const char *path, const WtCampaign *campaign, WtSystem system, GError **error)
{
  if (campaign->system == system)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
               _ ("this is a %s campaign, and “%s” is for a %s one; “wartable-cli --help” lists "
                  "the commands"),
               wt_system_words.words[campaign->system], g_get_prgname (),
               wt_system_words.words[system]);
  wt_file_prefix_error (error, path, campaign->record.line);
  return FALSE;
}

WtCampaign *
wt_cli_load (const char *path, WtSystem system, GError **error)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_load (path, error);
  return campaign && wt_cli_is_for (path, campaign, system, error) ? g_steal_pointer (&campaign)
                                                                   : NULL;
}
