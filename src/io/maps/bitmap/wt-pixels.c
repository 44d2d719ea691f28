#include "wt-pixels.h"

#include "wt-error.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

/* Gdk-pixbuf notices this in the other formats. A BMP begins with "BM" and its own size. */
static gboolean
is_short_bmp (const char *path)
{
  FILE *file = g_fopen (path, "rb");
  char header[6] = { 0 };
  guint32 size;
  GStatBuf status;

  if (!file)
    return FALSE;
  gboolean whole = fread (header, sizeof header, 1, file) == 1;
  (void) fclose (file);
  memcpy (&size, header + 2, sizeof size);
  return whole && memcmp (header, "BM", 2) == 0 && g_stat (path, &status) == 0 &&
         (guint64) status.st_size < GUINT32_FROM_LE (size);
}

GdkPixbuf *
wt_pixels_read (const char *path, GError **error)
{
  if (!is_short_bmp (path))
    return gdk_pixbuf_new_from_file (path, error);
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("the file ends too soon"));
  return NULL;
}
