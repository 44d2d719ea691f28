/* The Field page, worked with real pointer and key events. */
#include "wt-driver.h"
#include "wt-grid-page.h"
#include "wt-grid-plan.h"
#include "wt-grid.h"

/* Duchess Maud's, in the sample. */
#define SPEARMEN 57

static WtDocument *document;

static const WtGridBattle *
battle (void)
{
  return wt_document_get_campaign (document)->field;
}

static const WtGridOrder *
last_order (void)
{
  return wt_list_get (battle ()->orders, wt_list_len (battle ()->orders) - 1);
}

static WtGridBoard *
board (void)
{
  GtkWidget *widget = wt_driver_await ("board");

  WT_WAIT_UNTIL (wt_tiled_view_is_settled (WT_TILED_VIEW (widget)));
  return WT_GRID_BOARD (widget);
}

static void
point_at (WtSquare square)
{
  WtPoint centre = wt_box_centre (wt_grid_board_locate (board (), square));

  g_assert_cmpint (wt_grid_board_pick (board (), centre), ==, square);
  wt_driver_point (GTK_WIDGET (board ()), centre.x, centre.y);
}

static void
click (WtSquare square)
{
  point_at (square);
  wt_driver_hold (TRUE);
  wt_driver_hold (FALSE);
}

static void
drag (WtSquare from, WtSquare to)
{
  point_at (from);
  wt_driver_hold (TRUE);
  point_at (to);
  wt_driver_hold (FALSE);
}

static void
start_sample (void)
{
  document = wt_driver_start ();
  wt_driver_click ("Try the Sample Field Battle");
  wt_driver_await ("win.field-hold");
  wt_driver_press ("ctrl+0");
}

/* Returns: a unit of the turn's commander with a clear square ahead of it. */
static const WtGridUnit *
find_marcher (void)
{
  WT_FOREACH (WtGridUnit, unit, battle ()->units) {
    g_autoptr (WtList) orders = unit->commander == battle ()->turn && wt_grid_on_field (unit) &&
                                        unit->state == WT_GRID_STEADY
                                    ? wt_grid_orders_for (battle (), NULL, unit->number,
                                                          wt_grid_step (unit->at, unit->facing, 1))
                                    : NULL;
    if (wt_list_len (orders) == 1 &&
        ((const WtGridOrder *) orders->items[0])->kind == WT_GRID_ORDER_MOVE)
      return unit;
  }
  g_assert_not_reached ();
}

static void
play_by_drag (void)
{
  g_autoptr (WtGridUnit) unit = wt_record_ref (find_marcher ());
  WtSquare ahead = wt_grid_step (unit->at, unit->facing, 1);

  drag (unit->at, ahead);
  WT_WAIT_UNTIL (battle ()->orders);
  g_assert_cmpint (last_order ()->unit, ==, unit->number);
  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_grid_unit (battle (), unit->number)->at == ahead);
}

static void
play_by_keys (void)
{
  wt_driver_press ("Page_Down");
  wt_driver_press ("e");
  WT_WAIT_UNTIL (last_order () && last_order ()->kind == WT_GRID_ORDER_TURN);
  wt_driver_press ("x");
  WT_WAIT_UNTIL (last_order ()->else_hold && wt_driver_shows ("if that fails, hold"));
  wt_driver_press ("ctrl+Return");
}

static void
test_three_rounds (void)
{
  start_sample ();
  for (int turn = 0; battle ()->round <= 3; turn++) {
    guint played = wt_list_len (battle ()->turns);
    g_autofree char *name = g_strconcat ("chip-", battle ()->turn, NULL);

    WT_WAIT_UNTIL (wt_driver_find (name) &&
                   gtk_widget_has_css_class (wt_driver_find (name), "now"));
    if (turn % 6 == 0)
      play_by_drag ();
    else if (turn % 6 == 1)
      play_by_keys ();
    else
      wt_driver_click (turn % 6 == 2 ? "win.field-hold" : "win.field-computer");
    WT_WAIT_UNTIL (wt_list_len (battle ()->turns) == played + 1);
  }
  g_assert_cmpuint (wt_list_len (battle ()->turns), ==, 1 + 3 * 6);
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (battle ()->round == 3);
  while (battle ()->turns) {
    guint played = battle ()->turns->len;
    wt_driver_press ("ctrl+shift+BackSpace");
    WT_WAIT_UNTIL (wt_list_len (battle ()->turns) < played);
  }
  wt_driver_await ("deploy-league");
  wt_driver_abandon ();
}

static void
test_real_dice (void)
{
  start_sample ();
  WtGridDirection facing = wt_grid_unit (battle (), SPEARMEN)->facing;

  wt_driver_click ("unit-" G_STRINGIFY (SPEARMEN));
  wt_driver_click ("unit-orders");
  wt_driver_click ("Form Shieldwall · 50%");
  WT_WAIT_UNTIL (last_order () && wt_driver_shows ("1 of 5 complex actions"));
  wt_driver_click ("remove-order-1");
  wt_driver_click ("unit-" G_STRINGIFY (SPEARMEN));
  wt_driver_press ("e");
  wt_driver_click ("win.field-dice");
  wt_driver_fill ("die-1", "21");
  WT_WAIT_UNTIL (!gtk_widget_is_sensitive (wt_driver_find ("accept")));
  wt_driver_fill ("die-1", "20");
  wt_driver_click ("accept");
  wt_driver_await_main ();
  g_assert_cmpint (wt_grid_unit (battle (), SPEARMEN)->facing, ==, wt_grid_rotate (facing, 1));

  wt_driver_press ("ctrl+shift+d");
  wt_driver_fill ("die-1", "1");
  wt_driver_click ("accept");
  wt_driver_await_main ();
  g_assert_cmpuint (wt_list_len (battle ()->turns), ==, 2);
  g_assert_cmpint (wt_grid_unit (battle (), SPEARMEN)->facing, ==, facing);
  wt_driver_abandon ();
}

static void
test_view_as (void)
{
  start_sample ();
  wt_driver_click ("Armies");
  wt_driver_click ("Turn");
  wt_driver_click ("unit-" G_STRINGIFY (SPEARMEN));
  g_assert_true (wt_driver_shows ("Duchess Maud"));
  wt_driver_pick ("view-as", "Osric");
  WT_WAIT_UNTIL (wt_driver_shows ("Viewing as Earl Osric") && !wt_driver_shows ("Maud"));
  g_assert_null (wt_driver_find ("win.field-hold"));
  wt_driver_click ("Armies");
  WT_WAIT_UNTIL (wt_driver_shows ("The Host of the Marches"));
  g_assert_false (wt_driver_shows ("Maud") || wt_driver_shows ("Corvin"));
  wt_driver_abandon ();
}

static void
muster (const char *commander, const char *army, const char *type)
{
  wt_driver_click ("win.field-add-commander");
  wt_driver_fill ("name", commander);
  wt_driver_pick ("army", army);
  wt_driver_click ("accept");
  wt_driver_await_main ();
  wt_driver_click ("win.field-add-units");
  wt_driver_pick ("commander", commander);
  wt_driver_fill (type, "2");
  wt_driver_click ("accept");
  wt_driver_await_main ();
}

static void
test_new_battle (void)
{
  document = wt_driver_start ();
  wt_driver_press ("ctrl+alt+f");
  wt_driver_click ("country");
  wt_driver_click ("Bare, to Paint");
  wt_driver_click ("accept");
  wt_driver_await_main ();

  wt_driver_click ("brush-forest");
  drag (wt_square (2, 5), wt_square (6, 5));
  WT_WAIT_UNTIL (wt_grid_cover (battle ()->ground, wt_square (4, 5)) == WT_GRID_FOREST);
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (wt_grid_cover (battle ()->ground, wt_square (2, 5)) == WT_GRID_OPEN);
  wt_driver_click ("brush-raise");
  click (wt_square (9, 9));
  WT_WAIT_UNTIL (wt_grid_height (battle ()->ground, wt_square (9, 9)) == 1);
  wt_driver_pick ("wind", "Strong");
  WT_WAIT_UNTIL (battle ()->weather && battle ()->weather->wind == WT_GRID_STRONG_WIND);

  muster ("<b>&Al", "Red", "knights");
  muster ("Bea", "Blue", "billmen");
  g_assert_cmpuint (wt_list_len (battle ()->units), ==, 4);
  wt_driver_click ("resolve");
  g_autoptr (WtList) knights =
      wt_grid_battaile (battle (), wt_grid_chief (battle (), wt_id ("red"))->id);
  int first = ((const WtGridUnit *) knights->items[0])->number;
  int second = ((const WtGridUnit *) knights->items[1])->number;
  g_autofree char *label = g_strdup_printf ("Knights #%d", first);
  WT_FOREACH (WtGridUnit, unit, battle ()->units)
    g_assert_cmpint (unit->number % 2, ==, unit->type == wt_id ("knights"));
  wt_driver_click (label);
  click (wt_square (10, 2));
  click (wt_square (12, 2));
  WT_WAIT_UNTIL (wt_grid_unit (battle (), second)->at == wt_square (12, 2));
  drag (wt_square (10, 2), wt_square (11, 3));
  WT_WAIT_UNTIL (wt_grid_unit (battle (), first)->at == wt_square (11, 3));
  wt_driver_click ("deploy-blue");
  wt_driver_click ("resolve");
  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (battle ()->phase == WT_GRID_FIGHTING);
  wt_driver_abandon ();
}

static void
test_editors (void)
{
  start_sample ();
  wt_driver_press ("ctrl+u");
  wt_driver_click ("field-unit-type-billmen");
  wt_driver_fill ("melee", "7");
  wt_driver_click ("accept");
  WT_WAIT_UNTIL (wt_grid_unit_type (battle (), "billmen")->melee == 7 &&
                 wt_driver_shows ("Melee +7"));
  wt_driver_click ("victory");
  wt_driver_fill ("round-limit", "9");
  wt_driver_click ("accept");
  WT_WAIT_UNTIL (battle ()->rules->victory->round_limit == 9 && wt_driver_find ("victory"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();

  wt_driver_click ("win.field-message");
  wt_driver_pick ("recipient", "Tancred");
  wt_driver_fill ("text", "Come up");
  wt_driver_click ("accept");
  wt_driver_await_main ();
  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_list_len (battle ()->messages) == 1);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/field/three-rounds", test_three_rounds);
  g_test_add_func ("/field/real-dice", test_real_dice);
  g_test_add_func ("/field/view-as", test_view_as);
  g_test_add_func ("/field/new-battle", test_new_battle);
  g_test_add_func ("/field/editors", test_editors);
  return g_test_run ();
}
