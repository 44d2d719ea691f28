/* The units' cards, and the walls. */
#include "wt-battlefield.h"
#include "wt-glyph.h"

#define LEAST_FOR_TWO_LINES 36
#define LEAST_FOR_CARD 70
#define BAR_HEIGHT 3.5
#define COURSE_HEIGHT 8.0

static const WtGlyph sword = {
  .solid = "M94 6 90 26 46 66 34 54 74 10 Z",
  .lines = "M22 48 52 78 M36 64 12 88",
  .pen = 12,
};
static const WtGlyph buckler = {
  .solid = "M16 12 Q50 2 84 12 L84 48 C84 72 68 86 50 96 C32 86 16 72 16 48 Z",
};

typedef struct {
  const WtBattlefield *field;
  const WtPiece *piece;
  WtBox box;
  double damage;
  WtColour colour, face;
} Card;

static double
damage_now (const WtBattlefield *field, int before, int after)
{
  return before + (after - before) * field->told;
}

/* What is left of its Fortitude, and in red what the volley has just taken. */
static void
draw_bar (const Card *card, double left)
{
  cairo_t *cr = card->field->cr;
  double fortitude = MAX (card->piece->fighter->fortitude, 1);
  double was =
      card->field->volley ? wt_battlefield_place (card->field, card->piece)->damage : card->damage;
  const double damages[] = { 0, was + (card->damage - was) * card->field->moved, card->damage };
  const WtPalette *palette = &card->field->palette;
  const WtColour colours[] = { wt_colour_mix (card->face, palette->ink, 0.16),
                               wt_colour_mix (palette->alarm, card->face, 0.3),
                               palette->night ? 0x8fbf7a : 0x4c7036 };

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    cairo_rectangle (cr, left, card->box.y1 - 1 - BAR_HEIGHT,
                     (card->box.x1 - 2 - left) * MAX (0, 1 - damages[i] / fortitude), BAR_HEIGHT);
    wt_set_colour (cr, colours[i], 1);
    cairo_fill (cr);
  }
}

/* Returns: the x after it. */
static double
draw_figure (const Card *card, const WtGlyph *glyph, int value, WtPoint at, double size,
             double room)
{
  const WtPalette *palette = &card->field->palette;
  double mark = size * 0.7;

  wt_glyph_draw (card->field->cr, glyph, (WtInks){ .ink = palette->faint_ink }, at.x + mark / 2,
                 at.y, mark);
  at.x += mark + 1;
  return at.x + wt_battlefield_number (card->field, value, size, at, 0, room, palette->ink) + 4;
}

static void
draw_words (const Card *card, double left)
{
  const WtBattlefield *field = card->field;
  const WtFighter *fighter = card->piece->fighter;
  double height = card->box.y1 - card->box.y0 - BAR_HEIGHT;
  gboolean roomy = height + BAR_HEIGHT >= LEAST_FOR_TWO_LINES;
  double size = roomy ? MIN (height * 0.4, 16.5) : 13;
  double right = card->box.x1 - 4;
  WtPoint at = { left, card->box.y0 + height * (roomy ? 0.73 : 0.5) };
  int damage = (int) round (card->damage);

  if (roomy)
    wt_battlefield_write (field, (WtText){ card->piece->name, -1, WT_FACE_ROMAN, size },
                          (WtPoint){ left, card->box.y0 + height * 0.3 }, 0, right - left,
                          field->palette.ink);
  size = MIN (size, (right - left) / 5.6);
  at.x = draw_figure (card, &sword, fighter->strength, at, size, size * 1.2);
  at.x = draw_figure (card, &buckler, fighter->fortitude, at, size, size * 1.2);
  if (damage > 0 && !field->picture->battle->on_field)
    right -= 3 + wt_battlefield_number (field, -damage, size, (WtPoint){ right, at.y }, 1,
                                        MAX (right - at.x + 2, size), field->palette.alarm);
  if (!roomy && right - at.x > 3.5 * size)
    wt_battlefield_write (field, (WtText){ card->piece->name, -1, WT_FACE_ROMAN, size }, at, 0,
                          right - at.x, field->palette.ink);
}

static void
draw_card (const Card *card)
{
  const WtBattlefield *field = card->field;
  WtBox band = card->box;
  double height = band.y1 - band.y0;
  double width = MIN (height + 2, (band.x1 - band.x0) * 0.24);
  gboolean broken = card->damage >= card->piece->fighter->fortitude;

  band.x1 = band.x0 + round (width);
  wt_battlefield_plate (field, card->box, 4,
                        broken ? wt_colour_mix (card->face, field->palette.alarm, 0.2) : card->face,
                        broken ? field->palette.alarm : field->palette.faint_ink);
  wt_battlefield_plate (field, band, 4, card->colour, wt_colour_mix (card->colour, 0, 0.35));
  wt_draw_arm (field->cr, card->piece->arm, wt_colour_on (card->colour), wt_box_centre (band).x,
               wt_box_centre (band).y, MIN (width, height) * 0.8);
  draw_bar (card, band.x1 + 1);
  draw_words (card, band.x1 + 4);
}

static void
cross_out (const WtBattlefield *field, WtPoint centre, double size)
{
  cairo_t *cr = field->cr;

  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, centre.x - size / 2, centre.y - slope * size / 2);
    cairo_rel_line_to (cr, size, slope * size);
  }
  cairo_set_line_width (cr, 2.2);
  wt_set_colour (cr, field->palette.alarm, field->ended);
  cairo_stroke (cr);
}

/* A unit in the fleeing row: its arm and its damage. */
static void
draw_chip (const Card *card)
{
  const WtBattlefield *field = card->field;
  double height = card->box.y1 - card->box.y0;
  gboolean tall = height >= LEAST_FOR_TWO_LINES;
  double lost = card->piece->fighter->fate == WT_FATE_DESTROYED ? field->ended : 0;
  WtColour fill = wt_colour_mix (card->face, card->colour, 0.3 * (1 - lost));
  WtPoint centre = wt_box_centre (card->box);
  WtPoint arm =
      tall ? (WtPoint){ centre.x, centre.y - height * 0.18 } : (WtPoint){ centre.x - 9, centre.y };
  WtPoint number =
      tall ? (WtPoint){ centre.x, centre.y + height * 0.29 } : (WtPoint){ centre.x + 8, centre.y };
  double size = tall ? height * 0.48 : 14;

  wt_battlefield_plate (field, card->box, 4, fill,
                        wt_colour_mix (field->palette.faint_ink, field->palette.alarm, lost));
  wt_draw_arm (field->cr, card->piece->arm,
               wt_colour_mix (field->palette.ink, fill, 0.2 + 0.3 * lost), arm.x, arm.y, size);
  wt_battlefield_number (field, -(int) round (card->damage), 13.5, number, 0.5, tall ? 32 : 19,
                         field->palette.alarm);
  if (lost > 0)
    cross_out (field, arm, size * 0.85);
}

static void
draw_piece (const WtBattlefield *field, const WtPiece *piece)
{
  /* A battle fought on the field has no blows here, so the end marks its losses where they stood.
   */
  WtFate fate = field->picture->battle->on_field ? piece->fighter->fate : WT_FATE_FIGHTING;
  const Card card = {
    .field = field,
    .piece = piece,
    .box = wt_battlefield_piece (field, piece),
    .damage = fate != WT_FATE_FIGHTING
                  ? field->ended * piece->fighter->fortitude
                  : damage_now (field, wt_battlefield_place (field, piece)->damage,
                                field->after->places[piece - field->picture->pieces].damage),
    .colour = wt_battlefield_livery (field, piece->livery, piece->fighter->side).colour,
    .face = wt_colour_mix (field->palette.paper, 0xffffff, field->palette.night ? 0.07 : 0.6),
  };

  if (!wt_battlefield_shows (field, card.box))
    return;
  if (card.box.x1 - card.box.x0 < LEAST_FOR_CARD)
    draw_chip (&card);
  else
    draw_card (&card);
  if (fate == WT_FATE_DESTROYED)
    cross_out (field, (WtPoint){ card.box.x1 - 14, wt_box_centre (card.box).y }, 12);
}

void
wt_draw_fighters (const WtBattlefield *field)
{
  /* Those who flee pass over those who stay. */
  for (gboolean fled = FALSE; fled <= TRUE; fled++)
    for (guint i = 0; i < field->picture->n_pieces; i++)
      if (field->after->places[i].fled == fled)
        draw_piece (field, &field->picture->pieces[i]);
}

static void
draw_masonry (const WtBattlefield *field, WtBox box, WtColour stone)
{
  cairo_t *cr = field->cr;
  int courses = (int) ((box.y1 - box.y0) / COURSE_HEIGHT);
  double height = (box.y1 - box.y0) / courses;

  wt_battlefield_plate (field, box, 1.5, stone, wt_colour_mix (stone, 0, 0.5));
  for (int i = 0; i < courses; i++) {
    cairo_move_to (cr, box.x0, box.y0 + i * height);
    cairo_line_to (cr, box.x1, box.y0 + i * height);
    cairo_move_to (cr, box.x0 + (box.x1 - box.x0) * (i % 2 + 1) / 3, box.y0 + i * height);
    cairo_rel_line_to (cr, 0, height);
  }
  wt_set_colour (cr, 0, 0.22);
  cairo_stroke (cr);
}

static void
draw_rubble (const WtBattlefield *field, WtBox box, WtColour stone, int lane)
{
  for (int i = 0; i * COURSE_HEIGHT < box.y1 - box.y0 - COURSE_HEIGHT; i++) {
    guint64 chance = wt_hash (wt_hash (1, lane), i);
    WtPoint at = { box.x0 + 4 + (double) (chance % 12), box.y0 + (i + 0.8) * COURSE_HEIGHT };
    wt_battlefield_plate (field, wt_box_around (at, 5 + (double) (chance % 3), 4), 1,
                          wt_colour_mix (stone, field->palette.paper, 0.4), stone);
  }
}

void
wt_draw_walls (const WtBattlefield *field)
{
  const WtBattle *battle = field->picture->battle;
  WtColour stone = field->palette.night ? 0x77726a : 0xb9ad98;

  for (int i = 0; i < battle->walls_before; i++) {
    int lane = wt_top_lane (battle->walls_before) + i;
    WtBox box = wt_battlefield_wall (field, lane);
    int was = field->before->wall_damage[i];
    int left = battle->wall_fortitude -
               (int) round (damage_now (field, was, field->after->wall_damage[i]));
    if (!wt_battlefield_shows (field, box))
      continue;
    if (was >= battle->wall_fortitude || (left <= 0 && field->moved > 0.5)) {
      draw_rubble (field, box, stone, lane);
      continue;
    }
    draw_masonry (field, box, left > 0 ? stone : wt_colour_mix (stone, field->palette.alarm, 0.45));
    wt_battlefield_plate (field, wt_box_around (wt_box_centre (box), 18, 15), 3, WT_COLOUR_IVORY,
                          stone);
    wt_battlefield_number (field, MAX (left, 0), 13, wt_box_centre (box), 0.5, 15,
                           left < battle->wall_fortitude ? WT_COLOUR_BLOOD : WT_COLOUR_SABLE);
  }
}
