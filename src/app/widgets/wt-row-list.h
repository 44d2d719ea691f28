/* A scrolling list of any length, whose rows are drawn from its owner's own array.
 *
 * Only rows near the visible ones have widgets, and a change refills those in place, so that the
 * list keeps its scroll position and focus.
 *
 * Signals:
 *   "selected" (guint position): by the user, in a list that is WT_ROWS_SELECTED.
 *   "activated" (guint position) */
#pragma once

#include <adwaita.h>

typedef enum {
  WT_ROWS_SELECTED, /* a click selects, and a double click activates */
  WT_ROWS_CLICKED,  /* a click activates */
} WtRowsMode;

typedef GtkWidget *(*WtRowCreate) (void);
typedef void (*WtRowFill) (GtkWidget *row, guint position, gpointer owner);

#define WT_TYPE_ROW_LIST (wt_row_list_get_type ())
G_DECLARE_FINAL_TYPE (WtRowList, wt_row_list, WT, ROW_LIST, AdwBin)

/* @label: its spoken name. @owner must outlive it. */
WtRowList *wt_row_list_new (WtRowsMode mode, const char *label, WtRowCreate create, WtRowFill fill,
                            gpointer owner);
/* For rows that are costly to make: those far from sight stand empty, @height pixels high.
 * To be called before there are any. */
void wt_row_list_make_lazy (WtRowList *self, int height);
/* To be called after every change to what the rows show: nothing else fills a row again. */
void wt_row_list_refill (WtRowList *self, guint n_rows);
/* @position may be GTK_INVALID_LIST_POSITION. Emits no signal. */
void wt_row_list_select (WtRowList *self, guint position);
void wt_row_list_scroll_to (WtRowList *self, guint position);
/* Likewise, but as near to the top as it will go. */
void wt_row_list_scroll_to_top (WtRowList *self, guint position);
