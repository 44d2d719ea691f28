#include "wt-grid-terms.h"

#include <string.h>

#define LONGEST_NAME 8
#define DIGITS "0123456789"
#define DEGREES_IN_AN_EIGHTH 45

/* What stands before a colon is somebody's name unless it reads as part of an order. */
static gboolean
is_label (const char *words, gconstpointer scope)
{
  g_autoptr (GArray) terms = wt_grid_terms_new (scope, words);
  g_autoptr (GArray) senders = wt_scope_senders (&((const WtGridScope *) scope)->senders, words);
  gboolean strange = FALSE;

  if (senders->len > 0 && g_array_index (senders, WtSense, 0).fit == WT_FIT_FULL)
    return FALSE;
  for (guint i = 0; i < terms->len; i++) {
    WtWordKind kind = g_array_index (terms, WtGridTerm, i).kind;
    if (wt_word_acts (kind) || kind == WT_WORD_MESSAGE || (i == 0 && kind == WT_WORD_TO) ||
        (wt_word_picks (kind) && !strange))
      return TRUE;
    strange = strange || kind == WT_WORD_UNKNOWN || kind == WT_WORD_COMMANDER;
  }
  return !strange;
}

static void
add_name (WtList **names, WtId id, const char *name)
{
  WtGridSide *named = wt_list_add_new (names, &wt_grid_side_type); /* as any WtNamed would do */
  named->id = id;
  named->name = name;
}

gboolean
wt_grid_is_others_signature (const WtGridBattle *battle, const char *sender)
{
  g_autoptr (WtList) others = NULL;

  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    if (commander->id == battle->turn)
      continue;
    add_name (&others, commander->id, commander->name);
    if (commander->player)
      add_name (&others, commander->id, commander->player);
  }
  WtScope scope = { .gazetteer = wt_gazetteer_new_of (others, WT_ROLE_COMMANDER) };
  g_autoptr (GArray) senses = wt_scope_senders (&scope, sender);

  wt_gazetteer_free (scope.gazetteer);
  return senses->len > 0;
}

WtGridScope *
wt_grid_scope_new (const WtGridBattle *view, const WtList *players)
{
  WtGridScope *scope = g_new0 (WtGridScope, 1);
  g_autoptr (WtList) people = wt_list_ref (view->commanders);
  g_autoptr (WtList) units = wt_list_ref (view->rules->unit_types);

  WT_FOREACH (WtGridCommander, commander, players)
    if (commander->player && wt_grid_commander (view, commander->id))
      add_name (&people, commander->id, commander->player);
  WT_FOREACH (WtGridUnit, unit, view->units)
    if (unit->name && wt_grid_on_field (unit))
      add_name (&units, wt_id (wt_grid_unit_label (unit->number).text), unit->name);
  scope->view = view;
  scope->senders = (WtScope){ .gazetteer = wt_gazetteer_new_of (people, WT_ROLE_COMMANDER),
                              .is_label = is_label,
                              .label_data = scope };
  scope->units = wt_gazetteer_new_of (units, WT_ROLE_FORCE);
  scope->formations = wt_gazetteer_new_of (view->rules->formations, WT_ROLE_UNKNOWN);
  scope->nicknames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return scope;
}

void
wt_grid_scope_set_nicknames (WtGridScope *scope, const WtList *nicknames)
{
  g_hash_table_remove_all (scope->nicknames);
  WT_FOREACH (WtGridNickname, nickname, nicknames) {
    g_autoptr (GArray) tokens = wt_tokens_new (nickname->word);
    if (nickname->unit && tokens->len > 0)
      g_hash_table_insert (scope->nicknames, wt_name_key (tokens, 0, tokens->len),
                           GINT_TO_POINTER (nickname->unit));
  }
}

void
wt_grid_scope_free (WtGridScope *scope)
{
  wt_gazetteer_free (scope->senders.gazetteer);
  wt_gazetteer_free (scope->units);
  wt_gazetteer_free (scope->formations);
  g_hash_table_unref (scope->nicknames);
  g_free (scope);
}

static gboolean
is_in_group (WtUnitGroup group, WtGridKit kit)
{
  switch (group) {
  case WT_GROUP_BOWS:
    return kit.weapon && !kit.weapon->gunpowder;
  case WT_GROUP_HANDGUNS:
  case WT_GROUP_CANNON:
    return kit.weapon && kit.weapon->gunpowder &&
           (kit.weapon->reload > 0) == (group == WT_GROUP_CANNON);
  case WT_GROUP_GUNS:
    return kit.weapon && kit.weapon->gunpowder;
  case WT_GROUP_SHOOTERS:
    return kit.weapon != NULL;
  default:
    return kit.mounted == (group == WT_GROUP_MOUNTED);
  }
}

void
wt_grid_term_name_unit (WtGridTerm *term, int number)
{
  WtId label = wt_id (wt_grid_unit_label (number).text);

  term->kind = WT_WORD_UNITS;
  term->ids = wt_ids_new (&label, 1);
}

gboolean
wt_grid_term_fits_unit (const WtGridTerm *term, const WtGridBattle *view, const WtGridUnit *unit)
{
  if (!term->ids)
    return is_in_group (term->value,
                        wt_grid_kit (view->rules, wt_grid_unit_type (view, unit->type)));
  return wt_ids_contain (term->ids, unit->type) ||
         wt_ids_contain (term->ids, wt_id (wt_grid_unit_label (unit->number).text));
}

gboolean
wt_grid_term_fits_formation (const WtGridTerm *term, const WtGridFormation *formation)
{
  if (term->ids)
    return wt_ids_contain (term->ids, formation->id);
  if (term->value == WT_GROUP_WEDGE)
    return formation->charge > 0 || formation->against_wall > 0;
  return term->value == WT_GROUP_WALL ? formation->wall : formation->all_round;
}

/* Takes the names that fit @key best, of whichever kind, if they fit as well as @worst. */
static gboolean
find_name (const WtGridScope *scope, const char *key, WtFit worst, WtGridTerm *term)
{
  const WtGazetteer *const books[] = { scope->units, scope->formations, scope->senders.gazetteer };
  static const WtWordKind kinds[] = { WT_WORD_UNITS, WT_WORD_FORMATION, WT_WORD_COMMANDER };
  int best = (int) worst + 1;

  for (gsize i = 0; i < G_N_ELEMENTS (books); i++) {
    g_autoptr (GArray) senses = g_array_new (FALSE, FALSE, sizeof (WtSense));
    wt_gazetteer_find (books[i], key, worst >= WT_FIT_LOOSE, senses);
    for (guint j = 0; j < senses->len; j++) {
      const WtSense *sense = &g_array_index (senses, WtSense, j);
      if ((int) sense->fit < best) {
        best = (int) sense->fit;
        term->kind = kinds[i];
        term->unsure = sense->fit == WT_FIT_UNSURE || senses->len > WT_MAX_SENSES;
        wt_ids_take (&term->ids, NULL);
      }
      if ((int) sense->fit == best && term->kind == kinds[i] && best <= (int) worst)
        wt_ids_add (&term->ids, sense->id);
    }
  }
  return term->ids != NULL;
}

static gboolean
take_word (const WtGridWord *word, WtGridTerm *term)
{
  if (word) {
    term->kind = word->kind;
    term->value = word->value;
  }
  return word != NULL;
}

static gboolean
is_particle (const WtToken *token)
{
  return !token->is_word || g_str_equal (token->text, "the") || g_str_equal (token->text, "of");
}

/* An everyday word gives way only to a name in full, and a nickname to either. */
static gboolean
read_phrase (const WtGridScope *scope, const GArray *tokens, guint first, guint len,
             WtGridTerm *term)
{
  const WtToken *token = &g_array_index (tokens, WtToken, first);
  g_autofree char *phrase = wt_tokens_join (tokens, first, len, " ");
  g_autofree char *key = wt_name_key (tokens, first, len);
  const WtGridWord *word = wt_grid_word_find (phrase);
  gboolean may_be_name = !is_particle (token) && !is_particle (token + len - 1) &&
                         !strpbrk (phrase, ",;>") && (!word || word->kind <= WT_WORD_FILLER);
  gboolean may_be_loose = !strpbrk (phrase, DIGITS);

  if (may_be_name && find_name (scope, key, word ? WT_FIT_FULL : WT_FIT_PART, term))
    return TRUE;
  if (take_word (word, term))
    return TRUE;
  int nicknamed = may_be_name ? GPOINTER_TO_INT (g_hash_table_lookup (scope->nicknames, key)) : 0;
  if (nicknamed) {
    wt_grid_term_name_unit (term, nicknamed);
    return TRUE;
  }
  for (guint i = 0; i < len; i++)
    may_be_loose =
        may_be_loose && token[i].is_word && token[i].text[1] && !wt_grid_word_find (token[i].text);
  if (!may_be_name || !may_be_loose)
    return FALSE;
  const WtGridWord *near = len == 1 ? wt_grid_word_near (phrase) : NULL;
  if (!find_name (scope, key, WT_FIT_UNSURE, term))
    return take_word (near, term);
  term->unsure = term->unsure || (near && near->kind != term->kind);
  return TRUE;
}

static WtGridTerm *
last_term (GArray *terms)
{
  static WtGridTerm none;
  return terms->len > 0 ? &g_array_index (terms, WtGridTerm, terms->len - 1) : &none;
}

/* Makes one term of "unit 3", "2 squares", "200 ft" and "45 degrees". Returns: whether it did. */
static gboolean
join (WtGridTerm *last, const WtGridTerm *term)
{
  int each = term->kind == WT_WORD_DEGREES ? DEGREES_IN_AN_EIGHTH : term->value;

  if (last->kind == WT_WORD_UNIT && (term->kind == WT_WORD_NUMBER || term->kind == WT_WORD_LABEL)) {
    last->kind = WT_WORD_LABEL;
    last->value = term->value;
  } else if (last->kind == WT_WORD_NUMBER &&
             (term->kind == WT_WORD_SQUARES || term->kind == WT_WORD_DEGREES)) {
    last->kind = term->kind == WT_WORD_DEGREES ? WT_WORD_ANGLE : WT_WORD_DISTANCE;
    last->kind = last->value % each == 0 ? last->kind : WT_WORD_UNKNOWN;
    last->value /= each;
  } else if (last->kind == WT_WORD_SQUARES && term->kind == WT_WORD_SQUARE) {
    *last = *term;
  } else {
    return FALSE;
  }
  last->end = term->end;
  return TRUE;
}

static void
add_term (GArray *terms, WtGridTerm term)
{
  /* "Round 2" is a title. */
  if (term.kind == WT_WORD_NUMBER && last_term (terms)->kind == WT_WORD_ROUND)
    g_array_set_size (terms, terms->len - 1);
  else if (term.kind != WT_WORD_FILLER && !join (last_term (terms), &term))
    g_array_append_val (terms, term);
}

static int
read_number (const char *digits)
{
  return (int) MIN (g_ascii_strtoull (digits, NULL, 10), 1000000);
}

/* Whether only a dash stands between the last term and this. */
static gboolean
follows_dash (const char *line, const WtGridTerm *last, const WtToken *token)
{
  g_autofree char *gap = g_strstrip (g_strndup (line + last->end, token->start - last->end));
  return g_str_equal (gap, "-") || g_str_equal (gap, "–");
}

/* Reads a token with a digit in it: "3", "K12", "200ft", "fwd2". Returns: whether it could. */
static gboolean
read_figures (const WtGridScope *scope, const char *line, const WtToken *token, GArray *terms)
{
  WtGridTerm term = { .start = token->start, .end = token->end };
  WtGridTerm word = term;
  const char *digits = strpbrk (token->text, DIGITS);
  const char *after = digits ? digits + strspn (digits, DIGITS) : NULL;
  WtSquare square = wt_square_parse (token->text);

  if (!digits || (digits > token->text && *after))
    return FALSE;
  g_autofree char *letters =
      *after ? g_strdup (after) : g_strndup (token->text, digits - token->text);
  gboolean worded =
      *letters && take_word (wt_grid_word_find (letters), &word) && word.kind > WT_WORD_NEGATION;
  if (square && (!worded || wt_grid_ground_has (scope->view->ground, square))) {
    add_term (terms, (WtGridTerm){ WT_WORD_SQUARE, square, .start = term.start, .end = term.end });
    return TRUE;
  }
  if (*letters && !worded)
    return FALSE;
  const WtGridTerm *last = last_term (terms);
  if ((last->kind == WT_WORD_NUMBER || last->kind == WT_WORD_LABEL) && !*letters &&
      follows_dash (line, last, token))
    add_term (terms, (WtGridTerm){ WT_WORD_THROUGH, .start = last->end, .end = term.start });
  term.kind = token->start > 0 && line[token->start - 1] == '#' ? WT_WORD_LABEL : WT_WORD_NUMBER;
  term.value = read_number (digits);
  /* "Forward -2" may well mean back. */
  if (last_term (terms)->kind == WT_WORD_HEADING && token->start > 1 &&
      g_str_has_prefix (line + token->start - 2, " -")) {
    term.kind = WT_WORD_UNKNOWN;
    term.start--;
  }
  if (worded && !*after)
    add_term (terms, word);
  add_term (terms, term);
  if (*after)
    add_term (terms, word);
  return TRUE;
}

/* Takes the point and the figures after a number, which a spreadsheet may have added. No order has
 * a fraction in it. Returns: how many tokens those are. */
static guint
read_fraction (const GArray *tokens, guint at, WtGridTerm *number)
{
  const WtToken *token = &g_array_index (tokens, WtToken, at);

  if (at + 2 >= tokens->len || (number->kind != WT_WORD_NUMBER && number->kind != WT_WORD_LABEL) ||
      !g_str_equal (token[1].text, ".") || token[2].start != token->end + 1 ||
      !g_ascii_isdigit (*token[2].text))
    return 0;
  number->end = token[2].end;
  if (strspn (token[2].text, "0") < strlen (token[2].text))
    number->kind = WT_WORD_UNKNOWN;
  return 2;
}

/* Returns: how many tokens from @first could be one term. None runs on past a colon. */
static guint
reach (const char *line, const GArray *tokens, guint first)
{
  const WtToken *token = &g_array_index (tokens, WtToken, first);
  guint len = 1;

  while (len < LONGEST_NAME && first + len < tokens->len &&
         !memchr (line + token[len - 1].end, ':', token[len].start - token[len - 1].end))
    len++;
  return len;
}

static void
clear_term (gpointer term)
{
  wt_ids_unref (((WtGridTerm *) term)->ids);
}

static gboolean
blank (const GMatchInfo *match, GString *out, gpointer unused)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_append_printf (out, "%*s", end - start, "");
  return FALSE;
}

/* Returns: (transfer full): the tokens of @line, less a forum's tags for emphasis and lists. */
static GArray *
tokens_of (const char *line)
{
  if (!strchr (line, '['))
    return wt_tokens_new (line);
  g_autoptr (GRegex) tags =
      g_regex_new ("\\[/?([biu]|list|color|size|font)(=[^]]*)?\\]", G_REGEX_CASELESS, 0, NULL);
  g_autofree char *plain = g_regex_replace_eval (tags, line, -1, 0, 0, blank, NULL, NULL);
  return wt_tokens_new (plain);
}

static gboolean
names_a_unit (const WtGridTerm *term)
{
  return term->kind == WT_WORD_NUMBER || term->kind == WT_WORD_LABEL ||
         term->kind == WT_WORD_SQUARE || term->kind == WT_WORD_UNITS;
}

/* Turns the German "3: 14 angreifen" into "3: angreifen 14". */
static void
put_verbs_first (const char *line, GArray *terms)
{
  for (guint i = 1; i < terms->len; i++) {
    WtGridTerm *verb = &g_array_index (terms, WtGridTerm, i);
    WtGridTerm object = verb[-1];
    gboolean has_object = object.kind == WT_WORD_FORMATION ||
                          (i > 1 && names_a_unit (&object) && names_a_unit (&verb[-2]));
    gboolean is_last =
        i + 1 == terms->len || verb[1].kind == WT_WORD_AND || verb[1].kind == WT_WORD_THEN;
    if (!has_object || !is_last || !wt_word_acts (verb->kind))
      continue;
    g_autofree char *written = g_strndup (line + verb->start, verb->end - verb->start);
    g_autoptr (GArray) tokens = wt_tokens_new (written);
    g_autofree char *phrase = wt_tokens_join (tokens, 0, tokens->len, " ");
    if (!wt_lexicon_follows_target (phrase))
      continue;
    verb->start = object.start;
    object.end = verb->end;
    verb[-1] = *verb;
    *verb = object;
  }
}

GArray *
wt_grid_terms_new (const WtGridScope *scope, const char *line)
{
  g_autoptr (GArray) tokens = tokens_of (line);
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (WtGridTerm));

  g_array_set_clear_func (terms, clear_term);
  for (guint at = 0, len; at < tokens->len; at += len) {
    const WtToken *token = &g_array_index (tokens, WtToken, at);
    WtGridTerm term = { WT_WORD_UNKNOWN, .start = token->start };
    len = reach (line, tokens, at);
    while (len > 1 && !read_phrase (scope, tokens, at, len, &term))
      len--;
    if (len == 1 && read_figures (scope, line, token, terms)) {
      len += read_fraction (tokens, at, last_term (terms));
      continue;
    }
    if (len == 1)
      read_phrase (scope, tokens, at, 1, &term);
    term.end = token[len - 1].end;
    add_term (terms, term);
  }
  put_verbs_first (line, terms);
  return terms;
}
