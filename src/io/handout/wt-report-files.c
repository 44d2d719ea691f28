#include "wt-report-files.h"

#include "wt-error.h"
#include "wt-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define LONGEST_STEM 100 /* bytes */

/* Windows takes these for devices, whatever their extension. */
static gboolean
is_device (const char *stem)
{
  return g_regex_match_simple ("^(con|prn|aux|nul|(com|lpt).)$", stem, G_REGEX_CASELESS, 0);
}

/* Returns: (transfer full): the letters and digits of @id, with a hyphen for each gap. */
static char *
safe_stem (WtId id)
{
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = id; *at && stem->len < LONGEST_STEM; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean kept =
        g_unichar_isalnum (letter) || letter == '_' || (stem->len > 0 && g_unichar_ismark (letter));
    if (kept && gap && stem->len > 0)
      g_string_append_c (stem, '-');
    if (kept)
      g_string_append_unichar (stem, letter);
    gap = !kept;
  }
  if (stem->len == 0 || is_device (stem->str))
    g_string_append (stem, stem->len > 0 ? "-handout" : "handout");
  return g_string_free (stem, FALSE);
}

/* Adds @name to @taken as a file system that ignores case and composition would see it. */
static gboolean
claim (GHashTable *taken, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  return g_hash_table_add (taken, g_utf8_normalize (folded, -1, G_NORMALIZE_ALL));
}

/* Returns: (nullable): NULL for the GM. */
static WtId
reader_of (const WtView *view)
{
  return view->commander ? view->commander : view->faction;
}

GStrv
wt_report_file_names (const WtList *views)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv names = g_new0 (char *, wt_list_len (views) + 1);

  /* No player's file has the name of the GM's, even where that is not among these. */
  claim (taken, "GM-ONLY");
  /* Those who can have their own id go first, so that nobody's is taken by a numbered name. */
  for (guint i = 0; i < wt_list_len (views); i++) {
    WtId id = reader_of (wt_list_get (views, i));
    g_autofree char *stem = id ? safe_stem (id) : g_strdup ("GM-ONLY");
    if (!id || (g_str_equal (stem, id) && claim (taken, stem)))
      names[i] = g_steal_pointer (&stem);
  }
  for (guint i = 0; i < wt_list_len (views); i++) {
    WtId id = reader_of (wt_list_get (views, i));
    if (!id || names[i])
      continue;
    g_autofree char *stem = safe_stem (id);
    names[i] = g_strdup (stem);
    for (int number = 2; !claim (taken, names[i]); number++) {
      g_free (names[i]);
      names[i] = g_strdup_printf ("%s-%d", stem, number);
    }
  }
  return names;
}

WtReportFile *
wt_report_file_new (char *path, GBytes *bytes)
{
  WtReportFile *file = g_new (WtReportFile, 1);
  file->path = path;
  file->bytes = bytes;
  return file;
}

void
wt_report_file_free (WtReportFile *file)
{
  if (!file)
    return;
  g_free (file->path);
  g_bytes_unref (file->bytes);
  g_free (file);
}

static gboolean
write_all (const GPtrArray *files, GError **error)
{
  g_autoptr (GPtrArray) staged =
      g_ptr_array_new_full (files->len, (GDestroyNotify) wt_staged_file_free);

  for (guint i = 0; i < files->len; i++) {
    const WtReportFile *file = files->pdata[i];
    WtStagedFile *one = wt_file_stage (file->path, file->bytes, error);
    if (!one)
      return FALSE;
    g_ptr_array_add (staged, one);
  }
  for (guint i = 0; i < staged->len; i++)
    if (!wt_staged_file_commit (staged->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean
wt_report_files_write (const GPtrArray *files, const char *folder, const char *keep, GError **error)
{
  gboolean fresh = folder && !g_file_test (folder, G_FILE_TEST_IS_DIR);

  for (guint i = 0; i < files->len; i++)
    if (!wt_file_check_spares (((const WtReportFile *) files->pdata[i])->path, keep, error))
      return FALSE;
  if (fresh && g_mkdir_with_parents (folder, 0777) != 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("the folder cannot be made: %s"),
                 g_strerror (errno));
    wt_file_prefix_error (error, folder, 0);
    return FALSE;
  }
  if (write_all (files, error))
    return TRUE;
  if (fresh)
    (void) g_rmdir (folder);
  return FALSE;
}
