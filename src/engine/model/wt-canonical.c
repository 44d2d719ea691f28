#include "wt-canonical.h"

#include <string.h>

gboolean
wt_list_shares (const gconstpointer **cursor, gconstpointer record)
{
  while (**cursor && **cursor != record && wt_record_type (record)->keyed &&
         g_strcmp0 (wt_record_id (**cursor), wt_record_id (record)) <= 0)
    ++*cursor;
  if (!**cursor || **cursor != record)
    return FALSE;
  ++*cursor;
  return TRUE;
}

static gboolean
is_set (const WtIds *ids)
{
  for (guint i = 1; i < wt_ids_len (ids); i++)
    if (strcmp (ids->ids[i - 1], ids->ids[i]) >= 0)
      return FALSE;
  return TRUE;
}

static gpointer sorted_record (gconstpointer record, gconstpointer settled);

/* Returns: (transfer full): @list itself, unless something in it had to be sorted. */
static WtList *
sorted_list (const WtField *field, const WtList *list, const WtList *settled)
{
  WtList *sorted = wt_list_ref (list);
  const gconstpointer *cursor = wt_list_items (settled);

  for (guint i = 0; list != settled && i < wt_list_len (list); i++) {
    gconstpointer item = wt_list_get (list, i);
    gpointer replacement = wt_list_shares (&cursor, item) ? NULL : sorted_record (item, NULL);
    if (replacement)
      wt_list_set (&sorted, i, replacement);
  }
  if (list != settled && (field->flags & WT_FIELD_SORTED))
    wt_list_sort (&sorted);
  return sorted;
}

static gpointer
copy_once (gpointer *copy, gconstpointer record)
{
  if (!*copy)
    *copy = wt_record_copy (record);
  return *copy;
}

/* Returns: (transfer full) (nullable): @record with everything below it sorted; NULL if it was. */
static gpointer
sorted_record (gconstpointer record, gconstpointer settled)
{
  gpointer copy = NULL;

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    if (field->kind == WT_FIELD_IDS && (field->flags & WT_FIELD_SORTED)) {
      const WtIds *ids = WT_FIELD_VALUE (WtIds *, record, field);
      if (!is_set (ids))
        wt_ids_take (&WT_FIELD_VALUE (WtIds *, copy_once (&copy, record), field),
                     wt_ids_new_set (ids->ids, ids->len));
    } else if (field->kind == WT_FIELD_CHILD && WT_FIELD_VALUE (gpointer, record, field)) {
      gconstpointer now = WT_FIELD_VALUE (gpointer, record, field);
      gconstpointer was = settled ? WT_FIELD_VALUE (gpointer, settled, field) : NULL;
      gpointer child = now == was ? NULL : sorted_record (now, wt_record_if_like (was, now));
      if (child)
        wt_record_take (&WT_FIELD_VALUE (gpointer, copy_once (&copy, record), field), child);
    } else if (field->kind == WT_FIELD_CHILDREN && !wt_field_holds (field, &wt_chapter_type)) {
      const WtList *list = WT_FIELD_VALUE (WtList *, record, field);
      g_autoptr (WtList) sorted =
          sorted_list (field, list, settled ? WT_FIELD_VALUE (WtList *, settled, field) : NULL);
      if (sorted != list)
        wt_list_take (&WT_FIELD_VALUE (WtList *, copy_once (&copy, record), field),
                      g_steal_pointer (&sorted));
    }
  }
  return copy;
}

/* A border that an edit has just taken from a province goes from its neighbour too. */
static void
remove_lost_borders (WtCampaign *campaign, const WtList *old)
{
  g_autoptr (WtList) given = wt_list_ref (campaign->provinces);
  const gconstpointer *cursor = wt_list_items (old);

  WT_FOREACH (WtProvince, province, given) {
    const WtProvince *was =
        wt_list_shares (&cursor, province) ? NULL : wt_list_find (old, province->id);
    WT_FOREACH_ID (id, was ? was->borders : NULL)
      if (!wt_ids_contain (province->borders, id) && wt_campaign_province (campaign, id))
        wt_ids_remove (&((WtProvince *) wt_list_edit_id (&campaign->provinces, id))->borders,
                       province->id);
  }
}

/* A border named on either side holds for both. */
static void
add_return_borders (WtCampaign *campaign, const WtList *old)
{
  g_autoptr (WtList) given = wt_list_ref (campaign->provinces);
  const gconstpointer *cursor = wt_list_items (old);

  WT_FOREACH (WtProvince, province, given) {
    if (wt_list_shares (&cursor, province))
      continue;
    WT_FOREACH_ID (id, province->borders) {
      const WtProvince *neighbour = wt_campaign_province (campaign, id);
      if (neighbour && !wt_ids_contain (neighbour->borders, province->id))
        wt_ids_add (&((WtProvince *) wt_list_edit_id (&campaign->provinces, id))->borders,
                    province->id);
    }
  }
}

/* Removals come first, so that they hold even where the edit has both provinces. */
static void
make_borders_mutual (WtCampaign *campaign, const WtCampaign *settled)
{
  const WtList *old = settled ? settled->provinces : NULL;

  if (campaign->provinces == old)
    return;
  remove_lost_borders (campaign, old);
  add_return_borders (campaign, old);
}

/* Out of Supply is kept as hunger alone, and Supporting goes with whom it supports. */
static void
fold_statuses (WtCampaign *campaign)
{
  for (guint i = 0; i < wt_list_len (campaign->forces); i++) {
    const WtForce *force = wt_list_get (campaign->forces, i);
    if (force->status & WT_STATUS_OUT_OF_SUPPLY) {
      WtForce *hungry = wt_list_edit (&campaign->forces, i);
      hungry->status &= ~WT_STATUS_OUT_OF_SUPPLY;
      hungry->hunger = MAX (hungry->hunger, 1);
      force = hungry;
    }
    if (force->supports && !(force->status & WT_STATUS_SUPPORTING))
      ((WtForce *) wt_list_edit (&campaign->forces, i))->status |= WT_STATUS_SUPPORTING;
  }
}

void
wt_campaign_make_canonical (WtCampaign *campaign, const WtCampaign *settled)
{
  g_autoptr (WtCampaign) sorted = sorted_record (campaign, settled);
  if (sorted) {
    /* The two swap contents, so that the caller's pointer stays good. */
    WtCampaign unsorted = *campaign;
    *campaign = *sorted;
    *sorted = unsorted;
    sorted->record = campaign->record;
    campaign->record = unsorted.record;
  }
  make_borders_mutual (campaign, settled);
  fold_statuses (campaign);
}
