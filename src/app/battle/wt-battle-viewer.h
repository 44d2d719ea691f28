/* A window that replays one battle, and opens each of its numbers into a sum. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* Holds @chapter, which is the GM's or the present viewer's report. If it is the draft, the GM may
 * rule on the battle, and the window follows it through each rerun. The window closes when somebody
 * else looks at the document. @battle_event: a WT_EVENT_BATTLE of @chapter. */
void wt_battle_viewer_present (GtkWindow *parent, WtDocument *document, const WtChapter *chapter,
                               const WtEvent *battle_event);
