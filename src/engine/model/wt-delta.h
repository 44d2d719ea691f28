/* A campaign's history as differences, which is how a file holds it.
 *
 * Each past state keeps only the provinces, factions, commanders, forces and orders that differ
 * from the state before it, and lists the ids that are gone. A force with no files has
 * the ones that it had. The first is whole, so the history
 * stands apart from the present and editing one by hand never rewrites the other. Only shapes,
 * which are most of a file, are left to the present. */
#pragma once

#include "wt-campaign.h"

typedef struct {
  WtRecord record;
  WtId kind; /* the element's name: "force" */
  WtIds *ids;
} WtGone;
WT_DECLARE_RECORD (WtGone, wt_gone_type)

/* Returns: (transfer full): @campaign with its history as differences. */
WtCampaign *wt_campaign_pack (const WtCampaign *campaign);

/* The inverse, in place, for a campaign whose present state is settled.
 * @line: (out): where the file had the record at fault. */
gboolean wt_campaign_unpack (WtCampaign *campaign, guint *line, GError **error);
