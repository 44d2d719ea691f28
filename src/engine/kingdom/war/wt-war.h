/* The kernel that plays every war encounter: at the table, by the computer, and for odds.
 *
 * A WtWar is an encounter set out for play. What is still to happen is a stack of tasks, each of
 * which needs one die or one choice, so play can stop at any of them, be saved, and go on. Armies
 * are numbered in roster order, the attackers first. Playing allocates nothing unless `play` is
 * set, and a plain copy of a WtWar can be played on any thread for as long as the original lives.
 */
#pragma once

#include "wt-encounter.h"
#include "wt-play.h"
#include "wt-profile.h"

#define WT_WAR_NOBODY (-1)
#define WT_WAR_FORT (-2) /* as a target */

/* A mask of WT_BIT (army). */
typedef guint32 WtWarSet;
#define WT_WAR_ALL G_MAXUINT32

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_ARMY(army, set)                                                                 \
  for (gint64 army##_left = (set); army##_left; army##_left &= army##_left - 1)                    \
    for (int army = wt_war_first ((WtWarSet) army##_left); army >= 0; army = WT_WAR_NOBODY)
/* NOLINTEND(bugprone-macro-parentheses) */

/* @set: not empty. */
static inline int
wt_war_first (WtWarSet set)
{
  return (int) g_bit_storage (set & (0U - set)) - 1;
}

static inline int
wt_war_count (WtWarSet set)
{
  int count = 0;
  for (; set; set &= set - 1)
    count++;
  return count;
}

static inline gboolean
wt_war_has (WtWarSet set, int army)
{
  return army >= 0 && (set & WT_BIT (army)) != 0;
}

/* How little an army can see (K96, K97, K100). */
typedef enum {
  WT_WAR_SIGHT_CLEAR,
  WT_WAR_SIGHT_DIM,
  WT_WAR_SIGHT_BLIND,
} WtWarSight;

typedef struct {
  WtProfile *profile;
  WtWarCamp camp;
  guint verbs; /* WT_BIT (WtWarVerb): the actions and reactions that it knows (K63) */
  WtDiceKey key;
  WtWarSight sight;
  WtCause sight_cause;
  WtSituation always; /* what no battle changes */
  float might;        /* what the computer thinks it worth */

  int hp, potions, shots_spent, wounds;
  int initiative, modifier, rolls;
  gboolean fortified;
  WtWarState state;
  WtWarSet engaged;
  int lasting[WT_N_WAR_CONDITIONS];
  /* What the marks on it come to: the highest value of each condition, and for each kind the armies
   * against which it holds. */
  int brief[WT_N_WAR_CONDITIONS];
  WtWarSet marked[WT_N_WAR_EFFECTS];
} WtWarArmy;

/* A WtWarEffect. */
typedef struct {
  guint8 kind; /* WtWarEffectKind */
  guint8 ends; /* WtWarEnding */
  gint16 value;
  gint16 army, cause, against, turn_of;
} WtWarMark;

/* A WtWarStep. */
typedef struct {
  WtWarStepKind kind;
  WtWarCamp camp;
  int army, target, ally;
  WtWarVerb verb;
  WtWarSet among;
  int amount;
  WtWarRuling ruling;
} WtWarTask;

/* A side. */
typedef struct {
  WtId faction;
  WtWarSet armies;
  WtDiceKey key;
  gboolean computer, typed_dice, duel, wiped_out;
  int gambit, magic, spoils, rolls;
  const WtKingdom *kingdom; /* (nullable) */
  WtSum control_dc;         /* (K8), reckoned once because it may count the map's hexes */
  int xp, unrest, triumphs; /* what its kingdom has gained since the encounter was set out */
} WtWarHost;

/* Saved steps, and all that the first of them can lead to. */
#define WT_WAR_MAX_TASKS (WT_WAR_MAX_STEPS + 4 * WT_WAR_MAX_ARMIES)

typedef struct {
  WtCampaign *campaign;
  WtEncounter *encounter;
  WtPlay *play;    /* (nullable): where to log */
  WtRoller roller; /* give it a `script` for typed dice */

  WtWarGround ground;
  const WtFortType *fort; /* (nullable) */
  int fort_hp;
  WtWarCamp holder;

  WtWarPhase phase;
  WtWarResult result;
  int round, quiet;
  int acting, actions, attacks, focus;
  gboolean scattered;

  WtWarSet present;  /* neither fled nor destroyed */
  WtWarSet standing; /* present, and not defeated */
  WtWarSet routed;
  int n_armies, n_marks, n_tasks;
  WtWarHost hosts[WT_N_WAR_CAMPS];
  WtWarArmy armies[WT_WAR_MAX_ARMIES];
  WtWarMark marks[WT_WAR_MAX_EFFECTS];
  WtWarTask tasks[WT_WAR_MAX_TASKS]; /* the next is the last */
} WtWar;

/* Returns: (transfer full): @encounter, set out with the armies of @campaign, which is the GM's. */
WtWar *wt_war_new (const WtCampaign *campaign, const WtEncounter *encounter);
void wt_war_free (WtWar *war);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtWar, wt_war_free)

/* Keys the dice by @key in place of the campaign's seed. */
void wt_war_set_dice (WtWar *war, WtDiceKey key);
/* Writes the encounter, its armies, its hex and its kingdoms back into @play's campaign. */
void wt_war_store (const WtWar *war, WtPlay *play);

/* Returns: WT_WAR_NOBODY if it is not in the encounter. */
int wt_war_index (const WtWar *war, WtId army);
/* Returns: (nullable): NULL for WT_WAR_NOBODY and WT_WAR_FORT. */
WtId wt_war_id (const WtWar *war, int army);

/* The answer to a task. Its army is the task's. */
typedef struct {
  WtWarVerb verb;
  int target, ally;
  WtWarRuling ruling; /* on the roll that it is, or leads to */
} WtWarMove;

static inline WtWarMove
wt_war_move (WtWarVerb verb, int target)
{
  return (WtWarMove){ .verb = verb, .target = target, .ally = WT_WAR_NOBODY };
}

/* Why a move is illegal: X (NAME, rule). A NULL rule is the verb's own. */
#define WT_WAR_REFUSALS(X)                                                                         \
  X (NONE, NULL)                                                                                   \
  X (NOT_NOW, NULL)                                                                                \
  X (UNKNOWN, "K63")                                                                               \
  X (NO_ACTIONS, "K60")                                                                            \
  X (MUST_RETREAT, "K93")                                                                          \
  X (PINNED, "K92")                                                                                \
  X (NO_MELEE, "K9")                                                                               \
  X (NO_RANGED, "K9")                                                                              \
  X (NO_SHOTS, "K11")                                                                              \
  X (ENGAGED, NULL)                                                                                \
  X (TAKES_NO_TARGET, NULL)                                                                        \
  X (NEEDS_ENEMY, NULL)                                                                            \
  X (NEEDS_ALLY, NULL)                                                                             \
  X (NEEDS_FORT, "K101")                                                                           \
  X (NOT_SIEGE, "K101")                                                                            \
  X (TARGET_GONE, "K62")                                                                           \
  X (TARGET_DEFEATED, "K83")                                                                       \
  X (TARGET_NOT_ENGAGED, "K58")                                                                    \
  X (TARGET_ENGAGED, NULL)                                                                         \
  X (TARGET_IN_MELEE, "K15")                                                                       \
  X (TARGET_UNDETECTED, "K96")                                                                     \
  X (TARGET_DISTANT, NULL)                                                                         \
  X (TARGET_NOT_OUTFLANKED, NULL)                                                                  \
  X (TARGET_UNHURT, NULL)                                                                          \
  X (TARGET_TREATED, NULL)                                                                         \
  X (NEEDS_OUTFLANKED_ALLY, NULL)                                                                  \
  X (NOT_OFFERED, NULL)

#define WT_WAR_REFUSAL_ENUMERATOR(name, rule) WT_WAR_REFUSED_##name,
typedef enum { WT_WAR_REFUSALS (WT_WAR_REFUSAL_ENUMERATOR) } WtWarRefusal;

/* K59. Leaves WT_WAR_MUSTERING. */
void wt_war_start (WtWar *war);

/* Does whatever needs neither a die nor a choice.
 * Returns: (transfer none) (nullable): what it then waits for; NULL before the start and after the
 * end. */
const WtWarTask *wt_war_next (WtWar *war);

/* In each of these, @task is what wt_war_next() returned. */
WtWarRefusal wt_war_refusal (const WtWar *war, const WtWarTask *task, const WtWarMove *move);
/* Every verb on every enemy, and a Defensive Stance for each pair of an enemy and an ally. */
#define WT_WAR_MAX_OPTIONS ((WT_WAR_END_TURN + WT_WAR_MAX_SIDE) * (WT_WAR_MAX_SIDE + 1))
/* Returns: how many moves are legal. */
int wt_war_options (const WtWar *war, const WtWarTask *task, WtWarMove options[WT_WAR_MAX_OPTIONS]);
/* Returns: the legal move that the computer would make. */
WtWarMove wt_war_choose (const WtWar *war, const WtWarTask *task);
/* Returns: (transfer full) (nullable): the roll that a legal @move is or leads to, yet to be
 * rolled. */
WtRoll *wt_war_preview (const WtWar *war, const WtWarTask *task, const WtWarMove *move);

/* Answers what wt_war_next() returned with a legal @move. */
void wt_war_answer (WtWar *war, const WtWarMove *move);

/* K63. Returns: WT_BIT (WtWarVerb) of the actions and reactions that its tactics and type allow. */
guint wt_war_known_verbs (const WtProfile *profile);
/* K60. Returns: 0 for what is no action. */
int wt_war_cost (WtWarVerb verb);

/* How far wt_war_run() goes. The first three stop for a human's choice, and for a typed die. */
typedef enum {
  WT_WAR_TO_NEXT_TURN, /* as far as the start of any army's turn */
  WT_WAR_THROUGH_TURN, /* likewise, but the computer first plays the present turn, whoever's it is
                        */
  WT_WAR_TO_HUMAN,
  WT_WAR_TO_RESULT, /* the computer plays both sides */
  WT_WAR_TO_END,    /* likewise, through the aftermath */
} WtWarPace;

void wt_war_run (WtWar *war, WtWarPace pace);

/* The GM's powers. */
/* K62. For an encounter that has started and is undecided. */
void wt_war_call_stalemate (WtWar *war);
/* K106. For a standing army. */
void wt_war_smite (WtWar *war, int army);
/* Sets a figure outright, with none of the rolls that would follow from it in play.
 * @other: for WT_WAR_SET_ENGAGED. Returns: FALSE with @error set, and nothing changed. */
gboolean wt_war_override (WtWar *war, WtWarSetting setting, int army, int other, int value,
                          GError **error);
/* Returns: what that figure is now. @least, @most: (out): what it may be set to. */
int wt_war_setting (const WtWar *war, WtWarSetting setting, int army, int other, int *least,
                    int *most);
