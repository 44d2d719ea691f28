#include "wt-battlefield.h"

#define MOST_LANE 70.0
#define MOST_CARD 200.0
#define NO_MANS_LAND 66.0 /* half of it */
#define WALL_WIDTH 24.0
#define FLED_WIDTH 42.0
#define GUTTER 26.0 /* for the lanes' numbers */
#define SPACING 5.0
#define BLOW_WIDTH 23.0
#define ROLL_WIDTH 62.0
#define TITLE_WIDTH 170.0
/* The share of the time between two steps that flight and sliding take. */
#define SLIDING 0.45

static double
ease (double share)
{
  share = CLAMP (share, 0, 1);
  return share * share * (3 - 2 * share);
}

static void
set_moment (WtBattlefield *field, double moment)
{
  const GArray *beats = field->picture->beats;
  guint whole = (guint) moment;
  double sliding = whole > 0 ? SLIDING : 0;
  double part = moment - whole;
  double attack = part > sliding ? (part - sliding) / (1 - sliding) : 1;

  field->step = whole + (part > sliding);
  field->before = &g_array_index (beats, WtBeat, MAX (field->step, 1) - 1);
  field->after = &g_array_index (beats, WtBeat, MIN (field->step, beats->len - 1));
  field->volley = field->after != field->before ? field->after : NULL;
  field->flown = ease (attack / 0.65);
  field->told = ease ((attack - 0.6) / 0.4);
  field->moved = part > sliding ? 0 : ease (part / SLIDING);
  field->ended = field->step == beats->len ? ease (attack) : 0;
}

WtBattlefield
wt_battlefield_at (const WtBattlePicture *picture, const WtBattleLook *look)
{
  WtBattlefield field = { .picture = picture,
                          .look = look,
                          .palette = *wt_palette_get (look->inks == WT_BATTLE_BY_NIGHT) };
  double room = look->height - WT_BANNER_HEIGHT - 2 * WT_FIELD_MARGIN;

  if (look->inks == WT_BATTLE_IN_GREY) {
    field.palette.paper = 0xffffff;
    field.palette.margin = 0xf2f2f2;
  }
  field.lane_height = floor (CLAMP (room / picture->n_lanes, WT_LEAST_LANE, MOST_LANE));
  field.lanes_top = round (WT_BANNER_HEIGHT + WT_FIELD_MARGIN - look->scroll +
                           MAX (0, room - field.lane_height * picture->n_lanes) / 2);
  field.inner = NO_MANS_LAND + (picture->battle->walls_before > 0 ? WALL_WIDTH / 2 : 0);
  double ranks = look->width / 2 - field.inner - GUTTER - WT_FLED_ABREAST * FLED_WIDTH - SPACING;
  field.card_width = floor (CLAMP (ranks / picture->n_rows - SPACING, FLED_WIDTH, MOST_CARD));
  set_moment (&field, CLAMP (look->moment, 0, picture->beats->len));
  return field;
}

double
wt_battlefield_x (const WtBattlefield *field, WtSide side, double distance)
{
  return round (field->look->width / 2) + (side == WT_SIDE_ATTACKER ? -distance : distance);
}

double
wt_battlefield_y (const WtBattlefield *field, int lane)
{
  return field->lanes_top + (lane - field->picture->top_lane + 0.5) * field->lane_height;
}

double
wt_battlefield_row (const WtBattlefield *field, int row)
{
  double start = field->inner + row * (field->card_width + SPACING);
  return start + (row < field->picture->n_rows ? field->card_width / 2
                                               : SPACING + WT_FLED_ABREAST * FLED_WIDTH / 2);
}

const WtPlace *
wt_battlefield_place (const WtBattlefield *field, const WtPiece *piece)
{
  return &field->before->places[piece - field->picture->pieces];
}

static WtBox
box_of_place (const WtBattlefield *field, const WtPiece *piece, const WtPlace *place)
{
  WtSide side = piece->fighter->side;
  double height = field->lane_height - 2 * round (field->lane_height / 14);

  if (!place->fled)
    return wt_box_around (
        (WtPoint){ wt_battlefield_x (field, side, wt_battlefield_row (field, place->back)),
                   wt_battlefield_y (field, place->lane) },
        field->card_width, height);
  double distance = wt_battlefield_row (field, field->picture->n_rows) +
                    (piece->refuge_place - (WT_FLED_ABREAST - 1) / 2.0) * FLED_WIDTH;
  return wt_box_around ((WtPoint){ wt_battlefield_x (field, side, distance),
                                   wt_battlefield_y (field, piece->refuge_lane) },
                        FLED_WIDTH - 4, MIN (height, 48));
}

WtBox
wt_battlefield_piece (const WtBattlefield *field, const WtPiece *piece)
{
  WtBox from = box_of_place (field, piece, wt_battlefield_place (field, piece));
  WtBox to = box_of_place (field, piece, &field->after->places[piece - field->picture->pieces]);
  WtPoint first =
      wt_point_between ((WtPoint){ from.x0, from.y0 }, (WtPoint){ to.x0, to.y0 }, field->moved);
  WtPoint last =
      wt_point_between ((WtPoint){ from.x1, from.y1 }, (WtPoint){ to.x1, to.y1 }, field->moved);

  return (WtBox){ first.x, first.y, last.x, last.y };
}

WtBox
wt_battlefield_wall (const WtBattlefield *field, int lane)
{
  return wt_box_around (
      (WtPoint){ wt_battlefield_x (field, WT_SIDE_DEFENDER, field->inner - WALL_WIDTH / 2 - 2),
                 wt_battlefield_y (field, lane) },
      WALL_WIDTH - 4, field->lane_height - 2);
}

/* Each striker has its own spot before its lane, so that no two numbers can overlap. */
WtBox
wt_battlefield_blow (const WtBattlefield *field, const WtPiece *striker)
{
  const WtPlace *place = wt_battlefield_place (field, striker);
  gboolean defends = striker->fighter->side == WT_SIDE_DEFENDER;
  double wall = defends && field->picture->battle->walls_before > 0 ? WALL_WIDTH : 0;
  double distance = field->inner - wall - 4 - BLOW_WIDTH * (place->back ? 1.6 : 0.5);
  double height = MIN (field->lane_height - 6, 21);
  double aside = MIN ((field->lane_height - height) / 2 - 1, 13);

  return wt_box_around (
      (WtPoint){ wt_battlefield_x (field, striker->fighter->side, distance),
                 wt_battlefield_y (field, place->lane) + (defends ? aside : -aside) },
      BLOW_WIDTH, height);
}

WtBox
wt_battlefield_banner (const WtBattlefield *field, WtSide side)
{
  double inside = wt_battlefield_x (field, side, TITLE_WIDTH / 2 + ROLL_WIDTH + SPACING);
  double outside = wt_battlefield_x (field, side, field->look->width / 2 - WT_FIELD_MARGIN);
  return (WtBox){ MIN (inside, outside), WT_FIELD_MARGIN, MAX (inside, outside), 64 };
}

WtBox
wt_battlefield_roll (const WtBattlefield *field, WtSide side)
{
  if (!field->volley || field->volley->round->roll[side] == 0)
    return WT_BOX_EMPTY;
  return wt_box_around (
      (WtPoint){ wt_battlefield_x (field, side, (TITLE_WIDTH + ROLL_WIDTH) / 2), 36 }, ROLL_WIDTH,
      56);
}

gboolean
wt_battlefield_shows (const WtBattlefield *field, WtBox box)
{
  return box.y1 > WT_BANNER_HEIGHT && box.y0 < field->look->height;
}

WtLivery
wt_battlefield_livery (const WtBattlefield *field, WtLivery livery, WtSide side)
{
  if (field->look->inks == WT_BATTLE_IN_GREY)
    livery.colour = side == WT_SIDE_ATTACKER ? 0x383838 : 0xcccccc;
  return livery;
}

double
wt_battlefield_write (const WtBattlefield *field, WtText text, WtPoint at, double align,
                      double room, WtColour ink)
{
  return wt_text_fit (field->cr, text, at.x, at.y, align, room, ink);
}

double
wt_battlefield_number (const WtBattlefield *field, int number, double size, WtPoint at,
                       double align, double room, WtColour ink)
{
  g_autofree char *digits = g_strdup_printf ("%s%d", number < 0 ? "−" : "", ABS (number));
  WtText text = { digits, -1, WT_FACE_FIGURES, size };

  /* A number is never cut short. */
  text.size *= MIN (1, room / wt_text_width (text));
  return wt_battlefield_write (field, text, at, align, INFINITY, ink);
}

void
wt_battlefield_plate (const WtBattlefield *field, WtBox box, double radius, WtColour fill,
                      WtColour line)
{
  cairo_new_path (field->cr);
  wt_trace_plate (field->cr, wt_box_grow (box, -0.5), radius);
  wt_set_colour (field->cr, fill, 1);
  cairo_fill_preserve (field->cr);
  wt_set_colour (field->cr, line, 1);
  cairo_set_line_width (field->cr, 1);
  cairo_stroke (field->cr);
}
