/* Where the card goes that tells of what is aimed at. */
#pragma once

#include "wt-geometry.h"

/* Returns: a box of @size, in @room, beside @at, over as little as may be of the line through the
 * @len points of @route. */
WtBox wt_card_place (WtPoint at, WtPoint size, WtBox room, const WtPoint *route, guint len);
