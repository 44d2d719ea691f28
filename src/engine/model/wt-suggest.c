#include "wt-suggest.h"

#include "wt-error.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST 64

/* Edits between two words, whatever their letter case; swapping neighbours counts as one. */
static int
distance (const char *a, int a_len, const char *b, int b_len)
{
  int table[LONGEST + 1][LONGEST + 1];
  for (int i = 0; i <= a_len; i++) {
    for (int j = 0; j <= b_len; j++) {
      if (i == 0 || j == 0) {
        table[i][j] = i + j;
        continue;
      }
      int replace = g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]);
      int best = MIN (table[i - 1][j - 1] + replace, MIN (table[i - 1][j], table[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = MIN (best, table[i - 2][j - 2] + 1);
      table[i][j] = best;
    }
  }
  return table[a_len][b_len];
}

void
wt_suggestion_offer (WtSuggestion *suggestion, const char *candidate)
{
  gsize typed_len = strlen (suggestion->typed);
  gsize len = strlen (candidate);
  if (typed_len > LONGEST || len > LONGEST)
    return;

  int near = MAX (1, (int) MAX (typed_len, len) / 3);
  if (abs ((int) typed_len - (int) len) > near)
    return;
  int edits = distance (suggestion->typed, (int) typed_len, candidate, (int) len);
  if (edits <= near && edits < (int) MAX (typed_len, len) &&
      (!suggestion->best || edits < suggestion->distance ||
       (edits == suggestion->distance && strcmp (candidate, suggestion->best) < 0))) {
    suggestion->best = candidate;
    suggestion->distance = edits;
  }
}

void
wt_suggestion_offer_records (WtSuggestion *suggestion, const WtList *records)
{
  WT_FOREACH (WtNamed, record, records) {
    if (record->name && g_ascii_strcasecmp (record->name, suggestion->typed) == 0) {
      suggestion->best = record->id;
      suggestion->distance = -1;
    } else if (record->id) {
      wt_suggestion_offer (suggestion, record->id);
    }
  }
}

void
wt_suggestion_set_error (const WtSuggestion *suggestion, const char *problem, const char *advice,
                         GError **error)
{
  if (suggestion->best)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("%s; did you mean '%s'?"), problem,
                 suggestion->best);
  else if (advice)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, C_ ("problem; advice", "%s; %s"), problem,
                 advice);
  else
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID, problem);
}

char *
wt_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;
  for (int n = 0; *at && n < LONGEST; n++, at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    g_string_append_unichar (excerpt, g_unichar_iscntrl (c) ? ' ' : c);
  }
  if (*at)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
