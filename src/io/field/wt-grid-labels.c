#include "wt-grid-labels.h"

#include <glib/gi18n-lib.h>

#define LABEL(context, text) g_dpgettext2 (GETTEXT_PACKAGE, context, text)

const char *
wt_grid_direction_label (WtGridDirection direction)
{
  static const char *const labels[] = {
    NC_ ("direction", "North"), NC_ ("direction", "North-East"),
    NC_ ("direction", "East"),  NC_ ("direction", "South-East"),
    NC_ ("direction", "South"), NC_ ("direction", "South-West"),
    NC_ ("direction", "West"),  NC_ ("direction", "North-West"),
    NC_ ("direction", "None"),
  };
  return LABEL ("direction", labels[direction]);
}

const char *
wt_grid_heading_word (int heading)
{
  static const char *const words[] = {
    NC_ ("heading", "north"),          NC_ ("heading", "north-east"),
    NC_ ("heading", "east"),           NC_ ("heading", "south-east"),
    NC_ ("heading", "south"),          NC_ ("heading", "south-west"),
    NC_ ("heading", "west"),           NC_ ("heading", "north-west"),
    NC_ ("heading", "nowhere"),        NC_ ("heading", "forward"),
    NC_ ("heading", "half right"),     NC_ ("heading", "right"),
    NC_ ("heading", "back and right"), NC_ ("heading", "back"),
    NC_ ("heading", "back and left"),  NC_ ("heading", "left"),
    NC_ ("heading", "half left"),
  };
  return LABEL ("heading", words[heading]);
}

const char *
wt_grid_cover_label (WtGridCover cover)
{
  switch (cover) {
  case WT_GRID_OPEN:
    return C_ ("ground", "Open");
  case WT_GRID_FOREST:
    return C_ ("ground", "Forest");
  case WT_GRID_WETLAND:
    return C_ ("ground", "Wetland");
  case WT_GRID_RIVER:
    return C_ ("ground", "River");
  case WT_GRID_IMPASSABLE:
    return C_ ("ground", "Impassable");
  default:
    return C_ ("ground", "Unseen");
  }
}

const char *
wt_grid_sky_label (WtGridSky sky)
{
  static const char *const labels[] = { NC_ ("sky", "Dry"), NC_ ("sky", "Rain"),
                                        NC_ ("sky", "Snow") };
  return LABEL ("sky", labels[sky]);
}

const char *
wt_grid_wind_label (WtGridWind wind)
{
  static const char *const labels[] = { NC_ ("wind", "Calm"), NC_ ("wind", "Light Wind"),
                                        NC_ ("wind", "Strong Wind") };
  return LABEL ("wind", labels[wind]);
}

const char *
wt_grid_state_label (WtGridState state)
{
  static const char *const labels[] = { NC_ ("unit", "Steady"), NC_ ("unit", "Shattered"),
                                        NC_ ("unit", "Routed") };
  return LABEL ("unit", labels[state]);
}

const char *
wt_grid_phase_label (WtGridPhase phase)
{
  static const char *const labels[] = { NC_ ("battle", "Planning"), NC_ ("battle", "Deployment"),
                                        NC_ ("battle", "Fighting"), NC_ ("battle", "Over") };
  return LABEL ("battle", labels[phase]);
}

const char *
wt_grid_order_label (WtGridOrderKind kind)
{
  static const char *const labels[WT_GRID_N_ORDER_KINDS] = {
    NC_ ("order", "Hold"),
    NC_ ("order", "Move"),
    NC_ ("order", "Turn"),
    NC_ ("order", "Attack"),
    NC_ ("order", "Shoot"),
    NC_ ("order", "Disengage"),
    NC_ ("order", "Orderly Retreat"),
    NC_ ("order", "Form Up"),
    NC_ ("order", "Leave Formation"),
    NC_ ("order", "Plant Stakes"),
    NC_ ("order", "Save"),
    NC_ ("order", "Message"),
    NC_ ("order", "Concede"),
  };
  return LABEL ("order", labels[kind]);
}

const char *
wt_grid_die_label (WtGridDieUse use)
{
  static const char *const labels[WT_GRID_N_DIE_USES] = {
    NC_ ("die", "Sky"),        NC_ ("die", "Wind"),           NC_ ("die", "Wind’s direction"),
    NC_ ("die", "Initiative"), NC_ ("die", "Complex action"), NC_ ("die", "Shock"),
    NC_ ("die", "Flight"),     NC_ ("die", "Attack"),         NC_ ("die", "Defence"),
    NC_ ("die", "Leaving"),    NC_ ("die", "Pressing"),       NC_ ("die", "Casualties"),
    NC_ ("die", "Hit"),        NC_ ("die", "Multiplier"),
  };
  return LABEL ("die", labels[use]);
}

const char *
wt_grid_cause_label (WtGridCause cause)
{
  static const char *const labels[WT_GRID_N_CAUSES] = {
    NC_ ("modifier", "Battle"),         NC_ ("modifier", "Melee"),
    NC_ ("modifier", "Morale"),         NC_ ("modifier", "High ground"),
    NC_ ("modifier", "River bank"),     NC_ ("modifier", "Rough ground"),
    NC_ ("modifier", "Flanked"),        NC_ ("modifier", "Formation"),
    NC_ ("modifier", "Wedge’s charge"), NC_ ("modifier", "Against a wall"),
    NC_ ("modifier", "Stakes"),         NC_ ("modifier", "Armour"),
    NC_ ("modifier", "Forest"),         NC_ ("modifier", "Wet weather"),
    NC_ ("modifier", "Condition"),
  };
  return LABEL ("modifier", labels[cause]);
}

static const char *
name_in (const WtList *records, WtId id, const char *otherwise)
{
  const WtNamed *record = wt_list_find (records, id);
  return record ? wt_name (record) : otherwise;
}

const char *
wt_grid_commander_name (const WtGridBattle *battle, WtId id)
{
  return name_in (battle->commanders, id, _ ("An unknown commander"));
}

const char *
wt_grid_side_name (const WtGridBattle *battle, WtId id)
{
  return name_in (battle->sides, id, _ ("An unknown side"));
}

const char *
wt_grid_formation_name (const WtGridBattle *battle, WtId id)
{
  return name_in (battle->rules->formations, id, id ? id : _ ("No formation"));
}

const char *
wt_grid_type_name (const WtGridBattle *battle, WtId id)
{
  return name_in (battle->rules->unit_types, id, id ? id : _ ("Unit"));
}

/* Interned, so that a sentence can name several units without owning any of the names. */
const char *
wt_grid_unit_name (const WtGridBattle *battle, int number)
{
  if (number == 0)
    return _ ("An unseen unit");
  const WtGridUnit *unit = wt_grid_unit (battle, number);
  const char *name =
      unit && unit->name ? unit->name : wt_grid_type_name (battle, unit ? unit->type : NULL);
  g_autofree char *text = g_strdup_printf (C_ ("a unit and its number", "%s %s"), name,
                                           wt_grid_unit_label (number).text);
  return wt_id (text);
}

const char *
wt_grid_nickname_meaning (const WtGridBattle *view, const WtGridNickname *nickname)
{
  return nickname->unit ? wt_grid_unit_name (view, nickname->unit)
                        : wt_grid_commander_name (view, view->viewer);
}
