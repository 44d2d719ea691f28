/* What the files that write a report share. */
#pragma once

#include "wt-account.h"
#include "wt-grid-dispatch.h"
#include "wt-labels.h"
#include "wt-prose.h"
#include "wt-report.h"

#include <glib/gi18n-lib.h>

/* @label: (nullable). Returns: the new block, good until the next is added. */
WtBlock *wt_report_add (WtReport *report, WtBlockKind kind, const char *label, const char *format,
                        ...) G_GNUC_PRINTF (4, 5);
/* @cells: (transfer full) (element-type utf8) */
void wt_report_add_cells (WtReport *report, WtBlockKind kind, GPtrArray *cells);
/* Takes back the last block if it is a section's heading with nothing under it. */
void wt_report_close_section (WtReport *report);

static inline gboolean
wt_report_is_gms (const WtReport *report)
{
  return report->view->faction == NULL;
}

static inline const WtList *
wt_report_events (const WtReport *report)
{
  return report->view->report ? report->view->report->events : NULL;
}

gboolean wt_event_is_scouting (const WtEvent *event);
/* Returns: the name of @faction, which is NULL for a rogue. */
const char *wt_report_side (const WtReport *report, WtId faction);
/* A formation, for a force that is known by more than its size. */
void wt_report_add_formation (WtReport *report, const WtForce *force);

/* The sections, in order. */
void wt_report_add_forces (WtReport *report);
void wt_report_add_account (WtReport *report);
void wt_report_add_battles (WtReport *report);
void wt_report_add_watch (WtReport *report);
void wt_report_add_news (WtReport *report);
void wt_report_add_received (WtReport *report);
void wt_report_add_slips (WtReport *report);

/* In place of all those, for a kingdom campaign. */
void wt_report_add_kingdom (WtReport *report);

/* The whole of a field battle's dispatch. */
void wt_report_add_field (WtReport *report);
/* Returns: (transfer full) */
char *wt_report_field_date (const WtGridDispatch *dispatch);
void wt_report_add_field_rules (WtReport *report, gboolean summary, gboolean wants_orders);
