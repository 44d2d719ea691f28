#include "wt-application.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  /* Once and for all: a campaign is being read on another thread by the time that GTK starts. */
  (void) setlocale (LC_ALL, ""); /* NOLINT(concurrency-mt-unsafe): there is one thread so far */
  gtk_disable_setlocale ();
  bindtextdomain (GETTEXT_PACKAGE, WT_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (WtApplication) application = wt_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
