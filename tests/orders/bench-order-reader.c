/* Times reading 10,000 lines of chat against a large campaign, beside writing that campaign. */
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-order-reader.h"
#include "wt-test-world.h"

#define N_LINES 10000

typedef struct {
  const WtCampaign *campaign;
  const char *text;
} Job;

static void
read_sheet (gconstpointer data)
{
  const Job *job = data;
  wt_reading_free (wt_reading_new_from_text (job->campaign, job->text, "chat", NULL));
}

static void
answer_and_take_back (gconstpointer data)
{
  WtReading *reading = (WtReading *) data;

  wt_reading_skip (reading, 0);
  wt_reading_undo (reading);
}

static void
write_xml (gconstpointer campaign)
{
  g_bytes_unref (wt_campaign_to_bytes (campaign));
}

static void
add_line (GString *text, const WtCampaign *campaign, guint i)
{
  const WtForce *force = wt_list_get (campaign->forces, i % campaign->forces->len);
  const WtForce *other = wt_list_get (campaign->forces, i * 7 % campaign->forces->len);
  const WtProvince *province = wt_list_get (campaign->provinces, i * 13 % campaign->provinces->len);
  const WtCommander *commander = wt_campaign_commander (campaign, force->commander);

  g_string_append_printf (text, "%s: %s ", commander ? wt_name (commander) : "", wt_name (force));
  if (i % 4 == 0)
    g_string_append_printf (text, "march to %s\n", wt_name (province));
  else if (i % 4 == 1)
    g_string_append_printf (text, "raid %sq please\n", wt_name (province));
  else if (i % 4 == 2)
    g_string_append_printf (text, "atack the %s\n", wt_name (other));
  else
    g_string_append (text, "rally, then dig in\n");
}

int
main (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (10000, 2000, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < N_LINES; i++)
    add_line (text, campaign, i);
  g_autoptr (WtReading) reading = wt_reading_new_from_text (campaign, text->str, "chat", NULL);
  g_print ("%d lines, %u orders, %u questions: %.0f ms (target 1000), writing %.0f ms\n", N_LINES,
           wt_reading_count (reading, WT_LINE_READ), wt_reading_count (reading, WT_LINE_QUESTION),
           wt_bench_ms (read_sheet, &(Job){ campaign, text->str }),
           wt_bench_ms (write_xml, campaign));
  g_print ("An answer: %.0f ms\n", wt_bench_ms (answer_and_take_back, reading) / 2);
  return 0;
}
