/* Made-up names, in a tongue for each culture. They are proper names, and are never translated. */
#pragma once

#include "wt-dice.h"
#include "wt-terms.h"

/* The same key and the same calls give the same names. */
typedef struct {
  WtDiceKey key;
  gint64 n_lots;
  GHashTable *taken; /* the caller's: interned words that may not be given out */
} WtNamer;

/* Returns: a lot from 0 to @count - 1. */
guint wt_namer_pick (WtNamer *namer, guint count);

/* Each returns an interned name whose word was not taken, and now is. */
const char *wt_namer_word (WtNamer *namer, WtCulture culture);
const char *wt_namer_person (WtNamer *namer, WtCulture culture);

/* What a province's name may tell of it. */
typedef struct {
  WtTerrain terrain;
  gboolean lake;
  guint wet, dry; /* how many of its neighbours are water, and land */
} WtSetting;

/* Returns: a pattern such as "Gulf of *" or "* Downs". */
const char *wt_namer_pattern (WtNamer *namer, WtSetting setting);
/* Returns: @pattern, interned, with @word in place of its asterisk. */
const char *wt_name_after (const char *pattern, const char *word);
