#include "wt-replay.h"

#include "wt-lineup.h"

typedef struct {
  const WtBattle *battle;
  WtKernelUnit *units; /* one for each fighter */
  WtKernelLine *lines;
  GHashTable *by_id;
  int *wall_damage;
  GArray *beats;
} Replay;

static void
clear_beat (gpointer data)
{
  WtBeat *beat = data;
  g_free (beat->places);
  g_free (beat->wall_damage);
}

static void
add_beat (const Replay *replay, WtBeat beat)
{
  guint count = wt_list_len (replay->battle->fighters);

  beat.places = g_new0 (WtPlace, count + 1);
  beat.wall_damage = g_memdup2 (replay->wall_damage, replay->battle->walls_before * sizeof (int));
  for (guint i = 0; i < count; i++)
    beat.places[i] = (WtPlace){ replay->units[i].fled_lane, FALSE, TRUE, replay->units[i].damage };
  for (const WtKernelLine *line = replay->lines; line < replay->lines + 2; line++)
    for (int file = 0; file < line->n_files; file++)
      for (int row = 0; row < 2 && line->files[file].row[row]; row++)
        beat.places[line->files[file].row[row] - replay->units] =
            (WtPlace){ line->top + file, row > 0, FALSE, line->files[file].row[row]->damage };
  g_array_append_val (replay->beats, beat);
}

/* The attackers come first in a record, so whoever follows the first defender is one too. */
static WtLineup *
line_up (const WtBattle *battle, GHashTable *by_id)
{
  int n_units[2] = { 0 };
  int place = 0;

  WT_FOREACH (WtFighter, fighter, battle->fighters)
    n_units[n_units[WT_SIDE_DEFENDER] > 0 ? WT_SIDE_DEFENDER : fighter->side]++;
  WtLineup *lineup = wt_lineup_new (NULL, n_units, battle->walls_before);
  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    lineup->units[place].fortitude = fighter->fortitude;
    lineup->ranks[place] =
        (WtRank){ place < n_units[WT_SIDE_ATTACKER] ? place : place - n_units[WT_SIDE_ATTACKER],
                  fighter->back };
    g_hash_table_insert (by_id, (gpointer) fighter->id, &lineup->units[place++]);
  }
  wt_lineup_reset (lineup);
  return lineup;
}

static void
land (const Replay *replay, const WtStrike *strike)
{
  WtKernelUnit *target = g_hash_table_lookup (replay->by_id, strike->at);
  int wall = strike->lane - wt_top_lane (replay->battle->walls_before);
  if (target)
    target->damage = strike->total;
  else if (wall >= 0 && wall < replay->battle->walls_before)
    replay->wall_damage[wall] = strike->total;
}

static void
replay_round (Replay *replay, const WtRound *round)
{
  WtBeat beat = { .round = round };
  do {
    const WtStrike *first = wt_list_get (round->strikes, beat.first_strike);
    for (const WtStrike *strike = first; strike && strike->volley == first->volley;
         strike = wt_list_get (round->strikes, beat.first_strike + ++beat.n_strikes))
      land (replay, strike);
    wt_kernel_slide (&replay->lines[WT_SIDE_ATTACKER]);
    wt_kernel_slide (&replay->lines[WT_SIDE_DEFENDER]);
    add_beat (replay, beat);
    beat = (WtBeat){ .round = round, .first_strike = beat.first_strike + beat.n_strikes };
  } while (beat.first_strike < wt_list_len (round->strikes));
}

GArray *
wt_battle_replay (const WtBattle *battle)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (WtLineup) lineup = line_up (battle, by_id);
  Replay replay = {
    .battle = battle,
    .units = lineup->units,
    .lines = lineup->kernel.lines,
    .by_id = by_id,
    .wall_damage = lineup->kernel.wall_damage,
    .beats = g_array_new (FALSE, FALSE, sizeof (WtBeat)),
  };

  g_array_set_clear_func (replay.beats, clear_beat);
  add_beat (&replay, (WtBeat){ 0 });
  WT_FOREACH (WtRound, round, battle->rounds)
    replay_round (&replay, round);
  return replay.beats;
}
