/* Whole files in and out, with errors that begin with the file's name. */
#pragma once

#include <glib.h>

/* Refuses a file of more than @max_mib MiB without reading it all.
 * Returns: (transfer full) (nullable): its bytes, which an uncounted zero follows. */
GBytes *wt_file_read (const char *path, guint max_mib, GError **error);

/* Replaces the file whole, or leaves it as it was. It keeps its permissions, and a link stays a
 * link. */
gboolean wt_file_write (const char *path, GBytes *bytes, GError **error);

/* wt_file_write() in two steps, so that a full disk is met before any of several files is replaced.
 * Freeing one that was not committed removes what was written. */
typedef struct WtStagedFile WtStagedFile;
/* Returns: (transfer full) (nullable) */
WtStagedFile *wt_file_stage (const char *path, GBytes *bytes, GError **error);
gboolean wt_staged_file_commit (WtStagedFile *file, GError **error);
void wt_staged_file_free (WtStagedFile *file);

/* Returns: (transfer full): the file that @path finally names. */
char *wt_file_follow_links (const char *path);

/* Refuses what wt_file_write() would refuse to replace. */
gboolean wt_file_check_writable (const char *path, GError **error);

/* Likewise, and the file of the @campaign (nullable) from which something else is being saved. */
gboolean wt_file_check_spares (const char *path, const char *campaign, GError **error);

/* Puts "PATH:LINE: " before *@error's message; "PATH: " where @line is 0. */
void wt_file_prefix_error (GError **error, const char *path, guint line);
