#include "wt-account-list.h"

#include "wt-account.h"
#include "wt-battle-viewer.h"
#include "wt-grid-join.h"
#include "wt-labels.h"
#include "wt-order-kinds.h"
#include "wt-row-list.h"
#include "wt-rulebook.h"
#include "wt-ruling-dialog.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtAccountLine line; /* a heading has the line that follows it; a row for nothing has no event */
  gboolean heading;
} Row;

struct _WtAccountList {
  AdwBin parent;
  WtDocument *document;
  WtRowList *list;
  GArray *rows;
  GHashTable *chapters; /* each WtChapter that is held, to its WtNames once it needs them */
  gboolean by_chapter, with_papers;
  const char *nothing;
};

G_DEFINE_FINAL_TYPE (WtAccountList, wt_account_list, ADW_TYPE_BIN)

void
wt_account_list_begin (WtAccountList *self, gboolean by_chapter)
{
  g_array_set_size (self->rows, 0);
  g_hash_table_remove_all (self->chapters);
  self->by_chapter = by_chapter;
}

void
wt_account_list_add (WtAccountList *self, WtAccountLine line)
{
  const WtAccountLine *last =
      self->rows->len ? &g_array_index (self->rows, Row, self->rows->len - 1).line : NULL;
  gboolean same_chapter = last && last->chapter == line.chapter;

  if (!same_chapter && !g_hash_table_contains (self->chapters, line.chapter))
    g_hash_table_insert (self->chapters, wt_record_ref (line.chapter), NULL);
  if (!last || last->event->stage != line.event->stage || (self->by_chapter && !same_chapter))
    g_array_append_vals (self->rows, &(Row){ line, TRUE }, 1);
  g_array_append_vals (self->rows, &(Row){ line, FALSE }, 1);
}

void
wt_account_list_end (WtAccountList *self, const char *nothing)
{
  self->nothing = nothing;
  if (self->rows->len == 0)
    g_array_set_size (self->rows, 1);
  wt_row_list_refill (self->list, self->rows->len);
}

void
wt_account_list_scroll_to (WtAccountList *self, WtStage stage)
{
  guint position = 0;
  while (position + 1 < self->rows->len &&
         g_array_index (self->rows, Row, position).line.event->stage < stage)
    position++;
  wt_row_list_scroll_to_top (self->list, position);
}

static WtNames *
names_of (WtAccountList *self, const WtChapter *chapter)
{
  WtNames *names = g_hash_table_lookup (self->chapters, chapter);
  if (!names) {
    names = wt_names_new (chapter->before, chapter->after);
    g_hash_table_insert (self->chapters, wt_record_ref (chapter), names);
  }
  return names;
}

static GtkWindow *
window_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
on_rule (GtkButton *button)
{
  wt_rulebook_present (window_of (button), gtk_button_get_label (button));
}

static void
on_overrule (GtkWidget *button)
{
  WtAccountList *self = WT_ACCOUNT_LIST (gtk_widget_get_ancestor (button, WT_TYPE_ACCOUNT_LIST));
  const Row *row = &g_array_index (
      self->rows, Row, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "position")));

  wt_ruling_dialog_present (GTK_WIDGET (self), self->document, row->line.chapter, row->line.event);
}

static GtkWidget *
create_row (void)
{
  GtkWidget *rule = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "tooltip-text",
                                  _ ("Read the Rule"), NULL);
  GtkWidget *text = wt_paragraph_new (NULL, "sentence");
  GtkWidget *overrule = wt_icon_button_new ("document-edit-symbolic", _ ("Overrule…"));

  wt_widget_add_style (rule, "rule");
  wt_widget_add_style (overrule, "overrule");
  gtk_widget_set_name (overrule, "overrule");
  gtk_widget_set_valign (overrule, GTK_ALIGN_START);
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 1, text, wt_paragraph_new (NULL, "papers"), NULL);
  gtk_widget_set_hexpand (texts, TRUE);
  g_signal_connect (rule, "clicked", G_CALLBACK (on_rule), NULL);
  g_signal_connect (overrule, "clicked", G_CALLBACK (on_overrule), NULL);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, rule, texts, overrule, NULL);
}

static const char *
style_of (const Row *row)
{
  const WtEvent *event = row->line.event;
  if (!event)
    return "dim-label";
  if (row->heading)
    return "stage";
  if (event->battle)
    return "battle";
  if (event->ruling)
    return "ruled";
  return event->kind == WT_EVENT_ORDER_REFUSED ? "refused" : "event";
}

static gboolean
is_awaited (WtAccountList *self, const WtAccountLine *line)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  return line->chapter == wt_document_get_draft (self->document) && wt_campaign_waits (campaign) &&
         wt_grid_stands_for (campaign->field, line->event);
}

static char *
text_of (WtAccountList *self, const Row *row)
{
  if (!row->line.event)
    return g_strdup (self->nothing);
  if (!row->heading) {
    g_autofree char *sentence = wt_event_text (names_of (self, row->line.chapter), row->line.event);
    if (is_awaited (self, &row->line))
      return g_strdup_printf (_ ("Waiting for the field. Until it returns: %s"), sentence);
    if (row->line.mark == WT_LINE_PLAIN)
      return g_steal_pointer (&sentence);
    return g_strdup_printf (row->line.mark == WT_LINE_ADDED ? _ ("Now: %s") : _ ("Before: %s"),
                            sentence);
  }
  g_autofree char *chapter = self->by_chapter ? wt_chapter_title (row->line.chapter->before) : NULL;
  GString *heading = g_string_new (chapter);
  wt_facts_add (heading, wt_stage_label (row->line.event->stage));
  return g_string_free (heading, FALSE);
}

/* Returns: (transfer full) (nullable). A player's view holds none. */
static char *
papers_of (const WtAccountLine *line)
{
  const WtEvent *event = line->event;

  if (event->kind != WT_EVENT_ORDER_DONE && event->kind != WT_EVENT_ORDER_REFUSED)
    return NULL;
  const WtOrder *order =
      wt_list_get (wt_campaign_orders (line->chapter->before, event->commander), event->order - 1);
  return order ? wt_order_papers (order) : NULL;
}

static void
show_papers (WtAccountList *self, GtkWidget *texts, const char *papers)
{
  g_autoptr (GString) facts = g_string_new (self->with_papers ? papers : NULL);

  g_string_replace (facts, "\n", " · ", 0);
  wt_label_show (gtk_widget_get_last_child (texts), facts->str);
  gtk_widget_set_tooltip_text (texts, self->with_papers ? NULL : papers);
}

void
wt_account_list_show_papers (WtAccountList *self)
{
  self->with_papers = TRUE;
}

static gboolean
can_overrule (WtAccountList *self, const WtAccountLine *line)
{
  WtEventKind kind = line->event->kind;
  return line->chapter == wt_document_get_draft (self->document) &&
         (kind == WT_EVENT_BATTLE || kind == WT_EVENT_RETREATED || kind == WT_EVENT_ANNIHILATED ||
          kind == WT_EVENT_RULED);
}

static void
fill_row (GtkWidget *widget, guint position, gpointer owner)
{
  static const char *const marks[] = { [WT_LINE_DROPPED] = "dropped", [WT_LINE_ADDED] = "added" };
  WtAccountList *self = owner;
  const Row *row = &g_array_index (self->rows, Row, position);
  const WtEvent *event = row->heading ? NULL : row->line.event;
  GtkWidget *rule = gtk_widget_get_first_child (widget);
  GtkWidget *overrule = gtk_widget_get_last_child (widget);
  GtkWidget *texts = gtk_widget_get_next_sibling (rule);
  g_autofree char *text = text_of (self, row);
  g_autofree char *papers = event ? papers_of (&row->line) : NULL;

  gtk_widget_set_css_classes (widget,
                              (const char *[]){ "horizontal", "line", style_of (row),
                                                event ? marks[row->line.mark] : NULL, NULL });
  gtk_widget_set_visible (rule, event != NULL);
  if (event) {
    gtk_button_set_label (GTK_BUTTON (rule), event->rule);
    gtk_widget_set_can_target (rule, !g_str_equal (event->rule, "GM"));
  }
  wt_label_show (gtk_widget_get_first_child (texts), text);
  show_papers (self, texts, papers);
  gtk_widget_set_visible (overrule, event && can_overrule (self, &row->line));
  g_object_set_data (G_OBJECT (overrule), "position", GUINT_TO_POINTER (position));
}

WtId
wt_account_line_place (const WtAccountLine *line)
{
  const WtForce *force = wt_campaign_force (line->chapter->before, line->event->force);
  if (line->event->province)
    return line->event->province;
  return force ? force->province : NULL;
}

static void
on_activated (WtAccountList *self, guint position)
{
  Row row = g_array_index (self->rows, Row, position);
  g_autoptr (WtChapter) held = wt_record_ref (row.line.chapter);

  if (row.heading || !row.line.event)
    return;
  if (row.line.event->battle)
    wt_battle_viewer_present (window_of (self), self->document, held, row.line.event);
  else
    g_signal_emit_by_name (self, "chosen", &row.line);
}

static void
wt_account_list_finalize (GObject *object)
{
  WtAccountList *self = WT_ACCOUNT_LIST (object);

  g_hash_table_unref (self->chapters);
  g_array_unref (self->rows);
  g_object_unref (self->document);
  G_OBJECT_CLASS (wt_account_list_parent_class)->finalize (object);
}

static void
wt_account_list_class_init (WtAccountListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_account_list_finalize;
  g_signal_new ("chosen", WT_TYPE_ACCOUNT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
free_names (gpointer names)
{
  if (names)
    wt_names_free (names);
}

static void
wt_account_list_init (WtAccountList *self)
{
  self->chapters = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) wt_record_unref, free_names);
  self->rows = g_array_new (FALSE, TRUE, sizeof (Row));
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Account"), create_row, fill_row, self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "account");
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

WtAccountList *
wt_account_list_new (WtDocument *document)
{
  WtAccountList *self = g_object_new (WT_TYPE_ACCOUNT_LIST, NULL);
  self->document = g_object_ref (document);
  return self;
}
