/* A kingdom campaign on the GM's own picture. */
#pragma once

#include "wt-campaign.h"
#include "wt-hex-grid.h"

#define WT_USUAL_HEXES_ACROSS 20
#define WT_MOST_HEXES_ACROSS 250

/* How hexes lie on a picture, in terms that do not depend on its pixels. */
typedef struct {
  double across;  /* how many hexes would span its width */
  WtPoint offset; /* of the first whole hex from its top left corner, in percent of a hex */
  gboolean flat;
} WtHexFit;

/* Returns: (transfer full): a settled campaign of open plains, with the players' kingdom of this
 * @level and an enemy; NULL if that would be no hexes, or too many. Safe on any thread. */
WtCampaign *wt_campaign_on_hexes (const WtPicture *picture, WtHexFit fit, int level, guint64 seed,
                                  GError **error);
