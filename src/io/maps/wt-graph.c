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

/* Returns: how many nodes the group of @first has. */
static guint
flood (const WtGraph *graph, guint first, guint *groups, guint *queue)
{
  guint len = 1;

  queue[0] = groups[first] = first;
  for (guint done = 0; done < len; done++) {
    WT_FOREACH_NEIGHBOUR (other, graph, queue[done]) {
      if (groups[other] == G_MAXUINT) {
        groups[other] = first;
        queue[len++] = other;
      }
    }
  }
  return len;
}

guint *
wt_graph_groups (const WtGraph *graph, guint *largest)
{
  guint *groups = g_new (guint, graph->len);
  g_autofree guint *queue = g_new (guint, graph->len);
  guint most = 0;
  guint best = 0;

  for (guint node = 0; node < graph->len; node++)
    groups[node] = G_MAXUINT;
  for (guint node = 0; node < graph->len; node++) {
    guint len = groups[node] == G_MAXUINT ? flood (graph, node, groups, queue) : 0;
    best = len > most ? node : best;
    most = MAX (len, most);
  }
  if (largest)
    *largest = best;
  return groups;
}
