/* A picture with one flat colour for each province, and the tables beside it. */
#pragma once

#include "wt-draft.h"

/* Returns: (transfer full) (nullable): the path of such a picture in @folder. */
char *wt_bitmap_find (const char *folder);
/* The error names the file at fault. */
gboolean wt_bitmap_read (const char *path, WtDraft *draft, GError **error);
