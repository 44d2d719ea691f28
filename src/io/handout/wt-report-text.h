/* A report as text. Every call is safe on any thread. */
#pragma once

#include "wt-view.h"

typedef enum {
  WT_MARKUP_PLAIN,
  WT_MARKUP_MARKDOWN,
  WT_MARKUP_BBCODE,
} WtMarkup;

/* The length of a message on Discord, the strictest of the common chats. */
#define WT_CHAT_LIMIT 2000
#define WT_LEAST_CHAT_LIMIT 200

/* Returns: (transfer full) */
char *wt_report_text (const WtView *view, WtMarkup markup);

/* Cuts the report into numbered messages, each with its markup whole, and each saying whose it is.
 * @limit: in UTF-16 units, as chats count; at least WT_LEAST_CHAT_LIMIT.
 * Returns: (transfer full) */
GStrv wt_report_pieces (const WtView *view, WtMarkup markup, guint limit);
