/* Smoothing an arc, whose ends stay where they are. */
#pragma once

#include "wt-plane.h"

/* A point of an arc that was traced between pixels. */
typedef struct {
  WtPoint home;
  WtPoint play;     /* how far it may slide along each axis */
  double tolerance; /* how far the finished line may pass from it */
} WtBead;

/* Pulls the steps out of @beads, and keeps only the points that are needed.
 * @points: (element-type WtPoint): replaced by the result. */
void wt_smooth_steps (const GArray *beads, GArray *points);

/* Rounds the corners of @points by cutting each one off, twice. */
void wt_smooth_corners (GArray *points);
