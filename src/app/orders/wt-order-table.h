/* What the Orders page shows, as data: a row of cards for each commander, under their faction. */
#pragma once

#include "wt-document.h"
#include "wt-heraldry.h"
#include "wt-names.h"

/* The columns before these are the phases. */
enum { WT_COLUMN_EXCESS = WT_N_PHASES, WT_COLUMN_DOWNTIME, WT_N_COLUMNS };

typedef enum {
  WT_CARD_ORDER,
  WT_CARD_SLOT, /* an empty one */
  WT_CARD_DOWNTIME,
  WT_CARD_WAR, /* the commander Wages War */
  WT_CARD_MORE_DOWNTIME,
} WtCardKind;

typedef struct {
  WtCardKind kind;
  guint row;
  int column, level; /* a cell's cards stand one under another */
  guint index;       /* of an order or a slot, as in a WtOrderPlace */
  const WtOrder *order;
  const WtDowntime *downtime;
  const WtPlanned *planned; /* (nullable) */
  const WtEvent *outcome;   /* (nullable): in a draft, its being carried out or refused */
  const WtEvent *sequel;    /* (nullable): and the most telling thing to come of it */
} WtCard;

typedef struct {
  guint orders, missing, free, excess, doomed;
} WtTally;

typedef enum {
  WT_ROW_FACTION,
  WT_ROW_COMMANDER,
  WT_ROW_CEREMONIES, /* which are nobody's */
} WtRowKind;

typedef struct {
  WtRowKind kind;
  const WtFaction *faction;
  WtLivery livery;
  const WtCommander *commander;
  guint first, n_cards;
  WtTally tally;
} WtTableRow;

typedef struct {
  WtView *view;
  WtList *plan;
  WtChapter *draft; /* (nullable) */
  WtNames *names;
  gboolean editable;
  GArray *rows;  /* WtTableRow */
  GArray *cards; /* WtCard, by row and then by column and level */
  WtTally tally; /* of every commander, listed or not */
  gboolean used[WT_N_COLUMNS];
} WtOrderTable;

/* Lists the commanders whose name or faction's has @search, and with @troubled, only those with
 * an order that is missing, in excess or doomed. Returns: (transfer full) */
WtOrderTable *wt_order_table_new (WtDocument *document, const char *search, gboolean troubled);
void wt_order_table_free (WtOrderTable *table);

static inline const WtTableRow *
wt_order_table_row (const WtOrderTable *table, guint row)
{
  return &g_array_index (table->rows, WtTableRow, row);
}

static inline const WtCard *
wt_order_table_card (const WtOrderTable *table, guint card)
{
  return &g_array_index (table->cards, WtCard, card);
}

/* Returns: (nullable): whose the card is. */
static inline WtId
wt_card_commander (const WtOrderTable *table, const WtCard *card)
{
  const WtCommander *commander = wt_order_table_row (table, card->row)->commander;
  return commander ? commander->id : NULL;
}

/* wt-order-fates.c: gives the cards what became of them in the table's draft. */
void wt_order_table_add_fates (WtOrderTable *table);

/* wt-card-words.c */
typedef enum {
  WT_TONE_PLAIN,
  WT_TONE_FREE,
  WT_TONE_GOOD,
  WT_TONE_DOUBTFUL,
  WT_TONE_BAD,
} WtTone;

/* A card's few words. Each is (nullable). */
typedef struct {
  const char *subject;       /* the force */
  const char *verb, *object; /* "Deploy", "Tamsford" */
  char *remark;
  WtTone tone;
} WtCardWords;

void wt_card_words_clear (WtCardWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtCardWords, wt_card_words_clear)
WtCardWords wt_card_words (const WtOrderTable *table, const WtCard *card);
/* Each returns (transfer full): what the card is, and that with all that is known of it. */
char *wt_card_title (const WtOrderTable *table, const WtCard *card);
char *wt_card_text (const WtOrderTable *table, const WtCard *card);
