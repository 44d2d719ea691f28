/* The small dialogs on one record of a battle. */
#include "wt-grid-dialogs.h"

#include "wt-error.h"
#include "wt-grid-labels.h"
#include "wt-grid.h"
#include "wt-record-dialog.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const WtRecordType *type;
  const char *new_title; /* untranslated */
  const char *fields;
} Kind;

static const Kind *
kind_of (gconstpointer record)
{
  static const Kind kinds[] = {
    { &wt_grid_side_type, NULL, "name colour emblem" },
    { &wt_grid_army_type, N_ ("New Army"), "name side arrival home chief" },
    { &wt_grid_commander_type, N_ ("New Commander"),
      "name army battle battaile player computer rank personal unfit lends initiative" },
    { &wt_grid_unit_record_type, NULL,
      "type name commander retinue men full combat morale facing formation state stakes "
      "volleys-shot gone" },
    { &wt_grid_unit_type_type, N_ ("New Unit Type"),
      "name men melee armour morale move traits arm" },
    { &wt_grid_trait_type, N_ ("New Trait"),
      "name mounted range close close-divisor far-divisor armour volleys spread reload lobbed "
      "gunpowder stakes stakes-need" },
    { &wt_grid_formation_type, N_ ("New Formation"),
      "name difficulty needs by melee charge against-wall move wall all-round" },
    { &wt_grid_victory_type, NULL, "enemy-loss own-loss collapse quiet-rounds round-limit" },
  };
  const Kind *kind = kinds;

  while (kind->type != wt_record_type (record))
    kind++;
  return kind;
}

static const WtGridBattle *
battle_of (WtDocument *document)
{
  return wt_document_get_campaign (document)->field;
}

/* Sides, armies and commanders can all be named as a viewer, so they share no id. */
static gboolean
is_taken (WtId id, gconstpointer data)
{
  const WtGridBattle *battle = data;
  return wt_grid_side (battle, id) || wt_grid_army (battle, id) || wt_grid_commander (battle, id) ||
         wt_grid_unit_type (battle, id) || wt_grid_formation (battle, id) ||
         wt_list_find (battle->rules->traits, id);
}

static gboolean
apply (WtDocument *document, const WtGridAction *action, GError **error)
{
  return wt_document_apply (document, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action }, 1,
                            error);
}

/* An army that bears its side's name goes on bearing it. */
static void
rename_armies (WtGridAction *action, const WtGridBattle *battle, const WtGridSide *side)
{
  WT_FOREACH (WtGridArmy, army, battle->armies) {
    if (army->side != side->id || army->name != wt_grid_side (battle, side->id)->name)
      continue;
    WtGridArmy *renamed = wt_record_copy (army);
    renamed->name = side->name;
    wt_list_append (&action->records, renamed);
  }
}

static gboolean
accept (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  const WtGridBattle *battle = battle_of (document);
  const WtRecordType *type = wt_record_type (dialog->record);

  if (now && dialog->is_new)
    ((WtNamed *) now)->id = wt_id_from_name (((WtNamed *) now)->name ? ((WtNamed *) now)->name : "",
                                             type->name, is_taken, battle);
  if (now && type == &wt_grid_unit_record_type && battle->phase < WT_GRID_FIGHTING)
    ((WtGridUnit *) now)->men = ((WtGridUnit *) now)->full;
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_EDIT, now);
  if (!now)
    wt_list_append (&action->without, wt_record_ref (dialog->record));
  else if (type == &wt_grid_side_type)
    rename_armies (action, battle, now);
  return apply (document, action, error);
}

static gboolean
applies_to_trait (gconstpointer record, const WtField *field)
{
  const WtGridTrait *trait = record;

  if (field->offset > offsetof (WtGridTrait, range) &&
      field->offset < offsetof (WtGridTrait, stakes))
    return trait->range > 0;
  return field->offset != offsetof (WtGridTrait, stakes_need) || trait->stakes > 0;
}

/* Returns: (nullable): what @record is in @rules. */
static gconstpointer
find_rule (const WtGridRules *rules, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);

  if (type == &wt_grid_trait_type)
    return wt_list_find (rules->traits, wt_record_id (record));
  if (type == &wt_grid_formation_type)
    return wt_list_find (rules->formations, wt_record_id (record));
  return type == &wt_grid_unit_type_type ? wt_list_find (rules->unit_types, wt_record_id (record))
                                         : NULL;
}

static const char *
title_of (const WtGridBattle *battle, gconstpointer record)
{
  if (wt_record_type (record) == &wt_grid_unit_record_type)
    return wt_grid_unit_name (battle, ((const WtGridUnit *) record)->number);
  if (wt_record_type (record) == &wt_grid_victory_type)
    return _ ("Victory");
  return wt_record_id (record) ? wt_name ((const WtNamed *) record)
                               : _ (kind_of (record)->new_title);
}

void
wt_grid_edit_record (GtkWidget *near, WtDocument *document, gconstpointer record)
{
  const WtGridBattle *battle = battle_of (document);
  const WtRecordType *type = wt_record_type (record);
  gconstpointer usual = find_rule (battle->built_in, record);
  WtRecordDialog dialog = {
    .title = title_of (battle, record),
    .fields = kind_of (record)->fields,
    .record = record,
    .is_new = type->keyed && !wt_record_id (record),
    .fixed = type == &wt_grid_side_type || type == &wt_grid_victory_type ||
             wt_record_equal (usual, record),
    .note = usual && !wt_record_equal (usual, record)
                ? _ ("Deleting this brings back the usual one.")
                : NULL,
    .accept = accept,
    .applies = type == &wt_grid_trait_type ? applies_to_trait : NULL,
  };

  if (type == &wt_grid_unit_record_type && battle->phase < WT_GRID_FIGHTING)
    dialog.fields = "type name commander retinue full combat morale facing formation";
  wt_record_dialog_present (near, document, &dialog);
}

void
wt_grid_add_army (GtkWidget *near, WtDocument *document)
{
  const WtGridBattle *battle = battle_of (document);
  g_autoptr (WtGridArmy) army = wt_record_new (&wt_grid_army_type);

  army->side = wt_record_id (wt_list_get (battle->sides, 0));
  WT_FOREACH (WtGridArmy, other, battle->armies) {
    army->arrival = MIN (MAX (army->arrival, other->arrival + 1),
                         wt_field_named (&wt_grid_army_type, "arrival")->max);
    if (other->side == army->side)
      army->home = other->home;
  }
  wt_grid_edit_record (near, document, army);
}

/* Returns: (nullable): the first army with the fewest commanders. */
static WtId
least_led_army (const WtGridBattle *battle)
{
  WtId least = NULL;
  int fewest = G_MAXINT;

  WT_FOREACH (WtGridArmy, army, battle->armies) {
    int count = 0;
    WT_FOREACH (WtGridCommander, commander, battle->commanders)
      count += commander->army == army->id;
    if (count < fewest) {
      least = army->id;
      fewest = count;
    }
  }
  return least;
}

void
wt_grid_add_commander (GtkWidget *near, WtDocument *document, WtId army)
{
  const WtGridBattle *battle = battle_of (document);
  g_autoptr (WtGridCommander) commander = wt_record_new (&wt_grid_commander_type);

  commander->army = army ? army : least_led_army (battle);
  WT_FOREACH (WtGridCommander, other, battle->commanders)
    commander->rank += other->army == commander->army;
  wt_grid_edit_record (near, document, commander);
}

static gboolean
accept_message (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  const WtGridOrder *message = now;

  if (!message->recipient || !message->text || !*message->text) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         message->recipient
                             ? _ ("The message says nothing.")
                             : _ ("Which commander of this side is the message for?"));
    return FALSE;
  }
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_SET_ORDERS, NULL);
  action->records = wt_list_ref (battle_of (document)->orders);
  wt_list_append (&action->records, wt_record_ref (now));
  return apply (document, action, error);
}

void
wt_grid_write_message (GtkWidget *near, WtDocument *document)
{
  const WtGridBattle *battle = battle_of (document);
  const WtGridCommander *chief = wt_grid_chief (battle, wt_grid_army_of (battle, battle->turn)->id);
  g_autoptr (WtGridOrder) order = wt_record_new (&wt_grid_order_type);

  order->kind = WT_GRID_ORDER_MESSAGE;
  order->recipient = chief && chief->id != battle->turn ? chief->id : NULL;
  wt_record_dialog_present (
      near, document,
      &(WtRecordDialog){
          .title = _ ("Send a Messenger"),
          .fields = "recipient text",
          .focus = "text",
          .record = order,
          .is_new = TRUE,
          .note = _ ("A messenger takes a round for every 10 squares between them (F35)."),
          .accept = accept_message });
}

void
wt_grid_edit_battle (GtkWidget *near, WtDocument *document)
{
  wt_record_dialog_present (near, document,
                            &(WtRecordDialog){ .title = _ ("The Battle"),
                                               .fields = "name wintry",
                                               .record = battle_of (document),
                                               .fixed = TRUE,
                                               .accept = accept });
}
