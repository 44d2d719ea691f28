/* The built-in rules' names, which are shown in the user's language and saved in English. */
#pragma once

#include "wt-record.h"

/* Call it only while the built-in army rules are being read. Both are interned. */
void wt_army_names_add (const char *english, const char *translated);

/* Each takes an interned name or NULL, and returns any that is not built in as it is. */
const char *wt_army_name_in_english (const char *name);
const char *wt_army_name_translated (const char *name);
