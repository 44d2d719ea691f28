/* Another tool's colours, made fit for the map's paper. */
#pragma once

/* Returns: a colour of @rgb's hue that is no more vivid than our own tinctures, and neither very
 * light nor very dark. Of two colours, the lighter stays the lighter. */
int wt_temper_colour (int rgb);
