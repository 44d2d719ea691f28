/* Plays a kingdom turn in the real window, edits its map and sheet, and begins a new campaign. */
#include "wt-card-place.h"
#include "wt-deed.h"
#include "wt-encounter.h"
#include "wt-handout.h"
#include "wt-map-view.h"
#include "wt-test-crowd.h"
#include "wt-test-picture.h"
#include "wt-test-realm-window.h"
#include "wt-views.h"

#include <string.h>

#define AWKWARD "<b>Pikes</b> & %s"

static const WtKingdom *
kingdom (void)
{
  return wt_realms_chief_kingdom (realms ());
}

static gboolean
joined (WtWay way, const char *a, const char *b)
{
  return wt_hexes_joined (realms ()->hexes, way, wt_id (a), wt_id (b));
}

static WtPoint
locate (const char *piece, const char *hex)
{
  WtMapView *map = WT_MAP_VIEW (wt_driver_await ("map"));
  WtPoint at = { 0, 0 };

  WT_WAIT_UNTIL (wt_map_view_is_settled (map));
  g_assert_true (wt_map_view_locate (map, wt_id (piece), wt_id (hex), &at.x, &at.y));
  return at;
}

/* Leaves the button down. */
static void
drag (WtPoint from, WtPoint to)
{
  GtkWidget *map = wt_driver_await ("map");

  wt_driver_point (map, from.x, from.y);
  wt_driver_hold (TRUE);
  for (int step = 1; step <= 3; step++) {
    WtPoint at = wt_point_between (from, to, step / 3.0);
    wt_driver_point (map, at.x, at.y);
  }
}

static gboolean
shows_latest_news (void)
{
  GtkWidget *news = wt_driver_await ("news");
  GtkWidget *lines = gtk_viewport_get_child (
      GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (news))));
  graphene_rect_t last;

  return gtk_widget_compute_bounds (gtk_widget_get_last_child (lines), news, &last) &&
         last.size.height > 0 &&
         last.origin.y + last.size.height <= (float) gtk_widget_get_height (news);
}

static void
roll (const char *dice)
{
  wt_driver_fill ("dice", dice);
  wt_driver_press ("Return");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (shows_latest_news ());
}

static void
recruit (void)
{
  wt_driver_click ("deed-recruit");
  wt_driver_pick ("type", "Cav");
  wt_driver_pick ("tactic-1", "Keen");
  wt_driver_pick ("hex", "Gull");
  wt_driver_fill ("name", "Crown Guard");
  WT_WAIT_UNTIL (wt_driver_shows ("already called Crown Guard (K17)"));
  wt_driver_fill ("name", AWKWARD);
  wt_driver_fill ("bonus", "2");
  WT_WAIT_UNTIL (wt_driver_shows ("Warfare +20 against DC 23"));
  roll ("3");
  g_assert_cmpstr (army ("b-pikes-b-s")->hex, ==, "C8");
  g_assert_cmpstr (army ("b-pikes-b-s")->tactics->ids[0], ==, "keen-eyed");
  WT_WAIT_UNTIL (wt_driver_shows ("Averlyn raises " AWKWARD " (Cavalry) in Gullhaven."));
}

static void
deploy (void)
{
  drag (locate ("crown-guard", NULL), locate (NULL, "I6"));
  const WtMapOverlay *overlay = wt_map_view_get_overlay (WT_MAP_VIEW (wt_driver_await ("map")));
  WT_WAIT_UNTIL (g_strcmp0 (overlay->caption, "Deploy to Blackgate (I6)") == 0);
  g_assert_cmpuint (overlay->route->len, ==, 7);
  g_assert_nonnull (strstr (overlay->notes, "6 hexes of 20"));
  g_assert_nonnull (strstr (overlay->notes, "Exploration +16 against DC 36"));
  g_assert_nonnull (strstr (overlay->notes, "Success: 45%"));
  wt_driver_hold (FALSE);
  wt_driver_fill ("dice", "21");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_driver_shows ("from 1 to 20"));
  roll ("3 2");
  g_assert_cmpstr (army ("crown-guard")->hex, ==, "I6");
  g_assert_true (army ("crown-guard")->weary == 1 && army ("crown-guard")->damage == 1);
}

static void
test_turn (void)
{
  start_sample ();
  wt_document_change (document, WT_COMMAND_REMOVE, wt_realms_pending_encounter (realms ()));
  wt_driver_click ("deed-end");
  g_assert_cmpint (realms ()->turn, ==, 15);
  wt_driver_click ("deed-upkeep");
  g_assert_cmpint (kingdom ()->food, ==, 5);
  recruit ();
  deploy ();

  wt_driver_click_map ("saltmere-levy", NULL, GDK_BUTTON_PRIMARY);
  wt_driver_click ("deed-gambit");
  WT_WAIT_UNTIL (wt_driver_shows ("no enemy army in that hex"));
  wt_driver_click ("deed-recover");
  roll ("15");
  g_assert_cmpint (army ("saltmere-levy")->damage, ==, 0);
  wt_driver_press ("ctrl+z");
  g_assert_cmpint (army ("saltmere-levy")->damage, ==, 1);

  wt_driver_press ("ctrl+t");
  wt_driver_click ("act-ford-wardens");
  wt_driver_click ("Garrison");
  roll ("15");
  g_assert_cmpint (army ("ford-wardens")->garrison, ==, WT_GARRISON_HELD);

  /* Six Food short, which RP could pay; withheld, it goes unpaid. */
  wt_driver_press ("ctrl+alt+e");
  wt_driver_press ("ctrl+alt+u");
  WT_WAIT_UNTIL (wt_driver_shows ("5 Food, and 30 RP for the rest"));
  wt_driver_click ("withhold");
  WT_WAIT_UNTIL (wt_driver_shows ("6 Food short"));
  roll ("4");
  g_assert_true (kingdom ()->unrest == 4 && kingdom ()->rp == 64);

  wt_driver_click ("act-hart-rangers");
  wt_driver_click ("Offensive Gambit");
  WT_WAIT_UNTIL (wt_driver_shows ("Against the Scouting DC of "));
  roll ("19");
  g_assert_cmpint (wt_realms_pending_encounter (realms ())->sides[WT_WAR_ATTACKERS]->gambit, ==, 2);
  wt_driver_abandon ();
}

static graphene_rect_t
place_of (const char *name)
{
  graphene_rect_t place;

  wt_driver_settle ();
  g_assert_true (
      gtk_widget_compute_bounds (wt_driver_await (name), GTK_WIDGET (wt_driver_top ()), &place));
  return place;
}

/* The card grows by a line of gear, and the next activity is where it was. */
static void
test_outfit_and_train (void)
{
  start_sample ();
  wt_driver_click_map ("crown-guard", NULL, GDK_BUTTON_PRIMARY);
  const graphene_rect_t before = place_of ("deed-train");
  wt_driver_click ("deed-outfit");
  wt_driver_pick ("gear", "20 RP");
  roll ("20");
  g_assert_cmpint (kingdom ()->rp, ==, 44);
  const graphene_rect_t after = place_of ("deed-train");
  g_assert_true (graphene_rect_equal (&before, &after));
  wt_driver_click ("deed-train");
  wt_driver_pick ("tactic", "Keen");
  WT_WAIT_UNTIL (wt_driver_shows ("Second activity"));
  roll ("12");
  g_assert_true (wt_ids_contain (army ("crown-guard")->tactics, wt_id ("keen-eyed")));
  wt_driver_abandon ();
}

static int
initiative_of (const char *id)
{
  return wt_encounter_find (wt_realms_pending_encounter (realms ()), wt_id (id), NULL)->initiative;
}

/* Wherever the focus is, digits are the die's and not the keys of actions. */
static void
test_real_dice (void)
{
  start_sample ();
  g_autoptr (WtEncounter) battle = wt_record_copy (wt_realms_pending_encounter (realms ()));
  ((WtWarSide *) wt_record_edit (&battle->sides[WT_WAR_DEFENDERS]))->typed_dice = TRUE;
  wt_document_change (document, WT_COMMAND_PUT, battle);
  wt_driver_press ("alt+3");
  gtk_widget_grab_focus (wt_driver_await ("war-board"));
  wt_driver_press ("F5");
  WT_WAIT_UNTIL (wt_driver_shows ("Ford Wardens is to roll initiative."));
  wt_driver_type ("17");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_driver_shows ("Lances is to roll initiative."));
  gtk_widget_grab_focus (wt_driver_await ("war-board"));
  wt_driver_type ("10");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_driver_shows ("Hart Rangers is to roll initiative."));
  g_assert_cmpint (initiative_of ("ford-wardens"), ==, 17 + 15);
  g_assert_cmpint (initiative_of ("queens-lances"), ==, 10 + 15);
  wt_driver_abandon ();
}

static void
test_new_encounter (void)
{
  start_on_xml ("<campaign system='kingdom'><faction id='friends' allies='us'/>"
                "<faction id='them'/><faction id='us'/><realms><kingdom faction='us' "
                "players='true'/></realms></campaign>");
  wt_driver_press ("ctrl+shift+e");
  wt_driver_await ("attackers-enlist");
  const WtEncounter *battle = wt_realms_pending_encounter (realms ());
  g_assert_cmpstr (battle->sides[WT_WAR_ATTACKERS]->faction, ==, "us");
  g_assert_cmpstr (battle->sides[WT_WAR_DEFENDERS]->faction, ==, "them");
  wt_driver_abandon ();
}

static void
test_bare_tactic (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (
      "<campaign system='kingdom'><faction id='us'/><realms><army-rules>"
      "<tactic id='wall'><modifier to='ac' value='3'/></tactic></army-rules>"
      "<army id='a' faction='us' type='infantry' tactics='wall'/></realms></campaign>");
  g_autoptr (WtView) view = wt_campaign_report_view (campaign, 1, "us", NULL);
  g_autofree char *text = wt_report_text (view, WT_MARKUP_PLAIN);

  g_assert_nonnull (strstr (text, "+3 to AC"));
}

static void
test_editing (void)
{
  start_sample ();
  wt_driver_press ("ctrl+shift+k");
  wt_driver_fill ("rp", "12");
  wt_driver_fill ("level", "8");
  wt_driver_press ("Return");
  g_assert_true (kingdom ()->rp == 12 && army ("crown-guard")->level == 8);

  wt_driver_click_map (NULL, "C6", GDK_BUTTON_PRIMARY);
  wt_driver_pick ("work-site", "Mine");
  g_assert_cmpint (wt_hexes_get (realms ()->hexes, wt_id ("C6"))->work_site, ==, WT_WORK_SITE_MINE);
  wt_driver_click ("deed-travel");
  g_assert_cmpstr (army ("queens-lances")->hex, ==, "C6");

  wt_driver_press ("ctrl+m");
  wt_driver_click ("tool-road");
  drag (locate (NULL, "J12"), locate (NULL, "M12"));
  wt_driver_hold (FALSE);
  g_assert_true (joined (WT_WAY_ROAD, "J12", "K12") && joined (WT_WAY_ROAD, "L12", "M12"));
  wt_driver_press ("r");
  drag (wt_point_between (locate (NULL, "L3"), locate (NULL, "L4"), 0.5),
        wt_point_between (locate (NULL, "J3"), locate (NULL, "K4"), 0.5));
  wt_driver_hold (FALSE);
  g_assert_true (joined (WT_WAY_RIVER, "K3", "L4") && joined (WT_WAY_RIVER, "K3", "K4"));
  g_assert_false (joined (WT_WAY_RIVER, "K4", "L4"));
  wt_driver_press ("f");
  wt_driver_click_map (NULL, "M12", GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (wt_hexes_get (realms ()->hexes, wt_id ("M12"))->fort, ==, "keep");
  wt_driver_abandon ();
}

static void
test_view_as (void)
{
  start_sample ();
  wt_driver_click ("Night Wolves");
  wt_driver_await ("deed-deploy");
  wt_document_set_viewer (document, wt_id ("averlyn"));
  WT_WAIT_UNTIL (!wt_driver_shows ("Night Wolves"));
  g_assert_null (wt_map_view_pick (WT_MAP_VIEW (wt_driver_await ("map")), locate (NULL, "H9").x,
                                   locate (NULL, "H9").y)
                     .force);
  wt_driver_press ("ctrl+shift+k");
  WT_WAIT_UNTIL (wt_driver_shows ("Wilderness"));
  g_assert_null (wt_driver_find ("rp"));
  g_assert_null (wt_driver_find ("realm-faction"));
  wt_driver_abandon ();
}

static void
test_new_campaign (void)
{
  document = wt_driver_start ();
  wt_driver_click ("New Campaign…");
  wt_driver_click ("system-kingdom");
  WT_WAIT_UNTIL (wt_driver_shows ("Hexes: 232. Kingdoms: 3. Armies: 9."));
  wt_driver_click ("choose-picture");
  wt_driver_choose_file (wt_test_picture ());
  wt_driver_fill ("across", "8");
  wt_driver_click ("generate-accept");
  WT_WAIT_UNTIL (wt_document_is_editable (document));

  const WtCampaign *campaign = wt_document_get_campaign (document);
  g_assert_nonnull (campaign->picture);
  g_assert_true (wt_campaign_province (campaign, "H1") && !wt_campaign_province (campaign, "I1"));
  wt_driver_await ("deed-upkeep");
  g_assert_true (wt_driver_shows ("needs a settlement"));
  wt_driver_click ("Fill In the Sheet");
  wt_driver_fill ("warfare", "9");
  wt_driver_press ("ctrl+t");
  wt_driver_await ("deed-upkeep");
  g_assert_null (wt_driver_find ("Fill In the Sheet"));
  wt_driver_abandon ();
}

/* From every side, and by a way that hooks round the target. */
static void
test_card_place (void)
{
  const WtBox room = { 8, 40, 660, 550 };
  const WtPoint size = { 250, 100 };

  for (int i = 0; i < 24 * 9; i++) {
    int spot = i / 24;
    int row = spot / 3;
    double angle = i * G_PI / 12;
    WtPoint at = { 200 + spot % 3 * 130, 90 + row * 200 };
    const WtPoint route[] = { { at.x + 150 * cos (angle + 1), at.y + 150 * sin (angle + 1) },
                              { at.x + 90 * cos (angle), at.y + 90 * sin (angle) },
                              at };
    WtBox card = wt_card_place (at, size, room, route, G_N_ELEMENTS (route));

    g_assert_true (wt_box_encloses (room, card));
    for (int step = 0; step <= 10; step++) {
      g_assert_false (wt_box_holds (card, wt_point_between (route[0], route[1], step / 10.0)));
      g_assert_false (wt_box_holds (card, wt_point_between (route[1], at, step / 10.0)));
    }
  }
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/realm-page/card-place", test_card_place);
  g_test_add_func ("/realm-page/turn", test_turn);
  g_test_add_func ("/realm-page/outfit-and-train", test_outfit_and_train);
  g_test_add_func ("/realm-page/real-dice", test_real_dice);
  g_test_add_func ("/realm-page/new-encounter", test_new_encounter);
  g_test_add_func ("/realm-page/bare-tactic", test_bare_tactic);
  g_test_add_func ("/realm-page/editing", test_editing);
  g_test_add_func ("/realm-page/view-as", test_view_as);
  g_test_add_func ("/realm-page/new-campaign", test_new_campaign);
  return g_test_run ();
}
