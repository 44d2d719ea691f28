/* The dialog in which a deed is filled in and weighed before it is rolled. */
#pragma once

#include "wt-deed.h"
#include "wt-window.h"

/* @deed must be open: see wt_deed_begin(). */
void wt_deed_dialog_present (WtWindow *window, const WtDeed *deed);
