#include "wt-mutate.h"

#include "wt-fuzz.h"

#include <string.h>

double
wt_mutate_number (double near, GRand *rand)
{
  static const double edges[] = { 0,    1,    -1,    2,          0.5,        1e-9,   1e-300, 90,
                                  180,  -180, 255,   999,        65536,      999999, 9.9e6,  1e9,
                                  -1e9, 1e12, 1e300, 2147483647, 4294967296, -1e300 };

  switch (wt_any_below (4, rand)) {
  case 0:
    return edges[wt_any_below (G_N_ELEMENTS (edges), rand)];
  case 1:
    return wt_any_below (12, rand);
  default:
    return near + g_rand_int_range (rand, -3, 4) * (g_rand_boolean (rand) ? 1 : 10);
  }
}

const char *
wt_mutate_name (GRand *rand)
{
  static const char *const names[] = {
    "",        " ",      "<b>&\"Æ", "%s%n",       "=1+1", "a\nb",          "\t",
    "x-rogue", "u1",     "1",       "../x",       "'",    "\u202ex\u202c", "\u0301",
    "\u00a0",  "\u00df", "北の海",  "\U0001f3f0", "\x7f", "\xc2\x85",      "\uffff",
    "\x01",    "\u0130", "\ufdfa",  "-",          "none", "Total",
  };
  return names[wt_any_below (G_N_ELEMENTS (names), rand)];
}

typedef struct {
  gsize start, len;
} Span;

/* Returns: one of the matches of @pattern, or else the start of @text. */
static Span
any_match (const char *pattern, const char *text, GRand *rand)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;
  int end = 0;

  g_regex_match (regex, text, 0, &match);
  for (gsize seen = 1; g_match_info_matches (match); g_match_info_next (match, NULL), seen++)
    if (wt_any_below (seen, rand) == 0)
      g_match_info_fetch_pos (match, 0, &start, &end);
  return (Span){ (gsize) start, (gsize) (end - start) };
}

char *
wt_mutate_text (const char *text, GRand *rand)
{
  static const char *const patterns[] = { "-?[0-9][0-9.]*", "[A-Za-z]+", "[^\n]+\n?" };
  guint kind = wt_any_below (G_N_ELEMENTS (patterns), rand);
  Span old = any_match (patterns[kind], text, rand);
  Span other = any_match (patterns[kind], text, rand);
  GString *out = g_string_new_len (text, (gssize) old.start);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  guint way = wt_any_below (4, rand);

  if (way == 0 && kind == 1)
    g_string_append (out, wt_mutate_name (rand));
  else if (way < 3 && kind == 0)
    g_string_append (
        out, g_ascii_dtostr (digits, sizeof digits,
                             wt_mutate_number (g_ascii_strtod (text + old.start, NULL), rand)));
  else if (way > 0)
    g_string_append_len (out, text + other.start, (gssize) other.len);
  g_string_append (out, text + old.start + (way == 1 && kind == 2 ? 0 : old.len));
  return g_string_free (out, FALSE);
}

GBytes *
wt_mutate (GBytes *input, GRand *rand)
{
  g_autoptr (GPtrArray) parts = wt_fuzz_split (input);
  guint chosen = wt_any_below (parts->len, rand);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++) {
    g_autofree char *text = wt_fuzz_text (parts->pdata[i]);
    g_autofree char *changed = NULL;
    if (i == chosen) {
      changed = text[0] == '<' ? wt_mutate_xml (text, rand) : wt_mutate_json (text, rand);
      changed = changed ? changed : wt_mutate_text (text, rand);
    }
    g_string_append (out, i > 0 ? WT_FUZZ_BREAK : "");
    g_string_append (out, changed ? changed : text);
  }
  return g_string_free_to_bytes (out);
}
