/* Events under their chapters and phases, each with its rule. A rule opens the rulebook, a battle
 * its viewer, and in the draft a battle or retreat can be overruled. Sentences are made only for
 * the rows in sight.
 *
 * Signals:
 *   "chosen" (const WtAccountLine *line): an event other than a battle was clicked. */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

typedef enum {
  WT_LINE_PLAIN,
  WT_LINE_DROPPED, /* only an earlier run of the draft had it */
  WT_LINE_ADDED,   /* only this one has */
} WtLineMark;

typedef struct {
  const WtChapter *chapter;
  const WtEvent *event;
  WtLineMark mark;
} WtAccountLine;

#define WT_TYPE_ACCOUNT_LIST (wt_account_list_get_type ())
G_DECLARE_FINAL_TYPE (WtAccountList, wt_account_list, WT, ACCOUNT_LIST, AdwBin)

WtAccountList *wt_account_list_new (WtDocument *document);
/* Has each order's own words, times and note written under it, and not only in a tooltip. */
void wt_account_list_show_papers (WtAccountList *self);

/* Filling the list: `begin`, `add` for each line, and `end`. It holds each line's chapter.
 * @by_chapter: whether headings name the chapter too. @nothing: what to say if there is no line. */
void wt_account_list_begin (WtAccountList *self, gboolean by_chapter);
void wt_account_list_add (WtAccountList *self, WtAccountLine line);
void wt_account_list_end (WtAccountList *self, const char *nothing);

/* Brings the first line of @stage, or of a later one, to the top. */
void wt_account_list_scroll_to (WtAccountList *self, WtStage stage);

/* Returns: (nullable): where the line's event happened. */
WtId wt_account_line_place (const WtAccountLine *line);
