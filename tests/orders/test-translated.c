/* Sheets in another language. The two functions below stand in for GLib's, so that no locale need
 * be installed; their few words of German are model-written. */
#include "wt-order-reader.h"
#include "wt-spreadsheet-import.h"
#include "wt-test-crowd.h"

#include <string.h>

static const char *
translate (const char *english)
{
  static const char *const catalogue[][2] = {
    { "Commander|character", "Feldherr|figur" },
    { "Force|army", "Heer" },
    { "Order|orders|action", "Befehl" },
    { "Target|destination|province|where", "Ziel" },
    { "strength", "Stärke|Kraft" },
    { "unit|unit type", "Einheit" },
    { "yes|true", "ja" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (catalogue); i++)
    if (strcmp (english, catalogue[i][0]) == 0)
      return catalogue[i][1];
  return english;
}

const char *
g_dgettext (const char *domain, const char *msgid)
{
  return translate (msgid);
}

const char *
g_dpgettext2 (const char *domain, const char *context, const char *msgid)
{
  return translate (msgid);
}

static WtCampaign *
small_war (void)
{
  return wt_test_parse ("<campaign><map><province id='moor'/></map><faction id='south'/>"
                        "<commander id='tor' faction='south' morale='1'/>"
                        "<force id='ravens' commander='tor' province='moor'>"
                        "<file><unit id='a' type='archers'/></file></force></campaign>");
}

static void
test_order_sheet (void)
{
  g_autoptr (WtCampaign) campaign = small_war ();
  g_autoptr (GString) sheet = wt_spreadsheet_export (campaign, WT_SPREADSHEET_ORDERS);

  g_assert_true (g_str_has_suffix (sheet->str, "Feldherr,Heer,Befehl,Ziel\r\ntor,,,\r\n"));
  g_string_replace (sheet, ",,,", ",ravens,raid,moor", 1);
  const char *const texts[] = { sheet->str, "Commander,Force,Order,Target\ntor,ravens,raid,moor" };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (WtReading) reading = wt_reading_new_from_text (campaign, texts[i], "s", NULL);
    g_assert_cmpuint (wt_reading_len (reading), ==, 1);
    g_assert_cmpstr (wt_reading_line (reading, 0)->order->province, ==, "moor");
  }
}

static void
test_roster (void)
{
  static const char *const texts[] = { "Einheit;STÄRKE;levy\nOgres;9;ja",
                                       "Unit;Strength;Levy\nOgres;9;yes" };
  g_autoptr (WtCampaign) campaign = small_war ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (WtSpreadsheetImport) import =
        wt_spreadsheet_import (campaign, texts[i], "s", &error);
    g_assert_no_error (error);
    const WtUnitType *ogres = wt_list_get (import->records, 0);
    g_assert_cmpint (ogres->strength, ==, 9);
    g_assert_true (ogres->levy);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/translated/order-sheet", test_order_sheet);
  g_test_add_func ("/translated/roster", test_roster);
  return g_test_run ();
}
