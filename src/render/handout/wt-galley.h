/* Matter that has been set but not yet paged: a run of strips, none of which may be cut across.
 * Lengths are in points. Once it is set, any number of threads may draw from it. */
#pragma once

#include "wt-battle-picture.h"
#include "wt-heraldry.h"

typedef enum {
  WT_CUT_ROMAN,
  WT_CUT_ITALIC,
  WT_CUT_SMALL_CAPS,
  WT_CUT_FINE, /* drawn for small sizes, with figures that line up */
  WT_N_CUTS,
} WtCut;

typedef struct {
  WtCut cut;
  double size;
  WtColour ink;
} WtType;

#define WT_LEADING 1.2

/* Shaped letters of one font, from the origin of their ink. */
typedef struct {
  cairo_font_face_t *face;
  cairo_matrix_t matrix;
  char *text;
  GArray *glyphs, *clusters;
  gboolean backward;
} WtLetters;

typedef enum {
  WT_INK_LETTERS,
  WT_INK_FILL,
  WT_INK_FRAME,
  WT_INK_DASHES, /* along the top of its box */
  WT_INK_TOKEN,
  WT_INK_SHIELD,
  WT_INK_ARM,
  WT_INK_BATTLE,
} WtInkKind;

typedef struct {
  WtInkKind kind;
  WtColour colour;
  WtBox box; /* within its strip */
  union {
    WtLetters letters;
    WtToken token; /* also for a shield or an arm */
    struct {
      WtBattlePicture *picture;
      WtBattleLook look;
    } battle;
  };
} WtInk;

typedef enum {
  WT_STRIP_WIDE = 1 << 0, /* runs across all columns */
  WT_STRIP_KEEP = 1 << 1, /* stays with the next */
  WT_STRIP_SINK =
      1 << 2, /* with those that it keeps, goes to the foot of a last page that it shares */
  WT_STRIP_SEAM = 1 << 3, /* lets go of the next if all that they keep is too long for a page */
} WtStripFlags;

typedef struct {
  double gap; /* above it, except at the top of a column */
  double height;
  WtStripFlags flags;
  guint first, len; /* among the inks */
  guint reprise;    /* 1 + a strip to repeat above it at the top of a page, or 0 */
} WtStrip;

typedef struct {
  GArray *strips; /* WtStrip */
  GArray *inks;   /* WtInk */
} WtGalley;

WtGalley *wt_galley_new (void);
void wt_galley_free (WtGalley *galley);

static inline WtStrip *
wt_galley_strip (const WtGalley *galley, guint index)
{
  return &g_array_index (galley->strips, WtStrip, index);
}

static inline WtStrip *
wt_galley_last (const WtGalley *galley)
{
  return wt_galley_strip (galley, galley->strips->len - 1);
}

/* Begins the strip that later ink goes on. Returns: its index. */
guint wt_galley_begin (WtGalley *galley, double gap, double height, WtStripFlags flags);
/* Takes what @ink holds. */
void wt_galley_ink (WtGalley *galley, WtInk ink);
void wt_galley_fill (WtGalley *galley, WtBox box, WtColour colour);
void wt_galley_draw (const WtGalley *galley, cairo_t *cr, guint strip, WtPoint at);

/* A text in one type, after a label in another. */
typedef struct {
  WtType type;
  const char *text;
  double x, width;
  double align;      /* 0 for the left, 0.5 for the middle, 1 for the right */
  const char *label; /* (nullable) */
  WtType label_type;
} WtCopy;

/* Returns: the width of @text on one line. */
double wt_type_measure (WtType type, const char *text);
/* Sets @copy on the last strip, from @y down, cut short after @most_lines.
 * Returns: the width and height that it takes. */
WtPoint wt_galley_write (WtGalley *galley, WtCopy copy, double y, int most_lines);
/* Sets @copy with a strip for each line, so that no line is left alone in a column.
 * @first: (nullable): is written beside the first line. */
void wt_galley_paragraph (WtGalley *galley, WtCopy copy, double gap, WtStripFlags flags,
                          const WtCopy *first);
