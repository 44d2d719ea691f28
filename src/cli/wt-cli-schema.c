#include "wt-cli.h"
#include "wt-xsd.h"

gboolean
wt_cli_schema (WtCli *cli, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_option_context_set_summary (context, cli->summary);
  if (!g_option_context_parse_strv (context, &cli->arguments, error))
    return FALSE;

  if (cli->arguments[1])
    return wt_cli_misuse (error, _ ("this command reads no file, and only prints"));

  g_autofree char *schema = wt_xsd_write ();
  g_autoptr (GString) text = g_string_new (schema);
  return wt_cli_print (text, error);
}
