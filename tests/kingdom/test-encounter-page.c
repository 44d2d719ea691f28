/* Plays war encounters in the real window. */
#include "wt-deed.h"
#include "wt-projector.h"
#include "wt-test-realm-window.h"
#include "wt-war-board.h"
#include "wt-widgets.h"

#define AWKWARD "<b>&\"Æ %s"

static const WtEncounter *
encounter (void)
{
  return wt_list_get (realms ()->encounters, 0);
}

static void
start (void)
{
  start_on_xml ("<campaign system='kingdom' seed='3'><faction id='us'/><faction id='them'/>"
                "<map><province id='moor' name='Grey Moor'/></map><realms>"
                "<kingdom faction='us' players='true' level='5' warfare='10'/>"
                "<army id='a' name='&lt;b&gt;&amp;&quot;Æ %s' faction='us' hex='moor' "
                "type='infantry' level='5'/>"
                "<army id='x' name='Raiders' faction='them' hex='moor' type='infantry' "
                "level='5' gear='magic-armor-1'/>"
                "<army id='y' name='Reavers' faction='them' type='infantry' level='1'/>"
                "</realms></campaign>");
  wt_driver_press ("ctrl+shift+e");
  wt_driver_await ("weather");
  g_assert_true (encounter ()->hex == wt_id ("moor"));
}

/* The update that follows a change replaces the controls, so this waits for it. */
static void
settle (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (wt_driver_top ()));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (wt_driver_top ()));
  WT_WAIT_UNTIL (gdk_frame_clock_get_frame_counter (clock) > frame);
}

static void
toggle (const char *name)
{
  gtk_widget_grab_focus (wt_driver_await (name));
  wt_driver_press ("space");
}

static void
drag (const char *id, WtWarSpot to)
{
  GtkWidget *board = wt_driver_await ("war-board");
  WtPoint from = wt_war_board_locate (WT_WAR_BOARD (board), (WtWarSpot){ .army = wt_id (id) });
  WtPoint end = wt_war_board_locate (WT_WAR_BOARD (board), to);

  wt_driver_point (board, from.x, from.y);
  wt_driver_hold (TRUE);
  wt_driver_point (board, (from.x + end.x) / 2, (from.y + end.y) / 2);
  wt_driver_point (board, end.x, end.y);
  wt_driver_hold (FALSE);
}

static void
type_die (const char *asked, const char *die)
{
  WT_WAIT_UNTIL (wt_driver_shows (asked));
  wt_driver_fill ("die", die);
  wt_driver_press ("Return");
}

static void
test_a_whole_encounter (void)
{
  start ();
  toggle ("attackers-typed-dice");
  WT_WAIT_UNTIL (encounter ()->sides[WT_WAR_ATTACKERS]->typed_dice);
  settle ();
  toggle ("defenders-typed-dice");
  WT_WAIT_UNTIL (encounter ()->sides[WT_WAR_DEFENDERS]->typed_dice);
  WT_WAIT_UNTIL (wt_driver_shows ("us wins: "));
  wt_driver_press ("F5");
  type_die (AWKWARD " is to roll initiative.", "32");
  WT_WAIT_UNTIL (wt_driver_shows ("Type the die alone"));
  type_die (AWKWARD " is to roll initiative.", "20");
  type_die ("Raiders is to roll initiative.", "1");
  WT_WAIT_UNTIL (wt_driver_shows (AWKWARD " has 3 actions left."));
  g_assert_null (wt_driver_find ("melee"));
  g_assert_true (wt_driver_shows ("+9 against DC 19"));

  drag ("a", (WtWarSpot){ .army = wt_id ("x") });
  type_die ("is to roll for “Advance”", "10");
  WT_WAIT_UNTIL (wt_driver_shows ("has 2 actions left."));
  g_assert_true (wt_encounter_engaged (encounter (), wt_id ("a"), wt_id ("x")));

  /* A die and a modifier that are given first go with the action. */
  wt_driver_fill ("bonus", "3");
  wt_driver_fill ("die", "15");
  WT_WAIT_UNTIL (wt_driver_shows ("+18 against DC 23"));
  wt_driver_press ("Return");
  wt_driver_press ("1");
  WT_WAIT_UNTIL (wt_driver_shows ("Raiders takes 2 damage."));
  g_assert_cmpint (army ("x")->damage, ==, 2);
  WT_WAIT_UNTIL (wt_driver_shows ("+10 against DC 23"));
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (army ("x")->damage == 0);
  wt_driver_press ("ctrl+y");
  WT_WAIT_UNTIL (wt_driver_shows ("has 1 action left."));
  wt_driver_click ("End Turn");

  WT_WAIT_UNTIL (wt_driver_shows ("Raiders has 3 actions left."));
  wt_driver_press ("F5");
  while (encounter ()->phase == WT_WAR_TURNS) {
    guint logged = realms ()->log->len;
    settle ();
    type_die ("Raiders is to roll", "2");
    WT_WAIT_UNTIL (realms ()->log->len > logged);
  }
  type_die ("Raiders is to make a rout check.", "1");
  WT_WAIT_UNTIL (wt_driver_shows ("+1 Fame or Infamy"));
  type_die ("us is to roll Warfare", "20");
  WT_WAIT_UNTIL (wt_driver_shows ("Victory for us"));
  g_assert_cmpint (encounter ()->phase, ==, WT_WAR_OVER);
  g_assert_true (wt_driver_shows ("us gains 40 XP for Raiders."));
  g_assert_cmpint (wt_campaign_kingdom (wt_document_get_campaign (document), "us")->triumphs, ==,
                   1);
  wt_driver_abandon ();
}

static void
test_the_gm_and_a_player (void)
{
  start ();
  gtk_widget_grab_focus (wt_driver_await ("defenders-enlist"));
  wt_driver_pick ("defenders-enlist", "Reavers");
  WT_WAIT_UNTIL (wt_encounter_find (encounter (), wt_id ("y"), NULL));
  settle ();
  drag ("y", (WtWarSpot){ .camp = WT_WAR_DEFENDERS, .zone = WT_WAR_ZONE_DISTANT });
  WT_WAIT_UNTIL (wt_encounter_find (encounter (), wt_id ("y"), NULL)->state & WT_WAR_IS_DISTANT);
  wt_driver_press ("F5");
  WT_WAIT_UNTIL (encounter ()->phase == WT_WAR_TURNS);
  wt_driver_press ("F7");
  WT_WAIT_UNTIL (wt_driver_shows (AWKWARD " has 3 actions left."));

  gtk_widget_grab_focus (wt_driver_await ("war-board"));
  wt_driver_press ("Right");
  wt_driver_press ("Return");
  g_assert_true (wt_war_table_of (document)->selected == wt_id ("x"));
  gtk_widget_grab_focus (wt_driver_await ("set-hp"));
  wt_driver_press ("Down");
  WT_WAIT_UNTIL (army ("x")->damage == 1);
  WT_WAIT_UNTIL (wt_driver_shows ("The GM sets “HP” of Raiders to 3."));
  g_assert_true (wt_driver_shows ("Magic Armor"));

  wt_document_set_viewer (document, wt_id ("us"));
  WT_WAIT_UNTIL (wt_driver_shows ("Raiders · 1 HP lost"));
  g_assert_null (wt_war_table_of (document)->war);
  g_assert_null (wt_driver_find ("set-hp"));
  g_assert_null (wt_driver_find ("war-odds"));
  g_assert_false (wt_driver_shows ("Magic Armor") || wt_driver_shows ("The GM sets"));
  wt_driver_press ("alt+p");
  WT_WAIT_UNTIL (wt_driver_shows ("Round 1"));
  settle ();
  g_assert_null (wt_driver_find ("guard"));

  wt_document_set_viewer (document, NULL);
  wt_driver_await ("guard");
  wt_driver_press ("shift+F7");
  WT_WAIT_UNTIL (encounter ()->phase == WT_WAR_OVER);
  wt_driver_abandon ();
}

/* Each side has one army. Theirs has one action left, and ours 1 HP and a reaction. */
static void
test_reaction_and_aftermath (void)
{
  start_on_xml (
      "<campaign system='kingdom'><faction id='us'/><faction id='them'/><realms>"
      "<kingdom faction='us' players='true' level='5' defense='10'/>"
      "<army id='a' name='Pikes' faction='us' type='infantry' level='5' damage='3' "
      "tactics='flexible-tactics' heroes='Ysolde'/>"
      "<army id='x' name='Raiders' faction='them' type='infantry' level='5'/>"
      "<encounter id='ford' phase='turns' round='1' acting='x' actions='2'>"
      "<attackers faction='them'><combatant army='x' initiative='20' engaged='a'/></attackers>"
      "<defenders faction='us' typed-dice='true' duel='true'><combatant army='a'/></defenders>"
      "</encounter></realms></campaign>");
  wt_driver_press ("alt+3");
  wt_driver_click ("guard");
  WT_WAIT_UNTIL (wt_driver_shows ("Pikes may Counterattack"));
  wt_driver_press ("1");
  type_die ("Pikes is to roll", "10");
  WT_WAIT_UNTIL (wt_driver_shows ("Raiders has 1 action left."));
  g_assert_cmpint (army ("x")->damage, ==, 1);
  wt_driver_fill ("die", "20");
  wt_driver_click ("melee");

  WT_WAIT_UNTIL (wt_driver_shows ("left at 0 HP will be destroyed"));
  wt_driver_click ("They Lost, or the Foe Escaped");
  WT_WAIT_UNTIL (wt_driver_shows ("Defeated armies are back at 1 HP"));
  type_die ("us is to roll Defense", "10");
  WT_WAIT_UNTIL (encounter ()->phase == WT_WAR_OVER);
  g_assert_null (army ("a"));
  gtk_widget_grab_focus (wt_driver_await ("war-board"));
  wt_driver_press ("Right");
  wt_driver_press ("Right");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_driver_shows ("Pikes · 1 HP lost · Destroyed"));
  wt_driver_abandon ();
}

static void
order (WtWarVerb verb)
{
  wt_war_table_say (wt_war_table_of (document), verb);
}

/* The board is up from the start of the battle until something else happens. */
static void
test_projector (void)
{
  g_autoptr (WtDeed) end = wt_deed_new (WT_DEED_END_TURN, NULL);

  start_sample ();
  wt_projector_present (wt_driver_top (), document, wt_id ("averlyn"));
  WT_WAIT_UNTIL (WT_IS_PROJECTOR (wt_driver_top ()) && wt_driver_shows ("Turn 14"));
  g_assert_null (wt_driver_find ("war-display"));
  order (WT_WAR_START);
  wt_driver_await ("war-display");
  wt_war_table_override (wt_war_table_of (document), WT_WAR_SET_MODIFIER, wt_id ("iron-company"),
                         NULL, 3);
  wt_war_table_override (wt_war_table_of (document), WT_WAR_SET_ENGAGED, wt_id ("iron-company"),
                         wt_id ("ford-wardens"), TRUE);
  WT_WAIT_UNTIL (wt_driver_shows ("Iron Company engages Ford Wardens."));
  g_assert_false (wt_driver_shows ("The GM"));
  g_assert_true (
      wt_realms_army (wt_projector_get_view (WT_PROJECTOR (wt_driver_top ()))->campaign->realms,
                      "iron-company")
          ->veiled);
  order (WT_WAR_AUTO);
  WT_WAIT_UNTIL (!wt_driver_shows ("Iron Company engages Ford Wardens."));
  g_assert_nonnull (wt_driver_find ("war-display"));
  g_assert_true (wt_document_change (document, WT_COMMAND_KINGDOM, end));
  WT_WAIT_UNTIL (wt_driver_shows ("Turn 15") && !wt_driver_find ("war-display"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/encounter-page/a-whole-encounter", test_a_whole_encounter);
  g_test_add_func ("/encounter-page/the-gm-and-a-player", test_the_gm_and_a_player);
  g_test_add_func ("/encounter-page/reaction-and-aftermath", test_reaction_and_aftermath);
  g_test_add_func ("/encounter-page/projector", test_projector);
  return g_test_run ();
}
