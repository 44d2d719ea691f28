/* Where units go, and which way they face. */
#include "wt-grid-parser.h"

#include "wt-grid-plan.h"

#define MOST_DISTANCES_OFFERED 8
#define NOT_SAID (-1)

typedef struct {
  WtGridHeading heading;
  int distance; /* 0 for as far as it can */
  WtSquare to;
} Way;

static int
eighths_of (WtGridHeading heading)
{
  return (int) heading - (heading >= WT_GRID_FORWARD ? WT_GRID_FORWARD : 0);
}

static gboolean
is_sideways (WtGridHeading heading)
{
  return heading == WT_GRID_LEFT || heading == WT_GRID_RIGHT;
}

/* Returns: the heading between two that are a right angle apart, or WT_GRID_NO_HEADING. */
static WtGridHeading
combine (WtGridHeading a, WtGridHeading b)
{
  int apart = (eighths_of (b) - eighths_of (a)) & 7;
  int base = a >= WT_GRID_FORWARD ? WT_GRID_FORWARD : 0;

  if ((b >= WT_GRID_FORWARD) != (base > 0) || (apart != 2 && apart != 6))
    return WT_GRID_NO_HEADING;
  return (WtGridHeading) (base + ((eighths_of (a) + (apart == 2 ? 1 : -1)) & 7));
}

static gboolean
all_face (const WtParser *parser, WtGridDirection facing)
{
  WT_FOREACH (WtGridUnit, unit, parser->subject) {
    g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, unit);
    if (pose->facing != facing)
      return FALSE;
  }
  return TRUE;
}

static WtGridHeading
read_one_heading (WtParser *parser)
{
  WtGridTerm term = wt_parser_next (parser);

  if (term.kind == WT_WORD_HEADING)
    return term.value;
  if (all_face (parser, WT_GRID_NORTH))
    return WT_GRID_FORWARD;
  wt_parser_doubt (parser, _ ("Is “%s” forward, or up the map?"),
                   wt_parser_quote (parser, term.start, term.end));
  return wt_parser_choose (parser, 2) ? (WtGridHeading) WT_GRID_NORTH : WT_GRID_FORWARD;
}

static gboolean
is_heading (WtWordKind kind)
{
  return kind == WT_WORD_HEADING || kind == WT_WORD_UP;
}

static WtGridHeading
read_heading (WtParser *parser)
{
  WtGridHeading heading = read_one_heading (parser);
  const WtGridTerm *next = wt_parser_term (parser, 0);

  if (next->kind == WT_WORD_HEADING && combine (heading, next->value) != WT_GRID_NO_HEADING)
    return combine (heading, wt_parser_next (parser).value);
  return heading;
}

/* "N3" is a square, but after a bare "move" it may be north 3. */
static void
read_square (WtParser *parser, Way *way, gboolean after_to)
{
  WtGridTerm term = wt_parser_next (parser);
  g_autofree char *column = g_ascii_strdown (wt_column_label (wt_square_x (term.value)).text, -1);
  const WtGridWord *word = after_to ? NULL : wt_grid_word_find (column);
  int row = wt_square_y (term.value) + 1;

  way->to = term.value;
  if (!word || word->kind != WT_WORD_HEADING || row > MOST_DISTANCES_OFFERED)
    return;
  wt_parser_doubt (parser, _ ("Is “%s” a square, or a direction and a distance?"),
                   wt_parser_quote (parser, term.start, term.end));
  if (wt_parser_choose (parser, 2))
    *way = (Way){ .heading = word->value, .distance = row };
}

static void
slant (WtParser *parser, Way *way, WtGridHeading implied)
{
  if (!is_sideways (way->heading)) {
    if (eighths_of (way->heading) % 2 == 0 && !way->to)
      wt_parser_fail (parser, _ ("Which diagonal is meant?"));
    return;
  }
  if (implied == WT_GRID_NO_HEADING) {
    wt_parser_doubt (parser, _ ("Which diagonal is meant?"));
    implied = wt_parser_choose (parser, 2) ? WT_GRID_BACK : WT_GRID_FORWARD;
  }
  way->heading = combine (way->heading, implied);
}

static int
read_distance (WtParser *parser)
{
  WtGridTerm term = wt_parser_next (parser);

  if (term.kind != WT_WORD_FULLY && (term.value < 1 || term.value > WT_MAX_SQUARES))
    wt_parser_fail (parser, _ ("%d is no distance to move."), term.value);
  return term.value;
}

/* Reads a direction, a distance and a square, in any order, and each at most once. */
static Way
read_way (WtParser *parser, WtGridHeading implied)
{
  Way way = { WT_GRID_NO_HEADING, NOT_SAID, WT_NO_SQUARE };
  gboolean diagonal = FALSE;

  for (;;) {
    WtWordKind kind = wt_parser_peek (parser, 0);
    WtWordKind next = wt_parser_peek (parser, 1);
    if (is_heading (kind) && way.heading == WT_GRID_NO_HEADING) {
      way.heading = read_heading (parser);
    } else if (kind == WT_WORD_HEADING && diagonal &&
               combine (way.heading, wt_parser_term (parser, 0)->value) != WT_GRID_NO_HEADING) {
      way.heading = combine (way.heading, wt_parser_next (parser).value);
    } else if ((kind == WT_WORD_NUMBER || kind == WT_WORD_DISTANCE || kind == WT_WORD_FULLY) &&
               way.distance == NOT_SAID && !way.to) {
      way.distance = read_distance (parser);
    } else if (kind == WT_WORD_SQUARE && !way.to) {
      read_square (parser, &way, FALSE);
    } else if (kind == WT_WORD_TO && next == WT_WORD_SQUARE && !way.to) {
      wt_parser_next (parser);
      read_square (parser, &way, TRUE);
    } else if (kind == WT_WORD_DIAGONALLY || (kind == WT_WORD_ANGLE && is_heading (next)) ||
               (kind == WT_WORD_TO && is_heading (next) && way.heading == WT_GRID_NO_HEADING)) {
      diagonal = wt_parser_next (parser).kind != WT_WORD_TO || diagonal;
    } else {
      break;
    }
  }
  if (diagonal)
    slant (parser, &way, implied);
  if (way.heading == WT_GRID_NO_HEADING && !way.to)
    way.heading = implied;
  return way;
}

/* Where a square is given with a direction or a distance, they must agree. */
static void
reconcile (WtParser *parser, const WtGridUnit *unit, Way *way)
{
  if (!way->to || (way->heading == WT_GRID_NO_HEADING && way->distance <= 0))
    return;
  g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, unit);
  WtGridDirection direction = wt_grid_heading_direction (way->heading, pose->facing);
  if ((way->heading == WT_GRID_NO_HEADING || wt_grid_straight (pose->at, way->to) == direction) &&
      (way->distance <= 0 || wt_square_distance (pose->at, way->to) == way->distance))
    return;
  wt_parser_doubt (parser, _ ("That direction and distance do not lead to %s."),
                   wt_square_label (way->to).text);
  if (way->heading != WT_GRID_NO_HEADING && way->distance > 0 && wt_parser_choose (parser, 2))
    way->to = WT_NO_SQUARE;
}

static void
complete (WtParser *parser, Way *way)
{
  const WtGridUnit *first = wt_list_get (parser->subject, 0);

  if (!first)
    return;
  if (way->to && parser->subject->len > 1)
    wt_parser_fail (parser, _ ("Several units cannot all go to %s."),
                    wt_square_label (way->to).text);
  reconcile (parser, first, way);
  if (way->to)
    return;
  if (wt_parser_peek (parser, 0) == WT_WORD_TO && wt_word_picks (wt_parser_peek (parser, 1))) {
    g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, first);
    const WtGridUnit *target = wt_grid_unit (parser->view, wt_parse_target (parser, FALSE));
    wt_parser_doubt (parser, _ ("A move needs a direction or a square, and not a unit."));
    way->heading = target ? (WtGridHeading) wt_grid_bearing (pose->at, target->at) : way->heading;
  }
  if (way->heading == WT_GRID_NO_HEADING) {
    wt_parser_doubt (parser, _ ("Which way is the unit to move?"));
    way->heading = WT_GRID_FORWARD;
  }
  if (way->distance == NOT_SAID) {
    wt_parser_doubt (parser, _ ("How far is the unit to move?"));
    way->distance = (int) wt_parser_choose (
        parser, MIN (wt_grid_move (parser->view, first), MOST_DISTANCES_OFFERED));
  }
}

static void
add_moves (WtParser *parser, Way way)
{
  complete (parser, &way);
  WT_FOREACH (WtGridUnit, unit, parser->subject) {
    WtGridOrder *order = wt_grid_order_add (&parser->orders, WT_GRID_ORDER_MOVE, unit->number);
    order->to = way.to;
    order->heading = way.to ? WT_GRID_NO_HEADING : way.heading;
    order->distance = way.to ? 0 : MAX (way.distance, 0);
  }
}

/* Whether the next thing that the subject does is of a kind from @first to @last. */
static gboolean
goes_on_to (const WtParser *parser, WtWordKind first, WtWordKind last)
{
  guint ahead = 0;

  while (wt_word_parts (wt_parser_peek (parser, ahead)) ||
         wt_parser_peek (parser, ahead) == WT_WORD_TO)
    ahead++;
  return wt_parser_peek (parser, ahead) >= first && wt_parser_peek (parser, ahead) <= last;
}

void
wt_parse_move (WtParser *parser, const WtGridTerm *verb)
{
  Way way = read_way (parser, verb->value);

  /* In "advance and attack 14" the move is the charge. */
  if (way.distance == NOT_SAID && !way.to &&
      (way.heading == WT_GRID_FORWARD || way.heading == WT_GRID_NO_HEADING) &&
      goes_on_to (parser, WT_WORD_ATTACK, WT_WORD_ATTACK))
    return;
  add_moves (parser, way);
}

static void
add_withdrawal (WtParser *parser, const WtGridUnit *unit, WtGridOrderKind kind, Way way)
{
  g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, unit);
  WtGridOrder *order = wt_grid_order_add (&parser->orders, kind, unit->number);

  order->to = way.to;
  if (!way.to && way.distance > 0)
    order->to = wt_grid_step (pose->at, wt_grid_heading_direction (way.heading, pose->facing),
                              way.distance);
  if (!order->to && way.distance > 0)
    wt_parser_fail (parser, _ ("That square is off the field."));
  else if (!order->to && way.heading != WT_GRID_BACK)
    wt_parser_doubt (parser, _ ("How far is the unit to move?"));
}

void
wt_parse_withdrawal (WtParser *parser, const WtGridTerm *verb)
{
  gboolean orderly = verb->value || wt_parser_accept (parser, WT_WORD_ORDERLY);
  guint n_engaged = 0;

  if (wt_parser_accept (parser, WT_WORD_FROM))
    wt_parse_target (parser, TRUE);
  /* "Disengage and fall back 2" is one order. */
  if (verb->kind != WT_WORD_FALL_BACK &&
      (goes_on_to (parser, WT_WORD_FALL_BACK, WT_WORD_FALL_BACK) ||
       goes_on_to (parser, WT_WORD_MOVE, WT_WORD_MOVE)))
    while (!wt_word_acts (wt_parser_next (parser).kind) && !parser->failed)
      ;
  else if (goes_on_to (parser, WT_WORD_HEADING, WT_WORD_HEADING))
    while (wt_word_parts (wt_parser_peek (parser, 0)))
      wt_parser_next (parser);
  Way way = read_way (parser, WT_GRID_BACK);
  orderly = wt_parser_accept (parser, WT_WORD_ORDERLY) || orderly;
  WT_FOREACH (WtGridUnit, unit, parser->subject)
    n_engaged += unit->engaged != 0;
  if (n_engaged == 0 && verb->kind != WT_WORD_DISENGAGE) {
    add_moves (parser, way);
    return;
  }
  if (!orderly && verb->kind == WT_WORD_FALL_BACK) {
    wt_parser_doubt (parser,
                     _ ("The unit is engaged. Is it to disengage, or to try an orderly retreat?"));
    orderly = wt_parser_choose (parser, 2) == 1;
  }
  orderly = orderly || verb->kind == WT_WORD_RETREAT;
  WT_FOREACH (WtGridUnit, unit, parser->subject)
    add_withdrawal (parser, unit, orderly ? WT_GRID_ORDER_RETREAT : WT_GRID_ORDER_DISENGAGE, way);
}

/* Reads "left", "45 degrees right", "half left" or "to the north". @angle: (out): 0 if not said. */
static WtGridHeading
read_facing (WtParser *parser, int *angle)
{
  WtGridHeading heading = WT_GRID_NO_HEADING;

  for (*angle = 0;;) {
    const WtGridTerm *term = wt_parser_term (parser, 0);
    if (term->kind == WT_WORD_TO && is_heading (wt_parser_peek (parser, 1)) &&
        heading == WT_GRID_NO_HEADING)
      wt_parser_next (parser);
    else if (is_heading (term->kind) && heading == WT_GRID_NO_HEADING)
      heading = term->kind == WT_WORD_UP ? (wt_parser_next (parser), (WtGridHeading) WT_GRID_NORTH)
                                         : read_heading (parser);
    else if (term->kind == WT_WORD_ANGLE && !*angle)
      *angle = wt_parser_next (parser).value;
    else if (term->kind == WT_WORD_NUMBER && !*angle && term->value % 45 == 0 &&
             term->value <= 180 && !wt_grid_unit (parser->view, term->value))
      *angle = wt_parser_next (parser).value / 45;
    else
      return heading;
  }
}

static WtGridHeading
turn_by (WtGridHeading side, int angle)
{
  return (WtGridHeading) (WT_GRID_FORWARD + ((side == WT_GRID_RIGHT ? angle : -angle) & 7));
}

void
wt_parse_turn (WtParser *parser, const WtGridTerm *verb)
{
  int angle = 0;
  WtGridHeading heading = verb->value == WT_GRID_NO_HEADING ? read_facing (parser, &angle)
                                                            : (WtGridHeading) verb->value;
  gboolean open = !angle && (heading == WT_GRID_NO_HEADING || is_sideways (heading));
  WtSquare to = WT_NO_SQUARE;
  int target = 0;

  if (open && goes_on_to (parser, WT_WORD_ATTACK, WT_WORD_SHOOT)) {
    target = NOT_SAID;
  } else if (angle && (is_sideways (heading) || (angle == 4 && heading == WT_GRID_NO_HEADING))) {
    heading = turn_by (heading, angle);
  } else if (angle) {
    wt_parser_fail (parser, _ ("Is the turn to the left or to the right?"));
  } else if (heading == WT_GRID_NO_HEADING) {
    wt_parser_accept (parser, WT_WORD_TO);
    if (wt_parser_peek (parser, 0) == WT_WORD_SQUARE)
      to = wt_parser_next (parser).value;
    else
      target = wt_parse_target (parser, FALSE);
  } else if (open && verb->kind == WT_WORD_WHEEL) {
    wt_parser_doubt (parser, _ ("How far is the unit to turn?"));
    heading = turn_by (heading, 1 + (int) wt_parser_choose (parser, 2));
  }
  WT_FOREACH (WtGridUnit, unit, parser->subject) {
    WtGridOrder *order = wt_grid_order_add (&parser->orders, WT_GRID_ORDER_TURN, unit->number);
    order->heading = heading;
    order->target = target;
    order->to = to;
  }
}

static gboolean
is_subject (const WtParser *parser, int number)
{
  WT_FOREACH (WtGridUnit, unit, parser->subject)
    if (unit->number == number)
      return TRUE;
  return FALSE;
}

void
wt_parse_aim_turns (WtParser *parser, int target)
{
  const WtGridUnit *enemy = wt_grid_unit (parser->view, target);

  for (guint i = 0; enemy && i < wt_list_len (parser->orders); i++) {
    const WtGridOrder *order = parser->orders->items[i];
    if (order->target != NOT_SAID || !is_subject (parser, order->unit))
      continue;
    g_autoptr (WtGridOrder) turn = wt_record_copy (order);
    wt_list_remove (&parser->orders, i);
    g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, wt_grid_unit (parser->view, turn->unit));
    int angle = (int) (wt_grid_bearing (pose->at, enemy->at) - pose->facing) & 7;
    if ((turn->heading == WT_GRID_LEFT && angle < 4) ||
        (turn->heading == WT_GRID_RIGHT && (angle > 4 || !angle)))
      wt_parser_doubt (parser, _ ("The target is not on the side to which the unit is to turn."));
    turn->heading = WT_GRID_NO_HEADING;
    turn->target = target;
    wt_list_insert (&parser->orders, i, g_steal_pointer (&turn));
  }
}
