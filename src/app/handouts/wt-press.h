/* Runs one job at a time on another thread: printing, exporting, or making messages for a chat.
 * As a widget it is that job's progress bar, with a button that cancels it. */
#pragma once

#include <adwaita.h>

#include "wt-edition.h"

#define WT_TYPE_PRESS (wt_press_get_type ())
G_DECLARE_FINAL_TYPE (WtPress, wt_press, WT, PRESS, AdwBin)

/* Each does nothing while there is a job, or for a draft. */
void wt_press_print (WtPress *self, const WtCampaign *campaign, const WtCommission *commission);
void wt_press_copy (WtPress *self, const WtCampaign *campaign, const WtCommission *commission);
/* Asks before it replaces any file. @keep: (nullable): a file that it never replaces. */
void wt_press_export (WtPress *self, const WtCampaign *campaign, const WtCommission *commission,
                      const char *folder, const char *keep);

/* Shows GTK's print dialog. */
void wt_print_edition (GtkWindow *parent, const WtEdition *edition, const char *title);

#define WT_BLANK_PAGE G_MAXUINT
/* Returns: (transfer full) (element-type guint): the pages to print, with blank ones so that no
 * sheet has two readers, and nothing that is to be cut out has a back. */
GArray *wt_print_sides (const WtEdition *edition, GtkPrintSettings *settings);

/* One reader's report, in pieces. */
typedef struct {
  const char *reader; /* static or interned */
  GStrv pieces;
} WtDispatch;
/* @dispatches: (element-type WtDispatch) */
void wt_chat_dialog_present (GtkWindow *parent, const GArray *dispatches);
