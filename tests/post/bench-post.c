/* What a GM waits for in a turn by post, in processor time, beside the commander's view alone. */
#include "wt-campaign-file.h"
#include "wt-grid-dispatch.h"
#include "wt-grid-reader.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"
#include "wt-handout.h"

#include <time.h>

#define RUNS 5

static void
take_view (const WtCampaign *campaign)
{
  wt_record_unref (wt_grid_view (campaign->field, campaign->field->turn));
}

static void
read_orders (const WtCampaign *campaign)
{
  g_autoptr (WtGridReading) reading = wt_grid_reading_new (campaign->field, NULL);
  g_autoptr (WtList) units = wt_grid_battaile (campaign->field, campaign->field->turn);
  GString *text = g_string_new (NULL);

  WT_FOREACH (WtGridUnit, unit, units)
    g_string_append_printf (text, "%d advnace 1 then turn left, if that fails hold\n",
                            unit->number);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  wt_grid_reading_set_text (reading, bytes, "orders", NULL);
  g_assert_cmpuint (wt_list_len (wt_grid_reading_orders (reading)), ==, 2 * (gsize) units->len);
}

static void
make (const WtCampaign *campaign, WtHandoutFormat format)
{
  g_autoptr (WtList) views = NULL;

  wt_list_append (&views,
                  wt_grid_dispatch_new (campaign, campaign->field->turn, WT_GRID_NOW, NULL));
  g_ptr_array_unref (
      wt_handouts_make (views, &(WtHandoutExport){ .format = format, .path = "out" }, NULL));
}

static void
make_message (const WtCampaign *campaign)
{
  make (campaign, WT_FORMAT_MARKDOWN);
}

static void
make_picture (const WtCampaign *campaign)
{
  make (campaign, WT_FORMAT_PNG);
}

static void
make_pdf (const WtCampaign *campaign)
{
  make (campaign, WT_FORMAT_PDF);
}

static void
measure (const char *name, void (*job) (const WtCampaign *), const WtCampaign *campaign)
{
  job (campaign);
  clock_t start = clock ();
  for (int i = 0; i < RUNS; i++)
    job (campaign);
  g_print ("  %-10s %8.2f ms\n", name,
           1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / RUNS);
}

static void
run (int columns, int rows, int battailes, int units)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  g_autoptr (WtGridAction) begin = wt_grid_action_new (WT_GRID_BEGIN, NULL);
  g_autoptr (WtGridBattle) battle = wt_grid_battle_generate (
      wt_built_in_grid_rules (), columns, rows, WT_TERRAIN_HILLS, battailes, units, 1);

  campaign->system = WT_SYSTEM_FIELD;
  campaign->field = wt_grid_apply (battle, begin, 1, NULL, NULL);
  g_print ("%d by %d squares, %u units\n", columns, rows, wt_list_len (battle->units));
  measure ("view", take_view, campaign);
  measure ("orders", read_orders, campaign);
  measure ("message", make_message, campaign);
  measure ("picture", make_picture, campaign);
  measure ("pdf", make_pdf, campaign);
}

int
main (void)
{
  run (52, 36, 3, 7);
  run (200, 200, 10, 15);
  return 0;
}
