/* Pages as the bytes of a file, which are the same from run to run. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

typedef struct {
  double width, height; /* in points */
  guint len;
  void (*draw) (cairo_t *cr, guint page, gconstpointer data);
  gconstpointer data;
  const char *title; /* (nullable) */
} WtPages;

/* Each returns (transfer full) (nullable). */
GBytes *wt_pages_to_pdf (const WtPages *pages, GCancellable *cancellable, GError **error);
GBytes *wt_page_to_svg (const WtPages *pages, guint page, GError **error);
GBytes *wt_page_to_png (const WtPages *pages, guint page, int dpi, GError **error);
