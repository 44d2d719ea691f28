/* Setting an encounter out for the kernel, and writing it back. */
#include "wt-war-private.h"

#include "wt-kingdom-sums.h"

/* An army two or three levels up wins about two fights in three. */
#define MIGHT_PER_LEVEL 1.2F

int
wt_war_index (const WtWar *war, WtId army)
{
  for (int i = 0; army && i < war->n_armies; i++)
    if (war->armies[i].profile->army->id == army)
      return i;
  return WT_WAR_NOBODY;
}

WtId
wt_war_id (const WtWar *war, int army)
{
  return army >= 0 ? war->armies[army].profile->army->id : NULL;
}

static WtWarSet
set_of (const WtWar *war, const WtIds *ids)
{
  WtWarSet set = 0;

  WT_FOREACH_ID (id, ids) {
    int army = wt_war_index (war, id);
    set |= army >= 0 ? WT_BIT (army) : 0;
  }
  return set;
}

static WtIds *
ids_of (const WtWar *war, WtWarSet set)
{
  WtIds *ids = NULL;

  WT_FOREACH_ARMY (army, set)
  wt_ids_add (&ids, wt_war_id (war, army));
  return ids;
}

/* By multiplication, since pow() may differ between machines. */
static float
might_at (int level)
{
  float might = 1;

  while (level-- > 0)
    might *= MIGHT_PER_LEVEL;
  return might;
}

static void
load_army (WtWar *war, WtWarCamp camp, const WtCombatant *combatant)
{
  const WtArmy *army = wt_realms_army (war->campaign->realms, combatant->army);
  WtProfile *profile = wt_profile_new (war->campaign, army);

  war->hosts[camp].armies |= WT_BIT (war->n_armies);
  war->armies[war->n_armies] = (WtWarArmy){
    .profile = profile,
    .camp = camp,
    .verbs = wt_war_known_verbs (profile),
    .always = wt_profile_stance (profile).when & (WT_IF_HEROES | WT_IF_FORAGING),
    .might = might_at (army->level),
    .hp = combatant->state & WT_WAR_IS_DESTROYED ? 0 : profile->hp,
    .potions = army->potions,
    .shots_spent = combatant->shots_spent,
    .wounds = combatant->wounds,
    .initiative = combatant->initiative,
    .modifier = combatant->modifier,
    .rolls = combatant->rolls,
    .fortified = army->garrison != WT_GARRISON_NONE,
    .state = combatant->state,
    .lasting = { army->mired, army->shaken, army->weary },
  };
  wt_war_set_sight (&war->armies[war->n_armies++], &war->ground);
}

static void
load_side (WtWar *war, WtWarCamp camp, const WtWarSide *side)
{
  WtWarHost *host = &war->hosts[camp];

  *host = (WtWarHost){
    .faction = side->faction,
    .computer = side->computer,
    .typed_dice = side->typed_dice,
    .duel = side->duel,
    .wiped_out = side->wiped_out,
    .gambit = side->gambit,
    .magic = side->magic,
    .spoils = side->spoils,
    .rolls = side->rolls,
    .kingdom = wt_campaign_kingdom (war->campaign, side->faction),
  };
  if (host->kingdom)
    wt_kingdom_add_control_dc (war->campaign, host->kingdom, &host->control_dc);
  WT_FOREACH (WtCombatant, combatant, side->combatants)
    load_army (war, camp, combatant);
}

static void
load_links (WtWar *war)
{
  for (int army = 0; army < war->n_armies; army++) {
    WtWarSet links =
        set_of (war, wt_encounter_find (war->encounter, wt_war_id (war, army), NULL)->engaged);
    war->armies[army].engaged |= links;
    WT_FOREACH_ARMY (enemy, links)
    war->armies[enemy].engaged |= WT_BIT (army);
  }
  for (int army = 0; army < war->n_armies; army++)
    wt_war_review (war, army);
}

/* An effect is dropped where an army that it needs has left the encounter. */
static void
load_effect (WtWar *war, const WtWarEffect *effect)
{
  const WtWarMark mark = {
    .kind = effect->kind,
    .ends = effect->ends,
    .value = (gint16) effect->value,
    .army = (gint16) wt_war_index (war, effect->army),
    .cause = (gint16) wt_war_index (war, effect->cause),
    .against = (gint16) wt_war_index (war, effect->against),
    .turn_of = (gint16) wt_war_index (war, effect->turn_of),
  };
  if (mark.army >= 0 && (mark.against >= 0 || !effect->against) &&
      (mark.turn_of >= 0 || mark.ends == WT_WAR_ENDS_NEVER))
    wt_war_mark (war, mark);
}

static void
load_step (WtWar *war, const WtWarStep *step)
{
  WtWarTask *task = wt_war_push (war, step->kind, wt_war_index (war, step->army));

  if (task->army < 0)
    task->camp = step->camp;
  task->target = step->at_fort ? WT_WAR_FORT : wt_war_index (war, step->target);
  task->ally = wt_war_index (war, step->ally);
  task->verb = step->verb;
  task->among = set_of (war, step->among);
  task->amount = step->amount;
  task->ruling = step->ruling;
}

static void
load_turn (WtWar *war, const WtEncounter *encounter)
{
  war->phase = encounter->phase;
  war->result = encounter->result;
  war->round = encounter->round;
  war->quiet = encounter->quiet;
  war->acting = wt_war_index (war, encounter->acting);
  war->actions = encounter->actions;
  war->attacks = encounter->attacks;
  war->focus = encounter->focus || encounter->attacks == 0 ? wt_war_index (war, encounter->focus)
                                                           : WT_WAR_FORT;
  war->scattered = encounter->scattered;
}

WtWar *
wt_war_new (const WtCampaign *campaign, const WtEncounter *encounter)
{
  WtWar *war = g_new0 (WtWar, 1);

  war->campaign = wt_record_ref (campaign);
  war->encounter = wt_record_ref (encounter);
  war->ground = encounter->ground;
  war->fort = wt_realms_fort_type (campaign->realms, encounter->fort);
  war->fort_hp = war->fort ? MAX (war->fort->hp - encounter->fort_damage, 0) : 0;
  war->holder = encounter->holder;
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    load_side (war, camp, encounter->sides[camp]);
  load_links (war);
  load_turn (war, encounter);
  WT_FOREACH (WtWarEffect, effect, encounter->effects)
    load_effect (war, effect);
  for (guint i = wt_list_len (encounter->steps); i-- > 0;)
    load_step (war, wt_list_get (encounter->steps, i));
  wt_war_set_dice (war, wt_dice_key (campaign->seed));
  return war;
}

void
wt_war_free (WtWar *war)
{
  for (int army = 0; army < war->n_armies; army++)
    wt_profile_free (war->armies[army].profile);
  wt_record_unref (war->encounter);
  wt_record_unref (war->campaign);
  g_free (war);
}

void
wt_war_set_dice (WtWar *war, WtDiceKey key)
{
  key = wt_dice_key_text (wt_dice_key_text (key, wt_encounter_type.name), war->encounter->id);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    war->hosts[camp].key = wt_dice_key_number (key, -1 - (int) camp);
  for (int army = 0; army < war->n_armies; army++)
    war->armies[army].key = wt_dice_key_text (key, wt_war_id (war, army));
}

static void
store_army (const WtWarArmy *self, WtPlay *play)
{
  WtArmy *army = wt_play_army (play, self->profile->army->id, NULL);

  if (self->hp != self->profile->hp)
    wt_army_set_hp (army, self->profile, self->hp);
  army->potions = self->potions;
  army->mired = self->lasting[WT_WAR_EFFECT_MIRED];
  army->shaken = self->lasting[WT_WAR_EFFECT_SHAKEN];
  army->weary = self->lasting[WT_WAR_EFFECT_WEARY];
  if (self->fortified != (army->garrison != WT_GARRISON_NONE))
    army->garrison = self->fortified ? WT_GARRISON_BRIEF : WT_GARRISON_NONE;
}

static void
store_fallen (const WtWarArmy *self, WtWarSide *side)
{
  WtFallen *fallen = wt_list_add_new (&side->fallen, &wt_fallen_type);

  fallen->army = self->profile->army->id;
  fallen->name = self->profile->army->name;
  fallen->faction = self->profile->army->faction;
  fallen->army_class = self->profile->army_class;
  fallen->place = (int) wt_list_len (side->combatants);
  fallen->initiative = self->initiative;
  fallen->wounds = self->wounds;
}

static void
store_side (const WtWar *war, const WtWarHost *host, WtWarSide *side)
{
  side->wiped_out = host->wiped_out;
  side->spoils = host->spoils;
  side->rolls = host->rolls;
  wt_list_take (&side->combatants, NULL);
  wt_list_take (&side->fallen, NULL);
  WT_FOREACH_ARMY (army, host->armies)
  {
    const WtWarArmy *self = &war->armies[army];
    if (war->phase == WT_WAR_OVER && wt_war_is (self, WT_WAR_IS_DESTROYED))
      store_fallen (self, side);
    WtCombatant *combatant = wt_list_add_new (&side->combatants, &wt_combatant_type);
    combatant->army = wt_war_id (war, army);
    combatant->initiative = self->initiative;
    combatant->state = self->state;
    combatant->engaged = ids_of (war, self->engaged);
    combatant->shots_spent = self->shots_spent;
    combatant->wounds = self->wounds;
    combatant->modifier = self->modifier;
    combatant->rolls = self->rolls;
  }
}

static void
store_mark (const WtWar *war, const WtWarMark *mark, WtWarEffect *effect)
{
  effect->kind = mark->kind;
  effect->ends = mark->ends;
  effect->value = mark->value;
  effect->army = wt_war_id (war, mark->army);
  effect->cause = wt_war_id (war, mark->cause);
  effect->against = wt_war_id (war, mark->against);
  effect->turn_of = wt_war_id (war, mark->turn_of);
}

static void
store_task (const WtWar *war, const WtWarTask *task, WtWarStep *step)
{
  step->kind = task->kind;
  step->camp = task->camp;
  step->army = wt_war_id (war, task->army);
  step->target = wt_war_id (war, task->target);
  step->at_fort = task->target == WT_WAR_FORT;
  step->ally = wt_war_id (war, task->ally);
  step->verb = task->verb;
  step->among = ids_of (war, task->among);
  step->amount = task->amount;
  step->ruling = task->ruling;
}

static void
store_encounter (const WtWar *war, WtEncounter *encounter)
{
  encounter->phase = war->phase;
  encounter->result = war->result;
  encounter->round = war->round;
  encounter->quiet = war->quiet;
  encounter->acting = wt_war_id (war, war->acting);
  encounter->actions = war->actions;
  encounter->attacks = war->attacks;
  encounter->focus = wt_war_id (war, war->focus);
  encounter->scattered = war->scattered;
  if (war->fort)
    encounter->fort_damage = war->fort->hp - war->fort_hp;
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    store_side (war, &war->hosts[camp], wt_record_edit (&encounter->sides[camp]));
  wt_list_take (&encounter->effects, NULL);
  for (int i = 0; i < war->n_marks; i++)
    store_mark (war, &war->marks[i], wt_list_add_new (&encounter->effects, &wt_war_effect_type));
  wt_list_take (&encounter->steps, NULL);
  /* That an action is due follows from the rest. */
  for (int i = war->n_tasks; i-- > 0;)
    if (war->tasks[i].kind != WT_WAR_STEP_ACTION)
      store_task (war, &war->tasks[i], wt_list_add_new (&encounter->steps, &wt_war_step_type));
}

static void
store_kingdom (const WtWarHost *host, WtRealms *realms)
{
  if (host->xp == 0 && host->unrest == 0 && host->triumphs == 0)
    return;
  WtKingdom *kingdom = wt_list_edit_id (&realms->kingdoms, host->faction);
  wt_kingdom_figure_add (&kingdom->xp, host->xp);
  wt_kingdom_figure_add (&kingdom->unrest, host->unrest);
  wt_kingdom_figure_add (&kingdom->triumphs, host->triumphs);
}

void
wt_war_store (const WtWar *war, WtPlay *play)
{
  WtRealms *realms = wt_play_realms (play);
  WtEncounter *encounter = wt_list_edit_id (&realms->encounters, war->encounter->id);

  if (encounter->phase == WT_WAR_MUSTERING)
    encounter->turn = realms->turn;
  store_encounter (war, encounter);
  if (encounter->fort_damage != war->encounter->fort_damage &&
      wt_hexes_get (realms->hexes, encounter->hex)->fort == encounter->fort)
    wt_hexes_edit (&realms->hexes, encounter->hex)->fort_damage = encounter->fort_damage;
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    store_kingdom (&war->hosts[camp], realms);
  for (int army = 0; army < war->n_armies; army++)
    store_army (&war->armies[army], play);
  for (int army = 0; war->phase == WT_WAR_OVER && army < war->n_armies; army++)
    if (wt_war_is (&war->armies[army], WT_WAR_IS_DESTROYED))
      wt_play_remove (play, wt_war_id (war, army));
}
