/* The window's pages, and which systems have each. */
#include "wt-window-private.h"

#include "wt-armies-page.h"
#include "wt-chronicle.h"
#include "wt-dispatches-page.h"
#include "wt-grid-page.h"
#include "wt-handouts-page.h"
#include "wt-log-page.h"
#include "wt-realm-page.h"
#include "wt-war-panes.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* Titles with more letters than this between them do not fit beside their icons. */
#define MOST_WIDE_LETTERS 27

typedef struct {
  const char *name;
  GType (*type) (void); /* of a WtPanel, which does no work until it is shown */
  const char *title, *icon;
  WtNeeds systems;   /* any one of them */
  const char *focus; /* (nullable): the name of the widget where work begins */
} Page;

static const Page pages[] = {
  { "map", wt_map_page_get_type, N_ ("Map"), "mark-location-symbolic", WT_NEEDS_THEATER, NULL },
  { "orders", wt_orders_page_get_type, N_ ("Orders"), "view-grid-symbolic", WT_NEEDS_THEATER,
    "order-grid" },
  { "chronicle", wt_chronicle_get_type, N_ ("Chronicle"), "document-open-recent-symbolic",
    WT_NEEDS_THEATER, NULL },
  { "realm", wt_realm_page_get_type, N_ ("Map"), "mark-location-symbolic", WT_NEEDS_KINGDOM,
    "map" },
  { "armies", wt_armies_page_get_type, N_ ("Armies"), "system-users-symbolic", WT_NEEDS_KINGDOM,
    "army-list" },
  { "encounter", wt_encounter_page_get_type, N_ ("Encounter"), "security-high-symbolic",
    WT_NEEDS_KINGDOM, "war-board" },
  { "log", wt_log_page_get_type, N_ ("Chronicle"), "document-open-recent-symbolic",
    WT_NEEDS_KINGDOM, "turns" },
  { "handouts", wt_handouts_page_get_type, N_ ("Handouts"), "printer-symbolic",
    WT_NEEDS_THEATER | WT_NEEDS_KINGDOM, NULL },
  { "field", wt_grid_page_get_type, N_ ("Field"), "view-app-grid-symbolic", WT_NEEDS_FIELD,
    "board" },
  { "dispatches", wt_dispatches_page_get_type, N_ ("Dispatches"), "mail-send-symbolic",
    WT_NEEDS_FIELD, "win.copy-picture" },
};

static const Page *const pages_end = pages + G_N_ELEMENTS (pages);

static void
add_page (WtWindow *self, const Page *page)
{
  GtkWidget *panel = wt_panel_new (page->type (), self->document);

  if (WT_IS_MAP_PAGE (panel))
    self->map_page = WT_MAP_PAGE (panel);
  if (WT_IS_ORDERS_PAGE (panel))
    wt_window_take_orders_on (self, WT_ORDERS_PAGE (panel));
  if (page->systems == WT_NEEDS_FIELD)
    wt_window_take_typed_orders_on (self, panel);
  adw_view_stack_add_titled_with_icon (self->pages, panel, page->name, _ (page->title), page->icon);
}

/* Those before the first difference stay as they are, so a field battle leaves the map alone. */
void
wt_window_arrange_pages (WtWindow *self)
{
  const Page *first = pages;
  glong letters = 0;

  while (first < pages_end && !adw_view_stack_get_child_by_name (self->pages, first->name) ==
                                  !(first->systems & self->systems))
    first++;
  for (const Page *page = pages_end; page-- > first;) {
    GtkWidget *panel = adw_view_stack_get_child_by_name (self->pages, page->name);
    if (panel == GTK_WIDGET (self->map_page))
      self->map_page = NULL;
    if (panel)
      adw_view_stack_remove (self->pages, panel);
  }
  for (const Page *page = pages; page < pages_end; page++) {
    if (page >= first && page->systems & self->systems)
      add_page (self, page);
    letters += page->systems & self->systems ? g_utf8_strlen (_ (page->title), -1) : 0;
  }
  if (letters > 0 && !adw_view_stack_get_visible_child (self->pages))
    wt_window_show_nth_page (self, 0);
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                letters > MOST_WIDE_LETTERS ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                            : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

static const Page *
page_in_sight (WtWindow *self)
{
  for (const Page *page = pages; page < pages_end; page++)
    if (g_strcmp0 (page->name, adw_view_stack_get_visible_child_name (self->pages)) == 0)
      return page;
  return NULL;
}

WtNeeds
wt_window_get_page_systems (WtWindow *self)
{
  const Page *page = page_in_sight (self);
  return page ? page->systems : WT_NEEDS_NOTHING;
}

gpointer
wt_window_show_page (WtWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
  return adw_view_stack_get_child_by_name (self->pages, name);
}

void
wt_window_show_nth_page (WtWindow *self, guint index)
{
  for (const Page *page = pages; page < pages_end; page++)
    if (page->systems & self->systems && index-- == 0)
      wt_window_show_page (self, page->name);
}

/* Left to itself the focus goes to a search field, which would take pasted orders. */
void
wt_window_focus_page (WtWindow *self)
{
  const Page *page = page_in_sight (self);
  GtkWidget *panel = adw_view_stack_get_visible_child (self->pages);
  GtkWidget *start = page && page->focus ? wt_widget_find (panel, page->focus) : NULL;

  if (WT_IS_MAP_PAGE (panel))
    start = GTK_WIDGET (wt_map_page_get_map (self->map_page));
  if (start && !gtk_widget_grab_focus (start) && !gtk_widget_get_focus_child (start))
    gtk_widget_child_focus (start, GTK_DIR_TAB_FORWARD);
}
