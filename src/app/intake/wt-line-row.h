/* A raw line beside its reading, in any rule system. Its buttons are for the dialog's actions
 * "intake.answer" (line, candidate), and "intake.correct" and "intake.skip" (line). */
#pragma once

#include <gtk/gtk.h>

#include "wt-order-reader.h"

typedef struct {
  guint index;  /* in the reading */
  guint number; /* in the source */
  WtLineState state;
  gboolean answered;
  const char *raw;
  const char *reading;         /* its orders, or its question */
  const GPtrArray *candidates; /* (nullable) (element-type WtCandidate) */
  PangoAttrList *emphasis;     /* (nullable): for `reading` */
  gboolean doomed;             /* it is understood, but will be skipped */
  gboolean stacked;            /* its candidates are too long to stand side by side */
} WtLineRow;

/* Returns: (transfer floating) */
GtkWidget *wt_line_row_new (void);
void wt_line_row_fill (GtkWidget *row, const WtLineRow *line);
/* Has @button activate "intake.VERB" for the line with that @index, and names it "VERB-INDEX". */
void wt_line_button_aim (GtkWidget *button, const char *verb, guint index, gboolean visible);
/* Returns: (transfer floating): the tick for learning from the answers to such lines. */
GtkWidget *wt_remember_check_new (void);
