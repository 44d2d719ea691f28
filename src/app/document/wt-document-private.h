#pragma once

#include "wt-document.h"

struct _WtDocument {
  GObject parent;
  WtCampaign *campaign;
  GPtrArray *earlier, *later; /* WtCampaign: what undo and redo bring back, nearest last */
  WtView *view;
  WtId viewer;
  WtSubject selection;

  WtList *plan;
  gboolean planned, planning;

  char *path;
  char *stamp;       /* of the file as it was last read or written */
  WtCampaign *saved; /* (nullable): what may be closed without loss */
  GQueue jobs;       /* the first is running */
  guint n_blocking;  /* the jobs that will replace the campaign */
};

void wt_document_emit_changed (WtDocument *self, WtChanges changes);
/* Each holds @campaign, and @gm_view (nullable), which saves working it out. */
void wt_document_start_over (WtDocument *self, const WtCampaign *campaign, const WtView *gm_view);
void wt_document_step_to (WtDocument *self, const WtCampaign *campaign, const WtView *gm_view);

/* Brings the plan up to date with the view, soon. */
void wt_document_replan (WtDocument *self);
