#include "wt-command.h"

#include "wt-error.h"
#include "wt-theater.h"
#include "wt-validate.h"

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
  g_assert_not_reached ();
}

static void
put (WtCampaign *campaign, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);

  if (type == &wt_campaign_type) {
    const WtCampaign *settings = record;
    campaign->name = settings->name;
    campaign->seed = settings->seed;
    campaign->season = settings->season;
  } else if (type == &wt_rules_type) {
    wt_record_take (&campaign->rules, wt_record_ref (record));
  } else if (type->keyed) {
    wt_list_put (list_for (campaign, record), wt_record_ref (record));
  } else {
    wt_list_append (list_for (campaign, record), wt_record_ref (record));
  }
}

static gboolean
names_force (gconstpointer record, WtId force)
{
  if (wt_record_type (record) == &wt_located_type)
    return ((const WtLocated *) record)->force == force ||
           ((const WtLocated *) record)->supply == force;
  const WtOrder *order = wt_order_core (record);
  return order->force == force || order->target == force || wt_ids_contain (order->with, force);
}

/* Returns: (transfer full): @list of orders or marks without those that name @force. An order
 * gives way to a Hold where others follow it, so that they keep their phases. */
static WtList *
without_force (const WtList *list, WtId force)
{
  WtList *rest = wt_list_ref (list);
  for (guint i = wt_list_len (list); i-- > 0;) {
    gconstpointer record = wt_list_get (list, i);
    if (!names_force (record, force))
      continue;
    if (wt_record_type (record) != &wt_located_type && i + 1 < wt_list_len (rest))
      wt_list_set (&rest, i, wt_order_new (WT_ORDER_HOLD));
    else
      wt_list_remove (&rest, i);
  }
  return rest;
}

static void
forget_force (WtCampaign *campaign, WtId id)
{
  for (guint i = 0; i < wt_list_len (campaign->commanders); i++) {
    const WtList *marks = ((const WtCommander *) wt_list_get (campaign->commanders, i))->located;
    g_autoptr (WtList) rest = without_force (marks, id);
    if (rest != marks)
      wt_list_take (&((WtCommander *) wt_list_edit (&campaign->commanders, i))->located,
                    g_steal_pointer (&rest));
  }
  for (guint i = 0; i < wt_list_len (campaign->forces); i++) {
    if (((const WtForce *) wt_list_get (campaign->forces, i))->supports == id) {
      WtForce *supporter = wt_list_edit (&campaign->forces, i);
      supporter->supports = NULL;
      supporter->status &= ~WT_STATUS_SUPPORTING;
    }
  }

  g_autoptr (WtIds) unmade = NULL;
  for (guint i = 0; i < wt_list_len (campaign->orders); i++) {
    const WtList *orders = ((const WtOrders *) wt_list_get (campaign->orders, i))->list;
    WT_FOREACH (WtOrder, order, orders)
      WT_FOREACH (WtLayout, layout, names_force (order, id) ? order->layouts : NULL)
        if (!wt_campaign_force (campaign, layout->id))
          wt_ids_add (&unmade, layout->id);
    g_autoptr (WtList) rest = without_force (orders, id);
    if (rest != orders)
      wt_list_take (&((WtOrders *) wt_list_edit (&campaign->orders, i))->list,
                    g_steal_pointer (&rest));
  }
  WT_FOREACH_ID (offshoot, unmade)
    forget_force (campaign, offshoot);
}

static void
remove_record (WtCampaign *campaign, gconstpointer record)
{
  WtList **list = list_for (campaign, record);

  if (wt_record_type (record)->keyed) {
    wt_list_remove_id (list, wt_record_id (record));
    if (wt_record_type (record) == &wt_force_type)
      forget_force (campaign, wt_record_id (record));
    return;
  }
  for (guint i = 0; i < wt_list_len (*list); i++) {
    if (wt_record_equal (wt_list_get (*list, i), record)) {
      wt_list_remove (list, i);
      return;
    }
  }
}

static WtCampaign *
edit (const WtCampaign *campaign, const WtCommand *command, GError **error)
{
  g_autoptr (WtCampaign) next = wt_record_copy (campaign);
  g_autoptr (WtList) records = wt_list_ref (command->more);

  if (command->record)
    wt_list_insert (&records, 0, wt_record_ref (command->record));
  WT_FOREACH (WtRecord, record, records) {
    if (command->kind == WT_COMMAND_REMOVE)
      remove_record (next, record);
    else
      put (next, record);
  }
  if (!wt_campaign_resettle (next, campaign, error))
    return NULL;
  WT_FOREACH (WtKeyed, record, command->kind == WT_COMMAND_LEVY ? records : NULL)
    if (record->record.type == &wt_force_type && !wt_theater_levy (next, record->id, error))
      return NULL;
  return g_steal_pointer (&next);
}

static WtCampaign *
resolve (const WtCampaign *campaign, WtDiceScript *dice, GError **error)
{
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
  return command->kind == WT_COMMAND_RESOLVE ? resolve (campaign, command->dice, error)
                                             : edit (campaign, command, error);
}
