#include "wt-recent.h"

#define MAX_RECENT 8

static char *
list_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "wartable", "recent-campaigns", NULL);
}

GStrv
wt_recent_list (void)
{
  g_autofree char *path = list_path ();
  g_autofree char *text = NULL;
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) uris =
      g_uri_list_extract_uris (g_file_get_contents (path, &text, NULL, NULL) ? text : "");

  for (int i = 0; uris[i] && i < MAX_RECENT; i++) {
    g_autofree char *file = g_filename_from_uri (uris[i], NULL, NULL);
    if (file)
      g_strv_builder_add (paths, file);
  }
  return g_strv_builder_end (paths);
}

static void
append_uri (GString *text, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_string_append_printf (text, "%s\r\n", uri);
}

void
wt_recent_add (const char *path)
{
  g_auto (GStrv) known = wt_recent_list ();
  g_autofree char *list = list_path ();
  g_autofree char *folder = g_path_get_dirname (list);
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_strcmp0 (known[0], path) == 0)
    return;
  append_uri (text, path);
  for (int i = 0; known[i]; i++)
    if (!g_str_equal (known[i], path))
      append_uri (text, known[i]);
  /* The list is a convenience: it is not worth a wait for the disk, or a word if it fails. */
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (list, text->str, (gssize) text->len, G_FILE_SET_CONTENTS_NONE, 0600,
                            NULL);
}
