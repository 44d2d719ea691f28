/* Mending an arrangement of provinces in which borders cross. */
#pragma once

#include "wt-graph.h"

/* Moves some of @sites. @nodes: a part of the map that borders no other. */
void wt_untangle (const WtGraph *graph, WtPoint *sites, const guint *nodes, guint len, GRand *rand);
/* Draws each inner province to the middle of its neighbours, @rounds times. That flattens the folds
 * where large and small provinces meet, at the price of even spacing. */
void wt_iron (const WtGraph *graph, WtPoint *sites, const guint *nodes, guint len, guint rounds);
