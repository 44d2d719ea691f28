/* The actions that run a chapter, and move through the war. */
#include "wt-window-private.h"

#include "wt-names.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
resolve (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  wt_window_show_page (self, "map");
  wt_document_resolve (self->document);
}

static void
publish (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  wt_document_publish (self->document);
}

static void
discard_draft (WtWindow *self, GVariant *unused)
{
  wt_document_discard_draft (self->document);
}

void
wt_window_announce_published (WtWindow *self, const WtIds *stale_reports)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  g_autofree char *text = g_strdup_printf (_ ("Chapter %d published"),
                                           wt_campaign_last_chapter (campaign)->before->chapter);

  wt_window_toast (self, text, TRUE);
  if (stale_reports) {
    g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
    g_autofree char *commanders = wt_names_list (names, wt_names_commander, stale_reports, 0);
    g_autofree char *body = g_strdup_printf (
        _ ("These reports differ from those of the chapter as it was first published: %s."),
        commanders);
    wt_alert (GTK_WINDOW (self), _ ("Reports to Reissue"), body);
  }
}

static WtTimeline *
show_timeline (WtWindow *self)
{
  wt_window_show_page (self, "map");
  return wt_map_page_get_timeline (self->map_page);
}

static void
play (WtWindow *self, GVariant *unused)
{
  wt_timeline_toggle_playing (show_timeline (self));
}

static void
step_back (WtWindow *self, GVariant *unused)
{
  wt_timeline_step (show_timeline (self), -1);
}

static void
step_on (WtWindow *self, GVariant *unused)
{
  wt_timeline_step (show_timeline (self), 1);
}

static void
show_present (WtWindow *self, GVariant *unused)
{
  wt_document_show_present (self->document);
}

static void
show_chores (WtWindow *self, GVariant *unused)
{
  wt_window_show_page (self, "map");
  wt_map_page_show_side (self->map_page, "chores");
}

const WtWindowAction wt_chapter_actions[] = {
  { "resolve", resolve, "<Control>Return", WT_NEEDS_GM, NULL },
  { "publish", publish, "<Control><Shift>Return", WT_NEEDS_GM | WT_NEEDS_DRAFT, NULL },
  { "discard-draft", discard_draft, "<Control><Shift>BackSpace", WT_NEEDS_GM | WT_NEEDS_DRAFT,
    NULL },
  { "play", play, "F5", WT_NEEDS_CAMPAIGN, NULL },
  { "step-back", step_back, "<Alt>Left", WT_NEEDS_CAMPAIGN, NULL },
  { "step-on", step_on, "<Alt>Right", WT_NEEDS_CAMPAIGN, NULL },
  { "present", show_present, "<Alt>Home", WT_NEEDS_CAMPAIGN, NULL },
  { "chores", show_chores, "<Control>t", WT_NEEDS_GM, NULL },
  { 0 },
};
