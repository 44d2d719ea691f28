/* The right of a kingdom's Map page: the Turn, the Details of what is selected, and the Kingdom. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_REALM_SIDE (wt_realm_side_get_type ())
G_DECLARE_FINAL_TYPE (WtRealmSide, wt_realm_side, WT, REALM_SIDE, WtPanel)

/* @name: "turn", "details" or "kingdom". */
void wt_realm_side_show (WtRealmSide *self, const char *name);
/* @army: (nullable): shown in place of the selected hex. */
void wt_realm_side_set_army (WtRealmSide *self, WtId army);
/* Returns: (nullable): whose turn and sheet are shown. */
WtId wt_realm_side_get_faction (WtRealmSide *self);
/* @faction: (nullable): NULL for the players'. */
void wt_realm_side_set_faction (WtRealmSide *self, WtId faction);
