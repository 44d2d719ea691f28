/* Every way in which a unit can spend its turn, found by trying orders on a rehearsing board. So
 * what is offered, to the GM or to the computer, is exactly what the rules allow. */
#include "wt-grid-steps.h"

typedef struct {
  WtGridBoard *board;
  WtGridPiece *piece;
  int rolls;
  WtGridWayFunc visit;
  gpointer data;
  GPtrArray *enemies; /* those near enough to matter */
  WtGridWay way;
} Search;

WtGridOrder
wt_grid_order_of (WtGridOrderKind kind, const WtGridPiece *piece)
{
  return (WtGridOrder){ .record.type = &wt_grid_order_type,
                        .kind = kind,
                        .unit = piece->unit.number,
                        .heading = WT_GRID_NO_HEADING };
}

static void explore (Search *search);

static void
carry_on (Search *search, const WtGridIntent *intent)
{
  WtGridBoard *board = search->board;
  WtGridPiece *piece = search->piece;
  WtGridPiece before = *piece;
  int used = board->used;

  wt_grid_obey (board, intent);
  search->visit (board, &search->way, search->data);
  if (search->way.n_orders < WT_GRID_MAX_WAY)
    explore (search);
  wt_grid_place (board, piece, before.unit.at);
  *piece = before;
  board->used = used;
}

/* Returns: whether @order is legal, and would not be cut short. */
static gboolean
try_order (Search *search, const WtGridOrder *order)
{
  WtGridWay *way = &search->way;
  WtGridIntent intent;
  int chance = way->chance;

  if (!wt_grid_check (search->board, order, &intent) || intent.path.halt ||
      way->rolls + intent.tested > search->rolls)
    return FALSE;
  way->orders[way->n_orders++] = *order;
  way->rolls += intent.tested;
  way->chance = chance * wt_grid_intent_chance (&intent) / 100;
  way->last = &intent;
  if (order->kind == WT_GRID_ORDER_MOVE || order->kind == WT_GRID_ORDER_TURN)
    carry_on (search, &intent);
  else
    search->visit (search->board, way, search->data);
  way->n_orders--;
  way->rolls -= intent.tested;
  way->chance = chance;
  way->last = NULL;
  return TRUE;
}

static void
try_blows (Search *search)
{
  const WtGridPiece *piece = search->piece;
  int left = wt_grid_move_left (search->board, piece, NULL);

  for (guint i = 0; i < search->enemies->len; i++) {
    const WtGridUnit *enemy = &((const WtGridPiece *) search->enemies->pdata[i])->unit;
    WtGridOrder order = wt_grid_order_of (WT_GRID_ORDER_SHOOT, piece);
    if (!wt_grid_in_arc (piece->unit.at, piece->unit.facing, enemy->at))
      continue;
    order.target = enemy->number;
    if (piece->kit.weapon)
      try_order (search, &order);
    order.kind = WT_GRID_ORDER_ATTACK;
    if (piece->formation)
      try_order (search, &order);
    order.unformed = piece->formation != NULL;
    if (wt_square_distance (piece->unit.at, enemy->at) <= left)
      try_order (search, &order);
  }
}

static void
try_moves (Search *search, WtGridDirection way)
{
  WtGridOrder order = wt_grid_order_of (WT_GRID_ORDER_MOVE, search->piece);
  WtSquare from = search->piece->unit.at;

  for (int steps = 1; (order.to = wt_grid_step (from, way, steps)) && try_order (search, &order);)
    steps++;
}

static void
try_leaving (Search *search)
{
  g_autoptr (GArray) ways = wt_grid_ways_out (search->board, search->piece);
  WtGridOrder order = wt_grid_order_of (WT_GRID_ORDER_DISENGAGE, search->piece);
  WtGridIntent intent = { .order = &order, .piece = search->piece, .basic = TRUE };
  WtGridWay way = { .n_orders = 1, .chance = 100, .last = &intent };

  for (guint i = 0; i < ways->len; i++) {
    intent.path = g_array_index (ways, WtGridPath, i);
    order.to = intent.path.to;
    way.orders[0] = order;
    search->visit (search->board, &way, search->data);
  }
}

/* A step aside after a turn reaches nothing that one before it would not. */
static void
explore (Search *search)
{
  const WtGridPiece *piece = search->piece;
  const WtGridWay *way = &search->way;
  WtGridDirection facing = piece->unit.facing;
  gboolean turned = way->n_orders > 0 && way->orders[way->n_orders - 1].kind == WT_GRID_ORDER_TURN;

  if (!piece->basic_used) {
    try_blows (search);
    try_moves (search, facing);
    try_moves (search, wt_grid_opposite (facing));
  }
  for (int eighths = 1; eighths < WT_GRID_N_DIRECTIONS && !turned && way->rolls < search->rolls;
       eighths++) {
    WtGridOrder order = wt_grid_order_of (WT_GRID_ORDER_TURN, piece);
    if (eighths != WT_GRID_N_DIRECTIONS / 2)
      try_moves (search, wt_grid_rotate (facing, eighths));
    order.heading = (WtGridHeading) wt_grid_rotate (facing, eighths);
    if (!piece->basic_used)
      try_order (search, &order);
  }
}

void
wt_grid_explore (WtGridBoard *board, WtGridPiece *piece, int rolls, WtGridWayFunc visit,
                 gpointer data)
{
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();
  Search search = { board, piece, rolls, visit, data, enemies, { .chance = 100 } };
  int reach = MAX (wt_grid_move_left (board, piece, NULL),
                   wt_grid_move_left (board, piece, piece->formation)) +
              (piece->kit.weapon ? piece->kit.weapon->range : 0);

  if (piece->unit.state != WT_GRID_STEADY || piece->holding || piece->just_saved)
    return;
  WT_FOREACH_PIECE (enemy, board)
    if (wt_grid_is_enemy (piece, enemy) &&
        wt_square_distance (piece->unit.at, enemy->unit.at) <= reach)
      g_ptr_array_add (enemies, enemy);
  if (piece->unit.engaged && !piece->basic_used)
    try_leaving (&search);
  explore (&search);
}

void
wt_grid_way_append (const WtGridWay *way, WtList **orders)
{
  for (int i = 0; i < way->n_orders; i++) {
    WtGridOrder *order = wt_record_copy (&way->orders[i]);
    order->else_hold = i + 1 < way->n_orders;
    wt_list_append (orders, order);
  }
}
