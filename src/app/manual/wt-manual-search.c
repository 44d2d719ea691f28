#include "wt-manual-search.h"

typedef enum {
  RANK_RULE,
  RANK_NEAR_TITLE,
  RANK_TITLE,
  RANK_NEAR,
  RANK_TEXT,
  N_RANKS,
} Rank;

static gboolean
has_all (const char *text, char *const *folded_words)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  for (char *const *word = folded_words; *word; word++)
    if (!strstr (folded, *word))
      return FALSE;
  return TRUE;
}

/* Returns: N_RANKS where it is no match. */
static Rank
rank (WtManualPlace place, char *const *words, const WtManualPage *near)
{
  const WtPassage *passage = wt_manual_passage (place);

  if (!has_all (passage->words->str, words))
    return N_RANKS;
  if (passage->id && g_ascii_strcasecmp (passage->id, words[0]) == 0)
    return RANK_RULE;
  if (has_all (passage->title, words))
    return place.page == near ? RANK_NEAR_TITLE : RANK_TITLE;
  return place.page == near ? RANK_NEAR : RANK_TEXT;
}

GArray *
wt_manual_search (const char *text, const WtManualPage *near)
{
  const GPtrArray *pages = wt_manual_pages ();
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (WtManualPlace));
  guint ends[N_RANKS] = { 0 };

  /* The contents only repeat the other pages' titles. */
  for (guint i = 1; words[0] && i < pages->len; i++)
    for (int j = 0; j < (int) wt_manual_passages (pages->pdata[i])->len; j++) {
      WtManualPlace place = { pages->pdata[i], j };
      Rank its = rank (place, words, near);
      if (its < N_RANKS)
        g_array_insert_val (found, ends[its], place);
      for (Rank later = its; later < N_RANKS; later++)
        ends[later]++;
    }
  return found;
}

GRegex *
wt_manual_search_pattern (const char *text)
{
  if (!text)
    return NULL;
  g_autofree char *escaped = g_regex_escape_string (text, -1);
  g_auto (GStrv) words = g_regex_split_simple (" +", escaped, 0, 0);
  g_autofree char *pattern = g_strjoinv ("|", words);
  return g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}
