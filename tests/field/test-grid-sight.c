/* What a commander sees, remembers and is told (F33, F34). */
#include "wt-grid-dispatch.h"
#include "wt-grid-sight.h"
#include "wt-test-scene.h"

#define AT(text) wt_square_parse (text)

static void
test_f33_sight (void)
{
  static const struct {
    const char *ground, *to;
    gboolean seen;
  } lines[] = {
    { NULL, "AE1", TRUE },         { NULL, "AF1", FALSE },  { "C1f", "E1", FALSE },
    { "E1f A1f", "E1", TRUE },     { "C1^1", "E1", FALSE }, { "C1^1 E1^1", "E1", TRUE },
    { "C1^2 A1^1", "E1", FALSE },  { "B2f", "C2", FALSE },  { "B1f", "C2", TRUE },
    { "C1w B1~ D1#", "E1", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .ground = lines[i].ground });
    g_assert_cmpint (wt_grid_sees_square (campaign->field, AT ("A1"), AT (lines[i].to)), ==,
                     lines[i].seen);
  }
  g_autoptr (WtCampaign) rain = wt_scene_new ((WtScene){ .more = "<weather sky='rain'/>" });
  g_assert_true (wt_grid_sees_square (rain->field, AT ("A1"), AT ("P1")));
  g_assert_false (wt_grid_sees_square (rain->field, AT ("A1"), AT ("Q1")));
}

static void
test_f33_forest (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 longbowmen ann E13 north; 2 levy rex E10 south; 3 levy ann G12 north",
                 .ground = "E13f G12f" });

  g_assert_false (wt_scene_sees (campaign, "rex", 1));
  g_assert_true (wt_scene_sees (campaign, "rex", 3));
  wt_scene_play (&campaign, "1 shoot target='2'", "1 1");
  g_assert_true (wt_scene_sees (campaign, "rex", 1));
  wt_scene_hold_until (&campaign, 2, "rex");
  g_assert_true (wt_scene_sees (campaign, "rex", 1));
  wt_scene_hold_until (&campaign, 3, "ann");
  g_assert_false (wt_scene_sees (campaign, "rex", 1));
}

static void
test_f34_view (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 levy ann E20 north men='224'; 2 spearmen rex E10 west men='224' "
                          "formation='wall' name='Guard' combat='2' morale='-1';"
                          "3 levy bob G20 north men='225'; 4 levy ann AN8 north state='routed'" });
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, "ann");

  wt_scene_assert_units (view,
                         "1 men=224; 2 men=200 facing=west formation=wall commander=; 3 men=250");
  g_assert_null (wt_grid_unit (view, 2)->name);
  wt_scene_assert_units (view, "2 combat=0 morale=0");
  g_assert_null (wt_grid_unit (view, 92));
  g_assert_null (wt_grid_commander (view, "rex"));
  g_assert_cmpint (wt_grid_cover (view->ground, AT ("AN1")), ==, WT_GRID_UNSEEN);
  g_assert_null (wt_grid_view (campaign->field, "nobody"));
}

/* Returns: (transfer full): the first blow of the battle, as @viewer is told it. */
static WtGridEvent *
blow_for (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);

  WT_FOREACH (WtGridEvent, event, view->events)
    if (event->other)
      return wt_record_ref (event);
  g_assert_not_reached ();
}

static void
test_f34_losses (void)
{
  static const struct {
    const char *units, *order, *dice;
    int loss, told;
  } blows[] = {
    { "1 spearmen ann E10 north; 2 spearmen rex E9 south", "1 attack target='2'", "9 6 7", 42, 42 },
    { "1 spearmen ann E10 north; 2 spearmen rex E9 south men='37'", "1 attack target='2'", "9 6 7",
      37, WT_UNTOLD },
    { "1 longbowmen ann E10 north; 2 levy rex E5 south", "1 shoot target='2'", "6 7", 14, 14 },
    { "1 longbowmen ann E10 north; 2 levy rex E5 south men='9'", "1 shoot target='2'", "6 7", 9,
      WT_UNTOLD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (blows); i++) {
    g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .units = blows[i].units });
    wt_scene_play (&campaign, blows[i].order, blows[i].dice);
    g_autoptr (WtGridEvent) hers = blow_for (campaign, "ann");
    g_autoptr (WtGridEvent) his = blow_for (campaign, "rex");
    g_assert_cmpint (hers->other_loss, ==, blows[i].told);
    g_assert_cmpint (hers->other_men, ==, WT_UNTOLD);
    g_assert_cmpint (his->other_loss, ==, blows[i].loss);
    g_assert_cmpint (his->men, ==, WT_UNTOLD);
  }
}

static WtGridCover
recalled_cover (const WtCampaign *campaign, const char *viewer, const char *square)
{
  g_autoptr (WtGridBattle) view = wt_grid_view_remembering (campaign->field, viewer);
  return wt_grid_cover (view->ground, AT (square));
}

/* Rain leaves a sight of 15, and Blue's zone is rows 30 to 40: so row 15 is seen from the zone. */
static void
test_f34_memory (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "1 light-horse ann E24 north; 2 levy rex E3 south; 3 levy bob A40 north",
                 .ground = "E1# E5~ E15w",
                 .more = "<weather sky='rain'/>" });
  g_autoptr (WtGridAction) rewind = wt_grid_action_new (WT_GRID_REWIND, NULL);

  g_assert_cmpint (recalled_cover (campaign, "ann", "E15"), ==, WT_GRID_UNSEEN);
  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "20 10 1");
  g_assert_cmpint (wt_scene_cover_for (campaign, "bob", "E15"), ==, WT_GRID_UNSEEN);
  g_assert_cmpint (recalled_cover (campaign, "bob", "E15"), ==, WT_GRID_WETLAND);
  g_assert_cmpint (recalled_cover (campaign, "ann", "E5"), ==, WT_GRID_UNSEEN);
  wt_scene_play (&campaign, "1 move to='E17'", "");
  g_assert_true (wt_scene_sees (campaign, "ann", 2));
  wt_scene_hold_until (&campaign, 2, "ann");
  wt_scene_play (&campaign, "1 move to='E24'", "");

  g_autoptr (WtGridBattle) view = wt_grid_view_remembering (campaign->field, "ann");
  g_assert_cmpint (wt_grid_cover (view->ground, AT ("E5")), ==, WT_GRID_RIVER);
  g_assert_cmpint (wt_grid_cover (view->in_sight, AT ("E5")), ==, WT_GRID_UNSEEN);
  g_assert_cmpint (wt_grid_cover (view->ground, AT ("E3")), ==, WT_GRID_OPEN);
  g_assert_null (wt_grid_unit_at (view, AT ("E3")));
  g_assert_cmpint (wt_grid_cover (view->ground, AT ("E1")), ==, WT_GRID_UNSEEN);
  g_assert_cmpint (recalled_cover (campaign, "blue", "E5"), ==, WT_GRID_RIVER);
  g_assert_cmpint (recalled_cover (campaign, "bob", "E5"), ==, WT_GRID_UNSEEN);
  g_assert_cmpint (recalled_cover (campaign, "red", "E35"), ==, WT_GRID_UNSEEN);

  /* A replay knows only what was known by then, and taking back the ride forgets it. */
  for (guint turn = 0; turn < campaign->field->turns->len; turn++) {
    g_autoptr (WtGridDispatch) scene = wt_grid_scene_dispatch (campaign, "ann", turn, NULL);
    g_assert_cmpint (wt_grid_cover (scene->view.campaign->field->ground, AT ("E5")), ==,
                     turn ? WT_GRID_RIVER : WT_GRID_UNSEEN);
  }
  rewind->index = 1;
  g_autoptr (WtGridBattle) then = wt_grid_apply (campaign->field, rewind, 0, NULL, NULL);
  g_autoptr (WtGridBattle) earlier = wt_grid_view_remembering (then, "ann");
  g_assert_cmpint (wt_grid_cover (earlier->ground, AT ("E5")), ==, WT_GRID_UNSEEN);
}

static void
test_f34_unfought (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning ((WtScene){ 0 });

  wt_scene_do (&campaign, WT_GRID_END, NULL, "");
  g_assert_cmpint (recalled_cover (campaign, "ann", "E35"), ==, WT_GRID_UNSEEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/sight/f33/lines", test_f33_sight);
  g_test_add_func ("/field/sight/f33/forest", test_f33_forest);
  g_test_add_func ("/field/sight/f34", test_f34_view);
  g_test_add_func ("/field/sight/f34/losses", test_f34_losses);
  g_test_add_func ("/field/sight/f34/memory", test_f34_memory);
  g_test_add_func ("/field/sight/f34/unfought", test_f34_unfought);
  return g_test_run ();
}
