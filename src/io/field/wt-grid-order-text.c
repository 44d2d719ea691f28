/* Orders, and what is said of them before and after they are given. */
#include "wt-grid-text.h"

#include "wt-battle-sums.h"
#include "wt-labels.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

static char *
move_text (const WtGridOrder *order)
{
  const char *way = wt_grid_heading_word (order->heading);

  if (order->to)
    return g_strdup_printf (_ ("Move to %s"), wt_square_label (order->to).text);
  if (order->distance == 0)
    /* Translators: a direction, such as "forward" or "north-east". */
    return g_strdup_printf (_ ("Move %s as far as it can"), way);
  return g_strdup_printf (WT_PLURAL ("Move %s %d square", "Move %s %d squares", order->distance),
                          way, order->distance);
}

static char *
turn_text (const WtGridBattle *battle, const WtGridOrder *order)
{
  if (order->heading == WT_GRID_BACK)
    return g_strdup (_ ("Turn about"));
  if (order->heading > WT_GRID_NO_HEADING)
    /* Translators: "left", "half right" and so on. */
    return g_strdup_printf (_ ("Turn %s"), wt_grid_heading_word (order->heading));
  if (order->heading != WT_GRID_NO_HEADING)
    /* Translators: a point of the compass. */
    return g_strdup_printf (_ ("Face %s"), wt_grid_heading_word (order->heading));
  return g_strdup_printf (_ ("Turn toward %s"), order->target
                                                    ? wt_grid_unit_name (battle, order->target)
                                                    : wt_square_label (order->to).text);
}

static char *
bare_text (const WtGridBattle *battle, const WtGridOrder *order)
{
  const char *target = wt_grid_unit_name (battle, order->target);
  WtTag to = wt_square_label (order->to);

  switch (order->kind) {
  case WT_GRID_ORDER_MOVE:
    return move_text (order);
  case WT_GRID_ORDER_TURN:
    return turn_text (battle, order);
  case WT_GRID_ORDER_ATTACK:
    return g_strdup_printf (order->unformed ? _ ("Attack %s, unformed") : _ ("Attack %s"), target);
  case WT_GRID_ORDER_SHOOT:
    return g_strdup_printf (_ ("Shoot at %s"), target);
  case WT_GRID_ORDER_DISENGAGE:
    return order->to ? g_strdup_printf (_ ("Disengage to %s"), to.text)
                     : g_strdup (_ ("Disengage"));
  case WT_GRID_ORDER_RETREAT:
    return order->to ? g_strdup_printf (_ ("Retreat in order to %s"), to.text)
                     : g_strdup (_ ("Retreat in order"));
  case WT_GRID_ORDER_FORM:
    return g_strdup_printf (_ ("Form %s"), wt_grid_formation_name (battle, order->formation));
  case WT_GRID_ORDER_UNFORM:
    return g_strdup (_ ("Leave formation"));
  case WT_GRID_ORDER_STAKES:
    return g_strdup (_ ("Plant stakes"));
  case WT_GRID_ORDER_SAVE:
    return g_strdup_printf (_ ("Save %s"), wt_grid_unit_name (battle, order->unit));
  case WT_GRID_ORDER_MESSAGE:
    return g_strdup_printf (_ ("Message to %s: “%s”"),
                            wt_grid_commander_name (battle, order->recipient),
                            order->text ? order->text : "");
  case WT_GRID_ORDER_CONCEDE:
    return g_strdup (_ ("Concede the battle"));
  default:
    return g_strdup (wt_grid_order_label (order->kind));
  }
}

char *
wt_grid_deed_text (const WtGridBattle *battle, const WtGridOrder *order)
{
  g_autofree char *bare = bare_text (battle, order);
  return order->else_hold ? g_strdup_printf (_ ("%s; if that fails, hold"), bare)
                          : g_steal_pointer (&bare);
}

char *
wt_grid_order_text (const WtGridBattle *battle, const WtGridOrder *order)
{
  g_autofree char *deed = wt_grid_deed_text (battle, order);

  if (order->kind >= WT_GRID_ORDER_SAVE)
    return g_steal_pointer (&deed);
  return g_strdup_printf (C_ ("a unit and its order", "%s: %s"),
                          wt_grid_unit_name (battle, order->unit), deed);
}

static const char *const refusals[] = {
  [WT_GRID_REASON_INCOMPLETE] = N_ ("The order does not say where, or at whom."),
  [WT_GRID_REASON_NOT_HIS] = N_ ("No such unit of this battaile is on the field."),
  [WT_GRID_REASON_BROKEN] = N_ ("The unit is broken, and takes no orders."),
  [WT_GRID_REASON_JUST_SAVED] = N_ ("A unit that has just been saved acts next turn."),
  [WT_GRID_REASON_HOLDING] = N_ ("An earlier order failed, and the unit was then to hold."),
  [WT_GRID_REASON_BASIC_USED] = N_ ("The unit has used its one basic action."),
  [WT_GRID_REASON_TRIED_ALREADY] = N_ ("The unit has tried that once this turn."),
  [WT_GRID_REASON_ENGAGED] = N_ ("An engaged unit can only turn, attack, disengage or retreat."),
  [WT_GRID_REASON_NOT_ENGAGED] = N_ ("The unit is not engaged."),
  [WT_GRID_REASON_NOT_STRAIGHT] = N_ ("No straight line, or diagonal, leads there."),
  [WT_GRID_REASON_OFF_FIELD] = N_ ("That square is off the field."),
  [WT_GRID_REASON_BLOCKED] = N_ ("The way is blocked."),
  [WT_GRID_REASON_NO_CHANGE] = N_ ("That would change nothing."),
  [WT_GRID_REASON_NO_TARGET] = N_ ("No such enemy is in sight."),
  [WT_GRID_REASON_NOT_FACING] = N_ ("The unit does not face that enemy."),
  [WT_GRID_REASON_NO_WAY_OUT] = N_ ("There is no free square clear of the enemy to go to."),
  [WT_GRID_REASON_NO_WEAPON] = N_ ("The unit has nothing to shoot with."),
  [WT_GRID_REASON_NO_VOLLEYS] = N_ ("The unit has no volleys left."),
  [WT_GRID_REASON_WET_POWDER] = N_ ("Gunpowder is no use in this weather."),
  [WT_GRID_REASON_RELOADING] = N_ ("The unit is still reloading."),
  [WT_GRID_REASON_OUT_OF_ARC] = N_ ("The target is more than 45° off the unit’s facing."),
  [WT_GRID_REASON_OUT_OF_SIGHT] = N_ ("The unit itself cannot see the target."),
  [WT_GRID_REASON_TARGET_ENGAGED] = N_ ("The target is in a melee."),
  [WT_GRID_REASON_LINE_BLOCKED] = N_ ("Another unit is in the line of fire."),
  [WT_GRID_REASON_UNTRAINED] = N_ ("The unit is not trained for that."),
  [WT_GRID_REASON_NOT_SHATTERED] = N_ ("Only a shattered unit of this side can be saved."),
  [WT_GRID_REASON_FALLEN] = N_ ("The commander has fallen."),
  [WT_GRID_REASON_NO_RECIPIENT] = N_ ("No other commander of this side has that name."),
  [WT_GRID_REASON_NOT_CHIEF] = N_ ("Only a commander-in-chief can concede."),
};

char *
wt_grid_refusal_text (const WtGridBattle *battle, const WtGridEvent *event)
{
  switch (event->reason) {
  case WT_GRID_REASON_NO_ACTIONS:
    return g_strdup_printf (WT_PLURAL ("The %d complex action of this turn is used up.",
                                       "All %d complex actions of this turn are used up.",
                                       event->limit),
                            event->limit);
  case WT_GRID_REASON_TOO_FAR:
    return g_strdup_printf (WT_PLURAL ("That takes %d square, and the Move left is %d.",
                                       "That takes %d squares, and the Move left is %d.",
                                       event->amount),
                            event->amount, event->limit);
  case WT_GRID_REASON_OUT_OF_RANGE:
    return g_strdup_printf (
        WT_PLURAL ("The target is %d square away, and today’s range that way is %d.",
                   "The target is %d squares away, and today’s range that way is %d.",
                   event->amount),
        event->amount, event->limit);
  default:
    return g_strdup (event->reason < G_N_ELEMENTS (refusals) && refusals[event->reason]
                         ? _ (refusals[event->reason])
                         : _ ("The rules do not allow it."));
  }
}

static void
tell_prospects (GString *prose, const WtGridStep *step)
{
  g_autofree char *bonus = wt_signed_text (step->bonus);
  g_autofree char *enemy_bonus = wt_signed_text (step->enemy_bonus);

  if (step->order->kind == WT_GRID_ORDER_ATTACK && step->wins + step->loses > 0)
    wt_prose_add (prose, _ ("%s against %s: wins %d%%, loses %d%%."), bonus, enemy_bonus,
                  step->wins, step->loses);
  if (step->mean_loss > 0)
    wt_prose_add (prose,
                  WT_PLURAL ("The target loses about %d man.", "The target loses about %d men.",
                             step->mean_loss),
                  step->mean_loss);
}

char *
wt_grid_step_text (const WtGridBattle *battle, const WtGridStep *step)
{
  GString *prose = g_string_new (NULL);
  WtTag to = wt_square_label (step->to);

  if (step->refusal) {
    g_autofree char *why = wt_grid_refusal_text (battle, step->refusal);
    wt_prose_add (prose, _ ("Will be skipped. %s (%s)"), why, wt_grid_event_rule (step->refusal));
    return g_string_free (prose, FALSE);
  }
  if (step->free)
    wt_prose_add (prose, _ ("Free, for the commander’s own unit."));
  else if (step->complex)
    wt_prose_add (prose, _ ("Complex: needs %d on a d20, %d%%."), step->need - step->modifier,
                  step->chance);
  if (step->halt)
    wt_prose_add (prose, _ ("Stops short, at %s (%s)."), to.text, wt_grid_reason_rule (step->halt));
  else if (step->to != step->from && !step->order->to)
    wt_prose_add (prose, _ ("Ends at %s."), to.text);
  tell_prospects (prose, step);
  return g_string_free (prose, FALSE);
}

char *
wt_grid_allowance_text (const WtGridRehearsal *rehearsal)
{
  return g_strdup_printf (
      WT_PLURAL ("%d of %d complex action", "%d of %d complex actions", rehearsal->allowed),
      rehearsal->used, rehearsal->allowed);
}

char *
wt_grid_fault_text (const WtGridBattle *battle, const WtGridFault *fault)
{
  const char *who = wt_grid_commander_name (battle, fault->commander);
  const char *unit = wt_grid_unit_name (battle, fault->unit);

  switch (fault->kind) {
  case WT_GRID_FAULT_TOO_MANY:
    return g_strdup_printf (WT_PLURAL ("%s leads %d unit, and a battaile has at most %d. (F6)",
                                       "%s leads %d units, and a battaile has at most %d. (F6)",
                                       fault->amount),
                            who, fault->amount, WT_GRID_MAX_BATTAILE);
  case WT_GRID_FAULT_UNCHAINED:
    return g_strdup_printf (_ ("%s is more than 2 squares from the rest of %s’s battaile. (F6)"),
                            unit, who);
  case WT_GRID_FAULT_MIXED:
    return g_strdup_printf (_ ("%s stands among %s’s units, and is not one of them. (F6)"), unit,
                            who);
  case WT_GRID_FAULT_RETINUE:
    return g_strdup_printf (
        _ ("%s is of %s’s retinue, and is led by another without consent. (F7)"), unit, who);
  case WT_GRID_FAULT_UNFIT:
    return g_strdup_printf (_ ("%s is absent or unfit, and still leads units. (F7)"), who);
  default:
    return g_strdup_printf (WT_PLURAL ("%d unit of %s’s will stay off the field. (F7)",
                                       "%d units of %s’s will stay off the field. (F7)",
                                       fault->amount),
                            fault->amount, who);
  }
}
