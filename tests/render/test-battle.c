/* The battle's picture, its hit test, and the sums behind its numbers. */
#include "wt-account.h"
#include "wt-battle-picture.h"
#include "wt-replay.h"
#include "wt-test-crowd.h"
#include "wt-theater.h"

#define N_CROWDS 25

typedef void (*BattleCheck) (WtNames *names, const WtBattle *battle);

static void
check_battles (const WtChapter *chapter, BattleCheck check, guint *count)
{
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);

  WT_FOREACH (WtEvent, event, chapter->events) {
    if (event->battle) {
      check (names, event->battle);
      ++*count;
    }
  }
}

static void
check_crowds (BattleCheck check, guint n_crowds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint count = 0;

  for (guint i = 0; i < n_crowds; i++) {
    g_autoptr (WtCampaign) crowd = wt_test_crowd_new (rand);
    g_autoptr (WtCampaign) ordered = wt_test_crowd_give_orders (crowd, rand);
    g_autoptr (WtChapter) chapter = wt_theater_resolve (ordered, NULL);
    check_battles (chapter, check, &count);
  }
  g_assert_cmpuint (count, >=, n_crowds / 2);
}

/* @sum: (transfer full) */
static int
total_of (GArray *sum)
{
  int total = wt_sum_total (sum);
  g_array_unref (sum);
  return total;
}

static void
check_blow (WtNames *names, const WtBattle *battle, const WtRound *round, const WtStrike *strike)
{
  const WtFighter *striker = wt_battle_fighter (battle, strike->by);
  g_autoptr (GArray) sum = wt_blow_sum (names, round, strike, striker);

  g_assert_cmpint (wt_sum_total (sum), ==, strike->damage);
  /* Nothing is left over for the minimum to hide, unless the blow came to nothing. */
  if (strike->damage > 0)
    g_assert_cmpstr (g_array_index (sum, WtAddend, sum->len - 1).label, !=, "Minimum");
}

static void
check_sums (WtNames *names, const WtBattle *battle)
{
  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    const WtUnitType *type = wt_campaign_unit_type (wt_names_campaign (names), fighter->type);
    const WtBattlePart part = { .kind = WT_PART_FIGHTER, .fighter = fighter };
    g_autoptr (GArray) strength = wt_figure_sum (names, battle, fighter, WT_FIGURE_STRENGTH);
    g_autoptr (GArray) fortitude = wt_figure_sum (names, battle, fighter, WT_FIGURE_FORTITUDE);

    g_assert_cmpint (g_array_index (strength, WtAddend, 0).value, ==, type->strength);
    g_assert_cmpint (g_array_index (fortitude, WtAddend, 0).value, ==, type->fortitude);
    g_assert_cmpint (wt_sum_total (strength), ==, fighter->strength);
    g_assert_cmpint (wt_sum_total (fortitude), ==, fighter->fortitude);
    g_assert_cmpint (total_of (wt_damage_sum (names, battle, part)), ==, fighter->damage);
    g_assert_cmpint (fighter->damage > total_of (wt_endurance_sum (fighter)), ==,
                     fighter->fate == WT_FATE_DESTROYED);
  }
  WT_FOREACH (WtRound, round, battle->rounds)
    WT_FOREACH (WtStrike, strike, round->strikes)
      check_blow (names, battle, round, strike);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    g_assert_cmpint (total_of (wt_edges_sum (battle, side)), ==, wt_battle_edges (battle, side));
}

static void
test_sums (void)
{
  check_crowds (check_sums, N_CROWDS);
}

static WtBattleLook
whole_look (const WtBattlePicture *picture, double moment)
{
  return (WtBattleLook){ .width = WT_BATTLE_WIDTH,
                         .height = wt_battle_picture_least_height (picture),
                         .moment = moment };
}

static gboolean
is_same_part (WtBattlePart a, WtBattlePart b)
{
  return a.kind == b.kind && a.fighter == b.fighter && a.round == b.round && a.strike == b.strike &&
         a.side == b.side && a.lane == b.lane;
}

/* Its middle and its corners, so that nothing can overlap it. */
static void
assert_hit (const WtBattlePicture *picture, const WtBattleLook *look, WtBattlePart part)
{
  WtBox box = wt_box_grow (wt_battle_picture_locate (picture, look, part), -0.5);
  const WtPoint points[] = { wt_box_centre (box), { box.x0, box.y0 }, { box.x1, box.y1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++) {
    g_assert_true (wt_box_holds ((WtBox){ 0, 0, look->width, look->height }, points[i]));
    g_assert_true (is_same_part (wt_battle_picture_hit (picture, look, points[i]), part));
  }
}

static void
check_hits (WtNames *names, const WtBattle *battle)
{
  g_autoptr (WtBattlePicture) picture = wt_battle_picture_new (names, battle);
  g_autoptr (GArray) working = wt_battle_working (names, battle);
  guint last = wt_battle_picture_last_step (picture);

  for (guint step = 0; step <= last; step++) {
    const WtBattleLook look = whole_look (picture, step);
    WT_FOREACH (WtFighter, fighter, battle->fighters)
      assert_hit (picture, &look, (WtBattlePart){ .kind = WT_PART_FIGHTER, .fighter = fighter });
    for (int i = 0; i < battle->walls_before; i++)
      assert_hit (
          picture, &look,
          (WtBattlePart){ .kind = WT_PART_WALL, .lane = wt_top_lane (battle->walls_before) + i });
    g_assert_cmpint (wt_battle_picture_hit (picture, &look, (WtPoint){ 1, look.height - 1 }).kind,
                     ==, WT_PART_NONE);
  }
  /* Whatever a line of the working tells of is in the picture at that line's step. */
  for (guint i = 0; i < working->len; i++) {
    const WtWorkingLine *line = &g_array_index (working, WtWorkingLine, i);
    const WtBattleLook look = whole_look (picture, line->step);
    if (line->part.kind != WT_PART_NONE)
      assert_hit (picture, &look, line->part);
  }
  g_assert_cmpuint (g_array_index (working, WtWorkingLine, working->len - 1).step, ==, last);
}

static void
test_hits (void)
{
  check_crowds (check_hits, N_CROWDS);
}

static GBytes *
paint (const WtBattlePicture *picture, const WtBattleLook *look)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) look->width, (int) look->height);
  cairo_t *cr = cairo_create (surface);

  wt_battle_picture_draw (picture, cr, look);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                                (gsize) cairo_image_surface_get_stride (surface) *
                                    cairo_image_surface_get_height (surface));
  cairo_surface_destroy (surface);
  return pixels;
}

static gboolean
has_colour (const WtBattlePicture *picture, const WtBattleLook *look)
{
  g_autoptr (GBytes) bytes = paint (picture, look);
  const guint32 *pixels = g_bytes_get_data (bytes, NULL);

  for (gsize i = 0; i < g_bytes_get_size (bytes) / sizeof *pixels; i++)
    if (ABS ((int) (pixels[i] >> 16 & 0xff) - (int) (pixels[i] & 0xff)) > 1)
      return TRUE;
  return FALSE;
}

static void
check_drawing (WtNames *names, const WtBattle *battle)
{
  g_autoptr (WtBattlePicture) picture = wt_battle_picture_new (names, battle);
  g_autoptr (GBytes) earlier = NULL;
  WtBattleLook look = whole_look (picture, 1);

  g_assert_true (has_colour (picture, &look));
  look.inks = WT_BATTLE_IN_GREY;
  g_assert_false (has_colour (picture, &look));
  look.inks = WT_BATTLE_BY_NIGHT;
  for (guint half = 0; half <= 2 * wt_battle_picture_last_step (picture); half++) {
    look.moment = half / 2.0;
    g_autoptr (GBytes) now = paint (picture, &look);
    if (half % 2 == 0) {
      g_assert_true (!earlier || !g_bytes_equal (now, earlier));
      g_clear_pointer (&earlier, g_bytes_unref);
      earlier = g_steal_pointer (&now);
    }
  }
}

static void
test_drawing (void)
{
  check_crowds (check_drawing, 3);
}

/* Two hosts of @size units, two deep, the red to attack the blue behind its walls. */
static WtCampaign *
hosts_new (int size, const char *blue_commander)
{
  const char *types[] = { "spearmen", "archers" };
  const char *sides[] = { "red", "blue" };
  g_autoptr (GString) xml =
      g_string_new ("<campaign format='1' seed='5' chapter='1' season='summer'><map>"
                    "<province id='field' terrain='hills' walls='3'/></map>");

  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++) {
    const char *id = sides[side];
    g_string_append_printf (
        xml,
        "<faction id='%s'/><commander id='%s-lord' faction='%s' morale='2' name='%s'/>"
        "<force id='%s-host' name='&lt;b&gt;&amp;Æ' commander='%s-lord' province='field'>",
        id, id, id, side ? blue_commander : "Ada", id, id);
    for (int i = 0; i < size; i++)
      g_string_append_printf (xml, "%s<unit id='%s%d' type='%s'/>%s", i % 2 ? "" : "<file>", id, i,
                              types[i % 2], i % 2 || i == size - 1 ? "</file>" : "");
    g_string_append (xml, "</force>");
  }
  g_string_append (xml, "<orders commander='red-lord'><attack force='red-host' "
                        "target='blue-host'/></orders></campaign>");
  return wt_test_parse (xml->str);
}

static void
test_sizes (void)
{
  const int sizes[] = { 1, 3, 60 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (WtCampaign) campaign = hosts_new (sizes[i], "Bram");
    g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
    g_autoptr (WtBattle) battle =
        wt_theater_battle (campaign, wt_campaign_force (campaign, "red-host"),
                           wt_campaign_force (campaign, "blue-host"), FALSE, NULL);
    check_hits (names, battle);
  }
}

static GBytes *
paint_report (const char *blue_commander)
{
  g_autoptr (WtCampaign) campaign = hosts_new (4, blue_commander);
  g_autoptr (WtCampaign) after = wt_test_resolve (campaign);
  g_autoptr (WtView) view = wt_theater_view (after, "red-lord", NULL);
  g_autoptr (WtNames) names = wt_names_new (view->report->before, view->report->after);

  WT_FOREACH (WtEvent, event, view->report->events) {
    if (event->battle) {
      g_autoptr (WtBattlePicture) picture = wt_battle_picture_new (names, event->battle);
      const WtBattleLook look = whole_look (picture, 1);
      check_hits (names, event->battle);
      return paint (picture, &look);
    }
  }
  g_assert_not_reached ();
}

static void
test_report (void)
{
  g_autoptr (GBytes) first = paint_report ("Bram");
  g_autoptr (GBytes) second = paint_report ("Somebody Else");

  g_assert_true (g_bytes_equal (first, second));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle/sums", test_sums);
  g_test_add_func ("/battle/hits", test_hits);
  g_test_add_func ("/battle/drawing", test_drawing);
  g_test_add_func ("/battle/sizes", test_sizes);
  g_test_add_func ("/battle/report", test_report);
  return g_test_run ();
}
