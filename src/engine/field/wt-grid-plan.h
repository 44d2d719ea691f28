/* Giving orders: what a unit can do, and how a turn's orders would go, before any die is rolled.
 *
 * Each call takes the whole battle or a commander's view of it, and answers from that commander's
 * view, so once planning is over its answer may be shown to him. Unseen ground counts as open. */
#pragma once

#include "wt-grid-battle.h"

/* One order, rehearsed as if every roll before it succeeded and no fight broke anybody. */
typedef struct {
  const WtGridOrder *order;
  const WtGridEvent *refusal; /* (nullable): a REFUSED event, if it will be skipped */
  gboolean complex;           /* it uses one of his complex actions */
  gboolean free;              /* it would, but it is for his personal unit */
  int need, modifier;         /* of its d20, where it is `complex` */
  int chance;                 /* that it succeeds, in percent; 100 with no roll, 0 if refused */
  WtSquare from, to;          /* where its unit stands before and after */
  WtGridDirection facing;     /* after */
  WtGridReason halt;          /* NONE, or why it will stop short: BLOCKED, RIVER or SLOWED */
  /* For an attack that reaches its target: what each adds to its d10, and the attacker's chances.
   */
  int bonus, enemy_bonus, wins, loses;
  int mean_loss; /* for a shot or an attack: what the target can expect to lose */
} WtGridStep;

typedef struct {
  int used, allowed; /* complex actions */
  guint n_refused;
  guint n_steps;
  WtGridStep *steps;   /* one for each order */
  WtGridBattle *after; /* the view, with his units where the orders would leave them */
  WtList *held;        /* private */
} WtGridRehearsal;

/* @orders: WtGridOrder, for the commander whose turn it is: `battle->orders`, or any others.
 * Returns: (transfer full) (nullable): NULL unless it is somebody's turn in @battle. */
WtGridRehearsal *wt_grid_rehearse (const WtGridBattle *battle, const WtList *orders);
void wt_grid_rehearsal_free (WtGridRehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridRehearsal, wt_grid_rehearsal_free)

typedef enum {
  WT_GRID_REACH_MOVE, /* by moving, or for an engaged unit by disengaging */
  WT_GRID_REACH_ATTACK,
  WT_GRID_REACH_SHOOT,
} WtGridReachKind;

/* A square that a unit can go to, or that holds an enemy it can strike, by the fewest rolls. */
typedef struct {
  WtSquare square;
  WtGridReachKind kind;
  int rolls;        /* how many complex actions that takes, free ones among them */
  int chance;       /* that they all succeed, in percent */
  gboolean at_once; /* by one order, with no move or turn before it */
} WtGridReach;

typedef struct {
  WtSquare at; /* after its orders so far */
  WtGridDirection facing;
  int move, move_left; /* in today's weather and its formation */
  GArray *reach;       /* WtGridReach, by square and then kind */
} WtGridOptions;

/* What the unit @number can still do after @orders. If it is not its battaile's turn, @orders are
 * ignored and the answer is for a fresh one, so this serves in deployment too.
 * Returns: (transfer full) (nullable): NULL unless it is on the field, and in a view the viewer's.
 */
WtGridOptions *wt_grid_options (const WtGridBattle *battle, const WtList *orders, int number);
void wt_grid_options_free (WtGridOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridOptions, wt_grid_options_free)

/* What dragging a unit to @square means: the WtGridOrder to append to @orders. An enemy there is
 * shot if that takes no more rolls than attacking. All but the last are `else_hold`.
 * Returns: (transfer full) (nullable): NULL where it is not among the unit's options. */
WtList *wt_grid_orders_for (const WtGridBattle *battle, const WtList *orders, int number,
                            WtSquare square);

/* F15, F25, F30: its Move in today's weather and its formation, on good ground. */
int wt_grid_move (const WtGridBattle *battle, const WtGridUnit *unit);

typedef struct {
  int most, close; /* both 0 with no weapon, or with wet powder */
} WtGridRange;

/* F25: the ranges of a unit of @type for a shot that goes @dx east and @dy south. With
 * wt_grid_in_arc(), this gives the shape of its field of fire. */
WtGridRange wt_grid_range (const WtGridBattle *battle, WtId type, int dx, int dy);
