/* The main window: the header bar, the start page, and the pages of an open campaign. */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

#define WT_TYPE_WINDOW (wt_window_get_type ())
G_DECLARE_FINAL_TYPE (WtWindow, wt_window, WT, WINDOW, AdwApplicationWindow)

/* Holds @document, which it shows for as long as it lives. */
WtWindow *wt_window_new (GtkApplication *application, WtDocument *document);
/* Gives a campaign that is loading a moment to arrive, so that the first frame has the map. */
void wt_window_present_when_loaded (WtWindow *self);
WtDocument *wt_window_get_document (WtWindow *self);
/* Returns: (transfer none): the main menu. */
GMenuModel *wt_window_get_menu (WtWindow *self);

/* @text is plain. With @undo, the toast offers to undo the change just made, until the next. */
void wt_window_toast (WtWindow *self, const char *text, gboolean undo);

/* Each takes a WtWindow, and asks before unsaved changes are lost. */
/* Opens a campaign, or offers to import a map: the content tells which. */
void wt_window_open_path (GtkWindow *window, const char *path);
/* Opens a new @campaign, which has no file. */
void wt_window_adopt (GtkWindow *window, const WtCampaign *campaign);
