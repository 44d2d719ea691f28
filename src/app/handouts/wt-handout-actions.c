/* The window's actions for handouts and the projector. */
#include "wt-window-private.h"

#include "wt-handouts-page.h"
#include "wt-projector.h"

static WtHandoutsPage *
show_page (WtWindow *self)
{
  wt_window_commit_typing (self);
  return wt_window_show_page (self, "handouts");
}

static void
print (WtWindow *self, GVariant *unused)
{
  wt_handouts_page_print (show_page (self));
}

static void
export_handouts (WtWindow *self, GVariant *unused)
{
  wt_handouts_page_export (show_page (self));
}

static void
copy_handouts (WtWindow *self, GVariant *unused)
{
  wt_handouts_page_copy (show_page (self));
}

static void
project (WtWindow *self, GVariant *unused)
{
  WtId viewer = wt_document_get_viewer (self->document);

  if (viewer)
    wt_projector_present (GTK_WINDOW (self), self->document, viewer);
  else
    wt_projector_ask (GTK_WINDOW (self), self->document);
}

const WtWindowAction wt_handout_actions[] = {
  { "print", print, "<Control>p", WT_NEEDS_CAMPAIGN | WT_NEEDS_IDLE, NULL },
  { "export-handouts", export_handouts, "<Control><Shift>p", WT_NEEDS_CAMPAIGN | WT_NEEDS_IDLE,
    NULL },
  { "copy-handouts", copy_handouts, "<Control><Alt>p", WT_NEEDS_CAMPAIGN | WT_NEEDS_IDLE, NULL },
  { "project", project, "F11", WT_NEEDS_CAMPAIGN | WT_NEEDS_IDLE, NULL },
  { 0 },
};
