/* Writing a command's result. */
#include "wt-cli.h"

#include "wt-error.h"

#include <errno.h>
#include <stdio.h>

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

void
wt_cli_add_saved (GString *text, const char *output)
{
  g_autofree char *name = output ? g_filename_display_name (output) : NULL;

  if (name)
    wt_text_add_line (text, 0, _ ("Saved to %s."), name);
  else
    wt_text_add_line (text, 0, _ ("This was a dry run. Add “-o FILE” to save the result."));
}

gboolean
wt_cli_print_check (const WtCli *cli, json_t *json, json_t *warnings, const char *summary,
                    GError **error)
{
  g_autofree char *name = g_filename_display_name (cli->path);
  g_autoptr (GString) text = g_string_new (NULL);
  size_t i;
  json_t *warning;

  json_object_set (json, "warnings", warnings);
  if (cli->json)
    return wt_cli_print_json (json, error);
  json_decref (json);
  json_array_foreach (warnings, i, warning) {
    guint line = (guint) json_integer_value (json_object_get (warning, "line"));
    const char *words = json_string_value (json_object_get (warning, "text"));
    const char *rule = json_string_value (json_object_get (warning, "rule"));
    if (rule)
      wt_text_add_line (text, 0, _ ("%s:%d: warning: %s (%s)"), name, (int) line, words, rule);
    else
      wt_text_add_line (text, 0, _ ("%s:%u: warning: %s"), name, line, words);
  }
  (void) fputs (text->str, stderr);

  g_string_truncate (text, 0);
  wt_text_add_line (text, 0, "%s", summary);
  return wt_cli_print (text, error);
}
