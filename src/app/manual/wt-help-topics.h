/* Which page of the manual tells of each page and dialog of the window. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *type;    /* of a widget, by name */
  const char *address; /* in the manual */
} WtHelpTopic;

/* It ends with a topic that has no type. */
extern const WtHelpTopic wt_help_topics[];

/* Returns: (transfer none) (nullable): the address for the nearest widget with a topic around
 * @window's focus; or else for the first in sight; or else the same for the window behind. */
const char *wt_help_topic_for (GtkWindow *window);
