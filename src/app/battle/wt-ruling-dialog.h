/* Gives, edits and withdraws the GM's rulings on the draft. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* Whether @chapter is a run of the draft, and the GM may rule on it now. */
gboolean wt_chapter_takes_rulings (const WtChapter *chapter, WtDocument *document);
/* Whether wt_ruling_dialog_present() has anything to offer for @event. */
gboolean wt_event_takes_ruling (const WtEvent *event);

/* For a WT_EVENT_BATTLE it overrules the result, for a WT_EVENT_RETREATED or WT_EVENT_ANNIHILATED
 * the retreat, and for a WT_EVENT_RULED it edits that ruling. */
void wt_ruling_dialog_present (GtkWidget *parent, WtDocument *document, const WtChapter *chapter,
                               const WtEvent *event);
/* The same for any occasion. @proposal: what to start from, if the GM has not yet ruled on it. */
void wt_ruling_dialog_present_for (GtkWidget *parent, WtDocument *document,
                                   const WtChapter *chapter, const WtRuling *proposal);

/* Returns: (transfer full): a ruling on one roll of a WT_EVENT_BATTLE, with no total yet. */
WtRuling *wt_roll_ruling_new (const WtEvent *battle_event, int round, WtSide side);
