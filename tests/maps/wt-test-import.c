#include "wt-test-import.h"

#include <string.h>

void
result_clear (Result *result)
{
  wt_record_unref (result->campaign);
  g_clear_error (&result->error);
  g_free (result->notes);
}

Result
import_with (const char *path, WtImportOption option, const char *wanted)
{
  g_autoptr (WtImport) import = wt_import_new ();
  Result result = { 0 };

  import->choices[option].wanted = wt_id (wanted);
  result.campaign = wt_import_run (import, path, &result.error);
  g_ptr_array_add (import->notes, NULL);
  result.notes = g_strjoinv ("\n", (char **) import->notes->pdata);
  return result;
}

Result
import_path (const char *path)
{
  return import_with (path, WT_IMPORT_NAME, NULL);
}

const char *
write_file (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_test_queue_free (path);
  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

const WtProvince *
province (const Result *result, const char *id)
{
  g_assert_no_error (result->error);
  const WtProvince *found = wt_campaign_province (result->campaign, id);
  g_assert_nonnull (found);
  return found;
}

void
assert_borders (const Result *result, const char *id, const char *expected)
{
  g_autofree char *borders =
      g_strjoinv (" ", (char **) wt_ids_items (province (result, id)->borders));
  g_assert_cmpstr (borders, ==, expected);
}

void
assert_holds (const char *text, const char *part)
{
  if (!strstr (text, part))
    g_error ("“%s” is not in “%s”", part, text);
}
