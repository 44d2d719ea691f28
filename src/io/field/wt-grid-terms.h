/* A line's words, grouped into terms, as one commander would mean them. */
#pragma once

#include "wt-grid-battle.h"
#include "wt-grid-words.h"
#include "wt-order-terms.h"

/* The names that a commander knows. */
typedef struct {
  const WtGridBattle *view; /* his, and so all that anything is matched against */
  WtScope senders;          /* the commanders of his side and their players, for wt_sheet_split() */
  WtGazetteer *units, *formations;
  GHashTable *nicknames; /* the key of a word of his, to its unit's number */
} WtGridScope;

/* Whether @sender may be a commander of either side, or his player, whose turn it is not. */
gboolean wt_grid_is_others_signature (const WtGridBattle *battle, const char *sender);

/* Borrows @view. @players: WtGridCommander, whose players' names are to be known too. */
WtGridScope *wt_grid_scope_new (const WtGridBattle *view, const WtList *players);
void wt_grid_scope_free (WtGridScope *scope);
/* @nicknames: WtGridNickname, in place of any earlier. */
void wt_grid_scope_set_nicknames (WtGridScope *scope, const WtList *nicknames);

typedef struct {
  WtWordKind kind;
  int value;
  WtIds *ids;       /* (nullable): the unit types and named units, formations or commanders */
  gboolean unsure;  /* it is a typo that may well be of something else */
  guint start, end; /* in the line's bytes */
} WtGridTerm;

/* Returns: (transfer full) (element-type WtGridTerm): without the words that mean nothing. */
GArray *wt_grid_terms_new (const WtGridScope *scope, const char *line);

/* Makes @term a name for that unit alone. Its `ids` are then the caller's to free. */
void wt_grid_term_name_unit (WtGridTerm *term, int number);
gboolean wt_grid_term_fits_unit (const WtGridTerm *term, const WtGridBattle *view,
                                 const WtGridUnit *unit);
gboolean wt_grid_term_fits_formation (const WtGridTerm *term, const WtGridFormation *formation);

static inline gboolean
wt_word_picks (WtWordKind kind)
{
  return kind >= WT_WORD_NUMBER && kind <= WT_WORD_THEM;
}

/* A direction or a formation alone will do for a verb. */
static inline gboolean
wt_word_acts (WtWordKind kind)
{
  return kind >= WT_WORD_MOVE && kind <= WT_WORD_FORMATION;
}

static inline gboolean
wt_word_parts (WtWordKind kind)
{
  return kind == WT_WORD_AND || kind == WT_WORD_THEN;
}
