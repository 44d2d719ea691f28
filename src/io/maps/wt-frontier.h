/* The edge of a search: steps come out cheapest first. Costs are small whole numbers. */
#pragma once

#include <glib.h>

typedef struct {
  guint to;
  guint from;
} WtStep;

typedef struct WtFrontier WtFrontier;

WtFrontier *wt_frontier_new (void);
void wt_frontier_free (WtFrontier *frontier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtFrontier, wt_frontier_free)

void wt_frontier_clear (WtFrontier *frontier);
void wt_frontier_push (WtFrontier *frontier, guint cost, WtStep step);
/* Returns: FALSE once it is empty. */
gboolean wt_frontier_pop (WtFrontier *frontier, guint *cost, WtStep *step);
