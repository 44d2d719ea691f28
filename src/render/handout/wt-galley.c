#include "wt-galley.h"

#define HAIRLINE 0.4
/* With fewer pixels to the point than this, whole pixels would spoil the spacing of letters. */
#define FINE_RASTER 3

static void
clear_ink (gpointer data)
{
  WtInk *ink = data;

  if (ink->kind == WT_INK_BATTLE)
    wt_battle_picture_free (ink->battle.picture);
  if (ink->kind != WT_INK_LETTERS)
    return;
  cairo_font_face_destroy (ink->letters.face);
  g_free (ink->letters.text);
  g_array_unref (ink->letters.glyphs);
  g_array_unref (ink->letters.clusters);
}

WtGalley *
wt_galley_new (void)
{
  WtGalley *galley = g_new (WtGalley, 1);
  galley->strips = g_array_new (FALSE, FALSE, sizeof (WtStrip));
  galley->inks = g_array_new (FALSE, FALSE, sizeof (WtInk));
  g_array_set_clear_func (galley->inks, clear_ink);
  return galley;
}

void
wt_galley_free (WtGalley *galley)
{
  g_array_unref (galley->strips);
  g_array_unref (galley->inks);
  g_free (galley);
}

guint
wt_galley_begin (WtGalley *galley, double gap, double height, WtStripFlags flags)
{
  WtStrip strip = { gap, height, flags, .first = galley->inks->len };
  g_array_append_val (galley->strips, strip);
  return galley->strips->len - 1;
}

void
wt_galley_ink (WtGalley *galley, WtInk ink)
{
  g_array_append_val (galley->inks, ink);
  wt_galley_last (galley)->len++;
}

void
wt_galley_fill (WtGalley *galley, WtBox box, WtColour colour)
{
  wt_galley_ink (galley, (WtInk){ WT_INK_FILL, colour, .box = box });
}

static void
draw_letters (cairo_t *cr, const WtLetters *letters)
{
  cairo_surface_t *target = cairo_get_target (cr);
  const cairo_glyph_t *glyphs = (const cairo_glyph_t *) letters->glyphs->data;
  cairo_surface_type_t surface = cairo_surface_get_type (target);
  WtPoint pixels = { 1, 0 };

  cairo_user_to_device_distance (cr, &pixels.x, &pixels.y);
  cairo_set_font_face (cr, letters->face);
  cairo_set_font_matrix (cr, &letters->matrix);
  if (surface == CAIRO_SURFACE_TYPE_IMAGE && hypot (pixels.x, pixels.y) < FINE_RASTER) {
    cairo_glyph_path (cr, glyphs, (int) letters->glyphs->len);
    cairo_fill (cr);
    return;
  }
  cairo_show_text_glyphs (cr, letters->text, -1, glyphs, (int) letters->glyphs->len,
                          (const cairo_text_cluster_t *) letters->clusters->data,
                          (int) letters->clusters->len,
                          letters->backward ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
}

static void
draw_ink (cairo_t *cr, const WtInk *ink)
{
  double width = ink->box.x1 - ink->box.x0;
  double height = ink->box.y1 - ink->box.y0;

  cairo_translate (cr, ink->box.x0, ink->box.y0);
  wt_set_colour (cr, ink->colour, 1);
  switch (ink->kind) {
  case WT_INK_LETTERS:
    draw_letters (cr, &ink->letters);
    break;
  case WT_INK_FILL:
    cairo_rectangle (cr, 0, 0, width, height);
    cairo_fill (cr);
    break;
  case WT_INK_FRAME:
    wt_trace_plate (cr, (WtBox){ 0, 0, width, height }, 2);
    cairo_stroke (cr);
    break;
  case WT_INK_DASHES:
    cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
    cairo_move_to (cr, 0, 0);
    cairo_line_to (cr, width, 0);
    cairo_stroke (cr);
    break;
  case WT_INK_TOKEN:
    wt_draw_token (cr, &ink->token, width / 2, height / 2, height);
    break;
  case WT_INK_SHIELD:
    wt_draw_shield (cr, ink->token.livery, width / 2, height / 2, height);
    break;
  case WT_INK_ARM:
    wt_draw_arm (cr, ink->token.arm, ink->colour, width / 2, height / 2, height);
    break;
  case WT_INK_BATTLE:
    cairo_scale (cr, width / ink->battle.look.width, width / ink->battle.look.width);
    cairo_rectangle (cr, 0, 0, ink->battle.look.width, ink->battle.look.height);
    cairo_clip (cr);
    wt_battle_picture_draw (ink->battle.picture, cr, &ink->battle.look);
    break;
  }
}

void
wt_galley_draw (const WtGalley *galley, cairo_t *cr, guint strip, WtPoint at)
{
  const WtStrip *drawn = wt_galley_strip (galley, strip);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_font_options (cr, options);
  cairo_set_line_width (cr, HAIRLINE);
  cairo_translate (cr, at.x, at.y);
  for (guint i = drawn->first; i < drawn->first + drawn->len; i++) {
    cairo_save (cr);
    draw_ink (cr, &g_array_index (galley->inks, WtInk, i));
    cairo_restore (cr);
  }
  cairo_restore (cr);
  cairo_font_options_destroy (options);
}
