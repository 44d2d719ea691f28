/* Fields whose values are chosen: enums, references and sets of flags. */
#include "wt-controls.h"

#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-realms.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

WtSubjectKind
wt_field_subject_kind (const WtField *field)
{
  static const WtSubjectKind kinds[WT_N_REFERS] = {
    [WT_REFERS_PROVINCE] = WT_SUBJECT_PROVINCE,
    [WT_REFERS_FACTION] = WT_SUBJECT_FACTION,
    [WT_REFERS_COMMANDER] = WT_SUBJECT_COMMANDER,
    [WT_REFERS_FORCE] = WT_SUBJECT_FORCE,
  };
  return kinds[field->refers];
}

void
wt_form_add_choices (WtForm *form, const WtField *field, const WtIds *but, GArray *choices)
{
  WtSubjectKind kind = wt_field_subject_kind (field);
  g_autoptr (WtList) others =
      wt_realms_named_by (wt_form_get_campaign (form)->realms, field->refers);

  WT_FOREACH (WtKeyed, record, wt_subjects_of_kind (kind, wt_form_get_campaign (form)))
    if (record != wt_form_get (form) && !wt_ids_contain (but, record->id))
      wt_list_append (&others, wt_record_ref (record));
  wt_choices_add_all (choices, kind, others);
}

static void
choose (GArray *choices, const WtCampaign *shown, gpointer holder)
{
  const WtField *field = wt_control_field (holder);

  if (field->kind == WT_FIELD_ENUM) {
    for (int i = 0; i < field->words->len; i++)
      wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (field->words->words[i]),
                      wt_word_label (field->words, i));
    return;
  }
  if (!(field->flags & WT_FIELD_REQUIRED))
    wt_choices_add (choices, WT_SUBJECT_NONE, NULL, wt_field_label (field).none);
  wt_form_add_choices (wt_control_form (holder), field, NULL, choices);
}

/* For a field that names an army, or one of the rules of armies. */
static void
show_of_realms (GtkWidget *picker)
{
  g_autoptr (WtList) all = wt_realms_named_by (
      wt_form_get_campaign (wt_control_form (picker))->realms, wt_control_field (picker)->refers);
  const WtNamed *named = wt_list_find (all, WT_CONTROL_VALUE (WtId, picker));

  wt_picker_set (picker, named->id, wt_name (named));
}

static void
show_choice (GtkWidget *picker)
{
  const WtField *field = wt_control_field (picker);

  if (field->kind == WT_FIELD_ENUM)
    wt_picker_set (picker, NULL, wt_word_label (field->words, WT_CONTROL_VALUE (int, picker)));
  else if (WT_CONTROL_VALUE (WtId, picker) && wt_realms_referent (field->refers))
    show_of_realms (picker);
  else if (WT_CONTROL_VALUE (WtId, picker))
    wt_picker_set_subject (picker, wt_field_subject_kind (field), WT_CONTROL_VALUE (WtId, picker));
  else
    wt_picker_set (picker, NULL, wt_field_label (field).none);
}

static void
on_picked (GtkWidget *picker)
{
  const WtField *field = wt_control_field (picker);
  gpointer record = wt_control_begin (picker);

  if (!record)
    return;
  if (field->kind == WT_FIELD_ENUM)
    WT_FIELD_VALUE (int, record, field) = wt_words_find (field->words, wt_picker_get (picker));
  else
    WT_FIELD_VALUE (WtId, record, field) = wt_picker_get (picker);
  wt_form_put (wt_control_form (picker), record, NULL, NULL);
}

GtkWidget *
wt_choice_control_new (WtForm *form, const WtField *field)
{
  GtkWidget *picker = wt_picker_new (wt_form_get_document (form), choose, NULL);

  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  return wt_form_watch (form, field, picker, show_choice);
}

static int
bit_of (GtkWidget *check)
{
  return 1 << wt_words_find (wt_control_field (check)->words, gtk_widget_get_name (check));
}

static void
show_check (GtkWidget *check)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                               (WT_CONTROL_VALUE (int, check) & bit_of (check)) != 0);
}

static void
on_toggled (GtkWidget *check)
{
  gpointer record = wt_control_begin (check);

  if (!record)
    return;
  WT_FIELD_VALUE (int, record, wt_control_field (check)) ^= bit_of (check);
  wt_form_put (wt_control_form (check), record, NULL, NULL);
}

static void
prepare_checks (GtkMenuButton *button, gpointer unused)
{
  const WtField *field = wt_control_field (button);
  gboolean statuses = field->words == &wt_status_words;

  if (gtk_menu_button_get_popover (button))
    return;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  for (int i = 0; i < field->words->len; i++) {
    /* These follow from Hunger and Supporting, which have rows of their own. */
    if (statuses && (1 << i & (WT_STATUS_OUT_OF_SUPPLY | WT_STATUS_SUPPORTING)))
      continue;
    GtkWidget *check = gtk_check_button_new_with_label (statuses && 1 << i == WT_STATUS_UNSEEN
                                                            ? _ ("Unseen, by Your Mark")
                                                            : wt_word_label (field->words, i));
    gtk_widget_set_name (check, field->words->words[i]);
    gtk_box_append (GTK_BOX (box),
                    wt_form_watch (wt_control_form (button), field, check, show_check));
    g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), NULL);
  }
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", box, NULL));
}

static void
show_flags (GtkWidget *button)
{
  const WtWords *words = wt_control_field (button)->words;
  WtForm *form = wt_control_form (button);
  int flags = WT_CONTROL_VALUE (int, button);
  const char *none = wt_field_label (wt_control_field (button)).none;
  g_autoptr (GString) text = g_string_new (NULL);

  if (words == &wt_status_words)
    flags = (int) wt_force_shown_status (wt_form_get_campaign (form), wt_form_get (form));
  for (int i = 0; i < words->len; i++)
    if (flags & 1 << i)
      wt_text_list_add (text, wt_word_label (words, i));
  gtk_label_set_label (GTK_LABEL (gtk_menu_button_get_child (GTK_MENU_BUTTON (button))),
                       flags  ? text->str
                       : none ? none
                              : _ ("None"));
}

GtkWidget *
wt_flags_control_new (WtForm *form, const WtField *field)
{
  GtkWidget *label = wt_paragraph_new (NULL, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 22);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), prepare_checks, NULL, NULL);
  return wt_form_watch (form, field, button, show_flags);
}
