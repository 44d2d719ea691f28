#include "wt-reorganize-form.h"

#include "wt-formation.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtReorganizeForm {
  AdwBin parent;
  WtCampaign *campaign;
  WtList *forces;
  const WtForce *force;
  WtIds *merged, *split; /* forces, and units */
  GtkWidget *name;
};

G_DEFINE_FINAL_TYPE (WtReorganizeForm, wt_reorganize_form, ADW_TYPE_BIN)

static void
emit_changed (WtReorganizeForm *self)
{
  wt_control_set_visible (self->name, self->split != NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_toggled (GtkCheckButton *check, WtIds **set)
{
  WtId id = g_object_get_data (G_OBJECT (check), "id");

  if (gtk_check_button_get_active (check))
    wt_ids_add (set, id);
  else
    wt_ids_remove (set, id);
  emit_changed (
      WT_REORGANIZE_FORM (gtk_widget_get_ancestor (GTK_WIDGET (check), WT_TYPE_REORGANIZE_FORM)));
}

static void
add_check (GtkWidget *list, const char *title, WtId id, WtIds **set)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", title, "name", id, NULL);

  g_object_set_data (G_OBJECT (check), "id", (gpointer) id);
  wt_widget_set_label (check, title);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), set);
  gtk_list_box_append (GTK_LIST_BOX (list),
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", check, "focusable", FALSE,
                                     "activatable", FALSE, NULL));
  gtk_widget_add_css_class (list, "checks");
}

static void
build (WtReorganizeForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = NULL;

  WT_FOREACH (WtForce, other, self->forces) {
    if (other == self->force || other->commander != self->force->commander ||
        other->province != self->force->province)
      continue;
    list = list ? list : wt_group_append (box, _ ("Merge With"));
    add_check (list, wt_name (other), other->id, &self->merged);
  }
  list = wt_group_append (box, _ ("Split Off"));
  WT_FOREACH_UNIT (unit, self->force->files)
    add_check (list, wt_unit_name (self->campaign, unit), unit->id, &self->split);
  self->name = wt_control_append (list, _ ("New Force"), "split-name",
                                  wt_entry_new (_ ("Detachment"), G_CALLBACK (emit_changed), self));
  wt_control_set_visible (self->name, FALSE);
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
add_layout (WtOrder *order, WtId id, const char *name, const WtList *files)
{
  WtLayout *layout = wt_record_new (&wt_layout_type);

  layout->id = id;
  layout->name = name;
  WT_FOREACH (WtFile, file, files) {
    WtFile *placed = wt_list_add_new (&layout->files, &wt_placed_file_type);
    WT_FOREACH (WtUnit, unit, file->units)
      ((WtUnit *) wt_list_add_new (&placed->units, &wt_placed_unit_type))->id = unit->id;
  }
  wt_list_put (&order->layouts, layout);
}

static gboolean
is_taken (WtId id, gconstpointer form)
{
  const WtReorganizeForm *self = form;
  return wt_list_find (self->forces, id) || wt_campaign_force (self->campaign, id);
}

static void
add_detachment (WtReorganizeForm *self, WtOrder *order)
{
  const char *typed = wt_entry_get_name (self->name);
  const char *name = typed ? typed : wt_id (_ ("Detachment"));
  g_autoptr (WtList) units = NULL;

  WT_FOREACH_UNIT (unit, self->force->files)
    if (wt_ids_contain (self->split, unit->id))
      wt_list_append (&units, wt_record_ref (unit));
  g_autoptr (WtList) files = wt_formation_arrange (self->campaign, units);
  add_layout (order, wt_id_from_name (name, "force", is_taken, self), name, files);
}

WtOrder *
wt_reorganize_form_build (WtReorganizeForm *self, const char **missing)
{
  g_autoptr (WtList) files = wt_list_ref (self->force->files);

  wt_files_remove_units (&files, self->split);
  WT_FOREACH_ID (id, self->merged)
    WT_FOREACH (WtFile, file, ((const WtForce *) wt_list_find (self->forces, id))->files)
      wt_list_append (&files, wt_record_ref (file));
  if (!files || (!self->merged && !self->split)) {
    *missing = files ? _ ("Choose forces to merge, or units to split off.")
                     : _ ("Leave at least one unit in the force.");
    return NULL;
  }
  WtOrder *order = wt_order_new (WT_ORDER_REORGANIZE);
  order->force = self->force->id;
  order->with = wt_ids_ref (self->merged);
  add_layout (order, order->force, NULL, files);
  if (self->split)
    add_detachment (self, order);
  return order;
}

static void
wt_reorganize_form_finalize (GObject *object)
{
  WtReorganizeForm *self = WT_REORGANIZE_FORM (object);

  wt_record_unref (self->campaign);
  wt_list_unref (self->forces);
  wt_ids_unref (self->merged);
  wt_ids_unref (self->split);
  G_OBJECT_CLASS (wt_reorganize_form_parent_class)->finalize (object);
}

static void
wt_reorganize_form_class_init (WtReorganizeFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_reorganize_form_finalize;
  g_signal_new ("changed", WT_TYPE_REORGANIZE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
wt_reorganize_form_init (WtReorganizeForm *self)
{
}

GtkWidget *
wt_reorganize_form_new (const WtCampaign *campaign, const WtList *forces, WtId force)
{
  WtReorganizeForm *self = g_object_new (WT_TYPE_REORGANIZE_FORM, NULL);

  self->campaign = wt_record_ref (campaign);
  self->forces = wt_list_ref (forces);
  self->force = wt_list_find (forces, force);
  build (self);
  return GTK_WIDGET (self);
}
