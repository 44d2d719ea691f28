/* An edition: all the pages that one choice on the Handouts page comes to. It is immutable and
 * shared, and every call is safe on any thread. */
#pragma once

#include "wt-handout.h"

typedef enum {
  WT_WORK_HANDOUTS,
  WT_WORK_POSTER,
  WT_WORK_TOKENS,
} WtWork;

typedef enum {
  WT_FOR_EVERY_PLAYER,
  WT_FOR_ONE, /* a commander or a faction */
  WT_FOR_GM,
} WtAudience;

/* What is made of the campaign's field battle, in place of a chapter's reports. */
typedef enum {
  WT_FIELD_WORK_NONE,
  WT_FIELD_WORK_DISPATCH,
  WT_FIELD_WORK_REPLAY,
} WtFieldWork;

typedef struct {
  WtAudience audience;
  WtId viewer; /* for WT_FOR_ONE */
  const char
      *only; /* (nullable): interned; for every player, the ids of the only ones, between spaces */
  int chapter; /* whose report it is; the pending one with options.draft */
  WtWork work;
  guint across; /* a poster's sheets */
  WtHandoutOptions options;
  WtHandoutFormat format;
  int dpi;
  WtFieldWork field; /* for one reader or the GM, and exported as one file */
  gboolean newcomer; /* a dispatch explains the rules */
} WtCommission;

/* Returns: (transfer full) (nullable): a WtView for each reader, in order of their names. */
WtList *wt_commission_views (const WtCommission *commission, const WtCampaign *campaign,
                             GCancellable *cancellable, GError **error);
/* Returns: (transfer none): the name of the reader of @view. */
const char *wt_reader_name (const WtView *view);

/* Of a job on another thread, which sets it while the main thread reads it. */
typedef struct {
  int thousandths; /* (atomic) */
} WtProgress;
/* @progress: (nullable): a WtProgress. */
void wt_progress_set (double share, gpointer progress);

typedef struct WtEdition WtEdition;

/* @progress: (nullable). Returns: (transfer full) (nullable): NULL if it is cancelled. */
WtEdition *wt_edition_new (const WtCommission *commission, const WtList *views,
                           WtProgress *progress, GCancellable *cancellable, GError **error);
WtEdition *wt_edition_ref (const WtEdition *edition);
void wt_edition_unref (WtEdition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtEdition, wt_edition_unref)

typedef struct {
  const WtView *view;
  guint part;        /* the place of @view in the list */
  guint number, len; /* among that reader's pages, from 0 */
} WtLeaf;

const WtCommission *wt_edition_commission (const WtEdition *edition);
guint wt_edition_n_pages (const WtEdition *edition);
WtLeaf wt_edition_leaf (const WtEdition *edition, guint page);
/* In points, with the sheet's corner at the origin. */
void wt_edition_draw_page (const WtEdition *edition, cairo_t *cr, guint page);

/* Makes, but does not write, the files for @folder, which for a field battle is the one file.
 * Returns: (transfer full) (nullable) (element-type WtReportFile) */
GPtrArray *wt_commission_make_files (const WtCommission *commission, const WtList *views,
                                     const char *folder, WtProgress *progress,
                                     GCancellable *cancellable, GError **error);
