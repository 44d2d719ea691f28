#include "wt-test-handout.h"

#include "wt-campaign-file.h"

WtCampaign *
wt_test_sample_after (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) sample = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL), &error);
  g_assert_no_error (error);
  return wt_test_resolve (sample);
}

WtCampaign *
wt_test_all_named (const char *name)
{
  g_autoptr (GString) xml = g_string_new (
      "<campaign format='1' NAME><map>"
      "<province id='p' NAME owner='x' borders='q'/><province id='q' NAME owner='y'/></map>"
      "<faction id='x' NAME depot='p'/><faction id='y' NAME/>"
      "<commander id='a' NAME faction='x' morale='3'/>"
      "<commander id='b' NAME faction='y' morale='3'/>"
      "<force id='f' NAME commander='a' province='p'>"
      "<file><unit id='u1' NAME type='knights'/><unit id='u2' type='archers'/></file></force>"
      "<force id='g' NAME commander='b' province='q'>"
      "<file><unit id='u3' type='militia'/><unit id='u4' type='militia'/></file></force>"
      "<orders commander='a'><attack force='f' target='g'/></orders></campaign>");
  g_autofree char *attribute = g_markup_printf_escaped ("name='%s'", name);

  g_string_replace (xml, "NAME", attribute, 0);
  g_autoptr (WtCampaign) before = wt_test_parse (xml->str);
  return wt_test_resolve (before);
}

WtList *
wt_test_views (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (GError) error = NULL;
  WtView *view = wt_theater_view (campaign, viewer, &error);
  WtList *views = NULL;

  g_assert_no_error (error);
  wt_list_append (&views, view);
  return views;
}
