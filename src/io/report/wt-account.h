/* Events and orders as sentences. All of it is plain text, never markup. */
#pragma once

#include "wt-battle-sums.h"

/* Each returns (transfer full). */
/* "First Lances: Deploy to Greywood" */
char *wt_order_text (WtNames *names, const WtOrder *order);
/* For a WT_EVENT_ORDER_REFUSED, the reason alone, as a sentence. */
char *wt_refusal_text (WtNames *names, const WtEvent *event);
/* For a WT_EVENT_ORDER_DONE, a sentence on what the order did at once, or NULL. */
char *wt_effect_text (const WtEvent *event);
/* For either: the order, and what became of it. */
char *wt_outcome_text (WtNames *names, const WtEvent *event);
/* One or two sentences, with the event's figures. Its rule is event->rule. */
char *wt_event_text (WtNames *names, const WtEvent *event);
/* What a ruling says, without its note. */
char *wt_ruling_text (WtNames *names, const WtRuling *ruling);
/* Who won a battle, in a sentence. */
char *wt_battle_text (WtNames *names, const WtBattle *battle);

/* "5 (4 + 2 Plains − 1 Spring)", or "4". @addends: (transfer full) (element-type WtAddend) */
char *wt_sum_text (GArray *addends);

/* One line of a battle's working. */
typedef struct {
  int depth;        /* 0 for a heading, 1 for a line under it */
  const char *rule; /* (nullable) */
  char *text;
  guint step;        /* its beat in wt_battle_replay(), or one past the last for the end */
  WtBattlePart part; /* what it tells of */
} WtWorkingLine;

/* Returns: (transfer full) (element-type WtWorkingLine): every Edge, figure, roll and blow. */
GArray *wt_battle_working (WtNames *names, const WtBattle *battle);
/* Each returns (transfer full) a sentence of the working. */
char *wt_advantage_text (WtNames *names, const WtBattle *battle);
char *wt_fate_text (WtNames *names, const WtBattle *battle, const WtFighter *fighter);

/* Returns: (transfer none): why an Edge was given, or what changed a unit's figures. */
const char *wt_edge_label (WtEdgeCause cause);
const char *wt_term_label (WtNames *names, const WtBattle *battle, WtTermCause cause);
