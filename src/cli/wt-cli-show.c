#include "wt-cli-field.h"
#include "wt-file.h"
#include "wt-kingdom-output.h"
#include "wt-views.h"

static gboolean
show_kingdom (const WtCli *cli, const WtView *view, gboolean log, GError **error)
{
  if (cli->json) {
    json_t *json = wt_realms_to_json (view);
    if (log)
      json_object_set_new (json, "log", wt_log_to_json (view->campaign, 0));
    return wt_cli_print_json (json, error);
  }
  g_autoptr (GString) text = g_string_new (NULL);
  if (log)
    wt_log_to_text (view->campaign, 0, TRUE, text);
  else
    wt_realms_to_text (view, text);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_show (WtCli *cli, GError **error)
{
  g_autofree char *viewer = NULL;
  gboolean log = FALSE;
  const GOptionEntry options[] = {
    { "for", 0, 0, G_OPTION_ARG_STRING, &viewer,
      N_ ("Show only what this commander or faction knows"), "ID" },
    { "log", 0, 0, G_OPTION_ARG_NONE, &log, N_ ("Kingdom and field: show the log, with every sum"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_campaign_load (cli->path, error);
  if (!campaign ||
      (log && !campaign->field && !wt_cli_is_for (cli->path, campaign, WT_SYSTEM_KINGDOM, error)))
    return FALSE;
  g_autoptr (WtView) view = wt_campaign_view (campaign, viewer, error);
  if (!view) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }

  if (campaign->system == WT_SYSTEM_KINGDOM)
    return show_kingdom (cli, view, log, error);
  if (view->campaign->system == WT_SYSTEM_FIELD || (log && view->campaign->field))
    return wt_cli_show_field (cli, view->campaign->field, log, error);
  if (cli->json)
    return wt_cli_print_json (wt_view_to_json (view), error);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_view_to_text (view, text);
  return wt_cli_print (text, error);
}
