/* Events and orders as sentences. All of it is plain text, never markup. */
#pragma once

#include "wt-campaign.h"

/* Knows the names of one chapter, with those of the forces that it made and lost. */
typedef struct WtNames WtNames;

/* @before: the campaign with the chapter's orders. @after: (nullable). Holds both. */
WtNames *wt_names_new (const WtCampaign *before, const WtCampaign *after);
void wt_names_free (WtNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtNames, wt_names_free)

/* Each returns (transfer full). */
/* "First Lances: Deploy to Greywood" */
char *wt_order_text (WtNames *names, const WtOrder *order);
/* One or two sentences, with the event's figures. Its rule is event->rule. */
char *wt_event_text (WtNames *names, const WtEvent *event);
/* For a WT_EVENT_ORDER_REFUSED, the reason alone, as a sentence. */
char *wt_refusal_text (WtNames *names, const WtEvent *event);

/* One line of a battle's working. */
typedef struct {
  int depth;        /* 0 for a heading, 1 for a line under it */
  const char *rule; /* (nullable) */
  char *text;
} WtWorkingLine;

/* Returns: (transfer full) (element-type WtWorkingLine): every Edge, figure, roll and blow. */
GArray *wt_battle_working (WtNames *names, const WtBattle *battle);
