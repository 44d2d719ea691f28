#include "wt-file.h"

#include "wt-error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>

void
wt_file_prefix_error (GError **error, const char *path, guint line)
{
  g_autofree char *name = g_filename_display_name (path);
  if (line > 0)
    g_prefix_error (error, "%s:%u: ", name, line);
  else
    g_prefix_error (error, C_ ("before what is wrong with it", "%s: "), name);
}

GBytes *
wt_file_read (const char *path, guint max_mib, GError **error)
{
  const gsize limit = (gsize) max_mib << 20;
  g_autofree char *text = NULL;
  gsize len = 0;
  GStatBuf status;
  gsize expected = g_stat (path, &status) == 0 ? (gsize) status.st_size : 0;
  FILE *file = g_fopen (path, "rb");
  int problem = file ? 0 : errno;

  /* A pipe has no size to ask for, so the limit is also held to while reading. A GString would
   * take up to twice the room, and end the program where there is none. */
  for (gsize step = expected + 1; file && !problem && !feof (file) && MAX (expected, len) <= limit;
       step = MIN (len + 4096, limit + 1 - len)) {
    char *longer = g_try_realloc (text, len + step + 1);
    if (!longer) {
      problem = ENOMEM;
      break;
    }
    text = longer;
    len += fread (text + len, 1, step, file);
    text[len] = '\0';
    problem = ferror (file) ? errno : 0;
  }
  if (file)
    (void) fclose (file);

  if (problem)
    g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("cannot be read: %s"), g_strerror (problem));
  else if (MAX (expected, len) > limit)
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("the file is too large; the limit is %u MiB"),
                 max_mib);
  else
    return g_bytes_new_take (g_steal_pointer (&text), len);
  wt_file_prefix_error (error, path, 0);
  return NULL;
}

char *
wt_file_follow_links (const char *path)
{
  char *target = g_strdup (path);
  for (int hops = 0; hops < 40; hops++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname (target);
    g_free (target);
    target =
        g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

gboolean
wt_file_check_writable (const char *path, GError **error)
{
  gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);

  if (exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, WT_ERROR, WT_ERROR_IO,
                 _ ("cannot be saved: it is a folder or a device; give a file's name"));
  else if (exists && g_access (path, 2 /* W_OK */) != 0)
    g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("cannot be saved: the file is read-only"));
  else
    return TRUE;
  wt_file_prefix_error (error, path, 0);
  return FALSE;
}

/* By any name or link, on systems that number their files. */
static gboolean
is_same_file (const char *first, const char *second)
{
  g_autofree char *one = g_canonicalize_filename (first, NULL);
  g_autofree char *other = g_canonicalize_filename (second, NULL);
  GStatBuf a;
  GStatBuf b;

  return g_str_equal (one, other) ||
         (g_stat (first, &a) == 0 && g_stat (second, &b) == 0 && a.st_ino != 0 &&
          a.st_ino == b.st_ino && a.st_dev == b.st_dev);
}

gboolean
wt_file_check_spares (const char *path, const char *campaign, GError **error)
{
  if (!campaign || !is_same_file (path, campaign))
    return wt_file_check_writable (path, error);
  g_set_error (error, WT_ERROR, WT_ERROR_IO,
               _ ("cannot be saved: it is the campaign itself; give another name"));
  wt_file_prefix_error (error, path, 0);
  return FALSE;
}

/* Writes to @place what is to replace @target, with its permissions. @path: for the message. */
static gboolean
write_for (const char *path, const char *target, const char *place, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GStatBuf status;
  gboolean exists = g_stat (target, &status) == 0;
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (!wt_file_check_writable (path, error))
    return FALSE;
  /* Not g_file_replace(), which writes over the old file where the folder takes no new one. */
  if (g_file_set_contents_full (place, data, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                exists ? (int) (status.st_mode & 0777) : 0666, &cause)) {
    /* The umask has been taken from them. A file system that has no permissions refuses. */
    if (exists)
      (void) g_chmod (place, (int) (status.st_mode & 0777));
    return TRUE;
  }
  g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("cannot be saved: %s"), cause->message);
  wt_file_prefix_error (error, path, 0);
  return FALSE;
}

gboolean
wt_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = wt_file_follow_links (path);
  return write_for (path, target, target, bytes, error);
}

struct WtStagedFile {
  char *path, *target;
  char *place; /* NULL once it is committed */
};

WtStagedFile *
wt_file_stage (const char *path, GBytes *bytes, GError **error)
{
  WtStagedFile *file = g_new (WtStagedFile, 1);
  g_autofree char *unique = g_uuid_string_random ();

  file->path = g_strdup (path);
  file->target = wt_file_follow_links (path);
  file->place = g_strdup_printf ("%s.%.8s", file->target, unique);
  if (!write_for (path, file->target, file->place, bytes, error))
    g_clear_pointer (&file, wt_staged_file_free);
  return file;
}

gboolean
wt_staged_file_commit (WtStagedFile *file, GError **error)
{
  if (g_rename (file->place, file->target) == 0) {
    g_clear_pointer (&file->place, g_free);
    return TRUE;
  }
  g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("cannot be saved: %s"), g_strerror (errno));
  wt_file_prefix_error (error, file->path, 0);
  return FALSE;
}

void
wt_staged_file_free (WtStagedFile *file)
{
  if (file->place)
    (void) g_remove (file->place);
  g_free (file->path);
  g_free (file->target);
  g_free (file->place);
  g_free (file);
}
