/* The controls for those fields of a battle's records that are chosen from a list. */
#include "wt-controls.h"
#include "wt-grid-labels.h"
#include "wt-labels.h"
#include "wt-picker.h"

#include <glib/gi18n-lib.h>

/* Adds what a field of @record may be. An id is a record's, an enum's word, or a number. */
typedef void (*Offer) (GArray *choices, const WtGridBattle *battle, gconstpointer record);

static void
add (GArray *choices, const char *id, const char *label)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (id), label);
}

static void
add_all (GArray *choices, const WtList *records)
{
  WT_FOREACH (WtNamed, record, records)
    add (choices, record->id, wt_name (record));
}

#define OFFER_ALL(name, list)                                                                      \
  static void name (GArray *choices, const WtGridBattle *battle, gconstpointer record)             \
  {                                                                                                \
    add_all (choices, battle->list);                                                               \
  }
OFFER_ALL (offer_sides, sides)
OFFER_ALL (offer_armies, armies)
OFFER_ALL (offer_commanders, commanders)
OFFER_ALL (offer_types, rules->unit_types)
OFFER_ALL (offer_traits, rules->traits)

static void
offer_chiefs (GArray *choices, const WtGridBattle *battle, gconstpointer army)
{
  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    if (commander->army == wt_record_id (army))
      add (choices, commander->id, wt_name (commander));
}

static void
offer_recipients (GArray *choices, const WtGridBattle *battle, gconstpointer order)
{
  const WtGridArmy *own = wt_grid_army_of (battle, battle->turn);

  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    if (own && commander->id != battle->turn &&
        wt_grid_army (battle, commander->army)->side == own->side)
      add (choices, commander->id, wt_name (commander));
}

static void
offer_own_units (GArray *choices, const WtGridBattle *battle, gconstpointer commander)
{
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->commander == wt_record_id (commander))
      add (choices, wt_grid_unit_label (unit->number).text,
           wt_grid_unit_name (battle, unit->number));
}

static void
offer_formations (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  const WtGridUnit *unit = record;

  WT_FOREACH (WtGridFormation, formation, battle->rules->formations)
    if (formation->id == unit->formation ||
        wt_grid_may_form (battle->rules, wt_grid_unit_type (battle, unit->type), formation))
      add (choices, formation->id, wt_name (formation));
}

static void
add_directions (GArray *choices, int stride)
{
  for (int way = 0; way < WT_GRID_N_DIRECTIONS; way += stride)
    add (choices, wt_grid_facing_words.words[way], wt_grid_direction_label (way));
}

static void
offer_edges (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  add_directions (choices, 2);
}

static void
offer_facings (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  add_directions (choices, 1);
}

static void
offer_states (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  for (int state = 0; state < wt_grid_state_words.len; state++)
    add (choices, wt_grid_state_words.words[state], wt_grid_state_label (state));
}

static void
offer_armour (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  add (choices, "always", _ ("Always"));
  add (choices, "far", _ ("At Long Range"));
  add (choices, "never", _ ("Never"));
}

static void
offer_arms (GArray *choices, const WtGridBattle *battle, gconstpointer record)
{
  add (choices, "any", _ ("Foot and Mounted"));
  add (choices, "foot", _ ("Foot"));
  add (choices, "mounted", _ ("Mounted"));
}

/* Returns: (nullable) */
static Offer
offer_for (const WtField *field)
{
  static const struct {
    const WtRecordType *type;
    const char *field;
    Offer offer;
  } offers[] = {
    { &wt_grid_army_type, "side", offer_sides },
    { &wt_grid_army_type, "home", offer_edges },
    { &wt_grid_army_type, "chief", offer_chiefs },
    { &wt_grid_commander_type, "army", offer_armies },
    { &wt_grid_commander_type, "personal", offer_own_units },
    { &wt_grid_unit_record_type, "type", offer_types },
    { &wt_grid_unit_record_type, "commander", offer_commanders },
    { &wt_grid_unit_record_type, "retinue", offer_commanders },
    { &wt_grid_unit_record_type, "facing", offer_facings },
    { &wt_grid_unit_record_type, "state", offer_states },
    { &wt_grid_unit_record_type, "formation", offer_formations },
    { &wt_grid_unit_type_type, "traits", offer_traits },
    { &wt_grid_trait_type, "armour", offer_armour },
    { &wt_grid_formation_type, "needs", offer_traits },
    { &wt_grid_formation_type, "by", offer_arms },
    { &wt_grid_order_type, "recipient", offer_recipients },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    if (wt_field_named (offers[i].type, offers[i].field) == field)
      return offers[i].offer;
  return NULL;
}

static void
choose (GArray *choices, const WtCampaign *shown, gpointer control)
{
  const WtField *field = wt_control_field (control);

  if (wt_field_label (field).none)
    add (choices, NULL, wt_field_label (field).none);
  if (shown->field)
    offer_for (field) (choices, shown->field, wt_form_get (wt_control_form (control)));
}

/* Returns: (transfer full) (element-type WtChoice) */
static GArray *
choices_of (GtkWidget *control)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (WtChoice));

  choose (choices, wt_form_get_campaign (wt_control_form (control)), control);
  return choices;
}

static WtId
chosen_in (GtkWidget *picker)
{
  const WtField *field = wt_control_field (picker);

  if (field->kind == WT_FIELD_ID)
    return WT_CONTROL_VALUE (WtId, picker);
  int value = WT_CONTROL_VALUE (int, picker);
  if (field->kind == WT_FIELD_ENUM)
    return wt_id (field->words->words[value]);
  return value ? wt_id (wt_grid_unit_label (value).text) : NULL;
}

static void
show_choice (GtkWidget *picker)
{
  g_autoptr (GArray) choices = choices_of (picker);
  WtId id = chosen_in (picker);
  const char *label = NULL;

  for (guint i = 0; i < choices->len; i++)
    if (g_array_index (choices, WtChoice, i).subject.id == id)
      label = g_array_index (choices, WtChoice, i).label;
  wt_picker_set (picker, id, label);
}

/* A unit that becomes another type has that type's men, and none of the old one's habits. */
static void
follow_type (WtGridUnit *unit, const WtGridUnit *was, const WtGridBattle *battle)
{
  if (unit->type == was->type)
    return;
  unit->formation = NULL;
  unit->stakes = FALSE;
  if (battle->phase < WT_GRID_FIGHTING)
    unit->men = unit->full = wt_grid_unit_type (battle, unit->type)->men;
}

static void
on_picked (GtkWidget *picker)
{
  const WtField *field = wt_control_field (picker);
  WtId id = wt_picker_get (picker);
  gpointer record = wt_control_begin (picker);

  if (!record)
    return;
  if (field->kind == WT_FIELD_ID)
    WT_FIELD_VALUE (WtId, record, field) = id;
  else if (field->kind == WT_FIELD_ENUM)
    WT_FIELD_VALUE (int, record, field) = wt_words_find (field->words, id);
  else
    WT_FIELD_VALUE (int, record, field) = id ? wt_grid_unit_parse (id) : 0;
  if (wt_record_type (record) == &wt_grid_unit_record_type)
    follow_type (record, wt_form_get (wt_control_form (picker)),
                 wt_form_get_campaign (wt_control_form (picker))->field);
  wt_form_put (wt_control_form (picker), record, NULL, NULL);
}

static void
on_toggled (GtkWidget *check, GtkWidget *button)
{
  gpointer record = wt_control_begin (button);
  WtIds **ids = &WT_FIELD_VALUE (WtIds *, record, wt_control_field (button));

  (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)) ? wt_ids_add : wt_ids_remove) (
      ids, wt_id (gtk_widget_get_name (check)));
  wt_form_put (wt_control_form (button), record, NULL, NULL);
}

static void
prepare_checks (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GArray) choices = choices_of (GTK_WIDGET (button));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller = wt_scroller_new (box);

  for (guint i = 0; i < choices->len; i++) {
    const WtChoice *choice = &g_array_index (choices, WtChoice, i);
    GtkWidget *check = g_object_new (
        GTK_TYPE_CHECK_BUTTON, "label", choice->label, "name", choice->subject.id, "active",
        wt_ids_contain (WT_CONTROL_VALUE (WtIds *, button), choice->subject.id), NULL);
    g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), button);
    gtk_box_append (GTK_BOX (box), check);
  }
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", 320, NULL);
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", scroller, NULL));
}

static void
show_set (GtkWidget *button)
{
  g_autoptr (GArray) choices = choices_of (button);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    if (wt_ids_contain (WT_CONTROL_VALUE (WtIds *, button),
                        g_array_index (choices, WtChoice, i).subject.id))
      wt_text_list_add (text, g_array_index (choices, WtChoice, i).label);
  wt_label_show (gtk_menu_button_get_child (GTK_MENU_BUTTON (button)),
                 text->len ? text->str : _ ("None"));
}

gboolean
wt_grid_control_suits (const WtField *field)
{
  return offer_for (field) != NULL;
}

GtkWidget *
wt_grid_control_new (WtForm *form, const WtField *field)
{
  if (field->kind == WT_FIELD_IDS) {
    GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", wt_paragraph_new (NULL, NULL),
                                      "always-show-arrow", TRUE, NULL);
    gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), prepare_checks, NULL, NULL);
    return wt_form_watch (form, field, button, show_set);
  }
  GtkWidget *picker = wt_picker_new (wt_form_get_document (form), choose, NULL);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  return wt_form_watch (form, field, picker, show_choice);
}
