#include "wt-cli.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-language.h"
#include "wt-suggest.h"

#include <errno.h>
#include <stdio.h>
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
wt_cli_require (gconstpointer value, const char *option, GError **error)
{
  if (!value)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s is missing"), option);
  return value != NULL;
}

gboolean
wt_cli_parse (WtCli *cli, const char *file, const GOptionEntry *options, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) files = NULL;
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print one JSON document in place of text"),
      NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, file },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, cli->summary);
  if (options)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->arguments, error))
    return FALSE;
  if (cli->json)
    wt_language_write_english ();
  if (!file && files)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("this command reads no file; -o names the one to write"));
  if (!file)
    return !files;
  if (!wt_cli_require (files, file, error))
    return FALSE;
  if (cli->takes_sheet) {
    if (!wt_cli_require (files[1], "SHEET", error))
      return FALSE;
    if (files[2]) {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("one sheet is read at a time"));
      return FALSE;
    }
    cli->sheet = g_strdup (files[1]);
  } else if (files[1]) {
    g_autofree char *quoted = wt_excerpt (files[1]);
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("one file is expected, and '%s' is a second"), quoted);
    return FALSE;
  }
  cli->path = g_strdup (files[0]);
  return TRUE;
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

static GArray *
parse_rolls (const char *text, int least, int most, GError **error)
{
  g_autoptr (GArray) totals = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) words = g_strsplit_set (text ? text : "", ",; ", -1);

  for (char **word = words; *word; word++) {
    gint64 number;
    if (!**word)
      continue;
    if (!g_ascii_string_to_signed (*word, 10, least, most, &number, NULL)) {
      g_autofree char *quoted = wt_excerpt (*word);
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   least > 1 ? _ ("--dice takes 2d6 totals from %d to %d, and '%s' is not one")
                             : _ ("--dice takes single dice from %d to %d, and '%s' is not one"),
                   least, most, quoted);
      return NULL;
    }
    int total = (int) number;
    g_array_append_val (totals, total);
  }
  return g_steal_pointer (&totals);
}

GArray *
wt_cli_parse_dice (const char *text, GError **error)
{
  return parse_rolls (text, 2, 12, error);
}

GArray *
wt_cli_parse_faces (const char *text, int sides, GError **error)
{
  return parse_rolls (text, 1, sides, error);
}

gboolean
wt_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  if (!text || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--seed must be a whole number from 0 to 18446744073709551615"));
  return FALSE;
}

/* Output is UTF-8 whatever the locale, so that a script gets the same bytes everywhere. */
gboolean
wt_cli_print (const GString *text, GError **error)
{
  if (fwrite (text->str, 1, text->len, stdout) == text->len && fflush (stdout) == 0)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("the output cannot be written: %s"),
               g_strerror (errno));
  return FALSE;
}

static int
append_json (const char *piece, size_t length, void *text)
{
  g_string_append_len (text, piece, (gssize) length);
  return 0;
}

gboolean
wt_cli_print_json (json_t *json, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  json_dump_callback (json, append_json, text, JSON_REAL_PRECISION (14));
  json_decref (json);
  g_string_append_c (text, '\n');
  return wt_cli_print (text, error);
}

gboolean
wt_cli_dispatch_within (WtCli *cli, const WtCliCommand *commands, GError **error)
{
  char **rest = g_strdupv (cli->arguments + 1);

  g_strfreev (cli->arguments);
  cli->arguments = rest;
  return wt_cli_dispatch (cli, commands, error);
}
