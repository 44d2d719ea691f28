/* The handles on the selected force's supply line. */
#include "wt-map-view-private.h"

#define GRIP 9.0F
#define PINNED_RADIUS 7.5F
#define LOOSE_RADIUS 5.0F

void
wt_map_view_set_handles (WtMapView *self, GArray *handles)
{
  g_clear_pointer (&self->handles, g_array_unref);
  self->handles = handles ? g_array_ref (handles) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

WtPoint
wt_map_view_locate_handle (WtMapView *self, WtId province)
{
  WtViewport viewport = wt_map_view_viewport (self);
  int index = self->scene ? wt_atlas_index (self->scene->atlas, province) : WT_NOWHERE;

  if (index < 0)
    return (WtPoint){ -2 * GRIP, -2 * GRIP };
  const WtSheet *sheet = wt_tiles_sheet (self->base.tiles, self->base.camera.level, TRUE);
  return wt_viewport_from_map (
      &viewport, wt_point_scale (wt_sheet_supply_stop (sheet, index), 1 / sheet->scale));
}

const WtMapHandle *
wt_map_view_handle_at (WtMapView *self, double x, double y)
{
  const WtMapHandle *found = NULL;

  /* A line that doubles back passes a waypoint's province again. */
  for (guint i = 0; self->handles && i < self->handles->len; i++) {
    const WtMapHandle *handle = &g_array_index (self->handles, WtMapHandle, i);
    if ((!found || handle->pinned) &&
        wt_point_distance (wt_map_view_locate_handle (self, handle->province), (WtPoint){ x, y }) <=
            GRIP)
      found = handle;
  }
  return found;
}

/* A waypoint is a gold diamond, and any other stop a small white disc. */
static void
draw_handle (GtkSnapshot *snapshot, WtPoint at, gboolean pinned)
{
  const GdkRGBA ink = { 0.17F, 0.13F, 0.09F, 1 };
  float radius = pinned ? PINNED_RADIUS : LOOSE_RADIUS;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (-radius, -radius, 2 * radius, 2 * radius), pinned ? 2 : radius);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) at.x, (float) at.y));
  gtk_snapshot_rotate (snapshot, pinned ? 45 : 0);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (
      snapshot, pinned ? &(GdkRGBA){ 0.96F, 0.77F, 0.27F, 1 } : &(GdkRGBA){ 1, 1, 1, 1 },
      &shape.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &shape, (const float[]){ 2, 2, 2, 2 },
                              (const GdkRGBA[]){ ink, ink, ink, ink });
  gtk_snapshot_restore (snapshot);
}

void
wt_map_handles_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  /* A frame does not wait for the map to be laid out. */
  if (!self->handles || self->aiming ||
      !wt_tiles_sheet (self->base.tiles, self->base.camera.level, FALSE))
    return;
  for (gboolean pinned = FALSE; pinned <= TRUE; pinned++) {
    for (guint i = 0; i < self->handles->len; i++) {
      const WtMapHandle *handle = &g_array_index (self->handles, WtMapHandle, i);
      if (handle->pinned == pinned)
        draw_handle (snapshot, wt_map_view_locate_handle (self, handle->province), pinned);
    }
  }
}
