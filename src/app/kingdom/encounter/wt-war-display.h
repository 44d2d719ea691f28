/* An encounter's board to look at, on which tokens slide to their new places. */
#pragma once

#include <adwaita.h>

#include "wt-war-picture.h"

#define WT_TYPE_WAR_DISPLAY (wt_war_display_get_type ())
G_DECLARE_DERIVABLE_TYPE (WtWarDisplay, wt_war_display, WT, WAR_DISPLAY, GtkWidget)

struct _WtWarDisplayClass {
  GtkWidgetClass parent;
  double most_scale;
  /* (nullable): adds what is selected or carried. */
  void (*dress) (WtWarDisplay *self, WtWarLook *look);
};

/* @picture: (transfer full) (nullable). @goes_on: whether it follows from the one before. */
void wt_war_display_show (WtWarDisplay *self, WtWarPicture *picture, gboolean goes_on);
/* Returns: (transfer none) (nullable) */
const WtWarPicture *wt_war_display_get_picture (WtWarDisplay *self);
/* These two need a picture. Returns: pixels to one of its units. */
double wt_war_display_get_scale (WtWarDisplay *self);
WtWarLook wt_war_display_get_look (WtWarDisplay *self);
