#include "wt-picture-hexes.h"

#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-realms.h"
#include "wt-validate.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static WtHexGrid
grid_of (WtHexFit fit, WtBox box)
{
  double pitch = (box.x1 - box.x0) / fit.across;
  double size = fit.flat ? pitch / WT_HEX_ROW_HEIGHT : pitch;
  double corner = size / sqrt (3);
  WtPoint middle = fit.flat ? (WtPoint){ corner, size / 2 } : (WtPoint){ size / 2, corner };

  return (WtHexGrid){ size,
                      { box.x0 + middle.x + size * fit.offset.x / 100,
                        box.y0 + middle.y + size * fit.offset.y / 100 },
                      fit.flat };
}

static void
add_kingdom (WtCampaign *campaign, const char *id, const char *name, int level)
{
  WtFaction *faction = wt_list_add_new (&campaign->factions, &wt_faction_type);
  WtKingdom *kingdom = wt_list_add_new (&campaign->realms->kingdoms, &wt_kingdom_type);

  faction->id = kingdom->id = wt_id (id);
  faction->name = wt_id (name);
  kingdom->level = level;
  kingdom->players = wt_list_len (campaign->factions) == 1;
}

WtCampaign *
wt_campaign_on_hexes (const WtPicture *picture, WtHexFit fit, int level, guint64 seed,
                      GError **error)
{
  WtBox box = wt_picture_box (picture);
  WtHexGrid grid = grid_of (fit, box);
  double count = wt_hex_grid_count (&grid, box);

  if (!(fit.across >= 2 && fit.across <= WT_MOST_HEXES_ACROSS && fabs (fit.offset.x) <= 100 &&
        fabs (fit.offset.y) <= 100)) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("give from 2 to %d hexes across, and offsets from -100 to 100"),
                 WT_MOST_HEXES_ACROSS);
    return NULL;
  }
  if (count > WT_MAX_PROVINCES * 0.9 || grid.size < 1 || box.y1 - box.y0 < grid.size) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("hexes of that size do not suit the picture; a map has from one row of them to "
                    "%d in all"),
                 (int) (WT_MAX_PROVINCES * 0.9));
    return NULL;
  }
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());

  campaign->system = WT_SYSTEM_KINGDOM;
  campaign->seed = seed;
  campaign->picture = wt_record_ref (picture);
  wt_campaign_add_realms (campaign);
  g_array_unref (wt_hex_grid_lay (&grid, box, &campaign->provinces));
  add_kingdom (campaign, "kingdom", "The Kingdom", level);
  add_kingdom (campaign, "enemy", "The Enemy", level);
  return wt_campaign_settle (campaign, NULL, error) ? g_steal_pointer (&campaign) : NULL;
}
