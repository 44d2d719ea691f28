/* Which colour, emblem and hatching each faction bears. */
#include "wt-heraldry.h"

#include <stdlib.h>

/* Ordered so that the first few differ in lightness as well as in hue. */
static const WtColour tinctures[] = {
  0xb0302c, 0x2a5a9c, 0xd9a21b, 0x2f7a4d, 0x713e8c, 0xd86f22,
  0x1f8a94, 0xc4588b, 0x6b4a2b, 0x8a9a2e, 0x6f9fd8, 0x5e1f38,
};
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
  guint colour_uses[G_N_ELEMENTS (tinctures)] = { 0 };
  guint emblem_uses[WT_N_EMBLEMS] = { 0 };
  int index = 0;

  WT_FOREACH (WtFaction, faction, campaign->factions) {
    emblem_uses[faction->emblem]++;
    for (guint i = 0; faction->colour != WT_NO_COLOUR && i < G_N_ELEMENTS (tinctures); i++)
      colour_uses[i] += alike (faction->colour, tinctures[i]);
  }
  WT_FOREACH (WtFaction, faction, campaign->factions) {
    WtLivery livery = { faction->colour, faction->emblem, index % WT_N_HATCHES };
    if (faction->colour == WT_NO_COLOUR)
      livery.colour = tinctures[take_rarest (colour_uses, G_N_ELEMENTS (tinctures))];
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
