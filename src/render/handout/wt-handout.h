/* A handout: one viewer's map, report and order slip, laid out on pages or saved as files.
 *
 * All of it is made from a WtView alone, so it cannot hold what the viewer does not know. Every
 * call is safe on any thread. Lengths are in points. The text forms, and pieces for a chat, are in
 * wt-report-text.h. */
#pragma once

#include "wt-report-files.h"
#include "wt-report-text.h"

#include <cairo.h>
#include <gio/gio.h>

typedef enum {
  WT_PAPER_A4,
  WT_PAPER_LETTER,
  WT_PAPER_A3,
  WT_N_PAPERS,
} WtPaper;

/* All zeros is upright A4, in colour, on one side. */
typedef struct {
  WtPaper paper;
  gboolean landscape;
  gboolean grey;    /* black and white, to save ink */
  gboolean duplex;  /* a blank page makes each handout's count even */
  gboolean draft;   /* every page says that it is not for issue */
  gboolean picture; /* of a dispatch, the picture alone, on a page of its own size */
} WtHandoutOptions;

/* Of the whole sheet: a handout keeps its own margins. */
void wt_handout_page_size (const WtHandoutOptions *options, double *width, double *height);

/* Immutable and shared. */
typedef struct WtHandout WtHandout;

/* Holds @view. Returns: (transfer full) */
WtHandout *wt_handout_new (const WtView *view, const WtHandoutOptions *options);
void wt_handout_unref (WtHandout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtHandout, wt_handout_unref)

void wt_handout_size (const WtHandout *handout, double *width, double *height);
guint wt_handout_n_pages (const WtHandout *handout);
/* Draws @page, from 0, with the sheet's corner at the origin. The paper itself is not painted. */
void wt_handout_draw_page (const WtHandout *handout, cairo_t *cr, guint page);

typedef enum {
  WT_FORMAT_PDF,
  WT_FORMAT_SVG,
  WT_FORMAT_PNG,
  WT_FORMAT_TEXT,
  WT_FORMAT_MARKDOWN,
  WT_FORMAT_BBCODE,
  WT_N_FORMATS,
} WtHandoutFormat;

/* Returns: "pdf", "svg", "png", "txt", "md" or "bbcode". */
const char *wt_handout_format_extension (WtHandoutFormat format);
/* Returns: FALSE if the extension of @path is none of those, in either case. */
gboolean wt_handout_format_of (const char *path, WtHandoutFormat *format);

#define WT_DEFAULT_DPI 150
#define WT_LEAST_DPI 30
#define WT_MOST_DPI 600

/* Called on any thread, but on one at a time. @share: from 0 to 1. */
typedef void (*WtHandoutProgress) (double share, gpointer data);

typedef struct {
  WtHandoutOptions options;
  WtHandoutFormat format;
  int dpi; /* of a PNG; 0 for WT_DEFAULT_DPI, or for a dispatch's picture a screen's */
  /* One file for all of the views, one after another. An SVG or PNG holds one page, so the first
   * is here and the rest are beside it, as NAME.2-of-4.png. Of a dispatch it holds the picture. */
  const char *path;
  gboolean folder;            /* @path is a folder instead, with files for each view */
  const char *keep;           /* (nullable): the campaign's file, which is never replaced */
  WtHandoutProgress progress; /* (nullable) */
  gpointer progress_data;
  GCancellable *cancellable; /* (nullable) */
} WtHandoutExport;

/* Both use every core, and block. @views: WtView.
 * Returns: (transfer full) (nullable) (element-type WtReportFile): the files, of which only the
 * second call writes any. It writes none if it fails or is cancelled. */
GPtrArray *wt_handouts_make (const WtList *views, const WtHandoutExport *export, GError **error);
GPtrArray *wt_handouts_export (const WtList *views, const WtHandoutExport *export, GError **error);
