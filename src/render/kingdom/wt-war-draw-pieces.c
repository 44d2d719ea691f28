/* The armies, their engagements and the fortification. Cards are counters, and look the same by day
 * and by night. */
#include "wt-war-picture-private.h"

#include "wt-army-labels.h"
#include "wt-hex-marks.h"
#include "wt-war-labels.h"

#include <glib/gi18n-lib.h>

#define STRIP 27.0 /* of livery, down a card's edge */
#define HALE 0x47702f
#define FADED 0xd9d2c0
#define FADED_INK 0x6d665a
#define STONE 0x8d8475
#define BADGE_HEIGHT 14.0
#define BADGE_TYPE 11.0
#define MOST_PIPS 9

static void
outline (cairo_t *cr, WtBox box, double radius, double width, WtColour colour)
{
  wt_trace_plate (cr, box, radius);
  cairo_set_line_width (cr, width);
  wt_set_colour (cr, colour, 1);
  cairo_stroke (cr);
}

static double
write_figures (cairo_t *cr, WtPoint at, double align, WtColour ink, const char *text)
{
  return wt_text_fit (cr, (WtText){ text, -1, WT_FACE_FIGURES, 12 }, at.x, at.y, align, 70, ink);
}

/* One block for each HP, with a notch above the Rout Threshold; a plain bar where they are many. */
static void
draw_hp (cairo_t *cr, WtBox bar, int hp, int most, int threshold, WtColour colour)
{
  int blocks = most <= MOST_PIPS ? most : 1;
  double pitch = (bar.x1 - bar.x0 + 1.5) / blocks;

  for (int i = 0; i < blocks; i++) {
    WtBox block = { bar.x0 + i * pitch, bar.y0, bar.x0 + (i + 1) * pitch - 1.5, bar.y1 };
    wt_war_fill_plate (cr, block, 1.5, WT_COLOUR_SABLE, 0.14);
    if (most > MOST_PIPS)
      block.x1 = block.x0 + MAX ((block.x1 - block.x0) * hp / most, 3);
    if (i < hp)
      wt_war_fill_plate (cr, block, 1.5, colour, 1);
  }
  if (threshold <= 0 || threshold >= most)
    return;
  cairo_move_to (cr, bar.x0 + (bar.x1 - bar.x0 + 1.5) * threshold / most - 0.75, bar.y0 + 1);
  cairo_rel_line_to (cr, -2.5, -4);
  cairo_rel_line_to (cr, 5, 0);
  wt_set_colour (cr, WT_COLOUR_SABLE, 0.75);
  cairo_fill (cr);
}

static void
draw_figures (cairo_t *cr, const WtWarToken *token, WtBox text, WtColour ink)
{
  gboolean bloodied = token->hp <= token->rout_threshold;
  double y = text.y0 + 31;

  if (token->army->veiled) {
    g_autofree char *lost = g_strdup_printf (_ ("%d HP lost"), token->combatant->wounds);
    wt_text_fit (cr, (WtText){ lost, -1, WT_FACE_ITALIC, 14 }, text.x0, y + 3, 0, text.x1 - text.x0,
                 token->combatant->wounds > 0 ? WT_COLOUR_BLOOD : FADED_INK);
    return;
  }
  g_autofree char *hp = g_strdup_printf ("%d/%d", token->hp, token->max_hp);
  write_figures (cr, (WtPoint){ text.x0, y - 1 }, 0, bloodied ? WT_COLOUR_BLOOD : ink, hp);
  draw_hp (cr, (WtBox){ text.x0, text.y1 - 11, text.x1, text.y1 - 5 }, token->hp, token->max_hp,
           token->rout_threshold, bloodied ? WT_COLOUR_BLOOD : HALE);
  if (token->max_shots == 0)
    return;
  g_autofree char *shots = g_strdup_printf ("%d", token->shots);
  double width =
      write_figures (cr, (WtPoint){ text.x1, y - 1 }, 1, token->shots > 0 ? ink : FADED_INK, shots);
  wt_draw_arm (cr, WT_ARM_BOW, FADED_INK, text.x1 - width - 8, y - 1, 12);
}

static double
badge_width (const char *text)
{
  return wt_text_width ((WtText){ text, -1, WT_FACE_FIGURES, BADGE_TYPE }) + 8;
}

static void
draw_badge (cairo_t *cr, WtPoint at, const char *text, WtColour colour)
{
  double width = MIN (badge_width (text), WT_WAR_CARD_WIDTH);

  wt_war_fill_plate (cr, (WtBox){ at.x, at.y, at.x + width, at.y + BADGE_HEIGHT }, 3, colour, 1);
  wt_text_fit (cr, (WtText){ text, -1, WT_FACE_FIGURES, BADGE_TYPE }, at.x + width / 2,
               at.y + BADGE_HEIGHT / 2, 0.5, width - 2, WT_COLOUR_IVORY);
}

/* As many as fit in @lines, and then how many more there are. */
static void
draw_badges (cairo_t *cr, const GArray *badges, WtBox card, int lines)
{
  WtPoint at = { card.x0, card.y1 + 3 };

  for (guint i = 0; i < badges->len; i++) {
    const WtWarBadge *badge = &g_array_index (badges, WtWarBadge, i);
    double width = badge_width (badge->text);
    if (i > 0 && at.x + width > card.x1 + 4 && lines > 1) {
      at = (WtPoint){ card.x0, at.y + BADGE_HEIGHT + 2 };
      lines--;
    } else if (i > 0 && at.x + width > card.x1 + 4) {
      g_autofree char *more = g_strdup_printf ("+%u", badges->len - i);
      draw_badge (cr, at, more, FADED_INK);
      return;
    }
    draw_badge (cr, at, badge->text, badge->harmful ? 0x9c2a20 : 0x3c6338);
    at.x += width + 2;
  }
}

/* Three diamonds on the top edge, filled for each action that is left. */
static void
draw_actions (cairo_t *cr, WtBox card, int actions)
{
  for (int i = 0; i < WT_WAR_ACTIONS; i++) {
    cairo_move_to (cr, wt_box_centre (card).x + (i - 1) * 14 + STRIP / 2, card.y0 - 9);
    cairo_rel_line_to (cr, 6, 6);
    cairo_rel_line_to (cr, -6, 6);
    cairo_rel_line_to (cr, -6, -6);
    cairo_close_path (cr);
    wt_set_colour (cr, i < actions ? 0xffd24a : FADED_INK, 1);
    cairo_fill_preserve (cr);
    cairo_set_line_width (cr, 1.2);
    wt_set_colour (cr, WT_COLOUR_SABLE, 1);
    cairo_stroke (cr);
  }
}

static void
draw_blank_card (cairo_t *cr, WtBox card, WtColour face, WtColour strip)
{
  wt_war_fill_plate (cr, wt_box_move (card, (WtPoint){ 1, 2 }), 6, 0, 0.22);
  wt_war_fill_plate (cr, card, 5, face, 1);
  cairo_save (cr);
  cairo_rectangle (cr, card.x0, card.y0, STRIP, card.y1 - card.y0);
  cairo_clip (cr);
  wt_war_fill_plate (cr, card, 5, strip, 1);
  cairo_restore (cr);
  outline (cr, card, 5, 1, wt_colour_mix (strip, WT_COLOUR_SABLE, 0.5));
}

static WtBox
text_box (WtBox card)
{
  return (WtBox){ card.x0 + STRIP + 5, card.y0, card.x1 - 5, card.y1 };
}

static void
draw_name (cairo_t *cr, WtBox card, const char *name, WtColour ink)
{
  WtBox text = text_box (card);
  wt_text_fit (cr, (WtText){ name, -1, WT_FACE_ROMAN, 16 }, text.x0, text.y0 + 13, 0,
               text.x1 - text.x0 + 2, ink);
}

static void
draw_card (const WtWarCanvas *canvas, const WtWarPiece *piece, WtBox card)
{
  cairo_t *cr = canvas->cr;
  const WtWarToken *token = piece->token;
  gboolean out = token->defeated || (token->combatant->state & WT_WAR_IS_FLED);
  WtColour strip = out ? wt_colour_mix (piece->livery.colour, FADED, 0.62) : piece->livery.colour;
  WtColour ink = out ? FADED_INK : WT_COLOUR_SABLE;
  double x = card.x0 + STRIP / 2;

  draw_blank_card (cr, card, out ? FADED : WT_COLOUR_IVORY, strip);
  wt_draw_arm (cr, wt_army_class_arm (token->army_class), wt_colour_on (strip), x,
               card.y0 + (token->army->veiled ? 25 : 18), 22);
  if (!token->army->veiled) {
    g_autofree char *level = g_strdup_printf ("%d", token->army->level);
    write_figures (cr, (WtPoint){ x, card.y1 - 10 }, 0.5, wt_colour_on (strip), level);
  }
  draw_name (cr, card, wt_name (token->army), ink);
  draw_figures (cr, token, text_box (card), ink);
}

static WtColour
selection_colour (const WtWarCanvas *canvas)
{
  return canvas->look->night ? 0x78aeed : 0x1c71d8;
}

static void
draw_piece (const WtWarCanvas *canvas, const WtWarPiece *piece, int badge_lines)
{
  cairo_t *cr = canvas->cr;
  const WtWarToken *token = piece->token;
  WtBox card = wt_war_card_box (wt_war_piece_at (canvas->picture, canvas->look, piece));

  if (token->acting)
    wt_war_fill_plate (cr, wt_box_grow (card, 3.5), 8, WT_WAR_GOLD, 1);
  draw_card (canvas, piece, card);
  if (token->army->id == canvas->look->selected)
    outline (cr, wt_box_grow (card, token->acting ? 4.5 : 2), 7, 2.5, selection_colour (canvas));
  draw_badges (cr, token->badges, card, badge_lines);
  if (token->acting)
    draw_actions (cr, card, canvas->picture->encounter->actions);
  if (piece->fresh_damage > 0) {
    g_autofree char *damage = g_strdup_printf ("−%d", piece->fresh_damage);
    wt_draw_roundel (cr, WT_COLOUR_BLOOD, card.x1 - 5, card.y0 - 3, 24);
    write_figures (cr, (WtPoint){ card.x1 - 5, card.y0 - 3 }, 0.5, WT_COLOUR_IVORY, damage);
  }
  if (token->army->id == canvas->look->carried)
    wt_war_fill_plate (cr, wt_box_grow (card, 1), 5, canvas->palette->paper, 0.6);
}

static void
draw_link (const WtWarCanvas *canvas, const WtWarPiece *left, const WtWarPiece *right,
           gboolean sign)
{
  cairo_t *cr = canvas->cr;
  WtPoint from = wt_war_piece_at (canvas->picture, canvas->look, left);
  WtPoint to = wt_war_piece_at (canvas->picture, canvas->look, right);
  WtPoint middle = wt_point_between (from, to, 0.5);

  if (sign) {
    wt_draw_roundel (cr, WT_COLOUR_BLOOD, middle.x, middle.y, 22);
    wt_glyph_draw (cr, wt_icon_glyph (WT_ICON_BATTLE),
                   (WtInks){ WT_COLOUR_IVORY, WT_COLOUR_BLOOD, WT_COLOUR_BLOOD }, middle.x,
                   middle.y, 22);
    return;
  }
  cairo_move_to (cr, from.x + WT_WAR_CARD_WIDTH / 2, from.y);
  cairo_curve_to (cr, middle.x, from.y, middle.x, to.y, to.x - WT_WAR_CARD_WIDTH / 2, to.y);
  cairo_set_line_width (cr, 3);
  wt_set_colour (cr, canvas->palette->alarm, 0.9);
  cairo_stroke (cr);
}

static void
draw_links (const WtWarCanvas *canvas, gboolean signs)
{
  const WtWarPicture *picture = canvas->picture;

  for (int i = 0; i < picture->n_pieces; i++)
    for (int j = i + 1; j < picture->n_pieces; j++)
      if (picture->pieces[i].token->engaged & WT_BIT (j))
        draw_link (canvas, &picture->pieces[i], &picture->pieces[j], signs);
}

/* A battlemented wall round the fortification's own card and the armies inside. */
static void
draw_walls (const WtWarCanvas *canvas, WtBox card, int badge_lines)
{
  static const double merlons[] = { 9, 6 };
  const WtWarPicture *picture = canvas->picture;
  cairo_t *cr = canvas->cr;
  WtBox last = wt_war_card_box (wt_war_seat (picture, canvas->look, picture->encounter->holder,
                                             WT_WAR_ZONE_NEAR, picture->n_inside));
  WtBox yard = wt_box_grow (wt_box_join (card, last), 6);

  yard.y1 += picture->n_inside > 0 ? (BADGE_HEIGHT + 1) * badge_lines : 0;
  wt_war_fill_plate (cr, yard, 4, STONE, 0.3);
  cairo_set_dash (cr, merlons, G_N_ELEMENTS (merlons), 0);
  outline (cr, wt_box_grow (yard, 2), 4, 5, STONE);
  cairo_set_dash (cr, NULL, 0, 0);
  outline (cr, yard, 3, 3, STONE);
}

static void
draw_fort (const WtWarCanvas *canvas, int badge_lines)
{
  cairo_t *cr = canvas->cr;
  const WtFortType *fort = canvas->picture->fort;
  int hp = MAX (fort->hp - canvas->picture->encounter->fort_damage, 0);
  WtBox card = wt_war_picture_locate (canvas->picture, canvas->look, (WtWarSpot){ .fort = TRUE });
  WtBox text = text_box (card);
  WtColour ink = hp > 0 ? WT_COLOUR_SABLE : FADED_INK;
  g_autofree char *left = g_strdup_printf ("%d/%d", hp, fort->hp);
  g_autofree char *ac = g_strdup_printf (_ ("AC %d"), fort->ac);

  if (hp > 0)
    draw_walls (canvas, card, badge_lines);
  draw_blank_card (cr, card, hp > 0 ? 0xebe5d6 : FADED,
                   wt_colour_mix (STONE, FADED, hp > 0 ? 0 : 0.6));
  wt_glyph_draw (cr, wt_icon_glyph (wt_fort_icon (fort->id)),
                 (WtInks){ WT_COLOUR_SABLE, WT_COLOUR_IVORY, canvas->palette->roof },
                 card.x0 + STRIP / 2, wt_box_centre (card).y, 23);
  draw_name (cr, card, wt_name (fort), ink);
  write_figures (cr, (WtPoint){ text.x0, text.y0 + 30 }, 0, hp > 0 ? ink : WT_COLOUR_BLOOD, left);
  write_figures (cr, (WtPoint){ text.x1, text.y0 + 30 }, 1, FADED_INK, ac);
  draw_hp (cr, (WtBox){ text.x0, text.y1 - 11, text.x1, text.y1 - 5 }, hp, fort->hp, 0, FADED_INK);
  if (canvas->look->fort_selected)
    outline (cr, wt_box_grow (card, 2), 7, 2.5, selection_colour (canvas));
}

static void
draw_hint (const WtWarCanvas *canvas)
{
  const WtWarLook *look = canvas->look;
  const WtText text = { look->hint, -1, WT_FACE_FIGURES, 14 };
  double natural = wt_text_width (text) + 20;
  double width = MIN (natural, look->width - 8);
  WtPoint at = { CLAMP (look->hand.x, width / 2 + 4, look->width - width / 2 - 4),
                 MAX (look->hand.y - WT_WAR_CARD_HEIGHT + 4, 16) };

  wt_war_fill_plate (canvas->cr, wt_box_around (at, width, 26), 6, WT_COLOUR_SABLE, 0.94);
  wt_text_fit (canvas->cr, text, at.x, at.y, 0.5, width - 12, WT_COLOUR_IVORY);
}

void
wt_war_draw_pieces (const WtWarCanvas *canvas)
{
  const WtWarPicture *picture = canvas->picture;
  const WtWarLook *look = canvas->look;
  double pitch = wt_war_seat (picture, look, 0, 0, 1).y - wt_war_seat (picture, look, 0, 0, 0).y;
  int badge_lines = pitch > WT_WAR_CARD_HEIGHT + 2 * BADGE_HEIGHT + 14 ? 2 : 1;

  if (picture->fort)
    draw_fort (canvas, badge_lines);
  draw_links (canvas, FALSE);
  draw_links (canvas, TRUE);
  for (int i = 0; i < picture->n_pieces; i++)
    draw_piece (canvas, &picture->pieces[i], badge_lines);
  for (int i = 0; i < picture->n_pieces; i++)
    if (picture->pieces[i].token->army->id == look->carried)
      draw_card (canvas, &picture->pieces[i], wt_war_card_box (look->hand));
  if (look->carried && look->hint)
    draw_hint (canvas);
}
