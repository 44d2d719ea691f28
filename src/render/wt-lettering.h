/* The map's type. Texts are plain, never markup. Every call is safe on any thread. */
#pragma once

#include "wt-palette.h"

#include <pango/pango.h>

typedef enum {
  WT_FACE_ROMAN,
  WT_FACE_ITALIC,
  WT_FACE_SEA, /* italic, widely spaced */
  WT_FACE_FIGURES,
  WT_N_FACES,
} WtFace;

/* The height of a line, for each pixel of type size. */
#define WT_LINE_HEIGHT 1.04

typedef struct {
  const char *text;
  int length; /* in bytes, or -1 for all of it */
  WtFace face;
  double size;
} WtText;

/* Adds up the letters' widths without shaping them, which is quick enough for every name of a
 * large map. A line is never drawn wider than this. */
double wt_text_width (WtText text);
/* Draws one line centred on @x, @y. @halo: (nullable): the colour to clear around the letters. */
void wt_text_draw (cairo_t *cr, WtText text, double x, double y, WtColour ink,
                   const WtColour *halo);
/* Likewise within @room: a little smaller if need be, and then cut short. @align: 0 to begin at @x,
 * 1 to end there. Returns: the width drawn. */
double wt_text_fit (cairo_t *cr, WtText text, double x, double y, double align, double room,
                    WtColour ink);

/* Lends the fonts to one thread, for setting longer texts. The calls above wait meanwhile. */
PangoContext *wt_lettering_lock (void);
void wt_lettering_unlock (void);
