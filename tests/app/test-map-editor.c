/* The map's editor, in the real window. */
#include "wt-driver.h"
#include "wt-map-editing.h"
#include "wt-map-editor.h"
#include "wt-test-picture.h"

static WtDocument *document;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

static const WtProvince *
province (int number)
{
  g_autofree char *id = g_strdup_printf ("province-%d", number);
  return wt_campaign_province (truth (), id);
}

static gboolean
joins (int a, int b)
{
  return wt_ids_contain (province (a)->borders, province (b)->id);
}

/* @x, @y: on the map. */
static void
point_at (double x, double y)
{
  WtMapView *map = WT_MAP_VIEW (wt_driver_await ("map"));
  WtViewport viewport = wt_map_view_get_viewport (map);
  WtPoint at = wt_viewport_from_map (&viewport, (WtPoint){ x, y });

  wt_driver_point (GTK_WIDGET (map), at.x, at.y);
}

static void
click_at (double x, double y)
{
  point_at (x, y);
  wt_driver_hold (TRUE);
  wt_driver_hold (FALSE);
}

static void
begin_drag (const WtPoint *points, guint len)
{
  for (guint i = 0; i < len; i++) {
    point_at (points[i].x, points[i].y);
    if (i == 0)
      wt_driver_hold (TRUE);
  }
}

#define BEGIN_DRAG(...)                                                                            \
  begin_drag ((const WtPoint[]){ __VA_ARGS__ },                                                    \
              sizeof ((const WtPoint[]){ __VA_ARGS__ }) / sizeof (WtPoint))
#define DRAG(...) (BEGIN_DRAG (__VA_ARGS__), wt_driver_hold (FALSE))

/* Asserts that the last gesture changed the campaign from *@was, by one step of undo. */
static void
assert_one_step (const WtCampaign **was)
{
  const WtCampaign *now = truth ();

  g_assert_true (now != *was);
  wt_driver_press ("ctrl+z");
  g_assert_true (truth () == *was);
  wt_driver_press ("ctrl+y");
  g_assert_true (truth () == now);
  *was = now;
}

/* Two provinces side by side, which meet where x is 500. */
static void
start_with_two (void)
{
  document = wt_driver_start ();
  wt_driver_click ("Draw a Map");
  wt_driver_await ("tool-draw");
  DRAG ({ 200, 200 }, { 500, 200 }, { 500, 500 }, { 200, 500 });
  click_at (450, 250);
  click_at (800, 250);
  click_at (950, 700);
  wt_driver_press ("BackSpace");
  click_at (800, 450);
  click_at (450, 450);
  wt_driver_press ("Return");
  g_assert_true (joins (1, 2));
  g_assert_cmpfloat_with_epsilon (province (2)->shape->bounds.x0, 500, 5);
  g_assert_cmpfloat_with_epsilon (province (2)->shape->bounds.y1, 450, 5);
}

static void
test_shapes (void)
{
  start_with_two ();
  const WtCampaign *was = truth ();

  wt_driver_click ("tool-split");
  BEGIN_DRAG ({ 300, 150 }, { 300, 550 });
  wt_driver_press ("Escape");
  wt_driver_hold (FALSE);
  g_assert_true (truth () == was);
  DRAG ({ 300, 150 }, { 300, 550 });
  assert_one_step (&was);
  g_assert_true (joins (1, 3) && !joins (2, 3));

  wt_driver_press ("r");
  DRAG ({ 500, 350 }, { 540, 350 });
  assert_one_step (&was);
  g_assert_cmpfloat_with_epsilon (province (1)->shape->bounds.x1, 540, 5);

  wt_driver_press ("e");
  DRAG ({ 700, 400 }, { 700, 600 }, { 600, 600 }, { 600, 400 });
  assert_one_step (&was);
  g_assert_cmpfloat_with_epsilon (province (2)->shape->bounds.y1, 600, 5);

  wt_driver_press ("c");
  DRAG ({ 400, 350 }, { 650, 350 });
  assert_one_step (&was);
  g_assert_false (joins (1, 2));
  wt_driver_click ("go-to-stranded");
  g_assert_true (wt_document_get_selected_place (document) == province (2)->id);
  click_at (250, 350);
  click_at (650, 350);
  assert_one_step (&was);
  g_assert_true (joins (2, 3) && !wt_driver_find ("go-to-stranded"));

  wt_driver_press ("m");
  click_at (400, 350);
  click_at (250, 350);
  assert_one_step (&was);
  g_assert_null (province (3));

  wt_driver_press ("x");
  click_at (650, 350);
  assert_one_step (&was);
  g_assert_null (province (2));
  wt_driver_abandon ();
}

static void
test_contents (void)
{
  start_with_two ();
  const WtCampaign *was = truth ();

  wt_driver_click ("tool-terrain");
  wt_driver_click ("Forest");
  DRAG ({ 300, 350 }, { 700, 350 });
  assert_one_step (&was);
  g_assert_true (province (1)->terrain == WT_TERRAIN_FOREST &&
                 province (2)->terrain == WT_TERRAIN_FOREST);
  wt_driver_click ("Water");
  click_at (700, 350);
  assert_one_step (&was);
  wt_driver_click ("Hills");
  DRAG ({ 300, 350 }, { 700, 350 });
  assert_one_step (&was);
  g_assert_true (province (1)->terrain == WT_TERRAIN_HILLS &&
                 province (2)->terrain == WT_TERRAIN_WATER);

  wt_driver_press ("b");
  click_at (300, 350);
  assert_one_step (&was);
  wt_driver_click ("Wall");
  click_at (300, 400);
  assert_one_step (&was);
  g_assert_true (wt_province_city (province (1)) == 0 && province (1)->walls == 1);

  wt_driver_press ("n");
  click_at (300, 350);
  wt_driver_type ("<b>&\"%s");
  wt_driver_press ("Return");
  assert_one_step (&was);
  g_assert_cmpstr (province (1)->name, ==, "<b>&\"%s");
  DRAG ({ 350, 350 }, { 350, 260 });
  assert_one_step (&was);
  g_assert_cmpfloat_with_epsilon (province (1)->label->y, 200, 20);
  wt_driver_abandon ();
}

static void
test_owner (void)
{
  document = wt_driver_start_sample ();
  WtId faction = wt_campaign_province (truth (), "aldermoor")->owner;
  const WtCampaign *was = truth ();

  wt_driver_press ("ctrl+m");
  wt_driver_click ("tool-owner");
  wt_driver_click_map (NULL, "aldermoor", GDK_BUTTON_PRIMARY);
  assert_one_step (&was);
  g_assert_null (wt_campaign_province (truth (), "aldermoor")->owner);
  wt_driver_pick ("brush-owner", wt_campaign_faction (truth (), faction)->name);
  wt_driver_click_map (NULL, "aldermoor", GDK_BUTTON_PRIMARY);
  g_assert_true (wt_campaign_province (truth (), "aldermoor")->owner == faction);

  wt_document_set_viewer (document, faction);
  g_assert_null (wt_driver_find ("tool-owner"));
  wt_driver_abandon ();
}

static void
test_picture (void)
{
  document = wt_driver_start ();
  wt_driver_click ("Begin on a Picture…");
  wt_driver_choose_file (wt_test_picture ());
  wt_driver_await ("tool-mark");
  const WtCampaign *was = truth ();

  click_at (400, 300);
  click_at (1700, 300);
  click_at (1200, 700);
  wt_driver_press ("ctrl+z");
  wt_driver_click ("Water");
  click_at (1000, 1200);
  wt_driver_click ("Make 3 Provinces");
  WT_WAIT_UNTIL (truth () != was);
  assert_one_step (&was);
  g_assert_cmpfloat_with_epsilon (province (1)->shape->bounds.x1, 500, 20);
  g_assert_true (province (3)->terrain == WT_TERRAIN_WATER && joins (1, 2) && joins (2, 3));

  wt_driver_click ("Show Names");
  assert_one_step (&was);
  g_assert_true (truth ()->picture->hide_names);
  wt_driver_press ("a");
  DRAG ({ 1000, 700 }, { 1100, 700 });
  assert_one_step (&was);
  g_assert_cmpfloat_with_epsilon (truth ()->picture->x, 100, 10);

  wt_driver_click ("remove-picture");
  g_assert_null (truth ()->picture);
  wt_driver_click ("Add a Picture…");
  wt_driver_choose_file (wt_test_picture ());
  wt_driver_await ("tool-align");
  g_assert_cmpint (truth ()->picture->width, ==, 2000);
  WT_WAIT_UNTIL (wt_map_view_is_settled (WT_MAP_VIEW (wt_driver_find ("map"))));
  wt_driver_abandon ();
}

static void
test_late_picture (void)
{
  document = wt_driver_start_sample ();
  wt_driver_press ("ctrl+m");
  GObject *editor =
      G_OBJECT (gtk_widget_get_ancestor (wt_driver_await ("tool-owner"), WT_TYPE_MAP_EDITOR));
  guint holders = editor->ref_count;

  wt_map_editor_add_picture (WT_MAP_EDITOR (editor), wt_test_picture ());
  /* A real opening would race with the picture. */
  g_signal_emit_by_name (document, "loaded");
  /* The thread's task holds the editor until it has delivered. */
  WT_WAIT_UNTIL ((guint) g_atomic_int_get (&editor->ref_count) <= holders);
  g_assert_null (truth ()->picture);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/map-editor/shapes", test_shapes);
  g_test_add_func ("/map-editor/contents", test_contents);
  g_test_add_func ("/map-editor/owner", test_owner);
  g_test_add_func ("/map-editor/picture", test_picture);
  g_test_add_func ("/map-editor/late-picture", test_late_picture);
  return g_test_run ();
}
