/* Reading a turn's orders as a player types them (docs/field-by-post.md). They are matched and
 * checked against his view alone, so whatever is said of a line may be passed on to him. */
#pragma once

#include "wt-grid-plan.h"
#include "wt-order-reader.h"

/* Some units and their orders, or one thing not understood. A line of the source may give several.
 */
typedef struct {
  guint number;            /* of the source's line, from 1 */
  const char *raw;         /* that line, as it was sent */
  const char *words;       /* the part of it that this is */
  WtLineState state;       /* never WT_LINE_REFUSED */
  gboolean answered;       /* by the GM */
  WtList *orders;          /* WtGridOrder: only when read */
  const WtGridStep *steps; /* one for each of those */
  char *problem;           /* (nullable): for a question, why, as a sentence */
  /* WtCandidate, never NULL: what a question may mean, or what would mend an order that is going to
   * be skipped. */
  GPtrArray *candidates;
  const WtGridNickname *taught; /* (nullable): what the GM's answer to it has taught */
} WtGridLine;

/* A sheet, read for the commander whose turn it is, with the GM's answers so far. */
typedef struct WtGridReading WtGridReading;

/* Returns: (transfer full) (nullable): a reading of no text; NULL unless it is somebody's turn. */
WtGridReading *wt_grid_reading_new (const WtGridBattle *battle, GError **error);
void wt_grid_reading_free (WtGridReading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridReading, wt_grid_reading_free)

/* Each of this group reads the sheet again: earlier lines no longer hold. */
/* Takes chat, a table or a form's export. Answers are kept for the lines that are still there. It
 * fails only for the whole, with an error that begins with @source: not UTF-8, or too long. */
gboolean wt_grid_reading_set_text (WtGridReading *self, GBytes *bytes, const char *source,
                                   GError **error);
/* With @remember, an answer that says which unit a strange word means, or whose a signature is,
 * is a nickname. Another commander's signature is only ever accepted for this reading. */
void wt_grid_reading_answer (WtGridReading *self, guint index, guint candidate, gboolean remember);
/* @index: among wt_grid_reading_nicknames(). */
void wt_grid_reading_forget (WtGridReading *self, guint index);
/* Sets a line aside; or for one that the GM has answered or set aside, takes that back. */
void wt_grid_reading_skip (WtGridReading *self, guint index);
void wt_grid_reading_reopen (WtGridReading *self, guint index);

#define WT_GRID_MAX_LINES 1000

/* Lines come as the source has them, except that a numbered list is taken in its order. */
guint wt_grid_reading_len (const WtGridReading *self);
guint wt_grid_reading_count (const WtGridReading *self, WtLineState state);
/* Each returns (transfer none). */
const WtGridLine *wt_grid_reading_line (const WtGridReading *self, guint index);
const WtGridBattle *wt_grid_reading_view (const WtGridReading *self);
/* WtGridNickname: the commander's, with those learned since and less those forgotten. */
const WtList *wt_grid_reading_nicknames (const WtGridReading *self);
/* WtGridOrder: all that were read, each with its line as `typed`. */
const WtList *wt_grid_reading_orders (const WtGridReading *self);
const WtGridRehearsal *wt_grid_reading_rehearsal (const WtGridReading *self);
