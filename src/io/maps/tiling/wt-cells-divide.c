/* Lloyd's method, on the graph of cells: groups grow from seeds, each seed moves to its group's
 * middle, and they grow again. */
#include "wt-cells.h"

#include "wt-frontier.h"

#define ROUNDS 5
/* A group with less than this share of the wanted area gives way to its neighbours. */
#define SMALLEST_SHARE 0.4
/* What crossing a group's width costs. */
#define COST_OF_WIDTH 64

typedef struct {
  guint seed;
  double area;
  WtPoint middle;
} Group;

typedef struct {
  const WtCells *cells;
  const guint *kinds;
  double width;
  guint *group_of; /* by cell */
  GArray *groups;
  WtFrontier *frontier;
} Divider;

static gboolean
is_free (const Divider *divider, guint cell)
{
  return divider->kinds[cell] != 0 && wt_cells_at (divider->cells, cell)->region == WT_NO_REGION &&
         divider->group_of[cell] == WT_NO_REGION;
}

static void
sow (Divider *divider, guint cell)
{
  Group group = { .seed = cell };
  wt_frontier_push (divider->frontier, 0, (WtStep){ cell, divider->groups->len });
  g_array_append_val (divider->groups, group);
}

/* A step's "from" is the group that takes it. */
static void
grow (Divider *divider)
{
  WtStep step;

  for (guint cost; wt_frontier_pop (divider->frontier, &cost, &step);) {
    const WtCell *cell = wt_cells_at (divider->cells, step.to);
    Group *group = &g_array_index (divider->groups, Group, step.from);
    if (!is_free (divider, step.to))
      continue;
    divider->group_of[step.to] = step.from;
    group->area += cell->area;
    if (group->area > 0)
      group->middle = wt_point_between (group->middle, cell->centre, cell->area / group->area);
    for (guint i = 0; i < cell->n_neighbours; i++) {
      guint next = wt_cells_neighbour (divider->cells, cell, i);
      double widths = wt_point_distance (cell->centre, wt_cells_at (divider->cells, next)->centre) /
                      divider->width;
      if (is_free (divider, next) && divider->kinds[next] == divider->kinds[step.to])
        wt_frontier_push (divider->frontier, cost + 1 + (guint) (MIN (widths, 2) * COST_OF_WIDTH),
                          (WtStep){ next, step.from });
    }
  }
  wt_frontier_clear (divider->frontier);
}

/* One seed for each kind in each tile of a brick wall. */
static void
sow_evenly (Divider *divider)
{
  g_autoptr (GHashTable) sown = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < divider->cells->cells->len; i++) {
    WtPoint centre = wt_cells_at (divider->cells, i)->centre;
    gint64 row = llround (centre.y / divider->width);
    gint64 column = llround (centre.x / divider->width + (row % 2 ? 0.5 : 0));
    guint tile = ((guint) row * 2053 + (guint) column) * 1021 + divider->kinds[i];
    if (is_free (divider, i) && g_hash_table_add (sown, GUINT_TO_POINTER (tile)))
      sow (divider, i);
  }
}

static void
sow_in_middles (Divider *divider, double smallest)
{
  g_autoptr (GArray) old = divider->groups;

  divider->groups = g_array_new (FALSE, FALSE, sizeof (Group));
  for (guint i = 0; i < divider->cells->cells->len; i++) {
    if (divider->group_of[i] == WT_NO_REGION)
      continue;
    Group *group = &g_array_index (old, Group, divider->group_of[i]);
    if (wt_point_distance (wt_cells_at (divider->cells, i)->centre, group->middle) <
        wt_point_distance (wt_cells_at (divider->cells, group->seed)->centre, group->middle))
      group->seed = i;
    divider->group_of[i] = WT_NO_REGION;
  }
  for (guint i = 0; i < old->len; i++)
    if (g_array_index (old, Group, i).area >= smallest)
      sow (divider, g_array_index (old, Group, i).seed);
}

guint
wt_cells_divide (WtCells *cells, const guint *kinds, double area, guint first)
{
  guint len = cells->cells->len;
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autofree guint *group_of = g_new (guint, len);
  Divider divider = {
    cells,   kinds, MAX (sqrt (area), 1e-6), group_of, g_array_new (FALSE, FALSE, sizeof (Group)),
    frontier
  };

  for (guint i = 0; i < len; i++)
    group_of[i] = WT_NO_REGION;
  for (int round = 0; round < ROUNDS; round++) {
    if (round == 0)
      sow_evenly (&divider);
    else
      sow_in_middles (&divider, round > 1 ? area * SMALLEST_SHARE : 0);
    grow (&divider);
    /* Islands and lakes that no seed can reach. */
    for (guint i = 0; i < len; i++) {
      if (is_free (&divider, i)) {
        sow (&divider, i);
        grow (&divider);
      }
    }
  }
  for (guint i = 0; i < len; i++)
    if (group_of[i] != WT_NO_REGION)
      wt_cells_at (cells, i)->region = first + group_of[i];

  guint count = divider.groups->len;
  g_array_unref (divider.groups);
  return count;
}
