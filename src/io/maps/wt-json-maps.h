/* Maps in JSON: parsed once, and handed to the reader that knows them. */
#pragma once

#include "wt-draft.h"

/* The error names the file. */
gboolean wt_json_map_read (const char *path, WtDraft *draft, GError **error);
