#include "wt-grid-output.h"

#include "wt-grid-text.h"
#include "wt-plain-text.h"

#include <glib/gi18n-lib.h>

static json_t *
square_to_json (WtSquare square)
{
  return square ? json_string (wt_square_label (square).text) : json_null ();
}

json_t *
wt_grid_weather_to_json (const WtGridWeather *weather)
{
  if (!weather)
    return json_null ();
  return json_pack ("{sb so* ss ss?}", "rain", wt_grid_is_wet (weather), "snow",
                    weather->sky == WT_GRID_SNOW ? json_true () : NULL, "wind",
                    wt_grid_wind_words.words[weather->wind], "toward",
                    weather->wind ? wt_grid_facing_words.words[weather->toward] : NULL);
}

static json_t *
unit_to_json (const WtGridBattle *battle, const WtGridUnit *unit)
{
  return json_pack ("{ss ss ss? so ss si ss ss? sb sb}", "type", unit->type, "side",
                    wt_grid_side_of (battle, unit)->id, "commander", unit->commander, "at",
                    square_to_json (unit->at), "facing", wt_grid_facing_words.words[unit->facing],
                    "men", unit->men, "state", wt_grid_state_words.words[unit->state], "formation",
                    unit->formation, "engaged", unit->engaged != 0, "gone", unit->gone);
}

gboolean
wt_grid_unit_is_listed (const WtGridBattle *battle, const WtGridUnit *unit)
{
  return unit->at || !battle->viewer || (battle->phase < WT_GRID_FIGHTING && unit->commander);
}

static json_t *
layer_to_json (const WtList *layer)
{
  json_t *rows = json_array ();
  WT_FOREACH (WtGridRow, row, layer)
    json_array_append_new (rows, json_string (row->squares));
  return rows;
}

static json_t *
sides_to_json (const WtGridBattle *battle)
{
  json_t *sides = json_object ();

  WT_FOREACH (WtGridSide, side, battle->sides) {
    WtGridLoss loss = wt_grid_loss (battle, side->id);
    json_object_set_new (sides, side->id,
                         battle->viewer ? json_pack ("{ss}", "name", wt_name (side))
                                        : json_pack ("{ss si si}", "name", wt_name (side), "men",
                                                     loss.men, "lost", loss.lost));
  }
  return sides;
}

json_t *
wt_grid_to_json (const WtGridBattle *battle)
{
  const WtGridGround *ground = battle->ground;
  json_t *commanders = json_object ();
  json_t *units = json_object ();

  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    json_t *json = json_pack ("{ss ss ss}", "name", wt_name (commander), "army", commander->army,
                              "side", wt_grid_army (battle, commander->army)->side);
    if (!battle->viewer || commander->personal)
      json_object_update_new (json, json_pack ("{si si si}", "battle", commander->battle,
                                               "personal", commander->personal, "actions",
                                               wt_grid_allowance (battle, commander)));
    json_object_set_new (commanders, commander->id, json);
  }
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (wt_grid_unit_is_listed (battle, unit))
      json_object_set_new (units, wt_grid_unit_label (unit->number).text + 1,
                           unit_to_json (battle, unit));
  return json_pack ("{ss si ss? ss? so so so so s{si si so so}}", "phase",
                    wt_grid_phase_words.words[battle->phase], "round", battle->round, "turn",
                    battle->turn, "winner", battle->winner, "weather",
                    wt_grid_weather_to_json (battle->weather), "sides", sides_to_json (battle),
                    "commanders", commanders, "units", units, "ground", "columns", ground->columns,
                    "rows", ground->rows, "cover", layer_to_json (ground->cover), "heights",
                    layer_to_json (ground->heights));
}

static void
add_events_json (json_t *log, const WtGridBattle *battle, WtId commander, const WtList *events)
{
  WT_FOREACH (WtGridEvent, event, events) {
    g_autofree char *text = wt_grid_event_text (battle, event);
    json_t *dice = json_array ();
    WT_FOREACH (WtGridRoll, roll, event->rolls)
      json_array_append_new (dice, json_integer (roll->face));
    json_array_append_new (log, json_pack ("{si ss? ss ss ss so}", "round", event->round, "turn",
                                           commander, "event",
                                           wt_grid_event_words.words[event->kind], "rule",
                                           wt_grid_event_rule (event), "text", text, "dice", dice));
  }
}

json_t *
wt_grid_log_to_json (const WtGridBattle *battle, guint first)
{
  json_t *log = json_array ();

  for (const WtGridTurn *turn; (turn = wt_list_get (battle->turns, first)); first++)
    add_events_json (log, battle, turn->commander, turn->events);
  add_events_json (log, battle, battle->viewer ? NULL : battle->turn, battle->events);
  return log;
}

static void
add_units_text (const WtGridBattle *battle, WtId commander, GString *out)
{
  WT_FOREACH (WtGridUnit, unit, battle->units) {
    if (unit->commander != commander || !wt_grid_unit_is_listed (battle, unit))
      continue;
    g_autofree char *facts = wt_grid_unit_facts (battle, unit);
    const char *name = wt_grid_unit_name (battle, unit->number);
    if (wt_grid_on_field (unit))
      wt_text_add_line (out, 2, _ ("%s at %s, facing %s: %s"), name,
                        wt_square_label (unit->at).text, wt_grid_heading_word (unit->facing),
                        facts);
    else
      wt_text_add_line (out, 2, _ ("%s, off the field: %s"), name, facts);
  }
}

static void
add_side_text (const WtGridBattle *battle, const WtGridSide *side, GString *out)
{
  WtGridLoss loss = wt_grid_loss (battle, side->id);
  gboolean known = FALSE;

  g_string_append_c (out, '\n');
  if (battle->viewer)
    wt_text_add_line (out, 0, "%s", wt_name (side));
  else
    wt_text_add_line (out, 0, _ ("%s. Men at the start: %d. Dead or routed: %d."), wt_name (side),
                      loss.men, loss.lost);
  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    if (wt_grid_army (battle, commander->army)->side != side->id)
      continue;
    known = TRUE;
    wt_text_add_line (out, 1, "%s (%s)", wt_name (commander), commander->id);
    add_units_text (battle, commander->id, out);
  }
  if (!known && wt_list_len (battle->commanders) > 0)
    add_units_text (battle, NULL, out);
}

void
wt_grid_to_text (const WtGridBattle *battle, GString *out)
{
  g_autofree char *standing = wt_grid_standing_text (battle);
  g_autofree char *weather = wt_grid_weather_text (battle->weather);

  if (battle->name)
    wt_text_add_line (out, 0, "%s", battle->name);
  wt_text_add_line (out, 0, "%s", standing);
  wt_text_add_line (out, 0, "%s", weather);
  WT_FOREACH (WtGridSide, side, battle->sides)
    add_side_text (battle, side, out);
}

static void
add_events_text (const WtGridBattle *battle, const WtList *events, gboolean working, GString *out)
{
  WT_FOREACH (WtGridEvent, event, events) {
    g_autofree char *text = wt_grid_event_text (battle, event);
    g_auto (GStrv) sums = working ? wt_grid_event_working (battle, event) : NULL;
    wt_text_add_line (out, 1, "%-4s%s", wt_grid_event_rule (event), text);
    for (char **sum = sums; sum && *sum; sum++)
      wt_text_add_line (out, 4, "%s", *sum);
  }
}

void
wt_grid_log_to_text (const WtGridBattle *battle, guint first, gboolean working, GString *out)
{
  for (const WtGridTurn *turn; (turn = wt_list_get (battle->turns, first)); first++) {
    g_autofree char *title = wt_grid_turn_title (battle, turn);
    wt_text_add_line (out, 0, "%s", title);
    add_events_text (battle, turn->events, working, out);
  }
  if (battle->turn && !battle->viewer) {
    g_autofree char *standing = wt_grid_standing_text (battle);
    wt_text_add_line (out, 0, "%s", standing);
  }
  add_events_text (battle, battle->events, working, out);
}
