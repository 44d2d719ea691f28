/* One force's cards in their lanes, with the lanes' numbers and any walls in a gutter before it. */
#pragma once

#include "wt-unit-card.h"

#define WT_LINE_GUTTER 38
#define WT_LINE_MIN_WIDTH 290

typedef struct {
  const WtGround *ground;
  const WtForce *force;
  const WtList *sources; /* the lineup before this work began; unused for an enemy */
  gboolean enemy;        /* it faces the other way, and its cards stay put */
  gboolean faced;        /* another line is opposite, and so the middle lane is marked */
  gboolean compact;
  int top_lane; /* the lane at the top of the view */
  int walls;    /* in front of it, which for the enemy is at its far side */
} WtLine;

#define WT_TYPE_LINE_VIEW (wt_line_view_get_type ())
G_DECLARE_FINAL_TYPE (WtLineView, wt_line_view, WT, LINE_VIEW, GtkWidget)

/* @scroller: what it will be scrolled up and down by. Returns: (transfer floating) */
GtkWidget *wt_line_view_new (GtkWidget *scroller);
/* Holds nothing of @line. */
void wt_line_view_show (WtLineView *self, const WtLine *line);

/* These four ignore the `force` of a spot, or leave it 0. */
/* Returns: the spot that a drop at @x, @y means. */
WtSpot wt_line_view_spot_at (WtLineView *self, double x, double y, WtSnap snap);
GdkRectangle wt_line_view_locate (WtLineView *self, WtSpot spot);
/* Returns: (transfer none) (nullable) */
GtkWidget *wt_line_view_get_card (WtLineView *self, WtSpot spot);
/* Marks where a drop would land. @spot: (nullable) */
void wt_line_view_hint (WtLineView *self, const WtSpot *spot, gboolean alarming);
