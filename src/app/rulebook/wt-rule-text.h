/* A rulebook of docs/rules, divided into its rules and turned into Pango markup. */
#pragma once

#include "wt-terms.h"

typedef enum {
  WT_BLOCK_PARAGRAPH,
  WT_BLOCK_ITEM,
  WT_BLOCK_TABLE,
  WT_BLOCK_FACTS, /* a table with no row of headings */
} WtBlockKind;

typedef struct {
  WtBlockKind kind;
  int number;       /* of an item in a numbered list; else 0 */
  guint n_columns;  /* of a table */
  GPtrArray *texts; /* markup: a table's cells by rows, else one. A rule's id links to itself. */
} WtBlock;

/* A rule, or a heading and whatever comes before its first rule. */
typedef struct {
  char *id; /* NULL for a heading */
  char *title;
  GString *words;    /* all of it as plain text, to be searched */
  GPtrArray *blocks; /* WtBlock */
} WtPassage;

/* Returns: (transfer none) (element-type WtPassage): read once, and kept. */
const GPtrArray *wt_rule_text_get (WtSystem system);
/* Returns: the system whose rulebook an @id (nullable) would be in. */
WtSystem wt_rule_text_system (const char *id);
/* Returns: the index in that rulebook of the passage with this @id (nullable), or -1. */
int wt_rule_text_find (const char *id);
