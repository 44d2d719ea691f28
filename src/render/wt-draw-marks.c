/* Tokens, names, icons and orders' numbers. */
#include "wt-map.h"

/* Halos and shadows stray a little from their boxes. */
#define STRAY 8

static void
draw_number (cairo_t *cr, const char *prefix, int number, WtPoint at, double size, WtColour ink,
             const WtColour *halo)
{
  char figures[16];
  g_snprintf (figures, sizeof figures, "%s%d", prefix, number);
  wt_text_draw (cr, (WtText){ figures, -1, WT_FACE_FIGURES, size }, at.x, at.y, ink, halo);
}

static void
draw_token (cairo_t *cr, const WtMark *mark)
{
  WtPoint centre = wt_token_centre (mark);
  WtStatus badges = wt_token_badges (&mark->token.arms, mark->size);
  double badge = mark->size * WT_BADGE_SHARE;
  double left = centre.x + mark->size * (WT_TOKEN_ASPECT / 2 - 0.08);

  wt_draw_token (cr, &mark->token.arms, centre.x, centre.y, mark->size);
  for (int bit = 0, count = 0; bit < WT_N_STATUSES; bit++)
    if (badges & (1U << bit)) {
      int column = count / WT_BADGES_IN_COLUMN;
      int row = count++ % WT_BADGES_IN_COLUMN;
      wt_draw_status (cr, 1U << bit, left + badge * (column + 0.5),
                      mark->box.y0 + badge * (row + 0.5), badge);
    }
  if (mark->token.arms.age > 0 && mark->size >= WT_LEAST_TOKEN_FOR_AGE)
    wt_draw_age (cr, mark->token.arms.age,
                 (WtBox){ mark->box.x1 - wt_age_width (mark->token.arms.age, WT_AGE_HEIGHT),
                          mark->box.y0, mark->box.x1, mark->box.y0 + WT_AGE_HEIGHT });
  if (mark->token.more > 0 && mark->size >= 18) {
    WtPoint corner = { mark->box.x0 + 8, mark->box.y0 + 7 };
    wt_draw_roundel (cr, WT_COLOUR_SABLE, corner.x, corner.y, 17);
    draw_number (cr, "+", mark->token.more, corner, mark->token.more > 9 ? 8 : 11, WT_COLOUR_IVORY,
                 NULL);
  }
}

static void
draw_text (cairo_t *cr, const WtMark *mark, gboolean haloed)
{
  const WtColour *halo = haloed ? &mark->text.halo : NULL;
  WtPoint centre = wt_box_centre (mark->box);
  int split = mark->text.split;
  double rise = split ? mark->size * WT_LINE_HEIGHT * 0.47 : 0;
  WtText text = { mark->text.text, split ? split : -1, mark->text.face, mark->size };

  wt_text_draw (cr, text, centre.x, round (centre.y - rise), mark->colour, halo);
  if (split) {
    text.text += split + 1;
    text.length = -1;
    wt_text_draw (cr, text, centre.x, round (centre.y + rise), mark->colour, halo);
  }
}

static void
draw_icon (cairo_t *cr, const WtMark *mark, const WtPalette *palette)
{
  WtInks inks = { palette->ink, palette->night ? palette->rock : WT_COLOUR_IVORY, mark->colour };
  double y = wt_box_centre (mark->box).y;

  if (mark->icon.which == WT_ICON_AGE) {
    wt_draw_age (cr, mark->icon.count, mark->box);
    return;
  }
  if (mark->icon.which == WT_ICON_BATTLE)
    inks.ink = WT_COLOUR_IVORY;
  wt_glyph_draw (cr, wt_icon_glyph (mark->icon.which), inks, mark->box.x0 + mark->size / 2, y,
                 mark->size);
  if (mark->icon.count > 1)
    draw_number (cr, "", mark->icon.count,
                 (WtPoint){ mark->box.x0 + mark->size * 1.24, y + mark->size * 0.16 },
                 mark->size * (mark->icon.count > 9 ? 0.5 : 0.7), palette->ink, &palette->paper);
}

static void
draw_order (cairo_t *cr, const WtMark *mark)
{
  double radius = mark->size / 2;
  WtPoint at = { mark->box.x0 + radius, mark->box.y0 + radius };
  WtColour fill = mark->order.doomed ? WT_COLOUR_IVORY : wt_colour_mix (mark->colour, 0, 0.15);
  WtColour ink = wt_colour_on (fill);

  wt_trace_plate (cr, wt_box_grow (mark->box, -0.7), radius - 0.7);
  wt_set_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, mark->order.doomed ? WT_COLOUR_BLOOD : WT_COLOUR_IVORY, 1);
  cairo_set_line_width (cr, 1.4);
  cairo_stroke (cr);

  if (mark->order.phase != WT_NO_PHASE)
    draw_number (cr, "", mark->order.phase, at, mark->size * 0.82, ink, NULL);
  if (mark->order.sign)
    wt_glyph_draw (cr, mark->order.sign, (WtInks){ .ink = ink }, mark->box.x1 - radius * 1.1, at.y,
                   mark->size * 0.58);
  if (mark->order.doomed) {
    cairo_move_to (cr, mark->box.x0 + radius * 0.35, mark->box.y1 - radius * 0.35);
    cairo_line_to (cr, mark->box.x1 - radius * 0.35, mark->box.y0 + radius * 0.35);
    wt_set_colour (cr, WT_COLOUR_BLOOD, 0.9);
    cairo_stroke (cr);
  }
}

static void
draw_cut (cairo_t *cr, const WtMark *mark)
{
  static const WtGlyph saltire = {
    .accent = "M4 20 20 4 50 34 80 4 96 20 66 50 96 80 80 96 50 66 20 96 4 80 34 50 Z",
    .pen = 7,
  };
  WtPoint centre = wt_box_centre (mark->box);
  wt_glyph_draw (cr, &saltire, (WtInks){ .ink = WT_COLOUR_IVORY, .accent = WT_COLOUR_BLOOD },
                 centre.x, centre.y, mark->size);
}

void
wt_draw_mark (cairo_t *cr, const WtMark *mark, const WtPalette *palette)
{
  switch (mark->kind) {
  case WT_MARK_TOKEN:
    draw_token (cr, mark);
    break;
  case WT_MARK_TEXT:
    /* On paper the lines give way instead. */
    draw_text (cr, mark, !palette->printed);
    break;
  case WT_MARK_ICON:
    draw_icon (cr, mark, palette);
    break;
  case WT_MARK_ORDER:
    draw_order (cr, mark);
    break;
  case WT_MARK_CUT:
    draw_cut (cr, mark);
    break;
  }
}

void
wt_map_draw_marks (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  WtBox around = wt_box_grow (wt_viewport_box (viewport), STRAY);

  cairo_save (cr);
  cairo_translate (cr, -viewport->x, -viewport->y);
  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    if (!wt_box_meets (mark->box, around))
      continue;
    /* A picture gives way to nothing. */
    if (mark->kind == WT_MARK_TEXT && sheet->scene->painting)
      draw_text (cr, mark, TRUE);
    else
      wt_draw_mark (cr, mark, sheet->scene->palette);
  }
  cairo_restore (cr);
}
