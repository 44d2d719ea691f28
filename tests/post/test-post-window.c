/* A field battle by post, in the real window. */
#include "wt-driver.h"
#include "wt-still.h"
#include "wt-test-folder.h"
#include "wt-test-post.h"

#include <string.h>

static WtDocument *document;

static const WtGridBattle *
battle (void)
{
  return wt_document_get_campaign (document)->field;
}

/* @campaign: (transfer full) */
static void
start (WtCampaign *campaign)
{
  document = wt_driver_start ();
  wt_document_adopt (document, campaign);
  wt_record_unref (campaign);
  WT_WAIT_UNTIL (wt_document_get_view (document) && !wt_document_is_busy (document));
  wt_driver_press ("F6");
  wt_driver_await ("message");
}

static GdkClipboard *
clipboard (void)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (wt_driver_top ()));
}

static gboolean
clipboard_has (const char *part)
{
  g_auto (GValue) value = G_VALUE_INIT;
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard ());

  g_value_init (&value, G_TYPE_STRING);
  return content && gdk_content_provider_get_value (content, &value, NULL) &&
         strstr (g_value_get_string (&value), part);
}

static gboolean
text_has (const char *name, const char *part)
{
  GtkWidget *view = wt_driver_find (name);
  g_autofree char *text = NULL;

  if (view)
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  return text && strstr (text, part);
}

static void
await_picture (void)
{
  WT_WAIT_UNTIL (wt_still_is_settled (WT_STILL (wt_driver_await ("still"))));
}

static void
await_file (const char *path, const char *prefix)
{
  g_autofree char *bytes = NULL;

  wt_driver_choose_file (path);
  WT_WAIT_UNTIL (g_file_get_contents (path, &bytes, NULL, NULL));
  g_assert_true (g_str_has_prefix (bytes, prefix));
}

static void
test_turn (void)
{
  start (wt_test_stoneford ());
  gdk_clipboard_set_text (
      clipboard (),
      "2 forward 1\narchers shoot E7\nwibble\n9 shoot 15\nmessage to Brandt: <b>&\"Æ");
  wt_driver_press ("ctrl+v");
  WT_WAIT_UNTIL (wt_driver_shows ("2 questions"));
  g_assert_true (wt_driver_shows ("today’s range that way is 5"));
  wt_driver_click ("intake.queries");
  g_assert_true (clipboard_has ("“wibble” is not understood."));
  wt_driver_click ("answer-1-2");
  WT_WAIT_UNTIL (wt_driver_shows ("1 question"));
  wt_driver_click ("correct-2");
  wt_driver_type ("6 forward 1");
  WT_WAIT_UNTIL (wt_driver_shows ("Billmen #6: Move forward 1 square"));
  await_picture ();
  g_assert_cmpuint (wt_list_len (battle ()->turns), ==, 0);
  wt_driver_press ("ctrl+Return");
  wt_driver_await_main ();

  const WtGridTurn *turn = wt_list_get (battle ()->turns, 0);
  g_assert_cmpuint (wt_list_len (turn->orders), ==, 5);
  g_assert_cmpstr (((const WtGridOrder *) turn->orders->items[1])->typed, ==, "archers shoot E7");
  g_assert_cmpint (wt_grid_unit (battle (), 5)->volleys_shot, ==, 1);
  g_assert_cmpint (wt_grid_unit (battle (), 4)->volleys_shot, ==, 0);
  WT_WAIT_UNTIL (text_has ("message", "To Earl Oswin"));
  wt_driver_press ("ctrl+Return");
  wt_driver_await ("typed");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  g_assert_true (battle ()->turn == wt_id ("oswin"));
  wt_driver_press ("ctrl+shift+c");
  WT_WAIT_UNTIL (clipboard_has ("Longbowmen #5 shoots at Spearmen #15"));
  wt_driver_press ("ctrl+alt+c");
  WT_WAIT_UNTIL (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard ()),
                                                        "image/png"));
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (text_has ("message", "To Duchess Maud"));
  wt_driver_abandon ();
}

static void
test_enter_only (void)
{
  const char *path = wt_test_file ("orders.txt");

  start (wt_test_stoneford ());
  g_file_set_contents (path, "\357\273\2773 charge 14\r\n", -1, NULL);
  wt_driver_press ("ctrl+r");
  wt_driver_click ("intake.choose");
  wt_driver_choose_file (path);
  WT_WAIT_UNTIL (wt_driver_shows ("Knights #3: Attack Levy #14"));
  wt_driver_click ("intake.enter");
  wt_driver_await_main ();
  g_assert_cmpuint (wt_list_len (battle ()->orders), ==, 1);
  g_assert_true (battle ()->turn == wt_id ("maud"));
  wt_driver_abandon ();
}

static void
test_nicknames (void)
{
  start (wt_test_stoneford ());
  gdk_clipboard_set_text (clipboard (), "iron dogs forward 1");
  wt_driver_press ("ctrl+v");
  wt_driver_click ("answer-0-1");
  WT_WAIT_UNTIL (wt_driver_shows ("From now on, “iron dogs” means Spearmen #2."));
  wt_driver_press ("ctrl+Return");
  wt_driver_await_main ();

  /* An absent player's turn passes on this page too. */
  while (battle ()->turn != wt_id ("maud")) {
    WtId absent = battle ()->turn;
    wt_driver_click ("win.field-hold");
    WT_WAIT_UNTIL (battle ()->turn != absent);
  }
  WT_WAIT_UNTIL (text_has ("message", "To Duchess Maud"));
  wt_driver_press ("ctrl+v");
  WT_WAIT_UNTIL (wt_driver_shows ("Spearmen #2: Move forward 1 square") &&
                 !wt_driver_shows ("1 question"));
  wt_driver_click ("nicknames");
  wt_driver_click ("forget-0");
  WT_WAIT_UNTIL (wt_driver_shows ("1 question"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

/* The notice of an earlier copy would name the wrong player. */
static void
test_only_the_last_notice (void)
{
  start (wt_test_stoneford ());
  WT_WAIT_UNTIL (text_has ("message", "To Duchess Maud"));
  wt_driver_press ("ctrl+shift+c");
  WT_WAIT_UNTIL (wt_driver_shows ("Copied the message for Duchess Maud"));
  wt_driver_press ("ctrl+h");
  WT_WAIT_UNTIL (text_has ("message", "To Earl Oswin"));
  wt_driver_press ("ctrl+shift+c");
  WT_WAIT_UNTIL (wt_driver_shows ("Copied the message for Earl Oswin"));
  WT_WAIT_UNTIL (!wt_driver_shows ("Copied the message for Earl Oswin"));
  g_assert_false (wt_driver_shows ("Copied the message") || wt_driver_shows ("Resolved"));
  wt_driver_abandon ();
}

static void
test_message_keeps_its_place (void)
{
  start (wt_test_stoneford ());
  WT_WAIT_UNTIL (text_has ("message", "The Rules in Brief"));
  GtkWidget *message = wt_driver_await ("message");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (message));
  wt_driver_click_at (message, 100, 100, 5);
  WT_WAIT_UNTIL (gtk_adjustment_get_value (scroll) > 0);
  wt_driver_click ("grey");
  wt_driver_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), >, 0);
  wt_driver_press ("ctrl+h");
  WT_WAIT_UNTIL (text_has ("message", "To Earl Oswin") && gtk_adjustment_get_value (scroll) == 0);
  wt_driver_abandon ();
}

static void
test_readers (void)
{
  const char *path = wt_test_file ("ash.pdf");

  start (wt_test_stoneford ());
  wt_driver_pick ("whose", "Ash");
  WT_WAIT_UNTIL (text_has ("message", "To Lord Ash") && text_has ("message", "The Rules in Brief"));
  wt_driver_click ("newcomer");
  WT_WAIT_UNTIL (!text_has ("message", "The Rules in Brief"));
  wt_driver_press ("ctrl+shift+p");
  await_file (path, "%PDF");
  wt_driver_await_main ();
  wt_driver_pick ("whose", "Game");
  WT_WAIT_UNTIL (text_has ("message", "#20") && wt_driver_shows ("shows every secret"));

  /* The GM's copy does not outlast the turn, nor stay under a player's eyes. */
  wt_document_set_viewer (document, wt_id ("brandt"));
  WT_WAIT_UNTIL (text_has ("message", "To Lady Brandt") && !text_has ("message", "#20"));
  g_assert_false (gtk_widget_is_sensitive (wt_driver_find ("whose")));
  wt_document_set_viewer (document, NULL);
  g_autoptr (WtGridAction) hold = wt_grid_action_new (WT_GRID_HOLD, NULL);
  wt_document_change (document, WT_COMMAND_FIELD, hold);
  WT_WAIT_UNTIL (text_has ("message", "To Earl Oswin"));
  await_picture ();
  wt_driver_abandon ();
}

static void
test_briefing (void)
{
  start (wt_test_stoneford ());
  wt_driver_press ("ctrl+shift+b");
  WT_WAIT_UNTIL (text_has ("briefing", "from the south"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  g_assert_cmpuint (wt_list_len (battle ()->briefings), ==, 0);

  wt_driver_press ("ctrl+shift+b");
  wt_driver_click ("briefing.scout");
  wt_driver_type (" Beware.");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  const WtGridBriefing *kept = wt_list_find (battle ()->briefings, "crown");
  g_assert_nonnull (strstr (kept->text, "Your scouts put the enemy"));
  g_assert_true (g_str_has_suffix (kept->text, "Beware."));
  wt_driver_press ("ctrl+shift+b");
  WT_WAIT_UNTIL (text_has ("briefing", "Beware."));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

static void
test_replay (void)
{
  const char *path = wt_test_file ("replay.pdf");

  start (wt_test_field_sample (1, 3));
  wt_driver_press ("shift+F5");
  WT_WAIT_UNTIL (wt_driver_shows ("The armies are drawn up"));
  wt_driver_press ("Right");
  wt_driver_press ("Right");
  WT_WAIT_UNTIL (wt_driver_shows ("Round 1: Earl Osric"));
  wt_driver_pick ("whose", "Maud");
  WT_WAIT_UNTIL (wt_driver_shows ("Duchess Maud") && !wt_driver_shows ("Osric"));
  await_picture ();
  wt_driver_click ("replay.save");
  await_file (path, "%PDF");
  wt_document_set_viewer (document, wt_id ("osric"));
  wt_driver_await_main ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/post/turn", test_turn);
  g_test_add_func ("/post/enter-only", test_enter_only);
  g_test_add_func ("/post/nicknames", test_nicknames);
  g_test_add_func ("/post/message-keeps-its-place", test_message_keeps_its_place);
  g_test_add_func ("/post/only-the-last-notice", test_only_the_last_notice);
  g_test_add_func ("/post/readers", test_readers);
  g_test_add_func ("/post/briefing", test_briefing);
  g_test_add_func ("/post/replay", test_replay);
  return g_test_run ();
}
