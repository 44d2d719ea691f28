/* A kingdom campaign's Map page: the armies, the map over its latest news, and the turn. */
#pragma once

#include "wt-deed.h"
#include "wt-map-editor.h"
#include "wt-realm-side.h"

#define WT_TYPE_REALM_PAGE (wt_realm_page_get_type ())
G_DECLARE_FINAL_TYPE (WtRealmPage, wt_realm_page, WT, REALM_PAGE, WtPanel)

WtMapView *wt_realm_page_get_map (WtRealmPage *self);
WtRealmSide *wt_realm_page_get_side (WtRealmPage *self);
/* Shows the sidebar that holds it. */
WtMapEditor *wt_realm_page_reveal_editor (WtRealmPage *self);
void wt_realm_page_toggle_sidebars (WtRealmPage *self);
/* Puts the cursor in the search of the army list. */
void wt_realm_page_search (WtRealmPage *self);
/* Begins a deed of @army, or with NULL, of the army, kingdom and hex that are selected. */
void wt_realm_page_begin (WtRealmPage *self, WtDeedKind kind, WtId army);
