/* Times frames of the map and the field beside the floor: one screen of cached tiles, moved about
 * in the same window. A frame is timed from the frame clock's start until the display server has
 * drawn it. */
#include <adwaita.h>

#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-grid-board.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"
#include "wt-map-view-private.h"
#include "wt-test-world.h"
#include "wt-theater.h"

#define WIDTH 1600
#define HEIGHT 1000
#define N_ROUNDS 4
#define N_FRAMES 30
#define N_EDITS 10
#define PAN_STEP 14

#define WT_TYPE_FLOOR (wt_floor_get_type ())
G_DECLARE_FINAL_TYPE (WtFloor, wt_floor, WT, FLOOR, GtkWidget)

struct _WtFloor {
  GtkWidget parent_instance;
  GdkTexture *tiles[HEIGHT / WT_TILE_SIZE + 2][WIDTH / WT_TILE_SIZE + 2];
  int shift;
};

G_DEFINE_FINAL_TYPE (WtFloor, wt_floor, GTK_TYPE_WIDGET)

static void
wt_floor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtFloor *self = WT_FLOOR (widget);
  const gsize bytes = (gsize) WT_TILE_SIZE * WT_TILE_SIZE * 4;

  for (int row = 0; row * WT_TILE_SIZE - self->shift < HEIGHT; row++)
    for (int column = 0; column * WT_TILE_SIZE - self->shift < WIDTH; column++) {
      GdkTexture **tile = &self->tiles[row][column];
      if (!*tile) {
        g_autoptr (GBytes) white = g_bytes_new_take (memset (g_malloc (bytes), 0xff, bytes), bytes);
        *tile = gdk_memory_texture_new (WT_TILE_SIZE, WT_TILE_SIZE, GDK_MEMORY_DEFAULT, white,
                                        bytes / WT_TILE_SIZE);
      }
      gtk_snapshot_append_texture (snapshot, *tile,
                                   &GRAPHENE_RECT_INIT (column * WT_TILE_SIZE - self->shift,
                                                        row * WT_TILE_SIZE - self->shift,
                                                        WT_TILE_SIZE, WT_TILE_SIZE));
    }
}

static void
wt_floor_finalize (GObject *object)
{
  WtFloor *self = WT_FLOOR (object);
  for (guint row = 0; row < G_N_ELEMENTS (self->tiles); row++)
    for (guint column = 0; column < G_N_ELEMENTS (self->tiles[0]); column++)
      g_clear_object (&self->tiles[row][column]);
  G_OBJECT_CLASS (wt_floor_parent_class)->finalize (object);
}

static void
wt_floor_class_init (WtFloorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wt_floor_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = wt_floor_snapshot;
}

static void
wt_floor_init (WtFloor *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

typedef struct {
  GtkStack *stack;
  WtFloor *floor;
  WtMapView *map;
  WtTiledView *timed; /* the map, or the field */
  gint64 began;
  double last; /* the last frame's milliseconds; 0 until it ends */
} Bench;

static double
since (gint64 then)
{
  return (double) (g_get_monotonic_time () - then) / 1000;
}

static void
before_paint (Bench *bench)
{
  bench->began = g_get_monotonic_time ();
}

static void
after_paint (Bench *bench)
{
  gdk_display_sync (gdk_display_get_default ());
  bench->last = since (bench->began);
}

static double
frame (Bench *bench)
{
  gtk_widget_queue_draw (gtk_stack_get_visible_child (bench->stack));
  for (bench->last = 0; bench->last == 0;)
    g_main_context_iteration (NULL, TRUE);
  return bench->last;
}

static void
settle (Bench *bench)
{
  do
    frame (bench);
  while (!wt_tiled_view_is_settled (bench->timed));
}

static void
note (GArray *times, double milliseconds)
{
  g_array_append_val (times, milliseconds);
}

static double
percentile (GArray *times, guint percent)
{
  return wt_bench_percentile (&g_array_index (times, double, 0), times->len, percent);
}

static void
report (const char *what, GArray *times, GArray *floor_times)
{
  g_print ("  %-5s median %5.1f ms, 95th percentile %5.1f ms: %.2f× the floor\n", what,
           percentile (times, 50), percentile (times, 95),
           percentile (times, 95) / percentile (floor_times, 95));
}

static void
time_floor (Bench *bench, GArray *times)
{
  gtk_stack_set_visible_child (bench->stack, GTK_WIDGET (bench->floor));
  frame (bench);
  for (int i = 0; i < N_FRAMES; i++) {
    bench->floor->shift = (bench->floor->shift + PAN_STEP) % WT_TILE_SIZE;
    note (times, frame (bench));
  }
  gtk_stack_set_visible_child (bench->stack, GTK_WIDGET (bench->timed));
}

/* Into ground that has not been drawn yet. */
static void
time_pan (Bench *bench, GArray *times, int round)
{
  for (int i = 0; i < N_FRAMES; i++) {
    wt_camera_pan (&bench->timed->camera, round % 2 ? -PAN_STEP : PAN_STEP, PAN_STEP / 4.0);
    wt_tiled_view_move (bench->timed, FALSE);
    note (times, frame (bench));
  }
}

static void
time_zoom (Bench *bench, GArray *times, double factor)
{
  wt_tiled_view_zoom_by (bench->timed, factor);
  do
    note (times, frame (bench));
  while (bench->timed->gliding);
  settle (bench);
}

/* Gives the province in the middle of the view to each faction in turn. */
static void
time_edits (Bench *bench, const WtView *view, GArray *times)
{
  WtId province = wt_map_view_pick (bench->map, WIDTH / 2.0, HEIGHT / 2.0).province;
  const WtList *factions = view->campaign->factions;

  for (guint i = 0; province && wt_list_len (factions) > 0 && i < N_EDITS; i++) {
    g_autoptr (WtView) edited = wt_record_copy (view);
    WtCampaign *campaign = wt_record_edit (&edited->campaign);
    WtProvince *changed = wt_list_edit_id (&campaign->provinces, province);
    changed->owner = wt_record_id (wt_list_get (factions, i % wt_list_len (factions)));

    gint64 began = g_get_monotonic_time ();
    wt_map_view_set_view (bench->map, edited);
    double total = since (began);
    do
      total += frame (bench);
    while (!wt_map_view_is_settled (bench->map));
    note (times, total);
  }
}

static void
time_campaign (Bench *bench, const char *name, const WtCampaign *campaign)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, NULL, NULL);
  g_autoptr (WtList) plan = wt_theater_plan (campaign);
  g_autoptr (GArray) floors = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) pans = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) zooms = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (double));

  gint64 began = g_get_monotonic_time ();
  bench->timed = &bench->map->base;
  wt_map_view_set_view (bench->map, view);
  wt_map_view_set_plan (bench->map, plan);
  gtk_stack_set_visible_child (bench->stack, GTK_WIDGET (bench->map));
  settle (bench);
  g_print ("%s: whole map shown in %.0f ms\n", name, since (began));

  for (int round = 0; round < N_ROUNDS; round++) {
    time_floor (bench, floors);
    time_zoom (bench, zooms, 1.26);
    time_zoom (bench, zooms, 2);
    time_zoom (bench, zooms, 1 / 1.5);
    time_pan (bench, pans, round);
    settle (bench);
  }
  time_edits (bench, view, edits);
  report ("floor", floors, floors);
  report ("pan", pans, floors);
  report ("zoom", zooms, floors);
  if (edits->len)
    report ("edit", edits, floors);
}

/* 300 units on 200 by 200 squares, along the line of one army. An edit is selecting a unit. */
static void
time_field (Bench *bench)
{
  g_autoptr (WtGridBattle) deployed =
      wt_grid_battle_generate (wt_built_in_grid_rules (), 200, 200, WT_TERRAIN_HILLS, 10, 15, 1);
  g_autoptr (WtGridAction) begin = wt_grid_action_new (WT_GRID_BEGIN, NULL);
  g_autoptr (WtGridBattle) battle = wt_grid_apply (deployed, begin, 1, NULL, NULL);
  g_autoptr (GArray) floors = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) pans = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (double));
  WtGridBoard *board = g_object_new (WT_TYPE_GRID_BOARD, NULL);
  gint64 began = g_get_monotonic_time ();

  bench->timed = WT_TILED_VIEW (board);
  gtk_stack_add_child (bench->stack, GTK_WIDGET (board));
  gtk_stack_set_visible_child (bench->stack, GTK_WIDGET (board));
  wt_grid_board_show (board, battle, (WtGridExtras){ .commander = battle->turn });
  settle (bench);
  g_print ("field: whole field shown in %.0f ms\n", since (began));
  wt_grid_board_come_near (board);
  for (int round = 0; round < N_ROUNDS; round++) {
    const WtGridUnit *unit = wt_list_get (battle->units, 70 * round);
    wt_grid_board_look_at (board, wt_square_centre (unit->at), FALSE);
    settle (bench);
    time_floor (bench, floors);
    time_pan (bench, pans, round);
  }
  for (guint i = 0; i < N_EDITS; i++) {
    const WtGridUnit *unit = wt_list_get (battle->units, i);
    wt_grid_board_look_at (board, wt_square_centre (unit->at), FALSE);
    settle (bench);
    began = g_get_monotonic_time ();
    wt_grid_board_show (board, battle,
                        (WtGridExtras){ .selected = unit->number, .commander = battle->turn });
    settle (bench);
    note (edits, since (began));
  }
  report ("floor", floors, floors);
  report ("pan", pans, floors);
  report ("edit", edits, floors);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) sample = argc == 2 ? wt_campaign_load (argv[1], &error) : NULL;
  if (!sample) {
    g_printerr ("%s\n", error ? error->message : "Usage: bench-frame CAMPAIGN");
    return 2;
  }
  g_autoptr (WtCampaign) large = wt_test_world_new (10000, 2000, 1);

  adw_init ();
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  Bench bench = { GTK_STACK (gtk_stack_new ()),
                  g_object_new (WT_TYPE_FLOOR, NULL),
                  g_object_new (WT_TYPE_MAP_VIEW, NULL),
                  NULL,
                  0,
                  0 };
  gtk_stack_add_child (bench.stack, GTK_WIDGET (bench.floor));
  gtk_stack_add_child (bench.stack, GTK_WIDGET (bench.map));
  gtk_window_set_child (window, GTK_WIDGET (bench.stack));
  gtk_window_set_decorated (window, FALSE);
  gtk_window_set_default_size (window, WIDTH, HEIGHT);
  gtk_window_present (window);

  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (before_paint), &bench);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (after_paint), &bench);
  frame (&bench);
  g_print ("%d×%d, %s; the target for pan and zoom is 1.3× the floor\n", WIDTH, HEIGHT,
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  time_campaign (&bench, "sample", sample);
  time_campaign (&bench, "large", large);
  time_field (&bench);
  g_signal_handlers_disconnect_by_data (clock, &bench);
  gtk_window_destroy (window);
  return 0;
}
