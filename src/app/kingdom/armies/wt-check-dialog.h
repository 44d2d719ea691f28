/* A check that the GM calls for from one army, with its chances before it is rolled. */
#pragma once

#include "wt-army.h"
#include "wt-window.h"

void wt_check_dialog_present (WtWindow *parent, const WtArmy *army);
