/* Typed orders on the grid. Run with --verbose for each file's score. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-grid-text.h"
#include "wt-test-post.h"

#include <string.h>

static void
test_lines (gconstpointer name)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autofree char *path = wt_test_post_path (name);
  g_autofree char *text = NULL;
  guint right = 0;
  guint asked = 0;
  guint misread = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines + 1; **line; line++) {
    g_auto (GStrv) halves = g_strsplit (*line, " => ", 2);
    g_autoptr (WtGridReading) reading = wt_test_read (campaign, halves[0]);
    g_autofree char *read = wt_test_reading_text (reading);
    if (g_str_equal (read, halves[1])) {
      right++;
      continue;
    }
    const char *problem =
        wt_grid_reading_len (reading) ? wt_grid_reading_line (reading, 0)->problem : NULL;
    *(strchr (read, '?') ? &asked : &misread) += 1;
    g_test_message ("%s, but read as: %s %s", *line, read, problem ? problem : "");
  }
  g_test_message ("%u right, %u asked about needlessly, %u misread", right, asked, misread);
  g_assert_cmpuint (right, >, 0);
  g_assert_cmpuint (asked + misread, ==, 0);
}

static void
assert_reading (const WtGridReading *reading, const char *expected)
{
  g_autofree char *read = wt_test_reading_text (reading);
  g_assert_cmpstr (read, ==, expected);
}

static void
test_sheets (void)
{
  static const char *const cases[][2] = {
    { "2 hold\nwibble wobble\n6 forward 1", "2 hold; ?; 6 move forward 1" },
    { "2 hold, 6 charge the moon, 8 north 1", "2 hold; ?; 8 move north 1" },
    { "2) 6 forward 1\n1) 2 hold", "2 hold; 6 move forward 1" },
    { "1) 2 hold 2) 6 forward 1", "2 hold; 6 move forward 1" },
    { "3. forward 2\n2. hold", "3 move forward 2; 2 hold" },
    { "Knights:\n1. forward 2\n2. charge 14\n\n2 hold\nforward 1",
      "3 move forward 2; 3 attack 14; 2 hold; ?" },
    { "Knights:\n- forward 1\n2. forward 2\nSpearmen hold\n6. forward 1",
      "3 move forward 1; 3 move forward 2; 2 hold; 6 move forward 1" },
    { "3 forward 2\nthen charge 14", "3 move forward 2; 3 attack 14" },
    { "3 forward 2\nif that fails, hold", "3 move forward 2; ?" },
    { "Message to Ash:\nhold, then 3 charge 14\n2 hold", "message ash; 2 hold" },
    { "> 3 charge 14\n2 hold", "2 hold" },
    { "Jo — Today at 18:02\n2 hold", "2 hold" },
    { "Orders for Maud:\n2 hold", "2 hold" },
    { "Round 2 orders:\n2 hold", "2 hold" },
    { "Commander,Unit,Order,Target\nMaud,3,charge,14\nMaud,#4,shoot,E7\nMaud,2,forward,2",
      "3 attack 14; 4 shoot 15; 2 move forward 2" },
    { "Timestamp,Name,Order 1,Order 2\n2027-01-02 10:00,Jo,3 hold,\n2027-01-02 11:00,Jo,3 charge "
      "14,2 hold",
      "3 attack 14; 2 hold" },
    { "3,charge,14\n2;forward;2", "3 attack 14; 2 move forward 2" },
    { "3 forward 1.5, 6 hold", "?; 6 hold" },
    { "3.0 charge 14.0", "3 attack 14" },
    { "message to Brandt: B company, hold", "message brandt" },
    { "knights stop attacking", "?" },
    { "3 hold the charge", "?" },
    { "3 wait to charge 14", "?" },
    { "7 break off the attack", "?" },
    { "Surrender!", "?" },
    { "~~3 charge 14~~", "?" },
    { "tell them to surrender", "?" },
    { "4 hold and shoot 15", "4 hold; 4 shoot 15" },
    { "8 N3", "?" },
    { "8 to N3", "8 move N3" },
    { "3 change 14", "?" },
    { "the guns forward 2", "9 move forward 2" },
    { "3 forward 0", "?" },
    { "3 forward 150ft", "?" },
    { "3 forward 1.5", "?" },
    { "3 forward -2", "?" },
    { "3 forward 2 to K12", "?" },
    { "2 and 6 to K13", "?" },
    { "2 and 10 hold", "?" },
    { "2-99 hold", "?" },
    { "3 charge 14 and 18", "?" },
    { "2 surrender", "?" },
    { "surrender or die", "?" },
    { "3 wheel left and charge 17", "?" },
    { "3 charge 14, if that fails charge 18", "?" },
    { "message to Ash: if they come, don't run", "message ash" },
  };
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtGridReading) reading = wt_test_read (campaign, cases[i][0]);
    g_autofree char *read = wt_test_reading_text (reading);
    if (g_str_equal (read, cases[i][1]))
      continue;
    g_test_message ("%s => %s, but read as: %s", cases[i][0], cases[i][1], read);
    g_test_fail ();
  }
}

static void
set_text (WtGridReading *reading, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_assert_true (wt_grid_reading_set_text (reading, bytes, "orders", NULL));
}

static void
test_answers (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading = wt_test_read (campaign, "archers shoot E7\n8 wheel right");

  g_assert_cmpuint (wt_grid_reading_line (reading, 0)->candidates->len, ==, 3);
  wt_grid_reading_answer (reading, 0, 0, TRUE);
  wt_grid_reading_answer (reading, 1, 1, TRUE);
  assert_reading (reading, "4 shoot 15; 5 shoot 15; 8 turn right");
  g_assert_cmpstr (((const WtGridOrder *) wt_grid_reading_orders (reading)->items[1])->typed, ==,
                   "archers shoot E7");

  set_text (reading, "2 hold\narchers shoot E7\n8 wheel left");
  assert_reading (reading, "2 hold; 4 shoot 15; 5 shoot 15; ?");
  wt_grid_reading_skip (reading, 0);
  wt_grid_reading_reopen (reading, 1);
  assert_reading (reading, "?; ?");

  set_text (reading, "xX_bob_Xx: 2 hold\n3 charge 14");
  assert_reading (reading, "?; ?");
  wt_grid_reading_answer (reading, 0, 0, TRUE);
  assert_reading (reading, "2 hold; 3 attack 14");
}

static void
test_nicknames (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading =
      wt_test_read (campaign, "the Iron Dogs forward 1\niron dogs form wall");

  g_assert_cmpstr (wt_grid_reading_line (reading, 0)->problem, ==,
                   "“Iron Dogs” is not understood.");
  wt_grid_reading_answer (reading, 0, 1, TRUE);
  assert_reading (reading, "2 move forward 1; 2 form wall");
  g_assert_cmpstr (wt_grid_reading_line (reading, 0)->taught->word, ==, "Iron Dogs");
  wt_grid_reading_reopen (reading, 0);
  assert_reading (reading, "?; ?");
  g_assert_cmpuint (wt_list_len (wt_grid_reading_nicknames (reading)), ==, 0);
  wt_grid_reading_answer (reading, 0, 1, TRUE);

  /* It narrows a name, and so cannot turn one unit's order into two units'. */
  set_text (reading, "6 iron dogs forward 1");
  assert_reading (reading, "?");
  set_text (reading, "4 shoot the yokels\n5 shoot yokels");
  wt_grid_reading_answer (reading, 0, 0, TRUE);
  assert_reading (reading, "4 shoot 18; 5 shoot 18");
  set_text (reading, "xX_bob_Xx: 2 hold");
  wt_grid_reading_answer (reading, 0, 0, TRUE);

  /* Nothing is learned from a word that the answer passes over, nor from a known one. */
  set_text (reading, "3 charge bravely\narchers hold");
  wt_grid_reading_answer (reading, 0, 0, TRUE);
  wt_grid_reading_answer (reading, 1, 1, TRUE);
  assert_reading (reading, "3 attack 14; 4 hold");
  g_assert_cmpuint (wt_list_len (wt_grid_reading_nicknames (reading)), ==, 3);

  g_autoptr (WtGridCommander) maud = wt_record_copy (wt_grid_commander (campaign->field, "maud"));
  maud->nicknames = wt_list_ref (wt_grid_reading_nicknames (reading));
  g_autoptr (WtCampaign) kept = wt_test_act (campaign, WT_GRID_EDIT, maud);
  g_autoptr (GBytes) bytes = wt_campaign_to_bytes (kept);
  g_autoptr (WtCampaign) reopened =
      wt_campaign_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "kept", NULL);
  g_autoptr (WtGridReading) later = wt_test_read (reopened, "xX_bob_Xx: iron dogs hold");
  assert_reading (later, "2 hold");
  wt_grid_reading_forget (later, 0);
  assert_reading (later, "?");

  g_autoptr (WtGridAction) removal = wt_grid_action_new (WT_GRID_EDIT, NULL);
  wt_list_append (&removal->without, wt_record_ref (wt_grid_unit (kept->field, 2)));
  g_autoptr (WtGridBattle) without = wt_grid_apply (kept->field, removal, 0, NULL, NULL);
  g_assert_cmpuint (wt_grid_commander (without, "maud")->nicknames->len, ==, 2);
}

static void
test_group_goes_front_first (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_field_sample (1, 0);
  g_autoptr (WtGridReading) reading = wt_test_read (campaign, "all forward 1");
  const WtGridRehearsal *rehearsal = wt_grid_reading_rehearsal (reading);

  g_assert_cmpuint (rehearsal->n_steps, >, 4);
  g_assert_cmpuint (rehearsal->n_refused, ==, 0);
}

static void
test_not_learned (void)
{
  static const char *const lines[] = { "4 shoot the weakest", "4 shoot whatever",
                                       "4 shoot the wounded yokels", "Ash: 2 hold",
                                       "Earl Oswin: 2 hold" };
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (WtGridReading) reading = wt_test_read (campaign, lines[i]);
    g_test_message ("%s", lines[i]);
    assert_reading (reading, "?");
    wt_grid_reading_answer (reading, 0, 0, TRUE);
    g_assert_cmpint (wt_grid_reading_line (reading, 0)->state, ==, WT_LINE_READ);
    g_assert_cmpuint (wt_list_len (wt_grid_reading_nicknames (reading)), ==, 0);
    wt_grid_reading_reopen (reading, 0);
    assert_reading (reading, "?");
  }
  g_autoptr (WtGridReading) unticked = wt_test_read (campaign, "xX_bob_Xx: iron dogs forward 1");
  wt_grid_reading_answer (unticked, 0, 0, FALSE);
  wt_grid_reading_answer (unticked, 0, 1, FALSE);
  assert_reading (unticked, "2 move forward 1");
  g_assert_cmpuint (wt_list_len (wt_grid_reading_nicknames (unticked)), ==, 0);
}

static void
test_signature_taken_back (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading = wt_test_read (campaign, "xX_bob_Xx: 2 hold");

  wt_grid_reading_answer (reading, 0, 0, TRUE);
  g_assert_cmpstr (wt_grid_reading_line (reading, 0)->taught->word, ==, "xX_bob_Xx");
  wt_grid_reading_reopen (reading, 0);
  assert_reading (reading, "?");
  g_assert_cmpuint (wt_list_len (wt_grid_reading_nicknames (reading)), ==, 0);
}

static void
test_message (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading =
      wt_test_read (campaign, "2 hold. Message to Ash: “Brandt <b>&\"Æ: hold K12, OK?”");
  const WtGridOrder *order = wt_list_get (wt_grid_reading_orders (reading), 1);

  g_assert_cmpstr (order->text, ==, "Brandt <b>&\"Æ: hold K12, OK?");
  assert_reading (reading, "2 hold; message ash");
}

static void
assert_check (const WtGridReading *reading, guint index, const char *expected)
{
  g_autofree char *check = wt_grid_step_text (wt_grid_reading_view (reading),
                                              wt_grid_reading_line (reading, index)->steps);
  g_assert_cmpstr (check, ==, expected);
}

/* Maud has Battle 1, so four complex actions; a headwind in the rain leaves a longbow 8 (E1). */
static void
test_checks (void)
{
  g_autoptr (WtCampaign) calm = wt_test_stoneford ();
  g_autoptr (WtGridWeather) weather = wt_record_new (&wt_grid_weather_type);
  weather->sky = WT_GRID_RAIN;
  weather->wind = WT_GRID_STRONG_WIND;
  weather->toward = WT_GRID_SOUTH;
  g_autoptr (WtCampaign) campaign = wt_test_act (calm, WT_GRID_EDIT, weather);
  g_autoptr (WtGridReading) reading = wt_test_read (
      campaign,
      "4 shoot 15\n1 face east\n2 form wall\n3 face east\n5 face east\n6 face east\n8 face east");

  assert_check (
      reading, 0,
      "Will be skipped. The target is 8 squares away, and today’s range that way is 7. (F25)");
  assert_check (reading, 1, "Free, for the commander’s own unit.");
  assert_check (reading, 2, "Complex: needs 12 on a d20, 45%.");
  assert_check (reading, 6,
                "Will be skipped. All 4 complex actions of this turn are used up. (F13)");
  g_assert_cmpint (wt_grid_reading_rehearsal (reading)->used, ==, 4);
}

static void
test_mending (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading = wt_test_read (campaign, "8 charge 14");

  g_assert_cmpuint (wt_grid_reading_rehearsal (reading)->n_refused, ==, 1);
  g_assert_cmpuint (wt_grid_reading_line (reading, 0)->candidates->len, ==, 1);
  wt_grid_reading_answer (reading, 0, 0, TRUE);
  g_assert_cmpuint (wt_list_len (wt_grid_reading_orders (reading)), >, 1);
  g_assert_cmpuint (wt_grid_reading_rehearsal (reading)->n_refused, ==, 0);
}

static void
test_refused_whole (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridReading) reading = wt_test_read (campaign, "2 hold");
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GBytes) latin = g_bytes_new_static ("2 hold\n\xe6", 8);
  g_autoptr (GError) error = NULL;

  g_assert_false (wt_grid_reading_set_text (reading, latin, "a.txt", &error));
  g_assert_true (g_str_has_prefix (error->message, "a.txt:2: "));
  g_assert_null (wt_grid_reading_orders (reading));
  g_clear_error (&error);
  for (int i = 0; i < WT_GRID_MAX_LINES; i++)
    g_string_append (many, "2 hold\n");
  set_text (reading, many->str);
  g_assert_cmpuint (wt_list_len (wt_grid_reading_orders (reading)), ==, WT_GRID_MAX_ORDERS);
  g_string_append (many, "2 hold");
  g_autoptr (GBytes) too_many = g_bytes_new (many->str, many->len);
  g_assert_false (wt_grid_reading_set_text (reading, too_many, "a.txt", &error));
  g_assert_true (g_str_has_prefix (error->message, "a.txt:1001: "));
}

/* Returns: (transfer full): all that is said of the lines. */
static char *
transcript (const WtGridReading *reading)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < wt_grid_reading_len (reading); i++) {
    const WtGridLine *line = wt_grid_reading_line (reading, i);
    g_assert_true ((line->state == WT_LINE_QUESTION) == (line->problem != NULL));
    g_string_append (text, line->problem ? line->problem : "");
    for (guint j = 0; j < line->candidates->len; j++)
      g_string_append (text, ((const WtCandidate *) line->candidates->pdata[j])->label);
    for (guint j = 0; j < wt_list_len (line->orders); j++) {
      g_autofree char *check = wt_grid_step_text (wt_grid_reading_view (reading), &line->steps[j]);
      g_autofree char *order =
          wt_grid_order_text (wt_grid_reading_view (reading), line->steps[j].order);
      g_string_append_printf (text, "%s %s\n", order, check);
    }
  }
  g_assert_true (g_utf8_validate (text->str, -1, NULL));
  return g_string_free (text, FALSE);
}

static char *
babble (GRand *rand)
{
  g_auto (GStrv) words = g_strsplit ("2 3 4 7 8 13 14 15 16 20 20 99999999999 #3 #20 1) 2. 4-5 K12 "
                                     "B3 E7 N3 ZZ999 knights archers levy men-at-arms "
                                     "all rest both enemy nearest them move forward back left "
                                     "right north up half 45 degrees squares 200ft full "
                                     "diagonally charge shoot turn wheel form wall wedge formation "
                                     "break disengage retreat withdraw orderly rally "
                                     "stakes hold concede message to at with from through Ash "
                                     "Oswin if fails otherwise and then , . ; : \n \n ? Æ [b] “",
                                     " ", -1);
  GString *text = g_string_new (NULL);

  for (int i = g_rand_int_range (rand, 1, 9); i > 0; i--)
    g_string_append_printf (text, "%s ",
                            words[g_rand_int_range (rand, 0, (int) g_strv_length (words))]);
  return g_string_free (text, FALSE);
}

/* Whatever is typed, what is said of it is the same with or without the unit that she cannot see,
 * and whatever is read, or offered, can be given as orders. */
static void
test_any_words (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autoptr (WtGridBattle) other = wt_record_copy (campaign->field);
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  guint n_read = 0;

  wt_list_remove (&other->units, wt_grid_units_index (other->units, 20));
  g_autoptr (WtGridReading) reading = wt_grid_reading_new (campaign->field, NULL);
  g_autoptr (WtGridReading) without = wt_grid_reading_new (other, NULL);
  for (int i = 0; i < (g_test_thorough () ? 100000 : 3000); i++) {
    g_autofree char *words = babble (rand);
    g_autofree char *text = g_strconcat (i % 2 ? "3 " : "", words, NULL);
    set_text (reading, text);
    set_text (without, text);
    g_autofree char *said = transcript (reading);
    g_autofree char *said_without = transcript (without);
    g_assert_cmpstr (said, ==, said_without);
    if (wt_grid_reading_len (reading) > 0 &&
        wt_grid_reading_line (reading, 0)->candidates->len > 0) {
      wt_grid_reading_answer (reading, 0, 0, TRUE);
      wt_grid_reading_answer (without, 0, 0, TRUE);
    }
    g_autoptr (WtGridAction) play = wt_grid_action_new (WT_GRID_PLAY, NULL);
    play->records = wt_list_ref (wt_grid_reading_orders (reading));
    g_autoptr (WtCampaign) next =
        play->records
            ? wt_campaign_apply (campaign, &(WtCommand){ WT_COMMAND_FIELD, .record = play }, NULL)
            : NULL;
    g_assert_true (next || !play->records);
    n_read += next != NULL;
  }
  g_assert_cmpuint (n_read, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/grid-reader/lines/first", "lines-first.txt", test_lines);
  g_test_add_data_func ("/grid-reader/lines/fresh", "lines-fresh.txt", test_lines);
  g_test_add_data_func ("/grid-reader/lines/last", "lines-last.txt", test_lines);
  g_test_add_func ("/grid-reader/sheets", test_sheets);
  g_test_add_func ("/grid-reader/answers", test_answers);
  g_test_add_func ("/grid-reader/nicknames", test_nicknames);
  g_test_add_func ("/grid-reader/group-goes-front-first", test_group_goes_front_first);
  g_test_add_func ("/grid-reader/not-learned", test_not_learned);
  g_test_add_func ("/grid-reader/signature-taken-back", test_signature_taken_back);
  g_test_add_func ("/grid-reader/message", test_message);
  g_test_add_func ("/grid-reader/checks", test_checks);
  g_test_add_func ("/grid-reader/mending", test_mending);
  g_test_add_func ("/grid-reader/refused-whole", test_refused_whole);
  g_test_add_func ("/grid-reader/any-words", test_any_words);
  return g_test_run ();
}
