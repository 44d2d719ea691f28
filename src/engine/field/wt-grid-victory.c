/* The end of a battle (F37, F38). */
#include "wt-grid-steps.h"

/* A side with nobody on the field has lost all. */
static WtGridLoss
loss_of (const WtGridBattle *battle, int side)
{
  WtGridLoss loss = wt_grid_loss (battle, wt_record_id (wt_list_get (battle->sides, side)));
  return loss.men > 0 ? loss : (WtGridLoss){ 1, 1 };
}

/* Returns: above, at or below 0, as @loss is to @percent. */
static gint64
compare_share (WtGridLoss loss, int percent)
{
  return (gint64) loss.lost * 100 - (gint64) loss.men * percent;
}

static int
thousandths (const WtGridBattle *battle, int side)
{
  WtGridLoss loss = wt_grid_loss (battle, wt_record_id (wt_list_get (battle->sides, side)));
  return loss.men > 0 ? (int) ((gint64) loss.lost * 1000 / loss.men) : 0;
}

void
wt_grid_end (WtGridBoard *board, WtId winner, WtGridReason ending)
{
  WtGridBattle *battle = board->battle;
  WtGridEvent *event = wt_grid_announce (board, WT_GRID_EVENT_ENDED);

  battle->phase = WT_GRID_OVER;
  battle->turn = battle->deploying = NULL;
  event->side = battle->winner = winner;
  event->reason = battle->ending = ending;
  event->amount = thousandths (battle, 0);
  event->limit = thousandths (battle, 1);
}

static WtGridReason
ending_of (const WtGridBattle *battle, WtGridLoss smaller, WtGridLoss larger, gboolean level)
{
  const WtGridVictory *victory = battle->rules->victory;

  if (!level && compare_share (larger, victory->enemy_loss) >= 0 &&
      compare_share (smaller, victory->own_loss) <= 0)
    return WT_GRID_REASON_DECISIVE;
  if (compare_share (larger, victory->collapse) >= 0)
    return WT_GRID_REASON_COLLAPSE;
  if (battle->round - battle->last_loss >= victory->quiet_rounds)
    return WT_GRID_REASON_QUIET;
  if (battle->round >= (victory->round_limit ? victory->round_limit : WT_GRID_MAX_ROUND))
    return WT_GRID_REASON_ROUND_LIMIT;
  return WT_GRID_REASON_NONE;
}

void
wt_grid_judge (WtGridBoard *board)
{
  const WtGridBattle *battle = board->battle;
  WtGridLoss losses[] = { loss_of (battle, 0), loss_of (battle, 1) };
  gint64 excess = (gint64) losses[0].lost * losses[1].men - (gint64) losses[1].lost * losses[0].men;
  int leader = excess > 0;
  WtGridReason ending = ending_of (battle, losses[leader], losses[1 - leader], excess == 0);

  if (ending)
    wt_grid_end (board, excess == 0 ? NULL : wt_record_id (wt_list_get (battle->sides, leader)),
                 ending);
}
