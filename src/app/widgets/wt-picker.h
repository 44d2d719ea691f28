/* A drop-down for a list of any length, with a search that matches anywhere in a name. The list
 * is asked for each time that it opens, so a picker costs nothing until then.
 *
 * Signals:
 *   "picked" (): the user chose something. */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

typedef struct {
  WtSubject subject; /* of WT_SUBJECT_NONE for a choice that is not in the campaign */
  const char *label; /* static or interned */
} WtChoice;

/* @choices: (element-type WtChoice): to be appended to. */
typedef void (*WtPickerFill) (GArray *choices, const WtCampaign *shown, gpointer data);

void wt_choices_add (GArray *choices, WtSubjectKind kind, WtId id, const char *label);
/* Adds each of @records, which are WtNamed, in order of their names. */
void wt_choices_add_all (GArray *choices, WtSubjectKind kind, const WtList *records);

/* WtPickerFills that ignore their data. */
void wt_choose_province (GArray *choices, const WtCampaign *shown, gpointer data);
void wt_choose_commander (GArray *choices, const WtCampaign *shown, gpointer data);

#define WT_TYPE_PICKER (wt_picker_get_type ())
G_DECLARE_FINAL_TYPE (WtPicker, wt_picker, WT, PICKER, AdwBin)

/* @data must outlive it; where it is NULL, @fill is given the picker. Returns: (transfer floating)
 */
GtkWidget *wt_picker_new (WtDocument *document, WtPickerFill fill, gpointer data);
/* Each takes a WtPicker, and emits no signal. A NULL @label asks the user to choose. */
void wt_picker_set (gpointer picker, WtId id, const char *label);
void wt_picker_set_subject (gpointer picker, WtSubjectKind kind, WtId id);
WtId wt_picker_get (gpointer picker);
/* Likewise, for a list of commanders and factions: see wt-viewer.h. */
WtId wt_picker_get_viewer (gpointer picker);
void wt_picker_open (gpointer picker);
