#include "wt-cli.h"
#include "wt-file.h"
#include "wt-views.h"

gboolean
wt_cli_show (WtCli *cli, GError **error)
{
  g_autofree char *viewer = NULL;
  const GOptionEntry options[] = {
    { "for", 0, 0, G_OPTION_ARG_FILENAME, &viewer,
      N_ ("Show only what this commander or faction knows"), "ID" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_campaign_load (cli->path, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtView) view = wt_campaign_view (campaign, viewer, error);
  if (!view) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }

  if (cli->json)
    return wt_cli_print_json (wt_view_to_json (view), error);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_view_to_text (view, text);
  return wt_cli_print (text, error);
}
