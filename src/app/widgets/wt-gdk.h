/* The renderer's colours and boxes, as GDK has them. */
#pragma once

#include <gtk/gtk.h>

#include "wt-palette.h"

static inline WtColour
wt_colour_from_rgba (const GdkRGBA *rgba)
{
  return (WtColour) lroundf (rgba->red * 255) << 16 | (WtColour) lroundf (rgba->green * 255) << 8 |
         (WtColour) lroundf (rgba->blue * 255);
}

static inline GdkRGBA
wt_colour_to_rgba (WtColour colour)
{
  return (GdkRGBA){ (float) (colour >> 16 & 0xff) / 255, (float) (colour >> 8 & 0xff) / 255,
                    (float) (colour & 0xff) / 255, 1 };
}

static inline graphene_rect_t
wt_box_to_rect (WtBox box)
{
  return GRAPHENE_RECT_INIT ((float) box.x0, (float) box.y0, (float) (box.x1 - box.x0),
                             (float) (box.y1 - box.y0));
}
