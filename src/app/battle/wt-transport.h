/* The buttons and scrubber that step through a battle, or play it.
 *
 * Signals:
 *   "stepped" () */
#pragma once

#include <adwaita.h>

#include "wt-battle-picture.h"

#define WT_TYPE_TRANSPORT (wt_transport_get_type ())
G_DECLARE_FINAL_TYPE (WtTransport, wt_transport, WT, TRANSPORT, AdwBin)

/* Stays at the same step, or at the end if it was there, and emits no signal. */
void wt_transport_set_picture (WtTransport *self, const WtBattlePicture *picture);
/* Likewise, for steps from 0 to @last of anything else. */
void wt_transport_set_last (WtTransport *self, guint last);
/* Has its controls speak of turns, and not of volleys. */
void wt_transport_step_by_turns (WtTransport *self);
guint wt_transport_get_step (WtTransport *self);
/* Stops playing. */
void wt_transport_go_to (WtTransport *self, guint step);
/* Has its keys work wherever the focus is inside @ancestor, unless something there wants them. */
void wt_transport_add_keys (WtTransport *self, GtkWidget *ancestor);
