#include "wt-noise.h"

#include <math.h>

/* Of a wave's length. The noise's slope is at most 3, so each bend can be undone. */
#define WARP_HEIGHT 0.2

static double
lattice_value (guint64 seed, gint64 column, gint64 row)
{
  guint64 hash = (seed + 1) * 0x9e3779b97f4a7c15U + (guint64) column * 0xd1b54a32d192ed03U +
                 (guint64) row * 0xaef17502108ef2d9U;
  hash = (hash ^ (hash >> 32)) * 0xbf58476d1ce4e5b9U;
  hash = (hash ^ (hash >> 29)) * 0x94d049bb133111ebU;
  return (double) (guint32) (hash >> 32) / (G_MAXUINT32 / 2.0) - 1;
}

static double
blend (double from, double to, double share)
{
  return from + (to - from) * share * share * (3 - 2 * share);
}

double
wt_noise (guint64 seed, double x, double y)
{
  double left = floor (x);
  double top = floor (y);
  gint64 column = (gint64) left;
  gint64 row = (gint64) top;
  return blend (
      blend (lattice_value (seed, column, row), lattice_value (seed, column + 1, row), x - left),
      blend (lattice_value (seed, column, row + 1), lattice_value (seed, column + 1, row + 1),
             x - left),
      y - top);
}

WtPoint
wt_noise_warp (guint64 seed, WtPoint point, double length, int octaves)
{
  for (int octave = 0; octave < octaves; octave++) {
    point.x += WARP_HEIGHT * length * wt_noise (seed++, point.x / length, point.y / length);
    point.y += WARP_HEIGHT * length * wt_noise (seed++, point.x / length, point.y / length);
    length /= 2;
  }
  return point;
}
