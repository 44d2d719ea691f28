#include "wt-delta.h"

#include "wt-error.h"
#include "wt-fields.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define RECORD WtGone
static const WtField gone_fields[] = {
  { F_KEY ("kind", kind) },
  { F_IDS ("ids", ids, NOTHING, G_MAXINT) },
};
const WtRecordType wt_gone_type = { DESCRIBE ("gone", gone_fields) };
#undef RECORD

static gboolean
is_keyed_list (const WtField *field)
{
  return field->kind == WT_FIELD_CHILDREN && field->types[0]->keyed;
}

static const WtShape *
present_shape (const WtCampaign *present, WtId province)
{
  const WtProvince *now = wt_campaign_province (present, province);
  return now ? now->shape : NULL;
}

/* Returns: (transfer full): @record, less a province's shape where it is the present one, and less
 * a force's files where they are those of @was (nullable). */
static gpointer
pack_record (gconstpointer record, gconstpointer was, const WtCampaign *present)
{
  if (was && wt_record_type (record) == &wt_force_type &&
      wt_list_equal (((const WtForce *) record)->files, ((const WtForce *) was)->files)) {
    WtForce *bare = wt_record_copy (record);
    wt_list_take (&bare->files, NULL);
    return bare;
  }

  const WtShape *shape =
      wt_record_type (record) == &wt_province_type ? ((const WtProvince *) record)->shape : NULL;
  const WtShape *now = shape ? present_shape (present, wt_record_id (record)) : NULL;
  if (!now || (now != shape && strcmp (now->wkt, shape->wkt) != 0))
    return wt_record_ref (record);
  WtProvince *bare = wt_record_copy (record);
  g_clear_pointer (&bare->shape, wt_shape_unref);
  return bare;
}

static void
pack_list (WtCampaign *delta, const WtField *field, const WtList *earlier,
           const WtCampaign *present)
{
  WtList **changed = &WT_FIELD_VALUE (WtList *, delta, field);
  g_autoptr (WtList) later = g_steal_pointer (changed);
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();
  const gconstpointer *old = wt_list_items (earlier);

  if (later == earlier)
    return;
  WT_FOREACH (WtKeyed, record, later) {
    for (; *old && *old != record && strcmp (wt_record_id (*old), record->id) < 0; old++)
      g_ptr_array_add (gone, (gpointer) wt_record_id (*old));
    gconstpointer was = *old && wt_record_id (*old) == record->id ? *old++ : NULL;
    if (!wt_record_equal (was, record))
      wt_list_append (changed, pack_record (record, was, present));
  }
  for (; *old; old++)
    g_ptr_array_add (gone, (gpointer) wt_record_id (*old));

  if (gone->len > 0) {
    WtGone *entry = wt_list_add_new (&delta->gone, &wt_gone_type);
    entry->kind = wt_id (field->name);
    entry->ids = wt_ids_new ((const WtId *) gone->pdata, gone->len);
  }
}

static WtCampaign *
pack_state (const WtCampaign *state, const WtCampaign *earlier, const WtCampaign *present)
{
  WtCampaign *delta = wt_record_copy (state);
  wt_record_take (&delta->picture, NULL);
  if (wt_record_equal (state->rules, earlier->rules))
    wt_record_take (&delta->rules, NULL);
  WT_FOREACH_FIELD (field, &wt_campaign_type)
    if (is_keyed_list (field))
      pack_list (delta, field, WT_FIELD_VALUE (WtList *, earlier, field), present);
  return delta;
}

WtCampaign *
wt_campaign_pack (const WtCampaign *campaign)
{
  WtCampaign *packed = wt_record_copy (campaign);
  g_autoptr (WtCampaign) empty = wt_campaign_new (campaign->built_in);
  const WtCampaign *earlier = empty;

  wt_list_take (&packed->history, NULL);
  WT_FOREACH (WtChapter, chapter, campaign->history) {
    WtChapter *delta = wt_list_add_new (&packed->history, &wt_chapter_type);
    delta->before = pack_state (chapter->before, earlier, campaign);
    delta->events = wt_list_ref (chapter->events);
    earlier = chapter->before;
    WT_FOREACH (WtMoment, moment, chapter->moments) {
      WtMoment *packed_moment = wt_list_add_new (&delta->moments, &wt_moment_type);
      packed_moment->stage = moment->stage;
      packed_moment->state = pack_state (moment->state, earlier, campaign);
      earlier = moment->state;
    }
    delta->after = pack_state (chapter->after, earlier, campaign);
    earlier = chapter->after;
  }
  return packed;
}

/* Returns: (transfer full): a record from a delta, with its shape or files back. Where it equals
 * the present one it is that one, so that a long history shares what never changed. */
static gpointer
unpack_record (gconstpointer record, const WtList *earlier, const WtCampaign *present)
{
  if (wt_record_type (record) == &wt_force_type && !((const WtForce *) record)->files) {
    const WtForce *was = wt_list_find (earlier, wt_record_id (record));
    WtForce *force = wt_record_copy (record);
    force->files = was ? wt_list_ref (was->files) : NULL;
    return force;
  }
  if (wt_record_type (record) != &wt_province_type)
    return wt_record_ref (record);
  const WtProvince *now = wt_campaign_province (present, wt_record_id (record));
  WtProvince *province = wt_record_copy (record);
  if (now && !province->shape)
    province->shape = wt_shape_ref (now->shape);
  if (wt_record_equal (province, now))
    wt_record_take (&province, wt_record_ref (now));
  return province;
}

static void
unpack_list (WtCampaign *state, const WtField *field, const WtList *earlier,
             const WtCampaign *present)
{
  WtList **whole = &WT_FIELD_VALUE (WtList *, state, field);
  g_autoptr (WtList) changed = g_steal_pointer (whole);

  *whole = wt_list_ref (earlier);
  WT_FOREACH (WtGone, gone, state->gone)
    if (strcmp (gone->kind, field->name) == 0)
      for (guint i = wt_ids_len (gone->ids); i-- > 0;)
        wt_list_remove_id (whole, gone->ids->ids[i]);
  WT_FOREACH (WtKeyed, record, changed)
    wt_list_put (whole, unpack_record (record, earlier, present));
}

/* @last: (inout): the state before this one, and then this one. */
static gboolean
unpack_state (WtCampaign **slot, const WtCampaign **last, const WtCampaign *present, guint *line,
              GError **error)
{
  WtCampaign *state = wt_record_edit (slot);
  const WtCampaign *earlier = *last;

  *last = state;
  if (state->history) {
    *line = state->record.line;
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("a past chapter cannot hold a <history> of its own"));
    return FALSE;
  }
  if (state->system != WT_SYSTEM_THEATER) {
    *line = state->record.line;
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("only a theater war has past chapters; correct 'system', or delete <history>"));
    return FALSE;
  }
  if (!state->rules)
    state->rules = wt_record_ref (earlier->rules);
  state->built_in = wt_record_ref (present->built_in);
  wt_record_take (&state->picture, wt_record_ref (present->picture));
  WT_FOREACH_FIELD (field, &wt_campaign_type)
    if (is_keyed_list (field))
      unpack_list (state, field, WT_FIELD_VALUE (WtList *, earlier, field), present);
  wt_list_take (&state->gone, NULL);
  return TRUE;
}

/* A chapter is found by its number, so one used twice would bring back the wrong state. */
static gboolean
check_numbers (const WtCampaign *campaign, guint *line, GError **error)
{
  for (guint i = 0; i < wt_list_len (campaign->history); i++) {
    const WtChapter *chapter = wt_list_get (campaign->history, i);
    const WtChapter *next = wt_list_get (campaign->history, i + 1);
    const WtCampaign *later = next ? next->before : campaign;

    if (later->chapter <= chapter->before->chapter) {
      *line = later->record.line;
      g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                   _ ("'chapter' is %d, but the history already has chapter %d; make it %d, or "
                      "delete <history>"),
                   later->chapter, chapter->before->chapter, chapter->before->chapter + 1);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
wt_campaign_unpack (WtCampaign *campaign, guint *line, GError **error)
{
  g_autoptr (WtCampaign) empty = wt_campaign_new (campaign->built_in);
  const WtCampaign *earlier = empty;

  for (guint i = 0; i < wt_list_len (campaign->history); i++) {
    WtChapter *chapter = wt_list_edit (&campaign->history, i);
    if (!unpack_state (&chapter->before, &earlier, campaign, line, error))
      return FALSE;
    for (guint j = 0; j < wt_list_len (chapter->moments); j++)
      if (!unpack_state (&((WtMoment *) wt_list_edit (&chapter->moments, j))->state, &earlier,
                         campaign, line, error))
        return FALSE;
    if (!unpack_state (&chapter->after, &earlier, campaign, line, error))
      return FALSE;
  }
  return check_numbers (campaign, line, error);
}
