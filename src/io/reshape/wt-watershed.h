/* Provinces from clicks on a picture. Every call is safe on any thread. */
#pragma once

#include "wt-reshape.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* More pixels than this are slower, and give no better borders. */
#define WT_WATERSHED_PIXELS 1500000
#define WT_MAX_SEEDS 5000

typedef struct {
  WtPoint at; /* on the map */
  WtTerrain terrain;
  gboolean blank; /* its ground is no province: a margin, a legend, the open sea */
} WtSeed;

/* Shares out a picture among seeds. Each pixel goes to the seed with the easiest way to it, where
 * crossing a line or a change of colour is hard. Provinces that are already there stand in the way.
 * @pixels: of the campaign's picture. @seeds: (element-type WtSeed)
 * Returns: (transfer full): for each pixel, row by row, its seed's index + 1; 0 for none. */
guint16 *wt_watershed (const WtCampaign *campaign, const GdkPixbuf *pixels, const GArray *seeds);

/* Makes a province of each seed's share, on whatever ground is empty. */
WtMapEdit *wt_map_grow (const WtCampaign *campaign, const GdkPixbuf *pixels, const GArray *seeds,
                        GError **error);
