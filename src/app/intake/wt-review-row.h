/* A row of the review: a heading, or a raw line beside its reading. Its buttons are for the
 * dialog's actions "intake.answer" (line, candidate), and "intake.correct", "intake.skip" and
 * "intake.judge" (line). */
#pragma once

#include <gtk/gtk.h>

#include "wt-review.h"

/* Returns: (transfer floating) */
GtkWidget *wt_review_row_new (void);
void wt_review_row_fill (GtkWidget *row, WtReview *review, guint position);
