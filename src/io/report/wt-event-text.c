#include "wt-account.h"
#include "wt-labels.h"

#include <glib/gi18n-lib.h>

/* An event, with the names that most sentences need. */
typedef struct {
  WtNames *names;
  const WtEvent *event;
  const char *force, *other, *province, *commander;
  int amount, limit;
} Facts;

#define SAY(...) g_strdup_printf (__VA_ARGS__)

static char *
marched (const Facts *f)
{
  const WtIds *route = f->event->ids;
  const char *from = wt_names_province (f->names, wt_ids_items (route)[0]);

  if (wt_ids_len (route) <= 2)
    return SAY (_ ("%s marched from %s to %s, for %d of %d Movement."), f->force, from, f->province,
                f->amount, f->limit);
  g_autoptr (WtIds) between = wt_ids_new (route->ids + 1, route->len - 2);
  g_autofree char *through = wt_names_list (f->names, wt_names_province, between, 0);
  return SAY (_ ("%s marched from %s through %s to %s, for %d of %d Movement."), f->force, from,
              through, f->province, f->amount, f->limit);
}

static char *
halted (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_TOO_FAR:
    return SAY (_ ("%s halted in %s: %s had moved beyond its remaining Movement."), f->force,
                f->province, f->other);
  case WT_REASON_SLIPPED_AWAY:
    return SAY (_ ("%s stayed in %s: %s had already left."), f->force, f->province, f->other);
  case WT_REASON_TARGET_GONE:
    return SAY (_ ("%s halted in %s: nothing remained of %s."), f->force, f->province, f->other);
  default:
    return SAY (_ ("%s halted in %s, having lost its target."), f->force, f->province);
  }
}

static char *
met (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_AMBUSH:
    return SAY (_ ("%s ambushed %s in %s."), f->force, f->other, f->province);
  case WT_REASON_BLUNDER:
    return SAY (_ ("%s blundered into %s in %s, and had to attack."), f->force, f->other,
                f->province);
  case WT_REASON_HESTRALIAN:
    return SAY (_ ("%s came upon %s in %s and attacked; Hestralians never blunder."), f->force,
                f->other, f->province);
  case WT_REASON_PRESSED_ON:
    return SAY (_ ("%s pressed on against %s in %s."), f->force, f->other, f->province);
  default:
    return SAY (_ ("%s attacked %s in %s."), f->force, f->other, f->province);
  }
}

static char *
stayed_away (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_DISARRAY:
    return SAY (_ ("%s, in Disarray, could not join %s."), f->force, f->other);
  case WT_REASON_HAS_FOUGHT:
    return SAY (_ ("%s had already fought in this phase, and could not join %s."), f->force,
                f->other);
  case WT_REASON_TOO_FAR:
    return SAY (_ ("%s could not join %s: the route costs %d, and Movement is %d."), f->force,
                f->other, f->amount, f->limit);
  case WT_REASON_BLOCKED:
    return SAY (_ ("%s could not join %s: a hostile force barred the way."), f->force, f->other);
  default:
    return SAY (_ ("%s could not join %s: there was no route."), f->force, f->other);
  }
}

static char *
retreated (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_THE_WAY_IT_CAME:
    return SAY (_ ("%s retreated to %s, the way it had come."), f->force, f->province);
  case WT_REASON_ALONG_SUPPLY:
    return SAY (_ ("%s retreated to %s, along its supply line."), f->force, f->province);
  case WT_REASON_RULING:
    return SAY (_ ("%s retreated to %s, by the GM’s ruling."), f->force, f->province);
  case WT_REASON_NEUTRAL_REFUGE:
    return SAY (_ ("%s retreated to %s, an unowned neighbour drawn by lot."), f->force,
                f->province);
  default:
    return SAY (_ ("%s retreated to %s, a friendly neighbour drawn by lot."), f->force,
                f->province);
  }
}

static char *
lost_units (const Facts *f)
{
  g_autofree char *units = wt_names_units (f->names, f->event->ids);
  g_autofree char *left =
      f->amount == 0
          ? g_strdup (_ ("The force is gone."))
          : SAY (WT_PLURAL ("%d unit is left.", "%d units are left.", f->amount), f->amount);

  if (f->event->kind == WT_EVENT_UNITS_DESTROYED)
    return SAY (_ ("Destroyed in %s: %s. %s"), f->force, units, left);
  if (f->event->reason == WT_REASON_HUNGER)
    return SAY (_ ("With %d Fortitude lost, hunger disbanded units of %s: %s. %s"), f->limit,
                f->force, units, left);
  return SAY (_ ("With %d Fortitude lost, Despair disbanded units of %s: %s. %s"), f->limit,
              f->force, units, left);
}

static char *
risk (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_WAGED_WAR:
    return SAY (_ ("%s Waged War in %s, and faces Risk."), f->commander, f->province);
  case WT_REASON_WAGED_WAR_AND_LOST:
    return SAY (_ ("%s Waged War in %s and lost, and faces greater Risk."), f->commander,
                f->province);
  case WT_REASON_SCOUTING:
    return SAY (_ ("The scout whom %s sent to %s faces Risk."), f->commander, f->province);
  default:
    return SAY (_ ("Characters working in %s face Risk. Its crops and machinery are ruined, and "
                   "the loot has still to be carried away."),
                f->province);
  }
}

static char *
line_cut (const Facts *f)
{
  if (!f->event->force)
    return SAY (WT_PLURAL ("%s cut a supply line in %s, and took %d ration.",
                           "%s cut a supply line in %s, and took %d rations.", f->amount),
                f->other, f->province, f->amount);
  if (f->event->reason == WT_REASON_NEWCOMER)
    return SAY (_ ("%s cut the supply line of %s in %s. Newly arrived, that force carries its own "
                   "food, so only Military Supply is stopped."),
                f->other, f->force, f->province);
  if (f->limit == WT_UNTOLD)
    return SAY (WT_PLURAL ("%s cut the supply line of %s in %s, and took %d ration.",
                           "%s cut the supply line of %s in %s, and took %d rations.", f->amount),
                f->other, f->force, f->province, f->amount);
  return SAY (WT_PLURAL ("%s cut the supply line of %s in %s, and took %d ration. That force is "
                         "Out of Supply, with hunger %d.",
                         "%s cut the supply line of %s in %s, and took %d rations. That force is "
                         "Out of Supply, with hunger %d.",
                         f->amount),
              f->other, f->force, f->province, f->amount, f->limit);
}

static char *
fed (const Facts *f)
{
  if (f->event->reason == WT_REASON_NEWCOMER)
    return SAY (_ ("%s, newly arrived, ate the food that it carried."), f->force);
  if (f->event->reason == WT_REASON_POST)
    return SAY (_ ("The command post in %s fed %s."), f->province, f->force);
  if (f->limit == WT_UNTOLD)
    return SAY (WT_PLURAL ("%s drew %d ration.", "%s drew %d rations.", f->amount), f->force,
                f->amount);
  return SAY (
      WT_PLURAL ("%s drew %d ration, leaving %d.", "%s drew %d rations, leaving %d.", f->amount),
      f->force, f->amount, f->limit);
}

static char *
unfed (const Facts *f)
{
  switch (f->event->reason) {
  case WT_REASON_CUT:
    return SAY (_ ("%s went unfed, with hunger %d: its supply line was cut."), f->force, f->amount);
  case WT_REASON_DEPOT_LOST:
    return SAY (_ ("%s went unfed, with hunger %d: the depot is not in friendly hands."), f->force,
                f->amount);
  case WT_REASON_SHORT_OF_STOCK:
    return SAY (WT_PLURAL ("%s went unfed, with hunger %d: the stock fell short of %d ration.",
                           "%s went unfed, with hunger %d: the stock fell short of %d rations.",
                           f->limit),
                f->force, f->amount, f->limit);
  default:
    return SAY (_ ("%s went unfed, with hunger %d: no route leads to it from the depot."), f->force,
                f->amount);
  }
}

static char *
goods_moved (const Facts *f)
{
  const char *faction = wt_names_faction (f->names, f->event->faction);
  g_autofree char *goods = wt_goods_text (ABS (MAX (f->amount, -G_MAXINT)), f->event->good);

  if (f->event->kind == WT_EVENT_SUPPLY_SPENT)
    return SAY (f->amount < 0 ? _ ("%s went back to the stock of %s.")
                              : _ ("%s left the stock of %s."),
                goods, faction);
  if (f->event->faction)
    return SAY (_ ("%s sent to %s along a cut line fell to %s, so no unit was refitted."), goods,
                f->force, faction);
  return SAY (_ ("%s sent to %s along a cut line fell to the enemy, so no unit was refitted."),
              goods, f->force);
}

static char *
village_sacked (const Facts *f)
{
  g_autofree char *goods = wt_goods_text (f->amount, f->event->good);

  if (!f->event->good)
    return SAY (_ ("%s left a village in %s damaged and empty."), f->force, f->province);
  return SAY (_ ("%s took %s from a village in %s, and left it damaged and empty."), f->force,
              goods, f->province);
}

static char *
scouted (const Facts *f)
{
  g_autofree char *forces = wt_names_list (f->names, wt_names_force, f->event->ids, 0);

  if (f->event->kind == WT_EVENT_LINES_FOUND && !f->event->ids)
    return SAY (WT_PLURAL ("The scout located %d supply line through %s.",
                           "The scout located %d supply lines through %s.", f->amount),
                f->amount, f->province);
  if (f->event->kind == WT_EVENT_LINES_FOUND)
    return SAY (_ ("The scout located supply lines through %s, to: %s."), f->province, forces);
  if (f->event->kind == WT_EVENT_SCOUT_FAILED && f->limit == WT_UNTOLD)
    return SAY (_ ("A scout of %s, with Vigilance %d, could not get into %s."), f->commander,
                f->amount, f->province);
  if (f->event->kind == WT_EVENT_SCOUT_FAILED)
    return SAY (_ ("A scout of %s, with Vigilance %d, could not get into %s past Morale %d."),
                f->commander, f->amount, f->province, f->limit);
  if (f->event->ids)
    return SAY (_ ("A scout of %s, with Vigilance %d, searched %s and located: %s."), f->commander,
                f->amount, f->province, forces);
  return SAY (
      _ ("A scout of %s, with Vigilance %d, searched %s and found no other commander’s force."),
      f->commander, f->amount, f->province);
}

static char *
control (const Facts *f)
{
  const char *faction = wt_names_faction (f->names, f->event->faction);
  if (f->event->other)
    return SAY (_ ("%s passed from %s to %s, held by %s."), f->province,
                wt_names_faction (f->names, f->event->other), faction, f->force);
  return SAY (_ ("%s passed to %s, held by %s."), f->province, faction, f->force);
}

static char *
status_ended (const Facts *f)
{
  g_autofree char *statuses = wt_statuses_text (f->event->status);
  return SAY (_ ("Ended with the chapter for %s: %s."), f->force, statuses);
}

static char *
fortified (const Facts *f)
{
  if (f->amount == 0)
    return SAY (_ ("%s added nothing to the field works in %s: with %d, there are as many as it "
                   "has files."),
                f->force, f->province, f->limit);
  return SAY (WT_PLURAL ("%s raised %d field work in %s, making %d.",
                         "%s raised %d field works in %s, making %d.", f->amount),
              f->force, f->amount, f->province, f->limit);
}

static char *
ruled (const Facts *f)
{
  const WtRuling *ruling = f->event->ruling;
  g_autofree char *text = ruling ? wt_ruling_text (f->names, ruling) : g_strdup ("");
  g_autofree char *noted =
      ruling && ruling->note ? SAY (_ ("%s Note: %s"), text, ruling->note) : g_strdup (text);
  if (ruling && ruling->on_field && f->event->reason != WT_REASON_UNUSED)
    return g_steal_pointer (&noted);
  return SAY (f->event->reason == WT_REASON_UNUSED
                  ? _ ("A ruling went unused, since its occasion never came: %s")
                  : _ ("The GM ruled: %s"),
              noted);
}

char *
wt_event_text (WtNames *names, const WtEvent *event)
{
  const Facts facts = {
    names,
    event,
    wt_names_force (names, event->force),
    wt_names_force (names, event->other),
    wt_names_province (names, event->province),
    wt_names_commander (names, event->commander),
    event->amount,
    event->limit,
  };
  const Facts *f = &facts;

  switch (event->kind) {
  case WT_EVENT_ORDER_DONE:
  case WT_EVENT_ORDER_REFUSED:
    return wt_outcome_text (names, event);
  case WT_EVENT_FORTIFIED:
    return fortified (f);
  case WT_EVENT_DISMISSED:
    return event->province
               ? SAY (_ ("%s went home to %s, which regains %d Requisition and has +%d Military "
                         "Defense through the next chapter."),
                      f->force, f->province, f->amount, f->limit)
               : SAY (_ ("%s left the theater, with no home city to regain its Requisition."),
                      f->force);
  case WT_EVENT_FORMED:
    return SAY (WT_PLURAL ("%s formed up under %s, with %d unit in a line %d wide.",
                           "%s formed up under %s, with %d units in a line %d wide.", f->amount),
                f->force, wt_names_commander (names, event->other), f->amount, f->limit);
  case WT_EVENT_SUPPLY_SPENT:
  case WT_EVENT_SUPPLY_SEIZED:
    return goods_moved (f);
  case WT_EVENT_MARCHED:
    return marched (f);
  case WT_EVENT_HALTED:
    return halted (f);
  case WT_EVENT_MET:
    return met (f);
  case WT_EVENT_JOINED:
    return SAY (_ ("%s joined %s in %s, for %d of %d Movement."), f->force, f->other, f->province,
                f->amount, f->limit);
  case WT_EVENT_STAYED_AWAY:
    return stayed_away (f);
  case WT_EVENT_BATTLE:
    return event->battle ? wt_battle_text (names, event->battle) : met (f);
  case WT_EVENT_WALLS_FELL:
    return SAY (WT_PLURAL ("%d wall or field work fell in %s, leaving %d.",
                           "%d walls or field works fell in %s, leaving %d.", f->amount),
                f->amount, f->province, f->limit);
  case WT_EVENT_UNITS_DESTROYED:
  case WT_EVENT_DISBANDED:
    return lost_units (f);
  case WT_EVENT_VICTORIOUS:
    return SAY (_ ("Victory left %s Inspired, with experience %d."), f->force, f->amount);
  case WT_EVENT_DEFEATED:
    return SAY (_ ("Defeat left %s in Despair and Disarray."), f->force);
  case WT_EVENT_DISARRAYED:
    return SAY (_ ("The draw left %s in Disarray."), f->force);
  case WT_EVENT_WENT_BACK:
    return SAY (_ ("%s went back to %s."), f->force, f->province);
  case WT_EVENT_RETREATED:
    return retreated (f);
  case WT_EVENT_ANNIHILATED:
    if (event->reason == WT_REASON_RULING)
      return SAY (_ ("%s fell in %s: by the GM’s ruling, the whole force is annihilated."),
                  f->force, f->province);
    return SAY (event->reason == WT_REASON_LAST_STAND
                    ? _ ("%s lost a Last Stand in %s: the whole force is annihilated.")
                    : _ ("%s had no way to retreat from %s: the whole force is annihilated."),
                f->force, f->province);
  case WT_EVENT_VANITY:
    return SAY (_ ("%s gained %d Mortal Vanity for the levied dead of %s, making %d."),
                f->commander, f->amount, f->force, f->limit);
  case WT_EVENT_RISK:
    return risk (f);
  case WT_EVENT_CHARNEL:
    if (f->amount == 0)
      return SAY (_ ("The battle left a charnel field in %s, though no unit was Destroyed."),
                  f->province);
    return SAY (_ ("The battle added %d dead to the charnel field in %s, making %d."), f->amount,
                f->province, f->limit);
  case WT_EVENT_RAIDED:
    return SAY (_ ("%s raided %s."), f->force, f->province);
  case WT_EVENT_RAID_FAILED:
    return SAY (event->reason == WT_REASON_HAS_FOUGHT
                    ? _ ("%s had fought in this phase, and did not raid %s.")
                    : _ ("%s did not raid %s: a hostile force was there."),
                f->force, f->province);
  case WT_EVENT_LINE_CUT:
    return line_cut (f);
  case WT_EVENT_WORKS_RAZED:
    return SAY (WT_PLURAL ("%s destroyed %d field work in %s.",
                           "%s destroyed %d field works in %s.", f->amount),
                f->force, f->amount, f->province);
  case WT_EVENT_VILLAGE_SACKED:
    return village_sacked (f);
  case WT_EVENT_CITY_SACKED:
    return SAY (WT_PLURAL ("The city in %s lost %d population and %d building.",
                           "The city in %s lost %d population and %d buildings.", f->limit),
                f->province, f->amount, f->limit);
  case WT_EVENT_TREASURY_TAKEN:
    return SAY (_ ("%s took %d coin from the treasury in %s."), f->force, f->amount, f->province);
  case WT_EVENT_SITE_SPOILED:
    return SAY (_ ("A resource site in %s lost %d quality, leaving %d."), f->province, f->amount,
                f->limit);
  case WT_EVENT_CONTROL:
    return control (f);
  case WT_EVENT_WINTER_TOLL:
    return SAY (_ ("Winter closed %s, and defeated %s there."), f->province, f->force);
  case WT_EVENT_FED:
    return fed (f);
  case WT_EVENT_UNFED:
    return unfed (f);
  case WT_EVENT_WENT_ROGUE:
    return SAY (WT_PLURAL ("%d starving unit of %s went rogue in %s, as %s.",
                           "%d starving units of %s went rogue in %s, as %s.", f->amount),
                f->amount, f->force, f->province, f->other);
  case WT_EVENT_STATUS_ENDED:
    return status_ended (f);
  case WT_EVENT_SCOUTED:
  case WT_EVENT_LINES_FOUND:
  case WT_EVENT_SCOUT_FAILED:
    return scouted (f);
  case WT_EVENT_LOOTED:
    return SAY (WT_PLURAL ("Labor for %s looted the %d dead of %s, for %d weapon.",
                           "Labor for %s looted the %d dead of %s, for %d weapons.", f->amount),
                f->commander, f->limit, f->province, f->amount);
  case WT_EVENT_BURIED:
    return event->commander
               ? SAY (_ ("Labor for %s buried the dead of %s."), f->commander, f->province)
               : SAY (_ ("Battlefield Ceremonies buried the dead of %s."), f->province);
  case WT_EVENT_FORGIVEN:
    return SAY (_ ("%s is forgiven the %d Mortal Vanity earned in %s."), f->commander, f->amount,
                f->province);
  case WT_EVENT_DOWNTIME_WASTED:
    return SAY (event->reason == WT_REASON_ALREADY_LOOTED
                    ? _ ("Downtime in %s came to nothing: its dead had been looted already.")
                    : _ ("Downtime in %s came to nothing: there was no charnel field."),
                f->province);
  case WT_EVENT_RULED:
    return ruled (f);
  case WT_EVENT_STARVING:
    return SAY (
        _ ("%s, in %s, has hunger %d. A unit goes rogue once hunger takes all of its Fortitude."),
        f->force, f->province, f->amount);
  case WT_EVENT_DEAD_STIRRING:
    return SAY (_ ("The charnel field in %s, with %d dead, may rise after this chapter unless it "
                   "is buried."),
                f->province, f->amount);
  case WT_EVENT_DEAD_MAY_RISE:
    return SAY (WT_PLURAL ("The charnel field in %s, with %d dead, has lain unburied for %d "
                           "chapter. It may rise as an army of the dead.",
                           "The charnel field in %s, with %d dead, has lain unburied for %d "
                           "chapters. It may rise as an army of the dead.",
                           f->limit),
                f->province, f->amount, f->limit);
  }
  g_assert_not_reached ();
}
