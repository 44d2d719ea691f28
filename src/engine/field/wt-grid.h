/* The field system (docs/rules/field.md): the actions that change a battle, and a commander's view.
 * See also wt-grid-plan.h for giving orders, wt-grid-sight.h, and wt-grid-setup.h for what comes
 * before the battle. Every call is a pure function, and safe on any thread. */
#pragma once

#include "wt-dice.h"
#include "wt-grid-battle.h"
#include "wt-view.h"

typedef enum {
  /* At any time: removes each record of `without`, then adds or replaces each of `records`. They
   * may be a WtGridSide, Army, Commander, Briefing, Unit, Trait, UnitType, Formation, Victory,
   * Ground or Weather; a WtGridRoll, as the GM's own die for its occasion in the pending turn; or a
   * WtGridBattle, which gives its `name` and `wintry`. Removing an army or a commander removes
   * those under it. This is how ground is painted, units are deployed and results are overruled. */
  WT_GRID_EDIT,
  /* F4, before the fighting. Rolling again draws new dice. */
  WT_GRID_ROLL_WEATHER,
  /* Places every unit of the army `who` afresh; with NULL, every army's units that have no square.
   * Before the fighting. */
  WT_GRID_AUTO_DEPLOY,
  /* The next step toward the battle: from planning to the first army's deployment, from there to
   * each later army's, and after the last WT_GRID_BEGIN. Rolls the weather if there is none. */
  WT_GRID_ADVANCE,
  /* Rolls whatever weather and initiative are not set, and opens the first turn. Refused unless
   * each side has a unit on the field; wt_grid_faults() are for the GM to weigh, and refuse
   * nothing. */
  WT_GRID_BEGIN,
  /* Makes `records` the pending turn's WtGridOrder. Illegal ones are kept, to be skipped (F10). */
  WT_GRID_SET_ORDERS,
  /* Has the computer write the pending orders, for the GM to look over. */
  WT_GRID_ADVISE,
  /* Plays the pending turn by its orders, or by `records` if there are any, and opens the next. */
  WT_GRID_PLAY,
  /* Likewise with no orders at all: for an absent player. */
  WT_GRID_HOLD,
  /* The computer plays the pending turn, and each following one whose commander is `computer`. */
  WT_GRID_COMPUTER,
  /* The computer deploys whatever army has not, and plays every turn to the battle's end. */
  WT_GRID_PLAY_OUT,
  /* The GM ends the battle, won by the side `who` or with NULL drawn. In planning, this is the
   * other side declining battle (F3). */
  WT_GRID_END,
  /* Goes back to just before `turns[index]` was played, with its orders and the GM's dice pending.
   * Index 0 goes back to the deployment. */
  WT_GRID_REWIND,
  /* For a theater battle that is over (wt-grid-join.h): its result becomes one of the chapter's
   * rulings, and the chapter waits no more. Only WT_GRID_REWIND may follow, which takes that back.
   */
  WT_GRID_RETURN,
} WtGridActionKind;

/* The `record` of a WT_COMMAND_FIELD, whose `dice` are single faces in the rulebook's order:
 *
 *   g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
 *   wt_document_change (document, WT_COMMAND_FIELD, action); */
typedef struct {
  WtRecord record;
  WtGridActionKind kind;
  WtId who;
  int index;
  WtList *records, *without;
} WtGridAction;
WT_DECLARE_RECORD (WtGridAction, wt_grid_action_type)

/* @record: (transfer none) (nullable): the first of its `records`. Returns: (transfer full) */
WtGridAction *wt_grid_action_new (WtGridActionKind kind, gconstpointer record);

/* What WT_COMMAND_FIELD does to a campaign's battle. Call it yourself to see how an action would
 * fall, such as which dice a turn needs; the turn just played is the last of the result's `turns`.
 * A face in @dice that its die cannot show is an error.
 * @seed: the campaign's. @dice: (nullable). Returns: (transfer full) (nullable) */
WtGridBattle *wt_grid_apply (const WtGridBattle *battle, const WtGridAction *action, guint64 seed,
                             WtDiceScript *dice, GError **error);

/* For calculators: carries out one order of the pending turn, with no flight and no next turn.
 * Returns: (transfer full) (nullable): the battle afterwards, whose `events` are that order's. */
WtGridBattle *wt_grid_try_order (const WtGridBattle *battle, const WtGridOrder *order, guint64 seed,
                                 WtDiceScript *dice, GError **error);

/* F34: the battle as a commander knows it, or with a side's id as its commanders do between them.
 * It is built up from nothing, and has the weather, the rules, both sides, his side's armies and
 * briefings, the ground in his sight (the rest is WT_GRID_UNSEEN), his own units, those others that
 * he sees (see WtGridUnit), his messages, his pending orders, and what he has learnt since he last
 * gave orders (see WtGridEvent). Allied commanders have only their names, army and rank, and enemy
 * armies and commanders are left out.
 * Returns: (transfer full) (nullable): NULL if there is no such viewer. */
WtGridBattle *wt_grid_view (const WtGridBattle *battle, const char *viewer);
/* Likewise, and with the ground that he has seen before: see `in_sight`. This is for people, and is
 * what wt_campaign_view() puts in its campaign's `field`. Its cost grows with the battle. */
WtGridBattle *wt_grid_view_remembering (const WtGridBattle *battle, const char *viewer);

/* What one viewer remembers, for following a battle without working all of that out each time. */
typedef struct WtGridMemory WtGridMemory;
WtGridMemory *wt_grid_memory_new (void);
void wt_grid_memory_free (WtGridMemory *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridMemory, wt_grid_memory_free)
/* As wt_grid_view_remembering(). Each call is for the same @viewer and a later wt_grid_moment(). */
WtGridBattle *wt_grid_memory_view (WtGridMemory *memory, const WtGridBattle *battle,
                                   const char *viewer);

/* For replay. Returns: (transfer full): the battle as `turns[index]` left it, with that turn as its
 * last, and nothing pending. It can be drawn or given to wt_grid_view(). */
WtGridBattle *wt_grid_moment (const WtGridBattle *battle, guint index);

/* Returns: (transfer full): the WtGridOrder that the computer would give in the pending turn. It
 * reads only that commander's view. */
WtList *wt_grid_advise (const WtGridBattle *battle);

/* For wt_campaign_apply() and wt_campaign_view(). Each returns (transfer full) (nullable). */
WtCampaign *wt_grid_command (const WtCampaign *campaign, const WtGridAction *action,
                             WtDiceScript *dice, GError **error);
WtView *wt_grid_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error);
/* The same, by way of wt_grid_memory_view(). */
WtView *wt_grid_campaign_recall (const WtCampaign *campaign, const char *viewer,
                                 WtGridMemory *memory, GError **error);
