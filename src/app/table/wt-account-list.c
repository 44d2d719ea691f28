#include "wt-account-list.h"

#include "wt-account.h"
#include "wt-labels.h"
#include "wt-row-list.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef enum { LINE_STAGE, LINE_EVENT, LINE_WORKING, LINE_NOTHING } LineKind;

typedef struct {
  LineKind kind;
  const WtEvent *event;
  const WtWorkingLine *working;
} Line;

struct _WtAccountList {
  AdwBin parent;
  WtRowList *list;
  WtChapter *chapter;
  WtNames *names;
  gboolean battles_only;
  GHashTable *opened; /* a battle's WtEvent to its working */
  GArray *lines;
};

G_DEFINE_FINAL_TYPE (WtAccountList, wt_account_list, ADW_TYPE_BIN)

static void
add_line (WtAccountList *self, Line line)
{
  g_array_append_val (self->lines, line);
}

static void
relist (WtAccountList *self)
{
  const WtEvent *previous = NULL;

  g_array_set_size (self->lines, 0);
  WT_FOREACH (WtEvent, event, self->chapter ? self->chapter->events : NULL) {
    if (self->battles_only && !event->battle)
      continue;
    if (!previous || previous->stage != event->stage)
      add_line (self, (Line){ LINE_STAGE, event, NULL });
    add_line (self, (Line){ LINE_EVENT, event, NULL });
    const GArray *working = event->battle ? g_hash_table_lookup (self->opened, event) : NULL;
    for (guint i = 0; working && i < working->len; i++)
      add_line (self, (Line){ LINE_WORKING, event, &g_array_index (working, WtWorkingLine, i) });
    previous = event;
  }
  if (self->chapter && !previous)
    add_line (self, (Line){ LINE_NOTHING, NULL, NULL });
  wt_row_list_refill (self->list, self->lines->len);
}

static GtkWidget *
create_row (void)
{
  GtkWidget *rule = gtk_label_new (NULL);
  GtkWidget *text = wt_paragraph_new (NULL, NULL);

  wt_widget_add_style (rule, "rule");
  gtk_widget_set_valign (rule, GTK_ALIGN_START);
  gtk_widget_set_hexpand (text, TRUE);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, rule, text, gtk_image_new (), NULL);
}

static void
show_row (GtkWidget *row, const char *style, const char *rule, const char *text, const char *icon)
{
  GtkWidget *first = gtk_widget_get_first_child (row);
  GtkWidget *image = gtk_widget_get_last_child (row);

  gtk_widget_set_css_classes (row, (const char *[]){ "horizontal", "line", style, NULL });
  wt_label_show (first, rule);
  wt_label_show (gtk_widget_get_next_sibling (first), text);
  gtk_image_set_from_icon_name (GTK_IMAGE (image), icon);
  gtk_widget_set_visible (image, icon != NULL);
}

static void
show_event (WtAccountList *self, GtkWidget *row, const WtEvent *event)
{
  g_autofree char *text = wt_event_text (self->names, event);

  if (event->battle)
    show_row (row, "battle", event->rule, text,
              g_hash_table_contains (self->opened, event) ? "pan-down-symbolic"
                                                          : "pan-end-symbolic");
  else
    show_row (row, event->kind == WT_EVENT_ORDER_REFUSED ? "refused" : "event", event->rule, text,
              NULL);
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  WtAccountList *self = owner;
  const Line *line = &g_array_index (self->lines, Line, position);

  switch (line->kind) {
  case LINE_STAGE:
    show_row (row, "stage", NULL, wt_stage_label (line->event->stage), NULL);
    break;
  case LINE_EVENT:
    show_event (self, row, line->event);
    break;
  case LINE_WORKING:
    show_row (row, line->working->depth ? "working" : "working-heading", line->working->rule,
              line->working->text, NULL);
    break;
  case LINE_NOTHING:
    show_row (row, "dim-label", NULL,
              self->battles_only ? _ ("There was no battle.") : _ ("Nothing happened."), NULL);
    break;
  }
}

static WtId
place_of (const WtEvent *event, const WtChapter *chapter)
{
  /* Orders are taken up before their forces move, and nearly all else happens afterwards. */
  const WtCampaign *likely = event->kind == WT_EVENT_ORDER_DONE ? chapter->before : chapter->after;
  const WtForce *force = wt_campaign_force (likely, event->force);

  if (event->province)
    return event->province;
  if (event->kind == WT_EVENT_MARCHED && event->ids)
    return event->ids->ids[event->ids->len - 1];
  if (!force)
    force = wt_campaign_force (chapter->before, event->force);
  return force ? force->province : NULL;
}

static void
on_activated (WtAccountList *self, guint position)
{
  Line line = g_array_index (self->lines, Line, position);

  if (line.kind == LINE_STAGE || line.kind == LINE_NOTHING)
    return;
  if (line.kind == LINE_EVENT && line.event->battle) {
    if (!g_hash_table_remove (self->opened, line.event))
      g_hash_table_insert (self->opened, (gpointer) line.event,
                           wt_battle_working (self->names, line.event->battle));
    relist (self);
  }
  g_signal_emit_by_name (self, "place", place_of (line.event, self->chapter));
}

void
wt_account_list_show (WtAccountList *self, const WtChapter *chapter, gboolean battles_only)
{
  if (chapter == self->chapter && battles_only == self->battles_only)
    return;
  g_hash_table_remove_all (self->opened);
  g_clear_pointer (&self->names, wt_names_free);
  wt_record_take (&self->chapter, wt_record_ref (chapter));
  self->names = chapter ? wt_names_new (chapter->before, chapter->after) : NULL;
  self->battles_only = battles_only;
  relist (self);
  wt_row_list_scroll_to (self->list, 0);
}

static void
wt_account_list_finalize (GObject *object)
{
  WtAccountList *self = WT_ACCOUNT_LIST (object);

  g_clear_pointer (&self->names, wt_names_free);
  wt_record_unref (self->chapter);
  g_hash_table_unref (self->opened);
  g_array_unref (self->lines);
  G_OBJECT_CLASS (wt_account_list_parent_class)->finalize (object);
}

static void
wt_account_list_class_init (WtAccountListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_account_list_finalize;
  g_signal_new ("place", WT_TYPE_ACCOUNT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
wt_account_list_init (WtAccountList *self)
{
  self->opened = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Account"), create_row, fill_row, self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "account");
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
