/* The choices of the Handouts page. Under "View as" they are that viewer's alone.
 *
 * Signals:
 *   "changed" (): the user chose something. */
#pragma once

#include "wt-edition.h"
#include "wt-panel.h"

#define WT_TYPE_HANDOUT_FORM (wt_handout_form_get_type ())
G_DECLARE_FINAL_TYPE (WtHandoutForm, wt_handout_form, WT, HANDOUT_FORM, WtPanel)

/* True of the document as it is now, whether or not the form has caught up with it. */
WtCommission wt_handout_form_get (WtHandoutForm *self);
/* Returns: (nullable): the name of the commander, or else the faction, with this id. */
const char *wt_viewer_label (const WtCampaign *campaign, WtId viewer);

/* Offers the @commanders (nullable) whose reports of @chapter have changed as one choice. */
void wt_handout_form_set_outdated (WtHandoutForm *self, const WtIds *commanders, int chapter);
/* Returns: (transfer none) (nullable): those, while the GM has that chapter chosen. */
const WtIds *wt_handout_form_get_outdated (WtHandoutForm *self);
