#include "wt-grid-board-private.h"

#include "wt-map.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LARGEST_SQUARE 130
#define LEAST_READABLE 22
#define COMFORTABLE 30
/* What a board that has no size yet can count on. */
#define LEAST_ROOM 600

G_DEFINE_FINAL_TYPE (WtGridBoard, wt_grid_board, WT_TYPE_TILED_VIEW)

static gpointer
hold (gconstpointer scene)
{
  return wt_grid_scene_ref (scene);
}

static gboolean
may_stand_in (gconstpointer earlier, gconstpointer later)
{
  const WtGridBattle *a = wt_grid_scene_view (earlier);
  const WtGridBattle *b = wt_grid_scene_view (later);

  return wt_grid_scene_palette (earlier) == wt_grid_scene_palette (later) &&
         a->viewer == b->viewer && a->ground->columns == b->ground->columns &&
         a->ground->rows == b->ground->rows;
}

static WtColour
backdrop (gconstpointer scene)
{
  return wt_mottled (wt_grid_scene_palette (scene), wt_grid_scene_palette (scene)->margin);
}

/* Nothing on a grid has to be placed, so a scene is its own sheet at every scale. */
static gpointer
lay_out (gconstpointer scene, double scale)
{
  return hold (scene);
}

static guint64
digest (gconstpointer scene, const WtViewport *viewport)
{
  return wt_grid_digest (scene, viewport);
}

static void
draw (cairo_t *cr, gconstpointer scene, const WtViewport *viewport, gboolean bare)
{
  (bare ? wt_grid_draw_bare : wt_grid_draw) (cr, scene, viewport);
}

static const WtTileSource source = {
  .hold = hold,
  .release = (GDestroyNotify) wt_grid_scene_unref,
  .may_stand_in = may_stand_in,
  .backdrop = backdrop,
  .lay_out = lay_out,
  .free_sheet = (GDestroyNotify) wt_grid_scene_unref,
  .digest = digest,
  .draw = draw,
};

static void
show_selection (WtGridBoard *self)
{
  const WtGridBattle *view = wt_grid_scene_view (self->scene);
  const WtGridUnit *unit = wt_grid_unit (view, self->extras.selected);

  wt_grid_selection_take (
      &self->selection,
      unit && wt_grid_on_field (unit)
          ? wt_grid_scene_new (view, self->extras, wt_grid_scene_palette (self->scene))
          : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show (WtGridBoard *self, const WtGridBattle *view)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (WtGridScene) earlier = self->scene;
  WtBox bounds = { 0, 0, view->ground->columns, view->ground->rows };
  WtGridExtras tiled = self->extras;

  tiled.selected = 0;
  self->scene = wt_grid_scene_new (view, tiled, wt_palette_get (dark));
  if (earlier && wt_grid_scene_palette (earlier) != wt_palette_get (dark))
    g_hash_table_remove_all (self->labels);
  wt_tiles_set_scene (self->base.tiles, self->scene);
  wt_camera_set_bounds (&self->base.camera, bounds, LARGEST_SQUARE);
  if (!wt_grid_ground_has (view->ground, self->cursor))
    self->cursor = WT_NO_SQUARE;
  show_selection (self);
}

static void
on_dark (WtGridBoard *self)
{
  if (self->scene)
    show (self, wt_grid_scene_view (self->scene));
}

void
wt_grid_board_show (WtGridBoard *self, const WtGridBattle *view, WtGridExtras extras)
{
  WtGridExtras was = self->extras;

  self->extras = extras;
  wt_list_ref (extras.events);
  if (!self->scene || wt_grid_scene_view (self->scene) != view || was.orders != extras.orders ||
      was.events != extras.events || was.commander != extras.commander)
    show (self, view);
  else if (was.selected != extras.selected)
    show_selection (self);
  wt_list_unref ((WtList *) was.events);
}

void
wt_grid_board_sketch (WtGridBoard *self, WtGridSketch sketch)
{
  self->sketch = sketch;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_grid_board_go_to (WtGridBoard *self, WtSquare square)
{
  if (square == WT_NO_SQUARE)
    return;
  self->cursor = square;
  wt_tiled_view_reveal (&self->base, wt_square_centre (square));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_grid_board_come_near (WtGridBoard *self)
{
  WtCamera *camera = &self->base.camera;
  WtViewport whole = wt_viewport_fit (camera->bounds, MAX (camera->width, LEAST_ROOM),
                                      MAX (camera->height, LEAST_ROOM), camera->margin);

  if (!camera->fitted || whole.scale >= LEAST_READABLE)
    return;
  camera->level = (int) round (log2 (COMFORTABLE) * WT_LEVELS_PER_DOUBLING);
  camera->goal.scale = wt_level_scale (camera->level);
  camera->fitted = FALSE;
  wt_tiled_view_move (&self->base, FALSE);
}

static double
keep_within (double centre, double half, double length)
{
  return 2 * half >= length + 2 ? length / 2 : CLAMP (centre, half - 1, length + 1 - half);
}

void
wt_grid_board_look_at (WtGridBoard *self, WtPoint centre, gboolean glide)
{
  WtCamera *camera = &self->base.camera;
  double scale = camera->goal.scale;

  if (camera->fitted)
    return;
  wt_camera_look_at (camera,
                     (WtPoint){ keep_within (centre.x, MAX (camera->width, LEAST_ROOM) / 2 / scale,
                                             camera->bounds.x1),
                                keep_within (centre.y, MAX (camera->height, LEAST_ROOM) / 2 / scale,
                                             camera->bounds.y1) });
  wt_tiled_view_move (&self->base, glide);
}

GdkModifierType
wt_grid_board_get_modifiers (WtGridBoard *self)
{
  return self->base.modifiers;
}

WtSquare
wt_grid_board_pick (WtGridBoard *self, WtPoint point)
{
  WtViewport viewport = wt_tiled_view_viewport (&self->base);
  WtPoint at = wt_viewport_to_map (&viewport, point);
  WtSquare square = wt_square ((int) floor (at.x), (int) floor (at.y));

  return self->scene && gtk_widget_contains (GTK_WIDGET (self), point.x, point.y) &&
                 wt_grid_ground_has (wt_grid_scene_view (self->scene)->ground, square)
             ? square
             : WT_NO_SQUARE;
}

WtBox
wt_grid_board_locate (WtGridBoard *self, WtSquare square)
{
  WtViewport viewport = wt_tiled_view_viewport (&self->base);
  return wt_box_around (wt_viewport_from_map (&viewport, wt_square_centre (square)), viewport.scale,
                        viewport.scale);
}

static void
wt_grid_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtGridBoard *self = WT_GRID_BOARD (widget);

  if (!self->scene)
    return;
  wt_tiles_snapshot (self->base.tiles, snapshot, &self->base.camera);
  wt_grid_board_selection_snapshot (self, snapshot);
  wt_grid_board_overlay_snapshot (self, snapshot);
}

static void
wt_grid_board_finalize (GObject *object)
{
  WtGridBoard *self = WT_GRID_BOARD (object);

  g_clear_pointer (&self->scene, wt_grid_scene_unref);
  wt_grid_selection_take (&self->selection, NULL);
  wt_list_unref ((WtList *) self->extras.events);
  g_hash_table_unref (self->labels);
  G_OBJECT_CLASS (wt_grid_board_parent_class)->finalize (object);
}

static void
wt_grid_board_class_init (WtGridBoardClass *klass)
{
  static const char *const names[] = { "picked", "activated", "context-menu", "pointed" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wt_grid_board_finalize;
  widget_class->snapshot = wt_grid_board_snapshot;
  klass->parent_class.source = &source;
  klass->parent_class.grab = wt_grid_board_grab;
  klass->parent_class.carry = wt_grid_board_carry;
  klass->parent_class.drop = wt_grid_board_drop;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_new (names[i], WT_TYPE_GRID_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  1, G_TYPE_INT);
  g_signal_new ("dropped", WT_TYPE_GRID_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("grab", WT_TYPE_GRID_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_BOOLEAN,
                1, G_TYPE_INT);
}

static void
wt_grid_board_init (WtGridBoard *self)
{
  self->labels = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->base.camera.margin = WT_GRID_FRAME + 2;
  wt_widget_set_label (GTK_WIDGET (self), _ ("Field"));
  wt_grid_board_input_init (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (on_dark),
                           self, G_CONNECT_SWAPPED);
}
