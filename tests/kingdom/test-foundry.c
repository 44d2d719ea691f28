/* Importing a Foundry VTT army. */
#include "wt-foundry.h"
#include "wt-json.h"
#include "wt-kingdom-output.h"
#include "wt-test-armies.h"
#include "wt-test-folder.h"

#include <string.h>

#define RIDERS(weapons, threshold, items)                                                          \
  "{'name':'Riders','type':'army','items':[" items "],'system':{'details':{'level':{'value':4}},"  \
  "'traits':{'type':'cavalry'},'scouting':11,'recruitmentDC':19,'consumption':2,"                  \
  "'saves':{'maneuver':14,'morale':8},'ac':{'value':21,'potency':0},"                              \
  "'attributes':{'hp':{'value':4,'max':4,'routThreshold':" #threshold "}},"                        \
  "'weapons':{'melee':{'name':'Lances','potency':0},'ranged':" weapons "}}}"
#define TACTIC(name)                                                                               \
  "{'name':'" name "','type':'campaignFeature','system':{'category':'army-tactic','location':'x'}" \
  "}"

static const char *
reavers (void)
{
  return g_test_get_filename (G_TEST_DIST, "tests", "kingdom", "fen-reavers.json", NULL);
}

/* Single quotes in @json stand for double ones. */
static const char *
file_of (const char *json)
{
  const char *path = wt_test_file ("army.json");
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

/* Adds the army to *@campaign, which must then save and open again. Returns: (transfer full) */
static WtProfile *
import (WtCampaign **campaign, const char *path, GError **error)
{
  g_auto (WtFoundryArmy) found = { 0 };

  if (!wt_foundry_read (*campaign, path, &found, error))
    return NULL;
  found.army->id = wt_realms_new_army_id ((*campaign)->realms, found.army->name);
  found.army->faction = wt_id ("us");
  wt_record_take (campaign, wt_test_command (*campaign, (WtCommand){ WT_COMMAND_PUT, found.army,
                                                                     .more = found.rules }));
  g_autofree char *saved = wt_test_to_xml (*campaign);
  g_autoptr (WtCampaign) again = wt_test_parse (saved);
  g_assert_true (wt_record_equal (again, *campaign));
  return wt_profile_new (*campaign, found.army);
}

static void
test_specialized (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (WtProfile) profile = import (&campaign, reavers (), NULL);
  const WtArmy *army = profile->army;
  g_autoptr (json_t) totals = wt_army_to_json (campaign, army, FALSE);
  g_autoptr (json_t) expected = json_loads (
      "{\"level\":6,\"scouting\":16,\"dc\":24,\"consumption\":2,\"ac\":24,\"maneuver\":12,"
      "\"morale\":17,\"hp\":5,\"rout_threshold\":1,\"melee\":16,\"ranged\":15}",
      0, NULL);

  g_assert_true (json_equal (totals, expected));
  g_assert_cmpstr (army->name, ==, "Fen Reavers <b>&\"Æ");
  g_assert_cmpstr (army->description, ==, "Raiders in flat boats. Often weary & wet.");
  g_assert_cmpstr (army->notes.secret, ==, "Paid by the duke.");
  g_assert_cmpstr (army->ranged_name, ==, "Slings");
  g_assert_cmpint (army->rarity, ==, WT_RARITY_UNCOMMON);
  g_assert_cmpint (profile->hp, ==, 3);
  g_assert_cmpint (profile->slots_used, ==, 2);
  g_assert_cmpint (profile->type->high_save, ==, WT_HIGH_MORALE);
  g_assert_cmpint (army->shaken, ==, 2);
  g_assert_cmpint (army->potions, ==, 2);
  g_assert_true (profile->knacks & WT_KNACK_DARKVISION);
  g_assert_cmpuint (wt_list_len (army->abilities), ==, 1);
  g_assert_cmpstr (wt_realms_tactic (campaign->realms, "marsh-craft")->text, ==,
                   "At home in the reeds.");
}

static void
test_twice (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (WtProfile) first = import (&campaign, reavers (), NULL);
  g_autoptr (WtProfile) second = import (&campaign, reavers (), NULL);

  g_assert_cmpstr (first->army->name, !=, second->army->name);
  g_assert_cmpuint (wt_list_len (campaign->realms->armies), ==, 2);
  g_assert_cmpuint (wt_list_len (campaign->realms->rules->types), ==, 1);
  g_assert_cmpuint (wt_list_len (campaign->realms->rules->tactics), ==, 1);
}

static void
test_markup (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (WtProfile) profile =
      import (&campaign,
              file_of (RIDERS (
                  "null", 2,
                  "{'name':'Howl','type':'campaignFeature','system':{'category':'army-tactic',"
                  "'description':{'value':'Roll:<ul><li>@Check[type:morale|dc:24]</li><li>"
                  "@Check[maneuver|dc:resolve(@actor.dc)]</li><li>@UUID[x.Item.Weary]</li></ul>"
                  "<span data-visibility=gm>A bluff.</span>'}}}")),
              NULL);

  g_assert_cmpstr (wt_realms_tactic (campaign->realms, "howl")->text, ==,
                   "Roll: • Morale (DC 24) • Maneuver • Weary");
  g_assert_cmpstr (profile->army->notes.secret, ==, "A bluff.");
}

static void
test_basic (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (WtProfile) profile = import (
      &campaign,
      file_of ("\357\273\277" RIDERS ("{}", 2, TACTIC ("Overrun") "," TACTIC ("Hold the Line"))),
      NULL);

  g_assert_cmpstr (profile->type->id, ==, "cavalry");
  g_assert_null (campaign->realms->rules);
  g_assert_null (profile->army->modifiers);
  g_assert_cmpint (profile->slots_used, ==, 2);
  g_assert_cmpint (profile->rout_threshold, ==, 1);
  g_assert_true (wt_ids_contain (profile->army->gear, wt_id ("additional-weapon")));
}

static void
test_thresholds (void)
{
  static const struct {
    const char *json;
    int threshold;
  } cases[] = {
    { RIDERS ("null", 1, TACTIC ("Hold the Line")), 1 },
    { RIDERS ("null", 3, TACTIC ("Hold the Line")), 1 },
    { RIDERS ("null", 3, ""), 3 },
    { RIDERS ("null", 0, TACTIC ("Toughened Soldiers") "," TACTIC ("Toughened Soldiers")), 0 },
    { RIDERS ("null", 2, TACTIC ("Toughened Soldiers") "," TACTIC ("Toughened Soldiers")), 3 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtCampaign) campaign = wt_test_realms ("");
    g_autoptr (WtProfile) profile = import (&campaign, file_of (cases[i].json), NULL);
    g_assert_cmpint (profile->rout_threshold, ==, cases[i].threshold);
  }
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "", "not well-formed JSON" },
    { "{'type':'army',\n'system':{", "army.json:2: not well-formed" },
    { "{'type':'npc','system':{}}", "not an army" },
    { "{'type':'army','system':{'traits':{'type':'navy'}}}", "'system.traits.type'" },
    { "{'type':'army','system':{'traits':{'type':'siege'}}}", "'system.details.level.value'" },
    { RIDERS ("{'potency':4}", 2, ""), "'system.weapons.ranged.potency' must be" },
    { RIDERS ("null", 1.5, ""), "routThreshold' must be a whole number" },
  };
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (import (&campaign, file_of (cases[i][0]), &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
  g_assert_true (wt_foundry_recognise (reavers ()));
  g_assert_false (wt_foundry_recognise (file_of ("{'type':'FeatureCollection','system':1}")));
}

static void
try_each_value (json_t *root, json_t *holder, const json_t *stand_ins, const char *path)
{
  const char *key;
  size_t i;
  json_t *value;

  json_array_foreach (holder, i, value)
    try_each_value (root, value, stand_ins, path);
  json_object_foreach (holder, key, value) {
    g_autoptr (json_t) kept = json_incref (value);
    for (i = 0; i < json_array_size (stand_ins); i++) {
      g_autoptr (WtCampaign) campaign = wt_test_realms ("");
      g_autoptr (GError) error = NULL;
      json_object_set (holder, key, json_array_get (stand_ins, i));
      g_assert_cmpint (json_dump_file (root, path, 0), ==, 0);
      g_autoptr (WtProfile) profile = import (&campaign, path, &error);
      g_assert_true (profile ? profile->hp <= profile->max_hp : error != NULL);
    }
    json_object_set (holder, key, kept);
    try_each_value (root, kept, stand_ins, path);
  }
}

/* Whatever stands in any place, the army is refused or makes a sound campaign. */
static void
test_any_value (void)
{
  g_autoptr (json_t) root = json_load_file (reavers (), 0, NULL);
  g_autoptr (json_t) stand_ins =
      json_loads ("[null, 1e30, -7, \"\", \"\\u0001<p\\uffff\", [], {}]", 0, NULL);

  try_each_value (root, root, stand_ins, wt_test_file ("odd.json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/foundry/specialized", test_specialized);
  g_test_add_func ("/foundry/twice", test_twice);
  g_test_add_func ("/foundry/markup", test_markup);
  g_test_add_func ("/foundry/basic", test_basic);
  g_test_add_func ("/foundry/thresholds", test_thresholds);
  g_test_add_func ("/foundry/refused", test_refused);
  g_test_add_func ("/foundry/any-value", test_any_value);
  return g_test_run ();
}
