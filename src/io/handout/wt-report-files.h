/* Naming and saving the files of handouts. Every call is safe on any thread. */
#pragma once

#include "wt-view.h"

/* Each name is safe on every system and in a shell, and no two differ only in letter case.
 * @views: WtView. Returns: (transfer full): a file's name for each, without an extension. */
GStrv wt_report_file_names (const WtList *views);

typedef struct {
  char *path;
  GBytes *bytes;
} WtReportFile;

/* Takes both. */
WtReportFile *wt_report_file_new (char *path, GBytes *bytes);
void wt_report_file_free (WtReportFile *file);

/* Writes all of @files (WtReportFile), or none. @folder: (nullable): is made if it is missing.
 * @keep: (nullable): a file that none of them may replace. */
gboolean wt_report_files_write (const GPtrArray *files, const char *folder, const char *keep,
                                GError **error);
