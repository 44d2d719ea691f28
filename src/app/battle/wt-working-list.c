#include "wt-working-list.h"

#include "wt-row-list.h"
#include "wt-rulebook.h"
#include "wt-sum-sheet.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtWorkingList {
  WtPanel parent;
  const WtBattleCase *battle;
  GArray *lines; /* WtWorkingLine */
  guint first;   /* the first line of the step */
  GArray *trail; /* WtBattlePart: the open one last, after those that led to it */
  gboolean stale;
  WtRowList *list;
  GtkWidget *pages, *sum_page, *sum;
};

G_DEFINE_FINAL_TYPE (WtWorkingList, wt_working_list, WT_TYPE_PANEL)

static WtBattlePart
open_part (WtWorkingList *self)
{
  return self->trail->len ? g_array_index (self->trail, WtBattlePart, self->trail->len - 1)
                          : (WtBattlePart){ .kind = WT_PART_NONE };
}

static void
cut_trail (WtWorkingList *self, guint length)
{
  g_array_set_size (self->trail, length);
  const WtBattlePart part = open_part (self);

  self->stale = TRUE;
  wt_panel_queue_update (self, WT_CHANGED_SELECTION);
  g_signal_emit_by_name (self, "opened", &part);
}

static void
open_deeper (gpointer data, const WtBattlePart *part)
{
  WtWorkingList *self = data;

  g_array_append_vals (self->trail, part, 1);
  cut_trail (self, self->trail->len);
}

void
wt_working_list_open (WtWorkingList *self, const WtBattlePart *part)
{
  g_array_set_size (self->trail, 0);
  g_array_append_vals (self->trail, part, 1);
  cut_trail (self, part->kind != WT_PART_NONE);
}

gboolean
wt_working_list_back (WtWorkingList *self)
{
  if (self->trail->len == 0)
    return FALSE;
  cut_trail (self, self->trail->len - 1);
  return TRUE;
}

static void
wt_working_list_update (WtPanel *panel, WtChanges changes)
{
  WtWorkingList *self = WT_WORKING_LIST (panel);
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GtkWidget *page = self->trail->len ? self->sum_page : GTK_WIDGET (self->list);

  if (!self->stale)
    return;
  self->stale = FALSE;
  wt_bin_replace (ADW_BIN (self->sum), self->trail->len
                                           ? wt_scroller_new (wt_sum_sheet_new (
                                                 self->battle, open_part (self), open_deeper, self))
                                           : NULL);
  gtk_stack_set_visible_child (GTK_STACK (self->pages), page);
  if (focused && !gtk_widget_get_focus_child (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static const WtWorkingLine *
line_at (WtWorkingList *self, guint position)
{
  return &g_array_index (self->lines, WtWorkingLine, self->first + position);
}

static void
list_step (WtWorkingList *self, guint step)
{
  guint count = 0;

  for (self->first = 0; self->first < self->lines->len && line_at (self, 0)->step < step;)
    self->first++;
  while (self->first + count < self->lines->len && line_at (self, count)->step == step)
    count++;
  wt_row_list_refill (self->list, count);
  wt_row_list_scroll_to (self->list, 0);
}

void
wt_working_list_set_step (WtWorkingList *self, guint step)
{
  WtPartKind kind = open_part (self).kind;

  list_step (self, step);
  /* A unit or a wall can be followed through the battle. */
  if (kind != WT_PART_FIGHTER && kind != WT_PART_WALL && kind != WT_PART_NONE)
    cut_trail (self, 0);
}

void
wt_working_list_set_battle (WtWorkingList *self, const WtBattleCase *battle, guint step)
{
  g_clear_pointer (&self->lines, g_array_unref);
  self->battle = battle;
  self->lines = wt_battle_working (battle->names, battle->event->battle);
  list_step (self, step);
  cut_trail (self, 0);
}

static GtkWidget *
create_row (void)
{
  GtkWidget *text = wt_paragraph_new (NULL, NULL);
  GtkWidget *more = gtk_image_new_from_icon_name ("go-next-symbolic");

  gtk_widget_set_hexpand (text, TRUE);
  gtk_widget_add_css_class (more, "dim-label");
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, adw_bin_new (), text, more, NULL);
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  const WtWorkingLine *line = line_at (owner, position);
  GtkWidget *slot = gtk_widget_get_first_child (row);
  GtkWidget *text = gtk_widget_get_next_sibling (slot);
  GtkWidget *link = wt_rule_link_new (line->rule);

  gtk_widget_set_focusable (link, FALSE);
  adw_bin_set_child (ADW_BIN (slot), link);
  wt_label_show (text, line->text);
  wt_widget_set_style (text, "heading", line->depth == 0);
  gtk_widget_set_visible (gtk_widget_get_last_child (row), line->part.kind != WT_PART_NONE);
}

static void
on_activated (WtWorkingList *self, guint position)
{
  wt_working_list_open (self, &line_at (self, position)->part);
}

static void
wt_working_list_finalize (GObject *object)
{
  g_clear_pointer (&WT_WORKING_LIST (object)->lines, g_array_unref);
  g_array_unref (WT_WORKING_LIST (object)->trail);
  G_OBJECT_CLASS (wt_working_list_parent_class)->finalize (object);
}

static void
wt_working_list_class_init (WtWorkingListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_working_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_working_list_update;
  g_signal_new ("opened", WT_TYPE_WORKING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
wt_working_list_init (WtWorkingList *self)
{
  GtkWidget *back =
      g_object_new (GTK_TYPE_BUTTON, "name", "sum-back", "halign", GTK_ALIGN_START, "child",
                    g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "go-previous-symbolic",
                                  "label", _ ("Back"), NULL),
                    NULL);

  self->trail = g_array_new (FALSE, FALSE, sizeof (WtBattlePart));
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Working"), create_row, fill_row, self);
  self->sum = adw_bin_new ();
  self->sum_page = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, back, self->sum, NULL);
  self->pages = gtk_stack_new ();
  gtk_stack_add_child (GTK_STACK (self->pages), GTK_WIDGET (self->list));
  gtk_stack_add_child (GTK_STACK (self->pages), self->sum_page);
  wt_widget_add_style (back, "flat back");
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "working");
  g_signal_connect_swapped (back, "clicked", G_CALLBACK (wt_working_list_back), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), self->pages);
}
