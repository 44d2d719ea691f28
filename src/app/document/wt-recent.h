/* The campaigns that were last opened or saved, kept in the user's state folder. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): their paths, the latest first. */
GStrv wt_recent_list (void);
void wt_recent_add (const char *path);
