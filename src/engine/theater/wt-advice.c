/* The adviser. A small force has every formation tried, and all that could be the best reckoned
 * exactly. For a larger one, several climbs each try one change after another on the same dice, and
 * their bests then meet on fresh dice. */
#include "wt-chances.h"
#include "wt-dice.h"

#include <math.h>
#include <string.h>

#define MOST_RECKONED 128 /* four different units have 120 formations, and six have 9,360 */
#define HEAT_WORK 8000000 /* units times battles */
/* For all that are reckoned together. It takes about 1 s of one core. */
#define MOST_STATES 600000
#define N_CLIMBS 6
#define CLIMB_SAMPLES 96
#define FINAL_SAMPLES 6000
/* Of a climb: units times battles. It takes about 0.1 s. */
#define CLIMB_WORK 2400000
#define FEWEST_TRIES 60
/* What the Fortitude left counts for beside the wins: in a climb, and in a heat. */
#define SLOPE 0.5
#define TIE_BREAK 0.001

typedef struct {
  WtRank *ranks;
  double score;
} Candidate;

typedef struct {
  const WtLineup *lineup;
  WtSide side;
  int count;          /* of its units */
  GArray *candidates; /* the first is the formation given */
  int samples;        /* for each candidate, in a heat */
  guint64 first_stream;
  gint unreckoned;
  WtStopFlag stop;
} Search;

static void
clear_candidate (gpointer candidate)
{
  g_free (((Candidate *) candidate)->ranks);
}

static Candidate *
candidate_at (const Search *search, guint index)
{
  return &g_array_index (search->candidates, Candidate, index);
}

static void
add_candidate (Search *search, const WtRank *ranks)
{
  Candidate candidate = { g_memdup2 (ranks, search->count * sizeof (WtRank)), 0 };
  g_array_append_val (search->candidates, candidate);
}

static WtRank *
ranks_of (const Search *search, const WtLineup *lineup)
{
  return lineup->ranks + wt_lineup_first (lineup, search->side);
}

/* Returns: (transfer full): the lineup with our side formed as candidate @index. */
static WtLineup *
form (const Search *search, guint index)
{
  WtLineup *lineup = wt_lineup_copy (search->lineup);
  memcpy (ranks_of (search, lineup), candidate_at (search, index)->ranks,
          search->count * sizeof (WtRank));
  return lineup;
}

static const WtKernelUnit *
unit_at (const Search *search, int unit)
{
  return &search->lineup->units[wt_lineup_first (search->lineup, search->side) + unit];
}

static gboolean
fight_alike (const WtKernelUnit *a, const WtKernelUnit *b)
{
  return a->blow == b->blow && a->strength == b->strength && a->fortitude == b->fortitude &&
         a->traits == b->traits;
}

/* Adds every formation that begins with the first @placed of @ranks, taking units that fight alike
 * in one order only. @used: a bit for each unit. */
static void
list_formations (Search *search, WtRank *ranks, int placed, guint used)
{
  if (placed >= MIN (search->count, WT_EXACT_UNITS)) {
    add_candidate (search, ranks);
    return;
  }
  for (int unit = 0; unit < search->count; unit++) {
    gboolean first_of_its_kind = !(used >> unit & 1);
    for (int other = 0; other < unit; other++)
      first_of_its_kind &=
          (used >> other & 1) || !fight_alike (unit_at (search, other), unit_at (search, unit));
    for (int back = 0; first_of_its_kind && back <= (placed > 0 && !ranks[placed - 1].back);
         back++) {
      ranks[placed] = (WtRank){ unit, back };
      list_formations (search, ranks, placed + 1, used | 1U << unit);
    }
  }
}

/* The share of wins, and a little for how much Fortitude is left on each side, so that a climb has
 * a slope where every battle is lost, or won. */
static double
score (const Search *search, WtLineup *lineup, guint64 first_stream, int samples, double slope)
{
  gint64 margin = 0;
  gint64 whole = 0;
  int wins = 0;

  for (int i = 0; i < samples && !wt_is_stopped (search->stop); i++) {
    wins += wt_lineup_try (lineup, first_stream + i) == (WtResult) search->side;
    for (int unit = 0; unit < wt_lineup_size (lineup); unit++) {
      int left = MAX (0, lineup->units[unit].fortitude - lineup->units[unit].damage);
      margin += (unit < lineup->n_units[WT_SIDE_ATTACKER]) == (search->side == WT_SIDE_ATTACKER)
                    ? left
                    : -left;
      whole += lineup->units[unit].fortitude;
    }
  }
  return (double) wins / samples + slope * (double) margin / (double) MAX (whole, 1);
}

static int
draw (WtDiceKey *key, int count)
{
  *key = wt_dice_key (*key);
  return (int) wt_dice_pick (*key, count);
}

/* Swaps two units, or moves one: into a file of its own, or behind another. */
static void
vary (WtRank *ranks, int count, WtDiceKey *key)
{
  int from = draw (key, count);
  int to = draw (key, count);
  WtRank moved = ranks[from];

  if (draw (key, 5) < 2) {
    ranks[from].unit = ranks[to].unit;
    ranks[to].unit = moved.unit;
    return;
  }
  if (!moved.back && from + 1 < count)
    ranks[from + 1].back = FALSE;
  memmove (ranks + from, ranks + from + 1, (count - from - 1) * sizeof (WtRank));
  memmove (ranks + to + 1, ranks + to, (count - to - 1) * sizeof (WtRank));
  moved.back = to > 0 && !ranks[to - 1].back && draw (key, 2);
  ranks[to] = moved;
  if (moved.back && to + 1 < count)
    ranks[to + 1].back = FALSE;
}

/* A start for a climb: the units that can strike from behind are put there, or else all stand in
 * one row. Either way the stoutest take the middle. */
static void
form_by_habit (const Search *search, WtRank *ranks, gboolean two_rows)
{
  g_autoptr (GArray) front = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) back = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) formation = g_array_new (FALSE, FALSE, sizeof (WtRank));

  for (int unit = 0; unit < search->count; unit++) {
    gboolean behind = two_rows &&
                      (unit_at (search, unit)->traits & (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST)) &&
                      (int) back->len < search->count / 2;
    GArray *row = behind ? back : front;
    guint place = 0;
    while (place < row->len && unit_at (search, g_array_index (row, int, place))->fortitude >=
                                   unit_at (search, unit)->fortitude)
      place++;
    g_array_insert_val (row, place, unit);
  }
  for (guint i = 0; i < front->len; i++) {
    WtRank file[] = { { g_array_index (front, int, i), FALSE },
                      { i < back->len ? g_array_index (back, int, i) : 0, TRUE } };
    g_array_insert_vals (formation, i % 2 ? 0 : formation->len, file, i < back->len ? 2 : 1);
  }
  memcpy (ranks, formation->data, search->count * sizeof (WtRank));
}

static void
climb (guint index, gpointer data)
{
  const Search *search = data;
  Candidate *best = candidate_at (search, index + 1);
  WtDiceKey key = wt_dice_key (index);
  guint64 stream = (guint64) (index + 1) << 32;
  int work = CLIMB_WORK / wt_lineup_size (search->lineup);
  int samples = CLAMP (work / FEWEST_TRIES, 4, CLIMB_SAMPLES);

  if (index > 0)
    form_by_habit (search, best->ranks, index != 1);
  g_autoptr (WtLineup) lineup = form (search, index + 1);
  WtRank *ranks = ranks_of (search, lineup);
  best->score = score (search, lineup, stream, samples, SLOPE);
  for (int tries = work / samples; tries > 0 && !wt_is_stopped (search->stop); tries--) {
    memcpy (ranks, best->ranks, search->count * sizeof (WtRank));
    for (int changes = 1 + (draw (&key, 3) == 0); changes > 0; changes--)
      vary (ranks, search->count, &key);
    double tried = score (search, lineup, stream, samples, SLOPE);
    if (tried >= best->score) {
      best->score = tried;
      memcpy (best->ranks, ranks, search->count * sizeof (WtRank));
    }
  }
}

static void
sample_candidate (guint index, gpointer data)
{
  const Search *search = data;
  g_autoptr (WtLineup) lineup = form (search, index);
  candidate_at (search, index)->score =
      score (search, lineup, search->first_stream, search->samples, TIE_BREAK);
}

/* Has every candidate fight on the same fresh dice. */
static void
run_heat (Search *search)
{
  int each = HEAT_WORK / wt_lineup_size (search->lineup) / (int) search->candidates->len;
  search->samples = CLAMP (each, 16, FINAL_SAMPLES);
  search->first_stream += G_GUINT64_CONSTANT (1) << 48;
  wt_parallel_for (search->candidates->len, sample_candidate, search);
}

static int
compare_best_first (gconstpointer a, gconstpointer b, gpointer unused)
{
  double difference = ((const Candidate *) b)->score - ((const Candidate *) a)->score;
  return (difference > 0) - (difference < 0);
}

/* Keeps the formation given, and at most @most others: the best of the last heat. Those that trail
 * its leader by more than chance could account for go in any case.
 * Returns: whether only such as those went. */
static gboolean
cull (Search *search, guint most)
{
  guint kept = 1;
  double behind = 5 * sqrt (0.5 / search->samples); /* five deviations of a difference, at worst */

  g_qsort_with_data (candidate_at (search, 1), (int) search->candidates->len - 1,
                     sizeof (Candidate), compare_best_first, NULL);
  while (kept < search->candidates->len &&
         candidate_at (search, kept)->score >= candidate_at (search, 1)->score - behind)
    kept++;
  g_array_set_size (search->candidates, MIN (kept, most + 1));
  return kept <= most + 1;
}

static void
reckon_candidate (guint index, gpointer data)
{
  Search *search = data;
  g_autoptr (WtLineup) lineup = form (search, index);
  guint most = MAX (MOST_STATES / search->candidates->len, 20000);
  WtChances chances = { 0 };

  if (g_atomic_int_get (&search->unreckoned) ||
      !wt_lineup_reckon (lineup, most, &chances, search->stop))
    g_atomic_int_set (&search->unreckoned, TRUE);
  candidate_at (search, index)->score = chances.results[search->side];
}

/* Returns: whether every formation that could be the best was reckoned exactly. */
static gboolean
try_every_formation (Search *search)
{
  WtRank ranks[WT_EXACT_UNITS];
  gboolean complete = TRUE;

  list_formations (search, ranks, 0, 0);
  while (search->candidates->len > MOST_RECKONED + 1) {
    run_heat (search);
    guint most = search->candidates->len / 8;
    complete &= cull (search, most > MOST_RECKONED ? most : MOST_RECKONED / 4);
  }
  wt_parallel_for (search->candidates->len, reckon_candidate, search);
  if (search->unreckoned)
    run_heat (search);
  return complete && !search->unreckoned;
}

static WtList *
files_of (const WtForce *force, const WtRank *ranks)
{
  g_autoptr (WtList) units = NULL;
  WtList *files = NULL;

  WT_FOREACH_UNIT (unit, force->files)
    wt_list_append (&units, wt_record_ref (unit));
  for (guint i = 0; i < wt_list_len (units); i++) {
    WtFile *file = ranks[i].back ? wt_list_edit (&files, wt_list_len (files) - 1)
                                 : wt_list_add_new (&files, &wt_file_type);
    wt_list_append (&file->units, wt_record_ref (wt_list_get (units, ranks[i].unit)));
  }
  return files;
}

static WtOdds *
odds_of (const Search *search, guint index)
{
  g_autoptr (WtLineup) lineup = form (search, index);
  return wt_lineup_odds (lineup, WT_ODDS_BEST, search->stop);
}

WtAdvice *
wt_theater_advise (const WtMatch *match, WtSide side, WtStopFlag stop)
{
  const double rounding = 1e-9;
  g_autoptr (WtLineup) lineup = wt_match_line_up (match);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  Search search = { .lineup = lineup,
                    .side = side,
                    .count = lineup->n_units[side],
                    .candidates = candidates,
                    .stop = stop };

  g_array_set_clear_func (candidates, clear_candidate);
  add_candidate (&search, ranks_of (&search, lineup));
  gboolean proven = FALSE;
  if (search.count <= WT_EXACT_UNITS) {
    proven = try_every_formation (&search);
  } else {
    for (int i = 0; i < N_CLIMBS; i++)
      add_candidate (&search, ranks_of (&search, lineup));
    wt_parallel_for (N_CLIMBS, climb, &search);
    run_heat (&search);
  }

  guint best = 0;
  for (guint i = 1; i < candidates->len; i++)
    if (candidate_at (&search, i)->score > candidate_at (&search, best)->score + rounding)
      best = i;
  g_autoptr (WtOdds) before = odds_of (&search, 0);
  g_autoptr (WtOdds) after = odds_of (&search, best);
  if (!before || !after || wt_is_stopped (stop))
    return NULL;

  WtAdvice *advice = g_new0 (WtAdvice, 1);
  gboolean better = after->results[side] > before->results[side] + rounding;
  advice->files = files_of (match->forces[side], candidate_at (&search, better ? best : 0)->ranks);
  advice->before = before->results[side];
  advice->after = (better ? after : before)->results[side];
  advice->error = MAX (before->error, after->error);
  advice->proven = proven;
  return advice;
}

void
wt_advice_free (WtAdvice *advice)
{
  wt_list_unref (advice->files);
  g_free (advice);
}
