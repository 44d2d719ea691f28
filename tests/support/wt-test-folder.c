#include "wt-test-folder.h"

#include <glib/gstdio.h>

static void
remove_path (gpointer path)
{
  (void) g_remove (path);
  g_free (path);
}

const char *
wt_test_file (const char *name)
{
  char *folder = g_dir_make_tmp ("wartable-XXXXXX", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_destroy (remove_path, folder);
  g_test_queue_destroy (remove_path, path);
  return path;
}
