#include "wt-army-controls.h"

#include "wt-play.h"
#include "wt-record-dialog.h"
#include "wt-stat-block.h"

#include <glib/gi18n-lib.h>

static int
adder_last (GtkListBoxRow *a, GtkListBoxRow *b, gpointer adder)
{
  return (a == adder) - (b == adder);
}

void
wt_list_end_with_adder (GtkWidget *list, const char *name, const char *label, GtkWidget *adder)
{
  gtk_list_box_set_sort_func (GTK_LIST_BOX (list), adder_last,
                              wt_adder_append (list, name, label, adder), NULL);
}

gboolean
wt_list_box_renew (GtkWidget *list, const WtList *records)
{
  GtkWidget *row;

  if (wt_list_equal (records, g_object_get_data (G_OBJECT (list), "records")))
    return FALSE;
  g_object_set_data_full (G_OBJECT (list), "records", wt_list_ref (records),
                          (GDestroyNotify) wt_list_unref);
  while ((row = gtk_widget_get_first_child (list)) != gtk_widget_get_last_child (list)) {
    if (gtk_widget_get_focus_child (list) == row)
      gtk_widget_child_focus (gtk_widget_get_last_child (list), GTK_DIR_TAB_FORWARD);
    gtk_list_box_remove (GTK_LIST_BOX (list), row);
  }
  return TRUE;
}

static gboolean
check_part (gconstpointer part, GError **error)
{
  const WtModifier *modifier = part;

  if (wt_record_type (part) == &wt_ability_type)
    return ((const WtAbility *) part)->name ||
           wt_refuse (error, NULL, _ ("Give the ability a name."));
  if (modifier->to == 0)
    return wt_refuse (error, NULL, _ ("Choose what the modifier applies to."));
  return modifier->from_level <= modifier->to_level ||
         wt_refuse (error, NULL, _ ("Its first level is above its last."));
}

static gboolean
accept_part (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  g_autoptr (WtForm) form = wt_form_new (document, dialog->owner_type, dialog->owner);

  if (now && !check_part (now, error))
    return FALSE;
  gpointer owner = wt_record_copy (wt_form_get (form));
  WtList **parts = &WT_FIELD_VALUE (
      WtList *, owner, wt_field_for (dialog->owner_type, wt_record_type (dialog->record)));
  guint index = 0;

  while (index < wt_list_len (*parts) && wt_list_get (*parts, index) != dialog->record)
    index++;
  if (index < wt_list_len (*parts))
    wt_list_remove (parts, index);
  if (now)
    wt_list_insert (parts, index, wt_record_ref (now));
  return wt_form_put (form, owner, NULL, error);
}

/* @part: (nullable): NULL for a new one. */
static void
edit (GtkWidget *list, gconstpointer part)
{
  WtForm *form = wt_control_form (list);
  gconstpointer owner = wt_form_get (form);
  const WtRecordType *type = wt_control_field (list)->types[0];
  gpointer record = part ? wt_record_ref (part) : wt_record_new (type);
  WtRecordDialog dialog = {
    .title = _ ("Special Ability"),
    .fields = "name text",
    .record = record,
    .is_new = !part,
    .owner = wt_record_id (owner),
    .owner_type = wt_record_type (owner),
    .accept = accept_part,
  };

  if (type == &wt_modifier_type) {
    dialog.title = _ ("Modifier");
    dialog.fields = dialog.owner_type == &wt_army_type
                        ? "name to value type when against"
                        : "to value type when against from-level to-level unless";
    if (!part)
      ((WtModifier *) record)->value = 1;
  }
  wt_record_dialog_present (list, wt_form_get_document (form), &dialog);
  wt_record_unref (record);
}

static void
on_add (GtkWidget *list)
{
  edit (list, NULL);
}

static void
on_row_activated (GtkWidget *list, GtkListBoxRow *row)
{
  edit (list,
        wt_list_get (WT_CONTROL_VALUE (WtList *, list), (guint) gtk_list_box_row_get_index (row)));
}

static void
add_row (GtkWidget *list, gconstpointer part)
{
  const WtRealms *realms = wt_form_get_campaign (wt_control_form (list))->realms;
  const WtAbility *ability = part;
  const WtModifier *modifier = part;
  g_autofree char *text =
      wt_record_type (part) == &wt_modifier_type ? wt_standing_modifier_text (realms, part) : NULL;

  wt_row_add_edit_icon (text ? wt_row_append (list, text, modifier->name, NULL)
                             : wt_row_append (list, ability->name, ability->text, NULL));
}

static void
show_parts (GtkWidget *list)
{
  if (wt_list_box_renew (list, WT_CONTROL_VALUE (WtList *, list)))
    WT_FOREACH (WtRecord, part, WT_CONTROL_VALUE (WtList *, list))
      add_row (list, part);
}

void
wt_parts_control_append (WtForm *form, GtkWidget *box, const char *field_name)
{
  const WtField *field = wt_form_field (form, field_name);
  WtFieldLabel label = wt_field_label (field);
  GtkWidget *list = wt_group_append (box, label.title);
  GtkWidget *add = gtk_button_new_with_label (label.none);
  g_autofree char *name = g_strconcat ("add-", field->name, NULL);

  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), list);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  wt_list_end_with_adder (list, name, label.none, add);
  wt_form_watch (form, field, list, show_parts);
}
