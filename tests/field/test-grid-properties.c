/* What holds of every field battle. "-m thorough" plays 10,000 in place of 60. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-grid-plan.h"
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-test-crowd.h"
#include "wt-test-naive.h"
#include "wt-test-scene.h"
#include "wt-validate.h"
#include "wt-views.h"

#define MOST_ROUNDS 300

static WtCampaign *
small_battle (guint32 seed, GRand *rand)
{
  return wt_scene_generated (g_rand_int_range (rand, 12, 26), g_rand_int_range (rand, 10, 24),
                             seed % WT_N_TERRAINS, g_rand_int_range (rand, 1, 3),
                             g_rand_int_range (rand, 1, 6), seed);
}

static WtCampaign *
act (const WtCampaign *campaign, WtGridActionKind kind, WtList *orders, int index)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, NULL);
  g_autoptr (GError) error = NULL;

  action->records = orders;
  action->index = index;
  WtCampaign *next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action }, &error);
  g_assert_no_error (error);
  return next;
}

/* One turn in six is a wild one, where @rand is given. */
static WtCampaign *
next_turn (const WtCampaign *campaign, GRand *rand)
{
  gboolean wild = rand && g_rand_int_range (rand, 0, 6) == 0;
  return act (campaign, WT_GRID_PLAY,
              wild ? wt_test_wild_orders (campaign->field, rand) : wt_grid_advise (campaign->field),
              0);
}

static void
assert_unit_follows (const WtGridBattle *was, const WtGridBattle *now, const WtGridUnit *unit)
{
  const WtGridUnit *before = wt_grid_unit (was, unit->number);
  int move = wt_grid_unit_type (now, unit->type)->move;

  g_assert_cmpint (unit->men, <=, before->men);
  g_assert_true (unit->men > 0 || unit->gone);
  g_assert_true (before->state != WT_GRID_ROUTED || unit->state == WT_GRID_ROUTED);
  g_assert_true (!before->gone || wt_record_equal (before, unit));
  g_assert_cmpint (unit->volleys_shot, <=, 6);
  /* Its Move, and as much again if it then breaks and runs. */
  g_assert_cmpint (wt_square_distance (before->at, unit->at), <=,
                   unit->commander != was->turn ? 0
                   : unit->state                ? 2 * move
                                                : move);
}

static void
assert_turn_follows (const WtCampaign *campaign, const WtCampaign *next)
{
  const WtGridBattle *was = campaign->field;
  const WtGridTurn *turn = wt_scene_last_turn (next->field);
  int dead = 0;
  int rolled = 0;

  WT_FOREACH (WtGridUnit, unit, next->field->units) {
    assert_unit_follows (was, next->field, unit);
    dead += wt_grid_unit (was, unit->number)->men - unit->men;
  }
  WT_FOREACH (WtGridEvent, event, turn->events) {
    dead -= event->loss + event->other_loss;
    rolled += event->kind == WT_GRID_EVENT_TRIED && event->rolls;
    g_assert_nonnull (event->known_to);
  }
  g_assert_cmpint (dead, ==, 0);
  g_assert_cmpint (rolled, <=, wt_grid_allowance (was, wt_grid_commander (was, was->turn)));
  /* Checking the campaign found nothing to mend in the units that the turn recorded. */
  g_autoptr (WtGridBattle) moment = wt_grid_moment (next->field, next->field->turns->len - 1);
  WT_FOREACH (WtGridUnit, unit, moment->units) {
    g_autoptr (WtGridUnit) faced = wt_record_copy (unit);
    faced->facing = wt_grid_unit (next->field, unit->number)->facing;
    g_assert_true (wt_record_equal (faced, wt_grid_unit (next->field, unit->number)));
  }
}

static WtCampaign *
reopen (const WtCampaign *campaign)
{
  g_autofree char *xml = wt_test_to_xml (campaign);
  WtCampaign *reopened = wt_test_parse (xml);

  g_assert_true (wt_record_equal (campaign, reopened));
  return reopened;
}

static void
play_one (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (WtCampaign) campaign = small_battle (seed, rand);
  guint pause = g_rand_int_range (rand, 1, 16);
  g_autoptr (WtCampaign) paused = NULL;

  while (campaign->field->turn) {
    if (campaign->field->turns->len == pause) {
      paused = reopen (campaign);
      wt_record_take (&campaign, wt_record_ref (paused));
    }
    WtCampaign *next = next_turn (campaign, seed % 2 ? rand : NULL);
    assert_turn_follows (campaign, next);
    wt_record_take (&campaign, next);
    g_assert_cmpint (campaign->field->round, <, MOST_ROUNDS);
  }
  g_assert_cmpint (campaign->field->phase, ==, WT_GRID_OVER);
  if (!paused)
    return;

  /* Going back gives the battle as it was, and playing on gives the same turn again. */
  g_autoptr (WtCampaign) rewound = act (campaign, WT_GRID_REWIND, NULL, (int) pause);
  g_autoptr (WtCampaign) cleared = act (rewound, WT_GRID_SET_ORDERS, NULL, 0);
  g_autoptr (WtCampaign) again = act (rewound, WT_GRID_PLAY, NULL, 0);
  g_assert_true (wt_record_equal (cleared, paused));
  g_assert_true (wt_record_equal (wt_scene_last_turn (again->field),
                                  wt_list_get (campaign->field->turns, pause)));
}

static void
test_battles_end (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 10000 : 60); seed++)
    play_one (seed);
}

static void
test_deployment (void)
{
  for (guint32 seed = 0; seed < 60; seed++) {
    g_autoptr (WtGridBattle) battle =
        wt_grid_battle_generate (wt_built_in_grid_rules (), 60, 40, seed % WT_N_TERRAINS,
                                 1 + (int) seed % 4, 1 + (int) seed % 15, seed);
    g_autoptr (GArray) faults = wt_grid_faults (battle);
    /* Crags may leave no room for a tidy line. */
    for (guint i = 0; i < faults->len; i++) {
      g_assert_cmpint (seed % WT_N_TERRAINS, ==, WT_TERRAIN_MOUNTAINS);
      g_assert_cmpint (g_array_index (faults, WtGridFault, i).kind, !=, WT_GRID_FAULT_UNDEPLOYED);
    }
  }
}

static void
test_looking (void)
{
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr (WtCampaign) campaign = wt_scene_generated (70, 66, seed % WT_N_TERRAINS, 1, 1, seed);
    g_autofree guint8 *seen = g_malloc0 ((gsize) 70 * 66);
    WtSquare from = wt_square ((int) seed * 6, 65 - (int) seed * 5);
    wt_grid_look (campaign->field, from, seen);
    for (int i = 0; i < 70 * 66; i++)
      g_assert_cmpint (seen[i], ==,
                       wt_grid_sees_square (campaign->field, from, wt_square (i % 70, i / 70)));
  }
}

/* F33 and F34, worked out afresh. @unit: (nullable): the one on @square. */
static gboolean
is_seen (const WtGridBattle *battle, WtId viewer, WtSquare square, const WtGridUnit *unit)
{
  WT_FOREACH (WtGridUnit, own, battle->units)
    if (own->commander == viewer && wt_grid_on_field (own) && own->state != WT_GRID_ROUTED &&
        (unit ? wt_grid_sees_unit (battle, own->at, unit)
              : wt_grid_sees_square (battle, own->at, square)))
      return TRUE;
  return FALSE;
}

static WtSquare
any_square (const WtGridBattle *battle, GRand *rand)
{
  return wt_square (g_rand_int_range (rand, 0, battle->ground->columns),
                    g_rand_int_range (rand, 0, battle->ground->rows));
}

static void
hide_somewhere (const WtGridBattle *battle, WtId viewer, WtGridUnit *unit, GRand *rand)
{
  WtSquare was = unit->at;

  unit->at = any_square (battle, rand);
  if (is_seen (battle, viewer, unit->at, unit))
    unit->at = was;
}

static void
change_units (WtGridBattle *battle, WtId viewer, GRand *rand)
{
  for (guint i = 0; i < battle->units->len; i++) {
    WtGridUnit *unit = wt_list_edit (&battle->units, i);
    if (unit->commander == viewer || !wt_grid_on_field (unit))
      continue;
    unit->name = wt_id ("Secret");
    unit->volleys_shot++;
    unit->stakes = !unit->stakes;
    unit->course = g_rand_int_range (rand, 0, 8);
    unit->full += 1000;
    unit->men = MAX ((unit->men + 25) / 50 * 50 + g_rand_int_range (rand, -25, 25), 1);
    if (is_seen (battle, viewer, unit->at, unit))
      continue;
    unit->men = g_rand_int_range (rand, 1, 900);
    unit->facing = g_rand_int_range (rand, 0, 8);
    unit->formation = wt_id ("wall");
    if (!unit->engaged)
      hide_somewhere (battle, viewer, unit, rand);
  }
  WtGridUnit *fresh =
      wt_grid_unit_new (battle, wt_id ("knights"), wt_id (viewer[0] == 'r' ? "blue-1" : "red-1"));
  hide_somewhere (battle, viewer, fresh, rand);
  wt_grid_units_put (&battle->units, fresh);
}

/* F34: from the front line of his zone, which here is an eighth of the way across (F5), or from
 * where a unit of his has stood. */
static gboolean
was_seen (const WtGridBattle *battle, WtId viewer, WtSquare square)
{
  const WtGridGround *ground = battle->ground;
  WtGridDirection home = wt_grid_army_of (battle, viewer)->home;
  int depth = ground->rows / 8;
  int front = home == WT_GRID_NORTH ? depth : ground->rows - 1 - depth;
  gboolean seen = wt_grid_steps_to_edge (ground, square, home) <= depth;

  for (int x = 0; x < ground->columns; x++)
    seen = seen || wt_grid_sees_square (battle, wt_square (x, front), square);
  WT_FOREACH (WtGridTurn, turn, battle->turns)
    WT_FOREACH (WtGridUnit, unit, turn->units)
      seen =
          seen || (unit->commander == viewer && wt_grid_on_field (unit) &&
                   unit->state != WT_GRID_ROUTED && wt_grid_sees_square (battle, unit->at, square));
  return seen;
}

/* Ground out of sight may still lie between, so only covers that hide nothing are swapped. */
static void
change_ground (WtGridBattle *battle, WtId viewer, GRand *rand)
{
  for (int tries = 0; tries < 40; tries++) {
    WtSquare square = any_square (battle, rand);
    if (wt_grid_cover (battle->ground, square) != WT_GRID_FOREST &&
        !is_seen (battle, viewer, square, NULL) && !was_seen (battle, viewer, square))
      wt_grid_ground_set_cover (wt_record_edit (&battle->ground), square,
                                tries % 2 ? WT_GRID_RIVER : WT_GRID_WETLAND);
  }
}

static void
change_past (WtGridBattle *battle, WtId viewer)
{
  for (guint i = 0; i < battle->turns->len; i++) {
    WtGridTurn *turn = wt_list_edit (&battle->turns, i);
    wt_list_take (&turn->orders, NULL);
    for (guint j = wt_list_len (turn->units); j-- > 0;)
      if (((const WtGridUnit *) turn->units->items[j])->commander != viewer)
        wt_list_remove (&turn->units, j);
    for (guint j = wt_list_len (turn->events); j-- > 0;) {
      WtGridEvent *event = wt_list_edit (&turn->events, j);
      const WtGridUnit *unit = wt_grid_unit (battle, event->unit);
      gboolean saw = wt_ids_contain (event->known_to, viewer);
      if (!saw && !wt_ids_contain (event->other_known_to, viewer))
        wt_list_remove (&turn->events, j);
      else if (!saw)
        event->unit = event->men = event->amount = event->loss = 1;
      else if (unit && unit->commander != viewer && event->men > 0) /* he sees it destroyed */
        event->men += 7;
    }
  }
}

static WtCampaign *
with_other_secrets (const WtCampaign *campaign, WtId viewer, GRand *rand)
{
  WtCampaign *other = wt_record_copy (campaign);
  WtGridBattle *battle = wt_record_edit (&other->field);
  WtGridMessage *message = wt_list_add_new (&battle->messages, &wt_grid_message_type);
  WtGridBriefing *briefing = wt_list_add_new (&battle->briefings, &wt_grid_briefing_type);

  other->seed++;
  other->notes.secret = message->text = briefing->text = wt_id ("Secret");
  message->from = briefing->id = wt_id ("somebody");
  message->to = viewer;
  briefing->side = wt_grid_other_side (battle, wt_grid_army_of (battle, viewer)->side)->id;
  battle->last_loss++;
  wt_list_add_new (&battle->dice, &wt_grid_roll_type);
  if (battle->turn != viewer)
    wt_grid_order_add (&battle->orders, WT_GRID_ORDER_CONCEDE, 0);
  for (guint i = 0; i < battle->commanders->len; i++) {
    WtGridCommander *commander = wt_list_edit (&battle->commanders, i);
    commander->battle += commander->id != viewer;
    commander->player = commander->id != viewer ? wt_id ("Secret") : NULL;
  }
  change_past (battle, viewer);
  change_units (battle, viewer, rand);
  change_ground (battle, viewer, rand);
  return other;
}

static char *
view_as_xml (const WtCampaign *campaign, WtId viewer)
{
  g_autoptr (WtView) view = wt_campaign_view (campaign, viewer, NULL);
  return wt_test_to_xml (view->campaign);
}

static void
assert_keeps_secrets (const WtCampaign *campaign, WtId viewer, GRand *rand)
{
  g_autoptr (WtCampaign) other = with_other_secrets (campaign, viewer, rand);
  g_autofree char *first = view_as_xml (campaign, viewer);
  g_autofree char *second = view_as_xml (other, viewer);
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);
  g_autoptr (WtGridBattle) map = wt_grid_view_remembering (campaign->field, viewer);

  g_assert_cmpstr (first, ==, second);
  for (int tries = 0; tries < 40; tries++) {
    WtSquare square = any_square (campaign->field, rand);
    g_assert_cmpint (wt_grid_cover (map->ground, square) != WT_GRID_UNSEEN, ==,
                     was_seen (campaign->field, viewer, square));
  }
  WT_FOREACH (WtGridUnit, unit, campaign->field->units) {
    const WtGridUnit *shown = wt_grid_unit (view, unit->number);
    if (unit->commander != viewer)
      g_assert_cmpint (shown && shown->at, ==,
                       wt_grid_on_field (unit) &&
                           is_seen (campaign->field, viewer, unit->at, unit));
  }
  if (campaign->field->turn == viewer) {
    g_autoptr (WtList) advice = wt_grid_advise (campaign->field);
    g_autoptr (WtList) same = wt_grid_advise (other->field);
    g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (other->field, advice);
    g_assert_true (wt_list_equal (advice, same));
    g_assert_cmpuint (rehearsal->n_refused, ==, 0);
  }
}

static void
test_secrecy (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 200 : 6); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) campaign = wt_scene_generated (36, 24, 1 + seed % 4, 2, 5, seed);
    for (int turn = 0; campaign->field->turn && turn < 48; turn++) {
      assert_keeps_secrets (
          campaign, wt_record_id (wt_list_get (campaign->field->commanders, turn % 7 % 4)), rand);
      wt_record_take (&campaign, next_turn (campaign, rand));
    }
  }
}

static void
test_beats_naive_play (void)
{
  int battles = g_test_thorough () ? 600 : 24;
  int wins = 0;

  for (int seed = 0; seed < battles; seed++) {
    g_autoptr (WtCampaign) campaign = wt_scene_generated (36, 28, seed / 2 % 5, 2, 6, seed / 2);
    const char *naive = seed % 2 ? "red" : "blue";
    g_autoptr (WtGridBattle) over = wt_test_match (campaign->field, naive, seed);
    wins += over->winner && !g_str_equal (over->winner, naive);
  }
  g_test_message ("the computer won %d of %d", wins, battles);
  g_assert_cmpint (wins, >=, battles * 3 / 4);
}

static void
test_sample_is_even (void)
{
  if (!g_test_thorough ()) {
    g_test_skip ("an even match shows only over hundreds of battles: use -m thorough");
    return;
  }
  g_autoptr (WtCampaign) sample = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data/samples/field.wartable", NULL), NULL);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY_OUT, NULL);
  int wins = 0;

  for (int seed = 0; seed < 300; seed++) {
    g_autoptr (WtGridBattle) over = wt_grid_apply (sample->field, action, seed, NULL, NULL);
    wins += g_strcmp0 (over->winner, "league") == 0;
  }
  g_test_message ("the League won %d of 300", wins);
  g_assert_cmpint (ABS (wins - 150), <=, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/properties/battles-end", test_battles_end);
  g_test_add_func ("/field/properties/deployment", test_deployment);
  g_test_add_func ("/field/properties/looking", test_looking);
  g_test_add_func ("/field/properties/secrecy", test_secrecy);
  g_test_add_func ("/field/properties/beats-naive-play", test_beats_naive_play);
  g_test_add_func ("/field/properties/sample-is-even", test_sample_is_even);
  return g_test_run ();
}
