/* Events as sentences. The dice behind them are in wt-grid-working.c. */
#include "wt-grid-text.h"

#include "wt-labels.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GString *prose;
  const WtGridBattle *battle;
  const WtGridEvent *event;
  const char *unit, *other, *commander;
  WtTag from, to;
} Telling;

#define SAY(...) wt_prose_add (telling->prose, __VA_ARGS__)

static void
tell_loss (const Telling *telling, const char *unit, int loss, int men)
{
  if (loss == WT_UNTOLD)
    return;
  if (loss == 0)
    SAY (_ ("%s loses nobody."), unit);
  else if (men == WT_UNTOLD)
    SAY (WT_PLURAL ("%s loses %d man.", "%s loses %d men.", loss), unit, loss);
  else
    SAY (WT_PLURAL ("%s loses %d man (%d left).", "%s loses %d men (%d left).", loss), unit, loss,
         men);
}

/* The name of a unit that was not seen has a capital, and so cannot end a sentence. */
static const char *
as_object (const Telling *telling)
{
  return telling->event->other ? telling->other : _ ("an unseen unit");
}

static void
tell_melee (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const char *other = as_object (telling);

  if (!event->rolls)
    SAY (_ ("%s attacks %s."), telling->unit, other);
  else if (event->amount == 0)
    SAY (_ ("%s attacks %s, and neither wins."), telling->unit, other);
  else
    SAY (event->amount > 0 ? _ ("%s attacks %s, and wins by %d.")
                           : _ ("%s attacks %s, and is beaten by %d."),
         telling->unit, other, ABS (event->amount));
  tell_loss (telling, telling->other, event->other_loss, event->other_men);
  tell_loss (telling, telling->unit, event->loss, event->men);
}

static void
tell_parting (const Telling *telling)
{
  const WtGridEvent *event = telling->event;

  if (event->reason == WT_GRID_REASON_CAUGHT)
    SAY (_ ("%s is caught in flight by %s."), telling->unit, as_object (telling));
  else
    SAY (event->reason == WT_GRID_REASON_BROKE ? _ ("%s is cut down as it runs from %s.")
                                               : _ ("%s pulls away from %s, under its blows."),
         telling->unit, as_object (telling));
  tell_loss (telling, telling->unit, event->loss, event->men);
}

static void
tell_shot (const Telling *telling)
{
  const WtGridEvent *event = telling->event;

  if (event->amount <= 0)
    SAY (_ ("%s shoots at %s."), telling->unit, as_object (telling));
  else if (event->reason == WT_GRID_REASON_FAR)
    SAY (_ ("%s shoots at %s, at long range (%d)."), telling->unit, as_object (telling),
         event->amount);
  else
    SAY (_ ("%s shoots at %s, at deadly range (%d)."), telling->unit, as_object (telling),
         event->amount);
  tell_loss (telling, telling->other, event->other_loss, event->other_men);
  if (event->men != WT_UNTOLD)
    SAY (WT_PLURAL ("%d volley is left.", "%d volleys are left.", event->men), event->men);
}

static void
tell_move (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const char *unit = telling->unit;
  const char *from = telling->from.text;
  const char *to = telling->to.text;

  if (!event->from && !event->to)
    SAY (_ ("%s moves."), unit);
  else if (!event->from)
    SAY (event->kind == WT_GRID_EVENT_FLED        ? _ ("%s flees to %s.")
         : event->reason == WT_GRID_REASON_CHARGE ? _ ("%s charges to %s.")
                                                  : _ ("%s moves to %s."),
         unit, to);
  else if (!event->to)
    SAY (_ ("%s leaves %s, and is lost to sight."), unit, from);
  else if (event->kind == WT_GRID_EVENT_FLED)
    SAY (_ ("%s flees from %s to %s."), unit, from, to);
  else if (event->reason == WT_GRID_REASON_CHARGE)
    SAY (_ ("%s charges from %s to %s."), unit, from, to);
  else if (event->reason == WT_GRID_REASON_OLD_COURSE)
    SAY (_ ("%s keeps its old course, from %s to %s."), unit, from, to);
  else if (event->reason == WT_GRID_REASON_WITHDREW)
    SAY (_ ("%s withdraws from %s to %s."), unit, from, to);
  else
    SAY (_ ("%s moves from %s to %s."), unit, from, to);
}

static void
tell_halt (const Telling *telling)
{
  if (telling->event->reason == WT_GRID_REASON_RIVER)
    SAY (_ ("%s stops on entering the river."), telling->unit);
  else if (telling->event->reason == WT_GRID_REASON_SLOWED)
    SAY (_ ("%s is slowed by the ground, and stops short."), telling->unit);
  else
    SAY (_ ("%s finds its way blocked, and stops short."), telling->unit);
}

static void
tell_try (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const char *unit = telling->unit;
  gboolean done = event->success;

  switch (event->order ? event->order->kind : WT_GRID_ORDER_HOLD) {
  case WT_GRID_ORDER_MOVE:
    SAY (done ? _ ("%s manages to change course.") : _ ("%s fails to change course."), unit);
    break;
  case WT_GRID_ORDER_TURN:
    SAY (done ? _ ("%s manages to turn.") : _ ("%s fails to turn."), unit);
    break;
  case WT_GRID_ORDER_ATTACK:
    SAY (done ? _ ("%s keeps its formation for the attack.")
              : _ ("%s fails to keep its formation for the attack."),
         unit);
    break;
  case WT_GRID_ORDER_RETREAT:
    SAY (done ? _ ("%s retreats in good order.") : _ ("%s fails to retreat in good order."), unit);
    break;
  case WT_GRID_ORDER_FORM:
    SAY (done ? _ ("%s manages to form up.") : _ ("%s fails to form up."), unit);
    break;
  case WT_GRID_ORDER_STAKES:
    SAY (done ? _ ("%s gets its stakes ready.") : _ ("%s fails to plant its stakes."), unit);
    break;
  case WT_GRID_ORDER_SAVE:
    SAY (done ? _ ("%s heeds the call to stand.") : _ ("%s does not heed the call to stand."),
         unit);
    break;
  default:
    SAY (done ? _ ("%s succeeds in a complex action.") : _ ("%s fails a complex action."), unit);
  }
}

static void
tell_unforming (const Telling *telling)
{
  const char *formation = wt_grid_formation_name (telling->battle, telling->event->formation);

  if (telling->event->reason == WT_GRID_REASON_NONE)
    SAY (_ ("%s leaves its %s."), telling->unit, formation);
  else if (telling->event->reason == WT_GRID_REASON_SPENT)
    SAY (_ ("%s has spent its %s."), telling->unit, formation);
  else
    SAY (_ ("%s loses its %s."), telling->unit, formation);
}

static void
tell_shock (const Telling *telling)
{
  WtGridReason reason = telling->event->reason;

  if (reason == WT_GRID_REASON_BEATEN)
    SAY (_ ("%s takes a shock for losing by 5 or more."), telling->unit);
  else if (reason == WT_GRID_REASON_MAULED)
    SAY (_ ("%s takes a shock for losing a melee and 100 men."), telling->unit);
  else if (reason >= WT_GRID_REASON_DOWN_TO_50 && reason <= WT_GRID_REASON_DOWN_TO_15)
    SAY (_ ("%s takes a shock for being down to %d%% of its men."), telling->unit,
         ((const int[]){ 50, 30, 15 })[reason - WT_GRID_REASON_DOWN_TO_50]);
  else
    SAY (_ ("%s takes a shock."), telling->unit);
  SAY ("%s", telling->event->success ? _ ("It holds.") : _ ("Its nerve fails."));
}

static void
tell_refusal (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  g_autofree char *order = event->order ? wt_grid_order_text (telling->battle, event->order) : NULL;
  g_autofree char *why = wt_grid_refusal_text (telling->battle, event);

  SAY (_ ("Skipped: %s."), order ? order : telling->unit);
  SAY ("%s", why);
}

static void
tell_message (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const char *text = event->text ? event->text : "";

  if (event->kind == WT_GRID_EVENT_MESSAGE_ARRIVED) {
    SAY (_ ("A messenger comes from %s, sent in round %d: “%s”"), telling->commander, event->amount,
         text);
    return;
  }
  SAY (_ ("A messenger rides to %s: “%s”"), telling->commander, text);
}

static void
tell_ending (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const WtList *sides = telling->battle->sides;
  g_autofree char *ending = wt_grid_ending_text (telling->battle, event->reason, event->side);
  const int losses[] = { event->amount, event->limit };

  SAY ("%s", ending);
  for (guint i = 0; i < G_N_ELEMENTS (losses) && i < wt_list_len (sides); i++)
    if (losses[i] != WT_UNTOLD && event->round > 0)
      SAY (_ ("Loss of %s: %.1f%%."), wt_name ((const WtGridSide *) sides->items[i]),
           losses[i] / 10.0);
}

static void
tell_weather (const Telling *telling)
{
  g_autofree char *weather = wt_grid_weather_text (telling->battle->weather);
  SAY (_ ("The weather: %s."), weather);
}

static void
tell_initiative (const Telling *telling)
{
  const WtGridRoll *roll = wt_list_get (telling->event->rolls, 0);

  if (roll)
    SAY (_ ("%s has initiative %d."), telling->commander, wt_grid_roll_total (roll));
  else
    SAY (_ ("%s rolls for initiative."), telling->commander);
}

static void
tell (const Telling *telling)
{
  const WtGridEvent *event = telling->event;
  const char *unit = telling->unit;

  switch (event->kind) {
  case WT_GRID_EVENT_WEATHER:
    tell_weather (telling);
    break;
  case WT_GRID_EVENT_INITIATIVE:
    tell_initiative (telling);
    break;
  case WT_GRID_EVENT_MESSAGE_SENT:
  case WT_GRID_EVENT_MESSAGE_ARRIVED:
    tell_message (telling);
    break;
  case WT_GRID_EVENT_FACED:
    /* Translators: a unit, a point of the compass, and an enemy. */
    SAY (_ ("%s turns %s, to face %s."), unit, wt_grid_heading_word (event->direction),
         as_object (telling));
    break;
  case WT_GRID_EVENT_HELD:
    SAY (_ ("%s gives no orders, and the battaile holds."), telling->commander);
    break;
  case WT_GRID_EVENT_REFUSED:
    tell_refusal (telling);
    break;
  case WT_GRID_EVENT_TRIED:
    tell_try (telling);
    break;
  case WT_GRID_EVENT_MOVED:
  case WT_GRID_EVENT_FLED:
    tell_move (telling);
    break;
  case WT_GRID_EVENT_HALTED:
    tell_halt (telling);
    break;
  case WT_GRID_EVENT_TURNED:
    SAY (_ ("%s now faces %s."), unit, wt_grid_heading_word (event->direction));
    break;
  case WT_GRID_EVENT_FORMED:
    SAY (_ ("%s now stands in %s."), unit,
         wt_grid_formation_name (telling->battle, event->formation));
    break;
  case WT_GRID_EVENT_UNFORMED:
    tell_unforming (telling);
    break;
  case WT_GRID_EVENT_STAKED:
    SAY (_ ("%s now stands behind stakes."), unit);
    break;
  case WT_GRID_EVENT_MELEE:
    tell_melee (telling);
    break;
  case WT_GRID_EVENT_PARTING:
    tell_parting (telling);
    break;
  case WT_GRID_EVENT_SHOT:
    tell_shot (telling);
    break;
  case WT_GRID_EVENT_SPATTERED:
    SAY (_ ("%s is caught by a volley at its neighbour."), unit);
    tell_loss (telling, unit, event->loss, event->men);
    break;
  case WT_GRID_EVENT_SHOCK:
    tell_shock (telling);
    break;
  case WT_GRID_EVENT_BROKE:
    SAY (event->state == WT_GRID_ROUTED ? _ ("%s is routed.") : _ ("%s is shattered."), unit);
    break;
  case WT_GRID_EVENT_DESTROYED:
    SAY (_ ("%s is destroyed."), unit);
    break;
  case WT_GRID_EVENT_SAVED:
    SAY (_ ("%s is steady again, and acts next turn."), unit);
    break;
  case WT_GRID_EVENT_WAVERED:
    SAY (event->success ? _ ("%s wavers, and can still be saved.")
                        : _ ("%s wavers, and loses heart."),
         unit);
    break;
  case WT_GRID_EVENT_LEFT_FIELD:
    SAY (_ ("%s flees off the field."), unit);
    break;
  case WT_GRID_EVENT_SURRENDERED:
    SAY (_ ("%s has nowhere to run, and surrenders."), unit);
    break;
  case WT_GRID_EVENT_FELL:
    SAY (_ ("%s has fallen. The battaile fights on at Battle 0, without saves or messages."),
         telling->commander);
    break;
  case WT_GRID_EVENT_SUCCEEDED:
    SAY (_ ("%s is now commander-in-chief."), telling->commander);
    break;
  case WT_GRID_EVENT_ENDED:
    tell_ending (telling);
    break;
  }
}

char *
wt_grid_event_text (const WtGridBattle *battle, const WtGridEvent *event)
{
  const Telling telling = {
    g_string_new (NULL),
    battle,
    event,
    wt_grid_unit_name (battle, event->unit),
    wt_grid_unit_name (battle, event->other),
    wt_grid_commander_name (battle, event->commander),
    wt_square_label (event->from),
    wt_square_label (event->to),
  };

  tell (&telling);
  return g_string_free (telling.prose, FALSE);
}
