/* The formation editor: a modal window in which the units of the forces in one province are laid
 * out, and saved as a Reorganize order (T20) or as the GM's direct edit. */
#pragma once

#include "wt-outlook.h"
#include "wt-panel.h"

typedef enum {
  WT_FORMATION_DIRECT,       /* the GM's edit of the force as it stands */
  WT_FORMATION_NEW_ORDER,    /* a Reorganize, put in the commander's list at `index` */
  WT_FORMATION_CHANGE_ORDER, /* the Reorganize that is at `index` in that list */
} WtFormationPurpose;

typedef struct {
  WtFormationPurpose purpose;
  WtId force;     /* it may be one that an earlier order makes; unused for a change of order */
  WtId commander; /* who gives the order; NULL for the force's own */
  guint index;    /* from 0, or WT_NEXT_ORDER for the end of the list */
} WtFormationRequest;

#define WT_TYPE_FORMATION_EDITOR (wt_formation_editor_get_type ())
G_DECLARE_FINAL_TYPE (WtFormationEditor, wt_formation_editor, WT, FORMATION_EDITOR, WtPanel)

/* @document must be editable. Where the force is not there to be laid out, an alert says why. */
void wt_formation_editor_present (GtkWindow *parent, WtDocument *document,
                                  WtFormationRequest request);
