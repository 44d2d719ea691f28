/* A page of the manual, divided at its headings and rules and turned into Pango markup. */
#pragma once

#include <glib.h>

typedef enum {
  WT_BLOCK_PARAGRAPH,
  WT_BLOCK_ITEM,
  WT_BLOCK_TABLE,
  WT_BLOCK_FACTS, /* a table with no row of headings */
  WT_BLOCK_CODE,
  WT_BLOCK_PICTURE,
} WtBlockKind;

typedef struct {
  WtBlockKind kind;
  int number;       /* of an item in a numbered list; else 0 */
  guint n_columns;  /* of a table */
  char *picture;    /* its address, as the page gives it */
  GPtrArray *texts; /* markup: a table's cells by rows, else one. A rule's id links to itself. */
} WtBlock;

/* A rule, or a heading and whatever comes before the next heading or rule. */
typedef struct {
  char *id; /* NULL for a heading */
  char *title;
  GString *words;    /* all of it as plain text, to be searched */
  GPtrArray *blocks; /* WtBlock */
} WtPassage;

/* @source: begins with a heading. Only a @rulebook has rules.
 * Returns: (element-type WtPassage): to be kept for good. */
GPtrArray *wt_markdown_read (GBytes *source, gboolean rulebook);
