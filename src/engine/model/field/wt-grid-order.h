/* What a commander orders in his turn (F12-F14), and the messages that he sends (F35). */
#pragma once

#include "wt-grid-army.h"

/* Each with the fields that it reads. */
typedef enum {
  /* unit: nothing. It is here so that a player can say so. */
  WT_GRID_ORDER_HOLD,
  /* unit; `to` on a straight line from it, or `heading` and `distance` (0: as far as it can).
   * Forward or back is its basic action, and any other way a complex one. */
  WT_GRID_ORDER_MOVE,
  /* unit; `heading`, or else toward `target` or `to`. */
  WT_GRID_ORDER_TURN,
  /* unit, target: a charge, if it is not yet adjacent. A unit in a formation attacks in it, which
   * is a complex action, unless the order is `unformed`. */
  WT_GRID_ORDER_ATTACK,
  /* unit, target */
  WT_GRID_ORDER_SHOOT,
  /* unit; `to`, or with none the free square nearest its home edge. */
  WT_GRID_ORDER_DISENGAGE,
  WT_GRID_ORDER_RETREAT,
  /* unit, formation */
  WT_GRID_ORDER_FORM,
  /* unit: it leaves its formation, which is no action (F31). */
  WT_GRID_ORDER_UNFORM,
  /* unit */
  WT_GRID_ORDER_STAKES,
  /* unit: the shattered one, of any battaile of his side. */
  WT_GRID_ORDER_SAVE,
  /* recipient, text */
  WT_GRID_ORDER_MESSAGE,
  /* For a commander-in-chief (F38). */
  WT_GRID_ORDER_CONCEDE,
  WT_GRID_N_ORDER_KINDS,
} WtGridOrderKind;

typedef struct {
  WtRecord record;
  WtGridOrderKind kind;
  int unit, target; /* numbers, or 0 */
  WtSquare to;
  WtGridHeading heading;
  int distance;
  WtId formation;
  gboolean unformed;
  /* "If that fails, hold": should its roll fail or the order be refused, the unit's later orders
   * are dropped. What F13 gives for the failure itself still happens. */
  gboolean else_hold;
  WtId recipient;
  const char *text;
  const char *typed; /* (nullable): the player's own words */
} WtGridOrder;
WT_DECLARE_RECORD (WtGridOrder, wt_grid_order_type)

#define WT_GRID_MAX_ORDERS 500

extern const WtWords wt_grid_order_words;

/* Appends an order to @orders. Returns: (transfer none): it, to be filled in. */
WtGridOrder *wt_grid_order_add (WtList **orders, WtGridOrderKind kind, int unit);

/* A view has those that the viewer sent, with no `due` or `arrived`, and those that have reached
 * him. */
typedef struct {
  WtRecord record;
  WtId from, to;
  const char *text;
  int sent, due; /* rounds */
  int arrived;   /* the round in which it did, or 0 */
} WtGridMessage;
WT_DECLARE_RECORD (WtGridMessage, wt_grid_message_type)
