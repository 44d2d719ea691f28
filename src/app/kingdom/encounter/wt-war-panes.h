/* The Encounter page, and the panels that it is made of. */
#pragma once

#include "wt-war-table.h"

#define WT_TYPE_ENCOUNTER_PAGE (wt_encounter_page_get_type ())
G_DECLARE_FINAL_TYPE (WtEncounterPage, wt_encounter_page, WT, ENCOUNTER_PAGE, WtPanel)

/* @tab: "play", "army" or "setup". */
void wt_encounter_page_show_tab (WtEncounterPage *self, const char *tab);

/* What the encounter waits for, and the legal answers. */
#define WT_TYPE_WAR_TURN_PANE (wt_war_turn_pane_get_type ())
G_DECLARE_FINAL_TYPE (WtWarTurnPane, wt_war_turn_pane, WT, WAR_TURN_PANE, WtPanel)

/* The selected army's card, and the GM's overrides. */
#define WT_TYPE_WAR_ARMY_PANE (wt_war_army_pane_get_type ())
G_DECLARE_FINAL_TYPE (WtWarArmyPane, wt_war_army_pane, WT, WAR_ARMY_PANE, WtPanel)

/* The sides and the battlefield. */
#define WT_TYPE_WAR_SETUP_PANE (wt_war_setup_pane_get_type ())
G_DECLARE_FINAL_TYPE (WtWarSetupPane, wt_war_setup_pane, WT, WAR_SETUP_PANE, WtPanel)

#define WT_TYPE_WAR_ODDS_PANE (wt_war_odds_pane_get_type ())
G_DECLARE_FINAL_TYPE (WtWarOddsPane, wt_war_odds_pane, WT, WAR_ODDS_PANE, WtPanel)

#define WT_TYPE_WAR_LOG_PANE (wt_war_log_pane_get_type ())
G_DECLARE_FINAL_TYPE (WtWarLogPane, wt_war_log_pane, WT, WAR_LOG_PANE, WtPanel)

/* Returns: (transfer floating): a list row that plays @move, which is legal, with its cost, its sum
 * and its chance of each degree. @key: its digit, or 0. @aimed: whether to name its target. */
GtkWidget *wt_war_move_row_new (WtWarTable *table, const WtWarMove *move, int key, gboolean aimed,
                                gboolean advised);
/* Returns: (transfer none): the order that such a row holds. */
const WtWarOrder *wt_war_move_row_get_order (GtkListBoxRow *row);
/* Returns: (transfer floating): the colours of the four degrees. */
GtkWidget *wt_degree_legend_new (void);

/* Returns: (transfer floating): a real die, a modifier and a degree for the next roll. Its entry is
 * named "die". */
GtkWidget *wt_war_ruling_bar_new (WtDocument *document);
