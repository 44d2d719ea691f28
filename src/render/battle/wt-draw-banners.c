/* The head of a battle's picture: who fights, the round and its rolls, and the rows' names. */
#include "wt-battlefield.h"
#include "wt-icons.h"

#include <glib/gi18n-lib.h>

#define SHIELD_SIZE 46.0
#define RULE_Y 70.5

static void
draw_banner (const WtBattlefield *field, WtSide side)
{
  const WtBanner *banner = &field->picture->banners[side];
  const WtPalette *palette = &field->palette;
  WtBox box = wt_battlefield_banner (field, side);
  gboolean left = side == WT_SIDE_ATTACKER;
  double inward = left ? 1 : -1;
  double shield = (left ? box.x0 : box.x1) + inward * (SHIELD_SIZE / 2 + 2);
  double words = shield + inward * (SHIELD_SIZE / 2 + 6);
  double room = box.x1 - box.x0 - SHIELD_SIZE - 10;
  double y = wt_box_centre (box).y;

  if (banner->unknown)
    wt_glyph_draw (field->cr, wt_icon_glyph (WT_ICON_BATTLE),
                   (WtInks){ palette->ink, palette->paper, palette->rock }, shield, y,
                   SHIELD_SIZE * 0.8);
  else
    wt_draw_shield (field->cr, wt_battlefield_livery (field, banner->livery, side), shield, y,
                    SHIELD_SIZE);
  wt_battlefield_write (field, (WtText){ banner->name, -1, WT_FACE_ROMAN, 22 },
                        (WtPoint){ words, y - 10 }, !left, room, palette->ink);
  wt_battlefield_write (
      field, (WtText){ banner->standing, -1, WT_FACE_ITALIC, 15 }, (WtPoint){ words, y + 13 },
      !left, room, field->picture->battle->advantage == side ? palette->ink : palette->faint_ink);
}

static void
draw_gm_tag (const WtBattlefield *field, WtPoint at)
{
  wt_battlefield_plate (field, wt_box_around (at, 26, 14), 3, WT_COLOUR_SABLE, WT_COLOUR_RULED);
  wt_battlefield_write (field, (WtText){ _ ("GM"), -1, WT_FACE_FIGURES, 11 }, at, 0.5, 22,
                        WT_COLOUR_RULED);
}

static void
draw_roll (const WtBattlefield *field, WtSide side)
{
  WtBox box = wt_battlefield_roll (field, side);
  if (box.x0 > box.x1)
    return;
  const WtRound *round = field->volley->round;
  WtPoint die = { wt_box_centre (box).x, box.y0 + 20 };
  int wage_war = field->picture->battle->wage_war[side];
  g_autofree char *bonus = wt_signed_text (wage_war);
  g_autofree char *chaos = wt_signed_text (round->chaos[side]);
  g_autofree char *caption = g_strdup_printf (_ ("Chaos %s"), chaos);

  wt_battlefield_plate (field, wt_box_around (die, 34, 34), 7,
                        round->ruled[side] ? WT_COLOUR_RULED : WT_COLOUR_IVORY, WT_COLOUR_SABLE);
  wt_battlefield_number (field, round->roll[side], 22, die, 0.5, 28, WT_COLOUR_SABLE);
  wt_battlefield_write (field, (WtText){ caption, -1, WT_FACE_ROMAN, 14 },
                        (WtPoint){ die.x, box.y1 - 8 }, 0.5, box.x1 - box.x0, field->palette.ink);
  if (wage_war > 0)
    wt_battlefield_write (field, (WtText){ bonus, -1, WT_FACE_FIGURES, 13 },
                          (WtPoint){ die.x + 18, die.y + 9 }, 0, 20, field->palette.ink);
  if (round->ruled[side])
    draw_gm_tag (field, (WtPoint){ die.x + 19, die.y - 16 });
}

static char *
result_text (const WtBattlePicture *picture)
{
  WtResult result = picture->battle->result;

  if (result >= WT_RESULT_DRAW)
    return g_strdup (result == WT_RESULT_DRAW ? _ ("A draw") : _ ("A stalemate"));
  return g_strdup_printf (_ ("Victory to %s"), picture->banners[result].name);
}

static void
draw_title (const WtBattlefield *field)
{
  const WtBattlePicture *picture = field->picture;
  gboolean over = field->step == picture->beats->len;
  g_autofree char *title =
      over ? result_text (picture) : wt_battle_picture_step_title (picture, field->step);
  WtBox roll = wt_battlefield_roll (field, WT_SIDE_ATTACKER);
  double left = field->volley && roll.x0 < roll.x1
                    ? roll.x1
                    : wt_battlefield_banner (field, WT_SIDE_ATTACKER).x1;
  double x = wt_battlefield_x (field, WT_SIDE_ATTACKER, 0);

  wt_battlefield_write (field, (WtText){ title, -1, WT_FACE_ITALIC, 22 }, (WtPoint){ x, 34 }, 0.5,
                        2 * (x - left) - 8, field->palette.ink);
  if (over && picture->battle->overruled)
    draw_gm_tag (field, (WtPoint){ x, 57 });
}

static void
draw_row_names (const WtBattlefield *field, WtSide side)
{
  int n_rows = field->picture->n_rows;

  for (int row = 0; row <= n_rows; row++) {
    const char *rank = row == 0 ? C_ ("a row", "Front") : C_ ("a row", "Back");
    wt_battlefield_write (
        field, (WtText){ row < n_rows ? rank : C_ ("a row", "Fleeing"), -1, WT_FACE_SEA, 13 },
        (WtPoint){ wt_battlefield_x (field, side, wt_battlefield_row (field, row)), RULE_Y + 12 },
        0.5, field->card_width, field->palette.faint_ink);
  }
}

void
wt_draw_banners (const WtBattlefield *field)
{
  cairo_t *cr = field->cr;

  cairo_rectangle (cr, 0, 0, field->look->width, RULE_Y);
  wt_set_colour (cr, field->palette.margin, 1);
  cairo_fill (cr);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    WtLivery livery = wt_battlefield_livery (field, field->picture->banners[side].livery, side);
    cairo_move_to (cr, wt_battlefield_x (field, side, 0), RULE_Y);
    cairo_line_to (cr, wt_battlefield_x (field, side, field->look->width), RULE_Y);
    cairo_set_line_width (cr, 3);
    wt_set_colour (cr, livery.colour, 1);
    cairo_stroke (cr);
    draw_banner (field, side);
    draw_roll (field, side);
    draw_row_names (field, side);
  }
  draw_title (field);
}
