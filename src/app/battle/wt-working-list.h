/* A battle's working, one step at a time, beside the sums that its lines open into. */
#pragma once

#include <adwaita.h>

#include "wt-battle-case.h"
#include "wt-panel.h"

/* Signals:
 *   "opened" (const WtBattlePart *part): its sums are shown; WT_PART_NONE for the lines again. */
#define WT_TYPE_WORKING_LIST (wt_working_list_get_type ())
G_DECLARE_FINAL_TYPE (WtWorkingList, wt_working_list, WT, WORKING_LIST, WtPanel)

/* @battle: (transfer none): good until it is set again. */
void wt_working_list_set_battle (WtWorkingList *self, const WtBattleCase *battle, guint step);
void wt_working_list_set_step (WtWorkingList *self, guint step);
void wt_working_list_open (WtWorkingList *self, const WtBattlePart *part);
/* Goes back from the open sum. Returns: whether one was open. */
gboolean wt_working_list_back (WtWorkingList *self);
