/* A map's borders, by the provinces' places in their list. */
#pragma once

#include "wt-province.h"

typedef struct {
  const WtList *provinces;
  guint len;
  guint *first; /* where each province's neighbours begin; one more ends the last */
  guint *neighbours;
} WtGraph;

/* @provinces: sorted, and must outlive the graph. */
WtGraph *wt_graph_new (const WtList *provinces);
void wt_graph_free (WtGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGraph, wt_graph_free)

gboolean wt_graph_joins (const WtGraph *graph, guint a, guint b);

/* Returns: (transfer full): for each node, the first of those that it has some way to.
 * @largest: (out) (optional): the first node of the largest such group. */
guint *wt_graph_groups (const WtGraph *graph, guint *largest);

static inline guint
wt_graph_degree (const WtGraph *graph, guint node)
{
  return graph->first[node + 1] - graph->first[node];
}

static inline const WtProvince *
wt_graph_province (const WtGraph *graph, guint node)
{
  return graph->provinces->items[node];
}

static inline gboolean
wt_graph_is_water (const WtGraph *graph, guint node)
{
  return wt_graph_province (graph, node)->terrain == WT_TERRAIN_WATER;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_NEIGHBOUR(other, graph, node)                                                   \
  for (guint other##_at = (graph)->first[node], other;                                             \
       other##_at < (graph)->first[(node) + 1] && (other = (graph)->neighbours[other##_at], TRUE); \
       other##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
