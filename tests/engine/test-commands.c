/* Edits, the levy, and the rules that take more than one chapter to show. */
#include "wt-chores.h"
#include "wt-command.h"
#include "wt-error.h"
#include "wt-forget.h"
#include "wt-history.h"
#include "wt-outlook.h"
#include "wt-test-crowd.h"
#include "wt-theater.h"
#include "wt-viewer.h"

#include <string.h>

/* A chain, home - ford - wood - far, with red at one end and blue at the other. */
static WtCampaign *
new_war (const char *season, const char *more)
{
  g_autofree char *xml = g_strdup_printf (
      "<campaign season='%s'><map>"
      "<province id='home' owner='red' borders='ford'>"
      "  <settlement kind='city' population='3' requisition='8' culture='gothic'/></province>"
      "<province id='ford' borders='wood'/>"
      "<province id='wood' terrain='forest' owner='blue' borders='far'><interest name='A "
      "well'/></province>"
      "<province id='far' walls='1'/></map>"
      "<faction id='red'><stock good='weapons' amount='3'/><stock good='armor' "
      "amount='1'/></faction>"
      "<faction id='blue' depot='wood'><stock good='rations' amount='20'/></faction>"
      "<commander id='ann' faction='red' morale='3'/><commander id='amy' faction='red' morale='1'/>"
      "<commander id='bob' faction='blue' morale='2'/>"
      "<force id='a' commander='ann' province='home'>"
      "  <file><unit id='a1' type='knights'/></file><file><unit id='a2' "
      "type='knights'/></file></force>"
      "<force id='b' commander='bob' province='wood' status='lying-in-wait'>"
      "  <file><unit id='b1' type='militia'/><unit id='b2' type='archers'/></file></force>"
      "%s</campaign>",
      season, more);
  return wt_test_parse (xml);
}

static WtCampaign *
apply (const WtCampaign *campaign, WtCommandKind kind, gconstpointer record, GError **error)
{
  return wt_campaign_apply (campaign, &(WtCommand){ .kind = kind, .record = record }, error);
}

static WtCampaign *
levy (const WtCampaign *campaign, const char *province, const char *types, GError **error)
{
  g_auto (GStrv) words = g_strsplit (types, " ", -1);
  g_autoptr (WtIds) ids = wt_campaign_new_unit_ids (campaign, g_strv_length (words));
  g_autoptr (WtForce) force = wt_record_new (&wt_force_type);

  force->id = wt_id ("levy");
  force->commander = wt_id ("ann");
  force->province = wt_id (province);
  for (guint i = 0; words[i]; i++) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    unit->id = ids->ids[i];
    unit->type = wt_id (words[i]);
    wt_files_append (&force->files, unit, NULL);
  }
  return apply (campaign, WT_COMMAND_LEVY, force, error);
}

static void
test_levy (void)
{
  g_autoptr (WtCampaign) war = new_war ("spring", "");
  g_autoptr (WtCampaign) raised = levy (war, "home", "flamberges spearmen", NULL);
  const WtSettlement *city = wt_list_get (wt_campaign_province (raised, "home")->settlements, 0);
  const WtForce *force = wt_campaign_force (raised, "levy");

  g_assert_cmpint (city->population, ==, 1);
  g_assert_cmpint (city->requisition, ==, 2);
  g_assert_null (wt_campaign_faction (raised, "red")->stock);
  g_assert_cmpint (force->arrived, ==, 1);
  g_assert_cmpstr (force->home, ==, "home");
  g_assert_cmpint (wt_faction_stock (wt_campaign_faction (war, "red"), wt_id ("weapons")), ==, 3);
}

static void
test_levy_refused (void)
{
  static const char *const cases[][4] = {
    { "winter", "home", "militia", "in winter" },
    { "spring", "ford", "militia", "friendly city" },
    { "spring", "home", "militia militia militia militia", "4 population" },
    { "spring", "home", "pikemen pikemen pikemen", "9 Requisition" },
    { "spring", "home", "pikemen pikemen", "4 weapons" },
    { "spring", "home", "longbowmen", "own culture" },
    { "spring", "home", "zealots", "Gottreich" },
    { "spring", "home", "wights", "cannot be levied" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (WtCampaign) war = new_war (cases[i][0], "");
    g_assert_null (levy (war, cases[i][1], cases[i][2], &error));
    g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
    g_assert_nonnull (strstr (error->message, cases[i][3]));
  }
}

static void
test_bad_edits_are_refused (void)
{
  g_autoptr (WtCampaign) war = new_war ("spring", "");
  g_autoptr (WtForce) astray = wt_record_copy (wt_campaign_force (war, "a"));
  g_autoptr (WtForce) twin = wt_record_copy (astray);
  g_autoptr (WtForce) unsavable = wt_record_copy (astray);

  astray->province = wt_id ("moon");
  twin->id = wt_id ("twin");
  unsavable->name = wt_id ("bell\a");
  g_assert_null (apply (war, WT_COMMAND_PUT, astray, NULL));
  g_assert_null (apply (war, WT_COMMAND_PUT, twin, NULL));
  g_assert_null (apply (war, WT_COMMAND_PUT, unsavable, NULL));
}

static void
test_borders_stay_mutual (void)
{
  g_autoptr (WtCampaign) war = new_war ("spring", "");
  g_autoptr (WtProvince) home = wt_record_copy (wt_campaign_province (war, "home"));

  wt_ids_remove (&home->borders, wt_id ("ford"));
  wt_ids_add (&home->borders, wt_id ("far"));
  g_autoptr (WtCampaign) edited = apply (war, WT_COMMAND_PUT, home, NULL);
  g_assert_false (wt_ids_contain (wt_campaign_province (edited, "ford")->borders, home->id));
  g_assert_true (wt_ids_contain (wt_campaign_province (edited, "far")->borders, home->id));
}

static void
test_border_goes_from_both (void)
{
  g_autoptr (WtCampaign) war = new_war ("spring", "");
  WtProvince *ford = wt_record_copy (wt_campaign_province (war, "ford"));
  WtProvince *home = wt_record_copy (wt_campaign_province (war, "home"));
  g_autoptr (WtList) both = NULL;

  wt_ids_remove (&ford->borders, home->id);
  home->walls = 2;
  wt_list_append (&both, ford);
  wt_list_append (&both, home);
  g_autoptr (WtCampaign) edited =
      wt_campaign_apply (war, &(WtCommand){ .kind = WT_COMMAND_PUT, .more = both }, NULL);
  g_assert_false (wt_ids_contain (wt_campaign_province (edited, "ford")->borders, home->id));
  g_assert_null (wt_campaign_province (edited, "home")->borders);
}

static void
test_removal_keeps_phases (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<orders commander='ann'><attack force='a' target='b'/><defend "
                         "force='a'/><support force='a' target='b'/></orders>");
  g_autoptr (WtCampaign) less = apply (war, WT_COMMAND_REMOVE, wt_campaign_force (war, "b"), NULL);
  const WtList *orders = wt_campaign_orders (less, "ann");

  g_assert_cmpuint (wt_list_len (orders), ==, 2);
  g_assert_cmpint (wt_order_kind (wt_list_get (orders, 0)), ==, WT_ORDER_HOLD);
  g_assert_cmpint (wt_order_kind (wt_list_get (orders, 1)), ==, WT_ORDER_DEFEND);
}

static void
test_scout_locates_for_one_chapter (void)
{
  g_autoptr (WtCampaign) war = new_war (
      "spring", "<downtime><scout commander='ann' province='wood' vigilance='2'/></downtime>");
  g_autoptr (WtCampaign) second = wt_test_resolve (war);
  g_autoptr (WtCampaign) third = wt_test_resolve (second);
  g_autoptr (WtView) told = wt_theater_view (second, "ann", NULL);
  g_autoptr (WtView) colleague = wt_theater_view (second, "amy", NULL);
  g_autoptr (WtView) faction = wt_theater_view (second, "red", NULL);
  g_autoptr (WtView) later = wt_theater_view (third, "ann", NULL);

  g_assert_cmpint (wt_campaign_force (told->campaign, "b")->known, ==, WT_KNOWN_FORMATION);
  g_assert_true (wt_list_has_id ("b", told->lines));
  g_assert_nonnull (wt_campaign_province (told->campaign, "wood")->interests);
  g_assert_null (colleague->campaign->forces);
  g_assert_null (wt_campaign_province (colleague->campaign, "wood")->interests);
  g_assert_nonnull (wt_campaign_force (faction->campaign, "b"));
  g_assert_null (wt_campaign_force (later->campaign, "b"));
  g_assert_null (later->lines);
  const WtSighting *sighting = wt_list_find (later->sightings, "b");
  g_assert_true (sighting->age == 1 && sighting->size == 2 && sighting->province == wt_id ("wood"));
  g_assert_cmpint (wt_campaign_province (later->campaign, "wood")->age, ==, 1);
  g_assert_cmpint (wt_campaign_province (later->campaign, "ford")->age, ==, 0);
  g_assert_cmpint (wt_campaign_province (later->campaign, "far")->age, ==, 2);
  g_assert_true (wt_campaign_province (later->campaign, "far")->unwatched);
  g_assert_null (told->sightings);
  g_assert_nonnull (wt_campaign_province (later->campaign, "wood")->interests);
}

static void
test_distant_conquest_is_unknown (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring",
               "<orders commander='bob'><deploy force='b' to='far'/><fortify force='b'/></orders>");
  g_autoptr (WtCampaign) second = wt_test_resolve (war);
  g_autoptr (WtView) stale = wt_theater_view (second, "ann", NULL);

  g_assert_cmpstr (wt_campaign_province (second, "far")->owner, ==, "blue");
  g_assert_null (wt_campaign_province (stale->campaign, "far")->owner);
  g_assert_cmpint (wt_campaign_province (stale->campaign, "far")->walls, ==, 1);
  g_assert_cmpint (wt_campaign_province (stale->campaign, "far")->works, ==, 0);
  g_assert_null (stale->report->events);

  g_autoptr (WtForce) nearer = wt_record_copy (wt_campaign_force (second, "a"));
  nearer->province = wt_id ("wood");
  g_autoptr (WtCampaign) moved = apply (second, WT_COMMAND_PUT, nearer, NULL);
  g_autoptr (WtView) fresh = wt_theater_view (moved, "ann", NULL);
  g_assert_cmpstr (wt_campaign_province (fresh->campaign, "far")->owner, ==, "blue");
}

static void
test_stories (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<story id='a' chapter='1' commanders='bob' text='For Bob'/>"
                         "<story id='b' chapter='1' commanders='ann amy' text='For both'/><story "
                         "id='c' chapter='2' everyone='true' text='For all'/>"
                         "<story id='d' chapter='1' text='For nobody'/>");
  g_autoptr (WtCampaign) second = wt_test_resolve (war);
  g_autoptr (WtCampaign) third = wt_test_resolve (second);
  g_autoptr (WtView) opening = wt_theater_view_of_chapter (third, 0, "ann", NULL);
  g_autoptr (WtView) reissued = wt_theater_view_of_chapter (third, 1, "ann", NULL);
  g_autoptr (WtView) first_issue = wt_theater_view (second, "ann", NULL);
  g_autoptr (WtView) latest = wt_theater_view_of_chapter (third, 2, "blue", NULL);
  const WtStory *story = wt_list_get (reissued->campaign->stories, 0);

  g_assert_true (!opening->campaign->stories && !opening->report);
  g_assert_true (wt_record_equal (reissued, first_issue));
  g_assert_cmpuint (wt_list_len (reissued->campaign->stories), ==, 1);
  g_assert_cmpstr (story->text, ==, "For both");
  g_assert_null (story->commanders);
  g_assert_cmpstr (((const WtStory *) wt_list_get (latest->campaign->stories, 0))->text, ==,
                   "For all");
  g_assert_null (wt_theater_view_of_chapter (third, 3, "ann", NULL));
}

static WtChapter *
report_of_attack (const char *bobs_orders)
{
  g_autofree char *orders =
      g_strdup_printf ("<orders commander='ann'><hold/><hold/><attack force='a' "
                       "target='b'/></orders><orders commander='bob'>%s</orders>",
                       bobs_orders);
  g_autoptr (WtCampaign) war = new_war ("winter", orders);
  g_autoptr (WtCampaign) next = wt_test_resolve (war);
  g_autoptr (WtView) view = wt_theater_view (next, "ann", NULL);
  return wt_record_ref (view->report);
}

static void
test_refusal_is_no_probe (void)
{
  g_autoptr (WtChapter) hidden = report_of_attack ("");
  g_autoptr (WtChapter) gone = report_of_attack ("<dismiss force='b'/>");
  g_autoptr (WtChapter) distant = report_of_attack ("<deploy force='b' to='far'/>");
  const WtEvent *refusal = wt_list_get (hidden->events, 2);

  g_assert_cmpint (refusal->reason, ==, WT_REASON_TARGET_LOST);
  g_assert_true (wt_record_equal (hidden, gone));
  g_assert_true (wt_record_equal (hidden, distant));
}

static void
test_refusal_names_only_the_seen (void)
{
  g_autoptr (WtCampaign) war = new_war (
      "spring", "<force id='near' name='Near' province='ford'><file><unit id='n1' type='militia'/>"
                "<unit id='n2' type='militia'/></file></force>"
                "<orders commander='ann'><attack force='a' target='b'/><defend force='b'/>"
                "<defend force='near'/></orders>");
  g_autoptr (WtCampaign) next = wt_test_resolve (war);
  g_autoptr (WtView) view = wt_theater_view (next, "ann", NULL);

  g_assert_null (wt_campaign_force (view->report->before, "b"));
  g_assert_cmpstr (wt_campaign_force (view->report->before, "near")->name, ==, "Near");
}

static void
test_plan_follows_earlier_orders (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<orders commander='ann'><deploy force='a' to='ford'/><deploy force='a' "
                         "to='far'/><lay-ambush force='a'/></orders>");
  g_autoptr (WtList) plan = wt_theater_plan (war);
  const WtPlanned *second = wt_list_get (plan, 1);

  g_assert_cmpstr (second->from, ==, "ford");
  g_assert_cmpuint (wt_ids_len (second->route), ==, 3);
  /* The ambush in the wood stops the force where it can lie in wait, so there is no warning. */
  g_assert_null (((const WtPlanned *) wt_list_get (plan, 2))->refusal);
}

static void
test_removal_cascades (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<orders commander='bob'><defend force='b'/></orders>");
  const WtFaction *blue = wt_campaign_faction (war, "blue");
  g_autoptr (WtList) referrers = wt_campaign_referrers (war, blue);
  g_autoptr (WtCampaign) less = apply (war, WT_COMMAND_REMOVE, blue, NULL);

  g_assert_cmpuint (wt_list_len (referrers), ==, 4); /* the wood, Bob, his force and his orders */
  g_assert_null (wt_campaign_province (less, "wood")->owner);
  g_assert_null (wt_campaign_commander (less, "bob"));
  g_assert_null (wt_campaign_force (less, "b")->commander);
  g_assert_null (less->orders);
}

#define INTO_THE_WOOD "<orders commander='ann'><deploy force='a' to='wood'/></orders>"

static const WtBattle *
first_battle (const WtCampaign *campaign)
{
  WT_FOREACH (WtEvent, event, wt_campaign_last_chapter (campaign)->events)
    if (event->battle)
      return event->battle;
  g_assert_not_reached ();
}

static void
test_rulings (void)
{
  g_autoptr (WtCampaign) war = new_war (
      "spring", INTO_THE_WOOD "<rules advantage-bonus='0' chaos-step='0'/>"
                              "<rulings><roll stage='3' attacker='b' defender='a' round='1' "
                              "side='defender' total='2' note='Psst'/>"
                              "<result stage='3' attacker='b' defender='a' is='attacker'/>"
                              "<retreat stage='3' force='a' from='wood' to='far'/><retreat "
                              "stage='4' force='a' from='wood'/></rulings>");
  g_autoptr (WtCampaign) next = wt_test_resolve (war);
  const WtBattle *battle = first_battle (next);
  const WtRound *round = wt_list_get (battle->rounds, 1);
  const WtList *events = wt_campaign_last_chapter (next)->events;
  g_autoptr (WtView) view = wt_theater_view (next, "ann", NULL);

  g_assert_true (round->ruled[WT_SIDE_DEFENDER] && !round->ruled[WT_SIDE_ATTACKER]);
  g_assert_cmpint (round->roll[WT_SIDE_DEFENDER], ==, 2);
  g_assert_true (battle->overruled && battle->result == WT_RESULT_ATTACKER);
  g_assert_cmpstr (wt_campaign_force (next, "a")->province, ==, "far");
  g_assert_cmpint (((const WtEvent *) wt_list_get (events, events->len - 1))->reason, ==,
                   WT_REASON_UNUSED);
  g_assert_null (next->rulings);
  WT_FOREACH (WtEvent, event, view->report->events)
    g_assert_null (event->ruling);

  g_autoptr (WtRuling) again = wt_record_copy (wt_list_get (war->rulings, 3));
  again->total = 12;
  g_autoptr (WtCampaign) ruled = apply (war, WT_COMMAND_PUT, again, NULL);
  g_assert_cmpuint (wt_list_len (ruled->rulings), ==, 4);
  g_assert_cmpint (wt_rulings_find (ruled->rulings, again)->total, ==, 12);
}

static void
test_rerun (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<orders commander='ann'><deploy force='a' to='ford'/></orders>");
  g_autoptr (WtCampaign) amended =
      new_war ("spring",
               "<orders commander='ann'><deploy force='a' to='ford'/><defend force='a'/></orders>");
  g_autoptr (WtCampaign) first = wt_test_resolve (war);
  g_autoptr (WtCampaign) second = wt_test_resolve (amended);
  g_autoptr (WtIds) changed = wt_theater_changed_reports (first, second);
  g_autoptr (WtList) dropped = NULL;
  g_autoptr (WtList) added = NULL;

  wt_chapter_compare (wt_campaign_last_chapter (first), wt_campaign_last_chapter (second), &dropped,
                      &added);
  g_assert_null (dropped);
  g_assert_cmpuint (wt_list_len (added), ==, 2); /* the order, and its status's end */
  g_assert_cmpuint (wt_ids_len (changed), ==, 1);
  g_assert_cmpstr (changed->ids[0], ==, "ann");

  g_autoptr (WtCampaign) early = wt_campaign_during (first, 0, WT_STAGE_PHASE_0 + 2, NULL);
  g_autoptr (WtCampaign) late = wt_campaign_during (first, 0, WT_STAGE_PHASE_0 + 4, NULL);
  g_assert_cmpstr (wt_campaign_force (early, "a")->province, ==, "home");
  g_assert_cmpstr (wt_campaign_force (late, "a")->province, ==, "ford");
}

static void
test_reach (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("winter", "<orders commander='ann'><deploy force='a' to='ford'/></orders>");
  g_autoptr (WtOutlook) outlook = wt_outlook_new (war, wt_id ("ann"), WT_NEXT_ORDER);
  g_autoptr (WtIds) plain = wt_outlook_reach (outlook, wt_id ("a"), FALSE);
  g_autoptr (WtIds) forced = wt_outlook_reach (outlook, wt_id ("a"), TRUE);

  g_assert_cmpuint (wt_ids_len (plain), ==, 1);
  g_assert_cmpstr (plain->ids[0], ==, "home");
  g_assert_cmpuint (wt_ids_len (forced), ==, 2);
  g_assert_cmpstr (forced->ids[1], ==, "wood");
}

static void
test_the_dead_rise (void)
{
  g_autoptr (WtCampaign) war =
      wt_test_parse ("<campaign chapter='6'><map><province id='p' name='Moor'><charnel dead='3' "
                     "since='1'/></province>"
                     "<province id='q'><charnel dead='1' since='2'/></province><province "
                     "id='r'><charnel dead='1' since='3'/></province></map></campaign>");
  g_autoptr (WtList) chores = wt_theater_chores (war);
  g_autoptr (WtCampaign) risen =
      apply (war, WT_COMMAND_RAISE_DEAD, wt_campaign_province (war, "p"), NULL);

  g_assert_cmpuint (wt_list_len (chores), ==, 2);
  g_assert_cmpint (((const WtEvent *) wt_list_get (chores, 0))->kind, ==, WT_EVENT_DEAD_MAY_RISE);
  g_assert_cmpint (((const WtEvent *) wt_list_get (chores, 1))->kind, ==, WT_EVENT_DEAD_STIRRING);
  g_assert_cmpint (wt_force_size (wt_campaign_force (risen, "the-dead-of-moor")), ==, 3);
  g_assert_null (wt_campaign_province (risen, "p")->charnel);
  g_assert_null (apply (risen, WT_COMMAND_RAISE_DEAD, wt_campaign_province (risen, "p"), NULL));
}

static void
test_changed_reports_late_in_a_war (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (WtCampaign) war = wt_test_crowd_new (rand);

  for (int chapter = 0; chapter < 8; chapter++) {
    g_autoptr (WtCampaign) quiet = wt_record_copy (war);
    wt_list_take (&quiet->orders, NULL);
    g_autoptr (WtCampaign) was = wt_test_resolve (quiet);
    g_autoptr (WtCampaign) now = wt_test_resolve (war);
    g_autoptr (WtIds) changed = wt_theater_changed_reports (was, now);

    WT_FOREACH (WtCommander, commander, now->commanders) {
      g_autoptr (WtView) old_view = wt_theater_view (was, commander->id, NULL);
      g_autoptr (WtView) new_view = wt_theater_view (now, commander->id, NULL);
      g_assert_cmpint (wt_ids_contain (changed, commander->id), ==,
                       !wt_record_equal (old_view, new_view));
    }
    wt_record_take (&war, wt_test_crowd_give_orders (now, rand));
  }
}

static void
put_in (WtCampaign **campaign, gconstpointer record)
{
  wt_record_take (campaign, apply (*campaign, WT_COMMAND_PUT, record, NULL));
  g_assert_nonnull (*campaign);
}

static void
test_rewind_keeps_writings (void)
{
  g_autoptr (WtCampaign) war = new_war (
      "spring", "<nicknames commander='ann'><nickname word='lads' force='a'/></nicknames>");
  g_autoptr (WtCampaign) later =
      new_war ("spring", "<rules><unit-type id='ogres' strength='5' fortitude='9'/></rules>"
                         "<commander id='cy' faction='red' morale='1'/>"
                         "<story id='s' chapter='1' commanders='ann cy' text='Rain'/>"
                         "<template id='t'><file><unit type='ogres'/></file></template>"
                         "<nicknames commander='ann'><nickname word='trees' province='wood'/>"
                         "<nickname word='boy' commander='cy'/></nicknames>");
  g_autoptr (WtForce) noted = wt_record_copy (wt_campaign_force (war, "a"));

  wt_record_take (&war, apply (war, WT_COMMAND_RESOLVE, NULL, NULL));
  noted->notes.secret = wt_id ("Turncoats");
  noted->province = wt_id ("ford");
  gconstpointer written[] = { noted,
                              wt_campaign_unit_type (later, "ogres"),
                              wt_campaign_commander (later, "cy"),
                              wt_list_get (later->stories, 0),
                              wt_list_get (later->templates, 0),
                              wt_list_get (later->nicknames, 0) };
  for (guint i = 0; i < G_N_ELEMENTS (written); i++)
    put_in (&war, written[i]);
  wt_record_take (&war, apply (war, WT_COMMAND_RESOLVE, NULL, NULL));
  wt_record_take (
      &war, wt_campaign_apply (war, &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = 1 }, NULL));

  g_autofree char *xml = wt_test_to_xml (war);
  g_autoptr (WtCampaign) read = wt_test_parse (xml);
  g_assert_cmpstr (wt_campaign_force (read, "a")->notes.secret, ==, "Turncoats");
  g_assert_cmpstr (wt_campaign_force (read, "a")->province, ==, "home");
  g_assert_null (wt_campaign_commander (read, "cy"));
  g_assert_cmpuint (wt_ids_len (((const WtStory *) wt_list_get (read->stories, 0))->commanders), ==,
                    1);
  g_assert_nonnull (wt_list_find (read->templates, "t"));
  g_assert_cmpuint (wt_list_len (((const WtNicknames *) wt_list_get (read->nicknames, 0))->list),
                    ==, 2);
}

static void
test_faction_with_a_commanders_id (void)
{
  g_autoptr (WtCampaign) war =
      new_war ("spring", "<commander id='red' faction='blue' morale='1'/>");
  g_autoptr (WtView) commander = wt_theater_view (war, "red", NULL);
  g_autoptr (WtView) faction =
      wt_theater_view (war, wt_viewer_for_faction (war, wt_id ("red")), NULL);

  g_assert_cmpstr (commander->faction, ==, "blue");
  g_assert_cmpstr (faction->faction, ==, "red");
  g_assert_null (faction->commander);
  g_assert_cmpstr (wt_viewer_for_faction (war, wt_id ("blue")), ==, "blue");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/levy", test_levy);
  g_test_add_func ("/commands/levy-refused", test_levy_refused);
  g_test_add_func ("/commands/bad-edits", test_bad_edits_are_refused);
  g_test_add_func ("/commands/borders-stay-mutual", test_borders_stay_mutual);
  g_test_add_func ("/commands/border-goes-from-both", test_border_goes_from_both);
  g_test_add_func ("/commands/removal-keeps-phases", test_removal_keeps_phases);
  g_test_add_func ("/knowledge/scout", test_scout_locates_for_one_chapter);
  g_test_add_func ("/knowledge/distant-conquest", test_distant_conquest_is_unknown);
  g_test_add_func ("/knowledge/refusal-is-no-probe", test_refusal_is_no_probe);
  g_test_add_func ("/knowledge/refusal-names-only-the-seen", test_refusal_names_only_the_seen);
  g_test_add_func ("/plan/follows-earlier-orders", test_plan_follows_earlier_orders);
  g_test_add_func ("/commands/removal-cascades", test_removal_cascades);
  g_test_add_func ("/commands/the-dead-rise", test_the_dead_rise);
  g_test_add_func ("/draft/rulings", test_rulings);
  g_test_add_func ("/draft/rewind-keeps-writings", test_rewind_keeps_writings);
  g_test_add_func ("/knowledge/faction-with-a-commanders-id", test_faction_with_a_commanders_id);
  g_test_add_func ("/draft/rerun", test_rerun);
  g_test_add_func ("/draft/changed-reports-late-in-a-war", test_changed_reports_late_in_a_war);
  g_test_add_func ("/plan/reach", test_reach);
  g_test_add_func ("/knowledge/stories", test_stories);
  return g_test_run ();
}
