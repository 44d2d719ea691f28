#include "wt-fuzz.h"

#include "wt-campaign-file.h"
#include "wt-fuzz-checks.h"
#include "wt-fuzz-play.h"
#include "wt-grid-reader.h"
#include "wt-grid.h"
#include "wt-order-reader.h"
#include "wt-spreadsheet-import.h"
#include "wt-table.h"

#include <string.h>

GPtrArray *
wt_fuzz_split (GBytes *input)
{
  const gsize mark = strlen (WT_FUZZ_BREAK);
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  gsize start = 0;

  for (gsize at = 0; at + mark <= size; at++) {
    if (at >= start && data[at] == '\n' && memcmp (data + at, WT_FUZZ_BREAK, mark) == 0) {
      g_ptr_array_add (parts, g_bytes_new_from_bytes (input, start, at - start));
      start = at + mark;
    }
  }
  g_ptr_array_add (parts, g_bytes_new_from_bytes (input, start, size - start));
  return parts;
}

char *
wt_fuzz_text (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  return g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);
}

static WtCampaign *
parse_campaign (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *campaign =
      wt_campaign_parse (g_bytes_get_data (input, NULL), g_bytes_get_size (input), "input", &error);

  wt_fuzz_accepted (campaign != NULL, error);
  return campaign;
}

static void
read_campaign (GBytes *input)
{
  g_autoptr (WtCampaign) campaign = parse_campaign (input);

  if (campaign)
    wt_fuzz_check_play (campaign);
}

static void
draw_campaign (GBytes *input)
{
  g_autoptr (WtCampaign) campaign = parse_campaign (input);

  if (campaign)
    wt_fuzz_check_pages (campaign);
}

/* Answers the first question that has a candidate, as a GM in a hurry would. */
static void
review (WtReading *reading)
{
  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const WtOrderLine *line = wt_reading_line (reading, i);
    wt_fuzz_check_text (line->raw);
    wt_fuzz_check_text (line->words);
    wt_fuzz_check_text (line->problem);
  }
  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const GPtrArray *candidates = wt_reading_line (reading, i)->candidates;
    if (candidates->len > 0) {
      wt_fuzz_check_text (((const WtCandidate *) candidates->pdata[0])->label);
      wt_reading_answer (reading, i, 0, TRUE);
      return;
    }
  }
}

static void
read_orders (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtReading) reading =
      wt_reading_new (wt_fuzz_setting ("theater/war"), input, "input", &error);

  if (!wt_fuzz_accepted (reading != NULL, error))
    return;
  review (reading);
  g_autoptr (WtCampaign) next = wt_reading_apply (reading, &error);
  /* One player's odd line must not keep out everybody's orders. */
  g_assert_no_error (error);
  wt_test_round_trip (next);
}

static const WtCampaign *
battle_under_way (void)
{
  static WtCampaign *campaign;

  if (!campaign)
    campaign = wt_record_ref (wt_fuzz_setting ("field/battle"));
  while (campaign->field->phase != WT_GRID_FIGHTING)
    wt_record_take (&campaign, wt_fuzz_play (campaign));
  return campaign;
}

static void
read_field_orders (GBytes *input)
{
  const WtCampaign *campaign = battle_under_way ();
  g_autoptr (GError) error = NULL;
  g_autoptr (WtGridReading) reading = wt_grid_reading_new (campaign->field, NULL);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
  gboolean read = wt_grid_reading_set_text (reading, input, "input", &error);
  int question = -1;

  if (!wt_fuzz_accepted (read, error))
    return;
  for (guint i = 0; i < wt_grid_reading_len (reading); i++) {
    const WtGridLine *line = wt_grid_reading_line (reading, i);
    wt_fuzz_check_text (line->words);
    wt_fuzz_check_text (line->problem);
    question = line->candidates->len > 0 ? (int) i : question;
  }
  if (question >= 0)
    wt_grid_reading_answer (reading, (guint) question, 0, TRUE);
  action->records = wt_list_ref (wt_grid_reading_orders (reading));

  WtCommand command = { .kind = WT_COMMAND_FIELD, .record = action };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, &error);
  g_assert_no_error (error);
  wt_test_round_trip (next);
}

/* Importing what was exported changes nothing. */
static void
check_export (const WtCampaign *campaign, WtSpreadsheet sheet)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) csv = g_string_free_to_bytes (wt_spreadsheet_export (campaign, sheet));
  g_autofree char *text = wt_table_decode (csv, "export", &error);
  g_autoptr (WtSpreadsheetImport) import =
      text ? wt_spreadsheet_import (campaign, text, "export", &error) : NULL;

  g_assert_no_error (error);
  g_assert_true (import && !import->records);
}

static void
read_spreadsheet (GBytes *input)
{
  const WtCampaign *campaign = wt_fuzz_setting ("theater/war");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = wt_table_decode (input, "input", &error);
  g_autoptr (WtSpreadsheetImport) import =
      text ? wt_spreadsheet_import (campaign, text, "input", &error) : NULL;

  if (!wt_fuzz_accepted (import != NULL, error))
    return;
  g_autofree char *summary = wt_spreadsheet_import_summary (import);
  wt_fuzz_check_text (summary);
  WT_FOREACH (WtNamed, record, import->records) {
    g_autofree char *changes = wt_spreadsheet_import_describe (import, record);
    wt_fuzz_check_text (changes);
  }

  WtCommand command = wt_spreadsheet_import_command (import);
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, &error);
  if (wt_fuzz_accepted (next != NULL, error)) {
    wt_test_round_trip (next);
    check_export (next, import->sheet);
  }
}

/* tests/fuzz/run reads the first two columns. */
const WtFuzzTarget wt_fuzz_targets[] = {
  { "theater", "theater", read_campaign },
  { "kingdom", "kingdom", read_campaign },
  { "field", "field", read_campaign },
  { "theater-pages", "theater", draw_campaign },
  { "kingdom-pages", "kingdom", draw_campaign },
  { "field-pages", "field", draw_campaign },
  { "orders", "orders", read_orders },
  { "field-orders", "field-orders", read_field_orders },
  { "spreadsheet", "spreadsheet", read_spreadsheet },
  { "geojson", "geojson", wt_fuzz_json_map },
  { "azgaar", "azgaar", wt_fuzz_json_map },
  { "triplea", "triplea", wt_fuzz_triplea },
  { "bitmap", "bitmap", wt_fuzz_bitmap },
  { "foundry", "foundry", wt_fuzz_foundry },
  { 0 },
};
