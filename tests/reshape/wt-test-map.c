#include "wt-test-map.h"

#include "wt-campaign-file.h"
#include "wt-geos.h"

WtId
wt_test_apply (WtCampaign **campaign, WtMapEdit *edit)
{
  g_autoptr (WtMapEdit) owned = edit;
  WtCommand commands[WT_MAP_EDIT_COMMANDS];
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (owned);
  wt_map_edit_commands (owned, commands);
  for (int i = 0; i < WT_MAP_EDIT_COMMANDS; i++) {
    wt_record_take (campaign, wt_campaign_apply (*campaign, &commands[i], &error));
    g_assert_no_error (error);
  }
  return owned->subject;
}

double
wt_test_area (const WtProvince *province)
{
  g_autoptr (WtOutline) outline = wt_outline_new ();
  wt_outline_set (outline, province->shape);
  return wt_outline_area (outline);
}

static void
check_pair (GEOSContextHandle_t geos, const WtProvince *a, const WtProvince *b,
            const GEOSGeometry *one, const GEOSGeometry *other)
{
  GEOSGeometry *common = GEOSIntersection_r (geos, one, other);
  gboolean joined = wt_ids_contain (a->borders, b->id);
  double area = 0;
  double length = 0;
  double distance = 0;

  GEOSArea_r (geos, common, &area);
  GEOSLength_r (geos, common, &length);
  GEOSGeom_destroy_r (geos, common);
  g_assert_cmpfloat (area, <, 1e-3);
  g_assert_cmpint (joined, ==, wt_ids_contain (b->borders, a->id));
  if (wt_ids_contain (a->pinned, b->id))
    return;
  g_assert_true (joined || length < 0.5);
  if (joined && length == 0)
    GEOSDistance_r (geos, one, other, &distance);
  /* An importer, too, bridges a gap of a hundredth of a province. */
  g_assert_cmpfloat (distance, <, 0.011 * sqrt (wt_test_area (a)) + 0.05);
}

double
wt_test_check_map (const WtCampaign *campaign)
{
  GEOSContextHandle_t geos = GEOS_init_r ();
  guint len = wt_list_len (campaign->provinces);
  g_autofree GEOSGeometry **grounds = g_new (GEOSGeometry *, len);
  double total = 0;

  for (guint i = 0; i < len; i++) {
    const WtProvince *province = campaign->provinces->items[i];
    g_autoptr (WtOutline) outline = wt_outline_new ();
    wt_outline_set (outline, province->shape);
    grounds[i] = wt_geos_from_outline (geos, outline);
    g_assert_cmpint (GEOSisValid_r (geos, grounds[i]), ==, 1);
    total += wt_test_area (province);
    for (guint j = 0; j < i; j++)
      check_pair (geos, province, campaign->provinces->items[j], grounds[i], grounds[j]);
  }
  for (guint i = 0; i < len; i++)
    GEOSGeom_destroy_r (geos, grounds[i]);
  GEOS_finish_r (geos);
  return total;
}
