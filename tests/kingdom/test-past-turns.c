/* The report of a past turn is of that turn, whatever has happened since. */
#include "wt-campaign-file.h"
#include "wt-deed.h"
#include "wt-encounter-actions.h"
#include "wt-handout.h"
#include "wt-past-turn.h"
#include "wt-test-armies.h"
#include "wt-views.h"

#include <string.h>

#define VIEWER "averlyn"

/* @record: (transfer full) */
static void
apply (WtCampaign **campaign, WtCommandKind kind, gpointer record)
{
  wt_record_take (campaign, wt_test_command (*campaign, (WtCommand){ kind, .record = record }));
  wt_record_unref (record);
}

static void
end_turn (WtCampaign **campaign)
{
  if (wt_realms_upkeep_due ((*campaign)->realms)) {
    WtDeed *upkeep = wt_deed_new (WT_DEED_UPKEEP, NULL);
    upkeep->faction = wt_id (VIEWER);
    apply (campaign, WT_COMMAND_KINGDOM, upkeep);
  }
  apply (campaign, WT_COMMAND_KINGDOM, wt_deed_new (WT_DEED_END_TURN, NULL));
}

/* The sample, once its battle is fought and its turn, 14, has ended. */
static WtCampaign *
sample_after_a_turn (void)
{
  WtCampaign *campaign = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL), NULL);
  WtWarOrder *order = wt_record_new (&wt_war_order_type);

  order->verb = WT_WAR_AUTO;
  apply (&campaign, WT_COMMAND_KINGDOM, order);
  end_turn (&campaign);
  return campaign;
}

static char *
text_of (const WtCampaign *campaign, int turn, const char *viewer)
{
  g_autoptr (WtView) view = wt_campaign_report_view (campaign, turn, viewer, NULL);
  return wt_report_text (view, WT_MARKUP_PLAIN);
}

static GBytes *
pdf_of (const WtCampaign *campaign, int turn)
{
  g_autoptr (WtList) views = NULL;

  wt_list_append (&views, wt_campaign_report_view (campaign, turn, VIEWER, NULL));
  g_autoptr (GPtrArray) files =
      wt_handouts_make (views, &(WtHandoutExport){ .path = "a.pdf" }, NULL);
  return g_bytes_ref (((WtReportFile *) files->pdata[0])->bytes);
}

/* The ambush is sprung, land changes hands, one army goes, another comes, and news is written. */
static void
change_everything (WtCampaign **campaign)
{
  WtArmy *wolves = wt_record_copy (wt_realms_army ((*campaign)->realms, "night-wolves"));
  WtArmy *recruits = wt_record_copy (wt_realms_army ((*campaign)->realms, "crown-guard"));
  WtProvince *land = wt_record_copy (wt_campaign_province (*campaign, "I6"));
  WtFaction *faction = wt_record_copy (wt_campaign_faction (*campaign, "korvane"));
  WtHex *hex = wt_record_copy (wt_hexes_get ((*campaign)->realms->hexes, wt_id ("I6")));

  wolves->exposure = WT_EXPOSURE_KNOWN;
  recruits->id = recruits->name = wt_id ("Recruits");
  land->owner = wt_id (VIEWER);
  land->name = land->notes.shared = faction->notes.shared = wt_id ("Later news");
  hex->fort = wt_id ("castle");
  apply (campaign, WT_COMMAND_PUT, wolves);
  apply (campaign, WT_COMMAND_PUT, recruits);
  apply (campaign, WT_COMMAND_PUT, land);
  apply (campaign, WT_COMMAND_PUT, faction);
  apply (campaign, WT_COMMAND_PUT, hex);
  apply (campaign, WT_COMMAND_REMOVE,
         wt_record_ref (wt_realms_army ((*campaign)->realms, "saltmere-levy")));
}

static void
test_stays_as_it_was (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();
  g_autoptr (GBytes) first = pdf_of (campaign, 14);
  g_autofree char *gms = text_of (campaign, 14, NULL);

  change_everything (&campaign);
  end_turn (&campaign);
  end_turn (&campaign);
  g_autofree char *saved = wt_test_to_xml (campaign);
  g_autoptr (WtCampaign) opened = wt_test_parse (saved);
  g_autoptr (GBytes) again = pdf_of (opened, 14);
  g_autofree char *gms_again = text_of (opened, 14, NULL);
  g_autofree char *before = text_of (opened, 14, VIEWER);

  g_assert_true (g_bytes_equal (first, again));
  g_assert_cmpstr (gms, ==, gms_again);
  g_assert_true (strstr (before, "It is turn 14.") && strstr (before, "Saltmere Levy"));
  g_assert_null (strstr (before, "Night Wolves"));
  for (int turn = 15; turn <= 17; turn++) {
    g_autofree char *after = text_of (opened, turn, VIEWER);
    g_assert_true (strstr (after, "Night Wolves") && strstr (after, "Recruits") &&
                   strstr (after, "Later news"));
    g_assert_null (strstr (after, "Saltmere Levy"));
  }
}

static void
test_keeps_only_changes (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();

  change_everything (&campaign);
  end_turn (&campaign);
  const WtPastTurn *second = wt_list_get (campaign->realms->past, 1);
  g_autoptr (WtView) view = wt_campaign_view (campaign, VIEWER, NULL);

  g_assert_cmpuint (wt_list_len (second->changed[WT_PAST_LANDS]), ==, 1);
  g_assert_cmpuint (wt_list_len (second->changed[WT_PAST_HEXES]), ==, 1);
  g_assert_null (wt_list_find (second->changed[WT_PAST_ARMIES], "crown-guard"));
  g_assert_true (wt_ids_contain (second->gone[WT_PAST_ARMIES], wt_id ("saltmere-levy")));
  g_assert_null (view->campaign->realms->past);
}

static void
test_rules_of_the_time (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_test_realms ("<army-rules><army-type id='trolls' hp='9'/></army-rules>"
                      "<army id='a' faction='them' type='trolls' hex='moor' exposure='known'/>");

  apply (&campaign, WT_COMMAND_KINGDOM, wt_deed_new (WT_DEED_END_TURN, NULL));
  WtArmyType *trolls = wt_record_copy (wt_realms_army_type (campaign->realms, "trolls"));
  trolls->hp = 12;
  apply (&campaign, WT_COMMAND_PUT, trolls);
  g_autofree char *text = text_of (campaign, 1, "us");
  g_assert_nonnull (strstr (text, "HP 9"));
}

/* Turn 14 has the built-in rule, 15 a house rule, 16 the built-in one again; and today another. */
static void
test_house_rule_of_the_time (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();
  g_autoptr (WtArmyType) type = wt_record_copy (wt_realms_army_type (campaign->realms, "infantry"));

  type->name = wt_id ("Housefolk");
  apply (&campaign, WT_COMMAND_PUT, wt_record_ref (type));
  end_turn (&campaign);
  apply (&campaign, WT_COMMAND_REMOVE, wt_record_ref (type));
  end_turn (&campaign);
  apply (&campaign, WT_COMMAND_PUT, wt_record_ref (type));
  g_autofree char *saved = wt_test_to_xml (campaign);
  g_autoptr (WtCampaign) opened = wt_test_parse (saved);
  for (int turn = 14; turn <= 16; turn++) {
    g_autoptr (WtView) view = wt_campaign_report_view (opened, turn, NULL, NULL);
    const WtArmyType *then = wt_realms_army_type (view->campaign->realms, "infantry");
    g_assert_cmpint (then->name == type->name, ==, turn == 15);
  }
}

static void
test_no_army_comes_back (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();
  WtArmy *turncoats = wt_record_copy (wt_realms_army (campaign->realms, "saltmere-levy"));

  turncoats->faction = wt_id ("korvane");
  apply (&campaign, WT_COMMAND_PUT, turncoats);
  end_turn (&campaign);
  apply (&campaign, WT_COMMAND_REMOVE, wt_record_ref (wt_campaign_faction (campaign, "korvane")));
  for (int turn = 14; turn <= 15; turn++) {
    g_autoptr (WtView) view = wt_campaign_report_view (campaign, turn, VIEWER, NULL);
    g_assert_cmpint (wt_realms_army (view->campaign->realms, "saltmere-levy") != NULL, ==,
                     turn == 14);
  }
}

static void
test_deleting_what_it_names (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();

  apply (&campaign, WT_COMMAND_REMOVE, wt_record_ref (wt_campaign_faction (campaign, "korvane")));
  apply (&campaign, WT_COMMAND_REMOVE, wt_record_ref (wt_campaign_province (campaign, "D5")));
  g_autofree char *text = text_of (campaign, 14, NULL);
  g_assert_nonnull (strstr (text, "Crown Guard"));
  g_assert_null (strstr (text, "Night Wolves"));
}

static void
test_unrecorded (void)
{
  g_autoptr (WtCampaign) campaign = sample_after_a_turn ();

  wt_list_take (&((WtRealms *) wt_record_edit (&campaign->realms))->past, NULL);
  change_everything (&campaign);
  for (int gm = 0; gm < 2; gm++) {
    g_autoptr (WtView) view = wt_campaign_report_view (campaign, 14, gm ? NULL : VIEWER, NULL);
    g_autofree char *text = wt_report_text (view, WT_MARKUP_PLAIN);
    g_assert_true (strstr (text, "Only the account") && strstr (text, "gives battle"));
    g_assert_null (strstr (text, "Night Wolves"));
    g_assert_null (view->campaign->realms->armies);
    g_assert_null (wt_campaign_province (view->campaign, "I6")->owner);
  }
  g_bytes_unref (pdf_of (campaign, 14));
  g_assert_nonnull (campaign->realms->armies);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/past-turns/stays-as-it-was", test_stays_as_it_was);
  g_test_add_func ("/past-turns/keeps-only-changes", test_keeps_only_changes);
  g_test_add_func ("/past-turns/rules-of-the-time", test_rules_of_the_time);
  g_test_add_func ("/past-turns/house-rule-of-the-time", test_house_rule_of_the_time);
  g_test_add_func ("/past-turns/no-army-comes-back", test_no_army_comes_back);
  g_test_add_func ("/past-turns/deleting-what-it-names", test_deleting_what_it_names);
  g_test_add_func ("/past-turns/unrecorded", test_unrecorded);
  return g_test_run ();
}
