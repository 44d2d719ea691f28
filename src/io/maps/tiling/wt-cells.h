/* A map made of many small polygons, which are gathered into regions. */
#pragma once

#include "wt-mosaic.h"

typedef struct {
  guint first_corner, n_corners; /* clockwise */
  guint first_neighbour, n_neighbours;
  WtPoint centre;
  double area;
  guint region; /* WT_NO_REGION at first */
} WtCell;

typedef struct {
  GArray *cells;       /* WtCell */
  GArray *corners;     /* guint: vertices */
  GArray *neighbours;  /* guint: cells */
  GPtrArray *vertices; /* WtPoint, each place once */
  GHashTable *places;  /* of those, → its index */
} WtCells;

WtCells *wt_cells_new (void);
void wt_cells_free (WtCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtCells, wt_cells_free)

static inline WtCell *
wt_cells_at (const WtCells *cells, guint index)
{
  return &g_array_index (cells->cells, WtCell, index);
}

static inline guint
wt_cells_neighbour (const WtCells *cells, const WtCell *cell, guint index)
{
  return g_array_index (cells->neighbours, guint, cell->first_neighbour + index);
}

/* Adds a cell. @ring: (element-type WtPoint): wound either way, closed or not. */
void wt_cells_add (WtCells *cells, const GArray *ring);
/* Gives the latest cell a neighbour, which must exist once all the cells are added. */
void wt_cells_add_neighbour (WtCells *cells, guint neighbour);

/* Puts the cells that have no region, and for which @kinds is not 0, into compact groups of about
 * @area. The cells of a group hang together, and are of one kind.
 * Returns: how many groups there are; they are numbered as regions from @first. */
guint wt_cells_divide (WtCells *cells, const guint *kinds, double area, guint first);

/* Gives @draft's regions smooth outlines, and borders wherever their cells are neighbours.
 * No cell can be added afterward. */
void wt_cells_trace (WtCells *cells, WtDraft *draft);
