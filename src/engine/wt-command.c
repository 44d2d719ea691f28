#include "wt-command.h"

#include "wt-chores.h"
#include "wt-error.h"
#include "wt-forget.h"
#include "wt-grid.h"
#include "wt-history.h"
#include "wt-kingdom-actions.h"
#include "wt-realms.h"
#include "wt-theater.h"
#include "wt-validate.h"
#include "wt-writings.h"

#include <glib/gi18n-lib.h>

/* Returns: the address of the list in @campaign that holds records like @record. */
static WtList **
list_for (WtCampaign *campaign, gconstpointer record)
{
  if (wt_record_type (record) == &wt_unit_type_type)
    return &((WtRules *) wt_record_edit (&campaign->rules))->unit_types;
  WT_FOREACH_FIELD (field, &wt_campaign_type)
    if (field->kind == WT_FIELD_CHILDREN && wt_field_holds (field, wt_record_type (record)))
      return &WT_FIELD_VALUE (WtList *, campaign, field);
  g_assert (campaign->realms);
  return wt_realms_list (wt_record_edit (&campaign->realms), wt_record_type (record));
}

/* Returns: (nullable): the address in @campaign of its only record like @record. */
static gpointer
slot_for (WtCampaign *campaign, gconstpointer record)
{
  WT_FOREACH_FIELD (field, &wt_campaign_type)
    if (field->kind == WT_FIELD_CHILD && wt_field_holds (field, wt_record_type (record)))
      return &WT_FIELD_VALUE (gpointer, campaign, field);
  WT_FOREACH_FIELD (field, &wt_realms_type)
    if (field->kind == WT_FIELD_CHILD && wt_field_holds (field, wt_record_type (record)))
      return &WT_FIELD_VALUE (gpointer, wt_record_edit (&campaign->realms), field);
  return NULL;
}

static void
remove_record (WtCampaign *campaign, gconstpointer record)
{
  gpointer slot = slot_for (campaign, record);

  if (slot) {
    wt_record_take (slot, NULL);
    return;
  }
  WtList **list = list_for (campaign, record);

  if (wt_record_type (record)->keyed) {
    wt_list_remove_id (list, wt_record_id (record));
    wt_campaign_forget (campaign, record);
    return;
  }
  for (guint i = 0; i < wt_list_len (*list); i++) {
    if (wt_record_equal (wt_list_get (*list, i), record)) {
      wt_list_remove (list, i);
      return;
    }
  }
}

static void
put_settings (WtCampaign *campaign, const WtCampaign *settings)
{
  campaign->name = settings->name;
  campaign->seed = settings->seed;
  campaign->season = settings->season;
  campaign->notes = settings->notes;
  campaign->draft = settings->draft;
  wt_ids_take (&campaign->ticked, wt_ids_ref (settings->ticked));
}

static void
put (WtCampaign *campaign, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);
  gpointer slot = slot_for (campaign, record);

  if (type == &wt_campaign_type) {
    put_settings (campaign, record);
  } else if (slot) {
    wt_record_take (slot, wt_record_ref (record));
  } else if (type->keyed) {
    wt_list_put (list_for (campaign, record), wt_record_ref (record));
  } else {
    WtList **list = list_for (campaign, record);
    const WtRuling *earlier = list == &campaign->rulings ? wt_rulings_find (*list, record) : NULL;
    if (earlier)
      remove_record (campaign, earlier);
    wt_list_append (list, wt_record_ref (record));
  }
}

static WtCampaign *
edit (const WtCampaign *campaign, const WtCommand *command, GError **error)
{
  g_autoptr (WtCampaign) next = wt_record_copy (campaign);
  g_autoptr (WtList) records = wt_list_ref (command->more);

  if (command->record)
    wt_list_insert (&records, 0, wt_record_ref (command->record));
  WT_FOREACH (WtRecord, record, command->without)
    remove_record (next, record);
  WT_FOREACH (WtRecord, record, records) {
    if (command->kind == WT_COMMAND_REMOVE)
      remove_record (next, record);
    else if (command->kind != WT_COMMAND_RAISE_DEAD)
      put (next, record);
    else if (!wt_theater_raise_dead (next, wt_record_id (record), error))
      return NULL;
  }
  wt_campaign_forget_unmade (next, campaign);
  if (!wt_campaign_resettle (next, campaign, error))
    return NULL;
  WT_FOREACH (WtKeyed, record, command->kind == WT_COMMAND_LEVY ? records : NULL)
    if (record->record.type == &wt_force_type && !wt_theater_levy (next, record->id, error))
      return NULL;
  return g_steal_pointer (&next);
}

static WtCampaign *
rewind_to (const WtCampaign *campaign, int chapter, GError **error)
{
  int index = wt_campaign_find_chapter (campaign, chapter);
  const WtChapter *first = wt_list_get (campaign->history, 0);

  if (index >= 0)
    return wt_campaign_keep_writings (wt_campaign_before (campaign, index, error), campaign, error);
  if (chapter == campaign->chapter)
    return wt_record_ref (campaign);
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               _ ("there is no chapter %d to go back to; choose from %d to %d"), chapter,
               first ? first->before->chapter : campaign->chapter, campaign->chapter);
  return NULL;
}

static WtCampaign *
resolve (const WtCampaign *campaign, WtDiceScript *dice, GError **error)
{
  if (campaign->realms) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED,
                         _ ("a kingdom campaign has turns, and no chapters to resolve"));
    return NULL;
  }
  if (campaign->system == WT_SYSTEM_FIELD || wt_campaign_waits (campaign)) {
    g_set_error_literal (
        error, WT_ERROR, WT_ERROR_REFUSED,
        campaign->system == WT_SYSTEM_FIELD
            ? _ ("a field campaign has turns, and no chapters to resolve")
            : _ ("the chapter is waiting for its battle on the field; finish that and "
                 "return its result, or call it off"));
    return NULL;
  }
  g_autoptr (WtChapter) chapter = wt_theater_resolve (campaign, dice);

  if (chapter->after->chapter > WT_MAX_CHAPTER ||
      wt_list_len (campaign->history) >= WT_MAX_CHAPTER) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a campaign ends at chapter %d"),
                 WT_MAX_CHAPTER);
    return NULL;
  }
  if (wt_list_len (chapter->after->forces) > WT_MAX_FORCES) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("the chapter would end with more than %d forces"), WT_MAX_FORCES);
    return NULL;
  }
  WtCampaign *next = wt_record_copy (chapter->after);
  next->history = wt_list_ref (campaign->history);
  wt_list_append (&next->history, g_steal_pointer (&chapter));
  return next;
}

WtCampaign *
wt_campaign_apply (const WtCampaign *campaign, const WtCommand *command, GError **error)
{
  switch (command->kind) {
  case WT_COMMAND_RESOLVE:
    return resolve (campaign, command->dice, error);
  case WT_COMMAND_KINGDOM:
    return wt_kingdom_apply (campaign, command->record, command->dice, error);
  case WT_COMMAND_FIELD:
    return wt_grid_command (campaign, command->record, command->dice, error);
  case WT_COMMAND_REWIND:
    return rewind_to (campaign, command->chapter, error);
  default:
    return edit (campaign, command, error);
  }
}
