/* K23-K31 and K86, with fixed dice. */
#include "wt-encounter.h"
#include "wt-test-turn.h"

#define DEPLOY(to, ...) FOOT (DEPLOY, .hex = (to), __VA_ARGS__)

/* Puts "foot" back as it began, and leaves the kingdom calm. */
static WtArmy *
afresh (void)
{
  kingdom ()->unrest = 0;
  wt_list_take (&realms ()->encounters, NULL);
  return add_army ("foot", "us", "B3");
}

static void
assert_way (WtDeed deed, int cost, int dc, int shift)
{
  const WtProspect *prospect = weigh (deed);

  g_assert_cmpint (prospect->march.cost, ==, cost);
  g_assert_cmpint (wt_sum_value (&prospect->dc), ==, dc);
  g_assert_cmpint (prospect->shift, ==, shift);
}

static void
set_column (char column, WtTerrain terrain)
{
  for (int row = '1'; row <= '5'; row++)
    province ((char[]){ column, (char) row, 0 })->terrain = terrain;
}

static void
test_deploy_degrees (void)
{
  army ("foot")->garrison = WT_GARRISON_THRIFTY;
  play (DEPLOY ("D3"), CS);
  g_assert_true (army ("foot")->efficient && army ("foot")->hex == wt_id ("D3"));
  g_assert_cmpint (army ("foot")->garrison, ==, WT_GARRISON_NONE);
  afresh ();
  play (DEPLOY ("D3"), SUCCESS);
  g_assert_true (!army ("foot")->efficient && army ("foot")->hex == wt_id ("D3"));
  for (int hurt = 0; hurt <= 1; hurt++) {
    afresh ();
    play (DEPLOY ("D3"), hurt ? FAILURE " 5" : FAILURE " 6");
    g_assert_true (army ("foot")->hex == wt_id ("D3") && army ("foot")->weary == 1);
    g_assert_cmpint (army ("foot")->damage, ==, hurt);
    afresh ();
    play (DEPLOY ("D3"), hurt ? CF " 3 10" : CF " 3 11");
    g_assert_true (army ("foot")->lost && army ("foot")->hex == wt_id ("C3"));
    g_assert_cmpint (army ("foot")->damage, ==, hurt);
    g_assert_cmpint (kingdom ()->unrest, ==, 3);
  }
  next_turn ();
  refuse (DEPLOY ("B3"), "K89");
  refuse (FOOT (DISBAND), "K89");
  refuse (FOOT (RECOVER, .thing = "damaged"), "K89");
}

static void
test_forced_march (void)
{
  play (DEPLOY ("D3", .forced = TRUE), "6");
  g_assert_cmpint (army ("foot")->weary, ==, 1);
  afresh ();
  play (DEPLOY ("D3", .forced = TRUE), "5 20");
  g_assert_cmpint (army ("foot")->weary, ==, 3);
  afresh ();
  play (DEPLOY ("D3", .forced = TRUE), "1 1 20");
  g_assert_cmpint (army ("foot")->weary, ==, 2);
  afresh ();
  join (WT_WAY_RIVER, "B3 C3");
  refuse (DEPLOY ("C3", .forced = TRUE, .skill = "boating"), "K23");
}

static void
test_deploy_conditions (void)
{
  army ("foot")->weary = 1;
  g_assert_cmpint (wt_sum_value (&weigh (DEPLOY ("C3"))->modifier), ==, 8);
  g_assert_cmpint (wt_sum_value (&weigh (FOOT (GARRISON))->modifier), ==, 9);
  army ("foot")->mired = 3;
  g_assert_cmpint (wt_sum_value (&weigh (DEPLOY ("C3"))->modifier), ==, 7);
  army ("foot")->mired = 4;
  refuse (DEPLOY ("C3"), "K92");

  afresh ()->shaken = 1;
  play (DEPLOY ("C3"), FAILURE " 1 10");
  g_assert_cmpint (army ("foot")->shaken, ==, 2);

  afresh ()->damage = 4;
  refuse (DEPLOY ("D3"), "K83");
  refuse (FOOT (GARRISON), "K83");
  play (DEPLOY ("C3"), FAILURE " 1 16");
  g_assert_cmpstr (army ("foot")->hex, ==, "C3");
  afresh ()->damage = 4;
  play (DEPLOY ("C3"), FAILURE " 1 15");
  g_assert_null (army ("foot"));
}

static void
test_borders (void)
{
  assert_way (DEPLOY ("D3"), 2, 20, 0);
  assert_way (DEPLOY ("V3"), 20, 25, 0);
  refuse (DEPLOY ("W3"), "K23");
  refuse (DEPLOY ("B3"), "K23");
  army ("foot")->hex = wt_id ("H3");
  assert_way (DEPLOY ("K3"), 3, 20, 0);
  assert_way (DEPLOY ("W3"), 15, 30, 0);
  /* It goes round an enemy's hex, since the check is easier so. */
  province ("J3")->owner = wt_id ("them");
  assert_way (DEPLOY ("K3"), 4, 20, 0);
  wt_ids_add (&((WtFaction *) wt_list_edit_id (&country->factions, "us"))->allies, wt_id ("them"));
  assert_way (DEPLOY ("W3"), 15, 20, 0);
}

static void
test_terrain (void)
{
  army ("foot")->hex = wt_id ("F3");
  set_column ('G', WT_TERRAIN_FOREST);
  assert_way (DEPLOY ("I3"), 3, 20, 0);
  set_column ('G', WT_TERRAIN_SWAMP);
  set_column ('H', WT_TERRAIN_MOUNTAINS);
  assert_way (DEPLOY ("I3"), 5, 20, 0);
  join (WT_WAY_ROAD, "F3 G3");
  assert_way (DEPLOY ("I3"), 4, 20, 0);
  join (WT_WAY_ROAD, "G3 H3 I3");
  assert_way (DEPLOY ("I3"), 3, 20, 1);
  join (WT_WAY_RIVER, "H3 I3");
  assert_way (DEPLOY ("I3"), 4, 20, 1);
  join (WT_WAY_BRIDGE, "H3 I3");
  assert_way (DEPLOY ("I3"), 3, 20, 1);
  play (DEPLOY ("I3"), FAILURE);
  g_assert_cmpint (army ("foot")->weary, ==, 0);
}

static void
test_water (void)
{
  army ("foot")->hex = wt_id ("F3");
  set_column ('G', WT_TERRAIN_WATER);
  assert_way (DEPLOY ("H3"), 3, 20, 0);
  refuse (DEPLOY ("G3"), "K23");
  set_column ('H', WT_TERRAIN_WATER);
  set_column ('I', WT_TERRAIN_WATER);
  refuse (DEPLOY ("J3", .skill = "exploration"), "K23");
  g_assert_cmpint (weigh (DEPLOY ("J3"))->skill, ==, WT_SKILL_BOATING);
  assert_way (DEPLOY ("J3"), 4, 20, 0);
  refuse (DEPLOY ("L3", .skill = "boating"), "K23");
  join (WT_WAY_RIVER, "J2 J3 K2 K3 L2 L3");
  assert_way (DEPLOY ("L3", .skill = "boating"), 6, 20, 0);
}

static void
test_magic (void)
{
  refuse (DEPLOY ("Y3", .skill = "magic"), "K23");
  kingdom ()->ranks[WT_SKILL_MAGIC] = WT_RANK_MASTER;
  set_column ('G', WT_TERRAIN_MOUNTAINS);
  assert_way (DEPLOY ("Y3"), 23, 30, 0);
  g_assert_cmpint (weigh (DEPLOY ("Y3"))->march.range, ==, 30);
  province ("Y3")->owner = wt_id ("us");
  assert_way (DEPLOY ("Y3", .skill = "magic"), 23, 20, 0);
}

static void
test_garrison (void)
{
  army ("foot")->type = wt_id ("cavalry");
  play (FOOT (GARRISON), CS);
  g_assert_cmpint (wt_kingdom_upkeep (country, kingdom ()).total, ==, 1);
  g_assert_false (army ("foot")->efficient);
  WtArmyType *hungry = wt_record_copy (wt_realms_army_type (realms (), "cavalry"));
  hungry->consumption = 5;
  wt_list_put (wt_realms_list (realms (), &wt_army_type_type), hungry);
  g_assert_cmpint (wt_kingdom_upkeep (country, kingdom ()).total, ==, 3);
  afresh ();
  play (FOOT (GARRISON), SUCCESS);
  next_turn ();
  g_assert_cmpint (army ("foot")->garrison, ==, WT_GARRISON_HELD);
  afresh ();
  play (FOOT (GARRISON), FAILURE);
  g_assert_cmpint (army ("foot")->garrison, ==, WT_GARRISON_BRIEF);
  next_turn ();
  g_assert_cmpint (army ("foot")->garrison, ==, WT_GARRISON_NONE);
  play (FOOT (GARRISON), CF);
  g_assert_cmpint (kingdom ()->unrest, ==, 1);
  for (int turn = 0; turn < 4; turn++) {
    next_turn ();
    refuse (FOOT (GARRISON), "K24");
  }
  next_turn ();
  g_assert_cmpint (weigh (FOOT (GARRISON))->skill, ==, WT_SKILL_POLITICS);
  g_assert_null (army ("foot")->bans);
}

static void
test_garrison_sites (void)
{
  army ("foot")->hex = wt_id ("H3");
  refuse (FOOT (GARRISON), "K24");
  hex ("H3")->refuge = TRUE;
  refuse (FOOT (GARRISON, .skill = "politics"), "K24");
  g_assert_cmpint (weigh (FOOT (GARRISON))->skill, ==, WT_SKILL_DEFENSE);
  assert_way (FOOT (GARRISON), 0, 25, 0);
  army ("foot")->hex = wt_id ("X3");
  hex ("X3")->work_site = WT_WORK_SITE_MINE;
  g_assert_cmpint (weigh (FOOT (GARRISON))->skill, ==, WT_SKILL_ENGINEERING);
  assert_way (FOOT (GARRISON), 0, 30, 0);
}

static void
assert_gambit (WtDeed deed, const char *dice, int ours, int theirs)
{
  afresh ();
  play (deed, dice);

  const WtEncounter *battle = wt_realms_pending_encounter (realms ());
  g_assert_cmpstr (battle->hex, ==, "B3");
  g_assert_cmpint (battle->sides[WT_WAR_ATTACKERS]->gambit, ==, ours);
  g_assert_cmpint (battle->sides[WT_WAR_DEFENDERS]->gambit, ==, theirs);
  g_assert_cmpuint (wt_list_len (battle->sides[WT_WAR_DEFENDERS]->combatants), ==, 2);
}

static void
test_gambit (void)
{
  refuse (FOOT (GAMBIT), "K25");
  add_army ("dull", "them", "B3")->level = 1;
  add_army ("sharp", "them", "B3");
  assert_way (FOOT (GAMBIT), 0, 22, 0);
  refuse (FOOT (GAMBIT, .other = "foot"), "K25");
  assert_gambit (FOOT (GAMBIT, .unchecked = TRUE), "", 0, 0);
  assert_gambit (FOOT (GAMBIT), "2", 0, 4);
  assert_gambit (FOOT (GAMBIT), "11", 0, 0);
  assert_gambit (FOOT (GAMBIT, .skill = "intrigue"), "12", 2, 0);
  g_assert_cmpint (army ("dull")->shaken, ==, 0);
  assert_gambit (FOOT (GAMBIT, .other = "dull"), CS, 2, 0);
  assert_gambit (FOOT (GAMBIT, .other = "dull"), CS, 2, 0);
  g_assert_cmpint (army ("dull")->shaken, ==, 1);
  g_assert_cmpint (army ("sharp")->shaken, ==, 0);

  add_army ("late", "us", "C3");
  play (DEED (DEPLOY, .army = "late", .hex = "B3"), SUCCESS);
  g_assert_nonnull (
      wt_encounter_find (wt_realms_pending_encounter (realms ()), wt_id ("late"), NULL));
}

static void
add_ally (void)
{
  WtFaction *ally = wt_record_new (&wt_faction_type);

  ally->id = wt_id ("friends");
  wt_ids_add (&ally->allies, wt_id ("us"));
  wt_list_put (&country->factions, ally);
  add_army ("foe", "them", "B3");
  add_army ("aid", "friends", "B3");
}

static void
assert_we_lead (WtWarCamp camp, guint armies)
{
  const WtWarSide *side = wt_realms_pending_encounter (realms ())->sides[camp];

  g_assert_cmpuint (wt_list_len (realms ()->encounters), ==, 1);
  g_assert_cmpstr (side->faction, ==, "us");
  g_assert_false (side->computer);
  g_assert_cmpuint (wt_list_len (side->combatants), ==, armies);
}

/* The ally's army comes first by its id, and its faction has no kingdom. */
static void
test_allies_attacked (void)
{
  add_ally ();
  play (DEED (GAMBIT, .army = "foe"), "");
  assert_we_lead (WT_WAR_DEFENDERS, 2);
  add_army ("late", "friends", "C3");
  play (DEED (PLACE, .army = "late", .hex = "B3"), "");
  assert_we_lead (WT_WAR_DEFENDERS, 3);
}

static void
test_allies_attacking (void)
{
  add_ally ();
  play (FOOT (GAMBIT, .unchecked = TRUE), "");
  play (DEED (GAMBIT, .army = "aid"), "");
  assert_we_lead (WT_WAR_ATTACKERS, 2);

  afresh ()->damage = 4;
  army ("aid")->activities = 0;
  play (DEED (GAMBIT, .army = "aid"), "");
  play (FOOT (RECOVER), CS);
  assert_we_lead (WT_WAR_ATTACKERS, 2);
}

static void
test_battle_ids (void)
{
  add_army ("foe", "them", "B3");
  play (FOOT (GAMBIT, .unchecked = TRUE), "");
  WtId first = wt_realms_pending_encounter (realms ())->id;
  ((WtLogEntry *) wt_list_edit (&realms ()->log, 0))->encounter = first;
  afresh ();
  play (FOOT (GAMBIT, .unchecked = TRUE), "");
  g_assert_cmpstr (wt_realms_pending_encounter (realms ())->id, !=, first);
}

static void
test_outfit (void)
{
  static const struct {
    const char *die;
    int rp;
    gboolean has, efficient;
  } cases[] = { { CS, 75, TRUE, TRUE },
                { SUCCESS, 75, TRUE, FALSE },
                { FAILURE, 100, FALSE, FALSE },
                { CF, 75, FALSE, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    afresh ();
    kingdom ()->rp = 100;
    play (FOOT (OUTFIT, .thing = "magic-armor-1"), cases[i].die);
    g_assert_cmpint (kingdom ()->rp, ==, cases[i].rp);
    g_assert_cmpint (wt_ids_contain (army ("foot")->gear, wt_id ("magic-armor-1")), ==,
                     cases[i].has);
    g_assert_cmpint (army ("foot")->efficient, ==, cases[i].efficient);
  }
  afresh ();
  refuse (FOOT (OUTFIT, .thing = "magic-armor-2"), "K26");
  refuse (FOOT (OUTFIT, .thing = "magic-armor-1", .skill = "engineering"), "K26");
  weigh (FOOT (OUTFIT, .thing = "magic-armor-1", .skill = "magic"));
  weigh (FOOT (OUTFIT, .thing = "additional-weapon", .skill = "engineering"));
  army ("foot")->level = 11;
  refuse (FOOT (OUTFIT, .thing = "magic-armor-2"), "K26");
  kingdom ()->level = 11;
  wt_ids_add (&army ("foot")->gear, wt_id ("magic-armor-1"));
  g_assert_cmpint (weigh (FOOT (OUTFIT, .thing = "magic-armor-2"))->price, ==, 25);
  kingdom ()->rp = 24;
  refuse (FOOT (OUTFIT, .thing = "magic-armor-2"), "K26");
  kingdom ()->ranks[WT_SKILL_MAGIC] = WT_RANK_TRAINED;
  refuse (FOOT (OUTFIT, .thing = "healing-potion"), "K26");
}

static void
test_spoils (void)
{
  refuse (FOOT (OUTFIT, .thing = "magic-weapons-1", .skill = "warfare"), "K26");
  add_army ("foe", "them", "B3");
  play (FOOT (GAMBIT, .unchecked = TRUE), "");
  WtEncounter *battle = wt_list_edit (&realms ()->encounters, 0);
  battle->phase = WT_WAR_OVER;
  battle->result = WT_WAR_DRAWN;
  ((WtWarSide *) wt_record_edit (&battle->sides[WT_WAR_ATTACKERS]))->spoils = 4;
  next_turn ();
  kingdom ()->ranks[WT_SKILL_MAGIC] = WT_RANK_UNTRAINED;
  refuse (FOOT (OUTFIT, .thing = "magic-armor-1", .skill = "warfare"), "K26");
  play (FOOT (OUTFIT, .thing = "magic-weapons-1", .skill = "warfare"), SUCCESS);
  g_assert_true (army ("foot")->gear && kingdom ()->rp == 100);
  next_turn ();
  refuse (FOOT (OUTFIT, .thing = "healing-potion", .skill = "warfare"), "K26");
}

static void
test_recover (void)
{
  const char *const dice[] = { CF, FAILURE, SUCCESS, CS };

  refuse (FOOT (RECOVER), "K27");
  for (int degree = 0; degree < WT_N_DEGREES; degree++) {
    afresh ()->damage = 3;
    play (FOOT (RECOVER), dice[degree]);
    g_assert_cmpint (army ("foot")->damage, ==, 3 - MAX (degree - 1, 0));
    g_assert_cmpint (kingdom ()->unrest, ==, degree == 0);
    afresh ()->shaken = 3;
    play (FOOT (RECOVER), dice[degree]);
    g_assert_cmpint (army ("foot")->shaken, ==, 3 - MAX (degree - 1, 0));
    afresh ()->lost = TRUE;
    play (FOOT (RECOVER, .hex = "C2"), dice[degree]);
    g_assert_cmpint (army ("foot")->lost, ==, degree < WT_SUCCESS);
    g_assert_cmpstr (army ("foot")->hex, ==, degree < WT_SUCCESS ? "B3" : "C2");
  }
  afresh ()->damage = 4;
  refuse (FOOT (RECOVER, .thing = "damaged"), "K27");
  refuse (FOOT (RECOVER, .skill = "politics"), "K27");
  kingdom ()->ranks[WT_SKILL_POLITICS] = WT_RANK_MASTER;
  weigh (FOOT (RECOVER, .skill = "politics"));
  kingdom ()->ranks[WT_SKILL_WARFARE] = WT_RANK_TRAINED;
  refuse (FOOT (RECOVER, .skill = "warfare"), "K27");
  assert_way (FOOT (RECOVER), 0, 25, 0);
  play (FOOT (RECOVER), CS);
  g_assert_cmpint (army ("foot")->damage, ==, 3);
  afresh ()->damage = 4;
  play (FOOT (RECOVER), "5");
  g_assert_true (!army ("foot") && kingdom ()->unrest == 1);
}

static void
test_recover_skills (void)
{
  static const char *const cures[][3] = {
    { "damaged", "defense", "folklore" },    { "mired", "engineering", "magic" },
    { "shaken", "arts", "warfare" },         { "weary", "defense", "arts" },
    { "lost", "exploration", "wilderness" },
  };
  army ("foot")->damage = army ("foot")->mired = army ("foot")->shaken = army ("foot")->weary = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (cures); i++) {
    int second = wt_words_find (&wt_skill_words, cures[i][2]);
    army ("foot")->lost = i == 4;
    for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++)
      kingdom ()->ranks[skill] = WT_RANK_UNTRAINED;
    weigh (FOOT (RECOVER, .thing = cures[i][0], .skill = cures[i][1]));
    kingdom ()->ranks[second] = WT_RANK_TRAINED;
    refuse (FOOT (RECOVER, .thing = cures[i][0], .skill = cures[i][2]), "K27");
    kingdom ()->ranks[second] = WT_RANK_EXPERT;
    kingdom ()->modifiers[second] = 11 + (int) i;
    g_assert_cmpint (weigh (FOOT (RECOVER, .thing = cures[i][0]))->skill, ==, second);
  }
}

static void
test_train (void)
{
  assert_way (FOOT (TRAIN, .thing = "darkvision"), 0, 15, 0);
  refuse (FOOT (TRAIN, .thing = "flaming-shot"), "K36");
  play (FOOT (TRAIN, .thing = "merciless"), CF);
  g_assert_true (army ("foot")->weary == 1 && !army ("foot")->tactics);
  afresh ();
  play (FOOT (TRAIN, .thing = "merciless"), FAILURE);
  g_assert_true (army ("foot")->weary == 0 && !army ("foot")->tactics);
  next_turn ();
  play (FOOT (TRAIN, .thing = "merciless", .skill = "scholarship"), CS);
  play (FOOT (TRAIN, .thing = "darkvision"), SUCCESS);
  next_turn ();
  refuse (FOOT (TRAIN, .thing = "keen-eyed"), "K12");
  play (FOOT (TRAIN, .thing = "keen-eyed", .other = "merciless"), SUCCESS);
  g_assert_true (wt_ids_contain (army ("foot")->tactics, wt_id ("keen-eyed")));
  g_assert_false (wt_ids_contain (army ("foot")->tactics, wt_id ("merciless")));
}

static void
test_efficient (void)
{
  play (DEPLOY ("C3"), CS);
  g_assert_cmpint (wt_sum_value (&weigh (DEPLOY ("B3"))->modifier), ==, 5);
  play (DEPLOY ("B3"), CS);
  g_assert_false (army ("foot")->efficient);
  refuse (FOOT (GARRISON), "K19");

  afresh ()->shaken = 2;
  refuse (FOOT (EASE), "K86");
  play (DEPLOY ("C3"), CS);
  play (FOOT (EASE, .thing = "shaken"), "");
  g_assert_cmpint (army ("foot")->shaken, ==, 1);
  refuse (DEPLOY ("B3"), "K19");

  afresh ();
  play (DEPLOY ("C3"), CS);
  next_turn ();
  g_assert_false (army ("foot")->efficient);
}

static void
test_pass_gear_and_disband (void)
{
  add_army ("heir", "us", "C3")->level = 11;
  add_army ("foe", "them", "B3");
  add_army ("green", "us", "B3")->level = 4;
  army ("foot")->level = 11;
  army ("foot")->potions = 1;
  wt_ids_add (&army ("foot")->gear, wt_id ("magic-armor-2"));
  wt_ids_add (&army ("heir")->gear, wt_id ("magic-armor-1"));
  refuse (FOOT (PASS_GEAR, .thing = "magic-armor-2", .other = "heir"), "K31");
  refuse (FOOT (PASS_GEAR, .thing = "healing-potion", .other = "foe"), "K31");
  refuse (FOOT (PASS_GEAR, .thing = "magic-armor-2", .other = "green"), "K26");
  refuse (FOOT (PASS_GEAR, .thing = "additional-weapon", .other = "green"), "K31");
  army ("heir")->hex = wt_id ("B3");
  play (FOOT (PASS_GEAR, .thing = "magic-armor-2", .other = "heir"), "");
  play (FOOT (PASS_GEAR, .thing = "healing-potion", .other = "heir"), "");
  g_assert_cmpstr (army ("heir")->gear->ids[0], ==, "magic-armor-2");
  g_assert_cmpstr (army ("foot")->gear->ids[0], ==, "magic-armor-1");
  g_assert_true (army ("heir")->potions == 1 && army ("foot")->potions == 0 &&
                 kingdom ()->rp == 100);
  play (FOOT (DISBAND), "");
  g_assert_null (army ("foot"));
  g_assert_cmpint (wt_kingdom_upkeep (country, kingdom ()).total, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  wt_turn_test_add ("/activities/k23-degrees", test_deploy_degrees);
  wt_turn_test_add ("/activities/k23-forced-march", test_forced_march);
  wt_turn_test_add ("/activities/k23-conditions", test_deploy_conditions);
  wt_turn_test_add ("/activities/k23-borders", test_borders);
  wt_turn_test_add ("/activities/k23-terrain", test_terrain);
  wt_turn_test_add ("/activities/k23-water", test_water);
  wt_turn_test_add ("/activities/k23-magic", test_magic);
  wt_turn_test_add ("/activities/k24-degrees", test_garrison);
  wt_turn_test_add ("/activities/k24-sites", test_garrison_sites);
  wt_turn_test_add ("/activities/k25-gambit", test_gambit);
  wt_turn_test_add ("/activities/k25-allies-attacked", test_allies_attacked);
  wt_turn_test_add ("/activities/k25-allies-attacking", test_allies_attacking);
  wt_turn_test_add ("/activities/k25-battle-ids", test_battle_ids);
  wt_turn_test_add ("/activities/k26-outfit", test_outfit);
  wt_turn_test_add ("/activities/k26-spoils", test_spoils);
  wt_turn_test_add ("/activities/k27-degrees", test_recover);
  wt_turn_test_add ("/activities/k27-skills", test_recover_skills);
  wt_turn_test_add ("/activities/k29-train", test_train);
  wt_turn_test_add ("/activities/k86-efficient", test_efficient);
  wt_turn_test_add ("/activities/k30-k31-gear", test_pass_gear_and_disband);
  return g_test_run ();
}
