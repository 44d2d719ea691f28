/* Edits of the map's shapes and borders. */
#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-lay-out.h"
#include "wt-plane.h"
#include "wt-test-crowd.h"
#include "wt-test-map.h"
#include "wt-test-world.h"

#define PATH(...)                                                                                  \
  ((WtPath){ (const WtPoint[]){ __VA_ARGS__ },                                                     \
             sizeof ((const WtPoint[]){ __VA_ARGS__ }) / sizeof (WtPoint) })

/* Three in a row, and an island with a ferry to the last. */
static const char row[] =
    "<campaign><map>"
    "<province id='a' borders='b' walls='1' secret-note='one' shape='POLYGON((0 0,100 0,100 100,0 "
    "100))'/>"
    "<province id='b' borders='c' walls='3' secret-note='two' owner='red' terrain='hills'"
    " shape='POLYGON((100 0,200 0,200 100,100 100))'><settlement kind='city' "
    "name='Bee'/></province>"
    "<province id='c' borders='isle' shape='POLYGON((200 0,300 0,300 100,200 100))'/>"
    "<province id='isle' shape='POLYGON((330 0,400 0,400 100,330 100))'/></map>"
    "<faction id='red' depot='b'/><faction id='blue'/>"
    "<commander id='ann' faction='red'/><commander id='bob' faction='blue'/>"
    "<force id='guard' commander='ann' province='b' home='b'><file><unit id='u1' "
    "type='spearmen'/></file></force>"
    "<force id='host' commander='bob' province='c'><file><unit id='u2' "
    "type='spearmen'/></file></force>"
    "<orders commander='bob'><attack force='host' target='guard'/><deploy force='host' to='b' "
    "via='a b'/><forced-march><deploy force='host' to='b'/></forced-march></orders>"
    "<downtime><scout commander='bob' province='b'/></downtime></campaign>";

static gboolean
joins (const WtCampaign *campaign, const char *a, const char *b)
{
  return wt_ids_contain (wt_campaign_province (campaign, a)->borders, wt_id (b));
}

static void
assert_area (const WtCampaign *campaign, const char *id, double area)
{
  g_assert_cmpfloat_with_epsilon (wt_test_area (wt_campaign_province (campaign, id)), area, 0.1);
}

static void
test_merge (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (row);
  WtId a = wt_test_apply (&campaign, wt_map_merge (campaign, wt_id ("a"), wt_id ("b"), NULL));
  const WtProvince *merged = wt_campaign_province (campaign, a);
  const WtList *orders = wt_campaign_orders (campaign, "bob");
  const WtOrder *deploy = wt_list_get (orders, 1);

  assert_area (campaign, a, 20000);
  g_assert_null (wt_campaign_province (campaign, "b"));
  g_assert_true (joins (campaign, a, "c") && merged->walls == 3 && merged->shape->n_rings == 1);
  g_assert_cmpuint (wt_list_len (merged->settlements), ==, 1);
  g_assert_cmpstr (merged->notes.secret, ==, "one\n\ntwo");
  g_assert_true (wt_campaign_force (campaign, "guard")->province == a);
  g_assert_true (wt_campaign_force (campaign, "guard")->home == a);
  g_assert_true (wt_campaign_faction (campaign, "red")->depot == a);
  g_assert_cmpstr (((const WtOrder *) wt_list_get (orders, 0))->target, ==, "guard");
  g_assert_true (deploy->province == a && wt_ids_len (deploy->via) == 1);
  g_assert_cmpuint (wt_list_len (orders), ==, 3);
  g_assert_true (wt_order_core (wt_list_get (orders, 2))->province == a);
  g_assert_cmpuint (wt_list_len (campaign->downtime), ==, 1);
  g_assert_true (((const WtDowntime *) wt_list_get (campaign->downtime, 0))->province == a);
  wt_test_round_trip (campaign);
}

static void
test_split (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (row);
  g_autoptr (GError) error = NULL;
  /* It stops short at both ends. */
  WtId half =
      wt_test_apply (&campaign, wt_map_split (campaign, PATH ({ 170, 20 }, { 170, 80 }), NULL));
  const WtProvince *made = wt_campaign_province (campaign, half);

  assert_area (campaign, half, 3000);
  assert_area (campaign, "b", 7000);
  g_assert_true (made->terrain == WT_TERRAIN_HILLS && made->owner == wt_id ("red") &&
                 !made->settlements);
  g_assert_true (joins (campaign, half, "b") && joins (campaign, half, "c"));
  g_assert_false (joins (campaign, "b", "c") || joins (campaign, half, "a"));
  g_assert_cmpstr (wt_campaign_force (campaign, "guard")->province, ==, "b");
  g_assert_null (wt_map_split (campaign, PATH ({ 0, 200 }, { 50, 200 }), &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
}

static void
test_ferry_and_cliff (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (row);
  WtId c = wt_id ("c");

  wt_test_apply (&campaign, wt_map_toggle_border (campaign, wt_id ("a"), wt_id ("b")));
  WtId half =
      wt_test_apply (&campaign, wt_map_split (campaign, PATH ({ 90, 30 }, { 210, 30 }), NULL));
  g_assert_false (joins (campaign, "a", "b") || joins (campaign, "a", half));
  g_assert_true (joins (campaign, "c", "b") && joins (campaign, "c", half));

  /* The coast reaches the island and draws back, and the ferry from the file is still there. */
  wt_test_apply (
      &campaign,
      wt_map_extend (campaign, c, PATH ({ 290, 40 }, { 340, 40 }, { 340, 60 }, { 290, 60 }), NULL));
  assert_area (campaign, c, 10800);
  WtId strait = wt_test_apply (
      &campaign,
      wt_map_draw_province (campaign, PATH ({ 301, 39 }, { 341, 39 }, { 341, 61 }, { 301, 61 }),
                            WT_TERRAIN_WATER, NULL));
  wt_test_apply (&campaign, wt_map_delete (campaign, strait));
  g_assert_true (joins (campaign, c, "isle"));
  wt_test_check_map (campaign);

  g_autoptr (GArray) stranded = wt_map_find_stranded (campaign->provinces);
  g_assert_cmpuint (stranded->len, ==, 1);
  g_assert_cmpstr (g_array_index (stranded, WtStranded, 0).first, ==, "a");
}

static void
test_from_nothing (void)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  g_autoptr (GError) error = NULL;
  WtId first = wt_test_apply (
      &campaign,
      wt_map_draw_province (campaign, PATH ({ 0, 0 }, { 100, 0 }, { 100, 100 }, { 0, 100 }),
                            WT_TERRAIN_PLAINS, NULL));
  WtId beside = wt_test_apply (
      &campaign,
      wt_map_draw_province (campaign, PATH ({ 80, 20 }, { 200, 20 }, { 200, 70 }, { 80, 70 }),
                            WT_TERRAIN_PLAINS, NULL));
  WtId within = wt_test_apply (
      &campaign,
      wt_map_draw_province (campaign, PATH ({ 20, 20 }, { 40, 20 }, { 40, 40 }, { 20, 40 }),
                            WT_TERRAIN_WATER, NULL));

  assert_area (campaign, first, 9600);
  assert_area (campaign, beside, 5000);
  g_assert_true (joins (campaign, first, beside) && joins (campaign, first, within));
  wt_test_check_map (campaign);
  g_assert_null (wt_map_extend (campaign, first,
                                PATH ({ 10, 10 }, { 50, 10 }, { 50, 50 }, { 10, 50 }), &error));
  g_assert_nonnull (strstr (error->message, "Province 3"));
}

static void
test_takes_its_layout (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (
      "<campaign><map><province id='a' borders='b c'/>"
      "<province id='b' borders='c d'/><province id='c'/><province id='d'/></map></campaign>");
  g_autoptr (WtList) drawn = wt_lay_out (campaign->provinces);

  wt_test_apply (&campaign, wt_map_merge (campaign, wt_id ("b"), wt_id ("d"), NULL));
  g_assert_true (wt_record_equal (wt_campaign_province (campaign, "a"), wt_list_find (drawn, "a")));
  wt_test_check_map (campaign);
}

static WtPoint
near (GRand *dice, WtPoint centre, double reach)
{
  return (WtPoint){ centre.x + g_rand_double_range (dice, -reach, reach),
                    centre.y + g_rand_double_range (dice, -reach, reach) };
}

/* All keep inside @frame, which the provinces fill, so that no ground is gained or lost. */
static WtMapEdit *
random_edit (const WtCampaign *campaign, GRand *dice, WtBox frame, GError **error)
{
  const WtProvince *province =
      wt_list_get (campaign->provinces, g_rand_int (dice) % campaign->provinces->len);
  WtPoint corner = province->shape->points[g_rand_int (dice) % province->shape->n_points];
  double width = (frame.x1 - frame.x0) / 8;
  WtPoint points[5];
  WtPath path = { points, G_N_ELEMENTS (points) };

  for (guint i = 0; i < path.len; i++) {
    WtPoint point = near (dice, corner, width / 2);
    points[i] =
        (WtPoint){ CLAMP (point.x, frame.x0, frame.x1), CLAMP (point.y, frame.y0, frame.y1) };
  }
  switch (g_rand_int_range (dice, 0, 5)) {
  case 0:
    return wt_map_draw_province (campaign, path, WT_TERRAIN_FOREST, error);
  case 1:
    return wt_map_extend (campaign, province->id, path, error);
  case 2:
    return wt_map_split (campaign, (WtPath){ points, 3 }, error);
  case 3:
    return wt_map_merge (campaign, province->id, province->borders->ids[0], error);
  default:
    return wt_map_pull (
        campaign, &(WtPull){ corner, near (dice, corner, width / 4), width / 2, &frame }, error);
  }
}

static void
test_random_edits (gconstpointer seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (WtCampaign) campaign = wt_test_world_new (36, 12, GPOINTER_TO_UINT (seed));
  WtBox frame = WT_BOX_EMPTY;
  int accepted = 0;

  WT_FOREACH (WtProvince, province, campaign->provinces)
    wt_extent_widen (&frame, province->shape->points, province->shape->n_points);
  /* With this much empty ground inside it, an outline takes that alone. */
  frame = (WtBox){ floor (frame.x0) - 120, floor (frame.y0) - 120, ceil (frame.x1) + 120,
                   ceil (frame.y1) + 120 };
  wt_test_apply (&campaign,
                 wt_map_draw_province (campaign,
                                       PATH ({ frame.x0, frame.y0 }, { frame.x1, frame.y0 },
                                             { frame.x1, frame.y1 }, { frame.x0, frame.y1 }),
                                       WT_TERRAIN_WATER, NULL));
  double area = wt_test_check_map (campaign);
  g_assert_cmpfloat_with_epsilon (area, (frame.x1 - frame.x0) * (frame.y1 - frame.y0), area * 1e-6);

  for (int i = 0; i < 30; i++) {
    g_autoptr (GError) error = NULL;
    WtMapEdit *edit = random_edit (campaign, dice, frame, &error);
    if (!edit) {
      g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
      g_test_message ("%s", error->message);
      continue;
    }
    accepted++;
    wt_test_apply (&campaign, edit);
    g_assert_cmpfloat_with_epsilon (wt_test_check_map (campaign), area, area * 1e-6);
    g_assert_cmpuint (wt_list_len (campaign->forces), ==, 12);
  }
  g_assert_cmpint (accepted, >=, 24);
  wt_test_round_trip (campaign);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reshape/merge", test_merge);
  g_test_add_func ("/reshape/split", test_split);
  g_test_add_func ("/reshape/ferry-and-cliff", test_ferry_and_cliff);
  g_test_add_func ("/reshape/from-nothing", test_from_nothing);
  g_test_add_func ("/reshape/takes-its-layout", test_takes_its_layout);
  for (guint seed = 1; seed <= (g_test_thorough () ? 100U : 5U); seed++) {
    g_autofree char *name = g_strdup_printf ("/reshape/random/%u", seed);
    g_test_add_data_func (name, GUINT_TO_POINTER (seed), test_random_edits);
  }
  return g_test_run ();
}
