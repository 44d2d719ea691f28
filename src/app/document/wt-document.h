/* The open campaign, and all that the window's widgets share about it. For the main thread only.
 *
 * Signals:
 *   "changed" (WtChanges changes)
 *   "failed" (const char *heading, const char *message): something asked for was not done.
 *   "finish-typing" (): see wt_document_finish_typing().
 *   "loaded" (): another campaign is open.
 *   "resolved" (): the draft that wt_document_resolve() asked for is ready.
 *   "published" (const WtIds *stale_reports): as in WtRerun.
 *   "reveal" (WtId province): somebody asks for a place to be shown. */
#pragma once

#include <gio/gio.h>

#include "wt-command.h"
#include "wt-view.h"

typedef enum {
  WT_CHANGED_VIEW = 1 << 0, /* the campaign, who looks at it, or at what moment */
  WT_CHANGED_SELECTION = 1 << 1,
  WT_CHANGED_PLAN = 1 << 2,
  WT_CHANGED_STATE = 1 << 3, /* the path, or being modified or busy */
  WT_CHANGED_DRAFT = 1 << 4,
  WT_CHANGED_ALL = (1 << 5) - 1,
} WtChanges;

typedef enum {
  WT_SUBJECT_NONE,
  WT_SUBJECT_FORCE,
  WT_SUBJECT_PROVINCE,
  WT_SUBJECT_COMMANDER,
  WT_SUBJECT_FACTION,
} WtSubjectKind;

/* Something that can be selected. */
typedef struct {
  WtSubjectKind kind;
  WtId id;
} WtSubject;

/* Returns: (transfer none) (nullable): every record of this @kind. */
const WtList *wt_subjects_of_kind (WtSubjectKind kind, const WtCampaign *campaign);
/* Returns: (transfer none) (nullable): the record that @subject names. */
const WtNamed *wt_subject_find (WtSubject subject, const WtCampaign *campaign);

typedef enum {
  WT_SOURCE_FILE,
  WT_SOURCE_SAMPLE, /* a copy with no file */
} WtSource;

#define WT_TYPE_DOCUMENT (wt_document_get_type ())
G_DECLARE_FINAL_TYPE (WtDocument, wt_document, WT, DOCUMENT, GObject)

/* Returns: (transfer full): a document with no campaign. */
WtDocument *wt_document_new (void);

/* Each returns (transfer none), and NULL while no campaign is open. A widget shows only what the
 * view holds, so that it cannot tell a player more than they know. */
const WtView *wt_document_get_view (WtDocument *self);
/* The view's campaign: for the GM in the present, the campaign itself. */
const WtCampaign *wt_document_get_shown (WtDocument *self);
/* The campaign itself, whoever is looking. */
const WtCampaign *wt_document_get_campaign (WtDocument *self);

/* The view's WtPlanned orders. Until wt_document_is_planned(), they are those of an earlier
 * campaign, kept so that arrows do not blink; they are never another viewer's. */
const WtList *wt_document_get_plan (WtDocument *self);
gboolean wt_document_is_planned (WtDocument *self);
/* Returns: (transfer none) (nullable): NULL until the plan is up to date. @index: from 0. */
const WtPlanned *wt_document_get_planned (WtDocument *self, WtId commander, guint index);

/* @viewer: a commander, a faction, or NULL for the GM. */
void wt_document_set_viewer (WtDocument *self, WtId viewer);
WtId wt_document_get_viewer (WtDocument *self);

/* A subject that the view lacks selects nothing. */
void wt_document_select (WtDocument *self, WtSubject subject);
WtSubject wt_document_get_selection (WtDocument *self);
/* Returns: (nullable): the selected id, if it is of this @kind. */
WtId wt_document_get_selected (WtDocument *self, WtSubjectKind kind);
/* Returns: (nullable): the selected province, or that of the selected force. */
WtId wt_document_get_selected_place (WtDocument *self);
void wt_document_reveal (WtDocument *self, WtId province);

/* Whether the GM is looking, at any moment, at a campaign that is not being replaced. Commands can
 * then be applied, and always apply to the present. */
gboolean wt_document_is_open_to_gm (WtDocument *self);
/* Whether that holds, and what is shown is the present, so that its records can be edited. */
gboolean wt_document_is_editable (WtDocument *self);
/* Carries out @commands as one step of undo: all of them, or none. */
gboolean wt_document_apply (WtDocument *self, const WtCommand *commands, guint n_commands,
                            GError **error);
/* Applies one command to @record, and emits "failed" if it is refused. */
gboolean wt_document_change (WtDocument *self, WtCommandKind kind, gconstpointer record);
/* Likewise, for any one command. */
gboolean wt_document_change_all (WtDocument *self, const WtCommand *command);
/* Makes the last two changes one step of undo. Returns: FALSE if they cancel out, and both go. */
gboolean wt_document_join_steps (WtDocument *self);
/* Has every field that is being typed in put its text in the campaign. The focus stays. */
void wt_document_finish_typing (WtDocument *self);

gboolean wt_document_can_undo (WtDocument *self);
gboolean wt_document_can_redo (WtDocument *self);
void wt_document_undo (WtDocument *self);
void wt_document_redo (WtDocument *self);

/* Loading, publishing and saving run on another thread, one after another in the order asked. */
/* Ends in "loaded", or in "failed" with the open campaign untouched. @path: for a sample, its
 * system's word, or NULL for theater. */
void wt_document_load (WtDocument *self, WtSource source, const char *path);
/* Likewise, for a new @campaign, such as an import: it opens unsaved, with no file. */
void wt_document_adopt (WtDocument *self, const WtCampaign *campaign);
/* Likewise, for a recovery @copy: it opens as unsaved changes to @path (nullable), whose @stamp
 * (nullable) is the one that the copy was made under. */
void wt_document_recover (WtDocument *self, const char *copy, const char *path, const char *stamp);
/* Makes the pending chapter history. Ends in "published" or "failed". */
void wt_document_publish (WtDocument *self);
/* Unless @overwrite, fails with G_IO_ERROR_WRONG_ETAG where @path is the document's own file and
 * something else has changed it. */
void wt_document_save_async (WtDocument *self, const char *path, gboolean overwrite,
                             GAsyncReadyCallback callback, gpointer data);
gboolean wt_document_save_finish (WtDocument *self, GAsyncResult *result, GError **error);

/* Whether it is loading or publishing. */
gboolean wt_document_is_busy (WtDocument *self);
gboolean wt_document_is_modified (WtDocument *self);
/* Returns: (transfer none) (nullable): an absolute path. */
const char *wt_document_get_path (WtDocument *self);

/* The draft. While the campaign's `draft` is set, its pending chapter is run again on another
 * thread after every change. Each of these three is a step of undo. */
/* Begins a draft unless there is one. Ends in "resolved" or "failed". */
void wt_document_resolve (WtDocument *self);
void wt_document_discard_draft (WtDocument *self);
/* Makes the chapter with this number a draft again. Emits "failed" where it returns FALSE. */
gboolean wt_document_rewind (WtDocument *self, int chapter);

/* Returns: (transfer none) (nullable): the latest run, which lags a change until
 * wt_document_is_drafted(). NULL in a player's view. */
const WtChapter *wt_document_get_draft (WtDocument *self);
gboolean wt_document_is_drafted (WtDocument *self);

/* How the draft differs from the run before it. */
typedef struct {
  WtChapter *earlier;
  WtList *dropped, *added;     /* WtEvent: of @earlier, and of the draft */
  gboolean replaces_published; /* this chapter was published once, and then rewound or undone */
  WtIds *stale_reports;        /* the commanders whose reports differ from those */
} WtRerun;

/* Returns: (transfer none) (nullable): NULL for a first run. */
const WtRerun *wt_document_get_rerun (WtDocument *self);

/* A moment of the war, which the view is of. The present is the pending chapter's orders. */
typedef enum {
  WT_STEP_ORDERS,
  WT_STEP_PHASE_0 = WT_STAGE_PHASE_0, /* the end of that phase, and so on */
  WT_STEP_RESULT = WT_STAGE_SUPPLY,
  WT_N_STEPS,
} WtStep;

typedef struct {
  guint index; /* a place in the history; one past its end for the pending chapter */
  WtStep step;
} WtWhen;

static inline WtStage
wt_step_stage (WtStep step)
{
  return (WtStage) step;
}

static inline WtStep
wt_stage_step (WtStage stage)
{
  return (WtStep) MIN (stage, WT_STAGE_SUPPLY);
}

WtWhen wt_document_get_when (WtDocument *self);
WtWhen wt_document_get_last_when (WtDocument *self);
gboolean wt_document_is_present (WtDocument *self);
/* FALSE for a phase in which nothing happened, and for every phase in a player's view. */
gboolean wt_document_has_when (WtDocument *self, WtWhen when);
/* Does nothing where there is no such moment. */
void wt_document_set_when (WtDocument *self, WtWhen when);
void wt_document_show_present (WtDocument *self);

/* Each returns (transfer none) (nullable). */
/* Every WtChapter, the draft last. NULL in a player's view. */
const WtList *wt_document_get_chapters (WtDocument *self);
/* The chapter of the moment shown, or else the latest; for a player, their report of it. */
const WtChapter *wt_document_get_account (WtDocument *self);
