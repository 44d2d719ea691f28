/* Many turns of deeds chosen by lot, most of them illegal, on generated countries. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-deed-text.h"
#include "wt-encounter-actions.h"
#include "wt-generate.h"
#include "wt-log-text.h"
#include "wt-turn-output.h"

#define N_TURNS 10
#define DEEDS_IN_TURN 110

static guint played[WT_N_DEEDS];

static WtId
any_of (GRand *lots, const WtList *records)
{
  gconstpointer record =
      wt_list_get (records, g_rand_int_range (lots, 0, (int) wt_list_len (records) + 1));
  return record ? wt_record_id (record) : NULL;
}

static WtId
any_word (GRand *lots, const WtWords *words)
{
  return wt_id (words->words[g_rand_int_range (lots, 0, words->len)]);
}

static WtDeed *
any_deed (GRand *lots, const WtCampaign *campaign, WtDeedKind kind)
{
  const WtRealms *realms = campaign->realms;
  const WtArmyRules *rules = realms->built_in;
  WtDeed *deed = wt_deed_new (kind, any_of (lots, realms->armies));
  const WtArmy *near = wt_realms_army (realms, any_of (lots, realms->armies));
  g_autofree char *name = g_strdup_printf ("<b>&\"Æ %%s %u", g_rand_int_range (lots, 0, 30));

  deed->faction = any_of (lots, campaign->factions);
  deed->hex =
      near && g_rand_int_range (lots, 0, 4) ? near->hex : any_of (lots, campaign->provinces);
  deed->other = g_rand_int_range (lots, 0, kind == WT_DEED_PASS_GEAR ? 1 : 4)
                    ? NULL
                    : any_of (lots, realms->armies);
  deed->skill = g_rand_int_range (lots, 0, 5) ? NULL : any_word (lots, &wt_skill_words);
  deed->name = wt_id (name);
  deed->forced = deed->unchecked = deed->withhold = g_rand_int_range (lots, 0, 4) == 0;
  if (kind == WT_DEED_RECRUIT)
    deed->thing = any_of (lots, rules->types);
  else if (kind == WT_DEED_TRAIN)
    deed->thing = any_of (lots, rules->tactics);
  else if (kind == WT_DEED_OUTFIT || kind == WT_DEED_PASS_GEAR)
    deed->thing = g_rand_boolean (lots) ? wt_id ("healing-potion") : any_of (lots, rules->gear);
  if (kind == WT_DEED_UPKEEP)
    wt_ids_append (&deed->things, any_word (lots, &wt_ruin_words));
  return deed;
}

static void
check_route (const WtProspect *prospect)
{
  const WtIds *route = prospect->march.route;

  g_assert_true (route->ids[0] == prospect->profile->army->hex);
  g_assert_true (route->ids[route->len - 1] == prospect->deed->hex);
  g_assert_cmpint (prospect->march.cost, >=, route->len - 1);
  g_assert_cmpint (prospect->march.cost, <=, prospect->march.range);
  for (guint i = 1; i < route->len; i++)
    g_assert_true (wt_ids_contain (
        wt_campaign_province (prospect->campaign, route->ids[i])->borders, route->ids[i - 1]));
}

/* What was foreseen is what is rolled, and all of it can be told. */
static void
check_outcome (const WtProspect *prospect, const WtCampaign *next)
{
  guint first = wt_list_len (prospect->campaign->realms->log);
  const WtLogEntry *entry = wt_list_get (next->realms->log, first);
  g_autoptr (GString) text = g_string_new (NULL);

  if (prospect->rolls) {
    g_assert_cmpint (entry->roll->modifier, ==, wt_sum_value (&prospect->modifier));
    g_assert_cmpint (entry->roll->dc, ==, wt_sum_value (&prospect->dc));
    g_assert_cmpint (wt_prospect_odds (prospect).faces[entry->roll->degree], >, 0);
  }
  if (prospect->march.route)
    check_route (prospect);
  wt_prospect_to_text (prospect, text);
  for (; (entry = wt_list_get (next->realms->log, first)); first++) {
    g_autofree char *sentence = wt_log_text (next, entry);
    g_assert_true (g_str_has_suffix (sentence, "."));
  }
  WT_FOREACH (WtArmy, army, next->realms->armies) {
    g_autoptr (WtProfile) profile = wt_profile_new (next, army);
    g_assert_cmpint (army->damage, <=, profile->max_hp);
    g_assert_cmpint (profile->slots_used, <=, profile->slots);
    g_assert_cmpint (army->level, ==, wt_campaign_kingdom (next, army->faction)->level);
    g_assert_true (!army->with_party ||
                   army->hex == wt_campaign_kingdom (next, army->faction)->party);
  }
}

static gboolean
try_deed (WtCampaign **campaign, const WtDeed *deed)
{
  g_auto (WtProspect) prospect = { 0 };
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (
      *campaign, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = deed }, &error);

  g_assert_cmpint (wt_deed_weigh (*campaign, deed, &prospect, NULL), ==, next != NULL);
  g_assert_cmpint (!error, ==, next != NULL);
  if (!next)
    return FALSE;
  played[deed->kind]++;
  check_outcome (&prospect, next);
  wt_record_take (campaign, next);
  return TRUE;
}

static void
fight_battles (WtCampaign **campaign)
{
  while (wt_realms_pending_encounter ((*campaign)->realms)) {
    g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);
    g_autoptr (GError) error = NULL;
    order->verb = WT_WAR_AUTO;
    wt_record_take (campaign,
                    wt_campaign_apply (*campaign,
                                       &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = order },
                                       &error));
    g_assert_no_error (error);
  }
}

/* Returns: (transfer full): the file at the end. With @reopening, it is saved and read each turn.
 */
static GBytes *
play_campaign (guint32 seed, gboolean reopening)
{
  g_autoptr (GRand) lots = g_rand_new_with_seed (seed);
  WtRecipe recipe = wt_recipe_usual_kingdom (seed);

  recipe.dials[WT_DIAL_PROVINCES] = 60;
  recipe.level = 1 + (int) seed % 12;
  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, NULL);
  for (int turn = 1; turn <= N_TURNS; turn++) {
    for (int i = 0; i < DEEDS_IN_TURN; i++) {
      WtDeedKind kind = g_rand_int_range (lots, 0, i < 16 ? WT_DEED_DEPLOY : WT_DEED_END_TURN);
      g_autoptr (WtDeed) deed = any_deed (lots, campaign, kind);
      /* These would soon leave nothing to play with. */
      if ((kind != WT_DEED_DISBAND && kind != WT_DEED_LEVEL) || i % 8 == 0)
        try_deed (&campaign, deed);
    }
    g_autoptr (WtDeed) last = any_deed (lots, campaign, WT_DEED_UPKEEP);
    last->faction = NULL;
    try_deed (&campaign, last);
    fight_battles (&campaign);
    last->kind = WT_DEED_END_TURN;
    g_assert_true (try_deed (&campaign, last));
    if (!reopening)
      continue;
    g_autoptr (GBytes) file = wt_campaign_to_bytes (campaign);
    g_autoptr (GError) error = NULL;
    wt_record_take (&campaign, wt_campaign_parse (g_bytes_get_data (file, NULL),
                                                  g_bytes_get_size (file), "turns", &error));
    g_assert_no_error (error);
  }
  return wt_campaign_to_bytes (campaign);
}

static void
test_turns (void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 500 : 12); seed++) {
    g_autoptr (GBytes) unbroken = play_campaign (seed, FALSE);
    g_autoptr (GBytes) reopened = play_campaign (seed, TRUE);
    g_assert_true (g_bytes_equal (unbroken, reopened));
  }
  for (WtDeedKind kind = 0; kind < WT_N_DEEDS; kind++) {
    g_test_message ("%s: %u", wt_deed_words.words[kind], played[kind]);
    g_assert_cmpuint (played[kind], >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turn-properties/turns", test_turns);
  return g_test_run ();
}
