#include "wt-lineup.h"

#include "wt-dice.h"

#include <string.h>

WtLineup *
wt_lineup_new (const WtRules *rules, const int n_units[2], int n_walls)
{
  WtLineup *lineup = g_new0 (WtLineup, 1);

  lineup->kernel.rules = wt_record_ref (rules);
  lineup->kernel.n_walls = n_walls;
  lineup->kernel.wall_damage = g_new0 (int, n_walls + 1);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    lineup->n_units[side] = n_units[side];
    lineup->kernel.lines[side].files = g_new0 (WtKernelFile, n_units[side] + 1);
    lineup->kernel.lines[side].fled = g_new0 (WtKernelUnit *, n_units[side] + 1);
  }
  lineup->kernel.units = lineup->units = g_new0 (WtKernelUnit, wt_lineup_size (lineup) + 1);
  lineup->ranks = g_new0 (WtRank, wt_lineup_size (lineup) + 1);
  return lineup;
}

WtLineup *
wt_lineup_copy (const WtLineup *lineup)
{
  WtLineup *copy = wt_lineup_new (lineup->kernel.rules, lineup->n_units, lineup->kernel.n_walls);

  copy->ambush = lineup->ambush;
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    copy->kernel.lines[side].wage_war = lineup->kernel.lines[side].wage_war;
  memcpy (copy->units, lineup->units, wt_lineup_size (lineup) * sizeof (WtKernelUnit));
  memcpy (copy->ranks, lineup->ranks, wt_lineup_size (lineup) * sizeof (WtRank));
  return copy;
}

void
wt_lineup_free (WtLineup *lineup)
{
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    g_free (lineup->kernel.lines[side].files);
    g_free (lineup->kernel.lines[side].fled);
  }
  wt_record_unref (lineup->kernel.rules);
  g_free (lineup->kernel.wall_damage);
  g_free (lineup->units);
  g_free (lineup->ranks);
  g_free (lineup);
}

void
wt_lineup_reset (WtLineup *lineup)
{
  WtKernel *kernel = &lineup->kernel;

  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    WtKernelLine *line = &kernel->lines[side];
    WtKernelUnit *units = lineup->units + wt_lineup_first (lineup, side);
    const WtRank *rank = lineup->ranks + wt_lineup_first (lineup, side);
    int width = 0;
    for (const WtRank *end = rank + lineup->n_units[side]; rank < end; rank++) {
      WtKernelUnit *unit = &units[rank->unit];
      unit->damage = unit->last_round = 0;
      if (rank->back && width > 0)
        line->files[width - 1].row[1] = unit;
      else
        line->files[width++] = (WtKernelFile){ { unit, NULL } };
    }
    line->n_files = width;
    line->top = wt_top_lane (width);
    line->n_fled = 0;
  }
  for (int i = 0; i < kernel->n_walls; i++)
    kernel->wall_damage[i] = 0;
  kernel->walls_standing = kernel->n_walls;
  kernel->n_rounds = 0;
}

/* A linear congruential step is enough here, since only its top bits are used. */
static int
roll_next (int round, WtSide side, gpointer data)
{
  static const guint8 totals[36] = { 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6,  6,  6,  7,  7,  7,
                                     7, 7, 7, 8, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 11, 11, 12 };
  guint64 *state = data;

  *state =
      *state * G_GUINT64_CONSTANT (6364136223846793005) + G_GUINT64_CONSTANT (1442695040888963407);
  return totals[(*state >> 32) * 36 >> 32];
}

WtResult
wt_lineup_try (WtLineup *lineup, guint64 stream)
{
  guint64 state = wt_dice_key (stream);
  wt_lineup_reset (lineup);
  return wt_kernel_fight (&lineup->kernel, lineup->ambush, roll_next, &state);
}
