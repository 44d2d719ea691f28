/* The campaign's name, season and seed, its house rules, and its roster of unit types. Each change
 * is made at once, and can be undone from within the dialog. */
#pragma once

#include "wt-panel.h"

/* @page: "general", "rules", "effects" or "roster"; in a kingdom campaign, "general" or the
 * name of one of wt_army_catalogues. */
void wt_campaign_dialog_present (GtkWindow *parent, WtDocument *document, const char *page);

#define WT_TYPE_RULES_PAGE (wt_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (WtRulesPage, wt_rules_page, WT, RULES_PAGE, WtPanel)
#define WT_TYPE_EFFECTS_PAGE (wt_effects_page_get_type ())
G_DECLARE_FINAL_TYPE (WtEffectsPage, wt_effects_page, WT, EFFECTS_PAGE, WtPanel)

/* Returns: (transfer floating): @column, held to a readable width, in a scroller. */
GtkWidget *wt_settings_page_new (GtkWidget *column);
