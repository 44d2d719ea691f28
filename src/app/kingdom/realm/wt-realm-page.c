#include "wt-realm-page.h"

#include "wt-army-list.h"
#include "wt-deed-door.h"
#include "wt-deploy-aim.h"
#include "wt-map-frame.h"
#include "wt-news-strip.h"
#include "wt-realm-views.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LEFT_WIDTH 250

struct _WtRealmPage {
  WtPanel parent;
  WtMapView *map;
  WtMapEditor *editor;
  WtDeployAim *aim;
  WtArmyList *list;
  WtRealmSide *side;
  GtkWidget *left, *frame;
  GtkWidget *menu; /* (nullable) */
  WtId army;       /* (nullable): selected, in place of whatever the document has */
};

G_DEFINE_FINAL_TYPE (WtRealmPage, wt_realm_page, WT_TYPE_PANEL)

static const WtArmy *
find_army (WtRealmPage *self, WtId id)
{
  return wt_realms_army (wt_panel_get_shown (self)->realms, id);
}

static void
show_selection (WtRealmPage *self)
{
  const WtArmy *army = find_army (self, self->army);

  wt_map_view_select (self->map, army ? army->id : NULL,
                      army ? army->hex
                           : wt_document_get_selected_place (wt_panel_get_document (self)));
}

static void
select_army (WtRealmPage *self, WtId army)
{
  self->army = army;
  if (army)
    wt_document_select (wt_panel_get_document (self), (WtSubject){ 0 });
  wt_army_list_mark (self->list, army);
  wt_realm_side_set_army (self->side, army);
}

static void
on_picked (WtRealmPage *self, const char *army, const char *hex)
{
  select_army (self, wt_id (army));
  if (!army)
    wt_document_select (wt_panel_get_document (self),
                        (WtSubject){ WT_SUBJECT_PROVINCE, wt_id (hex) });
  if (gtk_widget_get_visible (GTK_WIDGET (self->side)))
    wt_realm_side_show (self->side, army || hex ? "details" : "turn");
}

static void
on_chosen (WtRealmPage *self)
{
  const WtArmy *army = find_army (self, wt_army_list_get_chosen (self->list));

  if (!army)
    return;
  on_picked (self, army->id, army->hex);
  show_selection (self);
  wt_map_view_reveal (self->map, army->hex);
}

static GMenuModel *
hex_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("Bring the Party Here"), "win.deed::travel");
  g_menu_append (menu, _ ("_Whole Map"), "win.zoom-to-fit");
  return G_MENU_MODEL (menu);
}

static void
on_context_menu (WtRealmPage *self, const char *army, const char *hex, double x, double y)
{
  on_picked (self, army, hex);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  if (!hex || !wt_document_is_editable (wt_panel_get_document (self)))
    return;
  g_autoptr (GMenuModel) model =
      army ? wt_army_menu_new (wt_panel_get_shown (self), find_army (self, self->army))
           : hex_menu_new ();
  self->menu = gtk_popover_menu_new_from_model (model);
  wt_map_frame_pop_up (self->frame, self->map, self->menu, x, y);
}

static void
on_activated (WtRealmPage *self, const char *army, const char *hex)
{
  double x = 0;
  double y = 0;

  if (army && wt_map_view_locate (self->map, wt_id (army), NULL, &x, &y))
    on_context_menu (self, army, hex, x, y);
}

static void
on_grab (WtRealmPage *self, double x, double y)
{
  const WtArmy *army = find_army (self, wt_map_view_pick (self->map, x, y).force);

  if (!army || !wt_document_is_editable (wt_panel_get_document (self)))
    return;
  /* One token stands for a faction's armies in a crowded hex. */
  const WtArmy *selected = find_army (self, self->army);
  if (selected && selected->hex == army->hex && selected->faction == army->faction &&
      !wt_map_view_has_token (self->map, selected->id))
    army = selected;
  select_army (self, army->id);
  show_selection (self);
  wt_deploy_aim_begin (self->aim, army,
                       !wt_campaign_kingdom (wt_panel_get_shown (self), army->faction));
}

/* Returns: a name to begin from, which no army has. */
static const char *
fresh_name (const WtRealms *realms)
{
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf (_ ("New Army %d"), number);
    gboolean taken = FALSE;
    WT_FOREACH (WtArmy, army, realms->armies)
      taken |= g_str_equal (wt_name (army), name);
    if (!taken)
      return wt_id (name);
  }
}

void
wt_realm_page_begin (WtRealmPage *self, WtDeedKind kind, WtId army)
{
  WtWindow *window = WT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (WtDeed) deed = wt_deed_new (kind, NULL);
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtArmy *doer = find_army (self, army ? army : self->army);

  deed->army = doer && wt_deed_needs_army (kind) ? doer->id : NULL;
  deed->faction = wt_realm_side_get_faction (self->side);
  if (kind == WT_DEED_RECRUIT)
    deed->name = fresh_name (campaign->realms);
  if (kind == WT_DEED_TRAVEL)
    deed->hex = wt_document_get_selected_place (wt_panel_get_document (self));
  if ((kind == WT_DEED_DEPLOY || kind == WT_DEED_PLACE) && wt_deed_is_open (campaign, deed, NULL)) {
    wt_map_editor_set_active (self->editor, FALSE);
    select_army (self, deed->army);
    show_selection (self);
    wt_deploy_aim_begin (self->aim, doer, kind == WT_DEED_PLACE);
    return;
  }
  wt_deed_begin (window, deed);
  if (kind == WT_DEED_END_TURN)
    wt_realm_side_set_faction (self->side, NULL);
  if (kind == WT_DEED_END_TURN || kind == WT_DEED_UPKEEP)
    wt_realm_side_show (self->side, "turn");
}

static void
show_view (WtRealmPage *self)
{
  wt_map_view_set_view (self->map, wt_document_get_view (wt_panel_get_document (self)));
}

static void
wt_realm_page_update (WtPanel *panel, WtChanges changes)
{
  WtRealmPage *self = WT_REALM_PAGE (panel);
  WtSubject selection = wt_document_get_selection (wt_panel_get_document (self));

  if (!wt_panel_get_shown (self)->realms || !(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  show_view (self);
  if (selection.id || !find_army (self, self->army))
    select_army (self, NULL);
  if (changes & WT_CHANGED_SELECTION && selection.kind == WT_SUBJECT_FACTION) {
    wt_realm_side_set_faction (self->side, selection.id);
    wt_realm_side_show (self->side, "kingdom");
  }
  show_selection (self);
}

static void
on_reveal (WtRealmPage *self, WtId hex)
{
  show_view (self);
  wt_map_view_reveal (self->map, hex);
}

static void
on_loaded (WtRealmPage *self)
{
  self->army = NULL;
  wt_realm_side_set_faction (self->side, NULL);
  wt_realm_side_show (self->side, "turn");
}

WtMapView *
wt_realm_page_get_map (WtRealmPage *self)
{
  return self->map;
}

WtRealmSide *
wt_realm_page_get_side (WtRealmPage *self)
{
  return self->side;
}

WtMapEditor *
wt_realm_page_reveal_editor (WtRealmPage *self)
{
  gtk_widget_show (self->left);
  show_view (self);
  return self->editor;
}

void
wt_realm_page_toggle_sidebars (WtRealmPage *self)
{
  gboolean show =
      !gtk_widget_get_visible (self->left) && !gtk_widget_get_visible (GTK_WIDGET (self->side));

  gtk_widget_set_visible (self->left, show);
  gtk_widget_set_visible (GTK_WIDGET (self->side), show);
}

void
wt_realm_page_search (WtRealmPage *self)
{
  gtk_widget_show (self->left);
  wt_map_editor_set_active (self->editor, FALSE);
  gtk_widget_grab_focus (wt_widget_find (self->left, "army-search"));
}

/* The editor's tools take the place of the armies. */
static GtkWidget *
left_side_new (WtRealmPage *self)
{
  self->list = WT_ARMY_LIST (wt_panel_new (WT_TYPE_ARMY_LIST, wt_panel_get_document (self)));
  self->editor = wt_map_editor_new (wt_panel_get_document (self), self->map, WT_SYSTEM_KINGDOM);
  g_object_bind_property (self->editor, "visible", self->list, "visible", G_BINDING_INVERT_BOOLEAN);
  g_object_set (self->list, "width-request", -1, "vexpand", TRUE, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->editor), TRUE);
  wt_widget_add_style (GTK_WIDGET (self->editor), "left-sidebar");
  wt_army_list_mark (self->list, NULL);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", LEFT_WIDTH, "tightening-threshold",
                       LEFT_WIDTH, "width-request", LEFT_WIDTH, "hexpand", FALSE, "child",
                       wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->list, self->editor, NULL),
                       NULL);
}

static void
wt_realm_page_constructed (GObject *object)
{
  WtRealmPage *self = WT_REALM_PAGE (object);

  G_OBJECT_CLASS (wt_realm_page_parent_class)->constructed (object);
  WtDocument *document = wt_panel_get_document (self);
  self->frame = adw_bin_new ();
  self->map = wt_map_frame_fill (ADW_BIN (self->frame));
  self->left = left_side_new (self);
  self->side = WT_REALM_SIDE (wt_panel_new (WT_TYPE_REALM_SIDE, document));
  self->aim = wt_deploy_aim_attach (self->map, document);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->left,
                                 wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->frame,
                                             wt_panel_new (WT_TYPE_NEWS_STRIP, document), NULL),
                                 self->side, NULL));
  g_signal_connect_swapped (self->map, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->map, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->map, "context-menu", G_CALLBACK (on_context_menu), self);
  g_signal_connect_swapped (self->map, "grab", G_CALLBACK (on_grab), self);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
}

static void
wt_realm_page_dispose (GObject *object)
{
  g_clear_pointer (&WT_REALM_PAGE (object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (wt_realm_page_parent_class)->dispose (object);
}

static void
wt_realm_page_class_init (WtRealmPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_realm_page_constructed;
  G_OBJECT_CLASS (class)->dispose = wt_realm_page_dispose;
  WT_PANEL_CLASS (class)->update = wt_realm_page_update;
}

static void
wt_realm_page_init (WtRealmPage *self)
{
}
