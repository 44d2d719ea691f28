/* Apart from wt-choose-file.c, which tests replace when they are linked. */
#include "wt-choose-file.h"

#include <glib/gi18n-lib.h>

void
wt_choose_picture (GtkWindow *parent, void (*use) (GtkWindow *window, const char *path))
{
  const WtFileQuestion question = {
    .title = _ ("Choose a Picture"),
    .kind = _ ("Pictures"),
    .patterns =
        "*.png *.jpg *.jpeg *.bmp *.gif *.tif *.tiff *.PNG *.JPG *.JPEG *.BMP *.GIF *.TIF *.TIFF",
  };
  wt_choose_file (parent, &question, use);
}
