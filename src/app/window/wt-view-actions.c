/* The actions that change only what the theater's map shows. */
#include "wt-window-private.h"

#include "wt-what-if.h"
#include "wt-widgets.h"

#define ZOOM_STEP 1.5

static WtMapPage *
show_map_page (WtWindow *self)
{
  return wt_window_show_page (self, "map");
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
show_what_if (WtWindow *self, GVariant *unused)
{
  wt_document_show_present (self->document);
  wt_what_if_present (GTK_WINDOW (self), self->document);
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
  { "what-if", show_what_if, "<Control>b", WT_NEEDS_CAMPAIGN | WT_NEEDS_IDLE, NULL },
  { 0 },
};
