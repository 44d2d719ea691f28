#include "wt-test-maps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <jansson.h>
#include <math.h>

#define BLOCK 5

void
wt_test_write_patchwork (const char *path, int width, int height, int patch)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autofree int *waves = g_new0 (int, MAX (width, height));

  for (int i = 0; i < MAX (width, height); i++)
    waves[i] = (int) (patch * (0.12 * sin (4.3 * i / patch) + 0.05 * sin (11.0 * i / patch)));
  for (int y = 0; y < height; y++) {
    guint8 *pixel =
        gdk_pixbuf_get_pixels (picture) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (picture);
    for (int x = 0; x < width; x++) {
      *pixel++ = (guint8) (CLAMP (x + waves[y], 0, width - 1) / patch);
      *pixel++ = (guint8) (CLAMP (y + waves[x], 0, height - 1) / patch);
      *pixel++ = 128;
    }
  }
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, "compression", "1", NULL));
}

static json_t *
neighbours_of (int x, int y, int columns, int rows)
{
  static const int steps[][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  json_t *list = json_array ();

  for (int i = 0; i < 4; i++) {
    int column = x + steps[i][0];
    int row = y + steps[i][1];
    if (column >= 0 && column < columns && row >= 0 && row < rows)
      json_array_append_new (list, json_integer (row * columns + column));
  }
  return list;
}

static void
add_province (json_t *pack, int id, int state, int cell)
{
  g_autofree char *name = g_strdup_printf ("Shire %d", id);
  json_t *states = json_object_get (pack, "states");

  json_array_append_new (json_object_get (pack, "provinces"),
                         json_pack ("{si ss si}", "i", id, "name", name, "state", state));
  json_array_append_new (json_object_get (pack, "burgs"),
                         json_pack ("{ss si sf si}", "name", name, "cell", cell, "population",
                                    id % 2 ? 12.0 : 0.5, "walls", 1));
  if ((int) json_array_size (states) == state)
    json_array_append_new (states, json_pack ("{ss ss s[{ss si si s{si si}} {ss si si si s{si}}]}",
                                              "name", "Twin", "color", "#336699", "military",
                                              "name", "Guard", "cell", cell, "a", 400, "u",
                                              "infantry", 300, "archers", 100, "name", "Fleet",
                                              "cell", cell, "a", 2, "n", 1, "u", "fleet", 2));
}

static json_t *
cell_at (json_t *pack, int x, int y, int columns, int rows)
{
  int coast = columns / 4;
  int blocks = columns / 2 / BLOCK;
  gboolean settled = x >= coast && x < coast + blocks * BLOCK;
  int province = settled ? 1 + y / BLOCK * blocks + (x - coast) / BLOCK : 0;
  int state = settled ? 1 + (y / BLOCK >= rows / BLOCK / 2) : 0;
  int corner = y * (columns + 1) + x;
  int height = x < coast ? 5 : 80;

  if (province == (int) json_array_size (json_object_get (pack, "provinces")))
    add_province (pack, province, state, y * columns + x);
  /* Real cells have more members still, and half of a real export is never read. */
  return json_pack ("{si s[iiii] so s[ii] si si si si si si si si si si}", "i", y * columns + x,
                    "v", corner, corner + 1, corner + columns + 2, corner + columns + 1, "c",
                    neighbours_of (x, y, columns, rows), "p", x, y, "h", settled ? 30 : height,
                    "biome", 6, "state", state, "province", province, "area", 100, "f", 1, "pop", 0,
                    "culture", 0, "burg", 0, "religion", 0);
}

void
wt_test_write_azgaar (const char *path, int columns, int rows)
{
  json_t *pack = json_pack ("{s[] s[] s[i] s[{}] s[{}]}", "cells", "vertices", "provinces", 0,
                            "burgs", "states");

  for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
    int row = i / (columns + 1);
    json_array_append_new (json_object_get (pack, "vertices"),
                           json_pack ("{si s[ff]}", "i", i, "p",
                                      i % (columns + 1) * 10 + 2 * sin (i),
                                      row * 10 + 2 * cos (i)));
  }
  for (int i = 0; i < columns * rows; i++)
    json_array_append_new (json_object_get (pack, "cells"),
                           cell_at (pack, i % columns, i / columns, columns, rows));

  json_t *root = json_pack ("{s{ss} s[{ss}] sO so}", "settings", "populationRate", "1000",
                            "nameBases", "b", "Zirak,Shire 1,,Kibil", "grid", pack, "pack", pack);
  g_assert_cmpint (json_dump_file (root, path, JSON_COMPACT), ==, 0);
  json_decref (root);
}
