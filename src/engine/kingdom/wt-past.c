#include "wt-past.h"

#include "wt-encounter.h"
#include "wt-past-turn.h"

/* Returns: (transfer full): the turns of @past up to @turn, added up into one that is whole. Its
 * `turn` is that of the last of them, or 0. */
static WtPastTurn *
add_up (const WtList *past, int turn)
{
  WtPastTurn *whole = wt_record_new (&wt_past_turn_type);

  whole->turn = 0;
  WT_FOREACH (WtPastTurn, step, past) {
    if (step->turn > turn)
      break;
    whole->turn = step->turn;
    whole->notes = step->notes;
    if (step->rules)
      wt_record_take (&whole->rules, wt_record_ref (step->rules));
    for (WtPastList list = 0; list < WT_N_PAST_LISTS; list++) {
      WT_FOREACH_ID (id, step->gone[list])
        wt_list_remove_id (&whole->changed[list], id);
      WT_FOREACH (WtRecord, record, step->changed[list])
        wt_list_put (&whole->changed[list], wt_record_ref (record));
    }
  }
  return whole;
}

/* Returns: (transfer full) (element-type WtLand) */
static WtList *
lands_of (const WtCampaign *campaign)
{
  WtList *lands = NULL;

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    WtLand *land = wt_list_add_new (&lands, &wt_land_type);
    land->id = province->id;
    land->name = province->name;
    land->terrain = province->terrain;
    land->owner = province->owner;
    land->notes = province->notes;
  }
  return lands;
}

static void
note_changes (WtPastTurn *step, WtPastList list, const WtList *was, const WtList *now)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();

  WT_FOREACH (WtKeyed, record, now)
    if (!wt_record_equal (wt_list_find (was, record->id), record))
      wt_list_append (&step->changed[list], wt_record_ref (record));
  WT_FOREACH (WtKeyed, record, was)
    if (!wt_list_has_id (record->id, now))
      g_ptr_array_add (gone, (gpointer) record->id);
  step->gone[list] = wt_ids_new ((const WtId *) gone->pdata, gone->len);
}

/* A file whose turn was set back by hand has turns that are now to be played again. */
static void
forget_from (WtList **past, int turn)
{
  for (guint i = wt_list_len (*past); i-- > 0;)
    if (((const WtPastTurn *) wt_list_get (*past, i))->turn >= turn)
      wt_list_remove (past, i);
}

void
wt_past_keep (WtCampaign *campaign)
{
  WtRealms *realms = wt_record_edit (&campaign->realms);
  g_autoptr (WtList) lands = lands_of (campaign);
  const WtList *const now[WT_N_PAST_LISTS] = { campaign->factions, lands, realms->kingdoms,
                                               realms->hexes, realms->armies };

  forget_from (&realms->past, realms->turn);
  g_autoptr (WtPastTurn) was = add_up (realms->past, realms->turn);
  WtPastTurn *step = wt_list_add_new (&realms->past, &wt_past_turn_type);

  step->turn = realms->turn;
  step->notes = campaign->notes;
  if (!wt_record_equal (was->rules, realms->rules))
    step->rules =
        realms->rules ? wt_record_ref (realms->rules) : wt_record_new (&wt_army_rules_type);
  for (WtPastList list = 0; list < WT_N_PAST_LISTS; list++)
    note_changes (step, list, was->changed[list], now[list]);
}

/* Every faction and province of today stays, since the past may name any of them. */
static void
recall_setting (WtCampaign *then, const WtPastTurn *whole)
{
  then->notes = whole->notes;
  for (guint i = 0; i < wt_list_len (then->factions); i++) {
    const WtFaction *faction = wt_list_find (whole->changed[WT_PAST_FACTIONS],
                                             wt_record_id (wt_list_get (then->factions, i)));
    if (faction)
      wt_list_set (&then->factions, i, wt_record_ref (faction));
    else
      ((WtFaction *) wt_list_edit (&then->factions, i))->notes = (WtNotes){ 0 };
  }
  for (guint i = 0; i < wt_list_len (then->provinces); i++) {
    WtProvince *province = wt_list_edit (&then->provinces, i);
    const WtLand *land = wt_list_find (whole->changed[WT_PAST_LANDS], province->id);
    const WtLand unmapped = { .name = province->name, .terrain = province->terrain };
    land = land ? land : &unmapped;
    province->name = land->name;
    province->terrain = land->terrain;
    province->owner = land->owner;
    province->notes = land->notes;
  }
}

/* Today's additions stay for the same reason, but not today's versions of the built-in rules. */
static void
recall_rules (WtRealms *realms, const WtArmyRules *past)
{
  g_autoptr (WtArmyRules) today = wt_record_ref (realms->rules);

  WT_FOREACH_FIELD (field, &wt_army_rules_type) {
    WT_FOREACH (WtRecord, rule, today ? WT_FIELD_VALUE (WtList *, today, field) : NULL)
      if (wt_list_has_id (wt_record_id (rule), WT_FIELD_VALUE (WtList *, realms->built_in, field)))
        wt_list_remove_id (wt_realms_list (realms, rule->type), wt_record_id (rule));
    WT_FOREACH (WtRecord, rule, past ? WT_FIELD_VALUE (WtList *, past, field) : NULL)
      wt_list_put (wt_realms_list (realms, rule->type), wt_record_ref (rule));
  }
}

WtCampaign *
wt_past_recall (const WtCampaign *campaign, int turn)
{
  g_autoptr (WtPastTurn) whole = add_up (campaign->realms->past, turn);

  if (whole->turn != turn)
    return NULL;
  WtCampaign *then = wt_record_copy (campaign);
  WtRealms *realms = wt_record_edit (&then->realms);

  recall_setting (then, whole);
  recall_rules (realms, whole->rules);
  realms->turn = turn;
  wt_list_take (&realms->past, NULL);
  wt_list_take (&realms->kingdoms, wt_list_ref (whole->changed[WT_PAST_KINGDOMS]));
  wt_list_take (&realms->hexes, wt_list_ref (whole->changed[WT_PAST_HEXES]));
  wt_list_take (&realms->armies, wt_list_ref (whole->changed[WT_PAST_ARMIES]));
  wt_realms_keep_battles_of (realms, turn);
  return then;
}
