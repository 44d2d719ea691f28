/* The campaign's names, indexed for the ways in which players shorten and misspell them. */
#pragma once

#include "wt-campaign.h"
#include "wt-order-words.h"

/* More things than this that fit one word are not told apart. */
#define WT_MAX_SENSES 16

typedef struct WtGazetteer WtGazetteer;

WtGazetteer *wt_gazetteer_new (const WtCampaign *campaign);
/* Of any WtNamed @records, whose senses have this @role. */
WtGazetteer *wt_gazetteer_new_of (const WtList *records, WtRole role);
void wt_gazetteer_free (WtGazetteer *self);

/* Returns: (transfer full): what names are compared by: @len tokens from @first with no spaces,
 * "the", "of" or plural ending. */
char *wt_name_key (const GArray *tokens, guint first, guint len);

/* Appends to @senses (WtSense) each thing that @key fits, once. A full name hides all else.
 * @loosely: by a beginning, an ending or a typo too. */
void wt_gazetteer_find (const WtGazetteer *self, const char *key, gboolean loosely, GArray *senses);
