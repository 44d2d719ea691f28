#include "wt-window-private.h"

#include "wt-grid-battle.h"
#include "wt-start-page.h"
#include "wt-subjects.h"
#include "wt-toasts.h"
#include "wt-viewer-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LONGEST_UNSEEN_LOAD_MS 500

G_DEFINE_FINAL_TYPE (WtWindow, wt_window, ADW_TYPE_APPLICATION_WINDOW)

/* The timeline is the map's, so the other pages are of the present. */
static void
on_page_shown (WtWindow *self)
{
  if (!self->document || !adw_view_stack_get_visible_child (self->pages))
    return;
  if (adw_view_stack_get_visible_child (self->pages) != GTK_WIDGET (self->map_page))
    wt_document_show_present (self->document);
  wt_window_focus_page (self);
  wt_window_follow_system (self);
  wt_window_update_actions (self);
}

const char *
wt_window_get_campaign_name (WtWindow *self)
{
  const WtCampaign *campaign = wt_document_get_shown (self->document);

  return campaign ? wt_campaign_title (campaign) : _ ("Wartable");
}

static void
update_title (WtWindow *self)
{
  const WtCampaign *campaign = wt_document_get_shown (self->document);
  const char *name = wt_window_get_campaign_name (self);
  g_autofree char *title =
      g_strconcat (wt_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *subtitle = campaign ? wt_moment_title (self->document) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), name);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle ? subtitle : "");
}

/* What the GM searched for may name a secret. */
static void
clear_searches (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), "");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    clear_searches (child);
}

static void
update_banner (WtWindow *self)
{
  const char *viewer = wt_viewer_name (self->document);

  if (viewer) {
    g_autofree char *text =
        g_strdup_printf (_ ("Viewing as %s: only what they know is shown"), viewer);
    gtk_label_set_label (GTK_LABEL (self->banner_label), text);
  }
  gtk_widget_set_visible (self->banner, viewer != NULL);
  wt_widget_set_style (GTK_WIDGET (self), "player-view", viewer != NULL);
}

static void
update_screen (WtWindow *self)
{
  gboolean open = wt_document_get_view (self->document) != NULL;
  gboolean busy = wt_document_is_busy (self->document);
  const char *without_campaign = busy ? "loading" : "start";

  if (!open && !busy && !adw_bin_get_child (self->start_slot))
    adw_bin_set_child (self->start_slot, wt_start_page_new ());
  gtk_stack_set_visible_child_name (self->screens, open ? "campaign" : without_campaign);
  gtk_widget_set_visible (self->start_tools, open);
  gtk_widget_set_visible (self->end_tools, open);
  gtk_widget_set_visible (self->spinner, open && busy);
}

static void
present_now (gpointer window)
{
  WtWindow *self = window;

  g_clear_handle_id (&self->present_timeout, g_source_remove);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_changed (WtWindow *self, WtChanges changes)
{
  if (changes & WT_CHANGED_VIEW) {
    wt_window_follow_system (self);
    wt_toasts_withdraw_undo (self->toasts, wt_document_get_viewer (self->document) != NULL);
    update_banner (self);
    if (self->viewer != wt_document_get_viewer (self->document))
      clear_searches (GTK_WIDGET (self->pages));
    self->viewer = wt_document_get_viewer (self->document);
  }
  if (changes & (WT_CHANGED_VIEW | WT_CHANGED_STATE))
    update_title (self);
  if (changes & WT_CHANGED_STATE)
    update_screen (self);
  wt_window_update_actions (self);
  if (self->offers_recovery && !self->present_timeout && !wt_document_is_busy (self->document)) {
    self->offers_recovery = FALSE;
    wt_window_offer_recovery (self);
  }
}

static void
on_failed (WtWindow *self, const char *heading, const char *message)
{
  update_screen (self);
  if (self->present_timeout)
    present_now (self);
  wt_alert (GTK_WINDOW (self), heading, message);
}

static void
on_loaded (WtWindow *self)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);

  /* A battle that is still being planned has no dispatch to show but words. */
  if (campaign->system == WT_SYSTEM_FIELD && campaign->field &&
      campaign->field->phase == WT_GRID_PLANNING)
    wt_window_show_page (self, "field");
  wt_window_focus_page (self);
  if (self->present_timeout)
    present_now (self);
}

void
wt_window_present_when_loaded (WtWindow *self)
{
  if (wt_document_is_busy (self->document))
    self->present_timeout = g_timeout_add_once (LONGEST_UNSEEN_LOAD_MS, present_now, self);
  else
    present_now (self);
  self->offers_recovery = TRUE;
  on_changed (self, 0);
}

void
wt_window_toast (WtWindow *self, const char *text, gboolean undo)
{
  wt_toasts_show (self->toasts, text, undo);
}

void
wt_window_commit_typing (WtWindow *self)
{
  wt_document_finish_typing (self->document);
}

WtDocument *
wt_window_get_document (WtWindow *self)
{
  return self->document;
}

GMenuModel *
wt_window_get_menu (WtWindow *self)
{
  return self->menu;
}

/* Its widgets would take a twentieth of the start, so they wait until it is opened. */
static void
on_menu_opening (GtkMenuButton *button, gpointer window)
{
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, wt_window_get_menu (window));
}

static void
wt_window_dispose (GObject *object)
{
  WtWindow *self = WT_WINDOW (object);

  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_handle_id (&self->present_timeout, g_source_remove);
  g_clear_pointer (&self->autosave, wt_autosave_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (wt_window_parent_class)->dispose (object);
}

static void
wt_window_class_init (WtWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = wt_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, WT_RESOURCE ("wt-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, WtWindow, title);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, start_tools);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, end_tools);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, banner_label);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, resolve);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, publish);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, viewer_slot);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, start_slot);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, system_menu);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, WtWindow, main_menu);
}

static void
wt_window_init (WtWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->main_menu, on_menu_opening, self, NULL);
  wt_window_add_actions (self);
}

WtWindow *
wt_window_new (GtkApplication *application, WtDocument *document)
{
  WtWindow *self = g_object_new (WT_TYPE_WINDOW, "application", application, NULL);

  self->document = g_object_ref (document);
  adw_bin_set_child (self->viewer_slot, wt_panel_new (WT_TYPE_VIEWER_PICKER, document));
  wt_window_follow_system (self);
  wt_window_watch_files (self);
  self->autosave = wt_autosave_new (document);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_shown), self);
  g_signal_connect_swapped (document, "published", G_CALLBACK (wt_window_announce_published), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (document, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (document, "loaded", G_CALLBACK (on_loaded), self);
  on_changed (self, WT_CHANGED_ALL);
  return self;
}
