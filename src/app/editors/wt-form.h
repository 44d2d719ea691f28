/* One record that is being edited, and the controls that are bound to its fields.
 *
 * Forms are for the GM alone, and always show the present.
 * A live form changes the campaign as its controls are used. A draft changes a record of its own,
 * for a dialog to accept or drop. Controls are refreshed in place and never rebuilt, so that they
 * keep the focus, the cursor and a button that is held down.
 *
 * Signals:
 *   "refresh" (): see wt_form_watch().
 *   "finish" (): a control that holds text back must give it now. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

#define WT_TYPE_FORM (wt_form_get_type ())
G_DECLARE_FINAL_TYPE (WtForm, wt_form, WT, FORM, GObject)

/* @type: of the campaign, its rules, a unit type, a subject, or a record of the realms. Returns:
 * (transfer full) */
WtForm *wt_form_new (WtDocument *document, const WtRecordType *type, WtId id);
/* Holds @record. Returns: (transfer full) */
WtForm *wt_form_new_draft (WtDocument *document, gconstpointer record);

/* Turns a live form to another record, once what was typed has gone to the last. */
void wt_form_set_id (WtForm *self, WtId id);
/* For a live form's owner to call when the campaign has changed. */
void wt_form_refresh (WtForm *self);
void wt_form_finish (WtForm *self);

WtDocument *wt_form_get_document (WtForm *self);
const WtCampaign *wt_form_get_campaign (WtForm *self);
gboolean wt_form_is_draft (WtForm *self);
/* Whether controls are being told their values, and so must not take that for an edit. */
gboolean wt_form_is_refreshing (WtForm *self);
/* Whether the last change to the campaign was to a name or a note here. */
gboolean wt_form_just_typed (WtForm *self);
/* Each returns (transfer none) (nullable): the record, and what it would be without house rules. */
gconstpointer wt_form_get (WtForm *self);
gconstpointer wt_form_get_usual (WtForm *self);
/* Whether records of its type can have a usual form. */
gboolean wt_form_has_usual (WtForm *self);
const WtField *wt_form_field (WtForm *self, const char *name);

/* Takes @record, a changed copy of the form's. Puts that follow each other with the same
 * @control (nullable) are one step of undo. Without an @error, the document reports a failure. */
gboolean wt_form_put (WtForm *self, gpointer record, GtkWidget *control, GError **error);
/* Ends that step when the focus next comes to @control. */
void wt_form_track_focus (WtForm *self, GtkWidget *control);

typedef void (*WtShow) (GtkWidget *widget);

/* Binds @widget to @field (nullable), and calls @show now and after each change, for as long as
 * there is a record. @widget holds the form. Returns: @widget. */
GtkWidget *wt_form_watch (WtForm *self, const WtField *field, GtkWidget *widget, WtShow show);
WtForm *wt_control_form (gpointer widget);
/* Returns: (nullable): the field that @widget edits. */
const WtField *wt_control_field (gpointer widget);
/* For a widget that edits @field by other means than a form. */
void wt_control_set_field (gpointer widget, const WtField *field);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type */
#define WT_CONTROL_VALUE(Type, widget)                                                             \
  WT_FIELD_VALUE (Type, wt_form_get (wt_control_form (widget)), wt_control_field (widget))
/* Returns: (transfer full) (nullable): a copy of the record for wt_form_put(), or NULL where the
 * control's change is no edit. */
gpointer wt_control_begin (gpointer widget);

const WtField *wt_field_named (const WtRecordType *type, const char *name);
/* Returns: the field of @holder in which records of @type are kept. */
const WtField *wt_field_for (const WtRecordType *holder, const WtRecordType *type);
/* Returns: (transfer none): the list in @campaign, its realms or its own rules that holds records
 * of @type. */
const WtList *wt_records_of_type (const WtCampaign *campaign, const WtRecordType *type);
/* Returns: (transfer none) (nullable): the built-in record of @type with this @id. */
gconstpointer wt_usual_record (const WtCampaign *campaign, const WtRecordType *type, WtId id);
/* For any field but a seed or a shape. */
void wt_field_copy (const WtField *field, gpointer to, gconstpointer from);
gboolean wt_field_differs (const WtField *field, gconstpointer a, gconstpointer b);
