#include "wt-test-post.h"

#include "wt-campaign-file.h"
#include "wt-command.h"

#include <string.h>

char *
wt_test_post_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "tests", "post", name, NULL);
}

static WtCampaign *
load (const char *name)
{
  g_autofree char *path = wt_test_post_path (name);
  g_autoptr (GError) error = NULL;
  WtCampaign *campaign = wt_campaign_load (path, &error);

  g_assert_no_error (error);
  return campaign;
}

WtCampaign *
wt_test_stoneford (void)
{
  return load ("stoneford.wartable");
}

WtCampaign *
wt_test_act (const WtCampaign *campaign, WtGridActionKind kind, gconstpointer record)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, record);
  g_autoptr (GError) error = NULL;
  WtCampaign *next =
      wt_campaign_apply (campaign, &(WtCommand){ WT_COMMAND_FIELD, .record = action }, &error);

  g_assert_no_error (error);
  return next;
}

WtCampaign *
wt_test_field_sample (guint64 seed, int n_turns)
{
  WtCampaign *campaign = load ("../../data/samples/field.wartable");

  campaign->seed = seed;
  for (int i = 0; i < n_turns && campaign->field->phase != WT_GRID_OVER; i++)
    wt_record_take (&campaign, wt_test_act (campaign, WT_GRID_COMPUTER, NULL));
  return campaign;
}

WtGridReading *
wt_test_read (const WtCampaign *campaign, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  WtGridReading *reading = wt_grid_reading_new (campaign->field, &error);

  g_assert_no_error (error);
  wt_grid_reading_set_text (reading, bytes, "orders", &error);
  g_assert_no_error (error);
  return reading;
}

static void
append_order (GString *text, const WtGridOrder *order)
{
  if (order->unit)
    g_string_append_printf (text, "%d ", order->unit);
  g_string_append (text, wt_grid_order_words.words[order->kind]);
  if (order->heading != WT_GRID_NO_HEADING)
    g_string_append_printf (text, " %s", wt_grid_heading_words.words[order->heading]);
  if (order->distance || order->target)
    g_string_append_printf (text, " %d", order->distance + order->target);
  if (order->to)
    g_string_append_printf (text, " %s", wt_square_label (order->to).text);
  if (order->formation || order->recipient)
    g_string_append_printf (text, " %s", order->formation ? order->formation : order->recipient);
  g_string_append (text, order->unformed ? " unformed" : "");
  g_string_append (text, order->else_hold ? " !" : "");
}

char *
wt_test_reading_text (const WtGridReading *reading)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < wt_grid_reading_len (reading); i++) {
    const WtGridLine *line = wt_grid_reading_line (reading, i);
    if (line->state == WT_LINE_QUESTION)
      g_string_append (text, text->len ? "; ?" : "?");
    WT_FOREACH (WtGridOrder, order, line->orders)
      append_order (g_string_append (text, text->len ? "; " : ""), order);
  }
  return g_string_free (g_string_append (text, text->len ? "" : "-"), FALSE);
}
