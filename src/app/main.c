#include "wt-application.h"

#include "wt-language.h"

int
main (int argc, char **argv)
{
  /* Once and for all: a campaign is being read on another thread by the time that GTK starts. */
  wt_language_init (argv[0]);
  gtk_disable_setlocale ();

  g_autoptr (WtApplication) application = wt_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
