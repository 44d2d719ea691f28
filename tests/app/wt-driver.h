/* Works the real window with real pointer and key events, which xdotool sends through X.
 *
 * A widget is named by gtk_widget_set_name(), by its id in a template, or by a label's whole text,
 * and is looked for in the topmost window. Each call waits until what it needs is on screen, and
 * returns once the events have been handled. */
#pragma once

#include "wt-test-wait.h"
#include "wt-window.h"

/* In place of g_test_init(). */
void wt_driver_init (int *argc, char ***argv);

/* Shows a window on a new document. Returns: (transfer none): the document. */
WtDocument *wt_driver_start (void);
WtDocument *wt_driver_start_sample (void);
/* Waits until the window has closed, and until it, its document, and every widget of ours that the
 * driver has seen in any window have been finalised. */
void wt_driver_finish (void);
/* Closes the window without a question first. */
void wt_driver_abandon (void);

/* Returns: (transfer none) (nullable) */
GtkWindow *wt_driver_top (void);
GtkWidget *wt_driver_find (const char *name);
/* Whether a label in the topmost window contains @text. */
gboolean wt_driver_shows (const char *text);
/* Whether the cursor is in a text field inside a widget of this @type. */
gboolean wt_driver_is_typing_in (GType type);
/* Returns: (transfer none) */
GtkWidget *wt_driver_await (const char *name);
/* Handles every event that X has, and lays out and paints whatever they changed. */
void wt_driver_settle (void);
/* Waits until only the main window is left. */
void wt_driver_await_main (void);

void wt_driver_click (const char *name);
void wt_driver_click_widget (GtkWidget *widget);
/* @button: as X numbers them, so 4 and 5 turn the wheel. */
void wt_driver_click_at (GtkWidget *widget, double x, double y, int button);
/* Clicks a force's token, or else a province. @button: GDK_BUTTON_PRIMARY and so on. */
void wt_driver_click_map (const char *force, const char *province, int button);
/* A drag is made of these two: moving the pointer, and pressing or releasing its first button. */
void wt_driver_point (GtkWidget *widget, double x, double y);
void wt_driver_hold (gboolean down);
/* Presses or releases a modifier key, such as "shift". */
void wt_driver_hold_key (const char *key, gboolean down);
/* @keys: as xdotool names them, such as "ctrl+s". */
void wt_driver_press (const char *keys);
void wt_driver_type (const char *text);
/* Replaces the text of an entry or spin button. */
void wt_driver_fill (const char *name, const char *text);
/* Opens a picker, and takes the first match for @search. */
void wt_driver_pick (const char *name, const char *search);
/* Answers the file chooser that is opening. */
void wt_driver_choose_file (const char *path);
