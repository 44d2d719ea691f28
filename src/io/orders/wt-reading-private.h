/* What the files behind wt-order-reader.h share. */
#pragma once

#include "wt-names.h"
#include "wt-order-clause.h"
#include "wt-order-reader.h"
#include "wt-order-sheet.h"

typedef struct {
  WtOrderLine line;
  const WtEntry *entry;
  const char *key; /* interned; shared by the lines of one clause, and the same when the sheet is
                      read again */
} WtLine;

typedef struct {
  gboolean accepted;
  const char *note;
} WtVerdict;

/* An entry's terms, with all that they depend on besides the campaign. */
typedef struct {
  WtId commander;
  const char *wording;    /* (nullable) */
  WtNicknames *nicknames; /* (nullable): held, so that a new word makes a new record */
  GArray *terms;
} WtLookedUp;
void wt_looked_up_free (gpointer data);

struct WtReading {
  WtCampaign *campaign;
  WtScope *scope;
  WtNames *names;
  WtList *nicknames;     /* WtNicknames: the campaign's, and those learned since */
  WtList *learned;       /* likewise, with one word in each, oldest first */
  GArray *entries;       /* WtEntry */
  GHashTable *looked_up; /* a WtEntry → WtLookedUp */
  GPtrArray *lines;      /* WtLine */
  GHashTable *answers;   /* a line's key → a WtList of WtOrder or WtDowntime, or NULL */
  const char *entered;   /* (nullable) */
  GHashTable *senders;   /* wt_entry_sender_key() → commander */
  GHashTable *verdicts;  /* wt_entry_sheet_key() → WtVerdict */
  GHashTable *wordings;  /* a WtEntry → the GM's interned text */
  GArray *steps;         /* what the GM has put in those four, which own nothing */
};

/* Those with no sender's name are each asked about alone. */
static inline gpointer
wt_entry_sender_key (const WtEntry *entry)
{
  return *entry->sender ? (gpointer) entry->sender : (gpointer) entry;
}

/* A form's row, or else all that one commander sent. */
const char *wt_entry_sheet_key (const WtEntry *entry, WtId commander);

/* Fills self->lines afresh. */
void wt_reading_run (WtReading *self);
/* Returns: how many of its commander's slots @line takes; a question, as its first candidate would.
 */
guint wt_line_slots (const WtOrderLine *line);
void wt_line_free (gpointer data);

/* Gives @line the meanings of @clause as its candidates. */
void wt_line_offer (WtOrderLine *line, WtNames *names, const WtClause *clause);
/* @records: (nullable). Returns: (transfer none) */
WtCandidate *wt_line_add_candidate (WtOrderLine *line, WtNames *names, const WtList *records);
/* Makes @line the question of who @name is. */
void wt_line_ask_sender (WtOrderLine *line, const WtReading *reading, const char *name);
void wt_candidate_free (gpointer data);
gboolean wt_record_is_order (gconstpointer record);
/* Returns: (transfer full) (nullable): that @name means @commander. */
WtNickname *wt_signature_new (const char *name, WtId commander);
