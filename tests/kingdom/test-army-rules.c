/* What an army may have, a campaign's own rules, and bad files. */
#include "wt-campaign-file.h"
#include "wt-test-armies.h"
#include "wt-training.h"

#include <string.h>

#define ARMY(rest) "<army id='a' faction='us' " rest "/>"
#define TROLLS                                                                                     \
  "<army-rules><army-type id='trolls' group='The Crags' level='8' hp='6' consumption='3' "         \
  "knacks='melee' tactics='regrowth'><modifier to='ac' value='-1'/></army-type>"                   \
  "<tactic id='regrowth' unique='true'><modifier to='morale' value='2' type='status'/></tactic>"   \
  "<tactic id='keen-eyed'><modifier to='scouting' value='5'/></tactic></army-rules>"

static void
assert_says (const GError *error, const char *words)
{
  if (!words)
    g_assert_no_error ((GError *) error);
  else if (!error || !strstr (error->message, words))
    g_test_fail_printf ("expected “%s”, not “%s”", words, error ? error->message : "");
}

static void
test_learning (void)
{
  static const struct {
    const char *army, *tactic, *replaced, *refusal;
  } cases[] = {
    { "type='infantry' level='1'", "keen-eyed", NULL, NULL },
    { "type='infantry' level='4'", "merciless", NULL, "needs level 5" },
    { "type='infantry' level='8'", "ambush", NULL, "not for an army of type Infantry (K36)" },
    { "type='infantry' level='4' tactics='keen-eyed'", "keen-eyed", NULL, "already knows" },
    { "type='infantry' level='4' tactics='toughened-soldiers'", "toughened-soldiers", NULL, NULL },
    { "type='infantry' level='4'", "overrun", NULL, "cannot be learned" },
    { "type='cavalry' level='3'", "keen-eyed", NULL, "1 of 1 are filled (K12)" },
    { "type='cavalry' level='3'", "keen-eyed", "overrun", "could give up" },
    { "type='infantry' level='3' tactics='darkvision'", "keen-eyed", "darkvision", NULL },
    { "type='infantry' level='3' free-tactics='darkvision'", "keen-eyed", NULL, NULL },
  };
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtProfile) profile = wt_test_profile (cases[i].army);
    g_autoptr (GError) error = NULL;
    wt_army_may_learn (profile, wt_realms_tactic (campaign->realms, cases[i].tactic),
                       wt_id (cases[i].replaced), &error);
    assert_says (error, cases[i].refusal);
  }
}

static int
hp_of (const WtCampaign *campaign, const WtArmy *army)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  return profile->hp;
}

static void
test_toughening (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (ARMY ("type='infantry' level='8' damage='3'"));
  g_autoptr (WtArmy) army = wt_record_copy (wt_realms_army (campaign->realms, "a"));
  WtId tough = wt_id ("toughened-soldiers");

  wt_army_learn (campaign, army, tough, NULL);
  wt_army_learn (campaign, army, tough, NULL);
  g_assert_cmpint (hp_of (campaign, army), ==, 3);
  wt_army_learn (campaign, army, wt_id ("keen-eyed"), tough);
  g_assert_cmpint (hp_of (campaign, army), ==, 3);
  g_assert_cmpuint (wt_ids_len (army->tactics), ==, 2);
  army->damage = 0;
  wt_army_learn (campaign, army, NULL, tough);
  g_assert_cmpint (hp_of (campaign, army), ==, 4);
}

static void
test_equipping (void)
{
  static const struct {
    const char *army, *gear;
    int price;
    const char *refusal;
  } cases[] = {
    { "type='infantry' level='1'", "additional-weapon", 10, NULL },
    { "type='infantry' level='1' knacks='ranged'", "additional-weapon", 10, "(K32)" },
    { "type='infantry' level='1' potions='2'", "healing-potion", 15, NULL },
    { "type='infantry' level='1' potions='3'", "healing-potion", 15, "(K33)" },
    { "type='infantry' level='4'", "magic-armor-1", 25, "needs level 5" },
    { "type='infantry' level='10'", "magic-armor-2", 50, "needs level 11" },
    { "type='infantry' level='18' gear='magic-armor-1'", "magic-armor-3", 50, NULL },
    { "type='infantry' level='18' gear='magic-armor-3'", "magic-armor-1", 0, NULL },
    { "type='infantry' level='9'", "magic-weapons-2", 40, "needs level 10" },
    { "type='infantry' level='16' gear='magic-weapons-1'", "magic-weapons-3", 40, NULL },
    { "type='infantry' level='2'", "magic-ranged-weapons-1", 20, "no Strike" },
    { "type='infantry' level='2' gear='additional-weapon magic-weapons-1'",
      "magic-ranged-weapons-1", 20, NULL },
    { "type='siege' level='7'", "healing-potion", 15, "(K15)" },
  };
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtProfile) profile = wt_test_profile (cases[i].army);
    g_autoptr (WtArmy) army = wt_record_copy (profile->army);
    const WtGear *gear = wt_realms_gear (campaign->realms, cases[i].gear);
    g_autoptr (GError) error = NULL;
    wt_army_may_equip (profile, gear, &error);
    assert_says (error, cases[i].refusal);
    g_assert_cmpint (wt_army_gear_price (profile, gear), ==, cases[i].price);
    wt_army_equip (campaign->realms, army, gear);
    g_assert_cmpuint (wt_ids_len (army->gear), ==,
                      wt_ids_len (profile->army->gear) +
                          (!gear->potion && !wt_army_gear_in_slot (profile, gear)));
    g_assert_cmpint (army->potions, ==, gear->potion ? MIN (profile->army->potions + 1, 3) : 0);
  }
}

static void
test_irregularities (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (
      ARMY ("type='skirmisher' level='2' tactics='keen-eyed darkvision' "
            "gear='magic-armor-1'") "<army id='b' faction='us' type='infantry' level='11' "
                                    "gear='magic-armor-1 magic-armor-2'/>");
  g_autoptr (GPtrArray) first =
      wt_army_irregularities (campaign, campaign->realms->armies->items[0]);
  g_autoptr (GPtrArray) second =
      wt_army_irregularities (campaign, campaign->realms->armies->items[1]);

  g_assert_cmpuint (first->len, ==, 3);
  g_assert_true (g_str_has_suffix (first->pdata[0], "(K13)"));
  g_assert_true (g_str_has_suffix (first->pdata[1], "(K12)"));
  g_assert_true (g_str_has_suffix (first->pdata[2], "(K26)"));
  g_assert_cmpuint (second->len, ==, 1);
}

static void
test_specialized (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (
      TROLLS "<army id='a' faction='us' type='trolls' level='12' tactics='keen-eyed'>"
             "<modifier to='melee' value='3' name='Blessed'/></army>");
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, wt_realms_army (campaign->realms, "a"));
  g_autoptr (WtList) melee = wt_profile_explain (profile, WT_STAT_MELEE, 0);

  g_assert_cmpint (wt_profile_value (profile, WT_STAT_AC, 0), ==, 32);
  g_assert_cmpint (wt_profile_value (profile, WT_STAT_MORALE, 0), ==, 27);
  g_assert_cmpint (wt_profile_value (profile, WT_STAT_SCOUTING, 0), ==, 27);
  g_assert_cmpint (profile->rout_threshold, ==, 3);
  g_assert_cmpint (profile->slots_used, ==, 2);
  g_assert_cmpstr (((const WtSummand *) wt_list_get (melee, 1))->name, ==, "Blessed");

  g_autofree char *saved = wt_test_to_xml (campaign);
  g_autoptr (WtCampaign) again = wt_test_parse (saved);
  g_assert_true (wt_record_equal (again, campaign));
}

static WtCampaign *
without (const WtCampaign *campaign, gconstpointer record)
{
  return wt_test_command (campaign, (WtCommand){ WT_COMMAND_REMOVE, .record = record });
}

static void
test_removal (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_test_realms (TROLLS ARMY ("type='trolls' level='12' hex='moor' tactics='keen-eyed'"));
  const WtRealms *realms = campaign->realms;
  g_autoptr (WtCampaign) usual = without (campaign, wt_realms_tactic (realms, "keen-eyed"));
  g_autoptr (WtCampaign) plain = without (campaign, wt_realms_tactic (realms, "regrowth"));
  g_autoptr (WtCampaign) extinct = without (campaign, wt_realms_army_type (realms, "trolls"));
  g_autoptr (WtCampaign) sunk = without (campaign, wt_campaign_province (campaign, "moor"));
  g_autoptr (WtCampaign) fallen = without (campaign, wt_campaign_faction (campaign, "us"));

  g_assert_cmpstr (wt_realms_tactic (usual->realms, "keen-eyed")->rule, ==, "K49");
  g_assert_nonnull (wt_realms_army (usual->realms, "a")->tactics);
  g_assert_null (wt_realms_army_type (plain->realms, "trolls")->tactics);
  g_assert_null (extinct->realms->armies);
  g_assert_null (wt_realms_army (sunk->realms, "a")->hex);
  g_assert_null (fallen->realms->armies);
}

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { ARMY ("type='infantri'"), "f:2: no army type 'infantri'; did you mean 'infantry'?" },
    { "\n" ARMY ("type='infantry' tactics='keen-eye'"), "f:3: no tactic 'keen-eye'" },
    { ARMY ("type='infantry' gear='sword'"), "f:2: no gear 'sword'" },
    { ARMY ("type='infantry' hex='sea'"), "f:2: no province 'sea'" },
    { ARMY ("type='infantry' level='21'"), "f:2: 'level' is 21" },
    { ARMY ("type='infantry' shaken='5'"), "f:2: 'shaken' is 5" },
    { ARMY ("type='infantry' gear='healing-potion'"), "f:2: army 'a' lists 'healing-potion'" },
    { ARMY ("type='infantry' veiled='true'"), "f:2: <army> has no attribute 'veiled'" },
    { ARMY ("type='infantry'") "\n" ARMY ("type='siege'"), "f:3: a second <army> 'a'" },
    { "<army-rules><army-type id='x' tactics='y'/></army-rules>", "f:2: no tactic 'y'" },
    { "<army-rules><gear id='x'>\n<modifier to='luck' value='1'/></gear></army-rules>", "f:3: " },
    { "<log><army-event kind='gossip'/></log>", "f:2: " },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *xml = wt_test_realms_xml (cases[i][0]);
    g_autoptr (GError) error = NULL;
    g_assert_null (wt_campaign_parse (xml, strlen (xml), "f", &error));
    assert_says (error, cases[i][1]);
  }
}

static void
test_other_systems (void)
{
  static const char xml[] = "<campaign>\n<realms/></campaign>";
  g_autoptr (WtCampaign) kingdom = wt_test_realms ("");
  g_autoptr (GError) error = NULL;

  g_assert_null (wt_campaign_parse (xml, strlen (xml), "f", &error));
  assert_says (error, "f:2: <realms> belongs in a kingdom campaign");
  g_clear_error (&error);
  g_assert_null (wt_campaign_apply (kingdom, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, &error));
  assert_says (error, "no chapters");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/army-rules/K16-specialized", test_specialized);
  g_test_add_func ("/army-rules/K31-equipping", test_equipping);
  g_test_add_func ("/army-rules/K36-learning", test_learning);
  g_test_add_func ("/army-rules/K57-toughening", test_toughening);
  g_test_add_func ("/army-rules/irregularities", test_irregularities);
  g_test_add_func ("/army-rules/removal", test_removal);
  g_test_add_func ("/army-rules/bad-files", test_bad_files);
  g_test_add_func ("/army-rules/other-systems", test_other_systems);
  return g_test_run ();
}
