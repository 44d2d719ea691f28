/* A TripleA map: shapes from polygons.txt, and all else from one of its games. Errors name the
 * file at fault. */
#pragma once

#include "wt-draft.h"

/* @folder: holds polygons.txt. */
gboolean wt_triplea_read_folder (const char *folder, WtDraft *draft, GError **error);
/* @path: a game's XML. */
gboolean wt_triplea_read_game (const char *path, WtDraft *draft, GError **error);
