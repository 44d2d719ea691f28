#include "wt-source.h"

#include "wt-error.h"
#include "wt-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
wt_source_list (const char *folder, const char *patterns)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_auto (GStrv) globs = g_strsplit (patterns, " ", -1);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (name[0] != '.')
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_texts);
  for (char **glob = globs; *glob; glob++) {
    for (guint i = 0; i < names->len; i++) {
      g_autofree char *shown = g_filename_display_name (names->pdata[i]);
      g_autofree char *lower = g_ascii_strdown (shown, -1);
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
      if (g_pattern_match_simple (*glob, lower) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  }
  return paths;
}

char *
wt_source_find (const char *folder, const char *patterns)
{
  g_autoptr (GPtrArray) paths = wt_source_list (folder, patterns);
  return paths->len > 0 ? g_ptr_array_steal_index (paths, 0) : NULL;
}

GStrv
wt_source_read_lines (const char *path, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_COMPANION_MIB, error);
  if (!bytes)
    return NULL;

  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  if (size > 0 && memchr (data, '\0', size)) {
    wt_source_fail (error, WT_ERROR_INVALID, path, 0,
                    _ ("this is UTF-16, or not text at all; save the file as UTF-8"));
    return NULL;
  }
  g_autofree char *text =
      encoding ? g_convert (data, (gssize) size, "UTF-8", encoding, NULL, NULL, error)
               : g_utf8_make_valid (data, (gssize) size);
  if (!text) {
    wt_file_prefix_error (error, path, 0);
    return NULL;
  }

  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  guint count = 0;
  for (char *line = text + (g_str_has_prefix (text, "\357\273\277") ? 3 : 0); *line;) {
    if (++count > WT_MAX_COMPANION_LINES) {
      wt_source_fail (error, WT_ERROR_LIMIT, path, 0,
                      _ ("the file has too many lines; the limit is %d"), WT_MAX_COMPANION_LINES);
      return NULL;
    }
    char *end = line + strcspn (line, "\r\n");
    char *next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    g_strv_builder_add (lines, line);
    line = next;
  }
  return g_strv_builder_end (lines);
}

gboolean
wt_source_fail (GError **error, int code, const char *path, guint line, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (WT_ERROR, code, format, arguments));
  va_end (arguments);
  wt_file_prefix_error (error, path, line);
  return FALSE;
}

gboolean
wt_source_fail_crowded (GError **error)
{
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
               _ ("the map has too many provinces; the limit is %d, so merge some"),
               WT_MAX_PROVINCES);
  return FALSE;
}

const char *
wt_source_name (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_basename (whole);
  name[strcspn (name, ".")] = '\0';
  return wt_draft_text (name);
}

gboolean
wt_source_advance (const WtDraft *draft, double share, GError **error)
{
  if (!draft->import)
    return TRUE;
  g_atomic_int_set (&draft->import->permille, (int) (share * 1000));
  return !g_cancellable_set_error_if_cancelled (draft->import->cancellable, error);
}

void
wt_source_offer (const WtDraft *draft, WtImportOption option, const char *value)
{
  g_ptr_array_add (draft->import->choices[option].offered, (gpointer) wt_id (value));
}

const char *
wt_source_choose (const WtDraft *draft, WtImportOption option, const char *guess, GError **error)
{
  WtImportChoice *choice = &draft->import->choices[option];
  g_autoptr (GString) all = g_string_new (NULL);

  choice->chosen = choice->wanted ? NULL : wt_id (guess);
  for (guint i = 0; i < choice->offered->len && !choice->chosen; i++) {
    const char *value = choice->offered->pdata[i];
    if (g_ascii_strcasecmp (value, choice->wanted) == 0)
      choice->chosen = value;
    if (all->len > 0)
      g_string_append (all, C_ ("between the names in a list", ", "));
    g_string_append (all, value);
  }
  if (!choice->chosen)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the map has no “%s” to choose; choose one of these: %s"), choice->wanted,
                 all->str);
  return choice->chosen;
}

const char *
wt_source_choose_of (const WtDraft *draft, WtImportOption option, const char *first,
                     const char *second, gboolean guess_first, GError **error)
{
  const char *guess = guess_first ? first : second;

  if (!draft->import)
    return guess;
  wt_source_offer (draft, option, first);
  wt_source_offer (draft, option, second);
  return wt_source_choose (draft, option, guess, error);
}
