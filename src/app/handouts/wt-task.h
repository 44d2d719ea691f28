/* Work on another thread for a widget, which may be gone before it is done. */
#pragma once

#include <gdk/gdk.h>

/* @work returns a pointer or an error. @done is then called on the main thread, unless @owner has
 * been finalised or @cancellable (nullable) cancelled. @owner is held only weakly, since a task's
 * last reference can be dropped on its own thread. */
void wt_task_run (gpointer owner, GTaskThreadFunc work, gpointer data, GDestroyNotify free_data,
                  GCancellable *cancellable, void (*done) (gpointer owner, GTask *task));
/* Returns @result, or else takes @error. */
void wt_task_return (GTask *task, gpointer result, GDestroyNotify free_result, GError *error);
/* Cancels and clears @cancellable (nullable). */
void wt_task_stop (GCancellable **cancellable);

/* For work that paints. The first takes @surface, an ARGB32 image, and the second is for @done.
 * Returns: (transfer full) */
void wt_task_return_pixels (GTask *task, cairo_surface_t *surface);
GdkTexture *wt_task_take_texture (GTask *task);
