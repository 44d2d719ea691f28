/* Choosing on the map where an army is to go, with the way and its chances shown. */
#pragma once

#include "wt-deed.h"
#include "wt-map-view.h"
#include "wt-window.h"

typedef struct WtDeployAim WtDeployAim;

/* Returns: (transfer none): it lasts as long as @map. @document must too. */
WtDeployAim *wt_deploy_aim_attach (WtMapView *map, WtDocument *document);
/* With @outright, or while Ctrl is held, the GM moves it with no check. Shift forces the march. */
void wt_deploy_aim_begin (WtDeployAim *self, const WtArmy *army, gboolean outright);
