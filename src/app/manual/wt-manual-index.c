#include "wt-manual-index.h"

#include "wt-manual-search.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_MATCHES 40

struct _WtManualIndex {
  AdwBin parent;
  GtkListBox *pages, *matches;
  GtkAdjustment *scroll;
  const WtManualPage *open; /* (nullable): its passages have the rows after its own */
};

G_DEFINE_FINAL_TYPE (WtManualIndex, wt_manual_index, ADW_TYPE_BIN)

static GtkWidget *
row_new (WtManualPlace place, GtkWidget *child, const char *spoken)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(ui)", place.page->number,
                                    place.passage);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "manual.turn");
  wt_widget_set_label (row, spoken);
  return row;
}

static GtkWidget *
title_new (const WtPassage *passage)
{
  GtkWidget *title = wt_line_new (passage->title, NULL);

  if (!passage->id)
    return title;
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                     wt_line_new (passage->id, "index-id dim-label numeric"), title, NULL);
}

static void
open_page (WtManualIndex *self, const WtManualPage *page)
{
  for (guint i = 1; self->open && i < wt_manual_passages (self->open)->len; i++)
    gtk_list_box_remove (self->pages, GTK_WIDGET (gtk_list_box_get_row_at_index (
                                          self->pages, (int) self->open->number + 1)));
  self->open = page;
  for (int i = 1; i < (int) wt_manual_passages (page)->len; i++) {
    const WtPassage *passage = wt_manual_passage ((WtManualPlace){ page, i });
    GtkWidget *row = row_new ((WtManualPlace){ page, i }, title_new (passage), passage->title);
    wt_widget_add_style (row,
                         !passage->id && wt_manual_is_rulebook (page) ? "inner heading" : "inner");
    /* The parts of the contents are the list's own headings. */
    gtk_widget_set_visible (row, page->number > 0);
    gtk_list_box_insert (self->pages, row, (int) page->number + i);
  }
}

void
wt_manual_index_select (WtManualIndex *self, WtManualPlace place)
{
  if (self->open != place.page)
    open_page (self, place.page);
  gtk_list_box_select_row (self->pages, gtk_list_box_get_row_at_index (
                                            self->pages, (int) place.page->number + place.passage));
}

void
wt_manual_index_reveal (WtManualIndex *self)
{
  GtkAllocation place;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->pages)))
    return;
  gtk_widget_get_allocation (GTK_WIDGET (gtk_list_box_get_selected_row (self->pages)), &place);
  gtk_adjustment_clamp_page (self->scroll, place.y - 2 * place.height, place.y + 5 * place.height);
}

static void
add_match (WtManualIndex *self, WtManualPlace place)
{
  const WtPassage *passage = wt_manual_passage (place);
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, title_new (passage),
                                 wt_line_new (place.page->title, "caption dim-label"), NULL);

  gtk_widget_add_css_class (texts, "match");
  gtk_list_box_append (self->matches, row_new (place, texts, passage->title));
}

WtManualPlace
wt_manual_index_search (WtManualIndex *self, const char *text)
{
  g_autoptr (GArray) found = wt_manual_search (text ? text : "", self->open);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->matches, 0));)
    gtk_list_box_remove (self->matches, GTK_WIDGET (row));
  for (guint i = 0; i < MIN (found->len, MOST_MATCHES); i++)
    add_match (self, g_array_index (found, WtManualPlace, i));
  gtk_widget_set_visible (GTK_WIDGET (self->pages), !text);
  gtk_widget_set_visible (GTK_WIDGET (self->matches), text != NULL);
  gtk_adjustment_set_value (self->scroll, 0);
  return found->len > 0 ? g_array_index (found, WtManualPlace, 0) : (WtManualPlace){ 0 };
}

static void
head_part (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *part = g_object_get_data (G_OBJECT (row), "part");

  if (part && !gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (row, wt_line_new (part, "part caption-heading dim-label"));
}

static GtkListBox *
list_new (const char *name, const char *spoken)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "name", name, NULL);

  wt_widget_set_label (list, spoken);
  gtk_widget_add_css_class (list, "navigation-sidebar");
  return GTK_LIST_BOX (list);
}

static void
wt_manual_index_init (WtManualIndex *self)
{
  const GPtrArray *pages = wt_manual_pages ();

  self->pages = list_new ("manual-pages", _ ("Contents"));
  self->matches = list_new ("manual-matches", _ ("Matches"));
  gtk_list_box_set_header_func (self->pages, head_part, NULL, NULL);
  gtk_list_box_set_placeholder (self->matches,
                                wt_paragraph_new (_ ("No page has those words"), "part dim-label"));
  gtk_widget_hide (GTK_WIDGET (self->matches));
  for (guint i = 0; i < pages->len; i++) {
    const WtManualPage *page = pages->pdata[i];
    GtkWidget *row =
        row_new ((WtManualPlace){ page, 0 }, wt_line_new (page->title, NULL), page->title);
    if (i > 0 && page->part != ((const WtManualPage *) pages->pdata[i - 1])->part)
      g_object_set_data (G_OBJECT (row), "part", (gpointer) page->part);
    gtk_list_box_append (self->pages, row);
  }
  GtkWidget *scroller =
      wt_scroller_new (wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->pages, self->matches, NULL));
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  adw_bin_set_child (ADW_BIN (self), scroller);
}

static void
wt_manual_index_class_init (WtManualIndexClass *class)
{
}
