/* A statement, clause by clause: who acts, the verb, and what the verb takes. */
#include "wt-grid-parser.h"

#include "wt-grid-labels.h"
#include "wt-grid-plan.h"

static void
add_for_each (WtParser *parser, WtGridOrderKind kind)
{
  WT_FOREACH (WtGridUnit, unit, parser->subject)
    wt_grid_order_add (&parser->orders, kind, unit->number);
}

/* @term: (nullable). Returns: (nullable): of the formations that it fits, the one for @unit. */
static WtId
pick_formation (WtParser *parser, const WtGridTerm *term, const WtGridUnit *unit)
{
  const WtGridRules *rules = parser->view->rules;
  g_autoptr (WtIds) named = NULL;
  g_autoptr (WtIds) allowed = NULL;

  WT_FOREACH (WtGridFormation, formation, rules->formations) {
    if (term && !wt_grid_term_fits_formation (term, formation))
      continue;
    wt_ids_append (&named, formation->id);
    if (wt_grid_may_form (rules, wt_grid_unit_type (parser->view, unit->type), formation))
      wt_ids_append (&allowed, formation->id);
  }
  /* One that it cannot take is still what was ordered, and the rehearsal says why it is skipped. */
  if (wt_ids_len (allowed) == 1 || (term && named && !allowed))
    return *wt_ids_items (allowed ? allowed : named);
  wt_parser_doubt (parser, _ ("Which formation is meant?"));
  return wt_ids_items (allowed)[wt_parser_choose (parser, wt_ids_len (allowed))];
}

/* @term: (out): the formation, if one is named. Returns: whether it is. */
static gboolean
read_formation (WtParser *parser, WtGridTerm *term)
{
  WtWordKind first = wt_parser_peek (parser, 0);

  if ((first == WT_WORD_TO || first == WT_WORD_AT) &&
      wt_parser_peek (parser, 1) == WT_WORD_FORMATION)
    wt_parser_next (parser);
  if (wt_parser_peek (parser, 0) != WT_WORD_FORMATION)
    return FALSE;
  *term = wt_parser_next (parser);
  wt_parser_accept (parser, WT_WORD_FORMED);
  return TRUE;
}

static void
parse_form (WtParser *parser)
{
  WtGridTerm term;
  gboolean named = read_formation (parser, &term);

  WT_FOREACH (WtGridUnit, unit, parser->subject) {
    WtId formation = pick_formation (parser, named ? &term : NULL, unit);
    wt_grid_order_add (&parser->orders, WT_GRID_ORDER_FORM, unit->number)->formation = formation;
  }
}

static void
parse_unform (WtParser *parser, const WtGridTerm *verb)
{
  WtGridTerm term;

  if (!wt_parser_accept (parser, WT_WORD_UNFORMED) && !wt_parser_accept (parser, WT_WORD_FORMED) &&
      !read_formation (parser, &term) && !verb->value)
    wt_parser_doubt (parser, _ ("Is the unit to leave its formation?"));
  add_for_each (parser, WT_GRID_ORDER_UNFORM);
}

typedef struct {
  WtGridTerm formation; /* of WT_WORD_END where none is named */
  gboolean formed, unformed;
} Manner;

static void
read_manner (WtParser *parser, Manner *manner)
{
  read_formation (parser, &manner->formation);
  manner->formed = wt_parser_accept (parser, WT_WORD_FORMED) || manner->formed;
  manner->unformed = wt_parser_accept (parser, WT_WORD_UNFORMED) || manner->unformed;
}

/* To charge in a wedge, a unit must first be in one. */
static void
form_for_attack (WtParser *parser, const WtGridUnit *unit, const Manner *manner)
{
  g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, unit);
  gboolean named = manner->formation.kind == WT_WORD_FORMATION;

  if (!named && pose->formation)
    return;
  if (!named)
    wt_parser_doubt (parser, _ ("%s is in no formation. Is it to form up first?"),
                     wt_grid_unit_name (parser->view, unit->number));
  WtId formation = pick_formation (parser, named ? &manner->formation : NULL, unit);
  if (formation != pose->formation)
    wt_grid_order_add (&parser->orders, WT_GRID_ORDER_FORM, unit->number)->formation = formation;
}

static void
parse_common_blow (WtParser *parser, WtGridOrderKind kind)
{
  gboolean melee = kind == WT_GRID_ORDER_ATTACK;
  Manner manner = { .formed = FALSE };

  if (melee)
    read_manner (parser, &manner);
  int target = wt_parse_target (parser, melee);
  if (melee)
    read_manner (parser, &manner);
  wt_parse_aim_turns (parser, target);
  WT_FOREACH (WtGridUnit, unit, parser->failed ? NULL : parser->subject) {
    if (manner.formed || manner.formation.kind == WT_WORD_FORMATION)
      form_for_attack (parser, unit, &manner);
    WtGridOrder *order = wt_grid_order_add (&parser->orders, kind, unit->number);
    order->target = target;
    order->unformed = manner.unformed;
  }
}

static gboolean
says_nearest (const WtParser *parser)
{
  for (guint i = 0; i < parser->terms->len; i++)
    if (wt_parser_peek (parser, i) == WT_WORD_NEAREST)
      return TRUE;
  return FALSE;
}

/* Each unit has a nearest enemy of its own, so the words are read again for each. */
static void
parse_blow (WtParser *parser, WtGridOrderKind kind)
{
  if (wt_list_len (parser->subject) < 2 || !says_nearest (parser)) {
    parse_common_blow (parser, kind);
    return;
  }
  WtList *subject = g_steal_pointer (&parser->subject);
  g_autoptr (GArray) terms = g_array_copy (parser->terms);
  WT_FOREACH (WtGridUnit, unit, subject) {
    g_array_set_size (parser->terms, 0);
    g_array_append_vals (parser->terms, terms->data, terms->len);
    wt_list_take (&parser->subject, NULL);
    wt_list_append (&parser->subject, wt_record_ref (unit));
    parse_common_blow (parser, kind);
  }
  wt_list_take (&parser->subject, subject);
}

static void
parse_save (WtParser *parser, gboolean named)
{
  const WtGridUnit *first = wt_list_get (parser->subject, 0);

  if (named && first && first->state == WT_GRID_SHATTERED &&
      !wt_word_picks (wt_parser_peek (parser, 0))) {
    add_for_each (parser, WT_GRID_ORDER_SAVE);
    return;
  }
  do
    wt_grid_order_add (&parser->orders, WT_GRID_ORDER_SAVE, wt_parse_shattered (parser));
  while (wt_word_picks (wt_parser_peek (parser, 1)) && wt_parser_accept (parser, WT_WORD_AND));
}

static void
parse_hold (WtParser *parser)
{
  /* "Hold at K15" is a move for a unit that is elsewhere. */
  guint ahead = wt_parser_peek (parser, 0) == WT_WORD_AT;
  const WtGridTerm *term = wt_parser_term (parser, ahead);

  if (term->kind == WT_WORD_SQUARE && wt_list_len (parser->subject) == 1) {
    g_autoptr (WtGridUnit) pose = wt_parser_pose (parser, parser->subject->items[0]);
    WtSquare at = term->value;
    g_array_remove_range (parser->terms, 0, ahead + 1);
    if (pose->at != at) {
      wt_parser_doubt (parser, _ ("The unit is not at %s."), wt_square_label (at).text);
      if (wt_parser_choose (parser, 2) == 0) {
        wt_grid_order_add (&parser->orders, WT_GRID_ORDER_MOVE, pose->number)->to = at;
        return;
      }
    }
  }
  /* A unit with no order holds (F10), so "the rest hold" needs none, wherever it is written. */
  if (!parser->only_rest)
    add_for_each (parser, WT_GRID_ORDER_HOLD);
}

static WtGridOrderKind
order_of (WtWordKind verb)
{
  switch (verb) {
  case WT_WORD_MOVE:
    return WT_GRID_ORDER_MOVE;
  case WT_WORD_TURN:
  case WT_WORD_WHEEL:
    return WT_GRID_ORDER_TURN;
  case WT_WORD_ATTACK:
    return WT_GRID_ORDER_ATTACK;
  case WT_WORD_FORM:
  case WT_WORD_FORMED:
  case WT_WORD_FORMATION:
    return WT_GRID_ORDER_FORM;
  default:
    return WT_GRID_N_ORDER_KINDS;
  }
}

/* "If that fails, hold" guards all that the statement has ordered, and "if the turn fails" the
 * turn. No other condition can be given. */
static void
parse_fallback (WtParser *parser)
{
  WtGridOrderKind only = WT_GRID_N_ORDER_KINDS;
  gboolean fails = wt_parser_next (parser).kind == WT_WORD_OTHERWISE;
  gboolean guarded = FALSE;

  if (!fails && wt_parser_peek (parser, 1) == WT_WORD_FAILS)
    only = order_of (wt_parser_next (parser).kind);
  fails = fails || wt_parser_accept (parser, WT_WORD_FAILS);
  while (wt_word_parts (wt_parser_peek (parser, 0)))
    wt_parser_next (parser);
  if (!fails || !wt_parser_accept (parser, WT_WORD_HOLD)) {
    wt_parser_fail (parser,
                    _ ("The only condition that an order can have is “if that fails, hold”."));
    return;
  }
  for (guint i = 0; i < wt_list_len (parser->orders); i++) {
    WtGridOrder *order = wt_list_edit (&parser->orders, i);
    order->else_hold = order->else_hold || only == WT_GRID_N_ORDER_KINDS || order->kind == only;
    guarded = guarded || order->else_hold;
  }
  if (!guarded)
    wt_parser_fail (parser, _ ("“If that fails, hold” must follow its order, on the same line."));
}

/* "Attack 16 with the pikes": reads the subject, and takes its terms out. */
static gboolean
read_trailing_subject (WtParser *parser)
{
  guint ahead = 0;

  while (wt_parser_peek (parser, ahead) != WT_WORD_WITH) {
    if (wt_parser_peek (parser, ahead) == WT_WORD_END ||
        wt_word_parts (wt_parser_peek (parser, ahead)))
      return FALSE;
    ahead++;
  }
  g_autofree WtGridTerm *before =
      g_memdup2 (parser->terms->data, (ahead + 1) * sizeof (WtGridTerm));
  g_array_remove_range (parser->terms, 0, ahead + 1);
  wt_parse_subject (parser);
  g_array_prepend_vals (parser->terms, before, ahead);
  return TRUE;
}

/* "Move 8 forward 3" has a subject after its verb, where "then move 2 forward" has a distance. */
static gboolean
subject_follows (const WtParser *parser, WtWordKind verb)
{
  WtWordKind kind = wt_parser_peek (parser, 0);
  WtWordKind next = wt_parser_peek (parser, 1);
  WtWordKind third = wt_parser_peek (parser, 2);
  gboolean turns = verb == WT_WORD_TURN || verb == WT_WORD_WHEEL;

  if (verb == WT_WORD_ATTACK || verb == WT_WORD_SHOOT || verb == WT_WORD_SAVE ||
      !wt_word_picks (kind))
    return FALSE;
  if (!parser->subject)
    return kind != WT_WORD_NUMBER || verb != WT_WORD_MOVE || next != WT_WORD_END;
  if (kind == WT_WORD_NUMBER || kind == WT_WORD_SQUARE)
    return (next == WT_WORD_TO && third == WT_WORD_SQUARE) ||
           (next == WT_WORD_HEADING && (third == WT_WORD_NUMBER || third == WT_WORD_DISTANCE ||
                                        (turns && wt_parser_term (parser, 0)->value % 45 != 0)));
  return !turns || next == WT_WORD_HEADING;
}

/* A direction, a distance, "to" or a formation stands for its verb, and is left to be read. */
static WtGridTerm
read_verb (WtParser *parser)
{
  gboolean orderly = wt_parser_accept (parser, WT_WORD_ORDERLY);
  WtWordKind kind = wt_parser_peek (parser, 0);
  WtWordKind next = wt_parser_peek (parser, 1);

  if (kind == WT_WORD_FORMATION ||
      ((kind == WT_WORD_TO || kind == WT_WORD_AT) && next == WT_WORD_FORMATION))
    return (WtGridTerm){ .kind = WT_WORD_FORM };
  if (kind == WT_WORD_HEADING && next == WT_WORD_TURN &&
      wt_parser_peek (parser, 2) == WT_WORD_END) {
    g_array_remove_index (parser->terms, 1); /* "left face" */
    return (WtGridTerm){ WT_WORD_TURN, .value = WT_GRID_NO_HEADING };
  }
  if (kind == WT_WORD_HEADING || kind == WT_WORD_UP || kind == WT_WORD_TO ||
      kind == WT_WORD_SQUARE || kind == WT_WORD_NUMBER || kind == WT_WORD_DISTANCE ||
      kind == WT_WORD_DIAGONALLY || kind == WT_WORD_FULLY)
    return (WtGridTerm){ WT_WORD_MOVE, .value = WT_GRID_NO_HEADING };
  WtGridTerm verb = wt_parser_next (parser);
  if (verb.kind >= WT_WORD_DISENGAGE && verb.kind <= WT_WORD_FALL_BACK)
    verb.value = orderly;
  return verb;
}

static void
act (WtParser *parser, const WtGridTerm *verb)
{
  switch (verb->kind) {
  case WT_WORD_MOVE:
    wt_parse_move (parser, verb);
    break;
  case WT_WORD_TURN:
  case WT_WORD_WHEEL:
    wt_parse_turn (parser, verb);
    break;
  case WT_WORD_ATTACK:
  case WT_WORD_SHOOT:
    parse_blow (parser, verb->kind == WT_WORD_ATTACK ? WT_GRID_ORDER_ATTACK : WT_GRID_ORDER_SHOOT);
    break;
  case WT_WORD_FORM:
    parse_form (parser);
    break;
  case WT_WORD_UNFORM:
    parse_unform (parser, verb);
    break;
  case WT_WORD_STAKES:
    add_for_each (parser, WT_GRID_ORDER_STAKES);
    break;
  case WT_WORD_HOLD:
    parse_hold (parser);
    break;
  default:
    wt_parse_withdrawal (parser, verb);
  }
}

/* Puts last, among the orders from @first on, those of units whose way is blocked.
 * Returns: whether that changes their order. */
static gboolean
put_blocked_last (WtParser *parser, guint first)
{
  g_autoptr (WtList) all = wt_list_ref (parser->statement->earlier);
  g_autoptr (WtList) given = g_steal_pointer (&parser->orders);
  g_autoptr (GHashTable) blocked = g_hash_table_new (NULL, NULL);
  guint before = wt_list_len (all);

  WT_FOREACH (WtGridOrder, order, given)
    wt_list_append (&all, wt_record_ref (order));
  g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (parser->view, all);
  for (guint i = before + first; i < rehearsal->n_steps; i++) {
    const WtGridStep *step = &rehearsal->steps[i];
    if (step->refusal && step->refusal->reason == WT_GRID_REASON_BLOCKED)
      g_hash_table_add (blocked, GINT_TO_POINTER (step->order->unit));
  }
  for (int late = 0; late < 2; late++)
    for (guint i = 0; i < wt_list_len (given); i++) {
      const WtGridOrder *order = given->items[i];
      if (late == (i >= first && g_hash_table_contains (blocked, GINT_TO_POINTER (order->unit))))
        wt_list_append (&parser->orders, wt_record_ref (order));
    }
  return !wt_list_equal (given, parser->orders);
}

static gboolean
keeps_its_square (WtWordKind verb)
{
  return verb == WT_WORD_HOLD || verb == WT_WORD_TURN || verb == WT_WORD_SHOOT ||
         verb == WT_WORD_FORM || verb == WT_WORD_UNFORM || verb == WT_WORD_STAKES;
}

/* Of units that are given one order together, each waits for those in its way. */
static void
act_in_file (WtParser *parser, const WtGridTerm *verb)
{
  guint first = wt_list_len (parser->orders);

  act (parser, verb);
  if (keeps_its_square (verb->kind))
    return;
  for (guint rank = 1; rank < wt_list_len (parser->subject) && !parser->failed; rank++)
    if (!put_blocked_last (parser, first))
      break;
}

static void
fail_at (WtParser *parser, const WtGridTerm *term)
{
  const WtGridTerm *last = &parser->statement->terms[parser->statement->len - 1];
  wt_parser_fail (parser, _ ("No order can be made of “%s”."),
                  wt_parser_quote (parser, term->start, last->end));
}

/* "… and 2 left" may be a distance for the same unit, or half an order for unit 2. */
static gboolean
read_leading_subject (WtParser *parser)
{
  WtWordKind third = wt_parser_peek (parser, 2);

  if (!wt_word_picks (wt_parser_peek (parser, 0)))
    return FALSE;
  if (parser->orders && wt_parser_peek (parser, 0) == WT_WORD_NUMBER &&
      wt_parser_peek (parser, 1) == WT_WORD_HEADING &&
      (third == WT_WORD_END || wt_word_parts (third))) {
    wt_parser_doubt (parser, _ ("Is %d a distance, or another unit?"),
                     wt_parser_term (parser, 0)->value);
    if (wt_parser_choose (parser, 2) == 0)
      return FALSE;
  }
  wt_parse_subject (parser);
  while (wt_parser_accept (parser, WT_WORD_AND) || wt_parser_accept (parser, WT_WORD_THEN))
    ;
  return TRUE;
}

static void
parse_concession (WtParser *parser, const WtGridTerm *verb)
{
  if (!verb->value)
    wt_parser_doubt (parser, _ ("Is the whole battle conceded?"));
  wt_grid_order_add (&parser->orders, WT_GRID_ORDER_CONCEDE, 0);
}

/* In "hold the charge" and "break off the attack", the second verb is what is not to be done. */
static void
check_undoing (WtParser *parser, const WtGridTerm *verb)
{
  WtWordKind next = wt_parser_peek (parser, wt_parser_peek (parser, 0) == WT_WORD_TO);

  if ((verb->kind == WT_WORD_HOLD ||
       (verb->kind >= WT_WORD_UNFORM && verb->kind <= WT_WORD_FALL_BACK)) &&
      next >= WT_WORD_MOVE && next <= WT_WORD_FORM)
    fail_at (parser, verb);
}

static void
parse_clause (WtParser *parser)
{
  const WtGridTerm first = *wt_parser_term (parser, 0);
  gboolean named = read_leading_subject (parser);

  if (named && wt_parser_peek (parser, 0) == WT_WORD_END) {
    if (parser->orders)
      fail_at (parser, &first);
    return;
  }
  if (wt_parser_peek (parser, 0) == WT_WORD_TO && wt_parser_peek (parser, 1) < WT_WORD_HEADING &&
      wt_word_acts (wt_parser_peek (parser, 1)))
    wt_parser_next (parser);
  guint left = parser->terms->len;
  WtGridTerm verb = read_verb (parser);
  if (!named) {
    parser->after_verb = TRUE;
    if (subject_follows (parser, verb.kind))
      wt_parse_subject (parser);
    else
      read_trailing_subject (parser);
    parser->after_verb = FALSE;
  }
  if (!wt_word_acts (verb.kind))
    fail_at (parser, &verb);
  else if (verb.kind == WT_WORD_CONCEDE && (named || parser->orders))
    fail_at (parser, &first);
  else if (verb.kind == WT_WORD_CONCEDE)
    parse_concession (parser, &verb);
  else if (verb.kind == WT_WORD_SAVE)
    parse_save (parser, named);
  else if (verb.kind == WT_WORD_HOLD && !parser->subject)
    parser->only_rest = TRUE;
  else if (wt_parse_need_subject (parser))
    act_in_file (parser, &verb);
  check_undoing (parser, &verb);
  if (parser->terms->len == left && !parser->failed)
    fail_at (parser, wt_parser_term (parser, 0));
}

void
wt_parse_statement (WtParser *parser)
{
  for (WtWordKind kind; (kind = wt_parser_peek (parser, 0)) != WT_WORD_END;) {
    if (wt_word_parts (kind))
      wt_parser_next (parser);
    else if (kind == WT_WORD_IF || kind == WT_WORD_OTHERWISE)
      parse_fallback (parser);
    else
      parse_clause (parser);
  }
  WT_FOREACH (WtGridOrder, order, parser->orders)
    if (order->target < 0)
      wt_parser_fail (parser, _ ("Which way is the unit to turn?"));
}
