/* Windows that stay open beside the work: a battle, the rulebook. */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

/* As wt_dialog_present(), but modal only over a modal @parent, which would take all its input. */
GtkWindow *wt_companion_present (GtkWindow *parent, const char *title, GtkWidget *content,
                                 int width, int height);
/* Returns: (transfer none) (nullable): the content of this @type that is open over @parent. */
GtkWidget *wt_companion_find (GtkWindow *parent, GType type);
/* Has @window destroyed, with whatever secrets it shows, the moment that somebody else looks at
 * @document or another campaign is opened. */
void wt_companion_guard (GtkWindow *window, WtDocument *document);
