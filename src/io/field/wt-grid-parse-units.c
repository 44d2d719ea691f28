/* Picking out units. Each word of "the enemy levy at K12" narrows a pool, which is always of the
 * commander's view: what he cannot see is as if it were not there. */
#include "wt-grid-parser.h"

#include "wt-grid-labels.h"
#include "wt-grid-plan.h"

#define MOST_TARGETS_OFFERED 6

typedef enum {
  POOL_OWN,
  POOL_ENEMY,
  POOL_SHATTERED,
} Pool;

typedef struct {
  Pool pool;
  WtList *units;          /* WtGridUnit */
  const WtGridUnit *from; /* (nullable): whom "nearest" and "in front" are of */
  gboolean said;          /* some word has narrowed it */
  gboolean all;
} Pick;

static gboolean
is_in_pool (const WtGridBattle *view, const WtGridUnit *unit, Pool pool)
{
  const WtGridSide *side = wt_grid_side_of (view, unit);
  gboolean friendly = side && side->id == wt_grid_army_of (view, view->viewer)->side;

  if (!wt_grid_on_field (unit))
    return FALSE;
  if (pool == POOL_OWN)
    return unit->commander == view->viewer;
  return pool == POOL_ENEMY ? !friendly : friendly && unit->state == WT_GRID_SHATTERED;
}

/* Returns: (transfer full): by number, or with a unit to be seen @from, the nearest first. */
static WtList *
pool_new (const WtGridBattle *view, Pool pool, const WtGridUnit *from)
{
  WtList *units = NULL;

  WT_FOREACH (WtGridUnit, unit, view->units) {
    guint place = wt_list_len (units);
    if (!is_in_pool (view, unit, pool))
      continue;
    while (from && place > 0 &&
           wt_square_distance (from->at, ((const WtGridUnit *) units->items[place - 1])->at) >
               wt_square_distance (from->at, unit->at))
      place--;
    wt_list_insert (&units, place, wt_record_ref (unit));
  }
  return units;
}

static gboolean
has_order (const WtList *orders, int unit)
{
  WT_FOREACH (WtGridOrder, order, orders)
    if (order->unit == unit)
      return TRUE;
  return FALSE;
}

/* @last: of a range of numbers. */
static gboolean
fits (const WtParser *parser, const Pick *pick, const WtGridTerm *term, int last,
      const WtGridUnit *unit)
{
  const WtGridUnit *from = pick->from;

  switch (term->kind) {
  case WT_WORD_NUMBER:
  case WT_WORD_LABEL:
    return unit->number >= term->value && unit->number <= last;
  case WT_WORD_SQUARE:
    return unit->at == term->value;
  case WT_WORD_UNITS:
    return wt_grid_term_fits_unit (term, parser->view, unit);
  case WT_WORD_ALL:
    return pick->pool != POOL_OWN || unit->state == WT_GRID_STEADY;
  case WT_WORD_REST:
    return unit->state == WT_GRID_STEADY && !has_order (parser->statement->earlier, unit->number) &&
           !has_order (parser->orders, unit->number);
  case WT_WORD_PERSONAL:
    return unit->number == wt_grid_commander (parser->view, parser->view->viewer)->personal;
  case WT_WORD_ENEMY:
    return pick->pool == POOL_ENEMY;
  case WT_WORD_IN_FRONT:
    return from && wt_grid_straight (from->at, unit->at) == from->facing;
  case WT_WORD_THEM:
    return pick->pool == POOL_ENEMY &&
           (!parser->last_target || unit->number == parser->last_target);
  default:
    return TRUE;
  }
}

static void
narrow (const WtParser *parser, Pick *pick, const WtGridTerm *term, int last)
{
  for (guint i = wt_list_len (pick->units); i-- > 0;)
    if (!fits (parser, pick, term, last, pick->units->items[i]))
      wt_list_remove (&pick->units, i);
}

static int
squared_distance (const WtGridUnit *from, const WtGridUnit *to)
{
  int dx = wt_square_x (to->at) - wt_square_x (from->at);
  int dy = wt_square_y (to->at) - wt_square_y (from->at);
  return dx * dx + dy * dy;
}

/* A whole line may be as many squares away. Of those, he means the one that looks the nearest. */
static void
keep_nearest (Pick *pick)
{
  const WtGridUnit *first = wt_list_get (pick->units, 0);
  int least = G_MAXINT;

  if (!first || !pick->from)
    return;
  int squares = wt_square_distance (pick->from->at, first->at);
  WT_FOREACH (WtGridUnit, unit, pick->units)
    if (wt_square_distance (pick->from->at, unit->at) == squares)
      least = MIN (least, squared_distance (pick->from, unit));
  for (guint i = wt_list_len (pick->units); i-- > 0;) {
    const WtGridUnit *unit = pick->units->items[i];
    if (wt_square_distance (pick->from->at, unit->at) > squares ||
        squared_distance (pick->from, unit) > least)
      wt_list_remove (&pick->units, i);
  }
}

static gboolean
is_number (WtWordKind kind)
{
  return kind == WT_WORD_NUMBER || kind == WT_WORD_LABEL;
}

/* Whether the next term goes on describing the same units. In "knights 2 forward" it does not. */
static gboolean
continues (const WtParser *parser, const Pick *pick, gboolean numbered, gboolean placed)
{
  WtWordKind kind = wt_parser_peek (parser, 0);
  WtWordKind next = wt_parser_peek (parser, 1);

  if (kind == WT_WORD_NUMBER && pick->said && (next == WT_WORD_HEADING || next == WT_WORD_UP) &&
      wt_parser_peek (parser, 2) != WT_WORD_NUMBER &&
      wt_parser_peek (parser, 2) != WT_WORD_DISTANCE)
    return FALSE;
  /* So too in "advance the knights 2". */
  if (kind == WT_WORD_NUMBER && pick->said && pick->pool == POOL_OWN && parser->after_verb &&
      next != WT_WORD_HEADING && next != WT_WORD_NUMBER && next != WT_WORD_TO)
    return FALSE;
  if (is_number (kind))
    return !numbered && !(placed && kind == WT_WORD_NUMBER);
  if (kind == WT_WORD_AT || (kind == WT_WORD_FROM && pick->pool == POOL_OWN))
    return next == WT_WORD_SQUARE && !placed;
  /* "8 R13" and "knights K12" say where to go. */
  if (kind == WT_WORD_SQUARE)
    return !placed && (pick->pool != POOL_OWN || !pick->said || wt_word_acts (next));
  return wt_word_picks (kind);
}

/* After a target, "ahead" says where it is; but "ahead 2" is another order. */
static void
read_ahead_as_place (WtParser *parser)
{
  const WtGridTerm *term = wt_parser_term (parser, 0);
  WtWordKind next = wt_parser_peek (parser, 1);

  if (term->kind == WT_WORD_HEADING && term->value == WT_GRID_FORWARD && next != WT_WORD_NUMBER &&
      next != WT_WORD_DISTANCE)
    g_array_index (parser->terms, WtGridTerm, 0).kind = WT_WORD_IN_FRONT;
}

/* Returns: the term that ends the range that @first begins, or else @first. */
static WtGridTerm
read_range (WtParser *parser, Pick *pick, const WtGridTerm *first)
{
  if (!is_number (first->kind) || wt_parser_peek (parser, 0) != WT_WORD_THROUGH ||
      !is_number (wt_parser_peek (parser, 1)))
    return *first;
  wt_parser_next (parser);
  WtGridTerm last = wt_parser_next (parser);
  pick->all = TRUE;
  if (wt_grid_units_index (pick->units, first->value) < 0 ||
      wt_grid_units_index (pick->units, last.value) < 0)
    wt_parser_doubt (parser, _ ("“%s” takes in other units than these."),
                     wt_parser_quote (parser, first->start, last.end));
  return last;
}

static void
read_pick (WtParser *parser, Pick *pick)
{
  gboolean numbered = FALSE;
  gboolean placed = FALSE;
  gboolean nearest = FALSE;
  int count = 0;

  parser->said_from = parser->said_to = wt_parser_term (parser, 0)->start;
  for (;;) {
    if (pick->pool == POOL_ENEMY)
      read_ahead_as_place (parser);
    if (!continues (parser, pick, numbered, placed))
      break;
    if (!wt_parser_accept (parser, WT_WORD_AT))
      wt_parser_accept (parser, WT_WORD_FROM);
    WtGridTerm term = wt_parser_next (parser);
    WtGridTerm last = read_range (parser, pick, &term);
    narrow (parser, pick, &term, last.value);
    parser->said_to = last.end;
    parser->only_rest = parser->only_rest || term.kind == WT_WORD_REST;
    numbered = numbered || is_number (term.kind);
    placed = placed || term.kind == WT_WORD_SQUARE;
    nearest = nearest || term.kind == WT_WORD_NEAREST || term.kind == WT_WORD_IN_FRONT;
    count = term.kind == WT_WORD_ALL ? term.value : count;
    pick->all = pick->all || term.kind == WT_WORD_ALL || term.kind == WT_WORD_REST;
    pick->said = pick->said || (term.kind != WT_WORD_UNIT && term.kind != WT_WORD_ENEMY &&
                                (term.kind != WT_WORD_THEM || parser->last_target));
  }
  if (nearest && pick->pool == POOL_ENEMY && wt_list_len (parser->subject) > 1)
    wt_parser_fail (parser, _ ("That may be another enemy for each unit. Name the target."));
  if (nearest)
    keep_nearest (pick);
  if (count > 0 && count != (int) wt_list_len (pick->units))
    pick->all = FALSE;
}

static const char *
said (const WtParser *parser)
{
  return wt_parser_quote (parser, parser->said_from, parser->said_to);
}

static const char *
viewer_name (const WtParser *parser)
{
  return wt_grid_commander_name (parser->view, parser->view->viewer);
}

static void
add_subjects (WtParser *parser, WtList **subject)
{
  Pick pick = { POOL_OWN, .units = pool_new (parser->view, POOL_OWN, NULL) };

  read_pick (parser, &pick);
  g_autoptr (WtList) units = pick.units;
  guint len = wt_list_len (units);
  guint answer = 0;
  if (len == 0 && !parser->only_rest) {
    wt_parser_fail (parser, _ ("“%s” is none of %s’s units on the field."), said (parser),
                    viewer_name (parser));
  } else if (len > 1 && !pick.all) {
    wt_parser_doubt (parser, _ ("“%s” fits several units. All of them, or one?"), said (parser));
    answer = wt_parser_choose (parser, len + 1);
  }
  for (guint i = 0; i < len; i++)
    if (answer == 0 || answer == i + 1)
      wt_list_append (subject, wt_record_ref (units->items[i]));
}

void
wt_parse_subject (WtParser *parser)
{
  WtList *subject = NULL;

  parser->only_rest = FALSE;
  do {
    add_subjects (parser, &subject);
    /* A comma and an "and" may come together, and a list may have neither. */
    guint gap = 0;
    while (wt_parser_peek (parser, gap) == WT_WORD_AND)
      gap++;
    WtWordKind next = wt_parser_peek (parser, gap);
    WtWordKind after = wt_parser_peek (parser, gap + 1);
    if (!wt_word_picks (next) || (gap == 0 && next != WT_WORD_LABEL) ||
        (next == WT_WORD_NUMBER && after == WT_WORD_HEADING &&
         wt_parser_peek (parser, gap + 2) == WT_WORD_END))
      break;
    g_array_remove_range (parser->terms, 0, gap);
  } while (!parser->failed);
  wt_list_take (&parser->subject, subject);
}

gboolean
wt_parse_need_subject (WtParser *parser)
{
  if (parser->subject || parser->only_rest)
    return !parser->failed;
  g_autoptr (WtList) units = pool_new (parser->view, POOL_OWN, NULL);
  if (wt_list_len (units) != 1)
    wt_parser_doubt (parser, _ ("Which unit is this for?"));
  const WtGridUnit *unit = wt_list_get (units, wt_parser_choose (parser, wt_list_len (units)));
  if (unit)
    wt_list_append (&parser->subject, wt_record_ref (unit));
  return !parser->failed;
}

static int
choose_among (WtParser *parser, const WtList *units)
{
  guint answer = wt_parser_choose (parser, MIN (wt_list_len (units), MOST_TARGETS_OFFERED));
  return parser->failed ? 0 : ((const WtGridUnit *) wt_list_get (units, answer))->number;
}

/* Returns: the one enemy that @unit is engaged with, or else the first in the line that it faces,
 * within its Move; or 0. A bare "charge" can mean no other. */
static int
only_opponent (const WtParser *parser, const WtGridUnit *unit, const WtList *enemies)
{
  int found = 0;

  WT_FOREACH (WtGridUnit, enemy, enemies) {
    WtGridDirection way = wt_grid_straight (unit->at, enemy->at);
    int distance = wt_square_distance (unit->at, enemy->at);
    if (!unit->engaged && way == unit->facing && distance <= wt_grid_move (parser->view, unit) + 1)
      return enemy->number;
    if (distance == 1 && unit->engaged & 1U << way)
      found = found ? -1 : enemy->number;
  }
  return MAX (found, 0);
}

static int
settle_target (WtParser *parser, const Pick *pick, gboolean melee)
{
  g_autoptr (WtList) enemies = pool_new (parser->view, POOL_ENEMY, pick->from);

  if (pick->said && wt_list_len (pick->units) == 1)
    return ((const WtGridUnit *) pick->units->items[0])->number;
  int only = melee && !pick->said && wt_list_len (parser->subject) == 1
                 ? only_opponent (parser, pick->from, enemies)
                 : 0;
  if (only)
    return only;
  if (!pick->said)
    wt_parser_doubt (parser, enemies ? _ ("Which enemy is meant?") : _ ("No enemy is in sight."));
  else if (wt_list_len (pick->units) == 0)
    wt_parser_doubt (parser, _ ("“%s” is no enemy that %s can see."), said (parser),
                     viewer_name (parser));
  else
    wt_parser_doubt (parser, _ ("“%s” fits several enemies."), said (parser));
  return choose_among (parser, wt_list_len (pick->units) > 0 ? pick->units : enemies);
}

int
wt_parse_target (WtParser *parser, gboolean melee)
{
  const WtGridUnit *first = wt_list_get (parser->subject, 0);
  g_autoptr (WtGridUnit) from = first ? wt_parser_pose (parser, first) : NULL;
  Pick pick = { POOL_ENEMY, pool_new (parser->view, POOL_ENEMY, from), .from = from };

  while (wt_parser_accept (parser, WT_WORD_AT) || wt_parser_accept (parser, WT_WORD_TO))
    ;
  read_pick (parser, &pick);
  parser->last_target = settle_target (parser, &pick, melee);
  wt_list_unref (pick.units);
  return parser->last_target;
}

int
wt_parse_shattered (WtParser *parser)
{
  g_autoptr (WtList) shattered = pool_new (parser->view, POOL_SHATTERED, NULL);
  Pick pick = { POOL_SHATTERED, .units = wt_list_ref (shattered) };

  wt_parser_accept (parser, WT_WORD_AT);
  read_pick (parser, &pick);
  g_autoptr (WtList) units = pick.units;
  if (wt_list_len (units) == 1)
    return ((const WtGridUnit *) units->items[0])->number;
  if (wt_list_len (units) > 1 || !pick.said)
    wt_parser_doubt (parser, shattered ? _ ("Which shattered unit is meant?")
                                       : _ ("No friendly unit in sight is shattered."));
  else
    wt_parser_doubt (parser, _ ("“%s” is no shattered friend that %s can see."), said (parser),
                     viewer_name (parser));
  return choose_among (parser, wt_list_len (units) > 0 ? units : shattered);
}
