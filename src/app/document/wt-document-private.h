/* What the files of WtDocument share. */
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

  WtCampaign *drafted, *outcome; /* (nullable): the last campaign to be run, and what came of it */
  WtCampaign *superseded;        /* (nullable): one in which the pending chapter was published */
  WtRerun rerun, overall;        /* against the run before, and against the first */
  gboolean drafting, awaits_draft;

  gboolean looking_back; /* at @when, and not at the present */
  WtWhen when;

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
/* Likewise the draft, with the campaign. */
void wt_document_redraft (WtDocument *self);
/* Call before @next replaces the campaign. Returns: whether the draft goes on into it. */
gboolean wt_document_keep_draft (WtDocument *self, const WtCampaign *next);
void wt_rerun_clear (WtRerun *rerun);
/* Returns: (transfer full) (nullable): what came of the chapter that is pending in @campaign, when
 * it was published in @superseded (nullable). */
WtCampaign *wt_campaign_as_published (const WtCampaign *campaign, const WtCampaign *superseded);

/* Makes the view anew, unless @gm_view (nullable) will do, and emits @changes with its own. */
void wt_document_refresh_view (WtDocument *self, const WtView *gm_view, WtChanges changes);
/* Returns: (transfer full): of the moment shown; of the present where that is lost. */
WtView *wt_document_build_view (WtDocument *self);
gboolean wt_document_is_in_draft_moment (WtDocument *self);
/* Returns: (transfer full): the orders of the phase shown, as WtPlanned, with the marches made. */
WtList *wt_document_retrace_phase (WtDocument *self);
