#include "wt-test-campaign.h"

#include "wt-campaign-file.h"
#include "wt-command.h"

#include <string.h>

WtCampaign *
wt_test_parse (const char *xml)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *campaign = wt_campaign_parse (xml, strlen (xml), "test", &error);
  g_assert_no_error (error);
  return campaign;
}

WtCampaign *
wt_test_resolve (const WtCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next =
      wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, &error);
  g_assert_no_error (error);
  return next;
}

char *
wt_test_to_xml (const WtCampaign *campaign)
{
  g_autoptr (GBytes) bytes = wt_campaign_to_bytes (campaign);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

WtCampaign *
wt_test_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *campaign = wt_campaign_load (path, &error);

  g_assert_no_error (error);
  return campaign;
}

void
wt_test_round_trip (const WtCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = wt_campaign_to_bytes (campaign);
  g_autoptr (WtCampaign) again =
      wt_campaign_parse (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), "saved", &error);

  g_assert_no_error (error);
  g_assert_true (wt_record_equal (campaign, again));
  g_autoptr (GBytes) resaved = wt_campaign_to_bytes (again);
  g_assert_true (g_bytes_equal (saved, resaved));
}
