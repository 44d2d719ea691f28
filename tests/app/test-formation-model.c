/* The formation editor's model, with no window. */
#include "wt-campaign-file.h"
#include "wt-regroup.h"
#include "wt-templates.h"
#include "wt-test-campaign.h"
#include "wt-test-files.h"

#define SPOT(force, file, kind) ((WtSpot){ force, file, WT_SPOT_##kind })
#define AT(force, file, kind) ((WtTarget){ WT_TARGET_SPOT, SPOT (force, file, kind) })
#define NEW_FORCE ((WtTarget){ .kind = WT_TARGET_NEW_FORCE })
#define ROSTER ((WtTarget){ .kind = WT_TARGET_ROSTER })
#define CARGO(kind, id) ((WtCargo){ WT_CARGO_##kind, wt_id (id) })

static WtCampaign *
load (void)
{
  return wt_test_load (
      g_test_get_filename (G_TEST_DIST, "tests", "app", "formation.wartable", NULL));
}

static WtRegroup *
begin_direct (const char *force)
{
  g_autoptr (WtCampaign) campaign = load ();
  return wt_regroup_new_direct (campaign, wt_id (force), NULL);
}

static WtRegroup *
begin_order (const char *force)
{
  g_autoptr (WtCampaign) campaign = load ();
  return wt_regroup_new_order (campaign, wt_id (force), NULL, WT_NEXT_ORDER, NULL);
}

static gboolean
drop (WtRegroup *regroup, WtCargo cargo, WtTarget target)
{
  g_auto (WtDrop) outcome = wt_regroup_try (regroup, cargo, target);

  if (outcome.lineup)
    wt_regroup_change (regroup, wt_list_ref (outcome.lineup));
  return outcome.lineup != NULL;
}

static const char *
line (const WtRegroup *regroup, guint index)
{
  return wt_test_files_text (((const WtForce *) wt_list_get (regroup->lineup, index))->files);
}

static WtCampaign *
apply (const WtCampaign *campaign, WtCommand command)
{
  g_autoptr (GError) error = NULL;
  WtCampaign *next = wt_campaign_apply (campaign, &command, &error);

  g_assert_no_error (error);
  return next;
}

static WtCampaign *
save (const WtRegroup *regroup)
{
  g_autoptr (WtList) more = NULL;
  g_autoptr (WtList) without = NULL;

  wt_regroup_records (regroup, &more, &without);
  return apply (regroup->now, (WtCommand){ .more = more, .without = without });
}

static WtCampaign *
save_and_resolve (const WtRegroup *regroup)
{
  g_autoptr (WtCampaign) saved = save (regroup);
  return apply (saved, (WtCommand){ .kind = WT_COMMAND_RESOLVE });
}

static WtCampaign *
with_order (WtOrderKind kind, const char *force, const char *province)
{
  g_autoptr (WtCampaign) campaign = load ();
  g_autoptr (WtOrders) orders = wt_record_new (&wt_orders_type);
  WtOrder *order = wt_list_add_new (&orders->list, &wt_order_types[kind]);

  orders->commander = wt_id ("ada");
  order->force = wt_id (force);
  order->province = wt_id (province);
  return apply (campaign, (WtCommand){ .record = orders });
}

static void
test_moves (void)
{
  const struct {
    const char *unit;
    WtSpot to;
    const char *lances, *reserve;
  } moves[] = {
    { "a1", SPOT (0, 2, FRONT), "a4+a2 a3 a1", "r1 r2" },
    { "a1", SPOT (0, 0, BEHIND), "a2+a1 a3 a4", "r1 r2" },
    { "a1", SPOT (0, 1, BEHIND), "a2 a3+a1 a4", "r1 r2" },
    { "a3", SPOT (0, 2, BEHIND), "a1+a2 a4+a3", "r1 r2" },
    { "a3", SPOT (0, 1, BEHIND), "a1+a2 a3 a4", "r1 r2" },
    { "a3", SPOT (0, 1, FRONT), "a1+a2 a3 a4", "r1 r2" },
    { "a3", SPOT (0, 2, GAP), "a1+a2 a3 a4", "r1 r2" },
    { "a3", SPOT (0, 3, GAP), "a1+a2 a4 a3", "r1 r2" },
    { "a2", SPOT (0, 0, GAP), "a2 a1 a3 a4", "r1 r2" },
    { "a3", SPOT (1, 1, GAP), "a1+a2 a4", "r1 a3 r2" },
    { "r2", SPOT (0, 0, BEHIND), "a1+r2 a3 a4", "r1 a2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (WtRegroup) regroup = begin_direct ("lances");
    gboolean changed =
        drop (regroup, CARGO (UNIT, moves[i].unit), (WtTarget){ WT_TARGET_SPOT, moves[i].to });
    g_assert_cmpstr (line (regroup, 0), ==, moves[i].lances);
    g_assert_cmpstr (line (regroup, 1), ==, moves[i].reserve);
    g_assert_cmpint (changed, ==, !g_str_equal (moves[i].lances, "a1+a2 a3 a4"));
    g_assert_cmpstr (wt_test_force_text (regroup->now, "lances"), ==, "a1+a2 a3 a4");
  }
}

static void
test_steps (void)
{
  const struct {
    WtSpot from;
    int across, down;
    WtSnap snap;
    WtSpot to;
  } steps[] = {
    { SPOT (0, 0, FRONT), 0, 1, WT_SNAP_ALL, SPOT (0, 1, GAP) },
    { SPOT (0, 1, GAP), 0, 1, WT_SNAP_ALL, SPOT (0, 1, FRONT) },
    { SPOT (0, 0, GAP), 0, -1, WT_SNAP_ALL, SPOT (0, 0, GAP) },
    { SPOT (0, 3, GAP), 1, 0, WT_SNAP_ALL, SPOT (1, 2, GAP) },
    { SPOT (0, 0, BEHIND), 1, 0, WT_SNAP_ALL, SPOT (1, 0, FRONT) },
    { SPOT (0, 0, FRONT), -1, 0, WT_SNAP_ALL, SPOT (0, 0, FRONT) },
    { SPOT (0, 0, BEHIND), 0, 1, WT_SNAP_CARDS, SPOT (0, 1, BEHIND) },
    { SPOT (0, 2, BEHIND), 1, 0, WT_SNAP_CARDS, SPOT (1, 1, FRONT) },
    { SPOT (5, 9, GAP), 0, 0, WT_SNAP_CARDS, SPOT (1, 1, FRONT) },
  };
  g_autoptr (WtRegroup) regroup = begin_direct ("lances");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    WtSpot spot = wt_lineup_step (regroup->lineup, steps[i].from, steps[i].across, steps[i].down,
                                  steps[i].snap);
    g_assert_cmpmem (&spot, sizeof spot, &steps[i].to, sizeof spot);
  }
}

static void
test_undo (void)
{
  g_autoptr (WtRegroup) regroup = begin_direct ("lances");

  drop (regroup, CARGO (UNIT, "a4"), NEW_FORCE);
  wt_regroup_rename (regroup, 2, wt_id ("V"));
  wt_regroup_rename (regroup, 2, wt_id ("Van"));
  wt_regroup_undo (regroup);
  g_assert_cmpstr (((const WtForce *) wt_list_get (regroup->lineup, 2))->name, ==, "Detachment");
  wt_regroup_undo (regroup);
  g_assert_false (wt_regroup_is_modified (regroup));
  wt_regroup_redo (regroup);
  g_assert_cmpstr (line (regroup, 2), ==, "a4");
  drop (regroup, CARGO (UNIT, "a4"), AT (0, 2, GAP));
  g_assert_cmpuint (regroup->future->len, ==, 0);
  g_assert_false (wt_regroup_is_modified (regroup));
}

static void
test_direct_edit (void)
{
  g_autoptr (WtCampaign) campaign = with_order (WT_ORDER_DEFEND, "reserve", NULL);
  g_autoptr (WtRegroup) regroup = wt_regroup_new_direct (campaign, wt_id ("lances"), NULL);

  drop (regroup, CARGO (TYPE, "wights"), AT (0, 1, BEHIND));
  drop (regroup, CARGO (TYPE, "wights"), NEW_FORCE);
  drop (regroup, CARGO (UNIT, "a1"), ROSTER);
  drop (regroup, CARGO (FORCE, "reserve"), AT (0, 0, GAP));
  wt_regroup_rename (regroup, 2, wt_id ("Scouts"));
  g_auto (WtVerdict) verdict = wt_regroup_judge (regroup);
  g_assert_cmpstr (verdict.detail, ==,
                   "Adds 2 units · Removes 1 unit · “Reserve” will be gone · Forms “Scouts” · "
                   "Cancels 1 order that names a force that is gone");

  g_autoptr (WtCampaign) saved = save (regroup);
  g_assert_cmpstr (wt_test_force_text (saved, "lances"), ==, "r1 r2 a2 a3+u13 a4");
  g_assert_cmpstr (wt_test_force_text (saved, "scouts-2"), ==, "u14");
  g_assert_cmpstr (wt_test_force_text (saved, "scouts"), ==, "s1");
  g_assert_null (wt_campaign_force (saved, "reserve"));
  g_assert_true (wt_list_equal (saved->factions, campaign->factions));
}

static void
test_order_keeps_its_units (void)
{
  g_autoptr (WtRegroup) regroup = begin_order ("lances");

  g_assert_false (drop (regroup, CARGO (UNIT, "a1"), ROSTER));
  g_assert_false (drop (regroup, CARGO (TYPE, "militia"), AT (0, 1, BEHIND)));
  g_assert_false (drop (regroup, CARGO (TYPE, "militia"), NEW_FORCE));
  g_auto (WtVerdict) verdict = wt_regroup_judge (regroup);
  g_assert_false (verdict.can_save);
}

static void
test_refit (void)
{
  g_autoptr (WtRegroup) regroup = begin_order ("lances");

  drop (regroup, CARGO (TYPE, "knights"), AT (0, 0, FRONT));
  g_auto (WtVerdict) verdict = wt_regroup_judge (regroup);
  g_assert_cmpstr (verdict.headline, ==, "Phase 3 · Takes slot 1 of 3");
  g_assert_cmpstr (verdict.detail, ==, "Costs 1 armor, 1 horse, 1 weapon · Returns 1 weapon");
  g_assert_null (verdict.planned->order->with);

  g_auto (WtDrop) second = wt_regroup_try (regroup, CARGO (TYPE, "knights"), AT (0, 0, BEHIND));
  g_assert_true (second.alarming && second.lineup);

  g_autoptr (WtCampaign) after = save_and_resolve (regroup);
  g_assert_cmpstr (wt_lineup_find (after->forces, wt_id ("a1"), NULL)->type, ==, "knights");
  g_assert_cmpint (wt_faction_stock (wt_campaign_faction (after, "north"), wt_id ("armor")), ==, 0);
  g_assert_cmpint (wt_campaign_force (after, "lances")->hunger, ==, 0);
}

static void
test_warlord (void)
{
  g_autoptr (WtRegroup) regroup = begin_order ("hird");

  g_assert_false (drop (regroup, CARGO (TYPE, "knights"), AT (0, 0, FRONT)));
  g_assert_false (drop (regroup, CARGO (ARMOR, "armor"), AT (0, 0, BEHIND)));
  g_assert_true (drop (regroup, CARGO (WEAPONS, "weapons"), AT (0, 0, BEHIND)));
  g_auto (WtVerdict) verdict = wt_regroup_judge (regroup);
  g_assert_cmpstr (verdict.detail, ==, "Costs 1 weapon");

  g_autoptr (WtCampaign) after = save_and_resolve (regroup);
  const WtUnit *unit = wt_lineup_find (after->forces, wt_id ("h2"), NULL);
  g_assert_true (unit->weapons && unit->armor);
}

static void
test_order_follows_earlier_ones (void)
{
  g_autoptr (WtCampaign) campaign = with_order (WT_ORDER_DEPLOY, "lances", "fell");
  g_autoptr (WtRegroup) before = wt_regroup_new_order (campaign, wt_id ("lances"), NULL, 0, NULL);
  g_autoptr (WtRegroup) regroup =
      wt_regroup_new_order (campaign, wt_id ("lances"), NULL, WT_NEXT_ORDER, NULL);

  g_assert_cmpstr (line (before, 1), ==, "r1 r2");
  g_assert_cmpuint (regroup->lineup->len, ==, 2);
  drop (regroup, CARGO (FORCE, "scouts"), AT (0, 3, GAP));
  g_autoptr (WtCampaign) after = save_and_resolve (regroup);
  g_assert_cmpstr (wt_test_force_text (after, "lances"), ==, "a1+a2 a3 a4 s1");

  g_autoptr (WtCampaign) dismissed = with_order (WT_ORDER_DISMISS, "lances", NULL);
  g_autoptr (GError) error = NULL;
  g_assert_null (wt_regroup_new_order (dismissed, wt_id ("lances"), NULL, 1, &error));
  g_assert_nonnull (strstr (error->message, "will not have “Lances”"));
}

static void
test_hunger_is_shared (void)
{
  g_autoptr (WtRegroup) regroup = begin_order ("lances");

  drop (regroup, CARGO (UNIT, "r1"), AT (0, 0, GAP));
  g_autoptr (WtForce) lances = wt_regroup_force (regroup, 0);
  g_assert_cmpint (lances->hunger, ==, 1);
}

static void
test_change_order (void)
{
  g_autoptr (WtRegroup) first = begin_order ("lances");

  drop (first, CARGO (UNIT, "a4"), NEW_FORCE);
  drop (first, CARGO (TYPE, "pikemen"), AT (0, 0, FRONT));
  g_autoptr (WtCampaign) given = save (first);
  g_autoptr (WtRegroup) again = wt_regroup_new_change (given, wt_id ("ada"), 0, NULL);
  g_autoptr (WtCampaign) unchanged = save (again);
  g_assert_true (wt_record_equal (given, unchanged));

  g_autoptr (WtRegroup) direct = wt_regroup_new_direct (given, wt_id ("lances"), NULL);
  drop (direct, CARGO (UNIT, "a1"), ROSTER);
  drop (direct, CARGO (TYPE, "cannon"), AT (0, 0, GAP));
  g_autoptr (WtCampaign) edited = save (direct);
  g_autoptr (WtRegroup) stale = wt_regroup_new_change (edited, wt_id ("ada"), 0, NULL);
  g_assert_true (stale->mended);
  g_autoptr (WtCampaign) after = save_and_resolve (stale);
  g_assert_cmpstr (wt_test_force_text (after, "lances"), ==, "a2 a3 u13");
  g_assert_cmpstr (wt_test_force_text (after, "detachment"), ==, "a4");
}

static void
test_adopt (void)
{
  g_autoptr (WtRegroup) direct = begin_direct ("lances");
  g_autoptr (WtRegroup) order = begin_order ("lances");
  g_autoptr (WtRegroup) refusing = begin_order ("lances");

  drop (direct, CARGO (UNIT, "a2"), NEW_FORCE);
  g_assert_true (wt_regroup_adopt (order, direct));
  g_assert_cmpstr (line (order, 2), ==, "a2");
  drop (direct, CARGO (UNIT, "a3"), ROSTER);
  g_assert_false (wt_regroup_adopt (refusing, direct));
  wt_regroup_undo (direct);
  drop (direct, CARGO (TYPE, "militia"), AT (0, 0, GAP));
  g_assert_false (wt_regroup_adopt (refusing, direct));
  g_assert_false (wt_regroup_is_modified (refusing));
}

static void
test_templates (void)
{
  g_autoptr (WtCampaign) campaign = load ();
  const WtList *files = wt_campaign_force (campaign, "lances")->files;
  g_autoptr (WtTemplate) pattern = wt_template_new (campaign, wt_id ("Line"), files);
  g_autoptr (WtList) own = wt_files_units (files);
  g_autoptr (WtList) few = wt_files_units (wt_campaign_force (campaign, "wardens")->files);

  g_assert_cmpstr (wt_test_files_text (pattern->files), ==,
                   "spearmen+archers men-at-arms light-horse");
  g_autoptr (WtList) drawn_few = wt_template_apply (pattern, campaign, few);
  g_assert_cmpstr (wt_test_files_text (drawn_few), ==, "w1+w3 w2");
  WT_FOREACH (WtUnit, unit, own)
    wt_list_insert (&few, 0, wt_record_ref (unit));
  g_autoptr (WtList) drawn_many = wt_template_apply (pattern, campaign, few);
  g_assert_cmpstr (wt_test_files_text (drawn_many), ==, "w2 a1+a2 a3 a4 w1 w3");
}

static void
drop_at_random (WtRegroup *regroup, GRand *dice)
{
  static const char *const units[] = { "a1", "a2", "a3", "a4", "r1", "r2" };
  guint force = (guint) g_rand_int_range (dice, 0, (int) regroup->lineup->len);
  WtSpot anywhere = { force, (guint) g_rand_int_range (dice, 0, 4), g_rand_int_range (dice, 0, 3) };
  WtCargo cargo = g_rand_int_range (dice, 0, 8) ? CARGO (UNIT, units[g_rand_int_range (dice, 0, 6)])
                                                : CARGO (FORCE, "reserve");
  WtTarget target = { g_rand_int_range (dice, 0, 6) ? WT_TARGET_SPOT : WT_TARGET_NEW_FORCE,
                      wt_lineup_step (regroup->lineup, anywhere, 0, 0,
                                      wt_regroup_snap (regroup, cargo)) };

  drop (regroup, cargo, target);
}

/* Whatever is dragged where, the engine accepts the order and forms just what was shown. */
static void
test_any_drags (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (20);

  for (int run = 0; run < 100; run++) {
    g_autoptr (WtRegroup) regroup = begin_order ("lances");
    for (int i = 0; i < run % 20; i++)
      drop_at_random (regroup, dice);
    g_autoptr (WtCampaign) after = save_and_resolve (regroup);
    WT_FOREACH (WtForce, shown, regroup->lineup) {
      const WtUnit *first =
          wt_unit_cursor_next (&(WtUnitCursor){ wt_list_items (shown->files), 0 });
      WtSpot spot = { 0 };
      if (!first) {
        g_assert_null (wt_campaign_force (after, shown->id));
        continue;
      }
      g_assert_nonnull (wt_lineup_find (after->forces, first->id, &spot));
      g_assert_true (wt_list_equal (shown->files,
                                    ((const WtForce *) after->forces->items[spot.force])->files));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formation/moves", test_moves);
  g_test_add_func ("/formation/steps", test_steps);
  g_test_add_func ("/formation/undo", test_undo);
  g_test_add_func ("/formation/direct-edit", test_direct_edit);
  g_test_add_func ("/formation/order-keeps-its-units", test_order_keeps_its_units);
  g_test_add_func ("/formation/refit", test_refit);
  g_test_add_func ("/formation/warlord", test_warlord);
  g_test_add_func ("/formation/order-follows-earlier-ones", test_order_follows_earlier_ones);
  g_test_add_func ("/formation/hunger-is-shared", test_hunger_is_shared);
  g_test_add_func ("/formation/change-order", test_change_order);
  g_test_add_func ("/formation/adopt", test_adopt);
  g_test_add_func ("/formation/templates", test_templates);
  g_test_add_func ("/formation/any-drags", test_any_drags);
  return g_test_run ();
}
