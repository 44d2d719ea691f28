#include "wt-test-realm-window.h"

#include "wt-test-crowd.h"

WtDocument *document;

void
start_sample (void)
{
  document = wt_driver_start ();
  wt_driver_click ("Try the Sample Kingdom");
  WT_WAIT_UNTIL (wt_document_is_editable (document));
  wt_driver_await ("deed-end");
}

void
start_on (const WtCampaign *campaign)
{
  document = wt_driver_start ();
  wt_document_adopt (document, campaign);
  WT_WAIT_UNTIL (wt_document_is_editable (document));
}

void
start_on_xml (const char *xml)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (xml);
  start_on (campaign);
}

const WtRealms *
realms (void)
{
  return wt_document_get_campaign (document)->realms;
}

const WtArmy *
army (const char *id)
{
  return wt_realms_army (realms (), id);
}
