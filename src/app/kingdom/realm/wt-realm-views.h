/* What stands beside a kingdom's map. Every widget is floating.
 *
 * A view is made afresh after each change, from what the viewer knows. A sheet is the GM's, holds
 * live forms, and stays for as long as its subject does. */
#pragma once

#include "wt-deed.h"
#include "wt-form.h"

/* wt-turn-view.c. @kingdom: (nullable) */
GtkWidget *wt_turn_view_new (const WtCampaign *campaign, const WtKingdom *kingdom, gboolean gm);

/* wt-army-deeds.c */
GtkWidget *wt_army_activities_new (const WtCampaign *campaign, const WtArmy *army);
/* Returns: (transfer full): all that @army could do now. */
GMenuModel *wt_army_menu_new (const WtCampaign *campaign, const WtArmy *army);
/* A button for "win.deed". @army: (nullable) */
GtkWidget *wt_deed_button_new (const char *label, WtDeedKind kind, WtId army);

/* wt-hex-sheet.c */
GtkWidget *wt_hex_view_new (const WtCampaign *campaign, const WtProvince *hex);
GtkWidget *wt_hex_sheet_new (WtDocument *document, WtId id);

/* wt-kingdom-sheet.c. @kingdom: (nullable) */
GtkWidget *wt_kingdom_view_new (const WtCampaign *campaign, const WtKingdom *kingdom);
GtkWidget *wt_kingdom_sheet_new (WtDocument *document, WtId id);

/* wt-realm-sheets.c. Returns: (transfer none): a form that @sheet holds. */
WtForm *wt_realm_sheet_add_form (GtkWidget *sheet, WtDocument *document, const WtRecordType *type,
                                 WtId id);
/* Calls @func on each form of @sheet (nullable), such as wt_form_refresh(). */
void wt_realm_sheet_foreach (GtkWidget *sheet, void (*func) (WtForm *form));
