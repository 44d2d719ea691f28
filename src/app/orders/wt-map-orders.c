#include "wt-map-orders.h"

#include "wt-account.h"
#include "wt-odds-view.h"
#include "wt-order-kinds.h"
#include "wt-orders-dialog.h"

struct _WtMapOrders {
  GObject parent;
  WtMapView *map;
  WtDocument *document;
  WtAim *aim; /* (nullable) */
  WtReckoner *reckoner;
};

G_DEFINE_FINAL_TYPE (WtMapOrders, wt_map_orders, G_TYPE_OBJECT)

static const WtCampaign *
campaign_of (WtMapOrders *self)
{
  return wt_document_get_campaign (self->document);
}

static GtkWindow *
window_of (WtMapOrders *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->map)));
}

/* Returns: (nullable): the selected force, if it may be changed. */
static const WtForce *
force_in_hand (WtMapOrders *self)
{
  if (!wt_document_is_editable (self->document))
    return NULL;
  return wt_campaign_force (campaign_of (self),
                            wt_document_get_selected (self->document, WT_SUBJECT_FORCE));
}

static void
carry_out (WtMapOrders *self, const WtProposal *proposal)
{
  if (proposal->record && wt_document_change (self->document, WT_COMMAND_PUT, proposal->record))
    wt_orders_announce (self->map, proposal->news);
}

static void
add_odds (WtMapOrders *self, WtProposal *proposal)
{
  if (!proposal->match.campaign || !wt_match_is_known (&proposal->match)) {
    wt_reckoner_stop (self->reckoner);
    return;
  }
  wt_reckoner_ask_odds (self->reckoner, &proposal->match);
  g_autofree char *notes = (char *) proposal->overlay.notes;
  g_autofree char *odds = wt_odds_notes (wt_reckoner_get_odds (self->reckoner));
  proposal->overlay.notes = g_strjoin ("\n", notes, odds, NULL);
}

static void
on_aimed (WtMapOrders *self)
{
  g_auto (WtProposal) proposal = { 0 };

  self->aim->propose (self->aim, wt_map_view_get_aim (self->map), &proposal);
  add_odds (self, &proposal);
  wt_map_view_set_overlay (self->map, &proposal.overlay);
}

static void
on_aim_ended (WtMapOrders *self, gboolean taken)
{
  g_auto (WtProposal) proposal = { 0 };
  WtAim *aim = g_steal_pointer (&self->aim);

  if (taken)
    aim->propose (aim, wt_map_view_get_aim (self->map), &proposal);
  aim->free (aim);
  wt_reckoner_stop (self->reckoner);
  wt_map_view_set_overlay (self->map, NULL);
  carry_out (self, &proposal);
}

/* @aim: (transfer full) */
static void
begin (WtMapOrders *self, WtAim *aim)
{
  wt_map_view_cancel_aim (self->map);
  self->aim = aim;
  wt_map_view_begin_aim (self->map);
  on_aimed (self);
}

static void
on_grab (WtMapOrders *self, double x, double y)
{
  if (!wt_document_is_editable (self->document))
    return;
  const WtCampaign *campaign = campaign_of (self);
  const WtMapHandle *handle = wt_map_view_handle_at (self->map, x, y);
  const WtForce *force = wt_campaign_force (campaign, wt_map_view_pick (self->map, x, y).force);

  if (handle) {
    begin (self, wt_supply_aim_new (campaign, force_in_hand (self)->id, *handle));
  } else if (force) {
    wt_document_select (self->document, (WtSubject){ WT_SUBJECT_FORCE, force->id });
    wt_map_view_select (self->map, force->id, force->province);
    /* A rogue takes no orders (T27). */
    begin (self, force->commander ? wt_order_aim_new (
                                        campaign, (WtOrderPlace){ force->commander, WT_NEXT_ORDER },
                                        force->id, WT_ANY_ORDER)
                                  : wt_move_aim_new (campaign, force->id));
  }
}

void
wt_map_orders_give (WtMapOrders *self, WtOrderPlace place, WtId force, WtOrderKind kind)
{
  if (kind == WT_ORDER_REORGANIZE) {
    wt_orders_lay_out (window_of (self), self->document, place, force);
  } else if (wt_order_kind_asks (kind) & WT_ASKS_THE_MAP) {
    begin (self, wt_order_aim_new (campaign_of (self), place, force, kind));
  } else {
    g_autoptr (WtNames) names = wt_names_new (campaign_of (self), NULL);
    g_autoptr (WtOrder) order = wt_order_compose (kind, force, NULL, NULL, FALSE);
    g_auto (WtProposal) proposal = { .record = wt_orders_with (campaign_of (self), place, order),
                                     .news = wt_order_text (names, order) };
    carry_out (self, &proposal);
  }
}

static void
show_handles (WtMapOrders *self)
{
  const WtForce *force = force_in_hand (self);
  g_autoptr (GArray) handles =
      force && wt_supply_depot (campaign_of (self), force)
          ? wt_supply_handles (wt_document_get_view (self->document), force)
          : NULL;

  wt_map_view_set_handles (self->map, handles);
}

/* An aim is of the campaign as it stood, and so are the handles. */
static void
on_changed (WtMapOrders *self, WtChanges changes)
{
  if (changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION) ||
      !wt_document_is_editable (self->document))
    wt_map_view_cancel_aim (self->map);
  if (changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION | WT_CHANGED_STATE))
    show_handles (self);
}

static void
give (WtMapOrders *self, const WtForce *force, guint kind)
{
  wt_map_orders_give (self, (WtOrderPlace){ force->commander, WT_NEXT_ORDER }, force->id, kind);
}

static void
change (WtMapOrders *self, const WtForce *force, guint index)
{
  wt_orders_dialog_present_at (window_of (self), self->document,
                               (WtOrderPlace){ force->commander, index });
}

static void
move (WtMapOrders *self, const WtForce *force, guint unused)
{
  begin (self, wt_move_aim_new (campaign_of (self), force->id));
}

static void
add_waypoint (WtMapOrders *self, const WtForce *force, guint index)
{
  begin (self,
         wt_supply_aim_new (campaign_of (self), force->id, (WtMapHandle){ .waypoint = index }));
}

static void
remove_waypoint (WtMapOrders *self, const WtForce *force, guint index)
{
  g_auto (WtProposal) proposal = { 0 };

  if (index < wt_ids_len (force->supply_via))
    wt_propose_waypoint (campaign_of (self), force->id,
                         (WtMapHandle){ force->supply_via->ids[index], index, TRUE }, NULL,
                         &proposal);
  carry_out (self, &proposal);
}

/* Each takes a number, and acts on the selected force. */
static const struct {
  const char *name;
  void (*run) (WtMapOrders *self, const WtForce *force, guint number);
} actions[] = {
  { "give", give },
  { "change", change },
  { "move", move },
  { "add-waypoint", add_waypoint },
  { "remove-waypoint", remove_waypoint },
};

static void
on_action (WtMapOrders *self, GVariant *number, GAction *action)
{
  const WtForce *force = force_in_hand (self);

  for (guint i = 0; force && i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, g_action_get_name (action)))
      actions[i].run (self, force, g_variant_get_uint32 (number));
}

static void
wt_map_orders_finalize (GObject *object)
{
  g_object_unref (WT_MAP_ORDERS (object)->reckoner);
  g_object_unref (WT_MAP_ORDERS (object)->document);
  G_OBJECT_CLASS (wt_map_orders_parent_class)->finalize (object);
}

static void
wt_map_orders_class_init (WtMapOrdersClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_map_orders_finalize;
}

static void
wt_map_orders_init (WtMapOrders *self)
{
  self->reckoner = wt_reckoner_new (G_CALLBACK (on_aimed), self);
}

WtMapOrders *
wt_map_orders_attach (WtMapView *map, GtkWidget *frame, WtDocument *document)
{
  WtMapOrders *self = g_object_new (WT_TYPE_MAP_ORDERS, NULL);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  self->map = map;
  self->document = g_object_ref (document);
  g_object_set_data_full (G_OBJECT (map), "orders", self, g_object_unref);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, G_VARIANT_TYPE_UINT32);
    g_signal_connect_object (action, "activate", G_CALLBACK (on_action), self, G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }
  gtk_widget_insert_action_group (frame, "map", G_ACTION_GROUP (group));
  g_signal_connect_swapped (map, "grab", G_CALLBACK (on_grab), self);
  g_signal_connect_swapped (map, "aimed", G_CALLBACK (on_aimed), self);
  g_signal_connect_swapped (map, "aim-ended", G_CALLBACK (on_aim_ended), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
