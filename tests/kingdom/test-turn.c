/* K7, K8 and K17-K22, with fixed dice. */
#include "wt-encounter.h"
#include "wt-test-turn.h"

#define RECRUIT(...) DEED (RECRUIT, .name = "Pikes", __VA_ARGS__)

static int
dc_of (WtDeed deed)
{
  return wt_sum_value (&weigh (deed)->dc);
}

static int
modifier_of (WtDeed deed)
{
  return wt_sum_value (&weigh (deed)->modifier);
}

static WtIds *
ids_of (const char *words)
{
  g_auto (GStrv) split = g_strsplit (words, " ", -1);
  WtIds *ids = NULL;

  for (char **word = split; *word; word++)
    wt_ids_append (&ids, wt_id (*word));
  return ids;
}

static void
test_unrest (void)
{
  static const int cases[][2] = { { 0, 10 }, { 1, 9 },  { 4, 9 },  { 5, 8 }, { 9, 8 },
                                  { 10, 7 }, { 14, 7 }, { 15, 6 }, { 40, 6 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    kingdom ()->unrest = cases[i][0];
    g_assert_cmpint (modifier_of (FOOT (GARRISON)), ==, cases[i][1]);
  }
}

/* K2, K4: the GM's status penalty does not add to Unrest's, and an item bonus does. */
static void
test_bonuses (void)
{
  g_autoptr (WtList) bonuses = NULL;

  kingdom ()->unrest = 5;
  for (int i = 0; i < 2; i++) {
    WtBonus *bonus = wt_list_add_new (&bonuses, &wt_bonus_type);
    bonus->value = i ? 3 : -1;
    bonus->type = i ? WT_ITEM : WT_STATUS;
  }
  g_assert_cmpint (modifier_of (FOOT (GARRISON, .bonuses = bonuses)), ==, 11);
}

static void
test_control_dc (void)
{
  static const int cases[][3] = { { 1, 9, 14 },   { 2, 1, 15 },   { 3, 1, 16 },  { 4, 1, 18 },
                                  { 5, 10, 21 },  { 5, 24, 21 },  { 6, 25, 24 }, { 10, 50, 30 },
                                  { 20, 99, 43 }, { 20, 100, 44 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    kingdom ()->level = cases[i][0];
    kingdom ()->size = cases[i][1];
    g_assert_cmpint (dc_of (FOOT (GARRISON)), ==, cases[i][2]);
  }
  kingdom ()->level = 5;
  kingdom ()->size = 0;
  kingdom ()->no_ruler = TRUE;
  g_assert_cmpint (wt_kingdom_size (country, kingdom ()), ==, 20);
  g_assert_cmpint (dc_of (FOOT (GARRISON)), ==, 23);
}

static void
test_recruit (void)
{
  g_autoptr (WtIds) two = ids_of ("hold-the-line darkvision");

  play (RECRUIT (.thing = "infantry", .things = two), FAILURE);
  g_assert_null (army ("pikes"));
  play (RECRUIT (.thing = "infantry", .things = two), SUCCESS);
  g_assert_cmpint (army ("pikes")->level, ==, 5);
  g_assert_cmpstr (army ("pikes")->hex, ==, "B3");
  g_assert_cmpuint (wt_ids_len (army ("pikes")->tactics), ==, 2);
  g_assert_false (army ("pikes")->efficient);
  g_assert_cmpint (kingdom ()->rp, ==, 100);
  g_assert_cmpint (wt_kingdom_upkeep (country, kingdom ()).total, ==, 2);
  refuse (RECRUIT (.thing = "infantry"), "K17");

  play (DEED (RECRUIT, .name = "Horse", .thing = "cavalry"), CS);
  g_assert_true (army ("horse")->efficient);
  play (DEED (RECRUIT, .name = "More", .thing = "infantry"), CF);
  g_assert_cmpint (kingdom ()->unrest, ==, 1);
  refuse (DEED (RECRUIT, .name = "More", .thing = "infantry"), "K28");

  /* K86: a recruit takes its own activity, and then a second. */
  play (DEED (GARRISON, .army = "horse"), "11");
  g_assert_cmpint (modifier_of (DEED (DEPLOY, .army = "horse", .hex = "C3")), ==, 4);
  next_turn ();
  play (DEED (RECRUIT, .name = "More", .thing = "infantry"), "11");
}

static void
test_recruit_refused (void)
{
  g_autoptr (WtIds) two = ids_of ("hold-the-line darkvision");
  g_autoptr (WtIds) high = ids_of ("flaming-shot");

  refuse (RECRUIT (.thing = "siege"), "K17");
  refuse (RECRUIT (.thing = "cavalry", .things = two), "K12");
  refuse (RECRUIT (.thing = "infantry", .things = high), "K36");
  refuse (RECRUIT (.thing = "infantry", .hex = "C3"), "K17");
  hex ("X3")->settlement = WT_TOWN_CITY;
  refuse (RECRUIT (.thing = "infantry", .hex = "X3"), "K17");
  refuse (RECRUIT (.thing = "infantry", .skill = "statecraft"), "K28");
  refuse (RECRUIT (.thing = "infantry", .faction = "them"), "K7");
  refuse (DEED (RECRUIT, .thing = "infantry"), "K17");
  kingdom ()->level = 10;
  g_assert_cmpint (dc_of (RECRUIT (.thing = "skirmisher")), ==, 27);
}

static void
test_specialized (void)
{
  g_autoptr (WtIds) one = ids_of ("darkvision");

  for (int i = 0; i < 2; i++) {
    WtArmyType *type = wt_record_copy (wt_realms_army_type (realms (), "infantry"));
    type->id = wt_id (i ? "elders" : "giants");
    type->group = wt_id ("The Hill Folk");
    wt_list_put (wt_realms_list (realms (), &wt_army_type_type), type);
  }
  kingdom ()->party = wt_id ("H2");
  refuse (RECRUIT (.thing = "giants"), "K16");
  wt_ids_add (&kingdom ()->relations, wt_id ("elders"));
  refuse (RECRUIT (.thing = "giants", .things = one), "K17");
  g_assert_cmpint (weigh (RECRUIT (.thing = "giants"))->skill, ==, WT_SKILL_STATECRAFT);
  play (RECRUIT (.thing = "giants"), SUCCESS);
  g_assert_cmpstr (army ("pikes")->hex, ==, "H2");
  refuse (DEED (RECRUIT, .name = "Elders", .thing = "elders"), "K16");
}

static void
test_level (void)
{
  add_army ("foe", "them", "X3");
  add_army ("heroes", "us", "B3")->level = 9;
  play (DEED (LEVEL), "");
  g_assert_cmpint (kingdom ()->level, ==, 6);
  g_assert_cmpint (army ("foot")->level, ==, 6);
  g_assert_cmpint (army ("heroes")->level, ==, 9);
  g_assert_cmpint (army ("foe")->level, ==, 5);
  play (DEED (LEVEL, .level = 20), "");
  g_assert_cmpint (army ("heroes")->level, ==, 20);
  g_assert_null (army ("foot")->tactics);
  refuse (DEED (LEVEL), "K7");
}

static void
test_order_of_turn (void)
{
  play (DEED (END_TURN), "");
  g_assert_cmpint (realms ()->turn, ==, 2);
  refuse (FOOT (GARRISON), "K19");
  refuse (RECRUIT (.thing = "infantry"), "K19");
  refuse (DEED (END_TURN), "K19");
  play (DEED (UPKEEP), "");
  refuse (DEED (UPKEEP), "K19");
  play (FOOT (GARRISON), SUCCESS);
  refuse (FOOT (DEPLOY, .hex = "C3"), "K19");
  refuse (RECRUIT (.thing = "infantry"), "K19");
  add_army ("foe", "them", "B3");
  play (DEED (GAMBIT, .army = "foe"), "");
  refuse (DEED (END_TURN), "K19");
}

static void
begin_upkeep (int food, int rp)
{
  kingdom ()->step = WT_TURN_UPKEEP;
  kingdom ()->consumption = 2;
  kingdom ()->food = food;
  kingdom ()->rp = rp;
}

static void
test_upkeep_paid (void)
{
  add_army ("horse", "us", "B3")->type = wt_id ("cavalry");
  add_army ("foe", "them", "X3");
  begin_upkeep (6, 0);
  play (DEED (UPKEEP), "");
  g_assert_cmpint (kingdom ()->food, ==, 1);
  begin_upkeep (3, 10);
  play (DEED (UPKEEP), "");
  g_assert_cmpint (kingdom ()->food + kingdom ()->rp + kingdom ()->unrest + army ("foot")->weary,
                   ==, 0);
}

static void
test_upkeep_unpaid (void)
{
  g_autoptr (WtIds) ruins = ids_of ("crime strife");

  add_army ("foe", "them", "X3");
  begin_upkeep (1, 9);
  play (DEED (UPKEEP), "3");
  g_assert_cmpint (kingdom ()->unrest, ==, 3);
  g_assert_cmpint (kingdom ()->rp, ==, 9);
  g_assert_cmpint (kingdom ()->food, ==, 0);
  g_assert_cmpint (army ("foot")->shaken, ==, 1);
  g_assert_cmpint (army ("foot")->weary, ==, 1);
  g_assert_cmpint (army ("foe")->weary, ==, 0);

  add_army ("shaken", "us", "B3")->shaken = 3;
  add_army ("weary", "us", "B3")->weary = 3;
  begin_upkeep (0, 100);
  refuse (DEED (UPKEEP, .withhold = TRUE), "K20");
  play (DEED (UPKEEP, .withhold = TRUE, .things = ruins), "1 2 4");
  g_assert_true (army ("foot") && !army ("shaken") && !army ("weary"));
  g_assert_cmpint (kingdom ()->unrest, ==, 10);
  g_assert_cmpint (kingdom ()->rp, ==, 100);
  g_assert_cmpint (kingdom ()->ruins[WT_RUIN_CRIME], ==, 1);
  g_assert_cmpint (kingdom ()->ruins[WT_RUIN_STRIFE], ==, 1);
}

static void
test_rest (void)
{
  const char *const ids[] = { "foot", "busy", "fought", "foe" };

  add_army ("busy", "us", "B3");
  add_army ("fought", "us", "H3");
  add_army ("foe", "them", "H3");
  play (DEED (GAMBIT, .army = "foe"), "");
  WtEncounter *battle = wt_list_edit (&realms ()->encounters, 0);
  battle->phase = WT_WAR_OVER;
  battle->result = WT_WAR_DRAWN;
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    army (ids[i])->shaken = army (ids[i])->weary = army (ids[i])->mired = 2;
  play (DEED (GARRISON, .army = "busy"), "12");
  next_turn ();
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_assert_cmpint (army (ids[i])->shaken, ==, i == 0 ? 1 : 2);
    g_assert_cmpint (army (ids[i])->weary, ==, i == 0 ? 1 : 2);
    g_assert_cmpint (army (ids[i])->mired, ==, 2);
  }
}

/* K102 */
static void
test_triumph (void)
{
  kingdom ()->triumphs = 1;
  kingdom ()->unrest = 3;
  next_turn ();
  next_turn ();
  g_assert_cmpint (kingdom ()->fame, ==, 1);
  g_assert_cmpint (kingdom ()->unrest, ==, 2);
}

static void
test_party (void)
{
  add_army ("foe", "them", "H3");
  add_army ("slow", "us", "B3");
  refuse (FOOT (JOIN), "K22");
  play (DEED (TRAVEL, .hex = "B3"), "");
  play (FOOT (JOIN), "");
  play (DEED (JOIN, .army = "slow"), "");
  army ("slow")->mired = 4;
  army ("foot")->garrison = WT_GARRISON_HELD;
  play (DEED (TRAVEL, .hex = "H3"), "");
  g_assert_cmpstr (army ("foot")->hex, ==, "H3");
  g_assert_cmpint (army ("foot")->garrison + army ("foot")->activities, ==, 0);
  g_assert_true (army ("slow")->hex == wt_id ("B3") && !army ("slow")->with_party);

  /* Either side may attack, even before Upkeep; and marching on calls the battle off. */
  kingdom ()->step = WT_TURN_UPKEEP;
  play (DEED (CONFRONT, .army = "foe"), "");
  g_assert_cmpstr (wt_realms_pending_encounter (realms ())->sides[WT_WAR_ATTACKERS]->faction, ==,
                   "them");
  play (DEED (TRAVEL, .hex = "G3"), "");
  g_assert_null (realms ()->encounters);

  play (DEED (TRAVEL, .hex = "H3"), "");
  play (FOOT (LEAVE), "");
  refuse (FOOT (CONFRONT), "K22");
  play (DEED (TRAVEL, .hex = "A1"), "");
  g_assert_cmpstr (army ("foot")->hex, ==, "H3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  wt_turn_test_add ("/turn/k7-unrest", test_unrest);
  wt_turn_test_add ("/turn/k4-bonuses", test_bonuses);
  wt_turn_test_add ("/turn/k8-control-dc", test_control_dc);
  wt_turn_test_add ("/turn/k28-recruit", test_recruit);
  wt_turn_test_add ("/turn/k17-recruit-refused", test_recruit_refused);
  wt_turn_test_add ("/turn/k16-specialized", test_specialized);
  wt_turn_test_add ("/turn/k18-level", test_level);
  wt_turn_test_add ("/turn/k19-order", test_order_of_turn);
  wt_turn_test_add ("/turn/k20-paid", test_upkeep_paid);
  wt_turn_test_add ("/turn/k20-unpaid", test_upkeep_unpaid);
  wt_turn_test_add ("/turn/k21-rest", test_rest);
  wt_turn_test_add ("/turn/k102-triumph", test_triumph);
  wt_turn_test_add ("/turn/k22-party", test_party);
  return g_test_run ();
}
