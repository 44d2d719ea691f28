/* Reading orders: what is read, what is asked, and what is kept. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-order-reader.h"
#include "wt-theater.h"

#include <string.h>

static const char war[] =
    "<campaign><map>"
    "<province id='oakham' name='Oakham' borders='oakley moor'/>"
    "<province id='oakley' name='Oakley'/><province id='moor' name='Côte Noire'/></map>"
    "<faction id='north'/><faction id='south'/>"
    "<commander id='mira' name='Dame Mira' faction='north' morale='4'/>"
    "<commander id='tor' name='Torvald' faction='south' morale='3'/>"
    "<commander id='brun' name='Brun' faction='north' morale='1'/>"
    "<force id='home' name='Home Guard' commander='brun' province='oakley'>"
    "<file><unit id='f' type='archers'/></file></force>"
    "<force id='pikes' name='Second Pikes' commander='mira' province='oakham'>"
    "<file><unit id='a' type='archers'/></file><file><unit id='d' type='archers'/></file></force>"
    "<force id='watch' name='Night Watch' commander='mira' province='oakham'>"
    "<file><unit id='b' type='archers'/></file></force>"
    "<force id='ravens' name='Red Ravens' commander='tor' province='moor'>"
    "<file><unit id='c' type='archers'/></file><file><unit id='e' type='archers'/></file></force>"
    "</campaign>";

static WtCampaign *
parse (const char *xml, gsize length)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *campaign = wt_campaign_parse (xml, length, "war", &error);

  g_assert_no_error (error);
  return campaign;
}

static WtReading *
read_text (const char *text)
{
  g_autoptr (WtCampaign) campaign = parse (war, strlen (war));
  return wt_reading_new_from_text (campaign, text, "sheet", NULL);
}

static void
assert_reads (const WtReading *reading, const char *expected)
{
  static const char *const states[] = { "", "?", "replaced", "-", "refused" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < wt_reading_len (reading); i++) {
    const WtOrderLine *line = wt_reading_line (reading, i);
    const WtOrder *core = line->order ? wt_order_core (line->order) : NULL;
    g_string_append_printf (text, "%s%s", i ? "; " : "", states[line->state]);
    if (line->downtime)
      g_string_append (text, line->downtime->record.type->name);
    if (core)
      g_string_append_printf (text, "%s %s%s", core->force ? core->force : "all",
                              line->order->inner ? "forced " : "", core->record.type->name);
    if (core && (core->target || core->province))
      g_string_append_printf (text, " %s", core->target ? core->target : core->province);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
check_cases (const char *const (*cases)[2], gsize len)
{
  for (gsize i = 0; i < len; i++) {
    g_autoptr (WtReading) reading = read_text (cases[i][0]);
    g_test_message ("%s", cases[i][0]);
    assert_reads (reading, cases[i][1]);
  }
}

static void
test_sheets (void)
{
  static const char *const cases[][2] = {
    { "Mira: 2nd pikes charge the ravenns", "pikes attack ravens" },
    { "mira: NW => cote noir", "watch deploy moor" },
    { "Mira: forced march the watch to Oakley", "watch forced deploy oakley" },
    { "Mira: pikes rally, watch help the pikes", "pikes rally; watch support pikes" },
    { "Mira:\n2) pikes fortify\n1) pikes raly", "pikes rally; pikes fortify" },
    { "Mira: both rally", "watch rally; pikes rally" },
    { "Torvald: dig in before raiding Oakham", "ravens defend; ravens raid oakham" },
    { "Torvald — Today at 9:15 PM\nrally\nthanks!", "ravens rally; -" },
    { "Torvald: move to oak", "?" },
    { "Torvald: never rally", "?" },
    { "Torvald: rally unless attacked", "?" },
    { "Torvald: pikes attack", "?" },
    { "Torvald: defend Oakley", "?" },
    { "Torvald: rally half", "?" },
    { "Mira: defend", "?" },
    { "Torvald: retreat Cote Noire", "?" },
    { "Torvald: 1 rally", "ravens rally" },
    { "Torvald: rally\nSomeone:\ndefend", "ravens rally; ?" },
    { "Orders\r\n\r\nTARGET;order;Commander;Force\r\nOakley;Deploy;Torvald;Red Ravens\r\n"
      ";;Dame Mira;Night Watch\r\nNight Watch;Support;Dame Mira;Red Ravens\r\n",
      "ravens deploy oakley; ?" },
    { "Timestamp,Character,Order 2,Order 1\n3/14/2027 1:00:00 PM,Torvald,defend,rally\n"
      "3/14/2027 9:00:00 AM,Torvald,,fortify\n",
      "ravens rally; ravens defend; replaced" },
    { "Timestamp,Character,Order\n1/2/2027 9:00,Torvald,rally\n2/1/2027 9:00,Torvald,defend\n",
      "?; ?" },
    { "Timestamp,Character,Order\n1 Apr 2027 9:00,Torvald,rally\n"
      "\"Sunday, March 14, 2027 6:02 PM\",Torvald,defend\n",
      "ravens rally; replaced" },
    { "Timestamp,Character,Order\n14-Mar-2027 1:00 PM,Torvald,rally\n"
      "14-Mar-2027 9:00 AM,Torvald,defend\n",
      "ravens rally; replaced" },
    { "Timestamp,Character,Order\n14-Mar-27 9:00,Torvald,rally\n15-Mar-26 9:00,Torvald,defend\n",
      "?; ?" },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_everyday_words (void)
{
  static const char *const cases[][2] = {
    { "Mira: pikes back to Oakley", "pikes deploy oakley" },
    { "Mira: have the watch head for Oakley", "watch deploy oakley" },
    { "Mira: I'd like the pikes to rally", "pikes rally" },
    { "Mira: pikes and watch both rally", "pikes rally; watch rally" },
    { "Mira: pikes engage Torvald's ravens", "pikes attack ravens" },
    { "Mira: watch support second", "watch support pikes" },
    { "Torvald: first rally, then dig in", "ravens rally; ravens defend" },
    { "Torvald: rally first, then dig in", "ravens rally; ravens defend" },
    { "Torvald: second, rally. First, dig in", "ravens defend; ravens rally" },
    { "Mira: the pikes should dig in", "pikes defend" },
    { "Torvald: I'm going to rally", "ravens rally" },
    { "Torvald: rally the troops", "ravens rally" },
    { "Torvald: wait, then rally", "all hold; ravens rally" },
    { "Brun: Home Guard guard Oakley", "home defend" },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

/* Each of these has a reading that fits its words, and is not what the player meant. */
static void
test_traps (void)
{
  static const char *const cases[][2] = {
    { "Torvald: dismiss my orders", "?" },
    { "Torvald: thanks for Oakley", "?" },
    { "Torvald: should I rally", "?" },
    { "Torvald: take Oakley", "?" },
    { "Torvald: I want Oakley", "?" },
    { "Torvald: we have an ambush here", "?" },
    { "Torvald: go to Oakley. wait. go to Oakham", "?; ?; ?" },
    { "Torvald: raid Oakley then Oakham", "ravens raid oakley; ?" },
    { "Torvald: attack the pikes, to the death", "?; ?" },
    { "Torvald: rally, defend first", "?; ?" },
    { "Torvald: Oakley through Oakham", "?" },
    { "Torvald: loot Oakley", "?" },
    { "Torvald:\n> Mira: pikes rally\ndefend", "?; ravens defend" },
    { "Torvald:\n> rally", "?" },
    { "Torvald:\nrally\n- Mira", "ravens rally; ?" },
    { "Mira: second rally", "?; ?" },
    { "Mira: pikes support the ravens and guard", "?; ?" },
    { "Mira: pikes rally, guard", "?; ?" },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_talk_is_no_order (void)
{
  static const char *const cases[][2] = {
    { "Torvald: hello Oakley", "?" },
    { "Torvald: 1. thanks Oakley", "?" },
    { "Torvald: Oakley", "?" },
    { "Torvald:\ngo to Oakley\nwait\nrally", "ravens deploy oakley; ?; ravens rally" },
    { "Torvald: go noire", "?" },
    { "Torvald: raid ham", "?" },
    { "Torvald: raid Oakley at night", "?" },
    { "Mira: pikes support them all night", "?" },
    { "Brun: support night", "?" },
    { "Brun: support the pines", "?" },
    { "Brun: support the catch", "?" },
    { "Brun: support the wacth", "home support watch" },
    { "Torvald: 1. Oakley 2. wait", "ravens deploy oakley; all hold" },
    { "Torvald: ravens Oakley", "ravens deploy oakley" },
    { "Torvald: go Oakley", "ravens deploy oakley" },
    { "Torvald: raid the ham", "ravens raid oakham" },
    { "Time,Character,Order 1,Order 2\n9,Torvald,Oakley,wait", "ravens deploy oakley; all hold" },
  };
  g_autoptr (WtReading) reading = read_text ("Torvald:\nraid ham\nraid ham");

  check_cases (cases, G_N_ELEMENTS (cases));
  wt_reading_answer (reading, 0, 0, TRUE);
  assert_reads (reading, "ravens raid oakham; ravens raid oakham");
  wt_reading_undo (reading);
  assert_reads (reading, "?; ?");
}

static void
test_lines (gconstpointer name)
{
  g_autofree char *xml = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "tests/orders/lines.wartable", NULL), &xml, &length, NULL));
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "tests/orders", name, NULL),
                                      &text, NULL, NULL));
  g_autoptr (WtCampaign) campaign = parse (xml, length);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 40);
  for (char **line = lines + 1; *line; line++) {
    char *arrow = g_strrstr (*line, " => ");
    *arrow = '\0';
    g_test_message ("%s", *line);
    g_autoptr (WtReading) reading = wt_reading_new_from_text (campaign, *line, name, NULL);
    assert_reads (reading, arrow + strlen (" => "));
  }
}

static void
test_old_row_of_a_form (void)
{
#define FIRST_WEEK                                                                                 \
  "Time,Commander,Order\n2027-01-01 9:00,Torvald,rally\n2027-01-01 9:30,Brun,rally\n"
  g_autoptr (WtReading) first = read_text (FIRST_WEEK);
  g_autoptr (WtCampaign) ordered = wt_reading_apply (first, NULL);
  g_autoptr (WtCampaign) resolved =
      wt_campaign_apply (ordered, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, NULL);
  g_autoptr (WtReading) again = wt_reading_new_from_text (ordered, FIRST_WEEK, "form", NULL);
  g_autoptr (WtReading) second =
      wt_reading_new_from_text (resolved, FIRST_WEEK "2027-01-08 9:00,Brun,fortify", "form", NULL);

  assert_reads (again, "ravens rally; home rally");
  assert_reads (second, "?; replaced; home fortify");
  wt_reading_judge (second, 0, TRUE, NULL);
  assert_reads (second, "ravens rally; replaced; home fortify");
}

static void
test_gaps (void)
{
  static const char *const cases[][2] = {
    { "Torvald: 1. rally 3. defend", "ravens rally; ?; ravens defend" },
    { "Torvald: 1. rally 3. loot Oakley", "ravens rally; ?; ?" },
    { "Torvald: 1. none 2. rally", "-; ?; ravens rally" },
    { "Torvald: 1. rally twice 3. defend", "ravens rally; ravens rally; ravens defend" },
    { "Torvald:\n- **Phase 4**: defend\n- **Phase 3**: rally\n- **Phase 5**:",
      "ravens rally; ravens defend; -" },
    { "Torvald: in phase 5 rally", "?; ravens rally" },
    { "Torvald: phase 2 rally", "?" },
    { "Torvald: rally phase 4, defend", "?; ?" },
    { "Torvald: 1. rally #3: n/a", "ravens rally; -" },
    { "Time,Character,Order 1,Order 2\n9,Torvald,,rally", "?; ravens rally" },
    { "Slot,Commander,Order\n1,Torvald,rally\n3,Torvald,defend", "ravens rally; ?; ravens defend" },
    { "No,Commander,Order\n1,Mira,pikes rally\n2,Torvald,defend", "pikes rally; ravens defend" },
  };
  g_autoptr (WtReading) reading = read_text ("Torvald: 3. rally");
  g_autoptr (WtCampaign) left_open = wt_reading_apply (reading, NULL);

  check_cases (cases, G_N_ELEMENTS (cases));
  g_assert_cmpuint (wt_list_len (wt_campaign_orders (left_open, "tor")), ==, 3);
  wt_reading_answer (reading, 0, 0, TRUE);
  assert_reads (reading, "all hold; all hold; ravens rally");
  wt_reading_skip (reading, 1);
  assert_reads (reading, "all hold; ravens rally");
}

static void
test_candidates_of_several_orders (void)
{
  g_autoptr (WtReading) reading = read_text ("Mira: both to oak\nTorvald: raid oak twice");

  g_assert_false (wt_reading_has_answers (reading));
  g_assert_cmpuint (wt_reading_line (reading, 0)->candidates->len, ==, 2);
  wt_reading_answer (reading, 1, 0, FALSE);
  wt_reading_answer (reading, 0, 1, TRUE);
  g_assert_true (wt_reading_has_answers (reading));
  assert_reads (reading,
                "watch deploy oakley; pikes deploy oakley; ravens raid oakham; ravens raid oakham");
  wt_reading_skip (reading, 0);
  assert_reads (reading, "pikes deploy oakley; ravens raid oakham; ravens raid oakham");
}

static void
test_scouts (void)
{
  g_autoptr (WtReading) reading =
      read_text ("Torvald:\nscout Oakley\nscout Oakham with vigilance 4\nrally");
  g_autoptr (WtCampaign) left_open = wt_reading_apply (reading, NULL);

  g_assert_cmpuint (wt_list_len (wt_campaign_orders (left_open, "tor")), ==, 1);
  g_assert_cmpuint (wt_reading_line (reading, 1)->candidates->len, ==, 1);
  wt_reading_answer (reading, 0, 1, TRUE);
  wt_reading_answer (reading, 1, 0, TRUE);
  assert_reads (reading, "scout; scout; ravens rally");
  g_assert_cmpint (wt_reading_line (reading, 0)->downtime->vigilance, ==, 2);
  g_assert_cmpint (wt_reading_line (reading, 1)->downtime->vigilance, ==, 4);
}

static gboolean
correct (WtReading *reading, guint index, const char *wording)
{
  g_autofree char *verdict = NULL;
  gboolean read = wt_reading_try (reading, index, wording, &verdict);

  g_assert_nonnull (verdict);
  if (read)
    wt_reading_reword (reading, index, wording);
  return read;
}

static void
test_corrections (void)
{
  g_autoptr (WtReading) reading =
      read_text ("Torvald: 1. go to oak\n[9:15] Torvald: 2. rally, then the usual");

  g_assert_cmpstr (wt_reading_line (reading, 2)->words, ==, "2. rally, then the usual");
  g_assert_false (correct (reading, 2, "raid oak"));
  g_assert_false (correct (reading, 2, "rally if need be"));
  g_assert_false (correct (reading, 2, ""));
  wt_reading_answer (reading, 0, 1, TRUE);
  g_assert_true (correct (reading, 2, "2. rally, then defend oak"));
  assert_reads (reading, "ravens deploy oakley; ravens rally; ravens defend");
  wt_reading_skip (reading, 1);
  g_assert_true (correct (reading, 1, "2. fortify; scout oak, vigilance 3"));
  assert_reads (reading, "ravens deploy oakley; ravens fortify; scout");
}

static void
test_undo (void)
{
  g_autoptr (WtReading) reading = read_text ("Kim:\ngo to oak\nraid oak");
  static const char *const states[] = { "?; ?", "?; ?", "ravens deploy oakley; ravens raid oakley",
                                        "ravens rally; ravens raid oakley",
                                        "ravens fortify; ravens raid oakley" };

  wt_reading_set_sender (reading, 0, wt_id ("tor"), TRUE);
  wt_reading_answer (reading, 0, 1, TRUE);
  wt_reading_reword (reading, 0, "rally");
  wt_reading_reword (reading, 0, "fortify");
  wt_reading_judge (reading, 0, FALSE, "Late");
  for (gsize i = G_N_ELEMENTS (states); i-- > 0;) {
    wt_reading_undo (reading);
    assert_reads (reading, states[i]);
  }
  g_autoptr (WtList) changes = wt_reading_changes (reading);
  g_assert_null (changes);
  g_assert_false (wt_reading_has_answers (reading));
}

static void
test_times (void)
{
  static const char *const cases[][2] = {
    { "Time,Commander,Order\n2027-01-01 9:00,Torvald,rally", "2027-01-01 9:00" },
    { "[1/2/27, 18:02] Torvald: rally", "1/2/27, 18:02" },
    { "Torvald — Today at 9:15 PM\nrally", "Today at 9:15 PM" },
    { "18:02 - Mira: pikes rally\nTorvald: rally", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WtReading) reading = read_text (cases[i][0]);
    wt_reading_set_entered (reading, "2027-01-03 20:00");
    g_autoptr (WtCampaign) next = wt_reading_apply (reading, NULL);
    g_autoptr (GBytes) bytes = wt_campaign_to_bytes (next);
    g_autoptr (WtCampaign) loaded =
        parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    g_autoptr (WtView) view = wt_theater_view (loaded, "tor", NULL);
    const WtOrder *order = wt_list_get (wt_campaign_orders (loaded, "tor"), 0);
    const WtOrder *shown = wt_list_get (wt_campaign_orders (view->campaign, "tor"), 0);
    g_assert_cmpstr (order->sent, ==, cases[i][1]);
    g_assert_cmpstr (order->entered, ==, "2027-01-03 20:00");
    g_assert_true (!shown->sent && !shown->entered);
  }
}

/* Whatever is written, a commander orders only their own forces, and the result can be saved. */
static void
test_word_salad (void)
{
  g_auto (GStrv) words = g_strsplit ("pikes watch ravens guard Torvald's oak Oakley noire attack "
                                     "raid defend rally support wait fm "
                                     "merge scout vigilance loot 4 2. #9 first second both twice "
                                     "to via from with the and , ; then "
                                     "before none > - \n \nTorvald: \nMira: \nBrun: [9:15] 9:15 Æ",
                                     " ", -1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int run = 0; run < 1500; run++) {
    g_autoptr (GString) text = g_string_new ("Mira:");
    for (int n = g_rand_int_range (rand, 1, 9); n > 0; n--)
      g_string_append_printf (text, " %s",
                              words[g_rand_int_range (rand, 0, (int) g_strv_length (words))]);
    g_autoptr (WtReading) reading = read_text (text->str);
    for (guint i = 0; i < wt_reading_len (reading); i++)
      if (wt_reading_line (reading, i)->candidates->len > 0 && g_rand_boolean (rand))
        wt_reading_answer (reading, i, 0, TRUE);
    if (wt_reading_len (reading) > 0)
      wt_reading_skip (reading, 0);
    g_autoptr (WtCampaign) next = wt_reading_apply (reading, NULL);
    g_assert_nonnull (next);
    WT_FOREACH (WtOrders, orders, next->orders) {
      WT_FOREACH (WtOrder, order, orders->list) {
        const WtForce *force = wt_campaign_force (next, wt_order_core (order)->force);
        g_assert_true (!force || force->commander == orders->commander);
      }
    }
  }
}

static void
test_not_utf8 (void)
{
  g_autoptr (WtCampaign) campaign = parse (war, strlen (war));
  g_autoptr (GError) error = NULL;

  g_assert_null (wt_reading_new_from_text (campaign, "Torvald: raid C\xf4te", "sheet", &error));
  g_assert_nonnull (strstr (error->message, "UTF-8"));
}

static void
test_open_question_keeps_its_slot (void)
{
  g_autoptr (WtReading) reading = read_text ("Torvald:\nsing\nrally\ndance");
  g_autoptr (WtCampaign) next = wt_reading_apply (reading, NULL);
  const WtList *orders = wt_campaign_orders (next, "tor");

  g_assert_cmpuint (wt_list_len (orders), ==, 2);
  g_assert_cmpint (wt_order_kind (wt_list_get (orders, 0)), ==, WT_ORDER_HOLD);
}

static void
test_late_sheet (void)
{
  g_autoptr (WtReading) reading = read_text (
      "Time,Commander,Order\n2027-01-01 9:00,Torvald,rally\n2027-01-02 9:00,Torvald,defend\n");

  wt_reading_judge (reading, 1, FALSE, "A day late");
  assert_reads (reading, "ravens rally; refused");
  g_autoptr (WtCampaign) next = wt_reading_apply (reading, NULL);
  const WtOrder *order = wt_list_get (wt_campaign_orders (next, "tor"), 0);
  g_assert_cmpstr (order->note, ==, "A day late");
}

static WtCampaign *
answered_campaign (void)
{
  g_autoptr (WtReading) reading = read_text ("Torvald:\ngo to oak\nraid oak");

  g_assert_cmpuint (wt_reading_line (reading, 0)->candidates->len, ==, 2);
  wt_reading_answer (reading, 0, 1, TRUE);
  assert_reads (reading, "ravens deploy oakley; ravens raid oakley");
  return wt_reading_apply (reading, NULL);
}

static void
test_kept_for_the_gm_alone (void)
{
  g_autoptr (WtCampaign) ordered = answered_campaign ();
  g_autoptr (WtCampaign) resolved =
      wt_campaign_apply (ordered, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, NULL);
  g_autoptr (GBytes) bytes = wt_campaign_to_bytes (resolved);
  g_autoptr (WtCampaign) loaded = parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (WtReading) again = wt_reading_new_from_text (loaded, "Torvald: raid oak", "s", NULL);
  g_autoptr (WtView) before = wt_theater_view (ordered, "tor", NULL);
  g_autoptr (WtView) after = wt_theater_view (loaded, "tor", NULL);
  const WtCampaign *holders[] = { wt_campaign_last_chapter (loaded)->before, before->campaign,
                                  after->report->before };

  assert_reads (again, "ravens raid oakley");
  for (gsize i = 0; i < G_N_ELEMENTS (holders); i++) {
    const WtOrder *order = wt_list_get (wt_campaign_orders (holders[i], "tor"), 0);
    g_assert_cmpstr (order->raw, ==, i == 0 ? "go to oak" : NULL);
    g_assert_cmpuint (wt_list_len (holders[i]->nicknames), ==, i == 0);
  }
}

static void
test_nickname_goes_with_its_thing (void)
{
  g_autoptr (WtCampaign) campaign = answered_campaign ();
  WtCommand removal = { .kind = WT_COMMAND_REMOVE,
                        .record = wt_campaign_province (campaign, "oakley") };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &removal, NULL);

  g_assert_cmpuint (wt_list_len (next->nicknames), ==, 0);
}

static void
test_nickname_dies_with_its_force (void)
{
  g_autoptr (WtReading) reading = read_text ("Mira:\nmy lads rally\nmerge lads into pikes");

  wt_reading_answer (reading, 0, 0, TRUE);
  assert_reads (reading, "watch rally; pikes reorganize");
  g_autoptr (WtCampaign) ordered = wt_reading_apply (reading, NULL);
  g_autoptr (WtCampaign) resolved =
      wt_campaign_apply (ordered, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, NULL);
  g_assert_cmpuint (wt_list_len (ordered->nicknames), ==, 1);
  g_assert_null (wt_campaign_force (resolved, "watch"));
  g_assert_cmpuint (wt_list_len (resolved->nicknames), ==, 0);
}

static void
test_description_is_no_nickname (void)
{
  g_autoptr (WtReading) reading = read_text ("Mira:\nmy strongest rally\nmy strongest defend");

  wt_reading_answer (reading, 0, 0, TRUE);
  assert_reads (reading, "watch rally; ?");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/orders/sheets", test_sheets);
  g_test_add_func ("/orders/everyday-words", test_everyday_words);
  g_test_add_func ("/orders/traps", test_traps);
  g_test_add_func ("/orders/talk-is-no-order", test_talk_is_no_order);
  g_test_add_data_func ("/orders/lines/first", "lines-first.txt", test_lines);
  g_test_add_data_func ("/orders/lines/second", "lines-second.txt", test_lines);
  g_test_add_func ("/orders/old-row-of-a-form", test_old_row_of_a_form);
  g_test_add_func ("/orders/gaps", test_gaps);
  g_test_add_func ("/orders/candidates-of-several-orders", test_candidates_of_several_orders);
  g_test_add_func ("/orders/scouts", test_scouts);
  g_test_add_func ("/orders/corrections", test_corrections);
  g_test_add_func ("/orders/undo", test_undo);
  g_test_add_func ("/orders/times", test_times);
  g_test_add_func ("/orders/word-salad", test_word_salad);
  g_test_add_func ("/orders/not-utf8", test_not_utf8);
  g_test_add_func ("/orders/open-question-keeps-its-slot", test_open_question_keeps_its_slot);
  g_test_add_func ("/orders/late-sheet", test_late_sheet);
  g_test_add_func ("/orders/kept-for-the-gm-alone", test_kept_for_the_gm_alone);
  g_test_add_func ("/orders/nickname-goes-with-its-thing", test_nickname_goes_with_its_thing);
  g_test_add_func ("/orders/nickname-dies-with-its-force", test_nickname_dies_with_its_force);
  g_test_add_func ("/orders/description-is-no-nickname", test_description_is_no_nickname);
  return g_test_run ();
}
