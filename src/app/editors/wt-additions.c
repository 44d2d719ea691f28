#include "wt-additions.h"

#include "wt-error.h"
#include "wt-heraldry.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-record-dialog.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

gboolean
wt_viewer_id_is_taken (WtId id, gconstpointer campaign)
{
  return wt_campaign_commander (campaign, id) || wt_campaign_faction (campaign, id);
}

static gboolean
put (WtDocument *document, gconstpointer record, GError **error)
{
  return wt_document_apply (document, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = record }, 1,
                            error);
}

static gboolean
accept_viewer (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  WtNamed *record = now;
  gboolean faction = wt_record_type (now) == &wt_faction_type;

  if (!record->name) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         faction ? _ ("Name the new faction.") : _ ("Name the new commander."));
    return FALSE;
  }
  record->id = wt_id_from_name (record->name, wt_record_type (now)->name, wt_viewer_id_is_taken,
                                wt_document_get_campaign (document));
  if (!put (document, record, error))
    return FALSE;
  wt_document_select (
      document, (WtSubject){ faction ? WT_SUBJECT_FACTION : WT_SUBJECT_COMMANDER, record->id });
  return TRUE;
}

WtFaction *
wt_faction_new_among (const WtCampaign *campaign)
{
  g_autoptr (WtCampaign) larger = wt_record_copy (campaign);
  WtFaction *faction = wt_record_new (&wt_faction_type);
  WtFaction *last = wt_list_add_new (&larger->factions, &wt_faction_type);

  last->id = wt_id ("~");
  WtLivery livery = wt_livery_of (larger, last);
  faction->colour = (int) livery.colour;
  faction->emblem = livery.emblem;
  return faction;
}

void
wt_add_faction (GtkWidget *near, WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  g_autoptr (WtFaction) faction = wt_faction_new_among (campaign);

  wt_record_dialog_present (near, document,
                            &(WtRecordDialog){ .title = _ ("New Faction"),
                                               .fields = campaign->realms
                                                             ? "name colour emblem"
                                                             : "name colour emblem depot",
                                               .record = faction,
                                               .is_new = TRUE,
                                               .accept = accept_viewer });
}

void
wt_add_commander (GtkWidget *near, WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  const WtFaction *faction = wt_subject_faction (wt_document_get_selection (document), campaign);
  g_autoptr (WtCommander) commander = wt_record_new (&wt_commander_type);

  commander->faction = wt_record_id (faction ? faction : wt_list_get (campaign->factions, 0));
  commander->morale = WT_USUAL_MORALE;
  wt_record_dialog_present (near, document,
                            &(WtRecordDialog){ .title = _ ("New Commander"),
                                               .fields = "name faction morale culture warlord",
                                               .record = commander,
                                               .is_new = TRUE,
                                               .accept = accept_viewer });
}

static const struct {
  const WtRecordType *type;
  const char *title, *fields;
} places[] = {
  { &wt_settlement_type, N_ ("Settlement"),
    "name kind population buildings treasury requisition defense culture gottreich produces "
    "damaged quality" },
  { &wt_post_type, N_ ("Command Post"), "name edges strength fortitude feeds" },
  { &wt_charnel_type, N_ ("Charnel Field"), "dead since looted vanity" },
  { &wt_interest_type, N_ ("Point of Interest"), "name" },
};

static gboolean
applies_to_settlement (gconstpointer record, const WtField *field)
{
  WtSettlementKind kind = ((const WtSettlement *) record)->kind;

  switch (field->offset) {
  case offsetof (WtSettlement, kind):
  case offsetof (WtSettlement, name):
    return TRUE;
  case offsetof (WtSettlement, produces):
  case offsetof (WtSettlement, damaged):
    return kind == WT_SETTLEMENT_VILLAGE;
  case offsetof (WtSettlement, quality):
    return kind == WT_SETTLEMENT_RESOURCE;
  default:
    return kind == WT_SETTLEMENT_CITY;
  }
}

static void
remove_equal (WtList **list, gconstpointer record)
{
  for (guint i = 0; i < wt_list_len (*list); i++) {
    if (wt_record_equal (wt_list_get (*list, i), record)) {
      wt_list_remove (list, i);
      return;
    }
  }
}

static gboolean
accept_place (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  g_autoptr (WtProvince) province =
      wt_record_copy (wt_campaign_province (wt_document_get_campaign (document), dialog->owner));
  const WtField *field = wt_field_for (&wt_province_type, wt_record_type (dialog->record));
  gpointer slot = G_STRUCT_MEMBER_P (province, field->offset);

  if (field->kind == WT_FIELD_CHILD)
    wt_record_take (slot, wt_record_ref (now));
  else if (!dialog->is_new)
    remove_equal (slot, dialog->record);
  if (field->kind == WT_FIELD_CHILDREN && now)
    wt_list_append (slot, wt_record_ref (now));
  return put (document, province, error);
}

static void
edit_place (GtkWidget *near, WtDocument *document, gconstpointer place, gboolean is_new)
{
  gsize i = 0;

  while (places[i].type != wt_record_type (place))
    i++;
  wt_record_dialog_present (
      near, document,
      &(WtRecordDialog){ .title = _ (places[i].title),
                         .fields = places[i].fields,
                         .record = place,
                         .is_new = is_new,
                         .owner = wt_document_get_selected (document, WT_SUBJECT_PROVINCE),
                         .accept = accept_place,
                         .applies = places[i].type == &wt_settlement_type ? applies_to_settlement
                                                                          : NULL });
}

static void
on_row_activated (GtkWidget *list, GtkWidget *row, WtDocument *document)
{
  edit_place (list, document, g_object_get_data (G_OBJECT (row), "place"), FALSE);
}

void
wt_place_row_bind (GtkWidget *row, WtDocument *document, gconstpointer place)
{
  const WtField *field = wt_field_for (&wt_province_type, wt_record_type (place));
  int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  g_autofree char *name = g_strdup_printf ("place-%d", index);

  g_object_set (row, "activatable", TRUE, "name", name, NULL);
  g_object_set_data_full (G_OBJECT (row), "place", wt_record_ref (place),
                          (GDestroyNotify) wt_record_unref);
  wt_control_set_field (row, field);
  wt_row_add_edit_icon (row);
  if (index == 0)
    g_signal_connect_object (gtk_widget_get_parent (row), "row-activated",
                             G_CALLBACK (on_row_activated), document, 0);
}

static void
choose_place (GArray *choices, const WtCampaign *shown, gpointer document)
{
  const WtProvince *province =
      wt_campaign_province (shown, wt_document_get_selected (document, WT_SUBJECT_PROVINCE));

  for (int kind = 0; kind < wt_settlement_words.len; kind++)
    wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (wt_settlement_words.words[kind]),
                    wt_settlement_label ((WtSettlementKind) kind));
  for (gsize i = 1; i < G_N_ELEMENTS (places); i++) {
    const WtField *field = wt_field_for (&wt_province_type, places[i].type);
    if (field->kind == WT_FIELD_CHILDREN || !WT_FIELD_VALUE (gpointer, province, field))
      wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (field->name), _ (places[i].title));
  }
}

static void
on_place_picked (GtkWidget *picker, WtDocument *document)
{
  int kind = wt_words_find (&wt_settlement_words, wt_picker_get (picker));
  const WtRecordType *type =
      kind >= 0 ? &wt_settlement_type
                : wt_field_named (&wt_province_type, wt_picker_get (picker))->types[0];
  gpointer place = wt_record_new (type);

  if (type == &wt_settlement_type)
    ((WtSettlement *) place)->kind = (WtSettlementKind) kind;
  if (type == &wt_charnel_type)
    ((WtCharnel *) place)->since = wt_document_get_campaign (document)->chapter;
  wt_picker_set (picker, NULL, _ ("Add a Place"));
  edit_place (picker, document, place, TRUE);
  wt_record_unref (place);
}

GtkWidget *
wt_place_adder_new (WtDocument *document)
{
  GtkWidget *picker = wt_picker_new (document, choose_place, document);

  wt_picker_set (picker, NULL, _ ("Add a Place"));
  g_signal_connect (picker, "picked", G_CALLBACK (on_place_picked), document);
  return picker;
}
