#include "wt-palette.h"

const WtPalette *
wt_palette_get (gboolean night)
{
  static const WtPalette by_day = {
    .paper = 0xf8edcf,
    .margin = 0xe9dcbb,
    .ink = 0x33271b,
    .faint_ink = 0x77644a,
    .sea = 0xadc6cf,
    .shallows = 0xd3e3df,
    .ripple = 0x6f909b,
    .sea_ink = 0x3c5d6c,
    .leaf = 0x94a56c,
    .reed = 0x86a596,
    .rock = 0xa38f70,
    .roof = 0xb5623f,
    .alarm = WT_COLOUR_BLOOD,
    .veil = 0xb4b0a8,
  };
  static const WtPalette by_night = {
    .paper = 0x3a3731,
    .margin = 0x1f1e1c,
    .ink = 0xf0e4c6,
    .faint_ink = 0xa2977f,
    .sea = 0x17232e,
    .shallows = 0x243846,
    .ripple = 0x4f7185,
    .sea_ink = 0x8fb1c4,
    .leaf = 0x3c5539,
    .reed = 0x39574f,
    .rock = 0x282520,
    .roof = 0x9c5c3e,
    .alarm = 0xff7263,
    .veil = 0x0e0f14,
    .night = TRUE,
  };
  return night ? &by_night : &by_day;
}

const WtPalette *
wt_palette_for_print (gboolean grey)
{
  static const WtPalette in_colour = {
    .paper = 0xfcf5df,
    .margin = 0xffffff,
    .ink = 0x2a1f14,
    .faint_ink = 0x6f5c43,
    .sea = 0xc3d9e0,
    .shallows = 0xe2eeec,
    .ripple = 0x6f909b,
    .sea_ink = 0x345463,
    .leaf = 0x9db174,
    .reed = 0x8db0a0,
    .rock = 0xab9776,
    .roof = 0xb5623f,
    .alarm = WT_COLOUR_BLOOD,
    .veil = 0xc9c6bf,
    .printed = TRUE,
  };
  static const WtPalette in_black = {
    .paper = 0xffffff,
    .margin = 0xffffff,
    .faint_ink = 0x505050,
    .sea = 0xffffff,
    .shallows = 0xffffff,
    .ripple = 0x505050,
    .sea_ink = 0x303030,
    .leaf = 0xffffff,
    .reed = 0xffffff,
    .rock = 0xffffff,
    .roof = 0x808080,
    .veil = 0xdedede,
    .printed = TRUE,
    .grey = TRUE,
  };
  return grey ? &in_black : &in_colour;
}

static double
channel (WtColour colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

static double
lightness (WtColour colour)
{
  return 0.3 * channel (colour, 16) + 0.59 * channel (colour, 8) + 0.11 * channel (colour, 0);
}

WtColour
wt_colour_mix (WtColour from, WtColour to, double share)
{
  WtColour mixed = 0;
  for (int shift = 0; shift <= 16; shift += 8) {
    double value = channel (from, shift) * (1 - share) + channel (to, shift) * share;
    mixed |= (WtColour) (value * 255.999) << shift;
  }
  return mixed;
}

WtColour
wt_colour_on (WtColour ground)
{
  return lightness (ground) > 0.62 ? WT_COLOUR_SABLE : WT_COLOUR_IVORY;
}

WtColour
wt_palette_line (const WtPalette *palette, WtColour colour)
{
  if (palette->grey)
    return palette->ink;
  double excess =
      palette->night ? (0.8 - lightness (colour)) * 1.2 : (lightness (colour) - 0.22) * 1.2;
  return wt_colour_mix (colour, palette->night ? 0xffffff : 0, CLAMP (excess, 0, 0.6));
}

static const cairo_user_data_key_t monochrome_key;

gboolean
wt_is_monochrome (cairo_t *cr)
{
  return cairo_get_user_data (cr, &monochrome_key) != NULL;
}

gboolean
wt_set_monochrome (cairo_t *cr, gboolean monochrome)
{
  gboolean was = wt_is_monochrome (cr);
  cairo_set_user_data (cr, &monochrome_key, monochrome ? cr : NULL, NULL);
  return was;
}

void
wt_set_colour (cairo_t *cr, WtColour colour, double alpha)
{
  if (wt_is_monochrome (cr))
    colour = wt_colour_mix (0, 0xffffff, colour == WT_COLOUR_IVORY ? 1 : lightness (colour));
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0), alpha);
}

void
wt_trace_box (cairo_t *cr, WtBox box)
{
  cairo_rectangle (cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
}

void
wt_fill_box (cairo_t *cr, WtBox box, WtColour colour, double alpha)
{
  wt_trace_box (cr, box);
  wt_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

gboolean
wt_is_paged (cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS ||
         type == CAIRO_SURFACE_TYPE_SVG;
}
