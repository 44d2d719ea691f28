#include "wt-test-armies.h"

char *
wt_test_realms_xml (const char *realms)
{
  return g_strdup_printf ("<campaign system='kingdom' seed='5'><faction id='us'/>"
                          "<faction id='them'/><map><province id='town' borders='moor'/>"
                          "<province id='moor'/></map><realms>"
                          "<hex province='town' settlement='town'/>\n%s</realms></campaign>",
                          realms);
}

WtCampaign *
wt_test_realms (const char *realms)
{
  g_autofree char *xml = wt_test_realms_xml (realms);
  return wt_test_parse (xml);
}

WtProfile *
wt_test_profile (const char *attributes)
{
  g_autofree char *army = g_strdup_printf ("<army id='a' faction='us' %s/>", attributes);
  g_autoptr (WtCampaign) campaign = wt_test_realms (army);
  return wt_profile_new (campaign, wt_realms_army (campaign->realms, "a"));
}

WtCampaign *
wt_test_command (const WtCampaign *campaign, WtCommand command)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (campaign, &command, &error);

  g_assert_no_error (error);
  return next;
}

int
wt_test_stat (const WtProfile *profile, WtStat stat, WtStance stance)
{
  WtSum quick = { 0 };
  g_auto (WtSum) told = { .explain = TRUE };
  int total = 0;

  wt_profile_add (profile, stat, &stance, &quick);
  wt_profile_add (profile, stat, &stance, &told);
  WT_FOREACH (WtSummand, summand, told.summands)
    total += summand->ignored ? 0 : summand->value;
  g_assert_null (quick.summands);
  g_assert_cmpint (total, ==, wt_sum_value (&quick));
  return total;
}
