#include "wt-account-view.h"

#include "wt-account-list.h"
#include "wt-draft-changes.h"
#include "wt-names.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef enum { FILTER_ALL, FILTER_BATTLES, FILTER_CHANGES, N_FILTERS } Filter;

struct _WtAccountView {
  WtPanel parent;
  GtkWidget *full, *empty, *title, *notice, *overall;
  GtkWidget *filters[N_FILTERS];
  WtAccountList *list;

  /* What the list has. */
  WtChapter *chapter;
  Filter filter;
  const WtRerun *compared; /* only to tell one comparison from the other */
  WtStep step;
  gboolean scrolls; /* with the timeline; not when a line of the list has moved that */
};

G_DEFINE_FINAL_TYPE (WtAccountView, wt_account_view, WT_TYPE_PANEL)

static void
on_chosen (WtAccountView *self, const WtAccountLine *line)
{
  WtDocument *document = wt_panel_get_document (self);
  WtId place = wt_account_line_place (line);

  self->scrolls = FALSE;
  if (!wt_document_is_present (document))
    wt_document_set_when (document, (WtWhen){ wt_document_get_when (document).index,
                                              wt_stage_step (line->event->stage) });
  wt_document_reveal (document, place);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
on_filter (WtAccountView *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
build (WtAccountView *self)
{
  const char *const labels[N_FILTERS] = { C_ ("events", "All"), _ ("Battles"), _ ("Changes") };
  const char *const names[N_FILTERS] = { "all-events", "battles", "changes" };
  GtkWidget *filters = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (Filter filter = 0; filter < N_FILTERS; filter++) {
    self->filters[filter] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", labels[filter], "name",
                                          names[filter], "group", filter ? self->filters[0] : NULL,
                                          "active", filter == FILTER_ALL, NULL);
    g_signal_connect_swapped (self->filters[filter], "toggled", G_CALLBACK (on_filter), self);
    gtk_box_append (GTK_BOX (filters), self->filters[filter]);
  }
  wt_widget_add_style (filters, "linked filters");
  self->title = wt_line_new (NULL, "heading");
  self->notice = wt_paragraph_new (NULL, "notice");
  self->overall = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", "overall-changes", NULL);
  g_signal_connect_swapped (self->overall, "toggled", G_CALLBACK (on_filter), self);
  self->list = wt_account_list_new (wt_panel_get_document (self));
  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_VERTICAL, 6, self->title, filters, self->overall,
                               self->notice, NULL);
  self->full = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, bar, self->list, NULL);
  self->empty = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "document-open-recent-symbolic",
                              "title", _ ("No Account Yet"), "description",
                              _ ("Resolve a chapter to read here what happened, and by which rule"),
                              "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->empty, "compact");
  gtk_widget_add_css_class (bar, "account-bar");
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->full, self->empty, NULL));
}

static void
list_changes (WtAccountView *self, const WtRerun *rerun)
{
  const gconstpointer *dropped = wt_list_items (rerun->dropped);
  const gconstpointer *added = wt_list_items (rerun->added);

  while (*dropped || *added) {
    if (!*added ||
        (*dropped && ((const WtEvent *) *dropped)->stage <= ((const WtEvent *) *added)->stage))
      wt_account_list_add (self->list,
                           (WtAccountLine){ rerun->earlier, *dropped++, WT_LINE_DROPPED });
    else
      wt_account_list_add (self->list, (WtAccountLine){ self->chapter, *added++, WT_LINE_ADDED });
  }
}

static void
relist (WtAccountView *self, const WtRerun *rerun)
{
  const char *const nothing[N_FILTERS] = {
    _ ("Nothing happened."), _ ("There was no battle."),
    rerun == wt_document_get_rerun (wt_panel_get_document (self))
        ? _ ("The last change made no difference to what happens.")
        : _ ("Taken together, the changes make no difference to what happens.")
  };

  wt_account_list_begin (self->list, FALSE);
  if (self->filter == FILTER_CHANGES && rerun)
    list_changes (self, rerun);
  WT_FOREACH (WtEvent, event,
              self->chapter && self->filter != FILTER_CHANGES ? self->chapter->events : NULL)
    if (self->filter == FILTER_ALL || event->battle)
      wt_account_list_add (self->list, (WtAccountLine){ self->chapter, event, WT_LINE_PLAIN });
  wt_account_list_end (self->list, nothing[self->filter]);
}

/* Returns: (transfer full) (nullable) */
static char *
notice_text (const WtChapter *draft, const WtRerun *rerun)
{
  if (!rerun || !rerun->replaces_published)
    return NULL;
  if (!rerun->stale_reports)
    return g_strdup (_ ("Every report is still as it was published."));
  g_autoptr (WtNames) names = wt_names_new (draft->before, draft->after);
  g_autofree char *commanders = wt_names_list (names, wt_names_commander, rerun->stale_reports, 0);
  return g_strdup_printf (_ ("Reports that differ from those published: %s."), commanders);
}

/* Returns: the filter to use. A ruling or edit that changes the draft brings up what it changed. */
static Filter
show_filters (WtAccountView *self, const WtChapter *chapter, const WtRerun *rerun)
{
  guint count = rerun ? MAX (wt_list_len (rerun->dropped), wt_list_len (rerun->added)) : 0;
  g_autofree char *label = g_strdup_printf (_ ("Changes (%u)"), count);
  GtkToggleButton *changes = GTK_TOGGLE_BUTTON (self->filters[FILTER_CHANGES]);

  gtk_button_set_label (GTK_BUTTON (changes), label);
  gtk_widget_set_visible (GTK_WIDGET (changes), rerun != NULL);
  if (count > 0 && chapter != self->chapter)
    gtk_toggle_button_set_active (changes, TRUE);
  else if (!rerun && gtk_toggle_button_get_active (changes))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->filters[FILTER_ALL]), TRUE);

  Filter filter = FILTER_ALL;
  while (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->filters[filter])))
    filter++;
  return filter;
}

/* Returns: (nullable): @rerun, or the comparison with the first run where the GM asks for that. */
static const WtRerun *
choose_comparison (WtAccountView *self, const WtRerun *rerun)
{
  const WtRerun *overall =
      rerun ? wt_document_get_overall_rerun (wt_panel_get_document (self)) : NULL;
  GtkCheckButton *check = GTK_CHECK_BUTTON (self->overall);

  if (!overall)
    return rerun;
  gtk_check_button_set_label (check, rerun->replaces_published ? _ ("Since it was published")
                                                               : _ ("Since the first run"));
  return gtk_check_button_get_active (check) ? overall : rerun;
}

static void
wt_account_view_update (WtPanel *panel, WtChanges changes)
{
  WtAccountView *self = WT_ACCOUNT_VIEW (panel);
  WtDocument *document = wt_panel_get_document (self);
  const WtChapter *chapter = wt_document_get_account (document);
  gboolean draft = chapter && chapter == wt_document_get_draft (document);
  const WtRerun *rerun = draft ? wt_document_get_rerun (document) : NULL;
  WtStep step = wt_document_get_when (document).step;

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_DRAFT)))
    return;
  if (!self->list)
    build (self);
  gtk_widget_set_visible (self->empty, !chapter);
  gtk_widget_set_visible (self->full, chapter != NULL);

  g_autofree char *title = chapter ? wt_chapter_title (chapter->before) : NULL;
  g_autofree char *draft_title = draft ? g_strdup_printf (_ ("%s · Draft"), title) : NULL;
  g_autofree char *notice = notice_text (chapter, rerun);
  const WtRerun *compared = choose_comparison (self, rerun);
  Filter filter = show_filters (self, chapter, compared);
  gtk_widget_set_visible (self->overall,
                          filter == FILTER_CHANGES && wt_document_get_overall_rerun (document));
  wt_label_show (self->title, draft ? draft_title : title);
  wt_label_show (self->notice, notice);

  gboolean fresh = filter != self->filter || !chapter || !self->chapter ||
                   chapter->before->chapter != self->chapter->before->chapter;
  if (fresh || chapter != self->chapter || compared != self->compared) {
    wt_record_take (&self->chapter, wt_record_ref (chapter));
    self->filter = filter;
    self->compared = compared;
    relist (self, compared);
  }
  if (fresh || (step != self->step && self->scrolls))
    wt_account_list_scroll_to (self->list,
                               step == WT_STEP_RESULT ? WT_STAGE_OPENING : wt_step_stage (step));
  self->step = step;
  self->scrolls = TRUE;
}

static void
wt_account_view_finalize (GObject *object)
{
  wt_record_unref (WT_ACCOUNT_VIEW (object)->chapter);
  G_OBJECT_CLASS (wt_account_view_parent_class)->finalize (object);
}

static void
wt_account_view_class_init (WtAccountViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_account_view_finalize;
  WT_PANEL_CLASS (class)->update = wt_account_view_update;
}

static void
wt_account_view_init (WtAccountView *self)
{
}
