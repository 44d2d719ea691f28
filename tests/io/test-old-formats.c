/* The campaigns in tests/formats were saved by earlier versions, in the middle of play. They are
 * never rewritten: each must open whole in every later version. */
#include "wt-campaign-file.h"
#include "wt-file.h"
#include "wt-views.h"

#include <libxml/parser.h>

static void
assert_holds (const xmlNode *now, const xmlNode *then)
{
  xmlNode *child = xmlFirstElementChild ((xmlNode *) now);

  for (const xmlAttr *attribute = then->properties; attribute; attribute = attribute->next) {
    xmlChar *was = xmlGetProp (then, attribute->name);
    xmlChar *is = xmlGetProp (now, attribute->name);
    g_assert_cmpstr ((const char *) is, ==, (const char *) was);
    xmlFree (was);
    xmlFree (is);
  }
  for (xmlNode *old = xmlFirstElementChild ((xmlNode *) then); old;
       old = xmlNextElementSibling (old)) {
    while (child && !xmlStrEqual (child->name, old->name))
      child = xmlNextElementSibling (child);
    if (!child)
      g_error ("the <%s> of line %ld is lost", old->name, xmlGetLineNo (old));
    assert_holds (child, old);
    child = xmlNextElementSibling (child);
  }
}

static xmlDoc *
parse (GBytes *bytes)
{
  return xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), NULL, NULL,
                        0);
}

/* Saved again, it has every element and attribute that it had, and every player's view opens. */
static void
test_opens_whole (gconstpointer name)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "tests", "formats", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) campaign = wt_campaign_load (path, &error);

  g_assert_no_error (error);
  g_autoptr (GBytes) old = wt_file_read (path, WT_MAX_FILE_MIB, NULL);
  g_autoptr (GBytes) saved = wt_campaign_to_bytes (campaign);
  xmlDoc *then = parse (old);
  xmlDoc *now = parse (saved);
  assert_holds (xmlDocGetRootElement (now), xmlDocGetRootElement (then));
  xmlFreeDoc (then);
  xmlFreeDoc (now);

  g_autoptr (WtList) players = wt_campaign_players (campaign);
  g_assert_nonnull (players);
  WT_FOREACH (WtKeyed, player, players) {
    g_autoptr (WtView) view = wt_campaign_view (campaign, player->id, &error);
    g_assert_no_error (error);
    g_assert_cmpint (view->campaign->system, ==, campaign->system);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/formats/1/theater", "1/theater.wartable", test_opens_whole);
  g_test_add_data_func ("/formats/1/kingdom", "1/kingdom.wartable", test_opens_whole);
  g_test_add_data_func ("/formats/1/field", "1/field.wartable", test_opens_whole);
  return g_test_run ();
}
