#include "wt-lettering.h"

#include <pango/pangocairo.h>
#include <string.h>

/* Text is shaped at this one size and scaled, so that it is the same at every resolution. */
#define EM 64.0
/* In a file, smaller figures are not worth the bytes of an outline. */
#define LEAST_EMBOLDENED 11
#define N_COMMON_LETTERS 256

static const struct {
  const char *font;
  double tracking; /* in ems, like the next */
  double weight;   /* added round each letter: Garamond is too fine for a screen at small sizes */
  double drop;     /* from the middle of the line to the baseline */
} faces[WT_N_FACES] = {
  [WT_FACE_ROMAN] = { "EB Garamond 12,EB Garamond,serif", 0.02, 0.022, 0.27 },
  [WT_FACE_ITALIC] = { "EB Garamond 12,EB Garamond,serif Italic", 0.03, 0.022, 0.25 },
  [WT_FACE_SEA] = { "EB Garamond 12,EB Garamond,serif Italic", 0.14, 0.012, 0.25 },
  [WT_FACE_FIGURES] = { "EB Garamond 12,EB Garamond,serif", 0, 0.055, 0.31 },
};

/* One font map serves all threads, under this lock, so that fonts are loaded only once. */
static GMutex lock;
static struct {
  PangoLayout *layout;
  float common[N_COMMON_LETTERS]; /* letters' widths; 0 until measured */
  GHashTable *rare;               /* gunichar to width, in Pango units */
} cases[WT_N_FACES];

static PangoContext *
shared_context (void)
{
  static PangoContext *context;
  if (context)
    return context;

  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
  cairo_font_options_t *options = cairo_font_options_create ();
  context = pango_font_map_create_context (fonts);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

PangoContext *
wt_lettering_lock (void)
{
  g_mutex_lock (&lock);
  return shared_context ();
}

void
wt_lettering_unlock (void)
{
  g_mutex_unlock (&lock);
}

static PangoLayout *
new_layout (WtFace face)
{
  PangoLayout *layout = pango_layout_new (shared_context ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (faces[face].font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int tracking = pango_units_from_double (faces[face].tracking * EM);

  pango_font_description_set_absolute_size (font, EM * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (tracking));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("lnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

/* Returns: the width in Pango units of @text, which is left in the face's layout. */
static int
shape (WtFace face, const char *text, int length)
{
  int width;
  if (!cases[face].layout) {
    cases[face].layout = new_layout (face);
    cases[face].rare = g_hash_table_new (NULL, NULL);
  }
  pango_layout_set_text (cases[face].layout, text, length);
  pango_layout_get_size (cases[face].layout, &width, NULL);
  return width;
}

static double
letter_width (WtFace face, const char *at)
{
  gunichar letter = g_utf8_get_char (at);
  gpointer known;

  if (letter < N_COMMON_LETTERS && cases[face].common[letter] > 0)
    return cases[face].common[letter];
  if (cases[face].rare &&
      g_hash_table_lookup_extended (cases[face].rare, GUINT_TO_POINTER (letter), NULL, &known))
    return GPOINTER_TO_INT (known);

  int width = shape (face, at, (int) (g_utf8_next_char (at) - at));
  if (letter < N_COMMON_LETTERS)
    cases[face].common[letter] = (float) width;
  else
    g_hash_table_insert (cases[face].rare, GUINT_TO_POINTER (letter), GINT_TO_POINTER (width));
  return width;
}

double
wt_text_width (WtText text)
{
  const char *end = text.text + (text.length < 0 ? strlen (text.text) : (gsize) text.length);
  double ems = 0;

  g_mutex_lock (&lock);
  for (const char *at = text.text; at < end; at = g_utf8_next_char (at))
    ems += letter_width (text.face, at) / (PANGO_SCALE * EM) + faces[text.face].tracking;
  g_mutex_unlock (&lock);
  return ems * text.size;
}

/* Sets @text on @x, @y with @put, which either shows a line or adds it to the path. */
static void
set_line (cairo_t *cr, WtText text, double x, double y, void (*put) (cairo_t *, PangoLayoutLine *))
{
  double room = wt_text_width (text);
  double scale = text.size / EM;

  g_mutex_lock (&lock);
  double width = pango_units_to_double (shape (text.face, text.text, text.length));
  if (room > 0 && width > 0) {
    cairo_save (cr);
    cairo_translate (cr, x, y + faces[text.face].drop * text.size);
    cairo_scale (cr, MIN (scale, room / width), scale);
    cairo_move_to (cr, -width / 2, 0);
    put (cr, pango_layout_get_line_readonly (cases[text.face].layout, 0));
    cairo_restore (cr);
  }
  g_mutex_unlock (&lock);
}

void
wt_text_draw (cairo_t *cr, WtText text, double x, double y, WtColour ink, const WtColour *halo)
{
  gboolean paged = wt_is_paged (cr);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  /* A file holds real glyphs, which are small and can be searched for. Pixels are made from
   * outlines, since cairo would move each glyph to a whole pixel and spoil the spacing. */
  if (!paged || halo || (text.face == WT_FACE_FIGURES && text.size >= LEAST_EMBOLDENED))
    set_line (cr, text, x, y, pango_cairo_layout_line_path);
  if (halo) {
    cairo_save (cr);
    cairo_set_tolerance (cr, 0.7);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_width (cr, 3);
    wt_set_colour (cr, *halo, 0.85);
    cairo_stroke_preserve (cr);
    cairo_restore (cr);
  }
  wt_set_colour (cr, ink, 1);
  cairo_set_tolerance (cr, 0.2);
  cairo_set_line_width (cr, faces[text.face].weight * MIN (text.size, 14));
  cairo_stroke_preserve (cr);
  if (paged) {
    cairo_new_path (cr);
    set_line (cr, text, x, y, pango_cairo_show_layout_line);
  }
  cairo_fill (cr);
  cairo_restore (cr);
}

double
wt_text_fit (cairo_t *cr, WtText text, double x, double y, double align, double room, WtColour ink)
{
  g_autoptr (GString) cut = NULL;
  double width = wt_text_width (text);

  if (width > room)
    text.size *= MAX (room / width, 0.82) * 0.999;
  if (wt_text_width (text) > room) {
    const char *end = text.text;
    double used = wt_text_width ((WtText){ "…", -1, text.face, text.size });
    for (const char *next; *end; end = next) {
      next = g_utf8_next_char (end);
      used += wt_text_width ((WtText){ end, (int) (next - end), text.face, text.size });
      if (used > room)
        break;
    }
    cut = g_string_append (g_string_new_len (text.text, end - text.text), "…");
    text.text = cut->str;
  }
  width = wt_text_width (text);
  wt_text_draw (cr, text, x + (0.5 - align) * width, y, ink, NULL);
  return width;
}
