/* Melee and morale (F16-F22). */
#include "wt-grid-steps.h"

#include <string.h>

#define GROUND_BONUS 4
#define ROUGH_BONUS 2
#define PER_FLANK 2
#define BEATEN_BY 5
#define MAULED_BY 100

int
wt_grid_flanked (const WtGridPiece *piece)
{
  int sides = 0;
  for (guint engaged = piece->unit.engaged; engaged; engaged &= engaged - 1)
    sides++;
  return sides < 2 || (piece->formation && piece->formation->all_round) ? 0
                                                                        : -PER_FLANK * (sides - 1);
}

static void
add_ground (const WtGridGround *ground, const WtGridPiece *piece, const WtGridPiece *enemy,
            WtGridRole role, int *by)
{
  WtSquare here = piece->unit.at;
  WtSquare there = enemy->unit.at;

  if (wt_grid_height (ground, here) > wt_grid_height (ground, there) &&
      wt_grid_in_arc (here, piece->unit.facing, there))
    by[WT_GRID_BY_HEIGHT] = GROUND_BONUS;
  if (wt_grid_cover (ground, there) == WT_GRID_RIVER &&
      wt_grid_cover (ground, here) != WT_GRID_RIVER)
    by[WT_GRID_BY_BANK] = GROUND_BONUS;
  if (role != WT_GRID_DEFENDING || !enemy->kit.mounted)
    return;
  if (!piece->kit.mounted && wt_grid_is_rough (wt_grid_cover (ground, here)))
    by[WT_GRID_BY_ROUGH] = ROUGH_BONUS;
  if (piece->unit.stakes && piece->kit.stakes)
    by[WT_GRID_BY_STAKES] = piece->kit.stakes->stakes;
}

int
wt_grid_melee_bonus (const WtGridBoard *board, const WtGridPiece *piece, const WtGridPiece *enemy,
                     WtGridRole role, int *by)
{
  const WtGridFormation *formation = piece->formation;
  WtGridRoll roll = { .use = WT_GRID_DIE_ATTACK };

  roll.by[WT_GRID_BY_MELEE] = piece->type->melee;
  roll.by[WT_GRID_BY_CONDITION] = piece->unit.combat;
  roll.by[WT_GRID_BY_FLANKED] = wt_grid_flanked (piece);
  add_ground (board->battle->ground, piece, enemy, role, roll.by);
  if (formation) {
    roll.by[WT_GRID_BY_FORMATION] = formation->melee;
    if (role == WT_GRID_CHARGING)
      roll.by[WT_GRID_BY_CHARGE] = formation->charge;
    if (enemy->formation && enemy->formation->wall)
      roll.by[WT_GRID_BY_AGAINST_WALL] = formation->against_wall;
  }
  if (by)
    memcpy (by, roll.by, sizeof roll.by);
  return wt_grid_roll_total (&roll);
}

static int
combat_roll (WtGridBoard *board, WtGridEvent *event, WtGridDieUse use, WtGridPiece *roller,
             const WtGridPiece *opponent, WtGridRole role)
{
  WtGridRoll *roll = wt_grid_roll (board, event, use, roller);
  return roll->face + wt_grid_melee_bonus (board, roller, opponent, role, roll->by);
}

void
wt_grid_unform (WtGridBoard *board, WtGridPiece *piece, WtGridReason reason)
{
  if (!piece->formation)
    return;
  WtGridEvent *event = wt_grid_tell (board, WT_GRID_EVENT_UNFORMED, piece, NULL);
  event->formation = piece->formation->id;
  event->reason = reason;
  wt_grid_set_formation (piece, NULL);
}

/* F36. Call before the unit is marked as routed. */
static void
note_fall (WtGridBoard *board, const WtGridPiece *piece)
{
  const WtGridCommander *commander = wt_list_get (board->battle->commanders, piece->leader);

  if (commander->personal == piece->unit.number && piece->unit.state != WT_GRID_ROUTED)
    wt_grid_tell (board, WT_GRID_EVENT_FELL, piece, NULL)->commander = commander->id;
}

void
wt_grid_break (WtGridBoard *board, WtGridPiece *piece, WtGridState state)
{
  wt_grid_tell (board, WT_GRID_EVENT_BROKE, piece, NULL)->state = state;
  if (state == WT_GRID_ROUTED)
    note_fall (board, piece);
  piece->unit.state = state;
  wt_grid_set_formation (piece, NULL);
}

WtGridEvent *
wt_grid_remove (WtGridBoard *board, WtGridPiece *piece, WtGridEventKind kind)
{
  WtGridEvent *event = wt_grid_tell (board, kind, piece, NULL);

  event->to = piece->unit.at;
  note_fall (board, piece);
  wt_grid_take_off (board, piece);
  return event;
}

int
wt_grid_hurt (WtGridPiece *piece, int loss)
{
  loss = MIN (loss, piece->unit.men);
  piece->unit.men -= loss;
  return loss;
}

int
wt_grid_shocks_due (int full, int men, int loss, int margin, WtGridShock *due)
{
  static const struct {
    int percent;
    WtGridShock shock;
  } deepest_first[] = {
    { 15, { WT_GRID_REASON_DOWN_TO_15, 17, WT_GRID_ROUTED } },
    { 30, { WT_GRID_REASON_DOWN_TO_30, 15, WT_GRID_ROUTED } },
    { 50, { WT_GRID_REASON_DOWN_TO_50, 10, WT_GRID_SHATTERED } },
  };
  int count = 0;

  if (margin >= BEATEN_BY)
    due[count++] = (WtGridShock){ WT_GRID_REASON_BEATEN, 5, WT_GRID_SHATTERED };
  if (margin > 0 && loss >= MAULED_BY)
    due[count++] = (WtGridShock){ WT_GRID_REASON_MAULED, 8, WT_GRID_SHATTERED };
  for (guint i = 0; i < G_N_ELEMENTS (deepest_first); i++) {
    int mark = full * deepest_first[i].percent;
    if (men * 100 <= mark && (men + loss) * 100 > mark) {
      due[count++] = deepest_first[i].shock;
      break;
    }
  }
  return count;
}

static gboolean
withstands (WtGridBoard *board, WtGridPiece *piece, const WtGridShock *shock)
{
  WtGridEvent *event =
      wt_grid_confide (board, WT_GRID_EVENT_SHOCK, piece->unit.commander, piece->unit.number);
  WtGridRoll *roll = wt_grid_roll (board, event, WT_GRID_DIE_SHOCK, piece);

  wt_grid_add_morale (roll, piece);
  roll->by[WT_GRID_BY_FLANKED] = wt_grid_flanked (piece);
  roll->need = shock->fails_at + 1;
  event->reason = shock->trigger;
  event->state = shock->result;
  event->success = wt_grid_roll_total (roll) >= roll->need;
  return event->success;
}

void
wt_grid_shake (WtGridBoard *board, WtGridPiece *piece, int loss, int margin)
{
  WtGridShock due[WT_GRID_MAX_SHOCKS];
  WtGridState worst = piece->unit.state;

  if (piece->unit.men == 0 && !piece->unit.gone)
    wt_grid_remove (board, piece, WT_GRID_EVENT_DESTROYED);
  if (piece->unit.state == WT_GRID_ROUTED)
    return;
  int count = wt_grid_shocks_due (piece->unit.full, piece->unit.men, loss, margin, due);
  for (int i = 0; i < count; i++)
    if (!withstands (board, piece, &due[i]))
      worst = MAX (worst, due[i].result);
  if (worst != piece->unit.state)
    wt_grid_break (board, piece, worst);
}

/* One roll of F22. Returns: what the leaver lost. */
static int
parting_blow (WtGridBoard *board, WtGridPiece *leaver, WtGridPiece *enemy, WtGridRole role,
              WtGridReason reason)
{
  leaver->unit.fought_in = enemy->unit.fought_in = board->battle->round;

  WtGridEvent *event = wt_grid_tell (board, WT_GRID_EVENT_PARTING, leaver, enemy);
  int margin = combat_roll (board, event, WT_GRID_DIE_LEAVING, leaver, enemy, WT_GRID_PARTING);
  margin -= combat_roll (board, event, WT_GRID_DIE_PRESSING, enemy, leaver, role);
  int casualty = wt_grid_roll (board, event, WT_GRID_DIE_CASUALTY, leaver)->face;

  event->reason = reason;
  event->amount = margin;
  event->loss = wt_grid_hurt (leaver, MAX (-margin, 1) * casualty);
  event->men = leaver->unit.men;
  return event->loss;
}

static void
leave (WtGridBoard *board, WtGridPiece *piece, WtGridReason reason)
{
  int loss = 0;

  WT_FOREACH_PIECE (enemy, board)
    if (piece->unit.men > 0 && wt_grid_is_enemy (piece, enemy) &&
        wt_square_distance (piece->unit.at, enemy->unit.at) == 1 &&
        piece->unit.engaged >> wt_grid_bearing (piece->unit.at, enemy->unit.at) & 1)
      loss += parting_blow (board, piece, enemy, WT_GRID_PARTING, reason);
  wt_grid_shake (board, piece, loss, 0);
}

void
wt_grid_pay_to_leave (WtGridBoard *board, WtGridPiece *piece)
{
  leave (board, piece, WT_GRID_REASON_WITHDREW);
  if (piece->unit.state != WT_GRID_STEADY)
    wt_grid_release (board, piece);
}

/* Nobody is released until all have paid, so two that break together each pay the other. */
void
wt_grid_part_broken (WtGridBoard *board, WtGridPiece *const *pieces, int count)
{
  for (int i = 0; i < count; i++)
    if (pieces[i]->unit.state != WT_GRID_STEADY && pieces[i]->unit.engaged)
      leave (board, pieces[i], WT_GRID_REASON_BROKE);
  for (int i = 0; i < count; i++)
    if (pieces[i]->unit.state != WT_GRID_STEADY)
      wt_grid_release (board, pieces[i]);
}

static void
spend_charge (WtGridBoard *board, WtGridPiece *attacker, WtGridRole role)
{
  if (role == WT_GRID_CHARGING && attacker->formation && attacker->formation->charge)
    wt_grid_unform (board, attacker, WT_GRID_REASON_SPENT);
}

static void
fight (WtGridBoard *board, WtGridPiece *attacker, WtGridPiece *defender, WtGridRole role)
{
  attacker->unit.fought_in = defender->unit.fought_in = board->battle->round;

  WtGridEvent *event = wt_grid_tell (board, WT_GRID_EVENT_MELEE, attacker, defender);
  int margin = combat_roll (board, event, WT_GRID_DIE_ATTACK, attacker, defender, role);
  margin -= combat_roll (board, event, WT_GRID_DIE_DEFENCE, defender, attacker, WT_GRID_DEFENDING);
  int least = 2 * wt_grid_roll (board, event, WT_GRID_DIE_CASUALTY, attacker)->face;

  event->amount = margin;
  event->loss = wt_grid_hurt (attacker, MAX (-margin, 1) * least);
  event->other_loss = wt_grid_hurt (defender, MAX (margin, 1) * least);
  event->men = attacker->unit.men;
  event->other_men = defender->unit.men;
  spend_charge (board, attacker, role);

  /* One that is destroyed flanks nobody. */
  if (defender->unit.men == 0)
    wt_grid_remove (board, defender, WT_GRID_EVENT_DESTROYED);
  wt_grid_shake (board, attacker, event->loss, MAX (-margin, 0));
  wt_grid_shake (board, defender, event->other_loss, MAX (margin, 0));
  wt_grid_part_broken (board, (WtGridPiece *[]){ attacker, defender }, 2);
}

void
wt_grid_melee (WtGridBoard *board, WtGridPiece *attacker, WtGridPiece *defender, gboolean charged)
{
  WtGridRole role = charged ? WT_GRID_CHARGING : WT_GRID_ATTACKING;

  if (defender->unit.state == WT_GRID_STEADY)
    wt_grid_engage (attacker, defender);
  if (board->rehearsing)
    return;
  if (defender->unit.state == WT_GRID_STEADY) {
    fight (board, attacker, defender, role);
    return;
  }
  int loss = parting_blow (board, defender, attacker, role, WT_GRID_REASON_CAUGHT);
  spend_charge (board, attacker, role);
  wt_grid_shake (board, defender, loss, 0);
}
