/* Smooth noise, for borders and coasts that look grown and not ruled. */
#pragma once

#include "wt-shape.h"

/* Returns: a value from -1 to 1 that changes over distances of about 1. */
double wt_noise (guint64 seed, double x, double y);

/* Bends the plane by waves of @length and of @octaves - 1 halvings of it. The plane is never
 * folded, so shapes that met before still meet and none comes to overlap another. */
WtPoint wt_noise_warp (guint64 seed, WtPoint point, double length, int octaves);
