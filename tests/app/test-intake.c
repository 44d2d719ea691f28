/* Reading orders in the real window. */
#include "wt-driver.h"
#include "wt-order-grid.h"
#include "wt-test-crowd.h"
#include "wt-test-folder.h"

#include <glib/gstdio.h>

#define FORCE(id, name, commander, province)                                                       \
  "<force id='" id "' name='" name "' commander='" commander "' province='" province "'>"          \
  "<file><unit id='" id "1' type='foot'/></file></force>"

/* clang-format off */
static const char campaign_xml[] =
    "<campaign format='1' name='Sheets'>"
    "<rules><unit-type id='foot' strength='3' fortitude='6' movement='5'/></rules><map>"
    "<province id='ashford' name='Ashford' owner='east' borders='ashgate marsh'/>"
    "<province id='ashgate' name='Ashgate' owner='east' borders='marsh'/>"
    "<province id='marsh' name='Marsh' owner='west'/></map>"
    "<faction id='east' name='East'/><faction id='west' name='West'/>"
    "<commander id='maud' name='Maud' faction='east' morale='4'/>"
    "<commander id='osric' name='Osric &lt;b&gt;&amp;Æ' faction='west' morale='4'/>"
    FORCE ("pikes", "Pikes", "maud", "marsh")
    FORCE ("riders", "Riders", "osric", "marsh")
    "</campaign>";
/* clang-format on */

static WtDocument *document;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

static void
start (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (campaign_xml);

  document = wt_driver_start ();
  wt_document_adopt (document, campaign);
  wt_driver_await ("map");
}

static const WtOrder *
order_of (const char *commander, guint index, WtOrderKind kind)
{
  const WtOrder *order = wt_list_get (wt_campaign_orders (truth (), commander), index);

  g_assert_nonnull (order);
  g_assert_cmpint (wt_order_kind (order), ==, kind);
  return order;
}

static void
copy_and_paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (wt_driver_top ())), text);
  wt_driver_press ("ctrl+v");
}

static void
paste (const char *text)
{
  copy_and_paste (text);
  wt_driver_await ("only-questions");
}

static void
apply (void)
{
  wt_driver_click ("intake.apply");
  wt_driver_await_main ();
}

static void
test_questions (void)
{
  start ();
  wt_driver_click ("Orders");
  paste ("Maud:\nPikes deploy to ash\nPikes raid ash\nOsric:\nRiders attack if it rains\n"
         "Riders rally\nRiders xyzzy");
  g_assert_true (wt_driver_shows ("Osric <b>&Æ"));
  wt_driver_await ("4 questions");
  wt_driver_click ("answer-0-0");
  wt_driver_await ("2 questions");
  wt_driver_click ("skip-4");
  wt_driver_await ("1 question");
  wt_driver_press ("Escape");
  wt_driver_click ("Keep Reviewing");
  wt_driver_await ("1 question");
  g_assert_null (truth ()->orders);
  apply ();

  WtId meant = order_of ("maud", 0, WT_ORDER_DEPLOY)->province;
  g_assert_true (order_of ("maud", 1, WT_ORDER_RAID)->province == meant);
  order_of ("osric", 0, WT_ORDER_HOLD);
  g_assert_cmpstr (order_of ("osric", 1, WT_ORDER_RALLY)->raw, ==, "Riders rally");
  wt_driver_press ("ctrl+z");
  g_assert_null (truth ()->orders);
  g_assert_null (truth ()->nicknames);
  wt_driver_press ("ctrl+shift+z");

  paste ("Maud: Pikes raid ash");
  wt_driver_await ("1 read");
  wt_driver_click ("intake.nicknames");
  wt_driver_click ("Forget");
  wt_driver_await ("No Nicknames");
  wt_driver_press ("Escape");
  wt_driver_await ("1 question");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

static void
test_pasted_roster (void)
{
  start ();
  copy_and_paste ("Unit\tStrength\tFortitude\nLancers\t2\t6\n");
  wt_driver_click ("import-sheet");
  wt_driver_await_main ();
  g_assert_cmpint (wt_campaign_unit_type (truth (), "lancers")->fortitude, ==, 6);
  wt_driver_abandon ();
}

static void
test_older_sheet (void)
{
  start ();
  paste ("Time,Commander,Order\n2027-01-02 9:00,Maud,rally");
  g_assert_true (wt_driver_shows ("For Chapter 1"));
  apply ();
  paste ("Time,Commander,Order\n2027-01-01 9:00,Maud,fortify");
  wt_driver_await ("Replaces newer orders, dated 2027-01-02 9:00");
  wt_driver_press ("Escape");
  wt_driver_await_main ();

  wt_driver_press ("ctrl+Return");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_press ("alt+3");
  WT_WAIT_UNTIL (wt_driver_shows ("Sent as “rally” · Dated: 2027-01-02 9:00"));
  wt_driver_abandon ();
}

static void
test_discarding (void)
{
  start ();
  paste ("Maud: deploy to ash\nthe usual");
  wt_driver_click ("answer-0-0");
  wt_driver_click ("correct-1");
  wt_driver_fill ("wording", "raid ash, then rally");
  wt_driver_await ("Pikes: Raid Ashford; Pikes: Rally");
  wt_driver_press ("Return");
  wt_driver_await ("3 read");
  wt_driver_press ("ctrl+z");
  wt_driver_await ("1 read");
  wt_driver_press ("Escape");
  wt_driver_click ("Discard");
  wt_driver_await_main ();
  g_assert_null (truth ()->orders);
  wt_driver_abandon ();
}

static void
test_corrections (void)
{
  start ();
  paste ("Riders attack if it rains");
  wt_driver_click ("correct-0");
  wt_driver_pick ("sender", "osr");
  wt_driver_click ("use");
  wt_driver_click ("correct-0");
  wt_driver_fill ("wording", "attack Pikes");
  wt_driver_await ("Riders: Attack Pikes");
  wt_driver_press ("Return");
  wt_driver_await ("1 read");
  apply ();
  g_assert_cmpstr (order_of ("osric", 0, WT_ORDER_ATTACK)->raw, ==, "Riders attack if it rains");

  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, wt_id ("riders") });
  wt_driver_press ("ctrl+e");
  wt_driver_click ("order.change-0");
  wt_driver_click ("rally");
  wt_driver_click ("add-order");
  wt_driver_await ("Riders: Rally");
  g_assert_true (wt_driver_shows ("Sent as “Riders attack if it rains”"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

static void
send_late (const char *text, const char *verdict, const char *note)
{
  paste (text);
  wt_driver_await ("This replaces the orders of Maud.");
  wt_driver_click ("judge-0");
  wt_driver_fill ("note", note);
  wt_driver_click (verdict);
  wt_driver_await ("only-questions");
  apply ();
}

static void
test_late_sheets (void)
{
  start ();
  paste ("Timestamp,Your character,Order 1\n2027-03-14 18:02:11,Maud,Pikes defend\n"
         "2027-03-14 19:00:00,Maud,Pikes rally\n");
  wt_driver_await ("1 replaced");
  g_assert_true (wt_driver_shows ("Replaced by a later submission"));
  apply ();
  g_assert_cmpstr (order_of ("maud", 0, WT_ORDER_RALLY)->sent, ==, "2027-03-14 19:00:00");

  send_late ("Maud: Pikes raid Ashgate", "Refuse", "A day late");
  g_assert_cmpstr (order_of ("maud", 0, WT_ORDER_RALLY)->note, ==, "A day late");
  send_late ("Maud: Pikes raid Ashford", "Accept", "She was ill");
  g_assert_cmpstr (order_of ("maud", 0, WT_ORDER_RAID)->note, ==, "She was ill");

  const WtOrderTable *table =
      wt_order_grid_get_table (WT_ORDER_GRID (wt_driver_await ("order-grid")));
  g_autofree char *tooltip = wt_card_text (table, wt_order_table_card (table, 0));
  g_assert_true (g_regex_match_simple ("Pikes raid Ashford”\nEntered: \\d{4}-.*\nNote: She was ill",
                                       tooltip, 0, 0));
  wt_driver_abandon ();
}

static void
choose (const char *path, const char *contents)
{
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  wt_driver_click ("intake.choose");
  wt_driver_choose_file (path);
}

static void
test_files (void)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "sheet.csv", NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  start ();
  wt_driver_press ("alt+2");
  wt_driver_click ("win.read-orders");
  choose (path, "Maud: caf\xe9");
  wt_driver_await ("Could Not Read the Orders");
  g_assert_true (wt_driver_shows ("UTF-8"));
  choose (path, "Commander;Force;Order;Target\nMaud;Pikes;Attack;Riders\n");
  wt_driver_await ("Pikes: Attack Riders");
  wt_driver_press ("ctrl+Return");
  wt_driver_await_main ();
  order_of ("maud", 0, WT_ORDER_ATTACK);
  g_remove (path);

  wt_document_set_viewer (document, wt_id ("osric"));
  GtkWindow *main_window = wt_driver_top ();
  copy_and_paste ("Maud: rally");
  g_assert_true (wt_driver_top () == main_window);
  WT_WAIT_UNTIL (!wt_driver_find ("win.read-orders"));
  wt_driver_abandon ();
}

/* Drags @file from a label that is put in the page's bar, as from a file manager. */
static void
drag_to_page (GFile *file)
{
  GtkWidget *button = wt_driver_await ("win.read-orders");
  GtkWidget *grid = wt_driver_await ("order-grid");
  GtkWidget *icon = gtk_label_new ("A file");
  GtkDragSource *source = gtk_drag_source_new ();
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (icon, GTK_EVENT_CONTROLLER (source));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (button)), icon);
  wt_driver_point (wt_driver_await ("A file"), 10, 10);
  wt_driver_hold (TRUE);
  for (int step = 1; !gtk_drag_source_get_drag (source); step++)
    wt_driver_point (icon, 10, 10 + step % 3 * 20);
  for (int step = 0; !gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)); step++)
    wt_driver_point (grid, 100 + step % 2 * 10, 60);
  wt_driver_hold (FALSE);
}

static void
test_drop (void)
{
  const char *path = wt_test_file ("chat.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, "Maud: rally", -1, NULL));
  start ();
  wt_driver_press ("alt+2");
  drag_to_page (file);
  wt_driver_await ("For Chapter 1 · chat.txt");
  apply ();
  order_of ("maud", 0, WT_ORDER_RALLY);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/intake/questions", test_questions);
  g_test_add_func ("/intake/pasted-roster", test_pasted_roster);
  g_test_add_func ("/intake/older-sheet", test_older_sheet);
  g_test_add_func ("/intake/discarding", test_discarding);
  g_test_add_func ("/intake/drop", test_drop);
  g_test_add_func ("/intake/corrections", test_corrections);
  g_test_add_func ("/intake/late-sheets", test_late_sheets);
  g_test_add_func ("/intake/files", test_files);
  return g_test_run ();
}
