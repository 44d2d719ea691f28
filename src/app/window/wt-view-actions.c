/* The actions that change only what is shown. */
#include "wt-window-private.h"

#include "wt-rulebook.h"
#include "wt-viewer-picker.h"
#include "wt-what-if.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define ZOOM_STEP 1.5

static WtMapPage *
show_map_page (WtWindow *self)
{
  wt_window_show_page (self, "map");
  return self->map_page;
}

static void
zoom_in (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_by (wt_map_page_get_map (show_map_page (self)), ZOOM_STEP);
}

static void
zoom_out (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_by (wt_map_page_get_map (show_map_page (self)), 1 / ZOOM_STEP);
}

static void
zoom_to_fit (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_to_fit (wt_map_page_get_map (show_map_page (self)));
}

static void
find (WtWindow *self, GVariant *unused)
{
  GtkWidget *search = wt_widget_find (adw_view_stack_get_visible_child (self->pages), "search");
  if (search)
    gtk_widget_grab_focus (search);
  else
    wt_map_page_search (show_map_page (self));
}

static void
toggle_sidebars (WtWindow *self, GVariant *unused)
{
  wt_map_page_toggle_sidebars (show_map_page (self));
}

static void
show_details (WtWindow *self, GVariant *unused)
{
  wt_map_page_show_side (show_map_page (self), "details");
}

static void
show_account (WtWindow *self, GVariant *unused)
{
  wt_map_page_show_side (show_map_page (self), "account");
}

static void
toggle_forecast (WtWindow *self, GVariant *unused)
{
  wt_map_page_toggle_forecast (show_map_page (self));
}

static void
view_as (WtWindow *self, GVariant *unused)
{
  wt_viewer_picker_open (WT_VIEWER_PICKER (adw_bin_get_child (self->viewer_slot)));
}

static void
view_as_gm (WtWindow *self, GVariant *unused)
{
  wt_document_set_viewer (self->document, NULL);
}

static void
show_what_if (WtWindow *self, GVariant *unused)
{
  wt_what_if_present (GTK_WINDOW (self), self->document, NULL, NULL);
}

static void
show_rulebook (WtWindow *self, GVariant *unused)
{
  wt_rulebook_present (GTK_WINDOW (self), NULL);
}

static void
show_shortcuts (WtWindow *self, GVariant *unused)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (WT_RESOURCE ("wt-shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (self));
  gtk_window_present (shortcuts);
}

static void
show_about (WtWindow *self, GVariant *unused)
{
  adw_show_about_window (GTK_WINDOW (self), "application-name", _ ("Wartable"), "application-icon",
                         WT_APP_ID, "version", WT_VERSION, "comments",
                         _ ("Run a war for your players: take their orders, resolve the chapter, "
                            "and see why everything happened."),
                         NULL);
}

const WtWindowAction wt_view_actions[] = {
  { "zoom-in", zoom_in, "<Control>plus|<Control>equal|<Control>KP_Add", WT_NEEDS_CAMPAIGN, NULL },
  { "zoom-out", zoom_out, "<Control>minus|<Control>KP_Subtract", WT_NEEDS_CAMPAIGN, NULL },
  { "zoom-to-fit", zoom_to_fit, "<Control>0", WT_NEEDS_CAMPAIGN, NULL },
  { "find", find, "<Control>f", WT_NEEDS_CAMPAIGN, NULL },
  { "sidebars", toggle_sidebars, "F9", WT_NEEDS_CAMPAIGN, NULL },
  { "details", show_details, "<Control>d", WT_NEEDS_CAMPAIGN, NULL },
  { "account", show_account, "<Control>h", WT_NEEDS_CAMPAIGN, NULL },
  { "forecast", toggle_forecast, "F7", WT_NEEDS_GM, NULL },
  { "view-as", view_as, "<Control>l", WT_NEEDS_CAMPAIGN, NULL },
  { "view-as-gm", view_as_gm, "<Control><Shift>l", WT_NEEDS_PLAYER, NULL },
  { "what-if", show_what_if, "<Control>b", WT_NEEDS_EDITABLE, NULL },
  { "rulebook", show_rulebook, "F1", WT_NEEDS_NOTHING, NULL },
  { "shortcuts", show_shortcuts, "<Control>question", WT_NEEDS_NOTHING, NULL },
  { "about", show_about, NULL, WT_NEEDS_NOTHING, NULL },
  { 0 },
};
