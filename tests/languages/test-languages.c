/* Runs the command line in the locale that with-locale made, beside the same in English.
 * LANGUAGE.ini holds what players would write. */
#include "wt-test-folder.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

#define ENGLISH "C.UTF-8"

static const char *locale;
static GKeyFile *phrases;

/* In @command, a word that ends in .wartable is a sample, and FILE is @file.
 * @succeeded: (nullable): without it, the command must. Returns: (transfer full): its output. */
static char *
run (const char *in, const char *command, const char *file, gboolean *succeeded)
{
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_auto (GStrv) env = g_environ_setenv (g_get_environ (), "LC_ALL", in, TRUE);
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autofree char *err = NULL;
  char *out = NULL;
  int status = 0;

  g_ptr_array_add (argv, (gpointer) g_test_get_filename (G_TEST_BUILT, "wartable-cli", NULL));
  for (char **word = words; *word; word++) {
    const char *argument = g_str_equal (*word, "FILE") ? file : *word;
    if (g_str_has_suffix (*word, ".wartable"))
      argument = g_test_get_filename (G_TEST_DIST, "data", "samples", *word, NULL);
    g_ptr_array_add (argv, (gpointer) argument);
  }
  g_ptr_array_add (argv, NULL);
  g_assert_true (g_spawn_sync (NULL, (char **) argv->pdata, env, G_SPAWN_DEFAULT, NULL, NULL, &out,
                               &err, &status, NULL));
  if (succeeded)
    *succeeded = status == 0;
  else if (status != 0)
    g_error ("%s: %s", command, err);
  return out;
}

static void
test_same_json (gconstpointer command)
{
  g_autofree char *english = run (ENGLISH, command, NULL, NULL);
  g_autofree char *translated = run (locale, command, NULL, NULL);

  g_assert_true (g_str_has_prefix (english, "{"));
  g_assert_cmpstr (translated, ==, english);
}

/* Returns: (transfer full): what @command saves as the file @name. */
static char *
saved_by (const char *in, const char *command, const char *name)
{
  const char *path = wt_test_file (name);
  g_autofree char *saving = g_strconcat (command, " -o FILE", NULL);

  g_free (run (in, saving, path, NULL));
  return wt_test_read_file (path);
}

static void
test_same_file (gconstpointer command)
{
  g_autofree char *english = saved_by (ENGLISH, command, "war.wartable");
  g_autofree char *translated = saved_by (locale, command, "war.wartable");

  g_assert_cmpstr (translated, ==, english);
}

static int
longest_first (gconstpointer a, gconstpointer b)
{
  return (int) strlen (*(char *const *) b) - (int) strlen (*(char *const *) a);
}

/* Returns: (transfer full): @text less every name and note that the samples hold. */
static GString *
without_names (const char *text, const char *system)
{
  g_autofree char *name = g_strconcat (system, ".wartable", NULL);
  g_autofree char *sample =
      wt_test_read_file (g_test_get_filename (G_TEST_DIST, "data", "samples", name, NULL));
  g_autoptr (GRegex) values = g_regex_new ("[\">]([^\"<>=]*\\w [^\"<>=]*)[\"<]", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GString *rest = g_string_new (text);

  for (g_regex_match (values, sample, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (names, g_strstrip (g_match_info_fetch (match, 1)));
  g_ptr_array_sort (names, longest_first);
  for (guint i = 0; i < names->len; i++)
    g_string_replace (rest, names->pdata[i], "_", 0);
  return rest;
}

/* Returns: (transfer full) (nullable): the first line with a word that only English has. */
static char *
find_english (const char *text, const char *system)
{
  g_autoptr (GString) rest = without_names (text, system);
  g_autoptr (GRegex) words =
      g_regex_new ("^.*(?<![-\\w])(the|and|of|with|is|has|your|you|to|from|for|by|units?|men|army|"
                   "turn|chapter|strength|armor|supply|level|orders?)(?![-\\w]).*$",
                   G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (words, rest->str, 0, &match) ? g_match_info_fetch (match, 0) : NULL;
}

/* The language's own "never" matches what English punctuation or capitals would leave in it. */
static void
assert_well_set (const char *text, const char *system)
{
  g_autoptr (GString) rest = without_names (text, system);
  g_autofree char *never = g_key_file_get_value (phrases, "language", "never", NULL);
  g_autofree char *pattern = g_strdup_printf ("^.*(%s).*$", never ? never : "(*FAIL)");
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *line =
      g_regex_match (regex, rest->str, 0, &match) ? g_match_info_fetch (match, 0) : NULL;

  g_assert_cmpstr (line, ==, NULL);
}

static void
test_well_set (gconstpointer command)
{
  g_autofree char *out = run (locale, command, NULL, NULL);
  g_auto (GStrv) words = g_strsplit_set (command, " .", -1);

  assert_well_set (out, words[1]);
}

typedef struct {
  const char *system, *play, *hand_out;
} Handout;

static void
test_handout (gconstpointer data)
{
  const Handout *handout = data;
  g_autofree char *played = saved_by (ENGLISH, handout->play, "war.wartable");
  const char *const locales[] = { ENGLISH, locale };

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    const char *war = wt_test_write_file ("war", played);
    const char *path = wt_test_file ("handout.txt");
    g_autofree char *command = g_strconcat (handout->hand_out, " -o FILE", NULL);
    g_autoptr (GString) whole = g_string_new (command);
    g_string_replace (whole, "WAR", war, 1);
    g_free (run (locales[i], whole->str, path, NULL));
    g_autofree char *text = wt_test_read_file (path);
    g_autofree char *english = find_english (text, handout->system);
    if (i == 0) {
      g_assert_nonnull (english);
      continue;
    }
    g_assert_cmpstr (english, ==, NULL);
    assert_well_set (text, handout->system);
  }
}

/* Returns: (transfer full): the JSON of what @text orders, or NULL if it raises a question. */
static char *
read_orders (const char *in, const char *system, const char *text)
{
  const char *command = g_str_equal (system, "field") ? "field orders field.wartable FILE --json"
                                                      : "orders theater.wartable FILE --json";
  gboolean understood = FALSE;
  g_autofree char *out = run (in, command, wt_test_write_file ("orders.txt", text), &understood);
  json_t *reading = json_loads (out, 0, NULL);
  json_t *lines = json_object_get (reading, "lines");

  g_assert_cmpuint (json_array_size (lines), >, 0);
  for (size_t i = 0; i < json_array_size (lines); i++) {
    json_object_del (json_array_get (lines, i), "raw");
    understood =
        understood && json_is_null (json_object_get (json_array_get (lines, i), "problem"));
  }
  char *dump = json_dumps (lines, 0);
  char *orders = understood ? g_strdup (dump) : NULL;
  free (dump);
  json_decref (reading);
  return orders;
}

static void
assert_means (const char *system, const char *written, const char *english)
{
  g_autofree char *read = read_orders (locale, system, written);
  g_autofree char *meant = *english ? read_orders (ENGLISH, system, english) : NULL;

  g_assert_true (meant || !*english);
  if (g_strcmp0 (read, meant) != 0)
    g_test_fail_printf ("“%s” was read as %s", written, read ? read : "a question");
}

static void
test_order_words (gconstpointer system)
{
  g_auto (GStrv) lines = g_key_file_get_keys (phrases, system, NULL, NULL);

  g_assert_nonnull (lines[0]);
  for (char **line = lines; *line; line++) {
    g_autofree char *english = g_key_file_get_string (phrases, system, *line, NULL);
    assert_means (system, *line, english);
  }
}

static void
test_order_sheet (void)
{
  g_autofree char *sheet = g_key_file_get_string (phrases, "language", "order-sheet", NULL);
  g_autofree char *headings = g_strndup (sheet, strcspn (sheet, "\n"));
  g_autofree char *blank = run (locale, "export theater.wartable --sheet orders", NULL, NULL);
  const char *english = "Commander,Force,Order,Target\n"
                        "Aldric,Iron Host,Attack,Royal Host\n"
                        "Idris,Sand Hawks,Deploy,Serafine";

  g_assert_nonnull (strstr (blank, headings));
  assert_means ("theater", sheet, english);
  assert_means ("theater", english, english);
}

static void
test_roster (void)
{
  g_autofree char *roster = g_key_file_get_string (phrases, "language", "roster", NULL);
  const char *const sheets[] = { "Unit;Strength;Fortitude;Movement;Levy\nOgres;9;8;3;yes", roster };
  g_auto (GStrv) saved = g_new0 (char *, G_N_ELEMENTS (sheets) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++) {
    g_autofree char *command = g_strconcat ("update theater.wartable --from ",
                                            wt_test_write_file ("roster.csv", sheets[i]), NULL);
    saved[i] = saved_by (locale, command, "war.wartable");
  }
  g_assert_nonnull (strstr (saved[0], "Ogres"));
  g_assert_cmpstr (saved[1], ==, saved[0]);
}

static void
add_each (const char *group, const char *const *commands, GTestDataFunc test)
{
  for (guint i = 0; commands[i]; i++) {
    g_autofree char *path = g_strdup_printf ("/languages/%s/%u", group, i + 1);
    g_test_add_data_func (path, commands[i], test);
  }
}

int
main (int argc, char **argv)
{
  static const char *const printing[] = {
    "show theater.wartable --json",
    "resolve theater.wartable --json",
    "forecast theater.wartable --runs 5 --json",
    "show kingdom.wartable --json",
    "encounter kingdom.wartable --auto --json",
    "encounter kingdom.wartable --odds --runs 20 --json",
    "army --type cavalry --level 7 --tactic merciless --explain --json",
    "show field.wartable --json",
    "field play field.wartable --auto --json",
    NULL,
  };
  static const char *const saving[] = {
    "resolve theater.wartable",
    "encounter kingdom.wartable --auto",
    "field play field.wartable --auto",
    "field take theater.wartable --attacker iron-host --defender royal-host",
    "generate",
    "generate --system kingdom",
    "generate --system field",
    NULL,
  };
  static const char *const telling[] = {
    "show theater.wartable",
    "resolve theater.wartable",
    "forecast theater.wartable --runs 5",
    "show kingdom.wartable",
    "encounter kingdom.wartable --auto",
    "show field.wartable",
    NULL,
  };
  static const Handout handouts[] = {
    { "theater", "resolve theater.wartable", "handout WAR --gm" },
    { "kingdom", "encounter kingdom.wartable --auto", "handout WAR --gm" },
    { "field", "field play field.wartable --auto", "field view WAR --replay --gm" },
    { "field", "field play field.wartable", "field view WAR --rules" },
  };

  g_test_init (&argc, &argv, NULL);
  locale = g_getenv ("WT_TEST_LOCALE");
  g_assert_nonnull (locale);
  g_autofree char *name = g_strdup_printf ("%.*s.ini", (int) strcspn (locale, "_"), locale);
  g_autofree char *ini = g_test_build_filename (G_TEST_DIST, "tests", "languages", name, NULL);
  g_autoptr (GKeyFile) file = phrases = g_key_file_new ();
  g_assert_true (g_key_file_load_from_file (file, ini, G_KEY_FILE_NONE, NULL));

  add_each ("same-json", printing, test_same_json);
  add_each ("well-set", telling, test_well_set);
  add_each ("same-file", saving, test_same_file);
  for (guint i = 0; i < G_N_ELEMENTS (handouts); i++) {
    g_autofree char *path = g_strdup_printf ("/languages/handout/%u", i + 1);
    g_test_add_data_func (path, &handouts[i], test_handout);
  }
  g_test_add_data_func ("/languages/order-words/theater", "theater", test_order_words);
  g_test_add_data_func ("/languages/order-words/field", "field", test_order_words);
  g_test_add_func ("/languages/order-sheet", test_order_sheet);
  g_test_add_func ("/languages/roster", test_roster);
  return g_test_run ();
}
