#include "wt-tidings.h"

static gboolean
is_for_viewer (const WtView *view, const WtStory *story)
{
  WT_FOREACH_ID (commander, story->commanders)
    if (wt_campaign_commander (view->campaign, commander))
      return TRUE;
  return story->everyone || wt_ids_contain (story->factions, view->faction);
}

/* Neither who else reads a story, nor its id, which would count the others, goes with it. */
void
wt_view_add_stories (WtView *view, const WtList *stories, int chapter)
{
  WT_FOREACH (WtStory, truth, stories) {
    if (truth->chapter != chapter || !truth->text || !is_for_viewer (view, truth))
      continue;
    g_autofree char *id = g_strdup_printf ("s%06u", wt_list_len (view->campaign->stories));
    WtStory *story = wt_list_add_new (&view->campaign->stories, &wt_story_type);
    story->id = wt_id (id);
    story->chapter = truth->chapter;
    story->kind = truth->kind;
    story->text = truth->text;
  }
}
