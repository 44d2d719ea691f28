/* What readers share: finding a map's files, reading them, and asking about the run. */
#pragma once

#include "wt-draft.h"

#define WT_MAX_COMPANION_MIB 32
#define WT_MAX_COMPANION_LINES 500000

/* @patterns: globs in lower case, with spaces between, likeliest first; names match in any case.
 * Returns: (transfer full) (element-type filename): paths of files in @folder. */
GPtrArray *wt_source_list (const char *folder, const char *patterns);
/* Returns: (transfer full) (nullable): the first of those. */
char *wt_source_find (const char *folder, const char *patterns);

/* @encoding: (nullable): NULL for UTF-8, whose broken bytes become U+FFFD.
 * Returns: (transfer full) (nullable): the lines, with no byte order mark or line ends. */
GStrv wt_source_read_lines (const char *path, const char *encoding, GError **error);

/* Sets an error that begins with @path and @line, which may be 0. Returns: FALSE. */
gboolean wt_source_fail (GError **error, int code, const char *path, guint line, const char *format,
                         ...) G_GNUC_PRINTF (5, 6);

/* Sets the error for more than WT_MAX_PROVINCES, which names no file. Returns: FALSE. */
gboolean wt_source_fail_crowded (GError **error);

/* Returns: (nullable): the file's name up to its first full stop, by wt_draft_text(). */
const char *wt_source_name (const char *path);

/* Reports that a @share of the work is done. Returns: FALSE if the import has been cancelled. */
gboolean wt_source_advance (const WtDraft *draft, double share, GError **error);

void wt_source_offer (const WtDraft *draft, WtImportOption option, const char *value);
/* Settles a choice among what was offered. Returns: (nullable): the wanted value, or else @guess;
 * NULL, with an error that names no file, where something else is wanted. */
const char *wt_source_choose (const WtDraft *draft, WtImportOption option, const char *guess,
                              GError **error);
/* Offers two values and settles between them. */
const char *wt_source_choose_of (const WtDraft *draft, WtImportOption option, const char *first,
                                 const char *second, gboolean guess_first, GError **error);
