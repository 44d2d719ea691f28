/* The kernel's volleys, remembered. Who strikes whom hangs only on who still stands, where, and who
 * has struck already: that is a stance. A battle has few stances and a great many ways of being
 * hurt, so the exact odds ask the kernel once for each stance and then only add.
 *
 * Hurts are packed four to a word, one for each unit and for each wall in reach. Each counts up to
 * its top bit, which it reaches just as the unit breaks. */
#pragma once

#include "wt-lineup.h"

#define WT_MOST_CHAOS_VALUES 5
#define WT_MOST_HURT_WORDS 16
#define WT_HURT_TOP_BITS G_GUINT64_CONSTANT (0x8000800080008000)

/* A set of units and walls: the top bits of word N, shifted down to bit N of their quarters. */
typedef guint64 WtMembers;

static inline WtMembers
wt_broken_in (guint64 hurts, guint word)
{
  return (hurts & WT_HURT_TOP_BITS) >> (15 - word);
}

/* The different values that a side's Chaos can take. */
typedef struct {
  int count;
  int value[WT_MOST_CHAOS_VALUES];
  double chance[WT_MOST_CHAOS_VALUES];
} WtSpread;

typedef struct WtStance WtStance;

typedef struct {
  WtMembers broken;
  WtStance *next;
} WtStanceStep;

typedef struct {
  WtMembers gone, struck;
  gint16 top[2];   /* by WtSide */
  gint16 free;     /* in an ambush's free round */
  gint16 midround; /* the round's Chaos is rolled already */
} WtStanceKey;

struct WtStance {
  WtStanceKey key;
  WtStance *settled; /* what the next round begins in, if nothing breaks */
  gboolean over;
  WtResult result; /* where it is over */
  double chance;   /* for the caller: that the battle ends here */
  WtStanceStep *steps;
  guint n_steps;
  /* The hurts that each side deals, for each value of its Chaos: see wt_stance_blows(). */
  guint64 blows[];
};

typedef struct {
  WtLineup *lineup;
  WtSpread spreads[2]; /* by WtSide */
  guint width;         /* of the hurts, in words */
  guint64 unhurt[WT_MOST_HURT_WORDS];
  int total_fortitude;
  WtStance *first;
  GPtrArray *all; /* WtStance */

  int first_wall, n_members;
  GHashTable *by_key;
} WtStances;

/* Returns: (transfer full) (nullable): NULL where @lineup is too large to pack. It is used as
 * scratch until the stances are freed. */
WtStances *wt_stances_new (WtLineup *lineup);
void wt_stances_free (WtStances *stances);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtStances, wt_stances_free)

/* @member: a place in the lineup's units. */
gboolean wt_members_contain (WtMembers members, int member);

static inline const guint64 *
wt_stance_blows (const WtStance *stance, guint width, WtSide side, int chaos)
{
  return stance->blows + (gsize) (side * WT_MOST_CHAOS_VALUES + chaos) * width;
}

/* Returns: (transfer none): the stance once @stance's volley has broken @broken. */
WtStance *wt_stances_learn_step (WtStances *stances, WtStance *stance, WtMembers broken);

static inline WtStance *
wt_stances_step (WtStances *stances, WtStance *stance, WtMembers broken)
{
  for (guint i = 0; i < stance->n_steps; i++)
    if (stance->steps[i].broken == broken)
      return stance->steps[i].next;
  return wt_stances_learn_step (stances, stance, broken);
}
