/* Cutting a sheet's lines into statements, each of which is read, or asked about, alone. */
#pragma once

#include "wt-grid-terms.h"
#include "wt-order-sheet.h"

typedef struct {
  const WtEntry *entry;
  GArray *terms; /* WtGridTerm: of the whole line */
  guint first, len;
  int number;         /* its line's place in a numbered list, or 0 */
  gboolean continues; /* it begins with "then" */
  const char *caveat; /* (nullable): a condition or a negation, which casts doubt on all the line */
  /* For a message, whose terms are its recipients: what it says, which may be "". Else NULL. */
  const char *message;
} WtGridPiece;

/* @entries: WtEntry, which it borrows. Returns: (transfer full) (element-type WtGridPiece) */
GArray *wt_grid_pieces_new (const WtGridScope *scope, const GArray *entries);
/* Returns: (transfer none): the part of its line that it is. */
const char *wt_grid_piece_words (const WtGridPiece *piece);
