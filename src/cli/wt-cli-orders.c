#include "wt-account.h"
#include "wt-cli.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-order-reader.h"

#include <string.h>

static json_t *
line_to_json (const WtOrderLine *line)
{
  static const WtOrder none = { 0 };
  const WtOrder *core = line->order ? wt_order_core (line->order) : &none;
  json_t *candidates = json_array ();

  for (guint i = 0; i < line->candidates->len; i++)
    json_array_append_new (candidates,
                           json_string (((const WtCandidate *) line->candidates->pdata[i])->label));
  return json_pack (
      "{si ss? ss? ss? ss? ss? ss? so ss ss? so}", "line", (int) line->number, "commander",
      line->commander, "order", line->order ? line->order->record.type->name : NULL, "force",
      core->force, "target", core->target ? core->target : core->province, "problem", line->problem,
      "march", core->record.type && line->order->inner ? core->record.type->name : NULL, "via",
      wt_ids_to_json (core->via), "raw", line->raw, "time", line->time, "candidates", candidates);
}

static gboolean
print_json (const WtReading *reading, GError **error)
{
  json_t *lines = json_array ();
  json_t *replaced = json_array ();

  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const WtOrderLine *line = wt_reading_line (reading, i);
    if (line->state != WT_LINE_NO_ORDER)
      json_array_append_new (line->state == WT_LINE_REPLACED ? replaced : lines,
                             line_to_json (line));
  }
  return wt_cli_print_json (json_pack ("{so so}", "lines", lines, "replaced", replaced), error);
}

/* A sheet that cannot be read at all is one problem, so that a script still gets its document. */
static void
print_failure (const char *path, const GError *failure)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *prefix = g_strconcat (name, ":", NULL);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  WtOrderLine line = { .raw = "", .problem = failure->message, .candidates = none };

  if (g_str_has_prefix (failure->message, prefix))
    line.number = (guint) g_ascii_strtoull (failure->message + strlen (prefix), NULL, 10);
  wt_cli_print_json (json_pack ("{s[o] s[]}", "lines", line_to_json (&line), "replaced"), NULL);
}

static gboolean
print_text (const WtCampaign *campaign, const WtReading *reading, GError **error)
{
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const WtOrderLine *line = wt_reading_line (reading, i);
    g_autofree char *order = line->order ? wt_order_text (names, line->order) : NULL;
    const char *outcome = order ? order : line->problem;
    if (!outcome)
      outcome =
          line->state == WT_LINE_REPLACED ? _ ("Replaced by a later sheet.") : _ ("No order.");
    wt_text_add_line (text, 0, _ ("Line %u, %s: “%s”"), line->number,
                      line->commander ? wt_names_commander (names, line->commander) : "?",
                      line->raw);
    wt_text_add_line (text, 1, "%s", outcome);
    for (guint j = 0; j < line->candidates->len; j++)
      wt_text_add_line (text, 2, _ ("Perhaps: %s"),
                        ((const WtCandidate *) line->candidates->pdata[j])->label);
  }
  if (wt_reading_len (reading) == 0)
    wt_text_add_line (text, 0, _ ("The sheet holds no orders."));
  return wt_cli_print (text, error);
}

static gboolean
check_understood (const WtReading *reading, const char *path, GError **error)
{
  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const WtOrderLine *line = wt_reading_line (reading, i);
    if (!line->problem)
      continue;
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("%s Reword the line, or answer it on the Orders page. Questions in all: %u."),
                 line->problem, wt_reading_count (reading, WT_LINE_QUESTION));
    wt_file_prefix_error (error, path, line->number);
    return FALSE;
  }
  return TRUE;
}

static gboolean
save (const WtReading *reading, const char *sheet, const char *output, GError **error)
{
  g_autoptr (WtCampaign) next = wt_reading_apply (reading, error);

  if (!next)
    wt_file_prefix_error (error, sheet, 0);
  return next && (!output || wt_campaign_save (next, output, error));
}

gboolean
wt_cli_orders (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign, with these orders, to this file"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };

  cli->takes_sheet = TRUE;
  if (!wt_cli_parse (cli, "FILE SHEET", options, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  g_autoptr (GBytes) bytes = campaign ? wt_file_read (cli->sheet, WT_MAX_SHEET_MIB, error) : NULL;
  g_autoptr (WtReading) reading =
      bytes ? wt_reading_new (campaign, bytes, cli->sheet, error) : NULL;
  if (!reading && bytes && cli->json)
    print_failure (cli->sheet, *error);
  if (!reading)
    return FALSE;
  if (wt_reading_count (reading, WT_LINE_QUESTION) == 0 &&
      !save (reading, cli->sheet, output, error))
    return FALSE;
  return (cli->json ? print_json (reading, error) : print_text (campaign, reading, error)) &&
         check_understood (reading, cli->sheet, error);
}
