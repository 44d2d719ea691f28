#include "wt-task.h"

typedef struct {
  GWeakRef owner;
  void (*done) (gpointer owner, GTask *task);
} Errand;

static void
on_done (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autofree Errand *errand = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&errand->owner);

  g_weak_ref_clear (&errand->owner);
  if (owner && !g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    errand->done (owner, G_TASK (result));
}

void
wt_task_run (gpointer owner, GTaskThreadFunc work, gpointer data, GDestroyNotify free_data,
             GCancellable *cancellable, void (*done) (gpointer owner, GTask *task))
{
  Errand *errand = g_new (Errand, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, errand);

  g_weak_ref_init (&errand->owner, owner);
  errand->done = done;
  g_task_set_task_data (task, data, free_data);
  g_task_run_in_thread (task, work);
}

void
wt_task_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, free_result);
}

void
wt_task_stop (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

void
wt_task_return_pixels (GTask *task, cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  g_task_return_pointer (task, surface, (GDestroyNotify) cairo_surface_destroy);
}

GdkTexture *
wt_task_take_texture (GTask *task)
{
  cairo_surface_t *surface = g_task_propagate_pointer (task, NULL);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}
