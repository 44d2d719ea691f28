#include "wt-test-picture.h"

#include "wt-test-folder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

const char *
wt_test_picture (void)
{
  static const guchar paper[] = { 230, 215, 170 };
  static const guchar ink[] = { 60, 40, 30 };
  static const guchar sea[] = { 110, 160, 210 };
  g_autoptr (GdkPixbuf) pixels =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WT_TEST_PICTURE_WIDTH, WT_TEST_PICTURE_HEIGHT);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  const char *path = wt_test_file ("realm.png");

  for (gsize y = 0; y < WT_TEST_PICTURE_HEIGHT; y++) {
    guchar *out = gdk_pixbuf_get_pixels (pixels) + y * gdk_pixbuf_get_rowstride (pixels);
    for (int x = 0; x < WT_TEST_PICTURE_WIDTH; x++) {
      const guchar *land = x == WT_TEST_PICTURE_WIDTH / 4 ? ink : paper;
      for (int c = 0; c < 3; c++)
        *out++ =
            (y >= WT_TEST_PICTURE_HEIGHT * 2 / 3 ? sea : land)[c] + g_rand_int_range (dice, -8, 9);
    }
  }
  g_assert_true (gdk_pixbuf_save (pixels, path, "png", NULL, NULL));
  return path;
}
