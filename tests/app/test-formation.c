/* The formation editor in the real window, with real drags and keys. */
#include "wt-driver.h"
#include "wt-line-view.h"
#include "wt-templates.h"
#include "wt-test-files.h"

#define AWKWARD "<b>&\"%s"

static WtDocument *document;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

#define ASSERT_FORCE(id, text) g_assert_cmpstr (wt_test_force_text (truth (), id), ==, text)

static void
edit (const char *force)
{
  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, wt_id (force) });
  wt_driver_press ("ctrl+shift+f");
  wt_driver_await ("line-0");
}

static void
start (void)
{
  document = wt_driver_start ();
  wt_document_load (document, WT_SOURCE_FILE,
                    g_test_get_filename (G_TEST_DIST, "tests", "app", "formation.wartable", NULL));
  WT_WAIT_UNTIL (wt_document_is_planned (document));
}

static void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (int i = 0; each[i]; i++)
    wt_driver_press (each[i]);
}

static void
point_at (const char *name)
{
  GtkWidget *widget = wt_driver_await (name);
  wt_driver_point (widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0);
}

static void
pick_up (const char *name)
{
  point_at (name);
  wt_driver_hold (TRUE);
}

static void
point_at_spot (const char *line, guint file, WtSpotKind kind)
{
  GtkWidget *view = wt_driver_await (line);
  GdkRectangle box =
      wt_line_view_locate (WT_LINE_VIEW (view), (WtSpot){ .file = file, .kind = kind });

  wt_driver_point (view, box.x + box.width / 2.0, box.y + box.height / 2.0);
}

static void
drag (const char *from, const char *to)
{
  pick_up (from);
  point_at (to);
  wt_driver_hold (FALSE);
}

static void
drag_to_spot (const char *from, const char *line, guint file, WtSpotKind kind)
{
  pick_up (from);
  point_at_spot (line, file, kind);
  wt_driver_hold (FALSE);
}

static void
save (void)
{
  wt_driver_click ("save");
  wt_driver_await_main ();
}

static void
resolve (void)
{
  int chapter = truth ()->chapter;

  wt_document_publish (document);
  WT_WAIT_UNTIL (truth ()->chapter > chapter && !wt_document_is_busy (document));
}

static const WtUnit *
unit (const char *id)
{
  return wt_lineup_find (truth ()->forces, wt_id (id), NULL);
}

static const WtFace *
face (const char *name)
{
  return wt_unit_card_get_face (WT_UNIT_CARD (wt_driver_await (name)));
}

static void
test_build (void)
{
  start ();
  g_autoptr (WtCampaign) before = wt_record_ref (truth ());
  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, wt_id ("lances") });
  wt_driver_click ("win.edit-formation");
  drag ("a1", "a4");
  drag_to_spot ("a2", "line-0", 2, WT_SPOT_GAP);
  drag_to_spot ("cannon", "line-0", 3, WT_SPOT_BEHIND);
  drag ("crossbowmen", "a2");
  drag ("a3", "roster");
  drag ("a4", "roster");
  press ("ctrl+z");

  pick_up ("a4");
  point_at ("a2");
  WT_WAIT_UNTIL (wt_driver_shows ("Swap with Crossbowmen"));
  press ("Escape");
  point_at ("a1");
  wt_driver_hold (FALSE);
  save ();
  ASSERT_FORCE ("lances", "a4 a2 a1+u13");
  g_assert_cmpstr (unit ("a2")->type, ==, "crossbowmen");
  g_assert_cmpstr (unit ("u13")->type, ==, "cannon");
  press ("ctrl+z");
  g_assert_true (wt_record_equal (truth (), before));
  wt_driver_abandon ();
}

static void
test_split_and_merge (void)
{
  start ();
  edit ("scouts");
  drag ("token-1", "s1");
  save ();
  g_assert_null (wt_campaign_force (truth (), "hird"));
  g_assert_cmpint (wt_force_size (wt_campaign_force (truth (), "scouts")), ==, 3);

  edit ("lances");
  drag ("a4", "new_force");
  wt_driver_type (AWKWARD);
  wt_driver_pick ("commander-2", "bo");
  drag_to_spot ("r1", "line-2", 0, WT_SPOT_BEHIND);
  drag_to_spot ("token-1", "line-0", 1, WT_SPOT_GAP);
  save ();
  ASSERT_FORCE ("lances", "a1+a2 r2 a3");
  ASSERT_FORCE ("reserve", NULL);
  ASSERT_FORCE ("b-s", "a4+r1");
  g_assert_cmpstr (wt_campaign_force (truth (), "b-s")->name, ==, AWKWARD);
  g_assert_cmpstr (wt_campaign_force (truth (), "b-s")->commander, ==, "bo");
  wt_driver_abandon ();
}

static void
test_refit_by_order (void)
{
  start ();
  edit ("lances");
  wt_driver_click ("as_order");
  drag ("a1", "roster");
  WT_WAIT_UNTIL (wt_driver_shows ("An order cannot remove units"));
  drag ("crossbowmen", "a2");
  WT_WAIT_UNTIL (wt_driver_shows ("Takes slot 1 of 3"));
  WT_WAIT_UNTIL (wt_driver_shows ("Costs 1 armor, 1 weapon · Returns 1 weapon"));
  drag ("crossbowmen", "a1");
  WT_WAIT_UNTIL (wt_driver_shows ("Will be refused (T20)"));
  press ("ctrl+z");
  save ();
  g_assert_cmpstr (unit ("a2")->type, ==, "archers");

  press ("ctrl+e");
  wt_driver_click ("order.change-0");
  drag ("a4", "new_force");
  wt_driver_click ("save");
  wt_driver_await ("Orders by Phase");
  press ("Escape");
  wt_driver_await_main ();
  g_assert_cmpuint (wt_campaign_orders (truth (), "ada")->len, ==, 1);

  edit ("hird");
  wt_driver_click ("as_order");
  g_assert_null (wt_driver_find ("archers"));
  drag ("weapons", "h1");
  save ();
  resolve ();
  g_assert_cmpstr (unit ("a2")->type, ==, "crossbowmen");
  g_assert_true (unit ("h1")->weapons);
  ASSERT_FORCE ("detachment", "a4");
  wt_driver_abandon ();
}

static void
tab_back_to (const char *name)
{
  for (int presses = 0; !gtk_widget_is_focus (wt_driver_await (name)); presses++) {
    g_assert_cmpint (presses, <, 14);
    press ("shift+Tab");
  }
}

static void
test_keys (void)
{
  start ();
  edit ("lances");
  press ("Tab");
  g_assert_true (gtk_widget_is_focus (wt_driver_await ("r1")));
  press ("Left Left");
  press ("space Down Down space");     /* a1 and a3 change places */
  press ("space Up Up Escape");        /* nothing */
  press ("Up Right space Down space"); /* a2 makes a second file */
  press ("Down Delete");               /* a1 goes */
  press ("ctrl+f");
  wt_driver_type ("knig");
  press ("Return Up Right space");         /* knights stand behind a4 */
  press ("space Right Right Right space"); /* and go past the Reserve, to a new force */
  wt_driver_type ("Van");
  press ("Return ctrl+Return");
  wt_driver_await_main ();
  ASSERT_FORCE ("lances", "a3 a2 a4");
  ASSERT_FORCE ("van", "u13");

  edit ("lances");
  press ("alt+o");
  wt_driver_await ("Order 1 of Ada");
  press ("ctrl+f");
  wt_driver_type ("pike");
  press ("Return Down space"); /* a2 is refitted */
  press ("Down n Return");     /* a4 is split off */
  tab_back_to ("merge-2");
  press ("space");
  WT_WAIT_UNTIL (wt_driver_shows ("“Van” will be gone"));
  press ("ctrl+Return");
  wt_driver_await_main ();
  resolve ();
  ASSERT_FORCE ("lances", "a3 a2 u13");
  ASSERT_FORCE ("detachment", "a4");
  g_assert_cmpstr (unit ("a2")->type, ==, "pikemen");
  wt_driver_abandon ();
}

static double
top_of (const char *card)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (wt_driver_await (card), GTK_WIDGET (wt_driver_top ()), &bounds));
  return bounds.origin.y;
}

static void
test_enemy (void)
{
  start ();
  edit ("lances");
  wt_driver_pick ("enemy", "ward");
  g_assert_cmpfloat (top_of ("w1"), ==, top_of ("a1"));
  g_assert_cmpfloat (top_of ("w2"), ==, top_of ("a3"));
  g_assert_cmpint (face ("a4")->strength, ==, 5);
  g_assert_nonnull (strstr (face ("a4")->tooltip, "Plains: +2 Strength"));
  wt_driver_click ("attacking");
  WT_WAIT_UNTIL (wt_driver_shows ("Keep · Forest · Autumn · 3 walls"));
  g_assert_cmpint (face ("a4")->strength, ==, 2);
  g_assert_cmpint (face ("w3")->strength, ==, 1);
  drag ("w1", "a1");
  drag_to_spot ("a2", "line-0", 0, WT_SPOT_GAP);
  g_assert_cmpfloat (top_of ("w2"), ==, top_of ("a3"));
  save ();
  ASSERT_FORCE ("lances", "a2 a1 a3 a4");
  ASSERT_FORCE ("wardens", "w1 w2+w3");
  wt_driver_abandon ();
}

static void
test_nothing_is_lost_unasked (void)
{
  start ();
  edit ("lances");
  press ("Escape");
  wt_driver_await_main ();

  edit ("lances");
  press ("Delete");
  wt_driver_click ("as_order");
  wt_driver_click ("Keep Editing");
  wt_driver_await ("The GM’s direct edit");
  g_assert_null (wt_driver_find ("a1"));
  press ("Escape");
  wt_driver_click ("Discard");
  wt_driver_await_main ();
  ASSERT_FORCE ("lances", "a1+a2 a3 a4");

  edit ("lances");
  press ("Delete Escape");
  wt_driver_await ("Save the Formation?");
  wt_driver_click ("Apply Now");
  wt_driver_await_main ();
  ASSERT_FORCE ("lances", "a2 a3 a4");
  wt_driver_abandon ();
}

static void
test_templates (void)
{
  start ();
  edit ("lances");
  wt_driver_click ("templates-0");
  wt_driver_fill ("template-name", AWKWARD);
  press ("Return");
  drag ("a1", "a4");
  drag ("a2", "a3");
  wt_driver_click ("templates-0");
  wt_driver_click (AWKWARD);
  wt_driver_click ("templates-0");
  wt_driver_click ("delete-b-s");
  g_assert_null (truth ()->templates);
  wt_driver_click ("Undo");
  /* The template has put everything back, so there is nothing to ask about. */
  wt_driver_click ("Cancel");
  wt_driver_await_main ();

  press ("ctrl+n");
  wt_driver_fill ("name", "Copy");
  wt_driver_pick ("template", "<b>");
  wt_driver_click ("place");
  wt_driver_await_main ();
  g_autoptr (WtTemplate) placed =
      wt_template_new (truth (), wt_id (AWKWARD), wt_campaign_force (truth (), "copy")->files);
  g_assert_true (wt_record_equal (placed, wt_list_get (truth ()->templates, 0)));
  wt_driver_abandon ();
}

static void
test_long_line (void)
{
  start ();
  g_autoptr (WtForce) force = wt_record_copy (wt_campaign_force (truth (), "lances"));
  g_autoptr (WtIds) ids = wt_campaign_new_unit_ids (truth (), 56);
  WT_FOREACH_ID (id, ids) {
    WtUnit *recruit = wt_record_copy (unit ("a1"));
    recruit->id = id;
    wt_files_append (&force->files, recruit, NULL);
  }
  g_assert_true (wt_document_change (document, WT_COMMAND_PUT, force));

  edit ("lances");
  GtkWidget *down = wt_driver_await ("down");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (down));
  pick_up ("a3");
  wt_driver_point (down, gtk_widget_get_width (down) / 4.0, gtk_widget_get_height (down) - 2);
  WT_WAIT_UNTIL (gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                 gtk_adjustment_get_upper (scroll));
  point_at_spot ("line-0", force->files->len, WT_SPOT_GAP);
  wt_driver_hold (FALSE);
  drag ("r2", "r1"); /* the short line beside it has stayed in sight */
  save ();
  g_assert_true (g_str_has_suffix (wt_test_force_text (truth (), "lances"), " a3"));
  ASSERT_FORCE ("reserve", "r2 r1");
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/formation/build", test_build);
  g_test_add_func ("/formation/split-and-merge", test_split_and_merge);
  g_test_add_func ("/formation/refit-by-order", test_refit_by_order);
  g_test_add_func ("/formation/keys", test_keys);
  g_test_add_func ("/formation/enemy", test_enemy);
  g_test_add_func ("/formation/nothing-is-lost-unasked", test_nothing_is_lost_unasked);
  g_test_add_func ("/formation/templates", test_templates);
  g_test_add_func ("/formation/long-line", test_long_line);
  return g_test_run ();
}
