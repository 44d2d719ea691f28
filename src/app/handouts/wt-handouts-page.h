/* The Handouts page: choices, a preview, and the chapter's story (docs/printing.md). */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_HANDOUTS_PAGE (wt_handouts_page_get_type ())
G_DECLARE_FINAL_TYPE (WtHandoutsPage, wt_handouts_page, WT, HANDOUTS_PAGE, WtPanel)

/* Each acts on what the page has chosen, which must be in sight. */
void wt_handouts_page_print (WtHandoutsPage *self);
void wt_handouts_page_export (WtHandoutsPage *self);
void wt_handouts_page_copy (WtHandoutsPage *self);
