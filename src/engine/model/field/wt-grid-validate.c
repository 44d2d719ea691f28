#include "wt-grid-validate.h"

#include "wt-error.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  WtGridBattle *battle;
  guint *line;
  GError **error;
} Checker;

static gboolean G_GNUC_PRINTF (3, 4)
    fail (Checker *checker, gconstpointer record, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (checker->error,
                     g_error_new_valist (WT_ERROR, WT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  *checker->line = ((const WtRecord *) record)->line;
  return FALSE;
}

/* @id: (nullable). @element: what a file calls the WtNamed records of @list. */
static gboolean
names (Checker *checker, gconstpointer record, WtId id, const WtList *list, const char *element)
{
  if (!id || wt_list_has_id (id, list))
    return TRUE;

  WtSuggestion suggestion = { .typed = id };
  wt_suggestion_offer_records (&suggestion, list);
  g_autofree char *problem = g_strdup_printf (_ ("the battle has no <%s> '%s'"), element, id);
  wt_suggestion_set_error (&suggestion, problem, _ ("add one with that id"), checker->error);
  *checker->line = ((const WtRecord *) record)->line;
  return FALSE;
}

static gboolean
is_edge (WtGridDirection direction)
{
  return direction < WT_GRID_NOWHERE && direction % 2 == 0;
}

static gboolean
check_rules (Checker *checker)
{
  WtGridBattle *battle = checker->battle;

  wt_record_take (&battle->rules, wt_grid_rules_merge (battle->built_in, battle->own_rules));
  const WtGridRules *rules = battle->rules;
  WT_FOREACH (WtGridUnitType, type, rules->unit_types)
    WT_FOREACH_ID (trait, type->traits)
      if (!names (checker, type, trait, rules->traits, "trait"))
        return FALSE;
  WT_FOREACH (WtGridFormation, formation, rules->formations)
    if (!names (checker, formation, formation->needs, rules->traits, "trait"))
      return FALSE;
  WT_FOREACH (WtGridConversion, conversion, rules->conversions)
    if (!names (checker, conversion, conversion->to, rules->unit_types, "unit-type"))
      return FALSE;
  return TRUE;
}

static gboolean
check_layer (Checker *checker, const WtList *layer, const char *element, const char *allowed)
{
  const WtGridGround *ground = checker->battle->ground;

  if (layer->len != (guint) ground->rows)
    return fail (checker, ground, _ ("'rows' is %d, but the count of <row> in <%s> is %u"),
                 ground->rows, element, layer->len);
  WT_FOREACH (WtGridRow, row, layer) {
    int length = (int) strspn (row->squares, allowed);
    if (row->squares[length])
      return fail (checker, row, _ ("square %d of this <row> must be one of %s"), length + 1,
                   allowed);
    if (length != ground->columns)
      return fail (checker, row, _ ("'columns' is %d, but the length of this <row> is %d"),
                   ground->columns, length);
  }
  return TRUE;
}

static gboolean
check_ground (Checker *checker)
{
  WtGridBattle *battle = checker->battle;

  if (!battle->ground->cover || !battle->ground->heights) {
    WtGridGround *ground = wt_record_edit (&battle->ground);
    g_autoptr (WtGridGround) blank = wt_grid_ground_new (ground->columns, ground->rows);
    if (!ground->cover)
      ground->cover = wt_list_ref (blank->cover);
    if (!ground->heights)
      ground->heights = wt_list_ref (blank->heights);
  }
  return check_layer (checker, battle->ground->cover, "cover", ".fw~#") &&
         check_layer (checker, battle->ground->heights, "heights", "0123456789");
}

static gboolean
check_weather (Checker *checker)
{
  const WtGridWeather *weather = checker->battle->weather;

  if (weather && weather->wind != WT_GRID_CALM && !is_edge (weather->toward))
    return fail (checker, weather,
                 _ ("a wind blows toward an edge; make 'toward' north, east, south or west"));
  if (weather && weather->wind == WT_GRID_CALM && weather->toward != WT_GRID_NOWHERE)
    ((WtGridWeather *) wt_record_edit (&checker->battle->weather))->toward = WT_GRID_NOWHERE;
  return TRUE;
}

static gboolean
check_armies (Checker *checker)
{
  const WtGridBattle *battle = checker->battle;

  if (wt_list_len (battle->sides) != 2)
    return fail (checker, battle, _ ("a battle needs two <side>; add what is missing"));
  WT_FOREACH (WtGridArmy, army, battle->armies) {
    if (!names (checker, army, army->side, battle->sides, "side") ||
        !names (checker, army, army->chief, battle->commanders, "commander"))
      return FALSE;
    if (!is_edge (army->home))
      return fail (checker, army, _ ("'home' is an edge; make it north, east, south or west"));
    if (army->chief && wt_grid_commander (battle, army->chief)->army != army->id)
      return fail (checker, army, _ ("'%s' cannot be chief of an army that he is not in"),
                   army->chief);
  }
  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    const WtGridUnit *unit = wt_grid_unit (battle, commander->personal);
    if (!names (checker, commander, commander->army, battle->armies, "army"))
      return FALSE;
    /* A view goes to whoever has its id, so this one's would go to the enemy. */
    if (wt_grid_side (battle, commander->id) &&
        wt_grid_army (battle, commander->army)->side != commander->id)
      return fail (checker, commander, _ ("there is already a <%s> '%s'"), "side", commander->id);
    if (commander->personal && (!unit || unit->commander != commander->id))
      return fail (checker, commander, _ ("the personal unit of '%s', %d, is not in his battaile"),
                   commander->id, commander->personal);
  }
  WT_FOREACH (WtGridBriefing, briefing, battle->briefings)
    if (!names (checker, briefing, briefing->side, battle->sides, "side"))
      return FALSE;
  WT_FOREACH (WtGridMessage, message, battle->messages)
    if (!names (checker, message, message->from, battle->commanders, "commander") ||
        !names (checker, message, message->to, battle->commanders, "commander"))
      return FALSE;
  return TRUE;
}

/* What holds of a unit now and in every past turn. */
static gboolean
check_unit (Checker *checker, const WtGridUnit *unit)
{
  const WtGridBattle *battle = checker->battle;
  const WtGridGround *ground = battle->ground;

  if (!unit->commander)
    return fail (checker, unit, _ ("<%s> has no '%s'; add one"), "unit", "commander");
  if (unit->at != WT_NO_SQUARE && !wt_grid_ground_has (ground, unit->at))
    return fail (checker, unit, _ ("unit %d is at %s, off a field that ends at %s"), unit->number,
                 wt_square_label (unit->at).text,
                 wt_square_label (wt_square (ground->columns - 1, ground->rows - 1)).text);
  return names (checker, unit, unit->type, battle->rules->unit_types, "unit-type") &&
         names (checker, unit, unit->commander, battle->commanders, "commander") &&
         names (checker, unit, unit->retinue, battle->commanders, "commander") &&
         names (checker, unit, unit->formation, battle->rules->formations, "formation");
}

static gboolean
can_be_engaged (const WtGridUnit *unit)
{
  return unit && wt_grid_on_field (unit) && unit->state == WT_GRID_STEADY;
}

/* A unit with no men is gone, and one that is gone with men left has routed. */
static void
complete_unit (WtGridBattle *battle, guint index)
{
  const WtGridUnit *unit = wt_list_get (battle->units, index);
  int full = unit->full ? unit->full : MAX (wt_grid_unit_type (battle, unit->type)->men, unit->men);
  int men = unit->men < 0 ? full : unit->men;
  gboolean gone = unit->gone || men == 0;
  WtGridState state = gone ? WT_GRID_ROUTED : unit->state;

  if (full == unit->full && men == unit->men && gone == unit->gone && state == unit->state &&
      (state == WT_GRID_STEADY || !unit->formation))
    return;
  WtGridUnit *completed = wt_list_edit (&battle->units, index);
  completed->full = full;
  completed->men = men;
  completed->gone = gone;
  completed->state = state;
  if (state != WT_GRID_STEADY)
    completed->formation = NULL;
}

static gboolean
check_standing (Checker *checker, const WtGridUnit *unit, GHashTable *taken)
{
  const WtGridUnit *other = g_hash_table_lookup (taken, GINT_TO_POINTER (unit->at));

  if (unit->men > unit->full)
    return fail (checker, unit, _ ("unit %d has more men than its 'full' strength, %d"),
                 unit->number, unit->full);
  if (!wt_grid_on_field (unit))
    return TRUE;
  if (other)
    return fail (checker, unit, _ ("units %d and %d are both at %s; a square holds one"),
                 other->number, unit->number, wt_square_label (unit->at).text);
  if (wt_grid_cover (checker->battle->ground, unit->at) == WT_GRID_IMPASSABLE)
    return fail (checker, unit, _ ("unit %d is at %s, which is impassable"), unit->number,
                 wt_square_label (unit->at).text);
  g_hash_table_insert (taken, GINT_TO_POINTER (unit->at), (gpointer) unit);
  return TRUE;
}

static guint
mutual_engagements (const WtGridBattle *battle, const WtGridUnit *unit, GHashTable *taken)
{
  guint mutual = 0;
  for (WtGridDirection way = 0; unit->engaged >> way && can_be_engaged (unit); way++) {
    const WtGridUnit *other =
        g_hash_table_lookup (taken, GINT_TO_POINTER (wt_grid_step (unit->at, way, 1)));
    if (can_be_engaged (other) && other->engaged >> wt_grid_opposite (way) & 1 &&
        wt_grid_side_of (battle, other) != wt_grid_side_of (battle, unit))
      mutual |= unit->engaged & 1U << way;
  }
  return mutual;
}

static gboolean
check_units (Checker *checker)
{
  WtGridBattle *battle = checker->battle;
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < wt_list_len (battle->units); i++) {
    const WtGridUnit *unit = wt_list_get (battle->units, i);
    const WtGridUnit *next = wt_list_get (battle->units, i + 1);
    if (next && next->number == unit->number)
      return fail (checker, next->record.line > unit->record.line ? next : unit,
                   _ ("there is already a unit %d; give this one another number"), unit->number);
    if (!check_unit (checker, unit))
      return FALSE;
    complete_unit (battle, i);
    if (!check_standing (checker, wt_list_get (battle->units, i), taken))
      return FALSE;
  }

  g_autoptr (WtList) given = wt_list_ref (battle->units);
  for (guint i = 0; i < wt_list_len (given); i++) {
    const WtGridUnit *unit = wt_list_get (given, i);
    guint mutual = mutual_engagements (battle, unit, taken);
    if (mutual != unit->engaged)
      ((WtGridUnit *) wt_list_edit (&battle->units, i))->engaged = mutual;
  }
  return TRUE;
}

static gboolean
check_dice (Checker *checker)
{
  const WtGridRoll *last = NULL;
  WT_FOREACH (WtGridRoll, die, checker->battle->dice) {
    if (die->face > wt_grid_die_sides (die->use))
      return fail (checker, die, _ ("a d%d cannot show %d"), wt_grid_die_sides (die->use),
                   die->face);
    if (last && last->use == die->use && last->unit == die->unit && last->nth == die->nth)
      return fail (checker, die, _ ("a second <%s> for the same occasion; keep one of them"),
                   "die");
    last = die;
  }
  return TRUE;
}

static gboolean
check_phase (Checker *checker)
{
  WtGridBattle *battle = checker->battle;
  const WtGridCommander *commander = wt_grid_commander (battle, battle->turn);

  if (!names (checker, battle, battle->deploying, battle->armies, "army") ||
      !names (checker, battle, battle->turn, battle->commanders, "commander") ||
      !names (checker, battle, battle->winner, battle->sides, "side") ||
      (battle->origin &&
       !names (checker, battle->origin, battle->origin->attacking_side, battle->sides, "side")))
    return FALSE;
  if (battle->phase == WT_GRID_FIGHTING && (!commander || !commander->initiative))
    return fail (checker, battle,
                 _ ("once the fighting has begun, 'turn' names a commander who has 'initiative'"));
  if (battle->phase == WT_GRID_FIGHTING)
    battle->round = MAX (battle->round, 1);
  else
    battle->turn = NULL;
  if (battle->phase == WT_GRID_OVER && battle->ending < WT_GRID_REASON_DECISIVE)
    battle->ending = WT_GRID_REASON_RULED;
  return TRUE;
}

static gboolean
check_events (Checker *checker, const WtList *events)
{
  WT_FOREACH (WtGridEvent, event, events) {
    if (!event->order &&
        (event->kind == WT_GRID_EVENT_REFUSED || event->kind == WT_GRID_EVENT_TRIED))
      return fail (checker, event, _ ("<%s> has no %s; add one, or remove it"), "event", "<order>");
  }
  return TRUE;
}

static gboolean
check_turn (Checker *checker, const WtGridTurn *turn)
{
  WT_FOREACH (WtGridUnit, unit, turn->units) {
    if (!check_unit (checker, unit))
      return FALSE;
    if (unit->men < 0 || unit->men > unit->full || unit->full == 0)
      return fail (checker, unit, _ ("in a past turn, a <unit> needs its 'men' and 'full'"));
  }
  return names (checker, turn, turn->commander, checker->battle->commanders, "commander") &&
         check_events (checker, turn->events);
}

static gboolean
check_turns (Checker *checker, const WtGridBattle *settled)
{
  const WtGridBattle *battle = checker->battle;
  gboolean alike = settled && settled->ground == battle->ground &&
                   settled->own_rules == battle->own_rules &&
                   settled->commanders == battle->commanders;

  for (guint i = 0; i < wt_list_len (battle->turns); i++) {
    const WtGridTurn *turn = wt_list_get (battle->turns, i);
    if (!(alike && turn == wt_list_get (settled->turns, i)) && !check_turn (checker, turn)) {
      g_prefix_error (checker->error, _ ("in round %d of the battle's history: "), turn->round);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
wt_grid_battle_settle (WtGridBattle *battle, const WtGridBattle *settled, guint *line,
                       GError **error)
{
  Checker checker = { battle, line, error };

  *line = 0;
  return check_rules (&checker) && check_ground (&checker) && check_weather (&checker) &&
         check_armies (&checker) && check_units (&checker) && check_dice (&checker) &&
         check_phase (&checker) && check_events (&checker, battle->events) &&
         check_turns (&checker, settled);
}
