/* The actions of WT_COMMAND_FIELD. */
#include "wt-error.h"
#include "wt-fields.h"
#include "wt-grid-steps.h"
#include "wt-grid.h"

#include <glib/gi18n-lib.h>

#define RECORD WtGridAction
static const WtField action_fields[] = {
  { F_FIGURE ("kind", kind) },
  { F_ID ("who", who) },
  { F_FIGURE ("index", index) },
  { AT ("records", records, WT_FIELD_CHILDREN) },
  { AT ("without", without, WT_FIELD_CHILDREN) },
};
const WtRecordType wt_grid_action_type = { DESCRIBE ("field-action", action_fields) };
#undef RECORD

WtGridAction *
wt_grid_action_new (WtGridActionKind kind, gconstpointer record)
{
  WtGridAction *action = wt_record_new (&wt_grid_action_type);
  action->kind = kind;
  if (record)
    wt_list_append (&action->records, wt_record_ref (record));
  return action;
}

/* Returns: (nullable): why the battle as it stands does not allow @action. */
static const char *
objection (const WtGridBattle *battle, const WtGridAction *action)
{
  if (battle->origin && battle->origin->returned && action->kind != WT_GRID_REWIND)
    return _ ("this battle’s result has gone back to the chapter; take back a turn to change it");
  switch (action->kind) {
  case WT_GRID_EDIT:
    return NULL;
  case WT_GRID_REWIND:
    return wt_list_get (battle->turns, action->index) ? NULL : _ ("no such turn has been played");
  case WT_GRID_RETURN:
    if (!battle->origin)
      return _ ("this battle is not one of a theater campaign’s");
    return battle->phase == WT_GRID_OVER ? NULL
                                         : _ ("the battle is not over; play it out, or end it");
  default:
    break;
  }
  if (battle->phase == WT_GRID_OVER)
    return _ ("the battle is over");
  if (action->kind == WT_GRID_END && action->who && !wt_grid_side (battle, action->who))
    return _ ("the winner must be one of the battle's two sides");
  if (action->kind <= WT_GRID_BEGIN && battle->phase == WT_GRID_FIGHTING)
    return _ ("the fighting has already begun");
  if (action->kind > WT_GRID_BEGIN && action->kind < WT_GRID_PLAY_OUT && !battle->turn)
    return _ ("the fighting has yet to begin");
  return NULL;
}

static WtGridBattle *
edit (const WtGridBattle *battle, const WtGridAction *action)
{
  WtGridBattle *next = wt_record_copy (battle);

  WT_FOREACH (WtRecord, record, action->without)
    wt_grid_take_out (next, record);
  WT_FOREACH (WtRecord, record, action->records)
    wt_grid_put_in (next, record);
  wt_grid_tidy (next);
  return next;
}

static WtGridBattle *
advance (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice, GError **error)
{
  g_autoptr (WtList) armies = wt_grid_arrivals (battle);
  guint place = 0;

  if (battle->phase == WT_GRID_DEPLOYMENT) {
    while (place < wt_list_len (armies) && wt_record_id (armies->items[place]) != battle->deploying)
      place++;
    place++;
  }
  if (place >= wt_list_len (armies))
    return wt_grid_begin (battle, seed, dice, error);

  WtGridBattle *next =
      battle->weather ? wt_record_copy (battle) : wt_grid_roll_weather (battle, seed, dice, error);
  if (next) {
    next->phase = WT_GRID_DEPLOYMENT;
    next->deploying = wt_record_id (armies->items[place]);
  }
  return next;
}

static WtGridBattle *
with_orders (const WtGridBattle *battle, WtList *orders)
{
  WtGridBattle *next = wt_record_copy (battle);
  wt_list_take (&next->orders, orders);
  return next;
}

static WtGridBattle *
deployed (const WtGridBattle *battle, WtId army)
{
  WtGridBattle *next = wt_record_copy (battle);
  wt_grid_deploy (next, army);
  return next;
}

static WtGridBattle *
let_computer (const WtGridBattle *battle, gboolean to_the_end, guint64 seed, WtDiceScript *dice,
              GError **error)
{
  WtGridBattle *now = wt_record_ref (battle);

  do {
    g_autoptr (WtList) orders = wt_grid_advise (now);
    wt_record_take (&now, wt_grid_play (now, orders, seed, dice, error));
  } while (now && now->turn && (to_the_end || wt_grid_commander (now, now->turn)->computer));
  return now;
}

/* Units that an army has left off the field while deploying others stay off (F7). */
static WtGridBattle *
play_out (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice, GError **error)
{
  if (battle->turn)
    return let_computer (battle, TRUE, seed, dice, error);

  g_autoptr (WtGridBattle) ready = wt_record_copy (battle);
  WT_FOREACH (WtGridArmy, army, battle->armies) {
    gboolean present = FALSE;
    WT_FOREACH (WtGridUnit, unit, battle->units)
      present |= unit->at && wt_grid_army_of (battle, unit->commander) == army;
    if (!present)
      wt_grid_deploy (ready, army->id);
  }
  g_autoptr (WtGridBattle) begun = wt_grid_begin (ready, seed, dice, error);
  return begun ? let_computer (begun, TRUE, seed, dice, error) : NULL;
}

/* @battle: (transfer full). Returns: (transfer full) */
static WtGridBattle *
mark_returned (WtGridBattle *battle, gboolean returned)
{
  if (battle->origin)
    ((WtGridOrigin *) wt_record_edit (&((WtGridBattle *) wt_record_edit (&battle))->origin))
        ->returned = returned;
  return battle;
}

WtGridBattle *
wt_grid_apply (const WtGridBattle *battle, const WtGridAction *action, guint64 seed,
               WtDiceScript *dice, GError **error)
{
  const char *refusal = objection (battle, action);

  if (refusal) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED, refusal);
    return NULL;
  }
  switch (action->kind) {
  case WT_GRID_EDIT:
    return edit (battle, action);
  case WT_GRID_ROLL_WEATHER:
    return wt_grid_roll_weather (battle, seed, dice, error);
  case WT_GRID_AUTO_DEPLOY:
    return deployed (battle, action->who);
  case WT_GRID_ADVANCE:
    return advance (battle, seed, dice, error);
  case WT_GRID_BEGIN:
    return wt_grid_begin (battle, seed, dice, error);
  case WT_GRID_SET_ORDERS:
    return with_orders (battle, wt_list_ref (action->records));
  case WT_GRID_ADVISE:
    return with_orders (battle, wt_grid_advise (battle));
  case WT_GRID_PLAY:
    return wt_grid_play (battle, action->records ? action->records : battle->orders, seed, dice,
                         error);
  case WT_GRID_HOLD:
    return wt_grid_play (battle, NULL, seed, dice, error);
  case WT_GRID_COMPUTER:
    return let_computer (battle, FALSE, seed, dice, error);
  case WT_GRID_PLAY_OUT:
    return play_out (battle, seed, dice, error);
  case WT_GRID_END:
    return wt_grid_stop (battle, action->who);
  case WT_GRID_REWIND:
    return mark_returned (wt_grid_rewind (battle, (guint) action->index), FALSE);
  case WT_GRID_RETURN:
    return mark_returned (wt_record_copy (battle), TRUE);
  }
  g_assert_not_reached ();
}
