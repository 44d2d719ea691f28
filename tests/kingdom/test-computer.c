/* The computer's choice in set positions. */
#include "wt-test-bout.h"

static WtWarMove
choice (void)
{
  const WtWar *war = wt_bout_war ();
  return wt_war_choose (war, &war->tasks[war->n_tasks - 1]);
}

/* "b" is outflanked by "x" until its next turn, and beset by "y" and "z". It is the turn of "a".
 * @order: their ids, by initiative. */
static void
beset (const char *order)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 9 tactics='defensive-tactics'; b infantry 13; "
                 "x cavalry 5 tactics='reckless-flankers'; y infantry 12; z infantry 12");
  for (int i = 0; order[i]; i++)
    wt_bout_set ((const char[]){ order[i], 0 }, WT_WAR_SET_INITIATIVE, 30 - i);
  wt_bout_skip_to ("b");
  wt_bout_skip_to ("x");
  wt_bout_set ("b y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("b z", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("outflank b", WT_SUCCESS);
  wt_bout_skip_to ("a");
}

static void
test_stance (void)
{
  beset ("xayzb");
  g_assert_cmpint (choice ().verb, ==, WT_WAR_STANCE);
  g_assert_cmpstr (wt_war_id (wt_bout_war (), choice ().target), ==, "x");
  g_assert_cmpstr (wt_war_id (wt_bout_war (), choice ().ally), ==, "b");
}

/* Those who could gain by it have had their turns, and it ends before their next. */
static void
test_stance_too_late (void)
{
  beset ("xyzab");
  g_assert_cmpint (choice ().verb, !=, WT_WAR_STANCE);
}

static void
mob (int toughness)
{
  g_autoptr (GString) armies = g_string_new (
      "a skirmisher 8 tactics='flexible-tactics'; b infantry 8; c infantry 8; d infantry 8;");

  for (const char *id = "efghijk"; *id; id++)
    g_string_append_printf (armies, "%c infantry 8 gear='additional-weapon';", *id);
  g_string_append (armies, "x infantry 8 free-tactics='");
  while (toughness-- > 0)
    g_string_append (armies, " toughened-soldiers");
  wt_bout_start ((WtBoutSetup){ 0 }, g_string_append_c (armies, '\'')->str);
  wt_bout_skip_to ("a");
  for (const char *id = "abcd"; *id; id++)
    wt_bout_set ((const char[]){ *id, ' ', 'x', 0 }, WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("x", WT_WAR_SET_OUTFLANKED, TRUE);
}

static void
test_dirty_fighting (void)
{
  mob (20);
  g_assert_cmpint (choice ().verb, ==, WT_WAR_DIRTY_MELEE);
  wt_bout_get ("dirty-fighting x", WT_SUCCESS);
  g_assert_cmpint (choice ().verb, ==, WT_WAR_MELEE);
}

/* Its friends will bring the enemy down whatever its AC. */
static void
test_no_need_of_dirty_fighting (void)
{
  mob (0);
  g_assert_cmpint (choice ().verb, ==, WT_WAR_MELEE);
}

int
main (int argc, char **argv)
{
  static const WtBoutTest tests[] = {
    { "/computer/stance", test_stance },
    { "/computer/stance-too-late", test_stance_too_late },
    { "/computer/dirty-fighting", test_dirty_fighting },
    { "/computer/no-need-of-dirty-fighting", test_no_need_of_dirty_fighting },
    { 0 },
  };
  return wt_bout_run_tests (argc, argv, tests);
}
