#pragma once

/* Takes up the user's language. Call it first, while there is one thread.
 * @program: (nullable): argv[0], beside which a build keeps its translations. */
void wt_language_init (const char *program);
