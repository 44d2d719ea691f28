/* A table, a form's export or a chat, as who sent which words. */
#pragma once

#include "wt-order-terms.h"

typedef struct {
  guint line;
  const char *sender; /* "" where there is none; these four are interned */
  const char *raw;
  const char *words;  /* the raw line without its sender or time */
  const char *time;   /* (nullable) */
  guint submission;   /* a form's row, from 1; else 0 */
  int number;         /* from a table's column for it, or 0 */
  int slot;           /* that its column or number puts it in, or 0 */
  gboolean is_remark; /* from a form's column that is not for orders */
  gboolean is_chat;   /* and not from a table or a form */
  gboolean is_quoted; /* after a chat's ">" */
  GArray *tokens;     /* WtToken */
} WtEntry;

/* Returns: (transfer full) (nullable) (element-type WtEntry) */
GArray *wt_sheet_split (const WtScope *scope, const char *text, const char *source, GError **error);

/* Returns: (transfer full): a table's four headings, in words that wt_sheet_split() knows. */
GStrv wt_sheet_headings (void);
