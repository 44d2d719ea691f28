/* Runs the real wartable-cli: on each case of tests/cases, and for what it promises to scripts.
 *
 * A case is a campaign file. Its <?run ARGUMENTS?> is the command, in which {} is the file, and
 * each <?expect FILTER?> is a jq filter that must give true on the output. */
#include "wt-file.h"
#include "wt-test-folder.h"

#include <gio/gio.h>
#include <string.h>

typedef struct {
  int status;
  char *out, *err;
} Run;

static void
clear_run (Run *run)
{
  g_free (run->out);
  g_free (run->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, clear_run)

static Run
spawn (const char *const *argv, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_PIPE,
                         &error);
  Run run = { 0 };

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  run.status = g_subprocess_get_exit_status (process);
  return run;
}

/* In @arguments, {} stands for @file. */
static Run
run_cli (const char *arguments, const char *file)
{
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();

  g_ptr_array_add (argv, (gpointer) g_test_get_filename (G_TEST_BUILT, "wartable-cli", NULL));
  for (char **word = words; *word; word++)
    g_ptr_array_add (argv, strcmp (*word, "{}") == 0 ? (gpointer) file : *word);
  g_ptr_array_add (argv, NULL);
  return spawn ((const char *const *) argv->pdata, NULL);
}

static void
assert_json (const char *json, const char *filter)
{
  g_auto (Run) jq = spawn ((const char *const[]){ "jq", filter, NULL }, json);
  if (strcmp (jq.out, "true\n") != 0)
    g_test_fail_printf ("not true: %s %s", filter, jq.err);
}

static void
test_case (gconstpointer path)
{
  g_autofree char *text = wt_test_read_file (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (Run) run = { .status = -1 };
  int expectations = 0;

  for (char **line = lines; *line; line++) {
    if (g_str_has_suffix (*line, "?>"))
      (*line)[strlen (*line) - 2] = '\0';
    if (g_str_has_prefix (*line, "<?run ")) {
      clear_run (&run);
      run = run_cli (*line + strlen ("<?run "), path);
      g_assert_cmpstr (run.err, ==, "");
    } else if (g_str_has_prefix (*line, "<?expect ")) {
      g_assert_cmpint (run.status, ==, 0);
      assert_json (run.out, *line + strlen ("<?expect "));
      expectations++;
    }
  }
  g_assert_cmpint (expectations, >, 0);
}

static const char *
write_scratch (const char *text)
{
  return wt_test_write_file ("war.wartable", text);
}

static const char war[] =
    "<campaign><map><province id='p' name='The&#10;&#155;Ford' borders='q'/><province "
    "id='q'/></map>\n"
    "<faction id='red'/><commander id='ann' faction='red' morale='2'/>\n"
    "<force id='a' commander='ann' province='p'><file><unit id='u' "
    "type='knights'/></file></force>\n"
    "<force id='æ' province='q'><file><unit id='v' type='militia'/></file></force>\n"
    "<orders commander='ann'><deploy force='a' to='q'/>\n<lay-ambush "
    "force='a'/></orders></campaign>";

static void
test_failures (void)
{
  static const struct {
    const char *arguments;
    int status;
    const char *message;
  } cases[] = {
    { "", 2, "*COMMAND is missing*" },
    { "reslove {}", 2, "*did you mean 'resolve'?*" },
    { "check", 2, "*FILE is missing*" },
    { "check {} {}", 2, "*one file is expected*" },
    { "show {} --four ann", 2, "*--four*" },
    { "resolve {} -o {} --dice 7,13", 2, "*'13' is not one*" },
    { "battle {} --attacker a", 2, "*--defender is missing*" },
    { "turn deplo {}", 2, "*did you mean 'deploy'?*" },
    { "turn deploy {} --to q", 2, "*--army is missing*" },
    { "turn garrison {} --army a --dice 21", 2, "*'21' is not one*" },
    { "turn garrison {} --army a --bonus 1:luck", 2, "*--bonus takes*" },
    { "turn end {} -o {}", 1, "*war.wartable:1: *kingdom*" },
    { "import {}", 2, "*-o OUT is missing*" },
    { "import {} -o {}", 1, "*war.wartable*" },
    { "export {} --sheet forces -o {}", 1, "*it is the campaign itself*" },
    { "export {} --sheet fleets", 2, "*--sheet cannot be 'fleets'; choose from orders, *" },
    { "schema {}", 2, "*reads no file*" },
    { "generate --flat -o {}", 2, "*--picture is missing*" },
    { "generate --system kingdom --picture a.png --provinces 9 -o {}", 2, "*--across sets*" },
    { "generate --system field --units 0 -o {}", 2, "*--units must be from 1 to*" },
    { "encounter {} --dice 3", 2, "*--take is missing*" },
    { "generate --rows 0 -o {}", 2, "*need --system field*" },
    { "field melee --attacker levy --defender levy --attacker-men 0", 2, "*must be from 1 to*" },
    { "field volley --shooter longbowmen --target levy", 2, "*--distance is missing*" },
    { "check nowhere.wartable", 1, "nowhere.wartable: cannot be read*" },
    { "show {} --for anne", 1,
      "*war.wartable: no commander or faction 'anne'; did you mean 'ann'?\n" },
    { "battle {} --attacker a --defender b --json", 1, "*no force 'b'*" },
    { "resolve {} -o nowhere/war.wartable", 1, "nowhere/war.wartable: cannot be saved*" },
  };
  const char *path = write_scratch (war);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Run) run = run_cli (cases[i].arguments, path);
    g_autofree char *since = wt_test_read_file (path);
    g_test_message ("%s: %s", cases[i].arguments, run.err);
    g_assert_cmpint (run.status, ==, cases[i].status);
    g_assert_true (g_pattern_match_simple (cases[i].message, run.err));
    g_assert_cmpstr (strchr (run.err, '\n'), ==, "\n");
    g_assert_cmpstr (run.out, ==, "");
    g_assert_cmpstr (since, ==, war);
  }
}

static void
test_check_warns (void)
{
  const char *path = write_scratch (war);
  g_auto (Run) text = run_cli ("check {}", path);
  g_auto (Run) json = run_cli ("check {} --json", path);

  g_assert_cmpint (text.status, ==, 0);
  g_assert_true (g_pattern_match_simple (
      "*war.wartable:6: warning: *Lay Ambush*allows no ambush. (T16)\n", text.err));
  assert_json (json.out, ".valid and (.warnings | map([.line, .rule])) == [[6, \"T16\"]]");
}

static void
test_damaged_history (void)
{
  const char *path = write_scratch (
      "<campaign chapter='2'><history><chapter><before>\n"
      "<map><province id='p' owner='red'/></map></before><after chapter='2'/></chapter></history>"
      "</campaign>");
  g_auto (Run) checked = run_cli ("check {}", path);
  g_auto (Run) rewound = run_cli ("rewind {} --chapter 1 -o {}", path);

  g_assert_cmpint (checked.status, ==, 1);
  g_assert_true (g_pattern_match_simple (
      "*war.wartable:2: in the history of chapter 1: no faction 'red'*", checked.err));
  g_assert_cmpint (rewound.status, ==, 1);
  g_assert_true (g_pattern_match_simple ("*on line 2: no faction 'red'*", rewound.err));
}

static void
test_resolve_saves_only_when_asked (void)
{
  const char *path = write_scratch (war);
  g_auto (Run) dry = run_cli ("resolve {}", path);
  g_autofree char *since = wt_test_read_file (path);
  g_assert_cmpstr (since, ==, war);
  g_assert_nonnull (strstr (dry.out, "\nPhase 4\n"));
  g_assert_nonnull (
      strstr (dry.out, "  T22 a marched from The   Ford to q, for 1 of 4 Movement.\n"));

  g_auto (Run) saved = run_cli ("resolve {} -o {}", path);
  g_auto (Run) shown = run_cli ("show {} --json", path);
  g_assert_cmpint (saved.status, ==, 0);
  assert_json (shown.out, ".chapter == 2 and .forces.a.province == \"q\"");

  g_auto (Run) too_far = run_cli ("rewind {} --chapter 7 -o {}", path);
  g_auto (Run) rewound = run_cli ("rewind {} --chapter 1 -o {} --json", path);
  g_auto (Run) again = run_cli ("resolve {}", path);
  g_assert_cmpint (too_far.status, ==, 1);
  assert_json (rewound.out, ".chapter == 1 and .void_reports == [\"ann\"]");
  g_assert_cmpstr (again.out, ==, dry.out);
}

static void
test_a_line_names_no_hidden_force (void)
{
  const char *path = write_scratch (
      "<campaign chapter='2'><map><province id='p' borders='q'/><province id='q' borders='d r'/>"
      "<province id='d' owner='blue'/><province id='r' borders='s'/><province id='s'/></map>"
      "<faction id='red'/><faction id='blue' depot='d'><stock good='rations' amount='9'/></faction>"
      "<commander id='ann' faction='red' morale='3'><located supply='secret'/></commander>"
      "<commander id='bob' faction='blue' morale='2'/>"
      "<force id='a' commander='ann' province='p'><file><unit id='u' "
      "type='militia'/></file></force>"
      "<force id='secret' name='Far secret' commander='bob' province='s'>"
      "<file><unit id='v' type='militia'/></file></force>"
      "<orders commander='ann'><raid force='a' province='q'/></orders>"
      "<downtime><scout commander='ann' province='q' vigilance='3'/></downtime></campaign>");
  g_auto (Run) resolved = run_cli ("resolve {} -o {}", path);
  g_assert_cmpstr (resolved.err, ==, "");

  g_auto (Run) shown = run_cli ("show {} --for ann --json", path);
  assert_json (shown.out, "[.report.log[].event] | contains([\"line-cut\", \"lines-found\"])");
  assert_json (shown.out, ".located_lines[0].route == [\"d\", \"q\", \"r\", \"s\"]");
  g_assert_null (strstr (shown.out, "secret"));
}

static void
test_orders (void)
{
  const char *path = write_scratch (war);
  const char *sheet = wt_test_file ("orders.txt");
  g_autofree char *arguments = g_strdup_printf ("orders {} %s -o {} --json", sheet);
  g_autofree char *kept = NULL;
  g_autofree char *saved = NULL;

  g_assert_true (g_file_set_contents (sheet, "ann: a rally\nann: a rally if it rains\n", -1, NULL));
  g_auto (Run) unsure = run_cli (arguments, path);
  g_assert_cmpint (unsure.status, ==, 1);
  assert_json (unsure.out, "[.lines[].problem == null] == [true, false]");
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, war);

  g_assert_true (g_file_set_contents (sheet, "ann: a rally\n", -1, NULL));
  g_auto (Run) sure = run_cli (arguments, path);
  g_assert_cmpint (sure.status, ==, 0);
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "<rally force=\"a\""));
}

static void
test_unreadable_orders (void)
{
  static const char with_nul[] = "ann:\na ral\0ly\n";
  const char *path = write_scratch (war);
  const char *sheet = wt_test_file ("orders.txt");
  g_autofree char *as_text = g_strdup_printf ("orders {} %s", sheet);
  g_autofree char *as_json = g_strconcat (as_text, " --json", NULL);

  g_assert_true (g_file_set_contents (sheet, with_nul, sizeof with_nul - 1, NULL));
  g_auto (Run) binary = run_cli (as_json, path);
  g_assert_cmpint (binary.status, ==, 1);
  assert_json (binary.out, "[.lines[] | .line, (.problem | test(\"UTF-8\"))] == [2, true]");

  g_assert_true (g_file_set_contents (sheet, "Commander,Force,Order,Target\nann,,,\n", -1, NULL));
  g_auto (Run) blank = run_cli (as_text, path);
  g_assert_cmpint (blank.status, ==, 0);
  g_assert_cmpstr (blank.out, ==, "The sheet holds no orders.\n");
}

static void
test_battle_working (void)
{
  const char *path = write_scratch (war);
  g_auto (Run) run = run_cli ("battle {} --attacker a --defender æ --ambush --dice 9", path);
  g_assert_nonnull (strstr (run.out, "Strength 5 (4 + 2 Plains − 1 Spring), Fortitude 11."));
  g_assert_nonnull (strstr (run.out, "struck Militia (D1) for 9 (5 + 2 Advantage + 1 Ability + 1 "
                                     "Chaos): damage 9 of 5, and it fled."));
}

static void
test_handout (void)
{
  static const struct {
    const char *arguments;
    int status;
  } refusals[] = {
    { "", 2 },
    { "--gm --for maud", 2 },
    { "--gm --paper b5", 2 },
    { "--gm --dpi 9999", 2 },
    { "--gm --poster 0", 2 },
    { "--for nobody", 1 },
    { "--gm --chapter 7", 1 },
  };
  const char *sample =
      g_test_get_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL);
  const char *out = wt_test_file ("out.pdf");

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autofree char *line = g_strdup_printf ("handout {} -o %s %s", out, refusals[i].arguments);
    g_auto (Run) run = run_cli (g_strchomp (line), sample);
    g_assert_cmpint (run.status, ==, refusals[i].status);
    g_assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
  }

  /* Each run is a process of its own. */
  g_autofree char *line = g_strdup_printf ("handout {} --for maud --chapter 0 --json -o %s", out);
  g_auto (Run) first = run_cli (line, sample);
  g_autoptr (GBytes) once = wt_file_read (out, 16, NULL);
  g_auto (Run) second = run_cli (line, sample);
  g_autoptr (GBytes) again = wt_file_read (out, 16, NULL);
  assert_json (second.out, ".chapter == 0 and (.files | length) == 1");
  g_assert_cmpint (first.status, ==, 0);
  g_assert_cmpmem (g_bytes_get_data (once, NULL), 4, "%PDF", 4);
  g_assert_true (g_bytes_equal (once, again));
}

static void
test_import_spares_maps (void)
{
  static const char *const files[][2] = {
    { "map.geojson", "{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[1,0],[1,1]]]}" },
    { "definition.csv", "1;2;3;4;Ford" },
    { "00_province_terrain.txt", "1 = hills" },
    { "game.xml", "<game/>" },
  };
  const char *source = wt_test_file ("source");
  g_autofree char *line = g_strdup_printf ("import %s -o {}", source);

  g_assert_true (g_file_set_contents (source, files[0][1], -1, NULL));
  g_auto (Run) itself = run_cli (line, source);
  g_assert_cmpint (itself.status, ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    const char *path = wt_test_file (files[i][0]);
    g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
    g_auto (Run) run = run_cli (line, path);
    g_autofree char *since = wt_test_read_file (path);
    g_assert_nonnull (strstr (run.err, "a map's own file"));
    g_assert_cmpstr (since, ==, files[i][1]);
  }
  g_auto (Run) over_a_campaign = run_cli (line, write_scratch (war));
  g_assert_cmpint (over_a_campaign.status, ==, 0);
}

static void
test_generate_loses_nothing (void)
{
  const char *path = wt_test_file ("kept.wartable");
  g_autofree char *folder = g_path_get_dirname (path);
  const char *const copies[] = { "kept.wartable~", "kept.old-1.wartable", "kept.old-2.wartable" };
  g_auto (Run) first = run_cli ("generate --provinces 9 -o {}", path);
  g_auto (Run) same = run_cli ("generate --provinces 9 -o {}", path);

  g_assert_cmpint (first.status, ==, 0);
  g_assert_cmpstr (same.err, ==, "");
  for (guint i = 0; i < G_N_ELEMENTS (copies); i++) {
    g_auto (Run) played = run_cli (i > 0 ? "resolve {} -o {}" : "check {}", path);
    g_autofree char *before = wt_test_read_file (path);
    g_auto (Run) run = run_cli ("generate --provinces 12 -o {}", path);
    g_autofree char *copy = g_build_filename (folder, copies[i], NULL);
    g_autofree char *kept = wt_test_read_file (copy);
    g_assert_cmpint (played.status, ==, 0);
    g_assert_cmpstr (kept, ==, before);
    g_assert_nonnull (strstr (run.err, copies[i]));
  }
}

static void
test_damaged_picture (void)
{
  const char *path = write_scratch ("<campaign format='1'><map><province id='a'/></map>"
                                    "<picture format='png' width='9' height='9'>"
                                    "<piece base64='AAAA'/></picture></campaign>");
  const char *output = wt_test_file ("map.pdf");
  g_autofree char *line = g_strdup_printf ("handout {} --gm -o %s", output);
  g_auto (Run) run = run_cli (line, path);

  g_assert_cmpint (run.status, ==, 1);
  g_assert_nonnull (strstr (run.err, "the picture is damaged"));
  g_assert_false (g_file_test (output, G_FILE_TEST_EXISTS));
}

static void
test_generate (void)
{
  const char *path = wt_test_file ("new.wartable");
  g_auto (Run) too_many = run_cli ("generate --provinces 100001 -o {}", path);
  g_auto (Run) no_output = run_cli ("generate {}", path);

  g_assert_cmpint (too_many.status, ==, 2);
  g_assert_cmpint (no_output.status, ==, 2);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  g_auto (Run) made = run_cli ("generate --provinces 30 --forces 8 --sea 0 --json -o {}", path);
  g_auto (Run) resolved = run_cli ("resolve {} --json", path);
  assert_json (made.out, ".provinces == 30 and .forces == 8");
  assert_json (resolved.out,
               ".battles != [] and all(.campaign.provinces[]; .terrain != \"water\")");
}

static void
assert_refused (const char *arguments, const char *file, int status, const char *words)
{
  g_auto (Run) run = run_cli (arguments, file);

  g_assert_cmpint (run.status, ==, status);
  g_assert_cmpstr (run.out, ==, "");
  g_assert_nonnull (strstr (run.err, words));
}

static void
test_kingdom (void)
{
  static const char *const theater_only[] = {
    "resolve {}",
    "forecast {}",
    "battle {} --attacker a --defender b",
    "odds {} --attacker a --defender b",
    "advise {} --force a --against b",
    "rewind {} --chapter 1 -o {}",
    "orders {} {}",
  };
  const char *path = write_scratch ("<campaign system='kingdom'><faction id='f'/><realms>\n"
                                    "<army id='a' faction='f' type='siege'/></realms></campaign>");
  g_auto (Run) check = run_cli ("check {}", path);

  g_assert_cmpint (check.status, ==, 0);
  g_assert_nonnull (strstr (check.err, ":2: warning: Siege needs level 7"));
  for (gsize i = 0; i < G_N_ELEMENTS (theater_only); i++)
    assert_refused (theater_only[i], path, 1, "this is a kingdom campaign");
  assert_refused ("army --type siege --level 6", NULL, 1, "(K13)");
  assert_refused ("army --type siege --level 7 --gear magic-armor-1", NULL, 1, "(K15)");
  assert_refused ("army --type infantry --level 21", NULL, 1, "from 1 to 20");
  assert_refused ("army --type infantry --level 1 --tactic keen-eye", NULL, 1, "'keen-eyed'?");
  assert_refused ("army --level 1", NULL, 2, "--type is missing");
}

static void
test_import_army (void)
{
  const char *army =
      g_test_get_filename (G_TEST_DIST, "tests", "kingdom", "fen-reavers.json", NULL);
  const char *path = wt_test_file ("war.wartable");
  const char *cli = g_test_get_filename (G_TEST_BUILT, "wartable-cli", NULL);
  g_auto (Run) first = spawn ((const char *const[]){ cli, "import", army, "-o", path, NULL }, NULL);
  g_auto (Run) second =
      spawn ((const char *const[]){ cli, "import", army, "--into", path, "-o", path, NULL }, NULL);
  g_auto (Run) shown = run_cli ("show {} --json", path);

  g_assert_cmpint (first.status, ==, 0);
  g_assert_cmpint (second.status, ==, 0);
  assert_json (shown.out, "[.armies[].ac] == [24, 24]");

  g_autofree char *both = wt_test_read_file (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *copy = g_build_filename (folder, "war.old-1.wartable", NULL);
  g_auto (Run) anew = spawn ((const char *const[]){ cli, "import", army, "-o", path, NULL }, NULL);
  g_autofree char *kept = wt_test_read_file (copy);
  g_assert_cmpint (anew.status, ==, 0);
  g_assert_cmpstr (kept, ==, both);
}

static void
test_accents_with_no_locale (void)
{
  const char *cli = g_test_get_filename (G_TEST_BUILT, "wartable-cli", NULL);
  const char *path = write_scratch ("<campaign><faction id='Élan'/></campaign>");
  g_auto (Run) shown = spawn (
      (const char *const[]){ "env", "LC_ALL=C", cli, "show", path, "--for", "Élan", NULL }, NULL);
  g_auto (Run) help =
      spawn ((const char *const[]){ "env", "LC_ALL=C", cli, "resolve", "--help", NULL }, NULL);

  g_assert_cmpstr (shown.err, ==, "");
  g_assert_nonnull (strstr (help.out, "N,N,…"));
}

static void
test_encounter_parts_its_question (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL);
  g_auto (Run) run = run_cli ("encounter {} --computer none --take start", path);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_false (g_regex_match_simple ("^ [^ ]", run.out, G_REGEX_MULTILINE, 0));
}

static void
test_encounter_sets_engaged (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL);
  const char *begun = write_scratch ("");
  g_autofree char *arguments =
      g_strconcat ("encounter {} --computer none --take start -o ", begun, NULL);
  g_auto (Run) start = run_cli (arguments, path);
  g_auto (Run) run = run_cli (
      "encounter {} --set engaged --army iron-company --target ford-wardens --to 1 --json", begun);

  g_assert_cmpstr (start.err, ==, "");
  g_assert_cmpstr (run.err, ==, "");
  assert_json (run.out, ".armies[\"iron-company\"].engaged == [\"ford-wardens\"]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "tests", "cases", NULL);
  g_autoptr (GDir) cases = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (cases));) {
    g_autofree char *test = g_strconcat ("/cases/", name, NULL);
    g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_case, g_free);
  }
  g_test_add_func ("/cli/failures", test_failures);
  g_test_add_func ("/cli/check-warns", test_check_warns);
  g_test_add_func ("/cli/damaged-history", test_damaged_history);
  g_test_add_func ("/cli/resolve-saves-only-when-asked", test_resolve_saves_only_when_asked);
  g_test_add_func ("/cli/a-line-names-no-hidden-force", test_a_line_names_no_hidden_force);
  g_test_add_func ("/cli/orders", test_orders);
  g_test_add_func ("/cli/unreadable-orders", test_unreadable_orders);
  g_test_add_func ("/cli/generate", test_generate);
  g_test_add_func ("/cli/generate-loses-nothing", test_generate_loses_nothing);
  g_test_add_func ("/cli/damaged-picture", test_damaged_picture);
  g_test_add_func ("/cli/handout", test_handout);
  g_test_add_func ("/cli/battle-working", test_battle_working);
  g_test_add_func ("/cli/import-spares-maps", test_import_spares_maps);
  g_test_add_func ("/cli/kingdom", test_kingdom);
  g_test_add_func ("/cli/import-army", test_import_army);
  g_test_add_func ("/cli/accents-with-no-locale", test_accents_with_no_locale);
  g_test_add_func ("/cli/encounter-parts-its-question", test_encounter_parts_its_question);
  g_test_add_func ("/cli/encounter-sets-engaged", test_encounter_sets_engaged);
  return g_test_run ();
}
