/* Giving orders in the real window, by real drags. */
#include "wt-driver.h"
#include "wt-map-view.h"
#include "wt-order-grid.h"

static WtDocument *document;

static const WtCampaign *
truth (void)
{
  return wt_document_get_campaign (document);
}

static const WtOrder *
order_of (const char *commander, guint index, WtOrderKind kind)
{
  const WtOrder *order = wt_list_get (wt_campaign_orders (truth (), commander), index);

  g_assert_nonnull (order);
  g_assert_cmpint (wt_order_kind (order), ==, kind);
  return wt_order_core (order);
}

static WtMapView *
map (void)
{
  return WT_MAP_VIEW (wt_driver_await ("map"));
}

static const WtMapOverlay *
overlay (void)
{
  return wt_map_view_get_overlay (map ());
}

/* An order's arrow and number can move a token, so the plan comes first. */
static WtPoint
locate (const char *force, const char *province)
{
  WtPoint at = { 0 };

  WT_WAIT_UNTIL (wt_document_is_planned (document));
  g_assert_true (wt_map_view_locate (map (), wt_id (force), wt_id (province), &at.x, &at.y));
  return at;
}

static void
carry (gpointer widget, WtPoint from, WtPoint to)
{
  wt_driver_point (widget, from.x, from.y);
  wt_driver_hold (TRUE);
  wt_driver_point (widget, to.x, to.y);
}

static void
carry_force (const char *force, const char *onto, const char *province)
{
  carry (map (), locate (force, NULL), locate (onto, province));
}

static void
drop (void)
{
  wt_driver_hold (FALSE);
}

static void
test_drags (void)
{
  document = wt_driver_start_sample ();
  carry_force ("white-guard", NULL, "tamsford");
  g_assert_true (wt_ids_contain (overlay ()->tinted, wt_id ("tamsford")));
  g_assert_nonnull (strstr (overlay ()->notes, "Phase 4 · Route costs 1"));
  drop ();
  g_assert_cmpstr (order_of ("maud", 3, WT_ORDER_DEPLOY)->province, ==, "tamsford");
  wt_driver_await ("The White Guard: Deploy to Tamsford");

  carry_force ("white-guard", "royal-host", NULL);
  g_assert_cmpstr (overlay ()->route->ids[0], ==, "tamsford");
  drop ();
  g_assert_cmpstr (order_of ("maud", 4, WT_ORDER_SUPPORT)->target, ==, "royal-host");

  carry_force ("royal-host", "iron-host", NULL);
  g_assert_nonnull (strstr (overlay ()->warning, "(T7)"));
  drop ();
  g_assert_cmpstr (order_of ("maud", 5, WT_ORDER_ATTACK)->target, ==, "iron-host");
  wt_driver_click ("Undo");
  g_assert_cmpuint (wt_campaign_orders (truth (), "maud")->len, ==, 5);

  carry_force ("silver-lances", NULL, "aldermoor");
  wt_driver_hold_key ("ctrl", TRUE);
  drop ();
  wt_driver_hold_key ("ctrl", FALSE);
  g_assert_cmpstr (order_of ("thibault", 2, WT_ORDER_RAID)->province, ==, "aldermoor");
  wt_driver_abandon ();
}

static void
test_forced_march_and_moves (void)
{
  document = wt_driver_start_sample ();
  carry_force ("white-guard", NULL, "tamsford");
  WtId far = overlay ()->further->ids[0];
  wt_driver_hold_key ("shift", TRUE);
  g_assert_true (overlay ()->forced);
  wt_driver_hold_key ("shift", FALSE);
  g_assert_false (overlay ()->forced);
  WtPoint at = locate (NULL, far);
  wt_driver_point (GTK_WIDGET (map ()), at.x, at.y);
  drop ();
  g_assert_cmpstr (order_of ("maud", 3, WT_ORDER_FORCED_MARCH)->province, ==, far);

  const WtCampaign *before = truth ();
  carry_force ("royal-host", NULL, "tamsford");
  wt_driver_press ("Escape");
  g_assert_null (overlay ()->tinted);
  drop ();
  g_assert_true (truth () == before);

  carry_force ("royal-host", NULL, "tamsford");
  wt_driver_hold_key ("ctrl+shift", TRUE);
  drop ();
  wt_driver_hold_key ("ctrl+shift", FALSE);
  g_assert_cmpstr (wt_campaign_force (truth (), "royal-host")->province, ==, "tamsford");
  g_assert_cmpuint (wt_campaign_orders (truth (), "maud")->len, ==, 4);

  before = truth ();
  wt_document_set_viewer (document, wt_id ("maud"));
  carry_force ("royal-host", NULL, "aldermoor");
  g_assert_null (overlay ()->hint);
  drop ();
  g_assert_true (truth () == before);
  wt_driver_abandon ();
}

static WtPoint
handle_in (const char *province)
{
  return wt_map_view_locate_handle (map (), wt_id (province));
}

static void
test_supply_waypoint (void)
{
  document = wt_driver_start_sample ();
  wt_driver_click_map ("royal-host", NULL, GDK_BUTTON_PRIMARY);
  carry (map (), handle_in ("tamsford"), locate (NULL, "wolfpine"));
  drop ();
  g_assert_cmpstr (wt_campaign_force (truth (), "royal-host")->supply_via->ids[0], ==, "wolfpine");
  carry (map (), handle_in ("wolfpine"), locate (NULL, "curlew-marsh"));
  drop ();
  const WtIds *via = wt_campaign_force (truth (), "royal-host")->supply_via;
  g_assert_true (via->len == 1 && via->ids[0] == wt_id ("curlew-marsh"));
  carry (map (), handle_in ("curlew-marsh"), locate (NULL, "kingsmead"));
  drop ();
  g_assert_null (wt_campaign_force (truth (), "royal-host")->supply_via);
  wt_driver_abandon ();
}

static void
test_context_menu (void)
{
  document = wt_driver_start_sample ();
  wt_driver_click_map ("royal-host", NULL, GDK_BUTTON_SECONDARY);
  g_assert_true (gtk_widget_has_css_class (wt_driver_await ("garrison"), "closed"));
  g_assert_true (wt_driver_shows ("command post"));
  wt_driver_click ("garrison");
  order_of ("maud", 3, WT_ORDER_GARRISON);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (map ())));

  WT_WAIT_UNTIL (wt_document_is_planned (document));
  wt_driver_click_map ("royal-host", NULL, GDK_BUTTON_SECONDARY);
  wt_driver_click ("raid");
  wt_driver_click_map (NULL, "tamsford", GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (order_of ("maud", 4, WT_ORDER_RAID)->province, ==, "tamsford");
  g_assert_cmpstr (wt_document_get_selection (document).id, ==, "royal-host");
  wt_driver_abandon ();
}

static void
test_change_on_the_map (void)
{
  document = wt_driver_start_sample ();
  wt_driver_click_map ("silver-lances", NULL, GDK_BUTTON_SECONDARY);
  wt_driver_click ("Change an Order");
  wt_driver_click ("The Silver Lances: Deploy to Tamsford");
  wt_driver_click ("Choose on the Map");
  wt_driver_await_main ();
  wt_driver_click_map (NULL, "belcastel", GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (order_of ("thibault", 0, WT_ORDER_DEPLOY)->province, ==, "belcastel");
  g_assert_cmpuint (wt_campaign_orders (truth (), "thibault")->len, ==, 2);
  wt_driver_abandon ();
}

static void
test_edge_scrolling (void)
{
  document = wt_driver_start_sample ();
  wt_map_view_zoom_by (map (), 2);
  WtPoint start = locate ("royal-host", NULL);
  carry (map (), start, (WtPoint){ 2, start.y });
  WT_WAIT_UNTIL (locate ("royal-host", NULL).x > start.x + 20);
  wt_driver_press ("Escape");
  drop ();
  g_assert_false (wt_document_can_undo (document));
  wt_driver_abandon ();
}

static WtOrderGrid *
grid (void)
{
  WT_WAIT_UNTIL (wt_document_is_planned (document));
  return WT_ORDER_GRID (wt_driver_await ("order-grid"));
}

/* Returns: the last card of the cell. */
static const WtCard *
card_in (const char *commander, int column)
{
  const WtOrderTable *table = wt_order_grid_get_table (grid ());

  for (guint i = table->cards->len; i-- > 0;) {
    const WtCard *card = wt_order_table_card (table, i);
    if (wt_card_commander (table, card) == wt_id (commander) && card->column == column)
      return card;
  }
  g_assert_not_reached ();
}

static WtPoint
cell (const char *commander, int column)
{
  WtOrderGrid *cells = grid ();
  const WtCard *card = card_in (commander, column);

  wt_order_grid_reveal (cells, card);
  graphene_rect_t box = wt_order_grid_locate (cells, card);
  return (WtPoint){ box.origin.x + box.size.width / 2, box.origin.y + box.size.height / 2 };
}

static void
click_cell (const char *commander, int column)
{
  WtPoint at = cell (commander, column);

  wt_driver_point (GTK_WIDGET (grid ()), at.x, at.y);
  wt_driver_hold (TRUE);
  drop ();
}

static void
test_grid (void)
{
  document = wt_driver_start_sample ();
  wt_driver_press ("alt+2");
  WtPoint from = cell ("maud", 1);
  carry (grid (), from, cell ("maud", 3));
  drop ();
  order_of ("maud", 2, WT_ORDER_GARRISON);
  wt_driver_press ("ctrl+Left");
  order_of ("maud", 1, WT_ORDER_GARRISON);
  wt_driver_press ("Delete");
  order_of ("maud", 1, WT_ORDER_DEPLOY);

  click_cell ("maud", 4);
  wt_driver_click ("rally");
  wt_driver_click ("add-order");
  wt_driver_await_main ();
  order_of ("maud", 2, WT_ORDER_HOLD);
  order_of ("maud", 3, WT_ORDER_RALLY);
  click_cell ("maud", 1);
  wt_driver_click ("garrison");
  wt_driver_click ("add-order");
  wt_driver_await_main ();
  g_assert_cmpstr (order_of ("maud", 0, WT_ORDER_GARRISON)->force, ==, "royal-host");
  g_assert_nonnull (card_in ("maud", 1)->planned->refusal);

  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_press ("alt+2");
  g_assert_cmpint (card_in ("maud", 1)->outcome->kind, ==, WT_EVENT_ORDER_REFUSED);

  wt_document_set_viewer (document, wt_id ("maud"));
  const WtOrderTable *table = wt_order_grid_get_table (grid ());
  g_assert_true (table->rows->len == 2 && !table->editable && !table->draft);
  wt_driver_abandon ();
}

static void
give_downtime (const char *pursuit, const char *province)
{
  click_cell ("maud", WT_COLUMN_DOWNTIME);
  wt_driver_click (pursuit);
  if (province)
    wt_driver_pick ("province", province);
  wt_driver_click ("save");
  wt_driver_await_main ();
}

static gboolean
has_downtime (WtDowntimeKind kind, const char *commander, const char *province)
{
  WT_FOREACH (WtDowntime, downtime, truth ()->downtime)
    if (wt_downtime_kind (downtime) == kind && downtime->commander == wt_id (commander) &&
        downtime->province == wt_id (province))
      return TRUE;
  return FALSE;
}

static void
test_downtime (void)
{
  document = wt_driver_start_sample ();
  wt_driver_press ("alt+2");
  give_downtime ("scout", "olivet");
  g_assert_true (has_downtime (WT_DOWNTIME_SCOUT, "maud", "olivet"));
  give_downtime ("bury", "blackmere");
  g_assert_true (has_downtime (WT_DOWNTIME_LABOR, "maud", "blackmere"));
  g_assert_cmpint (card_in ("maud", WT_COLUMN_DOWNTIME)->level, ==, 2);
  give_downtime ("loot", "olivet");
  g_assert_true (has_downtime (WT_DOWNTIME_LABOR, "maud", "olivet"));
  give_downtime ("ceremony", "blackmere");
  g_assert_true (has_downtime (WT_DOWNTIME_CEREMONY, NULL, "blackmere"));
  give_downtime ("wage-war", NULL);
  g_assert_true (wt_campaign_commander (truth (), "maud")->wages_war);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/orders/drags", test_drags);
  g_test_add_func ("/orders/forced-march-and-moves", test_forced_march_and_moves);
  g_test_add_func ("/orders/supply-waypoint", test_supply_waypoint);
  g_test_add_func ("/orders/context-menu", test_context_menu);
  g_test_add_func ("/orders/change-on-the-map", test_change_on_the_map);
  g_test_add_func ("/orders/edge-scrolling", test_edge_scrolling);
  g_test_add_func ("/orders/grid", test_grid);
  g_test_add_func ("/orders/downtime", test_downtime);
  return g_test_run ();
}
