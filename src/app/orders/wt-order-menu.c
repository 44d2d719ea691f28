#include "wt-order-menu.h"

#include "wt-account.h"
#include "wt-aim.h"
#include "wt-labels.h"
#include "wt-order-kinds.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_LISTED 12
#define REASON_WIDTH 44 /* in characters */

/* A menu's label takes an underscore for a mnemonic. */
static void
add_item (GMenu *menu, const char *text, const char *action, guint number)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, action, "u", number);
  g_menu_append_item (menu, item);
}

static void
on_kind (GtkWidget *button, gpointer kind)
{
  GtkWidget *popover = gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER);

  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_activate_action (popover, "map.give", "u", GPOINTER_TO_UINT (kind));
}

/* As in any menu, the pointer and the keys move one highlight. */
static void
on_enter (GtkEventController *motion)
{
  gtk_widget_grab_focus (gtk_event_controller_get_widget (motion));
}

static GtkWidget *
kind_button_new (WtOrderKind kind, gboolean open, const char *reason)
{
  gboolean asks = wt_order_kind_asks (kind) || kind == WT_ORDER_REORGANIZE;
  /* Translators: an order in a menu, which will ask for more. */
  g_autofree char *label = asks ? g_strdup_printf (C_ ("menu", "%s…"), wt_order_label (kind))
                                : g_strdup (wt_order_label (kind));
  GtkWidget *why =
      g_object_new (GTK_TYPE_LABEL, "label", reason, "hexpand", TRUE, "xalign", 1.0, "wrap", TRUE,
                    "max-width-chars", REASON_WIDTH, "justify", GTK_JUSTIFY_RIGHT, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "name", wt_order_types[kind].name, "tooltip-text", wt_order_kind_hint (kind),
      "accessible-role", GTK_ACCESSIBLE_ROLE_MENU_ITEM, "child",
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 18, gtk_label_new (label), why, NULL), NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  wt_widget_add_style (why, "caption reason");
  wt_widget_add_style (button, open ? "flat" : "flat closed");
  g_signal_connect (button, "clicked", G_CALLBACK (on_kind), GUINT_TO_POINTER (kind));
  g_signal_connect (motion, "enter", G_CALLBACK (on_enter), NULL);
  gtk_widget_add_controller (button, motion);
  return button;
}

static GtkWidget *
heading_new (WtOutlook *outlook, WtNames *names, const WtForce *force)
{
  g_autoptr (WtOrder) order = wt_order_compose (WT_ORDER_RALLY, force->id, NULL, NULL, FALSE);
  g_autoptr (WtPlanned) planned = wt_outlook_try (outlook, order);
  g_autofree char *when = planned->from && planned->phase != WT_NO_PHASE
                              ? g_strdup_printf (_ ("Phase %d, in %s"), planned->phase,
                                                 wt_names_province (names, planned->from))
                              : NULL;
  GtkWidget *name = wt_line_new (wt_name (force), "heading");
  GtkWidget *heading = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 18, name,
                                   wt_line_new (when, "caption dim-label"), NULL);

  g_object_set (name, "hexpand", TRUE, "max-width-chars", REASON_WIDTH, NULL);
  gtk_widget_add_css_class (heading, "menu-heading");
  return heading;
}

static GtkWidget *
kinds_new (const WtCampaign *campaign, const WtForce *force)
{
  g_autoptr (WtOutlook) outlook = wt_outlook_new (campaign, force->commander, WT_NEXT_ORDER);
  g_autoptr (WtNames) names = wt_names_new (campaign, wt_outlook_campaign (outlook));
  GtkWidget *box =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, heading_new (outlook, names, force), NULL);
  /* Nothing bars Defend but what bars nearly every order, and that is said once. */
  g_autofree char *general = wt_order_kind_obstacle (outlook, names, WT_ORDER_DEFEND, force->id);

  if (general) {
    GtkWidget *notice = wt_paragraph_new (general, "caption notice");
    gtk_label_set_max_width_chars (GTK_LABEL (notice), REASON_WIDTH);
    gtk_box_append (GTK_BOX (box), notice);
  }
  for (guint i = 0; i < WT_N_ORDER_KINDS; i++) {
    g_autofree char *reason = wt_order_kind_obstacle (outlook, names, wt_order_kinds[i], force->id);
    gtk_box_append (GTK_BOX (box),
                    kind_button_new (wt_order_kinds[i], !reason,
                                     g_strcmp0 (reason, general) == 0 ? NULL : reason));
  }
  gtk_widget_add_css_class (box, "order-kinds");
  return box;
}

static void
add_changes (GMenu *section, const WtCampaign *campaign, const WtForce *force)
{
  const WtList *orders = wt_campaign_orders (campaign, force->commander);
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();
  int listed = 0;

  for (guint i = 0; i < wt_list_len (orders) && listed < MOST_LISTED; i++) {
    if (wt_order_concerns (wt_list_get (orders, i), force->id)) {
      g_autofree char *text = wt_order_text (names, wt_list_get (orders, i));
      add_item (menu, text, "map.change", i);
      listed++;
    }
  }
  if (listed > 0)
    g_menu_append_submenu (section, _ ("_Change an Order"), G_MENU_MODEL (menu));
}

static void
add_supply (GMenu *section, const WtCampaign *campaign, const WtForce *force)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  guint len = wt_ids_len (force->supply_via);

  add_item (menu, _ ("Add Waypoint…"), "map.add-waypoint", len);
  for (guint i = 0; i < MIN (len, MOST_LISTED); i++) {
    const WtProvince *province = wt_campaign_province (campaign, force->supply_via->ids[i]);
    g_autofree char *text = g_strdup_printf (_ ("Remove Waypoint at %s"), wt_name (province));
    add_item (menu, text, "map.remove-waypoint", i);
  }
  g_menu_append_submenu (section, _ ("_Supply Line"), G_MENU_MODEL (menu));
}

GtkWidget *
wt_order_menu_new (WtDocument *document, const WtForce *force, GMenuModel *more)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenuItem) kinds = g_menu_item_new (NULL, NULL);

  g_menu_item_set_attribute (kinds, "custom", "s", "kinds");
  if (force->commander)
    g_menu_append_item (menu, kinds);
  add_changes (section, campaign, force);
  if (wt_supply_depot (campaign, force))
    add_supply (section, campaign, force);
  add_item (section, _ ("Move Outright…"), "map.move", 0);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  g_menu_append_section (menu, NULL, more);

  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  if (force->commander)
    gtk_popover_menu_add_child (GTK_POPOVER_MENU (popover), kinds_new (campaign, force), "kinds");
  gtk_widget_add_css_class (popover, "order-menu");
  return popover;
}

GtkWidget *
wt_waypoint_menu_new (const WtMapHandle *handle)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_item (menu, handle->pinned ? _ ("Remove Waypoint") : _ ("Add Waypoint…"),
            handle->pinned ? "map.remove-waypoint" : "map.add-waypoint", handle->waypoint);
  return gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
}
