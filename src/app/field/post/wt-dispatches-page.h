/* The Dispatches page: the picture and the message for whoever is next (docs/field-by-post.md). */
#pragma once

#include "wt-edition.h"
#include "wt-panel.h"

#define WT_TYPE_DISPATCHES_PAGE (wt_dispatches_page_get_type ())
G_DECLARE_FINAL_TYPE (WtDispatchesPage, wt_dispatches_page, WT, DISPATCHES_PAGE, WtPanel)

/* Turns to the commander whose orders are awaited. */
void wt_dispatches_page_show_next (WtDispatchesPage *self);

/* Each acts on what the page has chosen, which must be in sight. */
void wt_dispatches_page_copy_picture (WtDispatchesPage *self);
void wt_dispatches_page_copy_message (WtDispatchesPage *self);
void wt_dispatches_page_copy_for_chat (WtDispatchesPage *self);
void wt_dispatches_page_save (WtDispatchesPage *self);
void wt_dispatches_page_print (WtDispatchesPage *self);
/* Returns: (nullable): the side of the reader who is chosen. */
WtId wt_dispatches_page_get_side (WtDispatchesPage *self);
