/* Taking a battle of the draft to the field. */
#pragma once

#include "wt-document.h"

#include <gtk/gtk.h>

/* Returns: a button that takes the battle of @event there, or shows it if it is there already. It
 * closes the dialog that it is in. @event: (transfer none): one of @chapter, the draft. */
GtkWidget *wt_field_join_button_new (WtDocument *document, const WtChapter *chapter,
                                     const WtEvent *event);
/* Likewise, to replay a battle of a published @chapter that was fought there. For the GM. */
GtkWidget *wt_field_replay_button_new (const WtChapter *chapter, const WtEvent *event);
