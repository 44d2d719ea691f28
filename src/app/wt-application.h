/* `wartable [FILE]` and `wartable --sample`: one process, with one window. */
#pragma once

#include <adwaita.h>

#define WT_TYPE_APPLICATION (wt_application_get_type ())
G_DECLARE_FINAL_TYPE (WtApplication, wt_application, WT, APPLICATION, AdwApplication)

WtApplication *wt_application_new (void);

/* Raises the default size of @window, which fits the smallest screen, where there is room. */
void wt_enlarge_to_monitor (GtkWindow *window);
