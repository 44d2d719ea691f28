/* The pages of an edition, for a scrolled window. Other threads lay them out and paint them, and
 * only those in sight are kept.
 *
 * Signals:
 *   "laid-out" (): there is a new edition, or a reason why there is none. */
#pragma once

#include <gtk/gtk.h>

#include "wt-edition.h"

#define WT_TYPE_PAGE_PREVIEW (wt_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (WtPagePreview, wt_page_preview, WT, PAGE_PREVIEW, GtkWidget)

/* @scroll: the vertical adjustment of its scrolled window. Returns: (transfer floating) */
GtkWidget *wt_page_preview_new (GtkAdjustment *scroll);
/* The old pages stay until the new are ready, but only if they are for the same readers. */
void wt_page_preview_show (WtPagePreview *self, const WtCampaign *campaign,
                           const WtCommission *commission);
void wt_page_preview_clear (WtPagePreview *self);
/* Each returns (transfer none) (nullable). */
const WtEdition *wt_page_preview_get_edition (WtPagePreview *self);
const char *wt_page_preview_get_problem (WtPagePreview *self);
/* Whether the last frame showed the pages last asked for, all painted. */
gboolean wt_page_preview_is_settled (WtPagePreview *self);
