#include "wt-known-chapters.h"

#include "wt-history.h"
#include "wt-theater.h"
#include "wt-viewer.h"

typedef struct {
  WtCampaign *campaign;
  WtId commander, faction;
} Request;

static void
request_free (gpointer request)
{
  wt_record_unref (((Request *) request)->campaign);
  g_free (request);
}

/* Returns: (transfer full) (nullable): NULL for a chapter from before the player's time. */
static WtChapter *
report_of (const Request *request, guint index)
{
  g_autoptr (WtCampaign) then = wt_campaign_after (request->campaign, index, NULL);

  if (!then || (request->commander && !wt_campaign_commander (then, request->commander)))
    return NULL;
  g_autoptr (WtView) view = wt_theater_view (
      then,
      request->commander ? request->commander : wt_viewer_for_faction (then, request->faction),
      NULL);
  return view ? wt_record_ref (view->report) : NULL;
}

static void
recall (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  WtList *chapters = NULL;

  for (guint i = 0;
       i < wt_list_len (request->campaign->history) && !g_cancellable_is_cancelled (cancellable);
       i++) {
    WtChapter *report = report_of (request, i);
    if (report)
      wt_list_append (&chapters, report);
  }
  g_task_return_pointer (task, chapters, (GDestroyNotify) wt_list_unref);
}

void
wt_known_chapters_async (const WtCampaign *campaign, const WtView *view, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request request = { wt_record_ref (campaign), view->commander, view->faction };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, recall);
}

WtList *
wt_known_chapters_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
