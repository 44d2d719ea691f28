#include "wt-order-terms.h"

#include "wt-memory.h"
#include "wt-theater.h"

#include <string.h>

#define LONGEST_NAME 12
#define LONGEST_SCRAP 4
#define MOST_VIGILANCE 99

static void
free_sight (gpointer sight)
{
  wt_sight_clear (sight);
  g_free (sight);
}

static GPtrArray *
forces_of (WtScope *scope, WtId commander)
{
  GPtrArray *forces = g_hash_table_lookup (scope->forces, commander);

  if (!forces) {
    forces = g_ptr_array_new ();
    g_hash_table_insert (scope->forces, (gpointer) commander, forces);
  }
  return forces;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (wt_name (*(const WtForce *const *) a), wt_name (*(const WtForce *const *) b));
}

static void
sort_forces (gpointer commander, gpointer forces, gpointer unused)
{
  g_ptr_array_sort (forces, compare_names);
}

WtScope *
wt_scope_new (const WtCampaign *campaign)
{
  WtScope *scope = g_new0 (WtScope, 1);

  scope->campaign = campaign;
  scope->gazetteer = wt_gazetteer_new (campaign);
  scope->forces = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  scope->moved = g_hash_table_new (NULL, NULL);
  scope->sights = g_hash_table_new_full (NULL, NULL, NULL, free_sight);
  WT_FOREACH (WtForce, force, campaign->forces)
    g_ptr_array_add (forces_of (scope, force->commander), (gpointer) force);
  g_hash_table_foreach (scope->forces, sort_forces, NULL);
  return scope;
}

void
wt_scope_free (WtScope *scope)
{
  wt_gazetteer_free (scope->gazetteer);
  g_hash_table_unref (scope->forces);
  g_hash_table_unref (scope->moved);
  g_hash_table_unref (scope->sights);
  g_free (scope);
}

const GPtrArray *
wt_scope_forces (WtScope *scope, WtId commander)
{
  return forces_of (scope, commander);
}

gboolean
wt_scope_sees (WtScope *scope, WtId commander, const WtForce *force)
{
  WtSight *sight = g_hash_table_lookup (scope->sights, commander);
  WtKnown known;

  if (!sight) {
    WtView view = { .commander = commander,
                    .faction = wt_campaign_commander (scope->campaign, commander)->faction };
    sight = g_new (WtSight, 1);
    *sight = wt_sight_take (&view, scope->campaign);
    g_hash_table_insert (scope->sights, (gpointer) commander, sight);
  }
  return wt_sight_sees (sight, scope->campaign, force, &known);
}

static void
add_nicknames (const WtNicknames *own, const char *text, GArray *senses)
{
  WT_FOREACH (WtNickname, nickname, own ? own->list : NULL) {
    WtSense sense = { .role = WT_ROLE_COMMANDER, .id = nickname->commander };
    if (g_ascii_strcasecmp (nickname->word, text) != 0)
      continue;
    if (nickname->force)
      sense = (WtSense){ .role = WT_ROLE_FORCE, .id = nickname->force, .fit = WT_FIT_PART };
    else if (nickname->province)
      sense = (WtSense){ .role = WT_ROLE_PROVINCE, .id = nickname->province, .fit = WT_FIT_PART };
    g_array_append_val (senses, sense);
  }
}

static void
keep_commanders (GArray *senses, guint from, WtId only)
{
  for (guint i = senses->len; i-- > from;) {
    const WtSense *sense = &g_array_index (senses, WtSense, i);
    if (sense->role != WT_ROLE_COMMANDER || (only && sense->id != only))
      g_array_remove_index (senses, i);
  }
}

GArray *
wt_scope_senders (const WtScope *scope, const char *name)
{
  g_autoptr (GArray) tokens = wt_tokens_new (name);
  g_autofree char *text = wt_tokens_join (tokens, 0, tokens->len, " ");
  g_autofree char *key = wt_name_key (tokens, 0, tokens->len);
  GArray *senses = g_array_new (FALSE, FALSE, sizeof (WtSense));

  WT_FOREACH (WtNicknames, own, scope->nicknames) {
    guint from = senses->len;
    add_nicknames (own, text, senses);
    keep_commanders (senses, from, own->commander);
  }
  if (senses->len > 0)
    return senses;
  wt_gazetteer_find (scope->gazetteer, key, TRUE, senses);
  for (guint i = 0; senses->len > WT_MAX_SENSES && i < senses->len; i++)
    g_array_index (senses, WtSense, i).fit = WT_FIT_UNSURE;
  keep_commanders (senses, 0, NULL);
  return senses;
}

const WtSense *
wt_term_as (const WtOrderTerm *term, WtRole role)
{
  for (guint i = 0; i < term->senses->len; i++)
    if (g_array_index (term->senses, WtSense, i).role == role)
      return &g_array_index (term->senses, WtSense, i);
  return NULL;
}

static gboolean
is_plain (const WtToken *token)
{
  const GArray *senses = wt_lexicon_find (token->text);
  WtRole role = senses ? g_array_index (senses, WtSense, 0).role : WT_ROLE_VERB;
  return !token->is_word || (role != WT_ROLE_VERB && role != WT_ROLE_NUMBER);
}

/* A loose match must not swallow a word that has a meaning of its own, or a number. */
static gboolean
may_be_loose (const WtToken *tokens, guint len)
{
  for (guint i = 0; i < len; i++)
    if (is_plain (&tokens[i]) || strlen (tokens[i].text) < 2 || g_ascii_isdigit (*tokens[i].text))
      return FALSE;
  return !wt_lexicon_find (tokens[len - 1].text) || (len > 1 && strlen (tokens[len - 1].text) > 3);
}

static gboolean
may_be_name (const WtToken *tokens, guint len)
{
  const WtToken *last = &tokens[len - 1];
  return tokens->is_word && last->is_word && strcmp (last->text, "the") != 0 &&
         strcmp (last->text, "of") != 0 && (len == 1 || strcmp (tokens->text, "the") != 0);
}

static gboolean
leads_to_name (const WtToken *token)
{
  const GArray *senses = wt_lexicon_find (token->text);
  WtRole role = senses ? g_array_index (senses, WtSense, 0).role : WT_ROLE_UNKNOWN;
  return role == WT_ROLE_ARTICLE || role == WT_ROLE_TO;
}

/* Of a term of one word. Many a short word begins or ends some name, as "her" does "Archer". */
static gboolean
is_guess (const WtOrderTerm *term, const WtToken *word)
{
  if (term->senses->len == 0 || term->cell == WT_CELL_FORCE)
    return FALSE;
  WtFit fit = g_array_index (term->senses, WtSense, 0).fit;
  if (wt_lexicon_is_common (word->text))
    return fit != WT_FIT_FULL;
  return fit >= WT_FIT_LOOSE && term->cell == WT_CELL_FREE &&
         strlen (word->text) <= LONGEST_SCRAP && (term->first == 0 || !leads_to_name (word - 1));
}

static void
find_senses (const WtScope *scope, const WtNicknames *own, const GArray *tokens, guint len,
             WtOrderTerm *term)
{
  const WtToken *first = &g_array_index (tokens, WtToken, term->first);
  const GArray *everyday = wt_lexicon_find (term->text);
  GArray *senses = term->senses;

  if (may_be_name (first, len) &&
      !(len == 1 && (first->numbers || is_plain (first)) && term->cell != WT_CELL_FORCE)) {
    g_autofree char *key = wt_name_key (tokens, term->first, len);
    wt_gazetteer_find (scope->gazetteer, key, !everyday && may_be_loose (first, len), senses);
  }
  term->is_guess = len == 1 && is_guess (term, first);
  /* A nickname settles a doubt, but never hides the thing that has the very name. */
  if (senses->len != 1 || g_array_index (senses, WtSense, 0).fit != WT_FIT_FULL) {
    guint names = senses->len;
    add_nicknames (own, term->text, senses);
    if (senses->len > names && names > 0) {
      g_array_remove_range (senses, 0, names);
      term->is_guess = FALSE;
    }
  }
  term->is_vague = senses->len > WT_MAX_SENSES;
  term->is_choice = senses->len > 1 || term->is_guess ||
                    (senses->len && g_array_index (senses, WtSense, 0).fit == WT_FIT_UNSURE);
  if (senses->len > 0 && term->cell == WT_CELL_FORCE)
    return;
  if (everyday)
    g_array_append_vals (senses, everyday->data, everyday->len);
  else if (len == 1)
    wt_lexicon_add_near (term->text, senses);
}

/* A commander's name stands for any one of their forces. */
static void
expand_commanders (WtScope *scope, GArray *senses)
{
  for (guint i = senses->len; i-- > 0;) {
    WtSense sense = g_array_index (senses, WtSense, i);
    if (sense.role != WT_ROLE_COMMANDER)
      continue;
    const GPtrArray *forces = wt_scope_forces (scope, sense.id);
    g_array_remove_index (senses, i);
    for (guint j = 0; j < forces->len; j++) {
      WtSense force = { WT_ROLE_FORCE, 0, wt_record_id (forces->pdata[j]),
                        MAX (sense.fit, WT_FIT_PART) };
      g_array_append_val (senses, force);
    }
  }
}

static void
clear_term (gpointer term)
{
  g_free (((WtOrderTerm *) term)->text);
  g_array_unref (((WtOrderTerm *) term)->senses);
}

/* Returns: how many tokens from @first could be one term. */
static guint
reach (const GArray *tokens, guint first)
{
  const WtToken *token = &g_array_index (tokens, WtToken, first);
  guint len = 1;

  while (len < LONGEST_NAME && first + len < tokens->len && token[len].cell == token->cell &&
         !strchr (";?>", *token[len].text))
    len++;
  return len;
}

/* @next: (nullable): the token after the word. Returns: how many more tokens the term takes. */
static guint
take_vigilance (WtOrderTerm *term, const WtToken *next)
{
  guint64 figure;

  if (!wt_term_as (term, WT_ROLE_VIGILANCE))
    return 0;
  g_array_set_size (term->senses, 0);
  if (!next || !g_ascii_string_to_unsigned (next->text, 10, 0, MOST_VIGILANCE, &figure, NULL))
    return 0;
  WtSense sense = { .role = WT_ROLE_VIGILANCE, .value = (int) figure };
  g_array_append_val (term->senses, sense);
  return 1;
}

/* "Phase 4" heads an order as it does on an order slip. Elsewhere in a line, or as a phase in which
 * @commander has no slot, it is not understood. @before: the terms so far. @next: (nullable)
 * Returns: how many more tokens the term takes. */
static guint
take_phase (WtOrderTerm *term, const WtToken *next, const GArray *before,
            const WtCommander *commander)
{
  const WtOrderTerm *last =
      before->len ? &g_array_index (before, WtOrderTerm, before->len - 1) : NULL;
  guint64 phase;

  if (!wt_term_as (term, WT_ROLE_PHASE))
    return 0;
  g_array_set_size (term->senses, 0);
  if (!next || !commander ||
      (last && !wt_term_as (last, WT_ROLE_AND) && !wt_term_as (last, WT_ROLE_THEN)) ||
      !g_ascii_string_to_unsigned (next->text, 10, 0, WT_N_PHASES - 1, &phase, NULL))
    return 0;
  WtSense sense = { .role = WT_ROLE_NUMBER,
                    .value = (int) phase + 1 - (WT_N_PHASES - wt_theater_slots (commander)) };
  if (sense.value < 1)
    return 0;
  g_array_append_val (term->senses, sense);
  g_free (term->text);
  term->text = g_strdup (next->text);
  return 1;
}

GArray *
wt_terms_new (WtScope *scope, WtId commander, const GArray *tokens)
{
  const WtNicknames *own = wt_list_find (scope->nicknames, commander);
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (WtOrderTerm));

  g_array_set_clear_func (terms, clear_term);
  for (guint at = 0, len; at < tokens->len; at += len) {
    const WtToken *token = &g_array_index (tokens, WtToken, at);
    WtOrderTerm term = { .first = at,
                         .cell = token->cell,
                         .senses = g_array_new (FALSE, FALSE, sizeof (WtSense)) };
    for (len = reach (tokens, at);; len--) {
      g_free (term.text);
      term.text = wt_tokens_join (tokens, at, len, " ");
      find_senses (scope, own, tokens, len, &term);
      if (term.senses->len > 0 || len == 1)
        break;
    }
    len += take_vigilance (&term, at + len < tokens->len ? token + len : NULL);
    len += take_phase (&term, at + len < tokens->len ? token + len : NULL, terms,
                       wt_campaign_commander (scope->campaign, commander));
    expand_commanders (scope, term.senses);
    if (term.senses->len == 0) {
      WtSense sense = { .role = token->numbers && !token->cell ? WT_ROLE_NUMBER : WT_ROLE_UNKNOWN };
      sense.value = sense.role == WT_ROLE_NUMBER ? (int) g_ascii_strtoll (term.text, NULL, 10) : 0;
      g_array_append_val (term.senses, sense);
    }
    g_array_append_val (terms, term);
  }
  return terms;
}
