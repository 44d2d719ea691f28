/* How a battle and its units stand, in words. */
#include "wt-grid-text.h"

#include "wt-labels.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

char *
wt_grid_weather_text (const WtGridWeather *weather)
{
  if (!weather)
    return g_strdup (_ ("Not yet known"));
  const char *sky = wt_grid_sky_label (weather->sky);
  if (weather->wind == WT_GRID_CALM)
    return g_strdup_printf (_ ("%s, with no wind"), sky);
  return g_strdup_printf (weather->wind == WT_GRID_LIGHT_WIND
                              ? _ ("%s, with a light wind toward the %s")
                              : _ ("%s, with a strong wind toward the %s"),
                          sky, wt_grid_heading_word (weather->toward));
}

char *
wt_grid_turn_title (const WtGridBattle *battle, const WtGridTurn *turn)
{
  if (turn->round == 0)
    return g_strdup (_ ("The armies are drawn up"));
  if (!wt_grid_commander (battle, turn->commander))
    return g_strdup_printf (_ ("Round %d"), turn->round);
  return g_strdup_printf (_ ("Round %d: %s"), turn->round,
                          wt_grid_commander_name (battle, turn->commander));
}

char *
wt_grid_ending_text (const WtGridBattle *battle, WtGridReason ending, WtId winner)
{
  GString *prose = g_string_new (NULL);

  if (ending == WT_GRID_REASON_COLLAPSE)
    wt_prose_add (prose, _ ("An army has collapsed."));
  else if (ending == WT_GRID_REASON_QUIET)
    wt_prose_add (prose, _ ("The fighting has died away."));
  else if (ending == WT_GRID_REASON_ROUND_LIMIT)
    wt_prose_add (prose, _ ("The last round is over."));
  else if (ending == WT_GRID_REASON_RULED)
    wt_prose_add (prose, _ ("The GM ends the battle."));

  const char *name = wt_grid_side_name (battle, winner);
  if (!winner)
    wt_prose_add (prose, _ ("The battle is drawn."));
  else if (ending == WT_GRID_REASON_DECISIVE)
    wt_prose_add (prose, _ ("A decisive victory for %s."), name);
  else if (ending == WT_GRID_REASON_CONCEDED)
    wt_prose_add (prose, _ ("The field is conceded to %s."), name);
  else if (ending == WT_GRID_REASON_DECLINED)
    wt_prose_add (prose, _ ("Battle is declined, and the field is left to %s."), name);
  else
    wt_prose_add (prose,
                  ending == WT_GRID_REASON_RULED ? _ ("Victory for %s.")
                                                 : _ ("A narrow victory for %s."),
                  name);
  return g_string_free (prose, FALSE);
}

char *
wt_grid_standing_text (const WtGridBattle *battle)
{
  if (battle->phase == WT_GRID_OVER)
    return wt_grid_ending_text (battle, battle->ending, battle->winner);
  if (battle->phase != WT_GRID_FIGHTING)
    return g_strdup (wt_grid_phase_label (battle->phase));
  if (!battle->turn)
    return g_strdup_printf (_ ("Round %d"), battle->round);
  return g_strdup_printf (_ ("Round %d: %s’s turn"), battle->round,
                          wt_grid_commander_name (battle, battle->turn));
}

gboolean
wt_grid_unit_is_counted (const WtGridBattle *battle, const WtGridUnit *unit)
{
  const WtGridArmy *army = wt_grid_army_of (battle, unit->commander);

  if (!battle->viewer || unit->commander == battle->viewer)
    return TRUE;
  return !wt_grid_commander (battle, battle->viewer) && army && army->side == battle->viewer;
}

char *
wt_grid_unit_facts (const WtGridBattle *battle, const WtGridUnit *unit)
{
  if (unit->gone && unit->men == 0)
    return g_strdup (C_ ("unit", "Destroyed"));

  GString *facts = g_string_new (NULL);
  if (wt_grid_unit_is_counted (battle, unit))
    wt_facts_printf (facts, WT_PLURAL ("%d of %d man", "%d of %d men", unit->full), unit->men,
                     unit->full);
  else if (unit->men == 0)
    wt_facts_add (facts, _ ("A handful of men"));
  else
    wt_facts_printf (facts, WT_PLURAL ("About %d man", "About %d men", unit->men), unit->men);
  if (unit->formation)
    wt_facts_add (facts, wt_grid_formation_name (battle, unit->formation));
  if (unit->state != WT_GRID_STEADY)
    wt_facts_add (facts, wt_grid_state_label (unit->state));
  if (unit->engaged)
    wt_facts_add (facts, C_ ("unit", "Engaged"));
  if (unit->stakes)
    wt_facts_add (facts, C_ ("unit", "Behind stakes"));
  if (unit->gone)
    wt_facts_add (facts, C_ ("unit", "Gone"));
  if ((unit->combat || unit->morale) && !unit->gone)
    wt_facts_printf (facts, _ ("Condition: Combat %+d, Morale %+d"), unit->combat, unit->morale);
  return g_string_free (facts, FALSE);
}

char *
wt_grid_own_unit_facts (const WtGridBattle *battle, const WtGridUnit *unit)
{
  const WtGridTrait *weapon =
      wt_grid_kit (battle->rules, wt_grid_unit_type (battle, unit->type)).weapon;
  g_autofree char *known = wt_grid_unit_facts (battle, unit);
  GString *facts = g_string_new (known);
  int volleys = weapon ? MAX (weapon->volleys - unit->volleys_shot, 0) : 0;

  if (weapon && weapon->volleys > 0 && !unit->gone)
    wt_facts_printf (facts, WT_PLURAL ("%d volley", "%d volleys", volleys), volleys);
  return g_string_free (facts, FALSE);
}
