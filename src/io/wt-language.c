#include "wt-language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
wt_language_init (const char *program)
{
  g_autofree char *path = program ? g_find_program_in_path (program) : NULL;
  g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;
  g_autofree char *built = folder ? g_build_filename (folder, "po", NULL) : NULL;

  (void) setlocale (LC_ALL, ""); /* NOLINT(concurrency-mt-unsafe): there is one thread yet */
  bindtextdomain (GETTEXT_PACKAGE,
                  built && g_file_test (built, G_FILE_TEST_IS_DIR) ? built : WT_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
