/* What dispatches, briefings and accounts say, and the commands that write them. */
#include "wt-campaign-file.h"
#include "wt-grid-briefing.h"
#include "wt-grid-dispatch.h"
#include "wt-grid-text.h"
#include "wt-report-text.h"
#include "wt-test-folder.h"
#include "wt-test-post.h"

#include <gio/gio.h>
#include <string.h>

#define assert_has(text, part) g_assert_cmpstr (strstr (text, part) ? (part) : (text), ==, part)
#define assert_lacks(text, part) g_assert_cmpstr (strstr (text, part), ==, NULL)

static char *
message_for (const WtCampaign *campaign, const char *reader, WtMarkup markup)
{
  g_autoptr (WtGridDispatch) dispatch = wt_grid_dispatch_new (campaign, reader, WT_GRID_NOW, NULL);
  return wt_report_text (&dispatch->view, markup);
}

static void
play (WtCampaign **campaign, const char *text, const int *faces, guint n_faces)
{
  g_autoptr (WtGridReading) reading = wt_test_read (*campaign, text);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
  WtDiceScript dice = { faces, n_faces, 0 };

  action->records = wt_list_ref (wt_grid_reading_orders (reading));
  wt_record_take (campaign, wt_grid_command (*campaign, action, &dice, NULL));
  g_assert_cmpuint (dice.used, ==, n_faces);
}

static void
test_first_dispatch (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autofree char *text = message_for (campaign, "maud", WT_MARKUP_PLAIN);

  assert_has (text, "It is your turn, and you have 4 complex actions. Your Battle gives +1");
  assert_has (text, "- Longbowmen #4: E15, facing north · 200 of 200 men · 6 volleys · Move: 4 · ");
  assert_has (text, "Can shoot: #15, #18; #17, #14 after manoeuvring (60%)");
  assert_has (text, "- Longbowmen: 14 squares, and deadly to 6. (F25)");
  assert_has (text, "- Levy #14: K12, facing south · About 300 men");
  assert_has (text, "The Rules in Brief");
  assert_lacks (text, "#20");
  assert_lacks (text, "Oswin");
}

/* Her own unit is sure to turn, but a bare "1 charge 14" would still be skipped. */
static void
test_free_manoeuvre (void)
{
  g_autoptr (WtCampaign) before = wt_test_stoneford ();
  g_autoptr (WtGridUnit) own = wt_record_copy (wt_grid_unit (before->field, 1));
  own->at = wt_square_parse ("J12");
  own->facing = WT_GRID_WEST;
  g_autoptr (WtCampaign) campaign = wt_test_act (before, WT_GRID_EDIT, own);
  g_autofree char *text = message_for (campaign, "maud", WT_MARKUP_PLAIN);

  assert_has (text, "Your own unit · Move: 3 · Can attack: #18; #14, #16 after manoeuvring (100%)");
}

/* E1 */
static void
test_ranges (void)
{
  g_autoptr (WtCampaign) calm = wt_test_stoneford ();
  g_autoptr (WtGridWeather) weather = wt_record_new (&wt_grid_weather_type);
  weather->sky = WT_GRID_RAIN;
  weather->wind = WT_GRID_LIGHT_WIND;
  weather->toward = WT_GRID_EAST;
  g_autoptr (WtCampaign) campaign = wt_test_act (calm, WT_GRID_EDIT, weather);
  g_autofree char *text = message_for (campaign, "maud", WT_MARKUP_PLAIN);

  assert_has (text, "Shooting east, 11 squares, and deadly to 6. Shooting west, 8 squares, and "
                    "deadly to 2. Any other way, 9 squares, and deadly to 3.");
  assert_has (text, "Handgunners: No use in this weather.");
}

/* E3, after a roll to form the wedge. */
static void
test_account (void)
{
  static const int faces[] = { 20, 11, 6, 4, 7, 7, 10, 11, 5, 3, 6 };
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();

  play (&campaign, "3 charge 14 in wedge", faces, G_N_ELEMENTS (faces));
  g_autofree char *hers = message_for (campaign, "maud", WT_MARKUP_PLAIN);
  g_autofree char *his = message_for (campaign, "oswin", WT_MARKUP_PLAIN);
  g_autofree char *whole = message_for (campaign, NULL, WT_MARKUP_PLAIN);

  assert_has (
      hers, "Knights #3 attacks Levy #14, and wins by 11. Levy #14 loses 154 men. Knights #3 "
            "loses 14 men (86 left). (F16. Attack: d10 6 + 4 Melee + 4 Wedge’s charge (F30) = 14; "
            "Defence: d10 4 − 1 Melee = 3; Casualties: d10 7; The loser loses 11 × 7 × 2 = "
            "154, and the winner 7 × 2 = 14)");
  assert_lacks (hers, "takes a shock");
  assert_lacks (hers, "The Rules in Brief");
  assert_has (his,
              "Levy #14 takes a shock for being down to 50% of its men. Its nerve fails. (F20. "
              "Shock: d20 11 − 1 Morale = 10, needing 11)");
  assert_has (his, "Beaten by 3, the leaver loses 3 × 6 = 18");
  assert_lacks (his, "86 left");
  assert_has (whole, "GM ONLY");
  assert_has (whole, "Men-at-Arms #20");
}

static void
test_messenger (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();

  play (&campaign, "message to Brandt: [b]*come*[/b] @everyone", NULL, 0);
  g_autofree char *early = message_for (campaign, "brandt", WT_MARKUP_PLAIN);
  while (campaign->field->turn != wt_id ("brandt"))
    wt_record_take (&campaign, wt_test_act (campaign, WT_GRID_HOLD, NULL));
  g_autofree char *plain = message_for (campaign, "brandt", WT_MARKUP_PLAIN);
  g_autofree char *markdown = message_for (campaign, "brandt", WT_MARKUP_MARKDOWN);
  g_autofree char *bbcode = message_for (campaign, "brandt", WT_MARKUP_BBCODE);
  g_autofree char *bystander = message_for (campaign, "ash", WT_MARKUP_PLAIN);

  assert_lacks (early, "come*");
  assert_has (plain, "From Duchess Maud, in round 1: [b]*come*[/b] @everyone");
  assert_has (markdown, "\\[b\\]\\*come\\*");
  assert_lacks (bbcode, "[b]*come");
  assert_lacks (bbcode, "@everyone");
  assert_lacks (bystander, "come*");
}

static void
test_replay_is_its_scenes (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_field_sample (1, G_MAXINT);
  const char *const readers[] = { NULL, "maud", "league" };

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++) {
    g_autoptr (WtList) replay = wt_grid_replay (campaign, readers[i], NULL);
    g_autoptr (GArray) turns = wt_grid_scenes (campaign->field, readers[i]);
    g_assert_cmpuint (wt_list_len (replay), ==, turns->len);
    for (guint j = 0; j < turns->len; j++) {
      g_autoptr (WtGridDispatch) alone =
          wt_grid_scene_dispatch (campaign, readers[i], g_array_index (turns, guint, j), NULL);
      g_assert_true (wt_record_equal (alone, replay->items[j]));
    }
  }
}

/* Every event of whole battles has a sentence, and none shows a figure that the view withheld. */
static void
test_every_sentence (void)
{
  for (guint seed = 1; seed <= 2; seed++) {
    g_autoptr (WtCampaign) campaign = wt_test_field_sample (seed, G_MAXINT);
    const char *const readers[] = { NULL, "maud", "isaude", "league" };
    for (gsize i = 0; i < G_N_ELEMENTS (readers); i++) {
      g_autoptr (WtList) replay = wt_grid_replay (campaign, readers[i], NULL);
      g_assert_cmpuint (wt_list_len (replay), >, 10);
      WT_FOREACH (WtGridDispatch, scene, replay) {
        WT_FOREACH (WtGridEvent, event, scene->events) {
          g_autofree char *text = wt_grid_event_text (scene->view.campaign->field, event);
          g_auto (GStrv) working = wt_grid_event_working (scene->view.campaign->field, event);
          g_assert_true (g_str_has_suffix (text, ".") || g_str_has_suffix (text, "”"));
          g_assert_cmpuint (g_strv_length (working), >=, wt_list_len (event->rolls));
          const WtGridUnit *unit = wt_grid_unit (scene->view.campaign->field, event->unit);
          if (event->kind == WT_GRID_EVENT_PARTING && unit && unit->commander == wt_id (readers[i]))
            g_assert_true (event->other && event->rolls);
          assert_lacks (text, "-1");
          assert_lacks (text, "  ");
          assert_lacks (text, " .");
          assert_lacks (text, "nowhere.");
          assert_lacks (text, "An unknown");
          assert_lacks (text, "Unit #");
        }
      }
    }
  }
}

static void
test_reissue (void)
{
  g_autoptr (WtCampaign) then = wt_test_field_sample (4, 14);
  g_autoptr (WtCampaign) later = wt_test_field_sample (4, 20);
  g_autofree char *sent = message_for (then, then->field->turn, WT_MARKUP_PLAIN);
  g_autoptr (WtGridDispatch) again =
      wt_grid_dispatch_new (later, then->field->turn, (int) then->field->turns->len, NULL);
  g_autofree char *reissued = wt_report_text (&again->view, WT_MARKUP_PLAIN);

  g_assert_cmpstr (reissued, ==, sent);
}

static void
test_briefing (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  WtGridBattle *battle = wt_record_edit (&campaign->field);

  battle->phase = WT_GRID_PLANNING;
  battle->turn = NULL;
  for (int x = 0; x < battle->ground->columns; x++)
    wt_grid_ground_set_cover (wt_record_edit (&battle->ground), wt_square (x, 4), WT_GRID_RIVER);
  g_autofree char *south = wt_grid_briefing_draft (battle, wt_id ("crown"));
  g_autofree char *north = wt_grid_briefing_draft (battle, wt_id ("march"));
  g_autofree char *scouted = wt_grid_briefing_scouting (battle, wt_id ("crown"));
  assert_has (
      south, "A river runs across the far end of the field. There is a wood far off on your left.");
  assert_has (north, "close to your own lines. There is a wood close by on your right.");
  assert_has (south, "Nothing can yet be seen of the enemy.");
  assert_has (scouted, "some 1500 men");

  WtGridBriefing *briefing = wt_list_add_new (&battle->briefings, &wt_grid_briefing_type);
  briefing->id = briefing->side = wt_id ("crown");
  briefing->text = wt_id ("A ford.\n\nA mill.");
  g_autoptr (WtGridDispatch) dispatch = wt_grid_dispatch_new (campaign, "ash", WT_GRID_NOW, NULL);
  g_autofree char *theirs = wt_report_text (&dispatch->view, WT_MARKUP_PLAIN);
  g_autofree char *enemys = message_for (campaign, "oswin", WT_MARKUP_PLAIN);
  g_assert_false (wt_grid_dispatch_has_picture (dispatch));
  assert_has (theirs, "A ford.\n\nA mill.");
  assert_lacks (enemys, "ford.\n");
}

/* Returns: (transfer full): its output and its errors. The arguments end with NULL. */
#define run(status, ...) run_cli (status, (const char *const[]){ __VA_ARGS__ })

static char *
run_cli (int status, const char *const *words)
{
  g_autoptr (GPtrArray) arguments = g_ptr_array_new ();
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "wartable-cli", NULL);
  char *output = NULL;

  g_ptr_array_add (arguments, program);
  for (; *words; words++)
    g_ptr_array_add (arguments, (gpointer) *words);
  g_ptr_array_add (arguments, NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) arguments->pdata,
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_test_message ("%.300s", output);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return output;
}

static void
assert_begins (const char *path, const char *prefix)
{
  g_autofree char *bytes = NULL;

  g_assert_true (g_file_get_contents (path, &bytes, NULL, NULL));
  g_assert_true (g_str_has_prefix (bytes, prefix));
}

static void
test_commands (void)
{
  g_autofree char *battle = wt_test_post_path ("stoneford.wartable");
  const char *sheet = wt_test_file ("orders.txt");
  const char *next = wt_test_file ("next.wartable");
  const char *message = wt_test_file ("next.md");
  const char *picture = wt_test_file ("next.png");
  const char *pdf = wt_test_file ("replay.pdf");

  g_file_set_contents (sheet, "2 forward 1\narchers shoot E7\n", -1, NULL);
  g_autofree char *asked =
      run (1, "field", "orders", battle, sheet, "-o", next, "--view", message, NULL);
  assert_has (asked, "orders.txt:2: ");
  assert_has (asked, "Perhaps: Longbowmen #5: Shoot at Spearmen #15");
  g_assert_false (g_file_test (next, G_FILE_TEST_EXISTS) ||
                  g_file_test (message, G_FILE_TEST_EXISTS));

  g_file_set_contents (sheet, "", -1, NULL);
  g_free (run (1, "field", "orders", battle, sheet, "-o", next, NULL));
  g_file_set_contents (sheet, "2 forward 1\n4 shoot E7\n", -1, NULL);
  g_autofree char *dry = run (0, "field", "orders", battle, sheet, "--json", NULL);
  assert_has (dry, "\"shoot\"");
  assert_lacks (dry, "\"log\"");
  g_free (run (1, "field", "orders", battle, sheet, "-o", next, "--view", "/no/such/folder/a.md",
               NULL));
  g_assert_false (g_file_test (next, G_FILE_TEST_EXISTS));
  g_free (run (0, "field", "orders", battle, sheet, "-o", next, "--view", message, "--view",
               picture, "--dice", "8,7", NULL));
  g_autoptr (WtCampaign) saved = wt_campaign_load (next, NULL);
  g_assert_cmpint (wt_grid_unit (saved->field, 15)->men, ==, 250 - 7 * 7 / 6);
  assert_begins (message, "# To Earl Oswin");
  assert_begins (picture, "\x89PNG");

  g_autofree char *view = run (0, "field", "view", next, "--for", "ash", "--no-rules", NULL);
  assert_has (view, "It is not your turn.");
  assert_lacks (view, "The Rules in Brief");
  g_free (run (0, "field", "view", next, "--replay", "--for", "maud", "-o", pdf, NULL));
  assert_begins (pdf, "%PDF");
  g_free (run (0, "handout", next, "--for", "brandt", "-o", message, NULL));
  assert_begins (message, "# To Lady Brandt");
  g_free (run (1, "field", "view", next, "--for", "nobody", NULL));
  g_free (run (2, "field", "view", next, "-o", "a.doc", NULL));
  g_free (run (2, "handout", next, "--gm", "--tokens", "-o", pdf, NULL));
}

static void
test_calculator_refusals (void)
{
  static const char *const refusals[][2] = {
    { "--attacker-formation=wal", "did you mean 'wall'" },
    { "--defender-formation=wall", "'levy' cannot take the formation 'wall'" },
    { "--defender-men=301", "--defender-men must be from 1 to 300" },
    { "--flankers=8", "--flankers must be from 0 to 7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autofree char *said = run (i < 2 ? 1 : 2, "field", "melee", "--attacker=spearmen",
                                 "--defender=levy", refusals[i][0], NULL);
    assert_has (said, refusals[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dispatch/first", test_first_dispatch);
  g_test_add_func ("/dispatch/free-manoeuvre", test_free_manoeuvre);
  g_test_add_func ("/dispatch/ranges", test_ranges);
  g_test_add_func ("/dispatch/account", test_account);
  g_test_add_func ("/dispatch/messenger", test_messenger);
  g_test_add_func ("/dispatch/every-sentence", test_every_sentence);
  g_test_add_func ("/dispatch/replay-is-its-scenes", test_replay_is_its_scenes);
  g_test_add_func ("/dispatch/reissue", test_reissue);
  g_test_add_func ("/dispatch/briefing", test_briefing);
  g_test_add_func ("/dispatch/commands", test_commands);
  g_test_add_func ("/dispatch/calculator-refusals", test_calculator_refusals);
  return g_test_run ();
}
