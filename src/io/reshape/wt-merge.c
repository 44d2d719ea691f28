/* Merging two provinces, with all that stands in them or names them. */
#include "wt-survey.h"

typedef struct {
  WtId kept, lost;
} Heir;

static int
add_amounts (int a, int b)
{
  return (int) MIN ((gint64) a + b, WT_MAX_AMOUNT);
}

static const char *
join_notes (const char *a, const char *b)
{
  if (!a || !b || a == b)
    return a ? a : b;
  g_autofree char *both = g_strconcat (a, "\n\n", b, NULL);
  return wt_id (both);
}

static void
append_all (WtList **list, const WtList *more)
{
  WT_FOREACH (WtRecord, record, more)
    wt_list_append (list, wt_record_ref (record));
}

static void
join_charnels (WtCharnel *kept, const WtCharnel *lost)
{
  kept->dead = add_amounts (kept->dead, lost->dead);
  kept->since = MIN (kept->since, lost->since);
  kept->looted = kept->looted && lost->looted;
  WT_FOREACH (WtSin, sin, lost->sins) {
    WtSin *known = wt_list_edit_id (&kept->sins, sin->commander);
    if (known)
      known->amount = add_amounts (known->amount, sin->amount);
    else
      wt_list_put (&kept->sins, wt_record_ref (sin));
  }
}

static void
join_ids (WtIds **ids, const WtIds *more, Heir heir)
{
  WT_FOREACH_ID (id, more)
    if (!wt_ids_contain (*ids, id))
      wt_ids_add (ids, id);
  wt_ids_remove (ids, heir.kept);
  wt_ids_remove (ids, heir.lost);
}

static void
absorb (WtProvince *kept, const WtProvince *lost)
{
  Heir heir = { kept->id, lost->id };

  join_ids (&kept->borders, lost->borders, heir);
  join_ids (&kept->pinned, lost->pinned, heir);
  kept->walls = MAX (kept->walls, lost->walls);
  kept->works = MAX (kept->works, lost->works);
  kept->notes = (WtNotes){ join_notes (kept->notes.secret, lost->notes.secret),
                           join_notes (kept->notes.shared, lost->notes.shared) };
  append_all (&kept->settlements, lost->settlements);
  append_all (&kept->interests, lost->interests);
  wt_record_take (&kept->label, NULL);
  if (!kept->post)
    kept->post = wt_record_ref (lost->post);
  if (!kept->charnel)
    kept->charnel = wt_record_ref (lost->charnel);
  else if (lost->charnel)
    join_charnels (wt_record_edit (&kept->charnel), lost->charnel);
}

static WtIds *
repoint_ids (const WtIds *ids, Heir heir)
{
  WtIds *result = NULL;
  WtId last = NULL;

  WT_FOREACH_ID (id, ids) {
    WtId now = id == heir.lost ? heir.kept : id;
    if (now != last)
      wt_ids_append (&result, now);
    last = now;
  }
  return result;
}

static gpointer repoint (gconstpointer record, Heir heir);

/* Returns: (transfer full) */
static WtList *
repoint_list (const WtList *list, Heir heir)
{
  WtList *result = wt_list_ref (list);

  for (guint i = 0; i < wt_list_len (list); i++) {
    gpointer item = repoint (list->items[i], heir);
    if (item != list->items[i])
      wt_list_set (&result, i, item);
    else
      wt_record_unref (item);
  }
  return result;
}

/* Returns: (transfer full): @record itself, unless something in it named the lost province. */
static gpointer
repoint (gconstpointer record, Heir heir)
{
  gpointer result = wt_record_ref (record);

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    gboolean named = field->refers == WT_REFERS_PROVINCE;
    if (named && field->kind == WT_FIELD_ID && WT_FIELD_VALUE (WtId, record, field) == heir.lost) {
      WT_FIELD_VALUE (WtId, wt_record_edit (&result), field) = heir.kept;
    } else if (named && field->kind == WT_FIELD_IDS &&
               wt_ids_contain (WT_FIELD_VALUE (WtIds *, record, field), heir.lost)) {
      wt_ids_take (&WT_FIELD_VALUE (WtIds *, wt_record_edit (&result), field),
                   repoint_ids (WT_FIELD_VALUE (WtIds *, record, field), heir));
    } else if (field->kind == WT_FIELD_CHILD && WT_FIELD_VALUE (gpointer, record, field)) {
      gpointer child = repoint (WT_FIELD_VALUE (gpointer, record, field), heir);
      if (child != WT_FIELD_VALUE (gpointer, record, field))
        wt_record_take (&WT_FIELD_VALUE (gpointer, wt_record_edit (&result), field), child);
      else
        wt_record_unref (child);
    } else if (field->kind == WT_FIELD_CHILDREN) {
      g_autoptr (WtList) list = repoint_list (WT_FIELD_VALUE (WtList *, record, field), heir);
      if (list != WT_FIELD_VALUE (WtList *, record, field))
        wt_list_take (&WT_FIELD_VALUE (WtList *, wt_record_edit (&result), field),
                      g_steal_pointer (&list));
    }
  }
  return result;
}

static gboolean
is_retreat_to_nowhere (gconstpointer record)
{
  const WtRuling *ruling = record;
  return wt_record_type (record) == &wt_ruling_types[WT_RULING_RETREAT] &&
         ruling->to == ruling->from;
}

static void
repoint_the_rest (WtMapEdit *edit, const WtCampaign *campaign, Heir heir)
{
  WT_FOREACH_FIELD (field, &wt_campaign_type) {
    if (field->kind != WT_FIELD_CHILDREN || wt_field_holds (field, &wt_chapter_type) ||
        wt_field_holds (field, &wt_province_type))
      continue;
    WT_FOREACH (WtRecord, record, WT_FIELD_VALUE (WtList *, campaign, field)) {
      gpointer now = repoint (record, heir);
      if (now != record && !record->type->keyed)
        wt_list_append (&edit->replaced, wt_record_ref (record));
      if (now != record && !is_retreat_to_nowhere (now))
        wt_list_append (&edit->put, now);
      else
        wt_record_unref (now);
    }
  }
}

WtMapEdit *
wt_map_merge (const WtCampaign *campaign, WtId kept, WtId lost, GError **error)
{
  g_return_val_if_fail (kept != lost, NULL);
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  const WtProvince *gone = wt_list_find (survey->before, lost);
  WtBox box = ((const WtProvince *) wt_list_find (survey->before, kept))->shape->bounds;
  Heir heir = { kept, lost };

  box = wt_box_join (box, gone->shape->bounds);
  if (!wt_survey_divide (survey, box, NULL, error))
    return NULL;
  WT_FOREACH_PLOT (plot, survey)
  if (wt_ids_contain (plot->holders, lost))
    wt_survey_give (survey, plot, kept);
  absorb (wt_list_edit_id (&survey->after, kept), gone);
  wt_list_remove_id (&survey->after, lost);
  wt_list_take (&survey->after, repoint_list (survey->after, heir));
  if (!wt_survey_assemble (survey, error))
    return NULL;

  WtMapEdit *edit = wt_survey_edit (survey, kept);
  repoint_the_rest (edit, campaign, heir);
  wt_list_append (&edit->gone, wt_record_ref (gone));
  return edit;
}
