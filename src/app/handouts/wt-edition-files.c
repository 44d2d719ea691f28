/* An edition as files, with no two readers' pages in the same one. */
#include "wt-edition.h"

#include "wt-pages.h"
#include "wt-painting.h"

typedef struct {
  const WtEdition *edition;
  guint first;
  WtProgress *progress;
} Run;

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const Run *run = data;

  wt_edition_draw_page (run->edition, cr, run->first + page);
  wt_progress_set ((run->first + page + 1.0) / wt_edition_n_pages (run->edition), run->progress);
}

static GBytes *
make_bytes (const WtCommission *commission, const Run *run, WtLeaf leaf, GCancellable *cancellable,
            GError **error)
{
  WtPages pages = { .len = leaf.len, .draw = draw_page, .data = run };

  wt_handout_page_size (&commission->options, &pages.width, &pages.height);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (commission->format == WT_FORMAT_SVG)
    return wt_page_to_svg (&pages, leaf.number, error);
  if (commission->format == WT_FORMAT_PNG)
    return wt_page_to_png (&pages, leaf.number, commission->dpi, error);
  return wt_pages_to_pdf (&pages, cancellable, error);
}

static char *
make_path (const WtCommission *commission, const char *folder, const char *reader, WtLeaf leaf)
{
  g_autofree char *sheet = commission->format == WT_FORMAT_PDF || leaf.len == 1
                               ? g_strdup ("")
                               : g_strdup_printf (".%u-of-%u", leaf.number + 1, leaf.len);
  g_autofree char *name =
      g_strconcat (reader, commission->work == WT_WORK_POSTER ? ".poster" : ".tokens", sheet, ".",
                   wt_handout_format_extension (commission->format), NULL);
  return g_build_filename (folder, name, NULL);
}

GPtrArray *
wt_commission_make_files (const WtCommission *commission, const WtList *views, const char *folder,
                          WtProgress *progress, GCancellable *cancellable, GError **error)
{
  const WtHandoutExport export = {
    .options = commission->options,
    .format = commission->format,
    .dpi = commission->dpi,
    .path = folder,
    .folder = !commission->field,
    .progress = wt_progress_set,
    .progress_data = progress,
    .cancellable = cancellable,
  };

  if (commission->work == WT_WORK_HANDOUTS)
    return wt_handouts_make (views, &export, error);
  g_autoptr (WtEdition) edition = wt_edition_new (commission, views, NULL, cancellable, error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_full (0, (GDestroyNotify) wt_report_file_free);
  g_auto (GStrv) names = wt_report_file_names (views);

  const WtView *first = wt_list_get (views, 0);
  if (!edition || (first && commission->work == WT_WORK_POSTER &&
                   !wt_painting_check (first->campaign->picture, error)))
    return NULL;
  for (guint page = 0; page < wt_edition_n_pages (edition); page++) {
    WtLeaf leaf = wt_edition_leaf (edition, page);
    if (commission->format == WT_FORMAT_PDF && leaf.number > 0)
      continue;
    GBytes *bytes = make_bytes (commission, &(Run){ edition, page - leaf.number, progress }, leaf,
                                cancellable, error);
    if (!bytes)
      return NULL;
    g_ptr_array_add (
        files, wt_report_file_new (make_path (commission, folder, names[leaf.part], leaf), bytes));
  }
  return g_steal_pointer (&files);
}
