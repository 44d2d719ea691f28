/* The inspector's sheets, one for each kind of subject, and the parts that they are made of.
 * A sheet is built afresh after every change, so it needs no code to keep it up to date. Only its
 * editors stay, for as long as the same kind of thing is selected: its form refreshes those. */
#pragma once

#include "wt-controls.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

typedef struct {
  WtDocument *document;
  const WtCampaign *campaign; /* as the viewer knows it */
  WtSubject subject;
  gboolean editable;
  WtForm *form; /* on the subject; NULL unless it is editable */
  GtkWidget *box;
} WtDetails;

void wt_fill_campaign_details (const WtDetails *sheet);
void wt_fill_force_details (const WtDetails *sheet);
void wt_fill_province_details (const WtDetails *sheet);
void wt_fill_commander_details (const WtDetails *sheet);
void wt_fill_faction_details (const WtDetails *sheet);

/* The subject's picture and its name, which the GM can type over. */
void wt_details_add_title (const WtDetails *sheet, const char *subtitle);
void wt_details_add_heading (const WtDetails *sheet, const char *heading);
/* Adds nothing for a player. Returns: (transfer none) (nullable): the button. */
GtkWidget *wt_details_add_action (const WtDetails *sheet, const char *label, const char *action);
/* The orders of @force, or with none, all of @commander's. */
void wt_details_add_orders (const WtDetails *sheet, WtId commander, WtId force);
/* Rows that select the things with these ids, under @heading; nothing where there are none. */
void wt_details_add_links (const WtDetails *sheet, const char *heading, WtSubjectKind kind,
                           const WtIds *ids);

/* Each of these appends a row to a @list from wt_group_append(). */
void wt_details_add_fact (GtkWidget *list, const char *title, const char *value);
void wt_details_add_number (GtkWidget *list, const char *title, int value);
/* Selects @subject. Adds nothing if the view lacks it. */
void wt_details_add_link (const WtDetails *sheet, GtkWidget *list, const char *title,
                          WtSubject subject);

/* The GM's editors for @fields, as wt_form_add_group() makes them; nothing for a player.
 * A sheet adds the same editors, in the same order, whatever its subject. */
void wt_details_add_editors (const WtDetails *sheet, const char *heading, const char *fields);
/* Both notes for the GM, and the public one for a player. */
void wt_details_add_notes (const WtDetails *sheet, WtNotes notes);
void wt_details_add_delete (const WtDetails *sheet, const char *label);

/* Whether this child of a sheet's box outlasts a change. */
gboolean wt_details_is_kept (GtkWidget *part);
