/* Random input for the real window, and the cage that keeps it harmless. */
#pragma once

#include <gtk/gtk.h>

/* Sends one click, drag, key or word to the topmost window, and logs it as a test message. */
void wt_monkey_act (GRand *rand);
gboolean wt_monkey_is_in_popover (void);

/* A program that links the cage has no file chooser, prints nothing and follows no link.
 * Returns: (transfer none): a folder with a few files to open, which lasts as long as the test. */
const char *wt_cage_furnish (void);
/* Answers any request for a file with one in that folder. */
void wt_cage_answer (GRand *rand);
/* Puts one of those files on the clipboard. */
void wt_cage_copy (GRand *rand);
