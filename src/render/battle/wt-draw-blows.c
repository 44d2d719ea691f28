/* A volley: an arrow from each striker to its target, with the blow's number on it. */
#include "wt-battlefield.h"

#define HEAD 8.0

typedef struct {
  const WtPiece *striker;
  WtBox number;
  WtPoint tip;
  double toward; /* 1 rightward, -1 leftward */
  WtColour colour;
} Blow;

static Blow
aim (const WtBattlefield *field, const WtStrike *strike, const WtPiece *striker)
{
  const WtPiece *target = g_hash_table_lookup (field->picture->by_id, strike->at);
  WtBox mark =
      target ? wt_battlefield_piece (field, target) : wt_battlefield_wall (field, strike->lane);
  WtSide side = striker->fighter->side;
  Blow blow = { .striker = striker,
                .number = wt_battlefield_blow (field, striker),
                .toward = side == WT_SIDE_ATTACKER ? 1 : -1,
                .colour = wt_battlefield_livery (field, striker->livery, side).colour };
  double aside = wt_box_centre (blow.number).y -
                 wt_battlefield_y (field, wt_battlefield_place (field, striker)->lane);

  blow.tip = (WtPoint){ blow.toward > 0 ? mark.x0 : mark.x1, wt_box_centre (mark).y + aside };
  return blow;
}

/* From the striker to its number. A shot from the back row arcs round the unit before it. */
static void
trace_tail (const WtBattlefield *field, const Blow *blow)
{
  WtBox card = wt_battlefield_piece (field, blow->striker);
  WtPoint number = wt_box_centre (blow->number);
  double edge = blow->toward > 0 ? card.x1 : card.x0;
  double verge = wt_box_centre (card).y - blow->toward * (field->lane_height / 2 - 0.5);

  if (!wt_battlefield_place (field, blow->striker)->back) {
    cairo_move_to (field->cr, edge, number.y);
    cairo_line_to (field->cr, number.x, number.y);
    return;
  }
  cairo_set_dash (field->cr, (const double[]){ 4, 4 }, 2, 0);
  cairo_move_to (field->cr, edge, blow->toward > 0 ? card.y0 + 2 : card.y1 - 2);
  cairo_line_to (field->cr, edge + blow->toward * 6, verge);
  cairo_line_to (field->cr, number.x - blow->toward * 22, verge);
  cairo_curve_to (field->cr, number.x - blow->toward * 6, verge, number.x, verge, number.x,
                  number.y);
}

static void
draw_arrow (const WtBattlefield *field, const Blow *blow)
{
  cairo_t *cr = field->cr;
  WtPoint from = wt_box_centre (blow->number);
  WtPoint tip = wt_point_between (from, blow->tip, field->flown);
  double length = wt_point_distance (from, tip);

  cairo_save (cr);
  wt_set_colour (cr, wt_palette_line (&field->palette, blow->colour), 0.9);
  cairo_set_line_width (cr, 1.4);
  trace_tail (field, blow);
  cairo_stroke (cr);
  if (length > HEAD) {
    cairo_set_dash (cr, NULL, 0, 0);
    cairo_translate (cr, from.x, from.y);
    cairo_rotate (cr, atan2 (tip.y - from.y, tip.x - from.x));
    cairo_rectangle (cr, 0, -0.9, length - HEAD, 1.8);
    cairo_move_to (cr, length, 0);
    cairo_rel_line_to (cr, -HEAD, HEAD / 2);
    cairo_rel_line_to (cr, 0, -HEAD);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

static void
draw_number (const WtBattlefield *field, const Blow *blow, int damage)
{
  double height = blow->number.y1 - blow->number.y0;

  wt_battlefield_plate (field, blow->number, height / 2 - 1, blow->colour,
                        wt_colour_mix (blow->colour, field->palette.ink, 0.45));
  wt_battlefield_number (field, damage, height * 0.74, wt_box_centre (blow->number), 0.5,
                         blow->number.x1 - blow->number.x0 - 4, wt_colour_on (blow->colour));
}

static void
draw_layer (const WtBattlefield *field, gboolean numbers)
{
  for (guint i = 0; i < field->volley->n_strikes; i++) {
    const WtStrike *strike =
        wt_list_get (field->volley->round->strikes, field->volley->first_strike + i);
    const WtPiece *striker = g_hash_table_lookup (field->picture->by_id, strike->by);
    if (!striker)
      continue;
    Blow blow = aim (field, strike, striker);
    if (numbers && wt_battlefield_shows (field, blow.number))
      draw_number (field, &blow, strike->damage);
    else if (!numbers && wt_battlefield_shows (field, wt_box_include (blow.number, blow.tip)))
      draw_arrow (field, &blow);
  }
}

void
wt_draw_blows (const WtBattlefield *field)
{
  double alpha = MIN (field->flown * 4, 1 - field->moved * 5);

  if (!field->volley || alpha <= 0)
    return;
  if (alpha < 1)
    cairo_push_group (field->cr);
  draw_layer (field, FALSE);
  draw_layer (field, TRUE);
  if (alpha < 1) {
    cairo_pop_group_to_source (field->cr);
    cairo_paint_with_alpha (field->cr, alpha);
  }
}
