/* Works the Armies page, the Chronicle and the editors of a campaign's own rules. */
#include "wt-profile.h"
#include "wt-test-realm-window.h"
#include "wt-widgets.h"

#define AWKWARD "<b>Pikes</b> & %s"

static int
stat_of (const char *id, WtStat stat)
{
  g_autoptr (WtProfile) profile = wt_profile_new (wt_document_get_campaign (document), army (id));
  return wt_profile_value (profile, stat, 0);
}

static void
show (const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (wt_driver_top ()), "win.show-army", "s", id);
  wt_driver_await ("sum-ac");
}

static void
start (void)
{
  start_sample ();
  show ("crown-guard");
  wt_driver_click ("Ford Wardens");
  wt_driver_click ("Crown Guard");
}

static void
test_editing (void)
{
  start ();
  wt_driver_press ("ctrl+n");
  wt_driver_await ("accept");
  wt_driver_fill ("name", AWKWARD);
  wt_driver_click ("accept");
  wt_driver_await_main ();
  const char *id = "b-pikes-b-s";
  g_assert_cmpstr (army (id)->name, ==, AWKWARD);
  g_assert_cmpint (army (id)->level, ==, 7);
  WT_WAIT_UNTIL (wt_driver_shows (AWKWARD));

  wt_driver_pick ("add-tactics", "tough");
  wt_driver_pick ("add-gear", "armor +2");
  WT_WAIT_UNTIL (wt_driver_shows ("Magic Armor +2 needs level 11"));
  g_assert_cmpint (stat_of (id, WT_STAT_MAX_HP), ==, 5);
  wt_driver_click ("remove-magic-armor-2");
  wt_driver_click ("State");
  wt_driver_fill ("hp", "2");
  wt_driver_fill ("weary", "1");
  WT_WAIT_UNTIL (army (id)->damage == 3 && stat_of (id, WT_STAT_AC) == 24);

  wt_driver_click ("Overrides");
  wt_driver_click ("add-modifier");
  wt_driver_await ("accept");
  wt_driver_fill ("name", "Blessed");
  wt_driver_click ("accept");
  WT_WAIT_UNTIL (wt_driver_shows ("Choose what the modifier applies to"));
  wt_driver_click ("to");
  wt_driver_click ("ac");
  wt_driver_press ("Escape");
  wt_driver_click ("accept");
  wt_driver_await_main ();
  g_assert_cmpint (stat_of (id, WT_STAT_AC), ==, 25);
  wt_driver_click ("sum-ac");
  WT_WAIT_UNTIL (wt_driver_shows ("By level") && wt_driver_shows ("Circumstance"));
  wt_driver_press ("Escape");

  wt_driver_click ("win.delete-army");
  WT_WAIT_UNTIL (!army (id));
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (army (id));
  wt_driver_abandon ();
}

static void
test_own_tactic (void)
{
  start ();
  wt_driver_press ("ctrl+u");
  wt_driver_await ("army-types");
  wt_driver_click ("Tactics");
  wt_driver_await ("all-tactics");
  wt_driver_click ("add-type");
  wt_driver_fill ("name", "Shield Wall");
  wt_driver_click ("add-modifier");
  wt_driver_await ("accept");
  wt_driver_click ("to");
  wt_driver_click ("ac");
  wt_driver_press ("Escape");
  wt_driver_click ("accept");
  WT_WAIT_UNTIL (wt_driver_shows ("+1 to AC"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_pick ("add-tactics", "shield w");
  WT_WAIT_UNTIL (stat_of ("crown-guard", WT_STAT_AC) == 27);
  wt_driver_abandon ();
}

static void
test_import (void)
{
  start ();
  wt_window_open_path (wt_driver_top (), g_test_get_filename (G_TEST_DIST, "tests", "kingdom",
                                                              "fen-reavers.json", NULL));
  WT_WAIT_UNTIL (wt_driver_shows ("is a specialized type"));
  wt_driver_fill ("name", "Reavers");
  wt_driver_click ("accept");
  wt_driver_await_main ();
  g_assert_cmpint (stat_of ("reavers", WT_STAT_AC), ==, 24);
  WT_WAIT_UNTIL (wt_driver_shows ("At home in the reeds."));
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (!army ("reavers") && !wt_realms_tactic (realms (), "marsh-craft"));
  wt_driver_abandon ();
}

static void
test_chronicle (void)
{
  start ();
  wt_driver_press ("ctrl+k");
  wt_driver_fill ("die", "20");
  wt_driver_click ("roll");
  wt_driver_await_main ();
  wt_driver_click ("Chronicle");
  WT_WAIT_UNTIL (wt_driver_shows ("Crown Guard makes a Maneuver check."));
  wt_driver_fill ("note", "The miller is a spy");
  wt_driver_press ("Return");
  wt_driver_click ("log-search");
  wt_driver_type ("crown maneuver");
  WT_WAIT_UNTIL (wt_driver_shows ("1 Line Found"));
  wt_driver_click ("dice");
  WT_WAIT_UNTIL (wt_driver_shows ("A natural 20"));
  wt_driver_click ("K12");
  WT_WAIT_UNTIL (wt_driver_shows ("Statistics by level"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();

  wt_driver_click ("2 lines");
  WT_WAIT_UNTIL (wt_driver_shows ("The miller is a spy"));
  wt_document_set_viewer (document, wt_id ("averlyn"));
  WT_WAIT_UNTIL (!wt_driver_shows ("The miller is a spy") && !wt_driver_find ("note"));
  wt_driver_abandon ();
}

/* A row that is used again keeps nothing of the army, or the faction, that it showed. */
static void
test_search (void)
{
  start ();
  wt_driver_click ("army-search");
  wt_driver_type ("engines");
  WT_WAIT_UNTIL (wt_driver_shows ("Engines of War"));
  g_assert_false (wt_driver_shows ("Crown Guard") || wt_driver_shows ("Averlyn"));
  wt_driver_fill ("army-search", "levy");
  WT_WAIT_UNTIL (wt_driver_shows ("Keen Eyed") && wt_driver_shows ("Infantry · Weary 1"));
  g_assert_false (wt_driver_shows ("Korvane"));
  wt_driver_abandon ();
}

static void
test_view_as (void)
{
  start ();
  show ("iron-company");
  WT_WAIT_UNTIL (wt_driver_shows ("Merciless") && wt_driver_shows ("Night Wolves"));
  wt_document_set_viewer (document, wt_id ("averlyn"));
  WT_WAIT_UNTIL (wt_driver_shows ("Its strength is not known."));
  g_assert_false (wt_driver_shows ("Merciless"));
  g_assert_false (wt_driver_shows ("Night Wolves"));
  g_assert_null (wt_driver_find ("army-sheet"));
  wt_driver_click ("Handouts");
  WT_WAIT_UNTIL (wt_driver_shows ("Turn 14") && wt_driver_shows (" pages"));
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/armies-page/editing", test_editing);
  g_test_add_func ("/armies-page/own-tactic", test_own_tactic);
  g_test_add_func ("/armies-page/import", test_import);
  g_test_add_func ("/armies-page/chronicle", test_chronicle);
  g_test_add_func ("/armies-page/search", test_search);
  g_test_add_func ("/armies-page/view-as", test_view_as);
  return g_test_run ();
}
