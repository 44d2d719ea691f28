/* A commander's view (F34). It is built up from nothing, field by field, so that what is added to
 * the model later stays secret until it is named here. */
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-grid.h"

#include <string.h>

#define MEN_STEP 50

typedef struct {
  const WtGridBattle *truth;
  WtGridBattle *view;
  WtId side;
  WtIds *viewers;   /* commanders */
  GPtrArray *posts; /* their WtGridUnit that keep watch */
  guint8 *seen;     /* for each square */
} Viewing;

static gboolean
is_own (const Viewing *viewing, const WtGridUnit *unit)
{
  return unit && wt_ids_contain (viewing->viewers, unit->commander);
}

static gboolean
includes_viewer (const Viewing *viewing, const WtIds *commanders)
{
  WT_FOREACH_ID (id, viewing->viewers)
    if (wt_ids_contain (commanders, id))
      return TRUE;
  return FALSE;
}

/* F3: in planning the field is known only by its description, wherever the GM has put the units
 * meanwhile; and so it stays if the battle ends with no round fought. */
static gboolean
has_taken_the_field (const WtGridBattle *battle)
{
  return battle->phase == WT_GRID_OVER ? battle->round > 0 : battle->phase != WT_GRID_PLANNING;
}

/* F5: whether it is his army's turn to deploy, and he has a unit still to place. */
static gboolean
is_deploying (const Viewing *viewing)
{
  const WtGridBattle *truth = viewing->truth;

  WT_FOREACH (WtGridUnit, unit, truth->phase == WT_GRID_DEPLOYMENT ? truth->units : NULL)
    if (!unit->at && is_own (viewing, unit) &&
        wt_grid_army_of (truth, unit->commander)->id == truth->deploying)
      return TRUE;
  return FALSE;
}

static void
add_ground (Viewing *viewing)
{
  if (is_deploying (viewing))
    wt_grid_look_from_zone (viewing->truth,
                            wt_grid_army (viewing->truth, viewing->truth->deploying)->home,
                            viewing->seen);
  WT_FOREACH (WtGridUnit, unit,
              has_taken_the_field (viewing->truth) ? viewing->truth->units : NULL) {
    if (is_own (viewing, unit) && wt_grid_on_field (unit) && unit->state != WT_GRID_ROUTED) {
      g_ptr_array_add (viewing->posts, (gpointer) unit);
      wt_grid_look (viewing->truth, unit->at, viewing->seen);
    }
  }
  viewing->view->ground = wt_grid_ground_seen (viewing->truth->ground, viewing->seen);
}

static gboolean
arrives_after (const WtGridArmy *army, const WtGridArmy *other)
{
  return army->arrival != other->arrival ? army->arrival > other->arrival
                                         : strcmp (army->id, other->id) > 0;
}

/* F5: an army sees only those that came before it, and none whose turn to deploy is yet to come. */
static gboolean
has_come (const Viewing *viewing, const WtGridUnit *unit)
{
  const WtGridBattle *truth = viewing->truth;

  if (truth->phase != WT_GRID_DEPLOYMENT || truth->viewer)
    return TRUE;
  const WtGridArmy *army = wt_grid_army_of (truth, unit->commander);
  const WtGridArmy *deploying = wt_grid_army (truth, truth->deploying);
  if (deploying && arrives_after (army, deploying))
    return FALSE;
  WT_FOREACH_ID (id, viewing->viewers)
    if (!arrives_after (army, wt_grid_army_of (truth, id)))
      return TRUE;
  return FALSE;
}

static gboolean
is_in_sight (const Viewing *viewing, const WtGridUnit *unit)
{
  const WtGridBattle *truth = viewing->truth;

  if (!wt_grid_on_field (unit) ||
      !viewing->seen[wt_square_y (unit->at) * truth->ground->columns + wt_square_x (unit->at)] ||
      !has_come (viewing, unit))
    return FALSE;
  if (!wt_grid_is_hidden (truth, unit))
    return TRUE;
  for (guint i = 0; i < viewing->posts->len; i++)
    if (wt_grid_sees_unit (truth, ((const WtGridUnit *) viewing->posts->pdata[i])->at, unit))
      return TRUE;
  return FALSE;
}

/* Returns: (transfer full): only who it is. */
static WtGridUnit *
banner_of (const Viewing *viewing, const WtGridUnit *truth)
{
  WtGridUnit *unit = wt_record_new (&wt_grid_unit_record_type);
  WtId side = wt_grid_side_of (viewing->truth, truth)->id;

  unit->number = truth->number;
  unit->type = truth->type;
  unit->men = unit->full = wt_grid_unit_type (viewing->truth, truth->type)->men;
  if (side == viewing->side)
    unit->commander = truth->commander;
  else
    unit->seen_side = side;
  return unit;
}

static WtGridUnit *
sighting_of (const Viewing *viewing, const WtGridUnit *truth)
{
  const WtGridBattle *battle = viewing->truth;
  WtGridUnit *unit = banner_of (viewing, truth);

  unit->at = truth->at;
  unit->facing = truth->facing;
  unit->formation = truth->formation;
  unit->state = truth->state;
  unit->men = (truth->men + MEN_STEP / 2) / MEN_STEP * MEN_STEP;
  unit->full = MAX (unit->full, unit->men);
  if (wt_grid_cover (battle->ground, truth->at) == WT_GRID_FOREST &&
      !wt_grid_is_hidden (battle, truth))
    unit->fought_in = battle->round;
  for (WtGridDirection way = 0; truth->engaged >> way; way++) {
    const WtGridUnit *other = truth->engaged >> way & 1
                                  ? wt_grid_unit_at (battle, wt_grid_step (truth->at, way, 1))
                                  : NULL;
    if (other && (is_own (viewing, other) || is_in_sight (viewing, other)))
      unit->engaged |= 1U << way;
  }
  return unit;
}

static void
add_units (Viewing *viewing)
{
  WT_FOREACH (WtGridUnit, unit, viewing->truth->units) {
    if (is_own (viewing, unit))
      wt_list_append (&viewing->view->units, wt_record_ref (unit));
    else if (is_in_sight (viewing, unit))
      wt_list_append (&viewing->view->units, sighting_of (viewing, unit));
  }
}

static void
add_own_side (Viewing *viewing)
{
  const WtGridBattle *truth = viewing->truth;
  WtGridBattle *view = viewing->view;

  WT_FOREACH (WtGridArmy, army, truth->armies) {
    if (army->side != viewing->side)
      continue;
    const WtGridCommander *chief = wt_grid_chief (truth, army->id);
    WtGridArmy *known = wt_record_copy (army);
    if (chief && wt_ids_contain (viewing->viewers, chief->id))
      known->chief = chief->id;
    wt_list_append (&view->armies, known);
  }
  WT_FOREACH (WtGridCommander, commander, truth->commanders) {
    if (wt_ids_contain (viewing->viewers, commander->id)) {
      wt_list_append (&view->commanders, wt_record_ref (commander));
    } else if (wt_grid_army (view, commander->army)) {
      WtGridCommander *ally = wt_list_add_new (&view->commanders, &wt_grid_commander_type);
      ally->id = commander->id;
      ally->name = commander->name;
      ally->battaile = commander->battaile;
      ally->army = commander->army;
      ally->rank = commander->rank;
      ally->unfit = commander->unfit;
    }
  }
  WT_FOREACH (WtGridBriefing, briefing, truth->briefings)
    if (briefing->side == viewing->side)
      wt_list_append (&view->briefings, wt_record_ref (briefing));
}

/* How long a message takes would tell how far off its other end is. */
static void
add_messages (Viewing *viewing)
{
  WT_FOREACH (WtGridMessage, truth, viewing->truth->messages) {
    gboolean received = truth->arrived && wt_ids_contain (viewing->viewers, truth->to);
    if (!received && !wt_ids_contain (viewing->viewers, truth->from))
      continue;
    WtGridMessage *message = wt_list_add_new (&viewing->view->messages, &wt_grid_message_type);
    message->from = truth->from;
    message->to = truth->to;
    message->text = truth->text;
    message->sent = truth->sent;
    message->arrived = received ? truth->arrived : 0;
  }
}

/* Returns: (nullable): the unit with that @number, if the viewer saw it; the view then has it. */
static const WtGridUnit *
witness (Viewing *viewing, int number, const WtIds *known_to)
{
  const WtGridUnit *unit = wt_grid_unit (viewing->truth, number);

  if (!unit || !includes_viewer (viewing, known_to))
    return NULL;
  if (!wt_grid_unit (viewing->view, number))
    wt_grid_units_put (&viewing->view->units, banner_of (viewing, unit));
  return unit;
}

/* Which of a unit's dice one was, and whose hand rolled it, are for the GM. */
static void
copy_rolls (WtGridEvent *event, const WtGridEvent *truth)
{
  WT_FOREACH (WtGridRoll, given, truth->rolls) {
    WtGridRoll *roll = wt_record_copy (given);
    roll->nth = 0;
    roll->ruled = FALSE;
    wt_list_append (&event->rolls, roll);
  }
}

/* An event that is known only to the commander whom it concerns, or to all. */
static void
copy_whole (WtGridEvent *event, const WtGridEvent *truth)
{
  gboolean sent = truth->kind == WT_GRID_EVENT_MESSAGE_SENT;

  event->unit = truth->unit;
  event->commander = truth->commander;
  event->side = truth->side;
  event->from = truth->from;
  event->to = truth->to;
  event->success = truth->success;
  event->amount = sent ? WT_UNTOLD : truth->amount;
  event->limit = sent ? WT_UNTOLD : truth->limit;
  event->text = truth->text;
  event->order = wt_record_ref (truth->order);
  copy_rolls (event, truth);
}

/* F34: the dice give another's loss, unless it took the last man: that loss is the exact number
 * that the unit had left. */
static int
loss_by_dice (int loss, int men_left)
{
  return loss > 0 && men_left == 0 ? WT_UNTOLD : loss;
}

/* A melee, a parting or a shot. Dice are told only where the viewer fought and saw against whom. */
static void
copy_blow (const Viewing *viewing, WtGridEvent *event, const WtGridEvent *truth,
           const WtGridUnit *unit, const WtGridUnit *other)
{
  gboolean told = unit && other && (is_own (viewing, unit) || is_own (viewing, other));
  int loss = told ? loss_by_dice (truth->loss, truth->men) : WT_UNTOLD;
  int other_loss = told ? loss_by_dice (truth->other_loss, truth->other_men) : WT_UNTOLD;

  event->loss = is_own (viewing, unit) ? truth->loss : loss;
  event->other_loss = is_own (viewing, other) ? truth->other_loss : other_loss;
  event->men = is_own (viewing, unit) ? truth->men : WT_UNTOLD;
  event->other_men = is_own (viewing, other) ? truth->other_men : WT_UNTOLD;
  event->amount = told ? truth->amount : WT_UNTOLD;
  event->limit = told ? truth->limit : WT_UNTOLD;
  if (told)
    copy_rolls (event, truth);
  else if (!unit || !other)
    event->reason = WT_GRID_REASON_NONE;
}

/* Who saw a unit is settled where it stopped; but for one that left the field, where it started. */
static void
copy_deed (const Viewing *viewing, WtGridEvent *event, const WtGridEvent *truth,
           const WtGridUnit *unit)
{
  gboolean own = is_own (viewing, unit);
  gboolean left = truth->kind == WT_GRID_EVENT_LEFT_FIELD;

  event->commander = truth->commander;
  event->from = own || left ? truth->from : WT_NO_SQUARE;
  event->to = own || !left ? truth->to : WT_NO_SQUARE;
  event->amount = own ? truth->amount : WT_UNTOLD;
  event->loss = own ? truth->loss : WT_UNTOLD;
  event->men = own ? truth->men : WT_UNTOLD;
  if (!own && truth->reason != WT_GRID_REASON_CHARGE && truth->reason != WT_GRID_REASON_WITHDREW)
    event->reason = WT_GRID_REASON_NONE;
}

static void
copy_particulars (Viewing *viewing, WtGridEvent *event, const WtGridEvent *truth)
{
  /* A refused order may name any unit at all. */
  const WtGridUnit *unit =
      truth->kind == WT_GRID_EVENT_REFUSED ? NULL : witness (viewing, truth->unit, truth->known_to);
  const WtGridUnit *other = witness (viewing, truth->other, truth->other_known_to);

  event->unit = unit ? unit->number : 0;
  event->other = other ? other->number : 0;
  switch (truth->kind) {
  case WT_GRID_EVENT_MELEE:
  case WT_GRID_EVENT_PARTING:
  case WT_GRID_EVENT_SHOT:
    copy_blow (viewing, event, truth, unit, other);
    break;
  case WT_GRID_EVENT_WEATHER:
  case WT_GRID_EVENT_INITIATIVE:
  case WT_GRID_EVENT_MESSAGE_SENT:
  case WT_GRID_EVENT_MESSAGE_ARRIVED:
  case WT_GRID_EVENT_HELD:
  case WT_GRID_EVENT_REFUSED:
  case WT_GRID_EVENT_TRIED:
  case WT_GRID_EVENT_SHOCK:
  case WT_GRID_EVENT_WAVERED:
  case WT_GRID_EVENT_SUCCEEDED:
  case WT_GRID_EVENT_ENDED:
    copy_whole (event, truth);
    break;
  default:
    copy_deed (viewing, event, truth, unit);
  }
}

/* @own_turn: whether they are of a turn of the viewer's. */
static void
add_event (Viewing *viewing, const WtGridEvent *truth, gboolean own_turn)
{
  if (!includes_viewer (viewing, truth->known_to) &&
      !includes_viewer (viewing, truth->other_known_to))
    return;
  /* Nobody knows which of the enemy's units has a commander in it. */
  if (truth->kind == WT_GRID_EVENT_FELL && !wt_grid_commander (viewing->view, truth->commander))
    return;

  WtGridEvent *event = wt_list_add_new (&viewing->view->events, &wt_grid_event_type);
  event->kind = truth->kind;
  event->round = truth->round;
  event->reason = truth->reason;
  event->formation = truth->formation;
  event->direction = truth->direction;
  event->state = truth->state;
  copy_particulars (viewing, event, truth);
  event->index = own_turn ? truth->index : 0;
}

static void
add_events (Viewing *viewing)
{
  const WtGridBattle *truth = viewing->truth;
  guint first = wt_list_len (truth->turns);

  while (first > 0 &&
         ((const WtGridTurn *) truth->turns->items[first - 1])->round + 1 >= truth->round)
    if (((const WtGridTurn *) truth->turns->items[--first])->commander == viewing->view->viewer)
      break;
  for (guint i = first; i < wt_list_len (truth->turns); i++) {
    const WtGridTurn *turn = wt_list_get (truth->turns, i);
    WT_FOREACH (WtGridEvent, event, turn->events) {
      gboolean told_before =
          turn->commander == viewing->view->viewer &&
          (event->kind == WT_GRID_EVENT_MESSAGE_ARRIVED || event->kind == WT_GRID_EVENT_FACED);
      if (!told_before)
        add_event (viewing, event, wt_ids_contain (viewing->viewers, turn->commander));
    }
  }
  WT_FOREACH (WtGridEvent, event, truth->events)
    add_event (viewing, event, FALSE);
}

static WtGridBattle *
outline_of (const Viewing *viewing, WtId viewer)
{
  const WtGridBattle *truth = viewing->truth;
  const WtGridArmy *deploying = wt_grid_army (truth, truth->deploying);
  WtGridBattle *view = wt_record_new (&wt_grid_battle_type);

  view->viewer = viewer;
  view->name = truth->name;
  view->phase = truth->phase;
  view->wintry = truth->wintry;
  view->round = truth->round;
  view->winner = truth->winner;
  view->ending = truth->ending;
  view->built_in = wt_record_ref (truth->built_in);
  view->own_rules = wt_record_ref (truth->own_rules);
  view->rules = wt_record_ref (truth->rules);
  view->weather = wt_record_ref (truth->weather);
  view->sides = wt_list_ref (truth->sides);
  if (deploying && deploying->side == viewing->side)
    view->deploying = deploying->id;
  if (truth->turn && wt_ids_contain (viewing->viewers, truth->turn)) {
    view->turn = truth->turn;
    view->orders = wt_list_ref (truth->orders);
  }
  return view;
}

WtGridBattle *
wt_grid_view (const WtGridBattle *battle, const char *viewer)
{
  const WtGridCommander *one = wt_grid_commander (battle, viewer);
  const WtGridSide *side =
      wt_grid_side (battle, one ? wt_grid_army_of (battle, viewer)->side : viewer);

  if (!side)
    return NULL;
  g_autoptr (WtIds) viewers = NULL;
  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    if (one ? commander == one : wt_grid_army (battle, commander->army)->side == side->id)
      wt_ids_append (&viewers, commander->id);

  g_autoptr (GPtrArray) posts = g_ptr_array_new ();
  g_autofree guint8 *seen = g_malloc0 ((gsize) battle->ground->columns * battle->ground->rows);
  Viewing viewing = { battle, NULL, side->id, viewers, posts, seen };
  viewing.view = outline_of (&viewing, one ? one->id : side->id);
  add_own_side (&viewing);
  add_ground (&viewing);
  add_units (&viewing);
  add_messages (&viewing);
  add_events (&viewing);
  return viewing.view;
}
