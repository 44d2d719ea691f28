#include "wt-replay.h"

#include "wt-kernel.h"

typedef struct {
  const WtBattle *battle;
  WtKernelUnit *units; /* one for each fighter */
  WtKernelLine lines[2];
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

static void
draw_up (Replay *replay)
{
  WtKernelUnit *unit = replay->units;
  WT_FOREACH (WtFighter, fighter, replay->battle->fighters) {
    WtKernelLine *line = &replay->lines[fighter->side];
    gboolean back = fighter->back && line->n_files > 0;
    unit->fortitude = fighter->fortitude;
    line->n_files += !back;
    line->files[line->n_files - 1].row[back] = unit;
    line->top = wt_top_lane (line->n_files);
    g_hash_table_insert (replay->by_id, (gpointer) fighter->id, unit++);
  }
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
  gsize count = wt_list_len (battle->fighters) + 1;
  g_autofree WtKernelUnit *units = g_new0 (WtKernelUnit, count);
  g_autofree WtKernelFile *files = g_new0 (WtKernelFile, 2 * count);
  g_autofree WtKernelUnit **fled = g_new (WtKernelUnit *, 2 * count);
  g_autofree int *wall_damage = g_new0 (int, battle->walls_before + 1);
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  Replay replay = {
    .battle = battle,
    .units = units,
    .lines = { { .files = files, .fled = fled }, { .files = files + count, .fled = fled + count } },
    .by_id = by_id,
    .wall_damage = wall_damage,
    .beats = g_array_new (FALSE, FALSE, sizeof (WtBeat)),
  };

  g_array_set_clear_func (replay.beats, clear_beat);
  draw_up (&replay);
  add_beat (&replay, (WtBeat){ 0 });
  WT_FOREACH (WtRound, round, battle->rounds)
    replay_round (&replay, round);
  return replay.beats;
}
