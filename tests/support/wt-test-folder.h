/* Files that last as long as one test. */
#pragma once

/* Returns: (transfer none): the path of @name in a new folder. Both go when the test ends. */
const char *wt_test_file (const char *name);
/* Likewise, for a file that holds @text. */
const char *wt_test_write_file (const char *name, const char *text);

/* Returns: (transfer full): the text of a file that must be there. */
char *wt_test_read_file (const char *path);
