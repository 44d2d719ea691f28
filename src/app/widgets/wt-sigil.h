/* A small picture from the map: a faction's shield, a force's token or a unit's arm. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"
#include "wt-heraldry.h"

#define WT_TYPE_SIGIL (wt_sigil_get_type ())
G_DECLARE_FINAL_TYPE (WtSigil, wt_sigil, WT, SIGIL, GtkWidget)

/* Returns: (transfer floating): a blank square of @size pixels. */
GtkWidget *wt_sigil_new (int size);
/* Shows a force's token, or the shield of a faction, a commander's faction or a province's owner.
 * It is blank where there is none. */
void wt_sigil_show_subject (WtSigil *self, const WtCampaign *campaign, WtSubject subject);
/* For a force that @campaign need not hold. */
void wt_sigil_show_force (WtSigil *self, const WtCampaign *campaign, const WtForce *force);
void wt_sigil_show_arm (WtSigil *self, WtArm arm);
void wt_sigil_show_livery (WtSigil *self, WtLivery livery);
