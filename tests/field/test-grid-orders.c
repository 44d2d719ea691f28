/* Giving orders: the rehearsal, dragging, and the dice that a turn draws. */
#include "wt-grid-plan.h"
#include "wt-test-scene.h"

#define AT(text) wt_square_parse (text)

static const WtGridEvent *
find_event (const WtCampaign *campaign, WtGridEventKind kind, int unit)
{
  WT_FOREACH (WtGridEvent, event, wt_scene_last_turn (campaign->field)->events)
    if (event->kind == kind && event->unit == unit)
      return event;
  g_assert_not_reached ();
}

static void
test_keyed_dice (void)
{
  g_autoptr (WtCampaign) one =
      wt_scene_new ((WtScene){ .units = "1 spearmen ann E10 north; 2 spearmen rex E9 south; 3 levy "
                                        "ann K10 north; 4 levy rex K9 south" });
  g_autoptr (WtCampaign) two = wt_record_ref (one);
  g_autoptr (WtCampaign) ruled = wt_record_ref (one);

  wt_scene_play (&one, "1 attack target='2'", NULL);
  wt_scene_play (&two, "3 attack target='4'; 1 attack target='2'", NULL);
  const WtList *rolls = find_event (one, WT_GRID_EVENT_MELEE, 1)->rolls;
  g_assert_true (wt_list_equal (rolls, find_event (two, WT_GRID_EVENT_MELEE, 1)->rolls));

  g_autoptr (WtGridRoll) die = wt_record_copy (wt_list_get (rolls, 1));
  die->face = die->face % 10 + 1;
  wt_scene_do (&ruled, WT_GRID_EDIT, die, "");
  wt_scene_play (&ruled, "1 attack target='2'", NULL);
  const WtList *again = find_event (ruled, WT_GRID_EVENT_MELEE, 1)->rolls;
  die->ruled = TRUE;
  g_assert_true (wt_record_equal (wt_list_get (again, 0), wt_list_get (rolls, 0)));
  g_assert_true (wt_record_equal (wt_list_get (again, 1), die));
  g_assert_null (ruled->field->dice);
}

static void
test_rehearsal (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){
      .units = "1 knights ann E12 north formation='cavalry-wedge'; 2 levy rex E9 south;"
               "3 levy ann K10 north; 4 levy rex K7 south",
      .orders =
          "1 attack target='2'; 3 move to='K7'; 3 turn heading='east'; 91 turn heading='west'",
      .ground = "K7f",
      .battle = 1 });
  g_autoptr (WtGridRehearsal) rehearsal =
      wt_grid_rehearse (campaign->field, campaign->field->orders);
  const WtGridStep *steps = rehearsal->steps;

  g_assert_cmpint (rehearsal->used, ==, 2);
  g_assert_cmpint (rehearsal->allowed, ==, 4);
  g_assert_cmpint (steps[0].chance, ==, 50);
  g_assert_cmpint (steps[0].bonus - steps[0].enemy_bonus, ==, 9);
  g_assert_cmpint (steps[0].wins, ==, 99);
  /* The Levy in the forest are not given away. */
  g_assert_cmpint (steps[1].to, ==, AT ("K7"));
  g_assert_cmpint (steps[1].halt, ==, WT_GRID_REASON_NONE);
  g_assert_cmpint (steps[2].chance, ==, 60);
  g_assert_true (steps[3].free);
}

static void
test_dragging (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_scene_new ((WtScene){ .units = "1 spearmen ann E10 north; 2 levy rex H10 south" });
  g_autoptr (WtGridOptions) options = wt_grid_options (campaign->field, NULL, 1);

  for (guint i = 0; i < options->reach->len; i++) {
    const WtGridReach *reach = &g_array_index (options->reach, WtGridReach, i);
    g_autoptr (WtList) orders = wt_grid_orders_for (campaign->field, NULL, 1, reach->square);
    g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (campaign->field, orders);
    g_assert_cmpuint (rehearsal->n_refused, ==, 0);
    g_assert_cmpint (rehearsal->used, ==, reach->rolls);
    if (reach->kind == WT_GRID_REACH_MOVE)
      g_assert_cmpint (wt_grid_unit (rehearsal->after, 1)->at, ==, reach->square);
    else
      g_assert_cmpint (reach->square, ==, AT ("H10"));
  }
  /* Every square within 3, but its own. */
  g_assert_cmpuint (options->reach->len, ==, 48);
  g_assert_null (wt_grid_orders_for (campaign->field, NULL, 1, AT ("E6")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/orders/keyed-dice", test_keyed_dice);
  g_test_add_func ("/field/orders/rehearsal", test_rehearsal);
  g_test_add_func ("/field/orders/dragging", test_dragging);
  return g_test_run ();
}
