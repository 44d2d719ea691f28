#include "wt-figures.h"

static void
add_term (WtFighter *fighter, WtTermCause cause, int strength, int fortitude)
{
  if (strength == 0 && fortitude == 0 && cause != WT_TERM_LOSES_ALL)
    return;
  WtTerm *term = wt_list_add_new (&fighter->terms, &wt_term_type);
  term->cause = cause;
  term->strength = strength;
  term->fortitude = fortitude;
  fighter->strength += strength;
  fighter->fortitude += fortitude;
}

/* T3. Returns: whether the unit loses all Strength. */
static gboolean
add_effects (WtFighter *fighter, const WtCampaign *campaign, WtTermCause cause, int setting,
             WtTraits traits)
{
  const WtList *tables[] = { campaign->rules->effects, campaign->built_in->effects };
  WtEffect sum = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    WT_FOREACH (WtEffect, effect, tables[i]) {
      if (effect->setting == setting && (traits >> effect->trait & 1)) {
        sum.strength += effect->strength;
        sum.fortitude += effect->fortitude;
        sum.lose_all |= effect->lose_all;
        traits &= ~(1U << effect->trait); /* so a house rule hides the built-in one */
      }
    }
  }
  add_term (fighter, cause, sum.strength, sum.fortitude);
  return sum.lose_all;
}

gboolean
wt_fighter_reckon (WtFighter *fighter, const WtCampaign *campaign, const WtForce *force,
                   const WtUnit *unit, WtTerrain terrain, const WtPost *post)
{
  const WtRules *rules = campaign->rules;
  const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
  WtStatus status = wt_force_status (force);
  int hunger = force->hunger * rules->hunger_penalty;

  fighter->strength = type->strength;
  fighter->fortitude = type->fortitude;
  gboolean harmless = add_effects (fighter, campaign, WT_TERM_TERRAIN, terrain, type->traits);
  harmless |= add_effects (fighter, campaign, WT_TERM_SEASON,
                           WT_N_TERRAINS + (int) campaign->season, type->traits);
  if (status & WT_STATUS_INSPIRED)
    add_term (fighter, WT_TERM_INSPIRED, rules->inspired_bonus, rules->inspired_bonus);
  if (status & WT_STATUS_DESPAIR)
    add_term (fighter, WT_TERM_DESPAIR, 0, -rules->despair_penalty);
  add_term (fighter, WT_TERM_HUNGER, -hunger, -hunger);
  if (post)
    add_term (fighter, WT_TERM_GARRISON, post->strength, post->fortitude);
  add_term (fighter, WT_TERM_EQUIPMENT, unit->weapons * rules->equipment_bonus,
            unit->armor * rules->equipment_bonus);

  if (status & WT_STATUS_FATIGUED) {
    int strength = MAX (fighter->strength, 0);
    int fortitude = MAX (fighter->fortitude, 0);
    add_term (fighter, WT_TERM_FATIGUE, strength / rules->fatigue_divisor - strength,
              fortitude / rules->fatigue_divisor - fortitude);
  }
  add_term (fighter, WT_TERM_FLOOR, MAX (0, -fighter->strength), MAX (0, 1 - fighter->fortitude));
  if (harmless)
    add_term (fighter, WT_TERM_LOSES_ALL, -fighter->strength, 0);
  return harmless;
}
