#include "wt-profile.h"

#include "wt-kingdom-private.h"

#define SHOTS 5

const WtLevelRow *
wt_level_row (int level)
{
  static const WtLevelRow rows[WT_MAX_LEVEL] = {
    { 7, 15, 16, 10, 4, 9, 1 },    { 8, 16, 18, 11, 5, 11, 1 },   { 9, 18, 19, 12, 6, 12, 1 },
    { 11, 19, 21, 14, 8, 14, 2 },  { 12, 20, 22, 15, 9, 15, 2 },  { 14, 22, 24, 17, 11, 17, 2 },
    { 15, 23, 25, 18, 12, 18, 2 }, { 16, 24, 27, 19, 13, 20, 3 }, { 18, 26, 28, 21, 15, 21, 3 },
    { 19, 27, 30, 22, 16, 23, 3 }, { 21, 28, 31, 24, 18, 24, 3 }, { 22, 30, 33, 25, 19, 26, 4 },
    { 23, 31, 34, 26, 20, 27, 4 }, { 25, 32, 36, 28, 22, 29, 4 }, { 26, 34, 37, 29, 23, 30, 4 },
    { 28, 35, 39, 30, 25, 32, 5 }, { 29, 36, 40, 32, 26, 33, 5 }, { 30, 38, 42, 33, 27, 35, 5 },
    { 32, 39, 43, 35, 29, 36, 5 }, { 33, 40, 45, 36, 30, 38, 6 },
  };
  return &rows[CLAMP (level, 1, WT_MAX_LEVEL) - 1];
}

static void
set_bases (WtProfile *profile)
{
  const WtLevelRow *row = wt_level_row (profile->army->level);
  gboolean nimble = profile->type->high_save == WT_HIGH_MANEUVER;
  int *base = profile->base;

  base[WT_STAT_SCOUTING] = row->scouting;
  base[WT_STAT_AC] = row->ac;
  base[WT_STAT_MANEUVER] = nimble ? row->high_save : row->low_save;
  base[WT_STAT_MORALE] = nimble ? row->low_save : row->high_save;
  base[WT_STAT_MELEE] = base[WT_STAT_RANGED] = row->attack;
  base[WT_STAT_MAX_HP] = profile->type->hp;
  base[WT_STAT_SHOTS] = SHOTS;
  base[WT_STAT_CONSUMPTION] = profile->type->consumption;
  base[WT_STAT_RECRUITMENT_DC] = row->dc;
  base[WT_STAT_TACTIC_SLOTS] = row->tactics;
}

static WtCause
base_cause (const WtProfile *profile, WtStat stat)
{
  switch (stat) {
  case WT_STAT_MAX_HP:
  case WT_STAT_CONSUMPTION:
    return WT_CAUSE_BASE;
  case WT_STAT_ROUT_THRESHOLD:
    return profile->knacks & WT_KNACK_STEADFAST ? WT_CAUSE_QUARTER_HP : WT_CAUSE_HALF_HP;
  case WT_STAT_SHOTS:
    return WT_CAUSE_SHOTS;
  default:
    return WT_CAUSE_LEVEL;
  }
}

gboolean
wt_profile_has_tactic (const WtProfile *profile, WtId id)
{
  WT_FOREACH (WtTactic, tactic, profile->tactics)
    if (tactic->id == id)
      return TRUE;
  return FALSE;
}

/* @owner: (nullable): NULL for the GM's overrides. */
static void
gather (WtProfile *profile, WtStat stat, const WtList *modifiers, const WtFeature *owner,
        GArray *actives)
{
  int level = profile->army->level;

  WT_FOREACH (WtModifier, modifier, modifiers) {
    if (!(modifier->to & WT_BIT (stat)) || level < modifier->from_level ||
        level > modifier->to_level || wt_profile_has_tactic (profile, modifier->unless))
      continue;
    WtActive active = {
      modifier->when,
      modifier->against,
      modifier->type,
      modifier->value,
      owner ? WT_CAUSE_FEATURE : WT_CAUSE_GM,
      owner && !modifier->name ? wt_name (owner) : modifier->name,
      owner ? owner->rule : NULL,
    };
    g_array_append_val (actives, active);
    profile->depends[stat] |= modifier->when;
  }
}

static void
gather_features (WtProfile *profile)
{
  g_autoptr (GPtrArray) features = g_ptr_array_new ();
  GArray *actives = g_array_new (FALSE, FALSE, sizeof (WtActive));

  g_ptr_array_add (features, profile->type);
  WT_FOREACH (WtTactic, tactic, profile->tactics)
    g_ptr_array_add (features, (gpointer) tactic);
  WT_FOREACH (WtGear, gear, profile->gear)
    g_ptr_array_add (features, (gpointer) gear);

  for (WtStat stat = 0; stat < WT_N_STATS; stat++) {
    for (guint i = 0; i < features->len; i++) {
      const WtFeature *feature = features->pdata[i];
      profile->knacks |= feature->knacks;
      profile->grants |= feature->grants;
      gather (profile, stat, feature->modifiers, feature, actives);
    }
    gather (profile, stat, profile->army->modifiers, NULL, actives);
    profile->first[stat + 1] = actives->len;
  }
  profile->actives = (WtActive *) g_array_free (actives, FALSE);
}

static void
look_up (const WtRealms *realms, const WtRecordType *type, const WtIds *ids, WtList **found)
{
  WT_FOREACH_ID (id, ids)
    wt_list_append (found, wt_record_ref (wt_realms_rule (realms, type, id)));
}

static gboolean
is_foraging (const WtCampaign *campaign, const WtArmy *army)
{
  return army->hex && army->garrison == WT_GARRISON_NONE &&
         wt_hexes_get (campaign->realms->hexes, army->hex)->settlement == WT_TOWN_NONE;
}

/* The figures that the others depend on, and that therefore depend on no situation. */
static int
fixed_value (const WtProfile *profile, WtStat stat)
{
  WtSum sum = { 0 };
  wt_profile_add (profile, stat, &(WtStance){ 0 }, &sum);
  return wt_sum_value (&sum);
}

WtProfile *
wt_profile_new (const WtCampaign *campaign, const WtArmy *army)
{
  const WtRealms *realms = campaign->realms;
  WtProfile *profile = g_new0 (WtProfile, 1);

  profile->army = wt_record_ref (army);
  profile->type = wt_record_ref (wt_realms_army_type (realms, army->type));
  profile->army_class = profile->type->army_class;
  profile->knacks = army->knacks;
  profile->foraging = is_foraging (campaign, army);
  look_up (realms, &wt_tactic_type, profile->type->tactics, &profile->tactics);
  look_up (realms, &wt_tactic_type, army->tactics, &profile->tactics);
  profile->slots_used = (int) wt_list_len (profile->tactics);
  look_up (realms, &wt_tactic_type, army->free_tactics, &profile->tactics);
  look_up (realms, &wt_gear_type, army->gear, &profile->gear);
  gather_features (profile);
  set_bases (profile);

  profile->max_hp = fixed_value (profile, WT_STAT_MAX_HP);
  profile->hp = MAX (profile->max_hp - army->damage, 0);
  profile->base[WT_STAT_ROUT_THRESHOLD] =
      profile->knacks & WT_KNACK_STEADFAST ? (profile->max_hp + 3) / 4 : profile->max_hp / 2;
  if (!(profile->knacks & WT_KNACK_FEARLESS))
    profile->rout_threshold = fixed_value (profile, WT_STAT_ROUT_THRESHOLD);
  profile->shots = fixed_value (profile, WT_STAT_SHOTS);
  profile->slots = fixed_value (profile, WT_STAT_TACTIC_SLOTS);
  return profile;
}

void
wt_profile_free (WtProfile *profile)
{
  wt_record_unref (profile->army);
  wt_record_unref (profile->type);
  wt_list_unref (profile->tactics);
  wt_list_unref (profile->gear);
  g_free (profile->actives);
  g_free (profile);
}

WtStance
wt_profile_stance (const WtProfile *profile)
{
  const WtArmy *army = profile->army;
  WtStance stance = { .mired = army->mired, .shaken = army->shaken, .weary = army->weary };

  if (wt_profile_is_bloodied (profile, profile->hp))
    stance.when |= WT_IF_BLOODIED;
  if (army->garrison != WT_GARRISON_NONE)
    stance.when |= WT_IF_FORTIFIED;
  if (profile->foraging)
    stance.when |= WT_IF_FORAGING;
  if (army->heroes && *army->heroes)
    stance.when |= WT_IF_HEROES;
  return stance;
}

static inline void
add_ac_conditions (const WtStance *stance, WtSum *sum)
{
  if (stance->when & WT_IF_FORTIFIED)
    wt_sum_add (sum, WT_CAUSE_FORTIFIED, WT_ITEM, 4);
  if (stance->when & WT_IF_GUARDED)
    wt_sum_add (sum, WT_CAUSE_GUARD, WT_ITEM, 2);
  if ((stance->when & WT_IF_OUTFLANKED) || stance->mired >= WT_MAX_CONDITION)
    wt_sum_add (sum, WT_CAUSE_OUTFLANKED, WT_CIRCUMSTANCE, -2);
  wt_sum_add (sum, WT_CAUSE_WEARY, WT_CIRCUMSTANCE, -stance->weary);
}

static inline void
add_maneuver_conditions (const WtStance *stance, WtSum *sum)
{
  if (stance->when & WT_IF_CONCEALED)
    wt_sum_add (sum, WT_CAUSE_CONCEALED, WT_CIRCUMSTANCE, 2);
  wt_sum_add (sum, WT_CAUSE_MIRED, WT_CIRCUMSTANCE, -stance->mired);
  wt_sum_add (sum, WT_CAUSE_WEARY, WT_CIRCUMSTANCE, -stance->weary);
}

static inline void
add_morale_conditions (const WtStance *stance, WtSum *sum)
{
  if (stance->when & WT_IF_HEROES)
    wt_sum_add (sum, WT_CAUSE_HEROES, WT_STATUS, 1);
  if ((stance->when & WT_IF_FORTIFIED) && (stance->when & WT_IF_RALLY))
    wt_sum_add (sum, WT_CAUSE_FORTIFIED, WT_ITEM, 4);
  if (stance->when & WT_IF_ROUTED)
    wt_sum_add (sum, WT_CAUSE_ROUTED, WT_CIRCUMSTANCE, -2);
  wt_sum_add (sum, WT_CAUSE_SHAKEN, WT_CIRCUMSTANCE, -stance->shaken);
}

static void
add_activity_conditions (const WtStance *stance, WtSum *sum)
{
  gboolean deploying = (stance->when & WT_IF_DEPLOY) != 0;

  if (deploying)
    wt_sum_add (sum, WT_CAUSE_MIRED, WT_CIRCUMSTANCE, -stance->mired);
  wt_sum_add (sum, WT_CAUSE_WEARY, WT_CIRCUMSTANCE, stance->weary * (deploying ? -2 : -1));
}

static void
raise_to (WtSum *sum, int least)
{
  wt_sum_add (sum, WT_CAUSE_LEAST, WT_UNTYPED, MAX (least - wt_sum_value (sum), 0));
}

/* K24's saving never takes an army below 1, nor makes one that eats nothing eat. */
static void
finish_consumption (const WtArmy *army, WtSum *sum)
{
  if (army->garrison == WT_GARRISON_THRIFTY)
    wt_sum_add (sum, WT_CAUSE_GARRISON, WT_UNTYPED, -CLAMP (wt_sum_value (sum) - 1, 0, 2));
  raise_to (sum, 0);
}

static inline void
finish (const WtProfile *profile, WtStat stat, const WtStance *stance, WtSum *sum)
{
  gboolean check = (stance->when & WT_IF_CHECK) != 0;

  switch (stat) {
  case WT_STAT_AC:
    add_ac_conditions (stance, sum);
    break;
  case WT_STAT_MANEUVER:
    if (check)
      add_maneuver_conditions (stance, sum);
    break;
  case WT_STAT_MORALE:
    if (check)
      add_morale_conditions (stance, sum);
    break;
  case WT_STAT_ACTIVITY:
    add_activity_conditions (stance, sum);
    break;
  case WT_STAT_CONSUMPTION:
    finish_consumption (profile->army, sum);
    break;
  case WT_STAT_MAX_HP:
    raise_to (sum, 1);
    break;
  case WT_STAT_ROUT_THRESHOLD:
  case WT_STAT_SHOTS:
  case WT_STAT_TACTIC_SLOTS:
    raise_to (sum, 0);
    break;
  default:
    break;
  }
}

void
wt_profile_add (const WtProfile *profile, WtStat stat, const WtStance *stance, WtSum *sum)
{
  if ((stance->when & WT_IF_DC) && wt_stat_is_rolled (stat))
    wt_sum_add (sum, WT_CAUSE_DC_BASE, WT_UNTYPED, 10);
  wt_sum_add (sum, base_cause (profile, stat), WT_UNTYPED, profile->base[stat]);
  for (guint i = profile->first[stat]; i < profile->first[stat + 1]; i++) {
    const WtActive *active = &profile->actives[i];
    if (wt_active_holds (active, stance))
      wt_sum_add_named (sum, active->cause, active->type, active->value, active->name,
                        active->rule);
  }
  finish (profile, stat, stance, sum);
}

static void
add_as_it_stands (const WtProfile *profile, WtStat stat, WtSituation when, WtSum *sum)
{
  gboolean fixed = stat == WT_STAT_MAX_HP || stat == WT_STAT_ROUT_THRESHOLD ||
                   stat == WT_STAT_SHOTS || stat == WT_STAT_TACTIC_SLOTS;
  WtStance stance = wt_profile_stance (profile);

  stance.when = fixed ? 0 : stance.when | when;
  wt_profile_add (profile, stat, &stance, sum);
}

int
wt_profile_value (const WtProfile *profile, WtStat stat, WtSituation when)
{
  WtSum sum = { 0 };
  add_as_it_stands (profile, stat, when, &sum);
  return wt_sum_value (&sum);
}

WtList *
wt_profile_explain (const WtProfile *profile, WtStat stat, WtSituation when)
{
  WtSum sum = { .explain = TRUE };
  add_as_it_stands (profile, stat, when, &sum);
  return sum.summands;
}
