/* Events and orders as sentences. All of it is plain text, never markup. */
#pragma once

#include "wt-names.h"

/* Each returns (transfer full). */
/* "First Lances: Deploy to Greywood" */
char *wt_order_text (WtNames *names, const WtOrder *order);
/* For a WT_EVENT_ORDER_REFUSED, the reason alone, as a sentence. */
char *wt_refusal_text (WtNames *names, const WtEvent *event);
/* For that or a WT_EVENT_ORDER_DONE: the order, and what became of it. */
char *wt_outcome_text (WtNames *names, const WtEvent *event);
/* One or two sentences, with the event's figures. Its rule is event->rule. */
char *wt_event_text (WtNames *names, const WtEvent *event);
/* What a ruling says, without its note. */
char *wt_ruling_text (WtNames *names, const WtRuling *ruling);
/* Who won a battle, in a sentence. */
char *wt_battle_text (WtNames *names, const WtBattle *battle);

/* One line of a battle's working. */
typedef struct {
  int depth;        /* 0 for a heading, 1 for a line under it */
  const char *rule; /* (nullable) */
  char *text;
} WtWorkingLine;

/* Returns: (transfer full) (element-type WtWorkingLine): every Edge, figure, roll and blow. */
GArray *wt_battle_working (WtNames *names, const WtBattle *battle);

/* Returns: (transfer none): why an Edge was given, or what changed a unit's figures. */
const char *wt_edge_label (WtEdgeCause cause);
const char *wt_term_label (WtNames *names, const WtBattle *battle, WtTermCause cause);
