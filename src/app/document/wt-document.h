/* The open campaign, and all that the window's widgets share about it. For the main thread only.
 *
 * Signals:
 *   "changed" (WtChanges changes)
 *   "failed" (const char *heading, const char *message): something asked for was not done.
 *   "loaded" (GStrv notes): another campaign is open. @notes are an importer's, and may be empty.
 *   "resolved" (): wt_document_resolve() has added a chapter.
 *   "reveal" (WtId province): somebody asks for a place to be shown. */
#pragma once

#include <gio/gio.h>

#include "wt-command.h"
#include "wt-view.h"

typedef enum {
  WT_CHANGED_VIEW = 1 << 0, /* the campaign, or who looks at it */
  WT_CHANGED_SELECTION = 1 << 1,
  WT_CHANGED_PLAN = 1 << 2,
  WT_CHANGED_STATE = 1 << 3, /* the path, or being modified or busy */
  WT_CHANGED_ALL = (1 << 4) - 1,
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

/* Returns: (transfer none) (nullable): the record that @subject names. */
const WtNamed *wt_subject_find (WtSubject subject, const WtCampaign *campaign);

typedef enum {
  WT_SOURCE_FILE,
  WT_SOURCE_MAP,    /* imported, and so unsaved */
  WT_SOURCE_SAMPLE, /* a copy with no file */
} WtSource;

#define WT_TYPE_DOCUMENT (wt_document_get_type ())
G_DECLARE_FINAL_TYPE (WtDocument, wt_document, WT, DOCUMENT, GObject)

/* Returns: (transfer full): a document with no campaign. */
WtDocument *wt_document_new (void);

/* Each returns (transfer none), and NULL while no campaign is open. A widget shows only what the
 * view holds, so that it cannot tell a player more than they know. */
const WtView *wt_document_get_view (WtDocument *self);
/* The view's campaign: for the GM, the campaign itself. */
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

/* Whether the GM is looking at a campaign that is not being replaced or resolved. */
gboolean wt_document_is_editable (WtDocument *self);
/* Carries out @commands as one step of undo: all of them, or none. */
gboolean wt_document_apply (WtDocument *self, const WtCommand *commands, guint n_commands,
                            GError **error);
/* Applies one command to @record, and emits "failed" if it is refused. */
gboolean wt_document_change (WtDocument *self, WtCommandKind kind, gconstpointer record);

gboolean wt_document_can_undo (WtDocument *self);
gboolean wt_document_can_redo (WtDocument *self);
void wt_document_undo (WtDocument *self);
void wt_document_redo (WtDocument *self);

/* Loading, resolving and saving run on another thread, one after another in the order asked. */
/* Ends in "loaded", or in "failed" with the open campaign untouched. @path: NULL for the sample. */
void wt_document_load (WtDocument *self, WtSource source, const char *path);
/* Ends in "resolved" or "failed". */
void wt_document_resolve (WtDocument *self);
/* Unless @overwrite, fails with G_IO_ERROR_WRONG_ETAG where @path is the document's own file and
 * something else has changed it. */
void wt_document_save_async (WtDocument *self, const char *path, gboolean overwrite,
                             GAsyncReadyCallback callback, gpointer data);
gboolean wt_document_save_finish (WtDocument *self, GAsyncResult *result, GError **error);

/* Whether it is loading or resolving. */
gboolean wt_document_is_busy (WtDocument *self);
gboolean wt_document_is_modified (WtDocument *self);
/* Returns: (transfer none) (nullable): an absolute path. */
const char *wt_document_get_path (WtDocument *self);
