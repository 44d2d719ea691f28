/* The rules, as steps on a board. Private to src/engine/field. */
#pragma once

#include "wt-grid-board.h"
#include "wt-grid-plan.h"

/* wt-grid-march.c */

typedef struct {
  WtSquare to;
  int steps;
  gboolean slowed;   /* F18, by now */
  WtGridReason halt; /* NONE, or why it ends sooner than asked */
} WtGridPath;

/* @formation: (nullable) */
int wt_grid_move_left (const WtGridBoard *board, const WtGridPiece *piece,
                       const WtGridFormation *formation);
/* F15: how far @piece would get in a straight line. */
WtGridPath wt_grid_trace (const WtGridBoard *board, const WtGridPiece *piece,
                          const WtGridFormation *formation, WtGridDirection way, int distance);
/* F22. Returns: (transfer full): a WtGridPath to each square that an engaged unit can leave for. */
GArray *wt_grid_ways_out (const WtGridBoard *board, const WtGridPiece *piece);
void wt_grid_go (WtGridBoard *board, WtGridPiece *piece, const WtGridPath *path,
                 WtGridReason reason);
/* F24, for the battaile whose turn it is. */
void wt_grid_flight (WtGridBoard *board);

static inline gboolean
wt_grid_is_rough (WtGridCover cover)
{
  return cover == WT_GRID_FOREST || cover == WT_GRID_WETLAND;
}

/* wt-grid-combat.c */

typedef enum {
  WT_GRID_ATTACKING,
  WT_GRID_CHARGING,
  WT_GRID_DEFENDING,
  WT_GRID_PARTING, /* either unit in F22 */
} WtGridRole;

/* F19 */
int wt_grid_flanked (const WtGridPiece *piece);
/* @by: (out) (optional): WT_GRID_N_CAUSES modifiers. Returns: their sum. */
int wt_grid_melee_bonus (const WtGridBoard *board, const WtGridPiece *piece,
                         const WtGridPiece *enemy, WtGridRole role, int *by);
/* F16-F22: an attack on an adjacent enemy. */
void wt_grid_melee (WtGridBoard *board, WtGridPiece *attacker, WtGridPiece *defender,
                    gboolean charged);
/* F22, for a willing leaver, who is still engaged afterwards unless it has broken. */
void wt_grid_pay_to_leave (WtGridBoard *board, WtGridPiece *piece);
/* Takes up to @loss men from it, and returns how many. wt_grid_shake() must follow. */
int wt_grid_hurt (WtGridPiece *piece, int loss);
/* F20, F21. @loss: what it has just lost. @margin: by how much it lost a melee, or 0. */
void wt_grid_shake (WtGridBoard *board, WtGridPiece *piece, int loss, int margin);
/* F22, for each of @pieces that has just broken while engaged. */
void wt_grid_part_broken (WtGridBoard *board, WtGridPiece *const *pieces, int count);
void wt_grid_break (WtGridBoard *board, WtGridPiece *piece, WtGridState state);
/* Takes it off the field, with an event of @kind (transfer none). */
WtGridEvent *wt_grid_remove (WtGridBoard *board, WtGridPiece *piece, WtGridEventKind kind);
void wt_grid_unform (WtGridBoard *board, WtGridPiece *piece, WtGridReason reason);

typedef struct {
  WtGridReason trigger;
  int fails_at; /* or under */
  WtGridState result;
} WtGridShock;
#define WT_GRID_MAX_SHOCKS 3

/* @men: what is left after @loss. Returns: how many shocks are due, which it puts in @due. */
int wt_grid_shocks_due (int full, int men, int loss, int margin, WtGridShock *due);

/* wt-grid-shooting.c */

WtGridRange wt_grid_range_to (const WtGridBoard *board, const WtGridPiece *shooter,
                              WtSquare square);

typedef struct {
  gboolean close;
  int divisor;
  int armour, forest, condition; /* the modifiers of its Hit */
} WtGridAim;

/* F26: what each unit that is struck loses, with those two dice. */
static inline int
wt_grid_aim_loss (WtGridAim aim, int hit, int multiplier)
{
  return MAX (hit + aim.armour + aim.forest + aim.condition, 0) * multiplier / aim.divisor;
}

WtGridAim wt_grid_aim (const WtGridBoard *board, const WtGridPiece *shooter,
                       const WtGridPiece *target);
/* F26. @struck: room for 9. Returns: how many it holds: the target, then its neighbours. */
int wt_grid_struck (const WtGridBoard *board, const WtGridPiece *shooter, WtGridPiece *target,
                    WtGridPiece **struck);
void wt_grid_shoot (WtGridBoard *board, WtGridPiece *shooter, WtGridPiece *target);

/* wt-grid-check.c */

/* What an order comes to as the board stands. */
typedef struct {
  const WtGridOrder *order;
  WtGridReason refusal; /* NONE if it is legal */
  int amount, limit;    /* the refusal's figures */
  WtGridPiece *piece, *target;
  gboolean basic;
  gboolean tested; /* it is a complex action */
  gboolean free;   /* one that takes no roll, and none of the commander's */
  WtGridRoll roll; /* its `need` and modifiers */
  WtGridDirection way;
  int distance;
  WtGridPath path;
  const WtGridFormation *formation; /* to form, or to attack in */
} WtGridIntent;

/* Changes nothing. @order may live on the stack. Returns: whether it is legal. */
gboolean wt_grid_check (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent);
/* In percent. */
int wt_grid_intent_chance (const WtGridIntent *intent);
int wt_grid_actions_allowed (const WtGridBoard *board);

/* wt-grid-obey.c */

/* Carries out a legal order, or records the refusal of another. */
void wt_grid_obey (WtGridBoard *board, const WtGridIntent *intent);
void wt_grid_describe_refusal (const WtGridIntent *intent, WtGridEvent *event);

/* wt-grid-ways.c */

#define WT_GRID_MAX_WAY 3

/* A run of orders for one unit. */
typedef struct {
  WtGridOrder orders[WT_GRID_MAX_WAY]; /* by value */
  int n_orders;
  int rolls, chance;
  const WtGridIntent *last;
} WtGridWay;

/* The board stands as the way leaves it, except that an attack, a shot or a withdrawal that ends it
 * has not been carried out. */
typedef void (*WtGridWayFunc) (WtGridBoard *board, const WtGridWay *way, gpointer data);

/* Visits each way in which @piece can move, turn, attack or shoot with at most @rolls complex
 * actions. @board: a rehearsing one, which is left as it was. */
void wt_grid_explore (WtGridBoard *board, WtGridPiece *piece, int rolls, WtGridWayFunc visit,
                      gpointer data);
/* Appends its orders, all but the last of them `else_hold`. */
void wt_grid_way_append (const WtGridWay *way, WtList **orders);
/* Returns: a blank order, by value. */
WtGridOrder wt_grid_order_of (WtGridOrderKind kind, const WtGridPiece *piece);

/* wt-grid-turn.c. Each battle is returned (transfer full), or NULL with @error set. */

WtGridBattle *wt_grid_roll_weather (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice,
                                    GError **error);
WtGridBattle *wt_grid_begin (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice,
                             GError **error);
WtGridBattle *wt_grid_play (const WtGridBattle *battle, const WtList *orders, guint64 seed,
                            WtDiceScript *dice, GError **error);
/* The GM's ending. @winner: (nullable) */
WtGridBattle *wt_grid_stop (const WtGridBattle *battle, WtId winner);
/* F10: delivers his messages and faces his units. */
WtGridBattle *wt_grid_open_turn (const WtGridBattle *battle, WtId commander);
/* @after: NULL for the round's first. Returns: (nullable): NULL once the round is over. */
WtId wt_grid_next_commander (const WtGridBattle *battle, WtId after);

/* wt-grid-plan.c */

/* Returns: (transfer full) (nullable): a rehearsing board with what @commander (nullable) knows, as
 * if it were his turn. NULL if @battle is another's view. */
WtGridBoard *wt_grid_board_for (const WtGridBattle *battle, WtId commander);

/* wt-grid-edit.c. Each changes a battle of your own. */

void wt_grid_put_in (WtGridBattle *battle, gconstpointer record);
void wt_grid_take_out (WtGridBattle *battle, gconstpointer record);
/* Forgets the appointments that edits have undone. */
void wt_grid_tidy (WtGridBattle *battle);
/* Returns: (transfer full): @roll as the GM's own die: only its occasion and its face. */
WtGridRoll *wt_grid_die_like (const WtGridRoll *roll);

/* wt-grid-victory.c */

/* F37, F38: ends the battle, if the round that is over has settled it. */
void wt_grid_judge (WtGridBoard *board);
void wt_grid_end (WtGridBoard *board, WtId winner, WtGridReason ending);

/* wt-grid-history.c */

/* Adds the turn that has brought @battle to its present state. */
void wt_grid_record_turn (WtGridBattle *battle, WtId commander, const WtList *orders,
                          const WtList *events);
WtGridBattle *wt_grid_rewind (const WtGridBattle *battle, guint index);

/* wt-grid-deploy.c */

/* @army: NULL for the units of every army that have no square. */
void wt_grid_deploy (WtGridBattle *battle, WtId army);
