/* Changing an input in ways that get past its parser. */
#pragma once

#include <glib.h>

/* Changes one part of @input (see wt-fuzz.h), by whether it is XML, JSON or other text.
 * Returns: (transfer full) */
GBytes *wt_mutate (GBytes *input, GRand *rand);

/* Each returns (transfer full) (nullable): NULL where @text is not of its kind. */
/* A campaign is changed by the field tables, or played on; other XML by what it already holds. */
char *wt_mutate_xml (const char *text, GRand *rand);
char *wt_mutate_json (const char *text, GRand *rand);

/* Returns: (transfer full): @text with a number, a word or a line changed. */
char *wt_mutate_text (const char *text, GRand *rand);
/* Returns: a number near @near, or else one at which programs go wrong. */
double wt_mutate_number (double near, GRand *rand);
/* Returns: a name that is awkward in markup, in a file or as an id. */
const char *wt_mutate_name (GRand *rand);

/* Returns: from 0 to below @count, which is at least 1. */
static inline guint
wt_any_below (gsize count, GRand *rand)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) count);
}

/* Returns: (transfer none) (nullable) */
static inline gpointer
wt_any_of (const GPtrArray *all, GRand *rand)
{
  return all->len > 0 ? all->pdata[wt_any_below (all->len, rand)] : NULL;
}
