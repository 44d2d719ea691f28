/* A campaign's picture, decoded for drawing. Shared, and safe on any thread. */
#pragma once

#include "wt-picture.h"
#include "wt-viewport.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct WtPainting WtPainting;

/* Decodes nothing yet. Pictures with the same pieces share one painting while anybody holds it.
 * Returns: (transfer full): NULL for a NULL @picture. */
WtPainting *wt_painting_get (const WtPicture *picture);
void wt_painting_unref (WtPainting *painting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtPainting, wt_painting_unref)

/* Whether it is decoded, so that none of the calls below will wait. */
gboolean wt_painting_is_ready (WtPainting *painting);
/* Returns: (transfer none) (nullable): why it has no pixels. */
const GError *wt_painting_decode (WtPainting *painting);
/* Returns: a number that no other painting has had. */
guint wt_painting_serial (const WtPainting *painting);
/* Returns: (transfer full) (nullable): a copy of at most @most_pixels. */
GdkPixbuf *wt_painting_reduce (WtPainting *painting, int most_pixels);
/* Draws the part that @viewport shows of the picture, stretched over @place on the map. */
void wt_painting_draw (WtPainting *painting, cairo_t *cr, WtBox place, const WtViewport *viewport);

/* Refuses a damaged @picture (nullable), which would be left out of whatever is printed. */
gboolean wt_painting_check (const WtPicture *picture, GError **error);
