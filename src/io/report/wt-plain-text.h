/* Campaigns, chapters and battles as plain text. Each call appends to @out. */
#pragma once

#include "wt-account.h"
#include "wt-view.h"

/* Appends a line. Control characters in it become spaces, so that a name can neither start a line
 * of its own nor steer a terminal. */
void wt_text_add_line (GString *out, int indent, const char *format, ...) G_GNUC_PRINTF (3, 4);

void wt_view_to_text (const WtView *view, GString *out);
/* @working: whether each battle comes with all of its figures. */
void wt_chapter_to_text (const WtChapter *chapter, gboolean working, GString *out);
void wt_battle_to_text (WtNames *names, const WtBattle *battle, int indent, GString *out);
