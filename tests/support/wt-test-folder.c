#include "wt-test-folder.h"

#include <glib/gstdio.h>

static void
remove_path (gpointer path)
{
  GDir *folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    remove_path (g_build_filename (path, name, NULL));
  g_clear_pointer (&folder, g_dir_close);
  (void) g_remove (path);
  g_free (path);
}

const char *
wt_test_file (const char *name)
{
  char *folder = g_dir_make_tmp ("wartable-XXXXXX", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_destroy (remove_path, folder);
  g_test_queue_free (path);
  return path;
}

const char *
wt_test_write_file (const char *name, const char *text)
{
  const char *path = wt_test_file (name);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
wt_test_read_file (const char *path)
{
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}
