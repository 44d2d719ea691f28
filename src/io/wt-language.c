#include "wt-language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* The user's locale for messages, once it has been set aside. */
static const char *reading_locale;

static const char *
set_locale (int category, const char *name)
{
  return setlocale (category, name); /* NOLINT(concurrency-mt-unsafe): callers have one thread */
}

void
wt_language_init (const char *program)
{
  g_autofree char *path = program ? g_find_program_in_path (program) : NULL;
  g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;
  g_autofree char *built = folder ? g_build_filename (folder, "po", NULL) : NULL;

  set_locale (LC_ALL, "");
  /* Under cron or in a container, GLib would refuse a name with an accent and garble the help. */
  if (g_str_equal (set_locale (LC_CTYPE, NULL), "C"))
    set_locale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE,
                  built && g_file_test (built, G_FILE_TEST_IS_DIR) ? built : WT_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
wt_language_write_english (void)
{
  if (!reading_locale)
    reading_locale = g_intern_string (set_locale (LC_MESSAGES, NULL));
  set_locale (LC_MESSAGES, "C");
  set_locale (LC_NUMERIC, "C");
}

const char *
wt_language_words (const char *context, const char *words)
{
  if (reading_locale)
    set_locale (LC_MESSAGES, reading_locale);
  const char *translated = context ? g_dpgettext2 (GETTEXT_PACKAGE, context, words) : _ (words);
  if (reading_locale)
    set_locale (LC_MESSAGES, "C");
  return translated;
}
