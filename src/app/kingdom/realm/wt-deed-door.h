/* How the window begins and plays a deed. */
#pragma once

#include "wt-deed.h"
#include "wt-window.h"

/* Plays @deed at once if it leaves nothing to choose or roll, and else opens the dialog on a copy
 * of it. Where it is out of the question, a toast says why. */
void wt_deed_begin (WtWindow *window, const WtDeed *deed);
/* Whether it could be played once its blanks were filled in. */
gboolean wt_deed_is_open (const WtCampaign *campaign, const WtDeed *deed, GError **error);
/* @dice: what the GM typed, such as "14 3", or "". */
gboolean wt_deed_play (WtDocument *document, const WtDeed *deed, const char *dice, GError **error);
