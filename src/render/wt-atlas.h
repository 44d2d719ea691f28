/* The geometry of a map: where each province lies, and what lies across each of its edges.
 *
 * An atlas depends on shapes alone, so one serves a whole campaign. It is shared, safe on any
 * thread, and works out the costly parts of a province when they are first asked for.
 * A province's index is its place in the campaign's list. */
#pragma once

#include "wt-province.h"
#include "wt-viewport.h"

/* In place of a province's index. */
#define WT_NOWHERE (-1)
#define WT_PAST_FRAME (-2)

/* A stretch of one ring. Its edges join points[first] to points[first + len - 1], then to
 * points[last]. */
typedef struct {
  guint first, len, last;
  gboolean starts_ring;
  int across; /* the province on the other side */
  WtBox bounds;
} WtRun;

typedef struct {
  guint len;
  WtRun runs[];
} WtPerimeter;

/* A province's roomiest point. */
typedef struct {
  WtPoint at;
  double room;  /* about the distance to the nearest edge */
  double width; /* of the longest level line centred there */
} WtHeart;

typedef struct {
  WtId id;
  const WtShape *shape;
  WtBox bounds;
  double area;
  guint64 digest; /* of its corners */

  /*< private >*/
  WtPerimeter *spans; /* its rings cut short, so that a test can skip most of them */
  WtPerimeter *perimeter;
  WtHeart *heart;
} WtRegion;

typedef struct {
  guint len;
  WtRegion *regions;
  WtBox bounds;
  double grain;    /* the width of a middling province */
  double finest;   /* that of a small one */
  gboolean framed; /* the provinces fill their bounds, which are then a frame and not a coast */

  WtBox picture; /* with no width if there is none; a map with one is framed */

  /*< private >*/
  WtList *given, *shaped;
  GHashTable *by_id;
  int columns, rows;
  guint *cell_starts, *cell_members;
} WtAtlas;

/* Its bounds hold @picture too: see wt_picture_box(). Returns: (transfer full) */
WtAtlas *wt_atlas_new (const WtList *provinces, WtBox picture);
WtAtlas *wt_atlas_ref (const WtAtlas *atlas);
void wt_atlas_unref (WtAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtAtlas, wt_atlas_unref)

/* Whether @provinces would give the same atlas. */
gboolean wt_atlas_serves (const WtAtlas *atlas, const WtList *provinces);

/* Each returns an index, or WT_NOWHERE. Where shapes overlap, the smallest is on top. */
int wt_atlas_index (const WtAtlas *atlas, WtId province);
int wt_atlas_find (const WtAtlas *atlas, WtPoint point, int except);

gboolean wt_region_holds (const WtRegion *region, WtPoint point);
const WtHeart *wt_region_heart (const WtRegion *region);
const WtPerimeter *wt_atlas_perimeter (const WtAtlas *atlas, int index);
/* Whether some edge of the province @from has the province @to across it. */
gboolean wt_atlas_faces (const WtAtlas *atlas, int from, int to);

/* Returns: positive if the ring runs clockwise on the page. */
double wt_ring_area (const WtShape *shape, const WtRing *ring);
/* Cuts @shape's rings into runs of at most @longest edges, and wherever @across changes.
 * @across: (nullable): a province for each edge. Returns: (transfer full) */
WtPerimeter *wt_perimeter_new (const WtShape *shape, const int *across, guint longest);

/* Returns: the point that ends edge @i of @run. */
static inline WtPoint
wt_run_edge_end (const WtShape *shape, const WtRun *run, guint i)
{
  return shape->points[i + 1 < run->len ? run->first + i + 1 : run->last];
}
