/* The words and figures on cards. */
#include "wt-unit-card.h"

#include "wt-account.h"
#include "wt-figures.h"
#include "wt-formation.h"
#include "wt-labels.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

#define ROSTER_COLOUR 0x6f6658

static WtFace
plain_face (const WtUnitType *type)
{
  return (WtFace){
    .colour = ROSTER_COLOUR,
    .arm = wt_unit_type_arm (type),
    .name = wt_name (type),
    .strength = type->strength,
    .fortitude = type->fortitude,
    .traits = wt_traits_text (type->traits),
  };
}

static GString *
describe_type (const WtUnitType *type, const char *traits)
{
  g_autofree char *figures = wt_figures_text (type->strength, type->fortitude);
  GString *text = g_string_new (wt_name (type));

  if (*traits)
    g_string_append_printf (text, "\n%s", traits);
  g_string_append_printf (text, "\n%s", figures);
  wt_facts_printf (text, _ ("Movement %d"), type->movement);
  return text;
}

static void
add_sum (GString *text, const WtGround *ground, const WtFighter *fighter)
{
  const WtBattle battle = { .province = ground->province->id };

  WT_FOREACH (WtTerm, term, fighter->terms) {
    g_autoptr (GString) changes = g_string_new (NULL);
    if (term->strength || !term->fortitude)
      wt_facts_printf (changes, _ ("%+d Strength"), term->strength);
    if (term->fortitude)
      wt_facts_printf (changes, _ ("%+d Fortitude"), term->fortitude);
    g_string_append_c (text, '\n');
    /* Translators: what changes a unit's figures, and by how much: "Plains: +2 Strength". */
    g_string_append_printf (text, _ ("%s: %s"), wt_term_label (ground->names, &battle, term->cause),
                            changes->str);
  }
  if (fighter->terms) {
    g_autofree char *figures = wt_figures_text (fighter->strength, fighter->fortitude);
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("In %s (B4): %s"), wt_name (ground->province), figures);
  }
}

static const char *
unit_note (const WtUnit *unit, const WtUnit *was)
{
  if (!was)
    return _ ("new");
  if (was->type != unit->type)
    return _ ("refit");
  if (unit->weapons && unit->armor)
    return _ ("equipped");
  if (unit->weapons)
    return _ ("weapons");
  return unit->armor ? _ ("armor") : NULL;
}

WtFace
wt_face_of_unit (const WtGround *ground, const WtForce *force, const WtUnit *unit,
                 const WtUnit *was)
{
  const WtUnitType *type = wt_campaign_unit_type (ground->campaign, unit->type);
  gboolean at_post =
      force->status & WT_STATUS_GARRISONED && force->province == ground->province->id;
  g_autoptr (WtFighter) fighter = wt_record_new (&wt_fighter_type);
  WtFace face = plain_face (type);
  GString *tooltip = describe_type (type, face.traits);

  wt_fighter_reckon (fighter, ground->campaign, force, unit, ground->province->terrain,
                     at_post ? ground->province->post : NULL);
  add_sum (tooltip, ground, fighter);
  if (was && was->type != unit->type) {
    g_string_append_c (tooltip, '\n');
    g_string_append_printf (tooltip, _ ("Refitted from %s"),
                            wt_names_unit_type (ground->names, was->type));
  }
  face.cargo = (WtCargo){ WT_CARGO_UNIT, unit->id };
  face.name = wt_unit_name (ground->campaign, unit);
  face.strength = fighter->strength;
  face.fortitude = fighter->fortitude;
  face.strength_change = fighter->strength - type->strength;
  face.fortitude_change = fighter->fortitude - type->fortitude;
  face.marked = !wt_record_equal (unit, was);
  face.note = g_strdup (unit_note (unit, was));
  face.tooltip = g_string_free (tooltip, FALSE);
  return face;
}

WtFace
wt_face_of_type (const WtUnitType *type, gboolean priced)
{
  WtFace face = plain_face (type);
  GString *tooltip = describe_type (type, face.traits);

  face.cargo = (WtCargo){ WT_CARGO_TYPE, type->id };
  if (priced && type->needs) {
    face.note = wt_needs_text (type->needs);
    g_string_append_c (tooltip, '\n');
    g_string_append_printf (tooltip, _ ("Military Supply: %s"), face.note);
  }
  face.tooltip = g_string_free (tooltip, FALSE);
  return face;
}

WtFace
wt_face_of_equipment (const WtRules *rules, WtCargoKind kind, gboolean priced)
{
  gboolean weapons = kind == WT_CARGO_WEAPONS;
  WtId good = wt_id (weapons ? "weapons" : "armor");
  g_autoptr (WtIds) needs = wt_ids_new (&good, 1);
  const char *name = weapons ? _ ("Weapons") : _ ("Armor");

  return (WtFace){
    .cargo = { kind, good },
    .colour = ROSTER_COLOUR,
    .name = name,
    .strength = weapons ? rules->equipment_bonus : 0,
    .fortitude = weapons ? 0 : rules->equipment_bonus,
    .note = priced ? wt_needs_text (needs) : NULL,
    .traits = g_strdup (_ ("Once for each unit (T20)")),
    .tooltip = g_strdup_printf (weapons ? _ ("Weapons give a unit %+d Strength.")
                                        : _ ("Armor gives a unit %+d Fortitude."),
                                rules->equipment_bonus),
  };
}

WtFace
wt_face_copy (const WtFace *face)
{
  WtFace copy = *face;

  copy.note = g_strdup (face->note);
  copy.traits = g_strdup (face->traits);
  copy.tooltip = g_strdup (face->tooltip);
  return copy;
}

void
wt_face_clear (WtFace *face)
{
  g_free (face->note);
  g_free (face->traits);
  g_free (face->tooltip);
}
