#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Decodes a picture, and refuses one that has been cut short, which a loader that is fed piece by
 * piece would fill in with black. Returns: (transfer full) (nullable). The error names no file. */
GdkPixbuf *wt_pixels_read (const char *path, GError **error);
