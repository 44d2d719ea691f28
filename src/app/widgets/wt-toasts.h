/* Toasts whose Undo is withdrawn once it would undo something else. */
#pragma once

#include <adwaita.h>

/* With @undo, its button activates "win.undo". */
void wt_toasts_show (AdwToastOverlay *toasts, const char *text, gboolean undo);
/* Takes away the last that offered Undo. @secret: its words must not stay even for a moment. */
void wt_toasts_withdraw_undo (AdwToastOverlay *toasts, gboolean secret);
