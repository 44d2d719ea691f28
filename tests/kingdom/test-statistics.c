/* Every total of an army: K9-K16, K32-K57, and what conditions do to them. */
#include "wt-test-armies.h"

#include <string.h>

#define INFANTRY(level, rest) "type='infantry' level='" #level "' " rest
#define CAVALRY(level, rest) "type='cavalry' level='" #level "' " rest
#define SKIRMISHER(level, rest) "type='skirmisher' level='" #level "' " rest
#define SIEGE(level, rest) "type='siege' level='" #level "' " rest
#define KNOWS(tactics) "tactics='" tactics "' "
#define CHECK WT_IF_CHECK

typedef struct {
  const char *rule, *army;
  WtStat stat;
  WtSituation when; /* besides how it stands */
  int expected;
  guint against;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "example-1", SKIRMISHER (10, ""), WT_STAT_SCOUTING, 0, 19, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_AC, 0, 28, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_MANEUVER, 0, 24, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_MORALE, 0, 18, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_MELEE, 0, 23, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_MAX_HP, 0, 4, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_ROUT_THRESHOLD, 0, 2, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_TACTIC_SLOTS, 0, 3, 0 },
  { "example-1", SKIRMISHER (10, ""), WT_STAT_RECRUITMENT_DC, 0, 27, 0 },
  { "example-3", INFANTRY (5, "gear='magic-armor-1' garrison='held' weary='1'"), WT_STAT_AC, WT_IF_OUTFLANKED, 25, 0 },
  { "example-4", INFANTRY (4, KNOWS ("toughened-soldiers hold-the-line")), WT_STAT_MAX_HP, 0, 5, 0 },
  { "example-4", INFANTRY (4, KNOWS ("toughened-soldiers hold-the-line")), WT_STAT_ROUT_THRESHOLD, 0, 2, 0 },
  { "K10", INFANTRY (20, ""), WT_STAT_MAX_HP, 0, 4, 0 },
  { "K10", INFANTRY (1, KNOWS ("toughened-soldiers")), WT_STAT_ROUT_THRESHOLD, 0, 2, 0 },
  { "K11", SIEGE (7, ""), WT_STAT_SHOTS, 0, 5, 0 },
  { "K13", INFANTRY (1, ""), WT_STAT_MANEUVER, 0, 4, 0 },
  { "K13", INFANTRY (1, ""), WT_STAT_MORALE, 0, 10, 0 },
  { "K13", INFANTRY (1, ""), WT_STAT_CONSUMPTION, 0, 1, 0 },
  { "K13", CAVALRY (3, ""), WT_STAT_MANEUVER, 0, 12, 0 },
  { "K13", CAVALRY (3, ""), WT_STAT_MORALE, 0, 6, 0 },
  { "K13", CAVALRY (3, ""), WT_STAT_CONSUMPTION, 0, 2, 0 },
  { "K13", SIEGE (7, ""), WT_STAT_MAX_HP, 0, 6, 0 },
  { "K13", SIEGE (7, ""), WT_STAT_ROUT_THRESHOLD, 0, 3, 0 },
  { "K13", SIEGE (7, ""), WT_STAT_MORALE, 0, 18, 0 },
  { "K14", CAVALRY (3, ""), WT_STAT_MELEE, CHECK, 13, WT_BIT (WT_SKIRMISHER) },
  { "K14", CAVALRY (3, ""), WT_STAT_MELEE, CHECK, 12, WT_BIT (WT_SIEGE) },
  { "K14", CAVALRY (3, ""), WT_STAT_MORALE, CHECK | WT_IF_AREA_OR_MENTAL, 5, 0 },
  { "K14", CAVALRY (12, ""), WT_STAT_MANEUVER, CHECK | WT_IF_AREA_OR_MENTAL, 24, 0 },
  { "K15", SIEGE (7, ""), WT_STAT_RANGED, 0, 18, 0 },
  { "K24", CAVALRY (3, "garrison='thrifty'"), WT_STAT_CONSUMPTION, 0, 1, 0 },
  { "K24", INFANTRY (3, "garrison='thrifty'"), WT_STAT_CONSUMPTION, 0, 1, 0 },
  { "K34", INFANTRY (11, "gear='magic-armor-2'"), WT_STAT_AC, 0, 33, 0 },
  { "K34", INFANTRY (18, "gear='magic-armor-3'"), WT_STAT_AC, 0, 45, 0 },
  { "K35", INFANTRY (2, "gear='magic-weapons-1 additional-weapon'"), WT_STAT_MELEE, 0, 12, 0 },
  { "K35", INFANTRY (2, "gear='magic-weapons-1 additional-weapon'"), WT_STAT_RANGED, 0, 11, 0 },
  { "K35", INFANTRY (16, "gear='magic-ranged-weapons-3 additional-weapon'"), WT_STAT_RANGED, 0, 35, 0 },
  { "K37", SKIRMISHER (8, KNOWS ("ambush")), WT_STAT_MELEE, CHECK | WT_IF_AMBUSH, 22, 0 },
  { "K38", INFANTRY (5, KNOWS ("bloodied-but-unbroken") "damage='1'"), WT_STAT_AC, 0, 22, 0 },
  { "K38", INFANTRY (5, KNOWS ("bloodied-but-unbroken") "damage='2'"), WT_STAT_AC, 0, 23, 0 },
  { "K38", INFANTRY (10, KNOWS ("bloodied-but-unbroken") "damage='2'"), WT_STAT_MORALE, WT_IF_DC, 34, 0 },
  { "K38", INFANTRY (10, KNOWS ("bloodied-but-unbroken") "damage='3'"), WT_STAT_MELEE, CHECK, 25, 0 },
  { "K39", CAVALRY (6, KNOWS ("cavalry-experts")), WT_STAT_MELEE, CHECK, 19, WT_BIT (WT_INFANTRY) },
  { "K39", CAVALRY (11, KNOWS ("cavalry-experts")), WT_STAT_MORALE, CHECK | WT_IF_AREA_OR_MENTAL, 17, 0 },
  { "K39", CAVALRY (12, KNOWS ("cavalry-experts")), WT_STAT_MORALE, CHECK | WT_IF_AREA_OR_MENTAL, 19, 0 },
  { "K41", INFANTRY (8, KNOWS ("defensive-tactics")), WT_STAT_MANEUVER, CHECK | WT_IF_GUARD, 14, 0 },
  { "K41", INFANTRY (9, KNOWS ("defensive-tactics")), WT_STAT_MANEUVER, CHECK | WT_IF_GUARD, 17, 0 },
  { "K41", INFANTRY (17, KNOWS ("defensive-tactics")), WT_STAT_MANEUVER, CHECK | WT_IF_GUARD, 29, 0 },
  { "K41", INFANTRY (17, KNOWS ("defensive-tactics")), WT_STAT_MANEUVER, WT_IF_DC | WT_IF_GUARD, 36, 0 },
  { "K46", INFANTRY (3, KNOWS ("focused-devotion")), WT_STAT_MORALE, CHECK | WT_IF_RALLY, 13, 0 },
  { "K46", INFANTRY (9, KNOWS ("focused-devotion")), WT_STAT_MORALE, CHECK | WT_IF_RALLY, 23, 0 },
  { "K46", INFANTRY (17, KNOWS ("focused-devotion")), WT_STAT_MORALE, CHECK | WT_IF_RALLY, 35, 0 },
  { "K47", INFANTRY (1, KNOWS ("hold-the-line")), WT_STAT_MORALE, CHECK | WT_IF_ROUT, 11, 0 },
  { "K47", INFANTRY (1, KNOWS ("hold-the-line")), WT_STAT_ROUT_THRESHOLD, 0, 1, 0 },
  { "K48", SIEGE (8, KNOWS ("increased-ammunition increased-ammunition")), WT_STAT_SHOTS, 0, 9, 0 },
  { "K49", INFANTRY (1, KNOWS ("keen-eyed")), WT_STAT_SCOUTING, CHECK | WT_IF_INITIATIVE, 9, 0 },
  { "K49", INFANTRY (1, KNOWS ("keen-eyed")), WT_STAT_SCOUTING, CHECK, 7, 0 },
  { "K51", INFANTRY (1, KNOWS ("live-off-the-land") "hex='moor'"), WT_STAT_CONSUMPTION, 0, 0, 0 },
  { "K51", INFANTRY (1, KNOWS ("live-off-the-land") "hex='town'"), WT_STAT_CONSUMPTION, 0, 1, 0 },
  { "K51", INFANTRY (1, KNOWS ("live-off-the-land") "hex='moor' garrison='held'"), WT_STAT_CONSUMPTION, 0, 1, 0 },
  { "K53", INFANTRY (5, KNOWS ("merciless")), WT_STAT_MANEUVER, WT_IF_DC | WT_IF_DISENGAGE, 21, 0 },
  { "K53", INFANTRY (5, KNOWS ("merciless")), WT_STAT_MANEUVER, CHECK | WT_IF_DISENGAGE, 9, 0 },
  { "K55", CAVALRY (5, KNOWS ("reckless-flankers")), WT_STAT_MELEE, CHECK | WT_IF_RECKLESS, 17, WT_BIT (WT_INFANTRY) },
  { "K55", CAVALRY (5, KNOWS ("reckless-flankers")), WT_STAT_AC, WT_IF_RECKLESS | WT_IF_OUTFLANKED, 20, 0 },
  { "K56", INFANTRY (5, KNOWS ("sharpshooter")), WT_STAT_RANGED, 0, 16, 0 },
  { "K56", INFANTRY (8, KNOWS ("sharpshooter")), WT_STAT_MELEE, 0, 18, 0 },
  { "K56", INFANTRY (9, KNOWS ("sharpshooter")), WT_STAT_MELEE, 0, 20, 0 },
  { "K56", INFANTRY (15, KNOWS ("sharpshooter")), WT_STAT_MELEE, 0, 30, 0 },
  { "K57", INFANTRY (4, KNOWS ("toughened-soldiers toughened-soldiers")), WT_STAT_MAX_HP, 0, 6, 0 },
  { "K57", INFANTRY (4, KNOWS ("toughened-soldiers toughened-soldiers")), WT_STAT_ROUT_THRESHOLD, 0, 3, 0 },
  { "K67", INFANTRY (1, "garrison='held'"), WT_STAT_AC, WT_IF_GUARDED, 20, 0 },
  { "K67", INFANTRY (5, "gear='magic-armor-1'"), WT_STAT_AC, WT_IF_GUARDED, 25, 0 },
  { "K82", INFANTRY (1, "mired='1'"), WT_STAT_MANEUVER, CHECK | WT_IF_CONCEALED, 5, 0 },
  { "K88", INFANTRY (1, "garrison='brief'"), WT_STAT_MORALE, CHECK | WT_IF_RALLY, 14, 0 },
  { "K88", INFANTRY (1, "garrison='brief'"), WT_STAT_MORALE, CHECK | WT_IF_ROUT, 10, 0 },
  { "K90", INFANTRY (1, "mired='2' weary='1'"), WT_STAT_MANEUVER, CHECK, 2, 0 },
  { "K90", INFANTRY (1, "mired='2'"), WT_STAT_MANEUVER, WT_IF_DC, 14, 0 },
  { "K90", INFANTRY (1, "mired='3' weary='1'"), WT_STAT_ACTIVITY, WT_IF_DEPLOY, -3, 0 },
  { "K90", INFANTRY (1, "mired='3'"), WT_STAT_ACTIVITY, 0, 0, 0 },
  { "K92", INFANTRY (1, "mired='4'"), WT_STAT_AC, 0, 14, 0 },
  { "K93", INFANTRY (1, "shaken='1'"), WT_STAT_MORALE, CHECK | WT_IF_ROUTED, 8, 0 },
  { "K94", INFANTRY (1, "shaken='3'"), WT_STAT_MORALE, CHECK | WT_IF_ROUTED, 7, 0 },
  { "K95", INFANTRY (1, "weary='3'"), WT_STAT_AC, WT_IF_OUTFLANKED, 13, 0 },
  { "K95", INFANTRY (1, "weary='3'"), WT_STAT_ACTIVITY, 0, -3, 0 },
  { "K95", INFANTRY (1, "weary='3'"), WT_STAT_ACTIVITY, WT_IF_DEPLOY, -6, 0 },
  { "K105", INFANTRY (1, "heroes='Ysolde'"), WT_STAT_MORALE, CHECK, 11, 0 },
  { "K105", INFANTRY (1, "heroes='Ysolde' " KNOWS ("hold-the-line")), WT_STAT_MORALE, CHECK | WT_IF_ROUT, 11, 0 },
  { "K105", INFANTRY (1, "heroes='Ysolde'"), WT_STAT_MORALE, WT_IF_DC, 20, 0 },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *one = data;
  g_autoptr (WtProfile) profile = wt_test_profile (one->army);
  WtStance stance = wt_profile_stance (profile);

  stance.when |= one->when;
  stance.against = one->against;
  g_assert_cmpint (wt_test_stat (profile, one->stat, stance), ==, one->expected);
}

/* Returns: (transfer full): the cells of each row of the rulebook that matches @pattern. */
static GPtrArray *
rulebook_rows (const char *pattern)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "docs", "rules", "kingdom.md", NULL), &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line; line++)
    if (g_regex_match_simple (pattern, *line, 0, 0))
      g_ptr_array_add (rows,
                       g_regex_split_simple (" *\\| *", *line + 1 + ((*line)[1] == ' '), 0, 0));
  return rows;
}

static int
number (const char *cell)
{
  return (int) g_ascii_strtoll (cell, NULL, 10);
}

static void
test_levels (void)
{
  g_autoptr (GPtrArray) rows = rulebook_rows ("^\\|[0-9]+\\|");

  g_assert_cmpuint (rows->len, ==, WT_MAX_LEVEL);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];
    const WtLevelRow printed = { number (cells[1]), number (cells[2]), number (cells[3]),
                                 number (cells[4]), number (cells[5]), number (cells[6]),
                                 number (cells[7]) };
    g_assert_cmpmem (wt_level_row (number (cells[0])), sizeof printed, &printed, sizeof printed);
  }
}

static const WtTactic *
tactic_of_rule (const WtRealms *realms, const char *rule)
{
  WT_FOREACH (WtTactic, tactic, realms->built_in->tactics)
    if (g_str_equal (tactic->rule, rule))
      return tactic;
  g_assert_not_reached ();
}

/* Each row's name, level, types, star and grants. */
static void
test_tactics (void)
{
  static const char *const classes[WT_N_ARMY_CLASSES] = { "Inf", "Cav", "Sk", "Siege" };
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (GPtrArray) rows = rulebook_rows ("^\\| K(3[7-9]|4[0-9]|5[0-7]) ");

  g_assert_cmpuint (rows->len, ==, 21);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];
    const WtTactic *tactic = tactic_of_rule (campaign->realms, cells[0]);
    g_autofree char *id = g_strdelimit (g_ascii_strdown (tactic->name, -1), " ", '-');
    g_autofree char *name = g_strconcat (tactic->name, tactic->repeatable ? "*" : "", NULL);
    g_assert_cmpstr (tactic->id, ==, id);
    g_assert_cmpstr (cells[1], ==, name);
    g_assert_cmpint (tactic->level, ==, number (cells[2]));
    for (int bit = 0; bit < WT_N_ARMY_CLASSES; bit++)
      g_assert_cmpint (tactic->classes >> bit & 1, ==, strstr (cells[3], classes[bit]) != NULL);
    for (int bit = 0; bit < wt_grant_words.len; bit++) {
      g_autofree char *action = g_strdup_printf ("K%d", 70 + bit);
      g_assert_cmpint (tactic->grants >> bit & 1, ==, strstr (cells[4], action) != NULL);
    }
  }
}

/* Each grade of each row of K31's table. */
static void
test_gear (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (WtList) catalogue = wt_realms_catalogue (campaign->realms, &wt_gear_type);

  g_assert_cmpuint (wt_list_len (catalogue), ==, 11);
  WT_FOREACH (WtGear, gear, catalogue) {
    g_autofree char *pattern = g_strdup_printf ("^\\| %s ", gear->rule);
    g_autoptr (GPtrArray) rows = rulebook_rows (pattern);
    g_assert_cmpuint (rows->len, ==, 1);
    char **cells = rows->pdata[0];
    g_auto (GStrv) levels = g_strsplit (cells[2], "/", -1);
    g_auto (GStrv) prices = g_strsplit (cells[3], "/", -1);
    const WtModifier *bonus = wt_list_get (gear->modifiers, 0);
    guint grade = bonus ? (guint) bonus->value - 1 : 0;
    g_assert_cmpuint (grade, <, g_strv_length (levels));
    g_assert_cmpint (gear->level, ==, number (levels[grade]));
    g_assert_cmpint (gear->price, ==, number (prices[grade]));
    g_assert_cmpint (gear->magical, ==, gear->rule != wt_id ("K32"));
  }
}

static void
test_knacks (void)
{
  static const struct {
    const char *army;
    WtKnacks knacks;
  } all[] = {
    { INFANTRY (1, ""), WT_KNACK_MELEE },
    { SIEGE (7, ""), WT_KNACK_RANGED | WT_KNACK_NO_GEAR | WT_KNACK_SIEGE_ENGINE },
    { INFANTRY (1, "gear='additional-weapon'"), WT_KNACK_MELEE | WT_KNACK_RANGED },
    { SKIRMISHER (8, KNOWS ("ambush darkvision opening-salvo")),
      WT_KNACK_MELEE | WT_KNACK_AMBUSH | WT_KNACK_DARKVISION | WT_KNACK_OPENING_SALVO },
    { CAVALRY (16, KNOWS ("flaming-shot keep-up-the-pressure low-light-vision reckless-flankers")),
      WT_KNACK_MELEE | WT_KNACK_FLAMING_SHOT | WT_KNACK_PRESSURE | WT_KNACK_LOW_LIGHT |
          WT_KNACK_RECKLESS },
    { SIEGE (11, KNOWS ("explosive-shot")),
      WT_KNACK_RANGED | WT_KNACK_NO_GEAR | WT_KNACK_SIEGE_ENGINE | WT_KNACK_EXPLOSIVE_SHOT },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++) {
    g_autoptr (WtProfile) profile = wt_test_profile (all[i].army);
    g_assert_cmphex (profile->knacks, ==, all[i].knacks);
  }
}

static void
test_fortifications (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");
  g_autoptr (GPtrArray) rows = rulebook_rows ("^\\| [A-Za-z ]+( \\| [0-9]+){3} \\|$");

  g_assert_cmpuint (rows->len, ==, 6);
  for (guint i = 0; i < rows->len; i++) {
    char **cells = rows->pdata[i];
    g_autofree char *id = g_strdelimit (g_ascii_strdown (cells[0], -1), " ", '-');
    const WtFortType *fort = wt_realms_fort_type (campaign->realms, id);
    g_assert_cmpint (fort->ac, ==, number (cells[1]));
    g_assert_cmpint (fort->hp, ==, number (cells[2]));
    g_assert_cmpint (fort->armies, ==, number (cells[3]));
  }
}

static void
test_hp_stay_in_range (void)
{
  g_autoptr (WtProfile) beaten = wt_test_profile (INFANTRY (1, "damage='9'"));
  g_autoptr (WtProfile) fearless = wt_test_profile (INFANTRY (1, "knacks='fearless' damage='3'"));
  g_autoptr (WtArmy) army = wt_record_copy (beaten->army);

  g_assert_cmpint (beaten->hp, ==, 0);
  g_assert_false (wt_profile_is_bloodied (fearless, fearless->hp));
  wt_army_set_hp (army, beaten, 99);
  g_assert_cmpint (army->damage, ==, 0);
  wt_army_set_hp (army, beaten, -3);
  g_assert_cmpint (army->damage, ==, 4);
  g_assert_cmpint (wt_condition_add (3, 2), ==, 4);
  g_assert_cmpint (wt_condition_add (1, -2), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/statistics/%s/%d", cases[i].rule, (int) i);
    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/statistics/K10-hp-stay-in-range", test_hp_stay_in_range);
  g_test_add_func ("/statistics/K12-levels", test_levels);
  g_test_add_func ("/statistics/K31-gear", test_gear);
  g_test_add_func ("/statistics/K36-tactics", test_tactics);
  g_test_add_func ("/statistics/K101-fortifications", test_fortifications);
  g_test_add_func ("/statistics/knacks", test_knacks);
  return g_test_run ();
}
