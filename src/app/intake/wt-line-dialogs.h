/* The small dialogs that settle a part of a review. Each holds @review, and is about its line with
 * this @index. */
#pragma once

#include "wt-panel.h"
#include "wt-review.h"

/* Has the GM reword the line, or say who sent it. With @remember, the sender's name is learned. */
void wt_correct_dialog_present (GtkWindow *parent, WtDocument *document, WtReview *review,
                                guint index, gboolean remember);
/* Accepts or refuses the sheet that the line is of, with a note. */
void wt_late_dialog_present (GtkWindow *parent, WtReview *review, guint index);
