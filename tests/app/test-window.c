/* A GM's work, in the real window. */
#include "wt-driver.h"
#include "wt-test-folder.h"

#define AWKWARD "<b>&\"%s"

static const WtCampaign *
truth (WtDocument *document)
{
  return wt_document_get_campaign (document);
}

static void
resolve (WtDocument *document)
{
  int chapter = truth (document)->chapter;

  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_click ("Publish Chapter");
  WT_WAIT_UNTIL (truth (document)->chapter > chapter);
}

static void
place_new_army (const char *province, const char *name, const char *commander, const char *faction)
{
  wt_driver_click_map (NULL, province, GDK_BUTTON_PRIMARY);
  wt_driver_click ("win.place-force");
  wt_driver_fill ("name", name);
  wt_driver_fill ("commander-name", commander);
  wt_driver_fill ("faction-name", faction);
  wt_driver_fill ("archers", "1");
  wt_driver_fill ("spearmen", "2");
  wt_driver_click ("place");
  wt_driver_await_main ();
}

static WtDocument *
start_on_the_vale (void)
{
  WtDocument *document = wt_driver_start ();
  const char *map = g_test_get_filename (G_TEST_DIST, "tests", "app", "vale.geojson", NULL);

  wt_driver_click ("Import a Map…");
  wt_driver_choose_file (map);
  wt_driver_await ("Guessed or Left Out");
  wt_driver_click ("import-accept");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (wt_document_get_campaign (document) != NULL);
  return document;
}

static void
test_whole_war (void)
{
  const char *path = wt_test_file ("vale.wartable");
  WtDocument *document = start_on_the_vale ();

  place_new_army ("westmark", "Lances", "Ada", "North");
  wt_driver_press ("ctrl+z");
  g_assert_true (!truth (document)->forces && !truth (document)->factions);
  wt_driver_press ("ctrl+shift+z");
  WtEmblem first = wt_campaign_faction (truth (document), "north")->emblem;
  place_new_army ("eastfold", "Wolves", AWKWARD, "South");
  g_assert_cmpint (first, !=, WT_EMBLEM_AUTO);
  g_assert_cmpint (wt_campaign_faction (truth (document), "south")->emblem, !=, first);
  g_assert_true (wt_driver_shows (AWKWARD));
  const WtForce *lances = wt_campaign_force (truth (document), "lances");
  g_assert_cmpuint (wt_list_len (lances->files), ==, 2);

  wt_driver_click_map ("lances", NULL, GDK_BUTTON_SECONDARY);
  wt_driver_click ("Give Orders…");
  wt_driver_click ("attack");
  wt_driver_pick ("target", "wol");
  wt_driver_click ("add-order");
  wt_driver_await ("Lances: Attack Wolves");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  resolve (document);

  wt_driver_press ("ctrl+q");
  wt_driver_click ("Cancel");
  wt_driver_await_main ();
  g_autoptr (WtCampaign) before = wt_record_ref (truth (document));
  wt_driver_press ("ctrl+q");
  wt_driver_click ("Save");
  wt_driver_choose_file (path);
  wt_driver_finish ();

  document = wt_driver_start ();
  wt_driver_click ("vale.wartable");
  WT_WAIT_UNTIL (truth (document));
  g_assert_true (wt_record_equal (truth (document), before));
  g_assert_cmpuint (wt_list_len (before->factions), ==, 2);
  wt_driver_click ("battles");
  WT_WAIT_UNTIL (wt_driver_shows ("Battle of Eastfold"));
  wt_driver_press ("ctrl+q");
  wt_driver_finish ();
}

static void
select_by_search (const char *name)
{
  wt_driver_press ("ctrl+f");
  wt_driver_press ("ctrl+a");
  wt_driver_type (name);
  wt_driver_press ("Return");
}

static const WtForce *
selected_force (WtDocument *document)
{
  return wt_campaign_force (truth (document),
                            wt_document_get_selected (document, WT_SUBJECT_FORCE));
}

static const WtOrder *
last_order (WtDocument *document, WtOrderKind expected)
{
  const WtList *orders =
      wt_campaign_orders (truth (document), selected_force (document)->commander);
  const WtOrder *order = wt_list_get (orders, wt_list_len (orders) - 1);

  g_assert_cmpint (wt_order_kind (order), ==, expected);
  WT_WAIT_UNTIL (wt_document_is_planned (document));
  return order;
}

static const WtOrder *
add_order (WtDocument *document, WtOrderKind expected)
{
  wt_driver_click ("add-order");
  return last_order (document, expected);
}

static const WtOrder *
give_laid_out (WtDocument *document)
{
  wt_driver_click ("save");
  wt_driver_await ("Orders by Phase");
  return last_order (document, WT_ORDER_REORGANIZE);
}

static void
give_marching_orders (WtDocument *document)
{
  wt_driver_click ("deploy");
  wt_driver_pick ("province", "kingsm");
  wt_driver_pick ("waypoint", "tamsf");
  wt_driver_click ("forced-march");
  const WtOrder *march = add_order (document, WT_ORDER_FORCED_MARCH)->inner;
  g_assert_cmpstr (march->province, ==, "kingsmead");
  g_assert_cmpstr (march->via->ids[0], ==, "tamsford");

  wt_driver_click ("raid");
  wt_driver_pick ("province", "oliv");
  g_assert_cmpstr (add_order (document, WT_ORDER_RAID)->province, ==, "olivet");
  wt_driver_click ("support");
  wt_driver_pick ("target", "white guard");
  g_assert_nonnull (add_order (document, WT_ORDER_SUPPORT)->target);
}

static void
test_every_order (void)
{
  const WtOrderKind plain[] = { WT_ORDER_GARRISON,   WT_ORDER_RALLY,   WT_ORDER_LAY_AMBUSH,
                                WT_ORDER_DEFEND,     WT_ORDER_FORTIFY, WT_ORDER_DISMISS,
                                WT_ORDER_LAST_STAND, WT_ORDER_HOLD };
  WtDocument *document = wt_driver_start_sample ();

  select_by_search ("royal host");
  WtId commander = selected_force (document)->commander;
  wt_driver_press ("ctrl+e");
  wt_driver_await ("Orders by Phase");
  while (wt_campaign_orders (truth (document), commander))
    wt_driver_click ("order.remove-0");

  wt_driver_click ("reorganize");
  wt_driver_click ("add-order");
  wt_driver_await ("line-0");
  wt_driver_press ("n");
  g_assert_cmpuint (give_laid_out (document)->layouts->len, ==, 2);
  wt_driver_click ("add-order");
  wt_driver_click ("merge-1");
  g_assert_cmpstr (give_laid_out (document)->with->ids[0], ==, "detachment");
  g_assert_false (wt_driver_shows ("Will be refused"));

  give_marching_orders (document);
  for (guint i = 0; i < G_N_ELEMENTS (plain); i++) {
    wt_driver_click (wt_order_types[plain[i]].name);
    add_order (document, plain[i]);
  }
  WT_WAIT_UNTIL (wt_driver_shows ("Will be refused (T7)"));
  wt_driver_click ("order.later-2");
  g_assert_cmpint (
      wt_order_kind (wt_list_get (wt_campaign_orders (truth (document), commander), 2)), ==,
      WT_ORDER_RAID);
  wt_driver_press ("Escape");
  wt_driver_abandon ();
}

static void
test_edit_in_place (void)
{
  WtDocument *document = wt_driver_start_sample ();

  select_by_search ("royal host");
  WtId id = selected_force (document)->id;
  wt_driver_fill ("rename", AWKWARD);
  wt_driver_pick ("province", "tamsf");
  g_assert_cmpstr (selected_force (document)->name, ==, AWKWARD);
  g_assert_cmpstr (selected_force (document)->province, ==, "tamsford");

  wt_driver_click ("win.delete");
  wt_driver_await ("Delete “" AWKWARD "”?");
  wt_driver_click ("Delete");
  wt_driver_await_main ();
  g_assert_null (wt_campaign_force (truth (document), id));
  wt_driver_await ("“" AWKWARD "” deleted");
  wt_driver_click ("Undo");
  g_assert_nonnull (wt_campaign_force (truth (document), id));

  wt_driver_click_map (NULL, "aldermoor", GDK_BUTTON_PRIMARY);
  wt_driver_pick ("terrain", "swamp");
  wt_driver_pick ("owner", "nobody");
  g_assert_cmpint (wt_campaign_province (truth (document), "aldermoor")->terrain, ==,
                   WT_TERRAIN_SWAMP);
  g_assert_null (wt_campaign_province (truth (document), "aldermoor")->owner);
  wt_driver_abandon ();
}

static void
test_levy (void)
{
  WtDocument *document = wt_driver_start_sample ();

  select_by_search ("royal host");
  wt_driver_press ("ctrl+n");
  wt_driver_click ("levy");
  wt_driver_fill ("archers", "1");
  wt_driver_pick ("province", "aldermoor");
  g_assert_false (gtk_widget_is_sensitive (wt_driver_find ("place")));
  wt_driver_pick ("province", "kingsmead");
  g_assert_true (wt_driver_shows ("1 population · 2 Requisition · 1 weapon"));
  wt_driver_click ("place");
  wt_driver_await_main ();
  g_assert_cmpstr (selected_force (document)->home, ==, "kingsmead");
  wt_driver_abandon ();
}

static gboolean
is_cut_short (GtkWidget *widget)
{
  gboolean cut = GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
                 pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !cut;
       child = gtk_widget_get_next_sibling (child))
    cut = is_cut_short (child);
  return cut;
}

static void
test_header_bar (void)
{
  WtDocument *document = wt_driver_start_sample ();
  GtkWidget *title = wt_driver_await ("title");

  wt_driver_press ("alt+2");
  wt_driver_press ("alt+1");
  g_assert_false (wt_driver_is_typing_in (WT_TYPE_WINDOW));
  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_click ("Result");
  WT_WAIT_UNTIL (wt_document_get_when (document).step == WT_STEP_RESULT);
  g_assert_cmpstr (adw_window_title_get_subtitle (ADW_WINDOW_TITLE (title)), ==,
                   "Chapter 1 · Summer · Draft");
  g_assert_false (is_cut_short (wt_driver_await ("view-as")));
  wt_driver_abandon ();
}

static void
test_view_as (void)
{
  WtDocument *document = wt_driver_start_sample ();

  select_by_search ("mist walkers");
  g_assert_true (wt_driver_shows ("The Mist Walkers"));
  wt_driver_pick ("view-as", "maud");
  wt_driver_await ("banner");
  g_assert_false (wt_driver_shows ("Mist Walkers"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (wt_driver_find ("search"))), ==, "");
  g_assert_false (wt_driver_shows ("To Do"));
  g_assert_false (gtk_widget_is_sensitive (wt_driver_find ("resolve")));
  select_by_search ("royal host");
  wt_driver_await ("Formation");
  g_assert_null (wt_driver_find ("rename"));
  wt_driver_click ("view_as_gm");

  resolve (document);
  wt_driver_press ("ctrl+h");
  WT_WAIT_UNTIL (wt_driver_shows ("The Bridge Wardens: Garrison"));
  wt_driver_pick ("view-as", "maud");
  WT_WAIT_UNTIL (wt_driver_shows ("The Royal Host: Defend"));
  g_assert_false (wt_driver_shows ("The Bridge Wardens: Garrison"));
  wt_driver_abandon ();
}

static void
test_changed_on_disk (void)
{
  const char *path = wt_test_file ("war.wartable");
  WtDocument *document = wt_driver_start_sample ();

  wt_driver_press ("ctrl+s");
  wt_driver_choose_file (path);
  wt_driver_await ("Campaign saved");
  resolve (document);
  g_file_set_contents (path, "a co-GM's work", -1, NULL);
  wt_driver_press ("ctrl+s");
  wt_driver_await ("Replace the Changed File?");
  g_assert_true (wt_document_is_modified (document));
  wt_driver_click ("Replace");
  WT_WAIT_UNTIL (!wt_document_is_modified (document));
  wt_driver_press ("ctrl+q");
  wt_driver_finish ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/window/whole-war", test_whole_war);
  g_test_add_func ("/window/every-order", test_every_order);
  g_test_add_func ("/window/edit-in-place", test_edit_in_place);
  g_test_add_func ("/window/levy", test_levy);
  g_test_add_func ("/window/header-bar", test_header_bar);
  g_test_add_func ("/window/view-as", test_view_as);
  g_test_add_func ("/window/changed-on-disk", test_changed_on_disk);
  return g_test_run ();
}
