#include "wt-order-form.h"

#include "wt-labels.h"
#include "wt-order-edits.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define KINDS_IN_A_ROW 4

typedef enum {
  ASKS_TARGET = 1 << 0,
  ASKS_PROVINCE = 1 << 1,
  ASKS_WAYPOINTS = 1 << 2,
  MAY_BE_FORCED = 1 << 3,
} Asks;

typedef struct {
  WtOrderKind kind;
  Asks asks;
  const char *hint;
} Kind;

/* A Forced March is a switch on the orders that it can carry. */
static const Kind kinds[] = {
  { WT_ORDER_DEPLOY, ASKS_PROVINCE | ASKS_WAYPOINTS | MAY_BE_FORCED,
    N_ ("March toward a province, as far as Movement allows (T11).") },
  { WT_ORDER_ATTACK, ASKS_TARGET | ASKS_WAYPOINTS | MAY_BE_FORCED,
    N_ ("March on a hostile force within reach, and fight it (T10).") },
  { WT_ORDER_RAID, ASKS_PROVINCE | ASKS_WAYPOINTS,
    N_ ("Plunder a province, and cut located supply lines there (T12).") },
  { WT_ORDER_SUPPORT, ASKS_TARGET | MAY_BE_FORCED,
    N_ ("Join a friendly force’s battles, if they are within reach (T14).") },
  { WT_ORDER_DEFEND, 0, N_ ("Gain an Edge when attacked, until the next order (T17).") },
  { WT_ORDER_LAY_AMBUSH, 0, N_ ("Lie Unseen, and strike first at whoever comes (T16).") },
  { WT_ORDER_FORTIFY, 0, N_ ("Raise field works in the province (T21).") },
  { WT_ORDER_GARRISON, 0, N_ ("Take up the province’s command post (T13).") },
  { WT_ORDER_RALLY, 0, N_ ("End Despair and Disarray, or else become Inspired (T15).") },
  { WT_ORDER_LAST_STAND, 0, N_ ("Fight with Advantage, and be annihilated in defeat (T19).") },
  { WT_ORDER_REORGANIZE, 0,
    N_ ("Redraw the line, refit units, split or merge, in the formation editor (T20).") },
  { WT_ORDER_DISMISS, 0, N_ ("Send the force home for good (T21).") },
  { WT_ORDER_HOLD, 0, N_ ("Fill a slot, so that the next order comes a phase later (T7).") },
};

struct _WtOrderForm {
  WtPanel parent;
  WtId commander;
  const Kind *kind;
  WtList *forces; /* as the orders so far leave them */
  WtIds *via;
  GtkWidget *hint, *fields, *force, *target, *province, *waypoint, *route, *forced;
};

G_DEFINE_FINAL_TYPE (WtOrderForm, wt_order_form, WT_TYPE_PANEL)

static void
emit_changed (WtOrderForm *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
choose_force (GArray *choices, const WtCampaign *shown, gpointer form)
{
  WtOrderForm *self = form;
  g_autoptr (WtList) own = NULL;

  WT_FOREACH (WtForce, force, self->forces)
    if (force->commander == self->commander)
      wt_list_append (&own, wt_record_ref (force));
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, own);
}

static gboolean
is_target (WtOrderForm *self, const WtCampaign *shown, const WtForce *force)
{
  const WtFaction *ours =
      wt_subject_faction ((WtSubject){ WT_SUBJECT_COMMANDER, self->commander }, shown);
  gboolean friendly = wt_factions_friendly (ours, wt_campaign_faction_of (shown, force));

  return force->id != wt_picker_get (self->force) &&
         friendly == (self->kind->kind == WT_ORDER_SUPPORT);
}

static void
choose_target (GArray *choices, const WtCampaign *shown, gpointer form)
{
  WtOrderForm *self = form;
  g_autoptr (WtList) targets = NULL;

  WT_FOREACH (WtForce, force, shown->forces)
    if (is_target (self, shown, force))
      wt_list_append (&targets, wt_record_ref (force));
  WT_FOREACH (WtForce, force, self->forces)
    if (!wt_campaign_force (shown, force->id) && is_target (self, shown, force))
      wt_list_append (&targets, wt_record_ref (force));
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, targets);
}

static void
show_waypoints (WtOrderForm *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  WT_FOREACH_ID (id, self->via)
    wt_facts_add (
        names, wt_subject_name ((WtSubject){ WT_SUBJECT_PROVINCE, id }, wt_panel_get_shown (self)));
  gtk_label_set_label (GTK_LABEL (self->route), names->str);
  wt_control_set_visible (self->route, self->via && self->kind->asks & ASKS_WAYPOINTS);
  wt_picker_set (self->waypoint, NULL, _ ("Add…"));
}

static void
add_waypoint (WtOrderForm *self)
{
  wt_ids_append (&self->via, wt_picker_get (self->waypoint));
  show_waypoints (self);
  emit_changed (self);
}

static void
drop_waypoint (WtOrderForm *self)
{
  wt_ids_take (&self->via, wt_ids_new (self->via->ids, self->via->len - 1));
  show_waypoints (self);
  emit_changed (self);
}

static void
show_fields (WtOrderForm *self)
{
  gtk_label_set_label (GTK_LABEL (self->hint), _ (self->kind->hint));
  gtk_widget_set_visible (self->fields, self->kind->kind != WT_ORDER_HOLD);
  wt_control_set_visible (self->target, (self->kind->asks & ASKS_TARGET) != 0);
  wt_control_set_visible (self->province, (self->kind->asks & ASKS_PROVINCE) != 0);
  wt_control_set_visible (self->waypoint, (self->kind->asks & ASKS_WAYPOINTS) != 0);
  wt_control_set_visible (self->forced, (self->kind->asks & MAY_BE_FORCED) != 0);
  show_waypoints (self);
  emit_changed (self);
}

static void
on_kind (GtkToggleButton *button, WtOrderForm *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->kind = g_object_get_data (G_OBJECT (button), "kind");
  wt_picker_set (self->target, NULL, NULL);
  show_fields (self);
}

/* Keeps the chosen force where the commander still has it, and else takes their first. */
static void
settle_force (WtOrderForm *self, WtId wanted)
{
  const WtForce *chosen = NULL;

  wt_list_take (&self->forces, wt_forces_as_ordered (wt_panel_get_document (self)));
  WT_FOREACH (WtForce, force, self->forces)
    if (force->commander == self->commander && (!chosen || force->id == wanted))
      chosen = force;
  wt_picker_set (self->force, chosen ? chosen->id : NULL, chosen ? wt_name (chosen) : NULL);
  show_fields (self);
}

static void
wt_order_form_update (WtPanel *panel, WtChanges changes)
{
  WtOrderForm *self = WT_ORDER_FORM (panel);

  if (changes & WT_CHANGED_PLAN)
    settle_force (self, wt_picker_get (self->force));
}

void
wt_order_form_clear (WtOrderForm *self)
{
  wt_picker_set (self->target, NULL, NULL);
  wt_picker_set (self->province, NULL, NULL);
  wt_ids_take (&self->via, NULL);
  gtk_switch_set_active (GTK_SWITCH (self->forced), FALSE);
  show_fields (self);
}

void
wt_order_form_start (WtOrderForm *self, WtId commander, WtId force)
{
  self->commander = commander;
  settle_force (self, force);
  wt_order_form_clear (self);
}

static const char *
what_is_missing (WtOrderForm *self)
{
  if (self->kind->kind != WT_ORDER_HOLD && !wt_picker_get (self->force))
    return _ ("This commander has no force.");
  if (self->kind->asks & ASKS_TARGET && !wt_picker_get (self->target))
    return _ ("Choose a target.");
  if (self->kind->asks & ASKS_PROVINCE && !wt_picker_get (self->province))
    return _ ("Choose a province.");
  return NULL;
}

WtOrder *
wt_order_form_build (WtOrderForm *self, const char **missing)
{
  Asks asks = self->kind->asks;

  *missing = what_is_missing (self);
  if (*missing)
    return NULL;
  WtOrder *order = wt_order_new (self->kind->kind);
  order->force = self->kind->kind == WT_ORDER_HOLD ? NULL : wt_picker_get (self->force);
  order->target = asks & ASKS_TARGET ? wt_picker_get (self->target) : NULL;
  order->province = asks & ASKS_PROVINCE ? wt_picker_get (self->province) : NULL;
  order->via = asks & ASKS_WAYPOINTS ? wt_ids_ref (self->via) : NULL;
  if (!(asks & MAY_BE_FORCED) || !gtk_switch_get_active (GTK_SWITCH (self->forced)))
    return order;
  WtOrder *march = wt_order_new (WT_ORDER_FORCED_MARCH);
  march->inner = order;
  return march;
}

static GtkWidget *
build_kinds (WtOrderForm *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4,
                                "row-spacing", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "kinds");
  for (int i = 0; i < (int) G_N_ELEMENTS (kinds); i++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", wt_order_label (kinds[i].kind), "name",
                      wt_order_types[kinds[i].kind].name, "active", i == 0, "group",
                      gtk_grid_get_child_at (grid, 0, 0), NULL);
    g_object_set_data (G_OBJECT (button), "kind", (gpointer) &kinds[i]);
    g_signal_connect (button, "toggled", G_CALLBACK (on_kind), self);
    gtk_grid_attach (grid, button, i % KINDS_IN_A_ROW, i / KINDS_IN_A_ROW, 1, 1);
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *
add_picker (WtOrderForm *self, const char *title, const char *name, WtPickerFill fill,
            void (*on_picked) (WtOrderForm *))
{
  GtkWidget *picker = wt_picker_new (wt_panel_get_document (self), fill, self);

  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), self);
  return wt_control_append (self->fields, title, name, picker);
}

static void
add_route (WtOrderForm *self)
{
  GtkWidget *drop = wt_icon_button_new ("edit-clear-symbolic", _ ("Remove the Last Waypoint"));

  self->route = wt_paragraph_new (NULL, NULL);
  g_signal_connect_swapped (drop, "clicked", G_CALLBACK (drop_waypoint), self);
  wt_row_append (self->fields, _ ("By Way Of"), NULL,
                 wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->route, drop, NULL));
}

static void
wt_order_form_constructed (GObject *object)
{
  WtOrderForm *self = WT_ORDER_FORM (object);

  G_OBJECT_CLASS (wt_order_form_parent_class)->constructed (object);
  self->hint = wt_paragraph_new (NULL, "caption dim-label");
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_VERTICAL, 8, build_kinds (self), self->hint, NULL);
  self->fields = wt_group_append (box, NULL);
  self->force = add_picker (self, _ ("Force"), "force", choose_force, show_fields);
  self->target = add_picker (self, _ ("Target"), "target", choose_target, emit_changed);
  self->province = add_picker (self, _ ("Province"), "province", wt_choose_province, emit_changed);
  self->waypoint = add_picker (self, _ ("Waypoints"), "waypoint", wt_choose_province, add_waypoint);
  add_route (self);
  self->forced = wt_control_append (self->fields, wt_order_label (WT_ORDER_FORCED_MARCH),
                                    "forced-march", gtk_switch_new ());
  gtk_widget_set_tooltip_text (self->forced, _ ("Double Movement, and become Fatigued (T18)."));
  g_signal_connect_swapped (self->forced, "notify::active", G_CALLBACK (emit_changed), self);
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
wt_order_form_finalize (GObject *object)
{
  wt_list_unref (WT_ORDER_FORM (object)->forces);
  wt_ids_unref (WT_ORDER_FORM (object)->via);
  G_OBJECT_CLASS (wt_order_form_parent_class)->finalize (object);
}

static void
wt_order_form_class_init (WtOrderFormClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_order_form_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_order_form_finalize;
  WT_PANEL_CLASS (class)->update = wt_order_form_update;
  g_signal_new ("changed", WT_TYPE_ORDER_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wt_order_form_init (WtOrderForm *self)
{
  self->kind = kinds;
}
