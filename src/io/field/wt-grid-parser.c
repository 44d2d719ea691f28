#include "wt-grid-parser.h"

#include "wt-grid-plan.h"

/* However many answers there are, no statement is read more often than this. */
#define MOST_RUNS 64

const WtGridTerm *
wt_parser_term (const WtParser *parser, guint ahead)
{
  static const WtGridTerm end = { .kind = WT_WORD_END };
  return !parser->failed && ahead < parser->terms->len
             ? &g_array_index (parser->terms, WtGridTerm, ahead)
             : &end;
}

const char *
wt_parser_quote (const WtParser *parser, guint start, guint end)
{
  g_autofree char *words = g_strndup (parser->statement->line + start, end - MIN (start, end));
  return wt_id (words);
}

WtGridTerm
wt_parser_next (WtParser *parser)
{
  WtGridTerm term = *wt_parser_term (parser, 0);

  if (term.unsure)
    wt_parser_doubt (parser, _ ("“%s” may be a slip for several things."),
                     wt_parser_quote (parser, term.start, term.end));
  if (term.kind != WT_WORD_END)
    g_array_remove_index (parser->terms, 0);
  return term;
}

gboolean
wt_parser_accept (WtParser *parser, WtWordKind kind)
{
  return wt_parser_peek (parser, 0) == kind && wt_parser_next (parser).kind == kind;
}

void
wt_parser_doubt (WtParser *parser, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (!parser->problem)
    parser->problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

guint
wt_parser_choose (WtParser *parser, guint count)
{
  if (count == 0 || parser->n_choices == WT_MOST_CHOICES) {
    parser->failed = TRUE;
    return 0;
  }
  parser->counts[parser->n_choices] = count;
  return parser->answers[parser->n_choices++];
}

static void
add_orders_of (WtList **orders, const WtList *more, int unit)
{
  WT_FOREACH (WtGridOrder, order, more)
    if (order->unit == unit && order->kind != WT_GRID_ORDER_HOLD)
      wt_list_append (orders, wt_record_ref (order));
}

WtGridUnit *
wt_parser_pose (const WtParser *parser, const WtGridUnit *unit)
{
  g_autoptr (WtList) orders = NULL;

  add_orders_of (&orders, parser->statement->earlier, unit->number);
  add_orders_of (&orders, parser->orders, unit->number);
  g_autoptr (WtGridRehearsal) rehearsal = orders ? wt_grid_rehearse (parser->view, orders) : NULL;
  return wt_record_ref (rehearsal ? wt_grid_unit (rehearsal->after, unit->number) : unit);
}

/* A table's row comes as "3,charge,14". */
static void
drop_last_comma (GArray *terms)
{
  const WtGridTerm *last =
      terms->len >= 3 ? &g_array_index (terms, WtGridTerm, terms->len - 1) : NULL;

  if (last && wt_word_picks (last->kind) && wt_word_parts (last[-1].kind) &&
      wt_word_acts (last[-2].kind) && last[-2].end + 1 == last[-1].end &&
      last[-1].end + 1 >= last->start)
    g_array_remove_index (terms, terms->len - 2);
}

/* Returns: the last of the run of unknown words that begins at @term. */
static const WtGridTerm *
last_unknown (const WtStatement *statement, const WtGridTerm *term)
{
  while (term + 1 < statement->terms + statement->len && term[1].kind == WT_WORD_UNKNOWN)
    term++;
  return term;
}

static void
begin (WtParser *parser)
{
  const WtStatement *statement = parser->statement;

  g_array_set_size (parser->terms, 0);
  wt_list_take (&parser->subject, wt_list_ref (statement->subject));
  wt_list_take (&parser->orders, NULL);
  parser->failed = parser->only_rest = FALSE;
  parser->n_choices = 0;
  parser->last_target = 0;
  for (const WtGridTerm *term = statement->terms; term < statement->terms + statement->len;
       term++) {
    if (term->kind != WT_WORD_UNKNOWN)
      g_array_append_vals (parser->terms, term, 1);
    else if (!parser->problem)
      wt_parser_doubt (parser, _ ("“%s” is not understood."),
                       wt_parser_quote (parser, term->start, last_unknown (statement, term)->end));
  }
  drop_last_comma (parser->terms);
}

/* Counts on, like an odometer. Returns: FALSE once every set of answers has been tried. */
static gboolean
next_answers (WtParser *parser)
{
  for (guint i = parser->n_choices; i-- > 0;) {
    if (++parser->answers[i] < parser->counts[i])
      return TRUE;
    parser->answers[i] = 0;
  }
  return FALSE;
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return wt_list_equal (a, b);
}

WtMeanings
wt_statement_read (const WtStatement *statement)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (WtGridTerm));
  WtParser parser = { statement, statement->view, .terms = terms };
  WtMeanings meanings = { .readings =
                              g_ptr_array_new_with_free_func ((GDestroyNotify) wt_list_unref) };
  guint runs = 0;

  do {
    begin (&parser);
    wt_parse_statement (&parser);
    if (!parser.failed && (parser.orders || !parser.problem) &&
        !g_ptr_array_find_with_equal_func (meanings.readings, parser.orders, are_equal, NULL))
      g_ptr_array_add (meanings.readings, wt_list_ref (parser.orders));
  } while (++runs < MOST_RUNS && meanings.readings->len < WT_MOST_READINGS &&
           next_answers (&parser));
  meanings.problem = parser.problem;
  meanings.subject = parser.problem ? NULL : wt_list_ref (parser.subject);
  meanings.heading = !parser.orders && !parser.only_rest && parser.subject != statement->subject;
  wt_list_unref (parser.subject);
  wt_list_unref (parser.orders);
  return meanings;
}

/* Whether @statement, with its terms from @first to @last as a name for that @unit, may mean
 * @orders, and has fewer than @n_readings. */
static gboolean
is_narrowed (const WtStatement *statement, guint first, guint last, int unit, const WtList *orders,
             guint n_readings)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (WtGridTerm));
  WtGridTerm name = { .start = statement->terms[first].start, .end = statement->terms[last].end };
  WtStatement trial = *statement;

  wt_grid_term_name_unit (&name, unit);
  g_array_append_vals (terms, statement->terms, first);
  g_array_append_val (terms, name);
  g_array_append_vals (terms, statement->terms + last + 1, statement->len - last - 1);
  trial.terms = &g_array_index (terms, WtGridTerm, 0);
  trial.len = terms->len;
  g_auto (WtMeanings) meanings = wt_statement_read (&trial);
  wt_ids_unref (name.ids);
  return meanings.readings->len < n_readings &&
         g_ptr_array_find_with_equal_func (meanings.readings, orders, are_equal, NULL);
}

WtGridNickname *
wt_statement_find_nickname (const WtStatement *statement, const WtList *orders)
{
  const WtGridOrder *order = wt_list_get (orders, wt_list_len (orders) - 1);
  guint first = 0;

  while (first < statement->len && statement->terms[first].kind != WT_WORD_UNKNOWN)
    first++;
  if (!order || first == statement->len)
    return NULL;
  guint last = (guint) (last_unknown (statement, &statement->terms[first]) - statement->terms);
  const char *word = wt_parser_quote (&(WtParser){ .statement = statement },
                                      statement->terms[first].start, statement->terms[last].end);
  if (!wt_lexicon_may_be_nickname (word))
    return NULL;
  g_auto (WtMeanings) meanings = wt_statement_read (statement);
  const int units[] = { order->unit, order->target };

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    if (units[i] <= 0 ||
        !is_narrowed (statement, first, last, units[i], orders, meanings.readings->len))
      continue;
    WtGridNickname *nickname = wt_record_new (&wt_grid_nickname_type);
    nickname->word = word;
    nickname->unit = units[i];
    return nickname;
  }
  return NULL;
}

void
wt_meanings_clear (WtMeanings *meanings)
{
  g_clear_pointer (&meanings->readings, g_ptr_array_unref);
  g_free (meanings->problem);
  wt_list_unref (meanings->subject);
}
