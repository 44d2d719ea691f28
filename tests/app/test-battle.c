/* Watching a battle, ruling on it and supposing one, in the real window. */
#include "wt-account.h"
#include "wt-battle-canvas.h"
#include "wt-driver.h"
#include "wt-test-crowd.h"
#include "wt-widgets.h"

static const WtEvent *
last_battle (WtDocument *document)
{
  const WtEvent *last = NULL;

  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  WT_FOREACH (WtEvent, event, wt_document_get_draft (document)->events)
    if (event->battle)
      last = event;
  g_assert_nonnull (last);
  return last;
}

static const WtList *
rulings (WtDocument *document)
{
  return wt_document_get_campaign (document)->rulings;
}

static void
assert_unchanged (WtDocument *document, const char *before)
{
  g_autofree char *now = wt_test_to_xml (wt_document_get_campaign (document));
  g_assert_cmpstr (now, ==, before);
}

static WtDocument *
open_last_battle (void)
{
  WtDocument *document = wt_driver_start_sample ();

  wt_driver_click ("resolve");
  const WtEvent *event = last_battle (document);
  const WtChapter *draft = wt_document_get_draft (document);
  g_autoptr (WtNames) names = wt_names_new (draft->before, draft->after);
  g_autofree char *line = wt_event_text (names, event);

  wt_driver_click ("Battles");
  wt_driver_click (line);
  wt_driver_await ("battlefield");
  return document;
}

static void
click_part (WtBattlePart part)
{
  GtkWidget *canvas = wt_driver_await ("battlefield");
  WtPoint at = wt_box_centre (wt_battle_canvas_locate (WT_BATTLE_CANVAS (canvas), part));

  wt_driver_point (canvas, at.x, at.y);
  wt_driver_hold (TRUE);
  wt_driver_hold (FALSE);
}

static void
await_step (int step)
{
  g_autofree char *prefix = g_strdup_printf ("%d of ", step + 1);
  WT_WAIT_UNTIL (
      g_str_has_prefix (gtk_label_get_text (GTK_LABEL (wt_driver_await ("step"))), prefix));
}

static void
close_top (void)
{
  GtkWindow *top = wt_driver_top ();

  wt_driver_press ("Escape");
  WT_WAIT_UNTIL (wt_driver_top () != top);
}

static gboolean
is_scrolled_to (const char *title)
{
  GtkWidget *page = wt_driver_await ("manual-page");
  double x = 0;
  double y = -1;

  gtk_widget_translate_coordinates (wt_driver_await (title), page, 0, 0, &x, &y);
  return y >= 0 && y < 60;
}

static void
assert_copied (const char *text)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  g_auto (GValue) value = G_VALUE_INIT;

  WT_WAIT_UNTIL (gdk_clipboard_get_content (clipboard));
  g_value_init (&value, G_TYPE_STRING);
  g_assert_true (
      gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &value, NULL));
  g_assert_nonnull (strstr (g_value_get_string (&value), text));
}

static void
test_watch (void)
{
  WtDocument *document = open_last_battle ();
  const WtRound *round = wt_list_get (last_battle (document)->battle->rounds, 0);

  wt_driver_press ("End");
  wt_driver_await ("The end");
  wt_driver_click ("play");
  await_step (0);
  await_step (1);
  wt_driver_click ("first-step");
  await_step (0);
  wt_driver_press ("Right");
  await_step (1);

  click_part ((WtBattlePart){
      .kind = WT_PART_BLOW, .round = round, .strike = wt_list_get (round->strikes, 0) });
  wt_driver_await ("Blow");
  wt_driver_click ("Strength");
  wt_driver_await ("Damage by the end");
  wt_driver_press ("Escape");
  wt_driver_await ("Blow");

  wt_driver_press ("ctrl+c");
  assert_copied ("Round 1");

  wt_driver_click ("B4");
  WT_WAIT_UNTIL (is_scrolled_to ("Strength and Fortitude"));
  wt_driver_type ("charnel");
  wt_driver_await ("manual-matches");
  g_assert_null (wt_driver_find ("manual-pages"));
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (is_scrolled_to ("Charnel fields"));
  wt_driver_fill ("manual-search", "t23");
  wt_driver_press ("Return");
  wt_driver_await ("Meeting");
  wt_driver_press ("Escape");
  WT_WAIT_UNTIL (is_scrolled_to ("Meeting"));
  wt_driver_press ("F1");
  wt_driver_await ("The Wartable manual");
  wt_driver_press ("alt+Left");
  WT_WAIT_UNTIL (is_scrolled_to ("Meeting"));
  close_top ();

  wt_document_set_viewer (
      document, wt_record_id (wt_list_get (wt_document_get_campaign (document)->commanders, 0)));
  g_assert_true (WT_IS_WINDOW (wt_driver_top ()));
  wt_driver_abandon ();
}

static void
test_dice (void)
{
  WtDocument *document = open_last_battle ();
  g_autofree char *before = wt_test_to_xml (wt_document_get_campaign (document));
  gboolean ambush = last_battle (document)->battle->ambush;

  wt_driver_click ("Dice");
  wt_driver_fill ("dice-note", "<b>At the table");
  wt_driver_fill ("roll-1-attacker", "212");
  WT_WAIT_UNTIL (wt_list_len (rulings (document)) == 2);
  const WtRound *round = wt_list_get (last_battle (document)->battle->rounds, ambush);
  g_assert_true (round->ruled[WT_SIDE_ATTACKER] && round->ruled[WT_SIDE_DEFENDER]);
  g_assert_cmpint (round->roll[WT_SIDE_ATTACKER], ==, 2);
  g_assert_cmpint (round->roll[WT_SIDE_DEFENDER], ==, 12);

  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (wt_list_len (rulings (document)) == 1);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (wt_driver_await ("roll-1-defender"))), ==,
                   "");
  wt_driver_click ("Outcome");
  wt_driver_await ("<b>At the table");
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (!wt_list_len (rulings (document)));
  assert_unchanged (document, before);
  wt_driver_abandon ();
}

static void
test_roll_from_its_sum (void)
{
  WtDocument *document = open_last_battle ();

  wt_driver_press ("Right");
  click_part ((WtBattlePart){ .kind = WT_PART_ROLL,
                              .round = wt_list_get (last_battle (document)->battle->rounds, 0) });
  wt_driver_click ("replace-roll");
  wt_driver_await ("total");
  wt_driver_type ("11");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_driver_shows ("The GM gave the roll") && wt_driver_shows ("rolled 11"));
  g_assert_cmpuint (wt_list_len (rulings (document)), ==, 1);
  wt_driver_abandon ();
}

static void
test_overrule (void)
{
  WtDocument *document = open_last_battle ();
  const WtForce *attacker =
      wt_campaign_force (wt_document_get_campaign (document), last_battle (document)->force);
  g_autofree char *before = wt_test_to_xml (wt_document_get_campaign (document));

  wt_driver_click ("Outcome");
  wt_driver_click ("overrule-result");
  wt_driver_click ("A draw");
  wt_driver_fill ("note", "Night fell");
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (wt_list_len (rulings (document)) == 1);
  g_assert_cmpint (last_battle (document)->battle->result, ==, WT_RESULT_DRAW);
  wt_driver_await ("Night fell");
  wt_driver_click ("withdraw-ruling");
  WT_WAIT_UNTIL (!wt_list_len (rulings (document)) && wt_document_is_drafted (document));
  assert_unchanged (document, before);

  wt_driver_click ("overrule-retreat");
  wt_driver_pick ("refuge", "nowhere");
  wt_driver_click ("give-ruling");
  WT_WAIT_UNTIL (wt_document_is_drafted (document) && wt_driver_shows ("must be annihilated"));
  const WtRuling *retreat = wt_list_get (rulings (document), 0);
  g_assert_null (wt_campaign_force (wt_document_get_draft (document)->after, retreat->force));

  g_assert_true (wt_document_change (document, WT_COMMAND_REMOVE, attacker));
  wt_driver_await ("This Battle No Longer Happens");
  wt_driver_press ("ctrl+z");
  wt_driver_await ("battlefield");
  wt_driver_abandon ();
}

static void
test_what_if (void)
{
  WtDocument *document = wt_driver_start_sample ();
  g_autofree char *before = wt_test_to_xml (wt_document_get_campaign (document));

  wt_driver_press ("ctrl+b");
  /* With nothing selected, it begins with the first Attack that has been ordered. */
  WT_WAIT_UNTIL (wt_driver_shows ("Battle of Harrowfield"));
  wt_driver_click ("ambush");
  wt_driver_click ("defender-fatigued");
  wt_driver_press ("ctrl+r");
  wt_driver_click ("Dice");
  wt_driver_type ("12");
  wt_driver_click ("Working");
  WT_WAIT_UNTIL (wt_driver_shows ("an ambush") && wt_driver_shows ("the defender is Fatigued"));
  wt_driver_click ("next-step");
  WT_WAIT_UNTIL (wt_driver_shows ("The GM gave the roll") && wt_driver_shows ("rolled 12"));
  close_top ();

  assert_unchanged (document, before);
  g_assert_false (wt_document_can_undo (document));
  wt_driver_abandon ();
}

static void
test_what_if_as_player (void)
{
  WtDocument *document = wt_driver_start_sample ();
  const WtCampaign *truth = wt_document_get_campaign (document);
  const WtForce *own = wt_list_get (truth->forces, 0);
  const WtForce *enemy = NULL;

  WT_FOREACH (WtForce, force, truth->forces)
    if (!wt_factions_friendly (wt_campaign_faction_of (truth, force),
                               wt_campaign_faction_of (truth, own)))
      enemy = force;
  g_assert_nonnull (enemy);
  g_autoptr (WtCommander) scout = wt_record_copy (wt_campaign_commander (truth, own->commander));
  g_autoptr (WtForce) inspired = wt_record_copy (enemy);
  wt_list_take (&scout->located, NULL);
  WtLocated *mark = wt_list_add_new (&scout->located, &wt_located_type);
  mark->force = enemy->id;
  mark->province = enemy->province;
  inspired->status = WT_STATUS_INSPIRED;
  g_assert_true (wt_document_change (document, WT_COMMAND_PUT, scout));
  g_assert_true (wt_document_change (document, WT_COMMAND_PUT, inspired));
  wt_document_set_viewer (document, scout->id);

  wt_driver_press ("ctrl+b");
  WT_WAIT_UNTIL (wt_driver_shows ("On what this player knows") &&
                 wt_driver_shows (wt_name (inspired)) && wt_driver_shows ("%"));
  g_assert_false (
      gtk_check_button_get_active (GTK_CHECK_BUTTON (wt_driver_find ("defender-inspired"))));
  close_top ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/battle/watch", test_watch);
  g_test_add_func ("/battle/dice", test_dice);
  g_test_add_func ("/battle/roll-from-its-sum", test_roll_from_its_sum);
  g_test_add_func ("/battle/overrule", test_overrule);
  g_test_add_func ("/battle/what-if", test_what_if);
  g_test_add_func ("/battle/what-if-as-player", test_what_if_as_player);
  return g_test_run ();
}
