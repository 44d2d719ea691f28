/* Rows for a record's fields, each with the control that its kind calls for. */
#include "wt-controls.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtNumberEdit edit;
} Number;

/* From the text, since the value lags behind what is being typed. */
static gboolean
read_number (GtkWidget *spin, int *value)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin));
  gint64 typed = 0;
  gboolean valid = g_ascii_string_to_signed (
      gtk_editable_get_text (GTK_EDITABLE (spin)), 10, (gint64) gtk_adjustment_get_lower (range),
      (gint64) gtk_adjustment_get_upper (range), &typed, NULL);

  *value = (int) typed;
  return valid;
}

static void
on_number_changed (GtkWidget *spin, const Number *number)
{
  int value = 0;

  if (read_number (spin, &value))
    number->edit (spin, value);
}

static void
finish_number (GtkWidget *spin)
{
  if (gtk_widget_get_focus_child (spin))
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

/* An emptied field keeps its number, where GTK would make it 0. */
static int
on_number_input (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
  return *gtk_editable_get_text (GTK_EDITABLE (spin)) == '\0';
}

GtkWidget *
wt_number_new (WtForm *form, int min, int max, WtNumberEdit edit)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);
  Number *number = g_memdup2 (&(Number){ edit }, sizeof (Number));
  int width = max > 9999 ? 5 : 3;

  /* Without an undo of its own, Ctrl+Z reaches the campaign's. */
  g_object_set (spin, "width-chars", width, "max-width-chars", width, "enable-undo", FALSE, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (spin))),
                                 "text.undo", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (spin))),
                                 "text.redo", FALSE);
  wt_widget_ignore_wheel (spin);
  wt_form_track_focus (form, spin);
  g_object_set_data_full (G_OBJECT (spin), "number", number, g_free);
  g_signal_connect (spin, "changed", G_CALLBACK (on_number_changed), number);
  g_signal_connect (spin, "input", G_CALLBACK (on_number_input), NULL);
  g_signal_connect_object (form, "finish", G_CALLBACK (finish_number), spin, G_CONNECT_SWAPPED);
  return spin;
}

void
wt_number_show (GtkWidget *spin, int value)
{
  int shown = 0;

  if (!read_number (spin, &shown) || shown != value ||
      gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin)) != value)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
}

static void
edit_int (GtkWidget *control, int value)
{
  gpointer record = wt_control_begin (control);

  if (!record)
    return;
  WT_FIELD_VALUE (int, record, wt_control_field (control)) = value;
  wt_form_put (wt_control_form (control), record, GTK_IS_SWITCH (control) ? NULL : control, NULL);
}

static void
show_int (GtkWidget *spin)
{
  wt_number_show (spin, WT_CONTROL_VALUE (int, spin));
}

static void
show_bool (GtkWidget *toggle)
{
  gtk_switch_set_active (GTK_SWITCH (toggle), WT_CONTROL_VALUE (gboolean, toggle));
}

static void
on_switched (GtkWidget *toggle)
{
  edit_int (toggle, gtk_switch_get_active (GTK_SWITCH (toggle)));
}

static GtkWidget *
switch_new (WtForm *form, const WtField *field)
{
  GtkWidget *toggle = wt_form_watch (form, field, gtk_switch_new (), show_bool);

  g_signal_connect (toggle, "notify::active", G_CALLBACK (on_switched), NULL);
  return toggle;
}

GtkWidget *
wt_field_control_new (WtForm *form, const WtField *field)
{
  if (wt_grid_control_suits (field))
    return wt_grid_control_new (form, field);
  switch (field->kind) {
  case WT_FIELD_INT:
    return wt_form_watch (form, field, wt_number_new (form, field->min, field->max, edit_int),
                          show_int);
  case WT_FIELD_BOOL:
    return switch_new (form, field);
  case WT_FIELD_FLAGS:
    return wt_flags_control_new (form, field);
  case WT_FIELD_COLOUR:
    return wt_colour_control_new (form, field);
  case WT_FIELD_ENUM:
    return field->words == &wt_emblem_words ? wt_emblem_control_new (form, field)
                                            : wt_choice_control_new (form, field);
  default:
    return field->refers ? wt_choice_control_new (form, field) : wt_text_control_new (form, field);
  }
}

static void
show_reset (GtkWidget *button)
{
  WtForm *form = wt_control_form (button);
  gconstpointer usual = wt_form_get_usual (form);
  gboolean changed =
      usual && wt_field_differs (wt_control_field (button), wt_form_get (form), usual);

  if (!changed && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (button));
  gtk_widget_set_visible (button, changed);
  wt_widget_set_style (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW), "changed", changed);
}

static void
on_reset (GtkWidget *button)
{
  WtForm *form = wt_control_form (button);
  gpointer record = wt_control_begin (button);

  wt_field_copy (wt_control_field (button), record, wt_form_get_usual (form));
  wt_form_put (form, record, NULL, NULL);
}

static void
add_reset (WtForm *form, const WtField *field, GtkWidget *suffix)
{
  GtkWidget *button = wt_icon_button_new ("edit-undo-symbolic", _ ("Reset to the Usual Value"));
  g_autofree char *name = g_strconcat ("reset-", field->name, NULL);

  gtk_widget_set_name (button, name);
  gtk_box_prepend (GTK_BOX (suffix), button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_reset), NULL);
  wt_form_watch (form, field, button, show_reset);
}

static void
show_jump (GtkWidget *button)
{
  gtk_widget_set_sensitive (button, WT_CONTROL_VALUE (WtId, button) != NULL);
}

static void
on_jump (GtkWidget *button)
{
  wt_document_select (wt_form_get_document (wt_control_form (button)),
                      (WtSubject){ wt_field_subject_kind (wt_control_field (button)),
                                   WT_CONTROL_VALUE (WtId, button) });
}

static void
add_jump (WtForm *form, const WtField *field, GtkWidget *suffix)
{
  GtkWidget *button = wt_icon_button_new ("go-next-symbolic", field->refers == WT_REFERS_FACTION
                                                                  ? _ ("Show the Faction")
                                                                  : _ ("Show the Commander"));

  gtk_widget_set_name (button, "jump");
  g_signal_connect (button, "clicked", G_CALLBACK (on_jump), NULL);
  gtk_box_append (GTK_BOX (suffix), wt_form_watch (form, field, button, show_jump));
}

static void
add_row (WtForm *form, GtkWidget *list, const WtField *field)
{
  WtFieldLabel label = wt_field_label (field);
  GtkWidget *control = wt_field_control_new (form, field);
  GtkWidget *suffix = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 2, control, NULL);

  gtk_widget_set_name (control, field->name);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  wt_widget_set_label (control, label.title);
  gtk_widget_set_focusable (wt_row_append (list, label.title, label.hint, suffix), FALSE);
  if (wt_form_has_usual (form))
    add_reset (form, field, suffix);
  if (!wt_form_is_draft (form) && !wt_form_get_campaign (form)->realms &&
      (field->refers == WT_REFERS_FACTION || field->refers == WT_REFERS_COMMANDER))
    add_jump (form, field, suffix);
}

void
wt_form_add_group (WtForm *form, GtkWidget *box, const char *heading, const char *fields)
{
  g_auto (GStrv) names = g_strsplit (fields, " ", -1);
  GtkWidget *list = NULL;

  for (int i = 0; names[i]; i++) {
    const WtField *field = wt_form_field (form, names[i]);

    if ((field->kind != WT_FIELD_IDS && field->kind != WT_FIELD_CHILDREN) ||
        wt_grid_control_suits (field)) {
      list = list ? list : wt_group_append (box, heading);
      add_row (form, list, field);
    } else if (field->refers || wt_field_holds (field, &wt_located_type)) {
      wt_links_control_append (form, field, box);
    } else {
      wt_tally_control_append (form, field, box);
    }
  }
}

GtkWidget *
wt_adder_append (GtkWidget *list, const char *name, const char *label, GtkWidget *adder)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE,
                                 "child", adder, NULL);

  gtk_widget_set_name (adder, name);
  wt_widget_set_label (adder, label);
  gtk_widget_add_css_class (row, "adder");
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return row;
}
