#include "wt-grid-steps.h"
#include "wt-grid.h"

#define FACES 10

/* Nobody sees the field in planning (F3), but the GM who tries a unit out there needs its ground.
 */
static WtGridBattle *
view_for_orders (const WtGridBattle *battle, WtId commander)
{
  if (battle->viewer == commander)
    return wt_record_ref (battle);
  if (battle->viewer || battle->phase != WT_GRID_PLANNING)
    return wt_grid_view (battle, commander);
  g_autoptr (WtGridBattle) deployed = wt_record_copy (battle);
  deployed->phase = WT_GRID_DEPLOYMENT;
  return wt_grid_view (deployed, commander);
}

WtGridBoard *
wt_grid_board_for (const WtGridBattle *battle, WtId commander)
{
  if (!commander ||
      (battle->viewer && battle->viewer != commander && !wt_grid_side (battle, battle->viewer)))
    return NULL;
  g_autoptr (WtGridBattle) view = view_for_orders (battle, commander);
  WtGridBoard *board = wt_grid_board_rehearsing (view);
  wt_grid_board_seat (board, commander);
  return board;
}

/* A unit that shows as 0 men, to the nearest 50, still has some. */
static int
capped (int loss, const WtGridPiece *target)
{
  return target->unit.men > 0 ? MIN (loss, target->unit.men) : loss;
}

static void
weigh_attack (const WtGridBoard *board, const WtGridIntent *intent, WtGridStep *step)
{
  const WtGridPiece *target = intent->target;
  gboolean steady = target->unit.state == WT_GRID_STEADY;
  WtGridRole role = intent->path.steps > 0 ? WT_GRID_CHARGING : WT_GRID_ATTACKING;
  int total = 0;

  step->bonus = wt_grid_melee_bonus (board, intent->piece, target, role, NULL);
  step->enemy_bonus = wt_grid_melee_bonus (board, target, intent->piece,
                                           steady ? WT_GRID_DEFENDING : WT_GRID_PARTING, NULL);
  for (int dice = 0; dice < FACES * FACES; dice++) {
    int margin = dice / FACES + step->bonus - dice % FACES - step->enemy_bonus;
    step->wins += margin > 0;
    step->loses += margin < 0;
    for (int casualty = 1; casualty <= FACES; casualty++)
      total += capped (MAX (margin, 1) * casualty * (steady ? 2 : 1), target);
  }
  step->mean_loss = total / (FACES * FACES * FACES);
}

static void
weigh_shot (const WtGridBoard *board, const WtGridIntent *intent, WtGridStep *step)
{
  WtGridAim aim = wt_grid_aim (board, intent->piece, intent->target);
  int total = 0;

  for (int face = 1; face <= FACES; face++)
    for (int multiplier = 1; multiplier <= FACES; multiplier++)
      total += capped (wt_grid_aim_loss (aim, face, multiplier), intent->target);
  step->mean_loss = total / (FACES * FACES);
}

static void
rehearse_order (WtGridBoard *board, const WtGridOrder *order, WtGridRehearsal *rehearsal)
{
  WtGridStep *step = &rehearsal->steps[rehearsal->n_steps++];
  WtGridIntent intent;
  gboolean legal = wt_grid_check (board, order, &intent);
  const WtGridPiece *piece = intent.piece;

  step->order = order;
  step->chance = wt_grid_intent_chance (&intent);
  step->from = piece ? piece->unit.at : WT_NO_SQUARE;
  wt_grid_obey (board, &intent);
  step->to = piece ? piece->unit.at : WT_NO_SQUARE;
  step->facing = piece ? piece->unit.facing : WT_GRID_NOWHERE;
  if (!legal) {
    WtGridEvent *refusal = wt_list_add_new (&rehearsal->held, &wt_grid_event_type);
    wt_grid_describe_refusal (&intent, refusal);
    refusal->round = board->battle->round;
    refusal->index = (int) rehearsal->n_steps;
    step->refusal = refusal;
    rehearsal->n_refused++;
    return;
  }
  step->free = intent.free;
  step->complex = intent.tested && !intent.free;
  step->need = intent.roll.need;
  step->modifier = wt_grid_roll_total (&intent.roll);
  step->halt = intent.path.halt;
  if (order->kind == WT_GRID_ORDER_SHOOT)
    weigh_shot (board, &intent, step);
  else if (order->kind == WT_GRID_ORDER_ATTACK && !step->halt)
    weigh_attack (board, &intent, step);
}

WtGridRehearsal *
wt_grid_rehearse (const WtGridBattle *battle, const WtList *orders)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_for (battle, battle->turn);

  if (!board)
    return NULL;
  WtGridRehearsal *rehearsal = g_new0 (WtGridRehearsal, 1);
  rehearsal->steps = g_new0 (WtGridStep, wt_list_len (orders) + 1);
  rehearsal->held = wt_list_ref (orders);
  WT_FOREACH (WtGridOrder, order, orders)
    rehearse_order (board, order, rehearsal);
  rehearsal->used = board->used;
  rehearsal->allowed = wt_grid_actions_allowed (board);
  wt_grid_board_commit (board);
  rehearsal->after = wt_record_ref (board->battle);
  return rehearsal;
}

void
wt_grid_rehearsal_free (WtGridRehearsal *rehearsal)
{
  wt_record_unref (rehearsal->after);
  wt_list_unref (rehearsal->held);
  g_free (rehearsal->steps);
  g_free (rehearsal);
}

/* Returns: (transfer full) (nullable): the board of the unit's commander, after @orders. */
static WtGridBoard *
board_after (const WtGridBattle *battle, const WtList *orders, int number)
{
  const WtGridUnit *unit = wt_grid_unit (battle, number);
  WtGridBoard *board =
      unit && wt_grid_on_field (unit) ? wt_grid_board_for (battle, unit->commander) : NULL;

  WT_FOREACH (WtGridOrder, order, board && unit->commander == battle->turn ? orders : NULL) {
    WtGridIntent intent;
    wt_grid_check (board, order, &intent);
    wt_grid_obey (board, &intent);
  }
  return board;
}

/* Returns: where a way leads; WT_NO_SQUARE if only to a new facing. */
static WtGridReach
reach_of (const WtGridWay *way)
{
  const WtGridIntent *last = way->last;
  WtGridReach reach = { last->path.to, WT_GRID_REACH_MOVE, way->rolls, way->chance,
                        way->n_orders == 1 };

  if (last->order->kind == WT_GRID_ORDER_ATTACK || last->order->kind == WT_GRID_ORDER_SHOOT) {
    reach.square = last->target->unit.at;
    reach.kind =
        last->order->kind == WT_GRID_ORDER_SHOOT ? WT_GRID_REACH_SHOOT : WT_GRID_REACH_ATTACK;
  }
  return reach;
}

/* Lower is better. A formation is kept if it can be, so its roll does not count against a way. */
static int
cost_of (const WtGridWay *way)
{
  const WtGridOrder *order = way->last->order;
  int turns = 0;
  int rolls = way->rolls;

  for (int i = 0; i < way->n_orders; i++)
    turns += way->orders[i].kind == WT_GRID_ORDER_TURN;
  if (order->kind == WT_GRID_ORDER_ATTACK && way->last->tested)
    rolls--;
  return rolls * 100 + (order->kind != WT_GRID_ORDER_SHOOT) * 50 + order->unformed * 20 +
         way->n_orders * 2 + turns;
}

typedef struct {
  WtGridReach reach;
  int cost;
} Found;

static void
note_reach (WtGridBoard *board, const WtGridWay *way, gpointer table)
{
  Found found = { reach_of (way), cost_of (way) };
  gpointer key = GINT_TO_POINTER (found.reach.square * 4 + (int) found.reach.kind);
  const Found *known = g_hash_table_lookup (table, key);

  if (found.reach.square && (!known || found.cost < known->cost))
    g_hash_table_insert (table, key, g_memdup2 (&found, sizeof found));
}

static int
compare_reaches (gconstpointer first, gconstpointer second)
{
  const WtGridReach *a = first;
  const WtGridReach *b = second;
  return a->square != b->square ? a->square - b->square : (int) a->kind - (int) b->kind;
}

WtGridOptions *
wt_grid_options (const WtGridBattle *battle, const WtList *orders, int number)
{
  g_autoptr (WtGridBoard) board = board_after (battle, orders, number);

  if (!board)
    return NULL;
  g_autoptr (GHashTable) table = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  WtGridPiece *piece = wt_grid_piece (board, number);
  WtGridOptions *options = g_new0 (WtGridOptions, 1);
  GHashTableIter iter;
  gpointer found;

  options->at = piece->unit.at;
  options->facing = piece->unit.facing;
  options->move = wt_grid_move (battle, &piece->unit);
  options->move_left = wt_grid_move_left (board, piece, piece->formation);
  options->reach = g_array_new (FALSE, FALSE, sizeof (WtGridReach));
  wt_grid_explore (board, piece, WT_GRID_MAX_WAY, note_reach, table);
  for (g_hash_table_iter_init (&iter, table); g_hash_table_iter_next (&iter, NULL, &found);)
    if (((Found *) found)->reach.square != options->at)
      g_array_append_val (options->reach, ((Found *) found)->reach);
  g_array_sort (options->reach, compare_reaches);
  return options;
}

void
wt_grid_options_free (WtGridOptions *options)
{
  g_array_unref (options->reach);
  g_free (options);
}

typedef struct {
  WtSquare square;
  WtGridWay way;
  int cost;
} Wanted;

static void
note_wanted (WtGridBoard *board, const WtGridWay *way, gpointer data)
{
  Wanted *wanted = data;

  if (reach_of (way).square == wanted->square && cost_of (way) < wanted->cost) {
    wanted->way = *way;
    wanted->cost = cost_of (way);
  }
}

WtList *
wt_grid_orders_for (const WtGridBattle *battle, const WtList *orders, int number, WtSquare square)
{
  g_autoptr (WtGridBoard) board = board_after (battle, orders, number);
  WtGridPiece *piece = board ? wt_grid_piece (board, number) : NULL;
  Wanted wanted = { .square = square, .cost = G_MAXINT };
  WtList *found = NULL;

  if (piece && square && square != piece->unit.at)
    wt_grid_explore (board, piece, WT_GRID_MAX_WAY, note_wanted, &wanted);
  wt_grid_way_append (&wanted.way, &found);
  return found;
}
