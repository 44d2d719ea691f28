/* Every sentence of some chapters, folded for searching. */
#pragma once

#include "wt-account-list.h"

typedef struct WtChronicleIndex WtChronicleIndex;

/* Holds @chapters (WtChapter). Slow, and safe on any thread.
 * Returns: (transfer full) (nullable): NULL if it was cancelled. */
WtChronicleIndex *wt_chronicle_index_new (const WtList *chapters, GCancellable *cancellable);
void wt_chronicle_index_free (WtChronicleIndex *index);

/* Adds to @list the lines that have every word of @query, the latest chapter first. A rule's id
 * counts as a word of its lines. Returns: how many. */
guint wt_chronicle_index_search (const WtChronicleIndex *index, const char *query,
                                 WtAccountList *list);
