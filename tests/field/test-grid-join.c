/* A theater battle goes to the field and comes back. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-error.h"
#include "wt-grid-join.h"
#include "wt-test-crowd.h"
#include "wt-test-scene.h"
#include "wt-theater.h"
#include "wt-validate.h"
#include "wt-views.h"

static const char war[] =
    "<campaign seed='3' season='winter'><map>"
    "<province id='ford' terrain='hills' owner='north' borders='wood keep' walls='1'/>"
    "<province id='wood' owner='south'/><province id='keep' owner='north'/></map>"
    "<faction id='north' depot='keep' colour='#112233'/><faction id='south' depot='wood'/>"
    "<faction id='west'/><commander id='far' faction='west'/>"
    "<commander id='ash' faction='south' morale='4'/><commander id='ulf' faction='north' "
    "morale='1'/>"
    "<force id='lances' commander='ash' province='wood'>"
    "<file><unit id='a1' type='knights' name='The Oaks'/><unit id='a2' type='archers'/></file>"
    "<file><unit id='a3' type='cannon'/><unit id='a4' type='militia'/></file></force>"
    "<force id='wolves' commander='ulf' province='ford'>"
    "<file><unit id='d1' type='pikemen'/><unit id='d2' type='dragoons'/></file>"
    "<file><unit id='d3' type='spearmen'/></file></force>"
    "<orders commander='ash'><attack force='lances' target='wolves'/></orders></campaign>";

static const WtEvent *
first_battle (const WtChapter *chapter)
{
  WT_FOREACH (WtEvent, event, chapter->events)
    if (event->battle)
      return event;
  return NULL;
}

/* Returns: (transfer full) (nullable): NULL if the chapter has no battle. */
static WtCampaign *
take_to_field (const WtCampaign *campaign)
{
  g_autoptr (WtChapter) draft = wt_theater_resolve (campaign, NULL);
  g_autoptr (GError) error = NULL;

  if (!first_battle (draft))
    return NULL;
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_for (campaign, draft, first_battle (draft), wt_built_in_grid_rules (), &error);
  g_assert_no_error (error);
  WtCampaign *waiting = wt_campaign_apply (campaign, &(WtCommand){ .record = battle }, &error);
  g_assert_no_error (error);
  return waiting;
}

static void
reopen (WtCampaign **campaign)
{
  g_autofree char *xml = wt_test_to_xml (*campaign);
  wt_record_take (campaign, wt_test_parse (xml));
}

static WtCampaign *
waiting_war (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  return take_to_field (campaign);
}

static const WtGridUnit *
unit_for (const WtGridBattle *battle, const char *source)
{
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->source == wt_id (source))
      return unit;
  g_assert_not_reached ();
}

static void
test_muster (void)
{
  static const char *const units[][3] = {
    { "a1", "knights", "ash" },  { "a2", "longbowmen", "ash" }, { "a3", "gunners", "ash" },
    { "a4", "levy", "ash" },     { "d1", "pikemen", "ulf" },    { "d2", "light-horse", "ulf" },
    { "d3", "spearmen", "ulf" },
  };
  g_autoptr (WtCampaign) campaign = waiting_war ();
  const WtGridBattle *battle = campaign->field;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (units); i++) {
    g_assert_cmpstr (unit_for (battle, units[i][0])->type, ==, units[i][1]);
    g_assert_cmpstr (unit_for (battle, units[i][0])->commander, ==, units[i][2]);
  }
  wt_scene_assert_drawn_numbers (battle);
  g_assert_cmpstr (unit_for (battle, "a1")->name, ==, "The Oaks");
  g_assert_cmpint (wt_grid_commander (battle, "ash")->battle, ==, 2);
  g_assert_cmpint (wt_grid_side (battle, "north")->colour, ==, 0x112233);
  g_assert_cmpint (wt_grid_army (battle, "north")->arrival, ==, 1);
  g_assert_cmpint (wt_grid_height (battle->ground, unit_for (battle, "d1")->at), >, 0);
  g_assert_true (battle->wintry);

  reopen (&campaign);
  g_assert_null (wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
}

static void
test_condition (void)
{
  static const struct {
    const char *force, *unit;
    int combat, morale;
  } forces[] = {
    { "", "", 0, 0 },
    { "status='inspired'", "", 1, 1 },
    { "status='despair'", "", 0, -2 },
    { "status='fatigued'", "", -2, -2 },
    { "hunger='1'", "", -3, -3 },
    { "", "weapons='1'", 1, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forces); i++) {
    g_autoptr (GString) xml = g_string_new (war);
    g_autofree char *force = g_strconcat ("id='wolves' ", forces[i].force, NULL);
    g_autofree char *unit = g_strconcat ("id='d1' ", forces[i].unit, NULL);
    g_string_replace (xml, "id='wolves'", force, 1);
    g_string_replace (xml, "id='d1'", unit, 1);
    g_autoptr (WtCampaign) before = wt_test_parse (xml->str);
    g_autoptr (WtCampaign) campaign = take_to_field (before);
    reopen (&campaign);
    g_assert_cmpint (unit_for (campaign->field, "d1")->combat, ==, forces[i].combat);
    g_assert_cmpint (unit_for (campaign->field, "d1")->morale, ==, forces[i].morale);
    /* The hills and the winter count only by the field's own rules. */
    g_assert_cmpint (unit_for (campaign->field, "a1")->combat, ==, 0);
  }
}

/* The first battle, made an ambush by 17 units that have the Advantage. */
static void
test_great_ambush (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtChapter) draft = wt_theater_resolve (campaign, NULL);
  g_autoptr (WtEvent) event = wt_record_copy (first_battle (draft));
  WtBattle *line = wt_record_edit (&event->battle);
  const WtFighter *knights = wt_battle_fighter (line, wt_id ("a1"));

  line->ambush = TRUE;
  line->advantage = WT_SIDE_ATTACKER;
  for (int i = 4; i < 17; i++)
    wt_list_append (&line->fighters, wt_record_ref (knights));
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_for (campaign, draft, event, wt_built_in_grid_rules (), NULL);
  WtId captain = NULL;
  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    captain = commander->rank == 2 ? commander->id : captain;
  g_autoptr (WtList) first = wt_grid_battaile (battle, wt_id ("ash"));
  g_autoptr (WtList) second = wt_grid_battaile (battle, captain);
  g_assert_cmpuint (first->len, ==, 9);
  g_assert_cmpuint (second->len, ==, 8);
  g_assert_cmpint (wt_grid_commander (battle, "ash")->battle, ==, 3);
  g_assert_cmpint (wt_grid_commander (battle, "ulf")->battle, ==, 0);
  g_assert_cmpint (wt_grid_army (battle, "south")->arrival, ==, 1);

  /* Neither the defenders' numbers nor the field's width counts the attackers. */
  g_autoptr (WtCampaign) few = waiting_war ();
  g_assert_cmpint (unit_for (battle, "d3")->number, ==, unit_for (few->field, "d3")->number);
  g_assert_cmpint (battle->ground->columns, ==, 51);
}

static void
test_views (void)
{
  g_autoptr (WtCampaign) campaign = waiting_war ();
  g_autoptr (WtView) fighter = wt_campaign_view (campaign, "ash", NULL);
  g_autoptr (WtView) bystander = wt_campaign_view (campaign, "far", NULL);

  g_assert_cmpstr (fighter->campaign->field->viewer, ==, "ash");
  g_assert_cmpuint (wt_list_len (fighter->campaign->field->units), ==, 4);
  g_assert_null (bystander->campaign->field);
}

static void
set_unit (WtCampaign **campaign, const char *source, int men, WtGridState state)
{
  g_autoptr (WtGridUnit) unit = wt_record_copy (unit_for ((*campaign)->field, source));

  unit->men = men;
  unit->state = state;
  wt_scene_do (campaign, WT_GRID_EDIT, unit, NULL);
}

static void
test_aftermath (void)
{
  g_autoptr (WtCampaign) campaign = waiting_war ();

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, NULL);
  set_unit (&campaign, "a1", 30, WT_GRID_STEADY);
  set_unit (&campaign, "d3", 76, WT_GRID_ROUTED);
  set_unit (&campaign, "d2", 0, WT_GRID_ROUTED);
  while (campaign->field->turn != wt_id ("ulf"))
    wt_scene_do (&campaign, WT_GRID_HOLD, NULL, NULL);
  wt_scene_play (&campaign, "0 concede", NULL);
  wt_scene_do (&campaign, WT_GRID_RETURN, NULL, NULL);
  reopen (&campaign);

  g_autoptr (WtCampaign) next = wt_test_resolve (campaign);
  const WtBattle *battle = first_battle (wt_campaign_last_chapter (next))->battle;
  const WtForce *loser = wt_campaign_force (next, "wolves");
  g_assert_true (battle->on_field);
  g_assert_cmpint (battle->result, ==, WT_RESULT_ATTACKER);
  g_assert_cmpint (wt_battle_fighter (battle, wt_id ("d3"))->fate, ==, WT_FATE_FLED);
  g_assert_cmpint (wt_force_size (wt_campaign_force (next, "lances")), ==, 3);
  g_assert_cmpint (wt_force_size (loser), ==, 2);
  g_assert_cmpstr (loser->province, ==, "keep");
  g_assert_true (loser->status & WT_STATUS_DESPAIR);
  g_assert_cmpint (wt_campaign_province (next, "ford")->charnel->dead, ==, 2);
  g_assert_null (next->field);

  /* The chapter keeps its field battle, whose last turn can be taken back. */
  reopen (&next);
  g_assert_true (wt_campaign_check_history (next, NULL, NULL));
  g_autoptr (WtCampaign) back =
      wt_campaign_apply (next, &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = 1 }, NULL);
  g_autoptr (WtGridAction) rewind = wt_grid_action_new (WT_GRID_REWIND, NULL);
  g_assert_true (wt_record_equal (back->field, campaign->field));
  rewind->index = (int) back->field->turns->len - 1;
  g_autoptr (WtCampaign) again =
      wt_campaign_apply (back, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = rewind }, NULL);
  g_assert_true (wt_campaign_waits (again));
  g_assert_null (again->rulings);
}

static void
test_undecided (void)
{
  for (int lost = 0; lost < 2; lost++) {
    g_autoptr (WtCampaign) campaign = waiting_war ();
    set_unit (&campaign, "a1", 100 - lost, WT_GRID_STEADY);
    wt_scene_do (&campaign, WT_GRID_END, NULL, NULL);
    g_autoptr (WtRuling) ruling = wt_grid_result (campaign->field);
    g_assert_cmpint (ruling->result, ==, lost ? WT_RESULT_DRAW : WT_RESULT_STALEMATE);

    /* No round was fought, so the enemy's line stays unknown. */
    g_autoptr (WtView) view = wt_campaign_view (campaign, "ash", NULL);
    g_assert_cmpuint (wt_list_len (view->campaign->field->units), ==, 4);
  }
}

static void
test_surrender (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 levy ann E10 north state='routed' source='held';"
                          "2 levy ann G39 north state='routed' source='away'; 3 levy rex E11 north",
                 .more = "<origin stage='1' attacker='a' defender='d' attacking-side='blue'/>" });

  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  g_autoptr (WtRuling) ruling = wt_grid_result (campaign->field);
  g_assert_true (wt_ids_contain (ruling->destroyed, wt_id ("held")));
  g_assert_true (wt_ids_contain (ruling->fled, wt_id ("away")));
  g_assert_false (wt_ids_contain (ruling->destroyed, wt_id ("away")));
}

/* Returns: (transfer full): @campaign with the @nth battle of its chapter on the field. */
static WtCampaign *
with_nth_battle (const WtCampaign *campaign, int nth)
{
  g_autoptr (WtChapter) draft = wt_theater_resolve (campaign, NULL);
  g_autoptr (WtGridBattle) battle = NULL;

  WT_FOREACH (WtEvent, event, draft->events)
    if (event->battle && nth-- == 0)
      battle = wt_grid_battle_for (campaign, draft, event, wt_built_in_grid_rules (), NULL);
  g_assert_nonnull (battle);
  return wt_campaign_apply (campaign, &(WtCommand){ .record = battle }, NULL);
}

static void
test_several (void)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data/samples/theater.wartable", NULL), NULL);
  g_autoptr (WtList) first = NULL;

  for (int nth = 0; nth < 2; nth++) {
    wt_record_take (&campaign, with_nth_battle (campaign, nth));
    wt_scene_do (&campaign, WT_GRID_PLAY_OUT, NULL, NULL);
    wt_scene_do (&campaign, WT_GRID_RETURN, NULL, NULL);
    first = first ? first : wt_list_ref (campaign->field->turns);
  }
  g_assert_cmpuint (wt_list_len (campaign->rulings), ==, 2);
  reopen (&campaign);
  wt_record_take (&campaign, with_nth_battle (campaign, 0));
  g_assert_true (wt_list_equal (campaign->field->turns, first));
  g_assert_cmpuint (wt_list_len (campaign->field->others), ==, 1);
  g_assert_false (wt_campaign_waits (campaign));
}

static void
test_any_battle (void)
{
  int fought = 0;

  for (guint32 seed = 0; fought < 15; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) crowd = wt_test_crowd_new (rand);
    g_autoptr (WtCampaign) campaign = take_to_field (crowd);
    if (!campaign)
      continue;
    fought++;
    wt_scene_do (&campaign, WT_GRID_PLAY_OUT, NULL, NULL);
    wt_scene_do (&campaign, WT_GRID_RETURN, NULL, NULL);
    g_autoptr (WtRuling) result = wt_grid_result (campaign->field);
    g_autoptr (WtCampaign) next = wt_test_resolve (campaign);
    const WtBattle *battle = first_battle (wt_campaign_last_chapter (next))->battle;
    g_assert_cmpint (battle->result, ==, result->result);
    g_assert_cmpuint (wt_list_len (battle->fighters), ==, wt_list_len (campaign->field->units));
    WT_FOREACH (WtForce, force, next->forces)
      WT_FOREACH_UNIT (unit, force->files)
        g_assert_false (wt_ids_contain (result->destroyed, unit->id));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/join/muster", test_muster);
  g_test_add_func ("/field/join/condition", test_condition);
  g_test_add_func ("/field/join/great-ambush", test_great_ambush);
  g_test_add_func ("/field/join/views", test_views);
  g_test_add_func ("/field/join/aftermath", test_aftermath);
  g_test_add_func ("/field/join/undecided", test_undecided);
  g_test_add_func ("/field/join/surrender", test_surrender);
  g_test_add_func ("/field/join/several", test_several);
  g_test_add_func ("/field/join/any-battle", test_any_battle);
  return g_test_run ();
}
