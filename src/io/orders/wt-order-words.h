/* Text as words, and the everyday words of orders. */
#pragma once

#include "wt-order.h"

typedef enum {
  WT_CELL_FREE,   /* free text */
  WT_CELL_FORCE,  /* a table's cell for who acts */
  WT_CELL_ORDER,  /* for what they do */
  WT_CELL_TARGET, /* for where, or to whom */
} WtCell;

/* A word or a mark, in lower case and without accents. */
typedef struct {
  char *text;
  gboolean is_word;
  gboolean numbers; /* "1.", "2)" or "#3" */
  WtCell cell;
  guint start, end; /* in bytes of the text that it came from */
} WtToken;

/* Returns: (transfer full) (element-type WtToken). @text: (nullable) */
GArray *wt_tokens_new (const char *text);
void wt_tokens_add (GArray *tokens, const char *text, WtCell cell);
/* Returns: (transfer full): @len tokens from @first, with @glue between them. */
char *wt_tokens_join (const GArray *tokens, guint first, guint len, const char *glue);
/* Whether @a becomes @b by one letter added, dropped or changed, or by two swapped. */
gboolean wt_is_one_slip (const char *a, const char *b);

typedef enum {
  WT_ROLE_UNKNOWN,
  WT_ROLE_FILLER,
  WT_ROLE_ARTICLE,
  WT_ROLE_MODAL, /* means nothing, but only just before a verb */
  WT_ROLE_VERB,  /* with a WtOrderKind */
  WT_ROLE_MERGE,
  WT_ROLE_DOWNTIME,  /* with a WtDowntimeKind */
  WT_ROLE_VIGILANCE, /* with a scout's */
  WT_ROLE_POST,
  WT_ROLE_TO,
  WT_ROLE_AT,
  WT_ROLE_FROM,
  WT_ROLE_VIA,
  WT_ROLE_WITH,
  WT_ROLE_AND,
  WT_ROLE_THEN,
  WT_ROLE_BEFORE,
  WT_ROLE_NUMBER, /* with the number */
  WT_ROLE_PHASE,  /* with the figure after it, becomes the number of that slot */
  WT_ROLE_TIMES,  /* with how many */
  WT_ROLE_ALL,    /* with how many forces that must be, or 0 */
  WT_ROLE_NONE,
  WT_ROLE_CONDITION,
  WT_ROLE_NEGATION,
  WT_ROLE_FORCE, /* these three with an id */
  WT_ROLE_PROVINCE,
  WT_ROLE_COMMANDER,
} WtRole;

typedef enum {
  WT_FIT_FULL,
  WT_FIT_PART,  /* whole words of a name, or its initials */
  WT_FIT_LOOSE, /* a beginning, an ending or a typo */
  WT_FIT_UNSURE,
} WtFit;

/* One thing that some words may mean. */
typedef struct {
  WtRole role;
  int value;
  WtId id;
  WtFit fit;
} WtSense;

#define WT_LONGEST_PHRASE 6

/* Gives @sense to each of @phrases, which N_() marks and "|" parts, and to their translations.
 * @lexicon: from a phrase to a GArray of WtSense. It is never freed. */
void wt_lexicon_learn (GHashTable *lexicon, const char *phrases, WtSense sense);

/* Each returns (transfer none) (nullable) (element-type WtSense). @phrase: tokens and spaces. */
const GArray *wt_lexicon_find (const char *phrase);
/* Whether the verb @phrase comes after its target, as a German infinitive does. */
gboolean wt_lexicon_follows_target (const char *phrase);
/* Whether @word is too ordinary to be taken for a part of a name, or for a typo, without asking. */
gboolean wt_lexicon_is_common (const char *word);
/* Whether unknown words may be kept as a name: "iron dogs", but not "the weakest" or "them". */
gboolean wt_lexicon_may_be_nickname (const char *text);
/* Appends to @senses the orders for which @word is a typo. */
void wt_lexicon_add_near (const char *word, GArray *senses);
