#include "wt-map-page.h"

#include "wt-account-view.h"
#include "wt-chore-list.h"
#include "wt-force-list.h"
#include "wt-forecast-list.h"
#include "wt-inspector.h"
#include "wt-map-frame.h"
#include "wt-order-menu.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtMapPage {
  WtPanel parent;
  WtMapView *map;
  WtMapOrders *orders;
  WtMapEditor *editor;
  GtkWidget *left, *right, *map_frame;
  GtkStack *sides;
  GtkBox *column;
  GtkWidget *timeline, *forecast, *chores;
  GMenuModel *force_menu, *province_menu;
  GtkWidget *menu; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtMapPage, wt_map_page, WT_TYPE_PANEL)

static void
on_picked (WtMapPage *self, const char *force, const char *province)
{
  wt_document_select (wt_panel_get_document (self),
                      force ? (WtSubject){ WT_SUBJECT_FORCE, wt_id (force) }
                            : (WtSubject){ WT_SUBJECT_PROVINCE, wt_id (province) });
}

static void
on_activated (WtMapPage *self, const char *force, const char *province)
{
  on_picked (self, force, province);
  if (force)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.orders", NULL);
}

static GtkWidget *
menu_new (WtMapPage *self, WtId force, const WtMapHandle *handle)
{
  WtDocument *document = wt_panel_get_document (self);

  if (handle)
    return wt_waypoint_menu_new (handle);
  if (force && wt_document_is_editable (document))
    return wt_order_menu_new (document, wt_campaign_force (wt_panel_get_shown (self), force),
                              self->force_menu);
  return gtk_popover_menu_new_from_model (force ? self->force_menu : self->province_menu);
}

static void
on_context_menu (WtMapPage *self, const char *force, const char *province, double x, double y)
{
  on_picked (self, force, province);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  if (force && wt_document_get_viewer (wt_panel_get_document (self)))
    return; /* every item would change the campaign */
  self->menu = menu_new (self, force, wt_map_view_handle_at (self->map, x, y));
  wt_map_frame_pop_up (self->map_frame, self->map, self->menu, x, y);
}

static void
show_view (WtMapPage *self)
{
  wt_map_view_set_view (self->map, wt_document_get_view (wt_panel_get_document (self)));
}

static void
on_reveal (WtMapPage *self, WtId province)
{
  WtDocument *document = wt_panel_get_document (self);

  show_view (self);
  if (wt_document_get_selected_place (document) != province)
    wt_map_view_select (self->map, NULL, province);
  wt_map_view_reveal (self->map, province);
}

static void
on_resolved (WtMapPage *self)
{
  WtDocument *document = wt_panel_get_document (self);

  wt_document_select (document, (WtSubject){ 0 });
  wt_map_page_show_side (self, "account");
  wt_timeline_play (WT_TIMELINE (self->timeline), wt_document_get_last_when (document).index);
}

static void
on_published (WtMapPage *self)
{
  if (wt_chores_left (wt_panel_get_document (self)) > 0)
    gtk_stack_set_visible_child_name (self->sides, "chores");
}

static void
count_chores (WtMapPage *self)
{
  WtDocument *document = wt_panel_get_document (self);
  GtkStackPage *page = gtk_stack_get_page (self->sides, self->chores);
  guint left = wt_chores_left (document);
  g_autofree char *title = g_strdup_printf (_ ("To Do (%u)"), left);

  gtk_stack_page_set_title (page, left > 0 ? title : _ ("To Do"));
  if (wt_document_get_viewer (document) &&
      gtk_stack_get_visible_child (self->sides) == self->chores)
    gtk_stack_set_visible_child_name (self->sides, "account");
  gtk_stack_page_set_visible (page, !wt_document_get_viewer (document));
}

static void
on_loaded (WtMapPage *self)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  gtk_stack_set_visible_child_name (self->sides,
                                    campaign->history || campaign->draft ? "account" : "details");
}

static void
wt_map_page_update (WtPanel *panel, WtChanges changes)
{
  WtMapPage *self = WT_MAP_PAGE (panel);
  WtDocument *document = wt_panel_get_document (self);
  WtSubject selection = wt_document_get_selection (document);

  if (changes & WT_CHANGED_VIEW) {
    show_view (self);
    count_chores (self);
  }
  if (changes & WT_CHANGED_PLAN)
    wt_map_view_set_plan (self->map, wt_document_get_plan (document));
  if (changes & (WT_CHANGED_SELECTION | WT_CHANGED_VIEW))
    wt_map_view_select (self->map, wt_document_get_selected (document, WT_SUBJECT_FORCE),
                        wt_document_get_selected_place (document));
  if (changes & WT_CHANGED_SELECTION && selection.id)
    gtk_stack_set_visible_child_name (self->sides, "details");
}

WtMapView *
wt_map_page_get_map (WtMapPage *self)
{
  return self->map;
}

WtMapOrders *
wt_map_page_get_orders (WtMapPage *self)
{
  return self->orders;
}

WtTimeline *
wt_map_page_get_timeline (WtMapPage *self)
{
  return WT_TIMELINE (self->timeline);
}

void
wt_map_page_show_side (WtMapPage *self, const char *name)
{
  gtk_widget_show (self->right);
  gtk_stack_set_visible_child_name (self->sides, name);
}

gboolean
wt_map_page_shows_forecast (WtMapPage *self)
{
  return self->forecast && wt_forecast_list_is_active (WT_FORECAST_LIST (self->forecast));
}

void
wt_map_page_toggle_forecast (WtMapPage *self)
{
  gboolean show = !wt_map_page_shows_forecast (self);

  wt_document_show_present (wt_panel_get_document (self));
  wt_forecast_list_set_active (WT_FORECAST_LIST (self->forecast), show);
  if (show)
    wt_map_page_show_side (self, "forecast");
}

void
wt_map_page_toggle_sidebars (WtMapPage *self)
{
  wt_sidebars_toggle (self->left, self->right);
}

void
wt_map_page_search (WtMapPage *self)
{
  gtk_widget_show (self->left);
  wt_map_editor_set_active (self->editor, FALSE);
  gtk_widget_grab_focus (wt_widget_find (self->left, "search"));
}

WtMapEditor *
wt_map_page_reveal_editor (WtMapPage *self)
{
  gtk_widget_show (self->left);
  show_view (self);
  return self->editor;
}

/* The editor's tools take the place of the forces. */
static GtkWidget *
left_side_new (WtMapPage *self)
{
  GtkWidget *forces = wt_panel_new (WT_TYPE_FORCE_LIST, wt_panel_get_document (self));

  self->editor = wt_map_editor_new (wt_panel_get_document (self), self->map, WT_SYSTEM_THEATER);
  g_object_bind_property (self->editor, "visible", forces, "visible", G_BINDING_INVERT_BOOLEAN);
  gtk_widget_set_vexpand (forces, TRUE);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, forces, self->editor, NULL);
}

static void
wt_map_page_constructed (GObject *object)
{
  WtMapPage *self = WT_MAP_PAGE (object);
  WtDocument *document = wt_panel_get_document (self);

  G_OBJECT_CLASS (wt_map_page_parent_class)->constructed (object);
  self->orders = wt_map_orders_attach (self->map, self->map_frame, document);
  adw_clamp_set_child (ADW_CLAMP (self->left), left_side_new (self));
  gtk_stack_add_titled (self->sides, wt_panel_new (WT_TYPE_INSPECTOR, document), "details",
                        _ ("Details"));
  gtk_stack_add_titled (self->sides, wt_panel_new (WT_TYPE_ACCOUNT_VIEW, document), "account",
                        _ ("Account"));
  self->chores = wt_panel_new (WT_TYPE_CHORE_LIST, document);
  gtk_stack_add_titled (self->sides, self->chores, "chores", _ ("To Do"));
  self->forecast = wt_forecast_list_new (document, self->map);
  gtk_widget_hide (self->forecast);
  /* A tab goes by its page's visibility, and not by its child's. */
  g_object_bind_property (
      self->forecast, "visible",
      gtk_stack_add_titled (self->sides, self->forecast, "forecast", _ ("Forecast")), "visible",
      G_BINDING_SYNC_CREATE);
  self->timeline = wt_panel_new (WT_TYPE_TIMELINE, document);
  gtk_box_append (self->column, self->timeline);
  g_signal_connect_object (document, "published", G_CALLBACK (on_published), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "resolved", G_CALLBACK (on_resolved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
}

static void
wt_map_page_dispose (GObject *object)
{
  g_clear_pointer (&WT_MAP_PAGE (object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (wt_map_page_parent_class)->dispose (object);
}

static void
wt_map_page_class_init (WtMapPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->constructed = wt_map_page_constructed;
  G_OBJECT_CLASS (class)->dispose = wt_map_page_dispose;
  WT_PANEL_CLASS (class)->update = wt_map_page_update;
  gtk_widget_class_set_template_from_resource (widget_class, WT_RESOURCE ("wt-map-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, map_frame);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, left);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, right);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, sides);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, column);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, force_menu);
  gtk_widget_class_bind_template_child (widget_class, WtMapPage, province_menu);
}

static void
wt_map_page_init (WtMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->map = wt_map_frame_fill (ADW_BIN (self->map_frame));
  g_signal_connect_swapped (self->map, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->map, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->map, "context-menu", G_CALLBACK (on_context_menu), self);
}
