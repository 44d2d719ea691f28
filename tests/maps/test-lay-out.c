/* GEOS, reading the shapes' own WKT, is the judge of what is valid and what touches. */
#include "wt-campaign-file.h"
#include "wt-generate.h"
#include "wt-lay-out.h"
#include "wt-test-world.h"
#include "wt-validate.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* A shape fitted to others is rounded, and so can miss them or overlap them by this much. */
#define HAIR 1e-3

typedef struct {
  guint missed;   /* borders that the shapes do not show */
  guint invented; /* shapes that touch with no border */
} Faults;

static void
judge_pair (GEOSContextHandle_t geos, const GEOSGeometry *a, const GEOSGeometry *b, gboolean border,
            Faults *faults)
{
  gboolean touch = GEOSDistanceWithin_r (geos, a, b, HAIR) == 1;
  faults->missed += border && !touch;
  faults->invented += touch && !border;
  if (touch) {
    GEOSGeometry *overlap = GEOSIntersection_r (geos, a, b);
    double area = 1;
    GEOSArea_r (geos, overlap, &area);
    g_assert_cmpfloat (area, <, HAIR);
    GEOSGeom_destroy_r (geos, overlap);
  }
}

/* Asserts that every shape is valid, that none overlaps another, and that none lies. */
static guint
count_missed (const WtList *provinces)
{
  g_autoptr (WtList) shaped = wt_lay_out (provinces);
  GEOSContextHandle_t geos = GEOS_init_r ();
  g_autofree GEOSGeometry **shapes = g_new (GEOSGeometry *, shaped->len);
  Faults faults = { 0 };

  for (guint i = 0; i < shaped->len; i++) {
    const WtProvince *province = wt_list_get (shaped, i);
    const WtShape *given = ((const WtProvince *) wt_list_get (provinces, i))->shape;
    g_assert_true (!given || province->shape == given);
    shapes[i] = GEOSGeomFromWKT_r (geos, province->shape->wkt);
    g_assert_cmpint (GEOSisValid_r (geos, shapes[i]), ==, 1);
    for (guint other = 0; other < i; other++)
      judge_pair (geos, shapes[i], shapes[other],
                  wt_ids_contain (province->borders, wt_record_id (wt_list_get (shaped, other))),
                  &faults);
  }
  for (guint i = 0; i < shaped->len; i++)
    GEOSGeom_destroy_r (geos, shapes[i]);
  GEOS_finish_r (geos);
  g_assert_cmpuint (faults.invented, ==, 0);
  return faults.missed;
}

static void
strip_shapes (WtCampaign *campaign, guint every)
{
  for (guint i = 0; i < campaign->provinces->len; i += every)
    g_clear_pointer (&((WtProvince *) wt_list_edit (&campaign->provinces, i))->shape,
                     wt_shape_unref);
}

typedef gboolean (*Rule) (guint lower, guint higher);

static WtCampaign *
campaign_by_rule (guint count, Rule borders)
{
  WtCampaign *campaign = wt_campaign_new (wt_built_in_rules ());
  for (guint i = 0; i < count; i++) {
    WtProvince *province = wt_list_add_new (&campaign->provinces, &wt_province_type);
    g_autofree char *id = g_strdup_printf ("p%u", i);
    province->id = wt_id (id);
    for (guint other = 0; other < i; other++)
      if (borders (other, i))
        wt_ids_add (&province->borders, wt_record_id (wt_list_get (campaign->provinces, other)));
  }
  g_assert_true (wt_campaign_settle (campaign, NULL, NULL));
  return campaign;
}

static gboolean
islands (guint lower, guint higher)
{
  return higher == lower + 1 && higher % 4 > 1;
}

static gboolean
chain (guint lower, guint higher)
{
  return higher == lower + 1;
}

static gboolean
star (guint lower, guint higher)
{
  return lower == 0;
}

static gboolean
wheel (guint lower, guint higher)
{
  return star (lower, higher) || chain (lower, higher) || (lower == 1 && higher == 9);
}

static gboolean
tree (guint lower, guint higher)
{
  return lower == (higher - 1) / 2;
}

static gboolean
grid (guint lower, guint higher)
{
  return higher == lower + 6 || (higher == lower + 1 && higher % 6 > 0);
}

static gboolean
all (guint lower, guint higher)
{
  return TRUE;
}

static void
test_families (void)
{
  /* No plane holds five provinces that all border each other: one border has to go. */
  static const struct {
    Rule rule;
    guint count, missed;
  } cases[] = {
    { all, 1, 0 },      { all, 2, 0 },   { all, 4, 0 },    { all, 5, 1 },
    { islands, 15, 0 }, { chain, 7, 0 }, { chain, 70, 0 }, { star, 12, 0 },
    { wheel, 10, 0 },   { tree, 31, 0 }, { grid, 36, 0 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtCampaign) campaign = campaign_by_rule (cases[i].count, cases[i].rule);
    g_test_message ("case %zu", i);
    g_assert_cmpuint (count_missed (campaign->provinces), ==, cases[i].missed);
  }
}

static void
test_tangle (void)
{
  g_autoptr (WtCampaign) campaign = campaign_by_rule (30, all);
  /* At the least, as many borders are shown as would join the provinces up. */
  g_assert_cmpuint (count_missed (campaign->provinces), <=, 30 * 29 / 2 - 29);
}

static void
test_worlds (void)
{
  static const guint sizes[] = { 20, 90, 260 };
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (WtCampaign) campaign = wt_test_world_new (sizes[i], 0, i);
    strip_shapes (campaign, 1);
    g_assert_cmpuint (count_missed (campaign->provinces), ==, 0);
  }
}

/* Here the springs leave a province on the wrong side of a border, every time. */
static void
test_resettled (void)
{
  WtRecipe recipe = wt_recipe_usual (3);

  recipe.dials[WT_DIAL_PROVINCES] = 150;
  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, NULL);
  strip_shapes (campaign, 1);
  g_assert_cmpuint (count_missed (campaign->provinces), ==, 0);
}

static WtCampaign *
sample_without_shapes (guint every)
{
  WtCampaign *campaign = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL), NULL);
  strip_shapes (campaign, every);
  return campaign;
}

static void
test_seas_around_land (void)
{
  g_autoptr (WtCampaign) campaign = sample_without_shapes (1);
  g_assert_cmpuint (count_missed (campaign->provinces), ==, 0);
}

/* Returns: the province that has the most of the map's northern edge, and so free ground beside. */
static WtId
find_northernmost (const WtCampaign *campaign)
{
  WtId found = NULL;
  guint most = 0;

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    guint count = 0;
    for (guint i = 0; i < province->shape->n_points; i++)
      count += province->shape->points[i].y == 0;
    found = count > most ? province->id : found;
    most = MAX (most, count);
  }
  return found;
}

static void
test_some_shapes_given (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (60, 0, 3);
  WtId outermost = find_northernmost (campaign);
  WtProvince *added = wt_list_add_new (&campaign->provinces, &wt_province_type);

  added->id = wt_id ("q");
  wt_ids_add (&added->borders, outermost);
  ((WtProvince *) wt_list_add_new (&campaign->provinces, &wt_province_type))->id = wt_id ("r");
  for (guint i = 0; i < campaign->provinces->len; i++)
    ((WtProvince *) wt_list_edit (&campaign->provinces, i))->terrain = WT_TERRAIN_PLAINS;
  g_assert_true (wt_campaign_settle (campaign, NULL, NULL));
  strip_shapes (campaign, 7);
  g_assert_cmpuint (count_missed (campaign->provinces), ==, 0);
}

static void
test_same_every_time (void)
{
  g_autoptr (WtCampaign) campaign = sample_without_shapes (1);
  g_autoptr (WtList) first = wt_lay_out (campaign->provinces);
  g_autoptr (WtList) second = wt_lay_out (campaign->provinces);
  g_autoptr (WtList) again = wt_lay_out (first);

  for (guint i = 0; i < first->len; i++)
    g_assert_true (wt_record_equal (wt_list_get (first, i), wt_list_get (second, i)));
  g_assert_true (again == first);
  g_assert_null (wt_lay_out (NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lay-out/families", test_families);
  g_test_add_func ("/lay-out/tangle", test_tangle);
  g_test_add_func ("/lay-out/worlds", test_worlds);
  g_test_add_func ("/lay-out/resettled", test_resettled);
  g_test_add_func ("/lay-out/seas-around-land", test_seas_around_land);
  g_test_add_func ("/lay-out/some-shapes-given", test_some_shapes_given);
  g_test_add_func ("/lay-out/same-every-time", test_same_every_time);
  return g_test_run ();
}
