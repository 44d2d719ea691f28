/* Mending an arrangement of provinces in which borders cross. */
#pragma once

#include "wt-graph.h"

/* Moves some of @sites. @nodes: a part of the map that borders no other. */
void wt_untangle (const WtGraph *graph, WtPoint *sites, const guint *nodes, guint len, GRand *rand);
