/* A full-screen window with one commander's or faction's map, or the war encounter that it is
 * in, for the players to look at.
 *
 * It makes its own view of the published campaign, and never reads the document's. Where that
 * viewer is gone, or another campaign is opened, it goes dark: closing would bare the GM's screen.
 */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

#define WT_TYPE_PROJECTOR (wt_projector_get_type ())
G_DECLARE_FINAL_TYPE (WtProjector, wt_projector, WT, PROJECTOR, AdwWindow)

/* Shows @viewer on the projector of @parent, which is opened if need be, and closes with it. */
void wt_projector_present (GtkWindow *parent, WtDocument *document, WtId viewer);
/* Asks whose view to show. */
void wt_projector_ask (GtkWindow *parent, WtDocument *document);
/* Returns: (transfer none) (nullable): what it shows. */
const WtView *wt_projector_get_view (WtProjector *self);
