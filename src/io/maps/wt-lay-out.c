#include "wt-lay-out.h"

#include "wt-annex.h"
#include "wt-embed.h"
#include "wt-noise.h"
#include "wt-territory.h"

#define MARGIN 1.6 /* in provinces */
#define MOST_ATTEMPTS 8
/* How many provinces may be arranged in all, in search of a map that shows every border. */
#define MOST_EFFORT 3000

static WtTerritory *
attempt (const WtGraph *graph, guint32 seed, guint ironing)
{
  /* A small map is seen close up, and so is worth finer cells. */
  double spacing = CLAMP (sqrt (400000.0 / graph->len), 6, graph->len > 15 ? 18 : 26);
  g_autofree WtPoint *sites = wt_embed (graph, seed, ironing);
  WtBox box = WT_BOX_EMPTY;

  wt_extent_widen (&box, sites, graph->len);
  box = (WtBox){ (box.x0 - MARGIN) * spacing, (box.y0 - MARGIN) * spacing,
                 (box.x1 + MARGIN) * spacing, (box.y1 + MARGIN) * spacing };

  WtTerritory *territory = wt_territory_new (graph, box, spacing);
  for (guint i = 0; i < graph->len; i++)
    wt_territory_seat (territory, i, (WtPoint){ sites[i].x * spacing, sites[i].y * spacing },
                       spacing / 4);
  return territory;
}

/* Returns: (transfer full): the arrangement, of a few, that suits the borders best. While
 * some border finds no way there are more, each ironed flatter than the last. */
static WtTerritory *
best_attempt (const WtGraph *graph)
{
  guint attempts = CLAMP (600 / graph->len, 1, MOST_ATTEMPTS);
  guint utmost = CLAMP (MOST_EFFORT / graph->len, 1, 2 * MOST_ATTEMPTS);
  WtTerritory *best = attempt (graph, 0, 0);
  guint least = wt_territory_join (best);

  for (guint32 seed = 1; seed < (best->n_failed > 0 ? utmost : attempts) && least > 0; seed++) {
    WtTerritory *next = attempt (graph, seed, best->n_failed > 0 ? 2 * seed : 0);
    guint trouble = wt_territory_join (next);
    gboolean better =
        next->n_failed != best->n_failed ? next->n_failed < best->n_failed : trouble < least;
    wt_territory_free (better ? best : next);
    best = better ? next : best;
    least = better ? trouble : least;
  }
  return best;
}

static void
draw_whole_map (const WtGraph *graph, WtOutline *const *outlines)
{
  g_autoptr (WtTerritory) territory = best_attempt (graph);
  /* No wave is shorter than a few cells, or the straight sides between corners could cross. */
  int octaves = (int) log2 (territory->spacing / 1.25) + 1;

  wt_territory_resettle (territory);
  wt_territory_swell (territory, 0.8);
  wt_honeycomb_trace (territory->comb, outlines);
  for (guint i = 0; i < graph->len; i++) {
    GArray *points = outlines[i]->points;
    wt_outline_scale (outlines[i], WT_USUAL_WIDTH / territory->spacing);
    for (guint n = 0; n < points->len; n++) {
      WtPoint *point = &g_array_index (points, WtPoint, n);
      *point = wt_noise_warp (graph->len, *point, 2 * WT_USUAL_WIDTH, octaves);
    }
  }
}

WtList *
wt_lay_out (const WtList *provinces)
{
  WtList *result = wt_list_ref (provinces);
  guint n_missing = 0;

  WT_FOREACH (WtProvince, province, provinces)
    n_missing += !province->shape;
  if (n_missing == 0)
    return result;

  g_autoptr (WtGraph) graph = wt_graph_new (provinces);
  g_autofree WtOutline **outlines = g_new0 (WtOutline *, graph->len);
  gboolean whole = n_missing == graph->len;

  for (guint i = 0; i < graph->len; i++)
    if (!wt_graph_province (graph, i)->shape)
      outlines[i] = wt_outline_new ();
  if (whole)
    draw_whole_map (graph, outlines);
  else
    wt_annex (graph, outlines);
  for (guint i = 0; i < graph->len; i++) {
    if (!outlines[i])
      continue;
    ((WtProvince *) wt_list_edit (&result, i))->shape =
        wt_outline_to_shape (outlines[i], whole ? 2 : WT_ANNEX_DECIMALS, NULL);
    wt_outline_free (outlines[i]);
  }
  return result;
}
