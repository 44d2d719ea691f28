/* What the parts of the Setup tab share: controls that edit the encounter in sight. */
#pragma once

#include "wt-picker.h"
#include "wt-war-panes.h"

/* The figure or id that a control edits: in the encounter, or with a camp in that side. */
typedef struct {
  WtWarSetupPane *pane;
  int camp;
  gsize offset;
} WtWarPlace;

#define WT_WHOLE (-1)
#define WT_IN_ENCOUNTER(member) ((WtWarPlace){ self, WT_WHOLE, offsetof (WtEncounter, member) })
#define WT_IN_SIDE(member) ((WtWarPlace){ self, (int) camp, offsetof (WtWarSide, member) })

/* wt-war-setup-controls.c */
/* Returns: (transfer full) (nullable): a copy of the encounter, to be changed and put back. */
WtEncounter *wt_war_setup_begin_edit (WtWarSetupPane *self);
void wt_war_setup_put (WtWarSetupPane *self, const WtEncounter *encounter);
/* Each appends a row to @list, whose control is named after @word. */
void wt_war_setup_add_switch (GtkWidget *list, const char *title, const char *word,
                              const WtEncounter *encounter, WtWarPlace place);
/* @labels: one for each value from 0, and NULL. */
void wt_war_setup_add_choice (GtkWidget *list, const char *title, const char *word,
                              const char *const *labels, const WtEncounter *encounter,
                              WtWarPlace place);
void wt_war_setup_add_bonus (GtkWidget *list, const char *title, const char *word, int most,
                             const WtEncounter *encounter, WtWarPlace place);
/* @on_picked is given the picker and the place. */
void wt_war_setup_add_picker (GtkWidget *list, const char *title, const char *word,
                              WtPickerFill fill, const char *label, GCallback on_picked,
                              WtWarPlace place);

/* wt-war-setup-sides.c */
void wt_war_setup_add_side (WtWarSetupPane *self, GtkWidget *column, const WtWar *war,
                            WtWarCamp camp);
