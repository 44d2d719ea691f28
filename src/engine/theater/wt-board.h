/* A campaign set out to be played on: the working state of one chapter. Private to the theater. */
#pragma once

#include "wt-router.h"
#include "wt-theater.h"

typedef struct WtBoardForce WtBoardForce;
typedef struct WtSlot WtSlot;

/* A scout's mark on an army (T33). */
typedef struct {
  WtId faction;
  gboolean line; /* on its supply line; else on the army, until it moves */
} WtMark;

/* A force in play. One that leaves play stays in memory, as `gone`, for as long as the board. */
struct WtBoardForce {
  WtForce *force;               /* the board's own */
  WtForce *kept;                /* (nullable): as the last snapshot had it */
  const WtCommander *commander; /* as the chapter began; NULL for a rogue */
  const WtFaction *faction;     /* likewise, so its stock is stale: see wt_board_stock() */
  int at;
  WtBoardForce *next_here;
  gboolean gone;

  /* From its units: see wt_board_recount(). */
  int size, speed;
  WtPassage passage;

  /* For this phase. */
  gboolean fought, marched;
  WtSlot *march; /* (nullable): the one under way */

  /* For this chapter. */
  const WtFaction *cut_by; /* (nullable) */
  gboolean gained_hunger;
  guint support_rank; /* when its Support resolved */
  GPtrArray *backers; /* (nullable): the armies that were at some time Supporting it */
  GArray *marks;      /* (nullable): WtMark */
};

/* An order in its place in the chapter (T7). */
struct WtSlot {
  const WtCommander *commander;
  int index;
  const WtOrder *order;
  WtId target; /* the order's, or whoever a Reorganize has passed it to */
  int phase;
  gboolean free;
  gboolean after_raids;

  const WtEvent *outcome; /* (nullable) */
  WtId from, toward;      /* as it was taken up */
  int cost;
  WtList *goods_sent, *goods_returned;
  WtBoardForce *army;

  /* A march (T22). */
  GArray *route;   /* (nullable) (element-type int): what it means to enter */
  guint next;      /* its next step in that */
  const WtId *via; /* the waypoints that an attacker has yet to pass */
  int movement;
  int spent;   /* so far */
  int arrival; /* what it will have spent after the next step */
  WtDiceKey lot;
  WtIds *trail; /* where it has been, and has not yet been reported */
};

typedef struct {
  const WtCampaign *start; /* not held */
  WtCampaign *campaign;    /* provinces, factions and commanders as they now are */
  const WtRules *rules;
  WtRouter *router;
  GArray *route; /* (element-type int): scratch */

  GPtrArray *armies;         /* every WtBoardForce that there has been */
  GHashTable *by_id;         /* those in play */
  WtBoardForce **first_here; /* by province */
  GArray *slots;             /* (nullable): WtSlot, in the order in which they are taken up */
  GHashTable *aimed_at; /* (nullable): a force's id to a GPtrArray of the slots that target it */
  guint supports_given;

  WtStage stage;
  WtList *events;
  WtList *moments;
  gboolean keeps_moments;
  GHashTable *rulings_used;
  WtDiceScript *dice;
  gboolean hasty;    /* battles keep no record of their rounds */
  gboolean trial;    /* orders are checked and logged, but not carried out */
  gboolean peaceful; /* a rehearsal: forces pass each other without a battle */
} WtBoard;

/* @campaign must outlive the board. */
WtBoard *wt_board_new (const WtCampaign *campaign);
void wt_board_free (WtBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtBoard, wt_board_free)

static inline const WtProvince *
wt_board_province (const WtBoard *board, int index)
{
  return board->campaign->provinces->items[index];
}

static inline WtProvince *
wt_board_edit_province (WtBoard *board, int index)
{
  return wt_list_edit (&board->campaign->provinces, index);
}

/* Returns: (nullable): the army in play with this id. */
static inline WtBoardForce *
wt_board_army (const WtBoard *board, WtId id)
{
  return g_hash_table_lookup (board->by_id, id);
}

/* Returns: (transfer full): the campaign as it now stands, with no orders, downtime or rulings. */
WtCampaign *wt_board_snapshot (WtBoard *board);

/* Logs the GM's ruling for @occasion in this stage. Returns: (nullable): that ruling. */
const WtRuling *wt_board_ruling (WtBoard *board, WtRulingKind kind, WtRuling occasion);

/* Returns: (transfer container): the armies in play, by id. */
GPtrArray *wt_board_list_armies (const WtBoard *board);
/* Returns: (transfer full): the ids of @start, unless it is WT_NOWHERE, and then of @route. */
WtIds *wt_board_route_ids (const WtBoard *board, int start, const GArray *route);

/* @force: (transfer full): unshared. */
WtBoardForce *wt_board_add (WtBoard *board, WtForce *force);
void wt_board_remove (WtBoard *board, WtBoardForce *army);
void wt_board_move (WtBoard *board, WtBoardForce *army, int to);
/* Call when an army's units have changed. One with none leaves play. */
void wt_board_recount (WtBoard *board, WtBoardForce *army);
void wt_board_mark (WtBoardForce *army, WtMark mark);
void wt_board_link_support (WtBoard *board, WtBoardForce *army);

int wt_board_stock (const WtBoard *board, const WtFaction *faction, WtId good);
void wt_board_add_stock (WtBoard *board, const WtFaction *faction, WtId good, int change);

/* Returns: the occasion of this chapter and stage, for one @purpose. */
WtDiceKey wt_board_dice_key (const WtBoard *board, const char *purpose);

/* Logs an event about @army (nullable) where it stands, which its commander learns of.
 * Returns: (transfer none): the event, to be filled in. */
WtEvent *wt_board_log (WtBoard *board, WtEventKind kind, WtReason reason, const WtBoardForce *army);
/* Lets @commander (nullable) learn of @event. */
void wt_event_tell (WtEvent *event, const WtCommander *commander);

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_HERE(army, board, province)                                                     \
  for (WtBoardForce *army = (board)->first_here[province]; army; army = army->next_here)
/* NOLINTEND(bugprone-macro-parentheses) */
