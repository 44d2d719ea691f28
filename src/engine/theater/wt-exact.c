/* Exact odds. A state is a stance, and the hurts of whoever still stands; what has fled no longer
 * matters to the result. Every round either changes nothing or adds damage, so taking the states in
 * order of the Fortitude left visits each once, after all that lead to it. */
#include "wt-chances.h"

#include "wt-stances.h"

#include <string.h>

/* Written once, and compiled for each of the usual widths. */
#define IN_PLACE G_ALWAYS_INLINE static inline
#define HURT_BITS 0xFFFF
#define TOP_BIT 0x8000

typedef struct {
  WtStance *stance;
  double chance;
  guint next; /* 1 + the next state with as much Fortitude left */
  guint hash;
  guint64 hurts[]; /* 0 for whoever is gone */
} State;

typedef struct {
  WtStances *stances;
  guint8 *states;
  guint n_states, room;
  guint *table;   /* 1 + a state, by its hash; four times the room */
  guint *by_left; /* 1 + a state, by the Fortitude left */
} Reckoning;

IN_PLACE State *
state_at (const Reckoning *reckoning, guint width, guint index)
{
  return (State *) (reckoning->states + index * (sizeof (State) + width * sizeof (guint64)));
}

static void
grow (Reckoning *reckoning)
{
  guint width = reckoning->stances->width;

  reckoning->room = MAX (4 * reckoning->room, 256);
  reckoning->states =
      g_realloc_n (reckoning->states, reckoning->room, sizeof (State) + width * sizeof (guint64));
  g_free (reckoning->table);
  reckoning->table = g_new0 (guint, 4 * (gsize) reckoning->room);
  for (guint i = 0, mask = 4 * reckoning->room - 1; i < reckoning->n_states; i++) {
    guint at = state_at (reckoning, width, i)->hash;
    while (reckoning->table[at & mask])
      at++;
    reckoning->table[at & mask] = i + 1;
  }
}

static int
fortitude_left (const guint64 *hurts, guint width)
{
  int left = 0;
  for (guint i = 0; i < 4 * width; i++)
    left += (TOP_BIT - (int) (hurts[i / 4] >> (i % 4 * 16) & HURT_BITS)) % TOP_BIT;
  return left;
}

/* Adds @chance to the state, which is noted if it is new. There must be room for it. */
IN_PLACE void
reach (Reckoning *reckoning, guint width, WtStance *stance, const guint64 *hurts, double chance)
{
  const guint64 odd = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  guint64 mixed = (guintptr) stance;
  guint *place;

  for (guint i = 0; i < width; i++)
    mixed = (mixed ^ (mixed >> 29) ^ hurts[i]) * odd;
  guint hash = (guint) ((mixed ^ (mixed >> 29)) * odd >> 32);
  for (guint at = hash; *(place = &reckoning->table[at & (4 * reckoning->room - 1)]); at++) {
    State *state = state_at (reckoning, width, *place - 1);
    guint64 difference = (guintptr) state->stance ^ (guintptr) stance;
    for (guint i = 0; i < width; i++)
      difference |= state->hurts[i] ^ hurts[i];
    if (difference == 0) {
      state->chance += chance;
      return;
    }
  }

  State *state = state_at (reckoning, width, reckoning->n_states);
  guint *first = &reckoning->by_left[fortitude_left (hurts, width)];
  *state = (State){ stance, chance, *first, hash };
  memcpy (state->hurts, hurts, width * sizeof (guint64));
  *place = *first = ++reckoning->n_states;
}

/* Fights a round on one pair of Chaos values. Returns: the stance that it ends in. */
IN_PLACE WtStance *
fight_round (WtStances *stances, guint width, WtStance *stance, guint64 *hurts, int attacker,
             int defender)
{
  do {
    const guint64 *by_attacker = wt_stance_blows (stance, width, WT_SIDE_ATTACKER, attacker);
    const guint64 *by_defender = wt_stance_blows (stance, width, WT_SIDE_DEFENDER, defender);
    WtMembers broken = 0;
    for (guint i = 0; i < width; i++) {
      guint64 sum = hurts[i] + by_attacker[i] + by_defender[i];
      broken |= wt_broken_in (sum, i);
      hurts[i] = sum & ~(((sum & WT_HURT_TOP_BITS) >> 15) * HURT_BITS);
    }
    if (!broken)
      return stance->settled;
    stance = wt_stances_step (stances, stance, broken);
  } while (stance->key.midround);
  return stance;
}

/* Returns: how many of @side's lowest values of Chaos hurt nobody. @chance: (out): theirs. */
IN_PLACE int
count_misses (const WtStances *stances, guint width, const WtStance *stance, WtSide side,
              double *chance)
{
  const WtSpread *spread = &stances->spreads[side];
  int misses = 0;

  for (*chance = 0; misses < spread->count; misses++) {
    for (guint i = 0; i < width; i++)
      if (wt_stance_blows (stance, width, side, misses)[i])
        return misses;
    *chance += spread->chance[misses];
  }
  return misses;
}

/* Fights one round on every pair of Chaos values, and passes @chance on. An open round that changes
 * nothing is fought again, so its share is spread over the rest. */
IN_PLACE void
expand_words (Reckoning *reckoning, guint width, WtStance *stance, const guint64 *from,
              double chance)
{
  WtStances *stances = reckoning->stances;
  const WtSpread *spreads = stances->spreads;
  int misses[2] = { 0, 0 };
  double missed[2] = { 0, 0 };

  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER && !stance->key.free; side++)
    misses[side] = count_misses (stances, width, stance, side, &missed[side]);
  chance /= 1 - missed[0] * missed[1];
  for (int a = 0; a < spreads[0].count; a++) {
    for (int d = a < misses[0] ? misses[1] : 0; d < spreads[1].count; d++) {
      guint64 hurts[WT_MOST_HURT_WORDS];
      double share = chance * spreads[0].chance[a] * spreads[1].chance[d];
      memcpy (hurts, from, width * sizeof (guint64));
      WtStance *next = fight_round (stances, width, stance, hurts, a, d);
      if (next->over)
        next->chance += share;
      else
        reach (reckoning, width, next, hurts, share);
    }
  }
}

static void
expand (Reckoning *reckoning, WtStance *stance, const guint64 *from, double chance)
{
  switch (reckoning->stances->width) {
  case 2:
    expand_words (reckoning, 2, stance, from, chance);
    break;
  case 3:
    expand_words (reckoning, 3, stance, from, chance);
    break;
  default:
    expand_words (reckoning, MIN (reckoning->stances->width, WT_MOST_HURT_WORDS), stance, from,
                  chance);
  }
}

static gboolean
push_through (Reckoning *reckoning, guint most, WtStopFlag stop)
{
  WtStances *stances = reckoning->stances;

  grow (reckoning);
  if (stances->first->over)
    stances->first->chance = 1;
  else
    expand (reckoning, stances->first, stances->unhurt, 1);
  for (int left = stances->total_fortitude; left > 0; left--) {
    for (guint at = reckoning->by_left[left]; at;) {
      if (reckoning->n_states > most || wt_is_stopped (stop))
        return FALSE;
      if (reckoning->n_states + WT_MOST_CHAOS_VALUES * WT_MOST_CHAOS_VALUES > reckoning->room)
        grow (reckoning);
      const State *state = state_at (reckoning, stances->width, at - 1);
      expand (reckoning, state->stance, state->hurts, state->chance);
      at = state->next;
    }
  }
  return TRUE;
}

gboolean
wt_lineup_reckon (WtLineup *lineup, guint most, WtChances *chances, WtStopFlag stop)
{
  g_autoptr (WtStances) stances = wt_stances_new (lineup);

  if (!stances)
    return FALSE;
  g_autofree guint *by_left = g_new0 (guint, stances->total_fortitude + 1);
  Reckoning reckoning = { .stances = stances, .by_left = by_left };
  gboolean done = push_through (&reckoning, most, stop);
  g_free (reckoning.states);
  g_free (reckoning.table);

  for (guint i = 0; done && i < stances->all->len; i++) {
    const WtStance *stance = stances->all->pdata[i];
    chances->results[stance->result] += stance->chance;
    for (int unit = 0; stance->over && chances->breaks && unit < wt_lineup_size (lineup); unit++)
      chances->breaks[unit] += wt_members_contain (stance->key.gone, unit) ? stance->chance : 0;
  }
  return done;
}
