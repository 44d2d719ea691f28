/* Handouts as files. Everything is made in memory first, so that a failure writes nothing. */
#include "wt-grid-dispatch.h"
#include "wt-grid-plate.h"
#include "wt-handout.h"
#include "wt-pages.h"
#include "wt-painting.h"
#include "wt-parallel.h"

#include <string.h>

static const char *const extensions[WT_N_FORMATS] = { "pdf", "svg", "png", "txt", "md", "bbcode" };

const char *
wt_handout_format_extension (WtHandoutFormat format)
{
  return extensions[format];
}

gboolean
wt_handout_format_of (const char *path, WtHandoutFormat *format)
{
  const char *dot = strrchr (path, '.');
  int found = dot ? wt_words_find (&(WtWords){ extensions, WT_N_FORMATS }, dot + 1) : -1;
  if (found >= 0)
    *format = (WtHandoutFormat) found;
  return found >= 0;
}

/* One file to be made, from a run of views, or from one page of one. */
typedef struct {
  guint first, len;
  guint page;
  WtReportFile *file;
} Task;

typedef struct {
  const WtList *views;
  const WtHandoutExport *export;
  GPtrArray *handouts; /* WtHandout, by view */
  GArray *tasks;       /* Task */
  GPtrArray *files;    /* WtReportFile */

  GMutex lock; /* over the rest */
  double done, step;
  GError *error;
} Job;

static void
advance (Job *job)
{
  g_mutex_lock (&job->lock);
  job->done = MIN (job->done + job->step, 1);
  if (job->export->progress)
    job->export->progress (job->done, job->export->progress_data);
  g_mutex_unlock (&job->lock);
}

static gboolean
is_stopped (Job *job)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&job->lock);
  return job->error || g_cancellable_set_error_if_cancelled (job->export->cancellable, &job->error);
}

static void
lay_out (guint index, gpointer data)
{
  Job *job = data;

  if (is_stopped (job))
    return;
  job->handouts->pdata[index] =
      wt_handout_new (wt_list_get (job->views, index), &job->export->options);
  advance (job);
}

static guint
count_pages (const Job *job, guint first, guint len)
{
  guint count = 0;
  for (guint i = first; i < first + len; i++)
    count += wt_handout_n_pages (job->handouts->pdata[i]);
  return count;
}

typedef struct {
  Job *job;
  const Task *task;
} Drawing;

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const Drawing *drawing = data;
  WtHandout **handout = (WtHandout **) drawing->job->handouts->pdata + drawing->task->first;

  for (; page >= wt_handout_n_pages (*handout); handout++)
    page -= wt_handout_n_pages (*handout);
  wt_handout_draw_page (*handout, cr, page);
  advance (drawing->job);
}

static GBytes *
make_pages (Job *job, const Task *task, GError **error)
{
  const WtHandoutExport *export = job->export;
  const Drawing drawing = { job, task };
  WtPages pages = { .len = count_pages (job, task->first, task->len), draw_page, &drawing };

  wt_handout_size (job->handouts->pdata[task->first], &pages.width, &pages.height);
  if (export->format == WT_FORMAT_SVG)
    return wt_page_to_svg (&pages, task->page, error);
  if (export->format == WT_FORMAT_PNG)
    return wt_page_to_png (&pages, task->page, export->dpi, error);
  return wt_pages_to_pdf (&pages, export->cancellable, error);
}

static GBytes *
make_text (Job *job, const Task *task)
{
  static const WtMarkup markups[WT_N_FORMATS] = {
    [WT_FORMAT_MARKDOWN] = WT_MARKUP_MARKDOWN,
    [WT_FORMAT_BBCODE] = WT_MARKUP_BBCODE,
  };
  GString *out = g_string_new (NULL);

  for (guint i = task->first; i < task->first + task->len && !is_stopped (job); i++) {
    g_autofree char *text =
        wt_report_text (wt_list_get (job->views, i), markups[job->export->format]);
    g_string_append_printf (out, "%s%s", out->len > 0 ? "\n\n" : "", text);
    advance (job);
  }
  return g_string_free_to_bytes (out);
}

static void
make_file (guint index, gpointer data)
{
  Job *job = data;
  const Task *task = &g_array_index (job->tasks, Task, index);
  g_autoptr (GError) error = NULL;

  if (is_stopped (job))
    return;
  task->file->bytes = job->handouts->len ? make_pages (job, task, &error) : make_text (job, task);
  g_mutex_lock (&job->lock);
  if (!job->error)
    job->error = g_steal_pointer (&error);
  g_mutex_unlock (&job->lock);
}

/* A later page says how many there are, so that one left from a longer handout stands out. */
static char *
page_path (const char *path, guint page, guint n_pages)
{
  WtHandoutFormat format;
  const char *end = wt_handout_format_of (path, &format) ? strrchr (path, '.') : strchr (path, 0);
  return page == 0 ? g_strdup (path)
                   : g_strdup_printf ("%.*s.%u-of-%u%s", (int) (end - path), path, page + 1,
                                      n_pages, end);
}

static void
add_tasks (Job *job, const char *path, guint first, guint len)
{
  WtHandoutFormat format = job->export->format;
  guint n_files =
      format == WT_FORMAT_SVG || format == WT_FORMAT_PNG ? count_pages (job, first, len) : 1;

  for (guint page = 0; page < n_files; page++) {
    Task task = { first, len, page, wt_report_file_new (page_path (path, page, n_files), NULL) };
    g_ptr_array_add (job->files, task.file);
    g_array_append_val (job->tasks, task);
  }
}

static void
plan_files (Job *job)
{
  const WtHandoutExport *export = job->export;

  if (!export->folder) {
    add_tasks (job, export->path, 0, job->views->len);
    return;
  }
  g_auto (GStrv) names = wt_report_file_names (job->views);
  for (guint i = 0; names[i]; i++) {
    g_autofree char *name = g_strconcat (names[i], ".", extensions[export->format], NULL);
    g_autofree char *path = g_build_filename (export->path, name, NULL);
    add_tasks (job, path, i, 1);
  }
}

GPtrArray *
wt_handouts_make (const WtList *views, const WtHandoutExport *export, GError **error)
{
  g_return_val_if_fail (wt_list_len (views) > 0, NULL);
  const double layout_share = 0.3;
  g_autoptr (GPtrArray) handouts = g_ptr_array_new_full (0, (GDestroyNotify) wt_handout_unref);
  g_autoptr (GPtrArray) files = g_ptr_array_new_full (0, (GDestroyNotify) wt_report_file_free);
  g_autoptr (GArray) tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  Job job = { views, export, handouts, tasks, files, .step = 1.0 / views->len };
  WtHandoutExport one_sided = *export;

  const WtPicture *picture = ((const WtView *) views->items[0])->campaign->picture;
  /* Held, so that the picture is decoded only once. */
  G_GNUC_UNUSED g_autoptr (WtPainting) painting = wt_painting_get (picture);
  if (export->format < WT_FORMAT_TEXT && !wt_painting_check (picture, error))
    return NULL;
  one_sided.options.duplex &= export->format == WT_FORMAT_PDF;
  const WtGridDispatch *dispatch = wt_view_as_dispatch (views->items[0]);
  one_sided.options.picture =
      dispatch && wt_grid_dispatch_has_picture (dispatch) && export->format != WT_FORMAT_PDF;
  if (!export->dpi)
    one_sided.dpi = one_sided.options.picture ? WT_GRID_PLATE_DPI : WT_DEFAULT_DPI;
  job.export = &one_sided;
  g_mutex_init (&job.lock);
  if (export->format < WT_FORMAT_TEXT) {
    job.step *= layout_share;
    g_ptr_array_set_size (handouts, (int) views->len);
    wt_parallel_for (views->len, lay_out, &job);
  }
  if (!is_stopped (&job)) {
    if (handouts->len > 0)
      job.step = (1 - layout_share) / count_pages (&job, 0, views->len);
    plan_files (&job);
    wt_parallel_for (tasks->len, make_file, &job);
  }
  gboolean stopped = is_stopped (&job);
  g_mutex_clear (&job.lock);
  if (stopped)
    g_propagate_error (error, job.error);
  return stopped ? NULL : g_steal_pointer (&files);
}

GPtrArray *
wt_handouts_export (const WtList *views, const WtHandoutExport *export, GError **error)
{
  g_autoptr (GPtrArray) files = wt_handouts_make (views, export, error);
  const char *folder = export->folder ? export->path : NULL;

  return files && wt_report_files_write (files, folder, export->keep, error)
             ? g_steal_pointer (&files)
             : NULL;
}
