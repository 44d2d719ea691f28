/* Other tools' maps, of any size. */
#pragma once

/* A PNG of patches with wavy edges, each about @patch pixels wide. */
void wt_test_write_patchwork (const char *path, int width, int height, int patch);

/* A Full export of square cells. From the west, a quarter is sea, half is the two states' provinces
 * of 5 by 5 cells, and the rest is mountains in no province. Each province has a burg on its
 * western side, and each state a regiment and a fleet in the first of them. */
void wt_test_write_azgaar (const char *path, int columns, int rows);
