#include "wt-grid-account.h"

#include "wt-grid-text.h"
#include "wt-row-list.h"
#include "wt-rulebook.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtGridEvent *event; /* (nullable) */
  char *text;         /* of a row with no event */
  const char *style;
} Row;

struct _WtGridAccount {
  AdwBin parent;
  WtGridBattle *battle; /* (nullable) */
  guint n_turns;        /* as last given to wt_grid_account_show(), or G_MAXUINT */
  WtRowList *list;
  GArray *rows;
};

G_DEFINE_FINAL_TYPE (WtGridAccount, wt_grid_account, ADW_TYPE_BIN)

static const char *
style_of (const WtGridEvent *event)
{
  switch (event->kind) {
  case WT_GRID_EVENT_REFUSED:
    return "refused";
  case WT_GRID_EVENT_MESSAGE_ARRIVED:
  case WT_GRID_EVENT_MESSAGE_SENT:
    return "letter";
  case WT_GRID_EVENT_BROKE:
  case WT_GRID_EVENT_DESTROYED:
  case WT_GRID_EVENT_SURRENDERED:
  case WT_GRID_EVENT_FELL:
  case WT_GRID_EVENT_ENDED:
    return "grave";
  default:
    return "event";
  }
}

static void
add_row (WtGridAccount *self, Row row)
{
  g_array_append_val (self->rows, row);
}

void
wt_grid_account_begin (WtGridAccount *self, const WtGridBattle *battle)
{
  g_array_set_size (self->rows, 0);
  wt_record_take (&self->battle, wt_record_ref (battle));
  self->n_turns = G_MAXUINT;
}

void
wt_grid_account_add (WtGridAccount *self, const char *heading, const WtList *events)
{
  if (heading && wt_list_len (events) > 0)
    add_row (self, (Row){ .text = g_strdup (heading), .style = "stage" });
  WT_FOREACH (WtGridEvent, event, events)
    add_row (self, (Row){ wt_record_ref (event), .style = style_of (event) });
}

void
wt_grid_account_end (WtGridAccount *self, const char *nothing)
{
  if (self->rows->len == 0)
    add_row (self, (Row){ .text = g_strdup (nothing), .style = "dim-label" });
  wt_row_list_refill (self->list, self->rows->len);
}

static gboolean
shows (WtGridAccount *self, const WtGridBattle *battle, guint n_turns)
{
  const WtGridBattle *shown = self->battle;

  return shown && self->n_turns == n_turns && shown->viewer == battle->viewer &&
         shown->turns == battle->turns && shown->events == battle->events &&
         shown->units == battle->units && shown->commanders == battle->commanders &&
         shown->weather == battle->weather && shown->rules == battle->rules;
}

void
wt_grid_account_show (WtGridAccount *self, const WtGridBattle *battle, guint n_turns)
{
  guint len = wt_list_len (battle->turns);
  guint top = 0;

  if (shows (self, battle, n_turns))
    return;
  gboolean moved_on = !self->battle || self->battle->turns != battle->turns;
  wt_grid_account_begin (self, battle);
  for (guint i = len - MIN (len, n_turns); i < len; i++) {
    const WtGridTurn *turn = battle->turns->items[i];
    g_autofree char *title = wt_grid_turn_title (battle, turn);
    top = self->rows->len;
    wt_grid_account_add (self, title, turn->events);
  }
  g_autofree char *standing = wt_grid_standing_text (battle);
  wt_grid_account_add (self, battle->viewer ? _ ("Since Your Last Orders") : standing,
                       battle->events);
  wt_grid_account_end (self, _ ("Nothing has happened yet."));
  self->n_turns = n_turns;
  /* A battle that is over is shown down to its verdict. */
  if (battle->phase == WT_GRID_OVER)
    top = G_MAXUINT;
  if (moved_on)
    wt_row_list_scroll_to_top (self->list, MIN (top, self->rows->len - 1));
}

static void
on_rule (GtkButton *button)
{
  wt_rulebook_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (button))),
                       gtk_button_get_label (button));
}

static GtkWidget *
create_row (void)
{
  GtkWidget *rule = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "tooltip-text",
                                  _ ("Read the Rule"), NULL);
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 1, wt_paragraph_new (NULL, "sentence"),
                                 wt_paragraph_new (NULL, "working"), NULL);

  wt_widget_add_style (rule, "rule");
  gtk_widget_set_hexpand (texts, TRUE);
  g_signal_connect (rule, "clicked", G_CALLBACK (on_rule), NULL);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, rule, texts, NULL);
}

static void
fill_row (GtkWidget *widget, guint position, gpointer owner)
{
  WtGridAccount *self = owner;
  const Row *row = &g_array_index (self->rows, Row, position);
  GtkWidget *rule = gtk_widget_get_first_child (widget);
  GtkWidget *texts = gtk_widget_get_last_child (widget);
  g_autofree char *sentence = row->event ? wt_grid_event_text (self->battle, row->event) : NULL;
  g_auto (GStrv) lines = row->event ? wt_grid_event_working (self->battle, row->event) : NULL;
  g_autofree char *working = lines ? g_strjoinv ("\n", lines) : NULL;

  gtk_widget_set_css_classes (widget, (const char *[]){ "horizontal", "line", row->style, NULL });
  gtk_widget_set_visible (rule, row->event != NULL);
  if (row->event) {
    gtk_button_set_label (GTK_BUTTON (rule), wt_grid_event_rule (row->event));
    gtk_widget_set_can_target (rule, !g_str_equal (wt_grid_event_rule (row->event), "GM"));
  }
  wt_label_show (gtk_widget_get_first_child (texts), sentence ? sentence : row->text);
  wt_label_show (gtk_widget_get_last_child (texts), working);
}

static void
on_activated (WtGridAccount *self, guint position)
{
  g_autoptr (WtGridEvent) event = wt_record_ref (g_array_index (self->rows, Row, position).event);

  if (event)
    g_signal_emit_by_name (self, "chosen", event);
}

static void
wt_grid_account_finalize (GObject *object)
{
  WtGridAccount *self = WT_GRID_ACCOUNT (object);

  g_array_unref (self->rows);
  wt_record_unref (self->battle);
  G_OBJECT_CLASS (wt_grid_account_parent_class)->finalize (object);
}

static void
wt_grid_account_class_init (WtGridAccountClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_grid_account_finalize;
  g_signal_new ("chosen", WT_TYPE_GRID_ACCOUNT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
clear_row (gpointer data)
{
  Row *row = data;
  wt_record_unref (row->event);
  g_free (row->text);
}

static void
wt_grid_account_init (WtGridAccount *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Account"), create_row, fill_row, self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "account");
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

WtGridAccount *
wt_grid_account_new (void)
{
  return g_object_new (WT_TYPE_GRID_ACCOUNT, NULL);
}
