/* The steps of a chapter, each in the file named above it. wt-chapter.c runs them in order. */
#pragma once

#include "wt-standing.h"

/* wt-chapter.c */
/* Plays the opening and the phases, once the slots are laid out.
 * @stop: (nullable): a slot to stop just short of. */
void wt_chapter_play (WtBoard *board, const WtSlot *stop);

/* wt-slots.c */
/* @unfilled: the phase of the commander's next unfilled slot, or WT_N_PHASES. */
WtSlot wt_slot_place (const WtBoard *board, const WtCommander *commander, int index,
                      const WtOrder *order, int unfilled);
void wt_slot_clear (gpointer slot);
/* T7: fills board->slots. */
void wt_slots_lay_out (WtBoard *board);
/* T20: passes the Attacks and Supports that name @from to @to. */
void wt_slots_retarget (WtBoard *board, WtId from, WtId to);
/* Each logs what became of an order. Returns: (transfer none): the event, to be filled in. */
WtEvent *wt_slot_refuse (WtBoard *board, WtSlot *slot, WtReason reason);
WtEvent *wt_slot_accept (WtBoard *board, WtSlot *slot);

/* wt-orders.c */
/* T8: refuses or resolves an order, or makes it a march. */
void wt_order_take_up (WtBoard *board, WtSlot *slot);
/* Returns: (nullable): the force, or NULL once the order is refused because it cannot obey. */
WtBoardForce *wt_order_find_force (WtBoard *board, WtSlot *slot, WtId id);

/* wt-reorganize.c: T20 */
void wt_reorganize (WtBoard *board, WtSlot *slot);

/* wt-marches.c */
/* T22: runs the marches that were taken up in this phase. */
void wt_marches_run (WtBoard *board);
/* Logs how far @army has come, if it is marching, and stops it. */
void wt_march_end (WtBoard *board, WtBoardForce *army);

/* wt-meeting.c */
/* T23: @army has entered its province from @came_from, or attacks in place (WT_NOWHERE).
 * @target: (nullable): its Attack's. */
void wt_meet (WtBoard *board, WtBoardForce *army, WtId target, int came_from);

/* One force's part in a battle. */
typedef struct {
  WtBoardForce *army;
  WtSide side;
  int came_from; /* WT_NOWHERE if it was there already */
  gboolean bled; /* it had a unit Destroyed */
} WtCombatant;

typedef struct {
  int province;
  gboolean ambush, blunder;
  WtCombatant *combatants; /* the attacker, the defender, then supporters in joining order */
  guint n_combatants;
} WtEngagement;

/* wt-muster.c */
/* B1–B10. Logs the GM's rulings on it, and changes nothing else. Returns: (transfer full) */
WtBattle *wt_fight (WtBoard *board, const WtEngagement *engagement);

/* wt-aftermath.c */
/* B11, T30 */
void wt_aftermath (WtBoard *board, const WtEngagement *engagement, const WtBattle *battle);
/* T28 */
void wt_winter_toll (WtBoard *board);
/* T9: call when @army has gained Despair or hunger, which is @why. */
void wt_disband_the_weak (WtBoard *board, WtBoardForce *army, WtReason why);

/* wt-raid.c: T12 */
void wt_raids_run (WtBoard *board);

/* wt-supply.c */
/* T26. Leaves in board->route the provinces after the depot.
 * Returns: the depot, or WT_NOWHERE if @army has no line. */
int wt_supply_trace (WtBoard *board, const WtBoardForce *army);
/* Returns: (transfer full): every WtSupplyLine, by force. */
WtList *wt_supply_lines (WtBoard *board);
void wt_supply_cut (WtBoard *board, WtBoardForce *army, const WtBoardForce *raider);
/* T27. @lines: from wt_supply_lines(). */
void wt_supply_feed (WtBoard *board, const WtList *lines);

/* wt-downtime.c: T30, T33 */
void wt_downtime_run (WtBoard *board, const WtList *lines);
