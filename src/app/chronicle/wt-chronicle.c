#include "wt-chronicle.h"

#include "wt-chronicle-index.h"
#include "wt-history.h"
#include "wt-known-chapters.h"
#include "wt-labels.h"
#include "wt-row-list.h"
#include "wt-subjects.h"
#include "wt-widgets.h"
#include "wt-window.h"
#include "wt-writings.h"

#include <glib/gi18n-lib.h>

struct _WtChronicle {
  WtPanel parent;
  GtkWidget *full, *empty, *search, *title, *tools, *rewind;
  WtRowList *contents;
  WtAccountList *list;

  WtList *chapters; /* WtChapter: those that the viewer may read, oldest first */
  guint chosen;
  WtChronicleIndex *index;            /* (nullable) */
  GCancellable *indexing, *recalling; /* (nullable) */
  WtView *view;                       /* (nullable): the player's whose chapters those are */
};

G_DEFINE_FINAL_TYPE (WtChronicle, wt_chronicle, WT_TYPE_PANEL)

static gboolean
is_draft (WtChronicle *self, const WtChapter *chapter)
{
  return chapter == wt_document_get_draft (wt_panel_get_document (self));
}

/* The contents list the latest first. Turns a place in them into one in self->chapters, and back.
 */
static guint
flip (const WtChronicle *self, guint place)
{
  return wt_list_len (self->chapters) - 1 - place;
}

static GtkWidget *
create_row (void)
{
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, "heading"),
                               wt_line_new (NULL, "caption dim-label"), NULL);
  wt_widget_add_style (row, "chapter");
  return row;
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  const WtChapter *chapter = wt_list_get (WT_CHRONICLE (owner)->chapters, flip (owner, position));
  g_autofree char *title = wt_chapter_title (chapter->before);
  g_autoptr (GString) facts = g_string_new (is_draft (owner, chapter) ? _ ("Draft") : NULL);
  int battles = 0;
  int conquests = 0;

  WT_FOREACH (WtEvent, event, chapter->events) {
    battles += event->battle != NULL;
    conquests += event->kind == WT_EVENT_CONTROL;
  }
  wt_facts_printf (facts, WT_PLURAL ("%d battle", "%d battles", battles), battles);
  wt_facts_printf (facts, WT_PLURAL ("%d conquest", "%d conquests", conquests), conquests);
  wt_label_show (gtk_widget_get_first_child (row), title);
  wt_label_show (gtk_widget_get_last_child (row), facts->str);
}

static void
index_in_thread (GTask *task, gpointer unused, gpointer chapters, GCancellable *cancellable)
{
  WtChronicleIndex *index = wt_chronicle_index_new (chapters, cancellable);
  g_task_return_pointer (task, index, index ? (GDestroyNotify) wt_chronicle_index_free : NULL);
}

static void show_lines (WtChronicle *self);

static void
on_indexed (GObject *unused, GAsyncResult *result, gpointer chronicle)
{
  WtChronicleIndex *index = g_task_propagate_pointer (G_TASK (result), NULL);
  if (!index)
    return; /* cancelled, so the page may be gone */
  WtChronicle *self = chronicle;
  g_clear_object (&self->indexing);
  self->index = index;
  show_lines (self);
}

static void
drop_index (WtChronicle *self)
{
  g_cancellable_cancel (self->indexing);
  g_clear_object (&self->indexing);
  g_clear_pointer (&self->index, wt_chronicle_index_free);
}

static void
show_matches (WtChronicle *self, const char *query)
{
  if (!self->index && !self->indexing) {
    self->indexing = g_cancellable_new ();
    g_autoptr (GTask) task = g_task_new (NULL, self->indexing, on_indexed, self);
    g_task_set_task_data (task, wt_list_ref (self->chapters), (GDestroyNotify) wt_list_unref);
    g_task_run_in_thread (task, index_in_thread);
  }
  guint found = self->index ? wt_chronicle_index_search (self->index, query, self->list) : 0;
  g_autofree char *title =
      g_strdup_printf (WT_PLURAL ("%u Line Found", "%u Lines Found", found), found);
  wt_label_show (self->title, self->index ? title : _ ("Searching…"));
  wt_account_list_end (self->list, self->index ? _ ("No line has all of those words.") : "");
}

static void
show_lines (WtChronicle *self)
{
  const WtChapter *chapter = wt_list_get (self->chapters, self->chosen);
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));
  gboolean gm = !wt_document_get_viewer (wt_panel_get_document (self));

  wt_account_list_begin (self->list, *query != '\0');
  if (chapter && *query) {
    show_matches (self, query);
  } else {
    g_autofree char *title = chapter ? wt_chapter_title (chapter->before) : NULL;
    WT_FOREACH (WtEvent, event, chapter ? chapter->events : NULL)
      wt_account_list_add (self->list, (WtAccountLine){ chapter, event, WT_LINE_PLAIN });
    wt_label_show (self->title, title);
    wt_account_list_end (self->list, _ ("Nothing happened."));
  }
  wt_account_list_scroll_to (self->list, WT_STAGE_OPENING);
  gtk_widget_set_visible (self->tools, gm && !*query);
  gtk_widget_set_visible (self->rewind, !is_draft (self, chapter));
  wt_row_list_select (self->contents,
                      chapter && !*query ? flip (self, self->chosen) : GTK_INVALID_LIST_POSITION);
}

static void
on_selected (WtChronicle *self, guint position)
{
  self->chosen = flip (self, position);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  show_lines (self);
}

static void
show_on_map (WtChronicle *self, guint index, WtStep step)
{
  WtDocument *document = wt_panel_get_document (self);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.account", NULL);
  if (wt_document_get_viewer (document)) {
    const WtCampaign *campaign = wt_document_get_campaign (document);
    const WtChapter *told = wt_list_get (self->chapters, index);
    if (told->after->chapter == campaign->chapter)
      return;
    index = (guint) wt_campaign_find_chapter (campaign, told->before->chapter);
    step = WT_STEP_RESULT;
  }
  WtWhen when = { index, step };
  wt_document_set_when (
      document, wt_document_has_when (document, when) ? when : (WtWhen){ index, WT_STEP_RESULT });
}

static void
on_chosen (WtChronicle *self, const WtAccountLine *line)
{
  WtId place = wt_account_line_place (line);
  guint index = 0;

  while (wt_list_get (self->chapters, index) != line->chapter)
    index++;
  show_on_map (self, index, wt_stage_step (line->event->stage));
  wt_document_reveal (wt_panel_get_document (self), place);
}

static void
on_watch (WtChronicle *self)
{
  show_on_map (self, self->chosen, WT_STEP_ORDERS);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", NULL);
}

static void
rewind_to_chosen (WtChronicle *self)
{
  WtDocument *document = wt_panel_get_document (self);
  int chapter = ((const WtChapter *) wt_list_get (self->chapters, self->chosen))->before->chapter;
  int last = wt_document_get_campaign (document)->chapter - 1;
  g_autofree char *text =
      chapter == last ? g_strdup_printf (_ ("Chapter %d is a draft again"), chapter)
                      : g_strdup_printf (
                            _ ("Chapter %d is a draft again, and all after it is undone"), chapter);

  if (!wt_document_rewind (document, chapter))
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.account", NULL);
  wt_window_toast (WT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), text, TRUE);
}

/* Whether orders have been given, or the war edited, since the last chapter was published. */
static gboolean
has_work_since (const WtCampaign *campaign)
{
  g_autoptr (WtCampaign) published = wt_campaign_keep_writings (
      wt_campaign_after (campaign, wt_list_len (campaign->history) - 1, NULL), campaign, NULL);

  return !published || campaign->orders || campaign->downtime ||
         !wt_list_equal (campaign->forces, published->forces) ||
         !wt_list_equal (campaign->commanders, published->commanders) ||
         !wt_list_equal (campaign->factions, published->factions) ||
         !wt_list_equal (campaign->provinces, published->provinces);
}

static void
on_rewind (WtChronicle *self)
{
  const WtCampaign *campaign = wt_document_get_campaign (wt_panel_get_document (self));

  if (!has_work_since (campaign)) {
    rewind_to_chosen (self);
    return;
  }
  g_autofree char *body = g_strdup_printf (
      _ ("The orders and edits that you have entered for chapter %d will be dropped. Your stories "
         "and notes are kept."),
      campaign->chapter);
  AdwMessageDialog *question = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Drop the Work Done Since?"), body));

  adw_message_dialog_add_responses (question, "close", _ ("_Cancel"), "rewind", _ ("_Rewind"),
                                    NULL);
  adw_message_dialog_set_response_appearance (question, "rewind", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (question, "response::rewind", G_CALLBACK (rewind_to_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

static GtkWidget *
tool_new (WtChronicle *self, const char *label, const char *tooltip, GCallback on_click)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, NULL);
  g_signal_connect_swapped (button, "clicked", on_click, self);
  return button;
}

static void
build (WtChronicle *self)
{
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                               _ ("Search every chapter"), "name", "search", NULL);
  self->contents = wt_row_list_new (WT_ROWS_SELECTED, _ ("Chapters"), create_row, fill_row, self);
  self->list = wt_account_list_new (wt_panel_get_document (self));
  wt_account_list_show_papers (self->list);
  self->title = wt_line_new (NULL, "title-2");
  self->rewind = tool_new (
      self, _ ("Rewind to Here"),
      _ ("Make this chapter a draft again, with its orders, and undo all that came after"),
      G_CALLBACK (on_rewind));
  self->tools = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                            tool_new (self, _ ("Watch on the Map"), NULL, G_CALLBACK (on_watch)),
                            self->rewind, NULL);

  GtkWidget *side = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->search, self->contents, NULL);
  GtkWidget *head = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->title, self->tools, NULL);
  GtkWidget *page = g_object_new (
      ADW_TYPE_CLAMP, "maximum-size", 860, "tightening-threshold", 800, "hexpand", TRUE, "child",
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, head, self->list, NULL), NULL);
  self->full = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, side, page, NULL);
  self->empty = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "document-open-recent-symbolic",
                              "title", _ ("No Chapters Yet"), "description",
                              _ ("Every chapter is kept here once it has been resolved"), "vexpand",
                              TRUE, NULL);
  g_object_set (side, "width-request", 250, "hexpand", FALSE, NULL);
  gtk_widget_set_hexpand (self->title, TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self->contents), TRUE);
  wt_widget_set_label (self->search, _ ("Search every chapter"));
  wt_widget_add_style (side, "left-sidebar");
  wt_widget_add_style (head, "chronicle-head");
  wt_widget_add_style (GTK_WIDGET (self), "chronicle");

  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (show_lines), self);
  g_signal_connect_swapped (self->contents, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->full, self->empty, NULL));
}

/* @chapters: (transfer full) */
static void
show_chapters (WtChronicle *self, WtList *chapters)
{
  drop_index (self);
  wt_list_take (&self->chapters, chapters);
  self->chosen = MAX (wt_list_len (self->chapters), 1) - 1;
  gtk_widget_set_visible (self->full, self->chapters != NULL);
  gtk_widget_set_visible (self->empty, !self->chapters);
  wt_row_list_refill (self->contents, wt_list_len (self->chapters));
  show_lines (self);
}

static void
on_recalled (GObject *unused, GAsyncResult *result, gpointer chronicle)
{
  WtList *chapters = wt_known_chapters_finish (result);

  if (chapters) /* else the page may be gone */
    show_chapters (chronicle, chapters);
}

/* Has the player's earlier chapters follow the latest, which their @view (nullable) holds. */
static void
recall (WtChronicle *self, const WtView *view)
{
  g_cancellable_cancel (self->recalling);
  g_clear_object (&self->recalling);
  wt_record_take (&self->view, wt_record_ref (view));
  if (!view)
    return;
  self->recalling = g_cancellable_new ();
  wt_known_chapters_async (wt_document_get_campaign (wt_panel_get_document (self)), view,
                           self->recalling, on_recalled, self);
}

static void
wt_chronicle_update (WtPanel *panel, WtChanges changes)
{
  WtChronicle *self = WT_CHRONICLE (panel);
  WtDocument *document = wt_panel_get_document (self);
  g_autoptr (WtList) chapters = wt_list_ref (wt_document_get_chapters (document));
  const WtView *view = wt_document_get_viewer (document) ? wt_document_get_view (document) : NULL;

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_DRAFT)))
    return;
  if (!chapters && wt_document_get_account (document))
    wt_list_append (&chapters, wt_record_ref (wt_document_get_account (document)));
  if (!self->list)
    build (self);
  else if (view == self->view && (view || chapters == self->chapters))
    return;
  show_chapters (self, g_steal_pointer (&chapters));
  recall (self, view);
}

static void
wt_chronicle_dispose (GObject *object)
{
  drop_index (WT_CHRONICLE (object));
  recall (WT_CHRONICLE (object), NULL);
  G_OBJECT_CLASS (wt_chronicle_parent_class)->dispose (object);
  wt_list_take (&WT_CHRONICLE (object)->chapters, NULL);
}

static void
wt_chronicle_class_init (WtChronicleClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_chronicle_dispose;
  WT_PANEL_CLASS (class)->update = wt_chronicle_update;
}

static void
wt_chronicle_init (WtChronicle *self)
{
}
