#include "wt-army-controls.h"

#include "wt-picker.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
list_of (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX);
}

static const WtFeature *
feature_in (GtkWidget *list, WtId id)
{
  return wt_realms_rule (wt_form_get_campaign (wt_control_form (list))->realms,
                         wt_realms_referent (wt_control_field (list)->refers), id);
}

/* Returns: (nullable): the army whose own gear, or whose slots, @list shows. */
static const WtArmy *
ruled_army (GtkWidget *list)
{
  gconstpointer record = wt_form_get (wt_control_form (list));
  return wt_record_type (record) == &wt_army_type &&
                 wt_control_field (list)->offset != offsetof (WtArmy, free_tactics)
             ? record
             : NULL;
}

static void
on_remove (GtkWidget *button)
{
  GtkWidget *list = list_of (button);
  WtForm *form = wt_control_form (list);
  WtId id = g_object_get_data (G_OBJECT (button), "id");
  gpointer record = wt_control_begin (list);

  if (ruled_army (list) && wt_control_field (list)->refers == WT_REFERS_TACTIC)
    wt_army_learn (wt_form_get_campaign (form), record, NULL, id);
  else
    wt_ids_remove (&WT_FIELD_VALUE (WtIds *, record, wt_control_field (list)), id);
  wt_form_put (form, record, NULL, NULL);
}

static void
on_picked (GtkWidget *picker)
{
  GtkWidget *list = list_of (picker);
  WtForm *form = wt_control_form (list);
  const WtField *field = wt_control_field (list);
  gpointer record = wt_control_begin (list);
  WtId id = wt_picker_get (picker);

  if (field->refers == WT_REFERS_GEAR)
    wt_army_equip (wt_form_get_campaign (form)->realms, record,
                   (const WtGear *) feature_in (list, id));
  else
    wt_ids_append (&WT_FIELD_VALUE (WtIds *, record, field), id);
  wt_picker_set (picker, NULL, wt_field_label (field).none);
  wt_form_put (form, record, NULL, NULL);
}

/* Slots aside, which the card shows. */
static gboolean
is_allowed (const WtProfile *profile, gconstpointer feature)
{
  WtProfile roomy = *profile;

  roomy.slots = G_MAXINT;
  return wt_record_type (feature) == &wt_gear_type
             ? wt_army_may_equip (profile, feature, NULL)
             : wt_army_may_learn (&roomy, feature, NULL, NULL);
}

static gboolean
is_spent (GtkWidget *list, const WtFeature *feature)
{
  gboolean repeatable =
      feature->record.type == &wt_tactic_type && ((const WtTactic *) feature)->repeatable;
  return !repeatable && wt_ids_contain (WT_CONTROL_VALUE (WtIds *, list), feature->id);
}

/* What the rules allow comes first; the GM may take the rest all the same. */
static void
choose (GArray *choices, const WtCampaign *shown, gpointer picker)
{
  GtkWidget *list = list_of (picker);
  g_autoptr (WtProfile) profile =
      ruled_army (list) ? wt_profile_new (shown, ruled_army (list)) : NULL;
  g_autoptr (WtList) all = wt_realms_named_by (shown->realms, wt_control_field (list)->refers);
  g_autoptr (WtList) allowed = NULL;
  g_autoptr (WtList) barred = NULL;

  WT_FOREACH (WtFeature, feature, all)
    if (!is_spent (list, feature))
      wt_list_append (!profile || is_allowed (profile, feature) ? &allowed : &barred,
                      wt_record_ref (feature));
  wt_choices_add_all (choices, WT_SUBJECT_NONE, allowed);
  WT_FOREACH (WtFeature, feature, barred) {
    g_autofree char *label = g_strdup_printf (_ ("%s (against the rules)"), wt_name (feature));
    wt_choices_add (choices, WT_SUBJECT_NONE, feature->id, wt_id (label));
  }
}

static void
add_row (GtkWidget *list, const WtFeature *feature)
{
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), wt_name (feature));
  g_autofree char *name = g_strconcat ("remove-", feature->id, NULL);
  GtkWidget *remove = wt_icon_button_new ("list-remove-symbolic", label);
  GtkWidget *row = wt_row_append (list, wt_name (feature), NULL, remove);

  gtk_widget_set_name (remove, name);
  g_object_set_data (G_OBJECT (remove), "id", (gpointer) feature->id);
  g_signal_connect (remove, "clicked", G_CALLBACK (on_remove), NULL);
  g_object_set (row, "focusable", FALSE, "tooltip-text", feature->text, NULL);
}

static void
show_features (GtkWidget *list)
{
  g_autoptr (WtList) features = NULL;

  WT_FOREACH_ID (id, WT_CONTROL_VALUE (WtIds *, list))
    wt_list_append (&features, wt_record_ref (feature_in (list, id)));
  if (wt_list_box_renew (list, features))
    WT_FOREACH (WtFeature, feature, features)
      add_row (list, feature);
}

void
wt_features_control_append (WtForm *form, GtkWidget *box, const char *field_name)
{
  const WtField *field = wt_form_field (form, field_name);
  WtFieldLabel label = wt_field_label (field);
  GtkWidget *list = wt_group_append (box, label.title);
  GtkWidget *picker = wt_picker_new (wt_form_get_document (form), choose, NULL);
  g_autofree char *name = g_strconcat ("add-", field->name, NULL);

  wt_picker_set (picker, NULL, label.none);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  wt_list_end_with_adder (list, name, label.none, picker);
  wt_form_watch (form, field, list, show_features);
}
