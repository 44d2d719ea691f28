#include "wt-deed-choices.h"

#include "wt-deed-text.h"
#include "wt-encounter-setup.h"
#include "wt-realm-labels.h"
#include "wt-roll-text.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>

/* @label: (transfer full) */
static void
add (GArray *choices, const char *id, char *label)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (id), wt_id (label));
  g_free (label);
}

static void
add_types (const WtProspect *prospect, GArray *choices)
{
  g_autoptr (WtList) types = wt_realms_catalogue (prospect->campaign->realms, &wt_army_type_type);

  for (int level = 1; level <= WT_MAX_LEVEL; level++)
    WT_FOREACH (WtArmyType, type, types)
      if (type->level == level)
        add (choices, type->id,
             level > prospect->kingdom->level
                 ? g_strdup_printf (_ ("%s (from level %d)"), wt_name (type), level)
                 : g_strdup (wt_name (type)));
}

static void
add_tactics (const WtProspect *prospect, GArray *choices)
{
  g_autoptr (WtList) tactics = wt_realms_catalogue (prospect->campaign->realms, &wt_tactic_type);
  g_autoptr (WtList) allowed = NULL;
  WtProfile roomy = *prospect->profile;

  /* Train can make room. */
  if (prospect->deed->kind == WT_DEED_TRAIN)
    roomy.slots = G_MAXINT;
  WT_FOREACH (WtTactic, tactic, tactics)
    if (wt_army_may_learn (&roomy, tactic, NULL, NULL))
      wt_list_append (&allowed, wt_record_ref (tactic));
  wt_choices_add_all (choices, WT_SUBJECT_NONE, allowed);
}

static void
add_learned (const WtProspect *prospect, GArray *choices)
{
  const WtProfile *profile = prospect->profile;

  if (profile->slots_used >= profile->slots)
    WT_FOREACH_ID (id, profile->army->tactics)
      add (choices, id, g_strdup (wt_name (wt_realms_tactic (prospect->campaign->realms, id))));
}

static void
add_gear (const WtProspect *prospect, GArray *choices)
{
  g_autoptr (WtList) all = wt_realms_catalogue (prospect->campaign->realms, &wt_gear_type);
  const WtArmy *army = prospect->profile->army;

  WT_FOREACH (WtGear, gear, all) {
    if (prospect->deed->kind == WT_DEED_PASS_GEAR) {
      if (gear->potion ? army->potions > 0 : wt_ids_contain (army->gear, gear->id))
        add (choices, gear->id, g_strdup (wt_name (gear)));
    } else if (wt_army_may_equip (prospect->profile, gear, NULL)) {
      add (choices, gear->id,
           g_strdup_printf (C_ ("gear, and its price", "%s · %d RP"), wt_name (gear),
                            wt_army_gear_price (prospect->profile, gear)));
    }
  }
}

static void
add_afflictions (const WtProspect *prospect, WtAffliction first, GArray *choices)
{
  for (WtAffliction each = first; each < WT_N_AFFLICTIONS; each++)
    if (wt_army_affliction (prospect->profile, each) > 0)
      add (choices, wt_affliction_words.words[each], g_strdup (wt_affliction_label (each)));
}

static void
add_neighbours (const WtProspect *prospect, gboolean friends, GArray *choices)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtArmy *army = prospect->profile->army;
  const WtFaction *own = wt_campaign_faction (campaign, army->faction);

  WT_FOREACH (WtArmy, other, campaign->realms->armies)
    if (other->id != army->id && other->hex == army->hex && !other->lost &&
        wt_factions_friendly (own, wt_campaign_faction (campaign, other->faction)) == friends)
      add (choices, other->id, g_strdup (wt_name (other)));
}

static void
add_hexes (const WtProspect *prospect, GArray *choices)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtProfile *profile = prospect->profile;
  gboolean recruiting = prospect->deed->kind == WT_DEED_RECRUIT;

  if (prospect->deed->kind == WT_DEED_RECOVER && !profile->army->lost)
    return;
  for (int town = WT_N_TOWNS - 1; town >= (recruiting && !profile->type->group); town--)
    WT_FOREACH (WtProvince, hex, campaign->provinces)
      if (hex->terrain != WT_TERRAIN_WATER &&
          (!recruiting || profile->type->group || hex->owner == prospect->kingdom->id) &&
          (int) wt_hexes_get (campaign->realms->hexes, hex->id)->settlement == town)
        add (choices, hex->id, wt_hex_title (hex));
}

static void
add_skills (const WtProspect *prospect, GArray *choices)
{
  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
    if (!(prospect->skills & WT_BIT (skill)))
      continue;
    g_autofree char *modifier = wt_modifier_text (prospect->kingdom->modifiers[skill]);
    g_autofree char *label =
        g_strdup_printf (C_ ("skill, modifier", "%s %s"), wt_skill_label (skill), modifier);
    if (prospect->deed->kind != WT_DEED_OUTFIT)
      add (choices, wt_skill_words.words[skill], g_steal_pointer (&label));
    else if (skill == WT_SKILL_WARFARE)
      add (choices, wt_skill_words.words[skill], g_strdup_printf (_ ("Spoils: %s"), label));
    else
      add (choices, wt_skill_words.words[skill],
           g_strdup_printf (skill == WT_SKILL_TRADE ? _ ("Buy: %s") : _ ("Craft: %s"), label));
  }
}

static void
add_ruins (const WtProspect *prospect, guint index, GArray *choices)
{
  guint deserters = 0;

  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies)
    deserters += army->faction == prospect->kingdom->id && wt_army_would_desert (army);
  for (WtRuin ruin = 0; prospect->unpaid && index < deserters && ruin < WT_N_RUINS; ruin++)
    add (choices, wt_ruin_words.words[ruin], g_strdup (wt_ruin_label (ruin)));
}

static void
add_things (const WtProspect *prospect, GArray *choices)
{
  switch (prospect->deed->kind) {
  case WT_DEED_RECRUIT:
    add_types (prospect, choices);
    break;
  case WT_DEED_TRAIN:
    add_tactics (prospect, choices);
    break;
  case WT_DEED_RECOVER:
    add_afflictions (prospect, WT_AFFLICTION_LOST, choices);
    break;
  case WT_DEED_EASE:
    add_afflictions (prospect, WT_AFFLICTION_MIRED, choices);
    break;
  default:
    add_gear (prospect, choices);
  }
}

void
wt_deed_add_choices (const WtCampaign *campaign, const WtDeed *deed, WtBlank blank, GArray *choices)
{
  g_autoptr (WtDeed) so_far = wt_record_copy (deed);
  g_auto (WtProspect) prospect = { 0 };
  guint index = blank >= WT_BLANK_THINGS ? blank - WT_BLANK_THINGS : 0;

  wt_ids_take (&so_far->things,
               wt_ids_new (wt_ids_items (deed->things), MIN (index, wt_ids_len (deed->things))));
  wt_deed_weigh (campaign, so_far, &prospect, NULL);
  if (blank == WT_BLANK_THING)
    add_things (&prospect, choices);
  else if (blank == WT_BLANK_SKILL)
    add_skills (&prospect, choices);
  else if (blank == WT_BLANK_HEX)
    add_hexes (&prospect, choices);
  else if (blank == WT_BLANK_OTHER && deed->kind == WT_DEED_TRAIN)
    add_learned (&prospect, choices);
  else if (blank == WT_BLANK_OTHER)
    add_neighbours (&prospect, deed->kind == WT_DEED_PASS_GEAR, choices);
  else if (deed->kind == WT_DEED_UPKEEP)
    add_ruins (&prospect, index, choices);
  else if (!prospect.profile->type->group && index <= wt_ids_len (deed->things))
    add_tactics (&prospect, choices);
}
