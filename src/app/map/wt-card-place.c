#include "wt-card-place.h"

#define CLEARANCE 30 /* between the pointer and the card */
#define CARRIED 64   /* how far the token in hand reaches to the pointer's right */
#define BERTH 10     /* between the route and the card */
#define STRIDE 8     /* at which the route is paced */

static double
length_under (WtBox card, const WtPoint *route, guint len)
{
  double length = 0;

  for (guint i = 1; i < len; i++) {
    double leg = wt_point_distance (route[i - 1], route[i]);
    int steps = (int) CLAMP (leg / STRIDE, 1, 200);
    for (int step = 0; step <= steps; step++)
      if (wt_box_holds (card, wt_point_between (route[i - 1], route[i], (double) step / steps)))
        length += leg / steps;
  }
  return length;
}

static WtBox
keep_in (WtBox room, WtPoint corner, WtPoint size)
{
  double x = MAX (room.x0, MIN (corner.x, room.x1 - size.x));
  double y = MAX (room.y0, MIN (corner.y, room.y1 - size.y));
  return (WtBox){ x, y, x + size.x, y + size.y };
}

WtBox
wt_card_place (WtPoint at, WtPoint size, WtBox room, const WtPoint *route, guint len)
{
  WtPoint before = { at.x - CLEARANCE - size.x, at.y - CLEARANCE - size.y };
  WtPoint after = { at.x + CARRIED, at.y + CLEARANCE };
  WtPoint level = { at.x - size.x / 2, at.y - size.y / 2 };
  /* Best first: by the pointer, and failing that in a corner of the room. */
  const WtPoint corners[] = {
    { level.x, before.y }, { level.x, after.y }, { after.x, level.y },   { before.x, level.y },
    { after.x, before.y }, { after.x, after.y }, { before.x, before.y }, { before.x, after.y },
    { room.x0, room.y0 },  { room.x1, room.y0 }, { room.x0, room.y1 },   { room.x1, room.y1 },
  };
  WtBox best = keep_in (room, corners[0], size);
  double least = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    WtBox card = keep_in (room, corners[i], size);
    double hidden = length_under (wt_box_grow (card, BERTH), route, len);
    if (hidden < least && !wt_box_holds (wt_box_grow (card, CLEARANCE - 1), at)) {
      least = hidden;
      best = card;
    }
  }
  return best;
}
