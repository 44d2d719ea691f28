#include "wt-driver.h"

#ifndef __SANITIZE_ADDRESS__

void
wt_driver_choose_file (const char *path)
{
  WT_WAIT_UNTIL (GTK_IS_FILE_CHOOSER (wt_driver_top ()));
  GtkWindow *chooser = wt_driver_top ();

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) != GTK_FILE_CHOOSER_ACTION_SAVE)
    wt_driver_press ("ctrl+l");
  WT_WAIT_UNTIL (wt_driver_is_typing_in (GTK_TYPE_ENTRY));
  /* Set at once: typed key by key, it would race with the chooser's own completion. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);
  WT_WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser)));
  wt_driver_press ("Return");
  WT_WAIT_UNTIL (!GTK_IS_FILE_CHOOSER (wt_driver_top ()));
}

#else

#include "wt-choose-file.h"

/* GTK 4.8's file chooser leaks, from places that no narrow suppression can name. So that every
 * other leak still counts, under ASan the linker takes this in place of wt-choose-file.c. */
static GtkWindow *asker;
static void (*answer) (GtkWindow *, const char *);

void
wt_choose_file (GtkWindow *parent, const WtFileQuestion *question,
                void (*use) (GtkWindow *parent, const char *path))
{
  asker = parent;
  answer = use;
}

void
wt_driver_choose_file (const char *path)
{
  WT_WAIT_UNTIL (asker);
  answer (g_steal_pointer (&asker), path);
}

#endif
