/* Exact odds. A state is who still fights, with what damage, and where; what has fled no longer
 * matters to the result. Every round either changes nothing or adds damage, so taking the states in
 * order of their damage visits each once, after all that lead to it. */
#include "wt-chances.h"

#include <string.h>

#define GONE G_MAXUINT16
#define MAX_CHAOS 5

/* The different values that a side's Chaos can take. */
typedef struct {
  int count;
  int value[MAX_CHAOS];
  double chance[MAX_CHAOS];
} Spread;

typedef struct {
  double chance;
  guint next; /* 1 + the next state with the same total of damage */
} State;

typedef struct {
  WtLineup *lineup;
  WtChances *chances;
  Spread spreads[2];

  /* A key is each unit's damage or GONE, each wall's likewise, and each line's files above lane 0.
   */
  guint width; /* in words of 64 bits */
  guint64 *keys;
  State *states;
  guint n_states, room;
  guint *table; /* 1 + a state, by the hash of its key; twice the room */
  guint *by_damage;
  guint most_damage;

  /* The state being expanded, as the kernel has it. */
  WtKernel kernel;
  WtKernelFile *files[2];
} Reckoning;

static Spread
spread_of (const WtKernel *kernel, WtSide side)
{
  Spread spread = { 0 };
  for (int roll = 2; roll <= 12; roll++) {
    int chaos = wt_kernel_chaos (kernel, side, roll);
    if (spread.count == 0 || spread.value[spread.count - 1] != chaos)
      spread.value[spread.count++] = chaos;
    spread.chance[spread.count - 1] += (6 - ABS (roll - 7)) / 36.0;
  }
  return spread;
}

static guint64 *
key_at (const Reckoning *reckoning, guint state)
{
  return reckoning->keys + (gsize) state * reckoning->width;
}

/* Returns: the place in the table that has @key's state, or else that is free for it. */
static guint *
find_place (const Reckoning *reckoning, const guint64 *key)
{
  guint64 hash = 0;
  for (guint i = 0; i < reckoning->width; i++)
    hash = (hash ^ (hash >> 29) ^ key[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  for (guint at = (guint) (hash >> 40);; at++) {
    guint *place = &reckoning->table[at & (2 * reckoning->room - 1)];
    const guint64 *other = *place ? key_at (reckoning, *place - 1) : key;
    guint64 difference = 0;
    for (guint i = 0; i < reckoning->width; i++)
      difference |= other[i] ^ key[i];
    if (difference == 0)
      return place;
  }
}

static void
grow (Reckoning *reckoning)
{
  reckoning->room = MAX (2 * reckoning->room, 512);
  reckoning->keys = g_renew (guint64, reckoning->keys, (gsize) reckoning->room * reckoning->width);
  reckoning->states = g_renew (State, reckoning->states, reckoning->room);
  memset (reckoning->states + reckoning->n_states, 0,
          (reckoning->room - reckoning->n_states) * sizeof (State));
  g_free (reckoning->table);
  reckoning->table = g_new0 (guint, 2 * (gsize) reckoning->room);
  for (guint i = 0; i < reckoning->n_states; i++)
    *find_place (reckoning, key_at (reckoning, i)) = i + 1;
}

/* Returns: the state that the lineup is in, which is added if it is new. */
static guint
note_state (Reckoning *reckoning)
{
  const WtLineup *lineup = reckoning->lineup;
  const WtKernel *kernel = &lineup->kernel;
  guint damage = 0;

  if (reckoning->n_states == reckoning->room)
    grow (reckoning);
  guint64 *key = key_at (reckoning, reckoning->n_states);
  guint16 *figure = (guint16 *) key;
  key[reckoning->width - 1] = 0;
  for (const WtKernelUnit *unit = lineup->units, *end = unit + wt_lineup_size (lineup); unit < end;
       unit++) {
    *figure++ = unit->damage < unit->fortitude ? (guint16) unit->damage : GONE;
    damage += MIN (unit->damage, unit->fortitude);
  }
  for (int i = 0; i < kernel->n_walls; i++) {
    *figure++ = (guint16) kernel->wall_damage[i];
    damage += kernel->wall_damage[i] == WT_FALLEN ? kernel->rules->wall_fortitude
                                                  : kernel->wall_damage[i];
  }
  *figure++ = (guint16) -kernel->lines[WT_SIDE_ATTACKER].top;
  *figure = (guint16) -kernel->lines[WT_SIDE_DEFENDER].top;

  guint *place = find_place (reckoning, key);
  if (!*place) {
    reckoning->states[reckoning->n_states] = (State){ 0, reckoning->by_damage[damage] };
    *place = reckoning->by_damage[damage] = ++reckoning->n_states;
  }
  return *place - 1;
}

static void
restore_damage (const Reckoning *reckoning, guint state)
{
  WtLineup *lineup = reckoning->lineup;
  const guint16 *figure = (const guint16 *) key_at (reckoning, state);

  for (WtKernelUnit *unit = lineup->units, *end = unit + wt_lineup_size (lineup); unit < end;
       unit++) {
    unit->damage = *figure++;
    unit->last_round = 0;
  }
  for (int i = 0; i < lineup->kernel.n_walls; i++, figure++)
    lineup->kernel.wall_damage[i] = *figure == GONE ? WT_FALLEN : *figure;
}

static void
enter_state (Reckoning *reckoning, guint state)
{
  WtLineup *lineup = reckoning->lineup;
  WtKernel *kernel = &lineup->kernel;
  const guint16 *tops =
      (const guint16 *) key_at (reckoning, state) + wt_lineup_size (lineup) + kernel->n_walls;

  wt_lineup_reset (lineup);
  restore_damage (reckoning, state);
  for (int i = 0; i < kernel->n_walls; i++)
    kernel->walls_standing -= kernel->wall_damage[i] == WT_FALLEN;
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    /* Once for those who fled from the front row, and once for those who stepped up and fled. */
    wt_kernel_slide (&kernel->lines[side]);
    wt_kernel_slide (&kernel->lines[side]);
    kernel->lines[side].top = -tops[side];
    kernel->lines[side].n_fled = 0;
    memcpy (reckoning->files[side], kernel->lines[side].files,
            kernel->lines[side].n_files * sizeof (WtKernelFile));
  }
  reckoning->kernel = *kernel;
}

static void
return_to_state (const Reckoning *reckoning, guint state)
{
  WtKernel *kernel = &reckoning->lineup->kernel;

  *kernel = reckoning->kernel;
  restore_damage (reckoning, state);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    for (int i = 0; i < kernel->lines[side].n_files; i++)
      kernel->lines[side].files[i] = reckoning->files[side][i];
}

typedef struct {
  double chance;
  guint state; /* that it leads to; or G_MAXUINT where the battle ends, in @result */
  WtResult result;
} Outcome;

static void
count_flights (const Reckoning *reckoning, double *breaks, double chance)
{
  const WtLineup *lineup = reckoning->lineup;
  for (const WtKernelLine *line = lineup->kernel.lines; line < lineup->kernel.lines + 2; line++)
    for (int i = 0; i < line->n_fled; i++)
      breaks[line->fled[i] - lineup->units] += chance;
}

/* Fights one round from @state on every pair of Chaos values, and passes its chance on. A round
 * that changes nothing is fought again, so its share is spread over the rest.
 * @breaks: room for one figure a unit. */
static void
expand (Reckoning *reckoning, guint state, double chance, gboolean free, double *breaks)
{
  static const Spread idle = { 1, { 0 }, { 1 } };
  const Spread *attacker = &reckoning->spreads[WT_SIDE_ATTACKER];
  const Spread *defender = free ? &idle : &reckoning->spreads[WT_SIDE_DEFENDER];
  WtChances *chances = reckoning->chances;
  Outcome outcomes[MAX_CHAOS * MAX_CHAOS];
  int count = 0;
  double moved = 0;

  enter_state (reckoning, state);
  for (int a = 0; a < attacker->count; a++) {
    for (int d = 0; d < defender->count; d++) {
      Outcome outcome = { attacker->chance[a] * defender->chance[d], G_MAXUINT,
                          WT_RESULT_STALEMATE };
      return_to_state (reckoning, state);
      wt_kernel_round (&reckoning->lineup->kernel, free,
                       (const int[]){ attacker->value[a], defender->value[d] });
      if (!wt_kernel_is_over (&reckoning->lineup->kernel, &outcome.result))
        outcome.state = note_state (reckoning);
      if (outcome.state == state && !free)
        continue;
      if (chances->breaks)
        count_flights (reckoning, breaks, outcome.chance);
      moved += outcome.chance;
      outcomes[count++] = outcome;
    }
  }

  for (const Outcome *outcome = outcomes; outcome < outcomes + count; outcome++)
    *(outcome->state == G_MAXUINT ? &chances->results[outcome->result]
                                  : &reckoning->states[outcome->state].chance) +=
        chance * outcome->chance / moved;
  for (int i = 0; chances->breaks && i < wt_lineup_size (reckoning->lineup); i++) {
    chances->breaks[i] += chance * breaks[i] / moved;
    breaks[i] = 0;
  }
}

static gboolean
push_through (Reckoning *reckoning, guint most, WtStopFlag stop)
{
  g_autofree double *breaks = g_new0 (double, wt_lineup_size (reckoning->lineup));
  guint start = note_state (reckoning);

  if (reckoning->lineup->ambush)
    expand (reckoning, start, 1, TRUE, breaks);
  else
    reckoning->states[start].chance = 1;
  for (guint damage = 0; damage <= reckoning->most_damage; damage++) {
    for (guint at = reckoning->by_damage[damage]; at; at = reckoning->states[at - 1].next) {
      if (reckoning->n_states > most || wt_is_stopped (stop))
        return FALSE;
      expand (reckoning, at - 1, reckoning->states[at - 1].chance, FALSE, breaks);
    }
  }
  return TRUE;
}

gboolean
wt_lineup_reckon (WtLineup *lineup, guint most, WtChances *chances, WtStopFlag stop)
{
  const WtKernel *kernel = &lineup->kernel;
  WtResult result;

  wt_lineup_reset (lineup);
  if (wt_kernel_is_over (kernel, &result)) {
    chances->results[result] = 1;
    return TRUE;
  }

  guint most_damage = kernel->n_walls * kernel->rules->wall_fortitude;
  for (int i = 0; i < wt_lineup_size (lineup); i++)
    most_damage += lineup->units[i].fortitude;
  g_autofree guint *by_damage = g_new0 (guint, most_damage + 1);
  g_autofree WtKernelFile *files = g_new (WtKernelFile, wt_lineup_size (lineup));
  Reckoning reckoning = {
    .lineup = lineup,
    .chances = chances,
    .spreads = { spread_of (kernel, WT_SIDE_ATTACKER), spread_of (kernel, WT_SIDE_DEFENDER) },
    .width = (wt_lineup_size (lineup) + kernel->n_walls + 2 + 3) / 4,
    .by_damage = by_damage,
    .most_damage = most_damage,
    .files = { files, files + lineup->n_units[WT_SIDE_ATTACKER] },
  };

  gboolean done = push_through (&reckoning, most, stop);
  g_free (reckoning.keys);
  g_free (reckoning.states);
  g_free (reckoning.table);
  return done;
}
