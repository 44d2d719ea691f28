#include "wt-orders-page.h"

#include "wt-downtime-dialog.h"
#include "wt-labels.h"
#include "wt-order-grid.h"
#include "wt-orders-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtOrdersPage {
  WtPanel parent;
  WtOrderGrid *grid;
  GtkWidget *search, *troubled, *summary, *tools, *nothing, *detail, *keys;
};

G_DEFINE_FINAL_TYPE (WtOrdersPage, wt_orders_page, WT_TYPE_PANEL)

static void
on_cursor_moved (WtOrdersPage *self)
{
  const WtCard *card = wt_order_grid_get_cursor (self->grid);
  g_autofree char *text =
      card ? wt_card_text (wt_order_grid_get_table (self->grid), card) : g_strdup ("");
  g_autoptr (GString) line = g_string_new (text);

  g_string_replace (line, "\n", " · ", 0);
  gtk_label_set_label (GTK_LABEL (self->detail), line->str);
}

static void
on_activated (WtOrdersPage *self, const WtCard *card)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  WtId commander = wt_card_commander (wt_order_grid_get_table (self->grid), card);

  if (card->column != WT_COLUMN_DOWNTIME)
    wt_orders_dialog_present_at (window, wt_panel_get_document (self),
                                 (WtOrderPlace){ commander, card->index });
  else if (card->kind != WT_CARD_WAR)
    wt_downtime_dialog_present (window, wt_panel_get_document (self), commander, card->downtime);
}

static gboolean
remove_card (WtDocument *document, WtId commander, const WtCard *card)
{
  if (card->order)
    return wt_orders_remove (document, commander, card->index);
  if (card->downtime)
    return wt_document_change (document, WT_COMMAND_REMOVE, card->downtime);
  if (card->kind != WT_CARD_WAR)
    return FALSE;
  g_autoptr (WtCommander) at_peace =
      wt_record_copy (wt_campaign_commander (wt_document_get_campaign (document), commander));
  at_peace->wages_war = FALSE;
  return wt_document_change (document, WT_COMMAND_PUT, at_peace);
}

static void
on_removed (WtOrdersPage *self, const WtCard *card)
{
  const WtOrderTable *table = wt_order_grid_get_table (self->grid);
  g_autofree char *title = wt_card_title (table, card);
  g_autofree char *news = g_strdup_printf (_ ("“%s” removed"), title);

  if (remove_card (wt_panel_get_document (self), wt_card_commander (table, card), card))
    wt_orders_announce (self, news);
}

static void
on_moved (WtOrdersPage *self, const WtCard *card, guint to)
{
  wt_orders_move (wt_panel_get_document (self),
                  wt_card_commander (wt_order_grid_get_table (self->grid), card), card->index, to);
}

static void
show_summary (WtOrdersPage *self, WtTally tally)
{
  wt_box_clear (self->summary);
  wt_tally_append (self->summary, tally.orders, NULL,
                   WT_PLURAL ("%u order", "%u orders", tally.orders), tally.orders);
  wt_tally_append (self->summary, tally.free, "accent",
                   WT_PLURAL ("%u free", "%u free", tally.free), tally.free);
  wt_tally_append (self->summary, tally.missing, "warning",
                   WT_PLURAL ("%u missing", "%u missing", tally.missing), tally.missing);
  wt_tally_append (self->summary, tally.excess, "error",
                   WT_PLURAL ("%u past the last slot", "%u past the last slot", tally.excess),
                   tally.excess);
  wt_tally_append (self->summary, tally.doomed, "error",
                   WT_PLURAL ("%u will be refused", "%u will be refused", tally.doomed),
                   tally.doomed);
}

static const char *
why_empty (const WtOrderTable *table, const char *search)
{
  if (table->rows->len > 0)
    return NULL;
  if (!table->view->campaign->commanders)
    return _ ("There is no commander yet. Place a force first.");
  return *search ? _ ("No commander matches.")
                 : _ ("Every slot is filled, and no order will be refused.");
}

static void
wt_orders_page_update (WtPanel *panel, WtChanges changes)
{
  WtOrdersPage *self = WT_ORDERS_PAGE (panel);
  const char *search = gtk_editable_get_text (GTK_EDITABLE (self->search));

  if (changes == WT_CHANGED_SELECTION)
    return;
  WtOrderTable *table =
      wt_order_table_new (wt_panel_get_document (self), search,
                          gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->troubled)));
  wt_order_grid_set_table (self->grid, table);
  show_summary (self, table->tally);
  wt_label_show (self->nothing, why_empty (table, search));
  gtk_widget_set_visible (self->tools, !table->view->faction);
  gtk_widget_set_visible (self->keys, !table->view->faction);
}

static void
on_filter (WtOrdersPage *self)
{
  gtk_adjustment_set_value (wt_order_grid_get_adjustment (self->grid), 0);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

void
wt_orders_page_add_tool (WtOrdersPage *self, GtkWidget *tool)
{
  gtk_box_append (GTK_BOX (self->tools), tool);
}

static GtkWidget *
build_toolbar (WtOrdersPage *self)
{
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "search", "placeholder-text",
                               _ ("Commander or faction"), "width-request", 220, NULL);
  self->troubled =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "troubled", "label", _ ("_Needs Attention"),
                    "use-underline", TRUE, "tooltip-text",
                    _ ("Only commanders with an order that is missing or will be refused"), NULL);
  self->summary = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  self->tools = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  wt_widget_set_label (self->search, _ ("Commander or faction"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_filter), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (gtk_widget_grab_focus),
                            self->grid);
  g_signal_connect_swapped (self->troubled, "toggled", G_CALLBACK (on_filter), self);

  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, self->search, self->troubled,
                               self->summary, self->tools, NULL);
  gtk_widget_add_css_class (bar, "orders-bar");
  return bar;
}

static GtkWidget *
build_grid (WtOrdersPage *self)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->grid, NULL);
  GtkWidget *scrollbar =
      gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, wt_order_grid_get_adjustment (self->grid));

  self->nothing = wt_line_new (NULL, "title-4 dim-label");
  g_object_set (self->nothing, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->nothing);
  g_signal_connect_swapped (self->grid, "cursor-moved", G_CALLBACK (on_cursor_moved), self);
  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->grid, "removed", G_CALLBACK (on_removed), self);
  g_signal_connect_swapped (self->grid, "moved", G_CALLBACK (on_moved), self);
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, overlay, scrollbar, NULL);
  gtk_widget_add_css_class (box, "view");
  return box;
}

static void
wt_orders_page_class_init (WtOrdersPageClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_orders_page_update;
}

static void
wt_orders_page_init (WtOrdersPage *self)
{
  self->grid = g_object_new (WT_TYPE_ORDER_GRID, NULL);
  self->detail = wt_line_new (NULL, NULL);
  self->keys = wt_line_new (_ ("Drag an order to move it"), "caption dim-label");
  gtk_widget_set_hexpand (self->detail, TRUE);

  GtkWidget *foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->detail, self->keys, NULL);
  wt_widget_add_style (foot, "orders-foot");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, build_toolbar (self),
                                                 build_grid (self), foot, NULL));
}
