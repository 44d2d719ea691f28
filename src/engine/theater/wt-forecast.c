#include "wt-forecast.h"

#include "wt-steps.h"

#include <string.h>

typedef enum { FACT_BATTLE, FACT_OWNER, FACT_HARDSHIP } FactKind;

/* Something that happened in some runs. */
typedef struct {
  FactKind kind;
  WtId ids[3];
  int counts[4];
} Fact;

typedef struct {
  const WtCampaign *campaign;
  GMutex lock;
  GHashTable *facts;
  gint *done;
  WtStopFlag stop;
} Tally;

static guint
hash_fact (gconstpointer data)
{
  const Fact *fact = data;
  return ((g_direct_hash (fact->ids[0]) * 31 + g_direct_hash (fact->ids[1])) * 31 +
          g_direct_hash (fact->ids[2])) *
             31 +
         fact->kind;
}

static gboolean
facts_equal (gconstpointer a, gconstpointer b)
{
  return ((const Fact *) a)->kind == ((const Fact *) b)->kind &&
         memcmp (((const Fact *) a)->ids, ((const Fact *) b)->ids,
                 sizeof ((const Fact *) a)->ids) == 0;
}

static void
count (Tally *tally, Fact fact, int which)
{
  Fact *known = g_hash_table_lookup (tally->facts, &fact);
  if (!known) {
    known = g_memdup2 (&fact, sizeof fact);
    g_hash_table_add (tally->facts, known);
  }
  known->counts[which]++;
}

static void
count_run (Tally *tally, const WtBoard *board)
{
  g_autoptr (GHashTable) fought = g_hash_table_new_full (hash_fact, facts_equal, g_free, NULL);

  /* Where the same two meet there twice, it is the first battle that counts. */
  WT_FOREACH (WtEvent, event, board->events) {
    Fact battle = { FACT_BATTLE, { event->province, event->force, event->other }, { 0 } };
    if (event->battle && g_hash_table_add (fought, g_memdup2 (&battle, sizeof battle)))
      count (tally, battle, event->battle->result);
  }
  for (guint i = 0; i < wt_list_len (board->start->provinces); i++) {
    const WtProvince *was = wt_list_get (board->start->provinces, i);
    const WtProvince *now = wt_board_province (board, (int) i);
    if (now != was && now->owner != was->owner)
      count (tally, (Fact){ FACT_OWNER, { now->id, now->owner }, { 0 } }, 0);
  }
  WT_FOREACH (WtForce, force, board->start->forces) {
    const WtBoardForce *army = wt_board_army (board, force->id);
    if (!army || army->force->hunger > 0)
      count (tally, (Fact){ FACT_HARDSHIP, { force->id }, { 0 } }, army == NULL);
  }
}

static void
run_once (guint index, gpointer data)
{
  Tally *tally = data;
  if (wt_is_stopped (tally->stop))
    return;
  g_autoptr (WtCampaign) campaign = wt_record_copy (tally->campaign);
  campaign->seed = wt_dice_key_number (wt_dice_key_text (0, "forecast"), index);

  g_autoptr (WtBoard) board = wt_board_new (campaign);
  board->hasty = TRUE;
  wt_slots_lay_out (board);
  wt_chapter_play (board, NULL);
  g_autoptr (WtList) lines = wt_supply_lines (board);
  wt_supply_feed (board, lines);

  g_mutex_lock (&tally->lock);
  count_run (tally, board);
  g_mutex_unlock (&tally->lock);
  if (tally->done)
    g_atomic_int_inc (tally->done);
}

static int
compare_battles (gconstpointer first, gconstpointer second)
{
  const WtLikelyBattle *a = first;
  const WtLikelyBattle *b = second;
  if (a->runs != b->runs)
    return b->runs - a->runs;
  if (a->province != b->province)
    return strcmp (a->province, b->province);
  return a->attacker != b->attacker ? strcmp (a->attacker, b->attacker)
                                    : strcmp (a->defender, b->defender);
}

static int
compare_owners (gconstpointer first, gconstpointer second)
{
  const WtLikelyOwner *a = first;
  const WtLikelyOwner *b = second;
  if (a->province != b->province)
    return strcmp (a->province, b->province);
  return a->runs != b->runs ? b->runs - a->runs : g_strcmp0 (a->faction, b->faction);
}

static int
compare_hardships (gconstpointer a, gconstpointer b)
{
  return strcmp (((const WtLikelyHardship *) a)->force, ((const WtLikelyHardship *) b)->force);
}

static void
add_fact (gpointer key, gpointer unused, gpointer data)
{
  const Fact *fact = key;
  const int *n = fact->counts;
  WtForecast *forecast = data;

  if (fact->kind == FACT_BATTLE)
    g_array_append_vals (forecast->battles,
                         &(WtLikelyBattle){ fact->ids[0],
                                            fact->ids[1],
                                            fact->ids[2],
                                            n[0] + n[1] + n[2] + n[3],
                                            { n[0], n[1], n[2], n[3] } },
                         1);
  else if (fact->kind == FACT_OWNER)
    g_array_append_vals (forecast->owners, &(WtLikelyOwner){ fact->ids[0], fact->ids[1], n[0] }, 1);
  else
    g_array_append_vals (forecast->hardships, &(WtLikelyHardship){ fact->ids[0], n[0], n[1] }, 1);
}

/* Gives the runs in which a contested province did not change hands to its present owner. */
static void
add_holders (WtForecast *forecast, const WtCampaign *campaign)
{
  int left = forecast->runs;

  g_array_sort (forecast->owners, compare_owners);
  for (guint i = 0, len = forecast->owners->len; i < len; i++) {
    WtLikelyOwner taker = g_array_index (forecast->owners, WtLikelyOwner, i);
    left -= taker.runs;
    if (i + 1 < len &&
        g_array_index (forecast->owners, WtLikelyOwner, i + 1).province == taker.province)
      continue;
    if (left > 0)
      g_array_append_vals (forecast->owners,
                           &(WtLikelyOwner){ taker.province,
                                             wt_campaign_province (campaign, taker.province)->owner,
                                             left },
                           1);
    left = forecast->runs;
  }
  g_array_sort (forecast->owners, compare_owners);
}

WtForecast *
wt_theater_forecast (const WtCampaign *campaign, int runs, gint *done, WtStopFlag stop)
{
  g_autoptr (WtCampaign) blind = wt_record_copy (campaign);
  g_autoptr (GHashTable) facts = g_hash_table_new_full (hash_fact, facts_equal, g_free, NULL);
  Tally tally = { .campaign = blind, .facts = facts, .stop = stop };

  tally.done = done;

  for (guint i = wt_list_len (blind->rulings); i-- > 0;)
    if (wt_ruling_kind (wt_list_get (blind->rulings, i)) == WT_RULING_ROLL)
      wt_list_remove (&blind->rulings, i);
  g_mutex_init (&tally.lock);
  wt_parallel_for (runs, run_once, &tally);
  g_mutex_clear (&tally.lock);
  if (wt_is_stopped (stop))
    return NULL;

  WtForecast *forecast = g_new (WtForecast, 1);
  forecast->runs = runs;
  forecast->battles = g_array_new (FALSE, FALSE, sizeof (WtLikelyBattle));
  forecast->owners = g_array_new (FALSE, FALSE, sizeof (WtLikelyOwner));
  forecast->hardships = g_array_new (FALSE, FALSE, sizeof (WtLikelyHardship));
  g_hash_table_foreach (facts, add_fact, forecast);
  add_holders (forecast, campaign);
  g_array_sort (forecast->battles, compare_battles);
  g_array_sort (forecast->hardships, compare_hardships);
  return forecast;
}

void
wt_forecast_free (WtForecast *forecast)
{
  g_array_unref (forecast->battles);
  g_array_unref (forecast->owners);
  g_array_unref (forecast->hardships);
  g_free (forecast);
}
