/* A subject's picture, name and a line of detail: the inside of a row in any list of them. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* Returns: (transfer floating): a blank one. It is a WtRowCreate. */
GtkWidget *wt_subject_row_new (void);
/* @name: (nullable): in place of the subject's own. */
void wt_subject_row_fill (GtkWidget *row, const WtCampaign *campaign, WtSubject subject,
                          const char *name);
