/* Odds, advice and the forecast in the real window. */
#include "wt-chance-text.h"
#include "wt-driver.h"
#include "wt-map-view.h"
#include "wt-odds-view.h"

static WtDocument *document;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

static void
start (void)
{
  document = wt_driver_start ();
  wt_document_load (document, WT_SOURCE_FILE,
                    g_test_get_filename (G_TEST_DIST, "tests", "app", "formation.wartable", NULL));
  WT_WAIT_UNTIL (wt_document_is_planned (document));
  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, wt_id ("lances") });
}

static WtMatch
match_of (const char *attacker, const char *defender)
{
  return (
      WtMatch){ truth (),
                { wt_campaign_force (truth (), attacker), wt_campaign_force (truth (), defender) },
                FALSE };
}

static double
chance_in (WtMatch match)
{
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);

  return odds->results[WT_RESULT_ATTACKER];
}

static gboolean
shows_chance (double chance)
{
  const WtOdds *odds = wt_odds_view_get_odds (WT_ODDS_VIEW (wt_driver_await ("odds")));
  g_autofree char *figure = wt_chance_text (chance);
  g_autofree char *text = g_strconcat ("Attacker ", figure, NULL);

  return odds && G_APPROX_VALUE (odds->results[WT_RESULT_ATTACKER], chance, 1e-9) &&
         wt_driver_shows (text);
}

static void
test_editor (void)
{
  start ();
  WtMatch match = match_of ("wardens", "lances");
  double defending = chance_in (match);
  match = match_of ("lances", "wardens");
  g_autoptr (WtAdvice) advice = wt_theater_advise (&match, WT_SIDE_ATTACKER, NULL);
  g_assert_cmpfloat (advice->after, >, advice->before);

  wt_driver_press ("ctrl+shift+f");
  wt_driver_pick ("enemy", "ward");
  WT_WAIT_UNTIL (shows_chance (defending));
  wt_driver_click ("attacking");
  WT_WAIT_UNTIL (shows_chance (advice->before));
  wt_driver_click ("advise");
  WT_WAIT_UNTIL (shows_chance (advice->after) && wt_driver_shows (" before, "));
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (shows_chance (advice->before));
  wt_driver_press ("ctrl+y");
  wt_driver_click ("save");
  wt_driver_await_main ();
  g_assert_true (wt_list_equal (wt_campaign_force (truth (), "lances")->files, advice->files));
  wt_driver_abandon ();
}

static void
test_what_if (void)
{
  start ();
  WtMatch match = match_of ("lances", "wardens");
  double open = chance_in (match);
  match.ambush = TRUE;
  double ambushing = chance_in (match);
  g_assert_cmpfloat (ambushing, >, open);

  wt_driver_press ("ctrl+b");
  WT_WAIT_UNTIL (shows_chance (open));
  wt_driver_click ("ambush");
  WT_WAIT_UNTIL (shows_chance (ambushing));
  wt_driver_click ("odds-details");
  WT_WAIT_UNTIL (wt_driver_shows ("Units Destroyed (±") && wt_driver_shows ("Flees"));
  wt_driver_press ("Escape");

  g_autoptr (WtForce) surveyed = wt_record_copy (match.forces[WT_SIDE_DEFENDER]);
  surveyed->seen_size = wt_force_size (surveyed);
  surveyed->known = WT_KNOWN_SIZE;
  wt_list_take (&surveyed->files, NULL);
  match.forces[WT_SIDE_DEFENDER] = surveyed;
  wt_odds_view_show (WT_ODDS_VIEW (wt_driver_await ("odds")), &match);
  g_assert_true (wt_driver_shows ("the formation of Wardens is not known"));
  gtk_window_close (wt_driver_top ());
  wt_driver_await_main ();
  wt_driver_abandon ();
}

static void
point_at (WtMapView *map, const char *force)
{
  WtPoint at = { 0 };

  g_assert_true (wt_map_view_locate (map, wt_id (force), NULL, &at.x, &at.y));
  wt_driver_point (GTK_WIDGET (map), at.x, at.y);
}

static char *
card_text (WtStatus status)
{
  WtMatch match = match_of ("lances", "wardens");
  g_autoptr (WtForce) attacker = wt_record_copy (match.forces[WT_SIDE_ATTACKER]);

  attacker->status |= status;
  match.forces[WT_SIDE_ATTACKER] = attacker;
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);
  return wt_odds_notes (odds);
}

static gboolean
has_battle_pin (WtMapView *map)
{
  const GArray *pins = wt_map_view_get_pins (map);

  return pins && pins->len > 0 && g_array_index (pins, WtMapPin, 0).province == wt_id ("keep") &&
         g_str_has_prefix (g_array_index (pins, WtMapPin, 0).text, "Battle 100%");
}

static void
on_reveal (WtId *revealed, const char *province)
{
  *revealed = wt_id (province);
}

static void
test_attack_and_forecast (void)
{
  static WtId revealed;

  start ();
  WtMapView *map = WT_MAP_VIEW (wt_driver_await ("map"));
  g_autofree char *wins = card_text (0);
  g_autofree char *wins_tired = card_text (WT_STATUS_FATIGUED);
  g_assert_cmpstr (wins, !=, wins_tired);

  wt_driver_press ("F7");
  WT_WAIT_UNTIL (wt_map_view_get_pins (map));
  g_assert_false (has_battle_pin (map));

  point_at (map, "lances");
  wt_driver_hold (TRUE);
  point_at (map, "wardens");
  const WtMapOverlay *card = wt_map_view_get_overlay (map);
  WT_WAIT_UNTIL (card->notes && strstr (card->notes, wins));
  g_assert_nonnull (strstr (card->notes, "Supporters are left out"));
  wt_driver_hold_key ("shift", TRUE);
  WT_WAIT_UNTIL (card->forced && strstr (card->notes, wins_tired));
  wt_driver_hold_key ("shift", FALSE);
  wt_driver_hold (FALSE);
  WT_WAIT_UNTIL (has_battle_pin (map));

  g_autoptr (WtForecast) forecast = wt_theater_forecast (truth (), WT_FORECAST_RUNS, NULL, NULL);
  g_autoptr (WtNames) names = wt_names_new (truth (), NULL);
  const WtLikelyBattle *likely = &g_array_index (forecast->battles, WtLikelyBattle, 0);
  g_autofree char *battle = wt_likely_result_text (names, likely, WT_RESULT_ATTACKER);
  g_autofree char *won =
      wt_chance_text ((double) likely->results[WT_RESULT_ATTACKER] / likely->runs);
  g_signal_connect_swapped (document, "reveal", G_CALLBACK (on_reveal), (gpointer) &revealed);
  wt_driver_click ("Forecast");
  wt_driver_click (battle);
  g_assert_true (wt_driver_shows (won) && wt_driver_shows ("fought in 100% of runs"));
  WT_WAIT_UNTIL (revealed == wt_id ("keep"));

  wt_document_set_viewer (document, wt_id ("zed"));
  g_assert_null (wt_map_view_get_pins (map));
  wt_driver_press ("F7");
  g_assert_null (wt_driver_find ("forecast"));
  wt_document_set_viewer (document, NULL);
  WT_WAIT_UNTIL (has_battle_pin (map));
  wt_driver_press ("F7");
  g_assert_null (wt_map_view_get_pins (map));
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/odds/editor", test_editor);
  g_test_add_func ("/odds/what-if", test_what_if);
  g_test_add_func ("/odds/attack-and-forecast", test_attack_and_forecast);
  return g_test_run ();
}
