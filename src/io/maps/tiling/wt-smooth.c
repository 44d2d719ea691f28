#include "wt-smooth.h"

#define PULLS 10
#define CORNER_CUTS 2
/* Thinning is quadratic at worst, so it is done in stretches. */
#define LONGEST_STRETCH 256

static double
pull (double before, double here, double after, double home, double play)
{
  return CLAMP ((before + here + after) / 3, home - play, home + play);
}

/* Douglas and Peucker's method. Adds what is needed after @first, up to and with @last. */
static void
thin (const WtBead *beads, const WtPoint *line, guint first, guint last, GArray *points)
{
  WtPoint a = line[first];
  WtPoint along = { line[last].x - a.x, line[last].y - a.y };
  double square = MAX (along.x * along.x + along.y * along.y, 1e-12);
  double worst = 1;
  guint split = 0;

  for (guint i = first + 1; i < last; i++) {
    WtPoint p = { line[i].x - a.x, line[i].y - a.y };
    double share = CLAMP ((p.x * along.x + p.y * along.y) / square, 0, 1);
    WtPoint off = { p.x - along.x * share, p.y - along.y * share };
    double excess = (off.x * off.x + off.y * off.y) / (beads[i].tolerance * beads[i].tolerance);
    if (excess > worst) {
      worst = excess;
      split = i;
    }
  }
  if (split == 0) {
    g_array_append_val (points, line[last]);
    return;
  }
  thin (beads, line, first, split, points);
  thin (beads, line, split, last, points);
}

void
wt_smooth_steps (const GArray *beads, GArray *points)
{
  const WtBead *bead = (const WtBead *) beads->data;
  g_autofree WtPoint *line = g_new0 (WtPoint, beads->len);
  guint last = beads->len - 1;

  for (guint i = 0; i <= last; i++)
    line[i] = bead[i].home;
  for (int round = 0; round < PULLS; round++) {
    WtPoint before = line[0];
    for (guint i = 1; i < last; i++) {
      WtPoint here = line[i];
      line[i] = (WtPoint){ pull (before.x, here.x, line[i + 1].x, bead[i].home.x, bead[i].play.x),
                           pull (before.y, here.y, line[i + 1].y, bead[i].home.y, bead[i].play.y) };
      before = here;
    }
  }
  g_array_set_size (points, 0);
  g_array_append_val (points, line[0]);
  for (guint first = 0; first < last; first += LONGEST_STRETCH)
    thin (bead, line, first, MIN (first + LONGEST_STRETCH, last), points);
}

void
wt_smooth_corners (GArray *points)
{
  for (int round = 0; round < CORNER_CUTS; round++) {
    guint len = points->len;
    g_autofree WtPoint *old = g_memdup2 (points->data, len * sizeof (WtPoint));

    g_array_set_size (points, 1);
    for (guint i = 1; i + 1 < len; i++) {
      WtPoint cut[] = { wt_point_between (old[i], old[i - 1], 0.25),
                        wt_point_between (old[i], old[i + 1], 0.25) };
      g_array_append_vals (points, cut, 2);
    }
    g_array_append_val (points, old[len - 1]);
  }
}
