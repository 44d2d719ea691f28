/* The computer as a commander. For each unit it weighs every way of spending the turn, and it gives
 * the few complex actions to the units that gain most by them. */
#include "wt-grid-judgement.h"
#include "wt-grid.h"

/* What a complex action must gain to be worth a roll. */
#define TRIFLE 0.5
/* In squares from the enemy: where marching gives way to fighting. */
#define NEAR 9

typedef struct {
  WtGridWay way;
  WtGridOrder before, after; /* to form or unform first, or form or plant stakes last; else HOLD */
  double worth;
} Choice;

typedef struct {
  WtGridJudge *judge;
  WtGridPiece *piece;
  int rolls;       /* the most that it may take */
  double standing; /* the worth of doing nothing */
  WtGridOrder before;
  double before_chance;
  Choice best;
} Weighing;

static void
offer (Weighing *weighing, const WtGridWay *way, const WtGridOrder *after, double worth)
{
  worth = weighing->standing + weighing->before_chance * (worth - weighing->standing);
  worth -= TRIFLE * (way->rolls + (after != NULL));
  if (worth <= weighing->best.worth)
    return;
  weighing->best = (Choice){ *way, weighing->before, { .kind = WT_GRID_ORDER_HOLD }, worth };
  if (after)
    weighing->best.after = *after;
}

/* Returns: the chance, from 0 to 1, that @order is legal and succeeds. */
static double
chance_of (const WtGridBoard *board, const WtGridOrder *order)
{
  WtGridIntent intent;
  wt_grid_check (board, order, &intent);
  return wt_grid_intent_chance (&intent) / 100.0;
}

/* Offers @way, which is worth @worth, with a formation or stakes to end it. */
static void
offer_stances (Weighing *weighing, WtGridBoard *board, const WtGridWay *way, double worth)
{
  const WtGridPiece *piece = weighing->piece;
  const WtList *formations = board->battle->rules->formations;

  if (way->rolls >= weighing->rolls || wt_grid_judge_distance (weighing->judge, piece) > NEAR)
    return;
  double plain = wt_grid_stand_worth (weighing->judge, piece);
  for (guint i = 0; i <= wt_list_len (formations); i++) {
    const WtGridFormation *formation = wt_list_get (formations, i);
    WtGridOrder order =
        wt_grid_order_of (formation ? WT_GRID_ORDER_FORM : WT_GRID_ORDER_STAKES, piece);
    WtGridPiece braced = *piece;
    if (formation && formation->needs && !wt_ids_contain (piece->type->traits, formation->needs))
      continue;
    order.formation = formation ? formation->id : NULL;
    double chance = chance_of (board, &order) * way->chance / 100;
    if (formation)
      wt_grid_set_formation (&braced, formation);
    else
      braced.unit.stakes = TRUE;
    if (chance > 0)
      offer (weighing, way, &order,
             worth + chance * (wt_grid_stand_worth (weighing->judge, &braced) - plain));
  }
}

static void
weigh_way (WtGridBoard *board, const WtGridWay *way, gpointer data)
{
  Weighing *weighing = data;
  WtGridOrderKind kind = way->last->order->kind;
  gboolean moves = kind == WT_GRID_ORDER_MOVE || kind == WT_GRID_ORDER_TURN;
  double worth = moves ? wt_grid_stand_worth (weighing->judge, weighing->piece)
                       : wt_grid_deed_worth (weighing->judge, way->last);
  /* A deed's own roll is already in its worth. */
  double chance = way->chance / (moves ? 100.0 : MAX (wt_grid_intent_chance (way->last), 1));

  worth = weighing->standing + chance * (worth - weighing->standing);
  offer (weighing, way, NULL, worth);
  if (moves || kind == WT_GRID_ORDER_SHOOT)
    offer_stances (weighing, board, way, worth);
}

static void
weigh_retreat (Weighing *weighing, const WtGridBoard *board)
{
  WtGridWay way = {
    { wt_grid_order_of (WT_GRID_ORDER_RETREAT, weighing->piece) }, 1, 1, 100, NULL
  };
  WtGridIntent intent;

  if (weighing->rolls > 0 && wt_grid_check (board, &way.orders[0], &intent))
    offer (weighing, &way, NULL, wt_grid_deed_worth (weighing->judge, &intent));
}

/* Weighs the ways that are open after @first, which changes the unit's formation. */
static void
weigh_after (Weighing *weighing, WtGridBoard *board, const WtGridOrder *first)
{
  WtGridPiece *piece = weighing->piece;
  WtGridPiece before = *piece;
  WtGridIntent intent;
  int used = board->used;
  int rolls = weighing->rolls;

  if (!wt_grid_check (board, first, &intent) || intent.tested > rolls)
    return;
  wt_grid_obey (board, &intent);
  weighing->before = *first;
  weighing->before_chance = wt_grid_intent_chance (&intent) / 100.0 - 0.01;
  weighing->rolls -= intent.tested;
  wt_grid_explore (board, piece, MIN (weighing->rolls, 1), weigh_way, weighing);
  weighing->rolls = rolls;
  *piece = before;
  board->used = used;
}

static Choice
choose (WtGridJudge *judge, WtGridBoard *board, WtGridPiece *piece, int rolls)
{
  Weighing weighing = { judge, piece, rolls, wt_grid_stand_worth (judge, piece),
                        .before_chance = 1 };
  WtGridOrder first = wt_grid_order_of (WT_GRID_ORDER_UNFORM, piece);

  weighing.best.worth = weighing.standing;
  offer_stances (&weighing, board, &(WtGridWay){ .chance = 100 }, weighing.standing);
  wt_grid_explore (board, piece, MIN (rolls, 2), weigh_way, &weighing);
  weigh_retreat (&weighing, board);
  weigh_after (&weighing, board, &first);
  first.kind = WT_GRID_ORDER_FORM;
  WT_FOREACH (WtGridFormation, formation, board->battle->rules->formations) {
    first.formation = formation->id;
    if (rolls > 1 && wt_grid_judge_distance (judge, piece) <= piece->type->move)
      weigh_after (&weighing, board, &first);
  }
  return weighing.best;
}

/* Gives the orders from place @first on, so that later choices take account of them. */
static void
rehearse_from (WtGridBoard *board, const WtList *orders, guint first)
{
  for (guint i = first; i < wt_list_len (orders); i++) {
    WtGridIntent intent;
    wt_grid_check (board, wt_list_get (orders, i), &intent);
    wt_grid_obey (board, &intent);
  }
}

static void
give (WtGridBoard *board, const Choice *choice, WtList **orders)
{
  guint first = wt_list_len (*orders);

  if (choice->before.kind != WT_GRID_ORDER_HOLD)
    wt_list_append (orders, wt_record_copy (&choice->before));
  wt_grid_way_append (&choice->way, orders);
  if (choice->after.kind != WT_GRID_ORDER_HOLD)
    wt_list_append (orders, wt_record_copy (&choice->after));
  rehearse_from (board, *orders, first);
}

/* A unit's claim on the commander's complex actions. */
typedef struct {
  WtGridPiece *piece;
  double gain;
  int distance;
  gboolean granted;
} Claim;

static int
by_gain (gconstpointer a, gconstpointer b)
{
  double lead = ((const Claim *) b)->gain - ((const Claim *) a)->gain;
  return (lead > 0) - (lead < 0);
}

/* Shooters go before a charge can engage their target, and those in front make room for the rest.
 */
static int
precedence (const Claim *claim)
{
  return claim->piece->kit.weapon && claim->distance <= NEAR ? claim->distance - NEAR - 1
                                                             : claim->distance;
}

static int
by_precedence (gconstpointer a, gconstpointer b)
{
  return precedence (a) - precedence (b);
}

static double
gain_of (WtGridJudge *judge, WtGridBoard *board, WtGridPiece *piece)
{
  WtGridOrder save = wt_grid_order_of (WT_GRID_ORDER_SAVE, piece);

  if (piece->unit.state == WT_GRID_SHATTERED)
    return 0.8 * chance_of (board, &save) * wt_grid_unit_worth (piece);
  if (piece == board->personal)
    return 0;
  return choose (judge, board, piece, 1).worth - choose (judge, board, piece, 0).worth;
}

static GArray *
gather_claims (WtGridJudge *judge, WtGridBoard *board)
{
  GArray *claims = g_array_new (FALSE, FALSE, sizeof (Claim));

  WT_FOREACH_PIECE (piece, board) {
    gboolean savable = piece->unit.state == WT_GRID_SHATTERED && piece->side == board->side &&
                       wt_grid_on_field (&piece->unit);
    if (savable || (wt_grid_is_his (board, piece) && piece->unit.state == WT_GRID_STEADY)) {
      Claim claim = { piece, gain_of (judge, board, piece), wt_grid_judge_distance (judge, piece),
                      FALSE };
      g_array_append_val (claims, claim);
    }
  }
  g_array_sort (claims, by_gain);
  for (guint i = 0; i < MIN (claims->len, (guint) wt_grid_actions_allowed (board)); i++)
    g_array_index (claims, Claim, i).granted = g_array_index (claims, Claim, i).gain > 0;
  g_array_sort (claims, by_precedence);
  return claims;
}

WtList *
wt_grid_advise (const WtGridBattle *battle)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_for (battle, battle->turn);

  if (!board)
    return NULL;
  g_autoptr (WtGridJudge) judge = wt_grid_judge_new (board);
  g_autoptr (GArray) claims = gather_claims (judge, board);
  const Claim *end = &g_array_index (claims, Claim, claims->len);
  WtList *orders = NULL;
  int promised = 0;

  /* Saves come first, while the commander has all of his Move. */
  for (const Claim *claim = (Claim *) claims->data; claim < end; claim++) {
    if (claim->granted && claim->piece->unit.state == WT_GRID_SHATTERED) {
      wt_grid_order_add (&orders, WT_GRID_ORDER_SAVE, claim->piece->unit.number);
      rehearse_from (board, orders, orders->len - 1);
    } else {
      promised += claim->granted;
    }
  }
  for (const Claim *claim = (Claim *) claims->data; claim < end; claim++) {
    WtGridPiece *piece = claim->piece;
    if (piece->unit.state != WT_GRID_STEADY || piece->just_saved)
      continue;
    promised -= claim->granted;
    int spare = wt_grid_actions_allowed (board) - board->used - promised;
    Choice choice =
        choose (judge, board, piece, piece == board->personal ? 3 : CLAMP (spare, 0, 2));
    give (board, &choice, &orders);
    wt_grid_judge_afresh (judge);
  }
  return orders;
}
