/* The words that the campaign has learned from the GM's answers, each of which can be forgotten. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_NICKNAME_DIALOG (wt_nickname_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtNicknameDialog, wt_nickname_dialog, WT, NICKNAME_DIALOG, WtPanel)

void wt_nickname_dialog_present (GtkWindow *parent, WtDocument *document);
