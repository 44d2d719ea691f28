/* One toast at a time. An earlier one never comes back, since it may no longer be true of the
 * clipboard, and its Undo would undo something else. */
#pragma once

#include <adwaita.h>

/* With @undo, its button activates "win.undo". */
void wt_toasts_show (AdwToastOverlay *toasts, const char *text, gboolean undo);
/* Takes it away if it offers Undo. @secret: any goes, and its words must not stay for a moment. */
void wt_toasts_withdraw_undo (AdwToastOverlay *toasts, gboolean secret);
