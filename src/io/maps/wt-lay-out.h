/* Shapes for provinces that have none. */
#pragma once

#include "wt-campaign.h"

/* Gives each shapeless province a shape, beside those that it borders as far as a plane allows.
 * The same provinces and borders give the same shapes. They are for drawing, and are not saved.
 * @provinces: a campaign's. Returns: (transfer full): the same list with shapes; @provinces itself
 * where none was missing. */
WtList *wt_lay_out (const WtList *provinces);
