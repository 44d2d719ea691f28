/* Which colour, emblem and hatching each faction bears. */
#include "wt-heraldry.h"

#include "wt-tinctures.h"

#include <stdlib.h>

static const WtLivery rogues = { 0x3b3835, WT_EMBLEM_AUTO, 0 };

static gboolean
alike (WtColour a, WtColour b)
{
  int distance = 0;
  for (int shift = 0; shift <= 16; shift += 8)
    distance += abs ((int) ((a >> shift) & 0xff) - (int) ((b >> shift) & 0xff));
  return distance < 90;
}

/* Returns: the first of @count choices that has been taken least, which is now taken once more. */
static guint
take_rarest (guint *uses, guint count)
{
  guint rarest = 0;
  for (guint i = 1; i < count; i++)
    if (uses[i] < uses[rarest])
      rarest = i;
  uses[rarest]++;
  return rarest;
}

WtLivery *
wt_liveries_new (const WtCampaign *campaign)
{
  WtLivery *liveries = g_new (WtLivery, wt_list_len (campaign->factions) + 1);
  guint colour_uses[G_N_ELEMENTS (wt_tinctures)] = { 0 };
  guint emblem_uses[WT_N_EMBLEMS] = { 0 };
  int index = 0;

  WT_FOREACH (WtFaction, faction, campaign->factions) {
    emblem_uses[faction->emblem]++;
    for (guint i = 0; faction->colour != WT_NO_COLOUR && i < G_N_ELEMENTS (wt_tinctures); i++)
      colour_uses[i] += alike (faction->colour, wt_tinctures[i]);
  }
  WT_FOREACH (WtFaction, faction, campaign->factions) {
    WtLivery livery = { faction->colour, faction->emblem, index % WT_N_HATCHES };
    if (faction->colour == WT_NO_COLOUR)
      livery.colour = wt_tinctures[take_rarest (colour_uses, G_N_ELEMENTS (wt_tinctures))];
    if (faction->emblem == WT_EMBLEM_AUTO)
      livery.emblem = 1 + take_rarest (emblem_uses + 1, WT_N_EMBLEMS - 1);
    liveries[index++] = livery;
  }
  liveries[index] = rogues;
  return liveries;
}

WtLivery
wt_livery_of (const WtCampaign *campaign, const WtFaction *faction)
{
  int index = faction ? wt_list_index (campaign->factions, faction->id) : -1;
  if (index < 0)
    return rogues;
  g_autofree WtLivery *liveries = wt_liveries_new (campaign);
  return liveries[index];
}
