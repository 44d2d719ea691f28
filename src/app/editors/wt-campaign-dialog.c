#include "wt-campaign-dialog.h"

#include "wt-catalogue-page.h"
#include "wt-controls.h"
#include "wt-toasts.h"

#include <glib/gi18n-lib.h>

#define WT_TYPE_CAMPAIGN_DIALOG (wt_campaign_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtCampaignDialog, wt_campaign_dialog, WT, CAMPAIGN_DIALOG, WtPanel)

struct _WtCampaignDialog {
  WtPanel parent;
  WtForm *form;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (WtCampaignDialog, wt_campaign_dialog, WT_TYPE_PANEL)

GtkWidget *
wt_settings_page_new (GtkWidget *column)
{
  return wt_scroller_new (
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 620, "child", column, NULL));
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer self)
{
  wt_document_undo (wt_panel_get_document (self));
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer self)
{
  wt_document_redo (wt_panel_get_document (self));
}

static void
offer_undo (GSimpleAction *action, GVariant *text, gpointer dialog)
{
  wt_toasts_show (WT_CAMPAIGN_DIALOG (dialog)->toasts, g_variant_get_string (text, NULL), TRUE);
}

static void
on_changed (WtCampaignDialog *self, WtChanges changes)
{
  if (changes & WT_CHANGED_VIEW)
    wt_toasts_withdraw_undo (self->toasts, FALSE);
}

static void
add_actions (WtCampaignDialog *self, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { .name = "undo", .activate = undo },
    { .name = "redo", .activate = redo },
    { .name = "offer-undo", .activate = offer_undo, .parameter_type = "s" },
  };
  static const char *const keys[][2] = {
    { "<Control>z", "win.undo" },
    { "<Control><Shift>z|<Control>y", "win.redo" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (window, "win", G_ACTION_GROUP (actions));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                          gtk_named_action_new (keys[i][1])));
  gtk_widget_add_controller (window, shortcuts);
}

static void
wt_campaign_dialog_update (WtPanel *panel, WtChanges changes)
{
  if (changes & WT_CHANGED_VIEW)
    wt_form_refresh (WT_CAMPAIGN_DIALOG (panel)->form);
}

static void
wt_campaign_dialog_finalize (GObject *object)
{
  WtCampaignDialog *self = WT_CAMPAIGN_DIALOG (object);

  g_object_unref (self->form);
  G_OBJECT_CLASS (wt_campaign_dialog_parent_class)->finalize (object);
}

static void
wt_campaign_dialog_class_init (WtCampaignDialogClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_campaign_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_campaign_dialog_update;
}

static void
wt_campaign_dialog_init (WtCampaignDialog *self)
{
}

static void
add_army_pages (AdwViewStack *pages, WtDocument *document)
{
  static const char *const icons[G_N_ELEMENTS (wt_army_catalogues)] = {
    "system-users-symbolic",
    "view-list-symbolic",
    "applications-engineering-symbolic",
    "security-high-symbolic",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++) {
    const WtCatalogue *catalogue = &wt_army_catalogues[i];
    adw_view_stack_add_titled_with_icon (pages, wt_catalogue_page_new (document, catalogue),
                                         catalogue->name, _ (catalogue->title), icons[i]);
  }
}

static AdwViewStack *
pages_new (WtCampaignDialog *self, WtDocument *document)
{
  AdwViewStack *pages =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  GtkWidget *general = wt_column_new ();
  gboolean kingdom = wt_document_get_campaign (document)->system == WT_SYSTEM_KINGDOM;

  wt_form_add_group (self->form, general, NULL, kingdom ? "name seed" : "name season seed");
  wt_form_add_notes (self->form, general);
  adw_view_stack_add_titled_with_icon (pages, wt_settings_page_new (general), "general",
                                       _ ("Campaign"), "document-properties-symbolic");
  if (kingdom) {
    add_army_pages (pages, document);
    return pages;
  }
  adw_view_stack_add_titled_with_icon (pages, wt_panel_new (WT_TYPE_RULES_PAGE, document), "rules",
                                       _ ("House Rules"), "emblem-system-symbolic");
  adw_view_stack_add_titled_with_icon (pages, wt_panel_new (WT_TYPE_EFFECTS_PAGE, document),
                                       "effects", _ ("Terrain and Season"),
                                       "weather-few-clouds-symbolic");
  adw_view_stack_add_titled_with_icon (pages, wt_catalogue_page_new (document, &wt_unit_catalogue),
                                       "roster", _ ("Unit Roster"), "view-list-symbolic");
  return pages;
}

void
wt_campaign_dialog_present (GtkWindow *parent, WtDocument *document, const char *page)
{
  WtCampaignDialog *self = WT_CAMPAIGN_DIALOG (wt_panel_new (WT_TYPE_CAMPAIGN_DIALOG, document));

  self->form = wt_form_new (document, &wt_campaign_type, NULL);
  AdwViewStack *pages = pages_new (self, document);
  GtkWidget *switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", pages, "policy",
                                      ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);

  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", pages, "vexpand", TRUE, NULL);
  adw_view_stack_set_visible_child_name (pages, page);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                 g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", switcher, NULL),
                                 self->toasts, NULL));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  add_actions (
      self, GTK_WIDGET (wt_dialog_present (parent, _ ("Campaign"), GTK_WIDGET (self), 900, 620)));
}
