#include "wt-forget.h"

#include "wt-past-turn.h"
#include "wt-realms.h"

typedef struct {
  WtRefers refers;
  WtId id;
} Loss;

static gboolean
is_named_by (const Loss *loss, const WtField *field)
{
  return field->refers == loss->refers ||
         (field->refers == WT_REFERS_ORDERED_FORCE && loss->refers == WT_REFERS_FORCE);
}

static gboolean
is_history (const WtField *field)
{
  return wt_field_holds (field, &wt_chapter_type) || wt_field_holds (field, wt_log_entry_types) ||
         (field->flags & WT_FIELD_UNSAVED);
}

static gboolean mentions (gconstpointer record, const Loss *loss);

static gboolean
field_mentions (gconstpointer record, const WtField *field, const Loss *loss)
{
  switch (field->kind) {
  case WT_FIELD_ID:
    return is_named_by (loss, field) && WT_FIELD_VALUE (WtId, record, field) == loss->id;
  case WT_FIELD_IDS:
    return is_named_by (loss, field) &&
           wt_ids_contain (WT_FIELD_VALUE (WtIds *, record, field), loss->id);
  case WT_FIELD_CHILD:
    return !is_history (field) && mentions (WT_FIELD_VALUE (gpointer, record, field), loss);
  case WT_FIELD_CHILDREN:
    WT_FOREACH (WtRecord, child,
                is_history (field) ? NULL : WT_FIELD_VALUE (WtList *, record, field))
      if (mentions (child, loss))
        return TRUE;
    return FALSE;
  default:
    return FALSE;
  }
}

static gboolean
mentions (gconstpointer record, const Loss *loss)
{
  if (record)
    WT_FOREACH_FIELD (field, wt_record_type (record))
      if (field_mentions (record, field, loss))
        return TRUE;
  return FALSE;
}

static gboolean scrub (gpointer record, const Loss *loss);

static void
scrub_list (WtList **list, const WtField *field, const Loss *loss)
{
  gboolean orders = wt_field_holds (field, &wt_order_types[WT_ORDER_HOLD]);

  for (guint i = wt_list_len (*list); i-- > 0;) {
    if (!mentions (wt_list_get (*list, i), loss) || scrub (wt_list_edit (list, i), loss))
      continue;
    if (orders && i + 1 < wt_list_len (*list))
      wt_list_set (list, i, wt_order_new (WT_ORDER_HOLD));
    else
      wt_list_remove (list, i);
  }
}

/* Whether a record means something else with a reference cleared, however optional that is. */
static gboolean
is_all_or_nothing (const WtRecordType *type)
{
  return type == &wt_located_type || type == &wt_nickname_type ||
         type == &wt_order_types[WT_ORDER_REORGANIZE] ||
         type == &wt_ruling_types[WT_RULING_RETREAT];
}

/* A past turn holds only changes, so an army that is taken out of one must be marked as gone, or
 * else it would be as the turn before had it. */
static void
mark_gone (WtPastTurn *turn, const WtPastTurn *was)
{
  for (WtPastList list = 0; list < WT_N_PAST_LISTS; list++)
    WT_FOREACH (WtKeyed, record, was->changed[list])
      if (!wt_list_has_id (record->id, turn->changed[list]))
        wt_ids_append (&turn->gone[list], record->id);
}

/* Returns: whether @record can do without what was lost. */
static gboolean
scrub (gpointer record, const Loss *loss)
{
  const WtRecordType *type = wt_record_type (record);
  g_autoptr (WtPastTurn) past = type == &wt_past_turn_type ? wt_record_copy (record) : NULL;

  if (is_all_or_nothing (type))
    return FALSE;
  if (type == &wt_force_type && loss->refers == WT_REFERS_FORCE)
    ((WtForce *) record)->status &= ~WT_STATUS_SUPPORTING;
  WT_FOREACH_FIELD (field, type) {
    gpointer value = G_STRUCT_MEMBER_P (record, field->offset);
    if (!field_mentions (record, field, loss))
      continue;
    if (field->kind == WT_FIELD_ID)
      *(WtId *) value = NULL;
    else if (field->kind == WT_FIELD_IDS)
      wt_ids_remove (value, loss->id);
    else if (field->kind == WT_FIELD_CHILDREN)
      scrub_list (value, field, loss);
    else if (!scrub (wt_record_edit (value), loss))
      wt_record_take (value, NULL);
    if (!*(gpointer *) value && ((field->flags & WT_FIELD_REQUIRED) || field->min > 0))
      return FALSE;
  }
  if (past)
    mark_gone (record, past);
  return type != &wt_force_type || ((const WtForce *) record)->files;
}

static gboolean
is_laid_out (const WtCampaign *campaign, WtId id)
{
  WT_FOREACH (WtOrders, orders, campaign->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      if (wt_list_has_id (id, order->layouts))
        return TRUE;
  return FALSE;
}

static void forget (WtCampaign *campaign, Loss loss);

static void
forget_missing (WtCampaign *campaign, WtRefers refers, const WtList *was, WtList *const *now)
{
  WT_FOREACH (WtKeyed, record, was == *now ? NULL : was)
    if (!wt_list_has_id (record->id, *now))
      forget (campaign, (Loss){ refers, record->id });
}

static void
forget (WtCampaign *campaign, Loss loss)
{
  g_autoptr (WtCampaign) was = wt_record_copy (campaign);

  scrub (campaign, &loss);
  forget_missing (campaign, WT_REFERS_COMMANDER, was->commanders, &campaign->commanders);
  forget_missing (campaign, WT_REFERS_FORCE, was->forces, &campaign->forces);
  if (was->realms) {
    g_autoptr (WtList) left = wt_list_ref (campaign->realms->armies);
    forget_missing (campaign, WT_REFERS_ARMY, was->realms->armies, &left);
  }
  wt_campaign_forget_unmade (campaign, was);
}

void
wt_campaign_forget_unmade (WtCampaign *campaign, const WtCampaign *was)
{
  WT_FOREACH (WtOrders, orders, was->orders == campaign->orders ? NULL : was->orders) {
    if (orders == wt_list_find (campaign->orders, orders->commander))
      continue;
    WT_FOREACH (WtOrder, order, orders->list)
      WT_FOREACH (WtLayout, layout, order->layouts)
        if (!wt_campaign_force (campaign, layout->id) && !is_laid_out (campaign, layout->id))
          forget (campaign, (Loss){ WT_REFERS_FORCE, layout->id });
  }
}

/* Returns: the records that stay when the campaign's own version of one is removed. */
static const WtList *
built_in_like (const WtCampaign *campaign, const WtRecordType *type)
{
  WtList **of_realms =
      campaign->realms ? wt_army_rules_list (campaign->realms->built_in, type) : NULL;
  if (of_realms)
    return *of_realms;
  return type == &wt_unit_type_type ? campaign->built_in->unit_types : NULL;
}

/* Returns: what is lost with @record; a NULL id where nothing can name it. */
static Loss
loss_of (const WtCampaign *campaign, gconstpointer record)
{
  static const WtRecordType *const types[WT_N_REFERS] = {
    [WT_REFERS_PROVINCE] = &wt_province_type,   [WT_REFERS_FACTION] = &wt_faction_type,
    [WT_REFERS_COMMANDER] = &wt_commander_type, [WT_REFERS_FORCE] = &wt_force_type,
    [WT_REFERS_UNIT_TYPE] = &wt_unit_type_type,
  };
  const WtRecordType *type = wt_record_type (record);

  for (WtRefers refers = 0; refers < WT_N_REFERS; refers++)
    if ((types[refers] == type || wt_realms_referent (refers) == type) &&
        !wt_list_has_id (wt_record_id (record), built_in_like (campaign, type)))
      return (Loss){ refers, wt_record_id (record) };
  return (Loss){ 0 };
}

void
wt_campaign_forget (WtCampaign *campaign, gconstpointer record)
{
  Loss loss = loss_of (campaign, record);
  if (loss.id)
    forget (campaign, loss);
}

static void
add_changed (WtList **referrers, const WtList *was, const WtList *now, gconstpointer lost)
{
  g_autoptr (GHashTable) untouched = g_hash_table_new (NULL, NULL);

  WT_FOREACH (WtRecord, item, now)
    g_hash_table_add (untouched, (gpointer) item);
  WT_FOREACH (WtRecord, item, was)
    if (item != lost && !g_hash_table_contains (untouched, item))
      wt_list_append (referrers, wt_record_ref (item));
}

WtList *
wt_campaign_referrers (const WtCampaign *campaign, gconstpointer record)
{
  g_autoptr (WtCampaign) without = wt_record_copy (campaign);
  const WtRealms *realms = campaign->realms;
  WtList *referrers = NULL;

  wt_campaign_forget (without, record);
  /* A word for a thing is no loss once the thing is gone. */
  WT_FOREACH_FIELD (field, &wt_campaign_type)
    if (field->kind == WT_FIELD_CHILDREN && !wt_field_holds (field, &wt_nicknames_type))
      add_changed (&referrers, WT_FIELD_VALUE (WtList *, campaign, field),
                   WT_FIELD_VALUE (WtList *, without, field), record);
  if (realms && realms->rules)
    add_changed (&referrers, realms->rules->types, without->realms->rules->types, record);
  if (realms)
    add_changed (&referrers, realms->armies, without->realms->armies, record);
  return referrers;
}
