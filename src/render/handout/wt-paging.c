#include "wt-paging.h"

/* Strips that ask to stay together are parted all the same beyond this share of a page. */
#define LONGEST_CHAIN 0.9
/* The share of their gaps that strips keep, where closing them up saves a page. */
#define TIGHT 0.6

typedef struct {
  const WtGalley *galley;
  const WtMeasure *measure;
  GArray *placements;
  guint page;
  double y;
  double spacing; /* 1, or TIGHT */
} Pager;

static double
gap_before (const Pager *pager, guint index)
{
  return pager->spacing * wt_galley_strip (pager->galley, index)->gap;
}

static gboolean
is_wide (const Pager *pager, guint index)
{
  return (wt_galley_strip (pager->galley, index)->flags & WT_STRIP_WIDE) != 0;
}

/* The strips from one up to @end, which stay together. */
typedef struct {
  guint end;
  double height; /* without the first one's gap */
} Chain;

static Chain
chain_from (const Pager *pager, guint first, guint limit)
{
  double most = LONGEST_CHAIN * (pager->measure->box.y1 - pager->measure->box.y0);
  Chain chain = { first + 1, wt_galley_strip (pager->galley, first)->height };
  Chain to_seam = { 0 };

  for (; chain.end < limit && wt_galley_strip (pager->galley, chain.end - 1)->flags & WT_STRIP_KEEP;
       chain.end++) {
    const WtStrip *next = wt_galley_strip (pager->galley, chain.end);
    if (wt_galley_strip (pager->galley, chain.end - 1)->flags & WT_STRIP_SEAM)
      to_seam = chain;
    double more = gap_before (pager, chain.end) + next->height;
    if (chain.height + more > most)
      return to_seam.end ? to_seam : chain;
    chain.height += more;
  }
  return chain;
}

/* Stacks strips from @at, without the first one's gap. Returns: the y below them. */
static double
stack (Pager *pager, guint first, guint end, WtPoint at)
{
  for (guint i = first; i < end; i++) {
    const WtStrip *strip = wt_galley_strip (pager->galley, i);
    at.y += i > first ? gap_before (pager, i) : 0;
    WtPlacement placement = { i, pager->page, at };
    g_array_append_val (pager->placements, placement);
    at.y += strip->height;
  }
  return at.y;
}

static void
turn_page (Pager *pager)
{
  pager->page++;
  pager->y = pager->measure->box.y0;
}

static double
gap_here (const Pager *pager, guint index)
{
  return pager->y > pager->measure->box.y0 ? gap_before (pager, index) : 0;
}

/* Returns: the strip after those placed. */
static guint
place_wide (Pager *pager, guint first)
{
  const WtBox *box = &pager->measure->box;
  const WtStrip *strip = wt_galley_strip (pager->galley, first);
  Chain chain = chain_from (pager, first, pager->galley->strips->len);
  guint end = first;

  if (pager->y > box->y0 && pager->y + gap_before (pager, first) + chain.height > box->y1) {
    turn_page (pager);
    if (strip->reprise)
      pager->y = stack (pager, strip->reprise - 1, strip->reprise, (WtPoint){ box->x0, pager->y });
  }
  pager->y += gap_here (pager, first);
  if ((strip->flags & WT_STRIP_SINK) && chain.end == pager->galley->strips->len &&
      pager->y > box->y0)
    pager->y = box->y1 - chain.height;
  while (end < chain.end && is_wide (pager, end))
    end++;
  pager->y = stack (pager, first, end, (WtPoint){ box->x0, pager->y });
  return end;
}

/* Returns: the end of the strips from @first that fit one column of @height. */
static guint
fill_column (const Pager *pager, guint first, guint limit, double height)
{
  guint end = first;

  while (end < limit) {
    Chain chain = chain_from (pager, end, limit);
    height -= chain.height + (end > first ? gap_before (pager, end) : 0);
    if (height < 0)
      break;
    end = chain.end;
  }
  return end;
}

static gboolean
all_fit (const Pager *pager, guint first, guint limit, double height)
{
  for (int column = 0; column < pager->measure->columns; column++)
    first = fill_column (pager, first, limit, height);
  return first == limit;
}

/* Fills the columns of one page. Returns: the strip after those placed. */
static guint
place_columns (Pager *pager, guint first, guint limit)
{
  const WtMeasure *measure = pager->measure;
  double top = pager->y + gap_here (pager, first);
  double height = measure->box.y1 - top;
  gboolean last = all_fit (pager, first, limit, height);

  for (double too_low = 0; last && height - too_low > 1;) {
    double tried = (too_low + height) / 2;
    *(all_fit (pager, first, limit, tried) ? &height : &too_low) = tried;
  }
  for (int column = 0; column < measure->columns; column++) {
    guint end = fill_column (pager, first, limit, height);
    double x = measure->box.x0 + column * (wt_measure_column (measure) + measure->gutter);
    double bottom = stack (pager, first, end, (WtPoint){ x, top });
    pager->y = MAX (pager->y, bottom);
    first = end;
  }
  if (!last)
    turn_page (pager);
  return first;
}

static Pager
page_all (const WtGalley *galley, const WtMeasure *measure, double spacing)
{
  Pager pager = { galley,
                  measure,
                  g_array_new (FALSE, FALSE, sizeof (WtPlacement)),
                  0,
                  measure->box.y0 + measure->taken,
                  spacing };

  for (guint next = 0; next < galley->strips->len;) {
    guint limit = next;
    while (limit < galley->strips->len && !is_wide (&pager, limit))
      limit++;
    if (limit == next)
      next = place_wide (&pager, next);
    while (next < limit)
      next = place_columns (&pager, next, limit);
  }
  return pager;
}

GArray *
wt_galley_page (const WtGalley *galley, const WtMeasure *measure)
{
  Pager loose = page_all (galley, measure, 1);
  Pager tight = page_all (galley, measure, TIGHT);
  gboolean saves = tight.page < loose.page;

  g_array_unref (saves ? loose.placements : tight.placements);
  return saves ? tight.placements : loose.placements;
}
