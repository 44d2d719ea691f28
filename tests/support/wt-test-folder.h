/* Files that last as long as one test. */
#pragma once

/* Returns: (transfer none): the path of @name in a new folder. Both go when the test ends. */
const char *wt_test_file (const char *name);
