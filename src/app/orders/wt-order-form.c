#include "wt-order-form.h"

#include "wt-labels.h"
#include "wt-order-kinds.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define KINDS_WIDTH 270

struct _WtOrderForm {
  WtPanel parent;
  WtOrderPlace place;
  WtOrderKind kind;
  WtOutlook *outlook; /* at that place */
  WtNames *names;
  WtIds *via;
  GtkWidget *kinds[WT_N_ORDER_KINDS]; /* Forced March is a switch on the orders that it can carry */
  GtkWidget *hint, *fields, *force, *target, *province, *waypoint, *route, *forced;
  GtkWidget *figures, *warning;
};

G_DEFINE_FINAL_TYPE (WtOrderForm, wt_order_form, WT_TYPE_PANEL)

static void
emit_changed (WtOrderForm *self)
{
  const char *missing = NULL;
  g_autoptr (WtOrder) order = wt_order_form_build (self, &missing);
  g_autoptr (WtPlanned) planned =
      order && self->kind != WT_ORDER_REORGANIZE ? wt_outlook_try (self->outlook, order) : NULL;
  g_autofree char *figures = planned ? wt_planned_figures (planned) : NULL;
  g_autofree char *warning = planned
                                 ? wt_planned_warning (self->names, planned)
                                 : wt_order_kind_obstacle (self->outlook, self->names, self->kind,
                                                           wt_picker_get (self->force));

  wt_label_show (self->figures, figures);
  wt_label_show (self->warning, planned || wt_picker_get (self->force) ? warning : NULL);
  g_signal_emit_by_name (self, "changed");
}

/* Returns: (transfer full): the forces that there are now, and those that earlier orders make. */
static WtList *
list_forces (WtOrderForm *self)
{
  WtList *forces = wt_list_ref (wt_outlook_campaign (self->outlook)->forces);

  WT_FOREACH (WtForce, force, wt_panel_get_shown (self)->forces)
    if (!wt_list_find (forces, force->id))
      wt_list_put (&forces, wt_record_ref (force));
  return forces;
}

static void
choose_force (GArray *choices, const WtCampaign *shown, gpointer form)
{
  WtOrderForm *self = form;
  g_autoptr (WtList) own = NULL;

  WT_FOREACH (WtForce, force, wt_outlook_campaign (self->outlook)->forces)
    if (force->commander == self->place.commander)
      wt_list_append (&own, wt_record_ref (force));
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, own);
}

static void
choose_target (GArray *choices, const WtCampaign *shown, gpointer form)
{
  WtOrderForm *self = form;
  g_autoptr (WtList) forces = list_forces (self);
  const WtForce *ours = wt_list_find (forces, wt_picker_get (self->force));
  g_autoptr (WtList) targets = NULL;

  WT_FOREACH (WtForce, target, ours ? forces : NULL)
    if (target != ours && wt_order_kind_toward (shown, ours, target) == self->kind)
      wt_list_append (&targets, wt_record_ref (target));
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
  wt_control_set_visible (self->route,
                          self->via && wt_order_kind_asks (self->kind) & WT_ASKS_WAYPOINTS);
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
  WtAsks asks = wt_order_kind_asks (self->kind);

  gtk_label_set_label (GTK_LABEL (self->hint), wt_order_kind_hint (self->kind));
  gtk_widget_set_visible (self->fields, self->kind != WT_ORDER_HOLD);
  wt_control_set_visible (self->target, (asks & WT_ASKS_TARGET) != 0);
  wt_control_set_visible (self->province, (asks & WT_ASKS_PROVINCE) != 0);
  wt_control_set_visible (self->waypoint, (asks & WT_ASKS_WAYPOINTS) != 0);
  wt_control_set_visible (self->forced, (asks & WT_MAY_BE_FORCED) != 0);
  show_waypoints (self);
  emit_changed (self);
}

/* What bars Defend bars nearly every order, and is said once, under the form. */
static void
show_obstacles (WtOrderForm *self)
{
  WtId force = wt_picker_get (self->force);
  g_autofree char *general =
      wt_order_kind_obstacle (self->outlook, self->names, WT_ORDER_DEFEND, force);

  for (WtOrderKind kind = 0; kind < WT_N_ORDER_KINDS; kind++) {
    if (!self->kinds[kind])
      continue;
    g_autofree char *reason = wt_order_kind_obstacle (self->outlook, self->names, kind, force);
    wt_widget_set_style (self->kinds[kind], "closed", reason != NULL);
    wt_label_show (
        gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (self->kinds[kind]))),
        g_strcmp0 (reason, general) == 0 ? NULL : reason);
  }
  show_fields (self);
}

static void
on_kind (GtkToggleButton *button, WtOrderForm *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->kind = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "kind"));
  wt_picker_set (self->target, NULL, NULL);
  show_fields (self);
}

static void
set_force (WtOrderForm *self, GtkWidget *picker, WtId force)
{
  wt_picker_set (picker, force, force ? wt_names_force (self->names, force) : NULL);
}

/* Keeps the chosen force where the commander still has it, and else takes their first. */
static void
look_ahead (WtOrderForm *self, WtId wanted)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtOrder *given = wt_order_at (campaign, self->place);
  WtId chosen = given && wt_order_core (given)->force == wanted ? wanted : NULL;

  g_clear_pointer (&self->outlook, wt_outlook_free);
  g_clear_pointer (&self->names, wt_names_free);
  self->outlook = wt_outlook_at (campaign, self->place);
  self->names = wt_names_new (campaign, wt_outlook_campaign (self->outlook));
  WT_FOREACH (WtForce, force, wt_outlook_campaign (self->outlook)->forces)
    if (force->commander == self->place.commander && (!chosen || force->id == wanted))
      chosen = force->id;
  set_force (self, self->force, chosen);
}

/* Its owner starts it again when the orders change. */
static void
wt_order_form_update (WtPanel *panel, WtChanges changes)
{
}

static void
fill_in (WtOrderForm *self, const WtOrder *order)
{
  const WtOrder *core = order ? wt_order_core (order) : &(const WtOrder){ 0 };

  if (order)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->kinds[wt_order_kind (core)]), TRUE);
  set_force (self, self->target, core->target);
  wt_picker_set (self->province, core->province,
                 core->province ? wt_names_province (self->names, core->province) : NULL);
  wt_ids_take (&self->via, wt_ids_ref (core->via));
  gtk_switch_set_active (GTK_SWITCH (self->forced), order && order->inner);
  /* The formation editor adds a Reorganize, and replaces no other kind with one. */
  gtk_widget_set_sensitive (self->kinds[WT_ORDER_REORGANIZE], !order);
}

void
wt_order_form_start (WtOrderForm *self, WtOrderPlace place, WtId force)
{
  const WtOrder *given = wt_order_at (wt_panel_get_shown (self), place);

  self->place = place;
  look_ahead (self, given ? wt_order_core (given)->force : force);
  fill_in (self, given);
  show_obstacles (self);
}

WtId
wt_order_form_get_force (WtOrderForm *self)
{
  return wt_picker_get (self->force);
}

static gboolean
is_forced (WtOrderForm *self)
{
  return wt_order_kind_asks (self->kind) & WT_MAY_BE_FORCED &&
         gtk_switch_get_active (GTK_SWITCH (self->forced));
}

WtOrderKind
wt_order_form_get_kind (WtOrderForm *self)
{
  return is_forced (self) ? WT_ORDER_FORCED_MARCH : self->kind;
}

static const char *
what_is_missing (WtOrderForm *self)
{
  WtAsks asks = wt_order_kind_asks (self->kind);

  if (self->kind != WT_ORDER_HOLD && !wt_picker_get (self->force))
    return _ ("This commander has no force.");
  if (asks & WT_ASKS_TARGET && !wt_picker_get (self->target))
    return _ ("Choose a target.");
  if (asks & WT_ASKS_PROVINCE && !wt_picker_get (self->province))
    return _ ("Choose a province.");
  return NULL;
}

WtOrder *
wt_order_form_build (WtOrderForm *self, const char **missing)
{
  *missing = what_is_missing (self);
  if (*missing)
    return NULL;
  WtOrder *order =
      wt_order_compose (self->kind, wt_picker_get (self->force), wt_picker_get (self->target),
                        wt_picker_get (self->province), is_forced (self));
  if (wt_order_kind_asks (self->kind) & WT_ASKS_WAYPOINTS)
    (order->inner ? order->inner : order)->via = wt_ids_ref (self->via);
  return order;
}

static GtkWidget *
build_kinds (WtOrderForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < WT_N_ORDER_KINDS; i++) {
    WtOrderKind kind = wt_order_kinds[i];
    if (kind == WT_ORDER_FORCED_MARCH)
      continue;
    GtkWidget *texts =
        wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (wt_order_label (kind), NULL),
                    wt_paragraph_new (NULL, "caption reason"), NULL);
    GtkWidget *button = self->kinds[kind] = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "child", texts, "name", wt_order_types[kind].name, "has-frame",
        FALSE, "active", kind == self->kind, "group", gtk_widget_get_first_child (box), NULL);
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    gtk_widget_get_first_child (texts),
                                    gtk_widget_get_last_child (texts), NULL, -1);
    gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
    g_object_set_data (G_OBJECT (button), "kind", GUINT_TO_POINTER (kind));
    g_signal_connect (button, "toggled", G_CALLBACK (on_kind), self);
    gtk_box_append (GTK_BOX (box), button);
  }
  gtk_widget_add_css_class (box, "order-kinds");
  GtkWidget *scroller = wt_scroller_new (box);
  g_object_set (scroller, "width-request", KINDS_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (scroller, "left-sidebar");
  return scroller;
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
  self->hint = wt_paragraph_new (NULL, "dim-label");
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_VERTICAL, 12, self->hint, NULL);
  self->fields = wt_group_append (box, NULL);
  self->force = add_picker (self, _ ("Force"), "force", choose_force, show_obstacles);
  self->target = add_picker (self, _ ("Target"), "target", choose_target, emit_changed);
  self->province = add_picker (self, _ ("Province"), "province", wt_choose_province, emit_changed);
  self->waypoint = add_picker (self, _ ("Waypoints"), "waypoint", wt_choose_province, add_waypoint);
  add_route (self);
  self->forced = wt_control_append (self->fields, wt_order_label (WT_ORDER_FORCED_MARCH),
                                    "forced-march", gtk_switch_new ());
  gtk_widget_set_tooltip_text (self->forced, _ ("Double Movement, and become Fatigued (T18)."));
  g_signal_connect_swapped (self->forced, "notify::active", G_CALLBACK (emit_changed), self);
  self->figures = wt_paragraph_new (NULL, "heading");
  self->warning = wt_paragraph_new (NULL, "error");
  gtk_box_append (GTK_BOX (box), self->figures);
  gtk_box_append (GTK_BOX (box), self->warning);
  gtk_widget_add_css_class (box, "sheet");
  gtk_widget_set_hexpand (box, TRUE);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, build_kinds (self),
                                                 wt_scroller_new (box), NULL));
}

static void
wt_order_form_finalize (GObject *object)
{
  g_clear_pointer (&WT_ORDER_FORM (object)->outlook, wt_outlook_free);
  g_clear_pointer (&WT_ORDER_FORM (object)->names, wt_names_free);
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
  self->kind = WT_ORDER_DEPLOY;
}
