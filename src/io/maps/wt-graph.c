#include "wt-graph.h"

WtGraph *
wt_graph_new (const WtList *provinces)
{
  WtGraph *graph = g_new (WtGraph, 1);
  GArray *neighbours = g_array_new (FALSE, FALSE, sizeof (guint));

  graph->provinces = provinces;
  graph->len = wt_list_len (provinces);
  graph->first = g_new0 (guint, graph->len + 1);
  for (guint node = 0; node < graph->len; node++) {
    WT_FOREACH_ID (id, wt_graph_province (graph, node)->borders) {
      int other = wt_list_index (provinces, id);
      if (other >= 0)
        g_array_append_val (neighbours, other);
    }
    graph->first[node + 1] = neighbours->len;
  }
  graph->neighbours = (guint *) g_array_free (neighbours, FALSE);
  return graph;
}

void
wt_graph_free (WtGraph *graph)
{
  g_free (graph->first);
  g_free (graph->neighbours);
  g_free (graph);
}

gboolean
wt_graph_joins (const WtGraph *graph, guint a, guint b)
{
  guint lesser = wt_graph_degree (graph, a) < wt_graph_degree (graph, b) ? a : b;
  WT_FOREACH_NEIGHBOUR (other, graph, lesser)
    if (other == a + b - lesser)
      return TRUE;
  return FALSE;
}
