/* Pictures from files, and their pixels. Every call is safe on any thread, and may be slow. */
#pragma once

#include "wt-campaign.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define WT_MAX_PICTURE_MEGAPIXELS 50
#define WT_MAX_PICTURE_SIDE 16384

/* Reads a picture, and centres it on @under (nullable) at the least size that covers it.
 * Returns: (transfer full): NULL with an error that names the file. */
WtPicture *wt_picture_load (const char *path, const WtBox *under, GError **error);
/* Returns: (transfer full) (nullable): a picture that has yet to be given its place. */
WtPicture *wt_picture_encode (GdkPixbuf *pixels);
/* Returns: (transfer full) (nullable): its pixels, the right way up. */
GdkPixbuf *wt_picture_decode (const WtPicture *picture, GError **error);

/* Returns: (transfer full) (nullable): a campaign with no provinces, on the picture at @path, or
 * with no @path, on the open sea. */
WtCampaign *wt_campaign_begin (const char *path, GError **error);
