/* The controls that edit a form's fields. Each is named for its field, for wt_widget_find(). */
#pragma once

#include "wt-field-labels.h"
#include "wt-form.h"
#include "wt-widgets.h"

/* Appends to @box a group with a row for each of @fields, which are names with spaces between.
 * A list of things makes a group of its own. @heading: (nullable) */
void wt_form_add_group (WtForm *form, GtkWidget *box, const char *heading, const char *fields);
/* Appends a box for a text of several lines. */
void wt_form_add_passage (WtForm *form, GtkWidget *box, const char *field);
/* Appends the secret note and the public one. */
void wt_form_add_notes (WtForm *form, GtkWidget *box);

/* Each returns (transfer floating). */
GtkWidget *wt_field_control_new (WtForm *form, const WtField *field); /* whichever suits it */
GtkWidget *wt_text_control_new (WtForm *form, const WtField *field);
GtkWidget *wt_choice_control_new (WtForm *form, const WtField *field);
GtkWidget *wt_flags_control_new (WtForm *form, const WtField *field);
GtkWidget *wt_colour_control_new (WtForm *form, const WtField *field);
GtkWidget *wt_emblem_control_new (WtForm *form, const WtField *field);
/* For those fields of a field battle's records that it suits. */
GtkWidget *wt_grid_control_new (WtForm *form, const WtField *field);
gboolean wt_grid_control_suits (const WtField *field);
/* Each appends a group to @box: a list of references, or of things with a count each. */
void wt_links_control_append (WtForm *form, const WtField *field, GtkWidget *box);
void wt_tally_control_append (WtForm *form, const WtField *field, GtkWidget *box);

/* A spin button, not yet watched, that calls @edit with each number in range as it is typed. */
typedef void (*WtNumberEdit) (GtkWidget *spin, int value);
GtkWidget *wt_number_new (WtForm *form, int min, int max, WtNumberEdit edit);
void wt_number_show (GtkWidget *spin, int value);

WtSubjectKind wt_field_subject_kind (const WtField *field);
/* Appends the WtChoices that @field may name, other than the form's own record and @but. */
void wt_form_add_choices (WtForm *form, const WtField *field, const WtIds *but, GArray *choices);
/* Appends to a boxed @list a row that @adder fills. Returns: (transfer none): the row. */
GtkWidget *wt_adder_append (GtkWidget *list, const char *name, const char *label, GtkWidget *adder);
/* Returns: (nullable): the id of the good that a GM means by @text. */
WtId wt_good_from_text (const char *text);
