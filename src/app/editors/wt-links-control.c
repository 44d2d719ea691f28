/* Lists of other things in the campaign: allies, neighbours, waypoints, and what scouts located. */
#include "wt-controls.h"

#include "wt-picker.h"
#include "wt-subject-row.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

/* A coast may have thousands of neighbours. */
#define ROWS_AT_FIRST 24

static gboolean
is_allies (const WtField *field)
{
  return field->refers == WT_REFERS_FACTION;
}

static gboolean
is_located (const WtField *field)
{
  return field->kind == WT_FIELD_CHILDREN;
}

/* Returns: (transfer full): an id for each row. */
static WtIds *
listed (GtkWidget *list)
{
  const WtField *field = wt_control_field (list);
  WtForm *form = wt_control_form (list);
  WtIds *ids = NULL;

  if (is_located (field)) {
    WT_FOREACH (WtLocated, mark, WT_CONTROL_VALUE (WtList *, list))
      wt_ids_append (&ids, mark->force ? mark->force : mark->supply);
  } else if (is_allies (field)) {
    WT_FOREACH (WtFaction, other, wt_form_get_campaign (form)->factions)
      if (other != wt_form_get (form) && wt_factions_friendly (wt_form_get (form), other))
        wt_ids_append (&ids, other->id);
  } else {
    ids = wt_ids_ref (WT_CONTROL_VALUE (WtIds *, list));
  }
  return ids;
}

static GtkWidget *
list_of (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX);
}

static guint
index_of (GtkWidget *widget)
{
  return (guint) gtk_list_box_row_get_index (
      GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));
}

static WtSubjectKind
kind_of (GtkWidget *list)
{
  return is_located (wt_control_field (list)) ? WT_SUBJECT_FORCE
                                              : wt_field_subject_kind (wt_control_field (list));
}

/* T1: an alliance holds while either side names the other. */
static void
end_alliance (WtForm *form, WtFaction *faction, WtId ally)
{
  g_autoptr (WtList) both = NULL;
  WtFaction *other = wt_record_copy (wt_campaign_faction (wt_form_get_campaign (form), ally));

  wt_ids_remove (&faction->allies, ally);
  wt_ids_remove (&other->allies, faction->id);
  wt_list_append (&both, faction);
  wt_list_append (&both, other);
  wt_document_change_all (wt_form_get_document (form),
                          &(WtCommand){ .kind = WT_COMMAND_PUT, .more = both });
}

static void
on_remove (GtkWidget *button)
{
  GtkWidget *list = list_of (button);
  const WtField *field = wt_control_field (list);
  g_autoptr (WtIds) ids = listed (list);
  gpointer record = wt_control_begin (list);
  gpointer slot = G_STRUCT_MEMBER_P (record, field->offset);
  guint index = index_of (button);

  if (is_allies (field)) {
    end_alliance (wt_control_form (list), record, ids->ids[index]);
    return;
  }
  if (is_located (field)) {
    wt_list_remove (slot, index);
  } else {
    wt_ids_take (slot, NULL);
    for (guint i = 0; i < ids->len; i++)
      if (i != index)
        wt_ids_append (slot, ids->ids[i]);
  }
  wt_form_put (wt_control_form (list), record, NULL, NULL);
}

static void
on_move_up (GtkWidget *button)
{
  GtkWidget *list = list_of (button);
  const WtIds *ids = WT_CONTROL_VALUE (WtIds *, list);
  WtIds *moved = wt_ids_new (ids->ids, ids->len);
  gpointer record = wt_control_begin (list);
  guint index = index_of (button);

  moved->ids[index] = ids->ids[index - 1];
  moved->ids[index - 1] = ids->ids[index];
  wt_ids_take (&WT_FIELD_VALUE (WtIds *, record, wt_control_field (list)), moved);
  wt_form_put (wt_control_form (list), record, NULL, NULL);
}

static void
add_button (GtkWidget *box, const char *icon, const char *label, const char *verb, guint index,
            const WtField *field, GCallback on_click)
{
  GtkWidget *button = wt_icon_button_new (icon, label);
  g_autofree char *name = g_strdup_printf ("%s-%s-%u", verb, field->name, index);

  gtk_widget_set_name (button, name);
  g_signal_connect (button, "clicked", on_click, NULL);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
row_new (const WtField *field, guint index)
{
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, wt_subject_row_new (), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  if (index > 0 && !(field->flags & WT_FIELD_SORTED))
    add_button (box, "go-up-symbolic", _ ("Move Up"), "raise", index, field,
                G_CALLBACK (on_move_up));
  add_button (box, "list-remove-symbolic", _ ("Remove From the List"), "remove", index, field,
              G_CALLBACK (on_remove));
  gtk_widget_add_css_class (row, "linked-subject");
  return row;
}

static void
fill_row (GtkWidget *list, GtkListBoxRow *row, guint index, WtId id)
{
  const WtCampaign *campaign = wt_form_get_campaign (wt_control_form (list));
  const WtLocated *mark = is_located (wt_control_field (list))
                              ? wt_list_get (WT_CONTROL_VALUE (WtList *, list), index)
                              : NULL;
  WtSubject subject = { kind_of (list), id };
  const char *name = wt_subject_name (subject, campaign);
  g_autofree char *found = NULL;

  if (mark && mark->supply)
    found = g_strdup_printf (_ ("Supply line of %s"), name);
  else if (mark)
    found = g_strdup_printf (_ ("%s in %s"), name,
                             wt_name (wt_campaign_province (campaign, mark->province)));
  wt_subject_row_fill (gtk_widget_get_first_child (gtk_list_box_row_get_child (row)), campaign,
                       subject, found);
  wt_widget_set_label (GTK_WIDGET (row), found ? found : name);
}

/* Returns: (nullable): the row at @index, unless it is one of those that add. */
static GtkListBoxRow *
link_at (GtkWidget *list, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), (int) index);

  return gtk_widget_has_css_class (GTK_WIDGET (row), "adder") ? NULL : row;
}

static void
show_links (GtkWidget *list)
{
  g_autoptr (WtIds) ids = listed (list);
  GtkWidget *more = g_object_get_data (G_OBJECT (list), "more");
  guint most = ROWS_AT_FIRST << GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (list), "doublings"));
  guint shown = MIN (wt_ids_len (ids), most);

  for (guint i = 0; i < shown; i++) {
    if (!link_at (list, i))
      gtk_list_box_insert (GTK_LIST_BOX (list), row_new (wt_control_field (list), i), (int) i);
    fill_row (list, link_at (list, i), i, ids->ids[i]);
  }
  for (GtkListBoxRow *spare; (spare = link_at (list, shown));) {
    if (gtk_widget_get_focus_child (list) == GTK_WIDGET (spare))
      gtk_widget_child_focus (gtk_widget_get_last_child (list), GTK_DIR_TAB_FORWARD);
    gtk_list_box_remove (GTK_LIST_BOX (list), GTK_WIDGET (spare));
  }
  gtk_widget_set_visible (more, shown < wt_ids_len (ids));
}

static void
show_more (GtkWidget *list)
{
  guint doublings = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (list), "doublings"));

  g_object_set_data (G_OBJECT (list), "doublings", GUINT_TO_POINTER (doublings + 1));
  show_links (list);
}

static void
on_row_activated (GtkWidget *list, GtkWidget *row)
{
  WtDocument *document = wt_form_get_document (wt_control_form (list));
  g_autoptr (WtIds) ids = listed (list);

  wt_document_select (document, (WtSubject){ kind_of (list), ids->ids[index_of (row)] });
  wt_document_reveal (document, wt_document_get_selected_place (document));
}

static void
choose (GArray *choices, const WtCampaign *shown, gpointer picker)
{
  GtkWidget *list = list_of (picker);
  const WtField *field = wt_control_field (picker);
  g_autoptr (WtIds) taken = field->flags & WT_FIELD_SORTED ? listed (list) : NULL;

  if (is_located (wt_control_field (list)))
    WT_FOREACH (WtLocated, mark, WT_CONTROL_VALUE (WtList *, list))
      if (mark->supply && mark->supply == WT_FIELD_VALUE (WtId, mark, field))
        wt_ids_append (&taken, mark->supply);
  wt_form_add_choices (wt_control_form (list), field, taken, choices);
}

/* T33: a force is located where it now stands, in place of wherever it was found before. */
static void
locate (WtCommander *commander, const WtField *field, const WtForce *force)
{
  WtLocated *mark = wt_record_new (&wt_located_type);

  WT_FIELD_VALUE (WtId, mark, field) = force->id;
  mark->province = mark->force ? force->province : NULL;
  for (guint i = wt_list_len (commander->located); i-- > 0;)
    if (WT_FIELD_VALUE (WtId, wt_list_get (commander->located, i), field) == force->id)
      wt_list_remove (&commander->located, i);
  wt_list_append (&commander->located, mark);
}

static void
on_picked (GtkWidget *picker)
{
  GtkWidget *list = list_of (picker);
  WtForm *form = wt_control_form (list);
  const WtField *field = wt_control_field (picker);
  gpointer record = wt_control_begin (list);
  WtId id = wt_picker_get (picker);

  if (is_located (wt_control_field (list)))
    locate (record, field, wt_campaign_force (wt_form_get_campaign (form), id));
  else
    wt_ids_append (&WT_FIELD_VALUE (WtIds *, record, field), id);
  wt_picker_set (picker, NULL, wt_field_label (field).none);
  wt_form_put (form, record, NULL, NULL);
}

static void
add_picker (WtForm *form, GtkWidget *list, const WtField *field)
{
  GtkWidget *picker = wt_picker_new (wt_form_get_document (form), choose, NULL);
  g_autofree char *name = g_strconcat ("add-", field->name, NULL);

  wt_control_set_field (picker, field);
  wt_picker_set (picker, NULL, wt_field_label (field).none);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  wt_adder_append (list, name, wt_field_label (field).none, picker);
}

void
wt_links_control_append (WtForm *form, const WtField *field, GtkWidget *box)
{
  GtkWidget *list = wt_group_append (box, wt_field_label (field).title);
  GtkWidget *more = gtk_button_new_with_label (_ ("Show More"));

  g_object_set_data (G_OBJECT (list), "more",
                     wt_adder_append (list, "more", _ ("Show More"), more));
  if (is_located (field)) {
    add_picker (form, list, wt_field_named (&wt_located_type, "force"));
    add_picker (form, list, wt_field_named (&wt_located_type, "supply"));
  } else {
    add_picker (form, list, field);
  }
  g_signal_connect_swapped (more, "clicked", G_CALLBACK (show_more), list);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  wt_form_watch (form, field, list, show_links);
}
