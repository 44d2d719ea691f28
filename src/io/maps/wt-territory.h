/* Sharing out a honeycomb among provinces. Each begins as one cell, reaches out a thread to each
 * neighbour, and then swells. None ever takes a cell beside a province that it does not border. */
#pragma once

#include "wt-frontier.h"
#include "wt-graph.h"
#include "wt-honeycomb.h"

#define WT_NO_SEAT G_MAXUINT

typedef struct {
  const WtGraph *graph;
  WtHoneycomb *comb;
  double spacing; /* cells from a province's middle to its neighbour's */
  guint *seats;   /* each province's first cell; WT_NO_SEAT for one that has a shape */
  guint n_failed; /* the borders for which wt_territory_join() found no way */
} WtTerritory;

/* Room to work in, for finding a thread's way round what blocks it. */
typedef struct {
  WtFrontier *frontier;
  guint *came_from; /* by cell: 0, a cell of the rim, where the search has not been */
  GArray *visited;  /* guint */
  guint budget;     /* of cells, for one border */
  guint spent;      /* on all of them */
} WtSearch;

WtTerritory *wt_territory_new (const WtGraph *graph, WtBox bounds, double spacing);
void wt_territory_free (WtTerritory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtTerritory, wt_territory_free)

/* Seats a province as near @wish as there are free cells @room around. */
void wt_territory_seat (WtTerritory *self, guint province, WtPoint wish, double room);
/* Returns: 0 if every border is direct; more for those that go round, and far more for any that
 * find no way. */
guint wt_territory_join (WtTerritory *self);
/* Sends a thread out @from one province @to another. Returns: whether there was a way. */
gboolean wt_territory_reach (WtTerritory *self, guint from, guint to, WtSearch *search);
/* Moves provinces that miss a neighbour to wherever they can reach more. All must have seats. */
void wt_territory_resettle (WtTerritory *territory);
/* @reach: how far a coast lies from a seat, in spacings. */
void wt_territory_swell (WtTerritory *self, double reach);
/* Seated provinces take one more layer of cells from their neighbours that have shapes. */
void wt_territory_encroach (WtTerritory *self);
