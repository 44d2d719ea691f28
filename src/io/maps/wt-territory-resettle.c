/* Springs can leave a province on the wrong side of a border, where no thread can cross. Such a one
 * is taken up, and tried at other seats among its neighbours. */
#include "wt-territory.h"

#define ROUNDS 24
#define SEATS_TRIED 6
/* In cells searched: in all, and for one thread in square spacings. */
#define MOST_EFFORT 2000000
#define THREAD_EFFORT 20

typedef struct {
  WtTerritory *territory;
  WtSearch search;
  GRand *rand;
  guint *met; /* by province: the last count to have found it */
  guint n_counts;
} Mover;

/* Frees the province's cells, and lists them in @cells. Returns: how many neighbours it met. */
static guint
take_up (Mover *self, guint province, GArray *cells)
{
  WtHoneycomb *comb = self->territory->comb;
  guint count = 0;

  self->n_counts++;
  g_array_set_size (cells, 0);
  g_array_append_val (cells, self->territory->seats[province]);
  comb->owners[self->territory->seats[province]] = WT_CELL_FREE;
  for (guint i = 0; i < cells->len; i++) {
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
      guint next = wt_honeycomb_beside (comb, g_array_index (cells, guint, i), side);
      guint owner = comb->owners[next];
      if (owner == province) {
        comb->owners[next] = WT_CELL_FREE;
        g_array_append_val (cells, next);
      } else if (owner < WT_CELL_RIM && self->met[owner] != self->n_counts) {
        self->met[owner] = self->n_counts;
        count++;
      }
    }
  }
  return count;
}

static void
put_down (const Mover *self, guint province, const GArray *cells)
{
  self->territory->seats[province] = g_array_index (cells, guint, 0);
  for (guint i = 0; i < cells->len; i++)
    self->territory->comb->owners[g_array_index (cells, guint, i)] = province;
}

static WtPoint
any_neighbour (const Mover *self, guint province)
{
  const WtTerritory *territory = self->territory;
  const WtGraph *graph = territory->graph;
  guint nth = g_rand_int (self->rand) % wt_graph_degree (graph, province);

  return wt_honeycomb_centre (territory->comb,
                              territory->seats[graph->neighbours[graph->first[province] + nth]]);
}

/* It gives up on missing more than @most_missed. */
static void
try_a_seat (Mover *self, guint province, guint most_missed)
{
  WtTerritory *territory = self->territory;
  WtPoint wish = any_neighbour (self, province);
  guint missed = 0;

  wish = wt_point_between (wish, any_neighbour (self, province), 0.5);
  wish = wt_point_between (wish, any_neighbour (self, province), 0.3);
  wt_territory_seat (territory, province, wish, territory->spacing / 6);
  WT_FOREACH_NEIGHBOUR (other, territory->graph, province)
    if (missed <= most_missed && self->search.spent < MOST_EFFORT)
      missed += !wt_territory_reach (territory, province, other, &self->search);
}

/* A seat that is no better is taken too, since a fold of several can only be undone one by one.
 * Returns: how many neighbours it still misses. */
static guint
move (Mover *self, guint province)
{
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (guint));
  guint degree = wt_graph_degree (self->territory->graph, province);
  guint fewest = degree - take_up (self, province, best);

  for (int i = 0; i < SEATS_TRIED && fewest > 0 && self->search.spent < MOST_EFFORT; i++) {
    try_a_seat (self, province, fewest);
    guint missed = degree - take_up (self, province, tried);
    if (missed <= fewest) {
      fewest = missed;
      g_array_append_vals (g_array_set_size (best, 0), tried->data, tried->len);
    }
  }
  put_down (self, province, best);
  return fewest;
}

void
wt_territory_resettle (WtTerritory *territory)
{
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autoptr (GArray) visited = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  g_autofree guint *came_from = g_new0 (guint, territory->comb->len);
  g_autofree guint *met = g_new0 (guint, territory->graph->len);
  guint budget = (guint) (THREAD_EFFORT * territory->spacing * territory->spacing);
  Mover self = { territory, { frontier, came_from, visited, budget, 0 }, rand, met, 0 };
  guint missed = territory->n_failed;

  for (int round = 0; round < ROUNDS && missed > 0 && self.search.spent < MOST_EFFORT; round++) {
    missed = 0;
    for (guint province = 0; province < territory->graph->len; province++)
      missed += move (&self, province);
  }
}
