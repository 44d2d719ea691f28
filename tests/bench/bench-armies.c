/* Armies' sums, and what a long log costs each edit, view and save. */
#include "wt-army-actions.h"
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-profile.h"
#include "wt-validate.h"
#include "wt-views.h"

#define SUMS 1000000

static WtCampaign *
checked (const WtCampaign *campaign)
{
  g_autoptr (WtArmyCheck) check = wt_record_new (&wt_army_check_type);

  check->army = wt_id ("ford-wardens");
  check->stat = WT_STAT_MORALE;
  return wt_campaign_apply (campaign, &(WtCommand){ WT_COMMAND_KINGDOM, .record = check }, NULL);
}

/* The sample, with this many lines of log in its earlier turns. */
static WtCampaign *
aged (const WtCampaign *sample, guint lines)
{
  WtCampaign *campaign = checked (sample);
  WtRealms *realms = wt_record_edit (&campaign->realms);

  ((WtLogEntry *) wt_list_edit (&realms->log, 0))->turn = 1;
  while (realms->log->len < lines)
    wt_list_append (&realms->log, wt_record_copy (realms->log->items[0]));
  wt_campaign_settle (campaign, NULL, NULL);
  return campaign;
}

static void
add_up (gconstpointer profile)
{
  static volatile int total;

  for (int i = 0; i < SUMS; i++) {
    WtSum sum = { 0 };
    wt_profile_add (profile, i % WT_STAT_RANGED, &(WtStance){ WT_IF_CHECK, .weary = i % 3 }, &sum);
    total = total + wt_sum_value (&sum) % 2;
  }
}

static void
roll (gconstpointer campaign)
{
  wt_record_unref (checked (campaign));
}

static void
look (gconstpointer campaign)
{
  wt_record_unref (wt_campaign_view (campaign, "averlyn", NULL));
}

static void
save_and_open (gconstpointer campaign)
{
  g_autoptr (GBytes) xml = wt_campaign_to_bytes (campaign);
  wt_record_unref (
      wt_campaign_parse (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), "long", NULL));
}

int
main (int argc, char **argv)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "data", "samples", "kingdom.wartable", NULL);
  g_autoptr (WtCampaign) sample = wt_campaign_load (path, NULL);
  g_autoptr (WtProfile) profile =
      wt_profile_new (sample, wt_realms_army (sample->realms, "queens-lances"));

  g_print ("A total, with its conditions: %.1f ns\n", wt_bench_ms (add_up, profile) * 1e6 / SUMS);
  for (guint lines = 1000; lines <= 100000; lines *= 10) {
    g_autoptr (WtCampaign) campaign = aged (sample, lines);
    g_print ("%6u lines of log: a check %.2f ms, a view %.2f ms, saving and opening %.0f ms\n",
             lines, wt_bench_ms (roll, campaign), wt_bench_ms (look, campaign),
             wt_bench_ms (save_and_open, campaign));
  }
  return 0;
}
