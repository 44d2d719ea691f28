/* What the two files of the Dispatches page share. */
#pragma once

#include "wt-dispatches-page.h"
#include "wt-press.h"
#include "wt-still.h"

struct _WtDispatchesPage {
  WtPanel parent;
  WtId chosen;              /* (nullable): the GM's choice of reader, until the battle moves on */
  int rules;                /* the GM's choice for that reader, or -1 */
  guint occasion;           /* at which those were chosen */
  gboolean filling;         /* its own controls, whose signals are then no choice of the GM's */
  WtGridDispatch *dispatch; /* (nullable) */
  GCancellable *copying;    /* (nullable) */

  WtStill *still; /* (nullable): all is built when it is first shown */
  WtPress *press;
  GtkWidget *whose, *next, *markup, *newcomer, *grey, *format, *desk, *warning, *message, *length,
      *copy_picture, *describe, *hold;
};

/* Makes its widgets. */
void wt_dispatches_page_lay_out (WtDispatchesPage *self);
