/* A viewer's report, as a list of blocks from which both its pages and its texts are made.
 *
 * Every text in it is plain, on one line, and free of anything that could steer a terminal or the
 * direction of the words around it. */
#pragma once

#include "wt-names.h"
#include "wt-view.h"

typedef enum {
  WT_BLOCK_SECTION,   /* text, and as its label any key to the pictures under it */
  WT_BLOCK_HEADING,   /* text */
  WT_BLOCK_PARAGRAPH, /* text, after any label that leads into it */
  WT_BLOCK_EVENT,     /* text, its rule, and an order as its label */
  WT_BLOCK_TALE,      /* the GM's own words, with any label */
  WT_BLOCK_NOTE,      /* small print */
  WT_BLOCK_FORCE,     /* force, with its name as the label, and a line about it */
  WT_BLOCK_FORMATION, /* force, and a label and text that stand in for its diagram */
  WT_BLOCK_BATTLE,    /* battle, with its title as the label, and its result */
  WT_BLOCK_COLUMNS,   /* cells: begins a table */
  WT_BLOCK_GROUP,     /* cells: heads some of its rows; the first spreads over any empty ones */
  WT_BLOCK_ROW,       /* cells */
  WT_BLOCK_SLIP,      /* begins an order slip: label (its title) and text */
  WT_BLOCK_BLANKS,    /* cells: what is to be written in each of its slots */
  WT_BLOCK_SLOT,      /* label, and any text that says what may go there */
  WT_BLOCK_CARD,      /* begins a stat block: faction, label (a name), text (a rank), one cell */
  WT_BLOCK_FIGURES,   /* cells: a label, a value and an aside for each */
} WtBlockKind;

typedef struct {
  WtBlockKind kind;
  char *label; /* (nullable) */
  char *text;
  const char *rule; /* (nullable) */
  GStrv cells;      /* (nullable) */
  const WtForce *force;
  const WtBattle *battle;
  WtId faction;
  guint n_evident; /* how many of a table's first columns a text need not name */
  char *working;   /* (nullable): an event's dice */
} WtBlock;

typedef struct {
  WtView *view;
  WtNames *names; /* of the chapter reported */
  WtNames *present;
  char *title;  /* "To Morag of the Mists" */
  char *reader; /* her name alone */
  char *war;
  char *date;          /* "Chapter 1, Summer" */
  const char *warning; /* NULL except in the GM's copy */
  GArray *blocks;      /* WtBlock */
} WtReport;

/* Holds @view. Safe on any thread. Returns: (transfer full) */
WtReport *wt_report_new (const WtView *view);
void wt_report_free (WtReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtReport, wt_report_free)

static inline const WtBlock *
wt_report_block (const WtReport *report, guint index)
{
  return index < report->blocks->len ? &g_array_index (report->blocks, WtBlock, index) : NULL;
}

/* Returns: (transfer full): @text, made as the texts of a report are. */
char *wt_report_clean (const char *text);
