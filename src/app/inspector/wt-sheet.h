/* The inspector's sheets, one for each kind of subject, and the parts that they are made of.
 * A sheet is built afresh after every change, so it needs no code to keep it up to date. */
#pragma once

#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

typedef struct {
  WtDocument *document;
  const WtCampaign *campaign; /* as the viewer knows it */
  WtSubject subject;
  gboolean editable;
  GtkWidget *box;
} WtSheet;

void wt_fill_campaign_sheet (const WtSheet *sheet);
void wt_fill_force_sheet (const WtSheet *sheet);
void wt_fill_province_sheet (const WtSheet *sheet);
void wt_fill_commander_sheet (const WtSheet *sheet);
void wt_fill_faction_sheet (const WtSheet *sheet);

/* The subject's picture and its name, which the GM can type over. */
void wt_sheet_add_title (const WtSheet *sheet, const char *subtitle);
void wt_sheet_add_heading (const WtSheet *sheet, const char *heading);
/* Adds nothing for a player. Returns: (transfer none) (nullable): the button. */
GtkWidget *wt_sheet_add_action (const WtSheet *sheet, const char *label, const char *action);
/* The orders of @force, or with none, all of @commander's. */
void wt_sheet_add_orders (const WtSheet *sheet, WtId commander, WtId force);
/* Rows that select the things with these ids, under @heading; nothing where there are none. */
void wt_sheet_add_links (const WtSheet *sheet, const char *heading, WtSubjectKind kind,
                         const WtIds *ids);

/* Each of these appends a row to a @list from wt_group_append(). */
void wt_sheet_add_fact (GtkWidget *list, const char *title, const char *value);
void wt_sheet_add_number (GtkWidget *list, const char *title, int value);
/* Selects @subject. Adds nothing if the view lacks it. */
void wt_sheet_add_link (const WtSheet *sheet, GtkWidget *list, const char *title, WtSubject subject);

/* Changes @record, a copy of the subject's, to have the @picked choice. */
typedef void (*WtSheetSetter) (gpointer record, WtId picked);
/* A picker that shows @value for the GM, and a plain fact for a player. */
void wt_sheet_add_choice (const WtSheet *sheet, GtkWidget *list, const char *title,
                          const char *name, const char *value, WtPickerFill fill, WtSheetSetter set);
