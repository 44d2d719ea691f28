/* The campaign file's XML Schema, made from the same field tables that the reader follows. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): the text of data/wartable.xsd. */
char *wt_xsd_write (void);
