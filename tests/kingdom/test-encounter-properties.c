/* What holds of every war encounter, however it is played. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-log-text.h"
#include "wt-test-crowd.h"
#include "wt-test-war.h"
#include "wt-war-odds.h"
#include "wt-war-text.h"

#define MOST_MOVES 200000

static int
n_encounters (int quick)
{
  return g_test_thorough () ? 10000 : quick;
}

static WtWar *
set_out (const WtCampaign *campaign)
{
  return wt_war_new (campaign, wt_list_get (campaign->realms->encounters, 0));
}

static void
check_army (const WtWar *war, int army)
{
  const WtWarArmy *self = &war->armies[army];

  g_assert_true (self->hp >= 0 && self->hp <= self->profile->max_hp);
  g_assert_true (self->potions >= 0 && self->potions <= WT_MAX_POTIONS);
  g_assert_true (self->shots_spent >= 0 && self->shots_spent <= self->profile->shots);
  for (int i = 0; i < WT_N_WAR_CONDITIONS; i++)
    g_assert_true (self->lasting[i] >= 0 && self->lasting[i] <= WT_MAX_CONDITION &&
                   self->brief[i] >= 0 && self->brief[i] <= 2);
  g_assert_cmpint (wt_war_count (self->engaged), <=, WT_WAR_MAX_LINKS);
  g_assert_cmpint (wt_war_has (war->standing, army), ==,
                   self->hp > 0 && !(self->state & (WT_WAR_IS_FLED | WT_WAR_IS_DESTROYED)));
  WT_FOREACH_ARMY (enemy, self->engaged)
  {
    g_assert_true (wt_war_has (war->armies[enemy].engaged, army));
    g_assert_true (war->armies[enemy].camp != self->camp && wt_war_has (war->standing, enemy));
    g_assert_false (self->fortified || (self->state & WT_WAR_IS_DISTANT));
  }
}

static void
check_figures (const WtWar *war)
{
  g_assert_true (war->actions >= 0 && war->actions <= WT_WAR_ACTIONS);
  g_assert_true (war->fort_hp >= 0 && war->fort_hp <= (war->fort ? war->fort->hp : 0));
  g_assert_cmpint (war->n_tasks, <=, WT_WAR_MAX_STEPS);
  g_assert_cmpint (war->n_marks, <, WT_WAR_MAX_EFFECTS / 2);
  for (int army = 0; army < war->n_armies; army++)
    check_army (war, army);
}

/* The computer's moves must be legal too. */
static void
test_always_ends (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (58);
  guint64 verbs = 0;
  guint steps = 0;

  for (int i = 0; i < n_encounters (1200); i++) {
    g_autoptr (WtCampaign) campaign =
        wt_test_war_new (rand, (WtTestWarRecipe){ .lawless = i % 3 > 0 });
    g_autoptr (WtWar) war = set_out (campaign);
    const WtWarTask *task;
    wt_war_start (war);
    for (int moves = 0; (task = wt_war_next (war)); moves++) {
      const WtWarMove move =
          i % 2 ? wt_war_choose (war, task) : wt_test_play_randomly (war, task, rand);
      g_assert_cmpint (wt_war_refusal (war, task, &move), ==, WT_WAR_REFUSED_NONE);
      g_assert_cmpint (moves, <, MOST_MOVES);
      verbs |= G_GUINT64_CONSTANT (1) << move.verb;
      steps |= WT_BIT (task->kind);
      wt_war_answer (war, &move);
      check_figures (war);
    }
    g_assert_true (war->phase == WT_WAR_OVER && war->result != WT_WAR_UNDECIDED);
  }
  g_assert_cmphex (verbs, ==, (G_GUINT64_CONSTANT (1) << (WT_WAR_ROLL + 1)) - 1);
  g_assert_cmphex (steps, ==, WT_BIT (wt_war_step_words.len) - 1);
}

static void
apply (WtCampaign **campaign, WtCommandKind kind, gpointer record)
{
  g_autoptr (GError) error = NULL;

  wt_record_take (campaign, wt_campaign_apply (
                                *campaign, &(WtCommand){ .kind = kind, .record = record }, &error));
  g_assert_no_error (error);
  wt_record_unref (record);
}

static void
order (WtCampaign **campaign, WtWarVerb verb)
{
  WtWarOrder *action = wt_record_new (&wt_war_order_type);
  action->verb = verb;
  apply (campaign, WT_COMMAND_KINGDOM, action);
}

/* Play then stops at every roll and choice. */
static void
stop_at_everything (WtCampaign **campaign)
{
  WtEncounter *encounter = wt_record_copy (wt_campaign_encounter (*campaign, NULL, NULL));

  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    WtWarSide *side = wt_record_edit (&encounter->sides[camp]);
    side->computer = FALSE;
    side->typed_dice = TRUE;
  }
  apply (campaign, WT_COMMAND_PUT, encounter);
}

static void
save_and_load (WtCampaign **campaign)
{
  g_autofree char *xml = wt_test_to_xml (*campaign);
  WtCampaign *loaded = wt_test_parse (xml);

  g_assert_true (wt_record_equal (loaded, *campaign));
  wt_record_take (campaign, loaded);
}

static void
check_words (const WtWar *war, const WtWarTask *task)
{
  g_autoptr (GString) text = g_string_new (NULL);
  json_t *json = wt_war_to_json (war, task);

  wt_war_to_text (war, task, TRUE, text);
  g_assert_nonnull (json);
  g_assert_null (strstr (text->str, "(null)"));
  json_decref (json);
}

static void
check_same_armies (const WtWar *kernel, const WtCampaign *campaign)
{
  g_autoptr (WtWar) stored = set_out (campaign);

  g_assert_cmpint (stored->result, ==, kernel->result);
  g_assert_cmpint (stored->round, ==, kernel->round);
  g_assert_cmpint (stored->fort_hp, ==, kernel->fort_hp);
  for (int army = 0; army < kernel->n_armies; army++) {
    const WtWarArmy *a = &kernel->armies[army];
    int place = wt_war_index (stored, wt_war_id (kernel, army));
    g_assert_cmpint (place < 0, ==, (a->state & WT_WAR_IS_DESTROYED) != 0);
    if (place < 0)
      continue;
    const WtWarArmy *b = &stored->armies[place];
    g_assert_true (a->hp == b->hp && a->state == b->state && a->rolls == b->rolls &&
                   a->potions == b->potions);
    g_assert_cmpmem (a->lasting, sizeof a->lasting, b->lasting, sizeof b->lasting);
  }
}

/* One kernel is never put away. Beside it, the same encounter goes through the records at every
 * roll and choice, with its log, and now and then through a file. */
static void
play_beside (GRand *rand, gboolean randomly)
{
  g_autoptr (WtCampaign) campaign = wt_test_war_new (
      rand, (WtTestWarRecipe){ .armies = g_rand_int_range (rand, 1, 4), .lawless = TRUE });
  stop_at_everything (&campaign);
  g_autoptr (WtWar) kernel = set_out (campaign);

  wt_war_start (kernel);
  order (&campaign, WT_WAR_START);
  while (wt_realms_pending_encounter (campaign->realms)) {
    if (g_rand_int_range (rand, 0, 60) == 0)
      save_and_load (&campaign);
    g_autoptr (WtWar) war = set_out (campaign);
    const WtWarTask *task = wt_war_next (war);
    wt_war_run (kernel, WT_WAR_TO_NEXT_TURN);
    g_assert_cmpmem (task, sizeof *task, wt_war_next (kernel), sizeof *task);
    if (g_rand_int_range (rand, 0, 20) == 0)
      check_words (war, task);
    const WtWarMove move =
        randomly ? wt_test_play_randomly (war, task, rand) : wt_war_choose (war, task);
    apply (&campaign, WT_COMMAND_KINGDOM, wt_war_order_new (war, &move));
    wt_war_answer (kernel, &move);
  }
  wt_war_run (kernel, WT_WAR_TO_NEXT_TURN);
  check_same_armies (kernel, campaign);
  save_and_load (&campaign);
  WT_FOREACH (WtLogEntry, entry, campaign->realms->log) {
    g_autofree char *text = wt_log_text (campaign, entry);
    g_assert_null (strstr (text, "unknown"));
    g_assert_nonnull (entry->rule);
  }
}

static void
test_resumes_anywhere (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (60);

  for (int i = 0; i < n_encounters (60); i++)
    play_beside (rand, i % 2);
}

static void
meddle (WtCampaign **campaign, const WtWar *war, GRand *rand)
{
  int army = g_rand_int_range (rand, 0, war->n_armies);
  int other = g_rand_int_range (rand, 0, war->n_armies);
  g_autoptr (WtWarOverride) action = wt_record_new (&wt_war_override_type);
  int least;
  int most;

  if (g_rand_int_range (rand, 0, 20) == 0) {
    apply (campaign, WT_COMMAND_REMOVE, wt_record_ref (war->armies[army].profile->army));
    return;
  }
  action->setting = g_rand_int_range (rand, 0, WT_N_WAR_SETTINGS);
  action->army = wt_war_id (war, army);
  action->other = wt_war_id (war, other);
  wt_war_setting (war, action->setting, army, other, &least, &most);
  action->value = g_rand_int_range (rand, MAX (least, -4), MIN (most, 9) + 1);
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (
      *campaign, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = action }, &error);
  if (action->setting != WT_WAR_SET_ENGAGED)
    g_assert_no_error (error);
  if (next)
    wt_record_take (campaign, next);
}

/* The GM sets any figure, or deletes an army, at any moment. */
static void
test_survives_the_gm (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < n_encounters (100); i++) {
    g_autoptr (WtCampaign) campaign =
        wt_test_war_new (rand, (WtTestWarRecipe){ .armies = 3, .lawless = TRUE });
    stop_at_everything (&campaign);
    order (&campaign, WT_WAR_START);
    for (int moves = 0; moves < 150 && wt_realms_pending_encounter (campaign->realms); moves++) {
      g_autoptr (WtWar) war = set_out (campaign);
      const WtWarTask *task = wt_war_next (war);
      check_figures (war);
      if (!task) {
        order (&campaign, WT_WAR_CONTINUE);
      } else if (g_rand_int_range (rand, 0, 5) == 0) {
        meddle (&campaign, war, rand);
      } else {
        const WtWarMove move = wt_test_play_randomly (war, task, rand);
        apply (&campaign, WT_COMMAND_KINGDOM, wt_war_order_new (war, &move));
      }
    }
    if (wt_realms_pending_encounter (campaign->realms))
      order (&campaign, WT_WAR_AUTO);
    g_assert_null (wt_realms_pending_encounter (campaign->realms));
    save_and_load (&campaign);
  }
}

static WtId
any_army (const WtWar *war, GRand *rand)
{
  return wt_war_id (war, g_rand_int_range (rand, -1, war->n_armies));
}

/* A file that was edited by hand can hold any steps at all, in any phase. */
static void
test_survives_any_steps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int i = 0; i < n_encounters (400); i++) {
    g_autoptr (WtCampaign) campaign =
        wt_test_war_new (rand, (WtTestWarRecipe){ .armies = 2, .lawless = TRUE });
    g_autoptr (WtWar) war = set_out (campaign);
    WtEncounter *encounter = wt_record_copy (war->encounter);
    encounter->phase = g_rand_int_range (rand, WT_WAR_OPENING, WT_WAR_OVER);
    encounter->result =
        encounter->phase == WT_WAR_AFTERMATH ? g_rand_int_range (rand, 1, WT_N_WAR_RESULTS) : 0;
    encounter->acting = any_army (war, rand);
    encounter->actions = g_rand_int_range (rand, 0, WT_WAR_ACTIONS + 1);
    for (int left = g_rand_int_range (rand, 0, WT_WAR_MAX_STEPS + 1); left > 0; left--) {
      WtWarStep *step = wt_list_add_new (&encounter->steps, &wt_war_step_type);
      step->kind = g_rand_boolean (rand) ? WT_WAR_STEP_CHECK
                                         : g_rand_int_range (rand, 0, wt_war_step_words.len);
      step->verb = g_rand_int_range (rand, 0, WT_N_WAR_VERBS);
      step->camp = g_rand_boolean (rand);
      step->army = any_army (war, rand);
      step->target = any_army (war, rand);
      step->ally = any_army (war, rand);
      step->at_fort = g_rand_int_range (rand, 0, 5) == 0;
      step->amount = g_rand_int_range (rand, -1, 4);
      wt_ids_add (&step->among, wt_war_id (war, g_rand_int_range (rand, 0, war->n_armies)));
    }
    apply (&campaign, WT_COMMAND_PUT, encounter);
    order (&campaign, WT_WAR_AUTO);
    g_assert_null (wt_realms_pending_encounter (campaign->realms));
  }
}

static void
test_computer_is_competent (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  g_assert_cmpfloat (wt_test_war_contest (rand, wt_test_play_randomly, 200), >, 0.95);
  g_assert_cmpfloat (wt_test_war_contest (rand, wt_test_play_naively, 1500), >, 0.54);
}

/* The odds must agree with real play, which has other dice and goes through the records. */
static void
test_odds_match_play (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (WtCampaign) campaign =
      wt_test_war_new (rand, (WtTestWarRecipe){ .armies = 2, .level = 9 });
  g_autoptr (WtWar) war = set_out (campaign);
  const int games = 400;
  const int cancelled = 1;
  WtWarOdds odds;
  int won = 0;

  g_assert_false (wt_war_odds (war, 10, &cancelled, &odds));
  g_assert_true (wt_war_odds (war, 4000, NULL, &odds));
  for (int seed = 0; seed < games; seed++) {
    g_autoptr (WtCampaign) played = wt_record_copy (campaign);
    played->seed = (guint64) seed;
    order (&played, WT_WAR_AUTO);
    won += wt_encounter_winner (wt_list_get (played->realms->encounters, 0)) == wt_id ("us");
  }
  g_assert_cmpfloat_with_epsilon (odds.results[WT_WAR_ATTACKERS_WON], (double) won / games, 0.07);
  g_assert_cmpfloat (odds.error, <, 0.02);
}

static void
test_sample_is_even (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL);
  g_autoptr (WtCampaign) campaign = wt_campaign_load (path, NULL);
  g_autoptr (WtWar) war = wt_war_new (campaign, wt_campaign_encounter (campaign, NULL, NULL));
  WtWarOdds odds;

  wt_war_odds (war, 2000, NULL, &odds);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    g_assert_cmpfloat_with_epsilon (odds.results[wt_war_victory_of (camp)], 0.5, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encounter/always-ends", test_always_ends);
  g_test_add_func ("/encounter/resumes-anywhere", test_resumes_anywhere);
  g_test_add_func ("/encounter/survives-the-gm", test_survives_the_gm);
  g_test_add_func ("/encounter/survives-any-steps", test_survives_any_steps);
  g_test_add_func ("/encounter/computer-is-competent", test_computer_is_competent);
  g_test_add_func ("/encounter/odds-match-play", test_odds_match_play);
  g_test_add_func ("/encounter/sample-is-even", test_sample_is_even);
  return g_test_run ();
}
