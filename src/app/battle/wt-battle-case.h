/* A battle as the viewer's parts receive it. */
#pragma once

#include "wt-account.h"
#include "wt-document.h"

/* For the actions "battle.undo" and "battle.redo". */
#define WT_UNDO_KEYS "<Control>z"
#define WT_REDO_KEYS "<Control><Shift>z|<Control>y"

typedef enum {
  WT_SAY_NOTHING, /* a published chapter, or a player's report */
  WT_SAY_DICE,    /* a what-if */
  WT_SAY_ALL,     /* the draft */
} WtSay;

typedef struct {
  WtDocument *document;
  WtChapter *chapter;
  const WtEvent *event; /* a WT_EVENT_BATTLE of the chapter */
  WtNames *names;
  WtList *rulings; /* the GM's latest, which a draft may not have been run with yet */
  WtSay say;       /* what the GM may change */
} WtBattleCase;

static inline gboolean
wt_ruling_is_of_battle (const WtRuling *ruling, const WtEvent *event)
{
  return ruling->stage == event->stage &&
         ruling->attacker == event->battle->leader[WT_SIDE_ATTACKER] &&
         ruling->defender == event->battle->leader[WT_SIDE_DEFENDER];
}
