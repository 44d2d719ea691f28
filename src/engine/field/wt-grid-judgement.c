#include "wt-grid-judgement.h"

#include <string.h>

#define STEP_WORTH 4.0     /* a square nearer to the fight */
#define CAUTION 0.45       /* how much the enemy's next turn counts beside this one */
#define PROMISE 0.35       /* and the unit's own next turn */
#define SHATTERED_LOSS 0.8 /* the share of a unit that is as good as lost when it shatters */
#define VOLLEY_WORTH 16.0  /* kept for later, at the battle's start */
#define PATIENCE 30        /* the rounds over which caution and thrift wear off */
#define FLANK_WORTH 10.0   /* for each friend who is already fighting the target */
#define STRAGGLE 2.0       /* a square ahead of the foot, for horse that has outrun it */

#define UNREACHED G_MAXUINT16
#define MAX_LEAD 19        /* with two units' numbers, this fits in a key */
#define MAX_REMEMBERED 255 /* formations that fit in a key */
#define SAMPLES 4

struct WtGridJudge {
  WtGridBoard *board;
  GPtrArray *enemies; /* WtGridPiece: those that are steady */
  guint16 *distance;  /* from each square to the fight */
  int van;            /* the distance of the battaile's foremost foot */
  double patience;    /* from 1 down to 0 */
  GHashTable *stands; /* what each way of standing has been found to be worth, for `stander` */
  int stander;
  GHashTable *fights; /* what each melee has been found to be worth */
};

static guint16 *
distance_at (const WtGridJudge *judge, WtSquare square)
{
  return &judge->distance[wt_square_y (square) * judge->board->battle->ground->columns +
                          wt_square_x (square)];
}

int
wt_grid_judge_distance (const WtGridJudge *judge, const WtGridPiece *piece)
{
  return *distance_at (judge, piece->unit.at);
}

/* With no enemy in sight: where one was last seen, or else a round of the far half of the field. */
static WtSquare
likely_place (const WtGridBoard *board)
{
  static const int tenths[][2] = { { 5, 6 }, { 5, 8 }, { 2, 6 }, { 8, 6 }, { 5, 3 } };
  const WtGridBattle *view = board->battle;
  WtGridDirection home = wt_grid_army (view, board->commander->army)->home;
  int stage = MAX (view->round - 3, 0) / 5 % (int) G_N_ELEMENTS (tenths);
  int along = tenths[stage][0];
  int inward =
      home == WT_GRID_NORTH || home == WT_GRID_WEST ? tenths[stage][1] : 10 - tenths[stage][1];
  WtSquare place = wt_square (view->ground->columns * (wt_grid_dx[home] ? inward : along) / 10,
                              view->ground->rows * (wt_grid_dx[home] ? along : inward) / 10);

  WT_FOREACH (WtGridEvent, event, view->events) {
    const WtGridUnit *unit = wt_grid_unit (view, event->unit);
    if (event->kind == WT_GRID_EVENT_MOVED && unit && !unit->commander && !unit->at &&
        wt_grid_ground_has (view->ground, event->to))
      place = event->to;
  }
  return place;
}

/* Spreads out from the enemy, round impassable ground, until the whole battaile is well inside. */
static void
measure_distances (WtGridJudge *judge)
{
  const WtGridBoard *board = judge->board;
  const WtGridGround *ground = board->battle->ground;
  g_autoptr (GArray) queue = g_array_sized_new (FALSE, FALSE, sizeof (WtSquare), 4096);
  WtSquare guess = likely_place (board);
  int waiting = 0;
  int limit = G_MAXINT;

  for (guint i = 0; i < judge->enemies->len; i++)
    g_array_append_val (queue, ((WtGridPiece *) judge->enemies->pdata[i])->unit.at);
  if (queue->len == 0)
    g_array_append_val (queue, guess);
  for (guint i = 0; i < queue->len; i++)
    *distance_at (judge, g_array_index (queue, WtSquare, i)) = 0;
  WT_FOREACH_PIECE (piece, board)
    waiting += wt_grid_is_his (board, piece);

  for (guint i = 0; i < queue->len; i++) {
    WtSquare square = g_array_index (queue, WtSquare, i);
    const WtGridPiece *piece = wt_grid_piece_at (board, square);
    int distance = *distance_at (judge, square);
    if (piece && wt_grid_is_his (board, piece) && --waiting == 0)
      limit = distance + 4;
    for (WtGridDirection way = 0; way < WT_GRID_N_DIRECTIONS && distance < limit; way++) {
      WtSquare next = wt_grid_step (square, way, 1);
      if (wt_grid_ground_has (ground, next) && *distance_at (judge, next) == UNREACHED &&
          wt_grid_cover (ground, next) != WT_GRID_IMPASSABLE) {
        *distance_at (judge, next) = (guint16) MIN (distance + 1, UNREACHED - 1);
        g_array_append_val (queue, next);
      }
    }
  }
}

WtGridJudge *
wt_grid_judge_new (WtGridBoard *board)
{
  WtGridJudge *judge = g_new0 (WtGridJudge, 1);
  gsize size = (gsize) board->battle->ground->columns * board->battle->ground->rows;

  judge->board = board;
  judge->enemies = g_ptr_array_new ();
  judge->stands = g_hash_table_new (NULL, NULL);
  judge->fights = g_hash_table_new (NULL, NULL);
  judge->distance = memset (g_new (guint16, size), 0xFF, size * sizeof (guint16));
  judge->patience = MAX (1 - (double) board->battle->round / PATIENCE, 0);
  judge->van = G_MAXINT;
  WT_FOREACH_PIECE (piece, board)
    if (piece->side != board->side && wt_grid_on_field (&piece->unit) &&
        piece->unit.state == WT_GRID_STEADY)
      g_ptr_array_add (judge->enemies, piece);
  measure_distances (judge);
  WT_FOREACH_PIECE (piece, board)
    if (piece->side == board->side && wt_grid_on_field (&piece->unit) && !piece->kit.mounted &&
        !piece->kit.weapon && piece->unit.state == WT_GRID_STEADY)
      judge->van = MIN (judge->van, wt_grid_judge_distance (judge, piece));
  return judge;
}

void
wt_grid_judge_free (WtGridJudge *judge)
{
  g_ptr_array_unref (judge->enemies);
  g_hash_table_unref (judge->stands);
  g_hash_table_unref (judge->fights);
  g_free (judge->distance);
  g_free (judge);
}

/* One that shows as 0, to the nearest 50, has a few. */
static int
men_of (const WtGridPiece *piece)
{
  return piece->unit.men > 0 ? piece->unit.men : 15;
}

/* Victory counts heads, but good troops take more of the enemy's. */
static double
quality (const WtGridPiece *piece)
{
  return MAX (1 + 0.15 * piece->type->melee, 0.5);
}

double
wt_grid_unit_worth (const WtGridPiece *piece)
{
  return men_of (piece) * quality (piece);
}

/* What losing @loss men costs, with the chance of breaking. */
static double
harm (const WtGridPiece *piece, int loss, int margin)
{
  WtGridShock due[WT_GRID_MAX_SHOCKS];
  int men = men_of (piece);
  double kept = 1;

  if (piece->unit.state != WT_GRID_STEADY)
    return piece->unit.state == WT_GRID_ROUTED ? 0 : (1 - SHATTERED_LOSS) * MIN (loss, men);
  loss = MIN (loss, men);
  int count = wt_grid_shocks_due (piece->unit.full, men - loss, loss, margin, due);
  for (int i = 0; i < count; i++) {
    int faces =
        due[i].fails_at - piece->type->morale - piece->unit.morale - wt_grid_flanked (piece);
    kept *=
        1 - CLAMP (faces, 0, 20) / 20.0 * (due[i].result == WT_GRID_ROUTED ? 1 : SHATTERED_LOSS);
  }
  return (men - (men - loss) * kept) * quality (piece);
}

/* To @own, of one melee in which it adds @lead more than @enemy to its die. */
static double
exchange (const WtGridPiece *own, const WtGridPiece *enemy, int lead)
{
  double worth = 0;

  for (int dice = -9; dice <= 9; dice++) {
    int margin = dice + lead;
    for (int casualty = 1; casualty <= 10; casualty += 9 / (SAMPLES - 1))
      worth += (10 - ABS (dice)) * (harm (enemy, MAX (margin, 1) * casualty * 2, MAX (margin, 0)) -
                                    harm (own, MAX (-margin, 1) * casualty * 2, MAX (-margin, 0)));
  }
  return worth / (100 * SAMPLES);
}

/* To @own, of a melee with @enemy, both as they stand but for being engaged with each other. */
static double
fight_worth (WtGridJudge *judge, const WtGridPiece *own, const WtGridPiece *enemy, WtGridRole role)
{
  WtGridPiece a = *own;
  WtGridPiece b = *enemy;

  if (enemy->unit.state != WT_GRID_STEADY)
    return harm (enemy, 20, 0);
  wt_grid_engage (&a, &b);
  WtGridRole answer = role != WT_GRID_DEFENDING ? WT_GRID_DEFENDING : WT_GRID_CHARGING;
  int lead = wt_grid_melee_bonus (judge->board, &a, &b, role, NULL) -
             wt_grid_melee_bonus (judge->board, &b, &a, answer, NULL);
  lead = CLAMP (lead, -MAX_LEAD, MAX_LEAD);

  guint pair = (guint) own->unit.number * (WT_GRID_MAX_NUMBER + 1) + (guint) enemy->unit.number;
  gpointer key = GUINT_TO_POINTER (pair * (2 * MAX_LEAD + 1) + lead + MAX_LEAD);
  gpointer hundredths;
  if (!g_hash_table_lookup_extended (judge->fights, key, NULL, &hundredths)) {
    hundredths = GINT_TO_POINTER ((int) (100 * exchange (&a, &b, lead)));
    g_hash_table_insert (judge->fights, key, hundredths);
  }
  return GPOINTER_TO_INT (hundredths) / 100.0;
}

static gboolean
can_shoot (const WtGridBoard *board, const WtGridPiece *piece)
{
  const WtGridTrait *weapon = piece->kit.weapon;
  return weapon && (!weapon->volleys || piece->unit.volleys_shot < weapon->volleys) &&
         !(weapon->gunpowder && wt_grid_is_wet (board->battle->weather));
}

/* What the enemies near by promise or threaten in the turns to come. */
static double
prospects (WtGridJudge *judge, const WtGridPiece *piece)
{
  const WtGridBoard *board = judge->board;
  WtGridPiece fresh = *piece;
  double threat = 0;
  double worst = 0;
  double promise = 0;

  fresh.spent = fresh.slowed = 0;
  int reach = wt_grid_move_left (board, &fresh, piece->formation);
  for (guint i = 0; i < judge->enemies->len; i++) {
    const WtGridPiece *enemy = judge->enemies->pdata[i];
    int distance = wt_square_distance (piece->unit.at, enemy->unit.at);
    if (distance > MAX (reach, enemy->type->move))
      continue;

    WtGridPiece come = *enemy;
    WtGridDirection way = wt_grid_bearing (piece->unit.at, enemy->unit.at);
    come.unit.at = wt_grid_step (piece->unit.at, way, 1);
    come.unit.facing = wt_grid_opposite (way);
    if (distance <=
        (enemy->unit.engaged ? 1 : wt_grid_move_left (board, enemy, enemy->formation))) {
      double worth = MIN (fight_worth (judge, piece, &come, WT_GRID_DEFENDING), 0);
      threat += worth;
      worst = MIN (worst, worth);
    }
    if (distance <= (piece->unit.engaged ? 1 : reach)) {
      fresh.unit.at = wt_grid_step (enemy->unit.at, come.unit.facing, 1);
      fresh.unit.facing = way;
      double worth =
          fight_worth (judge, &fresh, enemy, distance > 1 ? WT_GRID_CHARGING : WT_GRID_ATTACKING);
      promise = MAX (promise, worth);
    }
  }
  /* An enemy has other targets too, so only the worst counts in full. */
  return PROMISE * promise +
         CAUTION * (0.5 + 0.5 * judge->patience) * (worst + 0.3 * (threat - worst));
}

/* How far @square is from where the unit would like to be. */
static int
shortfall (const WtGridJudge *judge, const WtGridPiece *piece, WtSquare square)
{
  int distance = MIN (*distance_at (judge, square), 4 * WT_MAX_SQUARES);

  if (!can_shoot (judge->board, piece) || judge->enemies->len == 0)
    return distance;
  WtGridRange range =
      wt_grid_range_to (judge->board, piece, wt_grid_step (square, piece->unit.facing, 1));
  return ABS (distance - CLAMP (range.close, 4, 12) + 1);
}

static double
reckon_stand (WtGridJudge *judge, const WtGridPiece *piece)
{
  const WtGridGround *ground = judge->board->battle->ground;
  WtSquare at = piece->unit.at;
  int now = shortfall (judge, piece, at);
  int next = now;

  /* A good facing is one in which a free move makes headway next turn. */
  for (int steps = 1; steps <= wt_grid_move (judge->board->battle, &piece->unit); steps++) {
    WtSquare ahead = wt_grid_step (at, piece->unit.facing, steps);
    if (wt_grid_cover (ground, ahead) == WT_GRID_IMPASSABLE)
      break;
    next = MIN (next, shortfall (judge, piece, ahead));
  }
  double worth = prospects (judge, piece) - STEP_WORTH * (0.6 * now + 0.4 * MAX (next, now - 3));
  int ahead_of_foot = judge->van - 3 - wt_grid_judge_distance (judge, piece);
  if (piece->kit.mounted && judge->van < UNREACHED && ahead_of_foot > 0)
    worth -= STRAGGLE * STEP_WORTH * ahead_of_foot;
  return worth;
}

void
wt_grid_judge_afresh (WtGridJudge *judge)
{
  g_hash_table_remove_all (judge->stands);
}

/* Many ways lead to the same place. An engaged unit has few, and is reckoned each time. */
double
wt_grid_stand_worth (WtGridJudge *judge, const WtGridPiece *piece)
{
  const WtGridUnit *unit = &piece->unit;
  int formation = 1 + wt_list_index (judge->board->battle->rules->formations, unit->formation);
  gboolean armed = can_shoot (judge->board, piece);
  gpointer key =
      GUINT_TO_POINTER ((((guint) formation << 19 | (guint) unit->at) << 3 | unit->facing) << 2 |
                        unit->stakes << 1 | armed);
  gpointer hundredths;

  if (unit->engaged || formation > MAX_REMEMBERED)
    return reckon_stand (judge, piece);
  if (judge->stander != unit->number)
    wt_grid_judge_afresh (judge);
  judge->stander = unit->number;
  if (!g_hash_table_lookup_extended (judge->stands, key, NULL, &hundredths)) {
    hundredths = GINT_TO_POINTER ((int) (100 * reckon_stand (judge, piece)));
    g_hash_table_insert (judge->stands, key, hundredths);
  }
  return GPOINTER_TO_INT (hundredths) / 100.0;
}

static double
shot_worth (WtGridJudge *judge, const WtGridIntent *intent)
{
  WtGridPiece *struck[WT_GRID_N_DIRECTIONS + 1];
  const WtGridPiece *piece = intent->piece;
  WtGridAim aim = wt_grid_aim (judge->board, piece, intent->target);
  int count = wt_grid_struck (judge->board, piece, intent->target, struck);
  double worth = 0;

  for (int face = 1; face <= 10; face += 3)
    for (int multiplier = 3; multiplier <= 8; multiplier += 5)
      for (int i = 0; i < count; i++)
        worth += harm (struck[i], wt_grid_aim_loss (aim, face, multiplier), 0) / 8;
  if (piece->kit.weapon->volleys)
    worth -= VOLLEY_WORTH * judge->patience * piece->unit.volleys_shot / piece->kit.weapon->volleys;
  return worth + wt_grid_stand_worth (judge, piece);
}

static double
attack_worth (WtGridJudge *judge, const WtGridIntent *intent, const WtGridFormation *formation)
{
  WtGridPiece there = *intent->piece;
  WtGridPiece target = *intent->target;
  gboolean charged = intent->path.steps > 0;

  there.unit.at = intent->path.to;
  there.unit.stakes &= !charged;
  wt_grid_set_formation (&there, formation);
  double worth =
      fight_worth (judge, &there, &target, charged ? WT_GRID_CHARGING : WT_GRID_ATTACKING);
  if (target.unit.state == WT_GRID_STEADY) {
    int flanked = wt_grid_flanked (&target);
    wt_grid_engage (&there, &target);
    if (wt_grid_flanked (&target) < flanked)
      worth -= FLANK_WORTH * wt_grid_flanked (&target) / 2;
  }
  if (charged && formation && formation->charge)
    wt_grid_set_formation (&there, NULL);
  return worth + (1 - judge->patience) * 2 * STEP_WORTH + wt_grid_stand_worth (judge, &there);
}

static double
leaving_worth (WtGridJudge *judge, const WtGridIntent *intent)
{
  WtGridPiece there = *intent->piece;
  int enemies = 1 - wt_grid_flanked (&there) / 2;
  double toll = harm (&there, 25 * enemies, 0);

  there.unit.at = intent->path.to;
  there.unit.engaged = 0;
  wt_grid_set_formation (&there, NULL);
  return wt_grid_stand_worth (judge, &there) -
         toll * (intent->tested ? 1 - wt_grid_intent_chance (intent) / 100.0 : 1);
}

double
wt_grid_deed_worth (WtGridJudge *judge, const WtGridIntent *intent)
{
  double chance = wt_grid_intent_chance (intent) / 100.0;

  if (intent->order->kind == WT_GRID_ORDER_SHOOT)
    return shot_worth (judge, intent);
  if (intent->order->kind != WT_GRID_ORDER_ATTACK)
    return leaving_worth (judge, intent);
  return chance * attack_worth (judge, intent, intent->formation) +
         (chance < 1 ? (1 - chance) * attack_worth (judge, intent, NULL) : 0);
}
