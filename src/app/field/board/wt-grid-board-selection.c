/* The picture of the selection, which is painted once and then moves with the tiles. */
#include "wt-grid-board-private.h"

/* In pixels: how far its ink strays beyond its squares, and how far past the widget it is painted.
 */
#define STRAY 12
#define SPARE 256

void
wt_grid_selection_take (WtGridSelection *selection, WtGridScene *scene)
{
  g_clear_pointer (&selection->scene, wt_grid_scene_unref);
  g_clear_pointer (&selection->node, gsk_render_node_unref);
  selection->scene = scene;
}

/* Returns: the part of the selection that is within @spare of @viewport, on that one's sheet. */
static WtBox
part_within (const WtGridSelection *selection, const WtViewport *viewport, double spare)
{
  WtBox box = wt_box_crop (
      wt_box_grow (wt_box_scale (wt_grid_selection_box (selection->scene), viewport->scale), STRAY),
      wt_box_grow (wt_viewport_box (viewport), spare));

  return (WtBox){ floor (box.x0), floor (box.y0), ceil (box.x1), ceil (box.y1) };
}

static gboolean
is_drawn (const WtGridSelection *selection, WtBox part, double scale, int device_scale)
{
  WtBox drawn = wt_viewport_box (&selection->drawn);

  return selection->node && selection->drawn.scale == scale &&
         selection->device_scale == device_scale && drawn.x0 <= part.x0 && drawn.y0 <= part.y0 &&
         drawn.x1 >= part.x1 && drawn.y1 >= part.y1;
}

/* Into pixels, since a node would otherwise be drawn again stroke by stroke for each frame. */
static void
paint (WtGridSelection *selection, WtBox part, double scale, int device_scale)
{
  WtViewport viewport = { scale, part.x0, part.y0, part.x1 - part.x0, part.y1 - part.y0 };
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport.width * device_scale,
                                  (int) viewport.height * device_scale);

  cairo_surface_set_device_scale (surface, device_scale, device_scale);
  cairo_t *cr = cairo_create (surface);
  wt_grid_draw_selection (cr, selection->scene, &viewport);
  cairo_destroy (cr);

  g_clear_pointer (&selection->node, gsk_render_node_unref);
  selection->node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, 0, (float) viewport.width, (float) viewport.height));
  selection->drawn = viewport;
  selection->device_scale = device_scale;
  cr = gsk_cairo_node_get_draw_context (selection->node);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

void
wt_grid_board_selection_snapshot (WtGridBoard *self, GtkSnapshot *snapshot)
{
  WtGridSelection *selection = &self->selection;
  WtViewport now = wt_tiled_view_viewport (&self->base);
  int device_scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  gboolean zooming = self->base.camera.now.scale != self->base.camera.goal.scale;

  if (!selection->scene)
    return;
  WtBox part = part_within (selection, &now, 0);
  if (part.x0 >= part.x1 || part.y0 >= part.y1)
    return;
  if (zooming ? !selection->node : !is_drawn (selection, part, now.scale, device_scale))
    paint (selection, part_within (selection, &now, SPARE), now.scale, device_scale);

  double zoom = now.scale / selection->drawn.scale;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) round (selection->drawn.x * zoom - now.x),
                                                (float) round (selection->drawn.y * zoom - now.y)));
  gtk_snapshot_scale (snapshot, (float) zoom, (float) zoom);
  gtk_snapshot_append_node (snapshot, selection->node);
  gtk_snapshot_restore (snapshot);
}
