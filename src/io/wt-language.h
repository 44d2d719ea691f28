/* The language of messages and numbers. */
#pragma once

/* Takes up the user's language. Call it first, while there is one thread.
 * @program: (nullable): argv[0], beside which a build keeps its translations. */
void wt_language_init (const char *program);

/* From now on, writes sentences and numbers as in the C locale. Needs there to be one thread. */
void wt_language_write_english (void);

/* Returns: (transfer none): the translation of words that are read, which stays the user's even
 * after wt_language_write_english(). @context: (nullable) */
const char *wt_language_words (const char *context, const char *words);
