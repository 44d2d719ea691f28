#include "wt-order-list.h"

#include "wt-account.h"
#include "wt-order-edits.h"
#include "wt-order-kinds.h"
#include "wt-theater.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtOrderList {
  WtPanel parent;
  gboolean editable;
  WtId commander, force;
  guint marked;
};

G_DEFINE_FINAL_TYPE (WtOrderList, wt_order_list, WT_TYPE_PANEL)

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WtDocument *document = wt_panel_get_document (widget);
  WtId commander = WT_ORDER_LIST (widget)->commander;
  guint index = g_variant_get_uint32 (parameter);

  if (g_str_equal (action, "order.remove"))
    wt_orders_remove (document, commander, index);
  else
    wt_orders_move (document, commander, index,
                    g_str_equal (action, "order.earlier") ? index - 1 : index + 1);
}

static GtkWidget *
button_new (const char *icon, const char *label, const char *action, guint index, gboolean open)
{
  GtkWidget *button = wt_icon_button_new (icon, label);
  g_autofree char *name = g_strdup_printf ("%s-%u", action, index);

  gtk_widget_set_name (button, name);
  gtk_widget_set_sensitive (button, open);
  if (open) {
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  }
  return button;
}

static GtkWidget *
buttons_new (guint index, guint n_orders)
{
  return wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 0,
      button_new ("document-edit-symbolic", _ ("Change Order"), "order.change", index, TRUE),
      button_new ("go-up-symbolic", _ ("Move Earlier"), "order.earlier", index, index > 0),
      button_new ("go-down-symbolic", _ ("Move Later"), "order.later", index, index + 1 < n_orders),
      button_new ("user-trash-symbolic", _ ("Remove Order"), "order.remove", index, TRUE), NULL);
}

static void
add_phase (GtkWidget *row, int phase)
{
  g_autofree char *number = phase == WT_NO_PHASE ? g_strdup ("–") : g_strdup_printf ("%d", phase);
  g_autofree char *words = g_strdup_printf (_ ("Phase %s"), number);
  GtkWidget *badge = g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_CENTER,
                                   "tooltip-text", words, NULL);

  wt_widget_add_style (badge, "phase numeric");
  wt_widget_set_label (badge, words);
  gtk_box_prepend (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), badge);
}

static char *
remark_on (WtNames *names, const WtPlanned *planned)
{
  if (planned && planned->refusal)
    return wt_planned_warning (names, planned);
  return planned && planned->free ? g_strdup (_ ("Free: it fills no slot (T31).")) : NULL;
}

static void
add_order (WtOrderList *self, GtkWidget *list, WtNames *names, const WtList *orders, guint index)
{
  const WtPlanned *planned =
      wt_document_get_planned (wt_panel_get_document (self), self->commander, index);
  g_autofree char *text = wt_order_text (names, wt_list_get (orders, index));
  g_autofree char *remark = remark_on (names, planned);
  g_autofree char *papers = self->editable ? wt_order_papers (wt_list_get (orders, index)) : NULL;
  g_autofree char *both = remark && papers ? g_strjoin ("\n", remark, papers, NULL) : NULL;
  const char *either = remark ? remark : papers;
  GtkWidget *row = wt_row_append (list, text, both ? both : either,
                                  self->editable ? buttons_new (index, orders->len) : NULL);

  add_phase (row, planned ? planned->phase : WT_NO_PHASE);
  wt_widget_set_style (row, "marked", index == self->marked);
  wt_widget_set_style (row, "refused", planned && planned->refusal);
}

static void
add_empty_slots (WtOrderList *self, GtkWidget *list, const WtCommander *commander, guint n_orders)
{
  int phase = WT_N_PHASES - wt_theater_slots (commander);

  for (guint i = 0; i < n_orders; i++) {
    const WtPlanned *planned =
        wt_document_get_planned (wt_panel_get_document (self), self->commander, i);
    phase += !(planned && planned->free);
  }
  for (guint index = n_orders; phase < WT_N_PHASES; phase++, index++) {
    GtkWidget *row = wt_row_append (list, _ ("Empty slot"), NULL, NULL);
    add_phase (row, phase);
    gtk_widget_add_css_class (row, "vacant");
    wt_widget_set_style (row, "marked",
                         self->editable &&
                             index == (self->marked == WT_NEXT_ORDER ? n_orders : self->marked));
  }
}

static void
wt_order_list_update (WtPanel *panel, WtChanges changes)
{
  WtOrderList *self = WT_ORDER_LIST (panel);
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtCommander *commander = wt_campaign_commander (campaign, self->commander);
  const WtList *orders = wt_campaign_orders (campaign, self->commander);

  if (!(changes & WT_CHANGED_PLAN))
    return;
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *list = wt_group_append (box, NULL);
  for (guint i = 0; i < wt_list_len (orders); i++)
    if (!self->force || wt_order_concerns (wt_list_get (orders, i), self->force))
      add_order (self, list, names, orders, i);
  if (commander && !self->force)
    add_empty_slots (self, list, commander, wt_list_len (orders));
  if (!gtk_widget_get_first_child (list))
    gtk_widget_add_css_class (
        wt_row_append (list, self->force ? _ ("No orders") : _ ("No slots, at Morale 0"), NULL,
                       NULL),
        "vacant");
  wt_bin_replace (ADW_BIN (self), box);
}

void
wt_order_list_show (WtOrderList *self, WtId commander, WtId force)
{
  self->commander = commander;
  self->force = force;
  wt_panel_queue_update (self, WT_CHANGED_PLAN);
}

void
wt_order_list_mark (WtOrderList *self, guint index)
{
  self->marked = index;
  wt_panel_queue_update (self, WT_CHANGED_PLAN);
}

static void
wt_order_list_class_init (WtOrderListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  WT_PANEL_CLASS (class)->update = wt_order_list_update;
  gtk_widget_class_install_action (widget_class, "order.earlier", "u", on_action);
  gtk_widget_class_install_action (widget_class, "order.later", "u", on_action);
  gtk_widget_class_install_action (widget_class, "order.remove", "u", on_action);
}

static void
wt_order_list_init (WtOrderList *self)
{
  self->marked = WT_NEXT_ORDER;
}

GtkWidget *
wt_order_list_new (WtDocument *document, gboolean editable)
{
  GtkWidget *self = wt_panel_new (WT_TYPE_ORDER_LIST, document);

  WT_ORDER_LIST (self)->editable = editable;
  return self;
}
