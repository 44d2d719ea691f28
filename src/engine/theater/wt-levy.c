/* T29 */
#include "wt-error.h"
#include "wt-theater.h"

#include <glib/gi18n-lib.h>

#define REFUSE(...) (g_set_error (error, WT_ERROR, WT_ERROR_REFUSED, __VA_ARGS__), FALSE)

static gboolean
check_type (const WtUnitType *type, const WtSettlement *city, const WtProvince *province,
            GError **error)
{
  if (!type->levy)
    return REFUSE (_ ("%s cannot be levied (T29)."), wt_name (type));
  if (type->culture != WT_CULTURE_NONE && type->culture != city->culture)
    return REFUSE (_ ("%s need a city of their own culture, and %s has none (T29)."),
                   wt_name (type), wt_name (province));
  if (type->gottreich && !city->gottreich)
    return REFUSE (_ ("%s need a city of the Pontifical Gottreich, and %s has none (T31)."),
                   wt_name (type), wt_name (province));
  return TRUE;
}

/* @faction and @city are the caller's own, and are part paid on failure. */
static gboolean
pay (const WtCampaign *campaign, const WtForce *force, WtFaction *faction,
     const WtProvince *province, WtSettlement *city, GError **error)
{
  g_autoptr (WtFaction) bill = wt_record_new (&wt_faction_type);
  int people = wt_force_size (force) * campaign->rules->levy_population;
  int requisition = 0;

  WT_FOREACH_UNIT (unit, force->files) {
    const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
    if (!check_type (type, city, province, error))
      return FALSE;
    requisition += type->requisition;
    WT_FOREACH_ID (good, type->needs)
      wt_faction_add_stock (bill, good, 1);
  }
  if (people > city->population)
    return REFUSE (_ ("The levy needs %d population, and %s has %d (T29)."), people,
                   wt_name (province), city->population);
  if (requisition > city->requisition)
    return REFUSE (_ ("The levy needs %d Requisition, and %s has %d (T29)."), requisition,
                   wt_name (province), city->requisition);
  WT_FOREACH (WtStock, need, bill->stock) {
    int stock = wt_faction_stock (faction, need->good);
    if (need->amount > stock)
      return REFUSE (_ ("The levy needs %d %s, and %s has %d (T29)."), need->amount, need->good,
                     wt_name (faction), stock);
    wt_faction_add_stock (faction, need->good, -need->amount);
  }
  city->population -= people;
  city->requisition -= requisition;
  return TRUE;
}

static gboolean
check_site (const WtCampaign *campaign, const WtProvince *province, const WtFaction *faction,
            GError **error)
{
  if (campaign->season == WT_SEASON_WINTER)
    return REFUSE (_ ("No levy can be raised in winter (T29)."));
  if (!faction)
    return REFUSE (_ ("A levy needs a commander (T29)."));
  if (wt_province_city (province) < 0 ||
      !wt_factions_friendly (faction, wt_campaign_faction (campaign, province->owner)))
    return REFUSE (_ ("A levy needs a friendly city, and %s has none (T29)."), wt_name (province));
  return TRUE;
}

static int
limit_by (int most, int means, int price)
{
  return price > 0 ? MIN (most, means / price) : most;
}

int
wt_theater_levy_room (const WtCampaign *campaign, const WtProvince *province,
                      const WtFaction *faction, const WtUnitType *type, GError **error)
{
  const WtSettlement *city =
      wt_list_get (province->settlements, (guint) wt_province_city (province));
  g_autoptr (WtFaction) bill = wt_record_new (&wt_faction_type);

  if (!check_site (campaign, province, faction, error) ||
      (type && !check_type (type, city, province, error)))
    return -1;
  int most = limit_by (WT_MAX_UNITS, city->population, campaign->rules->levy_population);
  WT_FOREACH_ID (good, type ? type->needs : NULL)
    wt_faction_add_stock (bill, good, 1);
  WT_FOREACH (WtStock, need, bill->stock)
    most = limit_by (most, wt_faction_stock (faction, need->good), need->amount);
  return limit_by (most, city->requisition, type ? type->requisition : 0);
}

gboolean
wt_theater_levy (WtCampaign *campaign, WtId force_id, GError **error)
{
  WtForce *force = wt_list_edit_id (&campaign->forces, force_id);
  WtProvince *province = wt_list_edit_id (&campaign->provinces, force->province);
  const WtFaction *faction = wt_campaign_faction_of (campaign, force);
  int city = wt_province_city (province);

  if (!check_site (campaign, province, faction, error))
    return FALSE;
  force->levied = TRUE;
  force->arrived = campaign->chapter;
  force->home = province->id;
  if (!pay (campaign, force, wt_list_edit_id (&campaign->factions, faction->id), province,
            wt_list_edit (&province->settlements, city), error))
    return FALSE;
  wt_list_sort (&province->settlements);
  return TRUE;
}
