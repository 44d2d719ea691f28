#include "wt-orders-dialog.h"

#include "wt-formation-editor.h"
#include "wt-order-edits.h"
#include "wt-order-form.h"
#include "wt-order-list.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtOrdersDialog {
  WtPanel parent;
  GtkWidget *commander, *detail, *missing, *add;
  WtOrderList *list;
  WtOrderForm *form;
  WtCampaign *opened_on; /* undo stops here, short of what the dialog cannot show */
};

G_DEFINE_FINAL_TYPE (WtOrdersDialog, wt_orders_dialog, WT_TYPE_PANEL)

static void
show_commander (WtOrdersDialog *self, WtId commander, WtId force)
{
  g_autofree char *detail =
      wt_subject_detail ((WtSubject){ WT_SUBJECT_COMMANDER, commander }, wt_panel_get_shown (self));

  wt_picker_set_subject (self->commander, WT_SUBJECT_COMMANDER, commander);
  gtk_label_set_label (GTK_LABEL (self->detail), detail);
  wt_order_list_show (self->list, commander, NULL);
  wt_order_form_start (self->form, commander, force);
}

static void
on_commander (WtOrdersDialog *self)
{
  show_commander (self, wt_picker_get (self->commander), NULL);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (widget);
  const WtList *commanders = wt_panel_get_shown (self)->commanders;
  guint index = (guint) wt_list_index (commanders, wt_picker_get (self->commander));

  index += g_str_equal (action, "orders.next") ? 1 : commanders->len - 1;
  show_commander (self, wt_record_id (wt_list_get (commanders, index % commanders->len)), NULL);
}

static gboolean
is_reorganize (const WtOrder *order)
{
  return order && wt_order_kind (order) == WT_ORDER_REORGANIZE;
}

static void
on_form_changed (WtOrdersDialog *self)
{
  const char *missing = NULL;
  g_autoptr (WtOrder) order = wt_order_form_build (self->form, &missing);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "orders.add", order != NULL);
  gtk_button_set_label (GTK_BUTTON (self->add),
                        is_reorganize (order) ? _ ("L_ay Out…") : _ ("_Add Order"));
  gtk_label_set_label (GTK_LABEL (self->missing), missing);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (widget);
  const char *missing = NULL;
  g_autoptr (WtOrder) order = wt_order_form_build (self->form, &missing);
  WtDocument *document = wt_panel_get_document (self);
  WtId commander = wt_picker_get (self->commander);

  if (is_reorganize (order))
    wt_formation_editor_present (
        GTK_WINDOW (gtk_widget_get_root (widget)), document,
        (WtFormationRequest){ WT_FORMATION_NEW_ORDER, order->force, commander, WT_NEXT_ORDER });
  else if (order && wt_orders_add (document, commander, order))
    wt_order_form_clear (self->form);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_document_undo (wt_panel_get_document (widget));
}

static void
wt_orders_dialog_update (WtPanel *panel, WtChanges changes)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (panel), "orders.undo",
                                 wt_document_get_campaign (wt_panel_get_document (panel)) !=
                                     WT_ORDERS_DIALOG (panel)->opened_on);
}

static GtkWidget *
action_button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button = wt_icon_button_new (icon, label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
build_slots (WtOrdersDialog *self)
{
  WtDocument *document = wt_panel_get_document (self);
  GtkWidget *sheet = wt_column_new ();

  self->commander = wt_picker_new (document, wt_choose_commander, NULL);
  self->detail = gtk_label_new (NULL);
  self->list = WT_ORDER_LIST (wt_order_list_new (document, TRUE));
  gtk_widget_set_name (self->commander, "commander");
  gtk_widget_set_hexpand (self->commander, TRUE);
  wt_widget_set_label (self->commander, _ ("Commander"));
  wt_widget_add_style (self->detail, "caption dim-label");
  g_signal_connect_swapped (self->commander, "picked", G_CALLBACK (on_commander), self);
  gtk_box_append (
      GTK_BOX (sheet),
      wt_box_new (
          GTK_ORIENTATION_HORIZONTAL, 6,
          action_button_new ("go-previous-symbolic", _ ("Previous Commander"), "orders.previous"),
          self->commander,
          action_button_new ("go-next-symbolic", _ ("Next Commander"), "orders.next"), NULL));
  gtk_box_append (GTK_BOX (sheet), self->detail);
  gtk_box_append (GTK_BOX (sheet), wt_line_new (_ ("Orders by Phase"), "heading section"));
  gtk_box_append (GTK_BOX (sheet), GTK_WIDGET (self->list));
  return wt_scroller_new (sheet);
}

static GtkWidget *
build_form (WtOrdersDialog *self)
{
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add Order"), "use-underline", TRUE,
                                 "action-name", "orders.add", "name", "add-order", NULL);

  self->add = add;
  self->form = WT_ORDER_FORM (wt_panel_new (WT_TYPE_ORDER_FORM, wt_panel_get_document (self)));
  self->missing = wt_line_new (NULL, "dim-label");
  gtk_widget_set_hexpand (self->missing, TRUE);
  gtk_widget_add_css_class (add, "suggested-action");
  gtk_widget_add_css_class (GTK_WIDGET (self->form), "sheet");
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_form_changed), self);

  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->missing, add, NULL);
  gtk_widget_add_css_class (bar, "foot");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_scroller_new (GTK_WIDGET (self->form)), bar,
                     NULL);
}

static void
wt_orders_dialog_finalize (GObject *object)
{
  wt_record_unref (WT_ORDERS_DIALOG (object)->opened_on);
  G_OBJECT_CLASS (wt_orders_dialog_parent_class)->finalize (object);
}

static void
add_action (GtkWidgetClass *class, const char *name, GtkWidgetActionActivateFunc run, guint key)
{
  gtk_widget_class_install_action (class, name, NULL, run);
  gtk_widget_class_add_binding_action (class, key, GDK_CONTROL_MASK, name, NULL);
}

static void
wt_orders_dialog_class_init (WtOrdersDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_orders_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_orders_dialog_update;
  add_action (widget_class, "orders.add", on_add, GDK_KEY_Return);
  add_action (widget_class, "orders.undo", on_undo, GDK_KEY_z);
  add_action (widget_class, "orders.previous", on_step, GDK_KEY_comma);
  add_action (widget_class, "orders.next", on_step, GDK_KEY_period);
}

static void
wt_orders_dialog_init (WtOrdersDialog *self)
{
}

static WtId
selected_commander (WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_shown (document);
  const WtForce *force =
      wt_campaign_force (campaign, wt_document_get_selected (document, WT_SUBJECT_FORCE));
  WtId id = force ? force->commander : wt_document_get_selected (document, WT_SUBJECT_COMMANDER);

  return id ? id : wt_record_id (wt_list_get (campaign->commanders, 0));
}

void
wt_orders_dialog_present (GtkWindow *parent, WtDocument *document)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (wt_panel_new (WT_TYPE_ORDERS_DIALOG, document));
  GtkWidget *header = adw_header_bar_new ();

  self->opened_on = wt_record_ref (wt_document_get_campaign (document));
  adw_header_bar_pack_start (ADW_HEADER_BAR (header),
                             action_button_new ("edit-undo-symbolic", _ ("Undo"), "orders.undo"));
  adw_bin_set_child (ADW_BIN (self),
                     wt_columns_new (header, build_slots (self), build_form (self)));
  show_commander (self, selected_commander (document),
                  wt_document_get_selected (document, WT_SUBJECT_FORCE));
  wt_dialog_present (parent, _ ("Orders"), GTK_WIDGET (self), 920, 580);
  gtk_widget_grab_focus (self->commander);
}
