/* Reading and checking a command's options. */
#include "wt-cli.h"

#include "wt-labels.h"
#include "wt-language.h"
#include "wt-suggest.h"

#define LARGEST_DIE 20

gboolean
wt_cli_misuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
wt_cli_require (gconstpointer value, const char *option, GError **error)
{
  if (!value)
    wt_cli_misuse (error, _ ("%s is missing"), option);
  return value != NULL;
}

gboolean
wt_cli_require_number (int value, const char *option, GError **error)
{
  return wt_cli_require (value == WT_CLI_UNSET ? NULL : &value, option, error);
}

gboolean
wt_cli_check_range (const char *option, int value, int least, int most, GError **error)
{
  return (value >= least && value <= most) ||
         wt_cli_misuse (error, _ ("%s must be from %d to %d"), option, least, most);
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
  if (!file)
    return !files ||
           wt_cli_misuse (error, _ ("this command reads no file; -o names the one to write"));
  if (!wt_cli_require (files, file, error))
    return FALSE;
  if (cli->takes_sheet) {
    if (!wt_cli_require (files[1], "SHEET", error))
      return FALSE;
    if (files[2])
      return wt_cli_misuse (error, _ ("one sheet is read at a time"));
    cli->sheet = g_strdup (files[1]);
  } else if (files[1]) {
    g_autofree char *quoted = wt_excerpt (files[1]);
    return wt_cli_misuse (error, _ ("one file is expected, and '%s' is a second"), quoted);
  }
  cli->path = g_strdup (files[0]);
  return TRUE;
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
      wt_cli_misuse (error,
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
wt_cli_parse_faces (const char *text, GError **error)
{
  return parse_rolls (text, 1, LARGEST_DIE, error);
}

gboolean
wt_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  return !text || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL) ||
         wt_cli_misuse (error, _ ("--seed must be a whole number from 0 to 18446744073709551615"));
}

gboolean
wt_cli_parse_word (const char *word, const char *option, const WtWords *words, gpointer value,
                   GError **error)
{
  int found = word ? wt_words_find (words, word) : *(int *) value;

  if (found >= 0) {
    *(int *) value = found;
    return TRUE;
  }
  g_autoptr (GString) all = g_string_new (NULL);
  g_autofree char *quoted = wt_excerpt (word);
  for (int i = 0; i < words->len; i++)
    wt_text_list_add (all, words->words[i]);
  return wt_cli_misuse (error, _ ("%s cannot be '%s'; choose from %s"), option, quoted, all->str);
}

gconstpointer
wt_cli_find (const WtList *records, const char *id, const char *missing, const char *advice,
             GError **error)
{
  gconstpointer found = wt_list_find (records, id);

  if (found)
    return found;

  WtSuggestion suggestion = { .typed = id };
  g_autofree char *quoted = wt_excerpt (id);
  g_autoptr (GString) problem = g_string_new (missing);
  g_string_replace (problem, "%s", quoted, 1);
  wt_suggestion_offer_records (&suggestion, records);
  wt_suggestion_set_error (&suggestion, problem->str, advice, error);
  return NULL;
}

gconstpointer
wt_cli_choose (const WtList *records, const char *id, const char *missing, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  WT_FOREACH (WtKeyed, record, records)
    wt_text_list_add (ids, record->id);
  g_autofree char *advice = g_strdup_printf (_ ("choose from %s"), ids->str);
  return wt_cli_find (records, id, missing, advice, error);
}
