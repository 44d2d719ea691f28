#include "wt-test-bout.h"

#include "wt-command.h"
#include "wt-error.h"
#include "wt-test-crowd.h"

#define MOST_DICE 40

static WtCampaign *campaign;
static WtWar *war;
static const WtWarTask *task;

static void
wt_bout_clear (void)
{
  g_clear_pointer (&war, wt_war_free);
  wt_record_take (&campaign, NULL);
}

static void
load (const char *xml)
{
  wt_bout_clear ();
  campaign = wt_test_parse (xml);
  war = wt_war_new (campaign, wt_list_get (campaign->realms->encounters, 0));
  task = wt_war_next (war);
}

static const char *
or_none (const char *text)
{
  return text ? text : "";
}

void
wt_bout_muster (WtBoutSetup setup, const char *armies)
{
  g_auto (GStrv) each = g_strsplit (armies, ";", -1);
  g_autoptr (GString) records = g_string_new (NULL);
  g_autoptr (GString) ours = g_string_new (NULL);
  g_autoptr (GString) theirs = g_string_new (NULL);

  for (char **army = each; *army; army++) {
    g_auto (GStrv) words = g_strsplit (g_strstrip (*army), " ", 4);
    gboolean attacks = words[0][0] < 'm';
    g_string_append_printf (
        records, "<army id='%s' faction='%s' hex='moor' type='%s' level='%s' %s/>", words[0],
        attacks ? "us" : "them", words[1], words[2], or_none (words[3]));
    g_string_append_printf (attacks ? ours : theirs, "<combatant army='%s'/>", words[0]);
  }
  g_autofree char *xml = g_strdup_printf (
      "<campaign system='kingdom'><faction id='us'/><faction id='them'/><map><province "
      "id='moor'/></map><realms>"
      "<kingdom faction='us' players='true' level='5' size='1' warfare='10' defense='8'/>"
      "<hex province='moor' fortification='stone-wall'/>%s<encounter id='e' hex='moor' %s>"
      "<attackers faction='us' typed-dice='true' %s>%s</attackers><defenders faction='them' "
      "typed-dice='true' %s>%s</defenders>"
      "</encounter></realms></campaign>",
      records->str, or_none (setup.encounter), or_none (setup.attackers), ours->str,
      or_none (setup.defenders), theirs->str);
  load (xml);
}

static void
adopt (WtCampaign *next, const GError *error)
{
  g_assert_no_error (error);
  g_autofree char *xml = wt_test_to_xml (next);
  wt_record_unref (next);
  load (xml);
}

/* @dice: (out), with its `totals` in @faces. */
static WtWarOrder *
read_order (const char *text, int faces[MOST_DICE], WtDiceScript *dice)
{
  g_auto (GStrv) halves = g_strsplit (text, ":", 2);
  g_auto (GStrv) words = g_strsplit (halves[0], " ", -1);
  g_auto (GStrv) numbers = g_strsplit (halves[1] ? g_strstrip (halves[1]) : "", " ", -1);
  WtWarOrder *order = wt_record_new (&wt_war_order_type);
  int verb = wt_words_find (&wt_war_verb_words, words[0]);

  g_assert_cmpint (verb, >=, 0);
  order->verb = verb;
  order->at_fort = g_strcmp0 (words[1], "fort") == 0;
  order->target = order->at_fort ? NULL : wt_id (words[1]);
  order->ally = words[1] ? wt_id (words[2]) : NULL;
  *dice = (WtDiceScript){ .totals = faces };
  for (char **number = numbers; *number; number++)
    faces[dice->len++] = (int) g_ascii_strtoll (*number, NULL, 10);
  return order;
}

static WtCampaign *
try_order (const char *text, WtWarRuling ruling, GError **error)
{
  int faces[MOST_DICE];
  WtDiceScript dice;
  g_autoptr (WtWarOrder) order = read_order (text, faces, &dice);

  g_test_message ("%s", text);
  order->ruling = ruling;
  WtCampaign *next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = order, .dice = &dice }, error);
  g_assert_true (!next || dice.used == dice.len);
  return next;
}

void
wt_bout_do_ruled (const char *order, WtWarRuling ruling)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next = try_order (order, ruling, &error);
  adopt (next, error);
}

void
wt_bout_do (const char *order)
{
  wt_bout_do_ruled (order, (WtWarRuling){ 0 });
}

void
wt_bout_refused (const char *order, const char *rule)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *before = wt_test_to_xml (campaign);
  g_autofree char *ending = g_strdup_printf ("(%s)", rule);

  g_assert_null (try_order (order, (WtWarRuling){ 0 }, &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
  g_assert_cmpstr (strrchr (error->message, '('), ==, ending);
  g_autofree char *after = wt_test_to_xml (campaign);
  g_assert_cmpstr (before, ==, after);
}

void
wt_bout_set (const char *subject, WtWarSetting setting, int value)
{
  g_auto (GStrv) ids = g_strsplit (subject, " ", 2);
  g_autoptr (WtWarOverride) action = wt_record_new (&wt_war_override_type);

  action->setting = setting;
  action->army = wt_id (ids[0]);
  action->other = ids[0] ? wt_id (ids[1]) : NULL;
  action->value = value;
  wt_bout_apply (action);
}

void
wt_bout_apply (gconstpointer action)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = action }, &error);
  adopt (next, error);
}

/* Each initiative roll is given the modifier that puts its army in its place. */
void
wt_bout_start (WtBoutSetup setup, const char *armies)
{
  g_autofree char *padded = g_strconcat ("; ", armies, NULL);

  wt_bout_muster (setup, armies);
  wt_bout_do ("start");
  while (task->kind == WT_WAR_STEP_INITIATIVE) {
    g_autofree char *mention = g_strdup_printf ("; %s ", wt_war_id (war, task->army));
    int bonus = WT_MAX_MODIFIER;
    for (const char *at = padded; at < strstr (padded, mention); at++)
      bonus -= 25 * (*at == ';');
    wt_bout_do_ruled ("roll", (WtWarRuling){ .die = 10, .bonus = bonus });
  }
}

void
wt_bout_skip_to (const char *army)
{
  do
    wt_bout_do ("end-turn");
  while (war->acting != wt_war_index (war, wt_id (army)));
}

static WtRoll *
preview (const char *text)
{
  int faces[MOST_DICE];
  WtDiceScript dice;
  g_autoptr (WtWarOrder) order = read_order (text, faces, &dice);
  WtWarMove move =
      wt_war_move (order->verb, order->at_fort ? WT_WAR_FORT : wt_war_index (war, order->target));
  g_autoptr (GError) error = NULL;

  move.ally = wt_war_index (war, order->ally);
  wt_war_check_move (war, task, &move, &error);
  g_assert_no_error (error);
  return wt_war_preview (war, task, &move);
}

void
wt_bout_get (const char *order, WtDegree degree)
{
  g_autoptr (WtRoll) roll = preview (order);
  int die = 1;

  while (die < 20 && wt_degree (die, roll->modifier, roll->dc) != degree)
    die++;
  g_assert_cmpint (wt_degree (die, roll->modifier, roll->dc), ==, degree);
  wt_bout_do_ruled (order, (WtWarRuling){ .die = die });
}

const WtCampaign *
wt_bout_campaign (void)
{
  return campaign;
}

const WtWar *
wt_bout_war (void)
{
  return war;
}

const WtWarArmy *
wt_bout_army (const char *id)
{
  int army = wt_war_index (war, wt_id (id));

  g_assert_cmpint (army, >=, 0);
  return &war->armies[army];
}

const char *
wt_bout_waits (void)
{
  g_autofree char *text = task ? g_strjoin (" ", wt_war_step_words.words[task->kind],
                                            task->army >= 0 ? wt_war_id (war, task->army)
                                                            : wt_war_camp_words.words[task->camp],
                                            NULL)
                               : g_strdup ("");
  return wt_id (text);
}

const char *
wt_bout_options (void)
{
  g_autofree WtWarMove *options = g_new (WtWarMove, WT_WAR_MAX_OPTIONS);
  g_autoptr (GString) text = g_string_new (NULL);
  int count = wt_war_options (war, task, options);

  for (const WtWarMove *move = options; move < options + count; move++) {
    g_autofree char *one =
        g_strjoin (" ", wt_war_verb_words.words[move->verb],
                   move->target == WT_WAR_FORT ? "fort" : wt_war_id (war, move->target),
                   wt_war_id (war, move->ally), NULL);
    g_string_append_printf (text, "%s%s", text->len ? ", " : "", one);
  }
  return wt_id (text->str);
}

const char *
wt_bout_sum (const char *order)
{
  g_autoptr (WtRoll) roll = preview (order);
  g_autofree char *text = g_strdup_printf ("%+d/%d", roll->modifier, roll->dc);
  return wt_id (text);
}

gboolean
wt_bout_engaged (const char *army, const char *other)
{
  return wt_war_has (wt_bout_army (army)->engaged, wt_war_index (war, wt_id (other)));
}

gboolean
wt_bout_marked (const char *army, WtWarEffectKind kind, const char *other)
{
  return wt_war_has (wt_bout_army (army)->marked[kind], wt_war_index (war, wt_id (other)));
}

int
wt_bout_run_tests (int argc, char **argv, const WtBoutTest *tests)
{
  g_test_init (&argc, &argv, NULL);
  for (; tests->path; tests++)
    g_test_add_func (tests->path, tests->run);
  int status = g_test_run ();
  wt_bout_clear ();
  return status;
}
