/* Asking for a file, with the desktop's own chooser. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  const char *kind;     /* the name of the filter, such as "Campaigns" */
  const char *patterns; /* with spaces between */
  const char *save_as;  /* (nullable): to save and not open, the path or bare name to offer */
  gboolean folder;      /* asks for a folder, and needs only the title */
} WtFileQuestion;

/* Calls @use with @parent and the chosen path, unless the user cancels. */
void wt_choose_file (GtkWindow *parent, const WtFileQuestion *question,
                     void (*use) (GtkWindow *parent, const char *path));
/* Likewise, for a picture to lie under the map. */
void wt_choose_picture (GtkWindow *parent, void (*use) (GtkWindow *parent, const char *path));
