/* Setting a report's blocks in type. */
#pragma once

#include "wt-paging.h"
#include "wt-report.h"

typedef struct {
  WtColour text, accent, faint, rule, tint;
} WtPageInks;

typedef struct {
  WtGalley *galley;
  const WtReport *report;
  const WtMeasure *measure;
  gboolean grey;
  const WtPageInks *inks;
  double width, column;
} WtCompositor;

#define WT_BODY_SIZE 10.0
#define WT_SMALL_SIZE 7.4

WtCompositor wt_compositor_new (WtGalley *galley, const WtReport *report, const WtMeasure *measure,
                                gboolean grey);
/* @masthead: FALSE where the page already names the war and the reader. */
void wt_compose_report (const WtCompositor *compositor, gboolean masthead);

void wt_compose_force (const WtCompositor *compositor, const WtBlock *block);
void wt_compose_formation (const WtCompositor *compositor, const WtBlock *block);
void wt_compose_battle (const WtCompositor *compositor, const WtBlock *block);
void wt_compose_card (const WtCompositor *compositor, const WtBlock *block);
void wt_compose_figures (const WtCompositor *compositor, const WtBlock *block);
/* Each begins at the block at @first. Returns: the block after those that it took. */
guint wt_compose_table (const WtCompositor *compositor, guint first);
guint wt_compose_slip (const WtCompositor *compositor, guint first);
