/* The controls with which the GM edits an army in place. */
#pragma once

#include "wt-form.h"

/* @form: a live one on a WtArmy. Returns: (transfer floating) */
GtkWidget *wt_army_sheet_new (WtForm *form);
