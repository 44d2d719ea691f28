#include "wt-training.h"

#include "wt-kingdom-private.h"

#include <glib/gi18n-lib.h>

static gboolean
qualifies (const WtProfile *profile, const WtTactic *tactic, GError **error)
{
  const WtArmy *army = profile->army;

  if (tactic->unique)
    return wt_refuse (error, "K36", _ ("%s comes only with an army's type, and cannot be learned"),
                      wt_name (tactic));
  if (tactic->level > army->level)
    return wt_refuse (error, "K36", _ ("%s needs level %d, and %s is level %d"), wt_name (tactic),
                      tactic->level, wt_name (army), army->level);
  if (tactic->classes && !(tactic->classes & WT_BIT (profile->army_class)))
    return wt_refuse (error, "K36", _ ("%s is not for an army of type %s"), wt_name (tactic),
                      wt_name (profile->type));
  if (!tactic->repeatable && wt_profile_has_tactic (profile, tactic->id))
    return wt_refuse (error, "K36", _ ("%s already knows %s"), wt_name (army), wt_name (tactic));
  return TRUE;
}

gboolean
wt_army_may_learn (const WtProfile *profile, const WtTactic *tactic, WtId replaced, GError **error)
{
  const WtArmy *army = profile->army;

  if (!qualifies (profile, tactic, error))
    return FALSE;
  if (replaced && !wt_ids_contain (army->tactics, replaced))
    return wt_refuse (error, "K29", _ ("%s has learned no tactic '%s' that it could give up"),
                      wt_name (army), replaced);
  if (!replaced && profile->slots_used >= profile->slots)
    return wt_refuse (error, "K12", _ ("%s has no free slot for %s: %d of %d are filled"),
                      wt_name (army), wt_name (tactic), profile->slots_used, profile->slots);
  if (!replaced && wt_ids_len (army->tactics) >= WT_MAX_TACTICS)
    return wt_refuse (error, "K12", _ ("no army learns more than %d tactics"), WT_MAX_TACTICS);
  return TRUE;
}

static void
remove_once (WtIds **ids, WtId unwanted)
{
  WtIds *kept = NULL;

  WT_FOREACH_ID (id, *ids) {
    if (id == unwanted)
      unwanted = NULL;
    else
      wt_ids_append (&kept, id);
  }
  wt_ids_take (ids, kept);
}

static int
max_hp (const WtCampaign *campaign, const WtArmy *army)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  return profile->max_hp;
}

void
wt_army_learn (const WtCampaign *campaign, WtArmy *army, WtId tactic, WtId replaced)
{
  int before = max_hp (campaign, army);
  int hp = MAX (before - army->damage, 0);

  remove_once (&army->tactics, replaced);
  if (tactic)
    wt_ids_append (&army->tactics, tactic);

  /* K57: a rise in its maximum adds to its HP, and a fall only caps them. */
  int after = max_hp (campaign, army);
  army->damage = MAX (MIN (before, after) - hp, 0);
}

const WtGear *
wt_army_gear_in_slot (const WtProfile *profile, const WtGear *gear)
{
  WT_FOREACH (WtGear, held, gear->slot ? profile->gear : NULL)
    if (held->slot == gear->slot)
      return held;
  return NULL;
}

int
wt_army_gear_price (const WtProfile *profile, const WtGear *gear)
{
  const WtGear *old = wt_army_gear_in_slot (profile, gear);
  return MAX (gear->price - (old ? old->price : 0), 0);
}

/* Whether all that @gear does is improve Strikes that the army lacks, or add those that it has. */
static gboolean
is_useless (const WtProfile *profile, const WtGear *gear)
{
  guint missing = (profile->knacks & WT_KNACK_MELEE ? 0 : WT_BIT (WT_STAT_MELEE)) |
                  (profile->knacks & WT_KNACK_RANGED ? 0 : WT_BIT (WT_STAT_RANGED));

  WT_FOREACH (WtModifier, modifier, gear->modifiers)
    if (modifier->to & ~missing)
      return FALSE;
  return (gear->modifiers || gear->knacks) && !gear->grants && !(gear->knacks & ~profile->knacks);
}

gboolean
wt_army_may_equip (const WtProfile *profile, const WtGear *gear, GError **error)
{
  const WtArmy *army = profile->army;

  if (profile->knacks & WT_KNACK_NO_GEAR)
    return wt_refuse (error, "K15", _ ("%s can have no gear"), wt_name (army));
  if (gear->level > army->level)
    return wt_refuse (error, "K26", _ ("%s needs level %d, and %s is level %d"), wt_name (gear),
                      gear->level, wt_name (army), army->level);
  if (gear->potion && army->potions >= WT_MAX_POTIONS)
    return wt_refuse (error, "K33", _ ("%s already holds %d potions"), wt_name (army),
                      WT_MAX_POTIONS);
  if (wt_ids_contain (army->gear, gear->id))
    return wt_refuse (error, "K31", _ ("%s already has %s"), wt_name (army), wt_name (gear));
  if (is_useless (profile, gear))
    return wt_refuse (error, gear->rule ? gear->rule : "K31",
                      gear->modifiers ? _ ("%s has no Strike that %s would improve")
                                      : _ ("%s already has all that %s would give it"),
                      wt_name (army), wt_name (gear));
  return TRUE;
}

void
wt_army_equip (const WtRealms *realms, WtArmy *army, const WtGear *gear)
{
  g_autoptr (WtIds) held = wt_ids_ref (army->gear);

  if (gear->potion) {
    army->potions = MIN (army->potions + 1, WT_MAX_POTIONS);
    return;
  }
  WT_FOREACH_ID (id, gear->slot ? held : NULL)
    if (wt_realms_gear (realms, id)->slot == gear->slot)
      wt_ids_remove (&army->gear, id);
  wt_ids_add (&army->gear, gear->id);
}

void
wt_army_unequip (WtArmy *army, const WtGear *gear)
{
  if (gear->potion)
    army->potions = MAX (army->potions - 1, 0);
  else
    wt_ids_remove (&army->gear, gear->id);
}

static void
note (GPtrArray *found, GError **error)
{
  if (*error)
    g_ptr_array_add (found, g_strdup ((*error)->message));
  g_clear_error (error);
}

/* Teaches the army its tactics over again, one at a time. */
static void
review_tactics (const WtCampaign *campaign, const WtArmy *army, GPtrArray *found)
{
  g_autoptr (WtArmy) pupil = wt_record_copy (army);
  GError *error = NULL;

  wt_ids_take (&pupil->tactics, NULL);
  WT_FOREACH_ID (id, army->tactics) {
    g_autoptr (WtProfile) profile = wt_profile_new (campaign, pupil);
    wt_army_may_learn (profile, wt_realms_tactic (campaign->realms, id), NULL, &error);
    note (found, &error);
    wt_ids_append (&pupil->tactics, id);
  }
}

static void
review_gear (const WtCampaign *campaign, const WtArmy *army, GPtrArray *found)
{
  GError *error = NULL;

  WT_FOREACH_ID (id, army->gear) {
    const WtGear *gear = wt_realms_gear (campaign->realms, id);
    g_autoptr (WtArmy) without = wt_record_copy (army);
    wt_army_unequip (without, gear);
    g_autoptr (WtProfile) profile = wt_profile_new (campaign, without);
    const WtGear *rival = wt_army_gear_in_slot (profile, gear);
    if (wt_army_may_equip (profile, gear, &error) && rival && g_strcmp0 (rival->id, id) < 0)
      wt_refuse (&error, "K31", _ ("%s has both %s and %s, though one replaces the other"),
                 wt_name (army), wt_name (rival), wt_name (gear));
    note (found, &error);
  }
}

GPtrArray *
wt_army_irregularities (const WtCampaign *campaign, const WtArmy *army)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  GError *error = NULL;

  if (army->level < profile->type->level)
    wt_refuse (&error, profile->type->group ? "K16" : "K13",
               _ ("%s needs level %d, and %s is level %d"), wt_name (profile->type),
               profile->type->level, wt_name (army), army->level);
  note (found, &error);
  review_tactics (campaign, army, found);
  review_gear (campaign, army, found);
  if (army->potions > 0 && (profile->knacks & WT_KNACK_NO_GEAR))
    wt_refuse (&error, "K15", _ ("%s can have no gear"), wt_name (army));
  note (found, &error);
  return found;
}
