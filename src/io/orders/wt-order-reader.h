/* Reading orders as players send them (docs/reading-orders.md). Everything here is for the GM's
 * eyes, and is plain text, never markup. */
#pragma once

#include "wt-names.h"

#define WT_MAX_SHEET_MIB 8

typedef enum {
  WT_LINE_READ,     /* it has an order or a downtime */
  WT_LINE_QUESTION, /* it has a problem, and perhaps candidates */
  WT_LINE_REPLACED, /* by a later submission of its commander's */
  WT_LINE_NO_ORDER, /* a greeting, "n/a", or a line that the GM has set aside */
  WT_LINE_REFUSED,  /* by wt_reading_judge() */
} WtLineState;

/* One thing that a question may mean: orders, a downtime, or else who sent it. */
typedef struct {
  char *label;
  WtId commander;
  WtList *records;      /* (nullable): WtOrder or WtDowntime */
  WtNickname *nickname; /* (nullable): what choosing it teaches, as a word of @commander's */
} WtCandidate;

/* One order, or one thing not understood. A line of the source may give several. */
typedef struct {
  guint number;      /* of the source's line, from 1 */
  const char *raw;   /* that line, or a form's cell, as it was sent */
  const char *words; /* those of it that were read, or the GM's in their place */
  WtId commander;    /* (nullable): NULL where the sender is not known */
  const char *time;  /* (nullable): as the form or the chat wrote it */
  guint submission;  /* a form's row, from 1; else 0 */
  const char *note;  /* (nullable): see wt_reading_judge() */
  WtLineState state;
  gboolean reworded;     /* by the GM */
  gboolean answered;     /* by the GM */
  WtOrder *order;        /* (nullable): only when read */
  WtDowntime *downtime;  /* (nullable): likewise */
  char *problem;         /* (nullable): for a question, why, as a sentence */
  GPtrArray *candidates; /* (element-type WtCandidate): never NULL; the likeliest first */
} WtOrderLine;

/* A sheet, read against one campaign, with the GM's answers so far. */
typedef struct WtReading WtReading;

/* Each holds @campaign, and tells a table, a form's export and free text apart by their content.
 * They fail only for the whole: not UTF-8, too large, a broken table. The error then begins with
 * @source, a file's name or the like, and the line. Returns: (transfer full) (nullable) */
WtReading *wt_reading_new (const WtCampaign *campaign, GBytes *bytes, const char *source,
                           GError **error);
WtReading *wt_reading_new_from_text (const WtCampaign *campaign, const char *text,
                                     const char *source, GError **error);
void wt_reading_free (WtReading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtReading, wt_reading_free)

/* Lines come as the source has them, except that a commander's numbering is heeded. */
guint wt_reading_len (const WtReading *self);
/* Returns: (transfer none) */
const WtOrderLine *wt_reading_line (const WtReading *self, guint index);
guint wt_reading_count (const WtReading *self, WtLineState state);
/* Whether the GM has answered, corrected, skipped or judged anything. */
gboolean wt_reading_has_answers (const WtReading *self);

/* Returns: (transfer full): a WtOrder or WtDowntime, in words. */
char *wt_reading_record_text (WtNames *names, gconstpointer record);

/* Whether @wording would do for wt_reading_reword(). Changes nothing.
 * @verdict: (out) (transfer full): what it means, or why it will not do. */
gboolean wt_reading_try (WtReading *self, guint index, const char *wording, char **verdict);

/* Each call of this group reads the sheet again: earlier lines and indices no longer hold. */
/* Takes a candidate. With @remember its nickname, if it has one, serves the other lines too, and
 * is saved by wt_reading_apply(). */
void wt_reading_answer (WtReading *self, guint index, guint candidate, gboolean remember);
/* Sets a line aside. */
void wt_reading_skip (WtReading *self, guint index);
/* Has @wording read in place of the whole raw line, which stays with the orders. The line's
 * commander must be known. */
void wt_reading_reword (WtReading *self, guint index, const char *wording);
/* Says who sent a line, and the others under the same name. */
void wt_reading_set_sender (WtReading *self, guint index, WtId commander, gboolean remember);
/* Accepts or refuses the late sheet that a line is of: a form's row, or else all that its commander
 * sent. With a form's row refused, the one before it counts. @note (nullable) is kept on the
 * commander's orders; where a refusal leaves them none, on a Hold. */
void wt_reading_judge (WtReading *self, guint index, gboolean accept, const char *note);
/* Takes back the last of the calls above, and the nickname that it taught. */
void wt_reading_undo (WtReading *self);
/* For when the campaign has changed meanwhile. The answers are kept. */
void wt_reading_set_campaign (WtReading *self, const WtCampaign *campaign);
/* Has the orders keep @time, as when they were entered. */
void wt_reading_set_entered (WtReading *self, const char *time);

/* Returns: (transfer full): the records for the `more` of one WT_COMMAND_PUT. Each commander with
 * an order read has all their orders replaced; an open question before a read order becomes a Hold,
 * so that the order keeps its phase. Downtime and nicknames are added. */
WtList *wt_reading_changes (const WtReading *self);
/* Returns: (transfer full) (nullable): the campaign after that command. */
WtCampaign *wt_reading_apply (const WtReading *self, GError **error);
