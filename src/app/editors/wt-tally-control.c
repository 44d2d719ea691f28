/* Things with a count each: a faction's stock, a unit type's Military Supply, and the Mortal Vanity
 * on a charnel field. A count of 0 takes the thing out of the record, and leaves its row. */
#include "wt-controls.h"

#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-subjects.h"

/* A list of records has a key and then a count in each; a list of ids repeats the key. */
static const WtField *
part_of (const WtField *field, guint index)
{
  return field->kind == WT_FIELD_CHILDREN ? &field->types[0]->fields[index] : NULL;
}

static gboolean
is_of_goods (const WtField *field)
{
  return !part_of (field, 0) || !part_of (field, 0)->refers;
}

static GtkWidget *
list_of (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX);
}

static WtId
key_of (GtkWidget *spin)
{
  return g_object_get_data (G_OBJECT (spin), "key");
}

static int
count_of (GtkWidget *list, WtId key)
{
  const WtField *amount = part_of (wt_control_field (list), 1);
  int count = 0;

  if (amount) {
    gconstpointer item = wt_list_find (WT_CONTROL_VALUE (WtList *, list), key);
    return item ? WT_FIELD_VALUE (int, item, amount) : 0;
  }
  WT_FOREACH_ID (id, WT_CONTROL_VALUE (WtIds *, list))
    count += id == key;
  return count;
}

/* Keeps the place of @key in the list, so that a change and its opposite cancel out. */
static void
set_repeats (WtIds **ids, WtId key, int count)
{
  g_autoptr (WtIds) was = g_steal_pointer (ids);

  WT_FOREACH_ID (id, was)
    if (id != key || count-- > 0)
      wt_ids_append (ids, id);
  for (; count > 0; count--)
    wt_ids_append (ids, key);
}

static void
edit_count (GtkWidget *spin, int count)
{
  GtkWidget *list = list_of (spin);
  const WtField *field = wt_control_field (list);
  gpointer record = wt_control_begin (list);

  if (!record)
    return;
  gpointer slot = G_STRUCT_MEMBER_P (record, field->offset);
  if (field->kind == WT_FIELD_IDS) {
    set_repeats (slot, key_of (spin), count);
  } else if (count == 0) {
    wt_list_remove_id (slot, key_of (spin));
  } else {
    WtKeyed *item = wt_record_new (field->types[0]);
    item->id = key_of (spin);
    WT_FIELD_VALUE (int, item, part_of (field, 1)) = count;
    wt_list_put (slot, item);
  }
  wt_form_put (wt_control_form (list), record, spin, NULL);
}

/* Returns: (transfer none): the spin button of @key, in a new row if it had none. */
static GtkWidget *
ensure_row (GtkWidget *list, WtId key)
{
  GHashTable *spins = g_object_get_data (G_OBJECT (list), "spins");
  WtForm *form = wt_control_form (list);
  const WtField *field = wt_control_field (list);
  const WtField *amount = part_of (field, 1);
  GtkWidget *spin = g_hash_table_lookup (spins, key);

  if (spin)
    return spin;
  const char *title =
      is_of_goods (field)
          ? wt_good_label (key)
          : wt_subject_name ((WtSubject){ WT_SUBJECT_COMMANDER, key }, wt_form_get_campaign (form));
  spin = wt_number_new (form, 0, amount ? amount->max : field->max, edit_count);
  g_object_set_data (G_OBJECT (spin), "key", (gpointer) key);
  wt_control_set_field (spin, amount);
  wt_control_append (list, title, key, spin);
  g_hash_table_insert (spins, (gpointer) key, spin);
  return spin;
}

/* Returns: (transfer full): the goods that the rules use, and whatever else the record has. */
static WtIds *
keys_of (GtkWidget *list)
{
  const WtField *field = wt_control_field (list);
  g_autoptr (WtList) roster =
      is_of_goods (field) ? wt_campaign_roster (wt_form_get_campaign (wt_control_form (list)))
                          : NULL;
  WtIds *keys = NULL;

  WT_FOREACH (WtUnitType, type, roster)
    WT_FOREACH_ID (good, type->needs)
      wt_ids_add (&keys, good);
  if (wt_field_holds (field, &wt_stock_type))
    wt_ids_add (&keys, wt_id ("rations"));
  WT_FOREACH (WtKeyed, item, part_of (field, 0) ? WT_CONTROL_VALUE (WtList *, list) : NULL)
    wt_ids_add (&keys, item->id);
  return keys;
}

static void
show_tally (GtkWidget *list)
{
  g_autoptr (WtIds) keys = keys_of (list);
  GHashTableIter rows;
  gpointer key = NULL;
  gpointer spin = NULL;

  WT_FOREACH_ID (id, keys)
    ensure_row (list, id);
  g_hash_table_iter_init (&rows, g_object_get_data (G_OBJECT (list), "spins"));
  while (g_hash_table_iter_next (&rows, &key, &spin))
    wt_number_show (spin, count_of (list, key));
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
}

static void
begin_counting (GtkWidget *list, WtId key)
{
  gtk_widget_set_visible (list, TRUE);
  gtk_widget_grab_focus (ensure_row (list, key));
}

static void
on_good_entered (GtkWidget *entry, GtkWidget *list)
{
  WtId good = wt_good_from_text (gtk_editable_get_text (GTK_EDITABLE (entry)));

  gtk_editable_set_text (GTK_EDITABLE (entry), "");
  if (good)
    begin_counting (list, good);
}

static void
on_icon_released (GtkWidget *entry, GtkEntryIconPosition position, GtkWidget *list)
{
  on_good_entered (entry, list);
}

static void
on_picked (GtkWidget *picker, GtkWidget *list)
{
  begin_counting (list, wt_picker_get (picker));
  wt_picker_set (picker, NULL, wt_field_label (wt_control_field (list)).none);
}

static GtkWidget *
adder_new (WtForm *form, const WtField *field, GtkWidget *list)
{
  const char *label = wt_field_label (field).none;
  GtkWidget *adder = NULL;

  if (is_of_goods (field)) {
    adder = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", label, "secondary-icon-name",
                          "list-add-symbolic", "secondary-icon-tooltip-text", label, NULL);
    g_signal_connect (adder, "activate", G_CALLBACK (on_good_entered), list);
    g_signal_connect (adder, "icon-release", G_CALLBACK (on_icon_released), list);
  } else {
    adder = wt_picker_new (wt_form_get_document (form), wt_choose_commander, NULL);
    wt_picker_set (adder, NULL, label);
    g_signal_connect (adder, "picked", G_CALLBACK (on_picked), list);
  }
  gtk_widget_set_name (adder, is_of_goods (field) ? "add-good" : "add-commander");
  wt_widget_set_label (adder, label);
  wt_control_set_field (adder, part_of (field, 0));
  return adder;
}

void
wt_tally_control_append (WtForm *form, const WtField *field, GtkWidget *box)
{
  GtkWidget *list = wt_group_append (box, wt_field_label (field).title);

  g_object_set_data_full (G_OBJECT (list), "spins", g_hash_table_new (NULL, NULL),
                          (GDestroyNotify) g_hash_table_unref);
  gtk_box_append (GTK_BOX (box), adder_new (form, field, list));
  wt_form_watch (form, field, list, show_tally);
}
