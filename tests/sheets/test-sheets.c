#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-spreadsheet-import.h"
#include "wt-table.h"
#include "wt-test-campaign.h"
#include "wt-test-folder.h"

#include <string.h>

#define FACTIONS "<faction id='crown' name='The Crown'/><faction id='clans' name='The Clans'/>"

static const char war[] =
    "<campaign format='1'>" FACTIONS "<map><province id='ford' name='@Ford'/></map>"
    "<rules><unit-type id='-odd' name='+1 &quot;Æ&quot;; x' strength='3' fortitude='2' movement='1'"
    " traits='light black-powder' needs='Ale Ale weapons' levy='false' arm='gun'/></rules>"
    "<commander id='ash' name='=SUM(1,2)' faction='crown' morale='2' warlord='true'"
    " secret-note='- a traitor&#10;- in debt'/>"
    "<commander id='bo' name=\"'=Bo\" faction='clans' morale='1' culture='shariqyn'/>"
    "<commander id='c1' name='Twin' faction='clans'/><commander id='c2' name='Twin' "
    "faction='clans'/>"
    "<force id='van' name='Van' commander='ash' province='ford'>"
    "<file><unit id='u1' type='-odd'/><unit id='u2' type='-odd'/></file></force></campaign>";

static WtSpreadsheetImport *
read_sheet (const WtCampaign *campaign, const char *sheet, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (sheet, strlen (sheet));
  g_autofree char *text = wt_table_decode (bytes, "s", error);

  return text ? wt_spreadsheet_import (campaign, text, "s", error) : NULL;
}

static WtCampaign *
update (const WtCampaign *campaign, const char *sheet)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtSpreadsheetImport) import = read_sheet (campaign, sheet, &error);

  g_assert_no_error (error);
  WtCommand command = wt_spreadsheet_import_command (import);
  WtCampaign *next = wt_campaign_apply (campaign, &command, &error);
  g_assert_no_error (error);
  return next;
}

static void
test_export (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (GString) orders = wt_spreadsheet_export (campaign, WT_SPREADSHEET_ORDERS);
  g_autoptr (GString) forces = wt_spreadsheet_export (campaign, WT_SPREADSHEET_FORCES);

  g_assert_cmpstr (orders->str, ==,
                   WT_BYTE_ORDER_MARK "Commander,Force,Order,Target\r\n\"'=SUM(1,2)\",,,\r\n"
                                      "\"'=SUM(1,2)\",,,\r\n''=Bo,,,\r\n''=Bo,,,\r\n");
  g_assert_cmpstr (strchr (forces->str, '\n'), ==,
                   "\nvan,Van,\"'=SUM(1,2)\",The Crown,'@Ford,,\"'+1 \"\"Æ\"\"; x ×2\",2,0,0\r\n");
  /* Its columns are much like the commanders'. */
  g_assert_null (read_sheet (campaign, forces->str, NULL));
}

static void
test_round_trip (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtCampaign) copy = wt_test_parse ("<campaign format='1'>" FACTIONS "</campaign>");

  for (WtSpreadsheet sheet = WT_SPREADSHEET_ROSTER; sheet <= WT_SPREADSHEET_COMMANDERS; sheet++) {
    g_autoptr (GString) text = wt_spreadsheet_export (campaign, sheet);
    g_autoptr (WtCampaign) same = update (campaign, text->str);
    g_assert_true (wt_record_equal (same, campaign));
    wt_record_take (&copy, update (copy, text->str));
  }
  g_assert_true (wt_list_equal (copy->commanders, campaign->commanders));
  g_assert_true (wt_record_equal (copy->rules, campaign->rules));
}

static void
test_as_typed (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtCampaign) roster =
      update (campaign, "My units, 2nd draft\r\rTRAITS;Unit;Strength;Needs;Levy\r;;;;\r"
                        "Cavalry, Black Powder;Dragoons;5,0;Weapons, horses;No\r");
  const WtUnitType *dragoons = wt_campaign_unit_type (roster, "dragoons");

  g_assert_cmpint (dragoons->traits, ==, WT_TRAIT_CAVALRY | WT_TRAIT_BLACK_POWDER);
  g_assert_cmpint (dragoons->strength, ==, 5);
  g_assert_cmpstr (dragoons->needs->ids[0], ==, "weapons");
  g_assert_false (dragoons->levy);

  g_autoptr (WtCampaign) same = update (campaign, "id,name,morale\nash,,");
  g_assert_true (wt_record_equal (same, campaign));

  g_autoptr (WtSpreadsheetImport) import = read_sheet (
      campaign, "Faction\tCommander\tMorale\tPlayer\nthe clans\tASH\t\tJo\ncrown\tÆsa\t4", NULL);
  g_autofree char *summary = wt_spreadsheet_import_summary (import);
  g_autofree char *change =
      wt_spreadsheet_import_describe (import, wt_list_get (import->records, 0));
  g_assert_cmpstr (summary, ==,
                   "Commanders: 1 new, 1 changed, 0 unchanged.\n"
                   "1 column is not known, and was not read: Player.");
  g_assert_cmpstr (change, ==, "faction: crown → clans");
}

static void
test_shortened (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtCampaign) roster = update (campaign, "Unit,Str,Fort.,Move,Adv\nLancers,2,6,5,9");
  g_autoptr (WtCampaign) other =
      wt_test_parse ("<campaign><faction id='a' name='The Host'/><faction id='b' name='Red Guard'/>"
                     "<faction id='c' name='Blue Guard'/></campaign>");
  g_autoptr (WtCampaign) hosted = update (other, "Commander,Faction\nNew,host\n");
  const WtUnitType *lancers = wt_campaign_unit_type (roster, "lancers");

  g_assert_true (lancers->strength == 2 && lancers->fortitude == 6 && lancers->movement == 5);
  g_assert_cmpint (lancers->advantage_strength, ==, 0);
  g_assert_cmpstr (wt_campaign_commander (hosted, "new")->faction, ==, "a");
  g_assert_null (read_sheet (other, "Commander,Faction\nNew,Guard\n", NULL));
}

static void
test_not_shortened (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtCampaign) roster =
      update (campaign, "Unit,Fort,Fortitude,Str. vs cavalry\nArchers,1,6,9");
  const WtUnitType *archers = wt_campaign_unit_type (roster, "archers");

  g_assert_cmpint (archers->fortitude, ==, 6);
  g_assert_cmpint (archers->strength, ==, wt_campaign_unit_type (campaign, "archers")->strength);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "", "s:1: no row of headings" },
    { "name,morale\nash,1\n\xc6sa,2", "s:3: this is not UTF-8" },
    { "name,morale\n\n\"ash,1\nbo,2", "s:3: a cell opens" },
    { "name,secret-note,morale\r\nash,\"a\r\nb\",1\r\nbo,,two", "s:4: 'morale' cannot be 'two'" },
    { "name,morale\ntwin,1", "s:2: more than one" },
    { "name,morale\nash,1\nAsh,2", "s:3: 'Ash' is on line 2" },
    { "name,faction\nNew,crown\nnew,clans", "s:3: 'new' is on line 2" },
    { "name,faction\nNew,crwon", "s:2: no faction is called 'crwon'" },
    { "name,morale\nNew,1", "s:2: this row is new" },
    { "name,morale\n,1", "s:2: this row has neither" },
    { "name,morale\nAsh,the Bold,1", "s:2: this row has more cells" },
    { "title\nname,morale,Morale", "s:2: columns 2 and 3" },
    { "faction,morale\ncrown,1", "s:1: no column" },
    { "name,needs\nPikes,2 weapons", "s:2: 'needs' takes no numbers" },
    { "name,strength\nA,1\nTotal,1", "s:3: this row looks like" },
    { "name,strength\nDraft of May", "s:2: this row looks like" },
    { "name,vanity\nash,1.000", "s:2: 'vanity' cannot be" },
    { "name,morale\nash,6", "s:2: " },
    { "id,strength\na b,1", "s:2: " },
  };
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (read_sheet (campaign, cases[i][0], &error));
    g_autofree char *start = g_strndup (error->message, strlen (cases[i][1]));
    g_assert_cmpstr (start, ==, cases[i][1]);
  }

  g_autoptr (GError) error = NULL;
  g_autofree char *huge = g_strnfill (((gsize) WT_TABLE_MAX_MIB << 20) + 1, 'a');
  g_assert_null (read_sheet (campaign, huge, &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_LIMIT);
}

static char *
run_cli (const char *command, const char *file, const char *option, const char *value,
         const char *output)
{
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "wartable-cli", NULL);
  const char *argv[] = { cli, command, file, option, value, "-o", output, "--json", NULL };
  char *out = NULL;
  int status = -1;

  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &out, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return out;
}

static void
test_cli (void)
{
  const char *full = wt_test_file ("full.wartable");
  const char *bare = wt_test_file ("bare.wartable");
  const char *sheet = wt_test_file ("commanders.csv");

  g_assert_true (g_file_set_contents (full, war, -1, NULL));
  g_assert_true (
      g_file_set_contents (bare, "<campaign format='1'>" FACTIONS "</campaign>", -1, NULL));
  g_free (run_cli ("export", full, "--sheet", "commanders", sheet));
  g_autofree char *out = run_cli ("update", bare, "--from", sheet, bare);
  g_assert_nonnull (strstr (out, "\"added\": [\"ash\", \"bo\", \"c1\", \"c2\"]"));

  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  g_autoptr (WtCampaign) saved = wt_campaign_load (bare, NULL);
  g_assert_true (wt_list_equal (saved->commanders, campaign->commanders));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/export", test_export);
  g_test_add_func ("/sheets/round-trip", test_round_trip);
  g_test_add_func ("/sheets/as-typed", test_as_typed);
  g_test_add_func ("/sheets/shortened", test_shortened);
  g_test_add_func ("/sheets/not-shortened", test_not_shortened);
  g_test_add_func ("/sheets/errors", test_errors);
  g_test_add_func ("/sheets/cli", test_cli);
  return g_test_run ();
}
