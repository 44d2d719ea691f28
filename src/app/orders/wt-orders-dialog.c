#include "wt-orders-dialog.h"

#include "wt-order-form.h"
#include "wt-order-kinds.h"
#include "wt-order-list.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define SLOTS_WIDTH 430

struct _WtOrdersDialog {
  WtPanel parent;
  GtkWidget *commander, *detail, *missing, *add, *on_map, *keep;
  WtOrderPlace place;
  gboolean once; /* it closes when that place is filled in */
  WtOrderList *list;
  WtOrderForm *form;
  WtCampaign *started_on; /* what the form was started on */
  WtCampaign *opened_on;  /* undo stops here, short of what the dialog cannot show */
};

G_DEFINE_FINAL_TYPE (WtOrdersDialog, wt_orders_dialog, WT_TYPE_PANEL)

static void
start (WtOrdersDialog *self, WtOrderPlace place, WtId force)
{
  g_autofree char *detail = wt_subject_detail ((WtSubject){ WT_SUBJECT_COMMANDER, place.commander },
                                               wt_panel_get_shown (self));

  self->place = place;
  self->once = FALSE;
  wt_record_take (&self->started_on, wt_record_ref (wt_panel_get_shown (self)));
  wt_picker_set_subject (self->commander, WT_SUBJECT_COMMANDER, place.commander);
  gtk_label_set_label (GTK_LABEL (self->detail), detail);
  wt_order_list_show (self->list, place.commander, NULL);
  wt_order_list_mark (self->list, place.index);
  wt_order_form_start (self->form, place, force);
}

static void
show_commander (WtOrdersDialog *self, WtId commander, WtId force)
{
  start (self, (WtOrderPlace){ commander, WT_NEXT_ORDER }, force);
}

static void
go_on_to_next (WtOrdersDialog *self)
{
  show_commander (self, self->place.commander, wt_order_form_get_force (self->form));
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
  gboolean changing = wt_order_at (wt_panel_get_shown (self), self->place) != NULL;
  const char *label = changing ? _ ("Ch_ange Order") : _ ("_Add Order");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "orders.add", order != NULL);
  gtk_button_set_label (GTK_BUTTON (self->add), is_reorganize (order) ? _ ("L_ay Out…") : label);
  gtk_widget_set_visible (self->keep, changing);
  gtk_widget_set_visible (
      self->on_map, wt_order_form_get_force (self->form) &&
                        wt_order_kind_asks (wt_order_form_get_kind (self->form)) & WT_ASKS_THE_MAP);
  gtk_label_set_label (GTK_LABEL (self->missing), missing);
}

static GtkWindow *
dialog_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (widget);
  const char *missing = NULL;
  g_autoptr (WtOrder) order = wt_order_form_build (self->form, &missing);
  WtDocument *document = wt_panel_get_document (self);

  if (is_reorganize (order))
    wt_orders_lay_out (dialog_of (self), document, self->place, order->force);
  else if (order && wt_orders_put (document, self->place, order) && self->once)
    wt_dialog_close (widget);
}

static void
on_keep (WtOrdersDialog *self)
{
  if (self->once)
    wt_dialog_close (GTK_WIDGET (self));
  else
    go_on_to_next (self);
}

static void
on_map (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (widget);

  if (!gtk_widget_get_visible (self->on_map))
    return;
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (dialog_of (self))),
                              "win.aim-order", "(susu)", self->place.commander, self->place.index,
                              wt_order_form_get_force (self->form),
                              (guint) wt_order_form_get_kind (self->form));
  wt_dialog_close (widget);
}

static void
on_change (GtkWidget *widget, const char *action, GVariant *index)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (widget);
  WtOrderPlace place = { self->place.commander, g_variant_get_uint32 (index) };

  if (is_reorganize (wt_order_at (wt_panel_get_shown (self), place)))
    wt_orders_lay_out (dialog_of (self), wt_panel_get_document (self), place, NULL);
  else
    start (self, place, wt_order_form_get_force (self->form));
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_document_undo (wt_panel_get_document (widget));
}

static void
wt_orders_dialog_update (WtPanel *panel, WtChanges changes)
{
  if (WT_ORDERS_DIALOG (panel)->started_on != wt_panel_get_shown (panel))
    go_on_to_next (WT_ORDERS_DIALOG (panel));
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
  GtkWidget *scroller = wt_scroller_new (sheet);
  g_object_set (scroller, "width-request", SLOTS_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (scroller, "left-sidebar");
  return scroller;
}

static GtkWidget *
build_form (WtOrdersDialog *self)
{
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add Order"), "use-underline", TRUE,
                                 "action-name", "orders.add", "name", "add-order", NULL);

  self->add = add;
  self->on_map = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Choose on the _Map"), "use-underline",
                               TRUE, "action-name", "orders.on-map", NULL);
  self->keep = gtk_button_new_with_mnemonic (_ ("_Cancel"));
  g_signal_connect_swapped (self->keep, "clicked", G_CALLBACK (on_keep), self);
  self->form = WT_ORDER_FORM (wt_panel_new (WT_TYPE_ORDER_FORM, wt_panel_get_document (self)));
  self->missing = wt_line_new (NULL, "dim-label");
  gtk_widget_set_hexpand (self->missing, TRUE);
  gtk_widget_add_css_class (add, "suggested-action");
  gtk_widget_set_vexpand (GTK_WIDGET (self->form), TRUE);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_form_changed), self);

  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->missing, self->keep,
                               self->on_map, add, NULL);
  gtk_widget_add_css_class (bar, "foot");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, GTK_WIDGET (self->form), bar, NULL);
}

static void
wt_orders_dialog_finalize (GObject *object)
{
  wt_record_unref (WT_ORDERS_DIALOG (object)->opened_on);
  wt_record_unref (WT_ORDERS_DIALOG (object)->started_on);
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
  gtk_widget_class_install_action (widget_class, "order.change", "u", on_change);
  gtk_widget_class_install_action (widget_class, "orders.on-map", NULL, on_map);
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

static WtOrdersDialog *
present (GtkWindow *parent, WtDocument *document, WtOrderPlace place)
{
  WtOrdersDialog *self = WT_ORDERS_DIALOG (wt_panel_new (WT_TYPE_ORDERS_DIALOG, document));
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *columns =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, build_slots (self), build_form (self), NULL);

  self->opened_on = wt_record_ref (wt_document_get_campaign (document));
  adw_header_bar_pack_start (ADW_HEADER_BAR (header),
                             action_button_new ("edit-undo-symbolic", _ ("Undo"), "orders.undo"));
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, columns, NULL));
  start (self, place, wt_document_get_selected (document, WT_SUBJECT_FORCE));
  wt_dialog_present (parent, _ ("Orders"), GTK_WIDGET (self), 1120, 620);
  gtk_widget_grab_focus (self->commander);
  return self;
}

void
wt_orders_dialog_present (GtkWindow *parent, WtDocument *document)
{
  present (parent, document, (WtOrderPlace){ selected_commander (document), WT_NEXT_ORDER });
}

void
wt_orders_dialog_present_at (GtkWindow *parent, WtDocument *document, WtOrderPlace place)
{
  if (is_reorganize (wt_order_at (wt_document_get_campaign (document), place)))
    wt_orders_lay_out (parent, document, place, NULL);
  else
    present (parent, document, place)->once = TRUE;
}
