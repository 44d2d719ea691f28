#include "wt-frontier.h"

typedef struct {
  WtStep *steps;
  guint next, len, room;
} Bucket;

struct WtFrontier {
  GArray *buckets; /* one for each cost */
  guint lowest;    /* this and the next bound the buckets in use */
  guint end;
};

WtFrontier *
wt_frontier_new (void)
{
  WtFrontier *frontier = g_new0 (WtFrontier, 1);
  frontier->buckets = g_array_new (FALSE, TRUE, sizeof (Bucket));
  return frontier;
}

static Bucket *
bucket_for (const WtFrontier *frontier, guint cost)
{
  return &g_array_index (frontier->buckets, Bucket, cost);
}

void
wt_frontier_free (WtFrontier *frontier)
{
  for (guint cost = 0; cost < frontier->buckets->len; cost++)
    g_free (bucket_for (frontier, cost)->steps);
  g_array_unref (frontier->buckets);
  g_free (frontier);
}

void
wt_frontier_clear (WtFrontier *frontier)
{
  for (guint cost = frontier->lowest; cost < frontier->end; cost++)
    bucket_for (frontier, cost)->next = bucket_for (frontier, cost)->len = 0;
  frontier->lowest = frontier->end = 0;
}

void
wt_frontier_push (WtFrontier *frontier, guint cost, WtStep step)
{
  if (cost >= frontier->buckets->len)
    g_array_set_size (frontier->buckets, cost + 1);

  Bucket *bucket = bucket_for (frontier, cost);
  if (bucket->len == bucket->room) {
    bucket->room = MAX (4, 2 * bucket->room);
    bucket->steps = g_renew (WtStep, bucket->steps, bucket->room);
  }
  bucket->steps[bucket->len++] = step;
  frontier->lowest = MIN (frontier->lowest, cost);
  frontier->end = MAX (frontier->end, cost + 1);
}

gboolean
wt_frontier_pop (WtFrontier *frontier, guint *cost, WtStep *step)
{
  for (; frontier->lowest < frontier->end; frontier->lowest++) {
    Bucket *bucket = bucket_for (frontier, frontier->lowest);
    if (bucket->next < bucket->len) {
      *cost = frontier->lowest;
      *step = bucket->steps[bucket->next++];
      return TRUE;
    }
    bucket->next = bucket->len = 0;
  }
  return FALSE;
}
