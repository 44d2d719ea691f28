/* The base of every widget that shows the document: a page, a sidebar, the inside of a dialog.
 *
 * A subclass builds its children in `init` or `constructed`, and fills them in `update`. That is
 * called once for any number of changes, before the next frame, and never while the panel is out
 * of sight or no campaign is open. So a hidden page costs nothing, and a control may change the
 * document from its own handler although the update destroys it. */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

#define WT_TYPE_PANEL (wt_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (WtPanel, wt_panel, WT, PANEL, AdwBin)

struct _WtPanelClass {
  AdwBinClass parent_class;
  /* @changes: all that has changed since the last call; WT_CHANGED_ALL the first time. */
  void (*update) (WtPanel *self, WtChanges changes);
};

/* @type: a subclass. Returns: (transfer floating) */
GtkWidget *wt_panel_new (GType type, WtDocument *document);

/* @panel: a WtPanel. Each returns (transfer none), from `constructed` on. */
WtDocument *wt_panel_get_document (gpointer panel);
const WtCampaign *wt_panel_get_shown (gpointer panel);

/* Asks for an update where something of the panel's own has changed. */
void wt_panel_queue_update (gpointer panel, WtChanges changes);
