#include "wt-test-war.h"

#include "wt-campaign-file.h"
#include "wt-encounter-setup.h"
#include "wt-test-crowd.h"
#include "wt-training.h"
#include "wt-validate.h"

#define GAMES_A_MATCH 10

static gconstpointer
any_of (GRand *rand, const WtCampaign *campaign, const WtRecordType *type)
{
  g_autoptr (WtList) all = wt_realms_catalogue (campaign->realms, type);
  return wt_list_get (all, (guint) g_rand_int_range (rand, 0, (int) all->len));
}

static int
sometimes (GRand *rand, int most)
{
  return g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 0, most + 1) : 0;
}

static void
train (GRand *rand, const WtCampaign *campaign, WtArmy *army, gboolean lawless)
{
  for (int tries = 0; tries < 12; tries++) {
    g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
    const WtTactic *tactic = any_of (rand, campaign, &wt_tactic_type);
    const WtGear *gear = any_of (rand, campaign, &wt_gear_type);
    if (lawless ? tries < 7 : wt_army_may_learn (profile, tactic, NULL, NULL))
      wt_ids_append (&army->tactics, tactic->id);
    if (tries < 3 && wt_army_may_equip (profile, gear, NULL))
      wt_army_equip (campaign->realms, army, gear);
  }
  if (g_rand_int_range (rand, 0, 3) == 0 &&
      !wt_ids_contain (army->gear, wt_id ("additional-weapon")) &&
      (lawless || army->type != wt_id ("siege")))
    wt_ids_add (&army->gear, wt_id ("additional-weapon"));
}

static WtArmy *
army_new (GRand *rand, const WtCampaign *campaign, int level, gboolean lawless)
{
  WtArmy *army = wt_record_new (&wt_army_type);
  const WtArmyType *type;

  level += lawless ? g_rand_int_range (rand, -3, 4) : 0;
  army->level = CLAMP (level, 1, WT_MAX_LEVEL);
  do
    type = any_of (rand, campaign, &wt_army_type_type);
  while (!lawless && type->level > level);
  army->type = type->id;
  army->hex = wt_id ("field");
  train (rand, campaign, army, lawless);
  if (lawless) {
    army->damage = sometimes (rand, 3);
    army->mired = sometimes (rand, WT_MAX_CONDITION);
    army->shaken = sometimes (rand, WT_MAX_CONDITION);
    army->weary = sometimes (rand, WT_MAX_CONDITION);
    army->potions = sometimes (rand, WT_MAX_POTIONS);
    army->garrison = sometimes (rand, WT_GARRISON_THRIFTY);
    army->heroes = sometimes (rand, 1) ? wt_id ("Ysolde") : NULL;
  }
  return army;
}

static void
enlist (WtCampaign *campaign, WtEncounter *encounter, WtWarCamp camp, WtArmy *army, int number)
{
  g_autofree char *id = g_strdup_printf ("%c%d", camp == WT_WAR_ATTACKERS ? 'a' : 'd', number);

  army->id = wt_id (id);
  army->faction = encounter->sides[camp]->faction;
  wt_encounter_enlist (encounter, camp, army->id);
  wt_list_put (&campaign->realms->armies, army);
}

static void
unsettle (GRand *rand, const WtCampaign *campaign, WtEncounter *encounter)
{
  const WtFortType *fort = any_of (rand, campaign, &wt_fort_type_type);

  encounter->ground = (WtWarGround){ sometimes (rand, 2), sometimes (rand, 3), sometimes (rand, 2),
                                     sometimes (rand, 1) };
  encounter->fort = g_rand_boolean (rand) ? fort->id : NULL;
  encounter->holder = g_rand_boolean (rand);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    encounter->sides[camp]->gambit = sometimes (rand, 4);
    encounter->sides[camp]->magic = sometimes (rand, 2);
    encounter->sides[camp]->duel = sometimes (rand, 1);
  }
}

WtCampaign *
wt_test_war_new (GRand *rand, WtTestWarRecipe recipe)
{
  WtCampaign *campaign = wt_test_parse (
      "<campaign system='kingdom'><faction id='us'/><faction id='them'/><map><province "
      "id='field'/></map><realms>"
      "<kingdom faction='us' players='true' level='8' warfare='14' defense='14'/>"
      "<kingdom faction='them' level='8' warfare='14' defense='14'/></realms></campaign>");
  WtEncounter *encounter =
      wt_encounter_new (campaign, wt_id ("field"), wt_id ("us"), wt_id ("them"));
  int level = recipe.level ? recipe.level : g_rand_int_range (rand, 1, WT_MAX_LEVEL + 1);
  int most = g_rand_int_range (rand, 0, 30) == 0 ? WT_WAR_MAX_SIDE : 5;
  g_autoptr (GError) error = NULL;

  campaign->seed = g_rand_int (rand);
  for (WtWarCamp camp = 0; camp < (recipe.mirror ? 1 : WT_N_WAR_CAMPS); camp++) {
    for (int left = recipe.armies ? recipe.armies : g_rand_int_range (rand, 1, most + 1); left > 0;
         left--) {
      WtArmy *army = army_new (rand, campaign, level, recipe.lawless);
      if (recipe.mirror)
        enlist (campaign, encounter, WT_WAR_DEFENDERS, wt_record_copy (army), left);
      enlist (campaign, encounter, camp, army, left);
    }
  }
  if (recipe.lawless)
    unsettle (rand, campaign, encounter);
  wt_list_put (&campaign->realms->encounters, encounter);
  wt_campaign_settle (campaign, NULL, &error);
  g_assert_no_error (error);
  return campaign;
}

WtWarMove
wt_test_play_randomly (const WtWar *war, const WtWarTask *task, GRand *rand)
{
  static WtWarMove options[WT_WAR_MAX_OPTIONS];
  int count = wt_war_options (war, task, options);

  g_assert_cmpint (count, >, 0);
  return options[g_rand_int_range (rand, 0, count)];
}

WtWarMove
wt_test_play_naively (const WtWar *war, const WtWarTask *task, GRand *rand)
{
  static WtWarMove options[WT_WAR_MAX_OPTIONS];
  int count = wt_war_options (war, task, options);

  for (int i = 0; i < count && task->kind == WT_WAR_STEP_ACTION; i++)
    if (options[i].verb <= WT_WAR_ADVANCE && wt_war_has (war->standing, options[i].target) &&
        (options[i].verb != WT_WAR_ADVANCE ||
         (war->armies[task->army].profile->knacks & WT_KNACK_MELEE)))
      return options[i];
  return options[task->kind == WT_WAR_STEP_ACTION ? count - 1 : 0];
}

static double
play_match (const WtWar *set_out, GRand *rand, WtTestPlayer rival, WtWarCamp computer)
{
  g_autofree WtWar *war = g_memdup2 (set_out, sizeof *set_out);
  const WtWarTask *task;

  wt_war_set_dice (war, g_rand_int (rand));
  wt_war_start (war);
  while ((task = wt_war_next (war))) {
    const WtWarMove move =
        task->camp == computer ? wt_war_choose (war, task) : rival (war, task, rand);
    wt_war_answer (war, &move);
  }
  return war->result >= WT_WAR_DRAWN ? 0.5 : war->result == wt_war_victory_of (computer);
}

double
wt_test_war_contest (GRand *rand, WtTestPlayer rival, int bouts)
{
  int matches = bouts / GAMES_A_MATCH;
  double won = 0;

  for (int match = 0; match < matches; match++) {
    g_autoptr (WtCampaign) campaign =
        wt_test_war_new (rand, (WtTestWarRecipe){ .armies = 4, .mirror = TRUE });
    g_autoptr (WtWar) war = wt_war_new (campaign, wt_campaign_encounter (campaign, NULL, NULL));
    for (int game = 0; game < GAMES_A_MATCH; game++)
      won += play_match (war, rand, rival, game % WT_N_WAR_CAMPS);
  }
  return won / (matches * GAMES_A_MATCH);
}
