#include "wt-order-grammar.h"

typedef struct {
  WtParts *parts;
  WtRole preposition; /* that still waits for its noun */
  WtRole last;        /* the last role that was no filler or "and" */
  gboolean parted;    /* an "and" or a comma has come since */
  gboolean article;   /* likewise "the" or "my" */
} Cursor;

static gboolean
take_verb (Cursor *cursor, WtOrderKind verb)
{
  WtParts *parts = cursor->parts;

  if (verb == WT_ORDER_FORCED_MARCH) {
    gboolean first = !parts->forced;
    parts->forced = TRUE;
    return first;
  }
  /* "Move to X and attack" is two orders, and "to X, defend" may be. */
  if (parts->place.after == WT_ROLE_TO && verb != WT_ORDER_DEPLOY)
    return FALSE;
  if (parts->verb != WT_NO_VERB) {
    parts->echoes = TRUE;
    return parts->verb == verb && cursor->parted && parts->n_forces < 2;
  }
  parts->verb = verb;
  return TRUE;
}

static gboolean
take_province (Cursor *cursor, const WtSense *sense)
{
  WtParts *parts = cursor->parts;
  WtRole after = cursor->preposition;

  if (after == WT_ROLE_VIA) {
    parts->via[parts->n_via++] = sense->id;
    return TRUE;
  }
  if (after == WT_ROLE_FROM && !parts->from) {
    parts->from = sense->id;
    return TRUE;
  }
  if (parts->place.sense || after == WT_ROLE_FROM || after == WT_ROLE_WITH)
    return FALSE;
  parts->place = (WtMention){ .sense = sense, .after = after };
  return TRUE;
}

/* "Torvald's Ravens" names one force twice. After a name in full, a word means something new. */
static gboolean
names_again (const WtSense *earlier, const WtSense *sense)
{
  return earlier->id == sense->id && earlier->fit != WT_FIT_FULL;
}

/* In English, a force before the verb is never its target: "Wolves attack" is not an attack on the
 * Wolves. */
static gboolean
take_force (Cursor *cursor, const WtOrderTerm *term, const WtSense *sense)
{
  WtParts *parts = cursor->parts;
  WtRole after = cursor->preposition;
  gboolean aimed = after == WT_ROLE_TO || after == WT_ROLE_AT || term->cell == WT_CELL_TARGET;

  if (cursor->last == WT_ROLE_FORCE && !cursor->parted && !after && term->cell == term[-1].cell &&
      names_again (parts->forces[parts->n_forces - 1].sense, sense))
    return TRUE;
  parts->forces[parts->n_forces++] = (WtMention){
    .sense = sense,
    .after = after,
    .may_act = !aimed,
    .may_be_target = term->cell != WT_CELL_FORCE && after != WT_ROLE_WITH &&
                     (aimed || parts->verb != WT_NO_VERB),
    .joined = cursor->last == WT_ROLE_FORCE && cursor->parted,
  };
  return after != WT_ROLE_FROM && after != WT_ROLE_VIA && !(parts->echoes && parts->n_forces > 1);
}

/* Lets the force just before @verb be its target. */
static void
aim_backward (WtParts *parts, const WtOrderTerm *verb)
{
  WtMention *force = &parts->forces[parts->n_forces - 1];

  if (verb[-1].cell != WT_CELL_FORCE && force->after != WT_ROLE_WITH && !force->joined)
    force->may_be_target = TRUE;
}

static gboolean
take (Cursor *cursor, const WtOrderTerm *term, const WtSense *sense)
{
  WtParts *parts = cursor->parts;

  switch (sense->role) {
  case WT_ROLE_VERB:
    /* In a table's own column, "Hold" is the order of that name. */
    if (term->cell == WT_CELL_ORDER && sense->value == WT_ORDER_DEFEND &&
        g_str_equal (term->text, wt_order_types[WT_ORDER_HOLD].name))
      return FALSE;
    /* "We have an ambush" reports one. */
    if (cursor->preposition == WT_ROLE_WITH && sense->value != WT_ORDER_FORCED_MARCH)
      return FALSE;
    if (cursor->last == WT_ROLE_FORCE && !cursor->parted && wt_lexicon_follows_target (term->text))
      aim_backward (parts, term);
    parts->verb_term = term;
    return take_verb (cursor, (WtOrderKind) sense->value);
  case WT_ROLE_MERGE:
    parts->merges = TRUE;
    return take_verb (cursor, WT_ORDER_REORGANIZE);
  case WT_ROLE_PROVINCE:
    return term->cell != WT_CELL_FORCE && take_province (cursor, sense);
  case WT_ROLE_FORCE:
    return take_force (cursor, term, sense);
  case WT_ROLE_DOWNTIME:
    parts->downtime = sense;
    return TRUE;
  case WT_ROLE_VIGILANCE:
    parts->vigilance = sense;
    return TRUE;
  case WT_ROLE_POST:
    parts->post = TRUE;
    return TRUE;
  case WT_ROLE_ALL:
    parts->all = sense;
    return parts->verb != WT_ORDER_ATTACK && parts->verb != WT_ORDER_SUPPORT;
  case WT_ROLE_TIMES:
    parts->times *= sense->value;
    return parts->times == sense->value;
  default:
    return FALSE;
  }
}

gboolean
wt_parts_gather (WtParts *parts, const WtOrderTerm *terms, const WtSense *const *senses, guint len)
{
  Cursor cursor = { .parts = parts };

  *parts = (WtParts){ .verb = WT_NO_VERB, .times = 1 };
  for (guint i = 0; i < len; i++) {
    WtRole role = senses[i]->role;
    if (role == WT_ROLE_AND) {
      cursor.parted = TRUE;
    } else if (role == WT_ROLE_MODAL) {
      if (i + 1 == len || senses[i + 1]->role != WT_ROLE_VERB)
        return FALSE;
    } else if (role == WT_ROLE_ARTICLE || role == WT_ROLE_UNKNOWN) {
      cursor.article = role == WT_ROLE_ARTICLE;
    } else if (role >= WT_ROLE_TO && role <= WT_ROLE_WITH) {
      cursor.preposition = role;
    } else if (role > WT_ROLE_ARTICLE && role != WT_ROLE_CONDITION && role != WT_ROLE_NEGATION) {
      if (!take (&cursor, &terms[i], senses[i]))
        return FALSE;
      cursor = (Cursor){ .parts = parts, .last = role };
    }
  }
  /* What "dismiss my orders" dismisses is no force. */
  return cursor.preposition == WT_ROLE_UNKNOWN && !cursor.article &&
         (!parts->vigilance || (parts->downtime && parts->downtime->value == WT_DOWNTIME_SCOUT));
}
