/* The drawing of a field battle. */
#include "wt-campaign-file.h"
#include "wt-grid-plate.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"

#include <string.h>

#define SQUARE 30.0

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static WtGridBattle *
apply (WtGridBattle *battle, WtGridActionKind kind)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, NULL);
  WtGridBattle *next = wt_grid_apply (battle, action, 1, NULL, NULL);

  g_assert_nonnull (next);
  wt_record_unref (battle);
  return next;
}

static WtGridBattle *
battle_new (int side, WtTerrain terrain, guint64 seed, int turns)
{
  WtGridBattle *battle =
      apply (wt_grid_battle_generate (wt_built_in_grid_rules (), side, side, terrain, 2, 6, seed),
             WT_GRID_BEGIN);

  for (int i = 0; i < turns && battle->turn; i++)
    battle = apply (battle, WT_GRID_COMPUTER);
  return battle->turn ? apply (battle, WT_GRID_ADVISE) : battle;
}

static WtGridScene *
scene_new (const WtGridBattle *battle)
{
  const WtGridTurn *last = wt_list_get (battle->turns, wt_list_len (battle->turns) - 1);
  WtGridExtras extras = { TRUE, last ? last->events : NULL, 2, battle->turn };

  return wt_grid_scene_new (battle, extras, wt_palette_get (FALSE));
}

static cairo_surface_t *
picture (const WtGridScene *scene, WtViewport viewport)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) viewport.width, (int) viewport.height);
  cairo_t *cr = cairo_create (surface);

  wt_grid_draw (cr, scene, &viewport);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static guint32
pixel (cairo_surface_t *surface, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (surface) + (gsize) y * cairo_image_surface_get_stride (surface);
  return ((const guint32 *) row)[x] & 0xffffff;
}

/* Returns: how many pixels of @part differ by more than @slack from those of @whole at @x, @y. */
static int
differences (cairo_surface_t *part, cairo_surface_t *whole, int x, int y, int slack)
{
  int count = 0;

  for (int j = 0; j < cairo_image_surface_get_height (part); j++)
    for (int i = 0; i < cairo_image_surface_get_width (part); i++)
      count += ABS ((int) (pixel (part, i, j) >> 8 & 0xff) -
                    (int) (pixel (whole, x + i, y + j) >> 8 & 0xff)) > slack;
  return count;
}

static void
test_seams (void)
{
  for (WtTerrain terrain = WT_TERRAIN_HILLS; terrain <= WT_TERRAIN_MOUNTAINS; terrain++) {
    g_autoptr (WtGridBattle) battle = battle_new (24, terrain, terrain, 6);
    g_autoptr (WtGridBattle) view =
        wt_grid_view_remembering (battle, wt_record_id (battle->commanders->items[0]));
    g_autoptr (WtGridScene) scene = scene_new (terrain % 2 ? battle : view);
    double scale = 7.3 * terrain;
    g_autoptr (cairo_surface_t) whole = picture (scene, (WtViewport){ scale, -32, -32, 384, 384 });

    for (int y = 0; y < 384; y += 128)
      for (int x = 0; x < 384; x += 128) {
        g_autoptr (cairo_surface_t) tile =
            picture (scene, (WtViewport){ scale, x - 32, y - 32, 128, 128 });
        /* Cairo smooths an edge a little differently where it is cut. */
        g_assert_cmpint (differences (tile, whole, x, y, 40), <, 12);
      }
  }
}

/* A tile is kept for as long as its digest stays, so the digest must follow all that is drawn. */
static void
test_digest (void)
{
  g_autoptr (WtGridBattle) before = battle_new (32, WT_TERRAIN_HILLS, 5, 7);
  g_autoptr (WtGridBattle) after = battle_new (32, WT_TERRAIN_HILLS, 5, 8);
  int kept = 0;
  int redrawn = 0;

  wt_grid_ground_set_height (wt_record_edit (&after->ground), wt_square (3, 28), 9);
  g_autoptr (WtGridScene) a = scene_new (before);
  g_autoptr (WtGridScene) b = scene_new (after);
  for (int y = 0; y < 640; y += 64)
    for (int x = 0; x < 640; x += 64) {
      WtViewport viewport = { 20, x, y, 64, 64 };
      if (wt_grid_digest (a, &viewport) != wt_grid_digest (b, &viewport)) {
        redrawn++;
        continue;
      }
      g_autoptr (cairo_surface_t) old = picture (a, viewport);
      g_autoptr (cairo_surface_t) new = picture (b, viewport);
      g_assert_cmpint (differences (old, new, 0, 0, 0), ==, 0);
      kept++;
    }
  g_assert_cmpint (kept, >, 0);
  g_assert_cmpint (redrawn, >, 0);
}

/* The window lays the selection over tiles that were drawn without it. */
static void
test_selection_laid_over (void)
{
  const WtViewport viewport = { SQUARE, 0, 0, 720, 720 };
  g_autoptr (WtGridBattle) battle = battle_new (24, WT_TERRAIN_PLAINS, 3, 9);
  g_autoptr (WtList) units = wt_grid_battaile (battle, battle->turn);
  g_autoptr (WtGridScene) plain =
      wt_grid_scene_new (battle, (WtGridExtras){ 0 }, wt_palette_get (FALSE));
  int n_washed = 0;
  int n_wrong = 0;

  WT_FOREACH (WtGridUnit, unit, units) {
    g_autoptr (WtGridScene) scene = wt_grid_scene_new (
        battle, (WtGridExtras){ .selected = unit->number }, wt_palette_get (FALSE));
    g_autoptr (cairo_surface_t) whole = picture (scene, viewport);
    g_autoptr (cairo_surface_t) laid = picture (plain, viewport);
    cairo_t *cr = cairo_create (laid);

    n_washed += differences (laid, whole, 0, 0, 12);
    cairo_push_group (cr);
    wt_grid_draw_selection (cr, scene, &viewport);
    cairo_pop_group_to_source (cr);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_flush (laid);
    n_wrong += differences (laid, whole, 0, 0, 12);
    /* The plate of its own counter, which the white pad would otherwise hide. */
    int x = (int) ((wt_square_x (unit->at) + 0.5) * SQUARE);
    int y = (int) ((wt_square_y (unit->at) + 0.5) * SQUARE);
    for (int dy = -8; dy <= 8; dy++)
      g_assert_cmphex (pixel (laid, x, y + dy), ==, pixel (whole, x, y + dy));
  }
  /* Only the shadows and smoothed edges of counters may differ. */
  g_assert_cmpint (n_wrong, <, n_washed / 20);
}

/* However a river winds, its outline holds the centres of its own squares and of no others. */
static void
test_true_to_squares (void)
{
  const int side = 16;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (WtGridBattle) battle = wt_grid_battle_new (wt_built_in_grid_rules (), side, side);

  for (int i = 0; i < side * side; i++)
    if (g_rand_boolean (rand))
      wt_grid_ground_set_cover (wt_record_edit (&battle->ground), wt_square (i % side, i / side),
                                WT_GRID_RIVER);
  g_autoptr (WtGridScene) scene = scene_new (battle);
  g_autoptr (cairo_surface_t) surface =
      picture (scene, (WtViewport){ SQUARE, 0, 0, side * SQUARE, side * SQUARE });
  for (int i = 0; i < side * side; i++) {
    WtSquare square = wt_square (i % side, i / side);
    WtPoint at = wt_point_scale (wt_square_centre (square), SQUARE);
    guint32 colour = pixel (surface, (int) at.x, (int) at.y);
    g_assert_cmpint ((colour & 0xff) > colour >> 16, ==,
                     wt_grid_cover (battle->ground, square) == WT_GRID_RIVER);
  }
}

static GBytes *
counter_in_ink (WtCounter counter)
{
  const int size = 72;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);

  wt_set_monochrome (cr, TRUE);
  wt_counter_draw (cr, &counter, (WtPoint){ size / 2.0, size / 2.0 }, 44);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < size * size; i++)
    g_assert_cmphex (pixel (surface, i % size, i / size) >> 16, ==,
                     pixel (surface, i % size, i / size) & 0xff);
  for (int i = 0; i < size; i++)
    g_assert_cmphex (((const guint32 *) cairo_image_surface_get_data (surface))[i], ==, 0);
  return g_bytes_new (cairo_image_surface_get_data (surface), (gsize) size * size * 4);
}

/* With no colour at all, each fact of a counter changes its picture. */
static void
test_counters_in_ink (void)
{
  static const struct {
    gsize offset;
    int last;
  } facts[] = {
    { offsetof (WtCounter, pale), 1 },   { offsetof (WtCounter, battaile), 9 },
    { offsetof (WtCounter, number), 9 }, { offsetof (WtCounter, figure), WT_N_FIGURES - 1 },
    { offsetof (WtCounter, facing), 7 }, { offsetof (WtCounter, array), WT_ARRAY_RING },
    { offsetof (WtCounter, stakes), 1 }, { offsetof (WtCounter, shattered), 1 },
    { offsetof (WtCounter, routed), 1 }, { offsetof (WtCounter, rank), WT_COUNTER_RANK_CHIEF },
    { offsetof (WtCounter, men), 9 },
  };
  const WtCounter plain = { .colour = 0x2a559c, .number = 12, .men = 150, .full = 200 };
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  g_hash_table_add (seen, counter_in_ink (plain));
  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    for (int value = 1; value <= facts[i].last; value++) {
      WtCounter counter = plain;
      G_STRUCT_MEMBER (int, &counter, facts[i].offset) = value;
      g_assert_true (g_hash_table_add (seen, counter_in_ink (counter)));
      g_assert_cmpuint (wt_counter_hash (0, &counter), !=, wt_counter_hash (0, &plain));
    }
}

static GBytes *
plate_for (const WtGridBattle *battle, WtId viewer)
{
  g_autoptr (WtGridBattle) view = viewer ? wt_grid_view (battle, viewer) : wt_record_ref (battle);
  g_autoptr (WtGridPlate) plate = wt_grid_plate_new (
      view, "<b>&\"Æ", (WtGridPlateStyle){ FALSE, { .orders = TRUE, .events = view->events } });
  WtPages pages = wt_grid_plate_pages (plate);
  GBytes *bytes = wt_page_to_png (&pages, 0, 24, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static void
test_secrecy (void)
{
  g_autoptr (WtGridBattle) battle = battle_new (44, WT_TERRAIN_FOREST, 2, 0);
  g_autoptr (WtGridBattle) view = wt_grid_view (battle, battle->turn);
  g_autoptr (WtGridBattle) other = wt_record_copy (battle);
  int hidden = 0;

  for (guint i = 0; i < battle->units->len; i++) {
    const WtGridUnit *unit = battle->units->items[i];
    if (wt_grid_unit (view, unit->number))
      continue;
    ((WtGridUnit *) wt_list_edit (&other->units, i))->facing = wt_grid_rotate (unit->facing, 3);
    hidden++;
  }
  g_assert_cmpint (hidden, >, 0);
  g_autoptr (GBytes) own = plate_for (battle, battle->turn);
  g_autoptr (GBytes) own_again = plate_for (other, battle->turn);
  g_autoptr (GBytes) whole = plate_for (battle, NULL);
  g_autoptr (GBytes) whole_again = plate_for (other, NULL);
  g_assert_true (g_bytes_equal (own, own_again));
  g_assert_false (g_bytes_equal (whole, whole_again));
}

/* A bare field with one battaile and no units. */
static WtGridBattle *
bare_battle_new (void)
{
  WtGridBattle *battle = battle_new (24, WT_TERRAIN_PLAINS, 1, 0);
  g_autoptr (WtGridBattle) bare = wt_grid_battle_new (wt_built_in_grid_rules (), 24, 24);

  wt_record_take (&battle->ground, wt_record_ref (bare->ground));
  wt_list_take (&battle->units, NULL);
  wt_list_take (&battle->orders, NULL);
  return battle;
}

static WtGridUnit *
place (WtGridBattle *battle, const char *type, WtSquare at, WtGridDirection facing)
{
  WtGridUnit *unit = wt_grid_unit_new (battle, wt_id (type), battle->turn);

  unit->at = at;
  unit->facing = facing;
  wt_grid_units_put (&battle->units, unit);
  return unit;
}

/* Returns: (transfer full): the middle of @square, @share of its side across. */
static cairo_surface_t *
close_up (const WtGridBattle *battle, int selected, WtSquare square, double share)
{
  const double size = 100;
  g_autoptr (WtGridScene) scene =
      wt_grid_scene_new (battle, (WtGridExtras){ .selected = selected }, wt_palette_get (FALSE));
  WtPoint at = wt_point_scale (wt_square_centre (square), size);
  double side = round (size * share);

  return picture (scene, (WtViewport){ size, at.x - side / 2, at.y - side / 2, side, side });
}

static gboolean
is_washed (const WtGridBattle *battle, int selected, WtSquare square)
{
  g_autoptr (cairo_surface_t) plain = close_up (battle, 0, square, 0.5);
  g_autoptr (cairo_surface_t) washed = close_up (battle, selected, square, 0.5);

  return differences (plain, washed, 0, 0, 0) > 0;
}

static void
test_range_follows_sight (void)
{
  g_autoptr (WtGridBattle) battle = bare_battle_new ();
  int archers = place (battle, "longbowmen", wt_square (10, 20), WT_GRID_NORTH)->number;

  g_assert_true (is_washed (battle, archers, wt_square (10, 13)));
  wt_grid_ground_set_cover (wt_record_edit (&battle->ground), wt_square (10, 15), WT_GRID_FOREST);
  g_assert_false (is_washed (battle, archers, wt_square (10, 13)));
  g_assert_true (is_washed (battle, archers, wt_square (14, 13)));
}

static void
test_point_covers_no_neighbour (void)
{
  g_autoptr (WtGridBattle) battle = bare_battle_new ();

  place (battle, "levy", wt_square (5, 5), WT_GRID_NORTH);
  g_autoptr (cairo_surface_t) alone = close_up (battle, 0, wt_square (5, 5), 0.7);
  place (battle, "knights", wt_square (5, 6), WT_GRID_NORTH)->formation = wt_id ("cavalry-wedge");
  g_autoptr (cairo_surface_t) pressed = close_up (battle, 0, wt_square (5, 5), 0.7);
  g_assert_cmpint (differences (alone, pressed, 0, 0, 0), ==, 0);
}

/* Face to face, neither's point is in the other's square, so its shape makes no difference there.
 */
static void
test_points_meet (void)
{
  g_autoptr (WtGridBattle) battle = bare_battle_new ();

  place (battle, "levy", wt_square (5, 5), WT_GRID_SOUTH);
  WtGridUnit *knights = place (battle, "knights", wt_square (5, 6), WT_GRID_NORTH);
  g_autoptr (cairo_surface_t) loose = close_up (battle, 0, wt_square (5, 5), 0.94);
  knights->formation = wt_id ("cavalry-wedge");
  g_autoptr (cairo_surface_t) wedged = close_up (battle, 0, wt_square (5, 5), 0.94);
  g_assert_cmpint (differences (loose, wedged, 0, 0, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-picture/counters-in-ink", test_counters_in_ink);
  g_test_add_func ("/grid-picture/true-to-squares", test_true_to_squares);
  g_test_add_func ("/grid-picture/secrecy", test_secrecy);
  g_test_add_func ("/grid-picture/digest", test_digest);
  g_test_add_func ("/grid-picture/selection-laid-over", test_selection_laid_over);
  g_test_add_func ("/grid-picture/seams", test_seams);
  g_test_add_func ("/grid-picture/range-follows-sight", test_range_follows_sight);
  g_test_add_func ("/grid-picture/point-covers-no-neighbour", test_point_covers_no_neighbour);
  g_test_add_func ("/grid-picture/points-meet", test_points_meet);
  return g_test_run ();
}
