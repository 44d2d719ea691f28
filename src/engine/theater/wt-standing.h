/* How a force stands: its side, its pace and whether it is seen (T1, T4, T5). */
#pragma once

#include "wt-board.h"

/* Returns: @force's Movement unless Fast. @passage: (out) */
int wt_force_speed (const WtCampaign *campaign, const WtForce *force, WtPassage *passage);

/* The Requisition that @unit was raised for (T21). */
int wt_unit_requisition (const WtCampaign *campaign, const WtUnit *unit);

int wt_army_movement (const WtBoard *board, const WtBoardForce *army);
gboolean wt_army_is_waiting (const WtBoard *board, const WtBoardForce *army);
gboolean wt_army_is_seen (const WtBoard *board, const WtBoardForce *army);
gboolean wt_army_is_located (const WtBoardForce *army, const WtFaction *by, gboolean line);
gboolean wt_armies_hostile (const WtBoardForce *a, const WtBoardForce *b);
/* Whether @a is larger than @b, which may be NULL. */
gboolean wt_army_is_larger (const WtBoardForce *a, const WtBoardForce *b);
/* Returns: (nullable): the command post that it is Garrisoned at. */
const WtPost *wt_army_post (const WtBoard *board, const WtBoardForce *army);

gboolean wt_province_is_friendly (const WtBoard *board, int province, const WtBoardForce *army);
/* Returns: (nullable): the largest seen force in @province that is hostile to @army. */
WtBoardForce *wt_seen_enemy_in (const WtBoard *board, int province, const WtBoardForce *army);

static inline gboolean
wt_army_has (const WtBoardForce *army, WtStatus status)
{
  return (wt_force_status (army->force) & status) != 0;
}

static inline int
wt_army_morale (const WtBoardForce *army)
{
  return army->commander ? army->commander->morale : 0;
}

static inline WtCulture
wt_army_culture (const WtBoardForce *army)
{
  return army->commander ? army->commander->culture : WT_CULTURE_NONE;
}

static inline int
wt_divide_up (int amount, int by)
{
  return amount / by + (amount % by != 0);
}
