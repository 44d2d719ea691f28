/* A painted map, for tests. */
#pragma once

#define WT_TEST_PICTURE_WIDTH 400
#define WT_TEST_PICTURE_HEIGHT 300

/* Grainy paper, with a line of ink a quarter of the way across and blue below two thirds.
 * Returns: (transfer none): the path of a PNG that lasts as long as the test. */
const char *wt_test_picture (void);
