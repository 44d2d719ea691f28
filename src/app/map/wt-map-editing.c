/* The map while it is edited, and while its picture is decoded. */
#include "wt-map-view-private.h"

/* The share of the map's width that there is to draw in, beyond each coast. */
#define ELBOW_ROOM 0.04

void
wt_map_view_survey (WtMapView *self)
{
  WtCamera was = self->base.camera;
  const WtAtlas *atlas = self->scene->atlas;

  wt_camera_set_map (&self->base.camera, atlas);
  if (!self->sketcher)
    return;
  WtBox room = wt_box_grow (atlas->bounds,
                            atlas->framed ? 0 : ELBOW_ROOM * (atlas->bounds.x1 - atlas->bounds.x0));
  was.closest = self->base.camera.closest;
  was.bounds = wt_box_join (was.bounds, room);
  self->base.camera = was;
}

void
wt_map_view_set_sketcher (WtMapView *self, WtMapSketcher sketcher, gpointer data)
{
  self->sketcher = sketcher;
  self->sketcher_data = data;
  if (self->scene)
    wt_map_view_survey (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_map_sketch_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  if (!self->sketcher)
    return;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) self->base.camera.width,
                                     (float) self->base.camera.height));
  self->sketcher (cr, self->sketcher_data);
  cairo_destroy (cr);
}

const WtScene *
wt_map_view_get_scene (WtMapView *self)
{
  return self->scene;
}

WtViewport
wt_map_view_get_viewport (WtMapView *self)
{
  return wt_map_view_viewport (self);
}

const GError *
wt_map_view_get_picture_error (WtMapView *self)
{
  return self->scene && self->scene->painting ? wt_painting_decode (self->scene->painting) : NULL;
}

static void
decode (GTask *task, gpointer map, gpointer painting, GCancellable *cancellable)
{
  wt_painting_decode (painting);
  g_task_return_boolean (task, TRUE);
}

static void
on_decoded (GObject *unused, GAsyncResult *result, gpointer map)
{
  WtMapView *self = map;

  self->n_decoding--;
  wt_map_view_show_again (self);
  if (wt_map_view_get_picture_error (self))
    g_signal_emit_by_name (self, "picture-failed");
  g_object_unref (self);
}

void
wt_map_view_await_picture (WtMapView *self)
{
  if (!self->scene->painting || wt_painting_is_ready (self->scene->painting))
    return;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_decoded, g_object_ref (self));

  self->n_decoding++;
  g_task_set_task_data (task, g_steal_pointer (&self->scene->painting),
                        (GDestroyNotify) wt_painting_unref);
  g_task_run_in_thread (task, decode);
}
