#include "wt-history.h"

#include "wt-validate.h"

#include <glib/gi18n-lib.h>

int
wt_campaign_find_chapter (const WtCampaign *campaign, int number)
{
  for (guint i = wt_list_len (campaign->history); i-- > 0;)
    if (((const WtChapter *) wt_list_get (campaign->history, i))->before->chapter == number)
      return (int) i;
  return -1;
}

/* A past state is checked only when it is used, so that a long history opens quickly. */
static WtCampaign *
revive (const WtCampaign *campaign, const WtCampaign *state, guint chapters, GError **error)
{
  g_autoptr (WtCampaign) revived = wt_record_copy (state);
  guint line = 0;

  for (guint i = 0; i < chapters; i++)
    wt_list_append (&revived->history, wt_record_ref (wt_list_get (campaign->history, i)));
  wt_record_take (&revived->picture, NULL);
  if (!wt_campaign_settle (revived, &line, error)) {
    g_prefix_error (error, _ ("in the history, on line %u: "), line);
    return NULL;
  }
  revived->picture = wt_record_ref (campaign->picture);
  return g_steal_pointer (&revived);
}

WtCampaign *
wt_campaign_before (const WtCampaign *campaign, guint index, GError **error)
{
  const WtChapter *chapter = wt_list_get (campaign->history, index);
  return revive (campaign, chapter->before, index, error);
}

WtCampaign *
wt_campaign_after (const WtCampaign *campaign, guint index, GError **error)
{
  const WtChapter *chapter = wt_list_get (campaign->history, index);
  return revive (campaign, chapter->after, index + 1, error);
}

WtCampaign *
wt_campaign_during (const WtCampaign *campaign, guint index, WtStage stage, GError **error)
{
  const WtChapter *chapter = wt_list_get (campaign->history, index);
  const WtCampaign *latest = chapter->before;

  if (stage >= WT_STAGE_SUPPLY)
    return wt_campaign_after (campaign, index, error);
  WT_FOREACH (WtMoment, moment, chapter->moments)
    if (moment->stage <= stage)
      latest = moment->state;
  g_autoptr (WtCampaign) state = wt_record_copy (latest);
  wt_list_take (&state->orders, NULL);
  return revive (campaign, state, index, error);
}

static int
compare_events (gconstpointer a, gconstpointer b, gpointer unused)
{
  return wt_record_compare (a, b);
}

/* Returns: (transfer full): @events, less one for each equal one in @others. */
static WtList *
subtract (const WtList *events, const WtList *others)
{
  g_autoptr (GTree) counts = g_tree_new_with_data (compare_events, NULL);
  WtList *rest = NULL;

  WT_FOREACH (WtEvent, event, others)
    g_tree_insert (counts, (gpointer) event,
                   GINT_TO_POINTER (GPOINTER_TO_INT (g_tree_lookup (counts, event)) + 1));
  WT_FOREACH (WtEvent, event, events) {
    int count = GPOINTER_TO_INT (g_tree_lookup (counts, event));
    if (count > 0)
      g_tree_insert (counts, (gpointer) event, GINT_TO_POINTER (count - 1));
    else
      wt_list_append (&rest, wt_record_ref (event));
  }
  return rest;
}

void
wt_chapter_compare (const WtChapter *was, const WtChapter *now, WtList **dropped, WtList **added)
{
  *dropped = subtract (was->events, now->events);
  *added = subtract (now->events, was->events);
}
