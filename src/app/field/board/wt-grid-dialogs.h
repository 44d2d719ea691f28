/* The dialogs of the Field page. @near is any widget of the window to open one over. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"
#include "wt-grid-battle.h"

/* @record: a side, army, commander, unit, unit type, trait, formation or the victory conditions.
 * One that is keyed and has no id is added. */
void wt_grid_edit_record (GtkWidget *near, WtDocument *document, gconstpointer record);
/* @army, @commander: (nullable): the one to offer first. */
void wt_grid_add_army (GtkWidget *near, WtDocument *document);
void wt_grid_add_commander (GtkWidget *near, WtDocument *document, WtId army);
void wt_grid_add_units (GtkWidget *near, WtDocument *document, WtId commander);
/* Adds a message to the pending turn's orders. */
void wt_grid_write_message (GtkWidget *near, WtDocument *document);
/* The battle's name and season. */
void wt_grid_edit_battle (GtkWidget *near, WtDocument *document);

/* Unit types, traits, formations and victory. */
void wt_grid_rules_present (GtkWidget *near, WtDocument *document);

/* Every die of the pending turn, or with @again of the last one played, for the GM to replace. */
void wt_grid_dice_present (GtkWidget *near, WtDocument *document, gboolean again);

/* Makes new ground for the open battle. */
void wt_grid_generate_present (GtkWidget *near, WtDocument *document);
/* Makes a field campaign, for @accept to open. */
void wt_grid_new_present (GtkWidget *near, WtDocument *document,
                          void (*accept) (GtkWindow *parent, const WtCampaign *campaign));
