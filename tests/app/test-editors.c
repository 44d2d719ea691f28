/* Editing a campaign in the real window. Each test ends by undoing all that it did. */
#include "wt-campaign-file.h"
#include "wt-driver.h"
#include "wt-test-folder.h"
#include "wt-widgets.h"

#define AWKWARD "<b>&\"%s"

static WtDocument *document;
static GBytes *original;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

static void
start (void)
{
  document = wt_driver_start_sample ();
  original = wt_campaign_to_bytes (truth ());
}

static void
assert_bytes (GBytes *expected)
{
  g_autoptr (GBytes) bytes = wt_campaign_to_bytes (truth ());

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
undo_all_and_finish (int steps)
{
  g_autoptr (GBytes) edited = wt_campaign_to_bytes (truth ());
  int undone = 0;

  for (; wt_document_can_undo (document); undone++)
    wt_document_undo (document);
  g_assert_cmpint (undone, ==, steps);
  assert_bytes (original);
  for (; undone > 0; undone--)
    wt_document_redo (document);
  assert_bytes (edited);
  g_bytes_unref (original);
  wt_driver_abandon ();
}

static void
select_subject (WtSubjectKind kind, const char *id)
{
  wt_document_select (document, (WtSubject){ kind, wt_id (id) });
}

static void
close_dialog (const char *button)
{
  GtkWindow *parent = gtk_window_get_transient_for (wt_driver_top ());

  if (button)
    wt_driver_click (button);
  else
    wt_driver_press ("Escape");
  WT_WAIT_UNTIL (wt_driver_top () == parent);
}

static const WtForce *
host (void)
{
  return wt_campaign_force (truth (), "royal-host");
}

static void
test_force (void)
{
  start ();
  select_subject (WT_SUBJECT_FORCE, "royal-host");
  wt_driver_click ("status");
  wt_driver_click ("unseen");
  wt_driver_click ("despair");
  wt_driver_press ("Escape");
  g_assert_cmpint (host ()->status, ==, WT_STATUS_UNSEEN | WT_STATUS_DESPAIR);

  wt_driver_pick ("supports", "white");
  g_assert_true (host ()->status & WT_STATUS_SUPPORTING);
  wt_driver_pick ("supports", "nobody");
  g_assert_false (host ()->status & WT_STATUS_SUPPORTING);
  wt_driver_click ("levied");
  g_assert_false (host ()->levied);

  wt_driver_pick ("add-supply-via", "tamsf");
  wt_driver_pick ("add-supply-via", "alderm");
  wt_driver_click ("raise-supply-via-1");
  wt_driver_click ("remove-supply-via-1");
  g_assert_cmpuint (wt_ids_len (host ()->supply_via), ==, 1);
  g_assert_cmpstr (host ()->supply_via->ids[0], ==, "aldermoor");
  wt_driver_pick ("commander", "rogue");
  g_assert_null (host ()->commander);
  undo_all_and_finish (10);
}

static void
test_number_is_one_step (void)
{
  start ();
  select_subject (WT_SUBJECT_FORCE, "royal-host");
  wt_driver_fill ("experience", "120");
  GtkWidget *spin = wt_driver_await ("experience");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (spin, GTK_TYPE_SCROLLED_WINDOW)));
  wt_driver_press ("Up");
  double scrolled = gtk_adjustment_get_value (scroll);

  wt_driver_press ("Up");
  wt_driver_click_widget (gtk_widget_get_last_child (spin));
  g_assert_cmpint (host ()->experience, >=, 123);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (wt_driver_top ()), spin));
  g_assert_cmpfloat (scrolled, >, 0);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, scrolled);
  wt_driver_press ("ctrl+z");
  assert_bytes (original);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (spin)), ==, "1");

  wt_driver_press ("Up");
  wt_driver_press ("Down");
  g_assert_false (wt_document_is_modified (document));
  undo_all_and_finish (0);
}

static void
test_notes (void)
{
  const char *path = wt_test_file ("war.wartable");

  start ();
  select_subject (WT_SUBJECT_FORCE, "royal-host");
  wt_driver_fill ("secret-note", "A traitor ");
  WT_WAIT_UNTIL (g_strcmp0 (host ()->notes.secret, "A traitor") == 0);
  wt_driver_type ("rides with them");
  select_subject (WT_SUBJECT_FORCE, "white-guard");
  WT_WAIT_UNTIL (g_strcmp0 (host ()->notes.secret, "A traitor rides with them") == 0);
  g_assert_null (wt_campaign_force (truth (), "white-guard")->notes.secret);

  select_subject (WT_SUBJECT_FORCE, "royal-host");
  wt_driver_fill ("public-note", AWKWARD);
  wt_driver_press ("ctrl+s");
  wt_driver_choose_file (path);
  wt_driver_await ("Campaign saved");
  g_autoptr (WtCampaign) saved = wt_campaign_load (path, NULL);
  g_assert_cmpstr (wt_campaign_force (saved, "royal-host")->notes.shared, ==, AWKWARD);

  wt_document_set_viewer (document, wt_id ("maud"));
  wt_driver_await (AWKWARD);
  g_assert_false (wt_driver_shows ("traitor"));
  g_assert_null (wt_driver_find ("secret-note"));
  g_assert_null (wt_driver_find ("hunger"));
  wt_document_set_viewer (document, NULL);
  undo_all_and_finish (2);
}

static void
test_faction_and_commander (void)
{
  start ();
  wt_driver_click ("win.add-faction");
  wt_driver_click ("accept");
  wt_driver_await ("Name the new faction.");
  wt_driver_fill ("name", "Free Marches");
  wt_driver_click ("emblem");
  wt_driver_click ("lily");
  close_dialog ("accept");
  wt_driver_fill ("add-good", "Iron Ore");
  wt_driver_press ("Return");
  wt_driver_type ("40");
  const WtFaction *faction = wt_campaign_faction (truth (), "free-marches");
  g_assert_cmpint (faction->emblem, ==, WT_EMBLEM_LILY);
  g_assert_cmpint (wt_faction_stock (faction, wt_id ("iron-ore")), ==, 40);

  wt_driver_click ("win.add-commander");
  wt_driver_fill ("name", AWKWARD);
  wt_driver_press ("Return");
  wt_driver_await_main ();
  wt_driver_fill ("morale", "9");
  wt_driver_press ("Tab");
  wt_driver_pick ("add-force", "iron host");
  const WtCommander *commander =
      wt_campaign_commander (truth (), wt_document_get_selected (document, WT_SUBJECT_COMMANDER));
  g_assert_cmpstr (commander->name, ==, AWKWARD);
  g_assert_cmpstr (commander->faction, ==, "free-marches");
  g_assert_cmpint (commander->morale, ==, WT_MAX_MORALE);
  g_assert_cmpstr (((const WtLocated *) commander->located->items[0])->province, ==, "ravensgarth");

  select_subject (WT_SUBJECT_FACTION, "crown");
  wt_driver_click ("remove-allies-0");
  g_assert_false (wt_factions_friendly (wt_campaign_faction (truth (), "crown"),
                                        wt_campaign_faction (truth (), "league")));
  undo_all_and_finish (6);
}

static const WtProvince *
moor (void)
{
  return wt_campaign_province (truth (), "aldermoor");
}

static void
test_province (void)
{
  start ();
  wt_driver_click_map (NULL, "aldermoor", GDK_BUTTON_PRIMARY);
  wt_driver_pick ("add-place", "city");
  wt_driver_fill ("population", "12");
  g_assert_null (wt_driver_find ("quality"));
  close_dialog ("accept");
  const WtSettlement *city = wt_list_get (moor ()->settlements, (guint) wt_province_city (moor ()));
  g_assert_cmpint (city->population, ==, 12);

  wt_driver_click ("place-0");
  wt_driver_fill ("population", "99");
  close_dialog (NULL);
  wt_driver_pick ("add-place", "charnel");
  wt_driver_pick ("add-commander", "morag");
  wt_driver_fill ("morag", "2");
  close_dialog ("accept");
  g_assert_cmpint (((const WtSin *) wt_list_find (moor ()->charnel->sins, "morag"))->amount, ==, 2);
  wt_driver_click ("Charnel Field");
  close_dialog ("delete");
  g_assert_null (moor ()->charnel);
  wt_driver_click ("Undo");
  g_assert_nonnull (moor ()->charnel);

  wt_driver_pick ("add-borders", "hochm");
  g_assert_true (
      wt_ids_contain (wt_campaign_province (truth (), "hochmark")->borders, moor ()->id));
  undo_all_and_finish (3);
}

static void
test_house_rules (void)
{
  start ();
  wt_driver_press ("ctrl+comma");
  wt_driver_fill ("seed", "not a number");
  wt_driver_pick ("season", "winter");
  g_assert_cmpuint (truth ()->seed, ==, 1489);
  g_assert_cmpint (truth ()->season, ==, WT_SEASON_WINTER);
  wt_driver_fill ("seed", "18446744073709551615");

  wt_driver_click ("House Rules");
  g_assert_cmpuint (truth ()->seed, ==, G_MAXUINT64);
  wt_driver_click ("minimum-move");
  wt_driver_fill ("forest-cost", "4");
  wt_driver_await ("2 rules differ from the rulebook");
  wt_driver_click ("reset-forest-cost");
  g_assert_cmpint (truth ()->rules->cost[WT_TERRAIN_FOREST], ==, 2);
  wt_driver_press ("ctrl+z");
  g_assert_cmpint (truth ()->rules->cost[WT_TERRAIN_FOREST], ==, 4);

  wt_driver_click ("Terrain and Season");
  wt_driver_click ("plains-cavalry");
  wt_driver_fill ("strength", "-3");
  close_dialog ("accept");
  g_assert_cmpint (((const WtEffect *) truth ()->rules->effects->items[0])->strength, ==, -3);
  wt_driver_click ("reset-plains-cavalry");
  g_assert_null (truth ()->rules->effects);
  close_dialog (NULL);
  undo_all_and_finish (6);
}

static void
test_roster (void)
{
  start ();
  wt_driver_press ("ctrl+u");
  wt_driver_fill ("search", "pike");
  wt_driver_fill ("strength", "7");
  g_assert_cmpint (wt_campaign_unit_type (truth (), "pikemen")->strength, ==, 7);
  wt_driver_click ("duplicate");
  wt_driver_type (AWKWARD);
  wt_driver_fill ("armor", "2");
  const WtUnitType *copy = wt_campaign_unit_type (truth (), "pikemen-copy");
  g_assert_cmpstr (copy->name, ==, AWKWARD);
  g_assert_cmpuint (wt_ids_len (copy->needs), ==, 4);

  wt_driver_click ("delete-type");
  wt_driver_await ("“" AWKWARD "” deleted");
  wt_driver_fill ("search", "pike");
  wt_driver_click ("reset-type");
  g_assert_null (truth ()->rules->unit_types);
  close_dialog (NULL);
  undo_all_and_finish (6);
}

static void
test_deletion (void)
{
  start ();
  select_subject (WT_SUBJECT_COMMANDER, "thibault");
  wt_driver_click ("win.delete");
  wt_driver_await ("The Silver Lances");
  wt_driver_await ("Goes rogue");
  wt_driver_await ("2 orders are withdrawn");
  close_dialog ("Cancel");
  assert_bytes (original);
  wt_driver_click ("win.delete");
  close_dialog ("Delete");
  g_assert_null (wt_campaign_force (truth (), "silver-lances")->commander);

  select_subject (WT_SUBJECT_FORCE, "drowned");
  wt_driver_click ("win.delete");
  wt_driver_await ("“The Drowned” deleted");
  g_assert_null (wt_campaign_force (truth (), "drowned"));
  undo_all_and_finish (2);
}

static void
test_levy (void)
{
  start ();
  select_subject (WT_SUBJECT_PROVINCE, "belcastel");
  wt_driver_click ("win.levy");
  WT_WAIT_UNTIL (wt_driver_shows ("22 population · 11 Requisition"));
  g_assert_true (wt_driver_shows ("2 Requisition · 1 weapon\nEnough for 5 more"));
  wt_driver_fill ("archers", "6");
  g_assert_false (gtk_widget_is_sensitive (wt_driver_find ("place")));
  wt_driver_fill ("archers", "5");
  g_assert_true (wt_driver_shows ("17 population · 1 Requisition"));
  close_dialog ("place");
  g_assert_cmpint (wt_force_size (wt_campaign_force (truth (), "army-of-belcastel")), ==, 5);
  undo_all_and_finish (1);
}

static void
test_past_is_not_editable (void)
{
  start ();
  wt_document_resolve (document);
  WT_WAIT_UNTIL (wt_document_is_drafted (document) && wt_document_get_draft (document));
  wt_document_set_when (document, wt_document_get_last_when (document));
  select_subject (WT_SUBJECT_FORCE, "white-guard");
  wt_driver_press ("ctrl+d");
  wt_driver_await ("Supply Line");
  g_assert_null (wt_driver_find ("hunger"));
  wt_document_show_present (document);
  wt_driver_await ("hunger");
  undo_all_and_finish (1);
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/editors/force", test_force);
  g_test_add_func ("/editors/number-is-one-step", test_number_is_one_step);
  g_test_add_func ("/editors/notes", test_notes);
  g_test_add_func ("/editors/faction-and-commander", test_faction_and_commander);
  g_test_add_func ("/editors/province", test_province);
  g_test_add_func ("/editors/house-rules", test_house_rules);
  g_test_add_func ("/editors/roster", test_roster);
  g_test_add_func ("/editors/deletion", test_deletion);
  g_test_add_func ("/editors/levy", test_levy);
  g_test_add_func ("/editors/past-is-not-editable", test_past_is_not_editable);
  return g_test_run ();
}
