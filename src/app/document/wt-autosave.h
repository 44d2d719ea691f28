/* Copies of unsaved work, kept in the user's state folder for after a crash.
 *
 * Each window has a folder there, locked while it lives, with up to WT_AUTOSAVE_GENERATIONS
 * campaigns. A folder that nobody has locked was left by a window that did not close. */
#pragma once

#include "wt-document.h"

#define WT_AUTOSAVE_GENERATIONS 10

typedef struct WtAutosave WtAutosave;

/* Starts to watch @document, which gets "failed" if a copy cannot be written. */
WtAutosave *wt_autosave_new (WtDocument *document);
/* For a window that closes as the GM meant it to: deletes the copies too. */
void wt_autosave_free (WtAutosave *autosave);

/* What one window left behind. While it is held, no other window is offered it. */
typedef struct {
  char *folder;
  char *name;   /* of the campaign */
  char *path;   /* (nullable): its own file */
  char *stamp;  /* (nullable): of that file, as the window last knew it */
  GStrv copies; /* their paths, the newest first; never empty */
  int lock;
} WtRecovery;

/* Returns: (transfer full) (nullable): the most recent. */
WtRecovery *wt_recovery_find (void);
/* Returns: when one of its copies was made, as g_get_real_time() has it. */
gint64 wt_recovery_time (const char *copy);
void wt_recovery_delete (const WtRecovery *recovery);
void wt_recovery_free (WtRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtRecovery, wt_recovery_free)

/* Opens one of @recovery's copies as unsaved changes to its own file. @recovery (transfer full) is
 * deleted once that work is safe again: in a copy of this window's, saved, or discarded. */
void wt_autosave_recover (WtAutosave *autosave, WtRecovery *recovery, guint copy);
